#include "../support/test.h"

#include <float.h>

static uint32_t stuck_at(void *bits)
{
    return *(uint32_t *)bits;
}

/* A generator that always gives *bits. */
static gp_rng *make_stuck(uint32_t *bits)
{
    gp_rng_def def;
    gp_rng_def_init(&def);
    def.next = stuck_at;
    def.context = bits;
    gp_rng *rng;
    assert_ok(gp_rng_create_from_def(&def, &rng, NULL));
    return rng;
}

static void expect_outputs(uint64_t seed, uint64_t stream, const uint32_t *outputs, int count)
{
    gp_rng *rng;
    assert_ok(gp_rng_create_from_def(&(gp_rng_def){.seed = seed, .stream = stream}, &rng, NULL));
    for (int i = 0; i < count; i++) {
        srand((unsigned)i);
        assert_int_equal(gp_rng_next(rng), outputs[i]);
    }
    gp_rng_destroy(rng);
}

TEST(outputs_match_the_reference_pcg32)
{
    expect_outputs(42, 54, (uint32_t[]){0xa15c02b7, 0x7b47f409, 0xba1d3330}, 3);
    expect_outputs(7, 3, (uint32_t[]){0xdb7b2723, 0xbde0071c, 0x62a7a91c, 0x8bc19702}, 4);
}

/* Worked out from the four outputs above: the high half of each times the bound. */
TEST(ranges_and_shuffles_are_pinned)
{
    gp_rng *rng;
    assert_ok(gp_rng_create_from_def(&(gp_rng_def){.seed = 7, .stream = 3}, &rng, NULL));
    assert_int_equal(gp_rng_range(rng, 1, 100), 86);
    int32_t values[] = {0, 1, 2, 3};
    assert_ok(gp_rng_shuffle(rng, values, 4));
    assert_memory_equal(values, ((int32_t[]){0, 3, 1, 2}), sizeof values);
    gp_rng_destroy(rng);
}

TEST(seed_zero_is_a_seed_like_any_other)
{
    gp_rng *zero = make_rng(0);
    gp_rng *one = make_rng(1);
    uint32_t before = gp_rng_next(zero);
    for (int i = 0; i < 8; i++) {
        uint32_t bits = gp_rng_next(zero);
        assert_int_not_equal(bits, before);
        assert_int_not_equal(bits, gp_rng_next(one));
        before = bits;
    }
    gp_rng_destroy(zero);
    gp_rng_destroy(one);
}

TEST(a_wide_range_is_even)
{
    gp_rng *rng = make_rng(1);
    int low = 0;
    int thirds = 0;
    for (int i = 0; i < 30000; i++) {
        int32_t value = gp_rng_range(rng, INT32_MIN, (1 << 30) - 1);
        low += value < -(1 << 30);
        thirds += ((int64_t)value - INT32_MIN) % 3 == 0;
    }
    assert_near(low / 30000.0, 1 / 3.0, 0.015);    /* a remainder would give a half */
    assert_near(thirds / 30000.0, 1 / 3.0, 0.015); /* so would a product with no redraw */
    gp_rng_destroy(rng);
}

TEST(a_range_includes_both_ends)
{
    uint32_t bits = UINT32_MAX;
    gp_rng *rng = make_stuck(&bits);
    assert_int_equal(gp_rng_range(rng, -3, 3), 3);
    assert_int_equal(gp_rng_range(rng, INT32_MIN, INT32_MAX), INT32_MAX);
    bits = 0;
    assert_int_equal(gp_rng_range(rng, -3, 3), -3);
    assert_int_equal(gp_rng_range(rng, INT32_MIN, INT32_MAX), INT32_MIN);
    assert_int_equal(gp_rng_range(rng, 5, 5), 5);
    assert_int_equal(gp_rng_range(rng, 5, 4), 0);
    gp_rng_destroy(rng);
}

TEST(reals_stay_below_their_upper_end)
{
    uint32_t bits = UINT32_MAX;
    gp_rng *rng = make_stuck(&bits);
    assert_near(gp_rng_unit(rng), 1 - 0x1p-53, 0);
    assert_near(gp_rng_real(rng, 0, 1), 0.99999994F, 0);
    assert_near(gp_rng_real(rng, 1, 2), 2 - FLT_EPSILON, 0);
    assert_true(gp_rng_real(rng, -FLT_MAX, FLT_MAX) < FLT_MAX);
    assert_near(gp_rng_real(rng, 3, 3), 3, 0);
    bits = 0;
    assert_near(gp_rng_unit(rng), 0, 0);
    assert_near(gp_rng_real(rng, 1, 2), 1, 0);
    gp_rng_destroy(rng);
}

