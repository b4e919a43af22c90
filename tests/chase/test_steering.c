/* Choosing steps, catching, spawning and the key map. */
#include "../support/test.h"

#include "../support/random_graph.h"
#include "scene.h"

static void start(const char *map, int32_t queue, float x, float y)
{
    start_map(GP_GRID_SQUARE4, map, queue, queue);
    send_target(x, y, 0);
}

TEST(of_two_that_want_one_tile_the_lower_id_takes_it)
{
    start("#.#/.../#.#", 1, 1, 2);
    gp_id first = add((gp_chaser_def){.tile = 5, .speed = 1});
    gp_id second = add((gp_chaser_def){.tile = 3, .speed = 1});
    assert_int_equal(catches(1), 0);
    assert_at(crowd, first, 1, 1);
    assert_at(crowd, second, 0, 1);
    assert_int_equal(look(crowd, second).state, GP_WALKER_WAITING);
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
    assert_near(last.time, 0.025, 1e-5);
    assert_int_equal(gp_chase_events(chase, NULL)->user, 4);
    assert_at(crowd, id, 1, 0);
    finish();
}

TEST(a_still_target_is_caught_once_and_the_chaser_keeps_its_last_heading)
{
    start("..", 0, 0, 0);
    gp_id id = add((gp_chaser_def){.tile = 1, .speed = 3});
    assert_int_equal(look(crowd, id).heading, GP_DIRECTION_EAST);
    assert_int_equal(catches(0.25), 1);
    assert_at(crowd, id, 0.25, 0);
    for (int frame = 0; frame < 30; frame++) {
        send_target(0, 0, frame % 2 * 0.25);
        assert_int_equal(catches(0.25), 0);
        assert_at(crowd, id, 0, 0);
        assert_int_equal(look(crowd, id).heading, GP_DIRECTION_WEST);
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
        send_target(1, 2, 0);
        assert_int_equal(step(1, GP_CHASE_LANDED_NEAR), left > 0 && left < 4);
        assert_near(look(crowd, id).remaining, fmax(left - 1, 0), 0);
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
        assert_at(crowd, front, 3, 0);
        assert_at(crowd, rear, fmin(turn, 2), 0);
    }

    assert_ok(gp_chase_remove(chase, front));
    catches(1);
    assert_at(crowd, rear, 3, 0);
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
    catches(3);
    assert_at(crowd, west, 3, 0);
    catches(3);
    assert_at(crowd, east, 5, 0);
    assert_at(crowd, west, 2, 0);
    assert_int_equal(catches(10), 1);
    assert_at(crowd, west, 0, 0);
    finish();
}

