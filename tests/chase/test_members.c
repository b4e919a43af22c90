/* Chasers in a shared crowd, after its other members. */
#include "../support/test.h"

#include "../support/random_graph.h"
#include "scene.h"

static const char *const yard =
    "........./........./........./........./........./........./.........";

TEST(a_moving_member_is_caught_at_the_exact_instant_and_named)
{
    start_map(GP_GRID_SQUARE4, "....................", 0, 0);
    gp_id prey = add_walker(crowd, 4, 1);
    assert_ok(gp_walkers_follow(crowd, prey, TILES(19)));
    gp_chaser_def def = usual_chaser(0, prey);
    def.speed = 1.5F;
    gp_id id = add(def);
    assert_int_equal(catches(6.7), 1);
    assert_near(last.time, 3.25 / 0.5, 1e-4);
    assert_int_equal(last.target_id, prey);
    assert_int_equal(last.tile, 10);

    int32_t count;
    assert_int_equal(gp_chase_ids(chase, &count)[0], id);
    assert_int_equal(count, 1);
    assert_near(gp_chase_positions(chase, NULL)[0].x, 10.05, 1e-5);
    assert_invalid(gp_chase_remove(chase, prey));
    assert_invalid(gp_chase_set_speed(chase, prey, 1));
    finish();
}

TEST(its_rows_stay_its_own_as_others_come_and_go)
{
    start_map(GP_GRID_SQUARE4, yard, 0, 0);
    send_target(4, 3, 0);
    for (int i = 0; i < 3000; i++) {
        int32_t count;
        const gp_id *all = gp_walkers_ids(crowd, &count);
        int32_t kind = count == 0 ? i % 2 : count > 5 ? 3 : gp_rng_range(rng, 0, 3);
        if (kind == 0) {
            add_walker(crowd, i % 63, 1);
        } else if (kind == 1) {
            add(usual_chaser(i % 63, GP_NO_ID));
        } else {
            assert_ok(gp_walkers_remove(crowd, all[gp_rng_range(rng, 0, count - 1)]));
        }
        assert_true(i % 3 || gp_walkers_step(crowd, 0.3) == GP_STATUS_OK);
        const gp_id *ids = gp_chase_ids(chase, &count);
        for (int32_t k = 0; k < count; k++) {
            gp_walker chaser = look(crowd, ids[k]);
            assert_int_equal(chaser.team, 1);
            assert_memory_equal(&chaser.position, &gp_chase_positions(chase, NULL)[k],
                                sizeof(gp_vec3));
        }
    }
    finish();
}

TEST(a_member_that_is_knocked_past_a_chaser_is_caught_and_one_that_is_put_past_is_not)
{
    for (int slides = 0; slides < 2; slides++) {
        start_map(GP_GRID_SQUARE4, "....................", 0, 0);
        gp_id prey = add_walker(crowd, 0, 0.01F);
        add((gp_chaser_def){.tile = 10, .target_id = prey});
        assert_int_equal(catches(0.1), 0);
        assert_ok(gp_walkers_place(crowd, prey, 19, slides));
        assert_int_equal(catches(0.3) + catches(0.3) + catches(1), slides);
        finish();
    }
}

TEST(where_tiles_are_taken_the_default_catch_is_from_the_next_tile)
{
    for (int32_t shape = GP_GRID_SQUARE4; shape <= GP_GRID_HEX; shape++) {
        for (gp_tile from = 0; from < 9; from++) {
            start_map(shape, yard, 1, from % 2);
            gp_id prey = add_walker(crowd, 40, 1);
            gp_id id = add(usual_chaser(from, prey));
            assert_int_equal(catches(30), 1);
            assert_int_equal(gp_tilegraph_steps(graph, look(crowd, id).tile, 40), 1);
            assert_int_equal(look(crowd, prey).tile, 40);
            finish();
        }
    }
}

