/* XXH64, from Yann Collet's specification. Its four independent lanes keep up with a copy of the
 * bytes, which a table-driven CRC does not, and common tools can check it. */
#include "checksum.h"

#include "bits.h"

static const uint64_t prime1 = 0x9E3779B185EBCA87U;
static const uint64_t prime2 = 0xC2B2AE3D27D4EB4FU;
static const uint64_t prime3 = 0x165667B19E3779F9U;
static const uint64_t prime4 = 0x85EBCA77C2B2AE63U;
static const uint64_t prime5 = 0x27D4EB2F165667C5U;

enum {
    STRIPE = 32
};

static uint64_t rotate(uint64_t word, int bits)
{
    return word << bits | word >> (64 - bits);
}

static uint64_t mix(uint64_t lane, uint64_t word)
{
    return rotate(lane + word * prime2, 31) * prime1;
}

static uint64_t merge(uint64_t sum, uint64_t lane)
{
    return (sum ^ mix(0, lane)) * prime1 + prime4;
}

static uint64_t sum_stripes(const uint8_t *bytes, const uint8_t *end)
{
    uint64_t a = prime1 + prime2;
    uint64_t b = prime2;
    uint64_t c = 0;
    uint64_t d = 0 - prime1;
    for (; bytes < end; bytes += STRIPE) {
        a = mix(a, gpi_load64(bytes));
        b = mix(b, gpi_load64(bytes + 8));
        c = mix(c, gpi_load64(bytes + 16));
        d = mix(d, gpi_load64(bytes + 24));
    }
    uint64_t sum = rotate(a, 1) + rotate(b, 7) + rotate(c, 12) + rotate(d, 18);
    return merge(merge(merge(merge(sum, a), b), c), d);
}

uint64_t gpi_checksum(const uint8_t *bytes, size_t size)
{
    size_t at = size - size % STRIPE;
    uint64_t sum = (at > 0 ? sum_stripes(bytes, bytes + at) : prime5) + size;
    for (; at + 8 <= size; at += 8) {
        sum = rotate(sum ^ mix(0, gpi_load64(bytes + at)), 27) * prime1 + prime4;
    }
    if (at + 4 <= size) {
        uint32_t half;
        gpi_copy_little_endian(&half, bytes + at, sizeof half);
        sum = rotate(sum ^ half * prime1, 23) * prime2 + prime3;
        at += 4;
    }
    for (; at < size; at++) {
        sum = rotate(sum ^ bytes[at] * prime5, 11) * prime1;
    }
    sum = (sum ^ sum >> 33) * prime2;
    sum = (sum ^ sum >> 29) * prime3;
    return sum ^ sum >> 32;
}
