/* Walkers that take up their tiles: going round, making way, gathering and passing. */
#include "../support/test.h"

#include "scene.h"

TEST(it_goes_round_one_who_stands_in_the_open)
{
    FOR_SCENES (s, ALL_KINDS, true, open_rows(5, 3)) {
        actor *a = enter(s, 0, 1);
        actor *idler = enter(s, 2, 1);
        send_to(s, a, 4, 1);
        play_for(s, 8);
        assert_between(s, a->arrived_at, 4, 6);
        assert_is(s, idler->steps, 0);
        assert_is(s, a->blocks + a->reversals, 0);
    }
}

TEST(a_friend_makes_way_in_a_corridor_and_goes_back_after)
{
    const char *maps[] = {"#####/...../#####", "###.#/...../#####", "#.###/...../#####"};
    for (int map = 0; map < COUNT(maps); map++) {
        FOR_SCENES (s, ALL_KINDS, true, maps[map]) {
            actor *a = enter(s, 0, 1);
            actor *idler = enter(s, 2, 1);
            send_to(s, a, 4, 1);
            play_for(s, 20);
            assert_is(s, read_of(s, a).tile, xy(s, 4, 1));
            assert_is(s, read_of(s, idler).tile, xy(s, 2, 1));
            assert_is(s, a->arrivals, 1);
            assert_is(s, a->blocks + idler->blocks + idler->arrivals, 0);
        }
    }
}

TEST(an_enemy_or_one_who_stands_firm_blocks_a_corridor_until_that_changes)
{
    for (int variant = 0; variant < 6; variant++) {
        FOR_SCENES (s, ALL_KINDS, true, ".....") {
            actor *a = enter(s, 0, 0);
            actor *other = enter_as(
                s, (gp_walker_def){
                       .tile = 2, .speed = 1, .team = variant % 2, .stands_firm = !(variant % 2)});
            send_to(s, a, 4, 0);
            play_for(s, 3);
            assert_is(s, a->blocks, 1);
            play_for(s, 100);
            assert_is(s, a->blocks, 1);
            assert_is(s, read_of(s, a).state, GP_WALKER_BLOCKED);
            assert_is(s, other->steps, 0);
            assert_ok(variant < 2   ? gp_walkers_set_team(s->crowd, other->id, 0, 0)
                      : variant < 4 ? gp_walkers_remove(s->crowd, other->id)
                                    : gp_walkers_place(s->crowd, other->id, 0, 0));
            play_for(s, 8);
            assert_is(s, a->arrivals, 1);
            assert_is(s, read_of(s, a).tile, 4);
        }
    }
}

TEST(it_takes_a_long_way_round_an_enemy_in_a_door)
{
    FOR_SCENES (s, ALL_KINDS, true,
                "..#../...../..#../..#../..#../..#../..#../..#../..#../..#../..#../.....") {
        actor *a = enter(s, 0, 1);
        actor *enemy = enter_as(s, (gp_walker_def){.tile = xy(s, 2, 1), .speed = 1, .team = 3});
        send_to(s, a, 4, 1);
        play_for(s, 32);
        assert_is(s, a->arrivals, 1);
        assert_is(s, enemy->steps, 0);
    }
}

TEST(enemies_who_meet_in_a_corridor_are_both_told)
{
    FOR_SCENES (s, ALL_KINDS, true, ".......") {
        actor *a = enter(s, 0, 0);
        actor *b = enter_as(s, (gp_walker_def){.tile = 6, .speed = 1, .team = 1});
        send_to(s, a, 6, 0);
        send_to(s, b, 0, 0);
        play_for(s, 100);
        assert_is(s, a->blocks, 1);
        assert_is(s, b->blocks, 1);
        assert_is(s, a->steps + b->steps, 5);
    }
}

