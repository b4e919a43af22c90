/* gp_path_find: answers what needs no search, and picks the search for the rest. The choice
 * depends on the graph and the query alone. */
#include "approximate.h"
#include "astar.h"
#include "cluster_memory.h"
#include "direct_path.h"
#include "jump.h"
#include "nearest.h"
#include "reachability.h"

enum {
    OBSTACLE_WORK = 256 /* what one costs jump point search, in tiles of A* */
};

/* The fast searches know nothing of a query's obstacles, but as a rule miss them. */
static bool is_clear_of_obstacles(const gp_pathfinder *finder, const gpi_query *query,
                                  const gp_path *path)
{
    unsigned flags = 0;
    for (int32_t i = 1; gpi_query_has_obstacles(query) && i < path->length - 1; i++) {
        flags |= finder->flags[path->tiles[i]];
    }
    return !(flags & GPI_TILE_OBSTACLE);
}

/* Returns GP_STATUS_TOO_LARGE if it takes A*. */
static gp_status try_fast_searches(gp_pathfinder *finder, const gpi_query *query, gp_path *path)
{
    if (query->wants_fewest_turns) {
        return GP_STATUS_TOO_LARGE;
    }
    bool suits_clusters = gpi_clusters_suit(finder->graph);
    bool may_use_clusters = query->is_approximate && suits_clusters;
    int32_t rarity = may_use_clusters ? GPI_JUMP_BEATS_PORTALS : GPI_JUMP_BEATS_ASTAR;
    gp_status status = gpi_jump_suits(finder, rarity) ? gpi_jump_find(finder, query, false, path)
                                                      : GP_STATUS_TOO_LARGE;
    if (status == GP_STATUS_TOO_LARGE && may_use_clusters) {
        status = gpi_find_approximate(finder, query, path);
    }
    if (status == GP_STATUS_OK && !is_clear_of_obstacles(finder, query, path)) {
        return suits_clusters ? gpi_find_detour(finder, query, path) : GP_STATUS_TOO_LARGE;
    }
    return status;
}

/* For when the fast searches have met obstacles. A* visits about the square of the steps. */
static gp_status search_among_obstacles(gp_pathfinder *finder, const gpi_query *query,
                                        gp_path *path)
{
    gpi_cost steps = gpi_graph_distance(finder->graph, query->start, query->ends[0]) / GPI_STRAIGHT;
    bool jumps =
        (query->avoid_count + (int64_t)query->stop_count) * OBSTACLE_WORK <= steps * steps &&
        !query->wants_fewest_turns && gpi_jump_suits(finder, GPI_JUMP_BEATS_ASTAR);
    gp_status status = gpi_check_obstacles(finder, query);
    if (status != GP_STATUS_OK) {
        return status;
    }
    if (jumps) {
        return gpi_jump_find(finder, query, true, path);
    }
    return query->is_approximate && gpi_clusters_suit(finder->graph)
               ? gpi_find_by_clusters(finder, query, path)
               : GP_STATUS_TOO_LARGE;
}

static gp_status find_path_to_ends(gp_pathfinder *finder, const gpi_query *query, gp_path *path)
{
    if (finder->flags[query->start] & GPI_TILE_END) {
        finder->tiles[0] = query->start;
        *path = (gp_path){finder->tiles, 1, 0};
        return GP_STATUS_OK;
    }
    if (query->end_count > 0 && !query->wants_fewest_turns &&
        gpi_find_direct_path(finder, query, path) && is_clear_of_obstacles(finder, query, path)) {
        return GP_STATUS_OK;
    }
    gp_status status = gpi_check_ends(finder, query);
    status = status == GP_STATUS_OK ? try_fast_searches(finder, query, path) : status;
    if (status == GP_STATUS_TOO_LARGE && gpi_query_has_obstacles(query)) {
        status = search_among_obstacles(finder, query, path);
    }
    return status == GP_STATUS_TOO_LARGE ? gpi_astar(finder, query, path) : status;
}

