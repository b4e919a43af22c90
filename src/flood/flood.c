/* A flood's memory, its start, and the choice of how it spreads. */
#include "ring.h"
#include "spread.h"

/* Forgets every tile, in the order of memory. */
static void forget_all(gpi_flood *flood, int32_t tile_count)
{
    gpi_cost *costs = flood->costs;
    for (gp_tile tile = 0; tile < tile_count; tile++) {
        costs[tile] = GPI_NO_WAY;
    }
    memset(flood->marks, 0, (size_t)tile_count);
}

static void forget_last_run(gpi_flood *flood, int32_t tile_count)
{
    if (flood->count > tile_count / 8) {
        forget_all(flood, tile_count);
    } else {
        for (int32_t i = 0; i < flood->count; i++) {
            gp_tile tile = flood->tiles[i];
            flood->costs[tile] = GPI_NO_WAY;
            flood->marks[tile] = 0;
        }
    }
    flood->count = 0;
}

bool gpi_flood_init(gpi_flood *flood, const gp_tilegraph *graph)
{
    const gp_allocator *allocator = &graph->allocator;
    size_t count = (size_t)graph->tile_count;
    *flood = (gpi_flood){0};
    flood->costs = gpi_allocate(allocator, count, sizeof *flood->costs);
    /* One more, for loops that write a tile first and then decide whether to count it. */
    flood->tiles = gpi_allocate(allocator, count + 1, sizeof *flood->tiles);
    flood->nodes = gpi_allocate(allocator, count + GPI_RING_SIZE, sizeof *flood->nodes);
    flood->marks = gpi_allocate(allocator, count, sizeof *flood->marks);
    if (!flood->costs || !flood->tiles || !flood->nodes || !flood->marks) {
        gpi_flood_release(flood, graph);
        return false;
    }
    for (int32_t head = graph->tile_count; head < graph->tile_count + GPI_RING_SIZE; head++) {
        flood->nodes[head] = (gpi_ring_node){head, head};
    }
    forget_all(flood, graph->tile_count);
    return true;
}

void gpi_flood_release(gpi_flood *flood, const gp_tilegraph *graph)
{
    gpi_release(&graph->allocator, flood->costs);
    gpi_release(&graph->allocator, flood->tiles);
    gpi_release(&graph->allocator, flood->nodes);
    gpi_release(&graph->allocator, flood->marks);
    *flood = (gpi_flood){0};
}

void gpi_flood_run(gpi_flood *flood, const gp_tilegraph *graph, const gp_tile *sources,
                   int32_t source_count, int way, gpi_cost limit)
{
    forget_last_run(flood, graph->tile_count);
    for (int32_t i = 0; i < source_count; i++) {
        gp_tile source = sources[i];
        if (!graph->solid[source] && flood->costs[source] != 0) {
            flood->costs[source] = 0;
            flood->tiles[flood->count++] = source;
        }
    }
    if (flood->count == 0) {
        return;
    }
    bool is_even = gpi_graph_has_even_costs(graph) && graph->extra_links.count == 0;
    if (is_even && graph->shape != GP_GRID_SQUARE8) {
        gpi_spread_evenly(flood, graph, way, limit);
    } else if (is_even && graph->costs[0] == 1 && graph->cut_count == 0) {
        gpi_spread_octile(flood, graph, limit);
    } else {
        gpi_spread_weighted(flood, graph, way, limit);
    }
}
