/* Breadth-first search, for graphs on which every step costs the same. The list of tiles reached is
 * the queue, and a tile's mark says that it is in it. Whether a neighbour is new is as hard to
 * predict as the map, so it is counted by arithmetic and not by a branch. */
#include "spread.h"

typedef struct wave {
    gp_tile *tiles;
    uint8_t *marks;
    int32_t count;
} wave;

GPI_INLINE void reach(wave *front, gp_tile tile)
{
    front->tiles[front->count] = tile;
    front->count += 1 - front->marks[tile];
    front->marks[tile] = 1;
}

/* A barred step leads to the tile itself, which is marked. */
GPI_INLINE void reach_if_open(wave *front, gp_tile tile, unsigned open, int direction,
                              int32_t offset)
{
    reach(front, tile + (offset & -(int32_t)(open >> direction & 1)));
}

GPI_INLINE void spread(gpi_flood *flood, const gp_tilegraph *graph, int way, gpi_cost limit,
                       bool is_square)
{
    const uint8_t *links = way == GPI_LEAVING ? graph->exits : graph->entries;
    const gpi_cost step = GPI_STRAIGHT * graph->costs[0];
    const int32_t width = graph->width;
    gpi_cost *costs = flood->costs;
    wave front = {flood->tiles, flood->marks, flood->count};
    for (int32_t i = 0; i < front.count; i++) {
        front.marks[front.tiles[i]] = 1;
    }
    int32_t done = 0;
    gpi_cost cost = 0;
    for (; done < front.count && cost + step <= limit; cost += step) {
        for (int32_t end = front.count; done < end; done++) {
            gp_tile tile = front.tiles[done];
            unsigned open = links[tile];
            costs[tile] = cost;
            if (is_square) {
                reach_if_open(&front, tile, open, GP_DIRECTION_NORTH, -width);
                reach_if_open(&front, tile, open, GP_DIRECTION_SOUTH, width);
                reach_if_open(&front, tile, open, GP_DIRECTION_WEST, -1);
                reach_if_open(&front, tile, open, GP_DIRECTION_EAST, 1);
                continue;
            }
            for (; open != 0; open &= open - 1) {
                reach(&front, gpi_graph_step(graph, tile, gpi_lowest_bit(open)));
            }
        }
    }
    for (; done < front.count; done++) {
        costs[front.tiles[done]] = cost;
    }
    flood->count = front.count;
}

void gpi_spread_evenly(gpi_flood *flood, const gp_tilegraph *graph, int way, gpi_cost limit)
{
    if (graph->shape == GP_GRID_SQUARE4) {
        spread(flood, graph, way, limit, true);
    } else {
        spread(flood, graph, way, limit, false);
    }
}