TEST(large_units_catch_and_are_caught_at_their_edges)
{
    for (int32_t sizes = 0; sizes < 18; sizes++) {
        int32_t own = 1 + sizes % 3;
        int32_t other = 1 + sizes / 3 % 3;
        start_map(GP_GRID_SQUARE4, "............/............/............", sizes / 9, 0);
        gp_chaser_def def = usual_chaser(0, GP_NO_ID);
        def.profile = add_large_profile(own);
        gp_walker_def prey = {.tile = 8, .profile = add_large_profile(other)};
        assert_ok(gp_walkers_add(crowd, &prey, &def.target_id, NULL));
        add(def);
        assert_int_equal(catches(30), 1);
        assert_near(last.time, 8 - (own - 1) - (sizes / 9 ? 1.02 : 0.75), 1e-3);
        finish();
    }
}

TEST(a_large_chaser_spawns_for_and_catches_a_target_in_a_corner)
{
    start_map(GP_GRID_SQUARE8, yard, 0, 0);
    send_target(8, 6, 0);
    gp_chaser_def def = usual_chaser(GP_NO_TILE, GP_NO_ID);
    def.profile = add_large_profile(3);
    add(def);
    assert_int_equal(catches(0.5), 0);
    assert_int_equal(catches(30), 1);
    finish();
}

TEST(a_pack_surrounds_its_target)
{
    for (int i = 0; i < 8; i++) {
        int32_t shape = i % 2 ? GP_GRID_SQUARE8 : GP_GRID_SQUARE4;
        int32_t count = i / 2 % 2 ? 12 : i % 2 ? 7 : 4;
        start_map(shape, yard, 1, i / 4);
        gp_id prey = add_walker(crowd, 33, 1);
        for (int32_t k = 0; k < count; k++) {
            add(usual_chaser(k % 7 * 9 + k / 7, prey));
        }
        catches(60);
        int32_t beside = 0;
        for (int32_t k = 0; k < count; k++) {
            gp_walker chaser = look(crowd, gp_chase_ids(chase, NULL)[k]);
            beside += gp_tilegraph_steps(graph, chaser.tile, 33) == 1;
            assert_true(gp_tilegraph_steps(graph, chaser.tile, 33) <= 3);
        }
        assert_int_equal(beside, i % 2 ? (count < 8 ? count : 8) : 4);
        assert_int_equal(step(20, GP_CHASE_LANDED_NEAR), 0);
        finish();
    }
}

TEST(each_turn_it_tells_that_it_is_beside_its_target_if_asked)
{
    for (int i = 0; i < 6; i++) {
        gp_chase_def rules = usual_rules();
        rules.queue = rules.turn_based = 1;
        rules.report_beside = i < 4;
        start_on(make_map(GP_GRID_SQUARE8, "..../####/...."), rules);
        gp_id prey = i % 2 ? add_walker(crowd, 3, 1) : GP_NO_ID;
        send_target(3.4F, 0.4F, 0);
        gp_chaser_def def = usual_chaser(0, prey);
        def.stop_beside = 1;
        add(def);
        def.tile = 11;
        add(def);
        int parts = i / 2 == 1 ? 3 : 1;
        for (int part = 1; part <= 5 * parts; part++) {
            bool tells = i < 4 && part % parts == 0 && part >= 2 * parts;
            assert_int_equal(step(1.0 / parts, GP_CHASE_BESIDE), tells);
            assert_true(!tells || fabs(last.time - 1.0 / parts) < 1e-9);
        }
        assert_int_equal(step(10, GP_CHASE_BESIDE), i < 4 ? 10 : 0);
        finish();
    }
}

TEST(it_takes_the_nearest_of_a_team_that_it_can_reach_and_then_the_next)
{
    start_map(GP_GRID_SQUARE4, ".#..........", 0, 0);
    gp_chaser_def def = usual_chaser(3, GP_NO_ID);
    def.target_team = 0;
    gp_id id = add(def);
    assert_int_equal(catches(2), 0);
    add_walker(crowd, 0, 1);
    gp_id far_one = add_walker(crowd, 11, 1);
    gp_id near_one = add_walker(crowd, 7, 1);
    assert_int_equal(catches(10), 1);
    assert_int_equal(last.target_id, near_one);
    assert_ok(gp_walkers_remove(crowd, near_one));
    assert_int_equal(catches(10), 1);
    assert_int_equal(last.target_id, far_one);
    assert_ok(gp_walkers_set_team(crowd, far_one, 5, 0));
    assert_ok(gp_walkers_place(crowd, id, 5, 0));
    assert_int_equal(catches(10), 0);
    assert_at(crowd, id, 5, 0);
    finish();
}

