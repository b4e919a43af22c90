/* Holds a finder's plain answers to the reference's. */
#ifndef CHEAPEST_H
#define CHEAPEST_H

#include <gridplay/gridplay.h>

gp_pathfinder *make_pathfinder(gp_tilegraph *graph);

/* From one random tile to `goal_count` others: each path is legal, joins its ends and costs the
 * least, and there is one exactly when there should be. */
void check_paths_are_cheapest(const gp_tilegraph *graph, gp_pathfinder *finder, gp_rng *rng,
                              int goal_count);

#endif
