/* Priority inheritance with backtracking (PIBT; Okumura, Machida, Defago and Tamura, 2019), for
 * members that move in their own time. One that stands on a wanted tile is asked to take its best
 * other step, asking in turn with the first one's rank; if it cannot, the asker tries its next
 * best. Only those who stand can be asked, and those who agree set off in the same moment. */
#include "push.h"

#include "field_cache.h"

enum {
    SLEEPERS_ASKED = 8, /* in a column: the rest are woken when the tile before them is left */
    FEW_ASKED = 48,
    MOST_ASKED = 256,
    BURIED_PATIENCE = 16, /* stalls */
    ROUTE_AHEAD = 4       /* steps of the asker's route that are better not stood on */
};

bool gpi_can_be_moved(const gp_walkers *crowd, int32_t other, int32_t row)
{
    const gpi_member *member = &crowd->rows.members[other];
    return !gpi_member_is_in_motion(member) &&
           gpi_makes_way_for(member, &crowd->rows.members[row]) &&
           crowd->rows.intents[other].rest_until <= gpi_crowd_now(crowd);
}

static bool is_out_of_lanes(const gp_walkers *crowd, int32_t row)
{
    const gpi_member *member = &crowd->rows.members[row];
    gpi_lanes lanes;
    gpi_lanes_of_leaders(crowd, row, &lanes);
    return !gpi_is_in_lanes(crowd->graph, &lanes, INT32_MAX, gpi_member_end(member), member->size);
}

bool gpi_outranks(const gp_walkers *crowd, int32_t row, int32_t other)
{
    int32_t first = gpi_first_leader(crowd, row);
    int32_t other_first = gpi_first_leader(crowd, other);
    if (first != other_first) {
        row = first;
        other = other_first;
    } else if (row == first || other == first) {
        return row == first;
    } else if (is_out_of_lanes(crowd, other)) {
        return true;
    }
    const gpi_member *member = &crowd->rows.members[other];
    gpi_moment since = crowd->rows.intents[row].since;
    gpi_moment other_since = crowd->rows.intents[other].since;
    return gpi_is_parked(member) || member->flags & GPI_IS_BARRED ||
           crowd->cells[crowd->rows.members[row].tile].owners.count > 1 || since < other_since ||
           (since == other_since && gpi_crowd_id(crowd, row) < gpi_crowd_id(crowd, other));
}

static void note_progress(gpi_member *member, gpi_intent *intent)
{
    if (member->remaining < intent->least_remaining) {
        intent->least_remaining = member->remaining;
        member->stalls = 0;
        member->flags &= ~GPI_IS_REPORTED;
    } else {
        member->stalls = (uint8_t)(member->stalls + (member->stalls < UINT8_MAX));
    }
}

void gpi_take_step(gp_walkers *crowd, int32_t row, gpi_link link)
{
    gpi_member *member = &crowd->rows.members[row];
    gpi_link next;
    gpi_crowd_touch(crowd, row);
    member->flags &= ~GPI_IS_BARRED;
    if (gpi_route_peek(crowd, row, &next) && next.tile == link.tile) {
        gpi_route_advance(crowd, row, next);
        member->flags &= ~GPI_WAS_PUSHED;
    } else if (gpi_task_has_goal(member->task) && member->remaining != GPI_ENDLESS) {
        gpi_route_rejoin(crowd, row, member->tile, link.tile);
        member->flags |= GPI_WAS_PUSHED;
    } else {
        gpi_route_clear(crowd, row);
    }
    if (crowd->state.queue && gpi_task_has_goal(member->task)) {
        note_progress(member, &crowd->rows.intents[row]);
        if (member->stalls == UINT8_MAX) { /* others may move it each time before it can choose */
            gpi_task_report_blocked(crowd, row);
        }
    }
    gpi_motion_set_off(crowd, row, link);
}

