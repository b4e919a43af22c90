/* Placing, turning and steering a walker, straight lines, and costly ground. */
#include "../support/test.h"

#include "scene.h"

static void hold_key(scene *s, const actor *a, int32_t direction, bool buffered, double seconds)
{
    for (int frame = 0; frame < (int)(seconds * 16); frame++) {
        assert_ok(gp_walkers_steer(s->crowd, a->id, direction, buffered));
        play_for(s, 1.0 / 16);
    }
}

static float east_of(const scene *s, const actor *a, gp_tile tile)
{
    gp_vec3 centre;
    assert_ok(gp_tilegraph_position(s->graph, tile, &centre));
    return read_of(s, a).position.x - centre.x;
}

TEST(one_who_is_placed_in_mid_step_keeps_its_order_and_frees_its_tiles)
{
    for (int variant = 0; variant < 4; variant++) {
        FOR_SCENES (s, ALL_KINDS, true, "..........") {
            actor *a = enter(s, 4, 0);
            actor *other = enter(s, 9, 0);
            double seconds = variant % 2;
            gp_order_def order = {.tiles = TILES(7), .kind = variant / 2};
            assert_ok(gp_walkers_order(s->crowd, a->id, &order, NULL));
            play_for(s, 0.5);
            assert_ok(gp_walkers_place(s->crowd, a->id, 1, seconds));
            assert_is(s, read_of(s, a).tile, 1);
            assert_is(s, read_of(s, a).remaining, 6);
            assert_is(s, east_of(s, a, 0), seconds > 0 ? 4.5 : 1);
            assert_status(gp_walkers_place(s->crowd, other->id, 1, 0), GP_STATUS_GOAL_BLOCKED);
            for (gp_tile tile = 4; tile <= 6; tile++) {
                assert_ok(gp_walkers_place(s->crowd, other->id, tile < 6 ? tile : 9, 0));
            }
            play_for(s, 0.25); /* by turns, its next step is quick enough to end with the turn */
            assert_is(s, read_of(s, a).state, seconds > 0 ? GP_WALKER_SLIDING : GP_WALKER_MOVING);
            assert_is(s, east_of(s, a, 0), seconds > 0 ? 3.625 : s->by_turns ? 1.5 : 1.25);
            play_for(s, 8);
            assert_is(s, a->arrived_at, (s->by_turns ? 6 : 6.5) + seconds);
            assert_is(s, a->arrivals, 1);
        }
    }
}

TEST(a_place_that_is_refused_changes_nothing)
{
    FOR_SCENES (s, ALL_KINDS, true, "..#..") {
        actor *a = enter(s, 0, 0);
        enter(s, 4, 0);
        send_to(s, a, 1, 0);
        play_for(s, 0.5);
        saved_bytes before = save_walkers(s->crowd);
        assert_status(gp_walkers_place(s->crowd, a->id, 2, 0), GP_STATUS_GOAL_BLOCKED);
        assert_status(gp_walkers_place(s->crowd, a->id, 4, 1), GP_STATUS_GOAL_BLOCKED);
        assert_invalid(gp_walkers_place(s->crowd, a->id, 5, 0));
        assert_invalid(gp_walkers_place(s->crowd, a->id, 3, -1));
        assert_invalid(gp_walkers_place(s->crowd, a->id, 3, NAN));
        assert_true(gp_walkers_place(s->crowd, a->id, 3, 2.0 * GP_MAX_STEP_SECONDS) !=
                    GP_STATUS_OK);
        assert_invalid(gp_walkers_face(s->crowd, a->id, NULL));
        assert_invalid(gp_walkers_face(s->crowd, a->id, &(gp_vec3){NAN, 0, 0}));
        assert_invalid(gp_walkers_steer(s->crowd, a->id, GP_DIRECTION_COUNT, 0));
        assert_invalid(gp_walkers_steer(s->crowd, a->id, -2, 0));
        assert_invalid(gp_walkers_set_team(s->crowd, a->id, GP_MAX_TEAMS, 0));
        assert_invalid(gp_walkers_set_team(s->crowd, a->id, -1, 0));
        assert_invalid(gp_walkers_order(s->crowd, a->id, NULL, NULL));
        assert_invalid(
            gp_walkers_order(s->crowd, a->id, &(gp_order_def){.tiles = TILES(1), .kind = 2}, NULL));
        assert_true(gp_walkers_place(s->crowd, GP_NO_ID, 3, 0) != GP_STATUS_OK);
        assert_true(gp_walkers_face(s->crowd, GP_NO_ID, &(gp_vec3){0}) != GP_STATUS_OK);
        assert_true(gp_walkers_steer(s->crowd, GP_NO_ID, 0, 0) != GP_STATUS_OK);
        assert_true(gp_walkers_set_team(s->crowd, GP_NO_ID, 0, 0) != GP_STATUS_OK);
        assert_same_bytes(before, save_walkers(s->crowd));
    }
}

