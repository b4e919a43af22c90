/**
 * @file
 * @defgroup crowd crowd.h
 * A crowd of agents on one graph: who is in it, where they are, and the step that moves them all.
 *
 * @code
 * gp_grid_def grid;
 * gp_grid_def_init(&grid);
 * gp_tilegraph *graph;
 * gp_tilegraph_create_grid(&grid, &graph, NULL);
 * gp_walkers_def def;
 * gp_walkers_def_init(&def);
 * gp_walkers *crowd;
 * gp_walkers_create(graph, &def, &crowd, NULL);
 *
 * gp_walker_def unit;
 * gp_walker_def_init(&unit);
 * gp_walkers_add(crowd, &unit, NULL, NULL);
 * int32_t count;
 * gp_walkers_within(crowd, &(gp_vec3){2, 2, 0}, 3, &count);
 * printf("%d in range\n", (int)count);
 *
 * gp_walkers_destroy(crowd);
 * gp_tilegraph_destroy(graph);
 * @endcode
 *
 * Every member is a *walker*, and takes the orders of walk.h. The chasers of chase.h and the guards
 * of patrol.h are walkers that also choose for themselves, and can share a crowd with any others.
 *
 * Whole arrays share one order of rows. A new walker takes the last row, and the last row takes
 * the place of one that is removed.
 * @{
 */
#ifndef GRIDPLAY_CROWD_H
#define GRIDPLAY_CROWD_H

#include "tilegraph.h"

