/* The flood for plain eight-way grids, and the table of the directions that bands.h follows. */
#include "bands.h"

enum {
    N = 1 << GP_DIRECTION_NORTH,
    S = 1 << GP_DIRECTION_SOUTH,
    W = 1 << GP_DIRECTION_WEST,
    E = 1 << GP_DIRECTION_EAST,
    NW = 1 << GP_DIRECTION_NORTH_WEST,
    SE = 1 << GP_DIRECTION_SOUTH_EAST,
    NE = 1 << GP_DIRECTION_NORTH_EAST,
    SW = 1 << GP_DIRECTION_SOUTH_WEST
};

/* Where a path goes on after a step in each direction: `ahead`, and on each side also by `turns`
 * if the tile before had no `shortcut` to the same places. */
static const struct onward {
    uint8_t ahead, shortcut[2], turns[2];
} onward[GP_DIRECTION_COUNT] = {
    {N, {NW, NE}, {W | NW, E | NE}}, {S, {SW, SE}, {W | SW, E | SE}},
    {W, {NW, SW}, {N | NW, S | SW}}, {E, {NE, SE}, {N | NE, S | SE}},
    {N | W | NW, {N, W}, {NE, SW}},  {S | E | SE, {S, E}, {SW, NE}},
    {N | E | NE, {N, E}, {NW, SE}},  {S | W | SW, {S, W}, {SE, NW}},
};

void gpi_prepare_octile(gpi_flood *flood)
{
    for (int direction = 0; direction < GP_DIRECTION_COUNT; direction++) {
        const struct onward *rule = &onward[direction];
        for (unsigned exits_before = 0; exits_before < 256; exits_before++) {
            unsigned left = exits_before & rule->shortcut[0] ? 0 : rule->turns[0];
            unsigned right = exits_before & rule->shortcut[1] ? 0 : rule->turns[1];
            flood->onward[exits_before][direction] = (uint8_t)(rule->ahead | left | right);
        }
    }
}

void gpi_spread_octile(gpi_flood *flood, const gp_tilegraph *graph, gpi_cost limit)
{
    gpi_bands queue = gpi_bands_start(flood, graph, flood->costs, flood->tiles + flood->count);
    for (int32_t i = 0; i < flood->count; i++) {
        flood->marks[flood->tiles[i]] = GPI_EVERY_DIRECTION;
    }
    const gp_tile *first = flood->tiles;
    for (gpi_cost far = 2 * GPI_STRAIGHT; first < queue.end || queue.later > flood->scratch;
         far += GPI_STRAIGHT) {
        const gp_tile *end = queue.end;
        if (far + GPI_STRAIGHT <= limit) { /* the compiler makes a copy that tests no limit */
            gpi_bands_leave(&queue, flood, graph->exits, first, GPI_NO_WAY);
        } else {
            gpi_bands_leave(&queue, flood, graph->exits, first, limit);
        }
        gpi_bands_admit(&queue, flood, far);
        first = end;
    }
    flood->count = (int32_t)(queue.end - flood->tiles);
}
