/* One that gives way keeps off its leaders' lanes. If it stands there, a retreat to the nearest
 * place outside and back is put before its route, and it waits in that place until they have
 * passed. */
#include "give_way.h"

#include "local_search.h"

enum {
    ASKING_STEPS = 2,    /* of a lane: those who are on or beside them are asked */
    CLEAR_STEPS = 4,     /* of its own route that must miss the lanes before one stops giving way */
    KNOCK_ON_WEIGHT = 2, /* a retreat disturbs more than a step aside */
    DEADLOCK_PATIENCE = 24, /* stalls */
    RETURN_PATIENCE = 128,  /* past this, an idle member no longer tries to go back */
    DEADLOCK_TURNS = 16,
    RETREAT_NODES = 1024,
    LONGEST_RETREAT = 256, /* steps, there and back */
    TAKEN_TILE_COST = 2    /* in steps */
};

static bool is_in_the_way(const gp_walkers *crowd, const gpi_lanes *lanes, int32_t row,
                          gp_tile tile)
{
    return gpi_is_in_lanes(crowd->graph, lanes, INT32_MAX, tile, crowd->rows.members[row].size);
}

static bool meets_leader(const gp_walkers *crowd, const gpi_lanes *lanes, int32_t row, gp_tile tile)
{
    return gpi_is_in_lanes(crowd->graph, lanes, 1, tile, crowd->rows.members[row].size);
}

/* The node of the nearest place outside the lanes that a member could come back from, or -1. A
 * small one looks on for a free tile, which those before it can be pushed toward. */
static int32_t find_retreat(gp_walkers *crowd, int32_t row, const gpi_lanes *lanes,
                            bool passes_leaders)
{
    const gpi_member *members = crowd->rows.members;
    const gp_tilegraph *view = gpi_member_view(crowd, row);
    gpi_local_start(crowd, members[row].tile);
    for (int32_t index, left = RETREAT_NODES; left-- > 0 && (index = gpi_local_next(crowd)) >= 0;) {
        gpi_local_node node = gpi_local_node_at(crowd, index);
        bool is_out = !is_in_the_way(crowd, lanes, row, node.tile);
        if (is_out && (members[row].size > 1 || gpi_owner_of(crowd, node.tile) == GPI_NO_MEMBER)) {
            return index;
        }
        gpi_link links[GPI_MAX_LINKS];
        for (int i = 0, count = gpi_graph_links(view, node.tile, GPI_LEAVING, links); i < count;
             i++) {
            gp_tile tile = links[i].tile;
            int32_t other = gpi_other_owner(crowd, row, tile);
            bool stays = other >= 0 && !gpi_makes_way_for(&members[other], &members[row]) &&
                         !gpi_member_is_in_motion(&members[other]);
            bool is_barred = is_out ? is_in_the_way(crowd, lanes, row, tile)
                                    : !passes_leaders && meets_leader(crowd, lanes, row, tile);
            if (!stays && !is_barred && !gpi_member_keeps_off(crowd, row, tile) &&
                gp_tilegraph_can_step(view, tile, node.tile)) {
                int32_t size = other >= 0 ? members[other].size : other == GPI_SEVERAL;
                gpi_cost cost = gpi_graph_step_length(view, links[i].direction) +
                                size * size * TAKEN_TILE_COST * GPI_STRAIGHT;
                gpi_local_offer(crowd, index, tile, node.cost + cost, 0);
            }
        }
    }
    return -1;
}

/* The first steps of a route that only lead back to its start. The game's own path may mean them.
 */
static int32_t steps_of_retreat(const gp_walkers *crowd, int32_t row)
{
    gpi_route_reader reader = gpi_route_of(crowd, row);
    gp_tile start = reader.tile;
    int32_t steps = 0;
    gpi_link link;
    for (int32_t i = 1; i <= LONGEST_RETREAT && gpi_route_read(&reader, &link); i++) {
        steps = link.tile == start ? i : steps;
    }
    return crowd->rows.members[row].flags & GPI_IS_GIVEN ? 0 : steps;
}

