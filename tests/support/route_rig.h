/* What the tests of random routes share. */
#ifndef ROUTE_RIG_H
#define ROUTE_RIG_H

#include <gridplay/gridplay.h>
#include <stdbool.h>

/* A map, and all that is needed to draw routes on it. */
typedef struct route_rig {
    gp_tilegraph *graph;
    gp_pathfinder *finder;
    gp_rng *rng;
    gp_route_def def; /* at first from the first tile to the last */
    gp_path path;
    gp_error error;
} route_rig;

/* Takes over `graph`. */
route_rig rig_on(gp_tilegraph *graph, uint64_t seed);

/* On a new grid of open tiles. */
route_rig rig_on_grid(int32_t shape, int32_t width, int32_t height, uint64_t seed);

void rig_end(route_rig *rig);

/* Asks for a route of `min_length` to `max_length`, and fails the test if one comes that is not
 * legal. */
gp_status rig_draw(route_rig *rig, int32_t min_length, int32_t max_length);

/* Tells routes apart. */
uint64_t rig_hash(const route_rig *rig);

/* Whether GRIDPLAY_THOROUGH is set in the environment, for sweeps that take too long by default. */
bool is_thorough_run(void);

#endif
