#include "gather.h"

#include "detour.h"
#include "local_search.h"
#include "navigator.h"

enum {
    GATHER_NODES = 96,
    GATHER_PATIENCE = 32, /* stalls */
    DEEPEST_NODES = 1024,
    PACKED_STEPS = 64 /* of a route that are looked at */
};

static bool is_parked_on(const gp_walkers *crowd, int32_t row, gp_tile tile)
{
    int32_t other = gpi_other_owner(crowd, row, tile);
    return other == GPI_SEVERAL || (other >= 0 && gpi_is_parked(&crowd->rows.members[other]));
}

static int claims_of_others(const gp_walkers *crowd, int32_t row, gp_tile tile)
{
    bool is_own = crowd->rows.intents[row].claim == tile;
    return crowd->claims[tile] - is_own * gpi_claim_weight(&crowd->rows.members[row]);
}

/* Whether somebody has ended on a tile, or is to. */
static bool is_taken_for_good(const gp_walkers *crowd, int32_t row, gp_tile tile)
{
    return is_parked_on(crowd, row, tile) || claims_of_others(crowd, row, tile) > 0;
}

/* The same for a member's own goal, which it gives up only to one that is sure to stay there. A
 * friend with no path would not come back if it had to make way. */
static bool is_goal_taken(const gp_walkers *crowd, int32_t row, gp_tile goal)
{
    const gpi_member *members = crowd->rows.members;
    int32_t other = gpi_other_owner(crowd, row, goal);
    bool is_stranded = other >= 0 && members[other].flags & GPI_IS_ORDERED &&
                       gpi_makes_way_for(&members[other], &members[row]);
    return (is_parked_on(crowd, row, goal) && !is_stranded) ||
           claims_of_others(crowd, row, goal) >= GPI_FIRM_CLAIM;
}

/* In straight lines, so that a gathering is round. */
static float square_gap(const gp_tilegraph *view, gp_tile tile, gp_vec2 goal)
{
    gp_vec2 gap =
        gpi_ground_offset(view, gpi_ground_of(view, gpi_graph_position(view, tile)), goal);
    return gap.x * gap.x + gap.y * gap.y;
}

static gp_vec2 centre_of_goal(const gp_walkers *crowd, int32_t row)
{
    const gpi_intent *intent = &crowd->rows.intents[row];
    const gp_tilegraph *graph = intent->goal_size > 0 ? crowd->graph : gpi_member_view(crowd, row);
    gp_vec2 centre = gpi_ground_of(graph, gpi_graph_position(graph, intent->goal));
    float shift = (float)gpi_max(intent->goal_size - 1, 0) * gpi_ground_unit(graph) / 2;
    return (gp_vec2){centre.x + shift, centre.y + shift};
}

/* Gives a member the route to a node of the local search, and claims its tile. */
static bool head_for_node(gp_walkers *crowd, int32_t row, int32_t node)
{
    gpi_member *member = &crowd->rows.members[row];
    gpi_route_clear(crowd, row);
    if (!gpi_draft_start(crowd, member->tile) || !gpi_local_trace(crowd, node) ||
        !gpi_route_set(crowd, row, gpi_draft_tiles(crowd), crowd->draft.count)) {
        return false;
    }
    gpi_agenda_set_timer(crowd, row, &crowd->rows.intents[row].plan_at, GPI_NEVER);
    if (!(member->flags & GPI_IS_GATHERING)) { /* or else its stalls count on, to end a circle */
        crowd->rows.intents[row].least_remaining = GPI_ENDLESS;
    }
    gpi_task_set_claim(crowd, row, gpi_draft_last(crowd));
    member->flags |= GPI_IS_COMPLETE;
    return true;
}

/* Climbs round the edge of those who have gathered. Only tiles beside one of them count, so that
 * nobody gathers on the far side of a wall. */
