/* What every test includes: cmocka, the library, and a few ways to set up and to check. */
#ifndef TEST_H
#define TEST_H

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>
#include <gridplay/gridplay.h>

#include "heap.h"

#define COUNT(array) ((int32_t)(sizeof(array) / sizeof *(array)))

/* Opens a cmocka test. None of ours uses the state that cmocka passes. */
#define TEST(name)                 \
    static void name##_body(void); \
    static void name(void **state) \
    {                              \
        (void)state;               \
        name##_body();             \
    }                              \
    static void name##_body(void)

/* These are macros so that a failure names the test's own line. */
#define assert_status(call, status) \
    assert_string_equal(gp_status_text(call), gp_status_text(status))
#define assert_ok(call) assert_status(call, GP_STATUS_OK)
#define assert_invalid(call) assert_status(call, GP_STATUS_INVALID_ARGUMENT)
#define assert_near(value, expected, tolerance) \
    check_near(value, expected, tolerance, __FILE__, __LINE__)
#define assert_mentions(error, words) check_mentions((error).message, words, __FILE__, __LINE__)

void check_near(double value, double expected, double tolerance, const char *file, int line);
void check_mentions(const char *message, const char *words, const char *file, int line);

gp_rng *make_rng(uint64_t seed);

/* A grid drawn as text, with '/' between rows: ".#/..". Tile (x, y) has its centre at x, y. */
gp_tilegraph *make_map(int32_t shape, const char *rows);

/* The same, with every setting of the caller's. */
gp_tilegraph *make_map_from_def(const gp_grid_def *def, const char *rows);

#endif