/* In place of any that the member was making. */
static bool retreat(gp_walkers *crowd, int32_t row, const gpi_lanes *lanes, bool passes_leaders)
{
    gp_tile start = crowd->rows.members[row].tile;
    int32_t node = find_retreat(crowd, row, lanes, passes_leaders);
    if (node < 0 || !gpi_draft_start(crowd, start) || !gpi_local_trace(crowd, node)) {
        return false;
    }
    while (!is_in_the_way(crowd, lanes, row, gpi_draft_tiles(crowd)[crowd->draft.count - 2])) {
        crowd->draft.count--;
    }
    gpi_member *member = &crowd->rows.members[row];
    gpi_intent *intent = &crowd->rows.intents[row];
    bool has_no_path = member->remaining == GPI_ENDLESS;
    bool settles = member->task == GPI_TASK_RETURN &&
                   (passes_leaders || intent->knock_on > GPI_KNOCK_ON_LIMIT ||
                    member->stalls > RETURN_PATIENCE);
    if (settles || has_no_path) { /* it does not come back */
        gpi_route_clear(crowd, row);
        bool is_set = gpi_route_set(crowd, row, gpi_draft_tiles(crowd), crowd->draft.count);
        if (settles) {
            intent->goal = gpi_draft_last(crowd);
            gpi_task_set_claim(crowd, row, intent->goal);
            member->flags |= GPI_IS_COMPLETE;
        } else {
            member->remaining = GPI_ENDLESS;
        }
        return is_set;
    }
    for (int32_t i = crowd->draft.count - 2; i >= 0; i--) {
        gpi_draft_append(crowd, (gp_tile[]){gpi_draft_tiles(crowd)[i]}, 1);
    }
    return !crowd->has_failed && gpi_route_splice(crowd, row, start, steps_of_retreat(crowd, row),
                                                  gpi_draft_tiles(crowd), crowd->draft.count);
}

/* The steps of a route that leave the lanes soon, and before they run into a leader; or 0. */
static int32_t steps_out_of_lanes(const gp_walkers *crowd, int32_t row, const gpi_lanes *lanes,
                                  const gpi_lane *own)
{
    for (int32_t i = 1; i < own->count && !meets_leader(crowd, lanes, row, own->tiles[i]); i++) {
        if (!is_in_the_way(crowd, lanes, row, own->tiles[i])) {
            return i;
        }
    }
    return 0;
}

/* Returns false if there is no room. A retreat that is held up is planned again. */
static bool leave_lanes(gp_walkers *crowd, int32_t row, const gpi_lanes *lanes)
{
    gpi_lane own = gpi_lane_of(crowd, row, GPI_LANE_STEPS);
    int32_t out = steps_out_of_lanes(crowd, row, lanes, &own);
    bool has_waited = crowd->rows.members[row].state != GP_WALKER_STANDING;
    return (out > 0 &&
            (!has_waited || gpi_other_owner(crowd, row, own.tiles[1]) == GPI_NO_MEMBER)) ||
           retreat(crowd, row, lanes, false);
}

static void drop_retreat(gp_walkers *crowd, int32_t row)
{
    gpi_member *member = &crowd->rows.members[row];
    int32_t steps = steps_of_retreat(crowd, row);
    if (steps > 0) {
        gpi_route_splice(crowd, row, member->tile, steps, &member->tile, 1);
    }
}

/* One with no room to give way takes its leader's place in the ranking. If it has nowhere to go, as
 * when it is idle in a dead end, it comes out past where its leaders are. */
static void take_lead(gp_walkers *crowd, int32_t row, const gpi_lanes *lanes)
{
    const gpi_member *member = &crowd->rows.members[row];
    drop_retreat(crowd, row);
    if (member->task == GPI_TASK_RETURN ? gpi_route_is_empty(crowd, row)
                                        : member->remaining == GPI_ENDLESS) {
        retreat(crowd, row, lanes, true);
    }
    gpi_intent *own = &crowd->rows.intents[row];
    int32_t leader = gpi_crowd_row(crowd, own->leader);
    gpi_intent *other = &crowd->rows.intents[leader];
    gpi_crowd_touch(crowd, leader);
    own->leader = other->leader;
    gpi_pass_rank(crowd, leader, row);
    other->leader = gpi_crowd_id(crowd, row);
}

/* Large units can lock each other in where each has room to give way. So once the first leader has
 * long been held up, those who cannot get out of its way take turns, by id, to go first instead. */