TEST(one_who_is_stunned_still_slides_and_a_second_blow_starts_where_it_is)
{
    FOR_SCENES (s, ALL_KINDS, true, "........") {
        actor *a = enter_as(s, (gp_walker_def){.tile = 0, .speed = 0});
        assert_ok(gp_walkers_place(s->crowd, a->id, 4, 2));
        play_for(s, 1);
        assert_ok(gp_walkers_place(s->crowd, a->id, 7, 1));
        play_for(s, 0.5);
        assert_is(s, east_of(s, a, 0), 4.5);
        play_for(s, 1);
        assert_is(s, east_of(s, a, 7), 0);
        assert_is(s, read_of(s, a).state, GP_WALKER_STANDING);
        assert_is(s, a->arrivals, 0);
    }
}

TEST(it_faces_each_neighbour_until_it_sets_off)
{
    FOR_SCENES (s, ALL_KINDS, false, open_rows(5, 5)) {
        actor *a = enter(s, 2, 2);
        for (int direction = GP_DIRECTION_COUNT; direction-- > 0;) {
            gp_vec3 point;
            gp_tile tile = gp_tilegraph_neighbour(s->graph, xy(s, 2, 2), direction);
            if (gp_tilegraph_position(s->graph, tile, &point) == GP_STATUS_OK) {
                assert_ok(gp_walkers_face(s->crowd, a->id, &point));
                play_for(s, 1);
                assert_is(s, read_of(s, a).heading, direction);
            }
        }
        send_to(s, a, 4, 2);
        play_for(s, 0.25);
        assert_ok(gp_walkers_face(s->crowd, a->id, &(gp_vec3){-1000, 2, 0}));
        play_for(s, 0.25);
        assert_is(s, read_of(s, a).heading, GP_DIRECTION_WEST);
        assert_is(s, east_of(s, a, xy(s, 2, 2)), 0.5);
        play_for(s, 1);
        assert_is(s, read_of(s, a).heading, GP_DIRECTION_EAST);
    }
}

TEST(a_tap_is_one_tile_and_a_hold_is_an_even_speed)
{
    for (int queue = 0; queue < 2; queue++) {
        FOR_SCENES (s, ALL_KINDS, queue, open_rows(16, 1)) {
            actor *a = enter(s, 0, 0);
            hold_key(s, a, GP_DIRECTION_EAST, false, 2.0 / 16);
            hold_key(s, a, GP_NO_DIRECTION, false, 3);
            assert_is(s, east_of(s, a, 0), 1);
            assert_ok(gp_walkers_steer(s->crowd, a->id, GP_DIRECTION_EAST, 0)); /* inside a frame */
            hold_key(s, a, GP_NO_DIRECTION, false, 3);
            for (int frame = 0; frame < 160; frame++) {
                assert_is(s, east_of(s, a, 2), frame / 16.0);
                hold_key(s, a, GP_DIRECTION_EAST, false, 1.0 / 16);
            }
            assert_is(s, a->arrivals + a->blocks, 0);
        }
    }
}

TEST(a_push_against_a_wall_turns_it_and_a_press_replaces_its_order)
{
    FOR_SCENES (s, ALL_KINDS, false, "#....") {
        actor *a = enter(s, 1, 0);
        send_to(s, a, 4, 0);
        hold_key(s, a, GP_DIRECTION_WEST, false, 2);
        assert_is(s, read_of(s, a).heading, GP_DIRECTION_WEST);
        assert_is(s, a->steps + a->arrivals + a->blocks, 0);
        set_wall_at(s, 0, 0, false);
        play_for(s, 2);
        assert_is(s, read_of(s, a).tile, 0);
        send_to(s, a, 4, 0);
        hold_key(s, a, GP_NO_DIRECTION, false, 5);
        assert_is(s, a->arrivals, 1);
    }
}

