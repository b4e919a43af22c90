#include "../support/test.h"

TEST(the_library_has_its_headers_version)
{
    assert_int_equal(gp_version() / 10000, GP_VERSION_MAJOR);
    assert_int_equal(gp_version() / 100 % 100, GP_VERSION_MINOR);
    assert_int_equal(gp_version() % 100, GP_VERSION_PATCH);
}

TEST(each_status_has_words_of_its_own)
{
    for (gp_status a = GP_STATUS_OUT_OF_MEMORY; a <= GP_STATUS_PARTIAL; a++) {
        for (gp_status b = a + 1; b <= GP_STATUS_PARTIAL + 1; b++) {
            assert_string_not_equal(gp_status_text(a), gp_status_text(b));
        }
    }
    assert_string_equal(gp_status_text(INT32_MIN), "unknown status");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_library_has_its_headers_version),
        cmocka_unit_test(each_status_has_words_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