void gpi_remember_place(gp_walkers *crowd, int32_t row, int knock_on)
{
    gpi_member *member = &crowd->rows.members[row];
    gpi_crowd_touch(crowd, row);
    if (member->task == GPI_TASK_NONE && !gpi_member_view(crowd, row)->solid[member->tile]) {
        const gpi_intent *intent = &crowd->rows.intents[row];
        bool fills_goal = crowd->rows.roles[row].behaviour == 0 && intent->goal == member->tile;
        gpi_task_start(crowd, row, GPI_TASK_RETURN, member->tile, GPI_IS_COMPLETE,
                       fills_goal ? intent->order_hash : 0);
        gpi_task_set_claim(crowd, row, member->tile);
        crowd->rows.intents[row].knock_on = (uint8_t)(knock_on + 1);
    }
}

static void make_way(gp_walkers *crowd, int32_t row, gpi_link link, int knock_on)
{
    if (knock_on < GPI_KNOCK_ON_LIMIT) {
        gpi_remember_place(crowd, row, knock_on);
    }
    gpi_take_step(crowd, row, link);
}

/* The step that a member that stands is waiting to take, if it can take it. */
static bool wanted_step(const gp_walkers *crowd, int32_t row, gpi_link *link)
{
    const gpi_member *member = &crowd->rows.members[row];
    const gp_tilegraph *view = gpi_member_view(crowd, row);
    bool pauses = member->state == GP_WALKER_STANDING && member->due > gpi_crowd_now(crowd);
    return !gpi_member_is_in_motion(member) && !pauses && member->speed > 0 &&
           gpi_route_peek(crowd, row, link) &&
           (view->solid[member->tile] || gpi_link_is_open(view, member->tile, *link));
}

/* Members that go round a ring must not cut across each other. */
static bool suits_ring(const gp_walkers *crowd, int32_t row, gpi_link link)
{
    return crowd->rows.members[row].size == 1 && crowd->graph->shape != GP_GRID_HEX &&
           link.direction >= 0 && link.direction < GP_DIRECTION_NORTH_WEST;
}

bool gpi_move_column(gp_walkers *crowd, int32_t row)
{
    int32_t *line = crowd->rows.line_rows;
    int32_t count = 0;
    int32_t ahead = row;
    bool is_ring = true;
    gpi_link link;
    for (int sleepers = 0; ahead >= 0 && (ahead != row || count == 0);) {
        gpi_member *member = &crowd->rows.members[ahead];
        sleepers += member->state != GP_WALKER_STANDING;
        bool gives_way = count > 0 && gpi_has_leader(crowd, ahead);
        if (sleepers > SLEEPERS_ASKED || gives_way || !wanted_step(crowd, ahead, &link)) {
            return false;
        }
        if (member->state == GP_WALKER_STANDING) { /* so that no long line is walked twice */
            gpi_crowd_touch(crowd, ahead);
            member->state = GP_WALKER_WAITING;
            member->next = link.tile;
        }
        is_ring &= suits_ring(crowd, ahead, link);
        line[count++] = ahead;
        ahead = gpi_obstacle(crowd, ahead, link);
    }
    is_ring &= ahead == row && count > 2;
    if (ahead != GPI_NO_MEMBER && !is_ring) {
        return false;
    }
    while (count-- > 0) {
        if (!wanted_step(crowd, line[count], &link) ||
            (!is_ring && gpi_obstacle(crowd, line[count], link) != GPI_NO_MEMBER)) {
            return false;
        }
        gpi_take_step(crowd, line[count], link);
    }
    return true;
}

/* A member that has been asked, and the directions that it has yet to try, as a route's head. */
typedef struct asked_member {
    uint32_t options;
    int32_t row;
} asked_member;

typedef struct push_search {
    asked_member stack[MOST_ASKED];
    int32_t visited[MOST_ASKED];
    int depth, visited_count;
    gpi_link wanted; /* by the first */
    gpi_lanes lanes; /* of its leaders: nobody is pushed into them */
} push_search;

/* The steps that a member's route takes before it meets one on `tile`, up to ROUTE_AHEAD. */
static int steps_until_meeting(const gp_walkers *crowd, int32_t row, gp_tile tile, int32_t size)
{
    gpi_route_reader reader = gpi_route_of(crowd, row);
    int32_t own = crowd->rows.members[row].size;
    gpi_link link;
    for (int i = 0; i < ROUTE_AHEAD && gpi_route_read(&reader, &link); i++) {
        if (gpi_units_overlap(crowd->graph, link.tile, own, tile, size)) {
            return i;
        }
    }
    return ROUTE_AHEAD;
}

