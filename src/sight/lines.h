/* The rules of sight between two tiles of a grid, which a field of view must agree with. */
#ifndef GPI_LINES_H
#define GPI_LINES_H

#include "../tilegraph/graph.h"

/* Where a tile is, or how far one is from another. On squares it is a column and a row. Among hexes
 * `line` is the row, or the column if they are flat, and `along` counts half tiles along it. */
typedef struct gpi_spot {
    int32_t along, line;
} gpi_spot;

/* The six neighbours of a hex, in order round it, and the first again. */
static const gpi_spot gpi_hex_steps[7] = {{2, 0},   {1, 1},  {-1, 1}, {-2, 0},
                                          {-1, -1}, {1, -1}, {2, 0}};

static inline gpi_spot gpi_spot_of(const gp_tilegraph *graph, gp_tile tile)
{
    gpi_spot spot = {gpi_graph_column(graph, tile), gpi_graph_row(graph, tile)};
    if (graph->shape != GP_GRID_HEX) {
        return spot;
    }
    spot = gpi_graph_is_flat_hex(graph) ? (gpi_spot){spot.line, spot.along} : spot;
    return (gpi_spot){2 * spot.along + ((spot.line ^ graph->hex_layout) & 1), spot.line};
}

static inline gpi_spot gpi_spot_between(const gp_tilegraph *graph, gp_tile from, gp_tile to)
{
    gpi_spot start = gpi_spot_of(graph, from);
    gpi_spot end = gpi_spot_of(graph, to);
    return (gpi_spot){end.along - start.along, end.line - start.line};
}

/* Place `place` of ring `ring` round a hex, counted from the ring's corner in `sextant`. Returns
 * GP_NO_TILE off the grid. */
static inline gp_tile gpi_hex_in_ring(const gp_tilegraph *graph, gpi_spot centre, int sextant,
                                      int32_t ring, int32_t place)
{
    const gpi_spot *steps = &gpi_hex_steps[sextant];
    int32_t along = centre.along + (ring - place) * steps[0].along + place * steps[1].along;
    int32_t line = centre.line + (ring - place) * steps[0].line + place * steps[1].line;
    bool is_flat = gpi_graph_is_flat_hex(graph);
    int32_t column = is_flat ? line : along / 2;
    int32_t row = is_flat ? along / 2 : line;
    bool is_inside = along >= 0 && line >= 0 && column < graph->width && row < graph->height;
    return is_inside ? row * graph->width + column : GP_NO_TILE;
}

/* What lies off the grid is not clear. */
static inline bool gpi_lets_light_through(const gp_tilegraph *graph, gp_tile tile)
{
    return tile != GP_NO_TILE && !graph->opaque[tile];
}

static inline bool gpi_is_wall(const gp_tilegraph *graph, gp_tile tile)
{
    return graph->opaque[tile] && graph->solid[tile];
}

/* Lists the clear neighbours of `wall` that are nearer to `viewer`, and returns how many. */
int gpi_fronts_of_wall(const gp_tilegraph *graph, gp_tile wall, gp_tile viewer, gp_tile fronts[3]);

#endif
