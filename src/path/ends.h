/* Where a path may end, when that is not simply its goal. */
#ifndef GPI_ENDS_H
#define GPI_ENDS_H

#include "astar.h"

/* Lists the tiles from which one step would lead to the goal if both were open. Returns how many.
 */
int gpi_tiles_beside(const gp_tilegraph *graph, gp_tile goal, gp_tile tiles[GPI_MAX_LINKS]);

/* A tile nearest to the goal, of the start and those in its region that are not to be avoided. The
 * regions are exact. */
gp_tile gpi_nearest_in_region(gp_pathfinder *finder, const gpi_query *query);

#endif
