/* From tiles to the world, and back. Both go by way of a regular grid of tiles of size 1, which the
 * graph's projection stretches, slants and mirrors into the engine's coordinates. */
#include "blocks.h"
#include "building.h"

#include <math.h>

static gp_status check_spacing(const char *name, float spacing, float tile_size, gp_error *error)
{
    if (spacing != 0 && !(spacing >= tile_size / 1024 && spacing <= tile_size * 1024)) {
        return GPI_INVALID(error, "%s is %g: it must be 0, or within a factor of 1024 of tile_size",
                           name, spacing);
    }
    return GP_STATUS_OK;
}

/* Across the lines of hexes, in tiles: from the grid's edge to the first line's centres. */
static double hex_margin(const gp_tilegraph *graph)
{
    return (GPI_HEX_PITCH + graph->projection.hex_tip) / 2;
}

/* Puts the minimum corner of the box round the grid at its origin. */
static void place_corner(gp_tilegraph *graph)
{
    gpi_projection *view = &graph->projection;
    gp_vec2 origin = gpi_ground(graph->plane, graph->origin);
    double depth = view->is_isometric             ? graph->width + graph->height
                   : graph->shape != GP_GRID_HEX  ? graph->height
                   : gpi_graph_is_flat_hex(graph) ? graph->height + 0.5
                                                  : graph->height * GPI_HEX_PITCH + view->hex_tip;
    view->corner[0] = origin.x + (view->is_isometric ? graph->height * view->scale[0] : 0);
    view->corner[1] = origin.y - (view->scale[1] < 0 ? depth * view->scale[1] : 0);
}

gp_status gpi_graph_project(gp_tilegraph *graph, gp_error *error)
{
    const gp_grid_def *def = &graph->def;
    const float spacings[2] = {def->column_spacing, def->row_spacing};
    gpi_projection *view = &graph->projection;
    gp_status status = gpi_graph_check_length("tile_size", def->tile_size, error);
    for (int axis = 0; axis < 2 && status == GP_STATUS_OK; axis++) {
        status = check_spacing(axis == 0 ? "column_spacing" : "row_spacing", spacings[axis],
                               def->tile_size, error);
        view->scale[axis] = spacings[axis] != 0 ? spacings[axis] / gpi_grid_pitch(graph, axis)
                            : def->isometric    ? def->tile_size / (axis == 0 ? 2.0 : 4.0)
                                                : def->tile_size;
    }
    if (status != GP_STATUS_OK) {
        return status;
    }
    /* Any farther, and floats would no longer tell a tile's centre from its edge. */
    if (!gpi_is_in_reach(def->origin, 1e6F * (float)fmin(view->scale[0], view->scale[1]))) {
        return GPI_INVALID(error, "origin is %g, %g, %g: it must be within a million tiles of 0",
                           def->origin.x, def->origin.y, def->origin.z);
    }
    double across = view->scale[!gpi_graph_is_flat_hex(graph)];
    float line_spacing = (float)(across * GPI_HEX_PITCH);
    if (!(def->hex_side >= 0 && def->hex_side <= line_spacing)) {
        return GPI_INVALID(error,
                           "hex_side is %g: it must be from 0 to %g, the spacing of the lines",
                           def->hex_side, line_spacing);
    }
    view->hex_tip = def->hex_side > 0 ? GPI_HEX_PITCH - def->hex_side / across : GPI_HEX_PITCH / 3;
    view->scale[1] *= def->y_up ? -1 : 1;
    view->is_isometric = def->isometric != 0;
    view->is_distorted =
        view->is_isometric || view->scale[0] != def->tile_size || view->scale[1] != def->tile_size;
    place_corner(graph);
    return GP_STATUS_OK;
}

/* How far a line of hexes is shifted along itself. */
static double hex_line_shift(const gp_tilegraph *graph, int32_t line)
{
    return 0.5 * ((line ^ graph->hex_layout) & 1);
}

gp_vec3 gpi_hex_position(const gp_tilegraph *graph, gp_tile tile)
{
    bool is_flat = gpi_graph_is_flat_hex(graph);
    const int32_t index[2] = {gpi_graph_column(graph, tile), gpi_graph_row(graph, tile)};
    double along = index[is_flat] + 0.5 + hex_line_shift(graph, index[!is_flat]);
    double across = index[!is_flat] * GPI_HEX_PITCH + hex_margin(graph);
    return gpi_grid_point(graph, is_flat ? across : along, is_flat ? along : across);
}

