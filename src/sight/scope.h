/* The part of the world that a viewer attends to: a radius and a cone. */
#ifndef GPI_SCOPE_H
#define GPI_SCOPE_H

#include "cone.h"
#include "lines.h"

#include <gridplay/sight.h>

typedef struct gpi_scope {
    double radius_squared; /* in tiles on a grid, where it is finite; or else in world units */
    gp_vec2 facing;
    float cone_cosine;
} gpi_scope;

/* Returns false if the options, which may be NULL, are out of range. */
bool gpi_scope_init(gpi_scope *scope, const gp_tilegraph *graph, const gp_sight_options *options);

bool gpi_scope_holds_block(const gpi_scope *scope, const gp_tilegraph *graph, gp_tile viewer,
                           gp_tile target);

GPI_INLINE bool gpi_scope_holds(const gpi_scope *scope, const gp_tilegraph *graph, gp_tile viewer,
                                gp_tile target)
{
    if (graph->shape == GPI_SHAPE_BLOCKS) {
        return gpi_scope_holds_block(scope, graph, viewer, target);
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
    return distance_squared <= scope->radius_squared &&
           gpi_is_in_cone(scope->facing, scope->cone_cosine, is_turned ? across : along,
                          is_turned ? along : across);
}

#endif
