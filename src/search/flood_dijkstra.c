/* Dijkstra's algorithm, a bucket at a time. Which neighbours a tile improves is as hard to predict
 * as the map, so they are gathered without a branch, and queued afterward in a batch. */
#include "../base/prefetch.h"
#include "flood_rules.h"

enum {
    LOWERED_BATCH = 256
};

/* Lowers the costs of a tile's neighbours by any link, and lists those at `end`. Returns the end.
 */
static gp_tile *lower_by_links(const gpi_flood *flood, gp_tile tile, gp_tile *end)
{
    gpi_link links[GPI_MAX_LINKS];
    int count = gpi_graph_links(flood->graph, tile, flood->way, links);
    for (int i = 0; i < count; i++) {
        gpi_cost cost = gpi_flood_offer(flood, tile, links[i].tile, links[i].cost);
        if (cost < flood->costs[links[i].tile]) {
            flood->costs[links[i].tile] = cost;
            *end++ = links[i].tile;
        }
    }
    return end;
}

/* The same for four directions of a grid, which are the low bits of `open`. */
GPI_INLINE gp_tile *lower_four(gpi_cost *costs, const uint8_t *ground, int way, ptrdiff_t tile,
                               unsigned open, const int32_t *offsets, gpi_cost length, gp_tile *end)
{
    ptrdiff_t others[4];
    gpi_cost olds[4];
    gpi_cost offers[4];
    for (int i = 0; i < 4; i++) {
        /* In a barred direction it looks at the tile itself, which changes nothing. */
        others[i] = tile + (offsets[i] & -(ptrdiff_t)(open >> i & 1));
        olds[i] = costs[others[i]];
        offers[i] = costs[tile] + length * ground[way == GPI_LEAVING ? others[i] : tile];
    }
    /* A loop of its own, so that no read above waits to learn where these writes go. */
    for (int i = 0; i < 4; i++) {
        costs[others[i]] = offers[i] < olds[i] ? offers[i] : olds[i];
        *end = (gp_tile)others[i];
        end += offers[i] < olds[i];
    }
    return end;
}

GPI_INLINE gp_tile *lower_on_grid(const gpi_flood *flood, int way, gp_tile tile, gp_tile *end)
{
    const gp_tilegraph *graph = flood->graph;
    gpi_cost *costs = flood->costs;
    unsigned open = (way == GPI_LEAVING ? graph->exits : graph->entries)[tile];
    if (open == (GPI_SIDES | GPI_DIAGONALS)) { /* open ground, with nothing to mask */
        const int32_t width = graph->width;
        const int32_t sides[] = {-width, width, -1, 1};
        const int32_t corners[] = {-width - 1, width + 1, 1 - width, width - 1};
        end = lower_four(costs, graph->costs, way, tile, GPI_SIDES, sides, GPI_STRAIGHT, end);
        return lower_four(costs, graph->costs, way, tile, GPI_SIDES, corners, graph->diagonal, end);
    }
    const int32_t *offsets = graph->offsets[gpi_graph_parity(graph, tile)];
    end = lower_four(costs, graph->costs, way, tile, open, offsets, GPI_STRAIGHT, end);
    if (graph->shape != GP_GRID_SQUARE4) {
        gpi_cost length = gpi_graph_step_length(graph, GP_DIRECTION_NORTH_WEST);
        end = lower_four(costs, graph->costs, way, tile, open >> 4, offsets + 4, length, end);
    }
    return end;
}

GPI_INLINE bool needs_links(const gpi_flood *flood, gp_tile tile)
{
    return flood->graph->shape == GPI_SHAPE_BLOCKS || flood->marks[tile] & flood->rules ||
           (flood->threats && flood->threats[tile] < GPI_TOO_NEAR) ||
           gpi_graph_has_far_links(flood->graph, tile, flood->way);
}

/* Lists a tile that has left the queue, unless it is out of reach after all. lower_on_grid heeds
 * neither the limit nor the tiles to avoid, so this is where its offers to those are undone. */
GPI_INLINE bool settle_tile(gpi_flood *flood, int way, gp_tile tile)
{
    unsigned marks = flood->marks[tile];
    if (way == GPI_LEAVING && marks & flood->rules & GPI_FLOOD_AVOID) {
        flood->costs[tile] = gpi_flood_own_cost(flood, tile);
        if (flood->costs[tile] == GPI_NO_PATH) {
            return false;
        }
    }
    if (flood->costs[tile] > flood->limit) {
        flood->costs[tile] = GPI_NO_PATH;
        flood->is_cut_off = true;
        return false;
    }
    flood->tiles[flood->count] = tile;
    flood->count += !(marks & GPI_FLOOD_LISTED);
    flood->marks[tile] = (uint8_t)(marks | GPI_FLOOD_LISTED);
    if (flood->change_count > 0) {
        gpi_flood_list_change(flood, tile);
    }
    return true;
}

/* Settles the tiles of a list that was taken from the queue. */
GPI_INLINE void settle_bucket(gpi_flood *restrict flood, int way, gpi_tile_queue *restrict queue,
                              uint32_t node, bool is_plain)
{
    while (node != 0) {
        gp_tile lowered[LOWERED_BATCH + GPI_MAX_LINKS];
        gp_tile *end = lowered;
        while (node != 0 && end < lowered + LOWERED_BATCH) {
            gp_tile tile = gpi_queue_pop(queue, &node);
            if (settle_tile(flood, way, tile)) {
                end = is_plain || !needs_links(flood, tile) ? lower_on_grid(flood, way, tile, end)
                                                            : lower_by_links(flood, tile, end);
            }
        }
        for (const gp_tile *tile = lowered; tile < end; tile++) {
            gpi_prefetch(flood->costs + gpi_max(*tile - flood->graph->width, 0));
            gpi_prefetch(flood->costs +
                         gpi_min(*tile + flood->graph->width, flood->graph->tile_count));
            gpi_queue_push(queue, *tile, flood->costs[*tile]);
        }
    }
}

void gpi_flood_dijkstra(gpi_flood *flood, gpi_tile_queue *queue, const gpi_flood_extent *extent)
{
    const gp_tilegraph *graph = flood->graph;
    bool is_plain = graph->shape != GPI_SHAPE_BLOCKS && graph->extra_links.count == 0 &&
                    !gpi_graph_wraps(graph) && flood->rules == 0 && !flood->threats;
    for (uint32_t node; (node = gpi_queue_take(queue, flood->costs)) != 0;) {
        if (flood->way == GPI_LEAVING) {
            settle_bucket(flood, GPI_LEAVING, queue, node, is_plain);
        } else {
            settle_bucket(flood, GPI_ENTERING, queue, node, is_plain);
        }
        if (extent) {
            gpi_flood_stop_if_enough(flood, extent, gpi_queue_bucket_end(queue),
                                     flood->change_count > 0 ? flood->change_count : flood->count);
        }
    }
}
