/* Breadth-first search, for graphs on which all steps are equally long: the first offer that a tile
 * gets is its best, so no cost is ever compared or lowered. It is kept for the reason that wave.c
 * gives; the general flood takes 2 to 6 times as long.
 *
 * Whether a neighbour is new is as hard to predict as the map, so it is counted by adding its byte
 * of `untouched`, and not by a branch. */
#include "flood_rules.h"

enum {
    BREADTH_TURNS = GP_MAX_COST + 1
};

typedef struct breadth_front {
    gp_tile *end; /* of the flood's list */
    uint8_t *untouched;
    const uint8_t *links;
    uint32_t inner_columns; /* of a four-way grid with plain links, or else 0 */
    int way;
} breadth_front;

static inline void touch_tile(breadth_front *front, ptrdiff_t tile, unsigned is_new)
{
    front->untouched[tile] = 0;
    *front->end = (gp_tile)tile;
    front->end += is_new;
}

GPI_INLINE void touch_neighbours(breadth_front *front, const gp_tilegraph *graph, gp_tile tile)
{
    const uint8_t *untouched = front->untouched;
    if ((uint32_t)(gpi_graph_column(graph, tile) - 1) < front->inner_columns) {
        const ptrdiff_t width = graph->width;
        const unsigned are_new[4] = {untouched[tile - width], untouched[tile + width],
                                     untouched[(ptrdiff_t)tile - 1],
                                     untouched[(ptrdiff_t)tile + 1]};
        touch_tile(front, tile - width, are_new[0]);
        touch_tile(front, tile + width, are_new[1]);
        touch_tile(front, (ptrdiff_t)tile - 1, are_new[2]);
        touch_tile(front, (ptrdiff_t)tile + 1, are_new[3]);
    } else if (gpi_graph_has_far_links(graph, tile, front->way)) {
        gpi_link links[GPI_MAX_LINKS];
        for (int i = gpi_graph_links(graph, tile, front->way, links); i-- > 0;) {
            touch_tile(front, links[i].tile, untouched[links[i].tile]);
        }
    } else {
        bool is_block = graph->shape == GPI_SHAPE_BLOCKS;
        const int32_t *steps = is_block ? &graph->blocks.neighbours[4 * tile]
                                        : graph->offsets[gpi_graph_parity(graph, tile)];
        for (unsigned open = front->links[tile]; open != 0; open &= open - 1) {
            gp_tile other = (is_block ? 0 : tile) + steps[gpi_lowest_bit(open)];
            touch_tile(front, other, untouched[other]);
        }
    }
}

/* This and the next return how many tiles they have touched. */
static int32_t spread_evenly(gpi_flood *flood, const gp_tilegraph *restrict graph,
                             breadth_front front, const gpi_flood_extent *extent)
{
    const gpi_cost step = GPI_STRAIGHT * graph->costs[0];
    gpi_cost *costs = flood->costs;
    const gp_tile *first = flood->tiles;
    for (gpi_cost cost = 0; first < front.end && cost <= flood->limit; cost += step) {
        /* Each tile is read a turn early, so that it does not wait for the writes before it. */
        gp_tile next = *first;
        for (const gp_tile *level_end = front.end; first < level_end;) {
            gp_tile tile = next;
            next = *++first;
            costs[tile] = cost;
            touch_neighbours(&front, graph, tile);
        }
        gpi_flood_stop_if_enough(flood, extent, cost + GPI_STRAIGHT, first - flood->tiles);
    }
    flood->count = (int32_t)(first - flood->tiles);
    flood->is_cut_off = first < front.end;
    return (int32_t)(front.end - flood->tiles);
}

/* With uneven costs a tile waits for as many turns as it costs, before it passes the flood on.
 * Toward the sources its own cost is paid by the tiles after it. Those of each turn are chained by
 * their places in the list, which keeps them close together in memory. */
