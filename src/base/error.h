/* Refusals that say why. */
#ifndef GPI_ERROR_H
#define GPI_ERROR_H

#include "exact.h"

#include <gridplay/common.h>
#include <stdbool.h>

/* Writes a printf-style message, unless `error` is NULL. */
#if defined(__GNUC__) && !defined(_WIN32)
__attribute__((format(printf, 2, 3)))
#endif
void gpi_explain(gp_error *error, const char *format, ...);

/* Explains, and has the value `status`: `return GPI_FAIL(error, status, "%d is odd", n)`. It is a
 * macro so that static analysis can see the value through the varargs. */
#define GPI_FAIL(error, status, ...) (gpi_explain(error, __VA_ARGS__), (status))

/* The commonest failure. The message starts with the name of the field or argument. */
#define GPI_INVALID(error, ...) GPI_FAIL(error, GP_STATUS_INVALID_ARGUMENT, __VA_ARGS__)

/* Explains a number that is out of its range, or NaN. */
static inline bool gpi_check_range(const char *name, double value, double least, double most,
                                   gp_error *error)
{
    bool is_in = value >= least && value <= most;
    if (!is_in) {
        gpi_explain(error, "%s is %g: it must be from %g to %g", name, value, least, most);
    }
    return is_in;
}

static inline gp_status gpi_out_of_memory(gp_error *error)
{
    return GPI_FAIL(error, GP_STATUS_OUT_OF_MEMORY, "out of memory");
}

#endif
