#include "motion.h"

#include "positions.h"
#include "spatial_hash.h"

/* A step that starts or ends off centre takes as long as its true length. */
static gpi_moment natural_duration(const gp_walkers *crowd, int32_t row)
{
    const gpi_member *member = &crowd->rows.members[row];
    const gp_tilegraph *view = gpi_member_view(crowd, row);
    int32_t cost = gpi_max(view->costs[gpi_graph_has_even_costs(view) ? 0 : member->next], 1);
    if (!(member->flags & GPI_IS_OFF_CENTRE) || crowd->state.turn_based ||
        member->direction == GPI_EXTRA_LINK) {
        return gpi_step_duration(crowd, member, member->direction, cost);
    }
    const gpi_intent *intent = &crowd->rows.intents[row];
    gp_vec2 from = gpi_ground_of(view, intent->from_offset);
    gp_vec2 to = gpi_ground_of(view, intent->to_offset);
    gp_vec2 step = gpi_ground_offset(
        view, gpi_ground_of(view, gpi_graph_position(view, gpi_member_origin(member))),
        gpi_ground_of(view, gpi_graph_position(view, gpi_member_end(member))));
    double east = (double)step.x + to.x - from.x;
    double south = (double)step.y + to.y - from.y;
    double ticks = sqrt(east * east + south * south) / gpi_ground_unit(view) *
                   (double)gpi_step_duration(crowd, member, GP_DIRECTION_NORTH, cost) / 2;
    return gpi_duration(ticks);
}

static double share_left(const gp_walkers *crowd, const gpi_member *member)
{
    return (double)gpi_member_time_left(member, gpi_crowd_now(crowd)) / (double)member->duration;
}

static gpi_moment whole_ticks(double moments)
{
    return gpi_duration(moments / 2 + 0.5);
}

static void set_timing(gp_walkers *crowd, int32_t row, gpi_moment due, gpi_moment duration)
{
    gpi_member *member = &crowd->rows.members[row];
    gpi_notify_before(crowd, row);
    member->due = due;
    member->duration = duration;
    gpi_agenda_add(crowd, row);
    gpi_draw_member(crowd, row);
    gpi_notify_after(crowd, row, GPI_CHANGE_RETIMED);
}

/* When the last of those who are leaving the tiles ahead of a member lands; GPI_NEVER if one hangs.
 */
static gpi_moment leaders_due(const gp_walkers *crowd, int32_t row)
{
    const gpi_member *member = &crowd->rows.members[row];
    gp_tile tiles[GPI_LARGEST_AREA];
    int count = gpi_footprint(crowd->graph, gpi_member_end(member), member->size, tiles);
    gpi_moment due = 0;
    for (int i = 0; i < count; i++) {
        int32_t leaver = gpi_sole_holder(crowd->cells[tiles[i]].leavers);
        due = leaver >= 0 && leaver != row ? gpi_later(due, crowd->rows.members[leaver].due) : due;
    }
    return gpi_earlier(due, GPI_NEVER);
}

/* Slows a member down so that it lands no sooner than its leaders. Returns whether it had to. */
static bool keep_behind(gp_walkers *crowd, int32_t row)
{
    const gpi_member *member = &crowd->rows.members[row];
    gpi_moment due = leaders_due(crowd, row);
    if (due <= member->due) {
        return false;
    }
    gpi_moment now = gpi_tick_start(gpi_crowd_now(crowd));
    if (due == GPI_NEVER) {
        set_timing(crowd, row, GPI_NEVER + (member->due - now), member->duration);
    } else {
        gpi_moment duration = whole_ticks((double)(due - now) / share_left(crowd, member));
        set_timing(crowd, row, due, gpi_later(duration, due - now));
    }
    return true;
}

