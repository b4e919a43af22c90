/* Defaults, ranges and reach, on every kind of ground. */
#include "scene.h"

static gp_vec3 centre_at(const gp_tilegraph *graph, int32_t x, int32_t y)
{
    gp_vec3 centre;
    assert_ok(gp_tilegraph_position(graph, gp_tilegraph_tile_at(graph, x, y), &centre));
    return centre;
}

/* A guard with a cone and otherwise defaults walks its square, and meets a target. */
static void tell_default_game(gp_grid_def grid, char *story, size_t room)
{
    grid.width = grid.height = 12;
    gp_tilegraph *graph;
    assert_ok(gp_tilegraph_create_grid(&grid, &graph, NULL));
    gp_guard_def def;
    gp_guard_def_init(&def);
    def.home = centre_at(graph, 2, 2);
    def.pattern = GP_PATTERN_SQUARE;
    def.cone_cosine = 0.9F;
    def.cooldown = 4;
    scene play = open_scene_on(graph, &def);
    gp_vec3 target = centre_at(graph, 4, 8);
    assert_ok(gp_patrol_set_target(play.patrol, 0, &target));
    snprintf(story, room, "%s", story_of(&play, 18));
    close_scene(&play);
}

TEST(defaults_play_the_same_on_tiles_of_any_size_and_shape)
{
    gp_grid_def grids[6];
    for (int32_t i = 0; i < COUNT(grids); i++) {
        gp_grid_def_init(&grids[i]);
        grids[i].tile_size = i == 0 ? 1 : i == 1 ? 0.16F : 32;
    }
    grids[1].origin = (gp_vec3){100, -70, 0};
    grids[3].row_spacing = 12;
    grids[3].y_up = 1;
    grids[4].isometric = 1;
    grids[5].plane = GP_PLANE_XZ;
    for (int32_t i = 0; i < COUNT(grids); i++) {
        char story[512];
        tell_default_game(grids[i], story, sizeof story);
        assert_string_equal(story, "reach0@4 reach1@8 chase@11 attack@13 hit0@13 hit0@17");
    }
}

TEST(own_offsets_are_world_units_whatever_the_tile)
{
    gp_grid_def grid;
    gp_grid_def_init(&grid);
    grid.tile_size = 32;
    gp_guard_def def = plain_guard(16, 16);
    scene play = open_scene_on(make_map_from_def(&grid, "...."), &def);
    def.pattern = GP_PATTERN_SAMPLED;
    def.offsets = &(gp_vec2){64, 0};
    def.offset_count = 1;
    gp_rng *rng = make_rng(1);
    assert_ok(gp_patrol_add(play.patrol, &def, rng, &play.id, NULL));
    assert_near(gp_patrol_waypoints(play.patrol, play.id, NULL)->x, 80, 0);
    gp_rng_destroy(rng);
    close_scene(&play);
}

/* The farthest tile at which a guard that cannot move takes up a target, or keeps it. */
static int32_t farthest_seen(gp_guard_def def, bool keeps)
{
    def.chase_speed = 0;
    scene play = open_scene("....................", &def);
    int32_t x = keeps ? 1 : 19;
    for (;; x += keeps ? 1 : -1) {
        put_target(&play, 0, (float)x, 0);
        story_of(&play, 1);
        if ((guard_of(&play).target == 0) != keeps) {
            break;
        }
    }
    close_scene(&play);
    return x - keeps;
}

TEST(ranges_that_are_not_set_follow_those_that_are)
{
    gp_guard_def def = plain_guard(0, 0);
    assert_int_equal(farthest_seen(def, false), 5);
    assert_int_equal(farthest_seen(def, true), 7);
    def.notice_range = 10;
    assert_int_equal(farthest_seen(def, false), 10);
    assert_int_equal(farthest_seen(def, true), 14);
    def.notice_range = GP_AUTO;
    def.attack_range = 8;
    assert_int_equal(farthest_seen(def, false), 8);
    def.give_up_range = 3;
    assert_int_equal(farthest_seen(def, false), 3);
}

