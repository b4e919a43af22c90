/* A member whose next tile is taken tries these in turn: moving with the column that it is in,
 * ending its task if its goal is taken, going round, having the other make way, and changing
 * places. It waits for one that outranks it, which will do the same to it. So the oldest task of a
 * team always gets on, and every task becomes the oldest. */
#include "traffic.h"

#include "detour.h"
#include "escape.h"
#include "gather.h"
#include "give_way.h"
#include "navigator.h"

/* In stalls, which are about the time of a step each. */
enum {
    PUSH_PATIENCE = 2, /* behind one that is going the same way */
    SQUEEZE_PATIENCE = 4,
    SWAP_PATIENCE = 7, /* odd, so that no cycle of two stalls can miss it */
    SEARCH_INTERVAL = 8
};

enum {
    LONGEST_LOAN = 12, /* places in a queue */
    FORWARD_STEPS = 4,
    HEMMED_SIDES = 3,
    CORRIDOR_STEPS = 48, /* how far another may be pushed back */
    WIDE_SEARCH_STEPS = 512
};

static gpi_moment pause_of(const gp_walkers *crowd, int32_t row)
{
    return gpi_crowd_step_time(crowd, crowd->rows.members[row].speed);
}

/* Whoever waits for the tile is then woken when its owner leaves. */
static void await_tile(gp_walkers *crowd, gp_tile tile)
{
    int32_t owner = gpi_owner_of(crowd, tile);
    if (owner >= 0) {
        gpi_crowd_touch(crowd, owner);
        crowd->rows.members[owner].flags |= GPI_IS_AWAITED;
    }
}

static void wait_in_state(gp_walkers *crowd, int32_t row, int state, gp_tile next, gpi_moment until)
{
    gpi_member *member = &crowd->rows.members[row];
    member->stalls =
        member->stalls == UINT8_MAX ? UINT8_MAX + 1 - GPI_REPORT_PATIENCE : member->stalls + 1;
    member->flags =
        (member->flags & ~GPI_IS_BARRED) | (state == GP_WALKER_BLOCKED ? GPI_IS_BARRED : 0U);
    if (state == GP_WALKER_BLOCKED || member->stalls > GPI_REPORT_PATIENCE) {
        state = GP_WALKER_BLOCKED;
        gpi_task_report_blocked(crowd, row);
    }
    await_tile(crowd, next);
    gpi_agenda_rest(crowd, row, state, next, until);
}

/* It looks again when the other lands, and is woken if the tile is left before. */
static void wait_for(gp_walkers *crowd, int32_t row, gpi_link link, int32_t other)
{
    gpi_moment until = gpi_crowd_now(crowd) + pause_of(crowd, row);
    if (other >= 0 && gpi_member_is_in_motion(&crowd->rows.members[other])) {
        until = gpi_earlier(until, crowd->rows.members[other].due);
    }
    wait_in_state(crowd, row, GP_WALKER_WAITING, link.tile, until);
}

static void wait_blocked(gp_walkers *crowd, int32_t row, gpi_link link)
{
    wait_in_state(crowd, row, GP_WALKER_BLOCKED, link.tile,
                  gpi_crowd_now(crowd) + pause_of(crowd, row));
}

static bool is_oncoming(const gp_walkers *crowd, int32_t other, int32_t row)
{
    const gpi_member *members = crowd->rows.members;
    gpi_link link;
    return gpi_route_peek(crowd, other, &link) &&
           gpi_units_overlap(crowd->graph, link.tile, members[other].size, members[row].tile,
                             members[row].size);
}

/* Whether `other`, pushed along a member's route, would find no side turning before it must come
 * back.
 */