TEST(a_single_step_or_a_key_moves_nobody)
{
    FOR_SCENES (s, ALL_KINDS, true, "....") {
        actor *a = enter(s, 0, 0);
        actor *other = enter(s, 1, 0);
        assert_true(gp_walkers_move(s->crowd, a->id, GP_DIRECTION_EAST) >= 0);
        play_for(s, 3);
        assert_ok(gp_walkers_steer(s->crowd, a->id, GP_DIRECTION_EAST, 0));
        play_for(s, 3);
        assert_is(s, a->steps + other->steps, 0);
        send_to(s, other, 3, 0);
        play_for(s, 4);
        assert_is(s, read_of(s, a).tile, 2);
    }
}

TEST(a_hundred_who_are_sent_to_one_tile_gather_round_it)
{
    for (int kind = GP_ORDER_FOLLOW; kind <= GP_ORDER_SEEK; kind++) {
        FOR_SCENES (s, ALL_KINDS, true, open_rows(36, 22)) {
            gp_order_def order = {.tiles = TILES(xy(s, 25, 11)), .kind = kind};
            for (int i = 0; i < 100; i++) {
                assert_ok(
                    gp_walkers_order(s->crowd, enter(s, i % 10, 6 + i / 10)->id, &order, NULL));
            }
            play_for(s, 120);
            assert_all_arrived(s);
            gp_vec3 goal;
            assert_ok(gp_tilegraph_position(s->graph, order.tiles[0], &goal));
            int32_t count;
            gp_walkers_within(s->crowd, &goal, 0.1F, &count);
            assert_is(s, count, 1);
            gp_walkers_within(s->crowd, &goal, 10, &count); /* a full disc has a radius of 5.6 */
            assert_is(s, count, 100);
        }
    }
}

TEST(a_hundred_fill_a_list_of_goals_or_the_shuffled_slots_of_a_formation)
{
    for (int seeks = 0; seeks < 2; seeks++) {
        FOR_SCENES (s, ALL_KINDS, true, open_rows(32, 16)) {
            gp_tile slots[100];
            for (int i = 0; i < 100; i++) {
                slots[i] = xy(s, 19 + i % 10, 3 + i / 10);
            }
            gp_rng *rng = make_rng((uint64_t)s->kind);
            assert_ok(gp_rng_shuffle(rng, slots, 100));
            gp_rng_destroy(rng);
            for (int i = 0; i < 100; i++) {
                gp_id id = enter(s, i % 10, 3 + i / 10)->id;
                assert_ok(seeks ? gp_walkers_seek(s->crowd, id, slots, 100)
                                : gp_walkers_follow(s->crowd, id, &slots[i], 1));
            }
            play_for(s, 150);
            assert_all_arrived(s);
            for (int i = 0; i < 100; i++) {
                int32_t count;
                const gp_id *ids = gp_walkers_on_tile(s->crowd, slots[i], &count);
                assert_is(s, count, 1);
                assert_is(s, seeks || ids[0] == s->actors[i].id, 1);
            }
        }
    }
}

TEST(those_who_are_added_on_one_tile_spread_out)
{
    FOR_SCENES (s, ALL_KINDS, true, open_rows(9, 9)) {
        s->allows_heaps = true;
        for (int i = 0; i < 20; i++) {
            enter(s, 4, 4);
        }
        play_for(s, 30);
        s->allows_heaps = false;
        play_for(s, 1);
        for (int i = 0; i < 20; i++) {
            assert_is(s, read_of(s, &s->actors[i]).state, GP_WALKER_STANDING);
        }
    }
}

TEST(a_column_sets_off_together)
{
    FOR_SCENES (s, ALL_KINDS, true, open_rows(16, 1)) {
        for (int x = 0; x < 6; x++) {
            send_to(s, enter(s, x, 0), x + 10, 0);
        }
        play_for(s, 11);
        for (int x = 0; x < 6; x++) {
            assert_is(s, s->actors[x].arrived_at, 10);
        }
    }
}

TEST(one_held_behind_a_stunned_walker_goes_on_though_another_is_added_on_its_tile)
{
    FOR_SCENES (s, ALL_KINDS, true, "........") {
        s->allows_heaps = true;
        actor *leader = enter(s, 1, 0);
        actor *follower = enter(s, 0, 0);
        send_to(s, leader, 7, 0);
        send_to(s, follower, 6, 0);
        play_for(s, 0.5);
        assert_ok(gp_walkers_set_speed(s->crowd, leader->id, 0));
        enter_as(s, (gp_walker_def){.tile = 1, .speed = 0});
        play_for(s, 2);
        assert_ok(gp_walkers_set_speed(s->crowd, leader->id, 1));
        play_for(s, 12);
        assert_is(s, leader->arrivals + follower->arrivals, 2);
    }
}

