/* The rule of a fleeing field, by relaxing every step until nothing changes. */
#ifndef FLEEING_H
#define FLEEING_H

#include <gridplay/gridplay.h>

/* What it costs to step between two tiles while fleeing; INFINITY if that cannot or may not be
 * done. `distances` are from the threats, and INFINITY out of their reach. */
double reference_flight_step(const gp_tilegraph *graph, const double *distances, gp_tile from,
                             gp_tile to);

/* For each tile, the least that the cost of a flight less the worth of its end can be. For free().
 */
double *reference_dangers(const gp_tilegraph *graph, const double *distances);

/* What a tile at that distance from the threats is worth as the end of a flight. */
double reference_refuge_worth(double distance);

#endif
