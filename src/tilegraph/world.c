/* From tiles to the world, and back. */
#include "building.h"

#include <math.h>

/* In tiles, which are 1 across their sides: from a hex's centre to its point, and between lines. */
static const double hex_radius = 0.57735026918962576;
static const double hex_pitch = 0.86602540378443865;

/* A place on the ground, in tiles from the origin: along a line of tiles, and across the lines.
 * The lines are rows, except among flat hexes, where they are columns. */
typedef struct place {
    double along, across;
} place;

static place turn(const gp_tilegraph *graph, double first, double second)
{
    return gpi_graph_is_flat_hex(graph) ? (place){second, first} : (place){first, second};
}

static double hex_shift(const gp_tilegraph *graph, double line)
{
    return 0.5 * (((int32_t)line ^ graph->hex_layout) & 1);
}

static place centre_of(const gp_tilegraph *graph, place index)
{
    return (place){index.along + 0.5 + hex_shift(graph, index.across),
                   index.across * hex_pitch + hex_radius};
}

gp_vec3 gpi_hex_position(const gp_tilegraph *graph, gp_tile tile)
{
    place index = turn(graph, gpi_graph_column(graph, tile), gpi_graph_row(graph, tile));
    place centre = centre_of(graph, index);
    place ground = turn(graph, centre.along, centre.across);
    return gpi_grid_point(graph, ground.along, ground.across);
}

gp_status gp_tilegraph_position(const gp_tilegraph *graph, gp_tile tile, gp_vec3 *position)
{
    if (!graph || !gpi_graph_has(graph, tile) || !position) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    *position = gpi_graph_position(graph, tile);
    return GP_STATUS_OK;
}

/* A point lies in the hex whose centre is nearest, in the line before it or the one after. */
static place hex_under(const gp_tilegraph *graph, place point)
{
    double before = floor((point.across - hex_radius) / hex_pitch);
    place nearest = {0, 0};
    double least = INFINITY;
    for (int i = 0; i < 2; i++) {
        place index = {floor(point.along - hex_shift(graph, before + i)), before + i};
        place centre = centre_of(graph, index);
        double along = point.along - centre.along;
        double across = point.across - centre.across;
        if (along * along + across * across <= least) {
            least = along * along + across * across;
            nearest = index;
        }
    }
    return nearest;
}

gp_tile gp_tilegraph_locate(const gp_tilegraph *graph, const gp_vec3 *position)
{
    if (!graph || !position || !isfinite(position->x) || !isfinite(position->y) ||
        !isfinite(position->z)) {
        return GP_NO_TILE;
    }
    if (graph->shape == GPI_SHAPE_BLOCKS) {
        return gpi_blocks_nearest(&graph->blocks, *position);
    }
    gp_vec2 point = gpi_ground(graph->plane, *position);
    gp_vec2 origin = gpi_ground(graph->plane, graph->origin);
    double east = ((double)point.x - origin.x) / graph->tile_size;
    double south = ((double)point.y - origin.y) / graph->tile_size;
    if (east < 0 || south < 0 || east > 2 * GP_MAX_SIDE || south > 2 * GP_MAX_SIDE) {
        return GP_NO_TILE;
    }
    place index = {east, south};
    if (graph->shape == GP_GRID_HEX) {
        index = hex_under(graph, turn(graph, east, south));
        index = turn(graph, index.along, index.across);
    }
    return gp_tilegraph_tile_at(graph, (int32_t)index.along, (int32_t)index.across);
}
