/* Bad arguments, limits, memory, failed allocations and damaged snapshots. */
#include "../support/test.h"

#include "rig.h"

static counted_heap heap;
static gp_tilegraph *graph;
static gp_rng *rng;
static gp_chase *chase;
static gp_error error;
static const gp_vec3 player = {0.5F, 0.5F, 0};

static void start(int32_t side)
{
    counted_heap_init(&heap);
    gp_grid_def def;
    gp_grid_def_init(&def);
    def.width = def.height = side;
    def.allocator = &heap.allocator;
    assert_ok(gp_tilegraph_create_grid(&def, &graph, NULL));
    rng = make_rng(1);
    chase = make_chase(graph, 1, 0);
}

static void finish(void)
{
    gp_tilegraph_destroy(graph);
    gp_chase_destroy(chase);
    gp_rng_destroy(rng);
    assert_int_equal(heap.bytes, 0);
}

static gp_status add(gp_chaser_def def)
{
    return gp_chase_add(chase, &def, rng, &(gp_id){0}, &error);
}

static void assert_refused(gp_chaser_def def, const char *field)
{
    assert_invalid(add(def));
    assert_mentions(error, field);
}

TEST(a_bad_definition_is_named)
{
    start(4);
    gp_chase_def_init(NULL);
    gp_chaser_def_init(NULL);
    gp_chase *made;
    const float bad[] = {-1, NAN, INFINITY, 2e12F};
    for (int i = 0; i < COUNT(bad); i++) {
        assert_invalid(gp_chase_create(
            graph, &(gp_chase_def){.capacity = 1, .catch_radius = bad[i]}, &made, &error));
        assert_mentions(error, "catch_radius");
        assert_invalid(gp_chase_create(graph, &(gp_chase_def){.capacity = 1, .near_radius = bad[i]},
                                       &made, &error));
        assert_mentions(error, "near_radius");
        assert_refused((gp_chaser_def){.spawn_distance = bad[i]}, "spawn_distance");
        assert_refused((gp_chaser_def){.random_chance = bad[i]}, "random_chance");
        assert_refused((gp_chaser_def){.term = bad[i]}, "term");
        assert_refused((gp_chaser_def){.speed = bad[i]}, "speed");
    }
    assert_refused((gp_chaser_def){.way = GP_WAY_WANDER + 1}, "way");
    assert_refused((gp_chaser_def){.target = -1}, "target");
    assert_refused((gp_chaser_def){.target = GP_MAX_CHASE_TARGETS}, "target");
    assert_refused((gp_chaser_def){.tile = -2}, "tile");
    assert_refused((gp_chaser_def){.target_id = 77}, "target_id");
    assert_refused((gp_chaser_def){.target_team = -2}, "target_team");
    assert_refused((gp_chaser_def){.profile = 1}, "profile");
    gp_chaser_def def;
    gp_chaser_def_init(&def);
    assert_refused(def, "not been placed");
    assert_invalid(gp_chase_add(NULL, &def, rng, &(gp_id){0}, NULL));
    assert_invalid(gp_chase_add(chase, NULL, rng, &(gp_id){0}, NULL));
    assert_invalid(gp_chase_add(chase, &def, NULL, &(gp_id){0}, NULL));
    assert_invalid(gp_chase_create(graph, &(gp_chase_def){0}, &made, NULL));
    assert_invalid(gp_chase_create(NULL, &(gp_chase_def){0}, &made, NULL));
    assert_invalid(gp_chase_create(graph, NULL, &made, NULL));
    assert_invalid(gp_chase_create_on(NULL, &(gp_chase_def){.capacity = 1}, &made, NULL));
    assert_invalid(gp_chase_create_on(gp_chase_walkers(chase), NULL, &made, NULL));
    assert_invalid(gp_chase_create_on(gp_chase_walkers(chase), &(gp_chase_def){0}, NULL, NULL));
    assert_invalid(gp_chase_create(graph, &(gp_chase_def){0}, NULL, NULL));
    finish();
}

