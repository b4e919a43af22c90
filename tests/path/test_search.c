/* What gp_path_find answers, on maps small enough to see. */
#include "../../src/path/marks.h"
#include "../reference/dijkstra.h"
#include "../support/random_graph.h"
#include "scene.h"

#define ROOT_TWO 1.4142135623730951

TEST(path_to_the_start_is_one_tile)
{
    scene s = open_scene(GP_GRID_SQUARE4, ".../...");
    assert_ok(find(&s, 1, 1, 1, 1));
    assert_path(&s, "1,1", 0);
    close_scene(&s);
}

TEST(start_in_a_wall_is_blocked_whatever_is_asked)
{
    scene s = open_scene(GP_GRID_SQUARE4, "#..");
    assert_status(find(&s, 0, 0, 2, 0), GP_STATUS_START_BLOCKED);
    assert_status(find(&s, 0, 0, 0, 0), GP_STATUS_START_BLOCKED);
    s.options.take_nearest = s.options.stop_beside = 1;
    assert_status(find(&s, 0, 0, 2, 0), GP_STATUS_START_BLOCKED);
    assert_path(&s, "", 0);
    assert_status(gp_path_check(s.finder, 0, 0), GP_STATUS_START_BLOCKED);
    assert_status(gp_path_check_if_solid(s.finder, NULL, 0, &(gp_tile){0}, 1, 0),
                  GP_STATUS_START_BLOCKED);
    close_scene(&s);
}

TEST(goal_in_a_wall_is_blocked_or_neared)
{
    scene s = open_scene(GP_GRID_SQUARE4, "...#");
    assert_status(find(&s, 0, 0, 3, 0), GP_STATUS_GOAL_BLOCKED);
    assert_path(&s, "", 0);
    s.options.take_nearest = 1;
    assert_status(find(&s, 0, 0, 3, 0), GP_STATUS_PARTIAL);
    assert_path(&s, "0,0 1,0 2,0", 2);
    close_scene(&s);
}

TEST(sealed_goal_is_unreachable_and_empties_the_path)
{
    scene s = open_scene(GP_GRID_SQUARE4, "..#../..#..");
    assert_ok(find(&s, 0, 0, 1, 1));
    assert_status(find(&s, 0, 0, 4, 1), GP_STATUS_UNREACHABLE);
    assert_path(&s, "", 0);
    close_scene(&s);
}

TEST(sealed_goal_takes_no_search)
{
    scene s = open_scene(GP_GRID_SQUARE8, "..#../...../..#..");
    s.options.budget = 0;
    assert_status(find(&s, 0, 0, 4, 0), GP_STATUS_OVER_BUDGET);
    assert_ok(gp_tilegraph_set_solid(s.graph, at(&s, 2, 1), 1));
    assert_status(find(&s, 0, 0, 4, 0), GP_STATUS_UNREACHABLE);
    close_scene(&s);
}

TEST(of_equally_near_ends_the_cheapest_is_taken)
{
    scene s = open_scene(GP_GRID_SQUARE4, "...../..#../.....");
    s.options.take_nearest = 1;
    assert_status(find(&s, 4, 1, 2, 1), GP_STATUS_PARTIAL);
    assert_path(&s, "4,1 3,1", 1);
    close_scene(&s);
}

TEST(nearest_tile_is_found_without_flooding_the_map)
{
    scene s = open_scene(GP_GRID_SQUARE4, "........../.......###/.......#../.......###/..........");
    s.options.take_nearest = 1;
    s.options.budget = 8;
    assert_status(find(&s, 0, 2, 8, 2), GP_STATUS_PARTIAL);
    assert_path(&s, "0,2 1,2 2,2 3,2 4,2 5,2 6,2", 6);
    close_scene(&s);
}

TEST(start_in_a_closet_goes_to_its_side_that_faces_a_far_goal)
{
    scene s = open_field(GP_GRID_SQUARE4, 64);
    for (int32_t i = 0; i < 3; i++) {
        assert_ok(gp_tilegraph_set_solid(s.graph, at(&s, i, 2), 1));
        assert_ok(gp_tilegraph_set_solid(s.graph, at(&s, 2, i), 1));
    }
    s.options.take_nearest = 1;
    assert_status(find(&s, 0, 0, 63, 0), GP_STATUS_PARTIAL);
    assert_path(&s, "0,0 1,0", 1);
    close_scene(&s);
}

