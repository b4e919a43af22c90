/* The fast paths for four-way and eight-way grids, held to Dijkstra's algorithm. */
#include "../support/test.h"

#include "../../src/path/jump.h"
#include "../reference/dijkstra.h"
#include "../support/cheapest.h"
#include "../support/random_graph.h"

static const int32_t shapes[] = {GP_GRID_SQUARE4, GP_GRID_SQUARE8};

static gp_tilegraph *make_open_grid(int32_t shape, int32_t width, int32_t height,
                                    const gp_allocator *allocator)
{
    gp_grid_def def;
    gp_grid_def_init(&def);
    def.shape = shape;
    def.width = width;
    def.height = height;
    def.allocator = allocator;
    gp_tilegraph *graph;
    assert_ok(gp_tilegraph_create_grid(&def, &graph, NULL));
    return graph;
}

/* Draws a straight or diagonal line of walls, or of open tiles. */
static void draw_line(gp_tilegraph *graph, gp_rng *rng, int32_t longest, int32_t solid)
{
    int32_t x = gp_rng_range(rng, 0, gp_tilegraph_width(graph) - 1);
    int32_t y = gp_rng_range(rng, 0, gp_tilegraph_height(graph) - 1);
    int32_t step_x = gp_rng_range(rng, -1, 1);
    int32_t step_y = gp_rng_range(rng, -1, 1);
    for (int32_t i = gp_rng_range(rng, 0, longest - 1); i >= 0; i--) {
        gp_tile tile = gp_tilegraph_tile_at(graph, x + i * step_x, y + i * step_y);
        if (tile != GP_NO_TILE) {
            assert_ok(gp_tilegraph_set_solid(graph, tile, solid));
        }
    }
}

/* Mostly open, and longer in some direction than one read of a board. */
static gp_tilegraph *make_wide_map(gp_rng *rng, int32_t shape)
{
    static const int32_t sizes[][2] = {{200, 9}, {9, 200}, {64, 57}, {56, 65}, {113, 31}, {75, 75}};
    const int32_t *size = sizes[gp_rng_range(rng, 0, COUNT(sizes) - 1)];
    gp_tilegraph *graph = make_open_grid(shape, size[0], size[1], NULL);
    for (int32_t lines = gp_rng_range(rng, 0, 30); lines > 0; lines--) {
        draw_line(graph, rng, 25, 1);
    }
    return graph;
}

TEST(paths_on_cluttered_grids_are_cheapest_through_edits)
{
    gp_rng *rng = make_rng(1);
    for (int i = 0; i < 400; i++) {
        gp_tilegraph *graph = make_random_graph(rng, shapes[i % 2], 0, 32);
        gp_pathfinder *finder = make_pathfinder(graph);
        for (int round = 0; round < 4; round++) {
            check_paths_are_cheapest(graph, finder, rng, 25);
            for (int edits = gp_rng_range(rng, 1, 6); edits > 0; edits--) {
                edit_at_random(graph, rng, 0);
            }
        }
        gp_pathfinder_destroy(finder);
        gp_tilegraph_destroy(graph);
    }
    gp_rng_destroy(rng);
}

TEST(paths_on_wide_grids_are_cheapest_through_edits)
{
    gp_rng *rng = make_rng(2);
    for (int i = 0; i < 60; i++) {
        gp_tilegraph *graph = make_wide_map(rng, shapes[i % 2]);
        gp_pathfinder *finder = make_pathfinder(graph);
        for (int round = 0; round < 4; round++) {
            check_paths_are_cheapest(graph, finder, rng, 60);
            draw_line(graph, rng, 40, 1);
            draw_line(graph, rng, 40, 0);
        }
        gp_pathfinder_destroy(finder);
        gp_tilegraph_destroy(graph);
    }
    gp_rng_destroy(rng);
}

