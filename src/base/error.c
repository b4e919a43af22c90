#include "error.h"

#include <stdarg.h>
#include <stdio.h>

void gpi_explain(gp_error *error, const char *format, ...)
{
    if (error) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(error->message, sizeof error->message, format, arguments);
        va_end(arguments);
    }
}
