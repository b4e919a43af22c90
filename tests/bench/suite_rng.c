/* Random draws, beside the C library's rand(). */
#include "bench.h"

#include <stdlib.h>

enum {
    DRAWS = 1000,
    POPULATION = 1000000
};

static int32_t values[DRAWS];

static void draw_ranges(void *rng)
{
    for (int32_t i = 0; i < DRAWS; i++) {
        values[i] = gp_rng_range(rng, 0, i);
    }
}

static void draw_remainders(void *unused)
{
    (void)unused;
    for (int32_t i = 0; i < DRAWS; i++) {
        values[i] = rand() % (i + 1);
    }
}

static void shuffle(void *rng)
{
    bench_check(gp_rng_shuffle(rng, values, DRAWS));
}

static void shuffle_with_rand(void *unused)
{
    (void)unused;
    for (int32_t i = DRAWS - 1; i > 0; i--) {
        int32_t other = rand() % (i + 1);
        int32_t value = values[other];
        values[other] = values[i];
        values[i] = value;
    }
}

static void sample(void *rng)
{
    bench_check(gp_rng_sample(rng, POPULATION, values, DRAWS));
}

void bench_rng(const bench_options *options)
{
    (void)options;
    gp_rng *rng;
    bench_check(gp_rng_create(1, &rng));
    bench_report("rng: one number in a range", bench_time(draw_ranges, rng) / DRAWS, "rand() % n",
                 bench_time(draw_remainders, NULL) / DRAWS);
    bench_report("rng: shuffle 1,000", bench_time(shuffle, rng), "Fisher-Yates on rand()",
                 bench_time(shuffle_with_rand, NULL));
    bench_report("rng: sample 1,000 of a million", bench_time(sample, rng), NULL, 0);
    gp_rng_destroy(rng);
}