static bool break_deadlock(gp_walkers *crowd, int32_t row)
{
    gpi_member *member = &crowd->rows.members[row];
    int32_t first = gpi_first_leader(crowd, row);
    int wait = crowd->rows.members[first].stalls - DEADLOCK_PATIENCE;
    gpi_link link;
    if (wait < 0 || wait % DEADLOCK_TURNS != gpi_crowd_id(crowd, row) % DEADLOCK_TURNS ||
        !gpi_route_peek(crowd, row, &link) || gpi_obstacle(crowd, row, link) == GPI_NO_MEMBER) {
        return false;
    }
    gpi_task_report_blocked(crowd, row);
    gpi_pass_rank(crowd, first, row);
    gpi_crowd_touch(crowd, first);
    crowd->rows.intents[first].leader = gpi_crowd_id(crowd, row);
    member->stalls = 0;
    return true;
}

static void stop_giving_way(gp_walkers *crowd, int32_t row)
{
    crowd->rows.intents[row].leader = GP_NO_ID;
    crowd->rows.members[row].flags |= GPI_WAS_PUSHED;
    drop_retreat(crowd, row);
}

bool gpi_give_way(gp_walkers *crowd, int32_t row)
{
    gpi_member *member = &crowd->rows.members[row];
    gpi_lanes lanes;
    gpi_lanes_of_leaders(crowd, row, &lanes);
    if (is_in_the_way(crowd, &lanes, row, member->tile)) {
        if (break_deadlock(crowd, row)) {
            stop_giving_way(crowd, row);
        } else if (!leave_lanes(crowd, row, &lanes)) {
            take_lead(crowd, row, &lanes);
        }
        return true;
    }
    gpi_lane own = gpi_lane_of(crowd, row, CLEAR_STEPS);
    for (int32_t i = 1; i < own.count; i++) {
        if (is_in_the_way(crowd, &lanes, row, own.tiles[i])) {
            return false;
        }
    }
    stop_giving_way(crowd, row);
    return true;
}

static bool gives_way_to(const gp_walkers *crowd, int32_t row, int32_t leader)
{
    int32_t leaders[GPI_MOST_LEADERS];
    bool is_found = false;
    for (int i = gpi_list_leaders(crowd, row, leaders); i-- > 0;) {
        is_found |= leaders[i] == leader;
    }
    return is_found;
}

/* One that is idle stays where it is, unless that is in the lane. */
static void ask_owner(gp_walkers *crowd, int32_t row, gp_tile tile, bool is_in_lane)
{
    int32_t other = tile == GP_NO_TILE ? GPI_NO_MEMBER : gpi_owner_of(crowd, tile);
    const gpi_member *members = crowd->rows.members;
    if (other < 0 || other == row || !gpi_makes_way_for(&members[other], &members[row]) ||
        gives_way_to(crowd, other, row) || gives_way_to(crowd, row, other) ||
        !gpi_outranks(crowd, row, other) || gpi_member_keeps_off(crowd, row, tile) ||
        crowd->rows.intents[other].rest_until > gpi_crowd_now(crowd)) {
        return;
    }
    bool stands = !gpi_member_is_in_motion(&members[other]);
    if (is_in_lane && stands) {
        gpi_remember_place(
            crowd, other,
            gpi_min(crowd->rows.intents[row].knock_on + KNOCK_ON_WEIGHT, GPI_KNOCK_ON_LIMIT));
    }
    if (gpi_task_has_goal(members[other].task)) {
        gpi_crowd_touch(crowd, other);
        crowd->rows.intents[other].leader = gpi_crowd_id(crowd, row);
        if (stands) {
            gpi_give_way(crowd, other);
        }
        /* One that waits will look again by itself. Two that woke each other would stop time. */
        if (members[other].state == GP_WALKER_STANDING || members[other].due == GPI_NEVER) {
            gpi_agenda_wake(crowd, other);
        }
    }
}

void gpi_ask_for_way(gp_walkers *crowd, int32_t row)
{
    const gp_tilegraph *graph = crowd->graph;
    gpi_lane ahead = gpi_lane_of(crowd, row, ASKING_STEPS);
    int32_t margin = ahead.size > 1;
    for (int32_t i = 1; i < ahead.count; i++) {
        int32_t west = gpi_graph_column(graph, ahead.tiles[i]);
        int32_t north = gpi_graph_row(graph, ahead.tiles[i]);
        for (int32_t y = -margin; y < ahead.size + margin; y++) {
            for (int32_t x = -margin; x < ahead.size + margin; x++) {
                ask_owner(crowd, row, gpi_graph_tile_at(graph, west + x, north + y),
                          gpi_min(x, y) >= 0 && gpi_max(x, y) < ahead.size);
            }
        }
    }
}
