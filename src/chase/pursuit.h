/* A chase's insides: a mover, a chaser for each of its rows, and the targets. */
#ifndef GPI_PURSUIT_H
#define GPI_PURSUIT_H

#include "../rng/generator.h"
#include "../walk/downhill.h"
#include "../walk/events.h"
#include "../walk/rings.h"

#include <gridplay/chase.h>

#define GPI_FARTHEST 1e12F /* world units: the limit on a radius and on a target's coordinates */

#define GPI_PARTING 1.5 /* times the catch radius: so far apart, a chaser may catch again */

enum {
    GPI_WAY_COUNT = GP_WAY_WANDER + 1
};

typedef struct gpi_chaser {
    uint64_t stream;  /* the state of its own generator */
    gpi_moment ready; /* when its term is up */
    float term, random_chance;
    uint16_t way, target, stop_beside;
    uint16_t is_touching; /* it has caught its target, and the two have not parted */
} gpi_chaser;
#define GPI_CHASER_WIDTHS "88442222"
_Static_assert(sizeof(gpi_chaser) == 32, "a snapshot holds it whole");

typedef struct gpi_target {
    /* State. It goes along the ground from `from`, at `start`, to `to`, at `arrival`. */
    int32_t is_present;
    gp_tile tile; /* under `to`, or the last that was; GP_NO_TILE if there has been none */
    gp_vec2 from, to;
    gpi_moment start, arrival;

    /* Derived from it. */
    int32_t chaser_counts[GPI_WAY_COUNT];
    double east_rate, south_rate; /* world units a moment, until it arrives */
    gp_vec2 settled;              /* where the last step left it */
} gpi_target;

/* A field to or from a target, which is worked out only when it is read: see scents.c. */
typedef struct gpi_scent {
    gp_field *field;
    gp_tile goal;     /* that it was worked out for */
    gpi_cost zero;    /* the field's cost at the goal */
    gpi_cost deepest; /* the highest of its costs that has been needed since */
} gpi_scent;

struct gp_chase {
    gp_walkers mover;
    float catch_radius, near_radius;
    gpi_chaser *chasers; /* by row */
    gpi_target targets[GP_MAX_CHASE_TARGETS];
    int32_t target_count; /* none from here up is present */

    /* Which rows need watching: see vigil.c. No result depends on these. */
    double odometer;
    float *alarms; /* by row, in one block with `chasers` */
    float alarm_limit;

    /* For the ways that need one, once a chaser has taken that way. A load keeps them. */
    gpi_scent scents[GP_MAX_CHASE_TARGETS][GPI_WAY_COUNT];
    gpi_events events;
    gpi_moment step_end;
    bool may_leap; /* there is an extra link, or a chaser may still be on one */
};

/* ---- chase.c ---- */

/* Allocates `chasers` and `alarms` for the mover's capacity. */
bool gpi_chase_allocate_rows(gp_chase *chase);

static inline bool gpi_chase_keeps_off(const gp_chase *chase, int32_t row, gp_tile tile)
{
    const gpi_chaser *chaser = &chase->chasers[row];
    return chaser->stop_beside && tile == chase->targets[chaser->target].tile;
}

/* For a row that has just set off. */
static inline void gpi_chase_start_term(gp_chase *chase, int32_t row)
{
    gpi_chaser *chaser = &chase->chasers[row];
    chaser->ready = (chase->mover.now & ~(gpi_moment)1) + gpi_moments(chaser->term);
}

/* ---- passing.c ---- */

/* Sets off a row that has just found its next tile taken, and those in its way, if they may. */
void gpi_chase_get_past(gp_chase *chase, int32_t row);

/* Makes a row that is getting nowhere change places with one that it has long kept waiting, if
 * there is one. Returns whether so. */
bool gpi_chase_give_way(gp_chase *chase, int32_t row);

/* ---- targets.c ---- */

static inline gp_vec2 gpi_target_position(const gpi_target *target, gpi_moment moment)
{
    double left = moment < target->arrival ? (double)(target->arrival - moment) : 0;
    /* Without volatile, GCC 12's vectoriser may drop a rounding to float that is widened again. */
    volatile float east = (float)(target->to.x - target->east_rate * left);
    volatile float south = (float)(target->to.y - target->south_rate * left);
    return (gp_vec2){east, south};
}

