/**
 * @file
 * @defgroup walk walk.h
 * Orders for the agents of a crowd: follow a path, go down a flow field, steer by keys.
 *
 * @code
 * gp_grid_def grid;
 * gp_grid_def_init(&grid);
 * gp_tilegraph *graph;
 * gp_tilegraph_create_grid(&grid, &graph, NULL);
 * gp_walkers_def def;
 * gp_walkers_def_init(&def);
 * gp_walkers *creeps;
 * gp_walkers_create(graph, &def, &creeps, NULL);
 *
 * gp_walker_def creep;
 * gp_walker_def_init(&creep);
 * gp_id id;
 * gp_walkers_add(creeps, &creep, &id, NULL);
 * gp_tile exit_tile = gp_tilegraph_tile_at(graph, 9, 4);
 * gp_walkers_seek(creeps, id, &exit_tile, 1);
 * gp_walkers_step(creeps, 6.5);
 * printf("x is %g\n", gp_walkers_positions(creeps, NULL)[0].x);
 *
 * gp_walkers_destroy(creeps);
 * gp_tilegraph_destroy(graph);
 * @endcode
 *
 * A walker finishes the step that it is taking, and carries out a new order from the tile where
 * that ends. A chaser or a guard carries it out too, and then takes up its behaviour again. Every
 * order ends in ::GP_WALK_ARRIVED or is reported by ::GP_WALK_BLOCKED.
 *
 * A walker never enters an obstacle: it backs out of a step into one, then finds another path, or
 * reports that it is blocked and goes on when one opens. If the tiles round it turn solid, it comes
 * out on the nearest free tile. The crowd does all the pathfinding; on a long trip over uneven
 * ground it takes an `approximate` path.
 *
 * A large unit ends with its first tile on the goal; where it does not fit so, with any of its
 * tiles.
 *
 * An extra link takes as long as one straight step, which the walker spends at the near end. Among
 * linked blocks all steps take the same time.
 * @{
 */
#ifndef GRIDPLAY_WALK_H
#define GRIDPLAY_WALK_H

#include "crowd.h"

#ifdef __cplusplus
extern "C" {
#endif

#define GP_NO_DIRECTION (-1) /**< Stands where no key is held. */

/** What an order's tiles are. */
enum {
    GP_ORDER_FOLLOW, /**< A path, as for gp_walkers_follow(). */
    GP_ORDER_SEEK    /**< Goals, as for gp_walkers_seek(). */
};

/** An order, with all its options. */
typedef struct gp_order_def {
    const gp_tile *tiles; /**< The path or the goals. Default NULL. */
    int32_t tile_count;   /**< The length of `tiles`. The default, 0, stops the walker. */
    int32_t kind;         /**< A `GP_ORDER_` value. Default ::GP_ORDER_FOLLOW. */
    int32_t stop_beside;  /**< 1 ends a step short of the goal, which may be solid. Default 0. */
    /** 1 follows a path in straight lines at any angle, wherever they are clear: through each of
     *  the waypoints of gp_path_smooth(), or to a single goal. Not by turns, nor among linked
     *  blocks. Default 0. */
    int32_t smooth;
} gp_order_def;

/** Fills @p def with the defaults. */
GP_API void gp_order_def_init(gp_order_def *def);

/**
 * Orders a walker to a tile, or along a path such as one from gp_path_find() or gp_path_generate().
 *
 * It picks the path up at its own tile, or else walks to the path's start. Tiles that are not
 * linked are joined by the cheapest path, so corners or a single goal will do. If an edit breaks
 * the path, it takes the cheapest to the last tile, and gives up that detour when its cause is
 * gone. The same order may be given on every frame.
 *
 * @param tiles  NULL, with a count of 0, stops the walker.
 * @retval GP_STATUS_TOO_LARGE  The path has more than ::GP_MAX_TILES tiles.
 */
GP_API gp_status gp_walkers_follow(gp_walkers *walkers, gp_id id, const gp_tile *tiles,
                                   int32_t tile_count);

/**
 * Orders a walker to the nearest of @p goals, by the cheapest path as edits change it.
 *
 * Many walkers with one list of goals share a flow field. If they take up their tiles they fill
 * the goals from the back, one each. That suits places that last. For goods that run out, give each
 * walker its own with gp_path_find_nearest() and gp_walkers_follow().
 *
 * @param goals  NULL, with a count of 0, stops the walker.
 * @retval GP_STATUS_TOO_LARGE  More than ::GP_MAX_TILES goals.
 */
GP_API gp_status gp_walkers_seek(gp_walkers *walkers, gp_id id, const gp_tile *goals,
                                 int32_t goal_count);

/**
 * Gives either of those orders, with options.
 *
 * @retval GP_STATUS_TOO_LARGE  More than ::GP_MAX_TILES tiles.
 */
GP_API gp_status gp_walkers_order(gp_walkers *walkers, gp_id id, const gp_order_def *def,
                                  gp_error *error);

/**
 * Orders a walker to take one step. If that is barred or taken when its time comes, the order is
 * dropped: it moves nobody aside.
 *
 * @param direction  A `GP_DIRECTION_` value.
 * @retval GP_STATUS_UNREACHABLE  The step is barred now, and the walker keeps its old order.
 */
GP_API gp_status gp_walkers_move(gp_walkers *walkers, gp_id id, int32_t direction);

/**
 * Steers a walker by the key that is held. Call it on each frame, or when the keys change.
 *
 * A tap is one tile, a hold is an even speed, and a push against an obstacle turns the walker to
 * face it. A press replaces its order; no ::GP_WALK_ARRIVED or ::GP_WALK_BLOCKED follows.
 *
 * @param direction  A `GP_DIRECTION_` value, or ::GP_NO_DIRECTION once the keys are let go.
 * @param buffered  1 remembers a turn that is barred, runs on, and takes it at the first opening;
 *                  and it reverses at once, in mid-step.
 */
GP_API gp_status gp_walkers_steer(gp_walkers *walkers, gp_id id, int32_t direction,
                                  int32_t buffered);

/**
 * Puts any member on a tile, to teleport it or knock it back. It takes up that tile and frees its
 * old ones at once, and keeps its id, and its order or behaviour.
 *
 * @param seconds  How long it slides there, in a straight line: 0 to ::GP_MAX_STEP_SECONDS.
 * @retval GP_STATUS_GOAL_BLOCKED  The tile is solid or taken, so it stays as it was.
 */
GP_API gp_status gp_walkers_place(gp_walkers *walkers, gp_id id, gp_tile tile, double seconds);

/** Turns any member to face a point of the world, until it next sets off. */
GP_API gp_status gp_walkers_face(gp_walkers *walkers, gp_id id, const gp_vec3 *point);

/** Changes a walker's speed at once, in world units per second. At 0 it hangs where it is. */
GP_API gp_status gp_walkers_set_speed(gp_walkers *walkers, gp_id id, float speed);

/**
 * Changes whom a walker makes way for.
 *
 * @param team  Below ::GP_MAX_TEAMS.
 * @param stands_firm  1 makes way for nobody.
 */
GP_API gp_status gp_walkers_set_team(gp_walkers *walkers, gp_id id, int32_t team,
                                     int32_t stands_firm);

#ifdef __cplusplus
}
#endif
#endif
/** @} */
