/* The tiles beside a goal, and the nearest to one that is out of reach. */
#include "ends.h"

#include "distance.h"
#include "neighbours.h"
#include "regions.h"

int gpi_tiles_beside(const gp_tilegraph *graph, gp_tile goal, gp_tile tiles[GPI_MAX_LINKS])
{
    int count = 0;
    for (int direction = 0; direction < GP_DIRECTION_COUNT; direction++) {
        gp_tile tile = gpi_graph_adjacent(graph, goal, direction);
        if (tile != GP_NO_TILE && gpi_graph_would_step(graph, tile, direction ^ 1)) {
            tiles[count++] = tile;
        }
    }
    return count + gpi_extra_neighbours(graph, goal, GPI_ENTERING, tiles + count);
}

gp_tile gpi_nearest_in_region(gp_pathfinder *finder, const gpi_query *query)
{
    const gp_tilegraph *graph = finder->graph;
    bool is_grid = graph->shape != GPI_SHAPE_BLOCKS;
    int32_t width = is_grid ? graph->width : graph->tile_count;
    int32_t height = graph->tile_count / width;
    int32_t column = query->goal % width;
    int32_t row = query->goal / width;
    gp_tile region = gpi_region_of(finder, query->start);
    gp_tile nearest = query->start;
    double least_gap = gpi_gap(finder, nearest, query->goal);

    /* Looks in ever larger boxes, until no tile outside can be nearer. Blocks are one long row. */
    for (int32_t radius = is_grid ? 1 : width;; radius *= 2) {
        for (int32_t y = gpi_max(row - radius, 0); y <= gpi_min(row + radius, height - 1); y++) {
            gp_tile last = y * width + gpi_min(column + radius, width - 1);
            for (gp_tile tile = y * width + gpi_max(column - radius, 0); tile <= last; tile++) {
                if (!graph->solid[tile] && gpi_region_of(finder, tile) == region &&
                    !gpi_is_marked(query->marks, tile) &&
                    gpi_gap(finder, tile, query->goal) < least_gap) {
                    nearest = tile;
                    least_gap = gpi_gap(finder, tile, query->goal);
                }
            }
        }
        if (!is_grid || least_gap <= (double)((radius + 1) * GPI_STRAIGHT)) {
            return nearest;
        }
    }
}
