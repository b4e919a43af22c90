/* Holds the compiler to IEEE 754 arithmetic, one rounding for each operation, so that every
 * platform computes the same bits. Each source that does float arithmetic includes this, by way of
 * any other header in this folder. */
#ifndef GPI_EXACT_H
#define GPI_EXACT_H

#include <float.h>

#if defined(__FAST_MATH__) || defined(_M_FP_FAST) || \
    (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__)
#error "libgridplay gives the same bits everywhere only without fast-math"
#endif

/* 16 widens only _Float16, which the library does not use. */
#if defined(FLT_EVAL_METHOD) && FLT_EVAL_METHOD != 0 && FLT_EVAL_METHOD != 16
#error "libgridplay needs floats without excess precision: on 32-bit x86, -msse2 -mfpmath=sse"
#endif

/* The build passes -ffp-contract=off. This is for sources dropped into another build. */
#if defined(__clang__)
#pragma STDC FP_CONTRACT OFF
#elif defined(_MSC_VER)
#pragma fp_contract(off)
#elif defined(__GNUC__) && !defined(GPI_CONTRACTION_IS_OFF)
#pragma GCC optimize("fp-contract=off")
#endif

#endif
