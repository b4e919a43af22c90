/* The general search, which serves every graph and option: see astar.c. */
#ifndef GPI_ASTAR_H
#define GPI_ASTAR_H

#include "query.h"

/* Returns OK or PARTIAL, and writes `path`; or UNREACHABLE or OVER_BUDGET. */
gp_status gpi_astar(gp_pathfinder *finder, const gpi_query *query, gp_path *path);

#endif