/* Lower is better: its own next step, then one that is out of the asker's way, free, and toward
 * where its route leads. */
static gpi_cost rank_option(const gp_walkers *crowd, int32_t row, int32_t asker, gpi_link link,
                            const gp_tile route[2])
{
    const gpi_member *member = &crowd->rows.members[row];
    int meeting =
        asker >= 0 ? steps_until_meeting(crowd, asker, link.tile, member->size) : ROUTE_AHEAD;
    if (link.tile == route[0] &&
        meeting > 0) { /* round large units, a step may not clear the way */
        return 0;
    }
    int32_t owner = gpi_other_owner(crowd, row, link.tile);
    int steps = 1 + (owner != GPI_NO_MEMBER) + (meeting < ROUTE_AHEAD) * 4 + (meeting == 0) * 4;
    return steps * GPI_STRAIGHT + gpi_graph_distance(crowd->graph, link.tile, route[1]) / 2;
}

/* Nobody is pushed off its route over a ledge that it could not walk round again. */
static bool can_come_back(gp_walkers *crowd, int32_t row, gp_tile tile)
{
    const gpi_member *member = &crowd->rows.members[row];
    const gp_tilegraph *view = gpi_member_view(crowd, row);
    return view->solid[member->tile] || gp_tilegraph_can_step(view, tile, member->tile) ||
           gpi_can_reach(crowd, row, tile, member->tile);
}

static asked_member list_options(gp_walkers *crowd, const gpi_lanes *lanes, int32_t row,
                                 int32_t asker)
{
    gpi_route_reader reader = gpi_route_of(crowd, row);
    gp_tile here = reader.tile;
    gp_tile route[2] = {GP_NO_TILE, here};
    gpi_link links[GPI_MAX_LINKS];
    for (int i = 0; i < GPI_HEAD_STEPS / 3 && gpi_route_read(&reader, links); i++) {
        route[0] = i == 0 ? reader.tile : route[0];
        route[1] = reader.tile;
    }
    int32_t size = crowd->rows.members[row].size;
    int32_t places = gpi_is_in_lanes(crowd->graph, lanes, INT32_MAX, here, size) ? 0 : INT32_MAX;
    gpi_cost keys[GP_DIRECTION_COUNT];
    int count = 0;
    for (int i = 0, all = gpi_graph_links(reader.view, here, GPI_LEAVING, links); i < all; i++) {
        if (links[i].direction >= 0 && !gpi_member_keeps_off(crowd, row, links[i].tile) &&
            !gpi_is_in_lanes(crowd->graph, lanes, places, links[i].tile, size) &&
            (links[i].tile == route[0] || can_come_back(crowd, row, links[i].tile))) {
            gpi_cost key = rank_option(crowd, row, asker, links[i], route) * 8 + links[i].direction;
            int place = count++;
            for (; place > 0 && keys[place - 1] < key; place--) {
                keys[place] = keys[place - 1];
            }
            keys[place] = key;
        }
    }
    uint32_t options = GPI_EMPTY_HEAD;
    for (int i = 0; i < count; i++) {
        options = options << 3 | (uint32_t)(keys[i] & 7);
    }
    return (asked_member){options, row};
}

static gpi_link current_option(const gp_walkers *crowd, const push_search *search, int depth)
{
    asked_member asked = search->stack[depth];
    if (depth == 0 && search->wanted.tile != GP_NO_TILE) {
        return search->wanted;
    }
    const gp_tilegraph *view = gpi_member_view(crowd, asked.row);
    int direction = (int)(asked.options & 7);
    return gpi_link_to(view, gpi_graph_step(view, crowd->rows.members[asked.row].tile, direction),
                       direction);
}

