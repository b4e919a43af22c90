/* Transfers an array of records whole, which on most machines is one copy. */
#ifndef GPI_RECORDS_H
#define GPI_RECORDS_H

#include "archive.h"
#include "bits.h"

/* The records have no padding, and `widths` has a digit for the bytes of each field, in order. */
static inline void gpi_archive_records(gpi_archive *archive, void *records, int32_t count,
                                       size_t size, const char *widths)
{
    uint8_t *field = records;
    if (gpi_is_little_endian()) {
        GPI_ARCHIVE_ARRAY(archive, field, (size_t)count * size);
        return;
    }
    for (int32_t i = 0; i < count; i++) {
        for (const char *digit = widths; *digit; digit++) {
            size_t width = (size_t)(*digit - '0');
            gpi_archive_numbers(archive, field, width, width, 1);
            field += width;
        }
    }
}

#endif
