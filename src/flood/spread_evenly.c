/* Breadth-first search, for graphs on which every step costs the same. The list of tiles reached is
 * the queue, and a tile's mark is 1 while it is open and not yet in it. Whether a neighbour is new
 * is as hard to predict as the map, so it is counted by adding the mark, and not by a branch. */
#include "spread.h"

typedef struct wave {
    gp_tile *end; /* of the queue */
    uint8_t *marks;
} wave;

static inline void reach(wave *front, ptrdiff_t tile, unsigned mark)
{
    front->marks[tile] = 0;
    *front->end = (gp_tile)tile;
    front->end += mark;
}

/* Away from the sides of an uncut four-way grid, the marks alone say where a step may go. */
static inline void reach_all_four(wave *front, ptrdiff_t tile, ptrdiff_t width)
{
    unsigned north = front->marks[tile - width];
    unsigned south = front->marks[tile + width];
    unsigned west = front->marks[tile - 1];
    unsigned east = front->marks[tile + 1];
    reach(front, tile - width, north);
    reach(front, tile + width, south);
    reach(front, tile - 1, west);
    reach(front, tile + 1, east);
}

void gpi_spread_evenly(gpi_flood *flood, const gp_tilegraph *restrict graph, int way,
                       gpi_cost limit)
{
    const uint8_t *links = way == GPI_LEAVING ? graph->exits : graph->entries;
    const gpi_cost step = GPI_STRAIGHT * graph->costs[0];
    const int32_t width = graph->width;
    bool is_plain = graph->shape == GP_GRID_SQUARE4 && graph->cut_count == 0;
    const uint32_t inner_columns = is_plain ? gpi_max(width - 2, 0) : 0;
    gpi_cost *costs = flood->costs;
    wave front = {flood->tiles + flood->count, flood->marks};
    for (const gp_tile *source = flood->tiles; source < front.end; source++) {
        front.marks[*source] = 0;
    }
    const gp_tile *first = flood->tiles;
    gpi_cost cost = 0;
    for (; first < front.end && cost + step <= limit; cost += step) {
        /* Each tile is read a turn early, so that it does not wait for the writes before it. */
        gp_tile next = *first;
        for (const gp_tile *end = front.end; first < end;) {
            gp_tile tile = next;
            next = *++first;
            costs[tile] = cost;
            if ((uint32_t)(gpi_graph_column(graph, tile) - 1) < inner_columns) {
                reach_all_four(&front, tile, width);
                continue;
            }
            for (unsigned open = links[tile]; open != 0; open &= open - 1) {
                gp_tile other = gpi_graph_step(graph, tile, gpi_lowest_bit(open));
                reach(&front, other, front.marks[other]);
            }
        }
    }
    for (; first < front.end; first++) {
        costs[*first] = cost;
    }
    flood->count = (int32_t)(front.end - flood->tiles);
}
