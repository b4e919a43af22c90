/* What can be read of a patrol. */
#include "patrol.h"

gp_walkers *gp_patrol_walkers(const gp_patrol *patrol)
{
    return patrol ? patrol->behaviour.crowd : NULL;
}

const gp_vec3 *gp_patrol_positions(const gp_patrol *patrol, int32_t *count)
{
    return gpi_behaviour_positions((const gpi_behaviour *)patrol, count);
}

const gp_id *gp_patrol_ids(const gp_patrol *patrol, int32_t *count)
{
    return gpi_behaviour_ids((const gpi_behaviour *)patrol, count);
}

const gp_patrol_event *gp_patrol_events(const gp_patrol *patrol, int32_t *count)
{
    return gpi_events_read(patrol ? &patrol->behaviour.events : NULL, count);
}

const gp_vec3 *gp_patrol_waypoints(const gp_patrol *patrol, gp_id id, int32_t *count)
{
    int32_t index = gpi_guard_index(patrol, id);
    if (count) {
        *count = index >= 0 ? patrol->arrays.settings[index].waypoint_count : 0;
    }
    return index >= 0 ? gpi_waypoint_list(&patrol->arrays.waypoints[index]) : NULL;
}

static gp_guard describe_guard(const gp_patrol *patrol, int32_t index)
{
    gpi_guard guard = gpi_guard_at(patrol, index);
    gp_vec2 facing = gpi_guard_facing(&guard);
    double east = facing.x;
    double south = facing.y;
    double length = sqrt(east * east + south * south);
    return (gp_guard){.id = patrol->behaviour.ids[index],
                      .user = guard.settings->user,
                      .state = guard.state->current,
                      .target = guard.state->target,
                      .waypoint = gpi_waypoint_at(guard.settings, guard.state->stop),
                      .position = gp_patrol_positions(patrol, NULL)[index],
                      .destination = gpi_guard_destination(&guard),
                      .facing = {(float)(east / length), (float)(south / length)},
                      .target_id = guard.state->target_id};
}

gp_status gp_patrol_position(const gp_patrol *patrol, gp_id id, gp_vec3 *position)
{
    int32_t index = gpi_guard_index(patrol, id);
    if (index < 0 || !position) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    *position = describe_guard(patrol, index).position;
    return GP_STATUS_OK;
}

gp_status gp_patrol_get(const gp_patrol *patrol, gp_id id, gp_guard *guard)
{
    int32_t index = gpi_guard_index(patrol, id);
    if (index < 0 || !guard) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    *guard = describe_guard(patrol, index);
    return GP_STATUS_OK;
}

gp_status gp_patrol_get_all(const gp_patrol *patrol, gp_guard *rows, int32_t row_count)
{
    if (!patrol || row_count != patrol->arrays.count || (!rows && row_count > 0)) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    for (int32_t index = 0; index < row_count; index++) {
        rows[index] = describe_guard(patrol, index);
    }
    return GP_STATUS_OK;
}
