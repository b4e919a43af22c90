/* Whether a query's ends can be reached, which spares a search that would fail. The checks return
 * OK, UNREACHABLE or OUT_OF_MEMORY. */
#ifndef GPI_REACHABILITY_H
#define GPI_REACHABILITY_H

#include "query.h"

/* These two ask the regions, which heed the query's obstacles only while those are barred. */
gp_status gpi_check_tile(gp_pathfinder *finder, const gpi_query *query, gp_tile tile);
gp_status gpi_check_ends(gp_pathfinder *finder, const gpi_query *query);

static inline void gpi_bar_obstacles(gp_pathfinder *finder, const gpi_query *query, bool are_barred)
{
    gpi_regions_bar(&finder->regions, query->avoid, query->avoid_count + query->stop_count,
                    (gpi_barring){are_barred ? GPI_TILE_OBSTACLE : 0, are_barred});
}

/* Whether the obstacles leave a path to an end. It may say OK where the query's limits keep a
 * search small. */
gp_status gpi_check_obstacles(gp_pathfinder *finder, const gpi_query *query);

#endif
