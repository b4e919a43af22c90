/* A chase's insides: a behaviour of the crowd, with a record for each chaser and the numbered
 * targets. The files stand in this order, and each calls only those before it:
 *
 *     trajectory, nearest_tile, target_index               where things are, and who is after whom
 *     catch_sweep, catch_team, catch_broad_phase           catches
 *     numbered_targets, target_choice, steering, spawning  where chasers go
 *     chase, chase_format1, chase_snapshot                 the calls */
#ifndef GPI_CHASE_H
#define GPI_CHASE_H

#include "../rng/generator.h"
#include "../sight/reach.h"
#include "../walk/crowd.h"

#include <gridplay/chase.h>

#define GPI_CHASE_FARTHEST 1e12F /* world units: the limit on a radius and on a coordinate */
#define GPI_CHASE_PARTING 1.5 /* times the catch radius: so far apart, a chaser may catch again */
#define GPI_BESIDE_GAP 3.0    /* tiles: no two members on neighbouring tiles are so far apart */

/* A chaser's `flags`. */
enum {
    GPI_CHASER_STOPS_BESIDE = 1 << 0,
    GPI_CHASER_AFTER_MEMBERS = 1 << 1, /* and not after its numbered target */
    GPI_CHASER_AFTER_ONE = 1 << 2,     /* `target_id` was given, and not chosen from `team` */
    GPI_CHASER_HAS_CAUGHT = 1 << 3,    /* its one target, and they have not parted since */
    GPI_CHASER_IS_IDLE = 1 << 4,       /* it stands, and is woken when its target changes tile */
    GPI_CHASER_ALL_FLAGS = (1 << 5) - 1
};

typedef struct gpi_chaser {
    uint64_t stream;  /* the state of its own generator */
    gpi_moment ready; /* when its term is up */
    float term, random_chance;
    gp_id target_id; /* a member of the crowd, or 0 */
    int32_t team;    /* that it is after, or -1 */
    uint16_t way, target;
    uint32_t flags;
    int32_t first_caught, caught_count; /* its list in gpi_caught_lists */
} gpi_chaser;

/* A straight move at an even speed. */
typedef struct gpi_target_move {
    gp_vec3 from, to;
    gpi_moment start, arrival;
} gpi_target_move;

typedef struct gpi_chase_target {
    /* The first leg leads to an extra link, which the target is on until the second starts. With no
     * link the first is empty. */
    gpi_target_move legs[2];
    int32_t is_present;
    gp_tile tile; /* under its last `to`, or the last that was; GP_NO_TILE if there has been none */
    int32_t has_aim;
    gp_vec3 aim;

    /* Derived. */
    gp_vec3 velocities[2];
    gp_tile aim_tile; /* the nearest */
} gpi_chase_target;

/* What is derived for each chaser. */
typedef struct gpi_chaser_links {
    gpi_moment swept;       /* if it is watched: catches up to this moment have been reported */
    int32_t next, previous; /* in its list in the target index, or -1 */
    int32_t key;            /* of that list: see gpi_chaser_key */
    int32_t profile;
} gpi_chaser_links;

/* The tiles that can reach `goal`, so far as they are listed. It is kept for the next spawn. */
typedef struct gpi_spawn_region {
    gpi_array tiles;
    uint8_t *is_listed; /* a bit for each tile */
    int32_t done;       /* of `tiles`, whose neighbours are listed */
    gp_tile goal;
    int32_t profile;
    uint64_t revision; /* of the profile's view */
} gpi_spawn_region;

/* The members that each chaser who is after a team has caught, and not parted from since. */
typedef struct gpi_caught_lists {
    gpi_array ids; /* one list after another */
    int32_t kept;  /* so many were there after the last step that succeeded */
    gpi_array spare;
    gpi_heap queue; /* scratch, to take members in order of id */
} gpi_caught_lists;

typedef void gpi_chaser_visit(gp_chase *chase, int32_t index);

struct gp_chase {
    gpi_behaviour base;
    float catch_radius, near_radius;
    int32_t report_beside;
    gpi_chase_target targets[GP_MAX_CHASE_TARGETS];
    gpi_caught_lists caught;

