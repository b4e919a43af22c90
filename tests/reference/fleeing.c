#include "fleeing.h"

#include "dijkstra.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

double reference_flight_step(const gp_tilegraph *graph, const double *distances, gp_tile from,
                             gp_tile to)
{
    bool is_rash = distances[to] < 2 && distances[to] <= distances[from];
    bool is_safe_already = isinf(distances[from]);
    return is_rash || is_safe_already ? INFINITY
                                      : reference_walk_cost(graph, (gp_tile[]){from, to}, 2);
}

double reference_refuge_worth(double distance)
{
    return isinf(distance) ? 1e6 : 1.5 * distance; /* a million is more than any walk in a test */
}

double *reference_dangers(const gp_tilegraph *graph, const double *distances)
{
    int32_t count = gp_tilegraph_tile_count(graph);
    double *dangers = calloc(count, sizeof *dangers);
    if (!dangers) {
        abort();
    }
    for (gp_tile tile = 0; tile < count; tile++) {
        dangers[tile] = -reference_refuge_worth(distances[tile]);
    }
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (gp_tile from = 0; from < count; from++) {
            for (gp_tile to = 0; to < count; to++) {
                double danger = reference_flight_step(graph, distances, from, to) + dangers[to];
                has_changed |= danger < dangers[from];
                dangers[from] = fmin(danger, dangers[from]);
            }
        }
    }
    return dangers;
}
