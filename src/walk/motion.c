/* What can befall a row besides landing and setting off: waiting, a change of speed, an edit. */
#include "stride.h"

enum {
    GLANCES_PER_STEP = 4 /* how often a waiting row looks again, in the time of one step */
};

double gpi_mover_share_left(const gp_walkers *mover, int32_t row)
{
    const gpi_walker *walker = &mover->rows[row];
    if (walker->speed == 0) {
        return (double)(walker->due - GPI_NEVER) / (double)GPI_WHOLE_STEP;
    }
    gpi_moment left = walker->due - (mover->now & ~(gpi_moment)1);
    return (double)left / (double)gpi_mover_step_duration(mover, walker);
}

static void set_share_left(gp_walkers *mover, int32_t row, double share)
{
    gpi_walker *walker = &mover->rows[row];
    if (walker->speed == 0) {
        walker->due = GPI_NEVER + (gpi_moment)(share * (double)GPI_WHOLE_STEP);
    } else {
        double moments = share * (double)gpi_mover_step_duration(mover, walker);
        gpi_moment ticks = (gpi_moment)(moments / 2 + 0.5);
        walker->due = (mover->now & ~(gpi_moment)1) + 2 * (ticks > 1 ? ticks : 1);
    }
    gpi_mover_draw(mover, row);
}

static gp_vec3 position_before(const gp_walkers *mover, int32_t row, float left)
{
    gp_vec3 end = mover->ends[row];
    gp_vec3 velocity = mover->velocities[row];
    *(mover->graph->plane == GP_PLANE_XZ ? &velocity.y : &velocity.z) -= mover->bends[row] * left;
    return (gp_vec3){end.x - velocity.x * left, end.y - velocity.y * left,
                     end.z - velocity.z * left};
}

gp_vec3 gpi_mover_position_at(const gp_walkers *mover, int32_t row, gpi_moment moment)
{
    return position_before(mover, row, (float)(mover->rows[row].due - moment));
}

void gpi_mover_write_position(gp_walkers *mover, int32_t row)
{
    float left = mover->dues[row] - (float)(mover->now - mover->epoch);
    mover->positions[row] = position_before(mover, row, left);
}

void gpi_mover_draw(gp_walkers *mover, int32_t row)
{
    const gpi_walker *walker = &mover->rows[row];
    gpi_mover_set_due(mover, row, walker->due);
    gp_vec3 here = gpi_graph_position(mover->graph, walker->tile);
    if (!gpi_walker_is_in_step(walker)) {
        gpi_mover_draw_step(mover, row, here, here, 0);
        return;
    }
    gp_vec3 there = walker->leaps ? here : gpi_graph_position(mover->graph, walker->next);
    bool backs = walker->state == GP_WALKER_BACKING;
    float rate =
        walker->speed == 0 ? 1 : gpi_mover_rate(mover, gpi_walker_direction(walker), walker->speed);
    gpi_mover_draw_step(mover, row, backs ? there : here, backs ? here : there, rate);
    if (walker->speed == 0) {
        gp_vec3 hanging = position_before(mover, row, (float)gpi_mover_share_left(mover, row));
        gpi_mover_draw_step(mover, row, hanging, hanging, 0);
    }
}

gpi_moment gpi_mover_pause(const gp_walkers *mover, int32_t row)
{
    gpi_moment step = gpi_mover_duration(mover, GP_DIRECTION_NORTH, mover->rows[row].speed);
    gpi_moment turn = gpi_moments(1);
    gpi_moment pause = mover->turn_based ? step : step / GLANCES_PER_STEP;
    return pause < turn ? pause & ~(gpi_moment)1 : turn;
}

void gpi_mover_wait(gp_walkers *mover, int32_t row, gp_tile next)
{
    gpi_walker *walker = &mover->rows[row];
    gpi_mover_rest(mover, row,
                   walker->speed > 0 ? mover->now + gpi_mover_pause(mover, row) : GPI_NEVER);
    walker->state = GP_WALKER_WAITING;
    walker->next = next;
}