    /* All the rest is derived, and no result depends on it. `links` holds the other arrays. */
    gpi_chaser_links *links;
    int32_t after_members_count, idle_count;

    /* target_index.c */
    int32_t *buckets;
    uint32_t bucket_mask;
    uint8_t profiles[GP_MAX_PROFILES]; /* every one that a chaser has */
    int32_t profile_count;
    int32_t many_key, many_profile; /* of a list that is known to be long; a key of 0 for none */
    gp_id main_id;                  /* a member that some are after by id */
    int32_t main_count;             /* no more than how many */

    /* catch_team.c: a bit for each team that one is after, and that one of those is in; or more */
    uint32_t target_teams, own_teams;
    int32_t *nearby; /* scratch */

    /* catch_broad_phase.c */
    double travel;      /* the most that any gap could have changed, summed over steps */
    float *check_at;    /* by index: the `travel` at which the chaser must be checked again */
    float travel_limit; /* in a step, those whose `check_at` is at most this are `watched` */
    float top_speed;    /* that the step's bound allows for */
    int32_t *watched;
    int32_t watched_count;

    gpi_spawn_region region;
};

static inline gpi_chaser *gpi_chaser_at(const gp_chase *chase, int32_t index)
{
    return (gpi_chaser *)chase->base.records + index;
}

/* Whether it and its target take up tiles, and so can come no nearer than the next. */
static inline bool gpi_chaser_meets_body(const gp_chase *chase, const gpi_chaser *chaser)
{
    return chase->base.crowd->state.queue && (chaser->flags & GPI_CHASER_AFTER_MEMBERS);
}

static inline bool gpi_chaser_picks_target(const gpi_chaser *chaser)
{
    return chaser->team >= 0 && !(chaser->flags & GPI_CHASER_AFTER_ONE);
}

/* ---- trajectory.c ---- */

/* How a member or a numbered target moves, from some moment up to and including `until`. */
typedef struct gpi_trajectory {
    gpi_motion motion;
    gpi_moment until;
    gpi_moment duration;      /* of the motion */
    const gpi_member *member; /* or NULL */
    gp_tile tile;             /* where the motion ends, if that is known */
    int32_t size;
    bool is_hidden; /* on an extra link */
} gpi_trajectory;

static inline gpi_trajectory gpi_member_trajectory(const gp_walkers *crowd, int32_t row)
{
    const gpi_member *member = gpi_crowd_member(crowd, row);
    return (gpi_trajectory){.motion = gpi_member_motion(crowd, row),
                            .until = GPI_NEVER,
                            .duration = member->duration,
                            .member = member,
                            .tile = gpi_member_end(member),
                            .size = member->size,
                            .is_hidden = gpi_member_is_on_extra_link(member)};
}

GPI_INLINE gpi_trajectory gpi_target_trajectory(const gpi_chase_target *target, gpi_moment moment)
{
    int number = moment >= target->legs[1].start;
    const gpi_target_move *leg = &target->legs[number];
    gpi_trajectory trajectory = {.motion = {.end = leg->to, .due = leg->arrival},
                                 .duration = leg->arrival - leg->start,
                                 .tile = target->tile,
                                 .size = 1};
    if (moment < leg->arrival) {
        trajectory.motion.velocity = target->velocities[number];
        trajectory.until = leg->arrival - 1;
    } else {
        trajectory.is_hidden = number == 0;
        trajectory.until = number == 0 ? target->legs[1].start - 1 : GPI_NEVER;
    }
    return trajectory;
}

/* The trajectory of whatever a chaser is after. Returns false if that is not there. */
GPI_INLINE bool gpi_chaser_find_target(const gp_chase *chase, const gpi_chaser *chaser,
                                       gpi_moment moment, gpi_trajectory *trajectory)
{
    if (chaser->flags & GPI_CHASER_AFTER_MEMBERS) {
        int32_t row = gpi_crowd_row(chase->base.crowd, chaser->target_id);
        if (row >= 0) {
            *trajectory = gpi_member_trajectory(chase->base.crowd, row);
        }
        return row >= 0;
    }
    *trajectory = gpi_target_trajectory(&chase->targets[chaser->target], moment);
    return chase->targets[chaser->target].is_present;
}

