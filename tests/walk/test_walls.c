/* Walls that go up on a walker, across its path or on its goal. */
#include "../support/test.h"

#include "scene.h"

TEST(it_comes_out_of_a_building_that_goes_up_round_it)
{
    for (int queue = 0; queue < 2; queue++) {
        FOR_SCENES (s, ALL_KINDS, queue, open_rows(7, 7)) {
            actor *middle = enter(s, 3, 3);
            actor *edge = enter(s, 2, 3);
            for (int i = 0; i < 9; i++) {
                set_wall_at(s, 2 + i % 3, 2 + i / 3, true);
            }
            play_for(s, 6);
            assert_is(s, gp_tilegraph_is_solid(s->graph, read_of(s, middle).tile), 0);
            assert_is(s, gp_tilegraph_is_solid(s->graph, read_of(s, edge).tile), 0);
            assert_is(s, middle->steps, 2);
            assert_between(s, edge->steps, 1, 1 + queue); /* it may make way for the other */
        }
    }
}

TEST(a_large_unit_comes_out_of_a_wall_under_any_of_its_tiles)
{
    for (int corner = 0; corner < 4; corner++) {
        FOR_SCENES (s, SQUARE_KINDS, true, open_rows(6, 6)) {
            int32_t profile = add_profile(s, (gp_profile_def){.size = 2});
            actor *a =
                enter_as(s, (gp_walker_def){.tile = xy(s, 2, 2), .speed = 1, .profile = profile});
            set_wall_at(s, 2 + corner % 2, 2 + corner / 2, true);
            play_for(s, 3);
            gp_tilegraph *view = gp_tilegraph_view(s->graph, profile);
            assert_is(s, gp_tilegraph_is_solid(view, read_of(s, a).tile), 0);
            assert_is(s, a->steps, 1);
        }
    }
}

TEST(it_steps_out_of_a_wall_to_a_tile_that_is_free)
{
    FOR_SCENES (s, ALL_KINDS, true, open_rows(5, 5)) {
        actor *neighbour = enter(s, 2, 1);
        actor *a = enter(s, 2, 2);
        set_wall_at(s, 2, 2, true);
        play_for(s, 3);
        assert_is(s, neighbour->steps, 0);
        assert_is(s, a->steps, 1);
    }
}

TEST(a_friend_makes_way_for_one_that_has_no_other_way_out)
{
    FOR_SCENES (s, ALL_KINDS, true, "....") {
        actor *a = enter(s, 0, 0);
        actor *neighbour = enter(s, 1, 0);
        set_wall_at(s, 0, 0, true);
        play_for(s, 20);
        assert_between(s, read_of(s, a).tile, 1, 2);
        assert_between(s, read_of(s, neighbour).tile, 1, 2);
        assert_between(s, a->steps + neighbour->steps, 2, 6);
    }
}

TEST(one_whose_way_back_was_taken_turns_from_a_wall_once_it_is_free)
{
    FOR_SCENES (s, ALL_KINDS, true, ".....") {
        actor *leader = enter(s, 1, 0);
        actor *follower = enter(s, 0, 0);
        send_to(s, leader, 4, 0);
        send_to(s, follower, 3, 0);
        play_for(s, 0.25);
        set_wall_at(s, 0, 0, true);
        set_wall_at(s, 2, 0, true);
        play_for(s, 0.125);
        assert_ok(gp_walkers_remove(s->crowd, follower->id));
        play_for(s, 2);
        assert_is(s, read_of(s, leader).tile, 1);
        assert_is(s, leader->steps, 0);
    }
}

TEST(it_leaves_a_door_that_shuts_on_the_side_of_its_goal)
{
    for (int variant = 0; variant < 4; variant++) {
        FOR_SCENES (s, ALL_KINDS, variant % 2, ".../.../#.#/.../...") {
            actor *a = enter(s, 1, 2);
            gp_tile goal = xy(s, 1, variant & 2 ? 0 : 4);
            assert_ok(s->queue ? gp_walkers_seek(s->crowd, a->id, &goal, 1)
                               : gp_walkers_follow(s->crowd, a->id, &goal, 1));
            set_wall_at(s, 1, 2, true);
            play_for(s, 4);
            assert_is(s, read_of(s, a).tile, goal);
            assert_is(s, a->blocks, 0);
            assert_all_arrived(s);
        }
    }
}

TEST(it_does_not_squeeze_between_two_walls_into_a_sealed_tile)
{
    FOR_SCENES (s, SQUARE_KINDS, false, ".##/#.#/#.#/...") {
        actor *a = enter(s, 1, 1);
        set_wall_at(s, 1, 1, true);
        set_wall_at(s, 1, 2, true);
        play_for(s, 4);
        assert_is(s, read_of(s, a).tile, xy(s, 1, 3));
    }
}