TEST(a_chance_hits_its_share_of_all_rolls)
{
    const double chances[] = {-0.1, 0, 0.35, 1, 1.3, NAN};
    const int expected[] = {0, 0, 35, 100, 100, 0};
    uint32_t bits = 0;
    gp_rng *rng = make_stuck(&bits);
    for (int i = 0; i < COUNT(chances); i++) {
        int hits = 0;
        for (int roll = 0; roll < 100; roll++) {
            bits = (uint32_t)((roll + 0.5) / 100 * 0x1p32);
            hits += gp_rng_chance(rng, chances[i]);
        }
        assert_int_equal(hits, expected[i]);
    }
    bits = 0;
    assert_false(gp_rng_chance(rng, 0));
    bits = UINT32_MAX;
    assert_true(gp_rng_chance(rng, 1));
    gp_rng_destroy(rng);
}

TEST(two_dice_make_a_triangle)
{
    gp_rng *rng = make_rng(2);
    int counts[13] = {0};
    for (int i = 0; i < 36000; i++) {
        int32_t sum = gp_rng_dice(rng, 2, 6);
        assert_in_range(sum, 2, 12);
        counts[sum]++;
    }
    for (int sum = 2; sum <= 12; sum++) {
        assert_near(counts[sum], 1000 * (6 - abs(sum - 7)), 300);
    }
    assert_int_equal(gp_rng_dice(rng, GP_MAX_DICE, 1), GP_MAX_DICE);
    assert_int_equal(gp_rng_dice(rng, GP_MAX_DICE + 1, 1), 0);
    assert_int_equal(gp_rng_dice(rng, 2, INT32_MAX), 0);
    assert_int_equal(gp_rng_dice(rng, -1, 6) + gp_rng_dice(rng, 1, 0), 0);
    gp_rng_destroy(rng);
}

TEST(directions_are_even_round_the_circle)
{
    gp_rng *rng = make_rng(3);
    int sectors[16] = {0};
    for (int i = 0; i < 64000; i++) {
        gp_vec2 direction;
        assert_ok(gp_rng_direction(rng, &direction));
        assert_near(hypotf(direction.x, direction.y), 1, 1e-6);
        sectors[(int)(atan2f(direction.y, direction.x) / atanf(1) * 2 + 8) % 16]++;
    }
    for (int i = 0; i < 16; i++) {
        assert_near(sectors[i], 4000, 250);
    }
    gp_rng_destroy(rng);
}

TEST(a_stuck_generator_hangs_nothing)
{
    uint32_t values[] = {0, 1, 0x80000000, UINT32_MAX};
    for (int i = 0; i < COUNT(values); i++) {
        gp_rng *rng = make_stuck(&values[i]);
        assert_in_range(gp_rng_range(rng, 0, 5), 0, 5);
        gp_vec2 direction;
        assert_ok(gp_rng_direction(rng, &direction));
        assert_near(hypotf(direction.x, direction.y), 1, 1e-6);
        int32_t picks[3];
        assert_ok(gp_rng_sample(rng, 3, picks, 3));
        assert_int_equal(1 << picks[0] | 1 << picks[1] | 1 << picks[2], 7);
        gp_rng_destroy(rng);
    }
}

TEST(a_zero_weight_never_comes_up)
{
    const double weights[] = {0, 2, 0, 1, 0};
    const uint32_t rolls[] = {0, 0x55555556, 0xAAAAAAAB, UINT32_MAX};
    const int32_t expected[] = {1, 1, 3, 3};
    uint32_t bits = 0;
    gp_rng *rng = make_stuck(&bits);
    for (int i = 0; i < COUNT(rolls); i++) {
        bits = rolls[i];
        int32_t index;
        assert_ok(gp_rng_pick(rng, weights, 5, &index));
        assert_int_equal(index, expected[i]);
    }
    gp_rng_destroy(rng);
}

TEST(weights_that_make_no_sense_are_refused)
{
    gp_rng *rng = make_rng(4);
    const double bad[][2] = {{0, 0}, {2, -1}, {1, NAN}, {1, INFINITY}, {DBL_MAX, DBL_MAX}};
    int32_t index = 99;
    for (int i = 0; i < COUNT(bad); i++) {
        assert_invalid(gp_rng_pick(rng, bad[i], 2, &index));
    }
    assert_invalid(gp_rng_pick(rng, bad[1], 0, &index));
    assert_invalid(gp_rng_pick(rng, NULL, 1, &index));
    assert_invalid(gp_rng_pick(rng, bad[1], 1, NULL));
    assert_invalid(gp_rng_pick(NULL, bad[1], 1, &index));
    assert_int_equal(index, 99);
    gp_rng_destroy(rng);
}

