/* All that a behaviour, such as chasing or patrolling, may know of the crowd that it is made on.
 *
 * The crowd owns ids, the clock, motion, routes and traffic. A behaviour keeps a record for each of
 * its members, and tells the crowd where they want to go when it is asked to `think`. It is the
 * first member of its own struct, so the calls in its table can cast to that.
 *
 * A step plays every moment in order. At each, the crowd lands members (even moments), or has them
 * think, in order of id, and then moves them (odd moments). Whatever in a step runs out of memory
 * calls gpi_crowd_fail and returns harmlessly; the crowd then puts back every member and record
 * that was touched, drops the drafted events and calls `refresh`. */
#ifndef GPI_BEHAVIOUR_H
#define GPI_BEHAVIOUR_H

#include "../field/lazy_field.h"
#include "../tilegraph/ground.h"
#include "events.h"
#include "member.h"

#include <gridplay/path.h>
#include <gridplay/walk.h>

typedef struct gpi_behaviour gpi_behaviour;

/* What has just happened to a member. */
typedef enum gpi_change {
    GPI_CHANGE_ADDED,    /* to the crowd, or to another team */
    GPI_CHANGE_SET_OFF,  /* on a step: its own, an ordered one, or to make way */
    GPI_CHANGE_RETIMED,  /* in mid-step: it turned back, or goes at another pace */
    GPI_CHANGE_LANDED,   /* at the end of a step between neighbours, or of a slide */
    GPI_CHANGE_LEAPT,    /* it landed at the far end of an extra link */
    GPI_CHANGE_PLACED,   /* by gp_walkers_place, and may be sliding */
    GPI_CHANGE_RELEASED, /* from an order of the game's, which has ended or been called off */
    GPI_CHANGE_REMOVING  /* it is about to leave the crowd, and the last row to take its place */
} gpi_change;

/* A step to a neighbour, along a bit of `exits`. */
typedef struct gpi_stride {
    gpi_link link;
    gpi_cost remaining; /* from where it ends */
} gpi_stride;

/* Any but `think` and `free` may be NULL. */
typedef struct gpi_behaviour_calls {
    /* Whether a step of so many seconds is past the behaviour's own limits. Changes nothing. */
    bool (*is_too_long)(const gpi_behaviour *behaviour, double seconds);

    /* The start of a step, before edits are heeded; and its end, with the clock there and the
     * positions not yet written. Either may draft events and fail. `commit` follows if none did. */
    void (*begin_step)(gpi_behaviour *behaviour);
    void (*end_step)(gpi_behaviour *behaviour);
    void (*commit)(gpi_behaviour *behaviour);

    /* For a member that stands and is due to choose, or whose alarm rings, wherever it is. It has
     * been touched, and its alarm is cleared. Not called while the game's order lasts, nor while
     * it stands in a wall with the speed to leave it. Call one of gpi_member_go, _step and _stay if
     * it stands; with none it keeps to what it was last told. */
    void (*think)(gpi_behaviour *behaviour, int32_t row);

    /* For a member that is about to land on its `next` tile, where nobody takes up tiles or watches
     * all: whether `think` would only keep to its trip there. If so, and its route goes on, it may
     * do that with no further call. It comes out of order of time, and changes only caches. */
    bool (*walks_on)(gpi_behaviour *behaviour, int32_t row);

    /* Asked before `think`, of a member that stands where nobody takes up tiles: a step to take at
     * once, in place of any trip. It may come out of order of time. If there is none it changes
     * only caches. */
    bool (*stride)(gpi_behaviour *behaviour, int32_t row, gpi_stride *stride);

    /* Asks the cache for what that will read of a member, a little ahead. */
    void (*prefetch)(const gpi_behaviour *behaviour, int32_t row);

    /* Just before a member's path through the world changes, in a step. */
    void (*before_change)(gpi_behaviour *behaviour, int32_t row);

    /* In a step or between steps. These two are for its own members, or with `watches_all` for
     * everybody; GPI_CHANGE_REMOVING always is. They may set alarms, and change no motion.
     * In a step, a member that sets off or lands has been touched, and one that lands may be
     * paused. */
    void (*after_change)(gpi_behaviour *behaviour, int32_t row, gpi_change change);

    /* gp_walkers_face: `facing` is along the ground, and not 0, 0. */
    void (*face)(gpi_behaviour *behaviour, int32_t row, gp_vec2 facing);

    /* A member of its own is leaving: the crowd then copies record `count` - 1 over `index`. It is
     * called for each, last first, when a load of the crowd empties the behaviour. */
    void (*remove)(gpi_behaviour *behaviour, int32_t index);

    /* Derives its caches again, after a step was undone or a load of the crowd emptied it. */
    void (*refresh)(gpi_behaviour *behaviour);

    /* Frees what it has besides this struct's parts, and not the struct. It has no members left. */
    void (*free)(gpi_behaviour *behaviour);
} gpi_behaviour_calls;

