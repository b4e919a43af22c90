/* The rules of sight between two tiles, which a field of view must agree with. */
#ifndef GPI_LINE_OF_SIGHT_H
#define GPI_LINE_OF_SIGHT_H

#include "../tilegraph/distance.h"

/* Where a tile is, or how far one is from another. On squares it is a column and a row. Among hexes
 * `line` is the row, or the column if they are flat, and `along` counts half tiles along it. */
typedef struct gpi_spot {
    int32_t along, line;
} gpi_spot;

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
    gpi_place way = gpi_grid_offset(graph, graph->shape, from, to);
    return graph->shape != GP_GRID_HEX    ? (gpi_spot){way.x, way.y}
           : gpi_graph_is_flat_hex(graph) ? (gpi_spot){2 * way.y + way.x, way.x}
                                          : (gpi_spot){2 * way.x + way.y, way.y};
}

/* Whether no thin wall blocks sight on one side of a tile. */
static inline bool gpi_is_side_clear(const gp_tilegraph *graph, gp_tile tile, int direction)
{
    return graph->opaque_side_count == 0 || !(graph->opaque_sides[tile] >> direction & 1);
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

/* The rule of sight, but for the faces of walls. */
bool gpi_is_line_clear(const gp_tilegraph *graph, gp_tile from, gp_tile to);

/* Lists the clear neighbours of `wall` that are nearer to `viewer`, with no thin wall between, and
 * returns how many. */
int gpi_fronts_of_wall(const gp_tilegraph *graph, gp_tile wall, gp_tile viewer, gp_tile fronts[3]);

#endif
