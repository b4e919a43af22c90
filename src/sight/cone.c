/* Radius and cone. On a grid they are worked out from whole numbers of tiles, so that the answer
 * is the same anywhere on the map, however far it lies from the world's origin. */
#include "cone.h"

#include "../tilegraph/ground.h"

void gp_sight_options_init(gp_sight_options *options)
{
    if (options) {
        *options = (gp_sight_options){.radius = INFINITY, .cone_cosine = 0.5F, .initialised = 1};
    }
}

bool gpi_cone_init(gpi_cone *cone, const gp_tilegraph *graph, const gp_sight_options *options)
{
    gp_sight_options defaults;
    if (!options) {
        gp_sight_options_init(&defaults);
        options = &defaults;
    }
    bool has_limit = options->initialised || options->radius != 0;
    double radius = has_limit ? options->radius * (1 + GPI_SIGHT_SLACK) : INFINITY;
    if (graph->shape != GPI_SHAPE_BLOCKS) {
        radius /= graph->tile_size;
        radius = radius < 2 * GP_MAX_SIDE ? radius : 2 * GP_MAX_SIDE;
    }
    *cone = (gpi_cone){radius * radius, options->facing, options->cone_cosine};
    if (graph->projection.is_distorted && (cone->facing.x != 0 || cone->facing.y != 0)) {
        double way[2];
        gpi_unproject(graph, cone->facing.x, cone->facing.y, way);
        double length = fabs(way[0]) + fabs(way[1]); /* divided out, lest a float overflow */
        cone->facing = (gp_vec2){(float)(way[0] / length), (float)(way[1] / length)};
    }
    return options->radius >= 0 && isfinite(options->facing.x) && isfinite(options->facing.y) &&
           fabsf(options->cone_cosine) <= 1;
}

bool gpi_cone_holds_block(const gpi_cone *cone, const gp_tilegraph *graph, gp_tile viewer,
                          gp_tile target)
{
    gp_vec3 from = graph->blocks.positions[viewer];
    gp_vec3 to = graph->blocks.positions[target];
    double x = (double)to.x - from.x;
    double y = (double)to.y - from.y;
    double z = (double)to.z - from.z;
    return x * x + y * y + z * z <= cone->radius_squared &&
           gpi_is_in_cone(cone->facing, cone->cone_cosine, x, graph->plane == GP_PLANE_XY ? y : z);
}

int32_t gp_sight_can_see(const gp_tilegraph *graph, gp_tile viewer, gp_tile target,
                         const gp_sight_options *options)
{
    gpi_cone cone;
    return graph && gpi_graph_has(graph, viewer) && gpi_graph_has(graph, target) &&
           gpi_cone_init(&cone, graph, options) && gpi_cone_holds(&cone, graph, viewer, target) &&
           gp_sight_is_clear(graph, viewer, target);
}