TEST(it_takes_a_door_again_that_was_shut_for_one_frame)
{
    static const char rows[] = "......#....../............./......#....../......#....../"
                               "......#....../......#....../......#....../.............";
    for (int variant = 0; variant < 6; variant++) {
        FOR_SCENES (s, ALL_KINDS, variant % 2, rows) {
            actor *a = enter(s, 0, 1);
            gp_tile path[13];
            for (int x = 0; x < 13; x++) {
                path[x] = xy(s, x, 1);
            }
            gp_order_def order = {.tiles = path + 12,
                                  .tile_count = 1,
                                  .kind = variant / 2 == 1 ? GP_ORDER_SEEK : GP_ORDER_FOLLOW};
            order = variant / 2 == 2 ? (gp_order_def){.tiles = path, .tile_count = 13} : order;
            assert_ok(gp_walkers_order(s->crowd, a->id, &order, NULL));
            play_for(s, 1.25);
            set_wall_at(s, 6, 1, true);
            play_for(s, 1.0 / 64);
            assert_between(s, read_of(s, a).remaining, 13, 30);
            set_wall_at(s, 6, 1, false);
            play_for(s, 1.0 / 64);
            assert_is(s, read_of(s, a).remaining, 12 - s->now);
            play_for(s, 11);
            assert_is(s, a->arrived_at, 12);
        }
    }
}

TEST(an_order_to_a_solid_tile_is_reported_at_once_and_done_when_it_opens)
{
    for (int kind = GP_ORDER_FOLLOW; kind <= GP_ORDER_SEEK; kind++) {
        FOR_SCENES (s, ALL_KINDS, kind, "...#.") {
            actor *a = enter(s, 0, 0);
            assert_ok(gp_walkers_order(s->crowd, a->id,
                                       &(gp_order_def){.tiles = TILES(3), .kind = kind}, NULL));
            play_for(s, 1.0 / 64);
            assert_is(s, a->blocks, 1);
            assert_is(s, read_of(s, a).state, GP_WALKER_BLOCKED);
            play_for(s, 5);
            set_wall_at(s, 3, 0, false);
            play_for(s, 4);
            assert_is(s, a->blocks, 1);
            assert_all_arrived(s);
        }
    }
}

TEST(on_request_it_stops_beside_its_goal_solid_or_not)
{
    for (int variant = 0; variant < 8; variant++) {
        FOR_SCENES (s, ALL_KINDS, variant & 1, variant & 2 ? "....#." : "......") {
            actor *a = enter(s, 0, 0);
            gp_order_def order = {.tiles = TILES(4), .kind = variant / 4, .stop_beside = 1};
            assert_ok(gp_walkers_order(s->crowd, a->id, &order, NULL));
            assert_is(s, read_of(s, a).remaining, 3);
            play_for(s, 5);
            assert_is(s, a->arrived_at, 3);
            assert_ok(gp_walkers_order(s->crowd, a->id, &order, NULL));
            play_for(s, 2);
            assert_is(s, a->arrivals, 2);
            assert_is(s, a->steps, 3);
            assert_is(s, a->blocks, 0);
        }
    }
}

TEST(a_given_path_is_cut_short_to_stop_beside)
{
    FOR_SCENES (s, ALL_KINDS, false, ".....") {
        actor *a = enter(s, 0, 0);
        gp_order_def order = {.tiles = TILES(0, 1, 2, 3), .stop_beside = 1};
        assert_ok(gp_walkers_order(s->crowd, a->id, &order, NULL));
        play_for(s, 5);
        assert_is(s, read_of(s, a).tile, 2);
        assert_all_arrived(s);
    }
}

TEST(workers_who_stop_beside_a_building_each_take_a_side)
{
    for (int kind = GP_ORDER_FOLLOW; kind <= GP_ORDER_SEEK; kind++) {
        FOR_SCENES (s, ALL_KINDS, true, open_rows(9, 5)) {
            gp_tile building = xy(s, 6, 2);
            set_wall_at(s, 6, 2, true);
            for (int y = 0; y < 4; y++) {
                gp_order_def order = {
                    .tiles = &building, .tile_count = 1, .kind = kind, .stop_beside = 1};
                assert_ok(gp_walkers_order(s->crowd, enter(s, 0, y)->id, &order, NULL));
            }
            play_for(s, 30);
            assert_all_arrived(s);
            set_wall_at(s, 6, 2, false);
            for (int i = 0; i < 4; i++) {
                gp_tile tile = read_of(s, &s->actors[i]).tile;
                assert_is(s, gp_tilegraph_can_step(s->graph, tile, building), 1);
            }
        }
    }
}