struct gpi_behaviour {
    const gpi_behaviour_calls *calls;
    gp_walkers *crowd;
    gpi_refcount is_alive; /* 0 once destroyed: the crowd frees it at its next change */
    uint8_t number;        /* from 1 */
    bool owns_crowd;

    /* The behaviour sets this while any of its members is after another member or a team. Then
     * everybody is played in order of time, and it is told of every change. */
    bool watches_all;
    bool watches_none_due; /* in this step, all that they are after will keep to its motion */

    /* By index: a new member takes the last, and the last takes the place of one that is removed.
     */
    int32_t count, capacity;
    gp_id *ids;
    void *records; /* plain data, which the crowd copies to undo a step */
    size_t record_size;
    gp_vec3 *positions; /* read them with gpi_behaviour_positions */
    bool shares_rows;   /* its members are, in order, the crowd's rows from `first_row` */
    int32_t first_row;

    gpi_events events;
};

/* ---- Life: behaviour.c ---- */

typedef struct gpi_behaviour_def {
    const gpi_behaviour_calls *calls;
    size_t size; /* of the whole struct that starts with the gpi_behaviour; it is zeroed */
    size_t record_size;
    gpi_events events; /* GPI_EVENTS_OF its public event */
    int32_t capacity;  /* as the caller gave it; it is checked */
} gpi_behaviour_def;

/* Makes a behaviour on `crowd`, which it keeps alive. */
gp_status gpi_behaviour_create_on(gp_walkers *crowd, const gpi_behaviour_def *def,
                                  gpi_behaviour **behaviour, gp_error *error);

/* Makes a crowd of its own first. gp_walkers_destroy does nothing to that. */
gp_status gpi_behaviour_create(gp_tilegraph *graph, const gp_walkers_def *crowd_def,
                               const gpi_behaviour_def *def, gpi_behaviour **behaviour,
                               gp_error *error);

/* The whole of a public `_destroy`. Accepts NULL. Safe on any thread, whatever the crowd is doing.
 * Its members leave a shared crowd at the next call that steps, loads or adds to it. */
void gpi_behaviour_destroy(gpi_behaviour *behaviour);

/* Checks that there is room for a member and that `def` is sound, all but its tile, and makes its
 * view. A speed of GP_AUTO is replaced by one tile a second. */
gp_status gpi_behaviour_check_member(gpi_behaviour *behaviour, gp_walker_def *def, gp_error *error);

/* Checks the tile of a definition that has passed that: INVALID_ARGUMENT or START_BLOCKED. */
gp_status gpi_crowd_check_tile(const gp_walkers *crowd, const gp_walker_def *def, gp_error *error);

/* Adds a member that has passed both, with a copy of `record`. It cannot fail, and is due to think
 * at once. Returns its row. */
int32_t gpi_behaviour_add(gpi_behaviour *behaviour, const gp_walker_def *def, const void *record);

/* The index of an id, if it is a member of this behaviour; or -1. Accepts NULL. */
int32_t gpi_behaviour_find(const gpi_behaviour *behaviour, gp_id id);

/* On a profile's view; as a rule it takes no search. False too if that fails the crowd. */
bool gpi_crowd_has_path(gp_walkers *crowd, int32_t profile, gp_tile start, gp_tile goal);

/* The same from where a member's step ends, to any place where it would cover `tile`. */
bool gpi_member_has_path(gp_walkers *crowd, int32_t row, gp_tile tile);

/* By index. These accept NULL. */
const gp_id *gpi_behaviour_ids(const gpi_behaviour *behaviour, int32_t *count);
const gp_vec3 *gpi_behaviour_positions(const gpi_behaviour *behaviour, int32_t *count);

/* ---- Snapshots: behaviour_snapshot.c ---- */

/* A transfer function calls this, and then transfers its own fields and its `count` records. It
 * holds the crowd, if that is the behaviour's own, and the ids; a load allocates `records`. In
 * format 1 it reads the mover, all of whose rows are members, standing or in mid-step with no
 * route. While loading, read members by gpi_crowd_row of `ids` and write to none: do that after the
 * load. Returns whether the transfer may go on. */
bool gpi_behaviour_transfer(gpi_archive *archive, gpi_behaviour *behaviour);

/* Loads into `blank`, a zeroed struct of the behaviour's whole type. On success `behaviour` has the
 * new crowd, ids and records (after a `remove` call for each old member), and the caller takes the
 * rest of its fields from `blank`. On failure nothing has changed, and the caller frees only what
 * its transfer function allocated. */
gp_status gpi_behaviour_load(gpi_behaviour *behaviour, gpi_behaviour *blank, gpi_snapshot_kind kind,
                             gpi_transfer *transfer, const uint8_t *bytes, size_t size,
                             gp_error *error);

