/**
 * @file
 * @defgroup walk walk.h
 * Moving along links over time: following a path, going down a field, sliding or hopping.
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
 * that ends. It never enters a solid tile: it backs out of a step into one, then finds another way,
 * or reports that it is blocked and goes on when a way opens. If the tile under it turns solid, it
 * steps off. Edits to the graph take effect at the next gp_walkers_step(), even one of 0 seconds.
 *
 * Costs choose the way and do not slow a walker. An extra link takes as long as one straight step,
 * which the walker spends at the near end. Among linked blocks every step counts as 1 world unit,
 * so that all take the same time.
 *
 * Whole arrays share one order of rows. A new walker takes the last row, and the last row takes
 * the place of one that is removed.
 * @{
 */
#ifndef GRIDPLAY_WALK_H
#define GRIDPLAY_WALK_H

#include "tilegraph.h"

#ifdef __cplusplus
extern "C" {
#endif

#define GP_MAX_WALK_SPEED 10000     /**< The highest speed, in tiles per second. */
#define GP_MAX_STEP_TILES 65536     /**< The most tiles that an agent may pass in one `_step`. */
#define GP_MAX_STEP_SECONDS 1000000 /**< The longest `_step`. All together last 100 years. */

/** What a walker is doing. */
enum {
    GP_WALKER_STANDING, /**< It is on a tile, with no order or about to set off. */
    GP_WALKER_MOVING,   /**< It is stepping from `tile` to `next_tile`. */
    GP_WALKER_BACKING,  /**< `next_tile` was barred, so it is going back to `tile`. */
    GP_WALKER_WAITING,  /**< It is queueing for `next_tile`, or cannot set off at a speed of 0. */
    GP_WALKER_BLOCKED   /**< No way leads to its goal. */
};

/** What can happen to a walker. */
enum {
    GP_WALK_STEPPED, /**< It reached the centre of the next tile. Only with `report_steps`. */
    GP_WALK_ARRIVED, /**< It carried out its order, and has none now. */
    GP_WALK_BLOCKED  /**< It stopped, because no way leads to its goal. */
};

/** A crowd of walkers on one graph. */
typedef struct gp_walkers gp_walkers;

/** How to make a crowd. */
typedef struct gp_walkers_def {
    int32_t capacity; /**< The most walkers: 1 to ::GP_MAX_CROWD. Default 1024. */
    /** 1 makes a walker take up its tile and the one that it is entering. Others wait, the lowest
     *  id going first. Those that would wait for each other, up to 256 in a ring, change places.
     *  They may still be added on one tile. Default 0. */
    int32_t queue;
    /** 1 counts time in turns and speed in steps per turn, diagonal ones too. Step by 1 for a
     *  turn, or by parts of 1 to animate it. Default 0. */
    int32_t turn_based;
    int32_t report_steps; /**< 1 reports ::GP_WALK_STEPPED on every tile. Default 0. */
} gp_walkers_def;

/** How to make a walker. */
typedef struct gp_walker_def {
    gp_tile tile; /**< Where it stands. Default 0. */
    /** World units per second, from 0 to ::GP_MAX_WALK_SPEED tiles. Default 1. */
    float speed;
    /** The top of each step's arc, from 0 to 10⁹ world units. Default 0: it slides. */
    float hop_height;
    int32_t user; /**< Any number of the caller's. Default 0. */
} gp_walker_def;

/** All that can be read of a walker. */
typedef struct gp_walker {
    gp_id id;          /**< Which walker. */
    int32_t user;      /**< The caller's number. */
    int32_t state;     /**< A `GP_WALKER_` value. */
    gp_tile tile;      /**< The tile that it stands on, or last stood on. */
    gp_tile next_tile; /**< The other end of its step, or else `tile`. */
    int32_t heading;   /**< The `GP_DIRECTION_` that it last moved in. At first, east. */
    gp_vec3 position;  /**< In world units, with the height of its hop. */
    float speed;       /**< World units per second. */
    /** The way still to go in world units, each tile weighted by its cost. It is 0 at rest with no
     *  order, and infinity with no way. */
    double remaining;
} gp_walker;

/** Something that happened during a step. */
typedef struct gp_walk_event {
    int32_t kind; /**< A `GP_WALK_` value. */
    gp_id id;     /**< To whom. */
    int32_t user; /**< The caller's number on that walker. */
    gp_tile tile; /**< Where. */
    double time;  /**< Seconds after the start of the step. */
} gp_walk_event;

/** Fills @p def with the defaults. */
GP_API void gp_walkers_def_init(gp_walkers_def *def);

/** Fills @p def with the defaults. */
GP_API void gp_walker_def_init(gp_walker_def *def);

/**
 * Makes an empty crowd on @p graph.
 *
 * @param[out] walkers  Free it with gp_walkers_destroy().
 * @retval GP_STATUS_TOO_LARGE  The capacity is past ::GP_MAX_CROWD.
 */
GP_API gp_status gp_walkers_create(gp_tilegraph *graph, const gp_walkers_def *def,
                                   gp_walkers **walkers, gp_error *error);

/** Frees a crowd. Accepts NULL. */
GP_API void gp_walkers_destroy(gp_walkers *walkers);

/**
 * Adds a walker, with no order.
 *
 * @param[out] id  Names it until it is removed. May be NULL.
 * @retval GP_STATUS_START_BLOCKED  Its tile is solid, so it was not added.
 * @retval GP_STATUS_TOO_LARGE  The crowd is full.
 */
GP_API gp_status gp_walkers_add(gp_walkers *walkers, const gp_walker_def *def, gp_id *id,
                                gp_error *error);

/** Removes a walker. The events of the last step stay as they are. */
GP_API gp_status gp_walkers_remove(gp_walkers *walkers, gp_id id);

/**
 * Orders a walker along a path, such as one from gp_path_find() or gp_path_generate().
 *
 * It picks the path up at its own tile, or else walks to the path's start. Tiles that are not
 * linked are joined by the cheapest way, so corners or a single goal will do. If an edit breaks the
 * path, it takes the cheapest way to the last tile. Giving it the same path again changes nothing.
 *
 * @param tiles  NULL, with a count of 0, stops the walker.
 * @retval GP_STATUS_TOO_LARGE  The path has more than ::GP_MAX_TILES tiles.
 */
GP_API gp_status gp_walkers_follow(gp_walkers *walkers, gp_id id, const gp_tile *tiles,
                                   int32_t tile_count);

/**
 * Orders a walker down the field that leads to the nearest of @p goals.
 *
 * The crowd keeps one field for each list of goals that is in use, and keeps it fresh. That suits
 * many walkers with few goals; for a goal of each walker's own, use gp_walkers_follow().
 *
 * @param goals  NULL, with a count of 0, stops the walker.
 * @retval GP_STATUS_TOO_LARGE  More than ::GP_MAX_TILES goals.
 */
GP_API gp_status gp_walkers_seek(gp_walkers *walkers, gp_id id, const gp_tile *goals,
                                 int32_t goal_count);

/**
 * Orders a walker to take one step. If that is barred when its time comes, the order is dropped.
 *
 * @param direction  A `GP_DIRECTION_` value.
 * @retval GP_STATUS_UNREACHABLE  The step is barred now, and the walker keeps its old order.
 */
GP_API gp_status gp_walkers_move(gp_walkers *walkers, gp_id id, int32_t direction);

/** Changes a walker's speed at once, in world units per second. At 0 it hangs where it is. */
GP_API gp_status gp_walkers_set_speed(gp_walkers *walkers, gp_id id, float speed);

/**
 * Moves every walker on by @p seconds, or in a turn-based crowd by that many turns.
 *
 * @retval GP_STATUS_TOO_LARGE  Past ::GP_MAX_STEP_SECONDS, or a walker with an order is fast enough
 *                              to pass more than ::GP_MAX_STEP_TILES.
 */
GP_API gp_status gp_walkers_step(gp_walkers *walkers, double seconds);

/**
 * Returns the events of the last step, in order of time and then of id. They belong to @p walkers
 * and last until its next step or load.
 *
 * @param[out] count  How many. May be NULL.
 */
GP_API const gp_walk_event *gp_walkers_events(const gp_walkers *walkers, int32_t *count);

/**
 * Finds where a walker is.
 *
 * @param[out] position  In world units, with the height of its hop.
 */
GP_API gp_status gp_walkers_position(const gp_walkers *walkers, gp_id id, gp_vec3 *position);

/**
 * Returns every position, by row. They belong to @p walkers and last until it is changed.
 *
 * @param[out] count  The number of walkers. May be NULL.
 */
GP_API const gp_vec3 *gp_walkers_positions(const gp_walkers *walkers, int32_t *count);

/**
 * Returns every id, by row. They belong to @p walkers and last until it is changed.
 *
 * @param[out] count  The number of walkers. May be NULL.
 */
GP_API const gp_id *gp_walkers_ids(const gp_walkers *walkers, int32_t *count);

/**
 * Returns the tile under every walker, by row: the nearer end of its step, or the way out for one
 * that is in a wall. They are the `sources` for gp_path_check_if_solid(), or a path's `avoid` list.
 * They belong to @p walkers and last until it is changed. The call fills them in, so two threads
 * must not make it at once.
 *
 * @param[out] count  The number of walkers. May be NULL.
 */
GP_API const gp_tile *gp_walkers_tiles(const gp_walkers *walkers, int32_t *count);

/**
 * Reads all about one walker.
 *
 * @param[out] walker  A copy.
 */
GP_API gp_status gp_walkers_get(const gp_walkers *walkers, gp_id id, gp_walker *walker);

/**
 * Reads all about every walker.
 *
 * @param[out] rows  Gets a copy of each, by row. @p row_count must be the number of walkers.
 */
GP_API gp_status gp_walkers_get_all(const gp_walkers *walkers, gp_walker *rows, int32_t row_count);

/**
 * Writes a snapshot, without the events or the graph.
 *
 * @param[out] bytes  Room for @p capacity bytes, or NULL to ask only for the size.
 * @param[out] size  The snapshot's size in bytes, whether or not it fits.
 * @retval GP_STATUS_TOO_LARGE  It does not fit.
 */
GP_API gp_status gp_walkers_save(const gp_walkers *walkers, uint8_t *bytes, size_t capacity,
                                 size_t *size);

/**
 * Replaces the crowd, its settings included, with a snapshot's. Load the graph first.
 *
 * @retval GP_STATUS_BAD_DATA  The bytes are damaged, cut short, foreign or newer, or were saved on
 *                             a graph of another layout.
 */
GP_API gp_status gp_walkers_load(gp_walkers *walkers, const uint8_t *bytes, size_t size,
                                 gp_error *error);

#ifdef __cplusplus
}
#endif
#endif
/** @} */
