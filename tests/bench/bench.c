#include "bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

volatile double bench_sink;

double bench_now(void)
{
    static time_t epoch;
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    epoch = epoch ? epoch : now.tv_sec;
    return (double)(now.tv_sec - epoch) + (double)now.tv_nsec * 1e-9;
}

static double time_batch(bench_work *work, void *context, long calls)
{
    double start = bench_now();
    for (long i = 0; i < calls; i++) {
        work(context);
    }
    return bench_now() - start;
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double bench_time(bench_work *work, void *context)
{
    long calls = 1;
    double warm_up = time_batch(work, context, calls);
    if (warm_up > 0.25) {
        return warm_up;
    }
    while (time_batch(work, context, calls) < 0.01) {
        calls *= 2;
    }
    double times[5];
    for (int i = 0; i < 5; i++) {
        times[i] = time_batch(work, context, calls) / (double)calls;
    }
    qsort(times, 5, sizeof *times, compare_times);
    return times[2];
}

static void print_time(double seconds)
{
    static const char *const units[] = {"s ", "ms", "µs", "ns"};
    int unit = 0;
    for (; unit < 3 && seconds < 0.9995; unit++) {
        seconds *= 1000;
    }
    printf(" %7.3g %s |", seconds, units[unit]);
}

void bench_report(const char *name, double seconds, const char *peer, double peer_seconds)
{
    printf("| %-56s |", name);
    print_time(seconds);
    printf(" %-28s |", peer ? peer : "");
    if (peer) {
        double ratio = peer_seconds / seconds;
        print_time(peer_seconds);
        printf(" %8.*f× |\n", ratio < 10 ? 2 : 0, ratio);
    } else {
        printf(" %10s | %9s |\n", "", "");
    }
    fflush(stdout);
}

void bench_check(gp_status status)
{
    if (status < 0) {
        fprintf(stderr, "bench: %s\n", gp_status_text(status));
        exit(1);
    }
}

void *bench_allocate(size_t count, size_t size)
{
    void *memory = calloc(count > 0 ? count : 1, size);
    bench_check(memory ? GP_STATUS_OK : GP_STATUS_OUT_OF_MEMORY);
    return memory;
}
