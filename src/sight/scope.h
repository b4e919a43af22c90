/* The part of the world that a viewer attends to: a radius and a cone. */
#ifndef GPI_SCOPE_H
#define GPI_SCOPE_H

#include "../tilegraph/graph.h"

#include <gridplay/sight.h>

typedef struct gpi_scope {
    double radius_squared; /* in tiles on a grid, where it is finite; or else in world units */
    gp_vec2 facing;
    float cone_cosine;
} gpi_scope;

/* Returns false if the options, which may be NULL, are out of range. */
bool gpi_scope_init(gpi_scope *scope, const gp_tilegraph *graph, const gp_sight_options *options);

bool gpi_scope_holds(const gpi_scope *scope, const gp_tilegraph *graph, gp_tile viewer,
                     gp_tile target);

#endif
