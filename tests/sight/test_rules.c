/* What is seen, on maps that are small enough to check by eye, and what is refused. */
#include "../support/test.h"

static const gp_vec2 all_round = {0, 0};

/* `picture` is drawn like the map, with '*' for each tile that is seen and ' ' for the others. */
static void check_picture(gp_tilegraph *graph, gp_tile viewer, const gp_sight_options *options,
                          const char *picture)
{
    gp_sight *sight;
    assert_ok(gp_sight_create(graph, &sight));
    assert_false(gp_sight_is_visible(sight, viewer));
    assert_ok(gp_sight_compute(sight, viewer, options));
    char drawn[200] = "";
    int32_t width = gp_tilegraph_width(graph);
    for (gp_tile tile = 0, length = 0; tile < gp_tilegraph_tile_count(graph); tile++) {
        if (width > 0 && tile > 0 && tile % width == 0) {
            drawn[length++] = '/';
        }
        int32_t is_seen = gp_sight_is_visible(sight, tile);
        assert_int_equal(gp_sight_can_see(graph, viewer, tile, options), is_seen);
        drawn[length++] = is_seen ? '*' : ' ';
    }
    assert_string_equal(drawn, picture);
    gp_sight_destroy(sight);
}

static void check_map(const char *rows, gp_tile viewer, float radius, const char *picture)
{
    gp_tilegraph *graph = make_map(GP_GRID_SQUARE4, rows);
    check_picture(graph, viewer, &(gp_sight_options){radius, all_round, 0, 1}, picture);
    gp_tilegraph_destroy(graph);
}

TEST(a_field_of_view_is_mutual)
{
    const char *const maps[] = {"#.#####/.......", "...../.#.../...#./....."};
    const gp_sight_options options = {8, all_round, 0, 1};
    for (int32_t i = 0; i < COUNT(maps); i++) {
        gp_tilegraph *graph = make_map(GP_GRID_SQUARE4, maps[i]);
        gp_sight *sights[2];
        assert_ok(gp_sight_create(graph, &sights[0]));
        assert_ok(gp_sight_create(graph, &sights[1]));
        int32_t count = gp_tilegraph_tile_count(graph);
        gp_tilegraph_destroy(graph); /* the sights keep it alive */
        for (int32_t pair = 0; pair < count * count; pair++) {
            assert_ok(gp_sight_compute(sights[0], pair / count, &options));
            assert_ok(gp_sight_compute(sights[1], pair % count, &options));
            assert_int_equal(gp_sight_is_visible(sights[0], pair % count),
                             gp_sight_is_visible(sights[1], pair / count));
        }
        gp_sight_destroy(sights[0]);
        gp_sight_destroy(sights[1]);
    }
}

TEST(a_diagonal_wall_has_no_gaps)
{
    check_map("..#/.#./#..", 0, 5, "***/** /*  ");
    check_map(".#/#.", 0, 5, "**/* ");
}

TEST(a_line_may_graze_one_corner)
{
    check_map(".#./.../...", 0, 5, "** /** /***");
}

TEST(a_radius_is_round_and_ends_at_the_border)
{
    const char open[] = "..../..../..../....";
    check_map(open, 0, 2, "*** /**  /*   /    ");
    check_map(open, 15, 2, "    /   */  **/ ***");
    check_map(open, 5, 0, "    / *  /    /    ");
    check_map(open, 0, (float)INT32_MAX, "****/****/****/****");
}

TEST(a_room_shows_all_its_walls_and_nothing_behind_them)
{
    check_map("#########/#......##/#########", 10, INFINITY, "******** /******** /******** ");
}

TEST(a_window_shows_what_is_behind_it_and_smoke_does_not)
{
    gp_tilegraph *graph = make_map(GP_GRID_SQUARE4, ".#...");
    assert_ok(gp_tilegraph_set_opaque(graph, 1, 0));
    assert_ok(gp_tilegraph_set_opaque(graph, 3, 1));
    assert_ok(gp_tilegraph_set_link(graph, 2, 3, 0));
    check_picture(graph, 0, NULL, "**** ");
    check_picture(graph, 3, NULL, "*****");
    gp_tilegraph_destroy(graph);
}