TEST(bad_arguments_change_nothing)
{
    start(4);
    assert_ok(add((gp_chaser_def){.speed = 1, .target = GP_MAX_CHASE_TARGETS - 1}));
    gp_id id = gp_chase_ids(chase, NULL)[0];
    saved_bytes before = save_chase(chase);
    for (int i = 0; i < 2; i++) {
        gp_chase *handle = i ? chase : NULL;
        assert_invalid(gp_chase_remove(handle, id + i));
        assert_invalid(gp_chase_set_way(handle, id + i, 0, 0));
        assert_invalid(gp_chase_set_speed(handle, id + i, 1));
        assert_invalid(gp_chase_position(handle, id + i, &(gp_vec3){0}));
        assert_invalid(gp_chase_move_target(handle, -i, &player, 0));
        assert_invalid(gp_chase_set_aim(handle, -i, &player));
        assert_invalid(gp_chase_set_target(handle, id + i, GP_NO_ID, -1));
        assert_invalid(gp_chase_step(handle, -i));
        assert_invalid(gp_chase_load(handle, NULL, 0, NULL));
    }
    assert_invalid(gp_chase_set_way(chase, id, -1, 0));
    assert_invalid(gp_chase_set_speed(chase, id, -1));
    assert_invalid(gp_chase_move_target(chase, GP_MAX_CHASE_TARGETS, &player, 0));
    assert_invalid(gp_chase_move_target(chase, 0, &player, NAN));
    assert_invalid(gp_chase_move_target(chase, 0, &player, GP_MAX_STEP_SECONDS + 1));
    assert_invalid(gp_chase_move_target(chase, 0, &(gp_vec3){NAN, 0, 0}, 0));
    assert_invalid(gp_chase_move_target(chase, 0, &(gp_vec3){0, 2e12F, 0}, 0));
    assert_invalid(gp_chase_move_target(chase, 0, &(gp_vec3){0, 0, INFINITY}, 0));
    assert_status(gp_chase_step(chase, GP_MAX_STEP_TILES + 1), GP_STATUS_TOO_LARGE);
    int32_t count = 1;
    assert_null(gp_chase_events(NULL, &count));
    assert_int_equal(count, 0);
    gp_chase_destroy(NULL);

    assert_null(gp_chase_ids(NULL, &count));
    assert_invalid(gp_chase_set_aim(chase, 0, &(gp_vec3){NAN, 0, 0}));
    gp_walkers_destroy(gp_chase_walkers(chase)); /* which is not the caller's to destroy */
    assert_same_bytes(before, save_chase(chase));
    assert_ok(gp_chase_step(chase, GP_MAX_STEP_TILES));
    finish();
}

static size_t bytes_in_play(int32_t count)
{
    gp_chase_destroy(chase);
    gp_chase_def def = {count, 0, 0, 0.75F, 1.5F, 0, 0, 1};
    assert_ok(gp_chase_create(graph, &def, &chase, NULL));
    assert_ok(gp_chase_move_target(chase, 0, &player, 0));
    for (int32_t i = 0; i < count; i++) {
        assert_ok(add((gp_chaser_def){.tile = GP_NO_TILE, .spawn_distance = 20, .speed = 2}));
    }
    long allocations = 0;
    for (int frame = 0; frame < 180; frame++) {
        allocations = frame == 60 ? heap.allocations : allocations;
        assert_ok(gp_chase_move_target(chase, 0, &(gp_vec3){(float)frame / 30, 0.5F, 0}, 0.02));
        assert_ok(gp_chase_step(chase, 0.02));
    }
    assert_int_equal(heap.allocations, allocations);
    return heap.bytes;
}

TEST(a_chaser_takes_at_most_a_kibibyte_and_steady_play_allocates_nothing)
{
    start(100);
    size_t small = bytes_in_play(1024);
    assert_in_range((bytes_in_play(5120) - small) / 4096, 1, 1024);
    finish();
}

TEST(a_read_changes_nothing_and_searches_nothing)
{
    start(40);
    assert_ok(gp_chase_move_target(chase, 0, &player, 0));
    for (int32_t i = 0; i < 12; i++) {
        assert_ok(add((gp_chaser_def){.tile = GP_NO_TILE, .speed = 1, .way = i % 4}));
    }
    assert_ok(gp_chase_step(chase, 0.5));
    assert_ok(gp_chase_move_target(chase, 0, &(gp_vec3){30, 30, 0}, 0));
    saved_bytes before = save_chase(chase);
    long allocations = heap.allocations;
    gp_walker rows[12];
    assert_ok(gp_walkers_get_all(gp_chase_walkers(chase), rows, COUNT(rows)));
    assert_non_null(gp_chase_positions(chase, NULL));
    assert_int_equal(heap.allocations, allocations);
    assert_same_bytes(before, save_chase(chase));
    finish();
}