/* A tile with several owners does not name them, so those who hang on the way to it are sought. */
static int32_t list_hanging_owners(gp_walkers *crowd, gp_tile tile, int32_t *list, int32_t count)
{
    for (int32_t row = 0; row < crowd->rows.pool.count; row++) {
        gpi_member *member = &crowd->rows.members[row];
        if (gpi_member_is_in_step(member) && member->due >= GPI_NEVER &&
            !(member->flags & GPI_IS_LISTED) &&
            !gpi_covers(crowd->graph, gpi_member_origin(member), member->size, tile) &&
            gpi_covers(crowd->graph, gpi_member_end(member), member->size, tile)) {
            gpi_crowd_touch(crowd, row);
            member->flags |= GPI_IS_LISTED;
            list[count++] = row;
        }
    }
    return count;
}

int32_t gpi_list_followers(gp_walkers *crowd, int32_t row, int32_t *list, int32_t count)
{
    gpi_member *members = crowd->rows.members;
    gp_tile tiles[GPI_LARGEST_AREA];
    bool leads = crowd->state.queue && gpi_member_is_in_step(&members[row]);
    int area = leads ? gpi_footprint(crowd->graph, gpi_member_origin(&members[row]),
                                     members[row].size, tiles)
                     : 0;
    for (int i = 0; i < area; i++) {
        int32_t other = gpi_owner_of(crowd, tiles[i]);
        if (other >= 0 && other != row && gpi_member_is_in_step(&members[other]) &&
            !(members[other].flags & GPI_IS_LISTED)) {
            gpi_crowd_touch(crowd, other);
            members[other].flags |= GPI_IS_LISTED;
            list[count++] = other;
        } else if (members[row].due >= GPI_NEVER && crowd->cells[tiles[i]].owners.count > 1) {
            count = list_hanging_owners(crowd, tiles[i], list, count);
        }
    }
    return count;
}

/* Holds back the members in `due_rows`, which are flagged as listed, and all behind them. */
static void hold_back_line(gp_walkers *crowd, int32_t count)
{
    int32_t *stack = crowd->rows.due_rows;
    while (count > 0) {
        int32_t row = stack[--count];
        crowd->rows.members[row].flags &= ~GPI_IS_LISTED;
        if (crowd->state.queue && keep_behind(crowd, row)) {
            count = gpi_list_followers(crowd, row, stack, count);
        }
    }
}

static void take_own_pace(gp_walkers *crowd, int32_t row)
{
    const gpi_member *member = &crowd->rows.members[row];
    gpi_moment now = gpi_tick_start(gpi_crowd_now(crowd));
    if (member->speed == 0) {
        set_timing(crowd, row, GPI_NEVER + gpi_member_time_left(member, now), member->duration);
        return;
    }
    gpi_moment duration = natural_duration(crowd, row);
    gpi_moment left = whole_ticks(share_left(crowd, member) * (double)duration);
    gpi_moment fitted = gpi_fit_in_turn(crowd, member, now, gpi_earlier(left, duration));
    if (fitted != gpi_earlier(left, duration)) {
        duration = gpi_later(whole_ticks((double)fitted / share_left(crowd, member)), fitted);
    }
    set_timing(crowd, row, now + fitted, duration);
}

/* All that hang behind the listed members are let go first, or a ring would hold itself still. */
static void retime_line(gp_walkers *crowd, int32_t own_count, int32_t count)
{
    int32_t *list = crowd->rows.due_rows;
    for (int32_t i = 0; i < count; i++) {
        if (i < own_count || crowd->rows.members[list[i]].due >= GPI_NEVER) {
            count = gpi_list_followers(crowd, list[i], list, count);
            take_own_pace(crowd, list[i]);
        }
    }
    for (int32_t i = 0; i < count / 2; i++) { /* the stack takes the front of the line first */
        int32_t row = list[i];
        list[i] = list[count - 1 - i];
        list[count - 1 - i] = row;
    }
    hold_back_line(crowd, count);
}

void gpi_motion_retime(gp_walkers *crowd, int32_t row)
{
    if (gpi_member_is_in_step(&crowd->rows.members[row])) {
        crowd->rows.due_rows[0] = row;
        crowd->rows.members[row].flags |= GPI_IS_LISTED;
        retime_line(crowd, 1, 1);
    }
}

/* Those who wait for a tile from another profile's links, or from afar, look again by themselves.
 */
