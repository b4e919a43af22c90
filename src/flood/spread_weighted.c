/* Dijkstra's algorithm on a ring of buckets: the flood for any costs and any links. */
#include "ring.h"
#include "spread.h"

static void offer_by_links(gpi_ring *ring, const gp_tilegraph *graph, gp_tile tile, int way,
                           gpi_cost limit)
{
    gpi_link links[GPI_MAX_LINKS];
    int count = gpi_graph_links(graph, tile, way, links);
    for (int i = 0; i < count; i++) {
        gpi_cost cost = ring->costs[tile] + links[i].cost;
        if (cost <= limit) {
            gpi_ring_offer(ring, links[i].tile, cost);
        }
    }
}

/* The same for a tile of a grid that has no extra links, without making a list. */
GPI_INLINE void offer_by_directions(gpi_ring *ring, const gp_tilegraph *graph, gp_tile tile,
                                    int way, gpi_cost limit)
{
    const int32_t *offsets = graph->offsets[gpi_graph_parity(graph, tile)];
    unsigned open = way == GPI_LEAVING ? graph->exits[tile] : graph->entries[tile];
    gpi_cost here = ring->costs[tile];
    for (; open != 0; open &= open - 1) {
        int direction = gpi_lowest_bit(open);
        gp_tile other = tile + offsets[direction];
        gp_tile entered = way == GPI_LEAVING ? other : tile;
        gpi_cost cost = here + gpi_graph_step_length(graph, direction) * graph->costs[entered];
        if (cost <= limit) {
            gpi_ring_offer(ring, other, cost);
        }
    }
}

GPI_INLINE void spread(gpi_flood *flood, const gp_tilegraph *graph, int way, gpi_cost limit)
{
    gpi_ring ring = gpi_ring_start(flood, graph, flood->costs);
    for (int32_t i = 0; i < flood->count; i++) {
        gpi_ring_add(&ring, flood->tiles[i], 0);
    }
    const int32_t *first_extra = graph->first_extra[way];
    int32_t count = 0;
    for (; ring.now != GPI_NO_WAY; ring.now = gpi_ring_first(&ring)) {
        for (gp_tile tile; (tile = gpi_ring_take(&ring)) != GP_NO_TILE;) {
            flood->tiles[count++] = tile;
            if (graph->shape == GPI_SHAPE_BLOCKS || (first_extra && first_extra[tile] != 0)) {
                offer_by_links(&ring, graph, tile, way, limit);
            } else {
                offer_by_directions(&ring, graph, tile, way, limit);
            }
        }
    }
    flood->count = count;
}

void gpi_spread_weighted(gpi_flood *flood, const gp_tilegraph *graph, int way, gpi_cost limit)
{
    if (way == GPI_LEAVING) {
        spread(flood, graph, GPI_LEAVING, limit);
    } else {
        spread(flood, graph, GPI_ENTERING, limit);
    }
}
