/* A chase's insides: a mover, a chaser for each of its rows, and the targets. */
#ifndef GPI_PURSUIT_H
#define GPI_PURSUIT_H

#include "../rng/generator.h"
#include "../walk/downhill.h"
#include "../walk/events.h"

#include <gridplay/chase.h>

#define GPI_FARTHEST 1e12F /* world units: the limit on a radius and on a target's coordinates */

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
    gp_vec2 settled; /* where the last step left it, and so where a chaser may be touching it */

    /* Derived from it. */
    int32_t chaser_counts[GPI_WAY_COUNT];
    double east_rate, south_rate; /* world units a moment, until it arrives */
    gpi_box zone; /* only a chaser whose motion ends here can come near it in this step */
} gpi_target;

struct gp_chase {
    gp_walkers mover;
    float catch_radius, near_radius;
    gpi_chaser *chasers; /* by row */
    gpi_target targets[GP_MAX_CHASE_TARGETS];

    /* For the ways that need one, once a chaser has taken that way. A load keeps them. */
    gp_field *fields[GP_MAX_CHASE_TARGETS][GPI_WAY_COUNT];
    gpi_events events;
    gpi_moment step_end;
    bool may_leap; /* there is an extra link, or a chaser may still be on one */
};

/* ---- targets.c ---- */

gp_vec2 gpi_target_position(const gpi_target *target, gpi_moment moment);

/* Makes the field of a way, if it has one. Returns false if memory runs out. */
bool gpi_chase_reserve_field(gp_chase *chase, int32_t target, int32_t way);

/* Brings the reserved field of a way, if it has one, up to date with the target and the graph. */
void gpi_chase_refresh_field(gp_chase *chase, int32_t target, int32_t way);

/* The same for every field that a chaser is using. */
void gpi_chase_refresh_fields(gp_chase *chase);

void gpi_target_transfer(gpi_archive *archive, const gp_walkers *mover, gpi_target *target);

/* ---- catching.c ---- */

/* Sets the targets' rates and zones, and fills the agenda with the rows in them. Returns the most
 * events that the step could have. */
double gpi_chase_survey(gp_chase *chase, const gpi_plan *plan);

/* Reports any catch from `first` to `last`, during which the row's motion stays as it is. */
void gpi_chase_watch(gp_chase *chase, int32_t row, gpi_moment first, gpi_moment last);

/* Reports a row's landing, at `now`, if it is near. */
void gpi_chase_note_landing(gp_chase *chase, int32_t row);

static inline bool gpi_chase_is_in_zone(const gp_chase *chase, int32_t row)
{
    const gpi_box *zone = &chase->targets[chase->chasers[row].target].zone;
    gp_vec2 end = gpi_ground(chase->mover.graph->plane, gpi_mover_end(&chase->mover, row));
    return (end.x >= zone->least.x) & (end.x <= zone->most.x) & (end.y >= zone->least.y) &
           (end.y <= zone->most.y);
}

static inline double gpi_squared_distance(gp_vec2 a, gp_vec2 b)
{
    double east = (double)a.x - b.x;
    double south = (double)a.y - b.y;
    return east * east + south * south;
}

/* ---- spawning.c ---- */

/* Draws a tile for a chaser, from a fresh field toward its target; or GP_NO_TILE if none will do.
 */
gp_tile gpi_chase_draw_tile(const gp_chase *chase, const gp_chaser_def *def, gp_rng *rng);

#endif
