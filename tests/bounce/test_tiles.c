/* Boxes among wall tiles, on small maps. A tile's minimum corner is at its column and row. */
#include "../support/test.h"

#include "../support/snapshots.h"

static gp_tilegraph *graph;
static gp_arena *arena;
static gp_id body;

static void finish(void)
{
    gp_tilegraph_destroy(graph); /* first, as the arena keeps it alive */
    gp_arena_destroy(arena);
    graph = NULL;
    arena = NULL;
}

static gp_grid_def plain_grid(void)
{
    gp_grid_def def;
    gp_grid_def_init(&def);
    return def;
}

static void start_on(gp_grid_def def, const char *rows)
{
    finish();
    graph = make_map_from_def(&def, rows);
    assert_ok(gp_arena_create_on(graph, &(gp_arena_def){.capacity = 8}, &arena, NULL));
}

static void start(const char *rows)
{
    start_on(plain_grid(), rows);
}

static void add(int32_t on_hit, gp_vec2 position, float size, gp_vec2 velocity)
{
    gp_body_def def = {position, {size, size}, hypotf(velocity.x, velocity.y), velocity, 7, on_hit};
    def.direction.x += def.speed == 0 ? 1.0F : 0;
    assert_ok(gp_arena_add(arena, &def, NULL, &body, NULL));
}

static gp_body read_body(void)
{
    gp_body read;
    assert_ok(gp_arena_get(arena, body, &read));
    return read;
}

#define assert_at(east, south)                        \
    (assert_near(read_body().position.x, east, 1e-4), \
     assert_near(read_body().position.y, south, 1e-4))

/* Steps, and compares the events with pairs of a tile and a count. */
#define STEP(seconds, ...) \
    step(seconds, (int32_t[]){__VA_ARGS__}, COUNT(((int32_t[]){__VA_ARGS__})) / 2)
#define NO_HITS 0
static void step(double seconds, const int32_t *expected, int32_t expected_count)
{
    assert_ok(gp_arena_step(arena, seconds));
    int32_t count;
    const gp_bounce_event *events = gp_arena_events(arena, &count);
    assert_non_null(events);
    assert_int_equal(count, expected_count);
    for (int32_t i = 0; i < expected_count; i++) {
        assert_int_equal(events[i].id, body);
        assert_int_equal(events[i].user, 7);
        assert_int_equal(events[i].tile, expected[2 * i]);
        assert_int_equal(events[i].count, expected[2 * i + 1]);
    }
}

static void set_solid(int32_t x, int32_t y, int32_t solid)
{
    assert_ok(gp_tilegraph_set_solid(graph, gp_tilegraph_tile_at(graph, x, y), solid));
}

TEST(a_ball_bounces_and_each_tile_is_named)
{
    start("#...#");
    add(GP_HIT_BOUNCE, (gp_vec2){2, 0.25F}, 0.5F, (gp_vec2){1, 0});
    STEP(1, NO_HITS);
    STEP(3.5, 4, 1, 0, 1);
    assert_at(1.5, 0.25);
    STEP(10, 4, 2, 0, 2);
    set_solid(4, 0, 0);
    STEP(4, GP_NO_TILE, 1);
    assert_at(3.5, 0.25);
}

TEST(a_bullet_stops_at_a_thin_wall_at_any_speed)
{
    for (int power = 0; power <= 9; power++) {
        start("........................#......");
        add(GP_HIT_STOP, (gp_vec2){0.5F, 0.5F}, 0, (gp_vec2){powf(10, (float)power), 0});
        STEP(30, 24, 1);
        assert_at(24, 0.5);
        assert_true(read_body().speed == 0 && read_body().direction.x == 1);
        STEP(30, NO_HITS);
    }
}