void gpi_target_transfer(gpi_archive *archive, const gp_walkers *mover, gpi_target *target);

/* ---- scents.c ---- */

/* Makes the field of a way, if it has one. Returns false if memory runs out. */
bool gpi_chase_reserve_field(gp_chase *chase, int32_t target, int32_t way);

/* The reserved field of a way, up to date and whole. */
const gp_field *gpi_chase_whole_field(gp_chase *chase, int32_t target, int32_t way);

/* Brings the reserved field toward a target up to date, at least as far as `tile`. */
void gpi_chase_extend_field(gp_chase *chase, int32_t target, gp_tile tile);

static inline bool gpi_scent_is_fresh(const gpi_scent *scent, const gpi_target *target)
{
    return scent->goal == target->tile && !gpi_field_is_stale(scent->field);
}

/* The reserved field toward a target, which is right for `tile` and every tile that is nearer. */
GPI_INLINE const gp_field *gpi_chase_field_for(gp_chase *chase, int32_t target, gp_tile tile)
{
    gpi_scent *scent = &chase->scents[target][GP_WAY_SHORTEST];
    if (!gpi_scent_is_fresh(scent, &chase->targets[target]) ||
        gpi_field_cost(scent->field, tile) > scent->deepest) {
        gpi_chase_extend_field(chase, target, tile);
    }
    return scent->field;
}

/* ---- ways.c ---- */

#define GPI_NO_STEP ((gpi_choice){GP_NO_TILE, 0})

/* Evenly among the free neighbours. It takes `last_resort` only if there is no other, and if that
 * is not free either, any neighbour to wait for. */
gpi_choice gpi_step_at_random(const gp_walkers *mover, gp_tile tile, gp_tile last_resort,
                              gp_rng *rng);

gpi_choice gpi_step_greedily(const gp_tilegraph *graph, gp_tile tile, gp_vec2 goal);

/* ---- nudging.c ---- */

/* Moves the one goal of a field to a neighbour, if that can be done cheaply. Returns whether so.
 * It leaves every cost too low by the same amount, and `zero` below 0. */
bool gpi_scent_nudge(gpi_scent *scent, gp_tile goal);

/* ---- vigil.c ---- */

/* What a step can do to the gaps between chasers and their targets. */
typedef struct gpi_survey {
    double travel;         /* no gap changes by more, but for a leap */
    int32_t watched_count; /* rows that may catch, or part from their target */
} gpi_survey;

/* Winds the odometer on to the end of a step, and sets the alarms that ring again. */
gpi_survey gpi_chase_survey(gp_chase *chase, const gpi_plan *plan);

/* A bound on the events of a step whose agenda has been filled. */
double gpi_chase_most_events(const gp_chase *chase, const gpi_plan *plan, const gpi_survey *survey);

/* Looks ahead from the start of the step for every row that is watched. */
void gpi_chase_watch_all(gp_chase *chase, const gpi_plan *plan);

/* Looks back from the end of the step for every row that is watched. */
void gpi_chase_review_all(gp_chase *chase);

/* Has every row looked at afresh in the next step. */
void gpi_chase_ring_alarms(gp_chase *chase);

static inline bool gpi_chase_is_watched(const gp_chase *chase, int32_t row)
{
    return chase->alarms[row] <= chase->alarm_limit;
}

/* ---- catching.c ---- */

/* Reports any catch from `first`, until the row's motion next changes or the step ends. How long a
 * queueing row will stand is not known, so it is left for gpi_chase_look_back. */
void gpi_chase_look_ahead(gp_chase *chase, int32_t row, gpi_moment first);

/* If a row is queueing, reports any catch in this step from the start of its wait to `last`. */
void gpi_chase_look_back(gp_chase *chase, int32_t row, gpi_moment last);

static inline double gpi_squared_distance(gp_vec2 a, gp_vec2 b)
{
    double east = (double)a.x - b.x;
    double south = (double)a.y - b.y;
    return east * east + south * south;
}

/* ---- spawning.c ---- */

/* Draws a tile for a chaser, from a whole field toward its target; or GP_NO_TILE. */
gp_tile gpi_chase_draw_tile(const gp_chase *chase, const gp_chaser_def *def, gp_rng *rng);

#endif
