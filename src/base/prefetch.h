/* Asking for memory before it is needed. It is only a hint, and changes no result. A function that
 * does nothing else must be GPI_INLINE, or GCC drops the calls to it. */
#ifndef GPI_PREFETCH_H
#define GPI_PREFETCH_H

#include "bits.h"

GPI_INLINE void gpi_prefetch(const void *address)
{
#if defined(__GNUC__)
    __builtin_prefetch(address);
#else
    (void)address;
#endif
}

/* Asks for all of a record of up to 128 bytes. */
GPI_INLINE void gpi_prefetch_record(const void *record, size_t size)
{
    gpi_prefetch(record);
    if (size > 65) {
        gpi_prefetch((const char *)record + 64);
    }
    gpi_prefetch((const char *)record + size - 1);
}

#endif
