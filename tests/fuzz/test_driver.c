/* The fuzzer's driver on seeded tapes, with any compiler. It must reach the whole API. */
#include "../support/test.h"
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

static FILE *open_header(const char *name)
{
    char path[2 * NAME_SIZE];
    snprintf(path, sizeof path, "../include/gridplay/%s", name);
    FILE *header = fopen(path, "r");
    assert_non_null(header);
    return header;
}

static void list_functions_of(const char *header_name)
{
    FILE *header = open_header(header_name);
    char line[256];
    while (fgets(line, sizeof line, header)) {
        if (strncmp(line, "GP_API ", strlen("GP_API ")) != 0) {
            continue;
        }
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
    fclose(header);
}

static int by_name(const void *call, const void *function)
{
    return strncmp(call, function, strlen(function));
}

static void list_functions(void)
{
    FILE *all = open_header("gridplay.h");
    char line[256];
    char name[NAME_SIZE];
    while (fgets(line, sizeof line, all)) {
        if (sscanf(line, "#include \"%63[^\"]", name) == 1) {
            list_functions_of(name);
        }
    }
    fclose(all);
    qsort(functions, (size_t)function_count, sizeof *functions, by_name);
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
    list_functions();
    assert_true(function_count > 100);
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
