/* Searches are spread over game time, so that no frame pays for two hundred orders at once. Each is
 * booked for a span that follows its length alone, and starts once those before it are nearly done.
 * There are two such queues. A member with no route is given a moment in the first, and meanwhile
 * sets off toward its goal. One whose route will do for now asks the second whenever it lands.
 * Nothing is put off by turns, nor where a search is quick. */
#include "navigator.h"

#include "escape.h"
#include "field_cache.h"

enum {
    NEEDED,
    OPTIONAL
};

enum {
    LONG_TRIP = 64,    /* steps */
    NEAR_BREAK = 12,   /* steps: any nearer, and a route is mended at once */
    REPAIR_MARGIN = 6, /* steps on each side of a break that are searched again with it */
    REPAIR_BUDGET = 512
};

/* In seconds of game time, by queue: for each step of a search, and what may be done at once. */
static const double booked_per_step[2] = {6e-6, 25e-6};
static const double booking_allowance[2] = {0.008, 0.064};
static const double longest_wait = 0.5; /* past this, bookings shrink to catch up */

static bool has_quick_searches(const gp_tilegraph *view)
{
    return view->shape < GP_GRID_HEX && gpi_graph_has_even_costs(view);
}

/* Returns when the search may start. */
static gpi_moment book_search(gp_walkers *crowd, int queue, int64_t steps)
{
    gpi_moment now = gpi_tick_start(gpi_crowd_now(crowd));
    gpi_moment free_at = gpi_later(crowd->state.planner_free[queue], now);
    double backlog = (double)(free_at - now) / (double)gpi_moments(longest_wait);
    double seconds = (double)steps * booked_per_step[queue] / (backlog > 1 ? backlog : 1);
    crowd->state.planner_free[queue] = gpi_earlier(free_at + gpi_moments(seconds), GPI_LAST_MOMENT);
    return free_at - gpi_moments(booking_allowance[queue]);
}

bool gpi_take_spare_time(gp_walkers *crowd, int64_t steps)
{
    if (crowd->state.turn_based) {
        return true;
    }
    gpi_moment ready =
        crowd->state.planner_free[OPTIONAL] - gpi_moments(booking_allowance[OPTIONAL]);
    return ready <= gpi_crowd_now(crowd) && book_search(crowd, OPTIONAL, steps) <= GPI_LAST_MOMENT;
}

static gpi_leg_goal goal_of_task(const gp_walkers *crowd, int32_t row)
{
    const gpi_member *member = &crowd->rows.members[row];
    const gpi_intent *intent = &crowd->rows.intents[row];
    if (member->task == GPI_TASK_SEEK && intent->claim == GP_NO_TILE) {
        const gpi_goal_set *set = gpi_goal_set_of(crowd, row);
        return (gpi_leg_goal){gpi_goal_set_tiles(crowd, set), set->count, 0, false};
    }
    int32_t size =
        intent->goal_size > 0 ? intent->goal_size : gpi_goal_size_for(crowd, row, intent->goal);
    return (gpi_leg_goal){&intent->goal, 1, size, member->flags & GPI_STOPS_BESIDE};
}

bool gpi_has_path(gp_walkers *crowd, int32_t row)
{
    const gpi_member *member = &crowd->rows.members[row];
    gpi_leg_goal goal = goal_of_task(crowd, row);
    gp_tile start = gpi_member_end(member);
    if (goal.count > 1 || goal.stops_beside || goal.size > 1 || (goal.size && member->size > 1)) {
        gp_path path;
        return gpi_find_leg(crowd, row, start, goal, NULL, &path);
    }
    return gpi_can_reach(crowd, row, start, goal.tiles[0]);
}

/* The tile that a member would have to turn round to step to, or GP_NO_TILE. */
static gp_tile tile_behind(const gp_walkers *crowd, int32_t row)
{
    const gpi_member *member = &crowd->rows.members[row];
    gp_tile end = gpi_member_end(member);
    bool is_open =
        gpi_graph_steps(gpi_member_view(crowd, row), end, GPI_LEAVING) >> (member->heading ^ 1) & 1;
    return is_open ? gpi_graph_step(crowd->graph, end, member->heading ^ 1) : GP_NO_TILE;
}

