/* What can be read of a patrol. */
#include "guards.h"

static const gp_walkers *mover_of(const gp_patrol *patrol)
{
    return patrol ? &patrol->mover : NULL;
}

const gp_walkers *gp_patrol_walkers(const gp_patrol *patrol)
{
    return patrol && !patrol->hosted ? &patrol->mover : NULL;
}

gp_status gp_patrol_position(const gp_patrol *patrol, gp_id id, gp_vec3 *position)
{
    return gp_walkers_position(mover_of(patrol), id, position);
}

const gp_vec3 *gp_patrol_positions(const gp_patrol *patrol, int32_t *count)
{
    return gp_walkers_positions(mover_of(patrol), count);
}

const gp_id *gp_patrol_ids(const gp_patrol *patrol, int32_t *count)
{
    return gp_walkers_ids(mover_of(patrol), count);
}

const gp_patrol_event *gp_patrol_events(const gp_patrol *patrol, int32_t *count)
{
    if (count) {
        *count = patrol ? patrol->events.count : 0;
    }
    return patrol ? patrol->events.items : NULL;
}

const gp_vec3 *gp_patrol_waypoints(const gp_patrol *patrol, gp_id id, int32_t *count)
{
    int32_t row = gpi_guard_row(patrol, id);
    if (count) {
        *count = row >= 0 ? patrol->posts[row].waypoint_count : 0;
    }
    return row >= 0 ? gpi_round_waypoints(&patrol->rounds[row], &patrol->posts[row]) : NULL;
}

static gp_guard describe(const gp_patrol *patrol, int32_t row)
{
    const gpi_mind *mind = &patrol->minds[row];
    const gpi_post *post = &patrol->posts[row];
    double east = mind->facing.x;
    double south = mind->facing.y;
    double length = sqrt(east * east + south * south);
    return (gp_guard){.id = patrol->mover.pool.ids[row],
                      .user = patrol->mover.rows[row].user,
                      .state = mind->state,
                      .target = mind->target,
                      .waypoint = post->waypoint_count > 0 ? gpi_waypoint_at(post, mind->stop) : -1,
                      .position = patrol->mover.positions[row],
                      .destination = gpi_guard_destination(patrol, row),
                      .facing = {(float)(east / length), (float)(south / length)}};
}

gp_status gp_patrol_get(const gp_patrol *patrol, gp_id id, gp_guard *guard)
{
    int32_t row = gpi_guard_row(patrol, id);
    if (row < 0 || !guard) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    *guard = describe(patrol, row);
    return GP_STATUS_OK;
}

gp_status gp_patrol_get_all(const gp_patrol *patrol, gp_guard *rows, int32_t row_count)
{
    if (!patrol || row_count != patrol->mover.pool.count || (!rows && row_count > 0)) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    for (int32_t row = 0; row < row_count; row++) {
        rows[row] = describe(patrol, row);
    }
    return GP_STATUS_OK;
}
