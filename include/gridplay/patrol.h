/**
 * @file
 * @defgroup patrol patrol.h
 * Guards that stand or patrol, notice a target, chase it, attack it and return to their posts.
 *
 * @code
 * gp_grid_def grid;
 * gp_grid_def_init(&grid);
 * gp_tilegraph *graph;
 * gp_tilegraph_create_grid(&grid, &graph, NULL);
 * gp_patrol *patrol;
 * gp_patrol_create(graph, &(gp_patrol_def){.capacity = 10}, &patrol, NULL);
 *
 * gp_guard_def def;
 * gp_guard_def_init(&def);
 * def.home = (gp_vec3){8, 8, 0};
 * def.pattern = GP_PATTERN_SQUARE;
 * gp_id id;
 * gp_patrol_add(patrol, &def, NULL, &id, NULL);
 * gp_patrol_set_target(patrol, 0, &(gp_vec3){3, 4, 0}); // the player
 * gp_patrol_step(patrol, 10);
 * gp_guard guard;
 * gp_patrol_get(patrol, id, &guard);
 * printf("attacking: %d\n", guard.state == GP_GUARD_ATTACKING);
 *
 * gp_patrol_destroy(patrol);
 * gp_tilegraph_destroy(graph);
 * @endcode
 *
 * **On a graph** guards walk as in walk.h, and pass through each other. A guard looks from the
 * centre of the tile that it last stood on, and strikes only from a centre, so what it notices does
 * not depend on the frame rate. A target counts by the centre of its tile, as in sight.h. A guard
 * finds another way when it comes to a new wall.
 *
 * **Driven by the host**, with no graph, the engine does the walking. Each frame, tell the patrol
 * where its guards are with gp_patrol_report(), step it, and pass each ::GP_PATROL_GO and
 * ::GP_PATROL_STOP on to the engine's navigation agent.
 *
 * Ranges are measured along the ground, edges included. Coordinates lie within ±10⁹. Guards act on
 * what they are told at the start of the next step that is longer than 0. Whole arrays share one
 * order of rows: a new guard takes the last, and the last takes the place of one that is removed.
 * @{
 */
#ifndef GRIDPLAY_PATROL_H
#define GRIDPLAY_PATROL_H

#include "rng.h"
#include "walk.h"