/* A step as good as `link` that does not go back to `behind`, or else `link`. */
static gpi_link step_not_back(const gp_tilegraph *view, gpi_lazy_field *field, gp_tile tile,
                              gpi_link link, gp_tile behind)
{
    gpi_link links[GPI_MAX_LINKS];
    int count = link.tile == behind ? gpi_graph_links(view, tile, GPI_LEAVING, links) : 0;
    for (int i = 0; i < count; i++) {
        if (links[i].tile != behind && gpi_lazy_field_has_reached(field, links[i].tile) &&
            gpi_lazy_field_cost(field, links[i].tile) ==
                gpi_lazy_field_cost(field, tile) - links[i].cost) {
            return links[i];
        }
    }
    return link;
}

void gpi_extend_by_field(gp_walkers *crowd, int32_t row, gpi_lazy_field *field, int length)
{
    gpi_member *member = &crowd->rows.members[row];
    gpi_route_reader reader = gpi_route_of(crowd, row);
    int count = gpi_head_length(member->steps);
    gpi_cost cost = 0;
    for (gpi_link link; gpi_route_read(&reader, &link);) {
        cost += link.cost;
    }
    gp_tile tile = reader.tile;
    gpi_cost beyond = gpi_lazy_field_cost(field, tile);
    uint64_t steps = member->steps ^ UINT64_C(1) << 3 * count;
    gp_tile behind = count == 0 ? tile_behind(crowd, row) : GP_NO_TILE;
    while (beyond != GPI_NO_PATH) {
        gpi_link link = gpi_lazy_field_next(field, tile);
        link = behind == GP_NO_TILE ? link : step_not_back(reader.view, field, tile, link, behind);
        if (link.tile == GP_NO_TILE || gpi_member_keeps_off(crowd, row, link.tile)) {
            member->flags |= GPI_IS_COMPLETE;
            beyond = 0;
            break;
        }
        if (link.direction < 0 && count == 0 && length > 0) {
            gpi_route_set(crowd, row, (gp_tile[]){tile, link.tile}, 2);
            member->flags |= beyond == link.cost ? GPI_IS_COMPLETE : 0;
        }
        if (link.direction < 0 || count >= length) {
            break;
        }
        steps |= (uint64_t)link.direction << 3 * count++;
        cost += link.cost;
        beyond -= link.cost;
        tile = link.tile;
        behind = GP_NO_TILE;
    }
    member->steps = steps | UINT64_C(1) << 3 * count;
    member->remaining = beyond == GPI_NO_PATH ? GPI_ENDLESS : cost + beyond;
}

void gpi_extend_seeker(gp_walkers *crowd, int32_t row, int length)
{
    gpi_lazy_field *field =
        gpi_goal_set_field(crowd, gpi_goal_set_of(crowd, row), crowd->rows.members[row].profile);
    if (field) {
        gpi_extend_by_field(crowd, row, field, length);
    }
}

static gpi_cost distance_to_goal(const gp_tilegraph *view, gp_tile start, gpi_leg_goal goal,
                                 gp_tile *nearest)
{
    gpi_cost least = GPI_ENDLESS;
    for (int32_t i = 0; i < goal.count; i++) {
        gpi_cost distance = gpi_graph_distance(view, start, goal.tiles[i]);
        *nearest = distance < least ? goal.tiles[i] : *nearest;
        least = distance < least ? distance : least;
    }
    return least;
}

