/* Floods for graphs without diagonal steps. There every step into a tile costs the same, so the
 * first wave to touch a tile is the best, and no cost is ever compared or lowered. With even costs
 * that is breadth-first search. Otherwise a touched tile waits for as many turns as it costs before
 * it passes the wave on.
 *
 * A tile's mark is 1 while it is open and untouched. Whether a neighbour is new is as hard to
 * predict as the map, so it is counted by adding the mark, and not by a branch. */
#include "spread.h"

typedef struct wave {
    gp_tile *end; /* of the list of tiles touched */
    uint8_t *marks;
    const uint8_t *links;
    const int32_t *first_extra;
    uint32_t inner_columns; /* of an uncut four-way grid without extra links, or else 0 */
    int way;
} wave;

/* A wave that has touched the sources, which are at the start of `list`. */
static inline wave start_wave(const gpi_flood *flood, const gp_tilegraph *graph, int way,
                              gp_tile *list)
{
    for (int32_t i = 0; i < flood->count; i++) {
        flood->marks[list[i]] = 0;
    }
    bool is_plain = graph->shape == GP_GRID_SQUARE4 && gpi_graph_has_plain_links(graph);
    return (wave){list + flood->count,
                  flood->marks,
                  way == GPI_LEAVING ? graph->exits : graph->entries,
                  graph->first_extra[way],
                  is_plain ? gpi_max(graph->width - 2, 0) : 0,
                  way};
}

static inline void touch(wave *front, ptrdiff_t tile, unsigned mark)
{
    front->marks[tile] = 0;
    *front->end = (gp_tile)tile;
    front->end += mark;
}

/* Away from the sides of a plain four-way grid, the marks alone say where a step may go. */
static inline void touch_all_four(wave *front, ptrdiff_t tile, ptrdiff_t width)
{
    unsigned north = front->marks[tile - width];
    unsigned south = front->marks[tile + width];
    unsigned west = front->marks[tile - 1];
    unsigned east = front->marks[tile + 1];
    touch(front, tile - width, north);
    touch(front, tile + width, south);
    touch(front, tile - 1, west);
    touch(front, tile + 1, east);
}

GPI_INLINE void touch_neighbours(wave *front, const gp_tilegraph *graph, gp_tile tile)
{
    if ((uint32_t)(gpi_graph_column(graph, tile) - 1) < front->inner_columns) {
        touch_all_four(front, tile, graph->width);
    } else if (front->first_extra && front->first_extra[tile] != 0) {
        gpi_link links[GPI_MAX_LINKS];
        int count = gpi_graph_links(graph, tile, front->way, links);
        for (int i = 0; i < count; i++) {
            touch(front, links[i].tile, front->marks[links[i].tile]);
        }
    } else {
        bool is_block = graph->shape == GPI_SHAPE_BLOCKS;
        const int32_t *steps = is_block ? &graph->blocks.neighbours[4 * tile]
                                        : graph->offsets[gpi_graph_parity(graph, tile)];
        for (unsigned open = front->links[tile]; open != 0; open &= open - 1) {
            gp_tile other = (is_block ? 0 : tile) + steps[gpi_lowest_bit(open)];
            touch(front, other, front->marks[other]);
        }
    }
}

void gpi_spread_evenly(gpi_flood *flood, const gp_tilegraph *restrict graph, int way,
                       gpi_cost limit)
{
    const gpi_cost step = GPI_STRAIGHT * graph->costs[0];
    gpi_cost *costs = flood->costs;
    wave front = start_wave(flood, graph, way, flood->tiles);
    const gp_tile *first = flood->tiles;
    gpi_cost cost = 0;
    for (; first < front.end && cost + step <= limit; cost += step) {
        /* Each tile is read a turn early, so that it does not wait for the writes before it. */
        gp_tile next = *first;
        for (const gp_tile *end = front.end; first < end;) {
            gp_tile tile = next;
            next = *++first;
            costs[tile] = cost;
            touch_neighbours(&front, graph, tile);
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
    wave front = start_wave(flood, graph, way, touched);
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
            touch_neighbours(&front, graph, tile);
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
