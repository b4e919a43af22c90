/* The heuristic of every search: a lower bound on the length from a tile to the nearest goal. It
 * may be negative.
 *
 * It is the least, over a few targets, of the distance to the target plus a bound on what follows.
 * The targets are the goals, and the entrances of those extra links that lead nearer to one. */
#ifndef GPI_HEURISTIC_H
#define GPI_HEURISTIC_H

#include "../tilegraph/distance.h"

enum {
    GPI_HEURISTIC_GOALS = 6,
    GPI_HEURISTIC_LINKS = 32 /* the work of following one link to the next grows as its square */
};

typedef struct gpi_heuristic_target {
    gp_tile tile;
    gpi_place place;
    gpi_cost beyond; /* no path from it to a goal is shorter */
    gpi_cost total;  /* that, plus its distance from the origin */
} gpi_heuristic_target;

typedef struct gpi_heuristic {
    const gp_tilegraph *graph;
    gpi_heuristic_target origin; /* where the search sets out */
    /* In order of `total`. No entrance is left out: the bound would then drop across a link, and a
     * search would expand the tiles beyond it again and again. */
    gpi_heuristic_target targets[GPI_HEURISTIC_GOALS + GPI_HEURISTIC_LINKS];
    int count;
    /* The least `beyond` and `total` of the targets that there was no room for, or INT64_MAX. */
    gpi_cost others_beyond, others_total;
    gpi_cost diagonal;
} gpi_heuristic;

/* For a search from `origin` that follows links (GPI_LEAVING) or goes against them. */
void gpi_heuristic_init(gpi_heuristic *heuristic, const gp_tilegraph *graph, gp_tile origin,
                        const gp_tile *goals, int32_t goal_count, int way);

/* Whether the heuristic is just the distance to its first target, with no seam to cross. */
static inline bool gpi_heuristic_is_direct(const gpi_heuristic *heuristic)
{
    return heuristic->count == 1 && heuristic->targets[0].beyond == 0 &&
           heuristic->others_total == INT64_MAX && !gpi_graph_wraps(heuristic->graph);
}

/* Here and below, `shape` is the graph's, and on a grid `place` is the tile's. */
GPI_INLINE gpi_cost gpi_target_length(const gpi_heuristic *heuristic, int32_t shape, gp_tile tile,
                                      gpi_place place, const gpi_heuristic_target *target,
                                      bool may_wrap)
{
    const gp_tilegraph *graph = heuristic->graph;
    if (shape == GPI_SHAPE_BLOCKS) {
        return GPI_STRAIGHT * gpi_steps_across(gpi_block_gap(graph, tile, target->tile),
                                               graph->blocks.links_per_unit);
    }
    int32_t across = abs(place.x - target->place.x);
    int32_t down = abs(place.y - target->place.y);
    if (may_wrap && shape == GP_GRID_HEX && gpi_graph_wraps(graph)) {
        return gpi_graph_distance(graph, tile, target->tile);
    }
    if (may_wrap && gpi_graph_wraps(graph)) {
        across = graph->wrap_x ? gpi_min(across, graph->width - across) : across;
        down = graph->wrap_y ? gpi_min(down, graph->height - down) : down;
    }
    if (shape == GP_GRID_SQUARE8) {
        return GPI_STRAIGHT * gpi_max(across, down) +
               (heuristic->diagonal - GPI_STRAIGHT) * gpi_min(across, down);
    }
    int32_t slant = abs(place.x - target->place.x + place.y - target->place.y);
    return GPI_STRAIGHT *
           (shape == GP_GRID_HEX ? gpi_max(gpi_max(across, down), slant) : across + down);
}

GPI_INLINE gpi_cost gpi_heuristic_length(const gpi_heuristic *heuristic, int32_t shape,
                                         gp_tile tile, gpi_place place)
{
    gpi_cost least = INT64_MAX;
    /* By the triangle inequality, no target gives less than its `total` minus this. */
    gpi_cost from_origin =
        heuristic->count > 1 || heuristic->others_total < INT64_MAX
            ? gpi_target_length(heuristic, shape, tile, place, &heuristic->origin, true)
            : 0;
    if (heuristic->others_total < INT64_MAX) {
        least = heuristic->others_total - from_origin;
        least = least > heuristic->others_beyond ? least : heuristic->others_beyond;
    }
    for (int i = 0; i < heuristic->count && heuristic->targets[i].total - from_origin < least;
         i++) {
        const gpi_heuristic_target *target = &heuristic->targets[i];
        gpi_cost length =
            gpi_target_length(heuristic, shape, tile, place, target, true) + target->beyond;
        least = length < least ? length : least;
    }
    return least;
}

/* The same, for code that is not compiled for each shape. */
gpi_cost gpi_heuristic_length_from(const gpi_heuristic *heuristic, gp_tile tile);

#endif
