#include "options.h"

#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "terminal.h"

static void print_help(const char *about, const option *own)
{
    printf("%s\n\n", about);
    puts("  --seed N           the same seed plays the same game (default: a new one)");
    puts("  --auto             play alone to an end, in plain text");
    for (; own && own->name; own++) {
        char usage[32];
        snprintf(usage, sizeof usage, "%s%s", own->name, own->flag ? "" : " N");
        printf("  %-18s %s\n", usage, own->help);
    }
    puts("  --help             show this");
}

static uint64_t read_seed(const char *text)
{
    char *end;
    errno = 0;
    uint64_t seed = strtoull(text, &end, 10);
    if (!isdigit((unsigned char)*text) || *end || errno) {
        fprintf(stderr, "--seed takes a whole number from 0 to 2^64 - 1, not '%s'\n", text);
        exit(2);
    }
    return seed;
}

static void read_number(const option *wanted, const char *text)
{
    char *end;
    double value = strtod(text, &end);
    bool in_range = value >= wanted->least && value <= wanted->most;
    if (end == text || *end || !in_range || (wanted->integer && value != floor(value))) {
        fprintf(stderr, "%s takes a %snumber from %.10g to %.10g, not '%s'\n", wanted->name,
                wanted->integer ? "whole " : "", wanted->least, wanted->most, text);
        exit(2);
    }
    if (wanted->integer) {
        *wanted->integer = (int32_t)value;
    } else {
        *wanted->real = value;
    }
}

static const option *find_option(const option *own, const char *name)
{
    for (; own && own->name; own++) {
        if (strcmp(own->name, name) == 0) {
            return own;
        }
    }
    fprintf(stderr, "unknown option '%s': see --help\n", name);
    exit(2);
}

static uint64_t pick_seed(void)
{
    uint64_t seed = ((uint64_t)time(NULL) * 7919 + (uint64_t)clock()) % 1000000;
    printf("seed %llu\n", (unsigned long long)seed);
    return seed;
}

run_options read_options(int argc, char **argv, const char *about, const option *own)
{
    run_options run = {0};
    bool has_seed = false;
    for (int i = 1; i < argc; i++) {
        const char *value = i + 1 < argc ? argv[i + 1] : "";
        if (strcmp(argv[i], "--help") == 0) {
            print_help(about, own);
            exit(0);
        } else if (strcmp(argv[i], "--auto") == 0) {
            run.is_auto = true;
        } else if (strcmp(argv[i], "--seed") == 0) {
            run.seed = read_seed(value);
            has_seed = true;
            i++;
        } else {
            const option *wanted = find_option(own, argv[i]);
            if (wanted->flag) {
                *wanted->flag = true;
            } else {
                read_number(wanted, value);
                i++;
            }
        }
    }
    if (!has_seed) {
        run.seed = pick_seed();
    }
    return run;
}

gp_status check(gp_status status, const gp_error *error)
{
    if (status < 0) {
        terminal_close();
        fprintf(stderr, "%s\n", error ? error->message : gp_status_text(status));
        exit(1);
    }
    return status;
}
