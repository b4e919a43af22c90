/* Light cast from the centre of one tile: a bit for each tile whose centre it reaches.
 *
 * A beam is a range of slopes. Slopes are fractions of numbers below 2^16, so two that differ do so
 * by 2^-31 at least, and a line that misses a centre or a corner does so by 2^-16 of a tile. Each
 * range is widened by GPI_SLOPE_MARGIN, which is less than that and more than any rounding: so
 * doubles give the exact answer, ties included. */
#ifndef GPI_LIGHT_H
#define GPI_LIGHT_H

#include "lines.h"

#define GPI_SLOPE_MARGIN 0x1p-34

typedef struct gpi_beam {
    double low, high;    /* slopes */
    int32_t depth;       /* the row or ring that it is entering, counted from the viewer */
    int32_t first, last; /* the places there that it may enter and has yet to */
} gpi_beam;

typedef struct gpi_light {
    uint64_t *bits;                   /* rows of `row_words`, with a dark border like the graph's */
    int32_t row_words;                /* 0 for blocks, which are one long row */
    int32_t top, bottom, left, right; /* a box round every lit tile, edges included */
    gpi_beam *waiting;                /* a stack, with room for one beam at each depth */
} gpi_light;

static inline uint64_t *gpi_light_row(const gpi_light *light, int32_t row)
{
    return light->bits + (row + 1) * light->row_words + 1;
}

static inline void gpi_light_widen(gpi_light *light, int32_t row, int32_t left, int32_t right)
{
    light->top = gpi_min(light->top, row);
    light->bottom = gpi_max(light->bottom, row);
    light->left = gpi_min(light->left, left);
    light->right = gpi_max(light->right, right);
}

static inline void gpi_light_add(gpi_light *light, const gp_tilegraph *graph, gp_tile tile)
{
    int32_t row = gpi_graph_row(graph, tile);
    int32_t column = gpi_graph_column(graph, tile);
    gpi_light_row(light, row)[column / 64] |= UINT64_C(1) << column % 64;
    gpi_light_widen(light, row, column, column);
}

/* The bits of word `word` of a row that stand for `column` and those after it. */
static inline uint64_t gpi_columns_from(int32_t word, int32_t column)
{
    int32_t skipped = gpi_max(column - 64 * word, 0);
    return -(uint64_t)(skipped < 64) << (skipped & 63);
}

/* Each adds the tiles that have a clear line to `viewer`, up to `reach` rows and columns or rings
 * away. The first two do not show the faces of walls. */
void gpi_cast_on_squares(gpi_light *light, const gp_tilegraph *graph, gp_tile viewer,
                         int32_t reach);
void gpi_cast_on_hexes(gpi_light *light, const gp_tilegraph *graph, gp_tile viewer, int32_t reach);

/* Adds the walls that have a lit tile in front of them, and then darkens what is out of radius. */
void gpi_finish_squares(gpi_light *light, const gp_tilegraph *graph, gp_tile viewer,
                        int32_t radius_squared, bool shows_walls);

#endif
