/* Which tiles hang together, whichever way their links lead: see regions.c. */
#ifndef GPI_REGIONS_H
#define GPI_REGIONS_H

#include "finder.h"

/* The directions that decide what is joined. A diagonal that may not squeeze between walls has a
 * way round by the sides; and no wall bars any other step but the one that it stands on. */
static inline unsigned gpi_joining_directions(const gp_tilegraph *graph)
{
    bool has_ways_round = graph->shape == GP_GRID_SQUARE8 && graph->corners != GP_CORNERS_BOTH;
    return has_ways_round ? GPI_SIDES : graph->directions;
}

bool gpi_regions_init(gpi_regions *regions, const gp_tilegraph *graph);

/* Catches up with the graph's edits as far as that is cheap. Returns whether tiles of different
 * regions are sure to be apart; those of one region may be apart too. */
bool gpi_regions_catch_up(gp_pathfinder *finder);

/* Makes the regions exactly the graph's. It overwrites the scratch. */
void gpi_regions_refresh(gp_pathfinder *finder);

/* Names the region of an open tile, until the regions next change. */
gp_tile gpi_region_of(gp_pathfinder *finder, gp_tile tile);

/* Lists an open tile's region in the scratch, and returns its size; or 0 if that is above `most`.
 * The regions are exact. */
int32_t gpi_list_region(gp_pathfinder *finder, gp_tile tile, int32_t most);

#endif
