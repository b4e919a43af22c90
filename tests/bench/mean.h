/* The geometric mean of some rows of the table. */
#ifndef BENCH_MEAN_H
#define BENCH_MEAN_H

#include "bench.h"

#include <math.h>

/* Zeroed, it holds no rows. */
typedef struct bench_mean {
    double log_seconds, log_peer_seconds;
    int rows, peer_rows;
} bench_mean;

/* As bench_report, and counts the row toward `mean`. */
static inline void bench_report_in(bench_mean *mean, const char *name, double seconds,
                                   const char *peer, double peer_seconds)
{
    bench_report(name, seconds, peer, peer_seconds);
    mean->log_seconds += log(seconds);
    mean->log_peer_seconds += peer ? log(peer_seconds) : 0;
    mean->rows++;
    mean->peer_rows += peer != NULL;
}

/* Prints a row for the mean, if it is of more than one. */
static inline void bench_report_mean(const bench_mean *mean, const char *name, const char *peer)
{
    if (mean->rows > 1) {
        bench_report(name, exp(mean->log_seconds / mean->rows),
                     mean->peer_rows == mean->rows ? peer : NULL,
                     exp(mean->log_peer_seconds / mean->rows));
    }
}

#endif