void gpi_mover_set_speed(gp_walkers *mover, int32_t row, float speed)
{
    gpi_walker *walker = &mover->rows[row];
    if (speed == walker->speed) {
        return;
    }
    bool is_in_step = gpi_walker_is_in_step(walker);
    double share = is_in_step ? gpi_mover_share_left(mover, row) : 0;
    walker->speed = speed;
    mover->top_speed = speed > mover->top_speed ? speed : mover->top_speed;
    if (is_in_step) {
        set_share_left(mover, row, share);
    } else if (walker->state == GP_WALKER_WAITING) {
        gpi_mover_wake(mover, row);
    }
}

/* A row in a step turns away from a wall; between two walls it makes for the nearer. It also
 * gives up a link that has closed, unless it is half way over. */
static bool must_turn(const gp_walkers *mover, int32_t row)
{
    const gp_tilegraph *graph = mover->graph;
    const gpi_walker *walker = &mover->rows[row];
    bool backs = walker->state == GP_WALKER_BACKING;
    bool wall_ahead = graph->solid[backs ? walker->tile : walker->next];
    bool wall_behind = graph->solid[backs ? walker->next : walker->tile];
    if (wall_ahead != wall_behind) {
        return wall_ahead;
    }
    bool is_barred =
        wall_ahead || (!backs && !gp_tilegraph_can_step(graph, walker->tile, walker->next));
    /* The margin keeps rounding from turning it twice. */
    return is_barred && gpi_mover_share_left(mover, row) > 0.501;
}

void gpi_mover_heed_edit(gp_walkers *mover, int32_t row)
{
    gpi_walker *walker = &mover->rows[row];
    if (!gpi_walker_is_in_step(walker)) {
        if (walker->state != GP_WALKER_WAITING && gpi_mover_anchor(mover, row) != walker->tile) {
            gpi_mover_wake(mover, row);
        }
    } else if (must_turn(mover, row)) {
        double share = gpi_mover_share_left(mover, row);
        walker->state = walker->state == GP_WALKER_MOVING ? GP_WALKER_BACKING : GP_WALKER_MOVING;
        if (walker->leaps) {
            gpi_mover_land(mover, row); /* it has not left the near end */
        } else {
            walker->heading ^= 1;
            set_share_left(mover, row, 1 - share);
        }
    }
}

/* The direction of an open neighbour of a solid tile, or -1. */
static int way_out(const gp_walkers *mover, gp_tile tile)
{
    const gp_tilegraph *graph = mover->graph;
    for (int direction = 0; graph->solid[tile] && direction < GP_DIRECTION_COUNT; direction++) {
        gp_tile next = gpi_graph_adjacent(graph, tile, direction);
        if (next != GP_NO_TILE && !graph->solid[next] && !(graph->cuts[tile] >> direction & 1)) {
            return direction;
        }
    }
    return -1;
}

gp_tile gpi_mover_anchor(const gp_walkers *mover, int32_t row)
{
    const gpi_walker *walker = &mover->rows[row];
    gp_tile tile = gpi_walker_end(walker);
    if (gpi_walker_is_in_step(walker) && must_turn(mover, row)) {
        tile ^= walker->tile ^ walker->next;
    }
    int direction = way_out(mover, tile);
    return direction < 0 ? tile : gpi_graph_step(mover->graph, tile, direction);
}

bool gpi_mover_escape(gp_walkers *mover, int32_t row)
{
    const gpi_walker *walker = &mover->rows[row];
    int direction = way_out(mover, walker->tile);
    if (direction < 0) {
        return false;
    }
    gp_tile next = gpi_graph_step(mover->graph, walker->tile, direction);
    if (walker->speed == 0) {
        gpi_mover_wait(mover, row, next);
    } else {
        gpi_mover_set_off(mover, row, next, direction);
    }
    return true;
}