/* Any corners, diagonals, seams and usual cost. */
static gp_tilegraph *make_nearly_plain_map(gp_rng *rng, int32_t shape)
{
    gp_grid_def def;
    gp_grid_def_init(&def);
    def.shape = shape;
    def.width = gp_rng_range(rng, 12, 70);
    def.height = gp_rng_range(rng, 12, 40);
    def.corners =
        shape == GP_GRID_SQUARE8 ? gp_rng_range(rng, GP_CORNERS_NONE, GP_CORNERS_BOTH) : 0;
    def.unit_diagonals = shape == GP_GRID_SQUARE8 && gp_rng_chance(rng, 0.3);
    def.wrap_x = gp_rng_chance(rng, 0.2);
    def.wrap_y = gp_rng_chance(rng, 0.2);
    gp_tilegraph *graph;
    assert_ok(gp_tilegraph_create_grid(&def, &graph, NULL));
    int32_t cost = gpi_max(1, gp_rng_range(rng, -3, 5));
    double clutter = gp_rng_real(rng, -0.1F, 0.3F);
    for (gp_tile tile = 0; tile < def.width * def.height; tile++) {
        assert_ok(gp_tilegraph_set_cost(graph, tile, cost));
        assert_ok(gp_tilegraph_set_solid(graph, tile, gp_rng_real(rng, 0, 1) < clutter));
    }
    for (int32_t lines = gp_rng_range(rng, 0, 12); lines > 0; lines--) {
        draw_line(graph, rng, 25, 1);
    }
    return graph;
}

/* Calls jump point search itself, however many tiles are unusual. Returns how many paths it found.
 */
static int check_jump_search(gp_pathfinder *finder, gp_rng *rng)
{
    gp_tile start = random_open_tile(finder->graph, rng);
    double *costs = reference_costs_from(finder->graph, start, NULL, 0);
    int found = 0;
    for (int i = 0; i < 30; i++) {
        gp_tile goal = random_open_tile(finder->graph, rng);
        bool is_limited = i % 3 == 0 && costs[goal] < INFINITY;
        gpi_query query = {.start = start,
                           .ends = &goal,
                           .end_count = 1,
                           .budget = INT32_MAX,
                           .max_cost =
                               gpi_path_cost_limit(is_limited ? costs[goal] + 1e-6 : INFINITY)};
        gp_path path;
        gp_status status =
            goal == start ? GP_STATUS_TOO_LARGE : gpi_jump_find(finder, &query, false, &path);
        if (status == GP_STATUS_TOO_LARGE) {
            continue;
        }
        assert_status(status, costs[goal] < INFINITY ? GP_STATUS_OK : GP_STATUS_UNREACHABLE);
        if (status == GP_STATUS_OK) {
            assert_true(path.tiles[0] == start && path.tiles[path.length - 1] == goal);
            assert_near(path.cost, costs[goal], 1e-7);
            assert_near(reference_walk_cost(finder->graph, path.tiles, path.length), costs[goal],
                        1e-7);
            found++;
        }
    }
    free(costs);
    return found;
}

TEST(paths_among_unusual_tiles_are_cheapest_through_edits)
{
    gp_rng *rng = make_rng(7);
    int found = 0;
    for (int i = 0; i < 300; i++) {
        gp_tilegraph *graph = make_nearly_plain_map(rng, shapes[i % 3 > 0]);
        gp_pathfinder *finder = make_pathfinder(graph);
        int features = gp_rng_range(rng, 0, WITH_EVERYTHING);
        for (int round = 0; round < 5; round++) {
            if (round == 3 && i % 4 == 0) {
                assert_ok(gp_pathfinder_prepare(finder));
            }
            found += check_jump_search(finder, rng);
            for (int edits = gp_rng_range(rng, 1, 25); edits > 0; edits--) {
                edit_at_random(graph, rng, features);
            }
        }
        gp_pathfinder_destroy(finder);
        gp_tilegraph_destroy(graph);
    }
    assert_true(found > 25000);
    gp_rng_destroy(rng);
}

