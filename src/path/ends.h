/* Where a path may end, when that is not simply its goal. */
#ifndef GPI_ENDS_H
#define GPI_ENDS_H

#include "query.h"

/* Lists the tiles from which one step would lead to the goal if both were open. Returns how many.
 */
int gpi_tiles_beside(const gp_tilegraph *graph, gp_tile goal, gp_tile tiles[GPI_MAX_LINKS]);

/* If tiles to avoid shut the ends in a small space, as a mob does its prey, drops the ends and
 * marks that space as to be avoided too. A search would flood the map to learn as much. */
void gpi_drop_shut_in_ends(gp_pathfinder *finder, gpi_query *query);

/* Takes as the query's ends the tiles nearest to its goal, of the start and those in its region
 * that are not to be avoided; or none, if they are too many. Sets `nearest` to one of them. The
 * regions are exact. */
void gpi_end_at_nearest(gp_pathfinder *finder, gpi_query *query);

#endif
