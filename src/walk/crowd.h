/* What gp_walkers_create makes: a mover, and an order for each row. */
#ifndef GPI_CROWD_H
#define GPI_CROWD_H

#include "downhill.h"
#include "events.h"
#include "guides.h"

#include <gridplay/path.h>

enum {
    GPI_NO_ORDER = -1,
    GPI_ONE_STEP = -2
};

typedef struct gpi_order {
    int32_t guide; /* a slot, GPI_NO_ORDER or GPI_ONE_STEP */
    /* On a route, the place of the tile that the walker last reached, or is to start from. For one
     * step, the tile that it leads to. Otherwise 0. */
    int32_t cursor;
} gpi_order;

typedef struct gpi_crowd {
    gp_walkers mover;
    int32_t report_steps;
    gpi_order *orders; /* by row */
    gpi_guides guides;
    gpi_events events;

    /* For making routes. The finder is made when a route first has a gap. */
    gp_pathfinder *finder;
    gpi_array draft; /* of gp_tile */
} gpi_crowd;

double gpi_crowd_remaining(const gp_walkers *mover, int32_t row);

/* NULL for NULL, and for the mover of a chase or a patrol, which takes no orders from outside. */
static inline gpi_crowd *gpi_crowd_of(const gp_walkers *walkers)
{
    return walkers && walkers->remaining == gpi_crowd_remaining ? (gpi_crowd *)walkers : NULL;
}

/* Replaces a row's order with one whose guide it has acquired. */
static inline void gpi_crowd_replace_order(gpi_crowd *crowd, int32_t row, gpi_order order)
{
    if (crowd->orders[row].guide >= 0) {
        gpi_guides_release(&crowd->guides, crowd->orders[row].guide);
    }
    crowd->orders[row] = order;
}

/* With the clock at the end of a step, carries on the rows of the agenda that only pass over tiles,
 * leaves the others in it, and writes every position. It is not for a queue. */
void gpi_crowd_cruise(gpi_crowd *crowd);

/* Brings guides, routes and rows up to date with the graph. On failure no row changes. */
gp_status gpi_crowd_heed_edits(gpi_crowd *crowd);

#endif