/* Puts a search off, if it is long and others are before it. */
static bool defer_plan(gp_walkers *crowd, int32_t row)
{
    const gp_tilegraph *view = gpi_member_view(crowd, row);
    gpi_intent *intent = &crowd->rows.intents[row];
    if (crowd->state.turn_based || has_quick_searches(view) || crowd->draft.count > 1) {
        return false;
    }
    gpi_leg_goal goal = goal_of_task(crowd, row);
    gp_tile nearest = intent->goal;
    gpi_cost distance = distance_to_goal(view, gpi_draft_last(crowd), goal, &nearest);
    bool is_plain = goal.count == 1 && !goal.stops_beside && goal.size <= 1;
    if (distance < LONG_TRIP * GPI_STRAIGHT || (is_plain && !gpi_has_path(crowd, row))) {
        return false;
    }
    gpi_moment start = book_search(crowd, NEEDED, distance / GPI_STRAIGHT);
    if (start <= gpi_crowd_now(crowd)) {
        return false;
    }
    intent->goal = nearest;
    crowd->rows.members[row].remaining = distance;
    gpi_agenda_set_timer(crowd, row, &intent->plan_at, start | 1);
    return true;
}

void gpi_plan_from_draft(gp_walkers *crowd, int32_t row, bool may_defer)
{
    gpi_member *member = &crowd->rows.members[row];
    gpi_intent *intent = &crowd->rows.intents[row];
    if (crowd->has_failed) {
        return;
    }
    if (member->flags & GPI_IS_GATHERING) {
        gpi_task_set_claim(crowd, row, GP_NO_TILE);
    }
    gpi_route_clear(crowd, row);
    gpi_agenda_set_timer(crowd, row, &intent->plan_at, GPI_NEVER);
    intent->least_remaining = intent->least_at_restart = GPI_ENDLESS;
    bool is_out = !gpi_member_view(crowd, row)->solid[gpi_draft_last(crowd)];
    bool searches = is_out && gpi_task_has_goal(member->task) && !gpi_seeks_by_field(crowd, row);
    if (searches && may_defer && defer_plan(crowd, row)) {
        return;
    }
    bool is_found =
        searches && gpi_draft_leg(crowd, row, goal_of_task(crowd, row), tile_behind(crowd, row));
    if (crowd->has_failed ||
        !gpi_route_set(crowd, row, gpi_draft_tiles(crowd), crowd->draft.count)) {
        return;
    }
    if (is_found) {
        member->flags |= GPI_IS_COMPLETE;
        intent->goal = member->task == GPI_TASK_SEEK ? gpi_draft_last(crowd) : intent->goal;
    } else if (is_out && gpi_seeks_by_field(crowd, row)) {
        if (intent->tail_length == 0) {
            gpi_extend_seeker(crowd, row, 1);
        }
    } else if (gpi_task_has_goal(member->task)) {
        member->remaining = GPI_ENDLESS;
    }
    member->flags &= member->remaining == GPI_ENDLESS || crowd->state.queue ? ~0 : ~GPI_IS_REPORTED;
}

void gpi_plan(gp_walkers *crowd, int32_t row, bool may_defer)
{
    gpi_draft_way_out(crowd, row, crowd->rows.intents[row].goal, true);
    gpi_plan_from_draft(crowd, row, may_defer);
}

void gpi_plan_again(gp_walkers *crowd, int32_t row, bool may_defer)
{
    gpi_intent *intent = &crowd->rows.intents[row];
    gpi_cost least = intent->least_remaining;
    gpi_cost least_at_restart = intent->least_at_restart;
    gpi_plan(crowd, row, may_defer);
    intent->least_remaining = least;
    intent->least_at_restart = least_at_restart;
    gpi_task_restart_progress(intent);
}

void gpi_plan_first_step(gp_walkers *crowd, int32_t row)
{
    gpi_member *member = &crowd->rows.members[row];
    const gp_tilegraph *view = gpi_member_view(crowd, row);
    gp_tile goal = crowd->rows.intents[row].goal;
    gpi_cost here = gpi_graph_distance(view, member->tile, goal);
    gpi_cost least = GPI_ENDLESS;
    gpi_link links[GPI_MAX_LINKS];
    for (int i = 0, count = gpi_graph_links(view, member->tile, GPI_LEAVING, links); i < count;
         i++) {
        gpi_cost rest = gpi_graph_distance(view, links[i].tile, goal);
        gpi_cost rank = links[i].cost + rest * view->costs[member->tile];
        if (links[i].direction >= 0 && rest < here && rank < least) {
            least = rank;
            member->steps = (uint64_t)(GPI_EMPTY_HEAD << 3 | links[i].direction);
        }
    }
}

