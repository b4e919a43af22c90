/* Routes by brute force, on the public calls of tilegraph.h alone. */
#ifndef REFERENCE_ROUTES_H
#define REFERENCE_ROUTES_H

#include <gridplay/gridplay.h>
#include <stdbool.h>

enum {
    MOST_COUNTED_TILES = 64
};

/* How many routes there are from one start, by goal and then by length. */
typedef struct route_counts {
    int64_t routes[MOST_COUNTED_TILES][MOST_COUNTED_TILES + 1];
} route_counts;

/* Walks every route from `start`, in a graph of at most MOST_COUNTED_TILES. */
void count_routes(const gp_tilegraph *graph, gp_tile start, int32_t stride, route_counts *counts);

/* Returns the first rule of `def` that `path` breaks, or "" if it breaks none. It ignores the box.
 */
const char *route_fault(const gp_tilegraph *graph, const gp_route_def *def, const gp_path *path);

#endif