static void wake_those_waiting_for(gp_walkers *crowd, const gp_tilegraph *view, gp_tile tile)
{
    for (unsigned left = view->entries[tile]; left != 0; left &= left - 1) {
        int32_t other = gpi_owner_of(crowd, gpi_graph_step(view, tile, gpi_lowest_bit(left)));
        if (other >= 0 && crowd->rows.members[other].next == tile &&
            crowd->rows.members[other].speed > 0) {
            gpi_agenda_wake(crowd, other);
        }
    }
}

/* How far from the centre of `tile` the line that a member is on passes it. */
static gp_vec3 offset_on_line(const gp_tilegraph *view, const gpi_intent *intent, gp_tile tile)
{
    gp_vec2 end = gpi_ground_of(view, gpi_graph_position(view, intent->line_to));
    gp_vec2 line = gpi_ground_offset(
        view, gpi_ground_of(view, gpi_graph_position(view, intent->line_from)), end);
    gp_vec2 rest =
        gpi_ground_offset(view, gpi_ground_of(view, gpi_graph_position(view, tile)), end);
    double square = (double)line.x * line.x + (double)line.y * line.y;
    double share = square > 0 ? ((double)rest.x * line.x + (double)rest.y * line.y) / square : 0;
    gp_vec2 offset = {(float)(rest.x - share * line.x), (float)(rest.y - share * line.y)};
    bool is_near = fabsf(offset.x) + fabsf(offset.y) < 1.5F * gpi_ground_unit(view);
    return is_near ? gpi_ground_to_world(view, offset) : (gp_vec3){0, 0, 0};
}

static void aim_step(gp_walkers *crowd, int32_t row, gp_tile next)
{
    gpi_member *member = &crowd->rows.members[row];
    gpi_intent *intent = &crowd->rows.intents[row];
    if (intent->line_to == next) {
        intent->line_from = intent->line_to = GP_NO_TILE;
    }
    intent->to_offset = (gp_vec3){0, 0, 0};
    if (intent->line_to != GP_NO_TILE) {
        intent->to_offset = offset_on_line(gpi_member_view(crowd, row), intent, next);
        member->flags |= GPI_IS_OFF_CENTRE;
    }
}

void gpi_motion_set_off(gp_walkers *crowd, int32_t row, gpi_link link)
{
    gpi_member *member = &crowd->rows.members[row];
    GPI_ASSERT(!gpi_member_is_in_motion(member) && member->speed > 0 && gpi_crowd_now(crowd) & 1);
    gpi_notify_before(crowd, row);
    gpi_hold_tiles(crowd, row, -1);
    member->state = GP_WALKER_MOVING;
    member->next = link.tile;
    member->direction = link.direction < 0 ? GPI_EXTRA_LINK : (uint8_t)link.direction;
    member->heading = link.direction < 0 ? member->heading : member->direction;
    gpi_hold_tiles(crowd, row, 1);
    if (member->flags & (GPI_IS_SMOOTH | GPI_IS_OFF_CENTRE)) {
        aim_step(crowd, row, link.tile);
    }
    gpi_moment now = gpi_tick_start(gpi_crowd_now(crowd));
    gpi_moment due = now + gpi_fit_in_turn(crowd, member, now, natural_duration(crowd, row));
    member->due = crowd->state.queue ? gpi_later(due, leaders_due(crowd, row)) : due;
    member->duration = (member->due < GPI_NEVER ? member->due : due) - now;
    member->due += member->due < GPI_NEVER ? 0 : member->duration;
    gpi_agenda_add(crowd, row);
    gpi_draw_member(crowd, row);
    gpi_hash_move(crowd, row);
    gpi_notify_after(crowd, row, GPI_CHANGE_SET_OFF);
    if (crowd->state.queue) {
        hold_back_line(crowd, gpi_list_followers(crowd, row, crowd->rows.due_rows, 0));
    }
    if (member->flags & GPI_IS_AWAITED && crowd->state.queue) {
        member->flags &= ~GPI_IS_AWAITED;
        wake_those_waiting_for(crowd, gpi_member_view(crowd, row), member->tile);
    }
}

