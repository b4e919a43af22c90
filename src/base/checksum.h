#ifndef GPI_CHECKSUM_H
#define GPI_CHECKSUM_H

#include <stddef.h>
#include <stdint.h>

/* XXH64 with a seed of 0. */
uint64_t gpi_checksum(const uint8_t *bytes, size_t size);

#endif
