/* gp_path_find: settles what needs no search, and picks the search for the rest.
 *
 * The regions may be behind the graph, and must not show through in any answer. So they only spare
 * searches that would fail; and after one that does fail they are made exact and asked again. */
#include "astar.h"
#include "beeline.h"
#include "ends.h"
#include "jump.h"
#include "regions.h"

bool gpi_finder_reserve(gp_pathfinder *finder)
{
    return !gpi_jump_suits_layout(finder->graph) || gpi_jump_reserve(finder);
}

/* Rounds up a hair, so that a path's own cost is a limit that lets it through. */
static gpi_cost cost_limit(double max_cost)
{
    double limit = max_cost * (double)GPI_STRAIGHT * (1 + 4 * DBL_EPSILON) + 0.5;
    return limit < (double)GPI_UNMARKED ? (gpi_cost)limit : (gpi_cost)GPI_UNMARKED;
}

static bool is_blocked(const gp_tilegraph *graph, const gpi_query *query, gp_tile tile)
{
    return graph->solid[tile] || (tile != query->start && gpi_is_marked(query->marks, tile));
}

static void list_ends(const gp_tilegraph *graph, gpi_query *query, bool stops_beside)
{
    query->ends[0] = query->goal;
    int count = stops_beside ? gpi_tiles_beside(graph, query->goal, query->ends) : 1;
    query->end_count = 0;
    for (int i = 0; i < count; i++) {
        if (!is_blocked(graph, query, query->ends[i])) {
            query->ends[query->end_count++] = query->ends[i];
        }
    }
}

static bool is_any_end_in_region(gp_pathfinder *finder, const gpi_query *query)
{
    gp_tile region = gpi_region_of(finder, query->start);
    for (int i = 0; i < query->end_count; i++) {
        if (gpi_region_of(finder, query->ends[i]) == region) {
            return true;
        }
    }
    return false;
}

static bool enters_marked_tile(const gpi_query *query, const gp_path *path)
{
    for (int32_t i = 1; i < path->length; i++) {
        if (gpi_is_marked(query->marks, path->tiles[i])) {
            return true;
        }
    }
    return false;
}

/* Returns GP_STATUS_TOO_LARGE if it takes the general search. The fast paths know nothing of the
 * tiles to avoid, but what they find is as a rule clear of them. */
static gp_status try_fast_paths(gp_pathfinder *finder, const gpi_query *query, gp_path *path)
{
    gp_status status = GP_STATUS_TOO_LARGE;
    if (finder->graph->extra_links.count == 0 && gpi_beeline(finder, query, path)) {
        status = GP_STATUS_OK;
    } else if (gpi_jump_suits(finder->graph)) {
        status = gpi_jump_find(finder, query, path);
    }
    if (status == GP_STATUS_OK && query->has_marks && enters_marked_tile(query, path)) {
        *path = (gp_path){0};
        return GP_STATUS_TOO_LARGE;
    }
    return status;
}

static gp_status settle_for_nearest(gp_pathfinder *finder, gpi_query *query, gp_path *path)
{
    gpi_regions_refresh(finder);
    query->settles = true;
    if (!is_any_end_in_region(finder, query)) {
        gpi_end_at_nearest(finder, query);
        if (query->end_count > 0 && try_fast_paths(finder, query, path) == GP_STATUS_OK) {
            return GP_STATUS_PARTIAL;
        }
        query->end_count = 0;
    }
    return gpi_astar(finder, query, path);
}

static gp_status search(gp_pathfinder *finder, gpi_query *query, const gp_path_options *options,
                        gp_path *path)
{
    bool is_hopeless = query->end_count == 0 ||
                       (gpi_regions_catch_up(finder) && !is_any_end_in_region(finder, query));
    gp_status status = is_hopeless ? GP_STATUS_UNREACHABLE : try_fast_paths(finder, query, path);
    if (status == GP_STATUS_TOO_LARGE && query->has_marks) {
        gpi_drop_shut_in_ends(finder, query);
        is_hopeless = query->end_count == 0;
        status = is_hopeless ? GP_STATUS_UNREACHABLE : status;
    }
    if (status != GP_STATUS_OK && options->take_nearest) {
        return settle_for_nearest(finder, query, path);
    }
    if (status == GP_STATUS_TOO_LARGE) {
        status = gpi_astar(finder, query, path);
    }
    if (status == GP_STATUS_OK || is_hopeless) {
        return status;
    }
    gpi_regions_refresh(finder);
    return is_any_end_in_region(finder, query) ? status : GP_STATUS_UNREACHABLE;
}

gp_status gp_path_find(gp_pathfinder *finder, gp_tile start, gp_tile goal,
                       const gp_path_options *options, gp_path *path)
{
    if (!finder || !path) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    const gp_tilegraph *graph = finder->graph;
    options = gpi_checked_options(graph, options);
    if (!options || !gpi_graph_has(graph, start) || !gpi_graph_has(graph, goal)) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    if (gpi_jump_suits(graph) && !gpi_jump_reserve(finder)) {
        return GP_STATUS_OUT_OF_MEMORY;
    }
    *path = (gp_path){0};
    if (graph->solid[start]) {
        return GP_STATUS_START_BLOCKED;
    }
    if (start == goal) {
        finder->tiles[0] = start;
        *path = (gp_path){finder->tiles, 1, 0};
        return GP_STATUS_OK;
    }

    gpi_query query; /* not zeroed: its list of ends would be much of a short query's time */
    query.start = start;
    query.goal = goal;
    query.marks = gpi_marks_open(finder);
    query.has_marks = options->avoid_count > 0;
    query.budget = options->budget;
    query.max_cost = cost_limit(options->max_cost);
    query.settles = false;
    /* This is the only look at the list, which may be the finder's own last path. */
    gpi_mark_all(query.marks, options->avoid, options->avoid_count, 0);
    list_ends(graph, &query, options->stop_beside);
    bool is_strict = !options->stop_beside && !options->take_nearest;
    gp_status status = query.end_count == 0 && is_strict ? GP_STATUS_GOAL_BLOCKED
                                                         : search(finder, &query, options, path);
    gpi_marks_close(finder, 0);
    return status;
}

gp_status gp_path_check(gp_pathfinder *finder, gp_tile start, gp_tile goal)
{
    if (!finder || !gpi_graph_has(finder->graph, start) || !gpi_graph_has(finder->graph, goal)) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    if (finder->graph->solid[start] || finder->graph->solid[goal]) {
        return finder->graph->solid[start] ? GP_STATUS_START_BLOCKED : GP_STATUS_GOAL_BLOCKED;
    }
    gpi_regions_refresh(finder);
    if (gpi_region_of(finder, start) != gpi_region_of(finder, goal)) {
        return GP_STATUS_UNREACHABLE;
    }
    gp_path path;
    return finder->regions.is_two_way ? GP_STATUS_OK
                                      : gp_path_find(finder, start, goal, NULL, &path);
}
