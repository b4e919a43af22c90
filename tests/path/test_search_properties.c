/* Searches and questions on random graphs of every kind, with edits in between, held to Dijkstra's
 * algorithm. */
#include "../../src/tilegraph/distance.h"
#include "../reference/dijkstra.h"
#include "../support/random_graph.h"
#include "../support/test.h"

#define TOLERANCE 1e-6

enum {
    FENCED_SIDE = 80
};

/* One query on a graph that has seen others. */
typedef struct trial {
    gp_rng *rng;
    gp_tilegraph *base, *graph; /* the one to edit, and the one to search, which may be its view */
    gp_pathfinder *finder;
    gp_tile start, goal;
} trial;

static void run_trials(int allowed_features, uint64_t seed, int graphs_of_each_kind,
                       void (*check)(const trial *))
{
    trial t = {.rng = make_rng(seed)};
    for (int i = 0; i < graphs_of_each_kind * SHAPE_COUNT * (WITH_EVERYTHING + 1); i++) {
        int features = i / SHAPE_COUNT & WITH_EVERYTHING;
        features |=
            gp_rng_range(t.rng, 0, WITH_ALL_MAPS) & ~WITH_EVERYTHING & -gp_rng_range(t.rng, 0, 1);
        features &= allowed_features;
        t.base = make_random_graph(t.rng, i % SHAPE_COUNT, features, i % 29 == 0 ? 70 : 14);
        t.graph = view_of(t.base);
        assert_ok(gp_pathfinder_create(t.graph, &t.finder));
        for (int query = 0; query < 25; query++) {
            for (int32_t edits = gp_rng_range(t.rng, -2, 4); edits > 0; edits--) {
                edit_at_random(t.base, t.rng, features);
            }
            t.start = random_open_tile(t.graph, t.rng);
            t.goal =
                query % 4 == 0 ? random_tile(t.graph, t.rng) : random_open_tile(t.graph, t.rng);
            if (!gp_tilegraph_is_solid(t.graph, t.start)) {
                check(&t);
            }
        }
        gp_pathfinder_destroy(t.finder);
        gp_tilegraph_destroy(t.base);
    }
    gp_rng_destroy(t.rng);
}

static gp_status expected_status(const trial *t, double cost)
{
    if (gp_tilegraph_is_solid(t->graph, t->goal)) {
        return GP_STATUS_GOAL_BLOCKED;
    }
    return cost < INFINITY ? GP_STATUS_OK : GP_STATUS_UNREACHABLE;
}

/* Checks that the path is legal and costs what it says, and returns its last tile. */
static gp_tile check_path(const trial *t, const gp_path *path, const gp_path_options *options)
{
    assert_true(path->length > 0);
    assert_int_equal(path->tiles[0], t->start);
    assert_near(reference_walk_cost(t->graph, path->tiles, path->length), path->cost, TOLERANCE);
    for (int32_t i = 1; options && i < path->length; i++) {
        for (int32_t j = 0; j < options->avoid_count; j++) {
            assert_int_not_equal(path->tiles[i], options->avoid[j]);
        }
    }
    return path->tiles[path->length - 1];
}

static gp_path_options avoid_some(const trial *t, gp_tile avoid[8])
{
    gp_path_options options;
    gp_path_options_init(&options);
    options.avoid = avoid;
    options.avoid_count = gpi_max(0, gp_rng_range(t->rng, -6, 8));
    for (int32_t i = 0; i < options.avoid_count; i++) {
        avoid[i] = random_tile(t->graph, t->rng);
    }
    return options;
}

static void check_cheapest(const trial *t)
{
    double cost = reference_cost(t->graph, t->start, t->goal);
    gp_path path;
    gp_status status = gp_path_find(t->finder, t->start, t->goal, NULL, &path);
    assert_status(status, expected_status(t, cost));
    if (status == GP_STATUS_OK) {
        assert_int_equal(check_path(t, &path, NULL), t->goal);
        assert_near(path.cost, cost, TOLERANCE);
    }
}

TEST(paths_are_the_cheapest)
{
    run_trials(WITH_ALL_MAPS, 1, 6, check_cheapest);
}

