/* What the files of this folder share to make a graph and to keep it right. A graph is made in
 * three moves: a layout from a definition, room for its layers, then the steps that they allow. */
#ifndef GPI_BUILDING_H
#define GPI_BUILDING_H

#include "graph.h"

#include "../base/error.h"

/* Starts a public `_create`: a graph with one reference and no tiles. */
gp_status gpi_graph_begin(const gp_allocator *allocator, gp_tilegraph **graph, gp_error *error);

/* Ends it: derives the steps if `status` is good, or frees the graph. Returns `status`. */
gp_status gpi_graph_finish(gp_tilegraph **graph, gp_status status);

/* Each checks a definition, and gives a graph that has no tiles its open tiles of cost 1. */
gp_status gpi_graph_lay_grid(gp_tilegraph *graph, const gp_grid_def *def, gp_error *error);
gp_status gpi_graph_lay_blocks(gp_tilegraph *graph, const gp_linking_def *def,
                               const gp_vec3 *positions, int32_t count, gp_error *error);

/* Their shared parts. */
gp_status gpi_graph_check_plane(int32_t plane, gp_error *error);
gp_status gpi_graph_check_length(const char *name, float length, gp_error *error);
gp_status gpi_graph_allocate_layers(gp_tilegraph *graph, gp_error *error);

/* Frees all that the struct points to. */
void gpi_graph_free_parts(gp_tilegraph *graph);

/* Brings `exits` and `entries` up to date after a change to a tile's solidity or cuts, or to those
 * of any number of tiles. */
void gpi_graph_derive_around(gp_tilegraph *graph, gp_tile tile);
void gpi_graph_derive_steps(gp_tilegraph *graph);

/* The same for the bit rows of GP_LAYER_SOLID or GP_LAYER_OPAQUE. */
void gpi_graph_flip_bit(gp_tilegraph *graph, int32_t layer, gp_tile tile);
void gpi_graph_pack_bits(gp_tilegraph *graph, int32_t layer);

static inline void gpi_graph_derive_all(gp_tilegraph *graph)
{
    gpi_graph_derive_steps(graph);
    gpi_graph_pack_bits(graph, GP_LAYER_SOLID);
    gpi_graph_pack_bits(graph, GP_LAYER_OPAQUE);
}

/* Counts the costs anew. */
void gpi_graph_count_costs(gp_tilegraph *graph);

/* Raises the revision for an edit too wide for the journal. */
static inline void gpi_graph_forget(gp_tilegraph *graph)
{
    graph->journal_start = ++graph->revision;
}

bool gpi_extra_link_exists(const gp_tilegraph *graph, gp_tile from, gp_tile to);
gp_status gpi_extra_link_add(gp_tilegraph *graph, gp_tile from, gp_tile to); /* a new one */
void gpi_extra_link_remove(gp_tilegraph *graph, gp_tile from, gp_tile to);   /* one that exists */

/* The nearest block within the linking distance of a finite point, or GP_NO_TILE. */
gp_tile gpi_blocks_nearest(const gpi_blocks *blocks, gp_vec3 point);

#endif