static bool is_push_futile(const gp_walkers *crowd, int32_t row, int32_t other)
{
    const gp_tilegraph *view = gpi_member_view(crowd, other);
    gpi_route_reader reader = gpi_route_of(crowd, row);
    gp_tile before = reader.tile;
    gpi_link link;
    gpi_route_read(&reader, &link);
    for (int steps = 0; steps < CORRIDOR_STEPS; steps++) {
        gp_tile here = reader.tile;
        gpi_link links[GPI_MAX_LINKS];
        int ways_on = 0;
        for (int i = gpi_graph_links(view, here, GPI_LEAVING, links); i-- > 0;) {
            ways_on += links[i].tile != before && links[i].direction >= 0;
        }
        bool goes_on = gpi_route_read(&reader, &link);
        if (ways_on > (goes_on && link.direction < 0 ? 0 : 1)) {
            return false;
        }
        if (!goes_on || link.direction < 0) {
            return goes_on || crowd->rows.members[row].flags & GPI_IS_COMPLETE;
        }
        before = here;
    }
    return true;
}

/* Lets an oncoming member go first, if it can push this one out of a corridor. */
static bool yield_to(gp_walkers *crowd, int32_t row, int32_t other)
{
    if (!is_oncoming(crowd, other, row) || !gpi_can_be_moved(crowd, row, other) ||
        crowd->rows.members[row].stalls >= SWAP_PATIENCE || is_push_futile(crowd, other, row)) {
        return false;
    }
    gpi_pass_rank(crowd, row, other);
    gpi_agenda_wake(crowd, other);
    return true;
}

/* Pushing gains nothing in a queue, so its head is given the member's rank instead. Returns false
 * if the queue is a ring, which has no head. */
static bool lend_rank(gp_walkers *crowd, int32_t row, int32_t other)
{
    gpi_link link;
    for (int place = 0; place < LONGEST_LOAN && gpi_route_peek(crowd, other, &link); place++) {
        int32_t next = gpi_obstacle(crowd, other, link);
        if (next == row) {
            return false;
        }
        if (next < 0 || !gpi_can_be_moved(crowd, next, row) ||
            gpi_is_parked(&crowd->rows.members[next]) || is_oncoming(crowd, next, other)) {
            break;
        }
        other = next;
    }
    if (gpi_outranks(crowd, row, other)) {
        gpi_pass_rank(crowd, row, other);
    }
    return true;
}

/* Returns whether the member has set off, or waits for one that it has pushed. */
static bool get_past(gp_walkers *crowd, int32_t row, gpi_link link, int32_t other)
{
    const gpi_member *member = &crowd->rows.members[row];
    const gpi_member *ahead = &crowd->rows.members[other];
    bool must_pass =
        gpi_has_leader(crowd, row) || gpi_is_parked(ahead) || is_oncoming(crowd, other, row);
    if (member->size > 1 || ahead->size > 1) {
        if (must_pass || member->stalls >= PUSH_PATIENCE) {
            gpi_ask_for_way(crowd, row);
        }
        return false;
    }
    if (!gpi_can_be_moved(crowd, other, row)) {
        return false;
    }
    bool is_mutual = gpi_makes_way_for(member, ahead);
    if ((is_mutual && !gpi_outranks(crowd, row, other)) ||
        (!must_pass && member->stalls < PUSH_PATIENCE)) {
        return false;
    }
    if (!must_pass && !gpi_is_impatient(member) && lend_rank(crowd, row, other)) {
        return false;
    }
    if (must_pass && (crowd->rows.intents[row].knock_on >= GPI_KNOCK_ON_SWAP ||
                      gpi_is_impatient(member) || is_push_futile(crowd, row, other))) {
        if (yield_to(crowd, row, other)) {
            return false;
        }
        if (gpi_swap(crowd, row, link, other)) {
            return true;
        }
    }
    int32_t moved = gpi_push(crowd, row, &link);
    if (moved == row ||
        (member->stalls % SWAP_PATIENCE == SWAP_PATIENCE - 1 &&
         gpi_obstacle(crowd, row, link) == other && gpi_swap(crowd, row, link, other))) {
        return true;
    }
    if (moved >= 0) { /* it pushes on before that one can come back */
        wait_for(crowd, row, link, moved);
    }
    return moved >= 0;
}

