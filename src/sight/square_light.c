/* Shadow casting on squares, by whole rows of bits. Light goes north, then south, one row at a
 * time. In each row a beam falls on runs of clear tiles, and what passes through a run is a
 * narrower beam. A run is a rectangle, so only its four corners matter, however long it is. A beam
 * may go on only into the columns of the run that it left, which closes the gaps between diagonal
 * tiles. */
#include "light.h"

#include <stdlib.h>

/* The first column from `column` on whose bit differs from those of `skipped`, which is all ones
 * or 0. It may stop early, past `last`. */
static inline int32_t scan_east(const uint64_t *row, int32_t column, int32_t last, uint64_t skipped)
{
    uint32_t at = (uint32_t)column;
    for (;; at = (at | 63) + 1) {
        uint64_t bits = (row[at / 64] ^ skipped) >> at % 64;
        if (bits != 0) {
            return (int32_t)at + gpi_lowest_bit(bits);
        }
        if ((int32_t)(at | 63) >= last) {
            return last + 1;
        }
    }
}

/* The first column of the run of clear tiles that holds `column`, or `first` if that is later. */
static inline int32_t run_start(const uint64_t *row, int32_t column, int32_t first)
{
    for (int32_t at = column; at >= first; at = (at & ~63) - 1) {
        uint64_t bits = ~row[(uint32_t)at / 64] << (~at & 63);
        if (bits != 0) {
            return gpi_max(at + gpi_highest_bit(bits) - 62, first);
        }
    }
    return first;
}

/* Lights columns `first` to `last`, which is none if they are out of order. */
static inline void light_columns(uint64_t *row, int32_t first, int32_t last)
{
    for (int32_t word = (int32_t)((uint32_t)first / 64); 64 * word <= last; word++) {
        row[word] |= gpi_columns_from(word, first) & ~gpi_columns_from(word, last + 1);
    }
}

/* Rounding, for places within 2^15 columns of the viewer. */
static inline int32_t round_down(double place)
{
    return (int32_t)(place + 65536) - 65536;
}

static inline int32_t round_up(double place)
{
    return 65536 - (int32_t)(65536 - place);
}

static inline double lesser(double a, double b)
{
    return a < b ? a : b;
}

static inline double greater(double a, double b)
{
    return a > b ? a : b;
}

typedef struct caster {
    const gp_tilegraph *graph;
    gpi_light light;
    int32_t column, row; /* the viewer's */
    int32_t first, last; /* the columns within reach */
} caster;

/* Keeps the rays that cross the line at `depth` between the outer sides of two columns. */
static inline void narrow(gpi_beam *beam, const caster *cast, double depth)
{
    double low = (beam->first - cast->column - 0.5) / depth;
    double high = (beam->last - cast->column + 0.5) / depth;
    beam->low = greater(beam->low, low - GPI_SLOPE_MARGIN);
    beam->high = lesser(beam->high, high + GPI_SLOPE_MARGIN);
}

/* Lights the centres that a beam falls on, from column `first` to `last`. */
static inline void light_centres(caster *cast, const gpi_beam *beam, int32_t row, int32_t first,
                                 int32_t last)
{
    first = gpi_max(first, cast->column + round_up(beam->low * beam->depth));
    last = gpi_min(last, cast->column + round_down(beam->high * beam->depth));
    light_columns(gpi_light_row(&cast->light, row), first, last);
}

/* Moves a beam up to the next row, where it touches only some of the columns that it may enter. */
static inline void advance(gpi_beam *beam, caster *cast, int32_t row)
{
    double edge = beam->depth + 0.5;
    beam->depth++;
    /* These centres are reached without crossing another tile of the row, so even opaque ones. */
    light_centres(cast, beam, row, gpi_max(beam->first, cast->column - beam->depth),
                  gpi_min(beam->last, cast->column + beam->depth));
    beam->first = gpi_max(beam->first, cast->column + round_up(beam->low * edge - 0.5));
    beam->last = gpi_min(beam->last, cast->column + round_down(beam->high * edge + 0.5));
}

/* Follows the light that leaves the viewer's own run, `depth_count` rows south (`way` is 1) or
 * north (-1). Where a beam falls on several runs, its rest waits while the first is followed. */
static void cast_half(caster *cast, gpi_beam beam, int32_t way, int32_t depth_count)
{
    gpi_beam *waiting = cast->light.waiting;
    int32_t waiting_count = 0;
    advance(&beam, cast, cast->row + way);
    for (;;) {
        int32_t row = cast->row + way * beam.depth;
        const uint64_t *clear = gpi_graph_clear_row(cast->graph, row);
        gpi_light_widen(&cast->light, row, beam.first, beam.last);
        int32_t start = scan_east(clear, beam.first, beam.last, 0);
        if (start <= beam.last) {
            int32_t end =
                gpi_min(scan_east(clear, start, cast->last, ~UINT64_C(0)) - 1, cast->last);
            waiting[waiting_count] = beam;
            waiting[waiting_count].first = end + 2;
            waiting_count += end + 2 <= beam.last;
            beam.first = run_start(clear, start, cast->first);
            beam.last = end;
            narrow(&beam, cast, beam.depth - 0.5);
            light_centres(cast, &beam, row, gpi_max(beam.first - 1, cast->first),
                          gpi_min(end + 1, cast->last));
            gpi_light_widen(&cast->light, row, beam.first, beam.last);
            narrow(&beam, cast, beam.depth + 0.5);
            if (beam.low <= beam.high && beam.depth < depth_count) {
                advance(&beam, cast, row + way);
                continue;
            }
        }
        if (waiting_count == 0) {
            return;
        }
        beam = waiting[--waiting_count];
    }
}

void gpi_cast_on_squares(gpi_light *light, const gp_tilegraph *graph, gp_tile viewer, int32_t reach)
{
    gpi_spot spot = gpi_spot_of(graph, viewer);
    caster cast = {graph,
                   *light,
                   spot.along,
                   spot.line,
                   gpi_max(spot.along - reach, 0),
                   gpi_min(spot.along + reach, graph->width - 1)};
    const uint64_t *clear = gpi_graph_clear_row(graph, cast.row);
    gpi_beam beam = {
        -2 * GP_MAX_SIDE, 2 * GP_MAX_SIDE, 0, run_start(clear, cast.column - 1, cast.first),
        gpi_min(scan_east(clear, cast.column + 1, cast.last, ~UINT64_C(0)) - 1, cast.last)};
    light_columns(gpi_light_row(light, cast.row), gpi_max(beam.first - 1, cast.first),
                  gpi_min(beam.last + 1, cast.last));
    gpi_light_widen(&cast.light, cast.row, beam.first, beam.last);
    narrow(&beam, &cast, 0.5);
    for (int32_t way = -1; way <= 1; way += 2) {
        int32_t depth_count = gpi_min(reach, way < 0 ? cast.row : graph->height - 1 - cast.row);
        if (depth_count > 0) {
            cast_half(&cast, beam, way, depth_count);
        }
    }
    *light = cast.light;
    light->left = gpi_max(light->left - 1, cast.first);
    light->right = gpi_min(light->right + 1, cast.last);
}
