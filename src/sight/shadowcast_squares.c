/* Shadowcasting on squares, by whole rows of bits. Light goes north, then south, one row at a
 * time. In each row a beam falls on runs of clear tiles, and what passes through a run is a
 * narrower beam. A run is a rectangle, so only its four corners matter, however long it is. A beam
 * may go on only into the columns of the run that it left, which closes the gaps between diagonal
 * tiles. */
#include "shadowcast.h"

/* The first column from `column` on whose bit differs from those of `skipped`, which is all ones
 * or 0; or `last + 1` if that is sooner. */
static inline int32_t scan_clear_east(const uint64_t *row, uint32_t column, int32_t last,
                                      uint64_t skipped)
{
    uint64_t bits = (row[column / 64] ^ skipped) >> column % 64;
    while (bits == 0) {
        column = (column | 63) + 1;
        if ((int32_t)column > last) {
            return last + 1;
        }
        bits = row[column / 64] ^ skipped;
    }
    return gpi_min((int32_t)column + gpi_lowest_bit(bits), last + 1);
}

/* The first column of the run of clear tiles that ends before `column`, or `first` if that is
 * later. */
static inline int32_t scan_clear_west(const uint64_t *row, uint32_t column, int32_t first)
{
    uint32_t word = column / 64;
    uint64_t bits = ~row[word] & ((UINT64_C(1) << column % 64) - 1);
    while (bits == 0) {
        if (64 * (int32_t)word <= first) {
            return first;
        }
        bits = ~row[--word];
    }
    return gpi_max(64 * (int32_t)word + gpi_highest_bit(bits) + 1, first);
}

static inline void light_columns(uint64_t *row, int32_t first, int32_t last)
{
    if (first <= last) {
        uint32_t word = (uint32_t)first / 64;
        uint64_t bits = ~UINT64_C(0) << (first & 63);
        for (; word < (uint32_t)last / 64; bits = ~UINT64_C(0)) {
            row[word++] |= bits;
        }
        row[word] |= bits & ~UINT64_C(0) >> (~last & 63);
    }
}

typedef struct square_caster {
    const uint64_t *clear; /* the viewer's row of the graph */
    uint64_t *lit;         /* and of the light */
    const int64_t *slopes;
    gpi_beam *waiting;
    int32_t column;      /* the viewer's */
    int32_t first, last; /* the columns within reach */
} square_caster;

/* The column of a place that is `halves` half tiles east of the viewer, in fixed point, rounded
 * down. The shift is of a sum that is never negative. */
static inline int32_t beam_column_at(const square_caster *cast, int64_t halves)
{
    const int64_t room = 2 * GP_MAX_SIDE;
    return (int32_t)(((halves + 2 * room * GPI_SLOPE_ONE) >> (GPI_SLOPE_BITS + 1)) - room) +
           cast->column;
}

/* Keeps the rays that are between the outer sides of the beam's columns at the far edge of the row
 * at `depth`. */
static inline void narrow_beam(gpi_beam *beam, const square_caster *cast, int32_t depth)
{
    int64_t west = 2 * (beam->first - cast->column) - 1;
    int64_t east = 2 * (beam->last - cast->column) + 1;
    int64_t margin = 2 * (cast->last - cast->first + 1);
    int64_t low = west * cast->slopes[depth] - margin;
    int64_t high = east * cast->slopes[depth] + margin;
    beam->low = low > beam->low ? low : beam->low;
    beam->high = high < beam->high ? high : beam->high;
}

/* Lights the centres that a beam falls on, from column `first` to `last`. */
static inline void light_centres(const square_caster *cast, const gpi_beam *beam, uint64_t *lit,
                                 int32_t first, int32_t last)
{
    light_columns(lit, gpi_max(first, beam_column_at(cast, beam->low * 2 * beam->depth) + 1),
                  gpi_min(last, beam_column_at(cast, beam->high * 2 * beam->depth)));
}