/* Long searches over uneven ground are put off, and long routes are mended round the break. */
TEST(long_trips_over_uneven_ground_all_end_though_walls_go_up_on_them)
{
    for (int variant = 0; variant < 2; variant++) {
        FOR_SCENES (s, ALL_KINDS, variant, open_rows(140, 12)) {
            gp_rng *rng = make_rng((uint64_t)s->kind);
            for (gp_tile tile = 0; tile < 140 * 12; tile++) {
                assert_ok(gp_tilegraph_set_cost(s->graph, tile, gp_rng_range(rng, 1, 3)));
            }
            for (int i = 0; i < 48; i++) {
                actor *a = enter_as(s, (gp_walker_def){.tile = xy(s, i / 12, i % 12), .speed = 8});
                send_to(s, a, 139 - i / 12, 11 - i % 12);
            }
            for (int x = 30; x < 130; x += 4) {
                set_wall_at(s, x, gp_rng_range(rng, 0, 11), true);
                set_wall_at(s, x, gp_rng_range(rng, 0, 11), true);
                play_for(s, 0.25);
            }
            play_for(s, 40);
            assert_all_arrived(s);
            gp_rng_destroy(rng);
        }
    }
}

TEST(it_takes_another_way_out_if_a_stranger_holds_the_nearest)
{
    gp_tilegraph *graph = make_map(GP_GRID_SQUARE4, "#.#./#.##");
    gp_walkers *crowd = make_crowd(graph, (gp_walkers_def){.queue = 1});
    gp_id buried = add_walker(crowd, 1, 1);
    assert_ok(gp_walkers_set_team(crowd, add_walker(crowd, 5, 1), 1, 0));
    assert_ok(gp_tilegraph_set_wall(graph, 1, 1));
    assert_ok(gp_walkers_step(crowd, 20));
    assert_int_equal(look(crowd, buried).tile, 3);
    gp_walkers_destroy(crowd);
    gp_tilegraph_destroy(graph);
}

TEST(it_comes_out_though_slower_friends_keep_going_back_to_their_places)
{
    gp_grid_def def;
    gp_grid_def_init(&def);
    def.shape = GP_GRID_SQUARE8;
    def.corners = GP_CORNERS_BOTH;
    gp_tilegraph *graph = make_map_from_def(&def, "##./.../.#.");
    gp_walkers *crowd = make_crowd(graph, (gp_walkers_def){.queue = 1});
    gp_id buried = add_walker(crowd, 2, 2.5F);
    add_walker(crowd, 4, 1);
    add_walker(crowd, 5, 1);
    add_walker(crowd, 8, 1);
    assert_ok(gp_tilegraph_set_wall(graph, 2, 1));
    assert_ok(gp_walkers_step(crowd, 60));
    assert_false(gp_tilegraph_is_solid(graph, look(crowd, buried).tile));
    gp_walkers_destroy(crowd);
    gp_tilegraph_destroy(graph);
}

TEST(a_large_unit_that_tries_one_way_out_after_another_reports_it)
{
    FOR_SCENES (s, 2, true, "......./......./......#") {
        int32_t profile = add_profile(s, (gp_profile_def){.size = 2});
        actor *a = enter_as(s, (gp_walker_def){.tile = 5, .speed = 1, .profile = profile});
        enter_as(s, (gp_walker_def){.tile = 10, .speed = 1, .profile = profile, .team = 1});
        send_to(s, a, 3, 0);
        set_wall_at(s, 5, 0, true);
        play_for(s, 200);
        assert_between(s, a->blocks, 1, 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_comes_out_of_a_building_that_goes_up_round_it),
        cmocka_unit_test(a_large_unit_comes_out_of_a_wall_under_any_of_its_tiles),
        cmocka_unit_test(it_steps_out_of_a_wall_to_a_tile_that_is_free),
        cmocka_unit_test(a_friend_makes_way_for_one_that_has_no_other_way_out),
        cmocka_unit_test(one_whose_way_back_was_taken_turns_from_a_wall_once_it_is_free),
        cmocka_unit_test(it_leaves_a_door_that_shuts_on_the_side_of_its_goal),
        cmocka_unit_test(it_does_not_squeeze_between_two_walls_into_a_sealed_tile),
        cmocka_unit_test(it_takes_a_door_again_that_was_shut_for_one_frame),
        cmocka_unit_test(an_order_to_a_solid_tile_is_reported_at_once_and_done_when_it_opens),
        cmocka_unit_test(on_request_it_stops_beside_its_goal_solid_or_not),
        cmocka_unit_test(a_given_path_is_cut_short_to_stop_beside),
        cmocka_unit_test(workers_who_stop_beside_a_building_each_take_a_side),
        cmocka_unit_test(long_trips_over_uneven_ground_all_end_though_walls_go_up_on_them),
        cmocka_unit_test(it_takes_another_way_out_if_a_stranger_holds_the_nearest),
        cmocka_unit_test(it_comes_out_though_slower_friends_keep_going_back_to_their_places),
        cmocka_unit_test(a_large_unit_that_tries_one_way_out_after_another_reports_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
