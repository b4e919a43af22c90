/* The tiles nearest to a goal that cannot be reached. */
#ifndef GPI_NEAREST_H
#define GPI_NEAREST_H

#include "query.h"

/* For a query with one goal. Returns OK if its ends may be reachable. Otherwise it replaces them
 * with the tiles nearest to the goal that may be, and returns PARTIAL; or OUT_OF_MEMORY. */
gp_status gpi_move_ends_within_reach(gp_pathfinder *finder, gpi_query *query);

#endif