TEST(smoke_round_a_corner_stays_hidden)
{
    gp_tilegraph *graph = make_map(GP_GRID_SQUARE4, ".#/#.");
    assert_ok(gp_tilegraph_set_opaque(graph, 3, 1));
    check_picture(graph, 0, NULL, "**/* ");
    gp_tilegraph_destroy(graph);
}

TEST(a_cone_includes_its_edges_and_the_viewer)
{
    gp_tilegraph *graph = make_map(GP_GRID_SQUARE8, "...../...../...../...../.....");
    gp_sight_options options = {INFINITY, {1e-30F, 0}, 0.70710678F, 1};
    check_picture(graph, 12, &options, "    */   **/  ***/   **/    *");
    options = (gp_sight_options){INFINITY, {-3e38F, 3e38F}, 1, 1};
    check_picture(graph, 12, &options, "     /     /  *  / *   /*    ");
    options = (gp_sight_options){2, {0, -1}, -0.8F, 1};
    check_picture(graph, 12, &options, "  *  / *** /*****/ * * /     ");
    gp_tilegraph_destroy(graph);
}

TEST(a_radius_is_in_world_units)
{
    gp_grid_def def;
    gp_grid_def_init(&def);
    def.tile_size = 0.1F;
    def.origin.x = 1000;
    gp_tilegraph *graph = make_map_from_def(&def, ".........");
    check_picture(graph, 0, &(gp_sight_options){0.7F, all_round, 0, 1}, "******** ");
    gp_tilegraph_destroy(graph);
}

TEST(a_line_between_two_hexes_needs_one_of_them_clear)
{
    gp_tilegraph *graph = make_map(GP_GRID_HEX, ".../#../...");
    assert_true(gp_sight_is_clear(graph, 1, 7));
    assert_ok(gp_tilegraph_set_opaque(graph, 4, 1));
    assert_false(gp_sight_is_clear(graph, 1, 7));
    check_picture(graph, 4, &(gp_sight_options){1, all_round, 0, 1}, " **/***/ **");
    gp_tilegraph_destroy(graph);
}

TEST(among_blocks_the_radius_counts_height_and_the_cone_does_not)
{
    const gp_vec3 positions[] = {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {0, 0, 1}, {1, 5, 0}};
    for (int32_t plane = GP_PLANE_XY; plane <= GP_PLANE_XZ; plane++) {
        gp_linking_def def;
        gp_linking_def_init(&def);
        def.plane = plane;
        gp_tilegraph *graph;
        assert_ok(
            gp_tilegraph_create_from_positions(&def, positions, COUNT(positions), &graph, NULL));
        check_picture(graph, 0, &(gp_sight_options){2, all_round, 0, 1},
                      plane == GP_PLANE_XZ ? "**** " : "***  "); /* in x, y the fourth covers it */
        check_picture(graph, 0, &(gp_sight_options){INFINITY, {0, 1}, 0.5F, 1},
                      plane == GP_PLANE_XZ ? "*  * " : "*    ");
        gp_tilegraph_destroy(graph);
    }
}

TEST(bad_arguments_are_refused_and_change_nothing)
{
    gp_tilegraph *graph = make_map(GP_GRID_SQUARE4, "..#.");
    gp_sight *sight;
    assert_invalid(gp_sight_create(graph, NULL));
    assert_invalid(gp_sight_create(NULL, &sight));
    assert_null(sight);
    assert_ok(gp_sight_create(graph, &sight));
    assert_ok(gp_sight_compute(sight, 0, NULL));
    const gp_tile tiles[] = {-1, 4, INT32_MAX, INT32_MIN};
    for (int32_t i = 0; i < COUNT(tiles); i++) {
        assert_invalid(gp_sight_compute(sight, tiles[i], NULL));
        assert_false(gp_sight_is_visible(sight, tiles[i]));
        assert_false(gp_sight_is_clear(graph, 0, tiles[i]) ||
                     gp_sight_is_clear(graph, tiles[i], 0));
        assert_false(gp_sight_can_see(graph, 0, tiles[i], NULL));
        assert_false(gp_sight_can_see(graph, tiles[i], 0, NULL));
    }
    const gp_sight_options options[] = {{-1, {0, 0}, 0, 1},  {NAN, {0, 0}, 0, 1},
                                        {1, {NAN, 0}, 0, 1}, {1, {0, INFINITY}, 0, 1},
                                        {1, {1, 0}, 45, 1},  {1, {1, 0}, NAN, 1}};
    for (int32_t i = 0; i < COUNT(options); i++) {
        assert_invalid(gp_sight_compute(sight, 3, &options[i]));
        assert_false(gp_sight_can_see(graph, 0, 0, &options[i]));
    }
    assert_true(gp_sight_is_visible(sight, 0) && !gp_sight_is_visible(sight, 3));
    gp_sight_destroy(sight);
    gp_tilegraph_destroy(graph);
}

