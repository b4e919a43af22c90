/* A flood's memory, its start, and how far it spreads. */
#include "flood_rules.h"
#include "wave.h"

static void forget_every_tile(gpi_flood *flood)
{
    gpi_cost *restrict costs = flood->costs;
    uint8_t *restrict marks = flood->marks;
    for (gp_tile tile = 0, count = flood->graph->tile_count; tile < count; tile++) {
        costs[tile] = GPI_NO_PATH;
        marks[tile] &= (uint8_t)~GPI_FLOOD_LISTED;
    }
}

static void forget_reached_tiles(gpi_flood *flood)
{
    if (flood->count > flood->graph->tile_count / 8) { /* quicker, in the order of memory */
        forget_every_tile(flood);
    } else {
        for (int32_t i = 0, count = flood->count; i < count; i++) {
            flood->costs[flood->tiles[i]] = GPI_NO_PATH;
        }
        gpi_flood_mark(flood, flood->tiles, flood->count, GPI_FLOOD_LISTED, false);
    }
    flood->count = 0;
}

bool gpi_flood_init(gpi_flood *flood, const gp_tilegraph *graph)
{
    const gp_allocator *allocator = &graph->allocator;
    size_t count = (size_t)graph->tile_count;
    *flood = (gpi_flood){.graph = graph, .way = GPI_ENTERING};
    flood->costs = gpi_allocate(allocator, count, sizeof *flood->costs);
    /* One more, for loops that read ahead, or write a tile before they know if it counts. */
    flood->tiles = gpi_allocate(allocator, count + 1, sizeof *flood->tiles);
    flood->changes = gpi_allocate(allocator, count + 1, sizeof *flood->changes);
    flood->nodes = gpi_allocate(allocator, count + GPI_FIRST_TILE_NODE, sizeof *flood->nodes);
    flood->onward = gpi_allocate(allocator, count + GPI_ONWARD_TABLE_SIZE, 1);
    flood->marks = gpi_allocate(allocator, count, 1);
    uint8_t *untouched = gpi_allocate(allocator, count + 2 * (size_t)graph->width, 1);
    flood->untouched = untouched ? untouched + graph->width : NULL;
    if (!flood->costs || !flood->tiles || !flood->changes || !flood->nodes || !flood->onward ||
        !flood->marks || !untouched) {
        gpi_flood_release(flood, graph);
        return false;
    }
    if (graph->shape != GPI_SHAPE_BLOCKS) {
        gpi_wave_prepare(flood);
    }
    forget_every_tile(flood);
    return true;
}

void gpi_flood_release(gpi_flood *flood, const gp_tilegraph *graph)
{
    gpi_release(&graph->allocator, flood->costs);
    gpi_release(&graph->allocator, flood->tiles);
    gpi_release(&graph->allocator, flood->changes);
    gpi_release(&graph->allocator, flood->nodes);
    gpi_release(&graph->allocator, flood->onward);
    gpi_release(&graph->allocator, flood->marks);
    gpi_release(&graph->allocator, flood->untouched ? flood->untouched - graph->width : NULL);
    *flood = (gpi_flood){0};
}

/* Spreads from the listed tiles that cost more than `interior`. */
static void spread_from_rim(gpi_flood *flood, gpi_cost interior, const gpi_flood_extent *extent)
{
    gpi_tile_queue queue = {.nodes = flood->nodes};
    for (int32_t i = 0; i < flood->count; i++) {
        gpi_cost cost = flood->costs[flood->tiles[i]];
        if (cost > interior && cost != GPI_NO_PATH) {
            gpi_queue_push(&queue, flood->tiles[i], cost);
        }
    }
    flood->limit = extent->limit;
    flood->is_cut_off = false;
    gpi_flood_dijkstra(flood, &queue, extent);
}

void gpi_flood_start(gpi_flood *flood, const gp_tile *sources, int32_t source_count,
                     const gpi_flood_extent *extent)
{
    GPI_ASSERT(flood->change_count == 0 && !flood->threats);
    forget_reached_tiles(flood);
    for (int32_t i = 0; i < source_count; i++) {
        gp_tile source = sources[i];
        if (!flood->graph->solid[source] && !(flood->marks[source] & GPI_FLOOD_LISTED)) {
            flood->costs[source] = flood->starts ? flood->starts[source] : 0;
            flood->marks[source] |= GPI_FLOOD_LISTED;
            flood->tiles[flood->count++] = source;
        }
    }
    flood->limit = extent->limit;
    flood->is_quick = true;
    if (gpi_wave_suits(flood) && flood->graph->shape != GP_GRID_SQUARE4) {
        gpi_flood_by_wave(flood, extent);
    } else if (flood->rules == 0 && !flood->starts &&
               gpi_graph_step_length(flood->graph, GP_DIRECTION_NORTH_WEST) == GPI_STRAIGHT) {
        gpi_flood_breadth_first(flood, extent);
    } else {
        flood->is_quick = false;
        spread_from_rim(flood, INT64_MIN, extent);
    }
}

void gpi_flood_run(gpi_flood *flood, const gp_tilegraph *graph, const gp_tile *sources,
                   int32_t source_count, int way, gpi_cost limit)
{
    GPI_ASSERT(graph == flood->graph);
    flood->way = way;
    gpi_flood_start(flood, sources, source_count,
                    &(gpi_flood_extent){limit, GPI_NO_PATH, 0, GP_NO_TILE});
}

gpi_cost gpi_flood_interior(const gpi_flood *flood)
{
    int costliest = GP_MAX_COST;
    while (costliest > 1 && flood->graph->cost_counts[costliest] == 0) {
        costliest--;
    }
    return flood->limit - costliest * GPI_DIAGONAL;
}

void gpi_flood_extend(gpi_flood *flood, const gpi_flood_extent *extent)
{
    GPI_ASSERT(flood->change_count == 0 && !flood->starts && extent->limit > flood->limit);
    spread_from_rim(flood, gpi_flood_interior(flood), extent);
}
