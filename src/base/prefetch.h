/* Asking for memory before it is needed. It is only a hint, and changes no result. */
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

/* Asks for a record's first byte and its last, which is all of one that spans two cache lines. */
GPI_INLINE void gpi_prefetch_record(const void *record, size_t size)
{
    gpi_prefetch(record);
    gpi_prefetch((const char *)record + size - 1);
}

#endif