static inline gp_vec3 gpi_trajectory_point(const gpi_trajectory *trajectory, gpi_moment moment)
{
    const gpi_motion *motion = &trajectory->motion;
    float left = (float)(motion->due - moment);
    return (gp_vec3){motion->end.x - motion->velocity.x * left,
                     motion->end.y - motion->velocity.y * left,
                     motion->end.z - motion->velocity.z * left};
}

/* The tile under a trajectory at a moment, or GP_NO_TILE. Lowers `until` to the last moment at
 * which that is sure to be the answer. */
gp_tile gpi_trajectory_tile(const gp_tilegraph *graph, const gpi_trajectory *trajectory,
                            gpi_moment moment, gpi_moment *until);

/* Along the ground, between the nearest tiles of two units. `sizes` is their sum: 2 for points. */
GPI_INLINE double gpi_chase_distance(const gp_tilegraph *graph, gp_vec3 one, gp_vec3 other,
                                     int32_t sizes)
{
    gp_vec2 gap = gpi_ground_offset(graph, gpi_ground_of(graph, one), gpi_ground_of(graph, other));
    double east = fabs((double)gap.x);
    double south = fabs((double)gap.y);
    if (sizes > 2) {
        double extent = 0.5 * (sizes - 2) * gpi_ground_unit(graph);
        east = east > extent ? east - extent : 0;
        south = south > extent ? south - extent : 0;
    }
    return sqrt(east * east + south * south);
}

/* The tile under a point, or on a grid the nearest; or GP_NO_TILE. */
gp_tile gpi_chase_locate(const gp_tilegraph *graph, gp_vec3 point);

/* ---- nearest_tile.c ---- */

/* The tile of a profile's view that is nearest to `tile`, a few steps from it at most, and can be
 * reached from `start`; or with no start, that is open and covers `tile`. Or GP_NO_TILE. */
gp_tile gpi_chase_tile_near(gp_walkers *crowd, int32_t profile, gp_tile tile, gp_tile start);

/* The same at any distance. It is `start` if there is nothing nearer. */
gp_tile gpi_chase_nearest_reachable(gp_walkers *crowd, int32_t profile, gp_tile tile,
                                    gp_tile start);

/* ---- target_index.c ---- */

/* Names what a chaser is after: a member's id, a number below 0 for a numbered target, or 0. */
static inline int32_t gpi_chaser_key(const gpi_chaser *chaser)
{
    return chaser->flags & GPI_CHASER_AFTER_MEMBERS ? chaser->target_id : -1 - chaser->target;
}

/* Count a chaser in and out. Its target, and whether it is after members, change only between. */
void gpi_target_index_add(gp_chase *chase, int32_t index, int32_t profile);
void gpi_target_index_remove(gp_chase *chase, int32_t index);

/* For a chaser that moves to an index that has been counted out. */
void gpi_target_index_move(gp_chase *chase, int32_t from, int32_t to);

void gpi_target_index_rebuild(gp_chase *chase);

/* Calls `visit` for each chaser that is after a member. It may change that chaser's target. */
void gpi_visit_chasers_of(gp_chase *chase, gp_id id, gpi_chaser_visit *visit);

/* Whether enough chasers of its profile have its target for a field to pay. */
bool gpi_target_has_many_chasers(gp_chase *chase, int32_t index, int32_t profile);

/* The chaser has been touched. */
static inline void gpi_chaser_set_idle(gp_chase *chase, gpi_chaser *chaser, bool is_idle)
{
    bool was_idle = chaser->flags & GPI_CHASER_IS_IDLE;
    chase->idle_count += is_idle - was_idle;
    chaser->flags ^= is_idle != was_idle ? GPI_CHASER_IS_IDLE : 0;
}

/* Has a chaser choose again, if it is idle. */
void gpi_chaser_wake(gp_chase *chase, int32_t index);

/* ---- catch_sweep.c ---- */

/* The catch radius that holds for a chaser. */
double gpi_chaser_radius(const gp_chase *chase, const gpi_chaser *chaser);

/* Reports what a chaser does to its target from `first` to `last`, in which the motion of no member
 * changes. */
