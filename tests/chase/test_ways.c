/* Choosing steps, catching, spawning and the key map. */
#include "../support/test.h"

#include "rig.h"

static gp_tilegraph *graph;
static gp_rng *rng;
static gp_chase *chase;
static const gp_walkers *chasers;

static void send_target(float x, float y, double seconds)
{
    assert_ok(gp_chase_move_target(chase, 0, &(gp_vec3){x, y, 0}, seconds));
}

static void start(const char *map, int32_t queue, float x, float y)
{
    graph = make_map(GP_GRID_SQUARE4, map);
    rng = make_rng(1);
    chase = make_chase(graph, queue, queue);
    chasers = gp_chase_walkers(chase);
    send_target(x, y, 0);
}

static void finish(void)
{
    gp_tilegraph_destroy(graph);
    gp_chase_destroy(chase);
    gp_rng_destroy(rng);
}

static gp_id add(gp_chaser_def def)
{
    gp_id id;
    assert_ok(gp_chase_add(chase, &def, rng, &id, NULL));
    return id;
}

static double last_time;

/* Steps, and returns how many events of a kind there were. */
static int32_t step(double seconds, int32_t kind)
{
    assert_ok(gp_chase_step(chase, seconds));
    int32_t count;
    const gp_chase_event *events = gp_chase_events(chase, &count);
    int32_t found = 0;
    for (int32_t i = 0; i < count; i++) {
        found += events[i].kind == kind;
        last_time = events[i].kind == kind ? events[i].time : last_time;
    }
    return found;
}

static int32_t catches(double seconds)
{
    return step(seconds, GP_CHASE_CAUGHT);
}

TEST(of_two_that_want_one_tile_the_lower_id_takes_it)
{
    start("#.#/.../#.#", 1, 1, 2);
    gp_id first = add((gp_chaser_def){.tile = 5, .speed = 1});
    gp_id second = add((gp_chaser_def){.tile = 3, .speed = 1});
    assert_int_equal(catches(1), 0);
    assert_at(chasers, first, 1, 1);
    assert_at(chasers, second, 0, 1);
    assert_int_equal(look(chasers, second).state, GP_WALKER_WAITING);
    finish();
}

TEST(passing_through_the_target_is_a_catch)
{
    start("....", 0, 1, 0);
    add((gp_chaser_def){.tile = 2, .speed = 1, .way = GP_WAY_GREEDY, .hop_height = 9, .user = 4});
    send_target(2, 0, 1);
    assert_int_equal(catches(1), 1);
    finish();

    start("....", 0, 1, 0);
    gp_id id = add((gp_chaser_def){.tile = 2, .speed = 1, .hop_height = 9, .user = 4});
    assert_int_equal(catches(0.125), 0);
    send_target(3, 0, 0.5);
    assert_int_equal(catches(0.875), 1);
    assert_near(last_time, 0.025, 1e-5);
    assert_int_equal(gp_chase_events(chase, NULL)->user, 4);
    assert_at(chasers, id, 1, 0);
    finish();
}

TEST(a_still_target_is_reached_and_caught_once)
{
    start("..", 0, 1, 0);
    gp_id id = add((gp_chaser_def){.tile = 0, .speed = 3});
    assert_int_equal(catches(0.25), 1);
    assert_at(chasers, id, 0.75, 0);
    for (int frame = 0; frame < 30; frame++) {
        send_target(1, 0, frame % 2 * 0.25);
        assert_int_equal(catches(0.25), 0);
        assert_at(chasers, id, 1, 0);
        assert_int_equal(look(chasers, id).heading, GP_DIRECTION_EAST);
    }
    finish();
}

TEST(it_catches_again_only_after_they_have_parted)
{
    start(".", 0, 0, 0);
    gp_id id = add((gp_chaser_def){.tile = 0});
    assert_int_equal(catches(1), 1);
    const float places[] = {1.1F, 1.2F, 500};
    for (int i = 0; i < COUNT(places); i++) {
        send_target(places[i], 0, i < 2);
        assert_int_equal(catches(1), 0);
        send_target(0, 0, 1);
        assert_int_equal(catches(1), i > 0);
    }
    assert_ok(gp_chase_move_target(chase, 0, NULL, 0));
    assert_true(isinf(look(chasers, id).remaining));
    send_target(0, 0, 5);
    assert_int_equal(catches(1), 1);
    assert_ok(gp_chase_move_target(chase, 3, &(gp_vec3){0}, 0));
    assert_ok(gp_chase_set_way(chase, id, GP_WAY_FLEE, 3));
    assert_int_equal(catches(1), 1);
    assert_int_equal(gp_chase_events(chase, NULL)->target, 3);
    finish();
}

