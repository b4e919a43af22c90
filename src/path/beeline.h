/* A path that needs no search, as most short ones do not. */
#ifndef GPI_BEELINE_H
#define GPI_BEELINE_H

#include "../tilegraph/graph.h"

#include <gridplay/path.h>
#include <stdlib.h>

/* On a plain square grid, takes only steps that it would take if there were no walls, so that it
 * is cheapest if it arrives. It gives up where none is open, and does not set off if it would pass
 * `most_steps` or `max_cost`. `tiles` is overwritten either way. */
static inline bool gpi_beeline(const gp_tilegraph *graph, gp_tile start, gp_tile goal,
                               int32_t most_steps, gpi_cost max_cost, gp_tile *tiles, gp_path *path)
{
    int32_t down = gpi_graph_row(graph, goal) - gpi_graph_row(graph, start);
    int32_t across = goal - start - down * graph->width;
    int sideways = GP_DIRECTION_WEST + (across > 0);
    int upright = GP_DIRECTION_NORTH + (down > 0);
    across = abs(across);
    down = abs(down);

    /* Such a path is so many steps of one direction and so many of another, in any order. */
    int first = sideways;
    int second = upright;
    int32_t firsts = across;
    int32_t seconds = down;
    if (graph->shape == GP_GRID_SQUARE8) {
        static const int diagonals[2][2] = {{GP_DIRECTION_NORTH_WEST, GP_DIRECTION_NORTH_EAST},
                                            {GP_DIRECTION_SOUTH_WEST, GP_DIRECTION_SOUTH_EAST}};
        first = diagonals[upright & 1][sideways & 1];
        second = across > down ? sideways : upright;
        firsts = gpi_min(across, down);
        seconds = abs(across - down);
    }
    gpi_cost cost =
        (firsts * gpi_graph_step_length(graph, first) + seconds * GPI_STRAIGHT) * graph->costs[0];
    int32_t steps = firsts + seconds;
    if (steps > most_steps || cost > max_cost) {
        return false;
    }
    const uint8_t *exits = graph->exits;
    const int32_t first_step = graph->offsets[0][first];
    const int32_t second_step = graph->offsets[0][second];
    gp_tile tile = start;
    for (int32_t i = 0; i < steps; i++) {
        tiles[i] = tile;
        if (firsts > 0 && exits[tile] >> first & 1) {
            tile += first_step;
            firsts--;
        } else if (seconds > 0 && exits[tile] >> second & 1) {
            tile += second_step;
            seconds--;
        } else {
            return false;
        }
    }
    tiles[steps] = goal;
    *path = (gp_path){tiles, steps + 1, gpi_cost_to_double(cost)};
    return true;
}

#endif
