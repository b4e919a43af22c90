/* The fuzzer's driver on seeded tapes, with any compiler. It must reach the whole API. */
#include "../support/test.h"

#include "../support/headers.h"
#include "driver/driver.h"

#include <stdio.h>

enum {
    MOST_FUNCTIONS = 400,
    NAME_SIZE = 64,
    TAPE_SIZE = 3000
};

static struct function {
    char name[NAME_SIZE]; /* with its opening bracket */
    bool has_status;
    bool has_succeeded;
    bool has_refused;
} functions[MOST_FUNCTIONS];
static int32_t function_count;

static void list_function(const char *line)
{
    const char *bracket = strchr(line, '(');
    assert_true(bracket && function_count < MOST_FUNCTIONS);
    const char *name = bracket;
    while (name[-1] != ' ' && name[-1] != '*') {
        name--;
    }
    struct function *listed = &functions[function_count++];
    snprintf(listed->name, NAME_SIZE, "%.*s(", (int)(bracket - name), name);
    listed->has_status = strstr(line, "GP_API gp_status ") != NULL;
}

static int by_name(const void *call, const void *function)
{
    return strncmp(call, function, strlen(function));
}

static void witness(const char *call, gp_status status)
{
    struct function *called =
        bsearch(call, functions, (size_t)function_count, sizeof *functions, by_name);
    assert_non_null(called);
    called->has_succeeded |= status == GP_STATUS_OK;
    called->has_refused |= status < 0;
}

TEST(random_calls_keep_their_promises_and_reach_every_function)
{
    visit_header_lines("GP_API ", list_function);
    qsort(functions, (size_t)function_count, sizeof *functions, by_name);
    driver_witness = witness;
    static uint8_t tape[TAPE_SIZE];
    for (uint64_t seed = 0; seed < (getenv("GRIDPLAY_THOROUGH") ? 5000 : 500); seed++) {
        fill_tape(tape, sizeof tape, seed);
        drive(tape, sizeof tape);
    }
    for (int32_t i = 0; i < function_count; i++) {
        const struct function *listed = &functions[i];
        if (!listed->has_succeeded || (listed->has_status && !listed->has_refused)) {
            fail_msg("%s) is never %s in tests/fuzz/driver", listed->name,
                     listed->has_succeeded ? "refused" : "called with success");
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_calls_keep_their_promises_and_reach_every_function),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
