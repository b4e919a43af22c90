/* Giving orders, and mending the routes that edits break. All searching happens here, between
 * steps, so that a step in progress never needs memory. */
#include "crowd.h"

#include <math.h>

enum {
    FIELD_WORTHY = 8 /* this many walkers on a broken route share a field, not a search each */
};

static gp_tile *draft_tiles(const gpi_crowd *crowd)
{
    return crowd->draft.items;
}

/* Makes room for `count` more tiles in the draft. */
static gp_status extend_draft(gpi_crowd *crowd, int32_t count)
{
    int64_t length = (int64_t)crowd->draft.count + count;
    if (length > GP_MAX_TILES) {
        return GP_STATUS_TOO_LARGE;
    }
    bool grew =
        gpi_array_reserve(&crowd->draft, &crowd->mover.graph->allocator, length, sizeof(gp_tile));
    return grew ? GP_STATUS_OK : GP_STATUS_OUT_OF_MEMORY;
}

/* Puts tiles into the draft before `place`. */
static gp_status insert(gpi_crowd *crowd, int32_t place, const gp_tile *tiles, int32_t count)
{
    gp_status status = extend_draft(crowd, count);
    if (status == GP_STATUS_OK) {
        gp_tile *gap = draft_tiles(crowd) + place;
        memmove(gap + count, gap, (size_t)(crowd->draft.count - place) * sizeof *gap);
        memcpy(gap, tiles, (size_t)count * sizeof *gap);
        crowd->draft.count += count;
    }
    return status;
}

static gp_status draft_as_given(gpi_crowd *crowd, const gp_tile *tiles, int32_t count)
{
    crowd->draft.count = 0;
    return insert(crowd, 0, tiles, count);
}

static gp_status need_finder(gpi_crowd *crowd)
{
    return crowd->finder ? GP_STATUS_OK : gp_pathfinder_create(crowd->mover.graph, &crowd->finder);
}

/* Finds the cheapest way, and of those one that does not start by going back to `behind`. */
static gp_status search(gpi_crowd *crowd, gp_tile start, gp_tile goal, gp_tile behind,
                        gp_path *path)
{
    gp_status status = need_finder(crowd);
    if (status == GP_STATUS_OK) {
        status = gp_path_find(crowd->finder, start, goal, NULL, path);
    }
    if (status != GP_STATUS_OK || path->length < 3 || path->tiles[1] != behind) {
        return status;
    }
    gp_path_options options;
    gp_path_options_init(&options);
    options.avoid = &behind;
    options.avoid_count = 1;
    options.max_cost = path->cost;
    status = gp_path_find(crowd->finder, start, goal, &options, path);
    return status > 0 ? gp_path_find(crowd->finder, start, goal, NULL, path) : status;
}

/* Makes the draft an unbroken route through the waypoints, less those that cannot be reached. If
 * the last is one of those, the answer is an ordinary "no". */
static gp_status draft_route(gpi_crowd *crowd, const gp_tile *waypoints, int32_t count)
{
    const gp_tilegraph *graph = crowd->mover.graph;
    crowd->draft.count = 0;
    gp_status status = GP_STATUS_OK;
    for (int32_t i = 0; i < count && status >= 0; i++) {
        int32_t length = crowd->draft.count;
        gp_tile last = length > 0 ? draft_tiles(crowd)[length - 1] : GP_NO_TILE;
        gp_path path;
        if (graph->solid[waypoints[i]] || waypoints[i] == last) {
            status = waypoints[i] == last ? GP_STATUS_OK : GP_STATUS_GOAL_BLOCKED;
        } else if (length == 0 || gp_tilegraph_can_step(graph, last, waypoints[i])) {
            status = insert(crowd, length, &waypoints[i], 1);
        } else {
            status = search(crowd, last, waypoints[i], GP_NO_TILE, &path);
            if (status == GP_STATUS_OK) {
                status = insert(crowd, length, path.tiles + 1, path.length - 1);
            }
        }
    }
    return status;
}

static int32_t place_in_draft(const gpi_crowd *crowd, gp_tile tile)
{
    for (int32_t place = 0; place < crowd->draft.count; place++) {
        if (draft_tiles(crowd)[place] == tile) {
            return place;
        }
    }
    return -1;
}