static void check_connection(const trial *t)
{
    double cost = reference_cost(t->graph, t->start, t->goal);
    assert_status(gp_path_check(t->finder, t->start, t->goal), expected_status(t, cost));
}

TEST(check_agrees_with_a_search)
{
    run_trials(WITH_ALL_MAPS, 2, 8, check_connection);
}

/* The cost of the cheapest tile from which a step would enter the goal, were it open. */
static double cost_beside(const trial *t, const double *costs)
{
    int32_t was_solid = gp_tilegraph_is_solid(t->graph, t->goal);
    double cheapest = t->start == t->goal ? 0 : INFINITY;
    assert_ok(gp_tilegraph_set_solid(t->graph, t->goal, 0));
    for (gp_tile tile = 0; tile < t->graph->tile_count; tile++) {
        if (gp_tilegraph_can_step(t->graph, tile, t->goal)) {
            cheapest = fmin(cheapest, costs[tile]);
        }
    }
    assert_ok(gp_tilegraph_set_solid(t->graph, t->goal, was_solid));
    return cheapest;
}

static void check_nearest(const trial *t, const double *costs, double max_cost, gp_tile end)
{
    double gap = gpi_gap(t->graph, end, t->goal);
    for (gp_tile tile = 0; tile < t->graph->tile_count; tile++) {
        if (costs[tile] < INFINITY && costs[tile] <= max_cost) {
            double other = gpi_gap(t->graph, tile, t->goal);
            assert_true(other > gap || (other == gap && costs[tile] > costs[end] - TOLERANCE));
        }
    }
}

static void check_options(const trial *t)
{
    gp_tile avoid[8];
    gp_path_options options = avoid_some(t, avoid);
    options.stop_beside = gp_rng_range(t->rng, 0, 1);
    options.take_nearest = gp_rng_range(t->rng, 0, 1);
    if (gp_rng_range(t->rng, 0, 2) == 0) {
        options.max_cost = gp_rng_range(t->rng, 0, 40) + 0.25;
    }
    if (gp_rng_range(t->rng, 0, 30) == 0) {
        assert_ok(gp_pathfinder_prepare(t->finder));
    }
    double *costs = reference_costs_from(t->graph, t->start, avoid, options.avoid_count);
    double cost = options.stop_beside ? cost_beside(t, costs) : costs[t->goal];
    gp_path path;
    gp_status status = gp_path_find(t->finder, t->start, t->goal, &options, &path);
    if (cost < INFINITY && cost <= options.max_cost) {
        assert_ok(status);
        assert_near(costs[check_path(t, &path, &options)], cost, TOLERANCE);
        assert_near(path.cost, cost, TOLERANCE);
    } else if (options.take_nearest) {
        assert_status(status, GP_STATUS_PARTIAL);
        gp_tile end = check_path(t, &path, &options);
        assert_near(path.cost, costs[end], TOLERANCE);
        assert_true(path.cost <= options.max_cost);
        check_nearest(t, costs, options.max_cost, end);
    } else {
        assert_true(status > 0 && status != GP_STATUS_PARTIAL && path.length == 0);
        assert_true(cost == INFINITY || status == GP_STATUS_OVER_BUDGET);
        assert_true(options.max_cost < INFINITY || status != GP_STATUS_OVER_BUDGET);
    }
    free(costs);
}

TEST(options_hold_in_every_combination)
{
    run_trials(WITH_ALL_MAPS & ~WITH_PROFILE, 3, 8, check_options);
}

TEST(options_hold_on_the_fast_paths)
{
    run_trials(0, 6, 8, check_options);
}

/* The fewest turns on any cheapest path to `goal`: Bellman-Ford over tiles and last directions, of
 * which 8 stands for an extra link, or for none. */