TEST(long_paths_keep_off_obstacles_and_leave_no_trace_of_them)
{
    gp_rng *rng = make_rng(8);
    for (int i = 0; i < 200; i++) {
        gp_tilegraph *graph =
            (i % 4 < 2 ? make_wide_map : make_nearly_plain_map)(rng, shapes[i % 2]);
        gp_pathfinder *finder = make_pathfinder(graph);
        gp_tile start = random_open_tile(graph, rng);
        gp_tile goal = random_open_tile(graph, rng);
        gp_tile barred[8];
        gp_path path;
        gp_path_options options = {.avoid = barred};
        for (int32_t count = 0; count < COUNT(barred); count++) {
            options.avoid_count = count / 2;
            options.stops = barred + count / 2;
            options.stop_count = count - count / 2;
            double *costs = reference_costs_from(graph, start, barred, count);
            gp_status status = gp_path_find(finder, start, goal, &options, &path);
            assert_int_equal(status == GP_STATUS_OK, costs[goal] < INFINITY);
            assert_near(path.cost, status == GP_STATUS_OK ? costs[goal] : 0, 1e-7);
            for (int32_t step = 0; step < path.length; step++) {
                assert_true(costs[path.tiles[step]] < INFINITY);
            }
            free(costs);
            if (path.length < 3) {
                break;
            }
            barred[count] = path.tiles[gp_rng_range(rng, 1, path.length - 2)];
        }
        check_paths_are_cheapest(graph, finder, rng, 20);
        gp_pathfinder_destroy(finder);
        gp_tilegraph_destroy(graph);
    }
    gp_rng_destroy(rng);
}

static void check_finders_agree(const gp_tilegraph *graph, gp_pathfinder *finders[2], gp_rng *rng)
{
    gp_path_options options;
    gp_path_options_init(&options);
    for (int i = 0; i < 40; i++) {
        gp_tile start = random_open_tile(graph, rng);
        gp_tile goal = random_open_tile(graph, rng);
        options.budget = i % 2 ? INT32_MAX : gp_rng_range(rng, 0, 30);
        gp_path paths[2];
        gp_status status = gp_path_find(finders[0], start, goal, &options, &paths[0]);
        assert_status(gp_path_find(finders[1], start, goal, &options, &paths[1]), status);
        assert_int_equal(paths[0].length, paths[1].length);
        for (int32_t step = 0; step < paths[0].length; step++) {
            assert_int_equal(paths[0].tiles[step], paths[1].tiles[step]);
        }
    }
}

TEST(a_used_finder_answers_exactly_as_a_new_one_does)
{
    gp_rng *rng = make_rng(3);
    for (int i = 0; i < 60; i++) {
        gp_tilegraph *graph =
            (i % 4 < 2 ? make_wide_map : make_nearly_plain_map)(rng, shapes[i % 2]);
        gp_pathfinder *finders[2] = {make_pathfinder(graph)};
        for (int round = 0; round < 8; round++) {
            /* Now and then, more edits than the graph's journal holds. */
            for (int lines = round % 4 == 3 ? 150 : 2; lines > 0; lines--) {
                draw_line(graph, rng, 30, lines % 4 == 1);
            }
            edit_at_random(graph, rng, i % 4 < 2 ? 0 : WITH_EVERYTHING);
            finders[1] = make_pathfinder(graph);
            check_finders_agree(graph, finders, rng);
            gp_pathfinder_destroy(finders[1]);
        }
        gp_pathfinder_destroy(finders[0]);
        gp_tilegraph_destroy(graph);
    }
    gp_rng_destroy(rng);
}

TEST(edits_made_while_the_grid_was_not_plain_are_not_lost)
{
    gp_rng *rng = make_rng(4);
    for (int i = 0; i < 10; i++) {
        gp_tilegraph *graph = make_wide_map(rng, shapes[i % 2]);
        gp_pathfinder *finder = make_pathfinder(graph);
        for (int round = 0; round < 5; round++) {
            assert_ok(gp_tilegraph_set_cost(graph, 0, 1 + round % 2));
            draw_line(graph, rng, 40, 1);
            check_paths_are_cheapest(graph, finder, rng, 20);
        }
        gp_pathfinder_destroy(finder);
        gp_tilegraph_destroy(graph);
    }
    gp_rng_destroy(rng);
}

