/* Landmarks save work, and no edit makes them give a wrong path. */
#include "../support/test.h"

#include "../../src/path/landmarks.h"
#include "../reference/dijkstra.h"
#include "../support/cheapest.h"
#include "../support/random_graph.h"

/* An island comes first, and the way from the hall to the south-east corner is a long one. */
static const char trap[] = ".#....................../"
                           "##.####################./"
                           "...#..................#./"
                           "...#.#.#.#.#.#.#.#.#..#./"
                           ".#.#..................#./"
                           ".....#.#.#.#.#.#.#.#..#./"
                           ".#.#..................#./"
                           "...####################.";

TEST(paths_with_landmarks_are_cheapest_on_every_graph_through_edits)
{
    gp_rng *rng = make_rng(1);
    for (int i = 0; i < 8 * SHAPE_COUNT * (WITH_EVERYTHING + 1); i++) {
        int features = i % 3 == 0 ? 0 : i / SHAPE_COUNT % (WITH_EVERYTHING + 1);
        gp_tilegraph *graph = make_random_graph(rng, i % SHAPE_COUNT, features, 24);
        gp_pathfinder *finder = make_pathfinder(graph);
        for (int round = 0; round < 6; round++) {
            if (round % 2 == 0) {
                assert_ok(gp_pathfinder_prepare(finder));
            }
            check_paths_are_cheapest(graph, finder, rng, 20);
            edit_at_random(graph, rng, features);
        }
        gp_pathfinder_destroy(finder);
        gp_tilegraph_destroy(graph);
    }
    gp_rng_destroy(rng);
}

TEST(a_bound_is_never_above_the_true_cost)
{
    gp_rng *rng = make_rng(2);
    for (int i = 0; i < 200; i++) {
        int features = gp_rng_range(rng, 0, WITH_EVERYTHING) & -(i % 3 != 0);
        gp_tilegraph *graph = make_random_graph(rng, i % SHAPE_COUNT, features, 24);
        gp_pathfinder *finder = make_pathfinder(graph);
        assert_ok(gp_pathfinder_prepare(finder));
        gp_tile goal = random_open_tile(graph, rng);
        double *costs = reference_costs_to(graph, &goal, 1);
        for (gp_tile tile = 0; tile < gp_tilegraph_tile_count(graph); tile++) {
            double bound = gpi_cost_to_double(
                gpi_landmarks_bound(gpi_landmarks_toward(finder, goal), tile, GPI_LEAVING));
            assert_true(bound <= costs[tile] + 1e-9);
        }
        free(costs);
        gp_pathfinder_destroy(finder);
        gp_tilegraph_destroy(graph);
    }
    gp_rng_destroy(rng);
}

static int32_t least_budget(gp_pathfinder *finder, gp_tile start, gp_tile goal)
{
    gp_path_options options;
    gp_path_options_init(&options);
    options.budget = 0;
    gp_path path;
    while (gp_path_find(finder, start, goal, &options, &path) == GP_STATUS_OVER_BUDGET) {
        options.budget++;
    }
    assert_true(path.length > 0);
    return options.budget;
}

TEST(landmarks_keep_a_search_out_of_dead_ends)
{
    for (int32_t shape = GP_GRID_SQUARE4; shape <= GP_GRID_HEX; shape++) {
        gp_tilegraph *graph = make_map(shape, trap);
        gp_tile inside = gp_tilegraph_tile_at(graph, 21, 6);
        gp_tile corner = gp_tilegraph_tile_at(graph, 23, 7);
        gp_pathfinder *finder = make_pathfinder(graph);
        int32_t before =
            least_budget(finder, inside, corner) + least_budget(finder, corner, inside);
        assert_ok(gp_pathfinder_prepare(finder));
        int32_t after = least_budget(finder, inside, corner) + least_budget(finder, corner, inside);
        assert_true(after < before);
        gp_pathfinder_destroy(finder);
        gp_tilegraph_destroy(graph);
    }
}

TEST(landmarks_stand_aside_only_while_some_ground_is_easier)
{
    gp_tilegraph *graph = make_map(GP_GRID_SQUARE4, trap);
    assert_ok(gp_tilegraph_set_cost(graph, 5, 3));
    assert_ok(gp_tilegraph_set_link(graph, 6, 7, 0));
    assert_ok(gp_tilegraph_set_link(graph, 8, 32, 1));
    gp_pathfinder *finder = make_pathfinder(graph);
    assert_null(gpi_landmarks_toward(finder, 0));
    assert_ok(gp_pathfinder_prepare(finder));

    for (int32_t easier = 1; easier >= 0; easier--) {
        assert_ok(gp_tilegraph_set_solid(graph, 1, !easier));
        assert_int_equal(gpi_landmarks_toward(finder, 0) == NULL, easier);
    }
    for (int32_t cost = 2; cost <= 4; cost++) {
        assert_ok(gp_tilegraph_set_cost(graph, 5, cost));
        assert_int_equal(gpi_landmarks_toward(finder, 0) == NULL, cost < 3);
    }
    for (int32_t easier = 1; easier >= 0; easier--) {
        assert_ok(gp_tilegraph_set_link(graph, 6, 7, easier));
        assert_int_equal(gpi_landmarks_toward(finder, 0) == NULL, easier);
    }
    assert_ok(gp_tilegraph_set_solid(graph, 9, 1));
    assert_ok(gp_tilegraph_set_link(graph, 8, 32, 0));
    assert_non_null(gpi_landmarks_toward(finder, 0));
    assert_ok(gp_tilegraph_set_link(graph, 8, 33, 1));
    assert_null(gpi_landmarks_toward(finder, 0));
    gp_pathfinder_destroy(finder);
    gp_tilegraph_destroy(graph);
}

