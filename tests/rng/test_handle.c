#include "../support/test.h"

#include "../support/snapshots.h"

static uint32_t always_four(void *unused)
{
    (void)unused;
    return 4;
}

TEST(a_loaded_generator_goes_on_where_the_saved_one_did)
{
    gp_rng *rng;
    assert_ok(gp_rng_create_from_def(&(gp_rng_def){.seed = 7, .stream = 3}, &rng, NULL));
    for (int i = 0; i < 3; i++) {
        gp_rng_next(rng);
    }
    saved_bytes saved;
    SAVE(gp_rng_save, rng, &saved);
    gp_rng *other = make_rng(99);
    assert_ok(gp_rng_load(other, saved.bytes, saved.size, NULL));
    assert_int_equal(gp_rng_next(rng), 0x8bc19702);
    assert_int_equal(gp_rng_next(other), 0x8bc19702);
    for (int i = 0; i < 5; i++) {
        assert_int_equal(gp_rng_next(other), gp_rng_next(rng));
    }

    saved.bytes[SNAPSHOT_HEADER_SIZE + 8] ^= 1;
    reseal_snapshot(saved.bytes, saved.size);
    gp_error error;
    assert_status(gp_rng_load(other, saved.bytes, saved.size, &error), GP_STATUS_BAD_DATA);
    assert_mentions(error, "stream");
    assert_int_equal(gp_rng_next(other), gp_rng_next(rng));
    free(saved.bytes);
    gp_rng_destroy(rng);
    gp_rng_destroy(other);
}

TEST(the_callers_own_generator_has_no_snapshot)
{
    gp_rng *rng;
    assert_ok(gp_rng_create_from_def(&(gp_rng_def){.next = always_four}, &rng, NULL));
    assert_int_equal(gp_rng_next(rng), 4);
    uint8_t bytes[64] = {0};
    size_t size;
    gp_error error;
    assert_invalid(gp_rng_save(rng, bytes, sizeof bytes, &size));
    assert_invalid(gp_rng_load(rng, bytes, sizeof bytes, &error));
    assert_mentions(error, "caller's own");
    gp_rng_destroy(rng);
}

TEST(running_out_of_memory_draws_nothing)
{
    counted_heap heap;
    counted_heap_init(&heap);
    gp_rng_def def = {.seed = 7, .stream = 3, .allocator = &heap.allocator};
    gp_rng *rng;
    heap.fail_at = 0;
    assert_status(gp_rng_create_from_def(&def, &rng, NULL), GP_STATUS_OUT_OF_MEMORY);
    assert_null(rng);
    assert_ok(gp_rng_create_from_def(&def, &rng, NULL));
    int32_t picks[100];
    heap.fail_at = heap.allocations;
    assert_status(gp_rng_sample(rng, 1000, picks, 100), GP_STATUS_OUT_OF_MEMORY);
    assert_int_equal(gp_rng_next(rng), 0xdb7b2723);
    assert_ok(gp_rng_sample(rng, 1000, picks, 100));
    gp_rng_destroy(rng);
    assert_int_equal(heap.bytes, 0);
}

TEST(missing_arguments_are_named)
{
    gp_rng *rng;
    gp_error error;
    gp_rng_def_init(NULL);
    gp_rng_destroy(NULL);
    assert_invalid(gp_rng_create(1, NULL));
    assert_invalid(gp_rng_create_from_def(NULL, &rng, &error));
    assert_mentions(error, "def");
    gp_allocator half = {0};
    assert_invalid(gp_rng_create_from_def(&(gp_rng_def){.allocator = &half}, &rng, &error));
    assert_mentions(error, "allocator");
    assert_invalid(gp_rng_save(NULL, NULL, 0, &(size_t){0}));
    assert_invalid(gp_rng_load(NULL, NULL, 0, &error));
    assert_mentions(error, "rng");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_loaded_generator_goes_on_where_the_saved_one_did),
        cmocka_unit_test(the_callers_own_generator_has_no_snapshot),
        cmocka_unit_test(running_out_of_memory_draws_nothing),
        cmocka_unit_test(missing_arguments_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