/* Moves a beam up to the next row, where it touches only some of the columns that it may enter. */
static inline void advance_square_beam(gpi_beam *beam, const square_caster *cast)
{
    int64_t edge = 2 * beam->depth + 1;
    beam->first = gpi_max(beam->first, beam_column_at(cast, beam->low * edge + GPI_SLOPE_ONE));
    beam->last = gpi_min(beam->last, beam_column_at(cast, beam->high * edge + GPI_SLOPE_ONE));
    beam->depth++;
}

/* Follows the light that leaves the viewer's own run, for `depth_count` rows that are `stride`
 * words apart, and returns the deepest that it reached. Where a beam falls on several runs, its
 * rest waits while the first is followed. */
GPI_INLINE int32_t cast_half(const square_caster *cast, gpi_beam beam, ptrdiff_t stride,
                             int32_t depth_count)
{
    gpi_beam *waiting = cast->waiting;
    int32_t deepest = 1;
    advance_square_beam(&beam, cast);
    for (;;) {
        const uint64_t *clear = cast->clear + stride * beam.depth;
        uint64_t *lit = cast->lit + stride * beam.depth;
        int32_t start = beam.first;
        int32_t stop = scan_clear_east(clear, start, cast->last, ~UINT64_C(0));
        bool is_whole = stop > beam.last; /* the beam falls on one run, and on nothing else */
        if (!is_whole) {
            /* These centres are reached without crossing another tile of the row. */
            light_centres(cast, &beam, lit, gpi_max(beam.first, cast->column - beam.depth),
                          gpi_min(beam.last, cast->column + beam.depth));
            start = scan_clear_east(clear, start, beam.last, 0);
        }
        if (start <= beam.last) {
            stop = is_whole ? stop : scan_clear_east(clear, start, cast->last, ~UINT64_C(0));
            if (stop < beam.last) {
                *waiting = beam;
                waiting++->first = stop;
            }
            beam.first = scan_clear_west(clear, start, cast->first);
            beam.last = stop - 1;
            if (!is_whole) {
                narrow_beam(&beam, cast, beam.depth - 1);
            }
            light_centres(cast, &beam, lit, gpi_max(beam.first - 1, cast->first),
                          gpi_min(stop, cast->last));
            narrow_beam(&beam, cast, beam.depth);
            if (beam.low <= beam.high && beam.depth < depth_count) {
                advance_square_beam(&beam, cast);
                continue;
            }
        }
        deepest = gpi_max(deepest, beam.depth);
        if (waiting == cast->waiting) {
            return deepest;
        }
        beam = *--waiting;
    }
}

void gpi_cast_on_squares(gpi_light *light, const gp_tilegraph *graph, gp_tile viewer, int32_t reach)
{
    int32_t row = gpi_graph_row(graph, viewer);
    int32_t column = gpi_graph_column(graph, viewer);
    light->left = gpi_max(column - reach, 0);
    light->right = gpi_min(column + reach, graph->width - 1);
    const square_caster cast = {gpi_graph_clear_row(graph, row),
                                gpi_light_row(light, row),
                                light->slopes,
                                light->waiting,
                                column,
                                light->left,
                                light->right};
    gpi_beam beam = {INT64_MIN, INT64_MAX, 0, scan_clear_west(cast.clear, column, cast.first),
                     scan_clear_east(cast.clear, column + 1, cast.last, ~UINT64_C(0)) - 1};
    light_columns(cast.lit, gpi_max(beam.first - 1, cast.first), gpi_min(beam.last + 1, cast.last));
    narrow_beam(&beam, &cast, 0);
    int32_t north = gpi_min(reach, row);
    int32_t south = gpi_min(reach, graph->height - 1 - row);
    light->top = row - (north > 0 ? cast_half(&cast, beam, -graph->row_words, north) : 0);
    light->bottom = row + (south > 0 ? cast_half(&cast, beam, graph->row_words, south) : 0);
}