TEST(a_point_passes_neither_along_a_seam_nor_between_two_corners)
{
    start(".#./.#.");
    add(GP_HIT_STOP, (gp_vec2){0.5F, 1}, 0, (gp_vec2){1, 0});
    STEP(2, 4, 1);
    start(".#/#.");
    add(GP_HIT_BOUNCE, (gp_vec2){0.5F, 0.5F}, 0, (gp_vec2){1, 1});
    STEP(0.75, 1, 1, 2, 1);
    assert_at(0.75, 0.75);
    start("#./.#");
    add(GP_HIT_BOUNCE, (gp_vec2){0.5F, 1.5F}, 0, (gp_vec2){1, -1});
    STEP(0.75, 3, 1, 0, 1);
    assert_at(0.75, 1.25);
}

TEST(a_player_slides_over_seams_and_off_the_end_of_a_wall)
{
    start("........./####...../........./.........");
    add(GP_HIT_SLIDE, (gp_vec2){0, 0}, 0.5F, (gp_vec2){1, 1});
    STEP(0.75, 9, 1);
    for (int frame = 0; frame < 195; frame++) { /* the keys are read again each frame */
        assert_ok(gp_arena_set_direction(arena, body, &(gp_vec2){1, 1}));
        STEP(1.0 / 60, NO_HITS);
    }
    assert_at(4, 0.5);
    STEP(1, NO_HITS);
    assert_at(5, 1.5);
    assert_near(read_body().speed, sqrt(2), 1e-6);
}

TEST(a_player_turns_into_a_gap_of_its_own_size_at_any_tile_size)
{
    const float sizes[] = {1, 32, 0.16F, 0.1F};
    for (int32_t i = 0; i < COUNT(sizes); i++) {
        gp_grid_def def = plain_grid();
        def.tile_size = sizes[i];
        def.origin = (gp_vec3){-7 * sizes[i], 3 * sizes[i], 0};
        start_on(def, "....../###.##/###.##");
        add(GP_HIT_SLIDE, (gp_vec2){-6 * sizes[i], 3 * sizes[i]}, sizes[i],
            (gp_vec2){sizes[i], sizes[i]});
        STEP(9, 7, 1, 10, 1, GP_NO_TILE, 1);
        assert_at(-4 * sizes[i], 5 * sizes[i]);
    }
}

TEST(a_corner_met_exactly_sends_a_ball_back_and_a_player_on)
{
    start(".../.#./...");
    add(GP_HIT_BOUNCE, (gp_vec2){0, 0}, 0.5F, (gp_vec2){1, 1});
    STEP(0.75, 4, 2);
    assert_at(0.25, 0.25);
    start(".../.#./...");
    add(GP_HIT_SLIDE, (gp_vec2){0, 0}, 0.5F, (gp_vec2){1, 1});
    STEP(1, 4, 1);
    assert_at(1, 0.5);
    start(".../.#./...");
    add(GP_HIT_STOP, (gp_vec2){0, 0}, 0.5F, (gp_vec2){1, 1});
    STEP(1, 4, 2);
    assert_at(0.5, 0.5);
}

TEST(a_seam_met_exactly_is_no_corner)
{
    start(".../###");
    add(GP_HIT_BOUNCE, (gp_vec2){0, 0}, 0.5F, (gp_vec2){1, 1});
    STEP(0.75, 3, 1);
    assert_at(0.75, 0.25);
}

TEST(of_two_tiles_the_one_under_more_of_the_box_is_named)
{
    for (int32_t i = 0; i < 2; i++) {
        start("../../##");
        add(GP_HIT_STOP, (gp_vec2){i ? 0.6F : 0.4F, 0}, 1, (gp_vec2){0, 1});
        STEP(2, 4 + i, 1);
    }
}

TEST(a_ball_with_no_room_across_a_corridor_runs_along_it)
{
    start("#####/...../###.#");
    add(GP_HIT_BOUNCE, (gp_vec2){0, 1}, 1, (gp_vec2){1, 1});
    STEP(3.5, NO_HITS);
    assert_at(3.5, 1);
}

