/**
 * @file
 * @defgroup sight sight.h
 * Line of sight, lines of fire, and the field of view (FOV) by shadowcasting, within a radius and a
 * cone.
 *
 * @code
 * const char map[] = "..#.\n"
 *                    "....\n";
 * gp_grid_def def;
 * gp_grid_def_init(&def);
 * gp_tilegraph *graph;
 * gp_tilegraph_create_from_text(&def, map, strlen(map), &graph, NULL);
 *
 * gp_sight *sight;
 * gp_sight_create(graph, &sight);
 * gp_sight_compute(sight, 0, NULL);
 * printf("%d %d\n", (int)gp_sight_is_visible(sight, 2), (int)gp_sight_is_visible(sight, 3)); // 1 0
 * gp_sight_destroy(sight);
 * gp_tilegraph_destroy(graph);
 * @endcode
 *
 * Two tiles see each other when no opaque tile or thin wall lies on the line between their centres,
 * which crosses a seam if that is shorter. The line may graze an opaque tile, but does not squeeze
 * between two that touch. A *wall* (solid and opaque) also shows when a clear tile in front of it
 * does, so a room is seen with all its walls. Every call here follows that one rule, and its cost
 * follows the distance, not the map. For a large unit, try each tile of gp_tilegraph_unit_within().
 *
 * Among blocks that are linked by position, the line runs one block's width above their centres. An
 * opaque block has a wall on it, floors hide what is behind them, and a field of view takes a line
 * for each block in its radius.
 * @{
 */
#ifndef GRIDPLAY_SIGHT_H
#define GRIDPLAY_SIGHT_H

#include "tilegraph.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A field of view: the tiles that one viewer sees. */
typedef struct gp_sight gp_sight;

/** How far, and which way, a viewer looks. A tile counts by its centre, and edges are included. */
typedef struct gp_sight_options {
    float radius;      /**< World units, 0 or more. Default infinity. */
    gp_vec2 facing;    /**< In world x and y (or z). The default, (0, 0), looks all round. */
    float cone_cosine; /**< Of the angle from `facing` to the cone's edge: -1 to 1. Default 0.5. */
    /** Set by gp_sight_options_init(). In a struct that was only zeroed, 0 in `radius` means no
     *  limit. Default 1. */
    int32_t initialised;
} gp_sight_options;

/** Fills @p options with the defaults. */
GP_API void gp_sight_options_init(gp_sight_options *options);

/** Returns 1 if nothing opaque stands between two tiles, or else 0. The same both ways. */
GP_API int32_t gp_sight_is_clear(const gp_tilegraph *graph, gp_tile from, gp_tile to);

/**
 * Lists the tiles of a line of fire, by the rule of gp_sight_is_clear(), with both ends. Each
 * touches the one before. Among blocks there are only the ends.
 *
 * @param[out] tiles  Room for @p capacity tiles, or NULL to ask only for the count.
 * @param[out] count  How many there are, whether or not they fit.
 * @retval GP_STATUS_PARTIAL  The line is blocked. It ends on the opaque tile that stops it, or
 *                            before the thin wall.
 * @retval GP_STATUS_TOO_LARGE  They do not fit.
 */
GP_API gp_status gp_sight_line(const gp_tilegraph *graph, gp_tile from, gp_tile to, gp_tile *tiles,
                               int32_t capacity, int32_t *count);

/**
 * Returns 1 if @p target is in the field of view of @p viewer, or else 0, at the cost of one line.
 *
 * @param options  NULL for the defaults.
 */
GP_API int32_t gp_sight_can_see(const gp_tilegraph *graph, gp_tile viewer, gp_tile target,
                                const gp_sight_options *options);

/**
 * Makes a field of view on @p graph, in which nothing is seen.
 *
 * @param[out] sight  Free it with gp_sight_destroy().
 */
GP_API gp_status gp_sight_create(gp_tilegraph *graph, gp_sight **sight);

/** Frees a field of view. Accepts NULL. */
GP_API void gp_sight_destroy(gp_sight *sight);

/**
 * Finds every tile that @p viewer sees, its own included. Later edits do not change the result.
 *
 * @param options  NULL for the defaults.
 */
GP_API gp_status gp_sight_compute(gp_sight *sight, gp_tile viewer, const gp_sight_options *options);

/** Returns 1 if the last gp_sight_compute() saw @p tile, or else 0. */
GP_API int32_t gp_sight_is_visible(const gp_sight *sight, gp_tile tile);

/**
 * Returns the tiles seen, lowest first. They belong to @p sight, until it is computed again.
 *
 * @param[out] count  How many. May be NULL.
 */
GP_API const gp_tile *gp_sight_tiles(const gp_sight *sight, int32_t *count);

#ifdef __cplusplus
}
#endif
#endif
/** @} */
