/* Edits. One that changes nothing leaves the revision alone, so that it spoils nobody's cache. */
#include "building.h"

/* A new layer that differs in no more tiles than this is taken as that many single edits. */
enum {
    FEW_EDITS = GPI_JOURNAL_SIZE / 4
};

static void record(gp_tilegraph *graph, gp_tile tile)
{
    graph->journal[graph->revision++ % GPI_JOURNAL_SIZE] = tile;
}

static void record_link(gp_tilegraph *graph, gp_tile from)
{
    record(graph, from);
    graph->link_revision = graph->revision;
}

gp_status gp_tilegraph_set_solid(gp_tilegraph *graph, gp_tile tile, int32_t solid)
{
    if (!graph || !gpi_graph_has(graph, tile)) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    if (graph->solid[tile] != (solid != 0)) {
        graph->solid[tile] = solid != 0;
        gpi_graph_flip_bit(graph, GP_LAYER_SOLID, tile);
        gpi_graph_derive_around(graph, tile);
        record(graph, tile);
    }
    return GP_STATUS_OK;
}

gp_status gp_tilegraph_set_opaque(gp_tilegraph *graph, gp_tile tile, int32_t opaque)
{
    if (!graph || !gpi_graph_has(graph, tile)) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    if (graph->opaque[tile] != (opaque != 0)) {
        graph->opaque[tile] = opaque != 0;
        gpi_graph_flip_bit(graph, GP_LAYER_OPAQUE, tile);
        graph->sight_revision++;
    }
    return GP_STATUS_OK;
}

gp_status gp_tilegraph_set_cost(gp_tilegraph *graph, gp_tile tile, int32_t cost)
{
    if (!graph || !gpi_graph_has(graph, tile) || cost < 1 || cost > GP_MAX_COST) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    if (graph->costs[tile] != cost) {
        graph->cost_counts[graph->costs[tile]]--;
        graph->cost_counts[cost]++;
        graph->costs[tile] = (uint8_t)cost;
        record(graph, tile);
    }
    return GP_STATUS_OK;
}

static void set_cut(gp_tilegraph *graph, gp_tile tile, int direction, bool cut)
{
    uint8_t before = graph->cuts[tile];
    if ((before >> direction & 1) != cut) {
        graph->cuts[tile] ^= (uint8_t)(1 << direction);
        graph->cut_count += (graph->cuts[tile] != 0) - (before != 0);
        gpi_graph_derive_around(graph, tile);
        record_link(graph, tile);
    }
}

gp_status gp_tilegraph_set_link(gp_tilegraph *graph, gp_tile from, gp_tile to, int32_t linked)
{
    if (!graph || !gpi_graph_has(graph, from) || !gpi_graph_has(graph, to) || from == to) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    int direction = gpi_graph_direction(graph, from, to);
    if (direction >= 0) {
        set_cut(graph, from, direction, !linked);
        return GP_STATUS_OK;
    }
    if (gpi_extra_link_exists(graph, from, to) == (linked != 0)) {
        return GP_STATUS_OK;
    }
    gp_status status = GP_STATUS_OK;
    if (linked) {
        status = gpi_extra_link_add(graph, from, to);
    } else {
        gpi_extra_link_remove(graph, from, to);
    }
    if (status == GP_STATUS_OK) {
        record_link(graph, from);
    }
    return status;
}

void gpi_graph_count_costs(gp_tilegraph *graph)
{
    memset(graph->cost_counts, 0, sizeof graph->cost_counts);
    /* By runs, as one count for each tile would wait on the one before. */
    const uint8_t *costs = graph->costs;
    for (gp_tile start = 0, end = 0; start < graph->tile_count; start = end) {
        while (end < graph->tile_count && costs[end] == costs[start]) {
            end++;
        }
        graph->cost_counts[costs[start]] += end - start;
    }
}

/* A layer holds no value above `most`: 1 for a yes or no. */
static inline uint8_t stored(uint8_t value, uint8_t most)
{
    return value < most ? value : most;
}

static void store_layer(uint8_t *layer, const uint8_t *values, int32_t count, uint8_t most)
{
    for (int32_t i = 0; i < count; i++) {
        layer[i] = stored(values[i], most);
    }
}

/* Makes the layer's changes one by one and returns true, or makes none if they are many. */
static bool edit_few(gp_tilegraph *graph, bool is_cost, const uint8_t *values)
{
    const uint8_t *layer = is_cost ? graph->costs : graph->solid;
    uint8_t most = is_cost ? GP_MAX_COST : 1;
    int32_t changes = 0;
    for (gp_tile tile = 0, count = graph->tile_count; tile < count; tile++) {
        changes += layer[tile] != stored(values[tile], most);
    }
    for (gp_tile tile = 0; changes > 0 && changes <= FEW_EDITS; tile++) {
        if (layer[tile] != stored(values[tile], most)) {
            (is_cost ? gp_tilegraph_set_cost : gp_tilegraph_set_solid)(graph, tile, values[tile]);
            changes--;
        }
    }
    return changes == 0;
}

gp_status gp_tilegraph_set_layer(gp_tilegraph *graph, int32_t layer, const uint8_t *values,
                                 int32_t value_count)
{
    if (!gp_tilegraph_layer(graph, layer, NULL) || !values || value_count != graph->tile_count ||
        (layer == GP_LAYER_COST && memchr(values, 0, (size_t)value_count))) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    if (layer == GP_LAYER_OPAQUE) {
        store_layer(graph->opaque, values, value_count, 1);
        gpi_graph_pack_bits(graph, layer);
        graph->sight_revision++;
    } else if (layer == GP_LAYER_SOLID && !edit_few(graph, false, values)) {
        store_layer(graph->solid, values, value_count, 1);
        gpi_graph_pack_bits(graph, layer);
        gpi_graph_derive_steps(graph);
        gpi_graph_forget(graph);
    } else if (layer == GP_LAYER_COST && !edit_few(graph, true, values)) {
        store_layer(graph->costs, values, value_count, GP_MAX_COST);
        gpi_graph_count_costs(graph);
        gpi_graph_forget(graph);
    }
    return GP_STATUS_OK;
}