static gp_status call(int number, const saved_bytes *kept)
{
    switch (number) {
    case 0: {
        gp_chase *made;
        gp_status status =
            gp_chase_create(graph, &(gp_chase_def){2, 1, 0, 1, 1, 0, 0, 1}, &made, NULL);
        gp_chase_destroy(made);
        return status;
    }
    case 1:
        return add((gp_chaser_def){.tile = GP_NO_TILE, .speed = 1, .way = GP_WAY_FLEE});
    case 2:
        return add((gp_chaser_def){.tile = GP_NO_TILE, .speed = 2, .team = 1, .initialised = 1});
    case 3:
        return gp_chase_step(chase, 5);
    default:
        return gp_chase_load(chase, kept->bytes, kept->size, NULL);
    }
}

TEST(each_failed_allocation_leaves_the_chase_and_the_generator_as_they_were)
{
    start(4);
    assert_ok(add((gp_chaser_def){.target = 5}));
    saved_bytes kept = save_chase(chase);
    finish();
    bool has_failed = true;
    for (long turn = 0; has_failed; turn++) {
        start(4);
        assert_ok(gp_chase_move_target(chase, 0, &player, 0));
        heap.fail_at = heap.allocations + turn;
        for (int number = 0; number < 5; number++) {
            saved_bytes before[2] = {save_chase(chase)};
            SAVE(gp_rng_save, rng, &before[1]);
            gp_status status = call(number, &kept);
            if (status == GP_STATUS_OK) {
                free(before[0].bytes);
                free(before[1].bytes);
                continue;
            }
            assert_status(status, GP_STATUS_OUT_OF_MEMORY);
            saved_bytes after;
            SAVE(gp_rng_save, rng, &after);
            assert_same_bytes(before[0], save_chase(chase));
            assert_same_bytes(before[1], after);
            assert_ok(call(number, &kept));
        }
        has_failed = heap.allocations > heap.fail_at;
        finish();
    }
    free(kept.bytes);
}

TEST(a_tampered_snapshot_is_refused_or_plays_on_safely)
{
    start(4);
    assert_ok(gp_chase_move_target(chase, 0, &player, 0));
    for (int32_t way = 0; way <= GP_WAY_WANDER; way++) {
        assert_ok(add((gp_chaser_def){.tile = 4 * way + 1, .way = way, .speed = 2, .term = 0.2F}));
    }
    assert_ok(gp_chase_move_target(chase, 0, &(gp_vec3){3, 3, 0}, 2));
    assert_ok(gp_chase_step(chase, 0.3));
    saved_bytes good = save_chase(chase);
    uint8_t *bytes = malloc(good.size);
    int32_t refusals = 0;
    for (size_t i = 0; i < 8 * (good.size - SNAPSHOT_CHECKSUM_SIZE); i++) {
        memcpy(bytes, good.bytes, good.size);
        bytes[i / 8] ^= (uint8_t)(1 << i % 8);
        reseal_snapshot(bytes, good.size);
        gp_status status = gp_chase_load(chase, bytes, good.size, NULL);
        if (status == GP_STATUS_OK) {
            assert_ok(gp_chase_step(chase, 0.01));
            assert_ok(gp_chase_step(chase, 3));
            assert_all_sound(gp_chase_walkers(chase));
        } else {
            assert_status(status, GP_STATUS_BAD_DATA);
            refusals++;
        }
    }
    assert_true(refusals > 2000);
    free(bytes);
    free(good.bytes);
    finish();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_definition_is_named),
        cmocka_unit_test(bad_arguments_change_nothing),
        cmocka_unit_test(a_chaser_takes_at_most_a_kibibyte_and_steady_play_allocates_nothing),
        cmocka_unit_test(a_read_changes_nothing_and_searches_nothing),
        cmocka_unit_test(each_failed_allocation_leaves_the_chase_and_the_generator_as_they_were),
        cmocka_unit_test(a_tampered_snapshot_is_refused_or_plays_on_safely),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
