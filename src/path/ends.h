/* Where a path may end, when that is not simply its goal. */
#ifndef GPI_ENDS_H
#define GPI_ENDS_H

#include "query.h"

/* Lists the tiles from which one step would lead to the goal if both were open. Returns how many.
 */
int gpi_tiles_beside(const gp_tilegraph *graph, gp_tile goal, gp_tile tiles[GPI_MAX_LINKS]);

/* Takes as the query's ends the tiles nearest to its goal, of the start and those in its region
 * that are not to be avoided; or none, if they are too many. Sets `nearest` to one of them. The
 * regions are exact. */
void gpi_end_at_nearest(gp_pathfinder *finder, gpi_query *query);

#endif