TEST(the_error_of_a_cosine_does_not_catch_on_a_wall)
{
    start("../#./..");
    add(GP_HIT_STOP, (gp_vec2){1, 0}, 1, (gp_vec2){cosf(1.5707964F), 1});
    STEP(1.5, NO_HITS);
    assert_at(1, 1.5);
}

TEST(a_door_that_opens_lets_a_waiting_player_through)
{
    start(".#.");
    add(GP_HIT_SLIDE, (gp_vec2){0, 0}, 0.5F, (gp_vec2){1, 0});
    STEP(5, 1, 1);
    set_solid(1, 0, 0);
    STEP(1, NO_HITS);
    assert_at(1.5, 0);
}

TEST(a_buried_body_comes_out_by_the_shortest_way_and_says_so)
{
    start("...../...../...../...../.....");
    add(GP_HIT_SLIDE, (gp_vec2){2.4F, 1.9F}, 0.5F, (gp_vec2){0, 0});
    for (int32_t i = 0; i < 9; i++) {
        set_solid(1 + i % 3, 1 + i / 3, 1);
    }
    STEP(0, 7, 0);
    assert_at(2.4, 0.5);
    add(GP_HIT_SLIDE, (gp_vec2){3.2F, 2}, 0.5F, (gp_vec2){0, 0});
    assert_at(4, 2);
}

TEST(a_door_that_shuts_on_a_body_leaves_it_on_the_side_that_it_faces)
{
    for (int way = -1; way <= 1; way += 2) {
        start("...");
        add(GP_HIT_SLIDE, (gp_vec2){1.25F, 0}, 0.5F, (gp_vec2){(float)way, 0});
        set_solid(1, 0, 1);
        STEP(0, 1, 0);
        assert_at(1.25 + 0.75 * way, 0);
    }
}

TEST(a_body_with_no_room_anywhere_waits_until_there_is_some)
{
    start("##./###");
    add(GP_HIT_BOUNCE, (gp_vec2){0, 0}, 1.5F, (gp_vec2){1, 0});
    STEP(1, NO_HITS);
    assert_at(0, 0);
    for (int32_t i = 0; i < 4; i++) {
        set_solid(1 + i % 2, i / 2, 0);
    }
    STEP(0.25, NO_HITS);
    assert_at(1.25, 0);
}

TEST(bodies_cross_the_seam_of_a_grid_that_wraps)
{
    gp_grid_def def = plain_grid();
    def.wrap_x = 1;
    start_on(def, "...../.#...");
    add(GP_HIT_BOUNCE, (gp_vec2){1, 0}, 0.5F, (gp_vec2){-1, 0});
    STEP(11.5, NO_HITS);
    assert_at(4.5, 0);
    add(GP_HIT_BOUNCE, (gp_vec2){9, 1}, 0.5F, (gp_vec2){1, 0});
    STEP(3, 6, 1);
    assert_at(4, 1);
}

TEST(oblong_tiles_with_y_up_have_row_0_at_the_top)
{
    gp_grid_def def = plain_grid();
    def.tile_size = 8;
    def.row_spacing = 4;
    def.y_up = 1;
    def.plane = GP_PLANE_XZ;
    def.origin = (gp_vec3){100, 0, 50};
    start_on(def, ".#/../..");
    add(GP_HIT_STOP, (gp_vec2){110, 50}, 1, (gp_vec2){0, 2});
    STEP(1, NO_HITS);
    assert_at(110, 52);
    set_solid(1, 1, 1);
    STEP(9, 3, 1);
    assert_at(110, 53);
}

