/* Shadowcasting: light cast from the centre of one tile: a bit for each tile whose centre it
 * reaches.
 *
 * A beam is a range of slopes, in fixed point. Each range is widened by a little more than its
 * rounding. On a grid of at most 2^24 tiles that is still far less than two slopes can differ by,
 * or a ray can miss a centre or a corner by: so the answer is exact, ties included. */
#ifndef GPI_SHADOWCAST_H
#define GPI_SHADOWCAST_H

#include "line_of_sight.h"

#define GPI_SLOPE_BITS 45
#define GPI_SLOPE_ONE (INT64_C(1) << GPI_SLOPE_BITS)

typedef struct gpi_beam {
    int64_t low, high;   /* slopes */
    int32_t depth;       /* the row or ring that it is entering, counted from the viewer */
    int32_t first, last; /* the places there that it may enter and has yet to */
} gpi_beam;

typedef struct gpi_light {
    uint64_t *bits;                   /* rows of `row_words`, with a dark border like the graph's */
    int32_t row_words;                /* 0 for blocks, which are one long row */
    int32_t top, bottom, left, right; /* a box round every lit tile, edges included */
    gpi_beam *waiting;                /* a stack, with room for one beam at each depth */
    /* By depth: the slope of a ray that has moved half a tile aside at the row's far edge. */
    int64_t *slopes;
} gpi_light;

static inline uint64_t *gpi_light_row(const gpi_light *light, int32_t row)
{
    return light->bits + (row + 1) * light->row_words + 1;
}

static inline void gpi_light_add(gpi_light *light, const gp_tilegraph *graph, gp_tile tile)
{
    int32_t row = gpi_graph_row(graph, tile);
    int32_t column = gpi_graph_column(graph, tile);
    gpi_light_row(light, row)[column / 64] |= UINT64_C(1) << column % 64;
    light->top = gpi_min(light->top, row);
    light->bottom = gpi_max(light->bottom, row);
    light->left = gpi_min(light->left, column);
    light->right = gpi_max(light->right, column);
}

/* Each lights, in a `light` that is dark, the tiles that have a clear line to `viewer`, up to
 * `reach` rows and columns or rings away. The first serves any grid, with thin walls and seams. The
 * second is for plain squares, where it is many times as quick, and twice as quick as libtcod. */
void gpi_cast_on_any_grid(gpi_light *light, const gp_tilegraph *graph, gp_tile viewer,
                          int32_t reach);
void gpi_cast_on_squares(gpi_light *light, const gp_tilegraph *graph, gp_tile viewer,
                         int32_t reach);

/* On plain squares, for a viewer that is no wall: all that it sees within a radius, in tiles. */
void gpi_view_on_squares(gpi_light *light, const gp_tilegraph *graph, gp_tile viewer, int32_t reach,
                         double radius_squared);

/* The same over seams. It leaves light in `spare`, and `rows` is scratch, twice the size of a layer
 * of bit rows. */
void gpi_view_over_seam(gpi_light *light, gpi_light *spare, uint64_t *rows,
                        const gp_tilegraph *graph, gp_tile viewer, int32_t reach,
                        double radius_squared);

#endif
