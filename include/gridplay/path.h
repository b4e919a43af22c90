/**
 * @file
 * @defgroup path path.h
 * One path: the cheapest, or a random route; and whether there is one.
 *
 * @code
 * gp_grid_def def;
 * gp_grid_def_init(&def);
 * gp_tilegraph *graph;
 * gp_tilegraph_create_from_text(&def, ".#.\n...\n", 8, &graph, NULL);
 * gp_pathfinder *finder;
 * gp_pathfinder_create(graph, &finder);
 *
 * gp_path path;
 * if (gp_path_find(finder, 0, gp_tilegraph_tile_at(graph, 2, 0), NULL, &path) == GP_STATUS_OK) {
 *     printf("%d tiles, at a cost of %g\n", path.length, path.cost);
 * }
 * gp_pathfinder_destroy(finder);
 * gp_tilegraph_destroy(graph);
 * @endcode
 *
 * Keep a finder for as long as its graph: it notices edits, and picks the fastest search that
 * suits the graph. The same graph and arguments always give the same answer.
 * @{
 */
#ifndef GRIDPLAY_PATH_H
#define GRIDPLAY_PATH_H

#include "rng.h"
#include "tilegraph.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Searches one graph, and owns the result. */
typedef struct gp_pathfinder gp_pathfinder;

/** A way from one tile to another. After an ordinary "no" it is empty. */
typedef struct gp_path {
    const gp_tile *tiles; /**< Start and goal included. The finder's, until its next call. */
    int32_t length;       /**< In tiles; 0 when there is no path. */
    double cost; /**< A straight step costs 1 and a diagonal √2, times the tile entered. */
} gp_path;

/** What a search may do. */
typedef struct gp_path_options {
    const gp_tile *avoid; /**< Occupied tiles, which may be left but not entered. Default NULL. */
    int32_t avoid_count;  /**< The length of `avoid`. Default 0. */
    int32_t stop_beside;  /**< 1 ends a step short of the goal, which may be blocked. Default 0. */
    int32_t take_nearest; /**< 1 settles for the nearest tile that can be reached. Default 0. */
    int32_t budget;       /**< The most tiles to expand, from 0. Default `INT32_MAX`. */
    double max_cost;      /**< The dearest path to accept, from 0. Default infinity. */
} gp_path_options;

/** Fills @p options with the defaults. */
GP_API void gp_path_options_init(gp_path_options *options);

/**
 * Makes a finder for @p graph. It takes at most 32 bytes a tile and 4 KiB, before landmarks.
 *
 * @param[out] finder  Free it with gp_pathfinder_destroy().
 */
GP_API gp_status gp_pathfinder_create(gp_tilegraph *graph, gp_pathfinder **finder);

/** Frees a finder. Accepts NULL. */
GP_API void gp_pathfinder_destroy(gp_pathfinder *finder);

/**
 * Prepares landmarks, which speed up the finder's searches on a map that seldom changes. They take
 * 36 bytes a tile and about the time of 20 fields, and may pick another path of the same cost.
 *
 * Later edits never make a path wrong. Landmarks go on helping as walls go up, links are cut and
 * costs rise, but are set aside while any tile or link is easier than it was. So prepare with the
 * doors open, or prepare again.
 */
GP_API gp_status gp_pathfinder_prepare(gp_pathfinder *finder);

/**
 * Finds the cheapest path between two tiles.
 *
 * @param options  NULL for the defaults.
 * @param[out] path  Runs from @p start to @p goal, both included.
 * @retval GP_STATUS_START_BLOCKED  The start is solid.
 * @retval GP_STATUS_GOAL_BLOCKED  The goal is solid, or is to be avoided.
 * @retval GP_STATUS_UNREACHABLE  No path exists.
 * @retval GP_STATUS_OVER_BUDGET  None was found within `budget` and `max_cost`.
 * @retval GP_STATUS_PARTIAL  With `take_nearest`, in place of the last three. The path ends as near
 *                            to the goal as it can, walls aside; of equals, on the cheapest tile.
 */
GP_API gp_status gp_path_find(gp_pathfinder *finder, gp_tile start, gp_tile goal,
                              const gp_path_options *options, gp_path *path);

