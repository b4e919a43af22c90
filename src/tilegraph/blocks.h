/* Questions about the space among blocks that are linked by position. */
#ifndef GPI_BLOCKS_H
#define GPI_BLOCKS_H

#include "ground.h"

/* How wide a block is taken to be: no wider than its links are long. */
static inline double gpi_block_side(const gp_tilegraph *graph)
{
    double unit = gpi_ground_unit(graph);
    return unit * graph->blocks.links_per_unit > 1 ? 1 / graph->blocks.links_per_unit : unit;
}

/* gp_tilegraph_locate, for a finite point. */
gp_tile gpi_blocks_locate(const gp_tilegraph *graph, gp_vec3 point);

typedef bool gpi_block_test(void *context, gp_tile tile);

/* Whether `test` holds for any block whose centre is within `margin` of a segment in each axis. It
 * is also asked of some that are farther off, and of some twice. */
bool gpi_blocks_find_near(const gp_tilegraph *graph, gp_vec3 from, gp_vec3 to, double margin,
                          gpi_block_test *test, void *context);

#endif
