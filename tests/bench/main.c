/* Times the library beside its peers and baselines, and prints one Markdown table. */
#include "bench.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

static const struct {
    const char *name;
    void (*run)(const bench_options *options);
} suites[] = {
#define SUITE(name) {#name, bench_##name},
#include "suites.inc"
#undef SUITE
};

enum {
    SUITE_COUNT = sizeof suites / sizeof *suites
};

static int find_suite(const char *name)
{
    for (int i = 0; i < SUITE_COUNT; i++) {
        if (strcmp(name, suites[i].name) == 0) {
            return i;
        }
    }
    return -1;
}

static int print_usage(void)
{
    fputs("usage: bench [--maps FOLDER] [--only WORDS] [SUITE...]\nsuites:", stderr);
    for (int i = 0; i < SUITE_COUNT; i++) {
        fprintf(stderr, " %s", suites[i].name);
    }
    fputs("\n", stderr);
    return 2;
}

int main(int argc, char **argv)
{
    bench_options options = {.only = ""};
    bool chosen[SUITE_COUNT] = {false};
    bool all = true;
    for (int i = 1; i < argc; i++) {
        int suite = find_suite(argv[i]);
        if (suite >= 0) {
            chosen[suite] = true;
            all = false;
        } else if (strcmp(argv[i], "--maps") == 0 && i + 1 < argc) {
            options.maps = argv[++i];
        } else if (strcmp(argv[i], "--only") == 0 && i + 1 < argc) {
            options.only = argv[++i];
        } else {
            return print_usage();
        }
    }
    puts("| case | libgridplay | peer or baseline | its time | ratio |\n|---|--:|---|--:|--:|");
    for (int i = 0; i < SUITE_COUNT; i++) {
        if (all || chosen[i]) {
            suites[i].run(&options);
        }
    }
    return 0;
}