static gp_id add_team_chaser(gp_tile tile, float speed)
{
    gp_chaser_def def = usual_chaser(tile, GP_NO_ID);
    def.target_team = 0;
    def.speed = speed;
    return add(def);
}

TEST(it_catches_each_of_a_team_that_it_meets_once)
{
    start_map(GP_GRID_SQUARE4, "..........", 0, 0);
    gp_id heap[40];
    for (int i = 0; i < COUNT(heap); i++) {
        heap[i] = add_walker(crowd, 3, 1);
    }
    gp_id runner = add_walker(crowd, 9, 8);
    gp_id friend = add_walker(crowd, 2, 1);
    assert_ok(gp_walkers_set_team(crowd, friend, 1, 0));
    add_team_chaser(0, 1);
    assert_int_equal(catches(3), COUNT(heap));
    assert_near(last.time, 2.25, 1e-4);
    assert_int_equal(last.target_id, heap[COUNT(heap) - 1]);
    assert_ok(gp_walkers_remove(crowd, heap[0]));
    saved_bytes saved = save_chase(chase);
    assert_ok(gp_chase_load(chase, saved.bytes, saved.size, NULL));
    free(saved.bytes);
    assert_int_equal(catches(5), 0);

    for (int pass = 0; pass < 2; pass++) { /* it is never the one that was chosen */
        assert_ok(gp_walkers_follow(crowd, runner, TILES(9 * pass)));
        assert_int_equal(catches(2), 1);
        assert_int_equal(last.target_id, runner);
        assert_near(last.time, (pass ? 2.25 : 5.25) / 8, 1e-4);
    }
    assert_ok(gp_walkers_place(crowd, runner, 3, 0));
    assert_int_equal(catches(0.01), 1);
    assert_ok(gp_walkers_set_team(crowd, friend, 0, 0));
    assert_ok(gp_walkers_place(crowd, friend, 9, 0.1));
    assert_int_equal(catches(1), 1);
    assert_int_equal(last.target_id, friend);
    finish();
}

/* Each that is after a team has a twin for each of its members, which is after that one alone. */
TEST(one_that_is_after_a_team_catches_what_one_for_each_member_would)
{
    enum {
        PREY = 12
    };
    int32_t total = 0;
    for (int seed = 0; seed < 120; seed++) {
        gp_rng *maker = make_rng(seed);
        int features = seed % 2 ? WITH_EVERYTHING : 0;
        start_on(make_random_graph(maker, seed % SHAPE_COUNT, features, 24), usual_rules());
        gp_id ids[2 * PREY + 1];
        gp_tile lair = random_open_tile(graph, maker);
        for (int i = 0; i <= 2 * PREY && !gp_tilegraph_is_solid(graph, lair); i++) {
            gp_chaser_def def =
                usual_chaser(lair, i < 2 * PREY && i >= PREY ? ids[i - PREY] : GP_NO_ID);
            def.target_team = i == 2 * PREY ? 0 : -1;
            def.speed = 1;
            def.term = 1000; /* it goes only where it is sent */
            def.user = i;
            ids[i] = i < PREY ? add_walker(crowd, lair, (float)(1 + i % 5)) : add(def);
        }
        for (int frame = 0; frame < 150 && !gp_tilegraph_is_solid(graph, lair); frame++) {
            gp_tile tile = random_open_tile(graph, maker);
            int32_t who = gp_rng_range(maker, 0, PREY);
            for (int32_t i = who; i <= (who < PREY ? who : 2 * PREY); i++) {
                assert_true((frame % 7
                                 ? gp_walkers_follow(crowd, ids[i], &tile, 1)
                                 : gp_walkers_place(crowd, ids[i], tile, frame % 3 * 0.2)) >= 0);
            }
            step(gp_rng_unit(maker) * (seed % 3 ? 0.1 : 2), 0);
            int32_t count;
            const gp_chase_event *events = gp_chase_events(chase, &count);
            double sums[2] = {0};
            for (int32_t i = 0; i < count; i++) {
                bool is_catch = events[i].kind == GP_CHASE_CAUGHT;
                sums[events[i].user == 2 * PREY] +=
                    is_catch * events[i].target_id * (1 + events[i].time);
                total += is_catch;
            }
            assert_near(sums[0], sums[1], 1e-6 * sums[0]);
        }
        gp_rng_destroy(maker);
        finish();
    }
    assert_true(total > 2000);
}

