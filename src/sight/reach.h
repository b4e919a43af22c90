/* Reach: the one rule for catches and for melee strikes. It is the same both ways, takes time in
 * step with the distance, and on a view goes by its base. */
#ifndef GPI_REACH_H
#define GPI_REACH_H

#include "../tilegraph/graph.h"

/* At close quarters: whether nothing parts two tiles. That is no solid tile between them, no link
 * that is cut both ways, no corner where two such walls touch, and no floor. The two may be solid
 * themselves, as under a flyer. Extra links count for nothing. */
bool gpi_is_within_reach(const gp_tilegraph *graph, gp_tile from, gp_tile to);

/* Replaces the tiles of two units by those under each that are nearest to the other. */
void gpi_nearest_unit_tiles(const gp_tilegraph *graph, gp_tile tiles[2], int32_t first_size,
                            int32_t second_size);

#endif
