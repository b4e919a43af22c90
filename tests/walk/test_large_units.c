/* Walkers that cover more than one tile. */
#include "../support/test.h"

#include "scene.h"

TEST(a_large_unit_takes_the_gap_that_it_fits)
{
    for (int queue = 0; queue < 2; queue++) {
        FOR_SCENES (s, SQUARE_KINDS, queue, "......./...#.../...#.../...#.../......./.......") {
            int32_t profile = add_profile(s, (gp_profile_def){.size = 2});
            actor *a = enter_as(s, (gp_walker_def){.tile = 0, .speed = 1, .profile = profile});
            assert_at(s->crowd, a->id, 0.5, 0.5);
            send_to(s, a, 5, 0);
            for (int i = 0; i < 15; i++) {
                play_for(s, 1);
                gp_tile tile = read_of(s, a).tile;
                assert_is(s, tile % 7 != 3 || tile / 7 == 4, 1);
            }
            assert_at(s->crowd, a->id, 5.5, 0.5);
            assert_all_arrived(s);
        }
    }
}

TEST(small_friends_make_way_for_a_large_unit_and_it_for_them)
{
    for (int is_large_sent = 0; is_large_sent < 2; is_large_sent++) {
        FOR_SCENES (s, SQUARE_KINDS, true,
                    "....###..../....###..../.........../.........../....###....") {
            int32_t profile = add_profile(s, (gp_profile_def){.size = 2});
            actor *large = enter_as(s, (gp_walker_def){.tile = xy(s, is_large_sent ? 0 : 5, 2),
                                                       .speed = 1,
                                                       .profile = profile});
            actor *small = enter(s, is_large_sent ? 5 : 0, 2);
            actor *sent = is_large_sent ? large : small;
            send_to(s, sent, 9, 2);
            play_for(s, 40);
            assert_is(s, sent->arrivals, 1);
            assert_is(s, read_of(s, sent).tile, xy(s, 9, 2));
            assert_is(s, read_of(s, is_large_sent ? small : large).tile, xy(s, 5, 2));
        }
    }
}

TEST(a_large_unit_covers_a_goal_that_it_does_not_fit_on)
{
    for (int kind = GP_ORDER_FOLLOW; kind <= GP_ORDER_SEEK; kind++) {
        FOR_SCENES (s, SQUARE_KINDS, kind, "......./......./......#/.......") {
            int32_t profile = add_profile(s, (gp_profile_def){.size = 2});
            actor *a = enter_as(s, (gp_walker_def){.tile = 0, .speed = 1, .profile = profile});
            gp_order_def order = {.tiles = TILES(xy(s, 5, 3)), .kind = kind};
            assert_ok(gp_walkers_order(s->crowd, a->id, &order, NULL));
            play_for(s, 8);
            assert_all_arrived(s);
            assert_is(s, read_of(s, a).tile, xy(s, 4, 2));
            order.tiles = (gp_tile[]){xy(s, 6, 2)};
            assert_ok(gp_walkers_order(s->crowd, a->id, &order, NULL));
            play_for(s, 1);
            assert_is(s, a->blocks, 1);
        }
    }
}

TEST(two_large_friends_who_meet_in_a_door_take_turns)
{
    for (int lead = 0; lead < 4; lead++) {
        FOR_SCENES (
            s, SQUARE_KINDS, true,
            ".......#......./.......#......./.............../.............../.......#.......") {
            gp_walker_def def = {.speed = 1,
                                 .profile = add_profile(s, (gp_profile_def){.size = 2})};
            for (int side = 0; side < 2; side++) {
                def.tile = xy(s, side ? 13 : lead, 2);
                send_to(s, enter_as(s, def), side ? 0 : 13, 2);
            }
            play_for(s, 30);
            assert_all_arrived(s);
            assert_between(s, s->actors[0].reversals + s->actors[1].reversals, 0, 3);
            assert_is(s, s->actors[0].blocks + s->actors[1].blocks, 0);
        }
    }
}

TEST(a_large_unit_lets_one_out_of_a_dead_end_before_it_goes_in)
{
    FOR_SCENES (s, SQUARE_KINDS, true, ".....######/.....######/.........../...........") {
        gp_walker_def def = {.tile = xy(s, 3, 2),
                             .speed = 1,
                             .profile = add_profile(s, (gp_profile_def){.size = 2})};
        send_to(s, enter_as(s, def), 9, 2);
        def.tile = xy(s, 9, 2);
        send_to(s, enter_as(s, def), 0, 0);
        play_for(s, 40);
        assert_all_arrived(s);
    }
}