TEST(it_goes_for_a_far_member_of_a_team_when_the_near_ones_are_shut_in)
{
    for (int shut_in = 1; shut_in < 700; shut_in += 600) {
        gp_grid_def grid;
        gp_grid_def_init(&grid);
        grid.width = 60;
        grid.height = 1;
        gp_tilegraph *map;
        assert_ok(gp_tilegraph_create_grid(&grid, &map, NULL));
        assert_ok(gp_tilegraph_set_wall(map, 1, 1));
        gp_chase_def rules = usual_rules();
        rules.capacity = 1024;
        start_on(map, rules);
        for (int i = 0; i < shut_in; i++) {
            add_walker(crowd, 0, 1);
        }
        gp_id far_one = add_walker(crowd, 59, 1);
        gp_chaser_def def = usual_chaser(2, GP_NO_ID);
        def.target_team = 0;
        add(def);
        assert_int_equal(catches(62), 1);
        assert_int_equal(last.target_id, far_one);
        finish();
    }
}

TEST(one_flees_a_team_for_a_short_way_and_a_member_for_a_long_one)
{
    for (int is_team = 0; is_team < 2; is_team++) {
        gp_grid_def grid;
        gp_grid_def_init(&grid);
        grid.width = grid.height = 200;
        gp_tilegraph *map;
        assert_ok(gp_tilegraph_create_grid(&grid, &map, NULL));
        start_on(map, usual_rules());
        gp_id threat = add_walker(crowd, 20100, 1);
        gp_chaser_def def = usual_chaser(20102, is_team ? GP_NO_ID : threat);
        def.way = GP_WAY_FLEE;
        def.target_team = 0;
        gp_id id = add(def);
        assert_int_equal(catches(100), 0);
        int32_t steps = gp_tilegraph_steps(graph, 20100, look(crowd, id).tile);
        assert_in_range(steps, is_team ? 10 : 44, is_team ? 16 : 60);
        finish();
    }
}

TEST(its_target_can_be_changed_and_one_that_leaves_is_not_replaced_by_a_number)
{
    start_map(GP_GRID_SQUARE4, "..........", 0, 0);
    send_target(0, 0, 0);
    gp_id prey = add_walker(crowd, 9, 1);
    gp_id id = add(usual_chaser(4, GP_NO_ID));
    int32_t count = 0;
    for (int frame = 0; frame < 40; frame++) {
        assert_ok(gp_chase_set_target(chase, id, prey, -1));
        count += catches(0.25);
    }
    assert_int_equal(count, 1);
    assert_ok(gp_walkers_remove(crowd, prey));
    assert_int_equal(catches(20), 0);
    assert_invalid(gp_chase_set_target(chase, id, prey, -1));
    assert_invalid(gp_chase_set_target(chase, id, id, -1));
    assert_invalid(gp_chase_set_target(chase, id, GP_NO_ID, GP_MAX_TEAMS));
    assert_ok(gp_chase_set_target(chase, id, GP_NO_ID, -1));
    assert_int_equal(catches(20), 1);
    assert_int_equal(last.target_id, GP_NO_ID);
    finish();
}

TEST(it_carries_out_an_order_and_then_chases_again)
{
    start_map(GP_GRID_SQUARE4, "..........", 0, 0);
    send_target(9, 0, 0);
    gp_id id = add(usual_chaser(4, GP_NO_ID));
    assert_ok(gp_walkers_follow(gp_chase_walkers(chase), id, TILES(1)));
    catches(3);
    assert_at(crowd, id, 1, 0);
    assert_int_equal(catches(8), 1);
    finish();
}