gp_status gp_tilegraph_position(const gp_tilegraph *graph, gp_tile tile, gp_vec3 *position)
{
    if (!graph || !gpi_graph_has(graph, tile) || !position) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    *position = gpi_graph_position(graph, tile);
    if (graph->unit_size > 1) {
        *position = gpi_wrap_point(graph, *position);
    }
    return GP_STATUS_OK;
}

/* Finds a point in tiles east and south of the grid's corner, brought back over the seams. Returns
 * whether it was past one. */
GPI_INLINE bool point_to_tiles(const gp_tilegraph *graph, gp_vec3 point, double tiles[2])
{
    gp_vec2 flat = gpi_ground(graph->plane, point);
    const double *corner = graph->projection.corner;
    gpi_unproject(graph, flat.x - corner[0], flat.y - corner[1], tiles);
    bool is_past = false;
    for (int axis = 0; axis < 2; axis++) {
        if (axis == 0 ? graph->wrap_x : graph->wrap_y) {
            double pitch = gpi_grid_pitch(graph, axis);
            double period = pitch * (axis == 0 ? graph->width : graph->height);
            /* The edge of a field of hexes is a zigzag, and the seam runs down its middle. */
            double start = graph->shape != GP_GRID_HEX ? 0
                           : pitch == 1                ? 0.25
                                                       : graph->projection.hex_tip / 2;
            double laps = floor((tiles[axis] - start) / period);
            tiles[axis] -= laps * period;
            is_past |= laps != 0;
        }
    }
    return is_past;
}

gp_vec3 gpi_wrap_grid_point(const gp_tilegraph *graph, gp_vec3 point)
{
    double tiles[2];
    if (!point_to_tiles(graph, point, tiles)) {
        return point;
    }
    gp_vec3 back = gpi_grid_point(graph, tiles[0], tiles[1]);
    return graph->plane == GP_PLANE_XY ? (gp_vec3){back.x, back.y, point.z}
                                       : (gp_vec3){back.x, point.y, back.z};
}

/* For a number within 2^31 of 0. Unlike floor(), it is never a call. */
static int32_t tile_floor(double value)
{
    int32_t whole = (int32_t)value;
    return whole - (whole > value);
}

/* Each line of hexes starts with a band of tips, between which the line before it shows. */
static gp_tile hex_under(const gp_tilegraph *graph, const double tiles[2])
{
    bool is_flat = gpi_graph_is_flat_hex(graph);
    int32_t line = tile_floor(tiles[!is_flat] / GPI_HEX_PITCH);
    double along = tiles[is_flat] - hex_line_shift(graph, line);
    double from_middle = fabs(along - tile_floor(along) - 0.5);
    if (tiles[!is_flat] - line * GPI_HEX_PITCH < 2 * from_middle * graph->projection.hex_tip) {
        along = tiles[is_flat] - hex_line_shift(graph, --line);
    }
    int32_t index = tile_floor(along);
    return gpi_graph_tile_at(graph, is_flat ? line : index, is_flat ? index : line);
}

gp_tile gp_tilegraph_locate(const gp_tilegraph *graph, const gp_vec3 *position)
{
    if (!graph || !position || !isfinite(position->x) || !isfinite(position->y) ||
        !isfinite(position->z)) {
        return GP_NO_TILE;
    }
    if (graph->shape == GPI_SHAPE_BLOCKS) {
        return gpi_blocks_locate(graph, *position);
    }
    double tiles[2];
    point_to_tiles(graph, *position, tiles);
    if (fabs(tiles[0]) > 2 * GP_MAX_SIDE || fabs(tiles[1]) > 2 * GP_MAX_SIDE) {
        return GP_NO_TILE;
    }
    if (graph->shape == GP_GRID_HEX) {
        return hex_under(graph, tiles);
    }
    double inset = 0.5 * (graph->unit_size - 1); /* from a unit's centre to that of its tile */
    return gpi_graph_tile_at(graph, tile_floor(tiles[0] - inset), tile_floor(tiles[1] - inset));
}
