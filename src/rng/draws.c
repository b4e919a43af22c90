/* Single numbers, made from the generator's bits. */
#include "generator.h"

#include <math.h>

uint32_t gp_rng_next(gp_rng *rng)
{
    return rng ? gpi_rng_next(rng) : 0;
}

int32_t gp_rng_range(gp_rng *rng, int32_t low, int32_t high)
{
    if (!rng || high < low) {
        return 0;
    }
    uint32_t span = (uint32_t)high - (uint32_t)low;
    uint32_t offset = span == UINT32_MAX ? gpi_rng_next(rng) : gpi_rng_below(rng, span + 1);
    return (int32_t)(low + (int64_t)offset);
}

double gp_rng_unit(gp_rng *rng)
{
    return rng ? (double)(int64_t)(gpi_rng_next64(rng) >> 11) * 0x1p-53 : 0;
}

float gp_rng_real(gp_rng *rng, float low, float high)
{
    if (!rng || !isfinite(low) || !isfinite(high) || high < low) {
        return 0;
    }
    double unit = (gpi_rng_next(rng) >> 8) * 0x1p-24;
    float value = (float)(low + ((double)high - low) * unit);
    return value < high ? value : nextafterf(high, low);
}

int32_t gp_rng_chance(gp_rng *rng, double probability)
{
    return rng && !isnan(probability) && gpi_rng_chance(rng, probability);
}

int32_t gp_rng_dice(gp_rng *rng, int32_t count, int32_t sides)
{
    if (!rng || count < 1 || count > GP_MAX_DICE || sides < 1 ||
        (int64_t)count * sides > INT32_MAX) {
        return 0;
    }
    int32_t sum = count;
    for (int32_t i = 0; i < count; i++) {
        sum += (int32_t)gpi_rng_below(rng, (uint32_t)sides);
    }
    return sum;
}

/* A point of the unit disc, pushed out to its rim. A sine would differ between machines. */
gp_status gp_rng_direction(gp_rng *rng, gp_vec2 *direction)
{
    if (!rng || !direction) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    double x = 0;
    double y = 0;
    double square = INFINITY;
    for (int i = 0; i < GPI_MAX_REDRAWS && square > 1; i++) {
        /* The half keeps the point off the centre, and off both axes. */
        x = (gpi_rng_next(rng) + 0.5) * 0x1p-31 - 1;
        y = (gpi_rng_next(rng) + 0.5) * 0x1p-31 - 1;
        square = x * x + y * y;
    }
    double length = sqrt(square);
    *direction = (gp_vec2){(float)(x / length), (float)(y / length)};
    return GP_STATUS_OK;
}