static int32_t spread_by_turns(gpi_flood *flood, const gp_tilegraph *restrict graph,
                               breadth_front front, const gpi_flood_extent *extent)
{
    const gpi_cost own_step = front.way == GPI_LEAVING ? GPI_STRAIGHT : 0;
    const int32_t free_count = own_step ? flood->count : 0;
    const gp_tile *tiles = flood->tiles;
    gpi_cost *costs = flood->costs;
    int32_t *chains = flood->changes; /* by place, from 1; 0 ends a chain */
    int32_t heads[BREADTH_TURNS] = {0};
    int32_t chained = 0;
    int32_t passed = 0;
    for (gpi_cost turn = 0;;) {
        for (; tiles + chained < front.end; chained++) {
            gpi_cost wait = chained < free_count ? 0 : graph->costs[tiles[chained]];
            costs[tiles[chained]] = turn * GPI_STRAIGHT + wait * own_step;
            chains[chained + 1] = heads[(turn + wait) & (BREADTH_TURNS - 1)];
            heads[(turn + wait) & (BREADTH_TURNS - 1)] = chained + 1;
        }
        gpi_flood_stop_if_enough(flood, extent, (turn + 1) * GPI_STRAIGHT, chained);
        while (passed < chained && heads[turn & (BREADTH_TURNS - 1)] == 0) {
            turn++;
        }
        if (passed == chained || turn * GPI_STRAIGHT > flood->limit) {
            break;
        }
        int32_t place = heads[turn & (BREADTH_TURNS - 1)];
        for (heads[turn & (BREADTH_TURNS - 1)] = 0; place != 0; passed++) {
            gp_tile tile = tiles[place - 1];
            place = chains[place];
            touch_neighbours(&front, graph, tile);
        }
    }
    flood->is_cut_off = passed < chained;
    for (int i = 0; own_step && flood->is_cut_off && i < BREADTH_TURNS; i++) {
        for (int32_t place = heads[i]; place != 0; place = chains[place]) {
            costs[tiles[place - 1]] = GPI_NO_PATH;
        }
    }
    return flood->count = chained;
}

static void catch_up_untouched(gpi_flood *flood)
{
    const gp_tilegraph *graph = flood->graph;
    uint8_t *restrict untouched = flood->untouched;
    const uint8_t *solid = graph->solid;
    if (flood->untouched_revision == 0 || !gpi_graph_remembers(graph, flood->untouched_revision)) {
        for (gp_tile tile = 0, count = graph->tile_count; tile < count; tile++) {
            untouched[tile] = solid[tile] ^ 1;
        }
        flood->untouched_revision = graph->revision;
    }
    for (; flood->untouched_revision < graph->revision; flood->untouched_revision++) {
        gp_tile tile = gpi_graph_edited(graph, flood->untouched_revision);
        untouched[tile] = solid[tile] ^ 1;
    }
}

/* Marks the tiles that are listed, and leaves none touched. */
static void mark_touched_tiles(gpi_flood *flood, int32_t touched)
{
    uint8_t *restrict untouched = flood->untouched;
    uint8_t *restrict marks = flood->marks;
    const uint8_t *solid = flood->graph->solid;
    bool is_whole = flood->count > flood->graph->tile_count / 16;
    for (int32_t i = is_whole ? flood->count : 0; i < touched; i++) {
        untouched[flood->tiles[i]] = 1;
    }
    gpi_flood_mark(flood, flood->tiles, is_whole ? 0 : flood->count, GPI_FLOOD_LISTED, true);
    for (gp_tile tile = 0, count = is_whole ? flood->graph->tile_count : 0; tile < count; tile++) {
        marks[tile] |= (untouched[tile] | solid[tile]) ^ GPI_FLOOD_LISTED;
        untouched[tile] = solid[tile] ^ 1;
    }
}

void gpi_flood_breadth_first(gpi_flood *flood, const gpi_flood_extent *extent)
{
    const gp_tilegraph *graph = flood->graph;
    catch_up_untouched(flood);
    for (int32_t i = 0; i < flood->count; i++) {
        flood->untouched[flood->tiles[i]] = 0;
    }
    bool is_plain = graph->shape == GP_GRID_SQUARE4 && gpi_graph_has_plain_links(graph);
    breadth_front front = {flood->tiles + flood->count, flood->untouched,
                           flood->way == GPI_LEAVING ? graph->exits : graph->entries,
                           is_plain ? gpi_max(graph->width - 2, 0) : 0, flood->way};
    mark_touched_tiles(flood, (gpi_graph_has_even_costs(graph) ? spread_evenly : spread_by_turns)(
                                  flood, graph, front, extent));
}
