#include "../support/test.h"

#include "../../src/base/pool.h"
#include "../support/snapshots.h"

static const gp_allocator c_heap = {0};

static void transfer(gpi_archive *archive, void *pool)
{
    gpi_pool_transfer(archive, pool, &c_heap);
}

static gp_status save(const gpi_pool *pool, uint8_t *bytes, size_t capacity, size_t *size)
{
    return gpi_snapshot_save(GPI_SNAPSHOT_ARENA, transfer, pool, bytes, capacity, size);
}

/* Adds and removes at random, and checks that ids and rows agree throughout. */
static void churn(gpi_pool *pool, uint64_t seed, int moves)
{
    gp_rng *rng = make_rng(seed);
    for (int i = 0; i < moves; i++) {
        if (pool->count > 0 && (pool->count == pool->capacity || gp_rng_chance(rng, 0.5))) {
            int32_t row = gp_rng_range(rng, 0, pool->count - 1);
            gp_id id = pool->ids[row];
            gpi_pool_remove(pool, row);
            assert_int_equal(gpi_pool_row(pool, id), -1);
        } else {
            assert_true(gpi_pool_add(pool) > 0);
        }
        for (int32_t row = 0; row < pool->count; row++) {
            assert_int_equal(gpi_pool_row(pool, pool->ids[row]), row);
        }
    }
    gp_rng_destroy(rng);
}

TEST(slots_are_reused_oldest_first_under_new_ids)
{
    gpi_pool pool;
    assert_true(gpi_pool_init(&pool, &c_heap, 3));
    gp_id first = gpi_pool_add(&pool);
    gp_id second = gpi_pool_add(&pool);
    gpi_pool_remove(&pool, 1);
    gpi_pool_remove(&pool, 0);
    assert_int_equal(gpi_pool_add(&pool) & pool.slot_mask, 2);
    assert_int_equal(gpi_pool_add(&pool), second + 4);
    assert_int_equal(gpi_pool_add(&pool), first + 4);
    assert_status(gpi_pool_check_room(&pool, NULL), GP_STATUS_TOO_LARGE);
    const gp_id strangers[] = {first, second, 0, 7, GP_NO_ID, INT32_MIN, INT32_MAX};
    for (int i = 0; i < COUNT(strangers); i++) {
        assert_int_equal(gpi_pool_row(&pool, strangers[i]), -1);
    }
    gpi_pool_free(&pool, &c_heap);
}

TEST(a_generation_wraps_to_a_positive_id)
{
    gpi_pool pool;
    assert_true(gpi_pool_init(&pool, &c_heap, 1));
    gpi_pool_add(&pool);
    pool.ids[0] = INT32_MAX;
    gpi_pool_remove(&pool, 0);
    assert_int_equal(gpi_pool_add(&pool), 1);
    gpi_pool_free(&pool, &c_heap);
}

TEST(capacity_has_limits)
{
    assert_invalid(gpi_pool_check_capacity(0, NULL));
    assert_ok(gpi_pool_check_capacity(GP_MAX_CROWD, NULL));
    assert_status(gpi_pool_check_capacity(GP_MAX_CROWD + 1, NULL), GP_STATUS_TOO_LARGE);
}

TEST(a_loaded_pool_hands_out_the_same_ids)
{
    for (int32_t capacity = 1; capacity < 20; capacity++) {
        gpi_pool pool;
        gpi_pool loaded = {0};
        assert_true(gpi_pool_init(&pool, &c_heap, capacity));
        churn(&pool, 1, 40);
        saved_bytes saved;
        SAVE(save, &pool, &saved);
        assert_ok(gpi_snapshot_load(GPI_SNAPSHOT_ARENA, transfer, &loaded, saved.bytes, saved.size,
                                    NULL));
        churn(&pool, 2, 99);
        churn(&loaded, 2, 99);
        assert_int_equal(loaded.count, pool.count);
        assert_memory_equal(loaded.ids, pool.ids, (size_t)pool.count * sizeof *pool.ids);
        free(saved.bytes);
        gpi_pool_free(&pool, &c_heap);
        gpi_pool_free(&loaded, &c_heap);
    }
}

TEST(a_saved_id_of_no_generation_is_refused)
{
    gpi_pool pool;
    gpi_pool loaded = {0};
    assert_true(gpi_pool_init(&pool, &c_heap, 2));
    gpi_pool_add(&pool);
    pool.ids[0] = 0;
    saved_bytes saved;
    SAVE(save, &pool, &saved);
    assert_status(
        gpi_snapshot_load(GPI_SNAPSHOT_ARENA, transfer, &loaded, saved.bytes, saved.size, NULL),
        GP_STATUS_BAD_DATA);
    free(saved.bytes);
    gpi_pool_free(&pool, &c_heap);
    gpi_pool_free(&loaded, &c_heap);
}

TEST(a_tampered_pool_is_refused_or_still_sound)
{
    gpi_pool pool;
    assert_true(gpi_pool_init(&pool, &c_heap, 6));
    for (int i = 0; i < 6; i++) {
        gpi_pool_add(&pool);
    }
    for (int i = 0; i < 3; i++) {
        gpi_pool_remove(&pool, i);
    }
    saved_bytes saved;
    SAVE(save, &pool, &saved);
    int refusals = 0;
    for (size_t at = SNAPSHOT_HEADER_SIZE; at < saved.size - SNAPSHOT_CHECKSUM_SIZE; at += 4) {
        uint8_t original = saved.bytes[at];
        for (int value = 0; value < 32; value++) {
            saved.bytes[at] = (uint8_t)value;
            reseal_snapshot(saved.bytes, saved.size);
            gpi_pool loaded = {0};
            if (gpi_snapshot_load(GPI_SNAPSHOT_ARENA, transfer, &loaded, saved.bytes, saved.size,
                                  NULL) == GP_STATUS_OK) {
                churn(&loaded, 3, 60);
            } else {
                refusals++;
            }
            gpi_pool_free(&loaded, &c_heap);
        }
        saved.bytes[at] = original;
    }
    assert_true(refusals > 400);
    free(saved.bytes);
    gpi_pool_free(&pool, &c_heap);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(slots_are_reused_oldest_first_under_new_ids),
        cmocka_unit_test(a_generation_wraps_to_a_positive_id),
        cmocka_unit_test(capacity_has_limits),
        cmocka_unit_test(a_loaded_pool_hands_out_the_same_ids),
        cmocka_unit_test(a_saved_id_of_no_generation_is_refused),
        cmocka_unit_test(a_tampered_pool_is_refused_or_still_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