/* Makes the draft pass through the tile that a row will start from, and finds that tile's place. */
static gp_status pick_up(gpi_crowd *crowd, int32_t row, int32_t *cursor)
{
    gp_tile anchor = gpi_mover_anchor(&crowd->mover, row);
    *cursor = place_in_draft(crowd, anchor);
    if (*cursor >= 0) {
        return GP_STATUS_OK;
    }
    /* The route is joined after the tile that is being left, if it has that tile. */
    gp_tile behind = crowd->mover.rows[row].tile;
    int32_t joint = gpi_min(place_in_draft(crowd, behind) + 1, crowd->draft.count - 1);
    gp_path path;
    gp_status status = search(crowd, anchor, draft_tiles(crowd)[joint], behind, &path);
    if (status != GP_STATUS_OK) {
        return status;
    }
    crowd->draft.count -= joint;
    memmove(draft_tiles(crowd), draft_tiles(crowd) + joint,
            (size_t)crowd->draft.count * sizeof(gp_tile));
    *cursor = 0;
    return insert(crowd, 0, path.tiles, path.length - 1);
}

/* Makes the draft the cheapest way from a row to `goal`; or, with none, just the goal. */
static gp_status draft_direct(gpi_crowd *crowd, int32_t row, gp_tile goal)
{
    int32_t cursor;
    gp_status status = draft_as_given(crowd, &goal, 1);
    return status == GP_STATUS_OK ? pick_up(crowd, row, &cursor) : status;
}

static int32_t acquire_draft(gpi_crowd *crowd, uint64_t source)
{
    gpi_guide_key key = {GPI_ROUTE, crowd->draft.count, draft_tiles(crowd), source};
    return gpi_guides_acquire(&crowd->guides, &key);
}

static gp_status give(gpi_crowd *crowd, int32_t row, gpi_order order)
{
    gpi_crowd_replace_order(crowd, row, order);
    gpi_mover_wake(&crowd->mover, row);
    return GP_STATUS_OK;
}

/* Whether another walker follows these very tiles, so that their links have just been checked. */
static bool is_known_whole(const gpi_crowd *crowd, const gpi_guide_key *given)
{
    int32_t slot = gpi_guides_find(&crowd->guides, given);
    const gpi_guide *route = slot >= 0 ? &crowd->guides.slots[slot] : NULL;
    return route && route->revision == crowd->mover.graph->revision && given->length > 1 &&
           route->legs[0].rest < INFINITY;
}

static gp_status order_route(gpi_crowd *crowd, int32_t row, const gpi_guide_key *given)
{
    int32_t cursor = 0;
    gp_status status = is_known_whole(crowd, given)
                           ? draft_as_given(crowd, given->tiles, given->length)
                           : draft_route(crowd, given->tiles, given->length);
    if (status == GP_STATUS_OK) {
        status = pick_up(crowd, row, &cursor);
    }
    if (status > 0) {
        cursor = 0;
        status = draft_direct(crowd, row, given->tiles[given->length - 1]);
    }
    if (status < 0) {
        return status;
    }
    int32_t guide = acquire_draft(crowd, given->source);
    return guide < 0 ? GP_STATUS_OUT_OF_MEMORY : give(crowd, row, (gpi_order){guide, cursor});
}

static gp_status order(gp_walkers *walkers, gp_id id, int32_t kind, const gp_tile *tiles,
                       int32_t count)
{
    gpi_crowd *crowd = gpi_crowd_of(walkers);
    int32_t row = crowd ? gpi_mover_row(walkers, id) : -1;
    if (row < 0 || count < 0 || (!tiles && count > 0)) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    if (count > GP_MAX_TILES) {
        return GP_STATUS_TOO_LARGE;
    }
    if (!gpi_are_tiles(walkers->graph, tiles, count)) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    if (count == 0) {
        return give(crowd, row, (gpi_order){GPI_NO_ORDER, 0});
    }
    gpi_guide_key given = {kind, count, (gp_tile *)tiles, gpi_hash_order(kind, tiles, count)};
    int32_t guide = crowd->orders[row].guide;
    if (guide >= 0 && crowd->guides.slots[guide].key.source == given.source) {
        return GP_STATUS_OK;
    }
    if (kind == GPI_ROUTE) {
        return order_route(crowd, row, &given);
    }
    guide = gpi_guides_acquire(&crowd->guides, &given);
    return guide < 0 ? GP_STATUS_OUT_OF_MEMORY : give(crowd, row, (gpi_order){guide, 0});
}

gp_status gp_walkers_follow(gp_walkers *walkers, gp_id id, const gp_tile *tiles, int32_t tile_count)
{
    return order(walkers, id, GPI_ROUTE, tiles, tile_count);
}

gp_status gp_walkers_seek(gp_walkers *walkers, gp_id id, const gp_tile *goals, int32_t goal_count)
{
    return order(walkers, id, GPI_GOALS, goals, goal_count);
}