static void move_asked(gp_walkers *crowd, const push_search *search, int depth)
{
    int32_t first = search->stack[0].row;
    const gpi_member *pusher = &crowd->rows.members[first];
    /* One in a heap or a wall cannot change places, so those who keep coming back would hold it. */
    bool needs_room =
        search->wanted.tile == GP_NO_TILE ||
        (pusher->stalls > BURIED_PATIENCE && gpi_member_view(crowd, first)->solid[pusher->tile]);
    gpi_link link = current_option(crowd, search, depth);
    make_way(crowd, search->stack[depth].row, link,
             needs_room ? GPI_KNOCK_ON_LIMIT : crowd->rows.intents[first].knock_on);
}

static bool turn_ring(gp_walkers *crowd, const push_search *search)
{
    for (int depth = 0; depth < search->depth; depth++) {
        if (!suits_ring(crowd, search->stack[depth].row, current_option(crowd, search, depth))) {
            return false;
        }
    }
    for (int depth = search->depth - 1; depth >= 0; depth--) {
        move_asked(crowd, search, depth);
    }
    return true;
}

static bool may_ask(const gp_walkers *crowd, const push_search *search, int32_t other)
{
    int32_t first = search->stack[0].row;
    int stalls = crowd->rows.members[first].stalls;
    if (other < 0 || search->visited_count >= (stalls % 8 == 4 ? MOST_ASKED : FEW_ASKED) ||
        !gpi_can_be_moved(crowd, other, first) || !gpi_outranks(crowd, first, other) ||
        (crowd->rows.members[other].size > 1 && search->wanted.tile != GP_NO_TILE) ||
        gpi_member_keeps_off(crowd, first, crowd->rows.members[other].tile)) {
        return false;
    }
    for (int i = 0; i < search->visited_count; i++) {
        if (search->visited[i] == other) {
            return false;
        }
    }
    return true;
}

int32_t gpi_push(gp_walkers *crowd, int32_t row, const gpi_link *link)
{
    push_search search;
    gpi_lanes_of_leaders(crowd, row, &search.lanes);
    search.wanted = link ? *link : (gpi_link){0, GP_NO_TILE, 0};
    search.stack[0] = link ? (asked_member){GPI_EMPTY_HEAD << 3, row}
                           : list_options(crowd, &search.lanes, row, -1);
    search.visited[0] = row;
    search.depth = search.visited_count = 1;
    int32_t moved = GPI_NO_MEMBER;
    while (search.depth > 0 && !crowd->has_failed) {
        asked_member *asked = &search.stack[search.depth - 1];
        if (asked->options == GPI_EMPTY_HEAD) {
            search.depth--; /* its asker finds it visited, and tries another step */
            continue;
        }
        int32_t other =
            gpi_obstacle(crowd, asked->row, current_option(crowd, &search, search.depth - 1));
        if (other == GPI_NO_MEMBER) {
            moved = asked->row;
            move_asked(crowd, &search, --search.depth);
        } else if (other == row && search.depth > 2 && turn_ring(crowd, &search)) {
            return row;
        } else if (may_ask(crowd, &search, other)) {
            search.visited[search.visited_count++] = other;
            search.stack[search.depth++] = list_options(crowd, &search.lanes, other, asked->row);
        } else {
            asked->options >>= 3;
        }
    }
    return moved;
}

bool gpi_swap(gp_walkers *crowd, int32_t row, gpi_link link, int32_t other)
{
    const gpi_member *members = crowd->rows.members;
    const gp_tilegraph *view = gpi_member_view(crowd, other);
    gp_tile here = members[row].tile;
    gpi_link back;
    bool wants = wanted_step(crowd, other, &back) && back.tile == here;
    if (members[row].size > 1 || members[other].size > 1 || gpi_has_leader(crowd, row) ||
        gpi_has_leader(crowd, other) || !gpi_can_be_moved(crowd, other, row) ||
        gpi_member_keeps_off(crowd, other, here) || crowd->cells[link.tile].leavers.count > 0 ||
        view->solid[here] || !(wants || gp_tilegraph_can_step(view, link.tile, here)) ||
        gpi_crossing_member(crowd, row, link) != GPI_NO_MEMBER) {
        return false;
    }
    make_way(crowd, other, gpi_link_to(view, here, link.direction < 0 ? -1 : link.direction ^ 1),
             crowd->rows.intents[row].knock_on);
    gpi_take_step(crowd, row, link);
    return true;
}
