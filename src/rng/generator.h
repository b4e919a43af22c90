/* The generator's insides, for code that draws in a hot loop or keeps a stream of its own. */
#ifndef GPI_GENERATOR_H
#define GPI_GENERATOR_H

#include "../base/exact.h"

#include <gridplay/rng.h>
#include <stdbool.h>

struct gp_rng {
    uint64_t state;
    uint64_t increment; /* odd; it selects the stream */
    uint32_t (*next)(void *context);
    void *context;
    gp_allocator allocator;
};

/* A sound generator is rejected this often in a row less than once in 2^64 draws. After that a
 * draw settles for what it has, so that a broken one cannot hang it. */
enum {
    GPI_MAX_REDRAWS = 64
};

static inline uint32_t gpi_rng_next(gp_rng *rng)
{
    if (rng->next) {
        return rng->next(rng->context);
    }
    uint64_t state = rng->state;
    rng->state = state * 6364136223846793005U + rng->increment;
    uint32_t bits = (uint32_t)((state >> 18 ^ state) >> 27);
    uint32_t turn = (uint32_t)(state >> 59);
    return bits >> turn | bits << ((32 - turn) & 31);
}

/* Even from 0 to bound - 1, for a bound above 0: Lemire's multiplication, which seldom divides. */
static inline uint32_t gpi_rng_below(gp_rng *rng, uint32_t bound)
{
    uint64_t product = (uint64_t)gpi_rng_next(rng) * bound;
    if ((uint32_t)product < bound) {
        uint32_t surplus = (0 - bound) % bound;
        for (int i = 0; i < GPI_MAX_REDRAWS && (uint32_t)product < surplus; i++) {
            product = (uint64_t)gpi_rng_next(rng) * bound;
        }
    }
    return (uint32_t)(product >> 32);
}

/* Always one draw, whatever the probability. */
static inline bool gpi_rng_chance(gp_rng *rng, double probability)
{
    return (double)gpi_rng_next(rng) < probability * 0x1p32;
}

/* Draws 64 bits, which serve as the seed of an agent's own stream. */
static inline uint64_t gpi_rng_next64(gp_rng *rng)
{
    uint64_t high = gpi_rng_next(rng);
    return high << 32 | gpi_rng_next(rng);
}

/* A generator on the stack, for an agent that keeps only the 8 bytes of its `state`. */
static inline gp_rng gpi_rng_resume(uint64_t state)
{
    return (gp_rng){.state = state, .increment = 1};
}

#endif