TEST(a_view_gives_the_walls_of_its_profile)
{
    start(".#...");
    gp_arena_destroy(arena);
    assert_ok(gp_tilegraph_set_value(graph, GP_LAYER_TERRAIN, 4, 1));
    gp_profile_def def = {.costs = (const uint8_t[]){1, 0}, .cost_count = 2, .size = 1, .flies = 1};
    int32_t profile;
    assert_ok(gp_tilegraph_add_profile(graph, &def, &profile, NULL));
    assert_ok(gp_arena_create_on(gp_tilegraph_view(graph, profile), &(gp_arena_def){.capacity = 1},
                                 &arena, NULL));
    add(GP_HIT_STOP, (gp_vec2){0, 0}, 0.5F, (gp_vec2){1, 0});
    STEP(2, NO_HITS);
    assert_ok(gp_tilegraph_set_value(graph, GP_LAYER_TERRAIN, 3, 1));
    STEP(2, 3, 1);
}

TEST(a_step_of_too_many_bounces_is_refused_and_changes_nothing)
{
    start("..#/...");
    add(GP_HIT_BOUNCE, (gp_vec2){0, 0}, 0.5F, (gp_vec2){3e8F, 7e8F});
    assert_ok(gp_arena_step(arena, 1e-5));
    gp_vec2 at = read_body().position;
    assert_status(gp_arena_step(arena, 1e300), GP_STATUS_TOO_LARGE);
    assert_at(at.x, at.y);
    assert_true(at.x >= 0 && at.x <= 2.5 && at.y >= 0 && at.y <= 1.5);
    assert_ok(gp_arena_set_speed(arena, body, 0));
    STEP(1e300, NO_HITS);
    assert_at(at.x, at.y);
}

static void assert_graph_refused(gp_tilegraph *on, const char *words)
{
    gp_arena *made = arena;
    gp_error error;
    assert_invalid(gp_arena_create_on(on, &(gp_arena_def){.capacity = 1}, &made, &error));
    assert_null(made);
    assert_mentions(error, words);
}

TEST(a_thin_wall_or_a_fence_stops_a_box_and_a_ledge_does_not)
{
    start("..../....");
    assert_ok(gp_tilegraph_set_thin_wall(graph, 2, 3, 1));
    assert_ok(gp_tilegraph_set_link(graph, 0, 1, 0));
    add(GP_HIT_BOUNCE, (gp_vec2){0.25F, 0.25F}, 0.5F, (gp_vec2){1, 0});
    STEP(2.5, 3, 1);
    assert_at(2.25, 0.25);
    assert_ok(gp_tilegraph_set_link(graph, 1, 0, 0));
    STEP(1.5, 0, 1);
    assert_at(1.25, 0.25);

    start("..../....");
    assert_ok(gp_tilegraph_set_thin_wall(graph, 2, 6, 1));
    add(GP_HIT_STOP, (gp_vec2){0, 0.75F}, 0.5F, (gp_vec2){1, 0}); /* it meets the wall's end */
    STEP(3, 6, 1);
    assert_at(1.5, 0.75);
}

TEST(what_has_no_meaning_is_refused_by_name)
{
    start("../..");
    assert_graph_refused(NULL, "graph");
    for (int32_t i = 0; i < 2; i++) {
        gp_grid_def def = plain_grid();
        def.shape = i ? GP_GRID_HEX : GP_GRID_SQUARE8;
        def.isometric = !i;
        gp_tilegraph *other = make_map_from_def(&def, "..");
        assert_graph_refused(other, i ? "hexes" : "isometric");
        gp_tilegraph_destroy(other);
    }
    int32_t profile;
    assert_ok(gp_tilegraph_add_profile(graph, &(gp_profile_def){.size = 2}, &profile, NULL));
    assert_graph_refused(gp_tilegraph_view(graph, profile), "large profile");
    assert_invalid(gp_arena_resize(arena, &(gp_vec2){0, 0}, &(gp_vec2){1, 1}));

    gp_arena *bare;
    gp_error error;
    assert_ok(gp_arena_create(&(gp_arena_def){.capacity = 1}, &bare, NULL));
    gp_body_def def = {.direction = {1, 0}, .on_hit = GP_HIT_STOP};
    assert_invalid(gp_arena_add(bare, &def, NULL, &body, &error));
    assert_mentions(error, "gp_arena_create_on");
    assert_int_equal(body, GP_NO_ID);
    def.on_hit = 3;
    assert_invalid(gp_arena_add(arena, &def, NULL, NULL, &error));
    assert_mentions(error, "on_hit");

    saved_bytes saved;
    SAVE(gp_arena_save, arena, &saved);
    assert_status(gp_arena_load(bare, saved.bytes, saved.size, &error), GP_STATUS_BAD_DATA);
    assert_mentions(error, "an arena on a grid");
    start("...");
    assert_status(gp_arena_load(arena, saved.bytes, saved.size, &error), GP_STATUS_BAD_DATA);
    assert_mentions(error, "2 by 2");
    free(saved.bytes);
    gp_arena_destroy(bare);
}

