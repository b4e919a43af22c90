/* The far ends of a tile's extra links. */
#ifndef GPI_NEIGHBOURS_H
#define GPI_NEIGHBOURS_H

#include "../tilegraph/graph.h"

/* Lists the open tiles at the other ends of the extra links that leave a tile (GPI_LEAVING) or
 * enter it (GPI_ENTERING), whether or not it is open itself. Returns how many. */
static inline int gpi_extra_neighbours(const gp_tilegraph *graph, gp_tile tile, int way,
                                       gp_tile *neighbours)
{
    const gpi_extra_link *links = graph->extra_links.items;
    int count = 0;
    for (int32_t at = graph->extra_links.count > 0 ? graph->first_extra[way][tile] : 0; at > 0;
         at = links[at - 1].next[way]) {
        gp_tile other = links[at - 1].tiles[!way];
        if (!graph->solid[other]) {
            neighbours[count++] = other;
        }
    }
    return count;
}

#endif