TEST(on_request_an_early_turn_is_taken_at_the_first_opening)
{
    for (int variant = 0; variant < 4; variant++) {
        bool buffered = variant & 1;
        FOR_SCENES (s, SQUARE_KINDS, variant & 2, "....../###.##") {
            actor *a = enter(s, 0, 0);
            hold_key(s, a, GP_DIRECTION_EAST, buffered, 1.875);
            hold_key(s, a, GP_DIRECTION_SOUTH, buffered, 3);
            assert_is(s, read_of(s, a).tile, buffered ? xy(s, 3, 1) : xy(s, 2, 0));
            assert_is(s, read_of(s, a).heading, GP_DIRECTION_SOUTH);
        }
    }
}

TEST(on_request_it_reverses_in_mid_step)
{
    for (int variant = 0; variant < 4; variant++) {
        bool buffered = variant & 1;
        FOR_SCENES (s, ALL_KINDS, variant & 2, "......") {
            actor *a = enter(s, 3, 0);
            hold_key(s, a, GP_DIRECTION_EAST, buffered, 0.5);
            hold_key(s, a, GP_DIRECTION_WEST, buffered, 0.25);
            assert_is(s, east_of(s, a, 3), buffered ? 0.25 : 0.75);
            hold_key(s, a, GP_DIRECTION_WEST, buffered, 2);
            assert_is(s, east_of(s, a, 3), buffered ? -1.75 : -0.75);
        }
    }
}

TEST(a_smooth_walker_keeps_to_a_straight_line_at_an_even_speed)
{
    for (int queue = 0; queue < 2; queue++) {
        FOR_SCENES (s, 2 * SHAPE_BLOCKS, queue, open_rows(14, 8)) {
            actor *a = enter(s, 1, 1);
            gp_vec3 from = read_of(s, a).position;
            gp_vec3 to;
            assert_ok(gp_tilegraph_position(s->graph, xy(s, 12, 5), &to));
            double east = to.x - from.x;
            double south = to.y - from.y;
            double length = hypot(east, south);
            gp_order_def order = {.tiles = TILES(xy(s, 12, 5)), .smooth = 1};
            while (a->arrivals == 0) {
                assert_ok(gp_walkers_order(s->crowd, a->id, &order, NULL));
                play_for(s, 0.125);
                double x = read_of(s, a).position.x - from.x;
                double y = read_of(s, a).position.y - from.y;
                if (!s->by_turns) {
                    assert_is(s, (x * south - y * east) / length, 0);
                    assert_is(s, hypot(x, y), fmin(s->now, length));
                }
                assert_between(s, s->now, 0, 16);
            }
        }
    }
}

TEST(a_smooth_walker_cuts_through_no_wall_old_or_new)
{
    for (int variant = 0; variant < 4; variant++) {
        FOR_SCENES (s, ALL_KINDS, variant & 1,
                    ".........../...#......./...#......./...#...#.../.......#.../.......#...") {
            actor *a = enter(s, 0, 2);
            gp_order_def order = {.tiles = TILES(xy(s, 5, 0), xy(s, 10, 5)), .smooth = 1};
            order.tiles += variant / 2;
            order.tile_count -= variant / 2;
            assert_ok(gp_walkers_order(s->crowd, a->id, &order, NULL));
            for (int frame = 0; frame < 200; frame++) {
                set_wall_at(s, 7, 2, frame > 20);
                play_for(s, 0.125);
                gp_vec3 position = read_of(s, a).position;
                assert_is(s,
                          gp_tilegraph_is_solid(s->graph, gp_tilegraph_locate(s->graph, &position)),
                          0);
            }
            assert_all_arrived(s);
            assert_is(s, east_of(s, a, xy(s, 10, 5)), 0);
        }
    }
}

