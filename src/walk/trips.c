/* What a behaviour tells a member to do. */
#include "../path/direct_path.h"
#include "gather.h"
#include "navigator.h"

enum {
    FAR_GOAL =
        64 /* steps: from so far, a goal may drift by an eighth before the route is changed */
};

static bool is_at_goal(gp_walkers *crowd, int32_t row, const gpi_trip *trip)
{
    const gpi_member *member = &crowd->rows.members[row];
    if ((trip->goal_size == 0 || (member->size == 1 && trip->goal_size == 1)) &&
        (member->tile == trip->goal || !trip->stops_beside)) {
        return member->tile == trip->goal;
    }
    bool is_near = gpi_graph_distance(crowd->graph, member->tile, trip->goal) <=
                   2 * GPI_STRAIGHT * (member->size + trip->goal_size);
    crowd->ends.count = 0;
    if (!is_near || !gpi_list_ends(crowd, row, trip->goal, trip->goal_size, trip->stops_beside)) {
        return false;
    }
    for (int32_t i = 0; i < crowd->ends.count; i++) {
        if (((const gp_tile *)crowd->ends.items)[i] == member->tile) {
            return true;
        }
    }
    return false;
}

static bool is_same_trip(const gp_walkers *crowd, int32_t row, const gpi_trip *trip)
{
    const gpi_member *member = &crowd->rows.members[row];
    gp_tile goal = crowd->rows.intents[row].goal;
    if (member->task != GPI_TASK_GO || !(member->flags & GPI_STOPS_BESIDE) == trip->stops_beside) {
        return false;
    }
    if (goal == trip->goal) {
        return true;
    }
    if (trip->field || member->remaining == GPI_ENDLESS) {
        return false;
    }
    gpi_cost distance = gpi_graph_distance(crowd->graph, member->tile, trip->goal);
    return distance > FAR_GOAL * GPI_STRAIGHT &&
           8 * gpi_graph_distance(crowd->graph, goal, trip->goal) < distance;
}

/* A goal that moves does not make a task any younger. */
static void start_trip(gp_walkers *crowd, int32_t row, const gpi_trip *trip)
{
    gpi_intent *intent = &crowd->rows.intents[row];
    bool goes_on = crowd->rows.members[row].task == GPI_TASK_GO;
    gpi_moment since = intent->since;
    uint8_t stalls = crowd->rows.members[row].stalls;
    bool has_waited = crowd->rows.members[row].state != GP_WALKER_STANDING;
    gpi_task_start(crowd, row, GPI_TASK_GO, trip->goal, trip->stops_beside ? GPI_STOPS_BESIDE : 0,
                   0);
    intent->goal_size = (uint8_t)trip->goal_size;
    intent->since = goes_on ? since : intent->since;
    crowd->rows.members[row].stalls = goes_on && has_waited ? stalls : 0;
}

static gpi_progress end_trip(gp_walkers *crowd, int32_t row, const gpi_trip *trip,
                             gpi_progress progress)
{
    uint32_t flags = (trip->stops_beside ? GPI_STOPS_BESIDE : 0U) |
                     (progress == GPI_GATHERED ? GPI_HAS_GATHERED : 0U);
    gpi_task_start(crowd, row, GPI_TASK_NONE, trip->goal, flags, 0);
    crowd->rows.members[row].remaining = progress == GPI_NO_ROUTE ? GPI_ENDLESS : 0;
    return progress;
}

/* One that has gathered looks only for a nearer tile, for as long as its goal stays taken. */
static bool is_still_gathered(const gp_walkers *crowd, int32_t row, const gpi_trip *trip)
{
    if (!(crowd->rows.members[row].flags & GPI_HAS_GATHERED) ||
        crowd->rows.intents[row].goal != trip->goal) {
        return false;
    }
    gpi_link links[GPI_MAX_LINKS];
    int count = gpi_graph_links(gpi_member_view(crowd, row), crowd->rows.members[row].tile,
                                GPI_LEAVING, links);
    bool touches = false;
    for (int i = 0; i < count; i++) {
        touches |= gpi_other_owner(crowd, row, links[i].tile) != GPI_NO_MEMBER &&
                   gpi_graph_distance(crowd->graph, links[i].tile, trip->goal) <
                       gpi_graph_distance(crowd->graph, crowd->rows.members[row].tile, trip->goal);
    }
    return touches &&
           (trip->stops_beside || gpi_other_owner(crowd, row, trip->goal) != GPI_NO_MEMBER);
}

