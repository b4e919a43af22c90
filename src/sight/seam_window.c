/* A field of view over a seam, on squares. The rows of bits round the viewer are copied to
 * a window in which they lie in one piece, and the light is copied back. */
#include "shadowcast.h"

/* The columns or rows of a window, from `first`, which may be past a seam. */
typedef struct window_span {
    int32_t first, count;
} window_span;

/* Those within reach, by the short way: of two as short, the one that crosses no seam. */
static window_span span_round(int32_t centre, int32_t reach, int32_t size, bool wraps)
{
    int32_t before = !wraps ? centre : 2 * centre < size ? (size - 1) / 2 : size / 2;
    int32_t first = centre - gpi_min(reach, before);
    return (window_span){first, centre + gpi_min(reach, size - 1 - before) - first + 1};
}

static void merge_bits(uint64_t *to, int32_t to_column, const uint64_t *from, int32_t from_column,
                       int32_t count)
{
    while (count > 0) {
        int32_t part = gpi_min(count, 64 - gpi_max(to_column % 64, from_column % 64));
        uint64_t bits = from[from_column / 64] >> from_column % 64 & ~UINT64_C(0) >> (64 - part);
        to[to_column / 64] |= bits << to_column % 64;
        to_column += part;
        from_column += part;
        count -= part;
    }
}

void gpi_view_over_seam(gpi_light *light, gpi_light *spare, uint64_t *rows,
                        const gp_tilegraph *graph, gp_tile viewer, int32_t reach,
                        double radius_squared)
{
    const int32_t column = gpi_graph_column(graph, viewer);
    const int32_t row = gpi_graph_row(graph, viewer);
    const window_span across = span_round(column, reach + 1, graph->width, graph->wrap_x);
    const window_span down = span_round(row, reach + 1, graph->height, graph->wrap_y);
    const gp_tilegraph window = {.shape = graph->shape,
                                 .width = across.count,
                                 .height = down.count,
                                 .row_multiplier = gpi_row_multiplier(across.count),
                                 .row_words = graph->row_words,
                                 .open_rows = rows,
                                 .clear_rows = rows + gpi_graph_bit_words(graph)};
    const int32_t start = (across.first + graph->width) % graph->width;
    const int32_t near = gpi_min(across.count, graph->width - start); /* columns before the seam */
    for (int32_t i = 0; i < 2 * down.count; i++) {
        int32_t source = (down.first + i / 2 + graph->height) % graph->height;
        uint64_t *to =
            i % 2 ? gpi_graph_open_row(&window, i / 2) : gpi_graph_clear_row(&window, i / 2);
        const uint64_t *from =
            i % 2 ? gpi_graph_open_row(graph, source) : gpi_graph_clear_row(graph, source);
        memset(to, 0, (size_t)(across.count / 64 + 1) * sizeof *to);
        merge_bits(to, 0, from, start, near);
        merge_bits(to, near, from, 0, across.count - near);
    }
    gp_tile centre = (row - down.first) * across.count + column - across.first;
    gpi_view_on_squares(spare, &window, centre, reach, radius_squared);
    for (int32_t i = spare->top; i <= spare->bottom; i++) {
        int32_t target = (down.first + i + graph->height) % graph->height;
        merge_bits(gpi_light_row(light, target), start, gpi_light_row(spare, i), 0, near);
        merge_bits(gpi_light_row(light, target), 0, gpi_light_row(spare, i), near,
                   across.count - near);
        light->top = gpi_min(light->top, target);
        light->bottom = gpi_max(light->bottom, target);
    }
    light->left = near < across.count ? 0 : start;
    light->right = start + near - 1;
}
