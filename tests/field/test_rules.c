/* What a field answers, on maps that are small enough to check by eye. */
#include "../support/test.h"

typedef struct scene {
    gp_tilegraph *graph;
    gp_field *field;
} scene;

static scene make_scene(int32_t shape, const char *rows)
{
    scene made = {.graph = make_map(shape, rows)};
    assert_ok(gp_field_create(made.graph, &made.field));
    return made;
}

/* The graph goes first, to show that the field keeps it alive. */
static void clear_scene(scene *made)
{
    gp_tilegraph_destroy(made->graph);
    gp_field_destroy(made->field);
}

static gp_tile at(const scene *made, int32_t column, int32_t row)
{
    return gp_tilegraph_tile_at(made->graph, column, row);
}

static gp_status compute(const scene *made, gp_tile goal, int32_t kind, double max_distance)
{
    gp_field_options options;
    gp_field_options_init(&options);
    options.kind = kind;
    options.max_distance = max_distance;
    return gp_field_compute(made->field, &goal, 1, &options);
}

static gp_tile end_of_way(const scene *made, gp_tile tile)
{
    for (gp_tile next; (next = gp_field_next(made->field, tile)) != GP_NO_TILE;) {
        tile = next;
    }
    return tile;
}

static int32_t reached_count(const scene *made)
{
    int32_t count;
    assert_non_null(gp_field_tiles(made->field, &count));
    return count;
}

TEST(each_tile_leads_to_its_nearest_goal)
{
    scene made = make_scene(GP_GRID_SQUARE4, ".......#.");
    assert_ok(gp_field_compute(made.field, (gp_tile[]){6, 0, 6}, 3, NULL));
    const double distances[] = {0, 1, 2, 3, 2, 1, 0, INFINITY, INFINITY};
    const gp_tile next_tiles[] = {-1, 0, 1, 2, 5, 6, -1, -1, -1};
    assert_memory_equal(gp_field_distances(made.field, NULL), distances, sizeof distances);
    assert_memory_equal(gp_field_next_tiles(made.field, NULL), next_tiles, sizeof next_tiles);
    assert_memory_equal(gp_field_tiles(made.field, NULL), ((gp_tile[]){6, 0}), 2 * sizeof(gp_tile));
    clear_scene(&made);
}

TEST(ties_go_to_the_first_direction_and_then_to_the_lowest_extra_link)
{
    scene made = make_scene(GP_GRID_SQUARE4, ".../.../.../###/.#.");
    assert_ok(compute(&made, 4, GP_FIELD_TOWARD, INFINITY));
    assert_int_equal(gp_field_next(made.field, 0), 3);
    assert_int_equal(gp_field_next(made.field, 8), 5);
    assert_ok(gp_tilegraph_set_link(made.graph, 12, 7, 1));
    assert_ok(gp_tilegraph_set_link(made.graph, 12, 1, 1));
    assert_ok(gp_tilegraph_set_link(made.graph, 8, 1, 1));
    assert_ok(gp_field_refresh(made.field));
    assert_int_equal(gp_field_next(made.field, 12), 1);
    assert_int_equal(gp_field_next(made.field, 8), 5);
    clear_scene(&made);
}

TEST(a_road_beats_open_ground)
{
    scene made = make_scene(GP_GRID_SQUARE4, "......./.......");
    for (gp_tile tile = 0; tile < 7; tile++) {
        assert_ok(gp_tilegraph_set_cost(made.graph, tile, 4));
    }
    assert_ok(compute(&made, 6, GP_FIELD_TOWARD, INFINITY));
    assert_true(gp_field_distance(made.field, 0) == 11);
    assert_int_equal(gp_field_next(made.field, 0), at(&made, 0, 1));
    clear_scene(&made);
}

TEST(even_costs_scale_every_distance)
{
    for (int32_t shape = GP_GRID_SQUARE4; shape <= GP_GRID_HEX; shape++) {
        scene made = make_scene(shape, "..../....");
        assert_ok(gp_tilegraph_set_layer(made.graph, GP_LAYER_COST,
                                         (const uint8_t *)"\7\7\7\7\7\7\7\7", 8));
        assert_ok(compute(&made, 0, GP_FIELD_TOWARD, 20));
        assert_true(gp_field_distance(made.field, 2) == 14);
        assert_true(isinf(gp_field_distance(made.field, 3)));
        clear_scene(&made);
    }
}

TEST(a_ledge_is_passed_only_downward)
{
    scene made = make_scene(GP_GRID_SQUARE4, "...");
    assert_ok(gp_tilegraph_set_link(made.graph, 1, 0, 0));
    assert_ok(compute(&made, 0, GP_FIELD_TOWARD, INFINITY));
    assert_int_equal(reached_count(&made), 1);
    assert_ok(compute(&made, 0, GP_FIELD_OUTWARD, INFINITY));
    assert_true(gp_field_distance(made.field, 2) == 2);
    assert_int_equal(end_of_way(&made, 2), 0);
    clear_scene(&made);
}

