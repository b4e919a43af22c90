/* A chaser that is after a team catches any member of it, and not only the one that it steers for.
 * It has a list of those that it has caught and not parted from. A step never changes a list but
 * appends a new one, so putting back the chaser's record undoes that. */
#include "chase.h"

/* How far from the end of its motion any part of a member may be, until that motion changes. */
static float member_motion_radius(const gp_walkers *crowd, int32_t row)
{
    const gpi_member *member = gpi_crowd_member(crowd, row);
    gp_vec2 velocity = gpi_ground_of(crowd->graph, gpi_member_motion(crowd, row).velocity);
    return (fabsf(velocity.x) + fabsf(velocity.y)) * (float)member->duration +
           gpi_ground_unit(crowd->graph) * (float)(member->size - 1);
}

const int32_t *gpi_list_team_near(const gp_chase *chase, int32_t index, double radius,
                                  int32_t *count)
{
    gp_walkers *crowd = chase->base.crowd;
    int32_t row = gpi_behaviour_row_at(&chase->base, index);
    return gpi_crowd_near(crowd, gpi_ground_of(crowd->graph, gpi_member_motion(crowd, row).end),
                          (float)radius + member_motion_radius(crowd, row),
                          UINT32_C(1) << gpi_chaser_at(chase, index)->team, count);
}

static void queue_team_member(gp_chase *chase, int32_t index, int32_t row, bool was_caught)
{
    gp_walkers *crowd = chase->base.crowd;
    if (row < 0 || gpi_crowd_member(crowd, row)->team != gpi_chaser_at(chase, index)->team ||
        gpi_crowd_id(crowd, row) == chase->base.ids[index]) {
        return;
    }
    gpi_heap_entry entry = {gpi_crowd_id(crowd, row), !was_caught, row};
    if (!gpi_heap_push(&chase->caught.queue, &crowd->graph->allocator, entry)) {
        gpi_crowd_fail(crowd);
    }
}

void gpi_catch_sweep_team(gp_chase *chase, int32_t index, gpi_moment first, gpi_moment last)
{
    gp_walkers *crowd = chase->base.crowd;
    gpi_chaser *chaser = gpi_chaser_at(chase, index);
    gpi_array *ids = &chase->caught.ids;
    gpi_heap *queue = &chase->caught.queue;
    for (int32_t i = 0; i < chaser->caught_count; i++) {
        gp_id id = ((const gp_id *)ids->items)[chaser->first_caught + i];
        queue_team_member(chase, index, gpi_crowd_row(crowd, id), true);
    }
    int32_t count;
    const int32_t *rows =
        gpi_list_team_near(chase, index, gpi_chaser_radius(chase, chaser), &count);
    for (int32_t i = 0; i < count; i++) {
        queue_team_member(chase, index, rows[i], false);
    }
    if (!gpi_array_reserve(ids, &crowd->graph->allocator, (int64_t)ids->count + queue->count,
                           sizeof(gp_id))) {
        gpi_crowd_fail(crowd);
        queue->count = 0;
    }
    int32_t kept = 0;
    bool is_changed = false;
    for (gp_id id = 0; queue->count > 0;) {
        gpi_heap_entry next = gpi_heap_pop(queue); /* of two for one id, that which was caught */
        if (next.key != id &&
            gpi_catch_sweep_member(chase, index, next.value, first, last, !next.tie)) {
            ((gp_id *)ids->items)[ids->count + kept++] = (gp_id)next.key;
            is_changed |= next.tie;
        }
        id = (gp_id)next.key;
    }
    if (is_changed || kept != chaser->caught_count) {
        gpi_crowd_touch(crowd, gpi_behaviour_row_at(&chase->base, index));
        chaser->first_caught = kept > 0 ? ids->count : 0;
        chaser->caught_count = kept;
        ids->count += kept;
    }
}

static void visit_team_chasers_at(gp_chase *chase, int32_t team, gp_vec3 point, float radius,
                                  gpi_chaser_visit *visit)
{
    gp_walkers *crowd = chase->base.crowd;
    int32_t count;
    const int32_t *rows =
        gpi_crowd_near(crowd, gpi_ground_of(crowd->graph, point), radius, chase->own_teams, &count);
    int32_t listed = 0; /* first, as a visit asks who is near too */
    for (int32_t i = 0; i < count; i++) {
        int32_t index = gpi_behaviour_index(&chase->base, rows[i]);
        if (index >= 0 && gpi_chaser_at(chase, index)->team == team) {
            chase->nearby[listed++] = index;
        }
    }
    for (int32_t i = 0; i < listed; i++) {
        visit(chase, chase->nearby[i]);
    }
}

void gpi_visit_team_chasers(gp_chase *chase, int32_t row, float tiles, gpi_chaser_visit *visit)
{
    const gp_walkers *crowd = chase->base.crowd;
    const gpi_member *member = gpi_crowd_member(crowd, row);
    if (!(chase->target_teams >> member->team & 1)) {
        return;
    }
    float unit = gpi_ground_unit(crowd->graph);
    float radius = (float)GPI_CHASE_PARTING * (chase->catch_radius + unit) + tiles * unit +
                   member_motion_radius(crowd, row);
    visit_team_chasers_at(chase, member->team, gpi_member_motion(crowd, row).end, radius, visit);
    if (gpi_member_is_on_extra_link(member)) {
        gp_vec3 far_end = gpi_graph_position(gpi_member_view(crowd, row), member->next);
        visit_team_chasers_at(chase, member->team, far_end, radius, visit);
    }
}

void gpi_caught_lists_compact(gpi_behaviour *behaviour)
{
    gpi_caught_lists *lists = &((gp_chase *)behaviour)->caught;
    gpi_array old = lists->ids;
    if (old.count == 0) {
        return;
    }
    GPI_ASSERT(lists->spare.capacity >= old.count);
    lists->ids = lists->spare;
    lists->spare = old;
    lists->ids.count = 0;
    for (int32_t index = 0; index < behaviour->count; index++) {
        gpi_chaser *chaser = gpi_chaser_at((gp_chase *)behaviour, index);
        if (chaser->caught_count > 0) {
            memcpy((gp_id *)lists->ids.items + lists->ids.count,
                   (gp_id *)old.items + chaser->first_caught,
                   (size_t)chaser->caught_count * sizeof(gp_id));
            chaser->first_caught = lists->ids.count;
            lists->ids.count += chaser->caught_count;
        }
    }
    lists->kept = lists->ids.count;
}
