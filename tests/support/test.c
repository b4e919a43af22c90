#include "test.h"

void check_near(double value, double expected, double tolerance, const char *file, int line)
{
    if (value != expected && !(fabs(value - expected) <= tolerance)) {
        print_error("%.17g is not within %g of %.17g\n", value, tolerance, expected);
        _fail(file, line);
    }
}

void check_mentions(const char *message, const char *words, const char *file, int line)
{
    if (!strstr(message, words)) {
        print_error("\"%s\" does not mention \"%s\"\n", message, words);
        _fail(file, line);
    }
}

gp_rng *make_rng(uint64_t seed)
{
    gp_rng *rng;
    assert_ok(gp_rng_create(seed, &rng));
    return rng;
}