TEST(a_range_pays_for_the_swamp_ahead_and_not_the_one_underfoot)
{
    scene made = make_scene(GP_GRID_SQUARE4, ".......");
    assert_ok(
        gp_tilegraph_set_layer(made.graph, GP_LAYER_COST, (uint8_t[]){1, 1, 1, 9, 1, 2, 1}, 7));
    assert_ok(compute(&made, 3, GP_FIELD_OUTWARD, 2));
    assert_int_equal(reached_count(&made), 4);
    assert_true(gp_field_distance(made.field, 1) == 2);
    assert_true(isinf(gp_field_distance(made.field, 5)));
    clear_scene(&made);
}

TEST(a_cap_holds_a_tile_at_exactly_that_distance_and_none_beyond)
{
    scene made = make_scene(GP_GRID_SQUARE8, "....../....../....../....../....../......");
    for (gp_tile tile = 1; tile < 36; tile++) {
        assert_ok(compute(&made, 0, GP_FIELD_TOWARD, 1e300));
        double distance = gp_field_distance(made.field, tile);
        assert_ok(compute(&made, 0, GP_FIELD_TOWARD, distance));
        assert_true(gp_field_distance(made.field, tile) == distance);
        assert_ok(compute(&made, 0, GP_FIELD_TOWARD, nextafter(distance, 0)));
        assert_true(isinf(gp_field_distance(made.field, tile)));
    }
    assert_ok(compute(&made, 0, GP_FIELD_TOWARD, sqrt(2)));
    assert_int_equal(reached_count(&made), 4);
    clear_scene(&made);
}

TEST(a_field_knows_when_it_is_stale_and_never_leads_into_a_new_wall)
{
    scene made = make_scene(GP_GRID_SQUARE4, "...../.....");
    assert_ok(compute(&made, 4, GP_FIELD_TOWARD, INFINITY));
    assert_ok(gp_tilegraph_set_opaque(made.graph, 2, 1));
    assert_false(gp_field_is_stale(made.field));
    assert_ok(gp_tilegraph_set_solid(made.graph, 2, 1));
    assert_true(gp_field_is_stale(made.field));
    assert_true(gp_field_distance(made.field, 1) == 3);
    assert_int_equal(gp_field_next(made.field, 1), GP_NO_TILE);
    assert_ok(gp_field_refresh(made.field));
    assert_false(gp_field_is_stale(made.field));
    assert_true(gp_field_distance(made.field, 1) == 5);
    assert_int_equal(end_of_way(&made, 1), 4);
    clear_scene(&made);
}

TEST(a_solid_goal_counts_once_it_opens)
{
    scene made = make_scene(GP_GRID_SQUARE4, "#..");
    assert_status(compute(&made, 0, GP_FIELD_OUTWARD, INFINITY), GP_STATUS_START_BLOCKED);
    assert_status(compute(&made, 0, GP_FIELD_FLEE, INFINITY), GP_STATUS_GOAL_BLOCKED);
    assert_status(compute(&made, 0, GP_FIELD_TOWARD, INFINITY), GP_STATUS_GOAL_BLOCKED);
    assert_status(gp_field_refresh(made.field), GP_STATUS_GOAL_BLOCKED);
    assert_int_equal(reached_count(&made), 0);
    assert_ok(gp_tilegraph_set_solid(made.graph, 0, 0));
    assert_ok(gp_field_refresh(made.field));
    assert_true(gp_field_distance(made.field, 2) == 2);
    assert_ok(gp_field_compute(made.field, NULL, 0, NULL));
    assert_int_equal(reached_count(&made), 0);
    clear_scene(&made);
}

TEST(the_tiles_of_a_field_can_be_its_next_goals)
{
    scene made = make_scene(GP_GRID_SQUARE4, "......");
    assert_ok(compute(&made, 0, GP_FIELD_OUTWARD, 2));
    assert_ok(gp_field_compute(made.field, gp_field_tiles(made.field, NULL), 3, NULL));
    assert_true(gp_field_distance(made.field, 5) == 3);
    clear_scene(&made);
}

TEST(fleeing_passes_a_dead_end_and_backs_out_of_one)
{
    scene made = make_scene(GP_GRID_SQUARE4, "####.###############/"
                                             "####.###############/"
                                             "..................../");
    assert_ok(compute(&made, at(&made, 0, 2), GP_FIELD_FLEE, INFINITY));
    assert_int_equal(end_of_way(&made, at(&made, 1, 2)), at(&made, 19, 2));
    assert_int_equal(end_of_way(&made, at(&made, 4, 0)), at(&made, 19, 2));
    assert_true(gp_field_distance(made.field, at(&made, 4, 0)) == 6);
    clear_scene(&made);
}

