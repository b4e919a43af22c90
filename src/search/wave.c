/* On a plain grid, a straight step from one band lands in the next, and a diagonal in that or the
 * one after. So two plain lists make the whole queue.
 *
 * Among the cheapest paths to a tile, one takes its steps in a fixed order of directions, as far as
 * walls allow (Sturtevant and Rabin, Canonical Orderings on Grids, 2016). Following only those,
 * most tiles have one neighbour to try. `onward` holds the directions to try: first a table, by the
 * exits of the tile before and the direction of the step from it, and then each tile's own.
 *
 * It is kept beside the general flood because the frame in which a chase's target changes tile is
 * mostly one flood. The benchmark's "shortcut" rows time both: that takes 3 to 4 times as long. */
#include "wave.h"

#include "../base/prefetch.h"
#include "flood_rules.h"

/* Each shape's directions, clockwise from one that a path takes before those beside it. */
static const uint8_t *directions_round(const gp_tilegraph *graph, int *count)
{
    static const uint8_t rounds[4][GP_DIRECTION_COUNT] = {
        {GPI_N, GPI_E, GPI_S, GPI_W},
        {GPI_NE, GPI_E, GPI_SE, GPI_S, GPI_SW, GPI_W, GPI_NW, GPI_N},
        {GPI_NE, GPI_E, GPI_SE, GPI_SW, GPI_W, GPI_NW},
        {GPI_N, GPI_NE, GPI_SE, GPI_S, GPI_SW, GPI_NW}};
    *count = graph->shape == GP_GRID_SQUARE4 ? 4 : graph->shape == GP_GRID_SQUARE8 ? 8 : 6;
    return rounds[graph->shape + gpi_graph_is_flat_hex(graph)];
}

/* A path goes on ahead, and from one of the early directions may turn to either side. Otherwise it
 * turns only where the tile before had no exit that way; on an eight-way grid, by up to twice as
 * much, as walls bar the diagonals beside them. */
void gpi_wave_prepare(gpi_flood *flood)
{
    int count;
    const uint8_t *round = directions_round(flood->graph, &count);
    for (unsigned exits = 0; exits < 256; exits++) {
        for (int i = 0; i < count; i++) {
            unsigned onward = round[i];
            for (int turn = 1; turn < count; turn += count - 2) {
                unsigned aside = round[(i + turn) % count];
                unsigned square = count == 8 ? round[(i + 2 * turn) % count] : 0;
                onward |= (i % 2 == 0 ? aside : 0) | (exits & aside ? 0 : aside | square);
            }
            flood->onward[exits * GP_DIRECTION_COUNT + (unsigned)gpi_lowest_bit(round[i])] =
                (uint8_t)onward;
        }
    }
}

GPI_INLINE void leave_band(const gpi_flood *flood, gpi_wave *wave, int32_t shape, bool flees)
{
    const gp_tilegraph *graph = flood->graph;
    const uint8_t *all_exits = graph->exits;
    gpi_cost *costs = flood->costs;
    uint8_t *marks = flood->marks;
    uint8_t *onward = flood->onward;
    gp_tile *end = wave->end;
    gp_tile *later = wave->later;
    const gp_tile *first = wave->first;
    const gp_tile *last = wave->first = end;
    for (ptrdiff_t next = *first; first < last;) {
        ptrdiff_t tile = next;
        next = *++first; /* a turn early, so that it does not wait for the writes before it */
        size_t exits = all_exits[tile];
        unsigned open = onward[GPI_ONWARD_TABLE_SIZE + tile];
        if (flees) {
            open |= marks[tile] & GPI_FLOOD_NEAR_THREAT ? UINT8_MAX : 0;
        } else {
            marks[tile] |= GPI_FLOOD_LISTED;
        }
        const int32_t *offsets =
            graph->offsets[shape == GP_GRID_HEX ? gpi_graph_parity(graph, (gp_tile)tile) : 0];
        gpi_cost here = costs[tile];
        for (open &= (unsigned)exits; open != 0; open &= open - 1) {
            size_t direction = (unsigned)gpi_lowest_bit(open);
            ptrdiff_t other = tile + offsets[direction];
            bool is_long = shape == GP_GRID_SQUARE8 && direction >= GP_DIRECTION_NORTH_WEST;
            gpi_cost cost = here + (is_long ? GPI_DIAGONAL : GPI_STRAIGHT);
            gpi_cost old = costs[other];
            if (cost >= old) {
                continue;
            }
            // NOLINTNEXTLINE(performance-no-int-to-ptr): a pointer may not be moved off its array
            gpi_prefetch((const void *)((uintptr_t)(costs + other) +
                                        (uintptr_t)offsets[direction] * sizeof *costs));
            costs[other] = cost;
            onward[GPI_ONWARD_TABLE_SIZE + other] = onward[exits * GP_DIRECTION_COUNT + direction];
            if (old == GPI_NO_PATH) {
                *(is_long ? later++ : end++) = (gp_tile)other;
            }
        }
    }
    wave->end = end;
    wave->later = later;
}