#ifdef __cplusplus
extern "C" {
#endif

#define GP_MAX_WALK_SPEED 10000     /**< The highest speed, in tiles per second. */
#define GP_MAX_STEP_TILES 65536     /**< The most tiles that an agent may pass in one `_step`. */
#define GP_MAX_STEP_SECONDS 1000000 /**< The longest `_step`. All together last 100 years. */
#define GP_MAX_TEAMS 32             /**< Teams are numbered from 0 to one less than this. */
#define GP_MAX_BEHAVIOURS 16        /**< The most chases and patrols on one crowd. */

/** What a walker is doing. */
enum {
    GP_WALKER_STANDING, /**< It is on a tile, with no order or about to set off. */
    GP_WALKER_MOVING,   /**< It is stepping from `tile` to `next_tile`. */
    GP_WALKER_BACKING,  /**< `next_tile` was barred, so it is going back to `tile`. */
    GP_WALKER_WAITING,  /**< It is queueing for `next_tile`, or cannot set off at a speed of 0. */
    GP_WALKER_BLOCKED,  /**< No path leads to its goal, or others bar it. It goes on when it can. */
    GP_WALKER_SLIDING   /**< gp_walkers_place() has put it on `tile`, and it is sliding there. */
};

/** What can happen to a walker. */
enum {
    GP_WALK_STEPPED, /**< It reached the next tile. Only with `report_steps`. */
    /** It carried out its order, and has none now. With `queue` it may have gathered near a goal
     *  that is taken, so check the event's `tile`. */
    GP_WALK_ARRIVED,
    /** It stopped, and keeps its order. Either no path leads to its goal, and its `remaining` is
     *  infinity, or others bar it, as in a long jam. */
    GP_WALK_BLOCKED
};

/** A crowd of walkers on one graph. */
typedef struct gp_walkers gp_walkers;

/** How to make a crowd. */
typedef struct gp_walkers_def {
    int32_t capacity; /**< The most walkers: 1 to ::GP_MAX_CROWD. Default 1024. */
    /** 1 makes walkers take up their tiles. They go round each other, let their own team pass and
     *  step back after, and gather round a goal that is taken. Any that are added on one tile
     *  spread out. Default 0. */
    int32_t queue;
    /** 1 counts time in turns and speed in steps per turn, diagonal ones too. Step by 1 for a
     *  turn, or by parts of 1 to animate it. Default 0. */
    int32_t turn_based;
    int32_t report_steps; /**< 1 reports ::GP_WALK_STEPPED on every tile. Default 0. */
} gp_walkers_def;

/** How to make a walker. */
typedef struct gp_walker_def {
    gp_tile tile; /**< Where it stands; for a large unit, its north-west tile. Default 0. */
    /** World units per second, or if `turn_based` steps per turn; from 0 to ::GP_MAX_WALK_SPEED
     *  tiles. Default ::GP_AUTO: 1 tile. */
    float speed;
    /** The top of each step's arc, from 0 to 1e9 world units. Default 0: it slides. */
    float hop_height;
    int32_t user; /**< Any number of the caller's. Default 0. */
    /** The number of its profile. To search as it does, use gp_tilegraph_view(). Default 0. */
    int32_t profile;
    int32_t team; /**< Below ::GP_MAX_TEAMS. It makes way only for its own team. Default 0. */
    int32_t stands_firm; /**< 1 makes way for nobody. Default 0. */
    /** 1 multiplies a step's time by its tile's cost, so `speed` is that at cost 1. Default 0. */
    int32_t slowed_by_cost;
    /** Set by gp_walker_def_init(). In a struct that was only zeroed, 0 in `speed` means its
     *  default. Default 1. */
    int32_t initialised;
} gp_walker_def;

/** All that can be read of a walker. */
typedef struct gp_walker {
    gp_id id;          /**< Which walker. */
    int32_t user;      /**< The caller's number. */
    int32_t state;     /**< A `GP_WALKER_` value. */
    gp_tile tile;      /**< The tile that it stands on, or last stood on. */
    gp_tile next_tile; /**< The other end of its step, or else `tile`. Search from here. */
    int32_t heading;   /**< The `GP_DIRECTION_` that it last moved or turned in. At first, east. */
    gp_vec3 position;  /**< Of its centre, in world units, with the height of its hop. */
    float speed;       /**< World units per second. */
    /** The path still to go in world units, each tile weighted by its cost. It is 0 at rest with no
     *  order, and infinity with no path. */
    double remaining;
    int32_t team;    /**< Its team. */
    int32_t profile; /**< The number of its profile. */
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

/** Lets go of a crowd. It is freed once all that was made on it is destroyed too. Accepts NULL. */
GP_API void gp_walkers_destroy(gp_walkers *walkers);

/**
 * Adds a walker, with no order.
 *
 * @param[out] id  Names it until it is removed; ::GP_NO_ID if it was not added. May be NULL.
 * @retval GP_STATUS_START_BLOCKED  Its tile is solid, so it was not added.
 * @retval GP_STATUS_TOO_LARGE  The crowd is full.
 */
GP_API gp_status gp_walkers_add(gp_walkers *walkers, const gp_walker_def *def, gp_id *id,
                                gp_error *error);

/** Removes any member. The events of the last step stay as they are. */
GP_API gp_status gp_walkers_remove(gp_walkers *walkers, gp_id id);

/**
 * Advances every member by @p seconds, or in a turn-based crowd by that many turns: chasers and
 * guards too. Edits to the graph take effect here, even in a step of 0 seconds.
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
 * that is in a wall. They suit a path's `avoid` list and the `sources` of gp_path_check_if_solid(),
 * but they include every guard and tower, and of a large unit only its north-west tile: for the
 * rest see gp_tilegraph_unit_within(). They belong to @p walkers and last until it is changed.
 *
 * @param[out] count  The number of walkers. May be NULL.
 */
GP_API const gp_tile *gp_walkers_tiles(const gp_walkers *walkers, int32_t *count);

/**
 * Returns the ids of those who are on a tile, lowest first: by the nearer end of their step, and a
 * large unit on each tile that it covers. They belong to @p walkers until this is next asked.
 *
 * @param[out] count  How many. May be NULL.
 */
GP_API const gp_id *gp_walkers_on_tile(gp_walkers *walkers, gp_tile tile, int32_t *count);

/**
 * Returns the ids of those within @p radius of a point along the ground, edge included: nearest
 * first, and of equals the lowest. The cost follows the answer, not the crowd. They belong to
 * @p walkers until this is next asked.
 *
 * @param[out] count  How many. May be NULL.
 */
GP_API const gp_id *gp_walkers_within(gp_walkers *walkers, const gp_vec3 *centre, float radius,
                                      int32_t *count);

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
 * Writes a snapshot, without the events, the graph, or the chases and patrols made on the crowd.
 *
 * @param[out] bytes  Room for @p capacity bytes, or NULL to ask only for the size.
 * @param[out] size  The snapshot's size in bytes, whether or not it fits.
 * @retval GP_STATUS_TOO_LARGE  It does not fit.
 */
GP_API gp_status gp_walkers_save(const gp_walkers *walkers, uint8_t *bytes, size_t capacity,
                                 size_t *size);

/**
 * Replaces the crowd, its settings included, with a snapshot's. Load the graph first, and after it
 * each chase and patrol that is made on it: until then their members are plain walkers.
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