static int fewest_turns_to(const trial *t, const double *costs, gp_tile goal)
{
    int(*lines)[9] = test_malloc((size_t)t->graph->tile_count * sizeof *lines);
    memset(lines, 1, (size_t)t->graph->tile_count * sizeof *lines);
    lines[t->start][8] = 0;
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (gp_tile tile = 0; tile < t->graph->tile_count; tile++) {
            gpi_link links[GPI_MAX_LINKS];
            int count =
                costs[tile] < costs[goal] ? gpi_graph_links(t->graph, tile, GPI_LEAVING, links) : 0;
            for (int i = 0; i < 9 * count; i++) {
                gpi_link link = links[i / 9];
                int *best = &lines[link.tile][link.direction < 0 ? 8 : link.direction];
                int offered = lines[tile][i % 9] + (link.direction != i % 9);
                if (offered < *best && fabs(costs[tile] + gpi_cost_to_double(link.cost) -
                                            costs[link.tile]) < TOLERANCE) {
                    *best = offered;
                    has_changed = true;
                }
            }
        }
    }
    int fewest = INT32_MAX;
    for (int last = 0; last < 9; last++) {
        fewest = gpi_min(fewest, lines[goal][last]);
    }
    test_free(lines);
    return fewest - 1;
}

static void check_turns(const trial *t)
{
    gp_tile avoid[8];
    gp_path_options options = avoid_some(t, avoid);
    options.fewest_turns = options.take_nearest = 1;
    options.max_cost = gp_rng_chance(t->rng, 0.2) ? 7.25 : INFINITY;
    double *costs = reference_costs_from(t->graph, t->start, avoid, options.avoid_count);
    gp_path path;
    gp_status status = gp_path_find(t->finder, t->start, t->goal, &options, &path);
    assert_int_equal(status == GP_STATUS_OK, costs[t->goal] < options.max_cost);
    gp_tile end = check_path(t, &path, &options);
    assert_near(path.cost, costs[end], TOLERANCE);
    int turns = -1;
    for (int32_t i = 1, last = -1; i < path.length; i++) {
        int direction = gpi_graph_direction(t->graph, path.tiles[i - 1], path.tiles[i]);
        turns += direction < 0 || direction != last;
        last = direction;
    }
    assert_int_equal(turns, fewest_turns_to(t, costs, end));
    free(costs);
}

TEST(no_cheapest_path_has_fewer_turns)
{
    run_trials(WITH_ALL_MAPS, 7, 2, check_turns);
}

/* A stop is a tile to avoid, but for a last step onto it. */
static double cost_with_stops(const trial *t, const double *costs, const gp_path_options *options,
                              gp_tile goal)
{
    double cost = costs[goal];
    for (int32_t i = 0; i < options->avoid_count; i++) {
        if (options->avoid[i] == goal) {
            return cost;
        }
    }
    gpi_link links[GPI_MAX_LINKS];
    for (int i = gpi_graph_links(t->graph, goal, GPI_ENTERING, links); i-- > 0;) {
        cost = fmin(cost, costs[links[i].tile] + gpi_cost_to_double(links[i].cost));
    }
    return cost;
}

static void check_goals_and_stops(const trial *t)
{
    gp_tile barred[8];
    gp_path_options options = avoid_some(t, barred);
    double *costs = reference_costs_from(t->graph, t->start, barred, options.avoid_count);
    options.stop_count = gp_rng_range(t->rng, 0, options.avoid_count);
    options.avoid_count -= options.stop_count;
    options.stops = barred + options.avoid_count;
    options.take_nearest = gp_rng_range(t->rng, 0, 1);
    options.fewest_turns = gp_rng_chance(t->rng, 0.2);
    gp_tile goals[12];
    int32_t count = gp_rng_range(t->rng, 1, gp_rng_chance(t->rng, 0.5) ? 2 : 12);
    double cheapest = INFINITY;
    for (int32_t i = 0; i < count; i++) {
        goals[i] =
            i == 0 && options.stop_count > 0 ? options.stops[0] : random_tile(t->graph, t->rng);
        cheapest = fmin(cheapest, cost_with_stops(t, costs, &options, goals[i]));
    }
    gp_path path;
    gp_status status = gp_path_find_nearest(t->finder, t->start, goals, count, &options, &path);
    assert_int_equal(status == GP_STATUS_OK, cheapest < INFINITY);
    assert_int_equal(path.length > 0, status == GP_STATUS_OK || options.take_nearest);
    if (path.length > 0) {
        double cost = cost_with_stops(t, costs, &options, check_path(t, &path, &options));
        assert_near(path.cost, cost, TOLERANCE);
        assert_near(path.cost, status == GP_STATUS_OK ? cheapest : cost, TOLERANCE);
    }
    for (int32_t i = 0; i < path.length - 1; i++) {
        assert_true(costs[path.tiles[i]] < INFINITY);
    }
    free(costs);
}