/* Whether a member is in line behind one that others have blocked. */
static bool is_behind_blocked(const gp_walkers *crowd, int32_t row, gpi_link link, int32_t other)
{
    const gpi_member *ahead = &crowd->rows.members[other];
    gpi_link next;
    return ahead->flags & GPI_IS_BARRED && ahead->stalls <= GPI_REPORT_PATIENCE &&
           gpi_route_peek(crowd, other, &next) && !is_oncoming(crowd, other, row) &&
           (crowd->rows.intents[other].goal == crowd->rows.intents[row].goal ||
            gpi_directions_agree(crowd->graph, next.direction, link.direction) > 0);
}

/* Whether a behaviour's single step is barred by one that waits for this member's own tile. */
static bool is_head_on(const gp_walkers *crowd, int32_t row, int32_t other)
{
    const gpi_member *members = crowd->rows.members;
    return members[row].task == GPI_TASK_STEP && !(members[row].flags & GPI_IS_ORDERED) &&
           members[other].state == GP_WALKER_WAITING && members[other].next == members[row].tile &&
           !gpi_task_has_goal(members[other].task);
}

/* A single step, by order or by key, waits only for one that is passing. */
static void move_one_step(gp_walkers *crowd, int32_t row, gpi_link link, int32_t other)
{
    gpi_member *member = &crowd->rows.members[row];
    bool is_taken = gpi_other_owner(crowd, row, link.tile) != GPI_NO_MEMBER ||
                    (other >= 0 && crowd->rows.members[other].due >= GPI_NEVER);
    gpi_moment now = gpi_crowd_now(crowd);
    if (other >= 0 && is_head_on(crowd, row, other) && gpi_swap(crowd, row, link, other)) {
        return;
    }
    gpi_route_clear(crowd, row);
    await_tile(crowd, link.tile);
    if (!is_taken) {
        wait_for(crowd, row, link, other);
    } else if (member->task == GPI_TASK_STEER) {
        member->heading = (uint8_t)link.direction;
        gpi_agenda_rest(crowd, row, GP_WALKER_WAITING, link.tile, now + pause_of(crowd, row) / 4);
    } else {
        bool is_ordered = member->flags & GPI_IS_ORDERED;
        gpi_task_finish(crowd, row, GP_WALK_BLOCKED);
        gpi_agenda_rest(crowd, row, is_ordered ? GP_WALKER_STANDING : GP_WALKER_WAITING,
                        is_ordered ? member->tile : link.tile,
                        is_ordered ? GPI_NEVER : now + pause_of(crowd, row));
    }
}

/* Returns false if the member is barred by those who will not move. */
static bool look_for_detour(gp_walkers *crowd, int32_t row, int32_t other)
{
    const gpi_member *members = crowd->rows.members;
    const gpi_member *member = &members[row];
    bool was_barred = member->flags & GPI_IS_BARRED;
    bool insists = other >= 0 && !was_barred && !(members[other].flags & GPI_IS_BARRED) &&
                   gpi_makes_way_for(&members[other], member) &&
                   (gpi_is_impatient(member) || (gpi_max(member->size, members[other].size) > 1 &&
                                                 member->stalls > SQUEEZE_PATIENCE)) &&
                   !gpi_is_route_barred(crowd, row);
    if (insists || gpi_has_leader(crowd, row) || gpi_member_view(crowd, row)->solid[member->tile]) {
        return true;
    }
    if (gpi_take_detour(crowd, row, false)) {
        return true;
    }
    bool is_first = other < 0 || !gpi_makes_way_for(&members[other], member);

    bool is_due = !was_barred || member->stalls % SEARCH_INTERVAL == 0;
    if (!is_due || (!is_first && was_barred)) {
        return false;
    }
    return gpi_take_spare_time(crowd, WIDE_SEARCH_STEPS) ? gpi_take_detour(crowd, row, true)
                                                         : !was_barred;
}

/* Two heaps that want each other's tiles would otherwise wait for good. */
static bool is_between_heaps(const gp_walkers *crowd, int32_t row, gpi_link link)
{
    const gpi_member *member = &crowd->rows.members[row];
    return crowd->cells[member->tile].owners.count > 1 &&
           crowd->cells[link.tile].owners.count > 1 && member->stalls >= SWAP_PATIENCE;
}