TEST(fleeing_never_runs_through_the_threat)
{
    scene made = make_scene(GP_GRID_SQUARE4, "..............................");
    assert_ok(compute(&made, 2, GP_FIELD_FLEE, INFINITY));
    assert_int_equal(end_of_way(&made, 1), 0);
    assert_int_equal(end_of_way(&made, 2), 29);
    clear_scene(&made);
}

TEST(fleeing_ends_just_out_of_reach)
{
    scene made = make_scene(GP_GRID_SQUARE4, "..........");
    assert_ok(compute(&made, 0, GP_FIELD_FLEE, 4));
    assert_int_equal(end_of_way(&made, 1), 5);
    clear_scene(&made);
}

TEST(options_that_never_met_their_init_have_no_limit)
{
    scene made = make_scene(GP_GRID_SQUARE4, ".....");
    const gp_tile goal = 0;
    assert_ok(gp_field_compute(made.field, &goal, 1, &(gp_field_options){.kind = GP_FIELD_FLEE}));
    assert_int_equal(reached_count(&made), 5);
    assert_int_equal(end_of_way(&made, 1), 4);
    assert_ok(gp_field_compute(made.field, &goal, 1, &(gp_field_options){.max_distance = 2}));
    assert_int_equal(reached_count(&made), 3);
    assert_ok(compute(&made, goal, GP_FIELD_OUTWARD, 0));
    assert_int_equal(reached_count(&made), 1);
    clear_scene(&made);
}

TEST(a_range_goes_round_a_line_of_enemies_and_leaves_its_own_tile)
{
    scene made = make_scene(GP_GRID_SQUARE8, "...../...../...../.....");
    const gp_tile units[] = {0, 2, 7, 12}; /* the one that moves, and a line down column 2 */
    gp_field_options options = {.kind = GP_FIELD_OUTWARD, .avoid = units, .avoid_count = 4};
    assert_ok(gp_field_compute(made.field, units, 1, &options));
    assert_int_equal(reached_count(&made), 17);
    assert_true(isinf(gp_field_distance(made.field, 7)));
    assert_near(gp_field_distance(made.field, 3), 3 + 3 * sqrt(2), 1e-9);
    assert_false(gp_field_is_stale(made.field));

    options.kind = GP_FIELD_TOWARD;
    assert_status(gp_field_compute(made.field, units, 1, &options), GP_STATUS_GOAL_BLOCKED);
    assert_ok(gp_field_compute(made.field, (gp_tile[]){4}, 1, &options));
    assert_true(gp_field_distance(made.field, 2) == 2);
    assert_int_equal(gp_field_next(made.field, 1), 6);
    clear_scene(&made);
}

TEST(a_zone_of_control_ends_a_move_unless_it_starts_there)
{
    scene made = make_scene(GP_GRID_SQUARE4, ".......");
    const gp_tile zone[] = {3, 5};
    const gp_field_options options = {.kind = GP_FIELD_OUTWARD, .stops = zone, .stop_count = 2};
    assert_ok(gp_field_compute(made.field, (gp_tile[]){0}, 1, &options));
    assert_int_equal(reached_count(&made), 4);
    assert_ok(gp_field_compute(made.field, zone, 1, &options));
    assert_int_equal(reached_count(&made), 6);
    clear_scene(&made);
}

TEST(a_goal_with_a_lower_value_draws_from_farther_off)
{
    scene made = make_scene(GP_GRID_SQUARE4, ".......");
    gp_field_options options = {.goal_values = (double[]){0, 9, -3, 5}, .goal_value_count = 4};
    assert_ok(gp_field_compute(made.field, (gp_tile[]){0, 3, 6, 6}, 4, &options));
    const double distances[] = {0, 1, 1, 0, -1, -2, -3};
    const gp_tile next_tiles[] = {-1, 0, 3, 4, 5, 6, -1};
    const gp_tile tiles[] = {6, 5, 4, 0, 3, 1, 2};
    assert_memory_equal(gp_field_distances(made.field, NULL), distances, sizeof distances);
    assert_memory_equal(gp_field_next_tiles(made.field, NULL), next_tiles, sizeof next_tiles);
    assert_memory_equal(gp_field_tiles(made.field, NULL), tiles, sizeof tiles);

    options.goal_values = (double[]){-1e9, 1e9, 1e9, 1e9};
    options.kind = GP_FIELD_FLEE;
    assert_ok(gp_field_compute(made.field, (gp_tile[]){0, 3, 6, 6}, 4, &options));
    assert_true(gp_field_distance(made.field, 6) == 6 - 1e9);
    assert_int_equal(end_of_way(&made, 1), 6);
    clear_scene(&made);
}