TEST(nearest_of_many_goals_is_found_and_no_stop_is_passed)
{
    run_trials(WITH_ALL_MAPS, 8, 6, check_goals_and_stops);
}

/* A wandering line from north to south, of tiles to avoid and then stops, at times with a gap. */
static gp_path_options build_fence(const trial *t, gp_tile *fence)
{
    int32_t height = t->graph->height;
    int32_t wander = gp_rng_chance(t->rng, 0.3);
    for (int32_t y = 0, x = t->graph->width / 2; y < height; y++) {
        x += y % 8 == 0 ? gp_rng_range(t->rng, -wander, wander) : 0;
        fence[y] = gp_tilegraph_tile_at(t->graph, x, y);
    }
    int32_t avoid_count = gp_rng_range(t->rng, 0, height - 1);
    return (gp_path_options){.avoid = fence,
                             .avoid_count = avoid_count,
                             .stops = fence + avoid_count,
                             .stop_count = height - avoid_count - gp_rng_chance(t->rng, 0.2)};
}

static void check_fence(const trial *t)
{
    gp_tile fence[FENCED_SIDE];
    gp_path_options options = build_fence(t, fence);
    options.approximate = gp_rng_chance(t->rng, 0.5);
    int32_t count = options.avoid_count + options.stop_count;
    double *costs = reference_costs_from(t->graph, t->start, fence, count);
    double stop_costs[FENCED_SIDE];
    for (int32_t i = 0; i < count; i++) {
        stop_costs[i] = cost_with_stops(t, costs, &options, fence[i]);
    }
    for (int32_t i = 0; i < count; i++) {
        costs[fence[i]] = stop_costs[i];
    }
    gp_path path;
    gp_status status = gp_path_find(t->finder, t->start, t->goal, &options, &path);
    assert_int_equal(status == GP_STATUS_OK, costs[t->goal] < INFINITY);
    options.take_nearest = 1;
    gp_path_find(t->finder, t->start, t->goal, &options, &path);
    double gap = gpi_gap(t->graph, check_path(t, &path, &options), t->goal);
    for (gp_tile tile = 0; tile < t->graph->tile_count; tile++) {
        assert_true(costs[tile] == INFINITY || gpi_gap(t->graph, tile, t->goal) >= gap);
    }
    free(costs);
    check_connection(t);
}

TEST(fence_of_obstacles_parts_a_large_map_for_one_query_only)
{
    trial t = {.rng = make_rng(9)};
    for (int i = 0; i < 12; i++) {
        gp_grid_def def;
        gp_grid_def_init(&def);
        def.width = def.height = FENCED_SIDE;
        def.shape = i % 3;
        def.wrap_y = i % 2;
        assert_ok(gp_tilegraph_create_grid(&def, &t.graph, NULL));
        assert_ok(gp_pathfinder_create(t.graph, &t.finder));
        for (int query = 0; query < 6; query++) {
            for (int edits = 0; edits < 100; edits++) {
                edit_at_random(t.graph, t.rng, i / 3 % 2 * (WITH_COSTS | WITH_CUTS));
            }
            t.start = random_open_tile(t.graph, t.rng);
            t.goal = (t.start + FENCED_SIDE / 2) % t.graph->tile_count;
            check_fence(&t);
        }
        gp_pathfinder_destroy(t.finder);
        gp_tilegraph_destroy(t.graph);
    }
    gp_rng_destroy(t.rng);
}

