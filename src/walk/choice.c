#include "choice.h"

#include "gather.h"
#include "navigator.h"
#include "stride.h"
#include "traffic.h"

static bool is_in_heap(const gp_walkers *crowd, int32_t row)
{
    const gpi_member *member = &crowd->rows.members[row];
    return crowd->state.queue && member->speed > 0 &&
           gpi_other_owner(crowd, row, member->tile) != GPI_NO_MEMBER;
}

static bool is_at_end_of_route(const gp_walkers *crowd, int32_t row)
{
    const gpi_member *member = &crowd->rows.members[row];
    return member->flags & GPI_IS_COMPLETE && gpi_route_is_empty(crowd, row) &&
           !gpi_member_view(crowd, row)->solid[member->tile];
}

void gpi_member_land(gp_walkers *crowd, int32_t row)
{
    gpi_member *member = &crowd->rows.members[row];
    bool is_reported = crowd->state.report_steps && member->state == GP_WALKER_MOVING;
    gpi_crowd_touch(crowd, row);
    gpi_motion_land(crowd, row);
    if (is_reported) {
        gpi_crowd_report(crowd, row, GP_WALK_STEPPED, gpi_crowd_now(crowd));
    }
    if (member->task == GPI_TASK_STEP && member->tile == crowd->rows.intents[row].goal) {
        gpi_task_finish(crowd, row, GP_WALK_ARRIVED);
    } else if (is_at_end_of_route(crowd, row)) {
        gpi_arrive(crowd, row);
    }
    if (member->task == GPI_TASK_NONE && crowd->rows.roles[row].behaviour == 0 &&
        !gpi_member_view(crowd, row)->solid[member->tile] && !is_in_heap(crowd, row)) {
        member->due = GPI_NEVER;
    }
}

/* Each of these leaves the member with a next step, or else sets when it is next due. */

static void stand_idle(gp_walkers *crowd, int32_t row, gpi_moment until)
{
    gpi_agenda_rest(crowd, row, GP_WALKER_STANDING, crowd->rows.members[row].tile, until);
}

static void choose_single_step(gp_walkers *crowd, int32_t row)
{
    gp_tile tiles[2] = {crowd->rows.members[row].tile, crowd->rows.intents[row].goal};
    if (gp_tilegraph_can_step(gpi_member_view(crowd, row), tiles[0], tiles[1])) {
        gpi_route_set(crowd, row, tiles, 2);
        return;
    }
    gpi_route_clear(crowd, row);
    gpi_task_finish(crowd, row, tiles[0] == tiles[1] ? GP_WALK_ARRIVED : GP_WALK_BLOCKED);
    stand_idle(crowd, row, GPI_NEVER);
}

/* A steered member's `goal` is the tile of its last step, and GP_NO_TILE once it has stopped. */
static void choose_by_keys(gp_walkers *crowd, int32_t row)
{
    gpi_member *member = &crowd->rows.members[row];
    gpi_intent *intent = &crowd->rows.intents[row];
    const gp_tilegraph *view = gpi_member_view(crowd, row);
    int key = intent->pressed_key != GPI_NO_KEY ? intent->pressed_key : intent->held_key;
    gpi_route_clear(crowd, row);
    if (key == GPI_NO_KEY) {
        gpi_task_end(crowd, row);
        stand_idle(crowd, row, GPI_NEVER);
        return;
    }
    gp_tile next = gpi_graph_neighbour(view, member->tile, key);
    bool runs_on =
        next == GP_NO_TILE && member->flags & GPI_IS_BUFFERED && intent->goal == member->tile;
    gp_tile ahead = runs_on ? gpi_graph_neighbour(view, member->tile, member->heading) : GP_NO_TILE;
    intent->pressed_key = ahead != GP_NO_TILE ? intent->pressed_key : GPI_NO_KEY;
    intent->goal = ahead != GP_NO_TILE ? ahead : next;
    if (intent->goal != GP_NO_TILE) {
        gpi_route_set(crowd, row, (gp_tile[]){member->tile, intent->goal}, 2);
        return;
    }
    member->heading = view->directions >> key & 1 ? (uint8_t)key : member->heading;
    gpi_moment pause = member->speed > 0 ? gpi_crowd_step_time(crowd, member->speed) : 0;
    gpi_agenda_rest(crowd, row, GP_WALKER_WAITING, member->tile,
                    pause > 0 ? gpi_crowd_now(crowd) + pause / 4 : GPI_NEVER);
}

static void extend_route(gp_walkers *crowd, int32_t row)
{
    const gpi_member *member = &crowd->rows.members[row];
    const gpi_intent *intent = &crowd->rows.intents[row];
    int least = crowd->state.queue ? GPI_LOOKAHEAD : 1;
    if (member->flags & GPI_IS_COMPLETE || intent->tail_length > 0 ||
        gpi_head_length(member->steps) >= least) {
        return;
    }
    if (gpi_seeks_by_field(crowd, row)) {
        gpi_extend_seeker(crowd, row, crowd->state.queue ? 2 * GPI_LOOKAHEAD : GPI_HEAD_STEPS);
    } else if (member->steps == GPI_EMPTY_HEAD && intent->plan_at == GPI_NEVER) {
        gpi_plan_again(crowd, row, true);
    }
    if (member->steps == GPI_EMPTY_HEAD && intent->plan_at != GPI_NEVER) {
        gpi_plan_first_step(crowd, row);
    }
}

