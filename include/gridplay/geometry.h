/**
 * @file
 * @defgroup geometry geometry.h
 * Grid geometry: columns and rows, distances in steps, areas, rings and the footprints of large
 * units. Walls are ignored.
 *
 * @code
 * gp_grid_def def;
 * gp_grid_def_init(&def);
 * def.shape = GP_GRID_HEX;
 * gp_tilegraph *graph;
 * gp_tilegraph_create_grid(&def, &graph, NULL);
 *
 * gp_tile blast[19];
 * int32_t count;
 * gp_tilegraph_within(graph, gp_tilegraph_tile_at(graph, 8, 8), 0, 2, blast, 19, &count);
 * printf("%d\n", (int)count); // 19
 * gp_tilegraph_destroy(graph);
 * @endcode
 *
 * For a line of fire see gp_sight_line(), and for a range that counts walls and costs, field.h.
 * @{
 */
#ifndef GRIDPLAY_GEOMETRY_H
#define GRIDPLAY_GEOMETRY_H

#include "tilegraph.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Returns a tile's column, or -1 if it is no tile of a grid. */
GP_API int32_t gp_tilegraph_column(const gp_tilegraph *graph, gp_tile tile);

/** Returns a tile's row, or -1 if it is no tile of a grid. */
GP_API int32_t gp_tilegraph_row(const gp_tilegraph *graph, gp_tile tile);

/**
 * Returns the fewest steps between two tiles were the grid all open, or -1 if they are no tiles of
 * a grid. It is the Manhattan, Chebyshev or hex distance, across a seam if that is shorter.
 */
GP_API int32_t gp_tilegraph_steps(const gp_tilegraph *graph, gp_tile from, gp_tile to);

/**
 * Lists the tiles of a grid that are from @p min_steps to @p max_steps from @p centre, as
 * gp_tilegraph_steps() counts, lowest first. For a ring, make the two the same.
 *
 * @param[out] tiles  Room for @p capacity tiles, or NULL to ask only for the count.
 * @param[out] count  How many there are, whether or not they fit.
 * @retval GP_STATUS_TOO_LARGE  They do not fit.
 */
GP_API gp_status gp_tilegraph_within(const gp_tilegraph *graph, gp_tile centre, int32_t min_steps,
                                     int32_t max_steps, gp_tile *tiles, int32_t capacity,
                                     int32_t *count);

/**
 * Returns gp_tilegraph_steps() between the nearest tiles of two units, each given by its north-west
 * tile and its profile's `size`: 0 if they overlap, 1 if they touch, and -1 for a bad argument.
 */
GP_API int32_t gp_tilegraph_unit_steps(const gp_tilegraph *graph, gp_tile from, int32_t from_size,
                                       gp_tile to, int32_t to_size);

/**
 * Lists the tiles on which a unit of @p size would be from @p min_steps to @p max_steps from the
 * unit on @p centre, as gp_tilegraph_unit_steps() counts, lowest first. At 0 steps they are those
 * that it must `avoid`, or with a size of 1 the other's footprint; at 1, a zone of control.
 *
 * @param[out] tiles  Room for @p capacity tiles, or NULL to ask only for the count.
 * @param[out] count  How many there are, whether or not they fit.
 * @retval GP_STATUS_TOO_LARGE  They do not fit.
 */
GP_API gp_status gp_tilegraph_unit_within(const gp_tilegraph *graph, gp_tile centre,
                                          int32_t centre_size, int32_t size, int32_t min_steps,
                                          int32_t max_steps, gp_tile *tiles, int32_t capacity,
                                          int32_t *count);

#ifdef __cplusplus
}
#endif
#endif
/** @} */
