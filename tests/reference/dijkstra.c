#include "dijkstra.h"

#include "../../src/tilegraph/graph.h"

#include <math.h>
#include <stdlib.h>

static bool is_listed(gp_tile tile, const gp_tile *tiles, int32_t tile_count)
{
    for (int32_t i = 0; i < tile_count; i++) {
        if (tiles[i] == tile) {
            return true;
        }
    }
    return false;
}

static double *spread(const gp_tilegraph *graph, int way, const gp_tile *seeds, int32_t seed_count,
                      const gp_tile *avoid, int32_t avoid_count)
{
    double *costs = calloc((size_t)graph->tile_count, sizeof *costs);
    gp_tile *open = calloc((size_t)graph->tile_count, sizeof *open);
    if (!costs || !open) {
        abort();
    }
    int32_t open_count = 0;
    for (gp_tile tile = 0; tile < graph->tile_count; tile++) {
        costs[tile] = INFINITY;
        if (!graph->solid[tile] && is_listed(tile, seeds, seed_count)) {
            costs[tile] = 0;
            open[open_count++] = tile;
        }
    }
    while (open_count > 0) {
        int32_t cheapest = 0;
        for (int32_t i = 1; i < open_count; i++) {
            cheapest = costs[open[i]] < costs[open[cheapest]] ? i : cheapest;
        }
        gp_tile tile = open[cheapest];
        open[cheapest] = open[--open_count];

        gpi_link links[GPI_MAX_LINKS];
        int link_count = gpi_graph_links(graph, tile, way, links);
        for (int i = 0; i < link_count; i++) {
            gp_tile next = links[i].tile;
            double cost = costs[tile] + (double)links[i].cost / (double)GPI_STRAIGHT;
            if (cost < costs[next] && !is_listed(next, avoid, avoid_count)) {
                if (costs[next] == INFINITY) {
                    open[open_count++] = next;
                }
                costs[next] = cost;
            }
        }
    }
    free(open);
    return costs;
}

double *reference_costs_from(const gp_tilegraph *graph, gp_tile start, const gp_tile *avoid,
                             int32_t avoid_count)
{
    return spread(graph, GPI_LEAVING, &start, 1, avoid, avoid_count);
}

double *reference_costs_to(const gp_tilegraph *graph, const gp_tile *goals, int32_t goal_count)
{
    return spread(graph, GPI_ENTERING, goals, goal_count, NULL, 0);
}

double reference_cost(const gp_tilegraph *graph, gp_tile start, gp_tile goal)
{
    double *costs = reference_costs_from(graph, start, NULL, 0);
    double cost = costs[goal];
    free(costs);
    return cost;
}

static double step_cost(const gp_tilegraph *graph, gp_tile from, gp_tile to)
{
    gpi_link links[GPI_MAX_LINKS];
    int link_count = gpi_graph_links(graph, from, GPI_LEAVING, links);
    for (int i = 0; i < link_count; i++) {
        if (links[i].tile == to) {
            return (double)links[i].cost / (double)GPI_STRAIGHT;
        }
    }
    return INFINITY;
}

double reference_walk_cost(const gp_tilegraph *graph, const gp_tile *tiles, int32_t tile_count)
{
    double cost = 0;
    for (int32_t i = 1; i < tile_count; i++) {
        cost += step_cost(graph, tiles[i - 1], tiles[i]);
    }
    return cost;
}