TEST(of_two_equal_ways_round_it_keeps_to_one)
{
    start(".../.#./...", 0, 1, 2);
    gp_id id = add((gp_chaser_def){.tile = 1, .speed = 1});
    for (int left = 4; left >= 0; left--) {
        assert_near(look(chasers, id).remaining, left, 0);
        send_target(1, 2, 0);
        assert_int_equal(step(1, GP_CHASE_LANDED_NEAR), left > 0 && left < 4);
    }
    finish();
}

TEST(taken_tiles_do_not_cancel_the_chase)
{
    start(".....", 1, 4, 0);
    gp_id front = add((gp_chaser_def){.tile = 3, .speed = 1, .stop_beside = 1});
    gp_id rear = add((gp_chaser_def){.tile = 0, .speed = 1, .stop_beside = 1});
    for (int turn = 1; turn < 6; turn++) {
        assert_int_equal(catches(1), 0);
        assert_at(chasers, front, 3, 0);
        assert_at(chasers, rear, fmin(turn, 2), 0);
    }
    assert_near(look(chasers, rear).remaining, 2, 0);
    assert_ok(gp_chase_remove(chase, front));
    catches(1);
    assert_at(chasers, rear, 3, 0);
    finish();
}

static void place_second_target(float x, float y)
{
    assert_ok(gp_chase_move_target(chase, 1, &(gp_vec3){x, y, 0}, 0));
}

TEST(two_that_meet_head_on_change_places_and_keep_their_terms)
{
    start("......", 1, 5, 0);
    place_second_target(0, 0);
    gp_id east = add((gp_chaser_def){.tile = 2, .speed = 1});
    gp_id west = add((gp_chaser_def){.tile = 3, .speed = 1, .target = 1, .term = 3});
    catches(7);
    assert_at(chasers, east, 5, 0);
    assert_at(chasers, west, 2, 0);
    assert_int_equal(catches(10), 1);
    assert_at(chasers, west, 0, 0);
    finish();
}

TEST(one_that_flees_gets_past_one_that_chases)
{
    start("........", 1, 0, 0);
    gp_id fleeing = add((gp_chaser_def){.tile = 2, .speed = 1, .way = GP_WAY_FLEE});
    gp_id chasing = add((gp_chaser_def){.tile = 3, .speed = 1});
    assert_int_equal(catches(20), 1);
    assert_at(chasers, fleeing, 7, 0);
    assert_at(chasers, chasing, 0, 0);
    finish();
}

TEST(a_wanderer_that_is_hemmed_in_does_not_bar_the_way)
{
    start("././././.", 1, 0, 4);
    place_second_target(0, 0);
    gp_id south = add((gp_chaser_def){.tile = 1, .speed = 1});
    add((gp_chaser_def){.tile = 2, .speed = 1, .way = GP_WAY_WANDER, .target = 2});
    add((gp_chaser_def){.tile = 3, .speed = 1, .target = 1});
    int turns = 0;
    for (; turns < 100 && look(chasers, south).tile != 4; turns++) {
        catches(1);
    }
    assert_in_range(turns, 3, 99);
    finish();
}

TEST(a_line_at_one_target_lets_through_a_chaser_of_another)
{
    start("........", 1, 4, 0);
    place_second_target(7, 0);
    for (gp_tile tile = 2; tile < 6; tile++) {
        add((gp_chaser_def){.tile = tile, .speed = 1});
    }
    gp_id passer = add((gp_chaser_def){.tile = 0, .speed = 1, .target = 1});
    catches(40);
    assert_at(chasers, passer, 7, 0);
    assert_int_equal(step(10, GP_CHASE_LANDED_NEAR), 0); /* the line has settled again */
    finish();
}

TEST(changing_places_puts_nobody_on_a_target_that_it_stops_beside)
{
    start("....", 1, 3, 0);
    place_second_target(0, 0);
    add((gp_chaser_def){.tile = 2, .speed = 1, .target = 1});
    gp_id shy = add((gp_chaser_def){.tile = 1, .speed = 1, .stop_beside = 1});
    catches(1);
    send_target(2, 0, 0);
    catches(5);
    assert_at(chasers, shy, 1, 0);
    finish();
}

