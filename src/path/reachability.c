/* The regions know the graph's walls, and can be told of a query's obstacles at the price of an
 * edit for each. Most queries are settled sooner by two small floods in step, one from the start
 * and one back from the ends, each heading for the other. */
#include "reachability.h"

enum {
    LEAST_CUT_OFF_WORK = 64,  /* tiles, however small the budget */
    REGIONS_WORK = 2048,      /* what asking the regions costs, in tiles of the floods */
    REGIONS_OBSTACLE_WORK = 8 /* and more for each obstacle */
};

gp_status gpi_check_tile(gp_pathfinder *finder, const gpi_query *query, gp_tile tile)
{
    gp_status status = gpi_regions_reach(&finder->regions, query->start, tile);
    if (finder->flags[tile] & finder->regions.barring.flags & GPI_TILE_STOP) {
        gpi_link links[GPI_MAX_LINKS];
        int count = gpi_graph_links(finder->graph, tile, GPI_ENTERING, links);
        for (int i = 0; status == GP_STATUS_UNREACHABLE && i < count; i++) {
            status = gpi_regions_reach(&finder->regions, query->start, links[i].tile);
        }
    }
    return status;
}

gp_status gpi_check_ends(gp_pathfinder *finder, const gpi_query *query)
{
    gp_status status = GP_STATUS_UNREACHABLE;
    for (int32_t i = 0; status == GP_STATUS_UNREACHABLE && i < query->end_count; i++) {
        status = gpi_check_tile(finder, query, query->ends[i]);
    }
    return status;
}

/* A queue with two ends, in a ring. Tiles that lead toward `aim` go to its front. */
typedef struct cut_off_side {
    gp_tile *ring;
    int32_t first, count;
    gp_tile aim;
    uint64_t mark; /* its way, GPI_LEAVING or GPI_ENTERING */
} cut_off_side;

static void queue_on_side(const gp_tilegraph *graph, gpi_marks marks, cut_off_side *side,
                          gp_tile tile, bool is_nearer)
{
    gpi_mark(marks, tile, side->mark);
    side->first = is_nearer ? (side->first > 0 ? side->first : graph->tile_count) - 1 : side->first;
    int32_t place = is_nearer ? side->first : side->first + side->count;
    side->ring[place < graph->tile_count ? place : place - graph->tile_count] = tile;
    side->count++;
}

/* Takes a tile from a side's queue, and follows its links. Returns whether the sides meet. */
static bool spread_side(const gp_pathfinder *finder, gpi_marks marks, cut_off_side *side, int way)
{
    const gp_tilegraph *graph = finder->graph;
    gp_tile tile = side->ring[side->first];
    side->first = side->first + 1 < graph->tile_count ? side->first + 1 : 0;
    side->count--;
    if (way == GPI_LEAVING && finder->flags[tile] & GPI_TILE_STOP) {
        return false;
    }
    unsigned barring = GPI_TILE_AVOIDED | (way == GPI_ENTERING ? GPI_TILE_STOP : 0);
    gpi_cost gap = gpi_graph_distance(graph, tile, side->aim);
    gpi_link links[GPI_MAX_LINKS];
    for (int i = 0, count = gpi_graph_links(graph, tile, way, links); i < count; i++) {
        gp_tile next = links[i].tile;
        if (finder->flags[next] & barring || gpi_mark_of(marks, next) == side->mark) {
            continue;
        }
        if (gpi_mark_of(marks, next) == (side->mark ^ 1)) {
            return true;
        }
        queue_on_side(graph, marks, side, next, gpi_graph_distance(graph, next, side->aim) < gap);
    }
    return false;
}

/* Returns OK if the sides meet, UNREACHABLE if one runs out of tiles, or else OVER_BUDGET. */
static gp_status flood_from_both_sides(gp_pathfinder *finder, const gpi_query *query,
                                       gpi_marks marks, int64_t work)
{
    const gp_tilegraph *graph = finder->graph;
    cut_off_side sides[2] = {
        {finder->scratch, 0, 0, query->ends[0], GPI_LEAVING},
        {finder->scratch + graph->tile_count, 0, 0, query->start, GPI_ENTERING}};
    queue_on_side(graph, marks, &sides[GPI_LEAVING], query->start, false);
    for (int32_t i = 0; i < query->end_count; i++) {
        queue_on_side(graph, marks, &sides[GPI_ENTERING], query->ends[i], false);
    }
    for (int way = GPI_ENTERING; work > 0; work--, way = !way) {
        if (spread_side(finder, marks, &sides[way], way)) {
            return GP_STATUS_OK;
        }
        if (sides[way].count == 0) {
            return GP_STATUS_UNREACHABLE;
        }
    }
    return GP_STATUS_OVER_BUDGET;
}

/* About the most tiles that the query's limits let a search visit. */
static int64_t most_search_work(const gpi_query *query)
{
    int64_t steps = query->max_cost / GPI_STRAIGHT;
    int64_t tiles = steps < INT16_MAX ? 2 * steps * steps : INT32_MAX;
    return tiles < query->budget ? tiles : query->budget;
}

gp_status gpi_check_obstacles(gp_pathfinder *finder, const gpi_query *query)
{
    if (finder->flags[query->start] & GPI_TILE_END) {
        return GP_STATUS_OK;
    }
    int64_t search_work = most_search_work(query);
    int64_t regions_work =
        REGIONS_WORK + REGIONS_OBSTACLE_WORK * ((int64_t)query->avoid_count + query->stop_count);
    int64_t work = search_work < regions_work ? search_work : regions_work;
    gp_status status =
        flood_from_both_sides(finder, query, gpi_marks_open(finder), LEAST_CUT_OFF_WORK + work);
    gpi_marks_close(finder, GPI_ENTERING);
    if (status == GP_STATUS_OVER_BUDGET && work == regions_work) {
        gpi_bar_obstacles(finder, query, true);
        status = gpi_check_ends(finder, query);
        gpi_bar_obstacles(finder, query, false);
    }
    return status == GP_STATUS_OVER_BUDGET ? GP_STATUS_OK : status;
}