static void check_against_a_new_finder(const trial *t)
{
    gp_tile avoid[8];
    gp_path_options options = avoid_some(t, avoid);
    options.stop_beside = gp_rng_range(t->rng, 0, 3) == 0;
    options.take_nearest = gp_rng_range(t->rng, 0, 3) == 0;
    options.budget = gp_rng_range(t->rng, 0, 60);
    gp_pathfinder *fresh;
    assert_ok(gp_pathfinder_create(t->graph, &fresh));
    gp_path path;
    gp_path fresh_path;
    gp_status status = gp_path_find(t->finder, t->start, t->goal, &options, &path);
    assert_status(gp_path_find(fresh, t->start, t->goal, &options, &fresh_path), status);
    assert_int_equal(path.length, fresh_path.length);
    if (path.length > 0) {
        assert_memory_equal(path.tiles, fresh_path.tiles, (size_t)path.length * sizeof(gp_tile));
        check_path(t, &path, &options);
    }
    if (status == GP_STATUS_OK) {
        options.budget = INT32_MAX;
        assert_ok(gp_path_find(fresh, t->start, t->goal, &options, &fresh_path));
        assert_near(path.cost, fresh_path.cost, 0);
    }
    gp_pathfinder_destroy(fresh);
}

TEST(answers_under_a_budget_are_right_and_owe_nothing_to_earlier_queries)
{
    run_trials(WITH_ALL_MAPS, 4, 5, check_against_a_new_finder);
}

/* Builds the walls, looks, and takes them down again. */
static gp_status try_building(const trial *t, const gp_tile *walls, int32_t wall_count,
                              const gp_tile *sources, int32_t source_count)
{
    int32_t was_solid[4] = {0};
    for (int32_t i = 0; i < wall_count; i++) {
        was_solid[i] = gp_tilegraph_is_solid(t->graph, walls[i]);
        assert_ok(gp_tilegraph_set_solid(t->graph, walls[i], 1));
    }
    double *costs = reference_costs_to(t->graph, &t->goal, 1);
    double costliest = 0;
    bool is_any_solid = false;
    for (int32_t i = 0; i < source_count; i++) {
        costliest = fmax(costliest, costs[sources[i]]);
        is_any_solid |= gp_tilegraph_is_solid(t->graph, sources[i]);
    }
    gp_status status = is_any_solid ? GP_STATUS_START_BLOCKED : expected_status(t, costliest);
    for (int32_t i = wall_count - 1; i >= 0; i--) {
        assert_ok(gp_tilegraph_set_solid(t->graph, walls[i], was_solid[i]));
    }
    free(costs);
    return status;
}

static void check_towers(const trial *t)
{
    gp_tile sources[2] = {t->start, random_open_tile(t->graph, t->rng)};
    gp_tile walls[2][4];
    gp_status answers[2];
    int32_t source_count = gp_rng_range(t->rng, 1, 2);
    int32_t wall_count = gp_rng_range(t->rng, 0, 4);
    gp_path path;
    gp_path_find(t->finder, t->start, t->goal, NULL, &path);
    for (int32_t i = 0; i < 4; i++) {
        walls[0][i] = random_tile(t->graph, t->rng);
        walls[1][i] = path.length > 2 && i % 2 == 0
                          ? path.tiles[gp_rng_range(t->rng, 1, path.length - 2)]
                          : random_tile(t->graph, t->rng);
    }
    for (int i = 0; i < 2; i++) {
        answers[i] =
            gp_path_check_if_solid(t->finder, walls[i], wall_count, sources, source_count, t->goal);
    }
    for (int i = 0; i < 2; i++) {
        assert_status(answers[i], try_building(t, walls[i], wall_count, sources, source_count));
    }
}

TEST(asking_about_towers_agrees_with_building_them)
{
    run_trials(WITH_ALL_MAPS & ~WITH_PROFILE, 5, 10, check_towers);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_are_the_cheapest),
        cmocka_unit_test(check_agrees_with_a_search),
        cmocka_unit_test(options_hold_in_every_combination),
        cmocka_unit_test(options_hold_on_the_fast_paths),
        cmocka_unit_test(no_cheapest_path_has_fewer_turns),
        cmocka_unit_test(nearest_of_many_goals_is_found_and_no_stop_is_passed),
        cmocka_unit_test(fence_of_obstacles_parts_a_large_map_for_one_query_only),
        cmocka_unit_test(answers_under_a_budget_are_right_and_owe_nothing_to_earlier_queries),
        cmocka_unit_test(asking_about_towers_agrees_with_building_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
