/* Dijkstra's algorithm at its plainest, to hold searches and fields to. */
#ifndef DIJKSTRA_H
#define DIJKSTRA_H

#include <gridplay/gridplay.h>

/* The cost from `start` to each tile, never entering one of `avoid`; INFINITY where there is no
 * way. For free(). */
double *reference_costs_from(const gp_tilegraph *graph, gp_tile start, const gp_tile *avoid,
                             int32_t avoid_count);

/* The cost from each tile to the nearest open goal; INFINITY where there is no way. For free(). */
double *reference_costs_to(const gp_tilegraph *graph, const gp_tile *goals, int32_t goal_count);

/* The cost of the cheapest path, or INFINITY. */
double reference_cost(const gp_tilegraph *graph, gp_tile start, gp_tile goal);

/* What walking along the tiles costs, or INFINITY if a step cannot be taken. */
double reference_walk_cost(const gp_tilegraph *graph, const gp_tile *tiles, int32_t tile_count);

#endif