TEST(only_on_request_is_it_slowed_by_costly_ground)
{
    FOR_SCENES (s, ALL_KINDS, false, ".....") {
        assert_ok(gp_tilegraph_set_cost(s->graph, 2, 4));
        assert_ok(gp_tilegraph_set_value(s->graph, GP_LAYER_TERRAIN, 3, 1));
        int32_t profile = add_profile(
            s, (gp_profile_def){.costs = (uint8_t[]){1, 3}, .cost_count = 2, .size = 1});
        for (int i = 0; i < 3; i++) {
            gp_walker_def def = {
                .tile = 0, .speed = 1, .profile = i == 2 ? profile : 0, .slowed_by_cost = i > 0};
            send_to(s, enter_as(s, def), 4, 0);
        }
        play_for(s, 3);
        assert_is(s, east_of(s, &s->actors[1], 0), 1.5);
        play_for(s, 7);
        assert_is(s, s->actors[0].arrived_at, 4);
        assert_is(s, s->actors[1].arrived_at, 7);
        assert_is(s, s->actors[2].arrived_at, 9);
    }
}

TEST(a_radius_of_one_hex_holds_all_six_neighbours_anywhere)
{
    gp_grid_def grid;
    gp_grid_def_init(&grid);
    grid.shape = GP_GRID_HEX;
    grid.width = grid.height = 200;
    gp_tilegraph *graph;
    assert_ok(gp_tilegraph_create_grid(&grid, &graph, NULL));
    for (gp_tile tile = 201; tile < 39700; tile += 201) {
        gp_walkers *crowd = make_crowd(graph, (gp_walkers_def){0});
        gp_tile ring[6];
        int32_t count;
        assert_ok(gp_tilegraph_within(graph, tile, 1, 1, ring, 6, &count));
        for (int i = 0; i < count; i++) {
            add_walker(crowd, ring[i], 1);
        }
        gp_vec3 centre;
        assert_ok(gp_tilegraph_position(graph, tile, &centre));
        gp_walkers_within(crowd, &centre, 1, &count);
        assert_int_equal(count, 6);
        gp_walkers_destroy(crowd);
    }
    gp_tilegraph_destroy(graph);
}

TEST(by_turns_traffic_leaves_nobody_between_tiles)
{
    FOR_SCENES (s, ALL_KINDS, true, open_rows(10, 10)) {
        gp_rng *rng = make_rng(3);
        int32_t tiles[80];
        assert_ok(gp_rng_sample(rng, 100, tiles, 80));
        for (int i = 0; i < 40; i++) {
            actor *a = enter_as(s, (gp_walker_def){.tile = tiles[i], .speed = (float)(1 + i % 3)});
            assert_ok(gp_walkers_follow(s->crowd, a->id, &tiles[40 + i], 1));
        }
        for (int turn = 0; turn < 20 && s->by_turns; turn++) {
            play_for(s, 1);
            for (const actor *a = s->actors; a < s->actors + s->actor_count; a++) {
                assert_is(s, read_of(s, a).state == GP_WALKER_MOVING, 0);
            }
        }
        gp_rng_destroy(rng);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_who_is_placed_in_mid_step_keeps_its_order_and_frees_its_tiles),
        cmocka_unit_test(a_place_that_is_refused_changes_nothing),
        cmocka_unit_test(one_who_is_stunned_still_slides_and_a_second_blow_starts_where_it_is),
        cmocka_unit_test(it_faces_each_neighbour_until_it_sets_off),
        cmocka_unit_test(a_tap_is_one_tile_and_a_hold_is_an_even_speed),
        cmocka_unit_test(a_push_against_a_wall_turns_it_and_a_press_replaces_its_order),
        cmocka_unit_test(on_request_an_early_turn_is_taken_at_the_first_opening),
        cmocka_unit_test(on_request_it_reverses_in_mid_step),
        cmocka_unit_test(a_smooth_walker_keeps_to_a_straight_line_at_an_even_speed),
        cmocka_unit_test(a_smooth_walker_cuts_through_no_wall_old_or_new),
        cmocka_unit_test(only_on_request_is_it_slowed_by_costly_ground),
        cmocka_unit_test(a_radius_of_one_hex_holds_all_six_neighbours_anywhere),
        cmocka_unit_test(by_turns_traffic_leaves_nobody_between_tiles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