TEST(one_that_flees_gets_past_one_that_chases)
{
    start("........", 1, 0, 0);
    gp_id fleeing = add((gp_chaser_def){.tile = 2, .speed = 1, .way = GP_WAY_FLEE});
    gp_id chasing = add((gp_chaser_def){.tile = 3, .speed = 1});
    assert_int_equal(catches(20), 1);
    assert_at(crowd, fleeing, 7, 0);
    assert_at(crowd, chasing, 0, 0);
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
    for (; turns < 100 && look(crowd, south).tile != 4; turns++) {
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
    assert_at(crowd, passer, 7, 0);
    assert_int_equal(step(10, GP_CHASE_LANDED_NEAR), 0); /* the line has settled again */
    finish();
}

TEST(making_way_puts_nobody_on_a_target_that_it_stops_beside)
{
    start("....", 1, 2, 0);
    place_second_target(0, 0);
    add((gp_chaser_def){.tile = 3, .speed = 1, .target = 1});
    gp_id shy = add((gp_chaser_def){.tile = 1, .speed = 1, .stop_beside = 1});
    for (int turn = 0; turn < 20; turn++) {
        catches(1);
        assert_int_not_equal(look(crowd, shy).tile, 2);
    }
    finish();
}

TEST(two_greedy_ones_that_meet_head_on_change_places)
{
    start("......", 1, 5, 0);
    place_second_target(0, 0);
    gp_id east = add((gp_chaser_def){.tile = 2, .speed = 1, .way = GP_WAY_GREEDY});
    gp_id west = add((gp_chaser_def){.tile = 3, .speed = 1, .way = GP_WAY_GREEDY, .target = 1});
    assert_int_equal(catches(9), 2);
    assert_at(crowd, east, 5, 0);
    assert_at(crowd, west, 0, 0);
    finish();
}

TEST(a_wall_stops_the_greedy_and_not_the_shortest_way)
{
    start("...../.###./.#.#./.....", 0, 2, 0);
    gp_id greedy = add((gp_chaser_def){.tile = 12, .speed = 1, .way = GP_WAY_GREEDY});
    assert_int_equal(catches(100), 0);
    assert_at(crowd, greedy, 2, 2);
    assert_ok(gp_chase_set_way(chase, greedy, GP_WAY_SHORTEST, 0));
    assert_int_equal(catches(8.5), 1);
    finish();

    start("../..", 0, 1, 1);
    greedy = add((gp_chaser_def){.tile = 0, .speed = 1, .way = GP_WAY_GREEDY});
    catches(1);
    assert_at(crowd, greedy, 0, 1); /* south comes before east */
    catches(5);
    assert_at(crowd, greedy, 1, 1);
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
    assert_at(crowd, steady, 8.5, 0);
    assert_at(crowd, eager, 6.75, 0);
    assert_ok(gp_chase_set_speed(chase, steady, 0));
    catches(3);
    assert_at(crowd, steady, 8.5, 0);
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
    assert_at(crowd, coward, 5, 0);
    assert_at(crowd, rambler, 1, 0); /* to the east end, back to the west, and out again */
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
        counts[look(crowd, id).tile]++;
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
        gp_tilegraph *map;
        assert_ok(gp_tilegraph_create_grid(&def, &map, NULL));
        for (gp_tile tile = 6; tile < 2 * side; tile++) {
            assert_ok(gp_tilegraph_set_solid(map, tile, 1));
        }
        start_on(map, usual_rules());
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

/* The room is too large to be listed at once, and tries on the whole map often all miss it. */
TEST(spawns_in_a_large_room_are_even_and_follow_edits)
{
    gp_grid_def def;
    gp_grid_def_init(&def);
    def.width = def.height = 200;
    gp_tilegraph *map;
    assert_ok(gp_tilegraph_create_grid(&def, &map, NULL));
    start_on(map, usual_rules());
    send_target(0.5F, 0.5F, 0);
    for (int32_t wall = 8; wall >= 6; wall -= 2) {
        for (int32_t x = 0; x < 200; x++) {
            assert_ok(gp_tilegraph_set_wall(graph, 200 * wall + x, 1));
        }
        int counts[2] = {0};
        for (int i = 0; i < 2000; i++) {
            gp_id id = add((gp_chaser_def){.tile = GP_NO_TILE});
            assert_true(look(crowd, id).tile < 200 * wall);
            counts[look(crowd, id).tile % 200 / 100]++;
            assert_ok(gp_chase_remove(chase, id));
        }
        assert_in_range(counts[0], 900, 1100);
    }
    finish();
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

static gp_tile nearest_neighbour(gp_tile tile, gp_vec3 goal)
{
    gp_tile best = tile;
    float least = INFINITY;
    for (int32_t direction = 0; direction < GP_DIRECTION_COUNT; direction++) {
        gp_tile next = gp_tilegraph_neighbour(graph, tile, direction);
        gp_vec3 centre = centre_of(graph, next == GP_NO_TILE ? tile : next);
        float distance =
            fabsf(centre.x - goal.x) + fabsf(centre.y - goal.y) + fabsf(centre.z - goal.z);
        if (next != GP_NO_TILE && distance < least - 1e-3F) {
            best = next;
            least = distance;
        }
    }
    return best;
}

TEST(a_greedy_step_is_to_the_first_of_the_nearest_neighbours)
{
    for (int seed = 0; seed < 90; seed++) {
        gp_rng *maker = make_rng(seed);
        start_on(make_random_graph(maker, seed % 3, WITH_CUTS, 14), usual_rules());
        gp_tile goal = random_open_tile(graph, maker);
        gp_vec3 place = centre_of(graph, goal);
        assert_ok(gp_chase_move_target(chase, 0, &place, 0));
        for (int i = 0; i < 40; i++) {
            gp_tile tile = random_open_tile(graph, maker);
            if (!gp_tilegraph_is_solid(graph, tile)) {
                gp_id id = add((gp_chaser_def){.tile = tile, .way = GP_WAY_GREEDY, .speed = 1});
                catches(0.01);
                assert_int_equal(look(crowd, id).next_tile,
                                 tile == goal ? goal : nearest_neighbour(tile, place));
            }
        }
        gp_rng_destroy(maker);
        finish();
    }
}

/* Eight or more share a field, and fewer plan a route each. */
TEST(few_or_many_take_a_cheapest_step_as_the_target_strolls_and_the_map_changes)
{
    int32_t step_count = 0;
    for (int seed = 0; seed < 160; seed++) {
        gp_rng *maker = make_rng(seed);
        int features = seed % 3 ? WITH_EVERYTHING | (seed & WITH_WRAP) : 0;
        gp_chase_def rules = usual_rules();
        rules.turn_based = 1;
        start_on(make_random_graph(maker, seed % SHAPE_COUNT, features, 16), rules);
        for (int i = seed / 4 % 2 ? 16 : 3; i > 0; i--) {
            gp_chaser_def def = {.tile = random_open_tile(graph, maker), .speed = 1};
            assert_true(gp_chase_add(chase, &def, rng, NULL, NULL) >= 0);
        }
        gp_field *field;
        assert_ok(gp_field_create(graph, &field));
        gp_tile goal = random_open_tile(graph, maker);
        for (int turn = 0; turn < 20; turn++) {
            gp_tile next = gp_tilegraph_neighbour(graph, goal, gp_rng_range(maker, 0, 3));
            goal = next == GP_NO_TILE ? random_open_tile(graph, maker) : next;
            edit_at_random(graph, maker, features);
            assert_ok(gp_chase_move_target(chase, 0, (gp_vec3[]){centre_of(graph, goal)}, 0));
            assert_true(gp_field_compute(field, &goal, 1, NULL) >= 0);
            catches(0.5);
            int32_t count;
            const gp_id *ids = gp_chase_ids(chase, &count);
            for (int32_t row = 0; row < count; row++) {
                gp_walker chaser = look(crowd, ids[row]);
                double left = gp_field_distance(field, chaser.tile);
                if (left > 0 && left < INFINITY && chaser.state != GP_WALKER_SLIDING) {
                    assert_true(gp_field_distance(field, chaser.next_tile) < left);
                    step_count++;
                }
            }
            catches(0.5);
        }
        gp_field_destroy(field);
        gp_rng_destroy(maker);
        finish();
    }
    assert_true(step_count > 5000);
}

TEST(one_that_is_shut_in_goes_on_when_the_door_opens)
{
    start(".#...", 0, 4, 0);
    gp_id id = add(usual_chaser(0, GP_NO_ID));
    assert_int_equal(catches(10), 0);
    assert_true(isinf(look(crowd, id).remaining));
    assert_ok(gp_tilegraph_set_wall(graph, 1, 0));
    assert_int_equal(catches(3.6), 1);
    finish();
}

TEST(an_aim_is_steered_for_and_only_the_target_is_caught)
{
    for (int32_t way = GP_WAY_SHORTEST; way <= GP_WAY_GREEDY; way++) {
        start("........./........./.........", 0, 2, 2);
        assert_ok(gp_chase_set_aim(chase, 0, &(gp_vec3){6, 2, 0}));
        gp_id id = add((gp_chaser_def){.tile = 8, .speed = 1, .way = way});
        assert_int_equal(catches(20), 0);
        assert_at(crowd, id, 6, 2);
        assert_ok(gp_chase_set_aim(chase, 0, &(gp_vec3){-30, 2, 0}));
        assert_int_equal(catches(20), 1);
        assert_at(crowd, id, 0, 2);
        assert_ok(gp_chase_set_aim(chase, 0, NULL));
        assert_int_equal(catches(20), 1);
        assert_at(crowd, id, 2, 2);
        finish();
    }
}

TEST(an_aim_that_is_shut_off_is_come_as_near_to_as_can_be)
{
    start("....../.###../.#.#../.####.", 0, 0, 3);
    gp_id id = add(usual_chaser(5, GP_NO_ID));
    assert_ok(gp_chase_set_aim(chase, 0, &(gp_vec3){3, 2, 0}));
    catches(20);
    assert_at(crowd, id, 4, 2);
    assert_ok(gp_chase_set_aim(chase, 0, &(gp_vec3){2, 2, 0}));
    catches(20);
    gp_vec3 place = look(crowd, id).position;
    assert_near(hypotf(place.x - 2, place.y - 2), 2, 1e-6);
    assert_int_equal(step(20, GP_CHASE_LANDED_NEAR), 0);
    finish();

    start("...#################.", 0, 20, 0);
    id = add(usual_chaser(0, GP_NO_ID));
    assert_ok(gp_chase_set_aim(chase, 0, &(gp_vec3){99, 5, 0}));
    catches(20);
    assert_at(crowd, id, 2, 0);
    finish();

    gp_linking_def linking;
    gp_linking_def_init(&linking);
    gp_tilegraph *blocks;
    const gp_vec3 row[] = {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {5, 0, 0}};
    assert_ok(gp_tilegraph_create_from_positions(&linking, row, COUNT(row), &blocks, NULL));
    start_on(blocks, usual_rules());
    id = add(usual_chaser(0, GP_NO_ID));
    assert_ok(gp_chase_set_aim(chase, 0, &(gp_vec3){40, 0, 9}));
    catches(20);
    assert_int_equal(look(crowd, id).tile, 2);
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
        cmocka_unit_test(a_still_target_is_caught_once_and_the_chaser_keeps_its_last_heading),
        cmocka_unit_test(it_catches_again_only_after_they_have_parted),
        cmocka_unit_test(of_two_equal_ways_round_it_keeps_to_one),
        cmocka_unit_test(taken_tiles_do_not_cancel_the_chase),
        cmocka_unit_test(two_that_meet_head_on_change_places_and_keep_their_terms),
        cmocka_unit_test(one_that_flees_gets_past_one_that_chases),
        cmocka_unit_test(a_wanderer_that_is_hemmed_in_does_not_bar_the_way),
        cmocka_unit_test(a_line_at_one_target_lets_through_a_chaser_of_another),
        cmocka_unit_test(making_way_puts_nobody_on_a_target_that_it_stops_beside),
        cmocka_unit_test(two_greedy_ones_that_meet_head_on_change_places),
        cmocka_unit_test(a_wall_stops_the_greedy_and_not_the_shortest_way),
        cmocka_unit_test(terms_keep_their_remainders_and_never_start_a_hop_in_the_air),
        cmocka_unit_test(one_flees_one_wanders_and_one_shut_in_stays),
        cmocka_unit_test(a_random_step_goes_evenly_to_any_neighbour),
        cmocka_unit_test(a_chaser_catches_as_it_comes_out_of_a_teleporter),
        cmocka_unit_test(spawns_are_even_over_the_far_tiles_that_reach_the_target),
        cmocka_unit_test(spawns_in_a_large_room_are_even_and_follow_edits),
        cmocka_unit_test(a_spawn_with_no_free_tile_is_impossible_and_draws_nothing),
        cmocka_unit_test(a_greedy_step_is_to_the_first_of_the_nearest_neighbours),
        cmocka_unit_test(
            few_or_many_take_a_cheapest_step_as_the_target_strolls_and_the_map_changes),
        cmocka_unit_test(one_that_is_shut_in_goes_on_when_the_door_opens),
        cmocka_unit_test(an_aim_is_steered_for_and_only_the_target_is_caught),
        cmocka_unit_test(an_aim_that_is_shut_off_is_come_as_near_to_as_can_be),
        cmocka_unit_test(the_key_map_starts_reversed_and_shuffles_evenly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