TEST(a_short_cut_is_noticed_among_more_edits_than_the_journal_holds)
{
    gp_tilegraph *graph = make_map(GP_GRID_SQUARE4, trap);
    gp_pathfinder *finder = make_pathfinder(graph);
    assert_ok(gp_pathfinder_prepare(finder));
    assert_ok(gp_tilegraph_set_solid(graph, gp_tilegraph_tile_at(graph, 22, 2), 0));
    for (int i = 0; i < 2 * GPI_JOURNAL_SIZE; i++) {
        assert_ok(gp_tilegraph_set_solid(graph, 0, i % 2));
    }
    assert_null(gpi_landmarks_toward(finder, 0));
    gp_pathfinder_destroy(finder);
    gp_tilegraph_destroy(graph);
}

TEST(distances_too_great_for_whole_steps_still_give_cheapest_paths)
{
    gp_rng *rng = make_rng(3);
    gp_grid_def def;
    gp_grid_def_init(&def);
    def.width = 4;
    def.height = 700;
    gp_tilegraph *graph;
    assert_ok(gp_tilegraph_create_grid(&def, &graph, NULL));
    for (gp_tile tile = 0; tile < def.width * def.height; tile++) {
        assert_ok(gp_tilegraph_set_cost(graph, tile, tile < 400 ? 1 : gp_rng_range(rng, 1, 255)));
    }
    gp_pathfinder *finder = make_pathfinder(graph);
    assert_ok(gp_pathfinder_prepare(finder));
    assert_true(gpi_landmarks_toward(finder, 0)->unit > GPI_STRAIGHT);
    for (int round = 0; round < 10; round++) {
        check_paths_are_cheapest(graph, finder, rng, 20);
    }
    gp_pathfinder_destroy(finder);
    gp_tilegraph_destroy(graph);
    gp_rng_destroy(rng);
}

TEST(a_map_with_no_open_tile_can_be_prepared_but_null_cannot)
{
    assert_invalid(gp_pathfinder_prepare(NULL));
    gp_tilegraph *graph = make_map(GP_GRID_SQUARE8, "##/##");
    gp_pathfinder *finder = make_pathfinder(graph);
    assert_ok(gp_pathfinder_prepare(finder));
    assert_ok(gp_tilegraph_set_solid(graph, 0, 0));
    assert_ok(gp_tilegraph_set_solid(graph, 1, 0));
    gp_path path;
    assert_ok(gp_path_find(finder, 0, 1, NULL, &path));
    assert_int_equal(path.length, 2);
    gp_pathfinder_destroy(finder);
    gp_tilegraph_destroy(graph);
}

TEST(running_out_of_memory_keeps_the_landmarks_that_there_were)
{
    counted_heap heap;
    counted_heap_init(&heap);
    gp_grid_def def;
    gp_grid_def_init(&def);
    def.allocator = &heap.allocator;
    gp_tilegraph *graph = make_map_from_def(&def, trap);
    gp_pathfinder *finder = make_pathfinder(graph);
    long before = heap.allocations;
    assert_ok(gp_pathfinder_prepare(finder));
    const gpi_landmarks *landmarks = gpi_landmarks_toward(finder, 0);
    size_t bytes = heap.bytes;
    for (long failure = heap.allocations - before - 1; failure >= 0; failure--) {
        heap.fail_at = heap.allocations + failure;
        assert_status(gp_pathfinder_prepare(finder), GP_STATUS_OUT_OF_MEMORY);
        assert_int_equal(heap.bytes, bytes);
        assert_ptr_equal(gpi_landmarks_toward(finder, 0), landmarks);
    }
    gp_pathfinder_destroy(finder);
    gp_tilegraph_destroy(graph);
    assert_int_equal(heap.bytes, 0);
}

TEST(paths_are_cheapest_where_every_tile_costs_three)
{
    gp_rng *rng = make_rng(9);
    for (int i = 0; i < 20; i++) {
        gp_tilegraph *graph = make_random_graph(rng, i % 2, 0, 60);
        for (gp_tile tile = 0; tile < gp_tilegraph_tile_count(graph); tile++) {
            assert_ok(gp_tilegraph_set_cost(graph, tile, 3));
        }
        gp_pathfinder *finder = make_pathfinder(graph);
        assert_ok(gp_pathfinder_prepare(finder));
        check_paths_are_cheapest(graph, finder, rng, 40);
        gp_pathfinder_destroy(finder);
        gp_tilegraph_destroy(graph);
    }
    gp_rng_destroy(rng);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_with_landmarks_are_cheapest_on_every_graph_through_edits),
        cmocka_unit_test(a_bound_is_never_above_the_true_cost),
        cmocka_unit_test(landmarks_keep_a_search_out_of_dead_ends),
        cmocka_unit_test(landmarks_stand_aside_only_while_some_ground_is_easier),
        cmocka_unit_test(a_short_cut_is_noticed_among_more_edits_than_the_journal_holds),
        cmocka_unit_test(distances_too_great_for_whole_steps_still_give_cheapest_paths),
        cmocka_unit_test(a_map_with_no_open_tile_can_be_prepared_but_null_cannot),
        cmocka_unit_test(running_out_of_memory_keeps_the_landmarks_that_there_were),
        cmocka_unit_test(paths_are_cheapest_where_every_tile_costs_three),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