bool gpi_gather(gp_walkers *crowd, int32_t row)
{
    gpi_member *member = &crowd->rows.members[row];
    const gp_tilegraph *view = gpi_member_view(crowd, row);
    gp_vec2 goal = centre_of_goal(crowd, row);
    float least = square_gap(view, member->tile, goal) * 0.99F;
    int32_t best = -1;
    if (member->flags & GPI_IS_GATHERING && member->stalls > GATHER_PATIENCE) {
        return false;
    }
    gpi_local_start(crowd, member->tile);
    for (int32_t index, left = GATHER_NODES; left-- > 0 && (index = gpi_local_next(crowd)) >= 0;) {
        gpi_local_node node = gpi_local_node_at(crowd, index);
        bool touches = gpi_graph_distance(view, node.tile, crowd->rows.intents[row].goal) <=
                       (member->flags & GPI_STOPS_BESIDE ? GPI_STRAIGHT : 0);
        gpi_link links[GPI_MAX_LINKS];
        for (int i = 0, count = gpi_graph_links(view, node.tile, GPI_LEAVING, links); i < count;
             i++) {
            if (is_parked_on(crowd, row, links[i].tile) ||
                gpi_member_keeps_off(crowd, row, links[i].tile)) {
                touches = true;
            } else {
                gpi_local_offer(crowd, index, links[i].tile,
                                node.cost + gpi_graph_step_length(view, links[i].direction), 0);
            }
        }
        float gap = square_gap(view, node.tile, goal);
        if (touches && gap < least && claims_of_others(crowd, row, node.tile) == 0 &&
            gpi_other_owner(crowd, row, node.tile) == GPI_NO_MEMBER) {
            least = gap * 0.99F;
            best = index;
        }
    }
    if (best < 0 || !head_for_node(crowd, row, best)) {
        return false;
    }
    gpi_task_start_gathering(crowd, row);
    return true;
}

/* Of the goals that join those at a seeker's feet, takes the one that leaves a nearer one free for
 * each seeker that has yet to choose. */
static bool claim_deepest_goal(gp_walkers *crowd, int32_t row)
{
    const gpi_goal_set *set = gpi_goal_set_of(crowd, row);
    const gp_tilegraph *view = gpi_member_view(crowd, row);
    int32_t wanted = set->users - set->claimed;
    int32_t best = -1;
    gpi_local_start(crowd, crowd->rows.members[row].tile);
    for (int32_t index, left = DEEPEST_NODES;
         wanted > 0 && left-- > 0 && (index = gpi_local_next(crowd)) >= 0;) {
        gpi_local_node node = gpi_local_node_at(crowd, index);
        if (gpi_goal_set_has(crowd, set, node.tile) && !is_taken_for_good(crowd, row, node.tile)) {
            best = index;
            wanted--;
        }
        gpi_link links[GPI_MAX_LINKS];
        for (int i = 0, count = gpi_graph_links(view, node.tile, GPI_LEAVING, links); i < count;
             i++) {
            if (gpi_goal_set_has(crowd, set, links[i].tile)) {
                bool is_parked = is_parked_on(crowd, row, links[i].tile);
                gpi_local_offer(crowd, index, links[i].tile, node.cost + 1 + is_parked, 0);
            }
        }
    }
    if (best < 0 || !head_for_node(crowd, row, best)) {
        return false;
    }
    crowd->rows.intents[row].goal = crowd->rows.intents[row].claim;
    return true;
}

static bool claim_nearest_goal(gp_walkers *crowd, int32_t row)
{
    const gpi_goal_set *set = gpi_goal_set_of(crowd, row);
    gpi_intent *intent = &crowd->rows.intents[row];
    crowd->ends.count = 0;
    for (int32_t i = 0; i < set->count; i++) {
        gp_tile goal = gpi_goal_set_tiles(crowd, set)[i];
        if (!is_taken_for_good(crowd, row, goal)) {
            gpi_list_ends(crowd, row, goal, 0, false);
        }
    }
    gp_path path;
    gpi_leg_goal goals = {crowd->ends.items, crowd->ends.count, 0, false};
    if (goals.count == 0 ||
        !gpi_find_leg(crowd, row, crowd->rows.members[row].tile, goals, NULL, &path)) {
        return false;
    }
    intent->goal = path.tiles[path.length - 1];
    gpi_task_set_claim(crowd, row, intent->goal);
    gpi_plan(crowd, row, false);
    return true;
}

