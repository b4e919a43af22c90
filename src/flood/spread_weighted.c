/* Dijkstra's algorithm on a ring of buckets: the flood for eight-way grids with costs or links. */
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

/* What the step between a tile and its neighbour costs. */
GPI_INLINE gpi_cost step_cost(const gp_tilegraph *graph, gp_tile tile, gp_tile other, int direction,
                              int way)
{
    return gpi_step_lengths[direction] * graph->costs[way == GPI_LEAVING ? other : tile];
}

/* offer_by_links for a tile that has no extra links, and is in neither the first rows of a grid nor
 * the last. Which neighbours improve is hard to predict, so they are all tried without a branch. */
GPI_INLINE void offer_inland(gpi_ring *ring, const gp_tilegraph *graph, gp_tile tile, int way,
                             gpi_cost limit)
{
    const int32_t *offsets = graph->offsets[0];
    gpi_cost here = ring->costs[tile];
    unsigned better = 0;
    for (int direction = GP_DIRECTION_COUNT - 1; direction >= 0; direction--) {
        gp_tile other = tile + offsets[direction];
        gpi_cost cost = here + step_cost(graph, tile, other, direction, way);
        better = 2 * better + ((uint64_t)cost < (uint64_t)ring->costs[other]);
    }
    better &= way == GPI_LEAVING ? graph->exits[tile] : graph->entries[tile];
    for (; better != 0; better &= better - 1) {
        int direction = gpi_lowest_bit(better);
        gp_tile other = tile + offsets[direction];
        gpi_cost cost = here + step_cost(graph, tile, other, direction, way);
        if (cost <= limit) {
            gpi_ring_offer(ring, other, cost);
        }
    }
}

GPI_INLINE void spread(gpi_flood *flood, const gp_tilegraph *restrict graph, int way,
                       gpi_cost limit)
{
    gpi_ring ring = gpi_ring_start(flood, graph, flood->costs);
    for (int32_t i = 0; i < flood->count; i++) {
        gpi_ring_add(&ring, flood->tiles[i], 0);
    }
    const int32_t *first_extra = graph->first_extra[way];
    const int32_t margin = graph->width + 1;
    gp_tile *end = flood->tiles;
    for (; ring.now != GPI_NO_WAY; ring.now = gpi_ring_first(&ring)) {
        const gp_tile *first = end;
        for (gp_tile tile = gpi_ring_take(&ring); tile < ring.first_head;
             tile = ring.nodes[tile].next) {
            *end++ = tile;
        }
        for (; first < end; first++) {
            gp_tile tile = *first;
            if (tile < margin || tile >= graph->tile_count - margin ||
                (first_extra && first_extra[tile] != 0)) {
                offer_by_links(&ring, graph, tile, way, limit);
            } else {
                offer_inland(&ring, graph, tile, way, limit);
            }
        }
    }
    flood->count = (int32_t)(end - flood->tiles);
}

void gpi_spread_weighted(gpi_flood *flood, const gp_tilegraph *graph, int way, gpi_cost limit)
{
    if (way == GPI_LEAVING) {
        spread(flood, graph, GPI_LEAVING, limit);
    } else {
        spread(flood, graph, GPI_ENTERING, limit);
    }
}
