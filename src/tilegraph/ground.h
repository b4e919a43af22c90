/* The ground: the plane in which speeds, ranges and cones are measured. Its x is east and its y
 * south, in world units, with the stretch, slant and flip of the engine's tiles taken out. For
 * regular tiles and for blocks it is simply two of the world's axes. */
#ifndef GPI_GROUND_H
#define GPI_GROUND_H

#include "graph.h"

/* The ground length of one straight step, which default speeds and ranges are multiples of. */
static inline float gpi_ground_unit(const gp_tilegraph *graph)
{
    return graph->shape == GPI_SHAPE_BLOCKS ? graph->blocks.distance / 1.4F : graph->tile_size;
}

/* An offset in the world's two ground axes, as tiles east and south on a grid. */
static inline void gpi_unproject(const gp_tilegraph *graph, double x, double y, double tiles[2])
{
    const gpi_projection *view = &graph->projection;
    x /= view->scale[0];
    y /= view->scale[1];
    tiles[0] = view->is_isometric ? (y + x) / 2 : x;
    tiles[1] = view->is_isometric ? (y - x) / 2 : y;
}

/* Where a point of the world lies on the ground. It is linear, so it serves for velocities too. */
static inline gp_vec2 gpi_ground_of(const gp_tilegraph *graph, gp_vec3 point)
{
    gp_vec2 flat = gpi_ground(graph->plane, point);
    if (!graph->projection.is_distorted) {
        return flat;
    }
    double tiles[2];
    gpi_unproject(graph, flat.x, flat.y, tiles);
    return (gp_vec2){(float)(tiles[0] * graph->tile_size), (float)(tiles[1] * graph->tile_size)};
}

/* The move in the world that goes `offset` along the ground. */
static inline gp_vec3 gpi_ground_to_world(const gp_tilegraph *graph, gp_vec2 offset)
{
    const gpi_projection *view = &graph->projection;
    if (view->is_distorted) {
        double east = (double)offset.x / graph->tile_size;
        double south = (double)offset.y / graph->tile_size;
        offset.x = (float)((view->is_isometric ? east - south : east) * view->scale[0]);
        offset.y = (float)((view->is_isometric ? east + south : south) * view->scale[1]);
    }
    return graph->plane == GP_PLANE_XY ? (gp_vec3){offset.x, offset.y, 0}
                                       : (gp_vec3){offset.x, 0, offset.y};
}

/* In tiles, from one column (axis 0) or row (axis 1) of a grid to the next. */
static inline double gpi_grid_pitch(const gp_tilegraph *graph, int axis)
{
    return graph->shape == GP_GRID_HEX && gpi_graph_is_flat_hex(graph) == (axis == 0)
               ? GPI_HEX_PITCH
               : 1;
}

/* After how far the ground repeats, east and south; 0 in an axis that does not wrap. */
static inline gp_vec2 gpi_ground_period(const gp_tilegraph *graph)
{
    double size = graph->tile_size;
    return (gp_vec2){graph->wrap_x ? (float)(graph->width * gpi_grid_pitch(graph, 0) * size) : 0,
                     graph->wrap_y ? (float)(graph->height * gpi_grid_pitch(graph, 1) * size) : 0};
}

/* Rounding does not take a gap of half the period across the seam. */
static inline float gpi_shortest_gap(float gap, float period)
{
    bool is_far = period > 0 && fabsf(gap) > period * (0.5F + 0x1p-19F);
    return is_far ? (float)(gap - period * floor((double)gap / period + 0.5)) : gap;
}

/* From one point of the ground to another, across a seam if that is shorter. */
static inline gp_vec2 gpi_ground_offset(const gp_tilegraph *graph, gp_vec2 from, gp_vec2 to)
{
    gp_vec2 offset = {to.x - from.x, to.y - from.y};
    if (!gpi_graph_wraps(graph)) {
        return offset;
    }
    gp_vec2 period = gpi_ground_period(graph);
    return (gp_vec2){gpi_shortest_gap(offset.x, period.x), gpi_shortest_gap(offset.y, period.y)};
}

/* What "nearest" goes by, from the square of a distance between the centres of two units. On a grid
 * it is exact, so that rounding breaks no tie at any tile size. */
static inline double gpi_distance_rank(const gp_tilegraph *graph, double square)
{
    double unit = gpi_ground_unit(graph);
    return floor(16 * square / (unit * unit) + 0.5);
}

gp_vec3 gpi_wrap_grid_point(const gp_tilegraph *graph, gp_vec3 point);

/* Brings a point of the world that lies past a seam back onto the map. */
static inline gp_vec3 gpi_wrap_point(const gp_tilegraph *graph, gp_vec3 point)
{
    return gpi_graph_wraps(graph) ? gpi_wrap_grid_point(graph, point) : point;
}

#endif