static int32_t count_strikes(gp_tilegraph *graph, float range, gp_vec3 target)
{
    gp_guard_def def = plain_guard(0, 0);
    def.attack_range = range;
    scene play = open_scene_on(graph, &def);
    assert_ok(gp_patrol_set_target(play.patrol, 0, &target));
    int32_t strikes = count_events(&play, 9.5, GP_PATROL_ATTACKED);
    close_scene(&play);
    return strikes;
}

TEST(guard_chases_no_slower_than_it_patrols_unless_told_to)
{
    gp_guard_def def = plain_guard(0, 0);
    def.speed = 8;
    def.chase_speed = GP_AUTO;
    scene play = open_scene("......", &def);
    put_target(&play, 0, 5, 0);
    assert_story(&play, 1, "chase attack@0.5 hit0@0.5");
    close_scene(&play);
}

TEST(melee_passes_no_cut_link_or_corner_and_an_arrow_does)
{
    for (int shoots = 0; shoots < 2; shoots++) {
        float range = shoots ? 5 : (float)GP_AUTO;
        gp_tilegraph *graph = make_map(GP_GRID_SQUARE4, "..");
        assert_ok(gp_tilegraph_set_link(graph, 0, 1, 0));
        assert_ok(gp_tilegraph_set_link(graph, 1, 0, 0));
        assert_int_equal(count_strikes(graph, range, (gp_vec3){1, 0, 0}), 10 * shoots);

        graph = make_map(GP_GRID_SQUARE8, ".#/#.");
        assert_ok(gp_tilegraph_set_opaque(graph, 1, 0));
        assert_int_equal(count_strikes(graph, range, (gp_vec3){1, 1, 0}), 10 * shoots);

        graph = make_map(GP_GRID_SQUARE4, "..");
        assert_ok(gp_tilegraph_set_thin_wall(graph, 0, 1, 1));
        assert_int_equal(count_strikes(graph, range, (gp_vec3){1, 0, 0}), 0);
    }
}

static gp_tilegraph *make_two_floors(void)
{
    const gp_vec3 cubes[] = {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {3, 0, 0},
                             {0, 3, 0}, {1, 3, 0}, {2, 3, 0}, {3, 3, 0}};
    gp_linking_def def;
    gp_linking_def_init(&def);
    gp_tilegraph *graph;
    assert_ok(gp_tilegraph_create_from_positions(&def, cubes, COUNT(cubes), &graph, NULL));
    return graph;
}

TEST(target_is_on_the_block_below_it_and_safe_on_another_floor)
{
    assert_int_equal(count_strikes(make_two_floors(), GP_AUTO, (gp_vec3){3, 1.5F, 0}), 8);
    assert_int_equal(count_strikes(make_two_floors(), GP_AUTO, (gp_vec3){0, 4.5F, 0}), 0);
    assert_int_equal(count_strikes(make_two_floors(), 5, (gp_vec3){1, 4.5F, 0}), 0);
}

TEST(archer_shoots_through_no_wall_among_blocks)
{
    for (int has_wall = 0; has_wall < 2; has_wall++) {
        gp_tilegraph *graph = make_two_floors();
        assert_ok(
            gp_tilegraph_set_solid(graph, gp_tilegraph_locate(graph, &(gp_vec3){1, 0, 0}), 1));
        assert_ok(gp_tilegraph_set_opaque(graph, gp_tilegraph_locate(graph, &(gp_vec3){1, 0, 0}),
                                          has_wall));
        assert_int_equal(count_strikes(graph, 5, (gp_vec3){3, 1.5F, 0}) > 0, !has_wall);
    }
}

TEST(target_far_above_or_below_is_out_of_range)
{
    scene play = {0};
    gp_patrol_def crowd;
    gp_patrol_def_init(&crowd);
    assert_ok(gp_patrol_create(NULL, &crowd, &play.patrol, NULL));
    gp_guard_def def = plain_guard(0, 0);
    assert_ok(gp_patrol_add(play.patrol, &def, NULL, &play.id, NULL));
    put_target(&play, 0, 0, 100);
    put_target(&play, 1, 0, -100);
    assert_ok(gp_patrol_alert(play.patrol, &(gp_vec3){0, 100, 0}, 9));
    assert_story(&play, 1, "");
    put_target(&play, 0, 1, 1.8F); /* only its head */
    assert_story(&play, 1, "chase attack stop hit0");
    close_scene(&play);
}