/* Completes the next band with the tiles that have turned out to belong to it. */
static void admit_to_band(const gpi_flood *flood, gpi_wave *wave)
{
    gpi_wave lists = *wave;
    lists.later = flood->changes;
    for (const gp_tile *waiting = flood->changes; waiting < wave->later; waiting++) {
        gp_tile tile = *waiting;
        bool is_due = flood->costs[tile] < lists.band_end;
        *lists.end = *lists.later = tile;
        lists.end += is_due;
        lists.later += !is_due;
    }
    *wave = lists;
}

GPI_INLINE void leave_band_of_shape(const gpi_flood *flood, gpi_wave *wave, int32_t shape)
{
    if (flood->threats) {
        leave_band(flood, wave, shape, true);
    } else {
        leave_band(flood, wave, shape, false);
    }
}

void gpi_wave_advance(const gpi_flood *flood, gpi_wave *wave)
{
    admit_to_band(flood, wave);
    if (flood->graph->shape == GP_GRID_SQUARE4) {
        leave_band_of_shape(flood, wave, GP_GRID_SQUARE4);
    } else if (flood->graph->shape == GP_GRID_SQUARE8) {
        leave_band_of_shape(flood, wave, GP_GRID_SQUARE8);
    } else {
        leave_band_of_shape(flood, wave, GP_GRID_HEX);
    }
    wave->band_end += GPI_STRAIGHT;
}

/* Takes back the tiles that have not been left, if they are beyond the limit. */
static void trim_wave(gpi_flood *flood, gpi_wave wave)
{
    for (const gp_tile *tile = flood->changes; tile < wave.later; tile++) {
        *wave.end++ = *tile;
    }
    flood->is_cut_off = wave.first < wave.end;
    for (const gp_tile *tile = wave.first; tile < wave.end; tile++) {
        if (flood->costs[*tile] > flood->limit) {
            flood->costs[*tile] = GPI_NO_PATH;
        } else {
            flood->marks[*tile] |= GPI_FLOOD_LISTED;
            *wave.first++ = *tile;
        }
    }
    flood->count = (int32_t)(wave.first - flood->tiles);
}

void gpi_flood_by_wave(gpi_flood *flood, const gpi_flood_extent *extent)
{
    for (int32_t i = 0; i < flood->count; i++) {
        flood->onward[GPI_ONWARD_TABLE_SIZE + flood->tiles[i]] = UINT8_MAX;
    }
    gpi_wave wave = {flood->tiles, flood->tiles + flood->count, flood->changes, GPI_STRAIGHT};
    while (wave.band_end - 1 <= flood->limit && !gpi_wave_is_over(flood, &wave)) {
        gpi_wave_advance(flood, &wave);
        gpi_flood_stop_if_enough(flood, extent, wave.band_end - GPI_STRAIGHT,
                                 wave.first - flood->tiles);
    }
    trim_wave(flood, wave);
}
