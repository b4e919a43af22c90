/* A query's lists of tiles, and their flags. */
#include "query.h"

#include "../tilegraph/distance.h"

static gp_tile *copy_and_flag(gp_pathfinder *finder, gp_tile *to, const gp_tile *tiles,
                              int32_t count, unsigned flag)
{
    for (int32_t i = 0; i < count; i++) {
        to[i] = tiles[i];
        finder->flags[tiles[i]] |= (uint8_t)flag;
    }
    return to + count;
}

static void clear_flags(gp_pathfinder *finder, const gp_tile *tiles, int32_t count, unsigned flags)
{
    for (int32_t i = 0; i < count; i++) {
        finder->flags[tiles[i]] &= (uint8_t)~flags;
    }
}

void gpi_put_nearest_first(const gp_tilegraph *graph, gp_tile start, gp_tile *tiles, int32_t count)
{
    if (count < 2) {
        return;
    }
    int32_t nearest = 0;
    double least = INFINITY;
    for (int32_t i = 0; i < count; i++) {
        double gap = gpi_gap(graph, start, tiles[i]);
        if (gap < least || (gap == least && tiles[i] < tiles[nearest])) {
            nearest = i;
            least = gap;
        }
    }
    gp_tile first = tiles[0];
    tiles[0] = tiles[nearest];
    tiles[nearest] = first;
}

bool gpi_query_open(gp_pathfinder *finder, gpi_query *query, gp_tile start, const gp_tile *goals,
                    int32_t goal_count, const gp_path_options *options)
{
    int64_t count = (int64_t)goal_count + options->avoid_count + options->stop_count;
    if (!gpi_array_reserve(&finder->lists, &finder->graph->allocator, count, sizeof(gp_tile))) {
        return false;
    }
    *query = (gpi_query){.start = start,
                         .budget = options->budget,
                         .max_cost = gpi_path_cost_limit(options->max_cost),
                         .is_approximate = options->approximate && !options->fewest_turns,
                         .wants_fewest_turns = options->fewest_turns != 0,
                         .goals = finder->lists.items,
                         .goal_count = goal_count,
                         .avoid_count = options->avoid_count,
                         .stop_count = options->stop_count};
    for (int32_t i = 0; i < goal_count; i++) {
        query->goals[i] = goals[i];
    }
    gpi_put_nearest_first(finder->graph, start, query->goals, goal_count);
    query->avoid = query->goals + goal_count;
    query->stops =
        copy_and_flag(finder, query->avoid, options->avoid, options->avoid_count, GPI_TILE_AVOIDED);
    copy_and_flag(finder, query->stops, options->stops, options->stop_count, GPI_TILE_STOP);
    finder->flags[start] = 0;
    return true;
}

void gpi_query_close(gp_pathfinder *finder, gpi_query *query)
{
    gpi_query_drop_ends(finder, query);
    clear_flags(finder, query->avoid, query->avoid_count, GPI_TILE_AVOIDED);
    clear_flags(finder, query->stops, query->stop_count, GPI_TILE_STOP);
}

void gpi_query_drop_ends(gp_pathfinder *finder, gpi_query *query)
{
    clear_flags(finder, query->ends, query->end_count, GPI_TILE_END);
    query->end_count = 0;
}

bool gpi_query_add_end(gp_pathfinder *finder, gpi_query *query, gp_tile tile)
{
    if (finder->graph->solid[tile] || finder->flags[tile] & (GPI_TILE_AVOIDED | GPI_TILE_END)) {
        return true;
    }
    finder->ends.count = query->end_count;
    if (!gpi_array_reserve(&finder->ends, &finder->graph->allocator, query->end_count + 1,
                           sizeof tile)) {
        return false;
    }
    query->ends = finder->ends.items;
    query->ends[query->end_count++] = tile;
    finder->flags[tile] |= GPI_TILE_END;
    return true;
}

/* Adds the tiles from which one step would lead to the goal if both were open. */
static bool add_ends_beside(gp_pathfinder *finder, gpi_query *query, gp_tile goal)
{
    const gp_tilegraph *graph = finder->graph;
    bool has_room = goal != query->start || gpi_query_add_end(finder, query, goal);
    for (int direction = 0; direction < GP_DIRECTION_COUNT; direction++) {
        gp_tile tile = gpi_graph_adjacent(graph, goal, direction);
        if (tile != GP_NO_TILE && gpi_graph_would_step(graph, tile, direction ^ 1)) {
            has_room = has_room && gpi_query_add_end(finder, query, tile);
        }
    }
    for (const gpi_extra_link *link = gpi_first_extra_link(graph, goal, GPI_ENTERING); link;
         link = gpi_next_extra_link(graph, link, GPI_ENTERING)) {
        has_room = has_room && gpi_query_add_end(finder, query, link->tiles[0]);
    }
    return has_room;
}

bool gpi_query_end_at_goals(gp_pathfinder *finder, gpi_query *query, bool stops_beside)
{
    const gp_tilegraph *graph = finder->graph;
    query->slack = stops_beside ? gpi_graph_step_length(graph, GP_DIRECTION_NORTH_WEST) : 0;
    for (int32_t i = 0; i < query->goal_count; i++) {
        if (!(stops_beside ? add_ends_beside(finder, query, query->goals[i])
                           : gpi_query_add_end(finder, query, query->goals[i]))) {
            return false;
        }
    }
    gpi_put_nearest_first(graph, query->start, query->ends, query->end_count);
    return true;
}