void gpi_catch_sweep(gp_chase *chase, int32_t index, gpi_moment first, gpi_moment last);

/* The same for its catches of one member of its team. Returns whether it then has that caught. */
bool gpi_catch_sweep_member(gp_chase *chase, int32_t index, int32_t other_row, gpi_moment first,
                            gpi_moment last, bool has_caught);

/* For a chaser that has just landed. */
void gpi_catch_note_landing(gp_chase *chase, int32_t index, int32_t row);

/* ---- catch_team.c ---- */

/* Lists the rows of a chaser's target team that may be within `radius` of any part of its motion.
 */
const int32_t *gpi_list_team_near(const gp_chase *chase, int32_t index, double radius,
                                  int32_t *count);

/* The catches that gpi_catch_sweep leaves out. Only members that are far off may have changed. */
void gpi_catch_sweep_team(gp_chase *chase, int32_t index, gpi_moment first, gpi_moment last);

/* Visits each chaser that is after a member's team, and within so many tiles of having it caught.
 */
void gpi_visit_team_chasers(gp_chase *chase, int32_t row, float tiles, gpi_chaser_visit *visit);

/* After a step, so that a snapshot does not depend on frames. `spare` has room for all `ids`. */
void gpi_caught_lists_compact(gpi_behaviour *behaviour);

/* ---- catch_broad_phase.c ---- */

#define GPI_TEAM_CLEARANCE 4.0F /* tiles: the most that one who is after a team goes unwatched */

void gpi_catch_begin_step(gpi_behaviour *behaviour);
void gpi_catch_end_step(gpi_behaviour *behaviour);

/* Sweeps a chaser up to just before now, if it is watched in a step. */
void gpi_catch_sweep_to_now(gp_chase *chase, int32_t index);

/* For a chaser whose distance from its target has changed all at once: watches it from now. */
void gpi_catch_watch(gp_chase *chase, int32_t index);

/* Between steps, the same for every chaser. */
void gpi_catch_watch_all(gp_chase *chase);

/* Whether a member's new motion is faster than the broad phase has allowed for. */
static inline bool gpi_catch_is_sudden(const gp_chase *chase, const gpi_member *member,
                                       gpi_change change)
{
    return change == GPI_CHANGE_LEAPT || change == GPI_CHANGE_PLACED ||
           member->state == GP_WALKER_SLIDING || member->speed > chase->top_speed;
}

/* ---- numbered_targets.c ---- */

/* Checks a target that has been loaded, and fills in what is derived. */
bool gpi_target_finish_load(const gp_walkers *crowd, gpi_chase_target *target);

/* ---- target_choice.c ---- */

/* Replaces a record, whose target may differ. In a step, sweep the chaser first. */
void gpi_chaser_retarget(gp_chase *chase, int32_t index, const gpi_chaser *wanted);

/* Turns a chaser that has been touched on the nearest member of the team that it is after. */
void gpi_chaser_choose_target(gp_chase *chase, int32_t index, int32_t row);

/* ---- steering.c ---- */

void gpi_chaser_think(gpi_behaviour *behaviour, int32_t row);
bool gpi_chaser_stride(gpi_behaviour *behaviour, int32_t row, gpi_stride *stride);

/* ---- spawning.c ---- */

/* Seeds the stream of a chaser that is to be added, and draws its tile into `def`. */
gp_status gpi_chaser_spawn(gp_chase *chase, gpi_chaser *chaser, float distance, gp_rng *rng,
                           gp_walker_def *def, gp_error *error);

/* ---- chase.c ---- */

/* Allocates the derived arrays for so many chasers. */
bool gpi_chase_allocate(gp_chase *chase, const gp_allocator *allocator, int32_t capacity);

/* Replaces all but `base` with the fields of `made`, whose arrays are allocated, and fills those.
 */
void gpi_chase_take_fields(gp_chase *chase, const gp_chase *made);

/* ---- chase_format1.c ---- */

/* Reads what follows the radii. */
void gpi_chase_read_format1(gpi_archive *archive, gp_chase *chase);

/* Once such a snapshot is loaded, tells the crowd what format 2 keeps there. */
void gpi_chase_resume_format1(gp_chase *chase);

#endif
