/* A path that needs no search, as most short ones do not.
 *
 * With nothing in the way, a cheapest path is so many steps in one direction and so many in
 * another, in any order. A direct path takes only those, over the cheapest ground, so it is a
 * cheapest path if it arrives. It tries favouring each in turn, and gives up where neither is open,
 * or if an extra link or a seam may offer a shorter path. */
#ifndef GPI_DIRECT_PATH_H
#define GPI_DIRECT_PATH_H

#include "heuristic.h"
#include "query.h"

/* So many steps in one direction. */
typedef struct gpi_direct_leg {
    int direction;
    int32_t steps;
} gpi_direct_leg;

/* How many steps east and south one tile is from another; among blocks, a guess. */
GPI_INLINE gpi_place gpi_direct_offset(const gp_pathfinder *finder, int32_t shape, gp_tile from,
                                       gp_tile to)
{
    const gp_tilegraph *graph = finder->graph;
    if (shape != GPI_SHAPE_BLOCKS) {
        return gpi_grid_offset(graph, shape, from, to);
    }
    gp_vec2 here = gpi_block_ground(graph, from);
    gp_vec2 there = gpi_block_ground(graph, to);
    int32_t steps =
        gpi_steps_across(gpi_ground_gap(here, there), finder->graph->blocks.links_per_unit);
    double across = fabs((double)there.x - here.x) * finder->graph->blocks.links_per_unit + 0.5;
    int32_t x = across < steps ? (int32_t)across : steps;
    return (gpi_place){there.x < here.x ? -x : x, there.y < here.y ? x - steps : steps - x};
}

GPI_INLINE void gpi_direct_legs(const gp_tilegraph *graph, int32_t shape, gpi_place offset,
                                gpi_direct_leg legs[2])
{
    int is_east = offset.x > 0;
    int is_south = offset.y > 0;
    gpi_direct_leg across = {GP_DIRECTION_WEST + is_east, abs(offset.x)};
    gpi_direct_leg down = {GP_DIRECTION_NORTH + is_south, abs(offset.y)};
    if (shape == GP_GRID_HEX && gpi_graph_is_flat_hex(graph)) {
        across.direction = GP_DIRECTION_NORTH_WEST + is_east;
    } else if (shape == GP_GRID_HEX) {
        down.direction = GP_DIRECTION_NORTH_WEST + is_south;
    }
    legs[0] = across;
    legs[1] = down;
    if (shape == GP_GRID_SQUARE8 || (shape == GP_GRID_HEX && is_east != is_south)) {
        int diagonal = is_east == is_south ? GP_DIRECTION_NORTH_WEST : GP_DIRECTION_NORTH_EAST;
        legs[0] = (gpi_direct_leg){diagonal + is_south, gpi_min(across.steps, down.steps)};
        legs[1] = (gpi_direct_leg){across.steps > down.steps ? across.direction : down.direction,
                                   abs(across.steps - down.steps)};
    }
}

/* Takes a step of a leg if it can. `costliest` is the highest cost of a tile that it may enter. */
GPI_INLINE bool gpi_direct_step(const gp_tilegraph *graph, int32_t shape, int32_t costliest,
                                gpi_direct_leg *leg, gp_tile *tile)
{
    if (leg->steps == 0 || !(graph->exits[*tile] >> leg->direction & 1)) {
        return false;
    }
    gp_tile next = gpi_shaped_step(graph, shape, *tile, leg->direction);
    if (costliest < GP_MAX_COST && graph->costs[next] > costliest) {
        return false;
    }
    leg->steps--;
    *tile = next;
    return true;
}

/* Walks both legs, the first whenever it can. Returns where they end, or GP_NO_TILE. */
GPI_INLINE gp_tile gpi_direct_walk(gp_pathfinder *finder, int32_t shape, int32_t costliest,
                                   gp_tile tile, gpi_direct_leg first, gpi_direct_leg second)
{
    const gp_tilegraph *graph = finder->graph;
    for (gp_tile *out = finder->tiles, *last = out + first.steps + second.steps; out < last;
         out++) {
        *out = tile;
        if (!gpi_direct_step(graph, shape, costliest, &first, &tile) &&
            !gpi_direct_step(graph, shape, costliest, &second, &tile)) {
            return GP_NO_TILE;
        }
    }
    return tile;
}

GPI_INLINE bool gpi_direct_path_on(gp_pathfinder *finder, int32_t shape, const gpi_query *query,
                                   gp_path *path)
{
    gp_tile end = query->ends[0];
    const gp_tilegraph *graph = finder->graph;
    gpi_direct_leg legs[2];
    gpi_direct_legs(graph, shape, gpi_direct_offset(finder, shape, query->start, end), legs);
    int32_t steps = legs[0].steps + legs[1].steps;
    int32_t diagonals = shape == GP_GRID_SQUARE8 ? legs[0].steps : 0;
    bool is_even = gpi_graph_has_even_costs(graph);
    int32_t least = is_even ? graph->costs[0] : gpi_survey_costs(finder).least;
    gpi_cost length = steps * GPI_STRAIGHT + diagonals * (graph->diagonal - GPI_STRAIGHT);
    gpi_cost cost = length * least;
    if (steps > query->budget || steps >= graph->tile_count || cost > query->max_cost) {
        return false;
    }
    int32_t costliest = is_even ? GP_MAX_COST : least;
    if (gpi_direct_walk(finder, shape, costliest, query->start, legs[0], legs[1]) != end &&
        gpi_direct_walk(finder, shape, costliest, query->start, legs[1], legs[0]) != end) {
        return false;
    }
    if (graph->extra_links.count > 0 || gpi_graph_wraps(graph)) {
        gpi_heuristic heuristic;
        gpi_heuristic_init(&heuristic, graph, query->start, query->ends, query->end_count,
                           GPI_LEAVING);
        if (gpi_heuristic_length_from(&heuristic, query->start) < length) {
            return false;
        }
    }
    finder->tiles[steps] = end;
    *path = (gp_path){finder->tiles, steps + 1, gpi_cost_to_double(cost)};
    return true;
}

/* Makes for the nearest end. It takes no heed of tiles to avoid or stops. finder->tiles is
 * overwritten whether or not it arrives. */
static inline bool gpi_find_direct_path(gp_pathfinder *finder, const gpi_query *query,
                                        gp_path *path)
{
    switch (finder->graph->shape) {
    case GP_GRID_SQUARE4:
        return gpi_direct_path_on(finder, GP_GRID_SQUARE4, query, path);
    case GP_GRID_SQUARE8:
        return gpi_direct_path_on(finder, GP_GRID_SQUARE8, query, path);
    case GP_GRID_HEX:
        return gpi_direct_path_on(finder, GP_GRID_HEX, query, path);
    default:
        return gpi_direct_path_on(finder, GPI_SHAPE_BLOCKS, query, path);
    }
}

#endif