TEST(cheapest_of_a_long_shore_of_nearest_tiles_is_taken)
{
    scene s = open_field(GP_GRID_SQUARE4, 41);
    for (gp_tile tile = 0; tile < 41 * 41; tile++) {
        bool is_lake = abs(tile % 41 - 20) + abs(tile / 41 - 20) < 15;
        assert_ok(gp_tilegraph_set_solid(s.graph, tile, is_lake));
    }
    s.options.take_nearest = 1;
    assert_status(find(&s, 20, 3, 20, 20), GP_STATUS_PARTIAL);
    assert_path(&s, "20,3 20,4 20,5", 2);
    assert_status(find(&s, 20, 37, 20, 20), GP_STATUS_PARTIAL);
    assert_path(&s, "20,37 20,36 20,35", 2);
    close_scene(&s);
}

TEST(small_budget_is_neither_found_nor_unreachable)
{
    scene s = open_scene(GP_GRID_HEX, "........");
    s.options.budget = 6;
    assert_status(find(&s, 0, 0, 7, 0), GP_STATUS_OVER_BUDGET);
    assert_path(&s, "", 0);
    s.options.budget = 7;
    assert_ok(find(&s, 0, 0, 7, 0));
    s.options.budget = 2;
    s.options.take_nearest = 1;
    assert_status(find(&s, 0, 0, 7, 0), GP_STATUS_PARTIAL);
    assert_path(&s, "0,0 1,0 2,0", 2);
    close_scene(&s);
}

TEST(cost_cap_lets_through_a_path_of_just_that_cost)
{
    scene s = open_scene(GP_GRID_SQUARE8, "..../..../....");
    for (int32_t corner_cost = 1; corner_cost <= 2; corner_cost++) {
        assert_ok(gp_tilegraph_set_cost(s.graph, at(&s, 0, 2), corner_cost));
        s.options.max_cost = 1 + 2 * ROOT_TWO;
        assert_ok(find(&s, 0, 0, 3, 2));
        s.options.max_cost -= 1e-7;
        assert_status(find(&s, 0, 0, 3, 2), GP_STATUS_OVER_BUDGET);
    }
    close_scene(&s);
}

TEST(path_stops_beside_a_chest_but_not_across_a_thin_wall)
{
    scene s = open_scene(GP_GRID_SQUARE4, "..#/...");
    s.options.stop_beside = 1;
    assert_ok(find(&s, 0, 0, 2, 0));
    assert_path(&s, "0,0 1,0", 1);
    assert_ok(gp_tilegraph_set_link(s.graph, at(&s, 1, 0), at(&s, 2, 0), 0));
    assert_ok(find(&s, 0, 1, 2, 0));
    assert_path(&s, "0,1 1,1 2,1", 2);
    close_scene(&s);
}

TEST(occupied_tiles_are_left_but_not_entered)
{
    scene s = open_scene(GP_GRID_SQUARE4, ".../...");
    s.options.avoid = (gp_tile[]){at(&s, 0, 0), at(&s, 1, 0)};
    s.options.avoid_count = 2;
    assert_ok(find(&s, 0, 0, 2, 0));
    assert_path(&s, "0,0 0,1 1,1 2,1 2,0", 4);
    assert_status(find(&s, 0, 0, 1, 0), GP_STATUS_GOAL_BLOCKED);
    close_scene(&s);
}

TEST(goal_inside_a_mob_takes_no_search)
{
    scene s = open_field(GP_GRID_SQUARE4, 64);
    s.options.avoid = (gp_tile[]){at(&s, 2, 0), at(&s, 1, 1), at(&s, 0, 2)};
    s.options.avoid_count = 3;
    s.options.budget = 5;
    assert_status(find(&s, 5, 0, 0, 0), GP_STATUS_UNREACHABLE);
    s.options.take_nearest = 1;
    assert_status(find(&s, 5, 0, 0, 0), GP_STATUS_PARTIAL);
    assert_path(&s, "5,0 4,0 3,0", 2);
    close_scene(&s);
}

TEST(last_path_may_be_the_tiles_to_avoid)
{
    scene s = open_scene(GP_GRID_SQUARE4, "..../.##./....");
    assert_ok(find(&s, 0, 0, 3, 0));
    s.options.avoid = s.path.tiles;
    s.options.avoid_count = s.path.length - 1;
    assert_ok(find(&s, 0, 0, 3, 0));
    assert_path(&s, "0,0 0,1 0,2 1,2 2,2 3,2 3,1 3,0", 7);
    close_scene(&s);
}