#ifdef __cplusplus
extern "C" {
#endif

#define GP_MAX_WAYPOINTS 64      /**< The most waypoints of one guard. */
#define GP_MAX_PATROL_TARGETS 32 /**< Targets are numbered from 0 to one below this. */

/** The five states. */
enum {
    GP_GUARD_IDLE,       /**< It has no waypoints, and stands at home. */
    GP_GUARD_PATROLLING, /**< It visits its waypoints in order. */
    GP_GUARD_CHASING,    /**< It makes for a target, where it last saw one, or a noise. */
    GP_GUARD_ATTACKING,  /**< It stands in range of its target, and strikes on a cool-down. */
    GP_GUARD_RETURNING   /**< It goes home. If it could not follow, it heeds nothing until then. */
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

/** What can happen to a guard. */
enum {
    GP_PATROL_CHANGED,  /**< It went from the state `previous` to `state`. */
    GP_PATROL_ATTACKED, /**< It struck at `target`. */
    GP_PATROL_REACHED,  /**< It came to `waypoint`. */
    GP_PATROL_SKIPPED,  /**< No way leads to `waypoint`. Told once, until it is next reached. */
    GP_PATROL_GO,       /**< With no graph: the host should send it to `destination`. */
    GP_PATROL_STOP      /**< With no graph: the host should stop it where it is. */
};

/** How a guard is getting on with its last ::GP_PATROL_GO. */
enum {
    GP_TRIP_UNDERWAY, /**< No news. */
    GP_TRIP_ARRIVED,  /**< It is there. */
    GP_TRIP_FAILED    /**< It cannot get there. */
};

/** A crowd of guards, and the targets that they watch for. */
typedef struct gp_patrol gp_patrol;

/** How to make a ::gp_patrol. */
typedef struct gp_patrol_def {
    int32_t capacity; /**< The most guards: 1 to ::GP_MAX_CROWD. Default 1024. */
    int32_t plane;    /**< With no graph: a `GP_PLANE_` value. Default ::GP_PLANE_XZ. */
    const gp_allocator *allocator; /**< With no graph. Default NULL, for `malloc`. */
} gp_patrol_def;

/** How to make a guard. Ranges are in world units, from 0 to infinity; times are at most 10⁹ s. */
typedef struct gp_guard_def {
    gp_vec3 home;   /**< Where it starts and returns to; on a graph, that tile. Default 0, 0, 0. */
    gp_vec2 facing; /**< East and south, of any length but 0: its look at home. Default 1, 0. */
    int32_t user;   /**< Any number of the caller's. Default 0. */
    float speed;    /**< On a graph: world units per second, as in walk.h. Default 1. */
    float chase_speed; /**< The same, while it chases. Default 2. */

    int32_t pattern; /**< A `GP_PATTERN_` value. Default ::GP_PATTERN_SAMPLED. */
    float scale;     /**< Multiplies the pattern's offsets. Default 1. */
    /** To sample from. Default NULL, for (0, 0), the four of (±2, ±2) and the two of (±3, 0). */
    const gp_vec2 *offsets;
    int32_t offset_count;     /**< The length of `offsets`. Default 0. */
    int32_t sample_size;      /**< How many to draw, or all if there are fewer. Default 3. */
    const gp_vec3 *waypoints; /**< Places in the world, in place of a pattern. Default NULL. */
    int32_t waypoint_count;   /**< The length of `waypoints`. Default 0. */
    int32_t reverses;         /**< 1 walks the waypoints back and forth, not round. Default 0. */
    double wait;              /**< Seconds at each waypoint. Default 0. */

    float notice_range; /**< It notices a target in sight within this. Default 5. */
    /** Of the angle from where it faces to the edge of what it notices: -1 to 1. Once it chases, it
     *  looks all round. Default -1, for no cone. */
    float cone_cosine;
    float give_up_range; /**< It loses sight of its target past this. At least `notice_range`.
                              Default 7. */
    /** It strikes a target in sight within this. Until its cool-down ends it lets the target edge a
     *  quarter farther off, and does not chase. Default 1.5. */
    float attack_range;
    /** It chases no farther than this from home, and starts no chase that it could not finish
     *  within it. Default infinity. */
    float leash_radius;
    double memory;   /**< Seconds that it goes on after a target that it has lost. Default 2. */
    double cooldown; /**< Seconds from one strike to the next, from 0.001. Default 1. */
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
} gp_guard;

/** What the host knows of a guard. */
typedef struct gp_guard_report {
    gp_id id;         /**< Which guard. Default ::GP_NO_ID. */
    gp_vec3 position; /**< In world units. Default 0, 0, 0. */
    gp_vec2 facing;   /**< East and south, of any length. The default, 0, 0, leaves it as it is. */
    uint32_t hidden;  /**< Bit n is set if something hides target n from it. Default 0. */
    /** A `GP_TRIP_` value. Default ::GP_TRIP_UNDERWAY. After a chase fails, the guard lets that
     *  target be until it has moved by more than `attack_range`, or is within it. */
    int32_t trip;
} gp_guard_report;

/** Something that happened during a step. */
typedef struct gp_patrol_event {
    int32_t kind;        /**< A `GP_PATROL_` value. */
    gp_id id;            /**< To whom. */
    int32_t user;        /**< The caller's number on that guard. */
    int32_t state;       /**< A `GP_GUARD_` value: its state then. */
    int32_t previous;    /**< A `GP_GUARD_` value: the state that it left, or else `state`. */
    int32_t target;      /**< The number of the target that it was after, or -1. */
    int32_t waypoint;    /**< The index of the waypoint that it was making for; otherwise -1. */
    gp_vec3 destination; /**< As in ::gp_guard. */
    double time;         /**< Seconds after the start of the step. */
} gp_patrol_event;

/** Fills @p def with the defaults. */
GP_API void gp_patrol_def_init(gp_patrol_def *def);

/** Fills @p def with the defaults, which suit tiles of size 1. */
GP_API void gp_guard_def_init(gp_guard_def *def);

/** Fills @p report with the defaults. */
GP_API void gp_guard_report_init(gp_guard_report *report);

/**
 * Makes a patrol with no guards and no targets.
 *
 * @param graph  NULL for a patrol that is driven by the host.
 * @param[out] patrol  Free it with gp_patrol_destroy().
 * @retval GP_STATUS_TOO_LARGE  The capacity is past ::GP_MAX_CROWD.
 */
GP_API gp_status gp_patrol_create(gp_tilegraph *graph, const gp_patrol_def *def, gp_patrol **patrol,
                                  gp_error *error);

/** Frees a patrol. Accepts NULL. */
GP_API void gp_patrol_destroy(gp_patrol *patrol);

/**
 * Adds a guard, at its home. A waypoint may be in a wall or off the map: it is skipped until a way
 * leads to it.
 *
 * @param rng  May be NULL, unless waypoints are to be sampled.
 * @param[out] id  Names it until it is removed. May be NULL.
 * @retval GP_STATUS_START_BLOCKED  Its home is solid, so it was not added.
 * @retval GP_STATUS_TOO_LARGE  The patrol is full, or the guard is past ::GP_MAX_WAYPOINTS.
 */
GP_API gp_status gp_patrol_add(gp_patrol *patrol, const gp_guard_def *def, gp_rng *rng, gp_id *id,
                               gp_error *error);

/** Removes a guard. The events of the last step stay as they are. */
GP_API gp_status gp_patrol_remove(gp_patrol *patrol, gp_id id);

/**
 * Changes both of a guard's speeds at once, in world units per second. At 0 it is held still, and
 * still looks and strikes. With no graph, speed is the host's concern.
 */
GP_API gp_status gp_patrol_set_speed(gp_patrol *patrol, gp_id id, float speed, float chase_speed);

/**
 * Puts a target somewhere. A guard takes the nearest that it notices, and keeps to it while it
 * sees it.
 *
 * @param target  Its number, below ::GP_MAX_PATROL_TARGETS.
 * @param position  NULL takes it out of play.
 */
GP_API gp_status gp_patrol_set_target(gp_patrol *patrol, int32_t target, const gp_vec3 *position);

/**
 * Makes a noise, which is heard through walls within @p radius. Each guard that sees no target, and
 * can get there within its leash, goes to it and looks round for as long as its `memory`.
 */
GP_API gp_status gp_patrol_alert(gp_patrol *patrol, const gp_vec3 *position, float radius);

/**
 * Tells a patrol that has no graph about any of its guards. Each report holds until the next.
 *
 * @param reports  If one is refused, none is taken. May be NULL if there are none.
 */
GP_API gp_status gp_patrol_report(gp_patrol *patrol, const gp_guard_report *reports,
                                  int32_t report_count, gp_error *error);

/**
 * Plays every guard on by @p seconds.
 *
 * @retval GP_STATUS_TOO_LARGE  Past ::GP_MAX_STEP_SECONDS, or a guard could pass or strike more
 *                              than ::GP_MAX_STEP_TILES times.
 */
GP_API gp_status gp_patrol_step(gp_patrol *patrol, double seconds);

/**
 * Returns the events of the last step, in order of time and then of id. They belong to @p patrol
 * and last until its next step or load.
 *
 * @param[out] count  How many. May be NULL.
 */
GP_API const gp_patrol_event *gp_patrol_events(const gp_patrol *patrol, int32_t *count);

/**
 * Finds where a guard is.
 *
 * @param[out] position  In world units.
 */
GP_API gp_status gp_patrol_position(const gp_patrol *patrol, gp_id id, gp_vec3 *position);

/**
 * Returns every position, by row. They belong to @p patrol and last until it is changed.
 *
 * @param[out] count  The number of guards. May be NULL.
 */
GP_API const gp_vec3 *gp_patrol_positions(const gp_patrol *patrol, int32_t *count);

/**
 * Returns every id, by row. They belong to @p patrol and last until it is changed.
 *
 * @param[out] count  The number of guards. May be NULL.
 */
GP_API const gp_id *gp_patrol_ids(const gp_patrol *patrol, int32_t *count);

/**
 * Reads all about one guard.
 *
 * @param[out] guard  A copy.
 */
GP_API gp_status gp_patrol_get(const gp_patrol *patrol, gp_id id, gp_guard *guard);

/**
 * Reads all about every guard.
 *
 * @param[out] rows  Gets a copy of each, by row. @p row_count must be the number of guards.
 */
GP_API gp_status gp_patrol_get_all(const gp_patrol *patrol, gp_guard *rows, int32_t row_count);

/**
 * Returns a guard's waypoints, in order. They belong to @p patrol and last until it is changed.
 *
 * @param[out] count  How many. May be NULL.
 */
GP_API const gp_vec3 *gp_patrol_waypoints(const gp_patrol *patrol, gp_id id, int32_t *count);

/**
 * Returns the guards as walkers, for the read calls of walk.h, or NULL if there is no graph. They
 * have the same ids and rows, and belong to @p patrol.
 */
GP_API const gp_walkers *gp_patrol_walkers(const gp_patrol *patrol);

/**
 * Writes a snapshot of the guards and the targets, without the events or the graph.
 *
 * @param[out] bytes  Room for @p capacity bytes, or NULL to ask only for the size.
 * @param[out] size  The snapshot's size in bytes, whether or not it fits.
 * @retval GP_STATUS_TOO_LARGE  It does not fit.
 */
GP_API gp_status gp_patrol_save(const gp_patrol *patrol, uint8_t *bytes, size_t capacity,
                                size_t *size);

/**
 * Replaces the guards, the targets and the capacity with a snapshot's. Load the graph first.
 *
 * @retval GP_STATUS_BAD_DATA  The bytes are damaged, cut short, foreign or newer, or were saved
 *                             with another way of moving, plane or layout of graph.
 */
GP_API gp_status gp_patrol_load(gp_patrol *patrol, const uint8_t *bytes, size_t size,
                                gp_error *error);

#ifdef __cplusplus
}
#endif
#endif
/** @} */