TEST(those_who_queue_at_a_door_stand_still_until_there_is_room)
{
    FOR_SCENES (s, ALL_KINDS, true, open_rows(31, 12)) {
        for (int y = 0; y < 12; y++) {
            set_wall_at(s, 15, y, y != 6);
        }
        for (int i = 0; i < 60; i++) {
            send_to(s, enter(s, i / 6 + 1, i % 6 * 2), 29 - i / 6, i % 6 * 2);
        }
        play_for(s, 130);
        assert_all_arrived(s);
        int32_t steps = 0;
        int32_t reversals = 0;
        for (int i = 0; i < 60; i++) {
            steps += s->actors[i].steps;
            reversals += s->actors[i].reversals;
        }
        assert_between(s, steps / 60.0, 19, 33); /* 19 to 25, each alone */
        assert_between(s, reversals, 0, 60);
    }
}

TEST(the_fast_overtake_the_slow)
{
    FOR_SCENES (s, ALL_KINDS, true, open_rows(30, 3)) {
        actor *slow = enter(s, 3, 1);
        actor *fast = enter_as(s, (gp_walker_def){.tile = xy(s, 0, 1), .speed = 4});
        send_to(s, slow, 28, 1);
        send_to(s, fast, 29, 1);
        play_for(s, 28);
        assert_between(s, fast->arrived_at, 29 / 4.0, 10);
        assert_between(s, slow->arrived_at, 25, 26);
        assert_is(s, fast->reversals + slow->reversals, 0);
    }
}

TEST(two_who_meet_in_the_open_pass_with_no_dance)
{
    for (int variant = 0; variant < 12; variant++) {
        FOR_SCENES (s, ALL_KINDS, true, open_rows(10, 10)) {
            int last = 8 + variant % 2;
            int rise = variant / 2 % 2 * 4;
            actor *a = enter(s, 0, 4 - rise);
            actor *b = enter_as(s, (gp_walker_def){.tile = xy(s, last, rise ? last : 4),
                                                   .speed = variant / 4 == 1 ? 2 : 1,
                                                   .team = variant / 8});
            send_to(s, a, last, rise ? last : 4);
            send_to(s, b, 0, 4 - rise);
            play_for(s, rise ? 22 : 13);
            assert_all_arrived(s);
            assert_is(s, a->reversals + b->reversals + a->blocks + b->blocks, 0);
        }
    }
}

TEST(two_streams_in_a_wide_corridor_pass_each_other)
{
    for (int teams = 0; teams < 2; teams++) {
        FOR_SCENES (s, ALL_KINDS, true, open_rows(50, 8)) {
            for (int i = 0; i < 24; i++) {
                int x = i / 4 * 2;
                int y = 2 + i % 4;
                float speed = s->by_turns ? 1 : 1 + (float)(i % 3) / 8;
                send_to(s, enter_as(s, (gp_walker_def){.tile = xy(s, x, y), .speed = speed}),
                        x + 38, y);
                send_to(s,
                        enter_as(s, (gp_walker_def){.tile = xy(s, 49 - x, y),
                                                    .speed = speed,
                                                    .team = teams}),
                        11 - x, y);
            }
            play_for(s, 2 * 38);
            assert_all_arrived(s);
            int32_t reversals = 0;
            for (int i = 0; i < s->actor_count; i++) {
                reversals += s->actors[i].reversals;
            }
            assert_between(s, reversals, 0, 2 * s->actor_count);
        }
    }
}