/**
 * Reduces a path to any-angle waypoints. The straight line from the centre of each to the next
 * clips no wall, crosses no cut link, and takes no ground dearer than any that it replaces. Steps
 * that cannot be bettered, such as extra links, stay as they are.
 *
 * @param tiles  A path of at least one tile. It may be this finder's last result.
 * @param options  NULL, or those of the search, so that lines keep off the tiles to avoid.
 * @param[out] waypoints  Some of @p tiles, the first and last among them, at the cost of them all.
 * @retval GP_STATUS_UNREACHABLE  One of the steps cannot be taken.
 * @retval GP_STATUS_TOO_LARGE  The path has more tiles than the graph.
 */
GP_API gp_status gp_path_smooth(gp_pathfinder *finder, const gp_tile *tiles, int32_t tile_count,
                                const gp_path_options *options, gp_path *waypoints);

/**
 * Tells whether a path leads from @p start to @p goal, as a rule without a search.
 *
 * @retval GP_STATUS_START_BLOCKED  The start is solid.
 * @retval GP_STATUS_GOAL_BLOCKED  The goal is solid.
 * @retval GP_STATUS_UNREACHABLE  No path exists.
 */
GP_API gp_status gp_path_check(gp_pathfinder *finder, gp_tile start, gp_tile goal);

/**
 * Tells whether every source would reach @p goal if @p tiles were solid: may a tower go here? It
 * changes nothing, and is cheap enough to ask each frame.
 *
 * @param tiles  The tower's tiles. May be NULL if there are none.
 * @param sources  The tiles of spawns and creeps. May be NULL if there are none.
 * @retval GP_STATUS_START_BLOCKED  A source would be solid.
 * @retval GP_STATUS_GOAL_BLOCKED  The goal would be solid.
 * @retval GP_STATUS_UNREACHABLE  A source would have no path, or has none now.
 */
GP_API gp_status gp_path_check_if_solid(gp_pathfinder *finder, const gp_tile *tiles,
                                        int32_t tile_count, const gp_tile *sources,
                                        int32_t source_count, gp_tile goal);

/** A route's budget that follows the size of the map: enough to fill nearly all of it. */
#define GP_ROUTE_BUDGET_AUTO (-1)

/** What a random route should be like. */
typedef struct gp_route_def {
    gp_tile start;      /**< The first tile. Default ::GP_NO_TILE: it must be set. */
    gp_tile goal;       /**< The last tile. Default ::GP_NO_TILE: it must be set. */
    int32_t min_length; /**< In tiles, both ends counted. Default 0, for no limit. */
    int32_t max_length; /**< In tiles, both ends counted. Default `INT32_MAX`, for no limit. */
    /** Tiles to a step. Default 1. With 2, on squares only, the route never touches itself, has
     *  room for a tower in every bend, and takes no extra link. */
    int32_t stride;
    float straightness; /**< From 0, which winds most, to 1, which runs straightest. Default 0.5. */
    /** A corner of a box to stay in: of columns and rows, or among linked blocks of the ground.
     *  Default ::GP_NO_TILE, for no box. */
    gp_tile box_first;
    gp_tile box_last; /**< The opposite corner. Both are inside. Default ::GP_NO_TILE. */
    int32_t budget;   /**< About the most visits to tiles. Default ::GP_ROUTE_BUDGET_AUTO. */
} gp_route_def;

/** Fills @p def with the defaults. */
GP_API void gp_route_def_init(gp_route_def *def);

/**
 * Draws a random route over open tiles that enters none of them twice.
 *
 * On squares it takes no diagonal step. Tile costs do not steer it. Given both limits, it aims at
 * any length between them; otherwise at a pleasantly winding one, as far as a limit allows.
 *
 * @param[out] path  Runs from the start to the goal, both included.
 * @retval GP_STATUS_IMPOSSIBLE  It is proved that no route meets @p def. The message says why, and
 *                               gives the nearest lengths that could work.
 * @retval GP_STATUS_OVER_BUDGET  Neither a route nor a proof was found within the budget.
 */
GP_API gp_status gp_path_generate(gp_pathfinder *finder, const gp_route_def *def, gp_rng *rng,
                                  gp_path *path, gp_error *error);

#ifdef __cplusplus
}
#endif
#endif
/** @} */