TEST(a_snapshot_with_any_byte_changed_is_refused_or_safe_to_play)
{
    start("..#./....");
    add(GP_HIT_SLIDE, (gp_vec2){0, 0}, 0.5F, (gp_vec2){1, 3});
    assert_ok(gp_arena_step(arena, 0.7));
    saved_bytes saved;
    SAVE(gp_arena_save, arena, &saved);
    int refusals = 0;
    for (size_t bit = 8 * (saved.size - 80); bit < 8 * (saved.size - SNAPSHOT_CHECKSUM_SIZE);
         bit++) {
        saved.bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
        reseal_snapshot(saved.bytes, saved.size);
        refusals += gp_arena_load(arena, saved.bytes, saved.size, NULL) == GP_STATUS_BAD_DATA;
        assert_true(gp_arena_step(arena, 1) != GP_STATUS_OUT_OF_MEMORY);
        gp_vec2 at = read_body().position;
        assert_true(at.x > -1e-6 && at.x <= 4 && at.y > -1e-6 && at.y <= 2);
        saved.bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
    }
    assert_in_range(refusals, 100, 500);
    free(saved.bytes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ball_bounces_and_each_tile_is_named),
        cmocka_unit_test(a_bullet_stops_at_a_thin_wall_at_any_speed),
        cmocka_unit_test(a_point_passes_neither_along_a_seam_nor_between_two_corners),
        cmocka_unit_test(a_player_slides_over_seams_and_off_the_end_of_a_wall),
        cmocka_unit_test(a_player_turns_into_a_gap_of_its_own_size_at_any_tile_size),
        cmocka_unit_test(a_corner_met_exactly_sends_a_ball_back_and_a_player_on),
        cmocka_unit_test(a_seam_met_exactly_is_no_corner),
        cmocka_unit_test(of_two_tiles_the_one_under_more_of_the_box_is_named),
        cmocka_unit_test(a_ball_with_no_room_across_a_corridor_runs_along_it),
        cmocka_unit_test(the_error_of_a_cosine_does_not_catch_on_a_wall),
        cmocka_unit_test(a_door_that_opens_lets_a_waiting_player_through),
        cmocka_unit_test(a_buried_body_comes_out_by_the_shortest_way_and_says_so),
        cmocka_unit_test(a_door_that_shuts_on_a_body_leaves_it_on_the_side_that_it_faces),
        cmocka_unit_test(a_body_with_no_room_anywhere_waits_until_there_is_some),
        cmocka_unit_test(bodies_cross_the_seam_of_a_grid_that_wraps),
        cmocka_unit_test(oblong_tiles_with_y_up_have_row_0_at_the_top),
        cmocka_unit_test(a_view_gives_the_walls_of_its_profile),
        cmocka_unit_test(a_step_of_too_many_bounces_is_refused_and_changes_nothing),
        cmocka_unit_test(a_thin_wall_or_a_fence_stops_a_box_and_a_ledge_does_not),
        cmocka_unit_test(what_has_no_meaning_is_refused_by_name),
        cmocka_unit_test(a_snapshot_with_any_byte_changed_is_refused_or_safe_to_play),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    finish();
    return failures;
}