TEST(a_cost_cap_admits_the_cheapest_path_and_nothing_less_does)
{
    gp_rng *rng = make_rng(5);
    for (int i = 0; i < 20; i++) {
        gp_tilegraph *graph = make_wide_map(rng, shapes[i % 2]);
        for (gp_tile tile = 0; tile < gp_tilegraph_tile_count(graph); tile++) {
            assert_ok(gp_tilegraph_set_cost(graph, tile, 1 + 13 * i));
        }
        gp_pathfinder *finder = make_pathfinder(graph);
        check_paths_are_cheapest(graph, finder, rng, 10);
        for (int query = 0; query < 40; query++) {
            gp_tile start = random_open_tile(graph, rng);
            gp_tile goal = random_open_tile(graph, rng);
            gp_path path;
            if (gp_path_find(finder, start, goal, NULL, &path) != GP_STATUS_OK || start == goal) {
                continue;
            }
            gp_path_options options;
            gp_path_options_init(&options);
            options.max_cost = path.cost;
            assert_ok(gp_path_find(finder, start, goal, &options, &path));
            assert_true(path.cost == options.max_cost);
            options.max_cost -= 0.001;
            assert_status(gp_path_find(finder, start, goal, &options, &path),
                          GP_STATUS_OVER_BUDGET);
        }
        gp_pathfinder_destroy(finder);
        gp_tilegraph_destroy(graph);
    }
    gp_rng_destroy(rng);
}

TEST(open_ground_is_crossed_within_a_tiny_budget)
{
    static const int32_t sizes[][2] = {{300, 300}, {GP_MAX_SIDE, 2}, {2, GP_MAX_SIDE}, {3, 5000}};
    gp_path_options options;
    gp_path_options_init(&options);
    for (int i = 0; i < 2 * COUNT(sizes); i++) {
        int32_t width = sizes[i / 2][0];
        int32_t height = sizes[i / 2][1];
        gp_tilegraph *graph = make_open_grid(shapes[i % 2], width, height, NULL);
        gp_pathfinder *finder = make_pathfinder(graph);
        gp_path path;
        options.budget = 0;
        assert_status(gp_path_find(finder, 0, width * height - 1, &options, &path),
                      GP_STATUS_OVER_BUDGET);
        options.budget = 1;
        assert_ok(gp_path_find(finder, 0, width * height - 1, &options, &path));
        assert_int_equal(path.length, i % 2 ? gpi_max(width, height) : width + height - 1);
        assert_near(reference_walk_cost(graph, path.tiles, path.length), path.cost, 1e-7);
        gp_pathfinder_destroy(finder);
        gp_tilegraph_destroy(graph);
    }
}

TEST(ways_beside_a_goal_and_near_a_wall_are_found_within_a_tiny_budget)
{
    gp_path_options options;
    gp_path_options_init(&options);
    options.budget = 8;
    for (int i = 0; i < 4; i++) {
        gp_tilegraph *graph = make_open_grid(shapes[i % 2], 100, 100, NULL);
        gp_tile goal = gp_tilegraph_tile_at(graph, 90, 50);
        assert_ok(gp_tilegraph_set_solid(graph, goal, 1));
        gp_pathfinder *finder = make_pathfinder(graph);
        options.stop_beside = i < 2;
        options.take_nearest = !options.stop_beside;
        gp_path path;
        assert_status(gp_path_find(finder, goal - 90, goal, &options, &path),
                      options.stop_beside ? GP_STATUS_OK : GP_STATUS_PARTIAL);
        assert_near(path.cost, 89, 0);
        gp_pathfinder_destroy(finder);
        gp_tilegraph_destroy(graph);
    }
}

TEST(a_path_may_fill_most_of_a_narrow_map)
{
    gp_tilegraph *graph = make_map(GP_GRID_SQUARE4, "................/"
                                                    "###############./"
                                                    "................");
    gp_pathfinder *finder = make_pathfinder(graph);
    gp_path path;
    assert_ok(gp_path_find(finder, 0, 32, NULL, &path));
    assert_int_equal(path.length, 33);
    assert_true(reference_walk_cost(graph, path.tiles, path.length) == 32);
    gp_pathfinder_destroy(finder);
    gp_tilegraph_destroy(graph);
}