TEST(a_wall_stops_the_greedy_and_not_the_shortest_way)
{
    start("...../.###./.#.#./.....", 0, 2, 0);
    gp_id greedy = add((gp_chaser_def){.tile = 12, .speed = 1, .way = GP_WAY_GREEDY});
    assert_int_equal(catches(100), 0);
    assert_at(chasers, greedy, 2, 2);
    assert_ok(gp_chase_set_way(chase, greedy, GP_WAY_SHORTEST, 0));
    assert_int_equal(catches(8.5), 1);
    finish();

    start("../..", 0, 1, 1);
    greedy = add((gp_chaser_def){.tile = 0, .speed = 1, .way = GP_WAY_GREEDY});
    catches(1);
    assert_at(chasers, greedy, 0, 1); /* south comes before east */
    catches(5);
    assert_at(chasers, greedy, 1, 1);
    finish();
}

TEST(terms_keep_their_remainders_and_never_start_a_hop_in_the_air)
{
    start("....................", 0, 19, 0);
    gp_id steady = add((gp_chaser_def){.tile = 0, .speed = 2, .term = 0.75F});
    gp_id eager = add((gp_chaser_def){.tile = 0, .speed = 1, .term = 0.25F});
    for (int frame = 0; frame < 70; frame++) {
        catches(0.1);
    }
    assert_at(chasers, steady, 8.5, 0);
    assert_at(chasers, eager, 6.75, 0);
    assert_ok(gp_chase_set_speed(chase, steady, 0));
    catches(3);
    assert_at(chasers, steady, 8.5, 0);
    finish();
}

TEST(one_flees_one_wanders_and_one_shut_in_stays)
{
    start("......#.", 0, 0, 0);
    gp_id coward = add((gp_chaser_def){.tile = 2, .speed = 1, .way = GP_WAY_FLEE});
    gp_id rambler = add((gp_chaser_def){.tile = 2, .speed = 1, .way = GP_WAY_WANDER, .target = 1});
    for (int32_t way = 0; way <= GP_WAY_WANDER; way++) {
        add((gp_chaser_def){.tile = 7, .speed = 1, .way = way, .random_chance = 0.5F});
    }
    assert_int_equal(catches(9), 0);
    assert_at(chasers, coward, 5, 0);
    assert_at(chasers, rambler, 1, 0); /* to the east end, back to the west, and out again */
    for (int row = 2; row < 6; row++) {
        assert_near(gp_chase_positions(chase, NULL)[row].x, 7, 0);
    }
    finish();
}

TEST(a_random_step_goes_evenly_to_any_neighbour)
{
    start(".../.../...", 0, 1, 0);
    int counts[9] = {0};
    for (int i = 0; i < 4000; i++) {
        gp_id id = add((gp_chaser_def){.tile = 4, .speed = 1, .random_chance = 0.4F});
        catches(1);
        counts[look(chasers, id).tile]++;
        assert_ok(gp_chase_remove(chase, id));
    }
    assert_in_range(counts[1], 2700, 2900);
    for (gp_tile tile = 3; tile < 9; tile += 2) {
        assert_in_range(counts[tile], 330, 470);
    }
    finish();
}

TEST(a_chaser_catches_as_it_comes_out_of_a_teleporter)
{
    start("..##################.", 0, 20, 0);
    assert_ok(gp_tilegraph_set_link(graph, 1, 20, 1));
    add((gp_chaser_def){.tile = 0, .speed = 1});
    assert_int_equal(catches(1.75), 0);
    assert_ok(gp_tilegraph_set_link(graph, 1, 20, 0));
    assert_int_equal(catches(0.25), 1);
    finish();
}

TEST(spawns_are_even_over_the_far_tiles_that_reach_the_target)
{
    for (int32_t side = 8; side <= 24; side += 16) { /* on the larger, tries often all miss */
        gp_grid_def def;
        gp_grid_def_init(&def);
        def.width = def.height = side;
        start(".", 0, 0, 0);
        gp_chase_destroy(chase);
        gp_tilegraph_destroy(graph);
        assert_ok(gp_tilegraph_create_grid(&def, &graph, NULL));
        for (gp_tile tile = 6; tile < 2 * side; tile++) {
            assert_ok(gp_tilegraph_set_solid(graph, tile, 1));
        }
        chase = make_chase(graph, 0, 0);
        send_target(0.5F, 0.5F, 0);
        int counts[6] = {0};
        for (int i = 0; i < 3000; i++) {
            gp_id id = add((gp_chaser_def){.tile = GP_NO_TILE, .spawn_distance = 3});
            gp_tile tile = look(gp_chase_walkers(chase), id).tile;
            assert_in_range(tile, 3, 5);
            counts[tile]++;
            assert_ok(gp_chase_remove(chase, id));
        }
        for (gp_tile tile = 3; tile < 6; tile++) {
            assert_in_range(counts[tile], 900, 1100);
        }
        finish();
    }
}