TEST(two_who_meet_on_a_diagonal_are_not_held_by_one_who_keeps_crossing_it)
{
    for (int variant = 0; variant < 32; variant++) {
        FOR_SCENES (s, SQUARE_KINDS, true, open_rows(5, 5)) {
            int low = 1 + variant % 2;
            actor *crosser = enter_as(s, (gp_walker_def){.tile = xy(s, low + 1, low),
                                                         .speed = 1 + (float)(variant >> 2) / 2,
                                                         .team = variant >> 1 & 1});
            actor *a = enter(s, low, low);
            actor *b = enter(s, low + 1, low + 1);
            gp_tile to_and_fro[200];
            for (int i = 0; i < COUNT(to_and_fro); i++) {
                to_and_fro[i] = i % 2 ? xy(s, low, low + 1) : xy(s, low + 1, low);
            }
            if (s->shape == GP_GRID_SQUARE8) {
                assert_ok(gp_walkers_follow(s->crowd, crosser->id, to_and_fro, COUNT(to_and_fro)));
                play_for(s, 0.25);
                send_to(s, a, low + 1, low + 1);
                send_to(s, b, low, low);
                play_for(s, 16);
                assert_is(s, a->arrivals + b->arrivals, 2);
            }
        }
    }
}

TEST(a_soldier_and_a_hovercraft_each_go_by_their_own_terrain)
{
    for (int kind = GP_ORDER_FOLLOW; kind <= GP_ORDER_SEEK; kind++) {
        FOR_SCENES (s, ALL_KINDS, true, open_rows(9, 7)) {
            for (int i = 0; i < 15; i++) {
                assert_ok(
                    gp_tilegraph_set_value(s->graph, GP_LAYER_TERRAIN, xy(s, 3 + i % 3, i / 3), 1));
            }
            actor *both[2];
            for (int i = 0; i < 2; i++) {
                int32_t profile = add_profile(
                    s, (gp_profile_def){
                           .costs = (uint8_t[]){1, (uint8_t)i}, .cost_count = 2, .size = 1});
                both[i] = enter_as(
                    s, (gp_walker_def){.tile = xy(s, 1 - i, 1), .speed = 1, .profile = profile});
                gp_order_def order = {.tiles = TILES(xy(s, 8, 1)), .kind = kind};
                assert_ok(gp_walkers_order(s->crowd, both[i]->id, &order, NULL));
            }
            for (int i = 0; i < 20; i++) {
                play_for(s, 1);
                gp_tile tile = read_of(s, both[0]).tile;
                assert_is(s, gp_tilegraph_value(s->graph, GP_LAYER_TERRAIN, tile), 0);
            }
            assert_all_arrived(s);
            assert_between(s, both[1]->steps, 8, 9);
        }
    }
}

TEST(the_player_a_chaser_and_a_guard_block_each_other)
{
    FOR_SCENES (s, ALL_KINDS, true, ".........") {
        gp_chase_def chase_def;
        gp_chase_def_init(&chase_def);
        gp_chase *chase;
        assert_ok(gp_chase_create_on(s->crowd, &chase_def, &chase, NULL));
        gp_patrol_def patrol_def;
        gp_patrol_def_init(&patrol_def);
        gp_patrol *patrol;
        assert_ok(gp_patrol_create_on(s->crowd, &patrol_def, &patrol, NULL));
        actor *player = enter(s, 0, 0);
        gp_id ids[2];
        gp_rng *rng = make_rng(1);
        gp_guard_def guard;
        gp_guard_def_init(&guard);
        assert_ok(gp_tilegraph_position(s->graph, 4, &guard.home));
        assert_ok(gp_patrol_add(patrol, &guard, rng, &ids[0], NULL));
        gp_chaser_def chaser;
        gp_chaser_def_init(&chaser);
        chaser.tile = 8;
        chaser.target_id = player->id;
        assert_ok(gp_chase_add(chase, &chaser, rng, &ids[1], NULL));
        send_to(s, player, 8, 0);
        for (int i = 0; i < 160; i++) {
            play_for(s, 0.5);
            float x = look(s->crowd, ids[0]).position.x;
            assert_between(s, x - read_of(s, player).position.x, 0.999, 8);
            assert_between(s, look(s->crowd, ids[1]).position.x - x, 0.999, 8);
        }
        assert_between(s, player->blocks, 1, 8);
        gp_chase_destroy(chase);
        gp_patrol_destroy(patrol);
        gp_rng_destroy(rng);
    }
}

