/* The command line that every example shares: --seed, --auto and --help, and its own options. */
#ifndef OPTIONS_H
#define OPTIONS_H

#include <gridplay/common.h>
#include <stdbool.h>

/* Set one of the three pointers. What it points to holds the default. */
typedef struct option {
    const char *name; /* "--width" */
    const char *help;
    bool *flag;
    int32_t *integer;
    double *real;
    double least, most; /* of a number */
} option;

typedef struct run_options {
    uint64_t seed; /* given, or picked and printed */
    bool is_auto;  /* play alone, in plain text, with no terminal and no sleeping */
} run_options;

/* Reads the command line. `own` is NULL, or ends with an option that has no name. Exits with 0
 * after --help, which prints `about`, and with 2 after a line that names a wrong option. */
run_options read_options(int argc, char **argv, const char *about, const option *own);

/* Ends the program with the reason if a call failed (a status below 0). `error` may be NULL.
 * Returns the status, which may still be an ordinary "no". */
gp_status check(gp_status status, const gp_error *error);

#endif