gp_status gp_walkers_move(gp_walkers *walkers, gp_id id, int32_t direction)
{
    gpi_crowd *crowd = gpi_crowd_of(walkers);
    int32_t row = crowd ? gpi_mover_row(walkers, id) : -1;
    if (row < 0 || direction < 0 || direction >= GP_DIRECTION_COUNT) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    gp_tile next =
        gp_tilegraph_neighbour(walkers->graph, gpi_mover_anchor(walkers, row), direction);
    return next == GP_NO_TILE ? GP_STATUS_UNREACHABLE
                              : give(crowd, row, (gpi_order){GPI_ONE_STEP, next});
}

gp_status gp_walkers_set_speed(gp_walkers *walkers, gp_id id, float speed)
{
    int32_t row = gpi_crowd_of(walkers) ? gpi_mover_row(walkers, id) : -1;
    if (row < 0 || !gpi_mover_allows_speed(walkers, speed)) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    gpi_mover_set_speed(walkers, row, speed);
    gpi_mover_write_position(walkers, row);
    return GP_STATUS_OK;
}

/* The cost of the rest of a row's order from `tile`, in straight steps. */
static double remaining_from(const gpi_crowd *crowd, int32_t row, gp_tile tile)
{
    const gp_tilegraph *graph = crowd->mover.graph;
    gpi_order order = crowd->orders[row];
    if (order.guide == GPI_NO_ORDER || (order.guide == GPI_ONE_STEP && order.cursor == tile)) {
        return 0;
    }
    if (order.guide == GPI_ONE_STEP) {
        gpi_cost length =
            gpi_graph_step_length(graph, gpi_graph_direction(graph, tile, order.cursor));
        return gpi_cost_to_double(length * graph->costs[order.cursor]);
    }
    const gpi_guide *guide = &crowd->guides.slots[order.guide];
    if (guide->field) {
        return gp_field_distance(guide->field, tile);
    }
    int32_t place = order.cursor + (guide->key.tiles[order.cursor] != tile);
    bool is_on_route = place < guide->key.length && guide->key.tiles[place] == tile;
    return is_on_route ? guide->legs[place].rest : INFINITY;
}

double gpi_crowd_remaining(const gp_walkers *mover, int32_t row)
{
    return remaining_from((const gpi_crowd *)mover, row, gpi_mover_foothold(mover, row));
}

/* If a row's route is broken and there is another way, acquires a guide to it. */
static gp_status find_detour(gpi_crowd *crowd, int32_t row, int32_t *detour)
{
    *detour = GPI_NO_ORDER;
    int32_t slot = crowd->orders[row].guide;
    if (slot < 0 || crowd->guides.slots[slot].field) {
        return GP_STATUS_OK;
    }
    gp_tile anchor = gpi_mover_anchor(&crowd->mover, row);
    if (remaining_from(crowd, row, anchor) < INFINITY) {
        return GP_STATUS_OK;
    }
    const gpi_guide *route = &crowd->guides.slots[slot];
    gp_tile goal = route->key.tiles[route->key.length - 1];
    bool shares = route->users >= FIELD_WORTHY;
    gp_status status = need_finder(crowd);
    if (status == GP_STATUS_OK) {
        status =
            shares ? gp_path_check(crowd->finder, anchor, goal) : draft_direct(crowd, row, goal);
    }
    if (status != GP_STATUS_OK) {
        return status < 0 ? status : GP_STATUS_OK;
    }
    gpi_guide_key field = {GPI_GOALS, 1, &goal, route->key.source};
    *detour = shares ? gpi_guides_acquire(&crowd->guides, &field)
                     : acquire_draft(crowd, route->key.source);
    return *detour < 0 ? GP_STATUS_OUT_OF_MEMORY : GP_STATUS_OK;
}

gp_status gpi_crowd_heed_edits(gpi_crowd *crowd)
{
    gp_walkers *mover = &crowd->mover;
    gpi_guides_refresh(&crowd->guides);
    int32_t *detours = mover->agenda; /* by row; it is free until the step runs */
    gp_status status = GP_STATUS_OK;
    int32_t count = 0;
    for (; count < mover->pool.count && status == GP_STATUS_OK; count++) {
        status = find_detour(crowd, count, &detours[count]);
    }
    for (int32_t row = 0; row < count; row++) {
        if (status != GP_STATUS_OK) {
            if (detours[row] >= 0) {
                gpi_guides_release(&crowd->guides, detours[row]);
            }
            continue;
        }
        gpi_mover_heed_edit(mover, row);
        if (detours[row] >= 0) {
            give(crowd, row, (gpi_order){detours[row], 0});
        } else if (mover->rows[row].state == GP_WALKER_BLOCKED &&
                   gpi_crowd_remaining(mover, row) < INFINITY) {
            gpi_mover_wake(mover, row);
        }
    }
    return status;
}
