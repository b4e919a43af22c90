/* Eight numbers of 16 bits at a time, with SSE2 or without. Both give the same bits. */
#ifndef GPI_SHORT8_H
#define GPI_SHORT8_H

#include "../base/bits.h"
#include "../base/simd.h"

#ifdef GPI_HAS_SSE2
typedef __m128i gpi_short8;
#define GPI_SHORT8(result, vector, each) gpi_short8 result = vector
#else
typedef struct gpi_short8 {
    uint16_t at[8];
} gpi_short8;
#define GPI_SHORT8(result, vector, each)   \
    gpi_short8 result;                     \
    for (int i = 0; i < 8; i++) {          \
        (result).at[i] = (uint16_t)(each); \
    }
#endif

GPI_INLINE gpi_short8 gpi_short8_load(const uint16_t *eight)
{
    GPI_SHORT8(result, _mm_loadu_si128((const __m128i *)eight), eight[i]);
    return result;
}

GPI_INLINE void gpi_short8_store(uint16_t *eight, gpi_short8 value)
{
    memcpy(eight, &value, sizeof value);
}

/* The even ones of 16 bytes, or the odd ones. */
GPI_INLINE gpi_short8 gpi_short8_of_bytes(const uint8_t *bytes, int is_odd)
{
    GPI_SHORT8(result,
               is_odd ? _mm_srli_epi16(_mm_loadu_si128((const __m128i *)bytes), 8)
                      : _mm_and_si128(_mm_loadu_si128((const __m128i *)bytes), _mm_set1_epi16(255)),
               bytes[2 * i + is_odd]);
    return result;
}

GPI_INLINE gpi_short8 gpi_short8_multiply(gpi_short8 a, gpi_short8 b)
{
    GPI_SHORT8(result, _mm_mullo_epi16(a, b), a.at[i] * b.at[i]);
    return result;
}

/* These two stop at 0 and at UINT16_MAX. */
GPI_INLINE gpi_short8 gpi_short8_add(gpi_short8 a, gpi_short8 b)
{
    GPI_SHORT8(result, _mm_adds_epu16(a, b), gpi_min(a.at[i] + b.at[i], UINT16_MAX));
    return result;
}

GPI_INLINE gpi_short8 gpi_short8_subtract(gpi_short8 a, gpi_short8 b)
{
    GPI_SHORT8(result, _mm_subs_epu16(a, b), gpi_max(a.at[i] - b.at[i], 0));
    return result;
}

/* Of numbers up to INT16_MAX. */
GPI_INLINE gpi_short8 gpi_short8_max(gpi_short8 a, gpi_short8 b)
{
    GPI_SHORT8(result, _mm_max_epi16(a, b), gpi_max(a.at[i], b.at[i]));
    return result;
}

/* `a` where `bits` and `mask` share a bit, and elsewhere UINT16_MAX. */
GPI_INLINE gpi_short8 gpi_short8_where(gpi_short8 a, gpi_short8 bits, gpi_short8 mask)
{
    GPI_SHORT8(result,
               _mm_or_si128(a, _mm_cmpeq_epi16(_mm_and_si128(bits, mask), _mm_setzero_si128())),
               bits.at[i] & mask.at[i] ? a.at[i] : UINT16_MAX);
    return result;
}

/* Moves each number up by 1, 2 or 4 places, or with a negative `places` down. Zeros come in. */
GPI_INLINE gpi_short8 gpi_short8_shift(gpi_short8 a, int places)
{
    GPI_SHORT8(result,
               places == 1    ? _mm_slli_si128(a, 2)
               : places == 2  ? _mm_slli_si128(a, 4)
               : places == 4  ? _mm_slli_si128(a, 8)
               : places == -1 ? _mm_srli_si128(a, 2)
               : places == -2 ? _mm_srli_si128(a, 4)
                              : _mm_srli_si128(a, 8),
               (unsigned)(i - places) < 8 ? a.at[(i - places) & 7] : 0);
    return result;
}

GPI_INLINE bool gpi_short8_is_zero(gpi_short8 a)
{
#ifdef GPI_HAS_SSE2
    return _mm_movemask_epi8(_mm_cmpeq_epi16(a, _mm_setzero_si128())) == 0xFFFF;
#else
    return memcmp(&a, &(gpi_short8){{0}}, sizeof a) == 0;
#endif
}

#endif
