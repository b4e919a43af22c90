/* The far ends of a tile's extra links. */
#ifndef GPI_NEIGHBOURS_H
#define GPI_NEIGHBOURS_H

#include "../tilegraph/graph.h"

/* Lists the open tiles at the other ends of the extra links that leave a tile (GPI_LEAVING) or
 * enter it (GPI_ENTERING), whether or not it is open itself. Returns how many. */
static inline int gpi_extra_neighbours(const gp_tilegraph *graph, gp_tile tile, int way,
                                       gp_tile *neighbours)
{
    int count = 0;
    for (const gpi_extra_link *link = gpi_first_extra_link(graph, tile, way); link;
         link = gpi_next_extra_link(graph, link, way)) {
        if (!graph->solid[link->tiles[!way]]) {
            neighbours[count++] = link->tiles[!way];
        }
    }
    return count;
}

#endif
