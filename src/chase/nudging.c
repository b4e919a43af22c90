/* Moving a field's goal by one step, which is how a target nearly always moves. Where every step
 * costs the same both ways, the way through the old goal is one step longer from everywhere. Only
 * differences guide a chaser, so the new goal is put a step below the old instead. A wave from it
 * then lowers just the tiles that have a better way: half, on average. */
#include "pursuit.h"

#include <math.h>

/* Far from overflow, even when doubled. */
static const gpi_cost lowest_cost = -(INT64_C(1) << 60);

static bool can_nudge(const gp_field *field, gp_tile goal)
{
    const gp_tilegraph *graph = field->graph;
    bool is_plain = graph->shape == GP_GRID_SQUARE4 && gpi_graph_has_plain_links(graph) &&
                    gpi_graph_has_even_costs(graph);
    if (!is_plain || field->options.kind != GP_FIELD_TOWARD || gpi_field_is_stale(field) ||
        field->options.max_distance < INFINITY || field->flood.count == 0 || goal == GP_NO_TILE) {
        return false;
    }
    gpi_cost zero = gpi_field_cost(field, *(const gp_tile *)field->goals.items);
    return zero > lowest_cost &&
           gpi_field_cost(field, goal) == zero + GPI_STRAIGHT * graph->costs[0];
}

/* Lowers a tile's neighbours to `cost`, and lists those that it lowers. Which they are is as hard
 * to predict as the map, so a barred step is tried as one to the tile itself, and nothing branches.
 */
static inline gp_tile *lower_neighbours(gpi_cost *costs, ptrdiff_t tile, unsigned exits,
                                        ptrdiff_t width, gpi_cost cost, gp_tile *end)
{
    ptrdiff_t others[4] = {-width, width, -1, 1};
    gpi_cost olds[4];
    for (int i = 0; i < 4; i++) {
        others[i] = tile + (others[i] & -(ptrdiff_t)(exits >> i & 1));
        olds[i] = costs[others[i]];
    }
    for (int i = 0; i < 4; i++) {
        costs[others[i]] = olds[i] > cost ? cost : olds[i];
        *end = (gp_tile)others[i];
        end += olds[i] > cost;
    }
    return end;
}

bool gpi_field_nudge(gp_field *field, gp_tile goal)
{
    if (!can_nudge(field, goal)) {
        return false;
    }
    const gp_tilegraph *graph = field->graph;
    const gpi_cost step = GPI_STRAIGHT * graph->costs[0];
    const uint8_t *exits = graph->exits;
    const ptrdiff_t width = graph->width;
    gpi_cost *costs = field->flood.costs;
    *(gp_tile *)field->goals.items = goal;
    costs[goal] -= 2 * step;
    gp_tile *first = field->flood.scratch;
    gp_tile *end = first;
    *end++ = goal;
    for (gpi_cost cost = costs[goal] + step; first < end; cost += step) {
        /* Each tile is read a turn early, so that it does not wait for the writes before it. */
        gp_tile next = *first;
        for (const gp_tile *last = end; first < last;) {
            gp_tile tile = next;
            next = *++first;
            end = lower_neighbours(costs, tile, exits[tile], width, cost, end);
        }
    }
    return true;
}
