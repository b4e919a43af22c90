/* What the processor can do, for loops that are compiled more than once. */
#ifndef GPI_PROCESSOR_H
#define GPI_PROCESSOR_H

#if !defined(GP_NO_SIMD) && defined(__SSE2__) && defined(__GNUC__) && defined(__x86_64__) && \
    !defined(_MSC_VER)
#define GPI_HAS_WIDE_LANES
#endif

/* The floats in the widest vector that is worth using: 16 with AVX-512, 8 with AVX2 and BMI, or
 * else 4. Asking is slow, so a handle does it once. */
int gpi_count_lanes(void);

#endif
