/* A small A* from a member to a tile a little way along its route, in which each other member adds
 * about the time that it would cost. The detour becomes part of the route, so it is not decided
 * again on every tile, and it is taken only if it is clearly better: both keep members from
 * dancing. */
#include "detour.h"

#include "../base/prefetch.h"
#include "local_search.h"
#include "navigator.h"

/* In quarters of a step. Going round one member on a four-way grid adds eight. */
enum {
    PARKED_DELAY = 12,
    ONCOMING_DELAY = 11,
    QUEUE_DELAY = 2,
    ARRIVING_DELAY = 3,
    SLOWER_DELAY = 12,
    LEAST_GAIN = 2, /* or one for each stall, so that those in a jam stand still */
    MOST_GAIN = 10,
    IMPASSABLE = 1 << 16
};

enum {
    NEAR_STEPS = 4, /* any farther off, one that is moving will have gone */
    FARTHEST_REJOIN = 32,
    LONG_STALL = 96,  /* past this, one that does not make way is taken to be there for good */
    LONG_DETOUR = 24, /* steps that it adds */
    NARROW_NODES = 64,
    WIDE_NODES = 4096
};

static bool is_slower(const gpi_member *other, const gpi_member *member)
{
    return other->speed * 1.25F < member->speed;
}

bool gpi_is_behind_slower(const gp_walkers *crowd, int32_t row, gpi_link link)
{
    int32_t leaver = gpi_sole_holder(crowd->cells[link.tile].leavers);
    const gpi_member *member = &crowd->rows.members[row];
    return leaver >= 0 && is_slower(&crowd->rows.members[leaver], member) &&
           crowd->rows.members[leaver].due - gpi_crowd_now(crowd) >
               gpi_crowd_step_time(crowd, member->speed);
}

static int delay_for_member(const gp_walkers *crowd, const gpi_member *member, int32_t other_row,
                            int direction, int32_t depth)
{
    const gpi_member *other = &crowd->rows.members[other_row];
    if (gpi_member_is_in_motion(other) && other->due < GPI_NEVER) {
        int agreement = gpi_directions_agree(crowd->graph, gpi_travel_direction(other), direction);
        return agreement > 0 && is_slower(other, member) ? SLOWER_DELAY
               : depth > NEAR_STEPS                      ? 0
               : agreement < 0                           ? ONCOMING_DELAY
                                                         : ARRIVING_DELAY * (depth == 1);
    }
    if (other->size > 1 && gpi_is_impatient(member)) { /* it has been asked in vain */
        return IMPASSABLE;
    }
    bool stays = gpi_is_parked(other) || other->flags & GPI_IS_BARRED || other->due >= GPI_NEVER;
    if (!gpi_makes_way_for(other, member) || gpi_member_is_in_motion(other)) {
        if (stays || other->stalls > LONG_STALL || (depth == 1 && member->stalls >= 2)) {
            return IMPASSABLE;
        }
    } else if (stays) {
        return PARKED_DELAY;
    }

    int agreement = other->steps == GPI_EMPTY_HEAD
                        ? 0
                        : gpi_directions_agree(crowd->graph, (int)(other->steps & 7), direction);
    return agreement < 0                        ? ONCOMING_DELAY * (depth <= NEAR_STEPS + 1)
           : is_slower(other, member)           ? SLOWER_DELAY
           : other->state != GP_WALKER_STANDING ? QUEUE_DELAY
                                                : 0;
}

/* What others add to a step that is `depth` steps from the member, in quarters of a step. */
static int delay_of_step(const gp_walkers *crowd, int32_t row, gpi_link link, int32_t depth)
{
    const gpi_member *member = &crowd->rows.members[row];
    gp_tile tiles[GPI_LARGEST_AREA];
    int count = gpi_footprint(crowd->graph, link.tile, member->size, tiles);
    int delay = gpi_member_keeps_off(crowd, row, link.tile) ? IMPASSABLE : 0;
    for (int i = 0; i < count; i++) {
        const gpi_cell *cell = &crowd->cells[tiles[i]];
        int32_t other = gpi_sole_holder(cell->owners);
        if (other == GPI_NO_MEMBER && depth <= 2 && cell->leavers.count == 1) {
            const gpi_member *leaver = &crowd->rows.members[cell->leavers.rows];
            other =
                is_slower(leaver, member) || leaver->due >= GPI_NEVER ? cell->leavers.rows : other;
        }
        if (other != GPI_NO_MEMBER && other != row) {
            delay = gpi_max(delay, other == GPI_SEVERAL ? PARKED_DELAY
                                                        : delay_for_member(crowd, member, other,
                                                                           link.direction, depth));
        }
    }
    return delay;
}

/* The part of a route that a detour would replace. */
typedef struct route_window {
    gp_tile end;
    int32_t length;
    gpi_cost quarter; /* of its mean step's cost, were that straight */
    gpi_cost cost;    /* with the delays */
    bool is_barred;   /* before its end */
    bool ends_barred;
} route_window;

/* It ends on a tile where nobody stands, if there is one. A path that the game gave is rejoined as
 * soon as may be. */
