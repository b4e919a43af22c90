/* The last pass over a field of view on squares, 64 tiles at a time: each lit, clear tile shows the
 * walls on its far sides, and the square of light is cut down to a circle. */
#include "light.h"

#include <math.h>

typedef struct lit_row {
    const uint64_t *lit, *clear;
} lit_row;

static inline uint64_t lit_floor(lit_row row, int32_t word)
{
    return row.lit[word] & row.clear[word];
}

/* The tiles of a word that lie behind lit floor, in their own row or the `nearer` one. */
static inline uint64_t behind_floor(lit_row own, lit_row nearer, int32_t word, int32_t column)
{
    uint64_t here = lit_floor(own, word) | lit_floor(nearer, word);
    uint64_t before = lit_floor(own, word - 1) | lit_floor(nearer, word - 1);
    uint64_t after = lit_floor(own, word + 1) | lit_floor(nearer, word + 1);
    uint64_t eastward = (here << 1 | before >> 63) & gpi_columns_from(word, column + 1);
    uint64_t westward = (here >> 1 | after << 63) & ~gpi_columns_from(word, column);
    return lit_floor(nearer, word) | eastward | westward;
}

void gpi_finish_squares(gpi_light *light, const gp_tilegraph *graph, gp_tile viewer,
                        int32_t radius_squared, bool shows_walls)
{
    gpi_spot spot = gpi_spot_of(graph, viewer);
    light->top = gpi_max(light->top - 1, 0);
    light->bottom = gpi_min(light->bottom + 1, graph->height - 1);
    const gpi_light box = *light;
    for (int32_t word = box.left / 64; word <= box.right / 64; word++) {
        for (int32_t row = box.top; row <= box.bottom; row++) {
            uint64_t *lit = gpi_light_row(&box, row);
            int32_t depth = row - spot.line;
            int32_t nearer_row = row - (depth > 0) + (depth < 0);
            lit_row own = {lit, gpi_graph_clear_row(graph, row)};
            lit_row nearer = {gpi_light_row(&box, nearer_row),
                              gpi_graph_clear_row(graph, nearer_row)};
            uint64_t walls = ~own.clear[word] & ~gpi_graph_open_row(graph, row)[word];
            uint64_t faces = shows_walls ? walls & behind_floor(own, nearer, word, spot.along) : 0;
            int32_t room = radius_squared - depth * depth;
            int32_t half = room < 0 ? -1 : (int32_t)sqrt(room);
            uint64_t within = gpi_columns_from(word, spot.along - half) &
                              ~gpi_columns_from(word, gpi_min(spot.along + half, box.right) + 1);
            lit[word] = (lit[word] | faces) & within;
        }
    }
}
