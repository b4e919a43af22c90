/* The three ways in which a flood spreads. Each starts with the sources in `tiles`, at cost 0, and
 * takes the other arguments of gpi_flood_run. */
#ifndef GPI_SPREAD_H
#define GPI_SPREAD_H

#include "flood.h"

/* On any graph. */
void gpi_spread_weighted(gpi_flood *flood, const gp_tilegraph *graph, int way, gpi_cost limit);

/* Where every step costs the same, and there are no extra links. */
void gpi_spread_evenly(gpi_flood *flood, const gp_tilegraph *graph, int way, gpi_cost limit);

/* On an eight-way grid with plain links and every cost 1, where both ways are alike. */
void gpi_spread_octile(gpi_flood *flood, const gp_tilegraph *graph, gpi_cost limit);

/* Fills the table that it needs. */
void gpi_prepare_octile(gpi_flood *flood);

#endif