/* A* turns least only on the way to an end, so this makes one of the tile that it settled for. */
static void straighten_partial_path(gp_pathfinder *finder, gpi_query *query, gp_path *path)
{
    gpi_query_drop_ends(finder, query);
    query->goals[0] = path->tiles[path->length - 1];
    query->budget = INT32_MAX;
    query->takes_nearest = false;
    gpi_query_end_at_goals(finder, query, false); /* there is always room for one */
    gpi_astar(finder, query, path);
}

static gp_status settle_for_nearest(gp_pathfinder *finder, gpi_query *query, bool stops_beside,
                                    gp_path *path)
{
    bool had_one_goal = query->goal_count == 1;
    query->goal_count = 1;
    gpi_query_drop_ends(finder, query);
    gp_status reach = gpi_query_end_at_goals(finder, query, stops_beside)
                          ? gpi_move_ends_within_reach(finder, query)
                          : GP_STATUS_OUT_OF_MEMORY;
    gp_status status = reach == GP_STATUS_PARTIAL ? find_path_to_ends(finder, query, path) : reach;
    if (status < 0) {
        return status;
    }
    if (status != GP_STATUS_OK || reach == GP_STATUS_OK) {
        query->takes_nearest = true;
        status = gpi_astar(finder, query, path);
    }
    if (status == GP_STATUS_PARTIAL && query->wants_fewest_turns) {
        straighten_partial_path(finder, query, path);
    }
    return reach == GP_STATUS_OK && had_one_goal ? status : GP_STATUS_PARTIAL;
}

static gp_status answer_query(gp_pathfinder *finder, gpi_query *query,
                              const gp_path_options *options, gp_path *path)
{
    if (!gpi_query_end_at_goals(finder, query, options->stop_beside)) {
        return GP_STATUS_OUT_OF_MEMORY;
    }
    gp_status status = query->end_count == 0 && !options->stop_beside
                           ? GP_STATUS_GOAL_BLOCKED
                           : find_path_to_ends(finder, query, path);
    return status > 0 && options->take_nearest
               ? settle_for_nearest(finder, query, options->stop_beside, path)
               : status;
}

/* Keeps the first steps of a path that cost no more than `limit`. Returns whether it dropped any.
 */
static bool cut_path_short(const gp_tilegraph *graph, gp_path *path, gpi_cost limit)
{
    gpi_cost cost = 0;
    for (int32_t i = 1; i < path->length; i++) {
        gpi_cost step = gpi_step_cost(graph, path->tiles[i - 1], path->tiles[i]);
        if (cost + step > limit) {
            *path = (gp_path){path->tiles, i, gpi_cost_to_double(cost)};
            return true;
        }
        cost += step;
    }
    return false;
}

gp_status gp_path_find_nearest(gp_pathfinder *finder, gp_tile start, const gp_tile *goals,
                               int32_t goal_count, const gp_path_options *options, gp_path *path)
{
    gp_path_options checked;
    if (!finder || !path || !gpi_read_path_options(finder->graph, options, &checked) ||
        !gpi_graph_has(finder->graph, start) || !gpi_are_tiles(finder->graph, goals, goal_count)) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    if (finder->graph->solid[start] || goal_count == 0) {
        *path = (gp_path){0};
        return finder->graph->solid[start] ? GP_STATUS_START_BLOCKED : GP_STATUS_UNREACHABLE;
    }
    gpi_query query;
    if (!gpi_query_open(finder, &query, start, goals, goal_count, &checked)) {
        return GP_STATUS_OUT_OF_MEMORY;
    }
    gp_path found = {0};
    gp_status status = answer_query(finder, &query, &checked, &found);
    gpi_query_close(finder, &query);
    if (status == GP_STATUS_OK || status == GP_STATUS_PARTIAL) {
        bool is_cut =
            found.cost > checked.max_advance &&
            cut_path_short(finder->graph, &found, gpi_path_cost_limit(checked.max_advance));
        *path = found;
        return is_cut ? GP_STATUS_PARTIAL : status;
    }
    if (status > 0) {
        *path = (gp_path){0};
    }
    return status;
}

gp_status gp_path_find(gp_pathfinder *finder, gp_tile start, gp_tile goal,
                       const gp_path_options *options, gp_path *path)
{
    return gp_path_find_nearest(finder, start, &goal, 1, options, path);
}
