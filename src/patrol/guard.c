/* What follows from a guard's records: where it faces, where it is going, and its events. */
#include "patrol.h"

gp_vec2 gpi_guard_facing(const gpi_guard *guard)
{
    if (gpi_is_facing(guard->state->facing)) {
        return guard->state->facing;
    }
    const gp_tilegraph *graph = guard->patrol->graph;
    int heading = guard->member->heading;
    gp_vec2 facing = {gpi_column_steps[heading], gpi_row_steps[heading]};
    if (graph->shape == GP_GRID_HEX && heading >= GP_DIRECTION_NORTH_WEST) {
        *(gpi_graph_is_flat_hex(graph) ? &facing.x : &facing.y) *= (float)(2 * GPI_HEX_PITCH);
    }
    return facing;
}

gp_vec3 gpi_guard_destination(const gpi_guard *guard)
{
    const gpi_guard_state *state = guard->state;
    if (state->current == GP_GUARD_PATROLLING && guard->settings->waypoint_count > 0) {
        gp_vec3 *waypoints = gpi_waypoint_list(&guard->patrol->arrays.waypoints[guard->index]);
        return waypoints[gpi_waypoint_at(guard->settings, state->stop)];
    }
    return gpi_is_engaged(state) ? state->last_seen : guard->settings->home;
}

void gpi_guard_report(const gpi_guard *guard, int32_t kind, int32_t previous)
{
    gp_patrol *patrol = guard->patrol;
    const gpi_guard_state *state = guard->state;
    const gp_walkers *crowd = patrol->behaviour.crowd;
    int32_t target_row = state->target_id != GP_NO_ID ? gpi_crowd_row(crowd, state->target_id) : -1;
    bool is_on_round = state->current == GP_GUARD_PATROLLING;
    gp_patrol_event event = {
        .kind = kind,
        .id = patrol->behaviour.ids[guard->index],
        .user = guard->settings->user,
        .state = state->current,
        .previous = previous,
        .target = state->target,
        .waypoint = is_on_round ? gpi_waypoint_at(guard->settings, state->stop) : -1,
        .destination = gpi_guard_destination(guard),
        .target_id = state->target_id,
        .target_user = target_row >= 0 ? gpi_crowd_member(crowd, target_row)->user : 0};
    if (crowd) {
        gpi_behaviour_report(&patrol->behaviour, guard->row, guard->now, &event);
    } else {
        patrol->has_failed |= !gpi_events_draft(&patrol->behaviour.events, &patrol->allocator,
                                                guard->now, event.id, &event);
    }
}
