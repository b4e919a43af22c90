/* A box among the solid tiles of a grid of size 1: every tile is tried against every stretch of its
 * path. It knows nothing of exact ties, so give it random numbers. */
#ifndef SWEPT_BOX_H
#define SWEPT_BOX_H

#include <gridplay/gridplay.h>

typedef struct swept_box {
    double place[2], size[2], velocity[2];
    int32_t on_hit;
} swept_box;

/* Returns the number of hits. For a sliding box that counts each stretch along a wall. */
int swept_box_step(swept_box *box, const gp_tilegraph *graph, double seconds);

/* Whether it overlaps a solid tile, a thin wall or the outside, by more than `depth`. */
int swept_box_is_in_wall(const swept_box *box, const gp_tilegraph *graph, double depth);

#endif