/* Returns whether the seeker has a goal of its own now, which may be its own tile. */
static bool claim_goal(gp_walkers *crowd, int32_t row)
{
    gpi_task_set_claim(crowd, row, GP_NO_TILE);
    return claim_deepest_goal(crowd, row) || claim_nearest_goal(crowd, row);
}

static void finish_gathering(gp_walkers *crowd, int32_t row)
{
    gpi_member *member = &crowd->rows.members[row];
    bool is_trip = member->task == GPI_TASK_GO && !(member->flags & GPI_IS_ORDERED);
    gpi_task_finish(crowd, row, GP_WALK_ARRIVED);
    if (is_trip) {
        member->flags |= GPI_HAS_GATHERED | GPI_IS_REPORTED; /* until its behaviour is told */
        gpi_task_think_later(crowd, row);
    }
}

static bool has_goals_to_share(const gp_walkers *crowd, int32_t row)
{
    return crowd->state.queue && crowd->rows.members[row].task == GPI_TASK_SEEK &&
           gpi_goal_set_of(crowd, row)->count > 1;
}

void gpi_arrive(gp_walkers *crowd, int32_t row)
{
    const gpi_member *member = &crowd->rows.members[row];
    if (member->flags & GPI_IS_GATHERING) {
        if (!gpi_gather(crowd, row)) {
            finish_gathering(crowd, row);
        }
        return;
    }
    if (has_goals_to_share(crowd, row) && crowd->rows.intents[row].claim == GP_NO_TILE &&
        member->size == 1 && claim_goal(crowd, row) && !gpi_route_is_empty(crowd, row)) {
        return;
    }
    gpi_intent *intent = &crowd->rows.intents[row];
    bool fills_goal = crowd->rows.roles[row].behaviour == 0 &&
                      (has_goals_to_share(crowd, row) || member->task == GPI_TASK_RETURN);
    uint64_t order_hash = intent->order_hash;
    if (member->task != GPI_TASK_GO || member->flags & GPI_IS_ORDERED) {
        gpi_task_finish(crowd, row, GP_WALK_ARRIVED);
    }
    if (fills_goal) { /* for hand_over_claim */
        intent->order_hash = order_hash;
        intent->goal = member->tile;
    }
}

/* One that sought the same goals, and has ended on a member's next tile, moves up to the member's
 * goal and leaves it its own. Pushing through would set off all who stand round them. Returns
 * its row, or -1. */
static int32_t hand_over_claim(gp_walkers *crowd, int32_t row)
{
    gpi_member *member = &crowd->rows.members[row];
    gpi_intent *intent = &crowd->rows.intents[row];
    gp_tile claim = intent->claim;
    gpi_link link;
    if (claim == GP_NO_TILE || intent->order_hash == 0 ||
        member->flags & (GPI_IS_GATHERING | GPI_WAS_PUSHED) || member->size > 1 ||
        is_parked_on(crowd, row, claim) || !gpi_route_peek(crowd, row, &link)) {
        return -1;
    }
    int32_t other = gpi_other_owner(crowd, row, link.tile);
    if (other < 0 || crowd->rows.members[other].task != GPI_TASK_NONE ||
        crowd->rows.members[other].profile != member->profile ||
        crowd->rows.intents[other].order_hash != intent->order_hash ||
        crowd->rows.intents[other].goal != link.tile || !gpi_can_be_moved(crowd, other, row) ||
        gpi_is_route_barred(crowd, row)) {
        return -1;
    }
    member->stalls = 0;
    intent->goal = link.tile;
    gpi_task_set_claim(crowd, row, link.tile);
    gpi_plan(crowd, row, false);
    gpi_crowd_touch(crowd, other);
    gpi_task_start(crowd, other, GPI_TASK_RETURN, claim, 0, intent->order_hash);
    gpi_task_set_claim(crowd, other, claim);
    gpi_plan(crowd, other, false);
    gpi_agenda_wake(crowd, other);
    return other;
}