static void choose_on_route(gp_walkers *crowd, int32_t row)
{
    gpi_member *member = &crowd->rows.members[row];
    if (member->flags & (GPI_IS_BROKEN | GPI_WANTS_PLAN)) {
        gpi_review_route(crowd, row);
    }
    extend_route(crowd, row);
    if (member->remaining == GPI_ENDLESS && member->task == GPI_TASK_SEEK &&
        crowd->rows.intents[row].claim != GP_NO_TILE) { /* another of its goals may be open */
        gpi_task_set_claim(crowd, row, GP_NO_TILE);
        gpi_plan(crowd, row, false);
    }
    if (is_at_end_of_route(crowd, row)) {
        gpi_arrive(crowd, row);
    }
    if (!gpi_route_is_empty(crowd, row)) {
        return;
    }
    bool has_no_path = member->remaining == GPI_ENDLESS;
    if (member->flags & GPI_IS_ORDERED && has_no_path) {
        gpi_task_report_blocked(crowd, row);
        gpi_agenda_rest(crowd, row, GP_WALKER_BLOCKED, member->tile, GPI_NEVER);
        return;
    }
    if (has_no_path && member->task == GPI_TASK_RETURN) {
        gpi_task_end(crowd, row);
    } else if (member->task == GPI_TASK_GO && crowd->rows.intents[row].plan_at == GPI_NEVER) {
        if (!(member->flags & GPI_IS_REPORTED)) {
            gpi_task_think_later(crowd, row); /* it learns how its trip has ended */
        }
        member->flags |= GPI_IS_REPORTED;
    }
    stand_idle(crowd, row, GPI_NEVER);
}

static void choose_way_out(gp_walkers *crowd, int32_t row)
{
    gpi_member *member = &crowd->rows.members[row];
    if (gpi_route_is_empty(crowd, row) || gpi_route_inspect(crowd, row, 1).open_count == 0) {
        gpi_plan_again(crowd, row, false);
    }
    if (gpi_route_is_empty(crowd, row)) {
        bool is_blocked = member->flags & GPI_IS_ORDERED && member->task != GPI_TASK_STEER;
        if (is_blocked) {
            gpi_task_report_blocked(crowd, row);
        }
        gpi_agenda_rest(crowd, row, is_blocked ? GP_WALKER_BLOCKED : GP_WALKER_STANDING,
                        member->tile, GPI_NEVER);
    }
}

static bool choose_step(gp_walkers *crowd, int32_t row)
{
    gpi_member *member = &crowd->rows.members[row];
    if (gpi_member_view(crowd, row)->solid[member->tile]) {
        choose_way_out(crowd, row);
    } else if (member->task == GPI_TASK_STEP) {
        choose_single_step(crowd, row);
    } else if (member->task == GPI_TASK_STEER) {
        choose_by_keys(crowd, row);
    } else if (member->task != GPI_TASK_NONE) {
        choose_on_route(crowd, row);
    } else {
        gpi_route_clear(crowd, row);
        stand_idle(crowd, row, GPI_NEVER);
    }
    gpi_link link;
    bool has_step = gpi_route_peek(crowd, row, &link);
    if (has_step && member->speed == 0) {
        gpi_agenda_rest(crowd, row, GP_WALKER_WAITING, link.tile, GPI_NEVER);
        return false;
    }
    if (!has_step && (member->task != GPI_TASK_NONE || !is_in_heap(crowd, row))) {
        return false;
    }
    member->due = gpi_crowd_now(crowd);
    return true;
}

bool gpi_member_choose(gp_walkers *crowd, int32_t row)
{
    gpi_member *member = &crowd->rows.members[row];
    gpi_intent *intent = &crowd->rows.intents[row];
    gpi_moment now = gpi_crowd_now(crowd);
    gpi_crowd_touch(crowd, row);
    bool stands = !gpi_member_is_in_motion(member);
    bool thinks = stands;
    if (member->flags & GPI_HAS_TIMER) {
        if (intent->plan_at <= now) {
            gpi_plan_again(crowd, row, false);
        }
        thinks |= intent->alarm <= now;
        intent->alarm = thinks ? GPI_NEVER : intent->alarm;
        bool has_timer = intent->alarm != GPI_NEVER || intent->plan_at != GPI_NEVER;
        member->flags &= has_timer ? ~0 : ~GPI_HAS_TIMER;
    }
    gpi_behaviour *behaviour = crowd->behaviours[crowd->rows.roles[row].behaviour];
    if (behaviour && thinks && !(member->flags & GPI_IS_ORDERED) &&
        !(stands && gpi_member_view(crowd, row)->solid[member->tile] && member->speed > 0)) {
        if (stands && gpi_try_stride(crowd, behaviour, row)) {
            gpi_agenda_add(crowd, row);
            return false;
        }
        member->due = stands ? now : member->due;
        behaviour->calls->think(behaviour, row);
        if (stands && member->due > now) {
            return false; /* it has been told to pause */
        }
    }
    if (!stands) {
        gpi_agenda_add(crowd, row);
    }
    return stands && !crowd->has_failed && choose_step(crowd, row);
}

void gpi_member_move(gp_walkers *crowd, int32_t row)
{
    const gpi_member *member = &crowd->rows.members[row];
    gpi_link link;
    if (gpi_member_is_in_motion(member) || crowd->has_failed) {
        return;
    }
    if (!gpi_route_peek(crowd, row, &link)) {
        if (is_in_heap(crowd, row)) {
            gpi_traffic_leave_heap(crowd, row);
        } else { /* another may have cut its route short */
            stand_idle(crowd, row,
                       member->task == GPI_TASK_NONE ? GPI_NEVER : gpi_crowd_now(crowd) + 1);
        }
    } else if (crowd->state.queue) {
        gpi_traffic_move(crowd, row);
    } else {
        gpi_route_advance(crowd, row, link);
        gpi_motion_set_off(crowd, row, link);
    }
    GPI_ASSERT(crowd->has_failed || gpi_member_wake(crowd, row) > gpi_crowd_now(crowd));
}
