/**
 * @file
 * @defgroup path path.h
 * One path: the cheapest, or a random route; and whether there is one.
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

/** A way from one tile to another. */
typedef struct gp_path {
    const gp_tile *tiles; /**< Start and goal included. The finder's, until its next call. */
    int32_t length;       /**< In tiles; 0 when there is no path. */
    double cost; /**< A straight step costs 1 and a diagonal √2, times the tile entered. */
} gp_path;

/** What a search may do. */
typedef struct gp_path_options {
    const gp_tile *avoid; /**< Occupied tiles, which are not entered. Default NULL. */
    int32_t avoid_count;  /**< The length of `avoid`. */
    int32_t stop_beside;  /**< 1 ends one step short of the goal, which may be solid. Default 0. */
    int32_t take_nearest; /**< 1 settles for the nearest tile that can be reached. Default 0. */
    int32_t budget;       /**< The most tiles to expand. Default `INT32_MAX`. */
    double max_cost;      /**< The dearest path to accept. Default infinity. */
} gp_path_options;

/** Fills @p options with the defaults. */
GP_API void gp_path_options_init(gp_path_options *options);

/**
 * Makes a finder for @p graph.
 *
 * @param[out] finder  Free it with gp_pathfinder_destroy().
 */
GP_API gp_status gp_pathfinder_create(gp_tilegraph *graph, gp_pathfinder **finder);

/** Frees a finder. Accepts NULL. */
GP_API void gp_pathfinder_destroy(gp_pathfinder *finder);

/**
 * Finds the cheapest path between two tiles.
 *
 * @param options  NULL for the defaults.
 * @param[out] path  Runs from @p start to @p goal, both included.
 * @retval GP_STATUS_UNREACHABLE  No path exists.
 */
GP_API gp_status gp_path_find(gp_pathfinder *finder, gp_tile start, gp_tile goal,
                              const gp_path_options *options, gp_path *path);

/**
 * Tells whether a path leads from @p start to @p goal.
 *
 * @retval GP_STATUS_UNREACHABLE  None does.
 */
GP_API gp_status gp_path_check(gp_pathfinder *finder, gp_tile start, gp_tile goal);

#ifdef __cplusplus
}
#endif
#endif
/** @} */
