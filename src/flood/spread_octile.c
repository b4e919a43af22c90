/* The flood for plain eight-way grids, which leans on two facts.
 *
 * Steps are 1 or √2 long. So from the band of tiles whose distance has the whole part k, a step
 * lands in band k + 1 or k + 2, and two plain lists make the whole queue.
 *
 * Among the cheapest paths to a tile, one takes its diagonal steps as early as walls allow
 * (Sturtevant and Rabin, Canonical Orderings on Grids, 2016). Following only those, most tiles have
 * one neighbour to try and not eight. A tile's mark holds the directions that it must try. */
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

/* The flood's own list ends with the band that is being left and the one after it. */
typedef struct bands {
    gp_tile *end;   /* of that list */
    gp_tile *later; /* the end of the list of the band after those */
    gpi_cost far;   /* where that band starts */
    gpi_cost limit;
    ptrdiff_t offsets[GP_DIRECTION_COUNT];
} bands;

GPI_INLINE void leave_band(const gpi_flood *flood, const uint8_t *all_exits, bands *queue,
                           const gp_tile *first, const gp_tile *end)
{
    gpi_cost *costs = flood->costs;
    uint8_t *marks = flood->marks;
    /* Each tile is read a turn early, so that it does not wait for the writes of the one before. */
    for (ptrdiff_t next = *first; first < end;) {
        ptrdiff_t tile = next;
        next = *++first;
        unsigned exits = all_exits[tile];
        gpi_cost here = costs[tile];
        for (unsigned open = exits & marks[tile]; open != 0; open &= open - 1) {
            unsigned direction = gpi_lowest_bit(open);
            ptrdiff_t other = tile + queue->offsets[direction];
            gpi_cost cost = here + gpi_step_lengths[direction];
            gpi_cost old = costs[other];
            if (cost >= old || cost > queue->limit) {
                continue;
            }
            costs[other] = cost;
            marks[other] = flood->onward[exits][direction];
            if (cost < queue->far) {
                if (old >= queue->far) {
                    *queue->end++ = (gp_tile)other;
                }
            } else if (old == GPI_NO_WAY) {
                *queue->later++ = (gp_tile)other;
            }
        }
    }
}

void gpi_spread_octile(gpi_flood *flood, const gp_tilegraph *graph, gpi_cost limit)
{
    bands queue = {flood->tiles + flood->count, flood->scratch, 2 * GPI_STRAIGHT, limit, {0}};
    for (int direction = 0; direction < GP_DIRECTION_COUNT; direction++) {
        queue.offsets[direction] = graph->offsets[0][direction];
    }
    for (int32_t i = 0; i < flood->count; i++) {
        flood->marks[flood->tiles[i]] = 0xFF;
    }
    for (const gp_tile *first = flood->tiles; first < queue.end || queue.later > flood->scratch;) {
        const gp_tile *end = queue.end;
        for (const gp_tile *tile = flood->scratch; tile < queue.later; tile++) {
            /* One that has been reached more cheaply since is in the list already. */
            if (flood->costs[*tile] >= queue.far - GPI_STRAIGHT) {
                *queue.end++ = *tile;
            }
        }
        queue.later = flood->scratch;
        leave_band(flood, graph->exits, &queue, first, end);
        first = end;
        queue.far += GPI_STRAIGHT;
    }
    flood->count = (int32_t)(queue.end - flood->tiles);
}