gpi_progress gpi_member_go(gp_walkers *crowd, int32_t row, const gpi_trip *trip)
{
    gpi_member *member = &crowd->rows.members[row];
    const gpi_intent *intent = &crowd->rows.intents[row];
    GPI_ASSERT(!gpi_member_is_in_motion(member) && !(member->flags & GPI_IS_ORDERED));
    bool is_same = is_same_trip(crowd, row, trip);
    if (!(is_same && member->flags & GPI_IS_GIVEN && !gpi_route_is_empty(crowd, row)) &&
        is_at_goal(crowd, row, trip)) {
        return end_trip(crowd, row, trip, GPI_ARRIVED);
    }
    if (crowd->state.queue && is_still_gathered(crowd, row, trip)) {
        start_trip(crowd, row, trip);
        return gpi_gather(crowd, row) ? GPI_UNDERWAY : end_trip(crowd, row, trip, GPI_GATHERED);
    }
    if (member->flags & GPI_HAS_GATHERED && member->flags & GPI_IS_REPORTED &&
        intent->goal == trip->goal) {
        return end_trip(crowd, row, trip, GPI_GATHERED);
    }
    if (!is_same) {
        start_trip(crowd, row, trip);
    }
    if (member->flags & (GPI_IS_BROKEN | GPI_WANTS_PLAN)) {
        trip->field ? gpi_route_clear(crowd, row) : gpi_review_route(crowd, row);
    }
    int length = crowd->state.queue ? GPI_LOOKAHEAD : 1;
    if (member->flags & GPI_IS_COMPLETE || intent->tail_length > 0) {
        length = 0;
    }
    if (trip->field && gpi_head_length(member->steps) < length) {
        gpi_extend_by_field(crowd, row, trip->field, length);
    } else if (length > 0 && member->steps == GPI_EMPTY_HEAD && intent->plan_at == GPI_NEVER) {
        gpi_plan(crowd, row, true);
    }
    if (trip->field && trip->stops_beside && member->flags & GPI_IS_COMPLETE &&
        gpi_route_is_empty(crowd, row)) {
        gpi_plan(crowd, row, false); /* the field has led it to a side that is out of reach */
    }
    if (member->remaining == GPI_ENDLESS || crowd->has_failed) {
        return end_trip(crowd, row, trip, GPI_NO_ROUTE);
    }
    if (member->flags & GPI_IS_COMPLETE && gpi_route_is_empty(crowd, row)) {
        return end_trip(crowd, row, trip, GPI_ARRIVED); /* as near as it can get */
    }
    bool is_jammed = member->state == GP_WALKER_BLOCKED && is_same && member->stalls > 0;
    return is_jammed ? GPI_JAMMED : GPI_UNDERWAY;
}

void gpi_member_follow(gp_walkers *crowd, int32_t row, const gp_tile *tiles, int32_t count)
{
    GPI_ASSERT(tiles[0] == crowd->rows.members[row].tile);
    start_trip(crowd, row, &(gpi_trip){.goal = tiles[count - 1]});
    if (gpi_route_set(crowd, row, tiles, count)) {
        crowd->rows.members[row].flags |= GPI_IS_COMPLETE | GPI_IS_GIVEN;
    }
}

/* Returns the head of a route, or 0 if a step is barred. */
static uint64_t walk_two_legs(const gp_tilegraph *view, gp_tile tile, gpi_direct_leg first,
                              gpi_direct_leg second)
{
    int32_t count = first.steps + second.steps;
    uint64_t steps = (uint64_t)GPI_EMPTY_HEAD << 3 * count;
    for (int32_t i = 0; i < count; i++) {
        int direction = i < first.steps ? first.direction : second.direction;
        if (!(view->exits[tile] >> direction & 1)) {
            return 0;
        }
        steps |= (uint64_t)direction << 3 * i;
        tile += view->offsets[0][direction];
    }
    return steps;
}

bool gpi_member_follow_straight(gp_walkers *crowd, int32_t row, gp_tile goal)
{
    gpi_member *member = &crowd->rows.members[row];
    const gp_tilegraph *view = gpi_member_view(crowd, row);
    if (view->shape >= GP_GRID_HEX || !gpi_graph_has_even_costs(view) ||
        view->extra_links.count > 0 || gpi_graph_wraps(view)) {
        return false;
    }
    gpi_direct_leg legs[2];
    gpi_direct_legs(view, view->shape, gpi_grid_offset(view, view->shape, member->tile, goal),
                    legs);
    uint64_t steps = 0;
    for (int i = 0; i < 2 && steps == 0 && legs[0].steps + legs[1].steps <= GPI_HEAD_STEPS; i++) {
        steps = walk_two_legs(view, member->tile, legs[i], legs[!i]);
    }
    if (steps > GPI_EMPTY_HEAD) {
        start_trip(crowd, row, &(gpi_trip){.goal = goal});
        member->steps = steps;
        member->flags |= GPI_IS_COMPLETE;
        for (int i = 0; i < 2; i++) {
            member->remaining +=
                legs[i].steps * view->costs[0] * gpi_graph_step_length(view, legs[i].direction);
        }
    }
    return steps > GPI_EMPTY_HEAD;
}

void gpi_member_step(gp_walkers *crowd, int32_t row, gpi_link link)
{
    gpi_task_start(crowd, row, GPI_TASK_STEP, link.tile, 0, 0);
}

void gpi_member_stay(gp_walkers *crowd, int32_t row)
{
    int task = crowd->rows.members[row].task;
    if (task == GPI_TASK_NONE) {
        crowd->rows.members[row].remaining = 0;
    } else if (task != GPI_TASK_RETURN) {
        gpi_task_end(crowd, row);
    }
}

void gpi_member_pause(gp_walkers *crowd, int32_t row, gpi_moment moment)
{
    GPI_ASSERT(moment > gpi_crowd_now(crowd) && moment < GPI_NEVER);
    gpi_agenda_rest(crowd, row, GP_WALKER_STANDING, crowd->rows.members[row].tile, moment);
}
