/* Turns the nodes of a jump search back into tiles. */
#ifndef GPI_JUMP_TRACE_H
#define GPI_JUMP_TRACE_H

#include "jump_state.h"

#include <stdlib.h>

/* Writes `count` tiles in a line. It overshoots, as whole blocks are quicker. */
static inline gp_tile *gpi_jump_trace_line(gp_tile *out, gp_tile tile, int32_t step, int32_t count)
{
    gp_tile *end = out + count;
    do {
        for (int i = 0; i < GPI_PATH_SPARE_TILES; i++) {
            out[i] = tile + i * step;
        }
        tile += GPI_PATH_SPARE_TILES * step;
        out += GPI_PATH_SPARE_TILES;
    } while (out < end);
    return end;
}

/* Lists the tiles from `tile` to node `last`, and on through its parents. Each leg is walked
 * backward: the run, and then the sweep. Returns how many there are. */
static inline int32_t gpi_jump_trace(const gp_tilegraph *graph, const gpi_jump_node *nodes,
                                     int32_t last, gp_tile tile, gp_tile *tiles)
{
    bool is_four_way = graph->shape == GP_GRID_SQUARE4;
    gp_tile *out = tiles;
    bool is_far_link = false;
    for (int32_t index = last; index >= 0; index = nodes[index].parent) {
        gp_tile to = nodes[index].tile;
        if (is_far_link) {
            *out++ = tile;
            tile = to;
        }
        is_far_link = nodes[index].run == GPI_JUMP_BY_FAR_LINK;
        int32_t down = gpi_graph_row(graph, to) - gpi_graph_row(graph, tile);
        int32_t across = to - tile - down * graph->width;
        int32_t step_x = across > 0 ? 1 : -1;
        int32_t step_y = down > 0 ? graph->width : -graph->width;
        across = abs(across);
        down = abs(down);
        int32_t run_step = is_four_way || across > down ? step_x : step_y;
        int32_t run_length = is_four_way ? across : abs(across - down);
        out = gpi_jump_trace_line(out, tile, run_step, run_length);
        out = gpi_jump_trace_line(out, tile + run_length * run_step,
                                  is_four_way ? step_y : step_x + step_y,
                                  is_four_way ? down : gpi_min(across, down));
        tile = to;
    }
    *out++ = tile;
    return (int32_t)(out - tiles);
}

#endif
