/* The flood for plain eight-way grids, which leans on two facts.
 *
 * Steps are 1 or √2 long. So from the band of tiles whose distance has the whole part k, a step
 * lands in band k + 1 or k + 2, and two plain lists make the whole queue.
 *
 * Among the cheapest paths to a tile, one takes its diagonal steps as early as walls allow
 * (Sturtevant and Rabin, Canonical Orderings on Grids, 2016). Following only those, most tiles have
 * one neighbour to try and not eight. A tile's mark holds the directions that it can pass over. */
#include "spread.h"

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

static inline uint8_t passed_over(int direction, unsigned exits_before)
{
    const struct onward *rule = &onward[direction];
    unsigned left = exits_before & rule->shortcut[0] ? 0 : rule->turns[0];
    unsigned right = exits_before & rule->shortcut[1] ? 0 : rule->turns[1];
    return (uint8_t) ~(rule->ahead | left | right);
}

void gpi_spread_octile(gpi_flood *flood, const gp_tilegraph *graph, gpi_cost limit)
{
    const gpi_cost straight = GPI_STRAIGHT;
    const gpi_cost diagonal = GPI_DIAGONAL;
    gpi_cost *costs = flood->costs;
    gp_tile *tiles = flood->tiles;
    uint8_t *marks = flood->marks;
    const uint8_t *all_exits = graph->exits;
    gpi_ring_node *later = flood->nodes;
    int32_t count = flood->count;
    int32_t later_count = 0;
    int32_t done = 0;
    for (gpi_cost far = 2 * straight; done < count || later_count > 0; far += straight) {
        int32_t end = count;
        for (int32_t i = 0; i < later_count; i++) {
            tiles[count] = later[i].next;
            count += costs[later[i].next] >= far - straight;
        }
        later_count = 0;
        for (; done < end; done++) {
            gp_tile tile = tiles[done];
            unsigned exits = all_exits[tile];
            gpi_cost here = costs[tile];
            for (unsigned open = exits & ~marks[tile]; open != 0; open &= open - 1) {
                int direction = gpi_lowest_bit(open);
                gp_tile other = tile + graph->offsets[0][direction];
                gpi_cost cost = here + (direction < 4 ? straight : diagonal);
                gpi_cost old = costs[other];
                if (cost < old && cost <= limit) {
                    costs[other] = cost;
                    marks[other] = passed_over(direction, exits);
                    tiles[count] = other;
                    count += (cost < far) & (old >= far);
                    later[later_count].next = other;
                    later_count += (cost >= far) & (old == GPI_NO_WAY);
                }
            }
        }
    }
    flood->count = count;
}