TEST(a_range_of_one_holds_nine_tiles_with_unit_diagonals_even_across_a_seam)
{
    gp_grid_def def;
    gp_grid_def_init(&def);
    def.shape = GP_GRID_SQUARE8;
    def.unit_diagonals = def.wrap_x = def.wrap_y = 1;
    scene made = {.graph = make_map_from_def(&def, "...../...../...../...../.....")};
    assert_ok(gp_field_create(made.graph, &made.field));
    for (gp_tile tile = 0; tile < 25; tile++) {
        assert_ok(compute(&made, tile, GP_FIELD_OUTWARD, 1));
        assert_int_equal(reached_count(&made), 9);
    }
    assert_int_equal(gp_field_next(made.field, 0), 24);
    clear_scene(&made);
}

/* One tile wide, at the highest cost, over the whole of the largest grid. */
TEST(the_costliest_way_has_its_exact_total)
{
    const int32_t side = 4096;
    gp_grid_def def;
    gp_grid_def_init(&def);
    def.width = def.height = side;
    gp_tilegraph *graph;
    assert_ok(gp_tilegraph_create_grid(&def, &graph, NULL));
    uint8_t *layer = test_calloc(GP_MAX_TILES, 1);
    for (int32_t row = 1; row < side; row += 2) {
        memset(layer + row * side + (row % 4 == 3), 1, side - 1);
    }
    assert_ok(gp_tilegraph_set_layer(graph, GP_LAYER_SOLID, layer, GP_MAX_TILES));
    memset(layer, GP_MAX_COST, GP_MAX_TILES);
    assert_ok(gp_tilegraph_set_layer(graph, GP_LAYER_COST, layer, GP_MAX_TILES));
    test_free(layer);
    gp_field *field;
    assert_ok(gp_field_create(graph, &field));
    const double total = (2048.0 * 4097 - 1) * GP_MAX_COST;
    for (int32_t wall_cost = GP_MAX_COST; wall_cost >= GP_MAX_COST - 1; wall_cost--) {
        assert_ok(gp_tilegraph_set_cost(graph, side, wall_cost)); /* even costs, then uneven */
        assert_ok(gp_field_compute(field, (gp_tile[]){0}, 1, NULL));
        assert_true(gp_field_distance(field, (side - 1) * side) == total);
        assert_true(isinf(gp_field_distance(field, side)));
    }
    /* So far out, several costs read as the same distance, and a cap must hold them all. */
    const gp_field_options capped = {.kind = GP_FIELD_TOWARD,
                                     .max_distance = total - 4 * GP_MAX_COST};
    assert_ok(gp_field_compute(field, (gp_tile[]){0}, 1, &capped));
    int32_t count;
    const gp_tile *tiles = gp_field_tiles(field, &count);
    assert_true(gp_field_distance(field, tiles[count - 1]) == capped.max_distance);
    gp_field_destroy(field);
    gp_tilegraph_destroy(graph);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_tile_leads_to_its_nearest_goal),
        cmocka_unit_test(ties_go_to_the_first_direction_and_then_to_the_lowest_extra_link),
        cmocka_unit_test(a_road_beats_open_ground),
        cmocka_unit_test(even_costs_scale_every_distance),
        cmocka_unit_test(a_ledge_is_passed_only_downward),
        cmocka_unit_test(a_range_pays_for_the_swamp_ahead_and_not_the_one_underfoot),
        cmocka_unit_test(a_cap_holds_a_tile_at_exactly_that_distance_and_none_beyond),
        cmocka_unit_test(a_field_knows_when_it_is_stale_and_never_leads_into_a_new_wall),
        cmocka_unit_test(a_solid_goal_counts_once_it_opens),
        cmocka_unit_test(the_tiles_of_a_field_can_be_its_next_goals),
        cmocka_unit_test(fleeing_passes_a_dead_end_and_backs_out_of_one),
        cmocka_unit_test(fleeing_never_runs_through_the_threat),
        cmocka_unit_test(fleeing_ends_just_out_of_reach),
        cmocka_unit_test(options_that_never_met_their_init_have_no_limit),
        cmocka_unit_test(a_range_goes_round_a_line_of_enemies_and_leaves_its_own_tile),
        cmocka_unit_test(a_zone_of_control_ends_a_move_unless_it_starts_there),
        cmocka_unit_test(a_goal_with_a_lower_value_draws_from_farther_off),
        cmocka_unit_test(a_range_of_one_holds_nine_tiles_with_unit_diagonals_even_across_a_seam),
        cmocka_unit_test(the_costliest_way_has_its_exact_total),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
