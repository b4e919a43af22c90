/* The nearest place to a tile that a chaser cannot stand on or get to. A look at the tiles round it
 * nearly always settles that; a search for the nearest floods all that the chaser can reach. */
#include "chase.h"

enum {
    NEAR_TILE_RINGS = 8
};

static bool is_usable_tile(gp_walkers *crowd, int32_t profile, gp_tile tile, gp_tile start)
{
    return tile != GP_NO_TILE && !crowd->views[profile]->solid[tile] &&
           (start == GP_NO_TILE || gpi_crowd_has_path(crowd, profile, start, tile));
}

gp_tile gpi_chase_tile_near(gp_walkers *crowd, int32_t profile, gp_tile tile, gp_tile start)
{
    if (is_usable_tile(crowd, profile, tile, start)) {
        return tile;
    }
    const gp_tilegraph *view = crowd->views[profile];
    int32_t rings = start == GP_NO_TILE ? view->unit_size - 1 : NEAR_TILE_RINGS;
    gp_vec3 centre = gpi_graph_position(crowd->graph, tile);
    gp_tile best = GP_NO_TILE;
    double least = start == GP_NO_TILE ? 0.5 : 0.85 * NEAR_TILE_RINGS;
    for (int32_t ring = 1; ring <= rings && view->shape != GPI_SHAPE_BLOCKS; ring++) {
        /* Lines of hexes are 0.87 tiles apart, and of equals the first that is found stays. */
        for (int32_t south = -ring; south <= ring && 0.85 * (ring - view->unit_size + 1) < least;
             south++) {
            int32_t stride = south == -ring || south == ring ? 1 : 2 * ring;
            for (int32_t east = -ring; east <= ring; east += stride) {
                gp_tile other = gpi_graph_tile_at(view, gpi_graph_column(view, tile) + east,
                                                  gpi_graph_row(view, tile) + south);
                if (other == GP_NO_TILE) {
                    continue;
                }
                double tiles = gpi_chase_distance(view, centre, gpi_graph_position(view, other),
                                                  view->unit_size + 1) /
                               gpi_ground_unit(view);
                if (tiles < least && is_usable_tile(crowd, profile, other, start)) {
                    best = other;
                    least = tiles - 0.01;
                }
            }
        }
    }
    return best;
}

gp_tile gpi_chase_nearest_reachable(gp_walkers *crowd, int32_t profile, gp_tile tile, gp_tile start)
{
    gp_tile near_tile = gpi_chase_tile_near(crowd, profile, tile, start);
    if (near_tile != GP_NO_TILE || crowd->has_failed) {
        return near_tile == GP_NO_TILE ? start : near_tile;
    }
    gp_path_options options;
    gp_path_options_init(&options);
    options.take_nearest = 1;
    gp_path path;
    gp_status status = gp_path_find(gpi_crowd_finder(crowd, profile), start, tile, &options, &path);
    if (status == GP_STATUS_OUT_OF_MEMORY) {
        gpi_crowd_fail(crowd);
    }
    return status == GP_STATUS_PARTIAL ? path.tiles[path.length - 1] : start;
}
