/* Line of sight among blocks that are linked by position. */
#ifndef GPI_BLOCK_SIGHT_H
#define GPI_BLOCK_SIGHT_H

#include "../tilegraph/graph.h"

/* The same both ways. */
bool gpi_is_block_line_clear(const gp_tilegraph *graph, gp_tile from, gp_tile to);

/* The block on which a line that is not clear ends: the first in its way, or that before a thin
 * wall. */
gp_tile gpi_block_line_end(const gp_tilegraph *graph, gp_tile from, gp_tile to);

#endif
