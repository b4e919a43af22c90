/* Floods for graphs without diagonal steps. There every step into a tile costs the same, so the
 * first wave to touch a tile is the best, and no cost is ever compared or lowered. With even costs
 * that is breadth-first search. Otherwise a touched tile waits for as many turns as it costs before
 * it passes the wave on. */
#include "spread.h"
#include "wave.h"

void gpi_spread_evenly(gpi_flood *flood, const gp_tilegraph *restrict graph, int way,
                       gpi_cost limit)
{
    const gpi_cost step = GPI_STRAIGHT * graph->costs[0];
    gpi_cost *costs = flood->costs;
    gpi_wave front = gpi_wave_start(flood, graph, way, flood->tiles, flood->count);
    const gp_tile *first = flood->tiles;
    gpi_cost cost = 0;
    for (; first < front.end && cost + step <= limit; cost += step) {
        /* Each tile is read a turn early, so that it does not wait for the writes before it. */
        gp_tile next = *first;
        for (const gp_tile *end = front.end; first < end;) {
            gp_tile tile = next;
            next = *++first;
            costs[tile] = cost;
            gpi_wave_pass_on(&front, graph, tile);
        }
    }
    for (; first < front.end; first++) {
        costs[*first] = cost;
    }
    flood->count = (int32_t)(front.end - flood->tiles);
}

/* Who waits for each of the coming turns: lists of places in the order of touching, which keeps
 * them close together in memory. A place is counted from 1, and 0 ends a list. */
typedef struct timetable {
    int32_t heads[GP_MAX_COST + 1]; /* by turn, round and round */
    uint8_t is_used[GP_MAX_COST + 1];
    int32_t *next;
} timetable;

static inline void book(timetable *table, int32_t place, uint8_t slot)
{
    table->next[place] = table->heads[slot];
    table->heads[slot] = place;
    table->is_used[slot] = 1;
}

/* How many turns after `slot` somebody waits, or -1. */
static inline int turns_to_wait(const timetable *table, uint8_t slot)
{
    for (int wait = 0; wait < 16; wait++) { /* most waits are too short to be worth a call */
        if (table->is_used[(uint8_t)(slot + wait)]) {
            return wait;
        }
    }
    const uint8_t *now = table->is_used + slot;
    const uint8_t *found = memchr(now, 1, sizeof table->is_used - slot);
    found = found ? found : memchr(table->is_used, 1, slot);
    return found ? (uint8_t)(found - now) : -1;
}

/* Toward the sources a tile has its distance when it is touched, and its own cost is paid by those
 * behind it. Away from them it has its distance when its wait is over. */
void gpi_spread_by_turns(gpi_flood *flood, const gp_tilegraph *restrict graph, int way,
                         gpi_cost limit)
{
    gp_tile *touched = flood->scratch;
    memcpy(touched, flood->tiles, (size_t)flood->count * sizeof *touched);
    gpi_wave front = gpi_wave_start(flood, graph, way, touched, flood->count);
    timetable table = {.next = touched + graph->tile_count};
    gpi_cost *costs = flood->costs;
    gp_tile *listed = flood->tiles;
    int32_t booked = 0;
    for (; way == GPI_LEAVING && booked < flood->count; booked++) {
        book(&table, flood->count - booked, 0);
    }
    for (int64_t turn = 0;;) {
        for (; touched + booked < front.end; booked++) {
            gp_tile tile = touched[booked];
            book(&table, booked + 1, (uint8_t)(turn + graph->costs[tile]));
            if (way == GPI_ENTERING) {
                costs[tile] = turn * GPI_STRAIGHT;
                *listed++ = tile;
            }
        }
        int wait = turns_to_wait(&table, (uint8_t)turn);
        turn += wait;
        if (wait < 0 || turn * GPI_STRAIGHT > limit) {
            break;
        }
        for (int32_t place = table.heads[(uint8_t)turn], next; place != 0; place = next) {
            gp_tile tile = touched[place - 1];
            next = table.next[place];
            if (way == GPI_LEAVING) {
                costs[tile] = turn * GPI_STRAIGHT;
                *listed++ = tile;
            }
            gpi_wave_pass_on(&front, graph, tile);
        }
        table.heads[(uint8_t)turn] = 0;
        table.is_used[(uint8_t)turn] = 0;
    }
    flood->count = (int32_t)(listed - flood->tiles);
    /* The next run unmarks only the tiles that are listed. */
    for (int32_t i = 0; flood->count < booked && i < booked; i++) {
        flood->marks[touched[i]] = 1;
    }
}