TEST(reads_of_nothing_are_neutral)
{
    gp_sight_options_init(NULL);
    gp_sight_destroy(NULL);
    assert_invalid(gp_sight_compute(NULL, 0, NULL));
    assert_false(gp_sight_is_clear(NULL, 0, 0));
    assert_false(gp_sight_can_see(NULL, 0, 0, NULL));
    assert_false(gp_sight_is_visible(NULL, 0));
    int32_t count = 1;
    assert_null(gp_sight_tiles(NULL, NULL));
    assert_null(gp_sight_tiles(NULL, &count));
    assert_int_equal(count, 0);
}

TEST(each_failed_allocation_leaves_things_as_they_were)
{
    gp_status status = GP_STATUS_OUT_OF_MEMORY;
    for (long failure = 0; status != GP_STATUS_OK; failure++) {
        counted_heap heap;
        counted_heap_init(&heap);
        gp_grid_def def;
        gp_grid_def_init(&def);
        def.allocator = &heap.allocator;
        gp_tilegraph *graph = make_map_from_def(&def, "..........");
        heap.fail_at = heap.allocations + failure;
        gp_sight *sight;
        status = gp_sight_create(graph, &sight);
        assert_int_equal(sight != NULL, status == GP_STATUS_OK);
        const float radii[] = {1, 9, 9, 0};
        for (int32_t i = 0; i < COUNT(radii) && status == GP_STATUS_OK; i++) {
            int32_t counts[2];
            gp_sight_tiles(sight, &counts[0]);
            long allocations = heap.allocations;
            status = gp_sight_compute(sight, 0, &(gp_sight_options){radii[i], all_round, 0, 1});
            gp_sight_tiles(sight, &counts[1]);
            assert_int_equal(counts[1], status == GP_STATUS_OK ? (int32_t)radii[i] + 1 : counts[0]);
            assert_true(i < 2 || heap.allocations == allocations); /* steady play */
        }
        assert_status(status,
                      heap.allocations > heap.fail_at ? GP_STATUS_OUT_OF_MEMORY : GP_STATUS_OK);
        gp_sight_destroy(sight);
        gp_tilegraph_destroy(graph);
        assert_int_equal(heap.bytes, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_field_of_view_is_mutual),
        cmocka_unit_test(a_diagonal_wall_has_no_gaps),
        cmocka_unit_test(a_line_may_graze_one_corner),
        cmocka_unit_test(a_radius_is_round_and_ends_at_the_border),
        cmocka_unit_test(a_room_shows_all_its_walls_and_nothing_behind_them),
        cmocka_unit_test(a_window_shows_what_is_behind_it_and_smoke_does_not),
        cmocka_unit_test(smoke_round_a_corner_stays_hidden),
        cmocka_unit_test(a_cone_includes_its_edges_and_the_viewer),
        cmocka_unit_test(a_radius_is_in_world_units),
        cmocka_unit_test(a_line_between_two_hexes_needs_one_of_them_clear),
        cmocka_unit_test(among_blocks_the_radius_counts_height_and_the_cone_does_not),
        cmocka_unit_test(bad_arguments_are_refused_and_change_nothing),
        cmocka_unit_test(reads_of_nothing_are_neutral),
        cmocka_unit_test(each_failed_allocation_leaves_things_as_they_were),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
