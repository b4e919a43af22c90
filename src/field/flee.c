/* Fleeing. Always stepping to the neighbour farthest from the threat ends in the nearest dead end.
 * So each tile gets a danger, which falls along the path to the best refuge, and a second flood
 * carries it backward from the refuges:
 *
 * - Where a tile beyond the limit of the first flood can be got to, the danger is the cost of the
 *   walk.
 * - Elsewhere any tile is a refuge, and the best is that whose distance from the threats, times
 *   one and a half, most exceeds the cost of the walk. With a factor above 1, a longer way out
 *   beats a dead end although it starts no better (the idea of Brogue's safety maps). */
#include "flee.h"

#include "../search/wave.h"

void gpi_flee_forget(const gpi_flood *threats, gpi_cost *dangers)
{
    if (threats->count > threats->graph->tile_count / 8) {
        memset(dangers, 0, (size_t)threats->graph->tile_count * sizeof *dangers);
        return;
    }
    for (int32_t i = 0; i < threats->count; i++) {
        dangers[threats->tiles[i]] = 0;
    }
}

/* Whether a step is less dangerous than staying, for a tile whose neighbours were all reached. Such
 * a tile need not start in the queue, as the flood is sure to come to it. */
static bool has_safer_neighbour(const gpi_flood *pass, gp_tile tile)
{
    const gp_tilegraph *graph = pass->graph;
    for (unsigned open = graph->exits[tile]; open != 0; open &= open - 1) {
        int direction = gpi_lowest_bit(open);
        gp_tile other = gpi_shaped_step(graph, graph->shape, tile, direction);
        gpi_cost step = gpi_graph_step_length(graph, direction) * graph->costs[other];
        if (pass->threats[other] - pass->threats[tile] >= step &&
            !(pass->marks[other] & pass->rules & GPI_FLOOD_AVOID)) {
            return true;
        }
    }
    return false;
}

/* Gives each tile that has a step out of reach of the threats the cost of that step. */
static void offer_ways_out(const gpi_flood *pass, gpi_wave *wave, gpi_cost interior)
{
    const gp_tilegraph *graph = pass->graph;
    for (int32_t i = pass->count;
         i-- > 0 && pass->threats[pass->tiles[i]] > interior - GPI_STRAIGHT;) {
        gp_tile tile = pass->tiles[i];
        for (unsigned open = graph->exits[tile]; open != 0; open &= open - 1) {
            int direction = gpi_lowest_bit(open);
            if (pass->threats[gpi_shaped_step(graph, graph->shape, tile, direction)] ==
                GPI_NO_PATH) {
                gpi_wave_offer(pass, wave, tile, gpi_graph_step_length(graph, direction));
            }
        }
    }
}

/* Refuges join the wave as it comes to the danger of staying on them. They are the flood's list
 * from its end down to `near_count`, which is in order only to within a step. */
static void spread_from_refuges(const gpi_flood *pass, gpi_wave *wave, int32_t near_count)
{
    int32_t left = pass->count;
    wave->band_end = gpi_flood_own_cost(pass, pass->tiles[left - 1]) - GPI_STRAIGHT;
    while (left > near_count || !gpi_wave_is_over(pass, wave)) {
        for (; left > near_count; left--) {
            gpi_cost danger = gpi_danger_of_staying(pass->threats[pass->tiles[left - 1]]);
            if (danger > wave->band_end + 2 * GPI_STRAIGHT) {
                break;
            }
            gpi_wave_offer(pass, wave, pass->tiles[left - 1], danger);
        }
        gpi_wave_advance(pass, wave);
    }
}

/* On a plain grid the dangers are a wave too. It goes round the tiles that are too near a threat,
 * as no other may step onto them, and leaves those to the caller. Returns how many they are: they
 * come first in the flood's list. */
static int32_t flee_by_wave(gpi_flood *pass, gpi_cost interior)
{
    int32_t near_count = 0;
    int32_t marked_count = 0;
    for (;
         marked_count < pass->count && pass->threats[pass->tiles[marked_count]] < 2 * GPI_TOO_NEAR;
         marked_count++) {
        if (pass->threats[pass->tiles[marked_count]] < GPI_TOO_NEAR) {
            pass->costs[pass->tiles[near_count++]] = 0; /* which nothing betters */
        }
    }
    gpi_flood_mark(pass, pass->tiles, marked_count, GPI_FLOOD_NEAR_THREAT, true);
    gp_tile *list = (gp_tile *)pass->nodes;
    gpi_wave wave = {list, list, pass->changes, 2 * GPI_STRAIGHT};
    offer_ways_out(pass, &wave, interior);
    while (!gpi_wave_is_over(pass, &wave)) {
        gpi_wave_advance(pass, &wave);
    }
    if (wave.end - list < pass->count - near_count) {
        spread_from_refuges(pass, &wave, near_count);
    }
    memset(list, 0, (size_t)(wave.end - list + 1) * sizeof *list);
    gpi_flood_mark(pass, pass->tiles, marked_count, GPI_FLOOD_NEAR_THREAT, false);
    return near_count;
}

void gpi_flee_compute(const gpi_flood *threats, gpi_cost *dangers, unsigned rules)
{
    gpi_flood pass = gpi_flee_pass(threats, dangers, rules);
    gpi_cost interior = threats->is_cut_off ? gpi_flood_interior(threats) : GPI_NO_PATH;
    bool is_whole = pass.count > pass.graph->tile_count / 8; /* quicker in the order of memory */
    int32_t count = is_whole ? pass.graph->tile_count : pass.count;
    if (gpi_wave_suits(&pass)) {
        for (int32_t i = 0; i < count; i++) {
            gp_tile tile = is_whole ? i : pass.tiles[i];
            dangers[tile] = threats->costs[tile] == GPI_NO_PATH ? 0 : GPI_NO_PATH;
        }
        count = flee_by_wave(&pass, interior);
        is_whole = false;
        interior = -1;
    }
    for (int32_t i = 0; i < count; i++) {
        gp_tile tile = is_whole ? i : pass.tiles[i];
        dangers[tile] = gpi_flood_own_cost(&pass, tile);
    }
    gpi_tile_queue queue = {.nodes = pass.nodes};
    for (int32_t i = 0; i < count; i++) {
        gp_tile tile = is_whole ? i : pass.tiles[i];
        if (threats->costs[tile] == GPI_NO_PATH ||
            (threats->costs[tile] <= interior && has_safer_neighbour(&pass, tile))) {
            continue;
        }
        dangers[tile] = gpi_flood_best_cost(&pass, tile);
        gpi_queue_add(&queue, tile, dangers[tile]);
    }
    gpi_flood_dijkstra(&pass, &queue, NULL);
}

bool gpi_flee_repair(gpi_flood *threats, gpi_cost *dangers, unsigned rules, uint64_t revision)
{
    gpi_flood pass = gpi_flee_pass(threats, dangers, rules);
    gpi_flood_list_dependents(&pass); /* a tile's distance decides which steps may enter it */
    bool is_repaired = gpi_flood_list_edits(&pass, revision) && gpi_flood_repair(&pass);
    threats->change_count = pass.change_count;
    return is_repaired;
}
