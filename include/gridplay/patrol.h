/**
 * @file
 * @defgroup patrol patrol.h
 * Enemy AI as a state machine: guards that patrol, notice a target, chase it, attack and go home.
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
 * **On a graph** guards are members of a crowd, as in crowd.h. A guard looks from the tile that it
 * last stood on, and strikes only while it stands, so what it notices does not depend on the frame
 * rate. A target counts by its tile too, and a large unit by its nearest.
 *
 * **Driven by the host**, with no graph, the engine does the walking. Each frame, tell the patrol
 * where its guards are with gp_patrol_report(), step it, and pass each ::GP_PATROL_GO and
 * ::GP_PATROL_STOP on to the engine's navigation agent.
 *
 * Coordinates are from -1e9 to 1e9. Guards act on what they are told at the start of the next step
 * that is longer than 0. Whole arrays list only guards, in one order of rows: a new guard takes the
 * last, and the last takes the place of one that is removed.
 * @{
 */
#ifndef GRIDPLAY_PATROL_H
#define GRIDPLAY_PATROL_H

#include "guard.h"
#include "rng.h"
#include "walk.h"

#ifdef __cplusplus
extern "C" {
#endif

#define GP_MAX_PATROL_TARGETS 32 /**< Targets are numbered from 0 to one below this. */

/** What can happen to a guard. */
enum {
    GP_PATROL_CHANGED,  /**< It went from the state `previous` to `state`. */
    GP_PATROL_ATTACKED, /**< It struck at `target`, or at `target_id`. */
    GP_PATROL_REACHED,  /**< It came to `waypoint`. */
    GP_PATROL_SKIPPED,  /**< It cannot get to `waypoint`. Told once, until it is next reached. */
    GP_PATROL_GO,       /**< With no graph: the host should send it to `destination`. */
    GP_PATROL_STOP      /**< With no graph: the host should stop it where it is. */
};

/** How a guard is getting on with its last ::GP_PATROL_GO. */
enum {
    GP_TRIP_UNDERWAY, /**< No news. */
    GP_TRIP_ARRIVED,  /**< It is there. */
    GP_TRIP_FAILED    /**< It cannot get there. */
};

/** Guards, and the targets that they watch for. */
typedef struct gp_patrol gp_patrol;

/** How to make a ::gp_patrol. */
typedef struct gp_patrol_def {
    int32_t capacity; /**< The most guards: 1 to ::GP_MAX_CROWD. Default 1024. */
    int32_t plane;    /**< With no graph: a `GP_PLANE_` value. Default ::GP_PLANE_XZ. */
    const gp_allocator *allocator; /**< With no graph. Default NULL, for `malloc`. */
    int32_t queue;                 /**< For a crowd of its own: as in gp_walkers_def. Default 0. */
    int32_t turn_based;            /**< Likewise. Default 0. */
    int32_t report_steps;          /**< Likewise. Default 0. */
} gp_patrol_def;

/** What the host knows of a guard. */
typedef struct gp_guard_report {
    gp_id id;         /**< Which guard. Default ::GP_NO_ID. */
    gp_vec3 position; /**< In world units. Default 0, 0, 0. */
    gp_vec2 facing;   /**< East and south, of any length. The default, 0, 0, leaves it as it is. */
    uint32_t hidden;  /**< Bit n is set if something hides target n from it. Default 0. */
    /** A `GP_TRIP_` value. Default ::GP_TRIP_UNDERWAY. After a chase fails, the guard ignores
     *  that target until it has moved by more than `attack_range`, or is within it. */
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
    gp_id target_id;     /**< The member of its crowd that it was after, or ::GP_NO_ID. */
    int32_t target_user; /**< The caller's number on that member, if it is still there; or 0. */
} gp_patrol_event;

/** Fills @p def with the defaults. */
GP_API void gp_patrol_def_init(gp_patrol_def *def);

/** Fills @p report with the defaults. */
GP_API void gp_guard_report_init(gp_guard_report *report);

/**
 * Makes a patrol with no guards and no targets, and on a graph a crowd of its own.
 *
 * @param graph  NULL for a patrol that is driven by the host.
 * @param[out] patrol  Free it with gp_patrol_destroy().
 * @retval GP_STATUS_TOO_LARGE  The capacity is past ::GP_MAX_CROWD.
 */
GP_API gp_status gp_patrol_create(gp_tilegraph *graph, const gp_patrol_def *def, gp_patrol **patrol,
                                  gp_error *error);

/**
 * Makes a patrol whose guards are members of @p crowd, which it keeps alive. Of @p def it reads
 * only the capacity.
 *
 * @param[out] patrol  Free it with gp_patrol_destroy().
 * @retval GP_STATUS_TOO_LARGE  Past ::GP_MAX_CROWD or ::GP_MAX_BEHAVIOURS.
 */
GP_API gp_status gp_patrol_create_on(gp_walkers *crowd, const gp_patrol_def *def,
                                     gp_patrol **patrol, gp_error *error);

/** Frees a patrol, whose guards leave their crowd. Accepts NULL. */
GP_API void gp_patrol_destroy(gp_patrol *patrol);

/**
 * Adds a guard, at its home. A waypoint may be in a wall or off the map: it is skipped until a path
 * leads to it.
 *
 * @param rng  May be NULL, unless waypoints are to be sampled.
 * @param[out] id  Names it until it is removed; ::GP_NO_ID if it was not added. May be NULL.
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
 * Gives a guard new waypoints, from the first. One that is after something takes them up later.
 *
 * @param waypoints  NULL, with a count of 0, makes it idle.
 * @retval GP_STATUS_TOO_LARGE  More than ::GP_MAX_WAYPOINTS.
 */
GP_API gp_status gp_patrol_set_waypoints(gp_patrol *patrol, gp_id id, const gp_vec3 *waypoints,
                                         int32_t waypoint_count, gp_error *error);

/** Changes whom a guard on a graph watches for: its `target_id` and `target_team`. */
GP_API gp_status gp_patrol_watch(gp_patrol *patrol, gp_id id, gp_id target_id, int32_t target_team);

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
 * Advances every guard by @p seconds. On a graph it is gp_walkers_step() of the whole crowd.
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
 * Returns the crowd that the guards are in, through which they are placed, turned and given orders;
 * or NULL if there is no graph. It belongs to @p patrol.
 */
GP_API gp_walkers *gp_patrol_walkers(const gp_patrol *patrol);

/**
 * Writes a snapshot of the guards and the targets, without the events, the graph or a shared crowd.
 *
 * @param[out] bytes  Room for @p capacity bytes, or NULL to ask only for the size.
 * @param[out] size  The snapshot's size in bytes, whether or not it fits.
 * @retval GP_STATUS_TOO_LARGE  It does not fit.
 */
GP_API gp_status gp_patrol_save(const gp_patrol *patrol, uint8_t *bytes, size_t capacity,
                                size_t *size);

/**
 * Replaces the guards, the targets and the capacity with a snapshot's. Load the graph first, and
 * then the crowd if it is shared.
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