TEST(road_is_taken_though_it_is_longer)
{
    scene s = open_scene(GP_GRID_SQUARE4, "......./.......");
    for (int32_t x = 0; x < 7; x++) {
        assert_ok(gp_tilegraph_set_cost(s.graph, x, 4));
    }
    assert_ok(find(&s, 0, 0, 6, 0));
    assert_path(&s, "0,0 0,1 1,1 2,1 3,1 4,1 5,1 6,1 6,0", 11);
    close_scene(&s);
}

static double cost_across(int32_t corners, const char *rows)
{
    gp_grid_def def;
    gp_grid_def_init(&def);
    def.shape = GP_GRID_SQUARE8;
    def.corners = corners;
    scene s = open_scene_on(make_map_from_def(&def, rows));
    double cost = find(&s, 0, 0, 1, 1) == GP_STATUS_UNREACHABLE ? -1 : s.path.cost;
    close_scene(&s);
    return cost;
}

TEST(diagonals_cut_corners_only_on_request)
{
    assert_near(cost_across(GP_CORNERS_NONE, ".#/.."), 2, 0);
    assert_near(cost_across(GP_CORNERS_ONE, ".#/.."), ROOT_TWO, 1e-15);
    assert_near(cost_across(GP_CORNERS_NONE, ".#/#."), -1, 0);
    assert_near(cost_across(GP_CORNERS_ONE, ".#/#."), -1, 0);
    assert_near(cost_across(GP_CORNERS_BOTH, ".#/#."), ROOT_TWO, 1e-15);
}

TEST(costliest_path_through_the_largest_grid_has_its_exact_cost)
{
    enum {
        SIDE = 4096,
        TILES = SIDE * SIDE,
        LENGTH = SIDE / 2 * (SIDE + 1)
    };
    scene s = open_field(GP_GRID_SQUARE4, SIDE);
    gp_tilegraph *graph = s.graph;
    uint8_t *layer = test_calloc(TILES, 1);
    for (int32_t row = 1; row < SIDE; row += 2) {
        memset(layer + row * SIDE + (row % 4 == 3), 1, SIDE - 1);
    }
    assert_ok(gp_tilegraph_set_layer(graph, GP_LAYER_SOLID, layer, TILES));
    memset(layer, GP_MAX_COST, TILES);
    assert_ok(gp_tilegraph_set_layer(graph, GP_LAYER_COST, layer, TILES));
    test_free(layer);
    for (int32_t start_cost = GP_MAX_COST; start_cost > 0; start_cost -= GP_MAX_COST - 1) {
        assert_ok(gp_tilegraph_set_cost(graph, 0, start_cost));
        assert_ok(find(&s, 0, 0, 0, SIDE - 1));
        assert_int_equal(s.path.length, LENGTH);
        assert_near(s.path.cost, (LENGTH - 1.0) * GP_MAX_COST, 0);
    }
    close_scene(&s);
}

TEST(refused_cost_leaves_the_path_alone)
{
    scene s = open_scene(GP_GRID_SQUARE4, "...");
    assert_invalid(gp_tilegraph_set_cost(s.graph, 1, -2));
    assert_invalid(gp_tilegraph_set_cost(s.graph, 1, 0));
    assert_invalid(gp_tilegraph_set_cost(s.graph, 1, 256));
    assert_ok(find(&s, 0, 0, 2, 0));
    assert_path(&s, "0,0 1,0 2,0", 2);
    close_scene(&s);
}

TEST(hex_distances_follow_the_parity_of_rows)
{
    static const int32_t cases[][5] = {{0, 0, 1, 1, 2}, {0, 1, 1, 2, 1}, {0, 0, 2, 4, 4}};
    scene s = open_scene(GP_GRID_HEX, "..../..../..../..../....");
    for (int i = 0; i < COUNT(cases); i++) {
        assert_ok(find(&s, cases[i][0], cases[i][1], cases[i][2], cases[i][3]));
        assert_near(s.path.cost, cases[i][4], 0);
    }
    close_scene(&s);
}

TEST(teleporter_behind_the_start_is_taken_one_way)
{
    scene s = open_scene(GP_GRID_SQUARE4, "..........");
    assert_ok(gp_tilegraph_set_link(s.graph, 0, 9, 1));
    assert_ok(find(&s, 1, 0, 8, 0));
    assert_path(&s, "1,0 0,0 9,0 8,0", 3);
    assert_ok(find(&s, 8, 0, 1, 0));
    assert_near(s.path.cost, 7, 0);
    close_scene(&s);
}

