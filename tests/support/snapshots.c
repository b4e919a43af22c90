#include "snapshots.h"

#include "../../src/base/bits.h"
#include "../../src/base/checksum.h"

void reseal_snapshot(uint8_t *bytes, size_t size)
{
    uint64_t word = size;
    gpi_copy_little_endian(bytes + SNAPSHOT_HEADER_SIZE - sizeof word, &word, sizeof word);
    word = gpi_checksum(bytes, size - SNAPSHOT_CHECKSUM_SIZE);
    gpi_copy_little_endian(bytes + size - SNAPSHOT_CHECKSUM_SIZE, &word, sizeof word);
}
