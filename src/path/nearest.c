/* The tiles nearest to a goal that cannot be reached, for `take_nearest`. */
#include "nearest.h"

#include "../tilegraph/distance.h"
#include "reachability.h"

/* The nearest so far are the query's ends. */
typedef struct nearest_tiles {
    gp_pathfinder *finder;
    gpi_query *query;
    double gap; /* from each of the ends to the goal */
    bool is_out_of_memory;
} nearest_tiles;

/* Returns how many tiles of its row, from it on, need no further look. The row has `most` left. */
static int32_t offer_nearest_tile(nearest_tiles *nearest, gp_tile tile, int32_t most)
{
    gp_pathfinder *finder = nearest->finder;
    if (finder->graph->solid[tile] || finder->flags[tile] & GPI_TILE_AVOIDED) {
        return 1;
    }
    double gap = gpi_gap(finder->graph, tile, nearest->query->goals[0]);
    if (gap > nearest->gap) { /* each tile along is at most one step nearer */
        return most == 1 ? 1 : gpi_max((int32_t)((gap - nearest->gap) / (double)GPI_STRAIGHT), 1);
    }
    gp_status status = gpi_check_tile(finder, nearest->query, tile);
    if (status == GP_STATUS_UNREACHABLE) {
        return gpi_regions_run_length(&finder->regions, tile, most);
    }
    if (status == GP_STATUS_OK && gap < nearest->gap) {
        gpi_query_drop_ends(finder, nearest->query);
        nearest->gap = gap;
    }
    nearest->is_out_of_memory |= status < 0 || !gpi_query_add_end(finder, nearest->query, tile);
    return 1;
}

/* Offers all that the start can reach and returns true, unless that is more than `most` tiles. */
static bool offer_reachable_tiles(nearest_tiles *nearest, int32_t most)
{
    uint8_t *flags = nearest->finder->flags;
    gp_tile *queue = nearest->finder->scratch;
    int32_t queued = 1;
    queue[0] = nearest->query->start;
    flags[queue[0]] |= GPI_TILE_SEEN;
    for (int32_t done = 0; done < queued && queued <= most; done++) {
        gpi_link links[GPI_MAX_LINKS];
        int count = gpi_graph_links(nearest->finder->graph, queue[done], GPI_LEAVING, links);
        for (int i = 0; i < count && !(flags[queue[done]] & GPI_TILE_STOP); i++) {
            if (!(flags[links[i].tile] & (GPI_TILE_SEEN | GPI_TILE_AVOIDED))) {
                flags[links[i].tile] |= GPI_TILE_SEEN;
                queue[queued++] = links[i].tile;
            }
        }
    }
    if (queued <= most) {
        gpi_query_drop_ends(nearest->finder, nearest->query);
        nearest->gap = INFINITY;
    }
    for (int32_t i = 0; i < queued; i++) {
        flags[queue[i]] ^= GPI_TILE_SEEN;
        if (queued <= most) {
            offer_nearest_tile(nearest, queue[i], 1);
        }
    }
    return queued <= most;
}

/* The first of the columns or rows within `radius` of one, and how many there are. */
static int32_t lines_within(int32_t line, int32_t radius, int32_t size, bool wraps, int32_t *count)
{
    int32_t first = wraps ? line - radius : gpi_max(line - radius, 0);
    *count = wraps ? gpi_min(2 * radius + 1, size) : gpi_min(line + radius + 1, size) - first;
    return (first % size + size) % size;
}

/* Offers the tiles in a box round the goal. Returns whether no tile outside can be as near. */
static bool offer_tiles_in_box(nearest_tiles *nearest, int32_t radius)
{
    const gp_tilegraph *graph = nearest->finder->graph;
    gp_tile goal = nearest->query->goals[0];
    int32_t columns;
    int32_t rows;
    int32_t west =
        lines_within(gpi_graph_column(graph, goal), radius, graph->width, graph->wrap_x, &columns);
    int32_t north =
        lines_within(gpi_graph_row(graph, goal), radius, graph->height, graph->wrap_y, &rows);
    for (int32_t y = north; y < north + rows; y++) {
        gp_tile first = y % graph->height * graph->width;
        for (int32_t x = west; x < west + columns;) {
            int32_t column = x < graph->width ? x : x - graph->width;
            x += offer_nearest_tile(nearest, first + column, graph->width - column);
        }
    }
    return nearest->gap < (double)((radius + 1) * GPI_STRAIGHT) || nearest->is_out_of_memory;
}

/* Looks in ever larger boxes. After each, it spends about as much on a flood from the start, which
 * is quicker for one that is shut in far from the goal. Blocks have no boxes. Returns PARTIAL or
 * OUT_OF_MEMORY. */
static gp_status end_at_nearest_tiles(gp_pathfinder *finder, gpi_query *query)
{
    const gp_tilegraph *graph = finder->graph;
    int32_t most = graph->tile_count / 16;
    nearest_tiles nearest = {finder, query, INFINITY, false};
    gpi_query_drop_ends(finder, query);
    if (graph->shape != GPI_SHAPE_BLOCKS) {
        int32_t radius = 1;
        while (!offer_tiles_in_box(&nearest, radius) &&
               !offer_reachable_tiles(&nearest, gpi_min(radius / 2 * (radius / 2), most))) {
            radius *= 2;
        }
    } else if (!offer_reachable_tiles(&nearest, most)) {
        for (gp_tile tile = 0; tile < graph->tile_count; tile++) {
            offer_nearest_tile(&nearest, tile, 1);
        }
    }
    if (nearest.is_out_of_memory) {
        return GP_STATUS_OUT_OF_MEMORY;
    }
    GPI_ASSERT(query->end_count > 0); /* the start, at worst */
    gpi_put_nearest_first(graph, query->start, query->ends, query->end_count);
    query->slack = gpi_graph_distance(graph, query->ends[0], query->goals[0]);
    return GP_STATUS_PARTIAL;
}

gp_status gpi_move_ends_within_reach(gp_pathfinder *finder, gpi_query *query)
{
    gp_status status = gpi_check_ends(finder, query);
    if (status == GP_STATUS_UNREACHABLE) {
        status = end_at_nearest_tiles(finder, query);
    }
    gp_status among_obstacles = status >= 0 && gpi_query_has_obstacles(query)
                                    ? gpi_check_obstacles(finder, query)
                                    : GP_STATUS_OK;
    if (among_obstacles == GP_STATUS_UNREACHABLE) {
        gpi_bar_obstacles(finder, query, true);
        among_obstacles = end_at_nearest_tiles(finder, query);
        gpi_bar_obstacles(finder, query, false);
    }
    return among_obstacles == GP_STATUS_OK ? status : among_obstacles;
}
