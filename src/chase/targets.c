/* Where the targets are. A target changes tile only between steps. */
#include "pursuit.h"

#include <math.h>

static bool is_in_range(gp_vec2 point)
{
    return fabsf(point.x) <= GPI_FARTHEST && fabsf(point.y) <= GPI_FARTHEST;
}

static void take_away(gp_chase *chase, int32_t number)
{
    gpi_target *target = &chase->targets[number];
    for (int32_t row = 0; target->is_present && row < chase->mover.pool.count; row++) {
        chase->chasers[row].is_touching &= chase->chasers[row].target != number;
    }
    target->is_present = 0;
    target->tile = GP_NO_TILE;
}

static void set_rates(gpi_target *target)
{
    double moments = (double)(target->arrival - target->start);
    target->east_rate = moments > 0 ? ((double)target->to.x - target->from.x) / moments : 0;
    target->south_rate = moments > 0 ? ((double)target->to.y - target->from.y) / moments : 0;
}

static void send(gp_chase *chase, int32_t number, const gp_vec3 *position, double seconds)
{
    const gp_walkers *mover = &chase->mover;
    gpi_target *target = &chase->targets[number];
    gp_vec2 to = gpi_ground(mover->graph->plane, *position);
    gp_tile tile = gp_tilegraph_locate(mover->graph, position);
    if (target->is_present) {
        target->from = gpi_target_position(target, mover->now);
    } else {
        target->from = target->settled = to;
        chase->target_count = gpi_max(chase->target_count, number + 1);
        gpi_chase_ring_alarms(chase);
    }
    target->to = to;
    target->start = mover->now;
    target->arrival = mover->now + gpi_moments(seconds);
    target->tile = tile == GP_NO_TILE ? target->tile : tile;
    target->is_present = 1;
    set_rates(target);
}

gp_status gp_chase_move_target(gp_chase *chase, int32_t target, const gp_vec3 *position,
                               double seconds)
{
    if (!chase || target < 0 || target >= GP_MAX_CHASE_TARGETS ||
        !(seconds >= 0 && seconds <= GP_MAX_STEP_SECONDS) ||
        (position && !(is_in_range(gpi_ground(GP_PLANE_XY, *position)) &&
                       is_in_range(gpi_ground(GP_PLANE_XZ, *position))))) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    if (position) {
        send(chase, target, position, seconds);
    } else {
        take_away(chase, target);
    }
    return GP_STATUS_OK;
}

static void transfer_point(gpi_archive *archive, gp_vec2 *point)
{
    GPI_ARCHIVE_VALUE(archive, point->x);
    GPI_ARCHIVE_VALUE(archive, point->y);
    gpi_archive_require(archive, is_in_range(*point), "target");
}

void gpi_target_transfer(gpi_archive *archive, const gp_walkers *mover, gpi_target *target)
{
    GPI_ARCHIVE_VALUE(archive, target->is_present);
    GPI_ARCHIVE_VALUE(archive, target->tile);
    transfer_point(archive, &target->from);
    transfer_point(archive, &target->to);
    GPI_ARCHIVE_VALUE(archive, target->start);
    GPI_ARCHIVE_VALUE(archive, target->arrival);
    bool is_placed = target->tile == GP_NO_TILE ||
                     (target->is_present && gpi_graph_has(mover->graph, target->tile));
    bool is_on_time = target->start >= 0 && target->start <= mover->now &&
                      target->arrival >= target->start &&
                      target->arrival - target->start <= gpi_moments(GP_MAX_STEP_SECONDS);
    bool holds = (target->is_present & ~1) == 0 && is_placed && is_on_time;
    if (gpi_archive_require(archive, holds, "target") && gpi_archive_is_loading(archive)) {
        set_rates(target);
        target->settled = gpi_target_position(target, mover->now);
    }
}
