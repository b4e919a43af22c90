/**
 * @file
 * @defgroup path path.h
 * Pathfinding round obstacles: the cheapest path (A*, jump point search), a nearly cheapest one
 * (hierarchical A*), and whether there is one.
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
 * @{
 */
#ifndef GRIDPLAY_PATH_H
#define GRIDPLAY_PATH_H

#include "pathfinder.h"
#include "route.h"

#ifdef __cplusplus
extern "C" {
#endif

/** What a search may do. */
typedef struct gp_path_options {
    const gp_tile *avoid; /**< Occupied tiles, which may be left but not entered. Default NULL. */
    int32_t avoid_count;  /**< The length of `avoid`. Default 0. */
    int32_t stop_beside;  /**< 1 ends a step short of the goal, which may be blocked. Default 0. */
    int32_t take_nearest; /**< 1 settles for the nearest tile that can be reached. Default 0. */
    int32_t budget;       /**< The most tiles to expand, from 0. Default `INT32_MAX`. */
    double max_cost;      /**< The costliest path to accept, from 0. Default infinity. */
    /** 1 accepts a slightly costlier path, for a much quicker search over terrain. It finds one
     *  whenever there is one. Default 0. */
    int32_t approximate;
    /** 1 takes, of the cheapest paths, one with the fewest turns. It overrides `approximate`.
     *  Default 0. */
    int32_t fewest_turns;
    /** Tiles that end a move, such as zones of control: they may be entered, and left only if they
     *  are the start. Default NULL. */
    const gp_tile *stops;
    int32_t stop_count; /**< The length of `stops`. Default 0. */
    /** Set by gp_path_options_init(). In a struct that was only zeroed, 0 in `budget`, `max_cost`
     *  or `max_advance` means no limit. Default 1. */
    int32_t initialised;
    /** Cuts the path that is found to its first steps that cost no more than this, such as a
     *  turn's movement points. From 0. Default infinity. */
    double max_advance;
} gp_path_options;

/** Fills @p options with the defaults. */
GP_API void gp_path_options_init(gp_path_options *options);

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
 *                            Also when `max_advance` has cut the path short.
 */
GP_API gp_status gp_path_find(gp_pathfinder *finder, gp_tile start, gp_tile goal,
                              const gp_path_options *options, gp_path *path);

/**
 * Finds the cheapest path to any of several goals. It reads the list once, and searches no farther
 * than the nearest that can be reached.
 *
 * @param goals  In any order, which does not change the answer. May be NULL if there are none.
 * @param options  NULL for the defaults.
 * @param[out] path  Runs from @p start to a goal, both included.
 * @retval GP_STATUS_START_BLOCKED  The start is solid.
 * @retval GP_STATUS_GOAL_BLOCKED  Every goal is solid, or is to be avoided.
 * @retval GP_STATUS_UNREACHABLE  No path exists, or there are no goals.
 * @retval GP_STATUS_OVER_BUDGET  None was found within `budget` and `max_cost`.
 * @retval GP_STATUS_PARTIAL  As from gp_path_find(), toward the goal that is nearest to the start,
 *                            walls aside; of equals, the lowest tile.
 */
GP_API gp_status gp_path_find_nearest(gp_pathfinder *finder, gp_tile start, const gp_tile *goals,
                                      int32_t goal_count, const gp_path_options *options,
                                      gp_path *path);

/**
 * Reduces a path to any-angle waypoints. The straight line from the centre of each to the next
 * clips no wall, crosses no cut link, and takes no ground costlier than any that it replaces. Steps
 * that cannot be bettered, such as extra links, stay as they are.
 *
 * @param tiles  A path of at least one tile. It may be this finder's last result.
 * @param options  NULL, or those of the search, so that lines keep off `avoid` and `stops`.
 * @param[out] waypoints  Some of @p tiles, the first and last among them, at the cost of them all.
 * @retval GP_STATUS_UNREACHABLE  One of the steps cannot be taken.
 * @retval GP_STATUS_TOO_LARGE  The path has more tiles than the graph.
 */
GP_API gp_status gp_path_smooth(gp_pathfinder *finder, const gp_tile *tiles, int32_t tile_count,
                                const gp_path_options *options, gp_path *waypoints);

/**
 * Tells whether a path leads from @p start to @p goal, without searching the tiles.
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

#ifdef __cplusplus
}
#endif
#endif
/** @} */