static void check_random_queries(scene *s, gp_rng *rng)
{
    for (int i = 0; i < 40; i++) {
        gp_tile start = random_open_tile(s->graph, rng);
        gp_tile goal = i % 2 ? random_open_tile(s->graph, rng) : gpi_max(start - 1, 0);
        double cost = reference_cost(s->graph, start, goal);
        gp_status status = gp_path_find(s->finder, start, goal, NULL, &s->path);
        assert_int_equal(status == GP_STATUS_OK, cost < INFINITY);
        assert_near(s->path.cost, cost < INFINITY ? cost : 0, 1e-6);
    }
}

TEST(map_that_wraps_round_has_the_cheapest_paths)
{
    gp_rng *rng = make_rng(1);
    gp_grid_def def;
    gp_grid_def_init(&def);
    def.height = 40;
    gp_tilegraph *graph;
    assert_ok(gp_tilegraph_create_grid(&def, &graph, NULL));
    for (gp_tile west = 0; west < def.width * def.height; west += def.width) {
        assert_ok(gp_tilegraph_set_link(graph, west, west + def.width - 1, 1));
        assert_ok(gp_tilegraph_set_link(graph, west + def.width - 1, west, 1));
    }
    scene s = open_scene_on(graph);
    check_random_queries(&s, rng);
    close_scene(&s);
    gp_rng_destroy(rng);
}

TEST(paths_stay_right_after_more_edits_than_the_graph_remembers)
{
    gp_rng *rng = make_rng(2);
    scene s = open_scene_on(make_random_graph(rng, GP_GRID_SQUARE4, 0, 30));
    for (int round = 0; round < 4; round++) {
        check_random_queries(&s, rng);
        for (int i = 0; i < 4 * GPI_JOURNAL_SIZE; i++) {
            edit_at_random(s.graph, rng, 0);
        }
    }
    close_scene(&s);
    gp_rng_destroy(rng);
}

/* Neither comes about in a test of any reasonable length, so the finder is set up for them. */
TEST(paths_stay_right_when_the_marks_run_out_or_the_queue_fills)
{
    gp_rng *rng = make_rng(3);
    scene s = open_scene(GP_GRID_SQUARE8, "....../....../....../....../....../......");
    for (gp_tile tile = 0; tile < 36; tile++) {
        assert_ok(gp_tilegraph_set_cost(s.graph, tile, gp_rng_range(rng, 1, 3)));
    }
    s.finder->mark_base = GPI_UNMARKED - 1;
    s.finder->queue_room = 24; /* no more tiles than this wait at once, but more entries do */
    check_random_queries(&s, rng);
    assert_true(s.finder->mark_base < GPI_UNMARKED / 2);
    close_scene(&s);
    gp_rng_destroy(rng);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(path_to_the_start_is_one_tile),
        cmocka_unit_test(start_in_a_wall_is_blocked_whatever_is_asked),
        cmocka_unit_test(goal_in_a_wall_is_blocked_or_neared),
        cmocka_unit_test(sealed_goal_is_unreachable_and_empties_the_path),
        cmocka_unit_test(sealed_goal_takes_no_search),
        cmocka_unit_test(of_equally_near_ends_the_cheapest_is_taken),
        cmocka_unit_test(nearest_tile_is_found_without_flooding_the_map),
        cmocka_unit_test(start_in_a_closet_goes_to_its_side_that_faces_a_far_goal),
        cmocka_unit_test(cheapest_of_a_long_shore_of_nearest_tiles_is_taken),
        cmocka_unit_test(small_budget_is_neither_found_nor_unreachable),
        cmocka_unit_test(cost_cap_lets_through_a_path_of_just_that_cost),
        cmocka_unit_test(path_stops_beside_a_chest_but_not_across_a_thin_wall),
        cmocka_unit_test(occupied_tiles_are_left_but_not_entered),
        cmocka_unit_test(goal_inside_a_mob_takes_no_search),
        cmocka_unit_test(last_path_may_be_the_tiles_to_avoid),
        cmocka_unit_test(road_is_taken_though_it_is_longer),
        cmocka_unit_test(diagonals_cut_corners_only_on_request),
        cmocka_unit_test(costliest_path_through_the_largest_grid_has_its_exact_cost),
        cmocka_unit_test(refused_cost_leaves_the_path_alone),
        cmocka_unit_test(hex_distances_follow_the_parity_of_rows),
        cmocka_unit_test(teleporter_behind_the_start_is_taken_one_way),
        cmocka_unit_test(map_that_wraps_round_has_the_cheapest_paths),
        cmocka_unit_test(paths_stay_right_after_more_edits_than_the_graph_remembers),
        cmocka_unit_test(paths_stay_right_when_the_marks_run_out_or_the_queue_fills),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