TEST(spawns_keep_away_from_every_member_of_the_team)
{
    start_map(GP_GRID_SQUARE4, "...........", 0, 0);
    gp_chaser_def def = usual_chaser(GP_NO_TILE, GP_NO_ID);
    def.target_team = 0;
    def.spawn_distance = 5;
    gp_error error;
    assert_invalid(gp_chase_add(chase, &def, rng, NULL, &error));
    assert_mentions(error, "target_team");
    add_walker(crowd, 0, 1);
    add_walker(crowd, 10, 1);
    for (int i = 0; i < 20; i++) {
        assert_int_equal(look(crowd, add(def)).tile, 5);
    }
    finish();
}

TEST(a_shared_crowd_and_its_chase_are_loaded_one_after_the_other)
{
    start_map(GP_GRID_SQUARE8, yard, 1, 0);
    gp_id prey = add_walker(crowd, 0, 1);
    assert_ok(gp_walkers_follow(crowd, prey, TILES(62)));
    for (int i = 0; i < 9; i++) {
        add(usual_chaser(GP_NO_TILE, prey));
    }
    catches(1.3);
    saved_bytes saves[2] = {save_walkers(crowd), save_chase(chase)};
    send_target(3, 3, 0);
    int32_t count = catches(9);
    assert_true(count > 0);
    assert_ok(gp_chase_move_target(chase, 1, &(gp_vec3){0}, 1));
    saved_bytes end = save_walkers(crowd);

    assert_ok(gp_walkers_load(crowd, saves[0].bytes, saves[0].size, NULL));
    saved_bytes emptied = save_chase(chase);
    assert_ok(gp_chase_load(chase, emptied.bytes, emptied.size, NULL));
    assert_ok(gp_chase_load(chase, saves[1].bytes, saves[1].size, NULL));
    assert_int_equal(catches(9), count);
    assert_same_bytes(end, save_walkers(crowd));
    free(emptied.bytes);
    free(saves[0].bytes);
    free(saves[1].bytes);
    finish();
}

TEST(it_walks_round_to_a_member_that_stands_on_the_exit_of_a_teleporter)
{
    start_map(GP_GRID_SQUARE4, "..........", 1, 0);
    assert_ok(gp_tilegraph_set_link(graph, 1, 9, 1));
    add(usual_chaser(0, add_walker(crowd, 9, 1)));
    assert_int_equal(catches(20), 1);
    finish();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_moving_member_is_caught_at_the_exact_instant_and_named),
        cmocka_unit_test(its_rows_stay_its_own_as_others_come_and_go),
        cmocka_unit_test(
            a_member_that_is_knocked_past_a_chaser_is_caught_and_one_that_is_put_past_is_not),
        cmocka_unit_test(where_tiles_are_taken_the_default_catch_is_from_the_next_tile),
        cmocka_unit_test(large_units_catch_and_are_caught_at_their_edges),
        cmocka_unit_test(a_large_chaser_spawns_for_and_catches_a_target_in_a_corner),
        cmocka_unit_test(a_pack_surrounds_its_target),
        cmocka_unit_test(each_turn_it_tells_that_it_is_beside_its_target_if_asked),
        cmocka_unit_test(it_takes_the_nearest_of_a_team_that_it_can_reach_and_then_the_next),
        cmocka_unit_test(it_catches_each_of_a_team_that_it_meets_once),
        cmocka_unit_test(one_that_is_after_a_team_catches_what_one_for_each_member_would),
        cmocka_unit_test(it_goes_for_a_far_member_of_a_team_when_the_near_ones_are_shut_in),
        cmocka_unit_test(one_flees_a_team_for_a_short_way_and_a_member_for_a_long_one),
        cmocka_unit_test(its_target_can_be_changed_and_one_that_leaves_is_not_replaced_by_a_number),
        cmocka_unit_test(it_carries_out_an_order_and_then_chases_again),
        cmocka_unit_test(spawns_keep_away_from_every_member_of_the_team),
        cmocka_unit_test(a_shared_crowd_and_its_chase_are_loaded_one_after_the_other),
        cmocka_unit_test(it_walks_round_to_a_member_that_stands_on_the_exit_of_a_teleporter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
