/**
 * @file
 * @defgroup chase chase.h
 * Enemies that pursue a target and catch it; and the shuffled key map.
 *
 * @code
 * gp_grid_def grid;
 * gp_grid_def_init(&grid);
 * gp_tilegraph *graph;
 * gp_tilegraph_create_grid(&grid, &graph, NULL);
 * gp_rng *rng;
 * gp_rng_create(1, &rng);
 * gp_chase_def def;
 * gp_chase_def_init(&def);
 * gp_chase *chase;
 * gp_chase_create(graph, &def, &chase, NULL);
 *
 * gp_vec3 player = {4.5F, 2.5F, 0};
 * gp_chase_move_target(chase, 0, &player, 0);
 * gp_chaser_def enemy;
 * gp_chaser_def_init(&enemy);
 * gp_chase_add(chase, &enemy, rng, NULL, NULL);
 * gp_chase_step(chase, 30);
 * int32_t count;
 * const gp_chase_event *events = gp_chase_events(chase, &count);
 * for (int32_t i = 0; i < count; i++) {
 *     const char *what = events[i].kind == GP_CHASE_CAUGHT ? "caught" : "near";
 *     printf("%s at %g s\n", what, events[i].time);
 * }
 *
 * gp_chase_destroy(chase);
 * gp_rng_destroy(rng);
 * gp_tilegraph_destroy(graph);
 * @endcode
 *
 * Chasers move as the walkers of walk.h do, with the same units, limits, rows and answers to edits.
 * The game moves the targets. Distances to a target are measured along the ground, and at every
 * instant of a step, so nobody hops over a chaser or slips through one between two frames.
 * @{
 */
#ifndef GRIDPLAY_CHASE_H
#define GRIDPLAY_CHASE_H

#include "rng.h"
#include "walk.h"