/* A place where a unit fits, and that none of the others in `taken` overlaps. */
static gp_tile draw_place(const scene *s, gp_rng *rng, int32_t size, bool *taken)
{
    for (;;) {
        gp_tile tiles[GPI_LARGEST_AREA];
        int count = gpi_footprint(s->graph, random_open_tile(s->graph, rng), size, tiles);
        bool is_free = count == size * size;
        for (int i = 0; i < count; i++) {
            is_free &= !taken[tiles[i]] && !gp_tilegraph_is_solid(s->graph, tiles[i]);
        }
        for (int i = 0; is_free && i < count; i++) {
            taken[tiles[i]] = true;
        }
        if (is_free) {
            return tiles[0];
        }
    }
}

/* The twin is loaded afresh every two seconds, and plays them in other steps. */
static void play_beside_twin(scene *s, int seconds)
{
    gp_walkers *twin = make_crowd(s->graph, (gp_walkers_def){0});
    for (int i = 0; i < seconds; i += 2) {
        saved_bytes saved = save_walkers(s->crowd);
        assert_ok(gp_walkers_load(twin, saved.bytes, saved.size, NULL));
        free(saved.bytes);
        play_for(s, 2);
        assert_ok(gp_walkers_step(twin, 0.125));
        assert_ok(gp_walkers_step(twin, 1.875));
        assert_same_bytes(save_walkers(s->crowd), save_walkers(twin));
    }
    gp_walkers_destroy(twin);
}

TEST(units_of_three_sizes_all_get_through_rooms_with_narrow_doors)
{
    enum {
        WIDTH = 29,
        HEIGHT = 19
    };
    for (uint64_t seed = 0; seed < 12; seed++) {
        FOR_SCENES (s, SQUARE_KINDS, true, open_rows(WIDTH, HEIGHT)) {
            gp_rng *rng = make_rng(seed);
            int door = gp_rng_range(rng, 0, 6);
            for (gp_tile tile = 0; tile < WIDTH * HEIGHT; tile++) {
                int x = tile % WIDTH % 10;
                int y = tile / WIDTH % 10;
                int along = x == 9 ? y : x;
                bool is_wall = (x == 9 || y == 9) && (along < door || along > door + 2);
                assert_ok(gp_tilegraph_set_wall(s->graph, tile, is_wall));
            }
            int32_t profiles[4] = {0, 0, add_profile(s, (gp_profile_def){.size = 2}),
                                   add_profile(s, (gp_profile_def){.size = 3})};
            bool taken[2][WIDTH * HEIGHT] = {{false}};
            for (int i = 0; i < (seed % 2 ? 24 : 48); i++) {
                int32_t size = i < 3 ? 3 : i < 9 ? 2 : 1;
                gp_walker_def def = {.tile = draw_place(s, rng, size, taken[0]),
                                     .speed = (float)gp_rng_range(rng, 4, 6) / 4,
                                     .profile = profiles[size]};
                gp_tile goal = draw_place(s, rng, size, taken[1]);
                assert_ok(gp_walkers_follow(s->crowd, enter_as(s, def)->id, &goal, 1));
            }
            play_beside_twin(s, 40);
            play_for(s, 260);
            assert_all_arrived(s);
            gp_rng_destroy(rng);
        }
    }
}

/* Two squads, with some large units each, change sides through a door in a wall. */
static void send_squads_through_door(scene *s, int32_t door, int32_t team, uint64_t seed)
{
    gp_rng *rng = make_rng(seed);
    int32_t large = add_profile(s, (gp_profile_def){.size = 2});
    for (int32_t y = 0; y < 18; y++) {
        assert_ok(gp_tilegraph_set_wall(s->graph, xy(s, 15, y), y < 7 || y >= 7 + door));
    }
    for (int side = 0; side < 2; side++) {
        int32_t picks[49];
        assert_ok(gp_rng_sample(rng, 49, picks, 40));
        for (int i = 0; i < 43; i++) {
            gp_walker_def def = {.tile = i < 40
                                             ? xy(s, 20 * side + 2 + picks[i] % 7, 5 + picks[i] / 7)
                                             : xy(s, 20 * side + 2 + 3 * (i - 40), 14),
                                 .speed = i < 40 ? 4 : 3,
                                 .profile = i < 40 ? 0 : large,
                                 .team = team * side};
            send_to(s, enter_as(s, def), side ? 5 : 25, 8);
        }
    }
    gp_rng_destroy(rng);
}

