/* What a row does on every tile, at the mover's `now`: landing, setting off and resting. These are
 * most of the cost of a frame, so they are inline. */
#ifndef GPI_STRIDE_H
#define GPI_STRIDE_H

#include "mover.h"

enum {
    GPI_LEAP = -1 /* the direction of an extra link, as gpi_graph_direction gives it */
};

static inline bool gpi_walker_is_in_step(const gpi_walker *walker)
{
    return walker->state == GP_WALKER_MOVING || walker->state == GP_WALKER_BACKING;
}

static inline bool gpi_walker_is_idle(const gpi_walker *walker)
{
    return walker->state == GP_WALKER_STANDING && walker->due == GPI_NEVER;
}

/* The tile where its step ends, or that it stands on. */
static inline gp_tile gpi_walker_end(const gpi_walker *walker)
{
    return walker->state == GP_WALKER_MOVING ? walker->next : walker->tile;
}

/* The moments that a step in a direction takes, at a speed above 0. It is never 0, and so far
 * below GPI_NEVER that it can be added to the clock. */
static inline gpi_moment gpi_mover_duration(const gp_walkers *mover, int direction, float speed)
{
    double ticks = mover->strides[direction >= GP_DIRECTION_NORTH_WEST] / speed;
    return 2 * (gpi_moment)(ticks < 0x1p59 ? ticks : 0x1p59);
}

/* The share of such a step that is gone in a moment. It does not wait for the division above. */
static inline float gpi_mover_rate(const gp_walkers *mover, int direction, float speed)
{
    float rate = speed * mover->rates[direction >= GP_DIRECTION_NORTH_WEST];
    return rate > 0x1p-60F ? rate : 0x1p-60F;
}

static inline int gpi_walker_direction(const gpi_walker *walker)
{
    return walker->leaps ? GPI_LEAP : walker->heading;
}

/* The moments that the whole of a row's present step takes. */
static inline gpi_moment gpi_mover_step_duration(const gp_walkers *mover, const gpi_walker *walker)
{
    return gpi_mover_duration(mover, gpi_walker_direction(walker), walker->speed);
}

static inline void gpi_mover_set_due(gp_walkers *mover, int32_t row, gpi_moment due)
{
    mover->rows[row].due = due;
    mover->dues[row] = (float)(due - mover->epoch);
}

static inline gp_vec3 gpi_mover_end(const gp_walkers *mover, int32_t row)
{
    return mover->ends[row];
}

/* gpi_graph_position, for a hot loop that passes any square shape as a constant. */
GPI_INLINE gp_vec3 gpi_mover_centre(const gp_tilegraph *graph, int32_t shape, gp_tile tile)
{
    return shape < GP_GRID_HEX ? gpi_grid_point(graph, gpi_graph_column(graph, tile) + 0.5,
                                                gpi_graph_row(graph, tile) + 0.5)
                               : gpi_graph_position(graph, tile);
}

/* Sets a row's motion to a step that goes `rate` of its way each moment. */
GPI_INLINE void gpi_mover_draw_step(gp_walkers *mover, int32_t row, gp_vec3 from, gp_vec3 to,
                                    float rate)
{
    float lift = -4 * mover->rows[row].hop_height * rate;
    gp_vec3 velocity = {(to.x - from.x) * rate, (to.y - from.y) * rate, (to.z - from.z) * rate};
    if (mover->graph->plane == GP_PLANE_XZ) {
        velocity.y += lift;
    } else {
        velocity.z += lift;
    }
    mover->ends[row] = to;
    mover->velocities[row] = velocity;
    mover->bends[row] = lift * rate;
}

/* Counts a row in (1) or out (-1) of those that take up a tile. */
static inline void gpi_mover_hold(gp_walkers *mover, int32_t row, gp_tile tile, int32_t change)
{
    if (mover->queue) {
        mover->holders[tile].count += change;
        mover->holders[tile].ids ^= mover->pool.ids[row];
    }
}

static inline bool gpi_mover_is_taken(const gp_walkers *mover, gp_tile tile)
{
    return mover->queue && mover->holders[tile].count > 0;
}

/* Leaves a row that is not in a step standing, to choose at the first odd moment from `until`. */
static inline void gpi_mover_rest(gp_walkers *mover, int32_t row, gpi_moment until)
{
    gpi_walker *walker = &mover->rows[row];
    walker->state = GP_WALKER_STANDING;
    walker->next = walker->tile;
    gpi_mover_set_due(mover, row, until < GPI_NEVER ? until | 1 : GPI_NEVER);
}

/* Makes a row choose as soon as it can: now, or on landing. */
static inline void gpi_mover_wake(gp_walkers *mover, int32_t row)
{
    if (!gpi_walker_is_in_step(&mover->rows[row])) {
        gpi_mover_rest(mover, row, mover->now);
    }
}

/* Ends a row's step, and makes it due to choose at the next moment. */
static inline void gpi_mover_land(gp_walkers *mover, int32_t row)
{
    gpi_walker *walker = &mover->rows[row];
    gp_tile end = gpi_walker_end(walker);
    gpi_mover_hold(mover, row, walker->tile ^ walker->next ^ end, -1);
    walker->tile = end;
    gpi_mover_rest(mover, row, mover->now);
    if (walker->leaps) {
        walker->leaps = 0;
        gpi_mover_draw(mover, row);
        return;
    }
    mover->velocities[row] = (gp_vec3){0, 0, 0};
    mover->bends[row] = 0;
}

/* Times and draws a step from the end of a row's last, at the even moment `start`. */
GPI_INLINE void gpi_mover_start_step(gp_walkers *mover, int32_t row, gpi_moment start,
                                     int direction, gp_vec3 to)
{
    float speed = mover->rows[row].speed;
    gpi_moment due = start + gpi_mover_duration(mover, direction, speed);
    gpi_mover_draw_step(mover, row, mover->ends[row], to, gpi_mover_rate(mover, direction, speed));
    gpi_mover_set_due(mover, row, due);
}

/* Starts a step to `next`, taken or not. The row is not in one, and its speed is above 0. */
GPI_INLINE void gpi_mover_set_off(gp_walkers *mover, int32_t row, gp_tile next, int direction)
{
    gpi_walker *walker = &mover->rows[row];
    gp_vec3 to = direction == GPI_LEAP ? mover->ends[row] : gpi_graph_position(mover->graph, next);
    gpi_mover_start_step(mover, row, mover->now & ~(gpi_moment)1, direction, to);
    gpi_mover_hold(mover, row, next, 1);
    walker->next = next;
    walker->state = GP_WALKER_MOVING;
    walker->leaps = direction == GPI_LEAP;
    walker->heading = direction == GPI_LEAP ? walker->heading : (uint8_t)direction;
}

/* The moments that a row waits before it looks again, at a speed above 0. No step is shorter. */
gpi_moment gpi_mover_pause(const gp_walkers *mover, int32_t row);

/* Leaves a row that is not in a step waiting for `next`, or for nothing if that is its own tile.
 * It is due again shortly; or at a speed of 0, once that changes. */
void gpi_mover_wait(gp_walkers *mover, int32_t row, gp_tile next);

/* Sets off if the row has a speed and `next` is free, or else waits. Returns whether it set off. */
GPI_INLINE bool gpi_mover_try_step(gp_walkers *mover, int32_t row, gp_tile next, int direction)
{
    if (mover->rows[row].speed == 0 || gpi_mover_is_taken(mover, next)) {
        gpi_mover_wait(mover, row, next);
        return false;
    }
    gpi_mover_set_off(mover, row, next, direction);
    return true;
}

#endif