/* Whether a tile is nearer than a member's own to where its route soon leads. */
static bool is_way_forward(const gp_walkers *crowd, int32_t row, gp_tile tile)
{
    gpi_route_reader reader = gpi_route_of(crowd, row);
    gp_tile here = reader.tile;
    gpi_link link;
    for (int steps = 0; steps < FORWARD_STEPS && gpi_route_read(&reader, &link);) {
        steps++;
    }
    return gpi_graph_distance(crowd->graph, tile, reader.tile) <
           gpi_graph_distance(crowd->graph, here, reader.tile);
}

static bool is_hemmed_in(const gp_walkers *crowd, int32_t row)
{
    gpi_link links[GPI_MAX_LINKS];
    int count = gpi_graph_links(gpi_member_view(crowd, row), crowd->rows.members[row].tile,
                                GPI_LEAVING, links);
    int taken = 0;
    for (int i = 0; i < count; i++) {
        if (gpi_obstacle(crowd, row, links[i]) != GPI_NO_MEMBER) {
            taken++;
        } else if (is_way_forward(crowd, row, links[i].tile)) {
            return false;
        }
    }
    return taken >= HEMMED_SIDES;
}

/* In a crush, two who each stand in the other's way change places: pushing one stream back through
 * a door would halve what gets through. By turns that would be seen as a rule of the game, so there
 * they push. Returns whether the member has set off, or waits for the other to land. */
static bool squeeze_past(gp_walkers *crowd, int32_t row, gpi_link link, int32_t other)
{
    const gpi_member *member = &crowd->rows.members[row];
    const gpi_member *ahead = &crowd->rows.members[other];
    if (crowd->state.turn_based || gpi_is_parked(ahead) || gpi_is_impatient(ahead) ||
        (member->flags | ahead->flags) & GPI_IS_BARRED || !gpi_makes_way_for(member, ahead) ||
        !gpi_makes_way_for(ahead, member) || !is_way_forward(crowd, other, member->tile) ||
        !is_hemmed_in(crowd, row)) {
        return false;
    }
    if (gpi_swap(crowd, row, link, other)) {
        return true;
    }
    bool waits = member->stalls < SQUEEZE_PATIENCE;
    if (waits) {
        wait_for(crowd, row, link, other);
    }
    return waits;
}

/* Those who give way to a member may themselves be what holds it up. So one that has asked in vain
 * counts as barred for a while, which frees them, and has it give way in its turn. */
static bool gives_up_asking(const gp_walkers *crowd, int32_t row, int32_t other)
{
    const gpi_member *members = crowd->rows.members;
    bool asks = members[row].size > 1 || (other >= 0 && members[other].size > 1);
    return asks && gpi_is_impatient(&members[row]) && !gpi_has_leader(crowd, row);
}

/* After four such rounds it stays barred, and asks again only when its task's age doubles. */
static void put_off_asking(gp_walkers *crowd, int32_t row)
{
    gpi_member *member = &crowd->rows.members[row];
    uint64_t age = (uint64_t)(gpi_crowd_now(crowd) - crowd->rows.intents[row].since);
    uint64_t later = age + GPI_HELD_STALLS * (uint64_t)pause_of(crowd, row);
    if (member->stalls == UINT8_MAX && gpi_highest_bit(age | 1) == gpi_highest_bit(later | 1)) {
        member->stalls -= GPI_HELD_STALLS;
    }
}