TEST(a_search_with_more_turns_than_room_is_left_to_the_general_one)
{
    /* Pillars make a turn of nearly every tile, and a long wall makes the search visit them all. */
    gp_tilegraph *graph = make_open_grid(GP_GRID_SQUARE8, 40, 40, NULL);
    for (gp_tile tile = 0; tile < 40 * 40; tile++) {
        int32_t x = tile % 40;
        int32_t y = tile / 40;
        bool is_pillar = x < 37 && (x + 2 * y) % 5 == 0;
        assert_ok(gp_tilegraph_set_solid(graph, tile, is_pillar || (x == 38 && y < 39)));
    }
    gp_pathfinder *finder = make_pathfinder(graph);
    gp_path path;
    gpi_query query = {.start = 39,
                       .ends = &(gp_tile){37},
                       .end_count = 1,
                       .budget = INT32_MAX,
                       .max_cost = INT64_MAX / 2};
    assert_status(gpi_jump_find(finder, &query, false, &path), GP_STATUS_TOO_LARGE);
    assert_ok(gp_path_find(finder, 39, 37, NULL, &path));
    assert_near(path.cost, reference_cost(graph, 39, 37), 1e-9);
    gp_pathfinder_destroy(finder);
    gp_tilegraph_destroy(graph);
}

TEST(no_tile_is_expanded_again_and_again_beyond_a_teleporter)
{
    enum {
        SIDE = 256
    };
    gp_rng *rng = make_rng(8);
    for (int teleporters = 4; teleporters <= 64; teleporters *= 2) {
        gp_tilegraph *graph = make_open_grid(GP_GRID_SQUARE8, SIDE, SIDE, NULL);
        for (gp_tile tile = 0; tile < SIDE * SIDE; tile++) {
            assert_ok(gp_tilegraph_set_wall(graph, tile, gp_rng_range(rng, 0, 4) == 0));
        }
        for (int i = 0; i < teleporters; i++) {
            gp_tile entrance = random_tile(graph, rng);
            gp_tile arrival = random_tile(graph, rng);
            assert_ok(gp_tilegraph_set_wall(graph, entrance, 0));
            assert_ok(gp_tilegraph_set_wall(graph, arrival, 0));
            assert_ok(gp_tilegraph_set_link(graph, entrance, arrival, 1));
            assert_ok(gp_tilegraph_set_link(graph, arrival, entrance, 1));
        }
        gp_pathfinder *finder;
        assert_ok(gp_pathfinder_create(graph, &finder));
        gp_path_options options = {.budget = SIDE * SIDE / (teleporters <= 16 ? 8 : 1)};
        for (int i = 0; i < 60; i++) {
            gp_tile start = random_tile(graph, rng);
            gp_tile goal = random_tile(graph, rng);
            gp_path path;
            assert_int_not_equal(gp_path_find(finder, start, goal, &options, &path),
                                 GP_STATUS_OVER_BUDGET);
        }
        gp_pathfinder_destroy(finder);
        gp_tilegraph_destroy(graph);
    }
    gp_rng_destroy(rng);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_on_cluttered_grids_are_cheapest_through_edits),
        cmocka_unit_test(paths_on_wide_grids_are_cheapest_through_edits),
        cmocka_unit_test(paths_among_unusual_tiles_are_cheapest_through_edits),
        cmocka_unit_test(long_paths_keep_off_obstacles_and_leave_no_trace_of_them),
        cmocka_unit_test(a_used_finder_answers_exactly_as_a_new_one_does),
        cmocka_unit_test(edits_made_while_the_grid_was_not_plain_are_not_lost),
        cmocka_unit_test(a_cost_cap_admits_the_cheapest_path_and_nothing_less_does),
        cmocka_unit_test(open_ground_is_crossed_within_a_tiny_budget),
        cmocka_unit_test(ways_beside_a_goal_and_near_a_wall_are_found_within_a_tiny_budget),
        cmocka_unit_test(a_path_may_fill_most_of_a_narrow_map),
        cmocka_unit_test(a_search_with_more_turns_than_room_is_left_to_the_general_one),
        cmocka_unit_test(no_tile_is_expanded_again_and_again_beyond_a_teleporter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
