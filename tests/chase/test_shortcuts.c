/* What a chase does to save work, against the plain way of doing it. */
#include "../support/test.h"

#include "../support/random_graph.h"
#include "rig.h"

static gp_vec3 centre_of(const gp_tilegraph *graph, gp_tile tile)
{
    gp_vec3 centre = {0};
    assert_ok(gp_tilegraph_position(graph, tile, &centre));
    return centre;
}

static gp_chase *make_horde(gp_tilegraph *graph, gp_rng *rng, gp_chase_def def, gp_chaser_def each)
{
    gp_chase *chase;
    assert_ok(gp_chase_create(graph, &def, &chase, NULL));
    for (int32_t i = 0; i < def.capacity; i++) {
        each.tile = random_open_tile(graph, rng);
        assert_true(gp_chase_add(chase, &each, rng, NULL, NULL) >= 0);
    }
    return chase;
}

TEST(the_field_of_a_target_that_strolls_is_a_fresh_one)
{
    for (int seed = 0; seed < 200; seed++) {
        gp_rng *rng = make_rng(seed);
        int features = seed % 4 ? 0 : WITH_EVERYTHING;
        gp_tilegraph *graph = make_random_graph(rng, seed % 8 < 6 ? GP_GRID_SQUARE4 : seed % 3,
                                                features, seed % 3 ? 200 : 14);
        gp_chase *chase =
            make_horde(graph, rng, (gp_chase_def){.capacity = 40}, (gp_chaser_def){0});
        gp_field *field;
        assert_ok(gp_field_create(graph, &field));
        gp_tile goal = random_open_tile(graph, rng);
        for (int move = 0; move < 30; move++) {
            gp_tile next = gp_tilegraph_neighbour(graph, goal, gp_rng_range(rng, 0, 3));
            goal = next == GP_NO_TILE ? random_open_tile(graph, rng) : next;
            if (move % 10 == 9) {
                edit_at_random(graph, rng, features);
            }
            gp_vec3 place = centre_of(graph, goal);
            assert_ok(gp_chase_move_target(chase, 0, &place, 0));
            assert_ok(gp_chase_step(chase, 0));
            assert_true(gp_field_compute(field, &goal, 1, NULL) >= 0);
            int32_t count;
            const gp_tile *tiles = gp_walkers_tiles(gp_chase_walkers(chase), &count);
            for (int32_t row = 0; row < count; row++) {
                gp_walker chaser = look(gp_chase_walkers(chase), gp_chase_ids(chase, NULL)[row]);
                assert_true(chaser.remaining == gp_field_distance(field, tiles[row]));
            }
        }
        gp_field_destroy(field);
        gp_chase_destroy(chase);
        gp_tilegraph_destroy(graph);
        gp_rng_destroy(rng);
    }
}

/* A try at a random spawn makes the second chase work out the whole field. */
TEST(a_field_that_goes_only_as_far_as_needed_gives_the_same_play)
{
    for (int seed = 0; seed < 60; seed++) {
        gp_rng *rng = make_rng(seed);
        int features = seed % 2 ? 0 : WITH_EVERYTHING;
        gp_tilegraph *graph = make_random_graph(rng, seed % 3, features, 90);
        gp_tile goal = random_open_tile(graph, rng);
        gp_chase *chases[2] = {make_chase(graph, seed % 5 == 0, 0),
                               make_chase(graph, seed % 5 == 0, 0)};
        for (int move = 0; move < 60; move++) {
            gp_tile next = gp_tilegraph_neighbour(graph, goal, gp_rng_range(rng, 0, 3));
            goal = next == GP_NO_TILE ? goal : next;
            if (move % 10 == 9) {
                edit_at_random(graph, rng, features);
            }
            gp_chaser_def def = {.tile = move == 32 ? random_open_tile(graph, rng) : goal,
                                 .speed = 0.3F};
            gp_vec3 place = centre_of(graph, goal);
            for (int i = 0; i < 2; i++) {
                assert_ok(gp_chase_move_target(chases[i], 0, &place, 0));
                assert_true(move % 8 != 0 || gp_chase_add(chases[i], &def, rng, NULL, NULL) >= 0);
            }
            gp_chaser_def too_far = {.tile = GP_NO_TILE, .spawn_distance = 1e9F};
            assert_status(gp_chase_add(chases[1], &too_far, rng, NULL, NULL), GP_STATUS_IMPOSSIBLE);
            assert_ok(gp_chase_step(chases[0], 1));
            assert_ok(gp_chase_step(chases[1], 1));
            if (move % 4 == 3) {
                assert_same_rows(gp_chase_walkers(chases[0]), gp_chase_walkers(chases[1]));
            }
        }
        gp_chase_destroy(chases[0]);
        gp_chase_destroy(chases[1]);
        gp_tilegraph_destroy(graph);
        gp_rng_destroy(rng);
    }
}

static gp_tile nearest_neighbour(const gp_tilegraph *graph, gp_tile tile, gp_vec3 goal)
{
    gp_tile best = tile;
    float least = INFINITY;
    for (int32_t direction = 0; direction < GP_DIRECTION_COUNT; direction++) {
        gp_tile next = gp_tilegraph_neighbour(graph, tile, direction);
        gp_vec3 centre = centre_of(graph, next == GP_NO_TILE ? tile : next);
        float distance =
            fabsf(centre.x - goal.x) + fabsf(centre.y - goal.y) + fabsf(centre.z - goal.z);
        if (next != GP_NO_TILE && distance < least) {
            best = next;
            least = distance;
        }
    }
    return best;
}

