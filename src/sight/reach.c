#include "reach.h"

#include "../tilegraph/line.h"

/* Whether a neighbour exists, and a link joins the two at least one way. */
static bool is_linked_either_way(const gp_tilegraph *graph, gp_tile tile, int direction)
{
    gp_tile other = gpi_graph_adjacent(graph, tile, direction);
    return other != GP_NO_TILE &&
           !(graph->cuts[tile] >> direction & graph->cuts[other] >> (direction ^ 1) & 1);
}

static bool is_linked_round_corner(const gp_tilegraph *graph, gp_tile tile, int first, int second)
{
    gp_tile between = gpi_graph_adjacent(graph, tile, first);
    return is_linked_either_way(graph, tile, first) && !graph->solid[between] &&
           is_linked_either_way(graph, between, second);
}

static bool is_grid_within_reach(const gp_tilegraph *graph, gp_tile from, gp_tile to)
{
    gpi_line line = gpi_line_between(graph, from, to);
    const int *ways = line.directions;
    for (gp_tile tile = from; tile != to; tile = line.tile) {
        int move = gpi_line_advance(graph, &line);
        bool passes = move != GPI_LINE_TIE
                          ? is_linked_either_way(graph, tile, ways[move])
                          : is_linked_round_corner(graph, tile, ways[0], ways[1]) ||
                                is_linked_round_corner(graph, tile, ways[1], ways[0]);
        if (move == GPI_LINE_TIE && graph->shape == GP_GRID_SQUARE8 && graph->cuts[tile]) {
            passes &=
                is_linked_either_way(graph, tile, gpi_graph_direction(graph, tile, line.tile));
        }
        if (!passes || (line.tile != to && graph->solid[line.tile])) {
            return false;
        }
    }
    return true;
}

/* Whether a step between blocks closes the gap to `to` along its own axis, and ends near the line
 * there from `from`. */
static bool follows_block_line(const gp_tilegraph *graph, const gp_tile ends[2], gp_tile tile,
                               int direction)
{
    gp_vec2 from = gpi_block_ground(graph, ends[0]);
    gp_vec2 to = gpi_block_ground(graph, ends[1]);
    gp_vec2 here = gpi_block_ground(graph, tile);
    gp_vec2 next = gpi_block_ground(graph, gpi_graph_step(graph, tile, direction));
    double east = (double)to.x - from.x;
    double south = (double)to.y - from.y;
    double aside = ((double)next.x - from.x) * south - ((double)next.y - from.y) * east;
    double width = 0.75 / graph->blocks.links_per_unit;
    return gpi_ground_gap(next, to) < gpi_ground_gap(here, to) &&
           aside * aside <= width * width * (east * east + south * south) &&
           (direction >= GP_DIRECTION_WEST
                ? fabs((double)to.x - next.x) < fabs((double)to.x - here.x)
                : fabs((double)to.y - next.y) < fabs((double)to.y - here.y));
}

/* A breadth-first search along the line, which is so narrow that few blocks are ever abreast. */
static bool is_block_within_reach(const gp_tilegraph *graph, gp_tile from, gp_tile to)
{
    enum {
        MOST_ABREAST = 8
    };
    const gp_tile ends[2] = {gpi_min(from, to), gpi_max(from, to)};
    gp_tile front[MOST_ABREAST] = {ends[0]};
    for (int count = 1; count > 0;) {
        gp_tile next[MOST_ABREAST] = {0};
        int next_count = 0;
        for (int i = 0; i < 4 * count; i++) {
            gp_tile tile = front[i / 4];
            if (!is_linked_either_way(graph, tile, i % 4)) {
                continue;
            }
            gp_tile other = gpi_graph_step(graph, tile, i % 4);
            if (other == ends[1]) {
                return true;
            }
            bool is_new = next_count < MOST_ABREAST && !graph->solid[other];
            for (int k = 0; k < next_count; k++) {
                is_new &= next[k] != other;
            }
            if (is_new && follows_block_line(graph, ends, tile, i % 4)) {
                next[next_count++] = other;
            }
        }
        memcpy(front, next, sizeof front);
        count = next_count;
    }
    return false;
}

bool gpi_is_within_reach(const gp_tilegraph *graph, gp_tile from, gp_tile to)
{
    graph = gpi_graph_base(graph);
    return from == to || (graph->shape == GPI_SHAPE_BLOCKS ? is_block_within_reach(graph, from, to)
                                                           : is_grid_within_reach(graph, from, to));
}

/* gpi_nearest_unit_tiles in one axis, of `length` tiles. */
static void nearest_lines(int32_t lines[2], int32_t first_size, int32_t second_size, int32_t length,
                          bool wraps)
{
    int32_t apart = lines[1] - lines[0];
    int32_t twice_centres = 2 * apart + second_size - first_size;
    if (wraps) {
        apart += twice_centres > length ? -length : twice_centres < -length ? length : 0;
    }
    int32_t first = gpi_min(gpi_max(apart, 0), first_size - 1);
    int32_t second = gpi_min(gpi_max(first - apart, 0), second_size - 1);
    lines[0] = wraps ? (lines[0] + first) % length : gpi_min(lines[0] + first, length - 1);
    lines[1] = wraps ? (lines[1] + second) % length : gpi_min(lines[1] + second, length - 1);
}

void gpi_nearest_unit_tiles(const gp_tilegraph *graph, gp_tile tiles[2], int32_t first_size,
                            int32_t second_size)
{
    if (first_size + second_size == 2) {
        return;
    }
    int32_t columns[2] = {gpi_graph_column(graph, tiles[0]), gpi_graph_column(graph, tiles[1])};
    int32_t rows[2] = {gpi_graph_row(graph, tiles[0]), gpi_graph_row(graph, tiles[1])};
    nearest_lines(columns, first_size, second_size, graph->width, graph->wrap_x);
    nearest_lines(rows, first_size, second_size, graph->height, graph->wrap_y);
    tiles[0] = rows[0] * graph->width + columns[0];
    tiles[1] = rows[1] * graph->width + columns[1];
}
