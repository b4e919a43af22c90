/* The ways in which a flood spreads. Each starts with the sources in `tiles`, at cost 0, and
 * takes the other arguments of gpi_flood_run. */
#ifndef GPI_SPREAD_H
#define GPI_SPREAD_H

#include "flood.h"

/* By direction, on an eight-way grid. */
static const gpi_cost gpi_step_lengths[GP_DIRECTION_COUNT] = {
    GPI_STRAIGHT, GPI_STRAIGHT, GPI_STRAIGHT, GPI_STRAIGHT,
    GPI_DIAGONAL, GPI_DIAGONAL, GPI_DIAGONAL, GPI_DIAGONAL};

/* Without diagonal steps: where all tiles cost the same, and where they need not. */
void gpi_spread_evenly(gpi_flood *flood, const gp_tilegraph *graph, int way, gpi_cost limit);
void gpi_spread_by_turns(gpi_flood *flood, const gp_tilegraph *graph, int way, gpi_cost limit);

/* On any eight-way grid. */
void gpi_spread_weighted(gpi_flood *flood, const gp_tilegraph *graph, int way, gpi_cost limit);

/* On an eight-way grid with plain links and every cost 1, where both ways are alike. */
void gpi_spread_octile(gpi_flood *flood, const gp_tilegraph *graph, gpi_cost limit);

/* Fills the table that it needs. */
void gpi_prepare_octile(gpi_flood *flood);

#endif
