/* How long a step is, and the order of its moments where rows can meet: a binary heap of the rows
 * that are due. */
#include "stride.h"

#include <math.h>

static double tiles_passed(const gp_walkers *mover, float speed, double seconds)
{
    return seconds * speed * GPI_TICKS_PER_SECOND / mover->strides[0];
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

void gpi_mover_run_in_order(gp_walkers *mover, gpi_moment end, gpi_act *act)
{
    int32_t count = mover->agenda_count;
    for (mover->agenda_count = 0; mover->agenda_count < count;) {
        gpi_mover_reschedule(mover, mover->agenda[mover->agenda_count]);
    }
    while (mover->agenda_count > 0) {
        int32_t row = mover->agenda[0];
        mover->places[row] = 0;
        if (--mover->agenda_count > 0) {
            sift(mover, mover->agenda[mover->agenda_count], 0);
        }
        if (mover->rows[row].due <= end) {
            mover->now = mover->rows[row].due;
            act(mover, row);
            if (mover->rows[row].due <= end) {
                gpi_mover_reschedule(mover, row);
            }
        }
    }
}