/* ---- Telling a member what to do: trips.c. Only from `think`, for a member that stands. ---- */

typedef struct gpi_trip {
    gp_tile goal;
    int32_t goal_size; /* tiles along each side of what is there; 0 for the member's own tile */
    bool stops_beside; /* it then keeps off the goal afterwards too, even to make way */
    /* NULL to plan a route of its own. Or, for a member and a goal of size 1, a field on its view
     * whose one goal is `goal`; it is not kept. */
    gpi_lazy_field *field;
} gpi_trip;

typedef enum gpi_progress {
    GPI_UNDERWAY,
    GPI_ARRIVED,  /* it covers the goal, or is beside it; it stays, and is not due again */
    GPI_GATHERED, /* the same, but as near as others let it come. The next call tries again. */
    GPI_JAMMED,   /* others bar it. It keeps trying, and thinks about once in each step's time. */
    GPI_NO_ROUTE  /* it stays, and is not due again; edits do not wake it */
} gpi_progress;

/* Keeps the member's route if the goal is the same as last time, so it is cheap to call on every
 * tile. Edits mend that route. The member sets off after `think`, as traffic allows; at a speed of
 * 0 it waits. */
gpi_progress gpi_member_go(gp_walkers *crowd, int32_t row, const gpi_trip *trip);

/* The same along tiles of the behaviour's choosing: linked steps from the member's own tile to the
 * trip's goal. Later calls of gpi_member_go with that goal keep to them, until an edit breaks them.
 */
void gpi_member_follow(gp_walkers *crowd, int32_t row, const gp_tile *tiles, int32_t count);

/* The same along a cheapest path that takes no search: on even squares, a few steps in one
 * direction and then in another. Returns false, and does nothing, if there is none that is open. */
bool gpi_member_follow_straight(gp_walkers *crowd, int32_t row, gp_tile goal);

/* One step along a link that leaves its tile, moving nobody aside. If that is taken it waits, and
 * thinks again within a step's time. */
void gpi_member_step(gp_walkers *crowd, int32_t row, gpi_link link);

/* Drops its trip. One that has made way still goes back to its place. It thinks again when its
 * alarm rings, or after it was moved. */
void gpi_member_stay(gp_walkers *crowd, int32_t row);

/* Keeps its trip, but stands until `moment`, which is later than now, and then thinks again.
 * It serves at any time for one that stands and has been touched. */
void gpi_member_pause(gp_walkers *crowd, int32_t row, gpi_moment moment);

/* ---- At any time, for the behaviour's own members: these touch the member themselves ---- */

/* Makes it think at the first odd moment from `moment` that has not been played, unless its alarm
 * rings sooner. From within its own `think`, that is a later one. */
void gpi_member_set_alarm(gp_walkers *crowd, int32_t row, gpi_moment moment);

/* Nobody moves it aside before `moment`. */
void gpi_member_set_rest(gp_walkers *crowd, int32_t row, gpi_moment moment);

/* Takes effect in mid-step. Not from `before_change` or `after_change`. */
void gpi_member_set_speed(gp_walkers *crowd, int32_t row, float speed);

/* ---- Shared searches: navigator.c and field_cache.c. NULL means that gpi_crowd_fail was called,
 * which between steps the caller turns into a status with gpi_crowd_take_failure. ---- */

/* The finder on a profile's view. What it returns lasts until the next call into the crowd. */
gp_pathfinder *gpi_crowd_finder(gp_walkers *crowd, int32_t profile);

/* A GP_FIELD_TOWARD or GP_FIELD_FLEE field on a profile's view, kept under `key`; the caller sets
 * its goals on each use. Few are kept, and one lasts only until the next call. */
gpi_lazy_field *gpi_behaviour_field(gpi_behaviour *behaviour, int32_t key, int32_t profile,
                                    int32_t kind);

/* ---- Who is where: spatial_hash.c ---- */

/* Lists, in no order that may affect a result, the rows of the `teams` (a bit each) that may be
 * within `radius` of a point of the ground: by position, or by any tile at either end of their
 * step. The list lasts until the next call. It cannot fail. */
const int32_t *gpi_crowd_near(gp_walkers *crowd, gp_vec2 centre, float radius, uint32_t teams,
                              int32_t *count);

/* Of the members of a team but `row`, the one whose step ends nearest along the ground to where
 * that of `row` does; of equals the lowest id. -1 if there is none. `guess` is a row, or -1; a good
 * one saves time. */
int32_t gpi_crowd_nearest(gp_walkers *crowd, int32_t row, int32_t team, int32_t guess);

/* Whether no other member holds any tile that one of `size` would cover on `tile`. `row` may be -1.
 * Always true in a crowd that does not take up tiles. */
bool gpi_crowd_is_free(const gp_walkers *crowd, int32_t row, gp_tile tile, int32_t size);

#endif