static route_window measure_window(const gp_walkers *crowd, int32_t row, bool is_wide)
{
    gpi_route_reader reader = gpi_route_of(crowd, row);
    int32_t least = crowd->rows.members[row].flags & GPI_IS_GIVEN ? 3 : GPI_LOOKAHEAD;
    route_window window = {.end = reader.tile};
    gpi_cost tile_costs = 0;
    int64_t delays = 0;
    int delay = 0;
    gpi_link link;
    while (window.length < (is_wide ? 4 : 1) * FARTHEST_REJOIN &&
           (window.length < least || delay > 0) && gpi_route_read(&reader, &link) &&
           gpi_link_is_open(reader.view, window.end, link)) {
        window.is_barred |= delay == IMPASSABLE;
        delays += delay;
        delay = delay_of_step(crowd, row, link, ++window.length);
        if (window.length == 1 && gpi_crossing_member(crowd, row, link) != GPI_NO_MEMBER) {
            delays += 4 * gpi_min(crowd->rows.members[row].stalls, 8); /* it may keep crossing */
        }
        window.end = link.tile;
        window.cost += link.cost;
        tile_costs += reader.view->costs[link.tile];
    }
    window.ends_barred = delay == IMPASSABLE;
    window.quarter = tile_costs * GPI_STRAIGHT / (4 * gpi_max(window.length, 1));
    window.cost += delays * window.quarter;
    return window;
}

bool gpi_is_route_barred(const gp_walkers *crowd, int32_t row)
{
    route_window window = measure_window(crowd, row, false);
    return window.is_barred || window.ends_barred;
}

/* A member does not turn back of its own accord, as it would soon find cause to turn again. */
static bool can_start_detour(const gp_walkers *crowd, int32_t row, gpi_link link)
{
    const gpi_member *member = &crowd->rows.members[row];
    return (link.direction != (member->heading ^ 1) || member->flags & GPI_WAS_PUSHED) &&
           gpi_obstacle(crowd, row, link) == GPI_NO_MEMBER;
}

/* Returns the node at the window's end, if that is reached for less than its cost; or -1. */
static int32_t search_detour(gp_walkers *crowd, int32_t row, const route_window *window,
                             int32_t budget)
{
    const gp_tilegraph *view = gpi_member_view(crowd, row);
    gpi_cost limit =
        window->cost -
        gpi_min(gpi_max(crowd->rows.members[row].stalls, LEAST_GAIN), MOST_GAIN) * window->quarter;
    gpi_cost scale = window->quarter * 4 * 64 / GPI_STRAIGHT; /* the estimate's, in 64ths */
    gpi_local_start(crowd, crowd->rows.members[row].tile);
    for (int32_t index; budget-- > 0 && (index = gpi_local_next(crowd)) >= 0;) {
        gpi_local_node node = gpi_local_node_at(crowd, index);
        if (node.tile == window->end) {
            return index;
        }
        gpi_link links[GPI_MAX_LINKS];
        for (int i = 0, count = gpi_graph_links(view, node.tile, GPI_LEAVING, links); i < count;
             i++) {
            gpi_link link = links[i];
            gpi_cost estimate = gpi_graph_distance(view, link.tile, window->end) * scale / 64;
            gpi_cost cost = node.cost + link.cost;
            if (cost + estimate > limit ||
                (node.depth == 0 && !window->is_barred && !can_start_detour(crowd, row, link))) {
                continue;
            }
            int delay =
                link.tile == window->end ? 0 : delay_of_step(crowd, row, link, node.depth + 1);
            cost += delay * window->quarter;
            if (delay < IMPASSABLE && cost + estimate <= limit) {
                gpi_local_offer(crowd, index, link.tile, cost, estimate);
            }
        }
    }
    return -1;
}

/* In a large crowd a search would otherwise wait for each of those along the route in turn. */
GPI_INLINE void prefetch_bystanders(const gp_walkers *crowd, int32_t row)
{
    const gp_tilegraph *graph = crowd->graph;
    gpi_route_reader reader = gpi_route_of(crowd, row);
    gpi_link link;
    for (int steps = 0; steps < GPI_LOOKAHEAD && gpi_route_read(&reader, &link); steps++) {
        int32_t across = gpi_column_steps[link.direction & 7] == 0 ? 1 : graph->width;
        for (int32_t side = -1; side <= 1; side++) {
            gp_tile tile = gpi_max(gpi_min(link.tile + side * across, graph->tile_count - 1), 0);
            gpi_holders owners = crowd->cells[tile].owners;
            gpi_prefetch(&crowd->rows.members[owners.count == 1 ? owners.rows : row]);
            if (crowd->node_of_tile) {
                gpi_prefetch(&crowd->node_of_tile[tile]);
            }
        }
    }
}

bool gpi_take_detour(gp_walkers *crowd, int32_t row, bool is_wide)
{
    gp_tile start = crowd->rows.members[row].tile;
    gpi_intent *intent = &crowd->rows.intents[row];
    prefetch_bystanders(crowd, row);
    route_window window = measure_window(crowd, row, is_wide);
    int32_t node = window.end == start
                       ? -1
                       : search_detour(crowd, row, &window, is_wide ? WIDE_NODES : NARROW_NODES);
    if (node >= 0 && gpi_draft_start(crowd, start) && gpi_local_trace(crowd, node) &&
        gpi_route_splice(crowd, row, start, window.length, gpi_draft_tiles(crowd),
                         crowd->draft.count) &&
        window.is_barred &&
        crowd->rows.members[row].remaining - intent->least_remaining >
            LONG_DETOUR * 4 * window.quarter) {
        gpi_task_restart_progress(intent); /* after short detours, that would hide a jam */
    }
    return node >= 0 || !window.is_barred;
}