TEST(a_spawn_with_no_free_tile_is_impossible_and_draws_nothing)
{
    start("...", 1, 0, 0);
    gp_chaser_def def = {.tile = GP_NO_TILE, .stop_beside = 1};
    add(def);
    add(def);
    saved_bytes before;
    saved_bytes after;
    SAVE(gp_rng_save, rng, &before);
    gp_error error;
    assert_status(gp_chase_add(chase, &def, rng, &(gp_id){0}, &error), GP_STATUS_IMPOSSIBLE);
    assert_mentions(error, "spawn_distance");
    SAVE(gp_rng_save, rng, &after);
    assert_same_bytes(before, after);
    finish();
}

TEST(the_key_map_starts_reversed_and_shuffles_evenly)
{
    rng = make_rng(2);
    gp_keymap keymap;
    gp_keymap_init(&keymap);
    for (int32_t key = 0; key < 4; key++) {
        assert_int_equal(gp_keymap_direction(&keymap, key), 3 - key);
    }
    int counts[256] = {0};
    for (int i = 0; i < 24000; i++) {
        assert_ok(gp_keymap_shuffle(&keymap, rng));
        counts[keymap.up << 6 | keymap.down << 4 | keymap.left << 2 | keymap.right]++;
        assert_int_equal(gp_keymap_key(&keymap, gp_keymap_direction(&keymap, i % 4)), i % 4);
    }
    for (int i = 0; i < 256; i++) {
        assert_true(counts[i] == 0 || abs(counts[i] - 1000) < 130);
    }
    gp_keymap_init(NULL);
    assert_invalid(gp_keymap_shuffle(NULL, rng));
    assert_invalid(gp_keymap_shuffle(&keymap, NULL));
    assert_int_equal(gp_keymap_direction(&keymap, 4), -1);
    assert_int_equal(gp_keymap_direction(&keymap, -1), -1);
    assert_int_equal(gp_keymap_key(&keymap, GP_DIRECTION_NORTH_WEST), -1);
    assert_int_equal(gp_keymap_key(NULL, -1), -1);
    assert_int_equal(gp_keymap_key(NULL, 0), -1);
    gp_rng_destroy(rng);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(of_two_that_want_one_tile_the_lower_id_takes_it),
        cmocka_unit_test(passing_through_the_target_is_a_catch),
        cmocka_unit_test(a_still_target_is_reached_and_caught_once),
        cmocka_unit_test(it_catches_again_only_after_they_have_parted),
        cmocka_unit_test(of_two_equal_ways_round_it_keeps_to_one),
        cmocka_unit_test(taken_tiles_do_not_cancel_the_chase),
        cmocka_unit_test(two_that_meet_head_on_change_places_and_keep_their_terms),
        cmocka_unit_test(one_that_flees_gets_past_one_that_chases),
        cmocka_unit_test(a_wanderer_that_is_hemmed_in_does_not_bar_the_way),
        cmocka_unit_test(a_line_at_one_target_lets_through_a_chaser_of_another),
        cmocka_unit_test(changing_places_puts_nobody_on_a_target_that_it_stops_beside),
        cmocka_unit_test(a_wall_stops_the_greedy_and_not_the_shortest_way),
        cmocka_unit_test(terms_keep_their_remainders_and_never_start_a_hop_in_the_air),
        cmocka_unit_test(one_flees_one_wanders_and_one_shut_in_stays),
        cmocka_unit_test(a_random_step_goes_evenly_to_any_neighbour),
        cmocka_unit_test(a_chaser_catches_as_it_comes_out_of_a_teleporter),
        cmocka_unit_test(spawns_are_even_over_the_far_tiles_that_reach_the_target),
        cmocka_unit_test(a_spawn_with_no_free_tile_is_impossible_and_draws_nothing),
        cmocka_unit_test(the_key_map_starts_reversed_and_shuffles_evenly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
