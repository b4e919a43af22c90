/* The two ways of choosing a step that need no field: at random, and greedily. */
#include "pursuit.h"

#include <math.h>

/* A step by one of the links that leave a tile, which are listed in order of direction. */
static inline gpi_choice step_by_link(const gp_tilegraph *graph, gp_tile tile,
                                      const gpi_link *links, uint32_t index)
{
    unsigned exits = graph->exits[tile];
    for (uint32_t i = 0; i < GP_DIRECTION_COUNT; i++) {
        exits &= exits - (i < index);
    }
    return (gpi_choice){links[index].tile, exits != 0 ? gpi_lowest_bit(exits) : GPI_LEAP};
}

gpi_choice gpi_step_at_random(const gp_walkers *mover, gp_tile tile, gp_tile last_resort,
                              gp_rng *rng)
{
    gpi_link links[GPI_MAX_LINKS];
    int link_count = gpi_graph_links(mover->graph, tile, GPI_LEAVING, links);
    gpi_choice fallback = GPI_NO_STEP;
    uint32_t indices[GPI_MAX_LINKS];
    uint32_t count = 0;
    for (int i = 0; i < link_count; i++) {
        if (gpi_mover_is_taken(mover, links[i].tile)) {
            continue;
        }
        if (links[i].tile == last_resort) {
            fallback = step_by_link(mover->graph, tile, links, i);
        } else {
            indices[count++] = i;
        }
    }
    if (count > 0) {
        return step_by_link(mover->graph, tile, links, indices[gpi_rng_below(rng, count)]);
    }
    return fallback.tile != GP_NO_TILE || link_count == 0
               ? fallback
               : step_by_link(mover->graph, tile, links, gpi_rng_below(rng, (uint32_t)link_count));
}

static inline float manhattan_distance(const gp_tilegraph *graph, gp_tile tile, gp_vec2 goal)
{
    gp_vec2 place = gpi_ground(graph->plane, gpi_graph_position(graph, tile));
    return fabsf(place.x - goal.x) + fabsf(place.y - goal.y);
}

/* A distance's bits are in the order of its value, so the least key is the first of the best. */
static inline uint64_t key_of(float distance, uint32_t index)
{
    uint32_t bits;
    memcpy(&bits, &distance, sizeof bits);
    return (uint64_t)bits << 32 | index;
}

/* On a square grid the neighbours share three columns and three rows, and need no branch. */
GPI_INLINE gpi_choice step_greedily_on_squares(const gp_tilegraph *graph, gp_tile tile,
                                               gp_vec2 goal, int direction_count)
{
    float gaps_east[3];
    float gaps_south[3];
    for (int i = 0; i < 3; i++) {
        gp_vec2 place =
            gpi_ground(graph->plane, gpi_grid_point(graph, gpi_graph_column(graph, tile) + i - 0.5,
                                                    gpi_graph_row(graph, tile) + i - 0.5));
        gaps_east[i] = fabsf(place.x - goal.x);
        gaps_south[i] = fabsf(place.y - goal.y);
    }
    uint64_t least = UINT64_MAX;
    for (int i = 0; i < direction_count; i++) {
        float distance = gaps_east[1 + gpi_column_steps[i]] + gaps_south[1 + gpi_row_steps[i]];
        uint64_t if_barred = (graph->exits[tile] >> i & 1) - UINT64_C(1); /* all ones */
        uint64_t key = key_of(distance, i) | if_barred;
        least = key < least ? key : least;
    }
    int direction = (int)(least % GP_DIRECTION_COUNT);
    return least == UINT64_MAX ? GPI_NO_STEP
                               : (gpi_choice){tile + graph->offsets[0][direction], direction};
}

gpi_choice gpi_step_greedily(const gp_tilegraph *graph, gp_tile tile, gp_vec2 goal)
{
    if (graph->shape < GP_GRID_HEX && !gpi_first_extra_link(graph, tile, GPI_LEAVING)) {
        return graph->shape == GP_GRID_SQUARE4 ? step_greedily_on_squares(graph, tile, goal, 4)
                                               : step_greedily_on_squares(graph, tile, goal, 8);
    }
    uint64_t least = UINT64_MAX;
    gpi_link links[GPI_MAX_LINKS];
    int count = gpi_graph_links(graph, tile, GPI_LEAVING, links);
    for (int i = 0; i < count; i++) {
        uint64_t key = key_of(manhattan_distance(graph, links[i].tile, goal), i);
        least = key < least ? key : least;
    }
    return count == 0 ? GPI_NO_STEP : step_by_link(graph, tile, links, (uint32_t)least);
}