TEST(a_greedy_step_is_to_the_first_of_the_nearest_neighbours)
{
    for (int seed = 0; seed < 90; seed++) {
        gp_rng *rng = make_rng(seed);
        gp_tilegraph *graph = make_random_graph(rng, seed % 3, WITH_CUTS, 14);
        gp_chase *chase = make_horde(graph, rng, (gp_chase_def){.capacity = 40},
                                     (gp_chaser_def){.way = GP_WAY_GREEDY, .speed = 1});
        gp_tile goal = random_open_tile(graph, rng);
        gp_vec3 place = centre_of(graph, goal);
        assert_ok(gp_chase_move_target(chase, 0, &place, 0));
        assert_ok(gp_chase_step(chase, 0.01));
        int32_t count;
        const gp_id *ids = gp_chase_ids(chase, &count);
        for (int32_t row = 0; row < count; row++) {
            gp_walker chaser = look(gp_chase_walkers(chase), ids[row]);
            assert_int_equal(chaser.next_tile, chaser.tile == goal
                                                   ? goal
                                                   : nearest_neighbour(graph, chaser.tile, place));
        }
        gp_chase_destroy(chase);
        gp_tilegraph_destroy(graph);
        gp_rng_destroy(rng);
    }
}

static int32_t assert_same_events(const gp_chase *one, const gp_chase *other)
{
    int32_t count;
    int32_t other_count;
    const gp_chase_event *events = gp_chase_events(one, &count);
    const gp_chase_event *others = gp_chase_events(other, &other_count);
    assert_int_equal(count, other_count);
    assert_true(count == 0 || memcmp(events, others, (size_t)count * sizeof *events) == 0);
    return count;
}

/* A chase that has just been loaded looks at every chaser. */
TEST(chasers_that_are_left_alone_miss_nothing)
{
    int32_t event_count = 0;
    for (int seed = 0; seed < 12; seed++) {
        gp_rng *rng = make_rng(seed);
        gp_tilegraph *graph =
            make_random_graph(rng, seed % SHAPE_COUNT, seed < 8 ? 0 : WITH_EVERYTHING, 14);
        gp_chase *chase =
            make_horde(graph, rng, (gp_chase_def){600, 0, seed % 3 == 1, 1, 0.5F},
                       (gp_chaser_def){.way = GP_WAY_WANDER, .speed = 5, .target = 1});
        gp_chase *loaded = make_chase(graph, 0, 0);
        for (int frame = 0; frame < 300; frame++) {
            if (frame % 20 == 10) {
                gp_vec3 place = centre_of(graph, random_open_tile(graph, rng));
                place.x += frame == 150 ? 1e6F : 0;
                assert_ok(gp_chase_move_target(chase, 1, &place, frame % 3 * 0.2));
            }
            gp_id id = gp_chase_ids(chase, NULL)[gp_rng_range(rng, 0, 99)];
            assert_ok(frame % 2 ? gp_chase_remove(chase, id)
                                : gp_chase_set_way(chase, id, GP_WAY_WANDER, frame / 2 % 2));
            saved_bytes saved = save_chase(chase);
            assert_ok(gp_chase_load(loaded, saved.bytes, saved.size, NULL));
            free(saved.bytes);
            assert_ok(gp_chase_step(chase, 0.01));
            assert_ok(gp_chase_step(loaded, 0.01));
            event_count += assert_same_events(chase, loaded);
        }
        gp_chase_destroy(loaded);
        gp_chase_destroy(chase);
        gp_tilegraph_destroy(graph);
        gp_rng_destroy(rng);
    }
    assert_true(event_count > 5000);
}

TEST(a_long_step_takes_memory_for_its_events_and_may_fail_cleanly)
{
    counted_heap heap;
    counted_heap_init(&heap);
    gp_grid_def grid;
    gp_grid_def_init(&grid);
    grid.width = grid.height = 16;
    grid.allocator = &heap.allocator;
    gp_tilegraph *graph;
    assert_ok(gp_tilegraph_create_grid(&grid, &graph, NULL));
    gp_chase *chases[2];
    for (int i = 0; i < 2; i++) {
        gp_rng *rng = make_rng(1);
        chases[i] = make_horde(graph, rng, (gp_chase_def){100, 1, 0, 0.75F, 1.5F},
                               (gp_chaser_def){.speed = 4, .random_chance = 0.1F});
        assert_ok(gp_chase_move_target(chases[i], 0, &(gp_vec3){8, 8, 0}, 0));
        gp_rng_destroy(rng);
    }
    assert_ok(gp_chase_step(chases[0], 100));
    assert_in_range(heap.peak_bytes, 1, 1 << 20);
    gp_status status = GP_STATUS_OUT_OF_MEMORY;
    for (long turn = 0; status == GP_STATUS_OUT_OF_MEMORY; turn++) {
        heap.fail_at = heap.allocations + turn;
        status = gp_chase_step(chases[1], 100);
    }
    assert_true(assert_same_events(chases[0], chases[1]) > 10);
    assert_same_bytes(save_chase(chases[0]), save_chase(chases[1]));
    gp_chase_destroy(chases[0]);
    gp_chase_destroy(chases[1]);
    gp_tilegraph_destroy(graph);
    assert_int_equal(heap.bytes, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_field_of_a_target_that_strolls_is_a_fresh_one),
        cmocka_unit_test(a_field_that_goes_only_as_far_as_needed_gives_the_same_play),
        cmocka_unit_test(a_greedy_step_is_to_the_first_of_the_nearest_neighbours),
        cmocka_unit_test(chasers_that_are_left_alone_miss_nothing),
        cmocka_unit_test(a_long_step_takes_memory_for_its_events_and_may_fail_cleanly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