/* The arrivals of one minute, in which each walker that arrives is given another errand. */
static int32_t run_errands(scene *s, gp_rng *rng)
{
    int32_t arrivals = 0;
    for (int second = 0; second < 60; second++) {
        for (actor *a = s->actors; a < s->actors + s->actor_count; a++) {
            if (a->arrivals > 0 || s->now == 0) {
                arrivals += a->arrivals;
                a->arrivals = 0;
                assert_ok(
                    gp_walkers_follow(s->crowd, a->id, TILES(random_open_tile(s->graph, rng))));
            }
            assert_between(s, s->now - a->arrived_at, 0, 90);
        }
        play_for(s, 1);
    }
    return arrivals;
}

TEST(errands_among_houses_flow_after_five_minutes_as_in_the_first)
{
    FOR_SCENES (s, ALL_KINDS, true, open_rows(32, 32)) {
        gp_rng *rng = make_rng((uint64_t)s->kind);
        for (gp_tile tile = 0; tile < 32 * 32; tile++) {
            int x = tile % 8;
            int y = tile / 32 % 8;
            bool is_house = x >= 1 && x <= 5 && y >= 1 && y <= 5;
            bool is_edge = x == 1 || x == 5 || y == 1 || (y == 5 && x != 3);
            assert_ok(gp_tilegraph_set_wall(s->graph, tile, is_house && is_edge));
            assert_ok(gp_tilegraph_set_cost(s->graph, tile, x == 7 || y == 7 ? 1 : 2));
        }
        for (int i = 0; i < 64; i++) {
            enter_as(s, (gp_walker_def){.tile = xy(s, i % 32, i / 32 * 16),
                                        .speed = (float)gp_rng_range(rng, 2, 3)});
        }
        int32_t first = run_errands(s, rng);
        assert_between(s, first, 100, 1000);
        for (int minute = 1; minute < 5; minute++) {
            assert_between(s, run_errands(s, rng), 0.85 * first, 1000);
        }
        gp_rng_destroy(rng);
    }
}

TEST(nobody_is_pushed_over_a_ledge_that_it_cannot_walk_round)
{
    FOR_SCENES (s, SQUARE_KINDS, true, "##.###/....../######") {
        assert_ok(gp_tilegraph_set_link(s->graph, xy(s, 2, 0), xy(s, 2, 1), 0));
        actor *a = enter(s, 0, 1);
        actor *idler = enter(s, 2, 1);
        send_to(s, a, 5, 1);
        play_for(s, 20);
        assert_is(s, read_of(s, a).tile, xy(s, 5, 1));
        assert_is(s, read_of(s, idler).tile, xy(s, 2, 1));
    }
}

TEST(one_who_is_pushed_back_over_a_ledge_does_not_circle_for_ever)
{
    FOR_SCENES (s, SQUARE_KINDS, true, "..#/#../...") {
        assert_ok(gp_tilegraph_set_link(s->graph, xy(s, 2, 2), xy(s, 1, 2), 0));
        assert_ok(gp_tilegraph_set_link(s->graph, xy(s, 1, 1), xy(s, 1, 0), 0));
        enter(s, 1, 1);
        enter(s, 2, 1);
        actor *a = enter(s, 2, 2);
        send_to(s, a, 0, 2);
        play_for(s, 200);
        assert_is(s, a->arrivals, 1);
    }
}

static int32_t count_steps(const scene *s)
{
    int32_t steps = 0;
    for (const actor *a = s->actors; a < s->actors + s->actor_count; a++) {
        steps += a->steps;
    }
    return steps;
}