/* Searches again only round the first break of a long route, if that adds little to it. */
static bool repair_break(gp_walkers *crowd, int32_t row, gpi_route_check check)
{
    gpi_member *member = &crowd->rows.members[row];
    gpi_route_reader reader = gpi_route_of(crowd, row);
    int32_t first = gpi_max(check.open_count - REPAIR_MARGIN, 0);
    int32_t skip = 0;
    gpi_cost cost = 0;
    if (!gpi_draft_start(crowd, reader.tile)) {
        return false;
    }
    gpi_link link;
    for (int32_t open = 0; skip <= check.open_count || open < REPAIR_MARGIN; skip++) {
        gp_tile from = reader.tile;
        if (!gpi_route_read(&reader, &link) || skip > first + LONG_TRIP ||
            (skip < first && !gpi_draft_append(crowd, &link.tile, 1))) {
            return false;
        }
        open = gpi_link_is_open(reader.view, from, link) ? open + 1 : 0;
        cost += skip >= first ? link.cost : 0;
    }
    gp_path_options options;
    gp_path_options_init(&options);
    options.budget = REPAIR_BUDGET;
    options.max_cost = gpi_cost_to_double(cost + cost / 2 + member->remaining / 32);
    gp_path path;
    gpi_leg_goal goal = {&reader.tile, 1, 0, false};
    return gpi_find_leg(crowd, row, gpi_draft_last(crowd), goal, &options, &path) &&
           gpi_draft_append(crowd, path.tiles + 1, path.length - 1) &&
           gpi_route_splice(crowd, row, gpi_member_end(member), skip, gpi_draft_tiles(crowd),
                            crowd->draft.count);
}

void gpi_review_route(gp_walkers *crowd, int32_t row)
{
    gpi_member *member = &crowd->rows.members[row];
    gpi_intent *intent = &crowd->rows.intents[row];
    const gp_tilegraph *view = gpi_member_view(crowd, row);
    int64_t steps = gpi_graph_distance(view, gpi_member_end(member), intent->goal) / GPI_STRAIGHT;
    bool is_broken = member->flags & GPI_IS_BROKEN;
    bool is_near = is_broken && gpi_route_inspect(crowd, row, NEAR_BREAK).barred_to != GP_NO_TILE;
    bool may_repair = is_broken && steps >= LONG_TRIP && !has_quick_searches(view) &&
                      !(member->flags & (GPI_IS_GIVEN | GPI_IS_SMOOTH | GPI_WANTS_PLAN));
    int64_t work = has_quick_searches(view) ? 1 + steps / 8 : steps;
    if (!is_near && !gpi_take_spare_time(crowd, may_repair ? 2 * REPAIR_MARGIN : work)) {
        return;
    }
    gpi_route_check check = gpi_route_inspect(crowd, row, is_broken ? INT32_MAX : 0);
    if (may_repair && check.barred_to != GP_NO_TILE && repair_break(crowd, row, check)) {
        bool is_whole = gpi_route_inspect(crowd, row, INT32_MAX).barred_to == GP_NO_TILE;
        member->flags &= is_whole ? ~GPI_IS_BROKEN : ~0;
        if (is_whole || gpi_route_inspect(crowd, row, 1).barred_to == GP_NO_TILE) {
            return;
        }
    } else if (may_repair && !is_near && !gpi_take_spare_time(crowd, work)) {
        member->flags |= GPI_WANTS_PLAN;
        return;
    }
    if (check.barred_to != GP_NO_TILE) {
        intent->broken_from = check.barred_from;
        intent->broken_to = check.barred_to;
    }
    if (is_broken && member->flags & GPI_WAS_PUSHED) { /* over a ledge */
        gpi_plan_again(crowd, row, is_near);
    } else {
        gpi_plan(crowd, row, is_near);
    }
}
