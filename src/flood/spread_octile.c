/* The flood for plain eight-way grids, which leans on two facts.
 *
 * Steps are 1 or √2 long. So from the band of tiles whose distance has the whole part k, a straight
 * step lands in band k + 1 and a diagonal in that or the next, and two plain lists make the whole
 * queue.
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

typedef struct bands {
    gp_tile *end;   /* of the flood's list, whose last tiles are those of bands k and k + 1 */
    gp_tile *later; /* the end of the list of tiles that a diagonal reached first */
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
            if (old == GPI_NO_WAY && direction < GP_DIRECTION_NORTH_WEST) {
                *queue->end++ = (gp_tile)other;
            } else if (old == GPI_NO_WAY) {
                *queue->later++ = (gp_tile)other;
            }
        }
    }
}

/* Moves the tiles that have turned out to cost less than `far` into the flood's list. */
GPI_INLINE void admit_below(const gpi_flood *flood, bands *queue, gpi_cost far)
{
    const gp_tile *end = queue->later;
    queue->later = flood->scratch;
    for (const gp_tile *waiting = flood->scratch; waiting < end; waiting++) {
        gp_tile tile = *waiting;
        bool is_due = flood->costs[tile] < far;
        *queue->end = *queue->later = tile;
        queue->end += is_due;
        queue->later += !is_due;
    }
}

void gpi_spread_octile(gpi_flood *flood, const gp_tilegraph *graph, gpi_cost limit)
{
    bands queue = {flood->tiles + flood->count, flood->scratch, limit, {0}};
    for (int direction = 0; direction < GP_DIRECTION_COUNT; direction++) {
        queue.offsets[direction] = graph->offsets[0][direction];
    }
    for (int32_t i = 0; i < flood->count; i++) {
        flood->marks[flood->tiles[i]] = 0xFF;
    }
    const gp_tile *first = flood->tiles;
    for (gpi_cost far = 2 * GPI_STRAIGHT; first < queue.end || queue.later > flood->scratch;
         far += GPI_STRAIGHT) {
        const gp_tile *end = queue.end;
        leave_band(flood, graph->exits, &queue, first, end);
        admit_below(flood, &queue, far);
        first = end;
    }
    flood->count = (int32_t)(queue.end - flood->tiles);
}