/* The bits of word `word` of a row that stand for `column` and those after it. */
static inline uint64_t columns_from(int32_t word, int32_t column)
{
    int32_t skipped = gpi_max(column - 64 * word, 0);
    return (0 - (uint64_t)(skipped < 64)) << (skipped & 63);
}

/* One word's width of the light, from the viewer's row north or south. */
typedef struct light_strip {
    uint64_t *lit;
    const uint64_t *clear, *open;
    uint64_t east, west; /* the columns on each side of the viewer */
    uint64_t within;     /* and those that are within reach */
    bool has_neighbours;
} light_strip;

static inline void show_walls(const light_strip *part, ptrdiff_t stride, int32_t depth_count)
{
    uint64_t nearer = 0;
    uint64_t nearer_edges = 0;
    for (ptrdiff_t at = 0; depth_count-- >= 0; at += stride) {
        const uint64_t *clear = part->clear + at;
        uint64_t *lit = part->lit + at;
        uint64_t floor = lit[0] & clear[0];
        uint64_t edges = 0; /* what the floor in the words on either side shows in this one */
        if (part->has_neighbours) {
            edges = ((lit[-1] & clear[-1]) >> 63 & part->east) |
                    ((lit[1] & clear[1]) << 63 & part->west);
        }
        uint64_t both = floor | nearer;
        uint64_t behind =
            nearer | edges | nearer_edges | (both << 1 & part->east) | (both >> 1 & part->west);
        lit[0] |= behind & ~(clear[0] | part->open[at]) & part->within;
        nearer = floor;
        nearer_edges = edges;
    }
}

/* The faces of walls: each lit, clear tile shows the walls on its far sides. */
static void show_square_walls(gpi_light *light, const gp_tilegraph *graph, gp_tile viewer,
                              int32_t reach)
{
    gpi_spot spot = gpi_spot_of(graph, viewer);
    light->top = gpi_max(light->top - 1, gpi_max(spot.line - reach, 0));
    light->bottom = gpi_min(light->bottom + 1, gpi_min(spot.line + reach, graph->height - 1));
    for (int32_t word = light->left / 64; word <= light->right / 64; word++) {
        const light_strip part = {gpi_light_row(light, spot.line) + word,
                                  gpi_graph_clear_row(graph, spot.line) + word,
                                  gpi_graph_open_row(graph, spot.line) + word,
                                  columns_from(word, spot.along + 1),
                                  ~columns_from(word, spot.along),
                                  ~columns_from(word, light->right + 1),
                                  light->left / 64 != light->right / 64};
        show_walls(&part, -graph->row_words, spot.line - light->top);
        show_walls(&part, graph->row_words, light->bottom - spot.line);
    }
}

/* Squared distances are whole numbers of tiles, so each row's edge is exactly that of
 * gpi_cone_holds. Rows as far north and south of the viewer are alike. */
static void cut_light_to_circle(const gpi_light *box, gpi_spot centre, int32_t room, int32_t word)
{
    int32_t north = centre.line - box->top;
    int32_t south = box->bottom - centre.line;
    for (int32_t depth = gpi_max(north, south); depth >= 0; depth--) {
        int32_t half = (int32_t)sqrt((double)(room - depth * depth));
        uint64_t within =
            columns_from(word, centre.along - half) & ~columns_from(word, centre.along + half + 1);
        if (depth <= north) {
            gpi_light_row(box, centre.line - depth)[word] &= within;
        }
        if (depth <= south) {
            gpi_light_row(box, centre.line + depth)[word] &= within;
        }
    }
}

void gpi_view_on_squares(gpi_light *light, const gp_tilegraph *graph, gp_tile viewer, int32_t reach,
                         double radius_squared)
{
    GPI_ASSERT(reach * reach <= radius_squared);
    gpi_cast_on_squares(light, graph, viewer, reach);
    show_square_walls(light, graph, viewer, reach);
    const gpi_light box = *light;
    for (int32_t word = box.left / 64; word <= box.right / 64; word++) {
        cut_light_to_circle(&box, gpi_spot_of(graph, viewer), (int32_t)radius_squared, word);
    }
}
