/* The benchmark's clock and table. Each suite_NAME.c defines bench_NAME(). */
#ifndef BENCH_H
#define BENCH_H

#include <gridplay/gridplay.h>

typedef struct bench_options {
    const char *maps; /* a folder of Moving AI maps and scenarios, or NULL */
    const char *only; /* a suite may pass over cases whose names lack this; "" for all */
} bench_options;

#define SUITE(name) void bench_##name(const bench_options *options);
#include "suites.inc"
#undef SUITE

typedef void bench_work(void *context);

/* Seconds since some fixed moment. */
double bench_now(void);

/* Seconds for one call of `work`: the median of five batches that each last 10 ms or more, after
 * one to warm up. Work that takes over a quarter of a second is run once. */
double bench_time(bench_work *work, void *context);

/* Prints a row of the table, from times in seconds. `peer` is NULL where there is none. */
void bench_report(const char *name, double seconds, const char *peer, double peer_seconds);

/* Ends the program if a call failed, so that no figure comes from work that was not done. */
void bench_check(gp_status status);

/* Zeroed memory for free(), or the end of the program. */
void *bench_allocate(size_t count, size_t size);

/* Add results to this, so that the compiler cannot drop the work. */
extern volatile double bench_sink;

#endif
