/* The rough route of a long approximate path: see portal_search.c. */
#ifndef GPI_PORTAL_SEARCH_H
#define GPI_PORTAL_SEARCH_H

#include "cluster_memory.h"

/* Finds a route to one of the ends, which can be reached, and lists its waypoints. It takes no heed
 * of the query's obstacles or `max_cost`. Returns OK, OVER_BUDGET or OUT_OF_MEMORY; or TOO_LARGE if
 * it gives up. */
gp_status gpi_portal_search(gp_pathfinder *finder, const gpi_query *query, int32_t *count);

#endif
