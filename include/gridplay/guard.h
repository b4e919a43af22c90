/**
 * @file
 * @defgroup guard guard.h
 * One guard of patrol.h: how to define it, and what can be read of it.
 *
 * @code
 * gp_guard_def tower;
 * gp_guard_def_init(&tower);
 * tower.home = (gp_vec3){8, 8, 0};
 * tower.pattern = GP_PATTERN_NONE;
 * tower.speed = tower.chase_speed = 0;
 * tower.attack_range = 4;
 * tower.target_team = 0; // the creeps, in the same crowd
 * tower.profile = 1;     // one that `flies`, if its own tile is solid
 * printf("it shoots every %g s\n", tower.cooldown);
 * @endcode
 *
 * Ranges are world units along the ground, from 0 to infinity, and edges are included. Whatever is
 * farther above or below than the range, and than 2 tiles, is out of it; on a graph, a target is at
 * the height of its tile. A *tile* in a default is the graph's, or 1 world unit if there is no
 * graph. Times are at most 1e9 seconds, or turns.
 * @{
 */
#ifndef GRIDPLAY_GUARD_H
#define GRIDPLAY_GUARD_H

#include "common.h"

#ifdef __cplusplus
extern "C" {
#endif

#define GP_MAX_WAYPOINTS 64 /**< The most waypoints of one guard. */

/** The five states. */
enum {
    GP_GUARD_IDLE,       /**< It has no waypoints, and stands at home. */
    GP_GUARD_PATROLLING, /**< It visits its waypoints in order, or paces if they are barred. */
    GP_GUARD_CHASING,    /**< It makes for a target, where it last saw one, or a noise. */
    GP_GUARD_ATTACKING,  /**< It stands in range of its target, and strikes on a cool-down. */
    GP_GUARD_RETURNING /**< It goes home. If its chase was barred, it ignores targets until then. */
};

/** Where waypoints lie, as offsets east and south of home. */
enum {
    GP_PATTERN_NONE,           /**< Nowhere: the guard is idle. */
    GP_PATTERN_SAMPLED,        /**< Drawn from `offsets`, without replacement. */
    GP_PATTERN_BACK_AND_FORTH, /**< (0, -2) and (0, 2). */
    GP_PATTERN_LEFT_AND_RIGHT, /**< (-2, 0) and (2, 0). */
    GP_PATTERN_TRIANGLE,       /**< (0, -2), (2, 2) and (-2, 2). */
    GP_PATTERN_SQUARE          /**< (-2, -2), (2, -2), (2, 2) and (-2, 2). */
};

/** How to make a guard. The fields from `target_id` on need a graph. */
typedef struct gp_guard_def {
    /** Where it starts and returns to. On a graph it is that tile, and for a large unit its
     *  north-west one. Default 0, 0, 0. */
    gp_vec3 home;
    gp_vec2 facing; /**< East and south, of any length but 0: its look at home. Default 1, 0. */
    int32_t user;   /**< Any number of the caller's. Default 0. */
    float speed;    /**< On a graph: world units per second. Default ::GP_AUTO: 1 tile. */
    /** The same, while it chases; and if `speed` is 0, while it returns. Default ::GP_AUTO: 2
     *  tiles, but at least `speed`. */
    float chase_speed;

    int32_t pattern; /**< A `GP_PATTERN_` value. Default ::GP_PATTERN_SAMPLED. */
    /** Multiplies the pattern's offsets. Default ::GP_AUTO: 1 tile, or 1 if `offsets` are given. */
    float scale;
    /** To sample from. Default NULL, for (0, 0), the four of (+-2, +-2) and the two of (+-3, 0). */
    const gp_vec2 *offsets;
    int32_t offset_count;     /**< The length of `offsets`. Default 0. */
    int32_t sample_size;      /**< How many to draw, or all if there are fewer. Default 3. */
    const gp_vec3 *waypoints; /**< Places in the world, in place of a pattern. Default NULL. */
    int32_t waypoint_count;   /**< The length of `waypoints`. Default 0. */
    int32_t reverses;         /**< 1 walks the waypoints back and forth, not round. Default 0. */
    double wait;              /**< Seconds at each waypoint. Default 0. */

    /** It notices a target in line of sight within this. Default ::GP_AUTO: 5 tiles, but at least
     *  `attack_range` and at most `give_up_range`. */
    float notice_range;
    /** Of the angle from where it faces to the edge of its vision cone: -1 to 1. Once it chases, it
     *  looks all round. Default -1, for no cone. */
    float cone_cosine;
    /** It loses sight of its target past this. At least `notice_range`. Default ::GP_AUTO: 1.4
     *  times that, but at least 7 tiles. */
    float give_up_range;
    /** It strikes a target in sight within this. Under 2 tiles it is melee, which no obstacle or
     *  thin wall lets through; from 2 it shoots across them. Until its cool-down ends it lets the
     *  target edge a quarter farther off. Where members take up tiles it is 0, or at least 1 tile.
     *  Default ::GP_AUTO: 1.5 tiles. */
    float attack_range;
    /** It chases no farther than this from home, and starts no chase that it could not finish
     *  within it. Default infinity. */
    float leash_radius;
    /** Seconds that it goes on after a target that it has lost. They do not count while its own
     *  path has taken it out of sight of the place. Default 2. */
    double memory;
    double cooldown; /**< Seconds from one strike to the next, from 0.001. Default 1. */

    /** A member of its crowd to watch for, besides the numbered targets. Default ::GP_NO_ID. */
    gp_id target_id;
    int32_t target_team;    /**< A team to watch for, likewise. Default -1, for none. */
    float hop_height;       /**< As in gp_walker_def. Default 0. */
    int32_t profile;        /**< As in gp_walker_def. Default 0. */
    int32_t team;           /**< As in gp_walker_def; give a friend the player's. Default 2. */
    int32_t stands_firm;    /**< As in gp_walker_def. Default 0. */
    int32_t slowed_by_cost; /**< As in gp_walker_def. Default 0. */
    /** Set by gp_guard_def_init(). A struct that was only zeroed is refused. Default 1. */
    int32_t initialised;
} gp_guard_def;

/** All that can be read of a guard. */
typedef struct gp_guard {
    gp_id id;            /**< Which guard. */
    int32_t user;        /**< The caller's number. */
    int32_t state;       /**< A `GP_GUARD_` value. */
    int32_t target;      /**< The number of the target that it is after, or -1. */
    int32_t waypoint;    /**< The index of its next waypoint, or -1 if it has none. */
    gp_vec3 position;    /**< In world units. */
    gp_vec3 destination; /**< Its waypoint, its home, a noise, or where it last saw its target. */
    gp_vec2 facing;      /**< East and south, of length 1. */
    gp_id target_id;     /**< The member of its crowd that it is after, or ::GP_NO_ID. */
} gp_guard;

/** Fills @p def with the defaults. */
GP_API void gp_guard_def_init(gp_guard_def *def);

#ifdef __cplusplus
}
#endif
#endif
/** @} */
