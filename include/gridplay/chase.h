/**
 * @file
 * @defgroup chase chase.h
 * Enemies that pursue, flee or wander, and catch their target.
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
 * Chasers are members of a crowd (crowd.h) that do their own pathfinding. A target is a numbered
 * point that the game moves, or another member of the crowd.
 *
 * Distances are measured along the ground, and at every instant of a step, so nobody hops over a
 * chaser or slips through one between two frames. A large unit is measured from its nearest tile.
 * Nothing is caught through a wall, a thin wall, a corner where two walls touch or a floor, nor
 * while either is on an extra link.
 * @{
 */
#ifndef GRIDPLAY_CHASE_H
#define GRIDPLAY_CHASE_H

#include "keymap.h"
#include "rng.h"
#include "walk.h"

#ifdef __cplusplus
extern "C" {
#endif

#define GP_MAX_CHASE_TARGETS 8 /**< Targets are numbered from 0 to one less than this. */

/** How a chaser chooses a step. Without its target, all but a wanderer wait. */
enum {
    GP_WAY_SHORTEST, /**< By the cheapest path. Many with one target share a flow field. */
    /** To the neighbour with the least Manhattan distance, the first `GP_DIRECTION_` of equals. A
     *  wall can stop it for good. */
    GP_WAY_GREEDY,
    GP_WAY_FLEE,  /**< Away from the target and not into dead ends, until it is far off. */
    GP_WAY_WANDER /**< At random, turning back only at a dead end. */
};

/** What a chaser can do to its target. */
enum {
    /** It came closer than `catch_radius`. It cannot catch again until the two have been 1.5
     *  times that far apart. */
    GP_CHASE_CAUGHT,
    GP_CHASE_LANDED_NEAR, /**< It ended a step closer than `near_radius`. */
    /** A turn ended with its target in reach, on its own tile or the next. Only with
     *  `report_beside`. */
    GP_CHASE_BESIDE
};

/** Chasers in one crowd, and their numbered targets. */
typedef struct gp_chase gp_chase;

/** How to make a chase. */
typedef struct gp_chase_def {
    int32_t capacity;   /**< The most chasers: 1 to ::GP_MAX_CROWD. Default 1024. */
    int32_t queue;      /**< As in ::gp_walkers_def: they surround their target. Default 0. */
    int32_t turn_based; /**< 1 counts time in turns, as in ::gp_walkers_def. Default 0. */
    /** Up to 1e12 world units; 0 never catches. Members that take up tiles cannot overlap, so
     *  between them it is raised to reach the next tile. Default ::GP_AUTO: 0.75 tiles. */
    float catch_radius;
    float near_radius;    /**< 0 to 1e12 world units. Default ::GP_AUTO: 1.5 tiles. */
    int32_t report_steps; /**< As in ::gp_walkers_def. Default 0. */
    /** 1 reports ::GP_CHASE_BESIDE at the end of each turn, or of each second. Default 0. */
    int32_t report_beside;
    /** Set by gp_chase_def_init(). In a struct that was only zeroed, 0 in a radius means its
     *  default. Default 1. */
    int32_t initialised;
} gp_chase_def;

/** How to make a chaser. */
typedef struct gp_chaser_def {
    /** Where it stands. The default, ::GP_NO_TILE, draws evenly from the tiles that can reach the
     *  target, are not taken, and are at least `spawn_distance` from it. */
    gp_tile tile;
    /** World units, in a straight line. Default ::GP_AUTO: 2 tiles, but at least the chase's
     *  `catch_radius`. */
    float spawn_distance;
    int32_t target;      /**< The number of its target, and of its aim. Default 0. */
    int32_t way;         /**< A `GP_WAY_` value. Default ::GP_WAY_SHORTEST. */
    float random_chance; /**< That a step goes to any neighbour instead: 0 to 1. Default 0. */
    /** Seconds before its first step, and from the start of each to the next, up to
     *  ::GP_MAX_STEP_SECONDS. It always lands first. Default 0. */
    float term;
    float speed;            /**< As in ::gp_walker_def. Default ::GP_AUTO: 1 tile. */
    float hop_height;       /**< As in ::gp_walker_def. Default 0. */
    int32_t stop_beside;    /**< 1 keeps it off the target's own tile. Default 0. */
    int32_t user;           /**< Any number of the caller's. Default 0. */
    int32_t profile;        /**< As in ::gp_walker_def. Default 0. */
    int32_t team;           /**< As in ::gp_walker_def. Default 1. */
    int32_t stands_firm;    /**< As in ::gp_walker_def. Default 0. */
    int32_t slowed_by_cost; /**< As in ::gp_walker_def. Default 0. */
    /** A member of the crowd that it is after, in place of the numbered target.
     *  Default ::GP_NO_ID. */
    gp_id target_id;
    /** It is after the nearest member of this team, once any `target_id` has gone, and chooses
     *  again on each tile. It catches any of them that it meets. Default -1, for none. */
    int32_t target_team;
    /** Set by gp_chaser_def_init(). In a struct that was only zeroed, 0 in `speed`,
     *  `spawn_distance` or `target_team` means its default. Default 1. */
    int32_t initialised;
} gp_chaser_def;

/** Something that happened during a step. */
typedef struct gp_chase_event {
    int32_t kind;    /**< A `GP_CHASE_` value. */
    gp_id id;        /**< Which chaser. */
    int32_t user;    /**< The caller's number on it. */
    int32_t target;  /**< Its `target` number. */
    double time;     /**< Seconds after the start of the step. */
    gp_id target_id; /**< The member caught, or that it is after; ::GP_NO_ID for a number. */
    gp_tile tile;    /**< The chaser's: the nearer end of its step. */
} gp_chase_event;

/** Fills @p def with the defaults. */
GP_API void gp_chase_def_init(gp_chase_def *def);

/** Fills @p def with the defaults. */
GP_API void gp_chaser_def_init(gp_chaser_def *def);

/**
 * Makes a chase on @p graph, in a crowd of its own, with no chasers and no targets.
 *
 * @param[out] chase  Free it with gp_chase_destroy().
 * @retval GP_STATUS_TOO_LARGE  The capacity is past ::GP_MAX_CROWD.
 */
GP_API gp_status gp_chase_create(gp_tilegraph *graph, const gp_chase_def *def, gp_chase **chase,
                                 gp_error *error);

/**
 * Makes a chase whose chasers join @p crowd, and so share its ids, its clock and its tiles. The
 * crowd's own `queue`, `turn_based` and `report_steps` hold.
 *
 * @param[out] chase  Free it with gp_chase_destroy().
 * @retval GP_STATUS_TOO_LARGE  Past ::GP_MAX_CROWD or ::GP_MAX_BEHAVIOURS.
 */
GP_API gp_status gp_chase_create_on(gp_walkers *crowd, const gp_chase_def *def, gp_chase **chase,
                                    gp_error *error);

/** Frees a chase. Its chasers leave a shared crowd by that crowd's next step. Accepts NULL. */
GP_API void gp_chase_destroy(gp_chase *chase);

/**
 * Sends a target in a straight line to @p position, and its chasers to the tile there. Call it
 * before each step with that step's length, or once for a whole move. A target that is new, or is
 * given 0 seconds, appears there at once. It crosses a seam if that is shorter, and takes an extra
 * link that leads most of the way.
 *
 * @param position  Within 1e12 world units of 0. NULL takes the target away.
 */
GP_API gp_status gp_chase_move_target(gp_chase *chase, int32_t target, const gp_vec3 *position,
                                      double seconds);

/**
 * Makes the chasers with this `target` number steer for @p aim, while they still catch only what
 * they are after. For an aim that is off the map or shut off, they go as near as they can.
 *
 * @param aim  Within 1e12 world units of 0. With NULL they steer for their target again.
 */
GP_API gp_status gp_chase_set_aim(gp_chase *chase, int32_t target, const gp_vec3 *aim);

/**
 * Adds a chaser. For a random tile, place its target first. With only `target_team`, that tile can
 * reach the first of its members by row, and is `spawn_distance` from them all.
 *
 * @param rng  Seeds a stream of the chaser's own, so that its choices depend on no other's.
 * @param[out] id  Names it until it is removed; ::GP_NO_ID if it was not added. May be NULL.
 * @retval GP_STATUS_START_BLOCKED  Its tile is solid, so it was not added.
 * @retval GP_STATUS_IMPOSSIBLE  There is no tile to draw from, so it was not added.
 * @retval GP_STATUS_TOO_LARGE  The chase or its crowd is full.
 */
GP_API gp_status gp_chase_add(gp_chase *chase, const gp_chaser_def *def, gp_rng *rng, gp_id *id,
                              gp_error *error);

/** Removes a chaser. The events of the last step stay as they are. */
GP_API gp_status gp_chase_remove(gp_chase *chase, gp_id id);

/**
 * Changes how a chaser chooses its steps, and its `target` number.
 *
 * @param way  A `GP_WAY_` value.
 */
GP_API gp_status gp_chase_set_way(gp_chase *chase, gp_id id, int32_t way, int32_t target);

/**
 * Changes a chaser's `target_id` and `target_team`. With ::GP_NO_ID and -1 it is after its numbered
 * target again.
 */
GP_API gp_status gp_chase_set_target(gp_chase *chase, gp_id id, gp_id target_id,
                                     int32_t target_team);

/** Changes a chaser's speed at once, in world units per second. At 0 it hangs where it is. */
GP_API gp_status gp_chase_set_speed(gp_chase *chase, gp_id id, float speed);

/**
 * Advances the whole crowd and the targets by @p seconds, just as gp_walkers_step() does.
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
 * Returns every chaser's position, by row. They belong to @p chase and last until it is changed.
 *
 * @param[out] count  The number of chasers. May be NULL.
 */
GP_API const gp_vec3 *gp_chase_positions(const gp_chase *chase, int32_t *count);

/**
 * Returns every chaser's id, by row. They belong to @p chase and last until it is changed.
 *
 * @param[out] count  The number of chasers. May be NULL.
 */
GP_API const gp_id *gp_chase_ids(const gp_chase *chase, int32_t *count);

/**
 * Returns the crowd, through which chasers are read, placed and given orders. It belongs to
 * @p chase and lasts as long as it does. With ::GP_WAY_SHORTEST, a chaser's `remaining` is the path
 * to where its target was when it last chose a step.
 */
GP_API gp_walkers *gp_chase_walkers(const gp_chase *chase);

/**
 * Writes a snapshot, with the targets and a crowd of its own, and without the events, the graph or
 * a shared crowd.
 *
 * @param[out] bytes  Room for @p capacity bytes, or NULL to ask only for the size.
 * @param[out] size  The snapshot's size in bytes, whether or not it fits.
 * @retval GP_STATUS_TOO_LARGE  It does not fit.
 */
GP_API gp_status gp_chase_save(const gp_chase *chase, uint8_t *bytes, size_t capacity,
                               size_t *size);

/**
 * Replaces the chase, its settings included, with a snapshot's. Load the graph first, and then a
 * shared crowd.
 *
 * @retval GP_STATUS_BAD_DATA  The bytes are damaged, cut short, foreign or newer, or were saved on
 *                             a graph of another layout or with another crowd.
 */
GP_API gp_status gp_chase_load(gp_chase *chase, const uint8_t *bytes, size_t size, gp_error *error);

#ifdef __cplusplus
}
#endif
#endif
/** @} */
