/* A nearly cheapest path. A short trip is searched cluster by cluster. A long one gets a rough
 * route over portals first, and then the clusters along that are searched, which leaves no kinks.
 */
#include "approximate.h"

#include "astar.h"
#include "cluster_search.h"
#include "portal_search.h"

enum {
    SHORT_TRIP = 64,        /* steps, walls aside */
    SHORT_TRIP_FLOODS = 256 /* past this it is a long way round */
};

/* What an approximate path may cost after it has gone round obstacles, over what it did before. */
#define DETOUR_ALLOWANCE 1.03

/* Only A* can tell whether some path is within a limit that a nearly cheapest one just misses. */
static gp_status settle_near_miss(gp_pathfinder *finder, const gpi_query *query, gp_status status,
                                  gp_path *path)
{
    return status == GP_STATUS_PARTIAL ? gpi_astar(finder, query, path) : status;
}

gp_status gpi_find_approximate(gp_pathfinder *finder, const gpi_query *query, gp_path *path)
{
    if (!gpi_cluster_memory_open(finder, query)) {
        return GP_STATUS_OUT_OF_MEMORY;
    }
    gpi_cost short_trip = SHORT_TRIP * GPI_STRAIGHT;
    bool is_short = gpi_graph_distance(finder->graph, query->start, query->ends[0]) <= short_trip ||
                    query->max_cost <= short_trip * gpi_survey_costs(finder).least;
    gp_status status =
        is_short ? gpi_cluster_search(finder, query, SHORT_TRIP_FLOODS, path) : GP_STATUS_TOO_LARGE;
    if (status != GP_STATUS_TOO_LARGE) {
        return settle_near_miss(finder, query, status, path);
    }
    int32_t count;
    status = gpi_portal_search(finder, query, &count);
    if (status != GP_STATUS_OK) {
        return status;
    }
    if (((const gpi_waypoint *)finder->scratch)->cost / 2 > gpi_rough_cost(query->max_cost)) {
        return GP_STATUS_OVER_BUDGET;
    }
    gpi_query unbarred = *query;
    unbarred.avoid_count = unbarred.stop_count = 0;
    return settle_near_miss(finder, query, gpi_search_along_route(finder, &unbarred, count, path),
                            path);
}

gp_status gpi_find_detour(gp_pathfinder *finder, const gpi_query *query, gp_path *path)
{
    const gpi_cluster_memory *memory = gpi_cluster_memory_open(finder, query);
    if (!memory) {
        return GP_STATUS_OUT_OF_MEMORY;
    }
    gpi_waypoint *waypoints = (gpi_waypoint *)finder->scratch;
    int32_t count = 0;
    int32_t cost = 0;
    for (int32_t i = path->length - 1, cluster = -1; i >= 0; i--) {
        int cell;
        int32_t before = i > 0 ? gpi_cluster_of(&memory->clusters, path->tiles[i - 1], &cell) : -1;
        if (before != cluster) {
            cluster = gpi_cluster_of(&memory->clusters, path->tiles[i], &cell);
            waypoints[count++] = (gpi_waypoint){path->tiles[i], cluster, cost};
        }
        if (count > finder->graph->tile_count / 2 || cost < INT32_MIN / 2) {
            return GP_STATUS_TOO_LARGE;
        }
        cluster = before;
        cost -= GPI_ROUGH_DIAGONAL * finder->graph->costs[path->tiles[i]];
    }
    gpi_query limited = *query;
    gpi_cost limit =
        gpi_path_cost_limit(path->cost * (query->is_approximate ? DETOUR_ALLOWANCE : 1));
    limited.max_cost = limit < query->max_cost ? limit : query->max_cost;
    gp_status status = gpi_search_along_route(finder, &limited, count, path);
    return status == GP_STATUS_PARTIAL ? GP_STATUS_TOO_LARGE : status;
}

gp_status gpi_find_by_clusters(gp_pathfinder *finder, const gpi_query *query, gp_path *path)
{
    return gpi_cluster_memory_open(finder, query)
               ? settle_near_miss(finder, query, gpi_cluster_search(finder, query, INT32_MAX, path),
                                  path)
               : GP_STATUS_OUT_OF_MEMORY;
}
