/* How long a step is, and the order of its moments where rows can meet: the rows that are due are
 * sorted into slices of the step, and a binary heap orders each slice as its time comes. */
#include "downhill.h"

#include <math.h>

enum {
    LOOKAHEAD = 8 /* rows, between the stages of fetching */
};

static double tiles_passed(const gp_walkers *mover, float speed, double seconds)
{
    return seconds * speed * mover->pace;
}

static float top_speed_in_use(const gp_walkers *mover)
{
    float top = 0;
    for (int32_t row = 0; row < mover->pool.count; row++) {
        const gpi_walker *walker = &mover->rows[row];
        top = !gpi_walker_is_idle(walker) && walker->speed > top ? walker->speed : top;
    }
    return top;
}

gp_status gpi_mover_plan(const gp_walkers *mover, double seconds, gpi_plan *plan)
{
    if (!(seconds >= 0 && seconds < INFINITY)) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    if (seconds > GP_MAX_STEP_SECONDS) {
        return GP_STATUS_TOO_LARGE;
    }
    double wanted = seconds * GPI_TICKS_PER_SECOND + mover->carry;
    gpi_moment ticks = seconds > 0 ? (gpi_moment)(wanted + 0.5) : 0;
    *plan = (gpi_plan){.start = mover->now,
                       .end = mover->now + 2 * ticks,
                       .carry = wanted - (double)ticks,
                       .seconds = seconds,
                       .most_tiles = tiles_passed(mover, mover->top_speed, seconds)};
    if (plan->most_tiles > 4) { /* so much work lies ahead that a closer bound is worth a look */
        plan->most_tiles = tiles_passed(mover, top_speed_in_use(mover), seconds);
    }
    bool fits = plan->most_tiles <= GP_MAX_STEP_TILES && plan->end <= GPI_LAST_MOMENT;
    return fits ? GP_STATUS_OK : GP_STATUS_TOO_LARGE;
}

static bool is_before(const gp_walkers *mover, int32_t row, int32_t other)
{
    gpi_moment due = mover->rows[row].due;
    gpi_moment other_due = mover->rows[other].due;
    return due != other_due ? due < other_due : mover->pool.ids[row] < mover->pool.ids[other];
}

static void put(gp_walkers *mover, int32_t row, int32_t place)
{
    mover->agenda[place] = row;
    mover->places[row] = place + 1;
}

/* Moves a row up or down from `place` to where it belongs. */
static void sift(gp_walkers *mover, int32_t row, int32_t place)
{
    const int32_t *heap = mover->agenda;
    while (place > 0 && is_before(mover, row, heap[(place - 1) / 2])) {
        put(mover, heap[(place - 1) / 2], place);
        place = (place - 1) / 2;
    }
    for (int32_t child; (child = 2 * place + 1) < mover->agenda_count; place = child) {
        child += child + 1 < mover->agenda_count && is_before(mover, heap[child + 1], heap[child]);
        if (!is_before(mover, heap[child], row)) {
            break;
        }
        put(mover, heap[child], place);
    }
    put(mover, row, place);
}

void gpi_mover_reschedule(gp_walkers *mover, int32_t row)
{
    int32_t place = mover->places[row];
    sift(mover, row, place > 0 ? place - 1 : mover->agenda_count++);
}

/* Acts on the heap as far as `last`. Rows that are due later in the step stay in it. */
static void drain(gp_walkers *mover, gpi_moment last, gpi_moment end, gpi_act *act)
{
    while (mover->agenda_count > 0) {
        int32_t row = mover->agenda[0];
        gpi_moment due = mover->rows[row].due;
        if (due > last && due <= end) {
            return;
        }
        mover->places[row] = 0;
        if (--mover->agenda_count > 0) {
            sift(mover, mover->agenda[mover->agenda_count], 0);
        }
        if (due <= end) {
            mover->now = due;
            act(mover, row);
            if (mover->rows[row].due <= end) {
                gpi_mover_reschedule(mover, row);
            }
        }
    }
}

/* The rows of an agenda, by slices of 2^`shift` moments from the start of the step. There are no
 * more slices than rows, so it all fits where the positions lie, which are written afresh. */
typedef struct slices {
    int32_t *rows;
    int32_t *ends; /* by slice: how many rows it and those before it have */
    int32_t count;
    int shift;
} slices;

static slices sort_into_slices(gp_walkers *mover, const gpi_plan *plan)
{
    int32_t count = mover->agenda_count;
    gpi_moment span = plan->end - plan->start;
    int32_t *slice_of = (int32_t *)mover->positions;
    slices sorted = {slice_of + count, slice_of + 2 * (size_t)count, 0,
                     gpi_highest_bit((uint64_t)(span / count) | 1) + 1};
    sorted.count = (int32_t)(span >> sorted.shift) + 1;
    memset(sorted.ends, 0, (size_t)sorted.count * sizeof *sorted.ends);
    for (int32_t i = 0; i < count; i++) {
        gpi_moment delay = mover->rows[mover->agenda[i]].due - plan->start;
        slice_of[i] = (int32_t)((delay < span ? delay : span) >> sorted.shift);
    }
    for (int32_t i = 0; i < count; i++) {
        sorted.ends[slice_of[i]]++;
    }
    for (int32_t slice = 0, before = 0; slice < sorted.count; slice++) {
        before += sorted.ends[slice];
        sorted.ends[slice] = before - sorted.ends[slice];
    }
    for (int32_t i = 0; i < count; i++) {
        sorted.rows[sorted.ends[slice_of[i]]++] = mover->agenda[i];
    }
    return sorted;
}

/* Asks for what a row will look at, round the tile that it chooses from. */
GPI_INLINE void fetch_surroundings(const gp_walkers *mover, int32_t row, const gp_field *field)
{
    const gp_tilegraph *graph = mover->graph;
    gp_tile tile = gpi_walker_end(&mover->rows[row]);
    gpi_prefetch(&graph->solid[tile]);
    gpi_prefetch(&graph->exits[tile]);
    for (int32_t south = -1; south <= 1; south++) {
        gp_tile other = gpi_min(gpi_max(tile + south * graph->width, 0), graph->tile_count);
        gpi_prefetch(&mover->holders[other]);
        if (field) {
            gpi_prefetch(&field->flood.costs[other]);
        }
    }
}

void gpi_mover_run_in_order(gp_walkers *mover, const gpi_plan *plan, gpi_owner owner)
{
    int32_t count = mover->agenda_count;
    if (count == 0) {
        return;
    }
    slices sorted = sort_into_slices(mover, plan);
    mover->agenda_count = 0;
    for (int32_t slice = 0, i = 0; slice < sorted.count; slice++) {
        for (; i < sorted.ends[slice]; i++) {
            int32_t later = sorted.rows[gpi_min(i + 2 * LOOKAHEAD, count - 1)];
            gpi_mover_prefetch(mover, later);
            gpi_prefetch(&mover->places[later]);
            gpi_prefetch(&mover->pool.ids[later]);
            gpi_prefetch((const char *)owner.rows + (size_t)later * owner.row_size);
            int32_t soon = sorted.rows[gpi_min(i + LOOKAHEAD, count - 1)];
            fetch_surroundings(mover, soon, owner.field_of(mover, soon));
            gpi_mover_reschedule(mover, sorted.rows[i]);
        }
        drain(mover, plan->start + ((gpi_moment)(slice + 1) << sorted.shift) - 1, plan->end,
              owner.act);
    }
}
