#include "../support/test.h"

#include "../../src/base/memory.h"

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

TEST(half_an_allocator_is_refused)
{
    counted_heap heap;
    counted_heap_init(&heap);
    const gp_allocator halves[] = {{heap.allocator.allocate, NULL, &heap},
                                   {NULL, heap.allocator.release, &heap}};
    for (int i = 0; i < COUNT(halves); i++) {
        gp_allocator copy;
        gp_error error;
        assert_invalid(gpi_allocator_from_def(&halves[i], &copy, &error));
        assert_mentions(error, "allocator");
    }
}

TEST(a_size_that_overflows_is_not_asked_for)
{
    counted_heap heap;
    counted_heap_init(&heap);
    assert_null(gpi_allocate(&heap.allocator, SIZE_MAX / 8 + 2, 8));
    assert_int_equal(heap.allocations, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_library_has_its_headers_version),
        cmocka_unit_test(each_status_has_words_of_its_own),
        cmocka_unit_test(half_an_allocator_is_refused),
        cmocka_unit_test(a_size_that_overflows_is_not_asked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
