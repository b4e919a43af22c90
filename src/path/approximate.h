/* What `approximate` does on terrain: see approximate.c. All are for a graph that suits clusters,
 * and ends that can be reached. They return GP_STATUS_TOO_LARGE to leave the query to A*. */
#ifndef GPI_APPROXIMATE_H
#define GPI_APPROXIMATE_H

#include "query.h"

/* On a long trip it takes no heed of the query's obstacles. */
gp_status gpi_find_approximate(gp_pathfinder *finder, const gpi_query *query, gp_path *path);

/* Replaces a path, which is in finder->tiles, with one near it that keeps off the obstacles. That
 * costs no more, unless the query is approximate. */
gp_status gpi_find_detour(gp_pathfinder *finder, const gpi_query *query, gp_path *path);

/* Slower on a long trip, but it goes any way round the obstacles. */
gp_status gpi_find_by_clusters(gp_pathfinder *finder, const gpi_query *query, gp_path *path);

#endif