static void move_in_traffic(gp_walkers *crowd, int32_t row, gpi_link link, int32_t other)
{
    const gpi_member *members = crowd->rows.members;
    bool is_clear = look_for_detour(crowd, row, other);
    crowd->rows.members[row].flags &= ~GPI_WAS_PUSHED;
    if (crowd->has_failed || !gpi_route_peek(crowd, row, &link)) { /* it was on its goal already */
        gpi_agenda_rest(crowd, row, GP_WALKER_STANDING, members[row].tile,
                        gpi_crowd_now(crowd) + 1);
        return;
    }
    other = gpi_obstacle(crowd, row, link);
    /* One that has long been barred does not close up, only to be pushed back again. */
    bool stays = !is_clear && members[row].stalls > GPI_REPORT_PATIENCE;
    if ((other == GPI_NO_MEMBER && !stays) || is_between_heaps(crowd, row, link)) {
        gpi_take_step(crowd, row, link);
    } else if (gives_up_asking(crowd, row, other)) {
        put_off_asking(crowd, row);
        wait_blocked(crowd, row, link);
    } else if (!is_clear || (other >= 0 && is_behind_blocked(crowd, row, link, other))) {
        wait_blocked(crowd, row, link);
    } else if (other < 0 || !get_past(crowd, row, link, other)) {
        if (gpi_member_view(crowd, row)->solid[members[row].tile] &&
            members[row].stalls % SEARCH_INTERVAL == PUSH_PATIENCE) {
            gpi_route_clear(crowd, row); /* another way out may be free */
        }
        wait_for(crowd, row, link, gpi_obstacle(crowd, row, link));
    }
}

void gpi_traffic_move(gp_walkers *crowd, int32_t row)
{
    gpi_member *member = &crowd->rows.members[row];
    bool waits = gpi_has_leader(crowd, row) && !gpi_give_way(crowd, row);
    gpi_link link;
    if (!gpi_route_peek(crowd, row, &link)) {
        gpi_agenda_rest(crowd, row, GP_WALKER_STANDING, member->tile, gpi_crowd_now(crowd) + 1);
        return;
    }
    if (waits) {
        wait_for(crowd, row, link, GPI_NO_MEMBER);
        return;
    }
    bool is_buried = gpi_member_view(crowd, row)->solid[member->tile];
    bool has_goal = gpi_task_has_goal(member->task) && !is_buried;
    int32_t other = gpi_obstacle(crowd, row, link);
    bool looks_round =
        has_goal && (member->flags & (GPI_WAS_PUSHED | GPI_IS_BARRED) ||
                     (other == GPI_NO_MEMBER && gpi_is_behind_slower(crowd, row, link)));

    if (member->stalls > GPI_REPORT_PATIENCE) { /* whether it has waited or been moved to and fro */
        gpi_task_report_blocked(crowd, row);
    }
    if (other == GPI_NO_MEMBER && !looks_round) {
        gpi_take_step(crowd, row, link);
        return;
    }
    if (other >= 0 && !looks_round && gpi_move_column(crowd, row)) {
        return;
    }
    other = gpi_obstacle(crowd, row, link);
    if (!has_goal && !is_buried) {
        move_one_step(crowd, row, link, other);
        return;
    }
    if (has_goal && other >= 0 && !gpi_has_leader(crowd, row) &&
        (gpi_is_parked(&crowd->rows.members[other]) ||
         crowd->rows.members[other].task == GPI_TASK_RETURN) &&
        gpi_give_up_goal(crowd, row, other)) {
        if (gpi_task_has_goal(member->task) && gpi_route_is_empty(crowd, row)) {
            gpi_arrive(crowd, row);
        }
        if (!gpi_route_peek(crowd, row, &link)) {
            gpi_agenda_rest(crowd, row, GP_WALKER_STANDING, member->tile, GPI_NEVER);
            return;
        }
    }
    other = gpi_obstacle(crowd, row, link);
    if (has_goal && other >= 0 && squeeze_past(crowd, row, link, other)) {
        return;
    }
    bool is_held_in_heap =
        has_goal && member->stalls > 0 && crowd->cells[member->tile].owners.count > 1;
    if (!is_held_in_heap || gpi_push(crowd, row, NULL) != row) {
        move_in_traffic(crowd, row, link, other);
    }
}

void gpi_traffic_leave_heap(gp_walkers *crowd, int32_t row)
{
    gpi_member *member = &crowd->rows.members[row];
    if (gpi_push(crowd, row, NULL) != row) {
        member->stalls = (uint8_t)(member->stalls + (member->stalls < GPI_REPORT_PATIENCE));
        gpi_moment pause = gpi_earlier(pause_of(crowd, row), GPI_LAST_MOMENT >> 8);
        gpi_agenda_rest(crowd, row, GP_WALKER_STANDING, member->tile,
                        gpi_crowd_now(crowd) + pause * (1 + member->stalls / 8));
    }
}
