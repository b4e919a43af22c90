/* What a finder keeps for the searches over clusters and portals. */
#ifndef GPI_CLUSTER_MEMORY_H
#define GPI_CLUSTER_MEMORY_H

#include "../search/portals.h"
#include "query.h"

typedef struct gpi_cluster_state {
    gpi_portal_table *tables[GPI_PORTAL_DETAILS]; /* by detail; NULL until it is first needed */
    uint64_t end_query;                           /* the last that had an end here */
    uint8_t current_tables;                       /* a bit for each that is right for the graph */
    int32_t visit; /* in `visits`; garbage unless that one is of this cluster */
} gpi_cluster_state;

typedef struct gpi_cluster_memory {
    gpi_clusters clusters;
    uint64_t revision; /* of the graph, when `current_tables` last caught up with it */
    uint64_t query;    /* counts them */
    gpi_array visits;  /* see cluster_search.c */
    gpi_cluster_state states[];
} gpi_cluster_memory;

/* A route is a list of these in finder->scratch, from an end back to the start. */
typedef struct gpi_waypoint {
    gp_tile tile;
    int32_t cluster; /* in which the route goes on */
    int32_t cost;    /* rough; it rises along the route */
} gpi_waypoint;

/* Whether a graph is a grid that is large enough to gain by clusters, and so wide that the finder
 * has two tiles' room for each portal's node. */
static inline bool gpi_clusters_suit(const gp_tilegraph *graph)
{
    int32_t count = gpi_cluster_count(graph->width, graph->wrap_x) *
                    gpi_cluster_count(graph->height, graph->wrap_y);
    return graph->width >= 3 && graph->height >= 3 && graph->tile_count > 64 * 64 &&
           count <= graph->tile_count / (2 * GPI_NODES_PER_CLUSTER);
}

/* Whether the cheapest ground is rare, so that heuristics are far too low. */
static inline bool gpi_has_roads(gp_pathfinder *finder)
{
    return gpi_survey_costs(finder).median >= 2 * gpi_survey_costs(finder).least;
}

/* The least that keeps a detour to a portal small beside the trip. On roads there is hardly any
 * detour, and without diagonals it is twice as costly. */
static inline int gpi_portal_detail(gp_pathfinder *finder, bool is_long)
{
    bool is_four_way = finder->graph->shape == GP_GRID_SQUARE4;
    return is_long ? is_four_way || !gpi_has_roads(finder) : 1 + is_four_way;
}

/* Makes the finder's memory if it has none, catches up with edits, and notes where a query's ends
 * are. NULL if memory runs out. */
gpi_cluster_memory *gpi_cluster_memory_open(gp_pathfinder *finder, const gpi_query *query);

/* Brings a cluster's table up to date, if it is not. Returns as gpi_portals_choose does. */
static inline gp_status gpi_update_portals(gpi_cluster_memory *memory, int32_t cluster, int detail)
{
    gpi_cluster_state *state = &memory->states[cluster];
    if (state->current_tables >> detail & 1) {
        return GP_STATUS_OK;
    }
    gp_status status =
        gpi_portals_choose(&memory->clusters, cluster, detail, &state->tables[detail]);
    state->current_tables |= (uint8_t)((status == GP_STATUS_OK) << detail);
    return status;
}

/* Makes every cluster's table ahead of need. False if memory runs out. */
bool gpi_portals_prepare(gp_pathfinder *finder);

/* The most that is left of `reach` on an end in a cluster, and which that is; or 0. */
int gpi_best_end_in_cluster(const gp_pathfinder *finder, int32_t cluster,
                            const gpi_cluster_reach reach, gp_tile *end);

/* The highest rough cost of a path that may cost no more than `cost`. */
static inline int64_t gpi_rough_cost(gpi_cost cost)
{
    return cost / (GPI_STRAIGHT / GPI_ROUGH_STRAIGHT);
}

#endif
