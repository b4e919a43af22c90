#include "cheapest.h"

#include "../reference/dijkstra.h"
#include "random_graph.h"
#include "test.h"

gp_pathfinder *make_pathfinder(gp_tilegraph *graph)
{
    gp_pathfinder *finder;
    assert_ok(gp_pathfinder_create(graph, &finder));
    return finder;
}

void check_paths_are_cheapest(const gp_tilegraph *graph, gp_pathfinder *finder, gp_rng *rng,
                              int goal_count)
{
    gp_tile start = random_open_tile(graph, rng);
    double *costs = reference_costs_from(graph, start, NULL, 0);
    for (int i = 0; i < goal_count; i++) {
        gp_tile goal = random_open_tile(graph, rng);
        gp_path path;
        gp_status status = gp_path_find(finder, start, goal, NULL, &path);
        if (isinf(costs[goal])) {
            assert_in_range(status, GP_STATUS_UNREACHABLE, GP_STATUS_GOAL_BLOCKED);
            continue;
        }
        assert_ok(status);
        assert_int_equal(path.tiles[0], start);
        assert_int_equal(path.tiles[path.length - 1], goal);
        assert_near(path.cost, costs[goal], 1e-7);
        assert_near(reference_walk_cost(graph, path.tiles, path.length), costs[goal], 1e-7);
    }
    free(costs);
}