TEST(two_teams_that_crowd_one_list_of_goals_come_to_rest)
{
    gp_rng *rng = make_rng(1);
    for (int round = 0; round < 4; round++) {
        FOR_SCENES (s, ALL_KINDS, true,
                    ".......#.../.......#.../.........../.........../.......#...") {
            gp_tile goals[20];
            for (int i = 0; i < COUNT(goals); i++) {
                goals[i] = xy(s, 7 + i % 4, i / 4);
            }
            int32_t starts[24];
            assert_ok(gp_rng_sample(rng, 7 * 5, starts, COUNT(starts)));
            for (int i = 0; i < COUNT(starts); i++) {
                actor *a = enter_as(s, (gp_walker_def){.tile = xy(s, starts[i] % 7, starts[i] / 7),
                                                       .speed = 4,
                                                       .team = i % 4 == 0});
                assert_ok(gp_walkers_seek(s->crowd, a->id, goals, COUNT(goals)));
            }
            assert_ok(gp_walkers_step(s->crowd, 250));
            play_for(s, 20);
            assert_is(s, count_steps(s), 0);
        }
    }
    gp_rng_destroy(rng);
}

TEST(a_goal_is_not_given_up_to_one_who_only_meant_to_gather_there)
{
    FOR_SCENES (s, SQUARE_KINDS, true, "#../.#./.../.../...") {
        enter(s, 2, 0);
        enter(s, 2, 2);
        send_to(s, enter(s, 1, 3), 2, 1);
        send_to(s, enter(s, 1, 4), 2, 0);
        play_for(s, 100);
        int32_t count;
        gp_walkers_on_tile(s->crowd, xy(s, 2, 1), &count);
        assert_is(s, count, 1);
    }
}

TEST(a_friend_with_no_path_makes_way_for_one_whose_goal_it_stands_on)
{
    FOR_SCENES (s, ALL_KINDS, true, "...../..#..") {
        actor *a = enter(s, 0, 0);
        send_to(s, enter(s, 4, 0), 2, 1);
        send_to(s, a, 4, 0);
        play_for(s, 40);
        assert_is(s, a->arrivals, 1);
        assert_is(s, read_of(s, a).tile, xy(s, 4, 0));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_goes_round_one_who_stands_in_the_open),
        cmocka_unit_test(a_friend_makes_way_in_a_corridor_and_goes_back_after),
        cmocka_unit_test(an_enemy_or_one_who_stands_firm_blocks_a_corridor_until_that_changes),
        cmocka_unit_test(it_takes_a_long_way_round_an_enemy_in_a_door),
        cmocka_unit_test(enemies_who_meet_in_a_corridor_are_both_told),
        cmocka_unit_test(a_single_step_or_a_key_moves_nobody),
        cmocka_unit_test(a_hundred_who_are_sent_to_one_tile_gather_round_it),
        cmocka_unit_test(a_hundred_fill_a_list_of_goals_or_the_shuffled_slots_of_a_formation),
        cmocka_unit_test(those_who_are_added_on_one_tile_spread_out),
        cmocka_unit_test(a_column_sets_off_together),
        cmocka_unit_test(
            one_held_behind_a_stunned_walker_goes_on_though_another_is_added_on_its_tile),
        cmocka_unit_test(those_who_queue_at_a_door_stand_still_until_there_is_room),
        cmocka_unit_test(the_fast_overtake_the_slow),
        cmocka_unit_test(two_who_meet_in_the_open_pass_with_no_dance),
        cmocka_unit_test(two_streams_in_a_wide_corridor_pass_each_other),
        cmocka_unit_test(two_who_meet_on_a_diagonal_are_not_held_by_one_who_keeps_crossing_it),
        cmocka_unit_test(a_soldier_and_a_hovercraft_each_go_by_their_own_terrain),
        cmocka_unit_test(the_player_a_chaser_and_a_guard_block_each_other),
        cmocka_unit_test(errands_among_houses_flow_after_five_minutes_as_in_the_first),
        cmocka_unit_test(nobody_is_pushed_over_a_ledge_that_it_cannot_walk_round),
        cmocka_unit_test(one_who_is_pushed_back_over_a_ledge_does_not_circle_for_ever),
        cmocka_unit_test(two_teams_that_crowd_one_list_of_goals_come_to_rest),
        cmocka_unit_test(a_goal_is_not_given_up_to_one_who_only_meant_to_gather_there),
        cmocka_unit_test(a_friend_with_no_path_makes_way_for_one_whose_goal_it_stands_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