TEST(every_ordered_sample_and_shuffle_is_as_likely)
{
    gp_rng *rng = make_rng(5);
    int samples[4][4] = {{0}};
    int shuffles[4][4] = {{0}};
    for (int i = 0; i < 24000; i++) {
        int32_t values[4] = {0, 1, 2, 3};
        assert_ok(gp_rng_shuffle(rng, values, 4));
        shuffles[values[0]][values[3]]++;
        assert_ok(gp_rng_sample(rng, 4, values, 2));
        samples[values[0]][values[1]]++;
    }
    for (int i = 0; i < 16; i++) {
        int first = i / 4;
        int second = i % 4;
        bool repeats = first == second;
        assert_near(samples[first][second], repeats ? 0 : 2000, repeats ? 0 : 170);
        assert_near(shuffles[first][second], repeats ? 0 : 2000, repeats ? 0 : 170);
    }
    gp_rng_destroy(rng);
}

TEST(a_sample_never_repeats)
{
    gp_rng *rng = make_rng(6);
    int32_t picks[300];
    for (int32_t count = 0; count <= 300; count++) {
        int32_t population = count % 3 == 0 ? INT32_MAX : count + count % 2;
        assert_ok(gp_rng_sample(rng, population, picks, count));
        for (int32_t i = 0; i < count; i++) {
            assert_in_range(picks[i], 0, population - 1);
            for (int32_t j = 0; j < i; j++) {
                assert_true(picks[i] != picks[j]);
            }
        }
    }
    gp_rng_destroy(rng);
}

TEST(bad_arguments_draw_nothing)
{
    gp_rng *rng = make_rng(7);
    gp_rng *twin = make_rng(7);
    int32_t values[2] = {8, 9};
    assert_ok(gp_rng_shuffle(rng, NULL, 0));
    assert_ok(gp_rng_shuffle(rng, values, 1));
    assert_invalid(gp_rng_shuffle(rng, values, -1));
    assert_invalid(gp_rng_shuffle(rng, NULL, 2));
    assert_invalid(gp_rng_shuffle(NULL, values, 2));
    assert_invalid(gp_rng_sample(rng, 1, values, 2));
    assert_invalid(gp_rng_sample(rng, 1, values, -1));
    assert_invalid(gp_rng_sample(rng, 1, NULL, 1));
    assert_invalid(gp_rng_sample(NULL, 1, values, 1));
    assert_invalid(gp_rng_direction(rng, NULL));
    assert_invalid(gp_rng_direction(NULL, &(gp_vec2){0, 0}));
    assert_true(gp_rng_real(rng, 2, 1) == 0 && gp_rng_real(rng, NAN, 1) == 0 &&
                gp_rng_real(rng, 1, INFINITY) == 0 && gp_rng_real(NULL, 1, 2) == 0);
    assert_true(gp_rng_next(NULL) == 0 && gp_rng_range(NULL, 1, 2) == 0 && gp_rng_unit(NULL) == 0 &&
                gp_rng_chance(NULL, 1) == 0 && gp_rng_dice(NULL, 1, 6) == 0);
    assert_true(values[0] == 8 && values[1] == 9);
    assert_int_equal(gp_rng_next(rng), gp_rng_next(twin));
    gp_rng_destroy(rng);
    gp_rng_destroy(twin);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(outputs_match_the_reference_pcg32),
        cmocka_unit_test(ranges_and_shuffles_are_pinned),
        cmocka_unit_test(seed_zero_is_a_seed_like_any_other),
        cmocka_unit_test(a_wide_range_is_even),
        cmocka_unit_test(a_range_includes_both_ends),
        cmocka_unit_test(reals_stay_below_their_upper_end),
        cmocka_unit_test(a_chance_hits_its_share_of_all_rolls),
        cmocka_unit_test(two_dice_make_a_triangle),
        cmocka_unit_test(directions_are_even_round_the_circle),
        cmocka_unit_test(a_stuck_generator_hangs_nothing),
        cmocka_unit_test(a_zero_weight_never_comes_up),
        cmocka_unit_test(weights_that_make_no_sense_are_refused),
        cmocka_unit_test(every_ordered_sample_and_shuffle_is_as_likely),
        cmocka_unit_test(a_sample_never_repeats),
        cmocka_unit_test(bad_arguments_draw_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
