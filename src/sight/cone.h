/* A vision cone: how far, and which way, a viewer looks. */
#ifndef GPI_CONE_H
#define GPI_CONE_H

#include "line_of_sight.h"

#include <gridplay/sight.h>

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

typedef struct gpi_cone {
    double radius_squared; /* in tiles on a grid, where it is finite; or else in world units */
    gp_vec2 facing;
    float cone_cosine;
} gpi_cone;

/* Returns false if the options, which may be NULL, are out of range. */
bool gpi_cone_init(gpi_cone *cone, const gp_tilegraph *graph, const gp_sight_options *options);

bool gpi_cone_holds_block(const gpi_cone *cone, const gp_tilegraph *graph, gp_tile viewer,
                          gp_tile target);

GPI_INLINE bool gpi_cone_holds(const gpi_cone *cone, const gp_tilegraph *graph, gp_tile viewer,
                               gp_tile target)
{
    if (graph->shape == GPI_SHAPE_BLOCKS) {
        return gpi_cone_holds_block(cone, graph, viewer, target);
    }
    gpi_spot way = gpi_spot_between(graph, viewer, target);
    double along = way.along;
    double across = way.line;
    double distance_squared = along * along + across * across;
    if (graph->shape == GP_GRID_HEX) {
        distance_squared = (along * along + 3 * across * across) / 4;
        across *= sqrt(3);
    }
    bool is_turned = gpi_graph_is_flat_hex(graph);
    return distance_squared <= cone->radius_squared &&
           gpi_is_in_cone(cone->facing, cone->cone_cosine, is_turned ? across : along,
                          is_turned ? along : across);
}

#endif