/* Returns whether a line of them is to move up. */
static bool move_line_up(gp_walkers *crowd, int32_t row)
{
    gpi_intent *intents = crowd->rows.intents;
    int knock_on = intents[row].knock_on + 1; /* or two might hand one goal to and fro for ever */
    int32_t last = row;
    for (int32_t next; knock_on <= GPI_KNOCK_ON_LIMIT && !crowd->has_failed &&
                       (next = hand_over_claim(crowd, last)) >= 0;) {
        last = next;
        intents[last].knock_on = (uint8_t)knock_on;
    }
    return last != row;
}

static gp_tile nearest_goal_of_set(const gp_walkers *crowd, int32_t row)
{
    const gpi_goal_set *set = gpi_goal_set_of(crowd, row);
    const gp_tile *goals = gpi_goal_set_tiles(crowd, set);
    gp_tile here = crowd->rows.members[row].tile;
    gp_tile nearest = goals[0];
    for (int32_t i = 1; i < set->count; i++) {
        if (gpi_graph_distance(crowd->graph, here, goals[i]) <
            gpi_graph_distance(crowd->graph, here, nearest)) {
            nearest = goals[i];
        }
    }
    return nearest;
}

/* Whether the end of a member's route is taken, and at least half of the way there. */
static bool is_way_packed(const gp_walkers *crowd, int32_t row, gp_tile *end)
{
    const gpi_member *member = &crowd->rows.members[row];
    gpi_route_reader reader = gpi_route_of(crowd, row);
    int32_t length = 0;
    int32_t held = 0;
    for (gpi_link link; length < PACKED_STEPS && gpi_route_read(&reader, &link); length++) {
        held += is_taken_for_good(crowd, row, link.tile);
    }
    *end = reader.tile;
    if (2 * held < length) {
        return false;
    }
    if (member->flags & GPI_IS_COMPLETE && length < PACKED_STEPS) {
        return is_goal_taken(crowd, row, *end);
    }
    *end = gpi_seeks_by_field(crowd, row) ? nearest_goal_of_set(crowd, row)
                                          : crowd->rows.intents[row].goal;
    int64_t steps = gpi_graph_distance(crowd->graph, member->tile, *end) / GPI_STRAIGHT;
    return steps * steps <= crowd->rows.pool.count &&
           (member->flags & GPI_STOPS_BESIDE || is_goal_taken(crowd, row, *end));
}

bool gpi_give_up_goal(gp_walkers *crowd, int32_t row, int32_t other)
{
    gpi_member *member = &crowd->rows.members[row];
    gpi_intent *intent = &crowd->rows.intents[row];
    if (move_line_up(crowd, row)) {
        return true;
    }
    gp_tile end = intent->goal;
    bool is_gathering = member->flags & GPI_IS_GATHERING;
    bool is_packed = is_gathering || is_way_packed(crowd, row, &end);
    if (has_goals_to_share(crowd, row) && !is_gathering &&
        (is_packed ||
         (intent->claim == GP_NO_TILE &&
          gpi_goal_set_has(crowd, gpi_goal_set_of(crowd, row), crowd->rows.members[other].tile))) &&
        claim_goal(crowd, row)) {
        move_line_up(crowd, row);
        return true;
    }
    if (!is_packed) {
        return false;
    }
    intent->goal = member->task == GPI_TASK_SEEK ? end : intent->goal;
    if (!gpi_gather(crowd, row)) {
        finish_gathering(crowd, row);
    }
    return true;
}
