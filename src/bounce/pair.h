/* Two doubles, x and y, that are worked on together and without branches: in one SSE2 register, or
 * else one after the other. Each operation rounds alike both ways. */
#ifndef GPI_PAIR_H
#define GPI_PAIR_H

#include "../base/bits.h"

#include <gridplay/common.h>
#include <math.h>

#if !defined(GP_NO_SIMD) && (defined(__SSE2__) || defined(_M_X64))
#define GPI_HAS_SSE2
#include <emmintrin.h>
#endif

/* `pair_of_halves` reads a word's two halves, low first, as numbers from 0 to 65535, and
 * `pair_to_halves` rounds down into them. A comparison gives a pair that only `pair_select` and
 * `pair_count` may read. */

/* clang-format off */
#ifdef GPI_HAS_SSE2
typedef __m128d pair;
GPI_INLINE pair pair_of(double x, double y) { return _mm_set_pd(y, x); }
GPI_INLINE double pair_x(pair a) { return _mm_cvtsd_f64(a); }
GPI_INLINE double pair_y(pair a) { return _mm_cvtsd_f64(_mm_unpackhi_pd(a, a)); }
GPI_INLINE pair pair_add(pair a, pair b) { return _mm_add_pd(a, b); }
GPI_INLINE pair pair_subtract(pair a, pair b) { return _mm_sub_pd(a, b); }
GPI_INLINE pair pair_multiply(pair a, pair b) { return _mm_mul_pd(a, b); }
GPI_INLINE pair pair_divide(pair a, pair b) { return _mm_div_pd(a, b); }
GPI_INLINE pair pair_min(pair a, pair b) { return _mm_min_pd(a, b); }
GPI_INLINE pair pair_max(pair a, pair b) { return _mm_max_pd(a, b); }
GPI_INLINE pair pair_abs(pair a) { return _mm_andnot_pd(_mm_set1_pd(-0.0), a); }
GPI_INLINE pair pair_negate(pair a) { return _mm_xor_pd(_mm_set1_pd(-0.0), a); }
GPI_INLINE pair pair_above(pair a, pair b) { return _mm_cmpgt_pd(a, b); }
GPI_INLINE int pair_count(pair test) { int bits = _mm_movemask_pd(test); return bits - (bits >> 1); }
GPI_INLINE pair pair_select(pair test, pair a, pair b)
{
    return _mm_or_pd(_mm_and_pd(test, a), _mm_andnot_pd(test, b));
}
GPI_INLINE pair pair_load(const gp_vec2 *from)
{
    return _mm_cvtps_pd(_mm_castsi128_ps(_mm_loadl_epi64((const __m128i *)from)));
}
GPI_INLINE pair pair_round(pair a) { return _mm_cvtps_pd(_mm_cvtpd_ps(a)); }
GPI_INLINE void pair_store(gp_vec2 *to, pair a)
{
    _mm_storel_epi64((__m128i *)to, _mm_castps_si128(_mm_cvtpd_ps(a)));
}
GPI_INLINE pair pair_of_halves(uint32_t word)
{
    return _mm_cvtepi32_pd(_mm_unpacklo_epi16(_mm_cvtsi32_si128((int)word), _mm_setzero_si128()));
}
GPI_INLINE uint32_t pair_to_halves(pair a)
{
    return (uint32_t)_mm_cvtsi128_si32(_mm_shufflelo_epi16(_mm_cvttpd_epi32(a), 2 << 2));
}
#else
typedef struct pair { double x, y; } pair;
GPI_INLINE pair pair_of(double x, double y) { return (pair){x, y}; }
GPI_INLINE double pair_x(pair a) { return a.x; }
GPI_INLINE double pair_y(pair a) { return a.y; }
GPI_INLINE pair pair_add(pair a, pair b) { return pair_of(a.x + b.x, a.y + b.y); }
GPI_INLINE pair pair_subtract(pair a, pair b) { return pair_of(a.x - b.x, a.y - b.y); }
GPI_INLINE pair pair_multiply(pair a, pair b) { return pair_of(a.x * b.x, a.y * b.y); }
GPI_INLINE pair pair_divide(pair a, pair b) { return pair_of(a.x / b.x, a.y / b.y); }
GPI_INLINE pair pair_min(pair a, pair b) { return pair_of(a.x < b.x ? a.x : b.x, a.y < b.y ? a.y : b.y); }
GPI_INLINE pair pair_max(pair a, pair b) { return pair_of(a.x > b.x ? a.x : b.x, a.y > b.y ? a.y : b.y); }
GPI_INLINE pair pair_abs(pair a) { return pair_of(fabs(a.x), fabs(a.y)); }
GPI_INLINE pair pair_negate(pair a) { return pair_of(-a.x, -a.y); }
GPI_INLINE pair pair_above(pair a, pair b) { return pair_of(a.x > b.x, a.y > b.y); }
GPI_INLINE int pair_count(pair test) { return (int)(test.x + test.y); }
GPI_INLINE pair pair_select(pair test, pair a, pair b)
{
    return pair_of(test.x != 0 ? a.x : b.x, test.y != 0 ? a.y : b.y);
}
GPI_INLINE pair pair_load(const gp_vec2 *from) { return pair_of(from->x, from->y); }
GPI_INLINE pair pair_round(pair a) { return pair_of((float)a.x, (float)a.y); }
GPI_INLINE void pair_store(gp_vec2 *to, pair a) { *to = (gp_vec2){(float)a.x, (float)a.y}; }
GPI_INLINE pair pair_of_halves(uint32_t word) { return pair_of(word & 0xFFFF, word >> 16); }
GPI_INLINE uint32_t pair_to_halves(pair a) { return (uint32_t)a.x | (uint32_t)a.y << 16; }
#endif
GPI_INLINE pair pair_both(double value) { return pair_of(value, value); }
GPI_INLINE pair pair_scale(pair a, double factor) { return pair_multiply(a, pair_both(factor)); }
GPI_INLINE pair pair_clamp(pair a, pair low, pair high) { return pair_max(pair_min(a, high), low); }
/* clang-format on */

#endif
