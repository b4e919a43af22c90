/* Nearly cheapest paths, found a cluster at a time: see cluster_search.c. Both searches keep off
 * the query's obstacles. They return OK or OUT_OF_MEMORY; TOO_LARGE if they give up; or PARTIAL if
 * their path is costlier than `max_cost`, though another may not be. */
#ifndef GPI_CLUSTER_SEARCH_H
#define GPI_CLUSTER_SEARCH_H

#include "cluster_memory.h"

/* Returns OVER_BUDGET if every path is costlier than `max_cost`. */
gp_status gpi_cluster_search(gp_pathfinder *finder, const gpi_query *query, int32_t most_floods,
                             gp_path *path);

/* Finds the best path near a route of `count` waypoints. */
gp_status gpi_search_along_route(gp_pathfinder *finder, const gpi_query *query, int32_t count,
                                 gp_path *path);

/* The clusters round a start or an end, and a flood of them. */
typedef struct gpi_surroundings {
    int count;
    int32_t clusters[GPI_MOST_CLUSTERS_ROUND];
    const uint16_t *reaches[GPI_MOST_CLUSTERS_ROUND]; /* until the next search */
} gpi_surroundings;

/* Floods from a tile (GPI_LEAVING) or back from it, over no more than a search along a route would
 * round its start or end. False if memory runs out. */
bool gpi_flood_surroundings(gp_pathfinder *finder, gp_tile tile, int way, gpi_surroundings *round);

#endif
