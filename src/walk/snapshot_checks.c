/* The bytes may be hostile even when their checksum is right. */
#include "snapshot.h"

#include "task.h"

static const gpi_cost costliest_route = INT64_C(1) << 61;

void gpi_transfer_layout(gpi_archive *archive, const gp_tilegraph *graph)
{
    const int32_t own[] = {graph->shape, graph->width, graph->tile_count};
    int32_t saved[] = {own[0], own[1], own[2]};
    GPI_ARCHIVE_ARRAY(archive, saved, 3);
    if (gpi_archive_is_loading(archive) && memcmp(saved, own, sizeof own) != 0) {
        archive->status = GPI_FAIL(archive->error, GP_STATUS_BAD_DATA,
                                   "snapshot is foreign: its graph had another size or shape");
    }
}

static bool is_coming_choice(const gp_walkers *crowd, gpi_moment moment)
{
    return moment == GPI_NEVER ||
           (moment > gpi_crowd_now(crowd) && moment < GPI_NEVER && moment & 1);
}

static bool is_sound_step(const gp_tilegraph *graph, const gpi_member *member)
{
    if (member->state == GP_WALKER_SLIDING) {
        return member->next == member->tile && member->due < GPI_NEVER;
    }
    if (member->direction >= GPI_EXTRA_LINK) {
        return member->direction == GPI_EXTRA_LINK && member->state == GP_WALKER_MOVING &&
               member->next != member->tile;
    }
    bool is_open = graph->exits[member->tile] >> member->direction & 1; /* as it nearly always is */
    return member->next == (is_open ? gpi_graph_step(graph, member->tile, member->direction)
                                    : gpi_graph_adjacent(graph, member->tile, member->direction));
}

bool gpi_is_sound_motion(const gp_walkers *crowd, int32_t row)
{
    const gpi_member *member = &crowd->rows.members[row];
    const gp_tilegraph *graph = crowd->graph;
    if (!gpi_graph_has(graph, member->tile) || !gpi_graph_has(graph, member->next) ||
        !gpi_crowd_allows_speed(crowd, member->speed) ||
        !(member->hop_height >= 0 && member->hop_height <= GPI_HIGHEST_HOP) ||
        member->state > GP_WALKER_SLIDING || member->heading >= GP_DIRECTION_COUNT ||
        member->team >= GP_MAX_TEAMS || member->size != gpi_member_view(crowd, row)->unit_size ||
        member->due <= gpi_crowd_now(crowd)) {
        return false;
    }
    if (!gpi_member_is_in_motion(member)) {
        return is_coming_choice(crowd, member->due) && member->direction == 0;
    }
    gpi_moment left = gpi_member_time_left(member, gpi_crowd_now(crowd));
    bool is_held = member->speed == 0 && member->state != GP_WALKER_SLIDING;
    return is_sound_step(graph, member) && left > 0 && left <= member->duration &&
           member->duration <= INT64_C(1) << 60 && !((left | member->duration) & 1) &&
           (member->due >= GPI_NEVER ? is_held || crowd->state.queue : !is_held);
}

/* Two tiles, or none. */
static bool is_tile_pair(const gp_tilegraph *graph, gp_tile a, gp_tile b)
{
    return (gpi_graph_has(graph, a) && gpi_graph_has(graph, b)) || (a == GP_NO_TILE && b == a);
}

static bool is_sound_offset(const gp_walkers *crowd, const gpi_member *member, gp_vec3 offset,
                            bool may_be_far)
{
    gp_vec2 ground = gpi_ground_of(crowd->graph, offset);
    float reach = member->flags & GPI_IS_OFF_CENTRE ? GPI_FARTHEST_POINT : 0;
    return gpi_is_in_reach(offset, reach) &&
           (may_be_far || fabsf(ground.x) + fabsf(ground.y) < 2 * gpi_ground_unit(crowd->graph));
}

bool gpi_is_sound_task(const gp_walkers *crowd, int32_t row)
{
    const gpi_member *member = &crowd->rows.members[row];
    const gpi_intent *intent = &crowd->rows.intents[row];
    const gp_tilegraph *graph = crowd->graph;
    bool has_goal = gpi_task_has_goal(member->task);
    bool has_timer = intent->alarm != GPI_NEVER || intent->plan_at != GPI_NEVER;
    bool is_route = member->steps != 0 && gpi_highest_bit(member->steps) % 3 == 0 &&
                    (member->remaining == GPI_ENDLESS ||
                     (member->remaining >= 0 && member->remaining < costliest_route)) &&
                    (has_goal || !(member->flags & (GPI_ROUTE_FLAGS | GPI_IS_GATHERING)));
    bool is_task = member->task < GPI_TASK_COUNT &&
                   (gpi_graph_has(graph, intent->goal) ||
                    (intent->goal == GP_NO_TILE && !has_goal && member->task != GPI_TASK_STEP)) &&
                   (member->task != GPI_TASK_NONE || !(member->flags & GPI_IS_ORDERED)) &&
                   (member->task != GPI_TASK_SEEK || gpi_goal_set_of(crowd, row)) &&
                   intent->goal_size <= (graph->shape < GP_GRID_HEX ? GP_MAX_UNIT_SIZE : 1) &&
                   intent->held_key <= GPI_NO_KEY && intent->pressed_key <= GPI_NO_KEY &&
                   (intent->claim == GP_NO_TILE ||
                    (crowd->state.queue && gpi_graph_has(graph, intent->claim))) &&
                   (crowd->state.queue || !(member->flags & GPI_IS_GATHERING)) &&
                   (graph->shape != GPI_SHAPE_BLOCKS || !(member->flags & GPI_IS_SMOOTH));
    bool is_on_time = is_coming_choice(crowd, intent->alarm) &&
                      is_coming_choice(crowd, intent->plan_at) &&
                      !has_timer == !(member->flags & GPI_HAS_TIMER) &&
                      (has_goal || intent->plan_at == GPI_NEVER) &&
                      intent->since > -GPI_LAST_MOMENT && intent->since <= GPI_LAST_MOMENT;
    return is_route && is_task && is_on_time && member->flags <= GPI_ALL_FLAGS &&
           is_tile_pair(graph, intent->broken_from, intent->broken_to) &&
           is_tile_pair(graph, intent->line_from, intent->line_to) &&
           is_sound_offset(crowd, member, intent->from_offset,
                           member->state == GP_WALKER_SLIDING) &&
           is_sound_offset(crowd, member, intent->to_offset, false);
}
