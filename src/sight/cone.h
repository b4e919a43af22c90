/* The one statement of what lies within a viewer's cone. */
#ifndef GPI_CONE_H
#define GPI_CONE_H

#include "../base/exact.h"

#include <gridplay/common.h>
#include <math.h>
#include <stdbool.h>

/* A few roundings of a float, so that a tile on the very edge of a cone or a radius is inside. */
#define GPI_SIGHT_SLACK 0x1p-22

/* Whether the way `east`, `south` is within the angle whose cosine is given, of `facing`. Either
 * may have any length, and if one has none the answer is yes. It compares signed squares, and so
 * takes no root. */
static inline bool gpi_is_in_cone(gp_vec2 facing, float cosine, double east, double south)
{
    double x = facing.x;
    double y = facing.y;
    double along = x * east + y * south;
    double edge = cosine - GPI_SIGHT_SLACK;
    double lengths = (x * x + y * y) * (east * east + south * south);
    return along * fabs(along) >= edge * fabs(edge) * lengths;
}

#endif