#ifdef __cplusplus
extern "C" {
#endif

#define GP_MAX_CHASE_TARGETS 8 /**< Targets are numbered from 0 to one less than this. */

/** How a chaser chooses a step. Without its target, all but a wanderer wait. */
enum {
    GP_WAY_SHORTEST, /**< Down one field that all the target's chasers share. */
    /** To the neighbour with the least Manhattan distance, the first `GP_DIRECTION_` of equals. A
     *  wall can stop it for good. */
    GP_WAY_GREEDY,
    GP_WAY_FLEE,  /**< Away from the target, and not into dead ends. */
    GP_WAY_WANDER /**< At random, turning back only at a dead end. */
};

/** What a chaser can do to its target. */
enum {
    /** It came closer than `catch_radius`. It cannot catch again until the two have been half as
     *  far apart again. */
    GP_CHASE_CAUGHT,
    GP_CHASE_LANDED_NEAR /**< It ended a step closer than `near_radius`. */
};

/** A crowd of chasers on one graph, and their targets. */
typedef struct gp_chase gp_chase;

/** How to make a chase. */
typedef struct gp_chase_def {
    int32_t capacity; /**< The most chasers: 1 to ::GP_MAX_CROWD. Default 1024. */
    /** 1 makes chasers take up their tiles, and queue or change places as walkers do. One that
     *  would bar another's way to some other goal for good changes places with it too, if its
     *  speed, its `stop_beside` and the link allow, and it has its tile to itself. Default 0. */
    int32_t queue;
    int32_t turn_based; /**< 1 counts time in turns, as in ::gp_walkers_def. Default 0. */
    float catch_radius; /**< 0 to 10¹² world units. Default 0.75, which covers a tile of size 1. */
    float near_radius;  /**< 0 to 10¹² world units. Default 1.5. */
} gp_chase_def;

/** How to make a chaser. */
typedef struct gp_chaser_def {
    /** Where it stands. The default, ::GP_NO_TILE, draws evenly from the tiles that can reach the
     *  target, are not taken, and are at least `spawn_distance` from it. */
    gp_tile tile;
    float spawn_distance; /**< In world units, in a straight line. Default 2. */
    int32_t target;       /**< The number of its target. Default 0. */
    int32_t way;          /**< A `GP_WAY_` value. Default ::GP_WAY_SHORTEST. */
    float random_chance;  /**< That a step goes to any neighbour instead: 0 to 1. Default 0. */
    /** Seconds before its first step, and from the start of each to the next, up to
     *  ::GP_MAX_STEP_SECONDS. It always lands first. Default 0. */
    float term;
    float speed;         /**< As in ::gp_walker_def. Default 1. */
    float hop_height;    /**< As in ::gp_walker_def. Default 0. */
    int32_t stop_beside; /**< 1 keeps it off the target's own tile. Default 0. */
    int32_t user;        /**< Any number of the caller's. Default 0. */
} gp_chaser_def;

/** Something that happened during a step. */
typedef struct gp_chase_event {
    int32_t kind;   /**< A `GP_CHASE_` value. */
    gp_id id;       /**< Which chaser. */
    int32_t user;   /**< The caller's number on it. */
    int32_t target; /**< The number of its target. */
    double time;    /**< Seconds after the start of the step. */
} gp_chase_event;

/** Where the four arrow keys lead. The keys are numbered from 0, in the order of these fields. */
typedef struct gp_keymap {
    int32_t up;    /**< A `GP_DIRECTION_` value. At first, east. */
    int32_t down;  /**< A `GP_DIRECTION_` value. At first, west. */
    int32_t left;  /**< A `GP_DIRECTION_` value. At first, south. */
    int32_t right; /**< A `GP_DIRECTION_` value. At first, north. */
} gp_keymap;

/** Fills @p def with the defaults. */
GP_API void gp_chase_def_init(gp_chase_def *def);

/** Fills @p def with the defaults. */
GP_API void gp_chaser_def_init(gp_chaser_def *def);

/**
 * Makes a chase on @p graph, with no chasers and no targets.
 *
 * @param[out] chase  Free it with gp_chase_destroy().
 * @retval GP_STATUS_TOO_LARGE  The capacity is past ::GP_MAX_CROWD.
 */
GP_API gp_status gp_chase_create(gp_tilegraph *graph, const gp_chase_def *def, gp_chase **chase,
                                 gp_error *error);

/** Frees a chase. Accepts NULL. */
GP_API void gp_chase_destroy(gp_chase *chase);

/**
 * Sends a target in a straight line to @p position, and its chasers to the tile there. Call it
 * before each step with that step's length, or once for a whole move. A target that is new, or is
 * given 0 seconds, appears there at once.
 *
 * @param position  Within ±10¹² world units. NULL takes the target away.
 */
GP_API gp_status gp_chase_move_target(gp_chase *chase, int32_t target, const gp_vec3 *position,
                                      double seconds);

/**
 * Adds a chaser. For a random tile, place its target first.
 *
 * @param rng  Seeds a stream of the chaser's own, so that its choices depend on no other's.
 * @param[out] id  Names it until it is removed. May be NULL.
 * @retval GP_STATUS_START_BLOCKED  Its tile is solid, so it was not added.
 * @retval GP_STATUS_IMPOSSIBLE  There is no tile to draw from, so it was not added.
 * @retval GP_STATUS_TOO_LARGE  The crowd is full.
 */
GP_API gp_status gp_chase_add(gp_chase *chase, const gp_chaser_def *def, gp_rng *rng, gp_id *id,
                              gp_error *error);

/** Removes a chaser. The events of the last step stay as they are. */
GP_API gp_status gp_chase_remove(gp_chase *chase, gp_id id);

/**
 * Changes how a chaser chooses its steps, and whom it is after.
 *
 * @param way  A `GP_WAY_` value.
 */
GP_API gp_status gp_chase_set_way(gp_chase *chase, gp_id id, int32_t way, int32_t target);

/** Changes a chaser's speed at once, in world units per second. At 0 it hangs where it is. */
GP_API gp_status gp_chase_set_speed(gp_chase *chase, gp_id id, float speed);

/**
 * Moves every chaser and target on by @p seconds, or in a turn-based chase by that many turns.
 *
 * @retval GP_STATUS_TOO_LARGE  Past ::GP_MAX_STEP_SECONDS or ::GP_MAX_STEP_TILES.
 */
GP_API gp_status gp_chase_step(gp_chase *chase, double seconds);

/**
 * Returns the events of the last step, in order of time and then of id. They belong to @p chase
 * and last until its next step or load.
 *
 * @param[out] count  How many. May be NULL.
 */
GP_API const gp_chase_event *gp_chase_events(const gp_chase *chase, int32_t *count);

/**
 * Finds where a chaser is.
 *
 * @param[out] position  In world units, with the height of its hop.
 */
GP_API gp_status gp_chase_position(const gp_chase *chase, gp_id id, gp_vec3 *position);

/**
 * Returns every position, by row. They belong to @p chase and last until it is changed.
 *
 * @param[out] count  The number of chasers. May be NULL.
 */
GP_API const gp_vec3 *gp_chase_positions(const gp_chase *chase, int32_t *count);

/**
 * Returns every id, by row. They belong to @p chase and last until it is changed.
 *
 * @param[out] count  The number of chasers. May be NULL.
 */
GP_API const gp_id *gp_chase_ids(const gp_chase *chase, int32_t *count);

/**
 * Returns the chasers as walkers, for gp_walkers_get(), gp_walkers_get_all() and
 * gp_walkers_tiles(). They belong to @p chase and last as long as it does. A chaser's `remaining`
 * counts the way to its target only with ::GP_WAY_SHORTEST. Reading it may work that way out, so
 * two threads must not read one chase at once.
 */
GP_API const gp_walkers *gp_chase_walkers(const gp_chase *chase);

/**
 * Writes a snapshot, with the targets and without the events or the graph.
 *
 * @param[out] bytes  Room for @p capacity bytes, or NULL to ask only for the size.
 * @param[out] size  The snapshot's size in bytes, whether or not it fits.
 * @retval GP_STATUS_TOO_LARGE  It does not fit.
 */
GP_API gp_status gp_chase_save(const gp_chase *chase, uint8_t *bytes, size_t capacity,
                               size_t *size);

/**
 * Replaces the chase, its settings included, with a snapshot's. Load the graph first.
 *
 * @retval GP_STATUS_BAD_DATA  The bytes are damaged, cut short, foreign or newer, or were saved on
 *                             a graph of another layout.
 */
GP_API gp_status gp_chase_load(gp_chase *chase, const uint8_t *bytes, size_t size, gp_error *error);

/** Fills @p keymap with its first order, in which no key means what it says. */
GP_API void gp_keymap_init(gp_keymap *keymap);

/**
 * Deals the four directions to the keys again, evenly.
 *
 * @param[in,out] keymap  Shuffled in place.
 */
GP_API gp_status gp_keymap_shuffle(gp_keymap *keymap, gp_rng *rng);

/** Returns the `GP_DIRECTION_` that a key from 0 to 3 leads in, or -1. */
GP_API int32_t gp_keymap_direction(const gp_keymap *keymap, int32_t key);

/**
 * Returns the key that leads in a direction, to show as a hint; or -1.
 *
 * @param direction  A `GP_DIRECTION_` value.
 */
GP_API int32_t gp_keymap_key(const gp_keymap *keymap, int32_t direction);

#ifdef __cplusplus
}
#endif
#endif
/** @} */