TEST(cone_chase_leash_and_pattern_cross_a_seam)
{
    gp_grid_def grid;
    gp_grid_def_init(&grid);
    grid.origin = (gp_vec3){-0.5F, -0.5F, 0};
    grid.wrap_x = 1;
    gp_guard_def def = plain_guard(0, 0);
    def.pattern = GP_PATTERN_LEFT_AND_RIGHT;
    def.cone_cosine = 0.5F;
    def.leash_radius = 4;
    scene play = open_scene_on(make_map_from_def(&grid, "...................."), &def);
    assert_story(&play, 6.5, "reach0@2 reach1@6");
    put_target(&play, 0, 15, 0);
    assert_story(&play, 6, "chase@1.5 attack@5.5 hit0@5.5");
    assert_at(&play, 16, 0);
    assert_near(guard_of(&play).facing.x, -1, 0);
    close_scene(&play);
}

TEST(guard_faces_along_its_step_on_any_hexes)
{
    gp_grid_def grid;
    gp_grid_def_init(&grid);
    grid.shape = GP_GRID_HEX;
    for (int32_t round = 0; round < 4 * GP_DIRECTION_COUNT; round++) {
        grid.hex_layout = round % 4;
        gp_tilegraph *graph = make_map_from_def(&grid, ".../.../...");
        gp_tile next = gp_tilegraph_neighbour(graph, 4, round / 4);
        gp_guard_def def = plain_guard(0, 0);
        def.home = centre_at(graph, 1, 1);
        gp_vec3 waypoint = def.home;
        gp_tilegraph_position(graph, next, &waypoint);
        def.waypoints = &waypoint;
        def.waypoint_count = 1;
        scene play = open_scene_on(graph, &def);
        story_of(&play, 0.5);
        if (next != GP_NO_TILE) {
            assert_near(guard_of(&play).facing.x, waypoint.x - def.home.x, 1e-5);
            assert_near(guard_of(&play).facing.y, waypoint.y - def.home.y, 1e-5);
        }
        close_scene(&play);
    }
}

TEST(large_guard_strikes_from_its_nearest_tile)
{
    gp_tilegraph *graph = make_map(GP_GRID_SQUARE4, "........./........./.........");
    gp_guard_def def = plain_guard(0, 0);
    assert_ok(gp_tilegraph_add_profile(graph, &(gp_profile_def){.size = 2}, &def.profile, NULL));
    scene play = open_scene_on(graph, &def);
    put_target(&play, 0, 6, 1);
    assert_story(&play, 4.5, "chase attack@4 hit0@4");
    put_target(&play, 0, 8, 2); /* where its own tile cannot be */
    assert_story(&play, 3.4, "chase attack@3 hit0@3");
    assert_ok(gp_patrol_set_target(play.patrol, 0, NULL));
    assert_story(&play, 20, "chase return idle@7");
    assert_at(&play, 0.5, 0.5);
    close_scene(&play);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(defaults_play_the_same_on_tiles_of_any_size_and_shape),
        cmocka_unit_test(own_offsets_are_world_units_whatever_the_tile),
        cmocka_unit_test(ranges_that_are_not_set_follow_those_that_are),
        cmocka_unit_test(guard_chases_no_slower_than_it_patrols_unless_told_to),
        cmocka_unit_test(melee_passes_no_cut_link_or_corner_and_an_arrow_does),
        cmocka_unit_test(target_is_on_the_block_below_it_and_safe_on_another_floor),
        cmocka_unit_test(archer_shoots_through_no_wall_among_blocks),
        cmocka_unit_test(target_far_above_or_below_is_out_of_range),
        cmocka_unit_test(cone_chase_leash_and_pattern_cross_a_seam),
        cmocka_unit_test(guard_faces_along_its_step_on_any_hexes),
        cmocka_unit_test(large_guard_strikes_from_its_nearest_tile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