void gpi_motion_land(gp_walkers *crowd, int32_t row)
{
    gpi_member *member = &crowd->rows.members[row];
    gpi_notify_before(crowd, row);
    bool leaps = gpi_member_is_on_extra_link(member);
    gpi_hold_tiles(crowd, row, -1);
    member->tile = member->next = gpi_member_end(member);
    member->state = GP_WALKER_STANDING;
    member->due = gpi_crowd_now(crowd) | 1;
    member->duration = 0;
    member->direction = 0;
    gpi_hold_tiles(crowd, row, 1);
    if (member->flags & GPI_IS_OFF_CENTRE) {
        gpi_intent *intent = &crowd->rows.intents[row];
        gp_vec3 offset = intent->from_offset = intent->to_offset;
        member->flags &= offset.x == 0 && offset.y == 0 && offset.z == 0 ? ~GPI_IS_OFF_CENTRE : ~0;
    }
    gpi_draw_member(crowd, row);
    if (leaps) {
        gpi_hash_move(crowd, row);
    }
    gpi_notify_after(crowd, row, leaps ? GPI_CHANGE_LEAPT : GPI_CHANGE_LANDED);
}

void gpi_motion_reverse(gp_walkers *crowd, int32_t row)
{
    gpi_member *member = &crowd->rows.members[row];
    gpi_intent *intent = &crowd->rows.intents[row];
    gpi_moment now = gpi_crowd_now(crowd);
    gpi_moment gone = gpi_later(member->duration - gpi_member_time_left(member, now), 2);
    gpi_notify_before(crowd, row);
    gpi_hold_tiles(crowd, row, -1);
    member->state = member->state == GP_WALKER_MOVING ? GP_WALKER_BACKING : GP_WALKER_MOVING;
    gpi_hold_tiles(crowd, row, 1);
    gp_vec3 offset = intent->from_offset;
    intent->from_offset = intent->to_offset;
    intent->to_offset = offset;
    if (member->direction == GPI_EXTRA_LINK) {
        gpi_motion_land(crowd, row);
        gpi_agenda_add(crowd, row);
        return;
    }
    member->heading = (uint8_t)gpi_travel_direction(member);
    member->due = (member->due >= GPI_NEVER ? GPI_NEVER : gpi_tick_start(now)) + gone;
    gpi_hash_move(crowd, row);
}

void gpi_motion_vacate(gp_walkers *crowd, int32_t row)
{
    int32_t count = gpi_list_followers(crowd, row, crowd->rows.due_rows, 0);
    gpi_hold_tiles(crowd, row, -1);
    retime_line(crowd, count, count);
    crowd->must_check_routes |= crowd->has_trapped_member;
    if (crowd->state.queue) {
        wake_those_waiting_for(crowd, gpi_member_view(crowd, row),
                               gpi_member_end(&crowd->rows.members[row]));
    }
}

void gpi_member_set_speed(gp_walkers *crowd, int32_t row, float speed)
{
    gpi_member *member = &crowd->rows.members[row];
    if (speed == member->speed) {
        return;
    }
    gpi_crowd_touch(crowd, row);
    member->speed = speed;
    crowd->top_speed = speed > crowd->top_speed ? speed : crowd->top_speed;
    gpi_motion_retime(crowd, row);
    if (member->next != member->tile || member->state == GP_WALKER_WAITING) {
        gpi_agenda_wake(crowd, row);
    }
}

void gpi_member_set_alarm(gp_walkers *crowd, int32_t row, gpi_moment moment)
{
    gpi_intent *intent = &crowd->rows.intents[row];
    gpi_moment alarm = gpi_later(moment, gpi_crowd_now(crowd) + 1) | 1;
    gpi_crowd_touch(crowd, row);
    if (alarm < intent->alarm) {
        gpi_agenda_set_timer(crowd, row, &intent->alarm, alarm);
    }
}

void gpi_member_set_rest(gp_walkers *crowd, int32_t row, gpi_moment moment)
{
    gpi_crowd_touch(crowd, row);
    crowd->rows.intents[row].rest_until = gpi_earlier(gpi_later(moment, 0), GPI_NEVER);
}