TEST(two_squads_of_friends_change_sides_through_a_door)
{
    for (uint64_t seed = 0; seed < 6; seed++) {
        FOR_SCENES (s, SQUARE_KINDS, true, open_rows(31, 18)) {
            send_squads_through_door(s, 2 + (int32_t)seed % 3, 0, seed);
            play_for(s, 180);
            assert_all_arrived(s);
        }
    }
}

TEST(two_teams_that_fill_a_door_say_so_and_stand_still)
{
    int32_t blocked = 0;
    for (uint64_t seed = 0; seed < 2; seed++) {
        FOR_SCENES (s, SQUARE_KINDS, true, open_rows(31, 18)) {
            send_squads_through_door(s, 2, 1, seed);
            play_for(s, 150);
            int32_t steps = 0;
            for (actor *a = s->actors; a < s->actors + s->actor_count; a++) {
                steps -= a->steps;
            }
            play_for(s, 20);
            for (actor *a = s->actors; a < s->actors + s->actor_count; a++) {
                steps += a->steps;
                blocked += a->arrivals == 0;
                assert_is(s, a->arrivals + a->blocks > 0, 1);
            }
            assert_between(s, steps, 0, 20);
        }
    }
    assert_true(blocked > 0);
}

TEST(a_large_unit_with_nowhere_to_go_comes_out_of_a_dead_end_for_a_friend)
{
    for (int has_order = 0; has_order < 2; has_order++) {
        FOR_SCENES (s, SQUARE_KINDS, true, ".....###.##/.....######/.........../...........") {
            actor *large = enter_as(
                s, (gp_walker_def){.tile = xy(s, 8, 2),
                                   .speed = 1,
                                   .profile = add_profile(s, (gp_profile_def){.size = 2})});
            actor *small = enter(s, 2, 2);
            if (has_order) {
                send_to(s, large, 8, 0);
            }
            send_to(s, small, 10, 2);
            play_for(s, 60);
            assert_is(s, read_of(s, small).tile, xy(s, 10, 2));
            assert_is(s, small->arrivals, 1);
            assert_is(s, large->blocks, has_order);
            assert_is(s, isinf(read_of(s, large).remaining) != 0, has_order);
        }
    }
}

TEST(large_friends_with_no_room_to_pass_say_so_and_try_ever_less_often)
{
    FOR_SCENES (s, SQUARE_KINDS, true, open_rows(12, 3)) {
        gp_walker_def def = {.speed = 1, .profile = add_profile(s, (gp_profile_def){.size = 2})};
        actor *a = enter_as(s, def);
        def.tile = xy(s, 10, 0);
        actor *b = enter_as(s, def);
        send_to(s, a, 8, 0);
        send_to(s, b, 2, 0);
        play_for(s, 900);
        int32_t steps = a->steps + b->steps;
        play_for(s, 500);
        assert_is(s, a->steps + b->steps, steps);
        assert_is(s, a->blocks > 0 || a->arrivals > 0, 1);
        assert_is(s, b->blocks > 0 || b->arrivals > 0, 1);
        assert_ok(gp_walkers_remove(s->crowd, b->id));
        play_for(s, 15);
        assert_is(s, a->arrivals, 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_large_unit_takes_the_gap_that_it_fits),
        cmocka_unit_test(small_friends_make_way_for_a_large_unit_and_it_for_them),
        cmocka_unit_test(a_large_unit_covers_a_goal_that_it_does_not_fit_on),
        cmocka_unit_test(two_large_friends_who_meet_in_a_door_take_turns),
        cmocka_unit_test(a_large_unit_lets_one_out_of_a_dead_end_before_it_goes_in),
        cmocka_unit_test(units_of_three_sizes_all_get_through_rooms_with_narrow_doors),
        cmocka_unit_test(two_squads_of_friends_change_sides_through_a_door),
        cmocka_unit_test(two_teams_that_fill_a_door_say_so_and_stand_still),
        cmocka_unit_test(a_large_unit_with_nowhere_to_go_comes_out_of_a_dead_end_for_a_friend),
        cmocka_unit_test(large_friends_with_no_room_to_pass_say_so_and_try_ever_less_often),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
