/**
 * @file
 * @defgroup tilegraph tilegraph.h
 * The map: tiles, obstacles and links, built from a grid, text, tile ids or positions.
 *
 * @code
 * const char map[] = "..#.\n"
 *                    "....\n";
 * gp_grid_def def;
 * gp_grid_def_init(&def);
 * def.shape = GP_GRID_SQUARE8;
 *
 * gp_tilegraph *graph;
 * gp_tilegraph_create_from_text(&def, map, strlen(map), &graph, NULL);
 * gp_tilegraph_set_wall(graph, gp_tilegraph_tile_at(graph, 2, 0), 0); // a door opens
 * gp_tilegraph_set_cost(graph, gp_tilegraph_tile_at(graph, 1, 1), 5); // a swamp
 * gp_tilegraph_destroy(graph);
 * @endcode
 *
 * A *solid* tile cannot be entered and an *opaque* one cannot be seen through. A *wall* is both, a
 * window is solid alone, and smoke opaque alone. Any of it may be edited at any time. Whatever is
 * made on a graph notices the edits, uses the graph's allocator and keeps the graph alive.
 *
 * Many threads may read and search one graph, each with its own finder, field or sight, while
 * nobody edits it. A handle that is not in use may be destroyed on any thread at any time.
 * @{
 */
#ifndef GRIDPLAY_TILEGRAPH_H
#define GRIDPLAY_TILEGRAPH_H

#include "grid.h"

#ifdef __cplusplus
extern "C" {
#endif

#define GP_MAX_TILES 16777216 /**< The most tiles in a graph: 4096 by 4096. */
#define GP_MAX_COST 255       /**< The highest cost of a tile. */
#define GP_MAX_EXTRA_LINKS 24 /**< The most extra links that leave one tile, or enter it. */
#define GP_MAX_CLUSTER 256    /**< The most blocks in a cube as wide as the linking distance. */

/** Where a neighbour lies. North is toward row 0. The opposite of `d` is `d ^ 1`. */
enum {
    GP_DIRECTION_NORTH,      /**< Not on pointy hexes. */
    GP_DIRECTION_SOUTH,      /**< Not on pointy hexes. */
    GP_DIRECTION_WEST,       /**< Not on flat hexes. */
    GP_DIRECTION_EAST,       /**< Not on flat hexes. */
    GP_DIRECTION_NORTH_WEST, /**< On eight-way grids and hexes. */
    GP_DIRECTION_SOUTH_EAST, /**< On eight-way grids and hexes. */
    GP_DIRECTION_NORTH_EAST, /**< On eight-way grids and hexes. */
    GP_DIRECTION_SOUTH_WEST, /**< On eight-way grids and hexes. */
    GP_DIRECTION_COUNT       /**< How many directions there are. */
};

/** What a graph holds for each tile, as one byte. */
enum {
    GP_LAYER_SOLID,   /**< 0 or 1; any other value is written as 1. */
    GP_LAYER_OPAQUE,  /**< 0 or 1; any other value is written as 1. */
    GP_LAYER_COST,    /**< 1 to ::GP_MAX_COST. */
    GP_LAYER_TERRAIN, /**< The tile's kind, which profiles give costs to: 0 to 255. At first 0. */
    GP_LAYER_MARKER, /**< The game's own number, such as for a spawn point: 0 to 255. At first 0. */
    GP_LAYER_WALL    /**< Writes the solid and opaque layers at once. It cannot be read. */
};

/** Tiles and links. */
typedef struct gp_tilegraph gp_tilegraph;

/** How loose blocks link themselves. Each takes the nearest block in each of four directions. */
typedef struct gp_linking_def {
    float distance;  /**< Linked blocks are closer: 1e-6 to 1e6 world units. Default 1.4. */
    float tolerance; /**< They are out of line by less than this, in world units. Default 0.4. */
    int32_t plane;   /**< A `GP_PLANE_` value. Default ::GP_PLANE_XZ. */
    const gp_allocator *allocator; /**< Default NULL, for `malloc`. */
    /** Set by gp_linking_def_init(). A struct that was only zeroed is refused if `plane` is 0,
     *  which is not its default. Default 1. */
    int32_t initialised;
} gp_linking_def;

/** Fills @p def with the defaults, which suit blocks that stand about 1 apart. */
GP_API void gp_linking_def_init(gp_linking_def *def);

/**
 * Makes a grid of open tiles, each of cost 1.
 *
 * @param[out] graph  Free it with gp_tilegraph_destroy().
 * @retval GP_STATUS_TOO_LARGE  Past ::GP_MAX_SIDE or ::GP_MAX_TILES.
 */
GP_API gp_status gp_tilegraph_create_grid(const gp_grid_def *def, gp_tilegraph **graph,
                                          gp_error *error);

/**
 * Makes a grid from rows of text, or from a Moving AI `.map` file.
 *
 * The legend in @p def says what each letter means. Without one, `.` is open and `#` a wall; and
 * after a Moving AI header, the letters are those of `GP_TERRAIN_`. The text is UTF-8, with any
 * line ending. Blank lines, trailing spaces and an even indent are skipped, unless the legend
 * makes a space a tile: then short rows are filled out with spaces.
 *
 * @param size  The length of @p text in bytes.
 * @param[out] graph  Free it with gp_tilegraph_destroy().
 * @retval GP_STATUS_BAD_DATA  The message gives the line and column.
 * @retval GP_STATUS_TOO_LARGE  Past ::GP_MAX_SIDE or ::GP_MAX_TILES.
 */
GP_API gp_status gp_tilegraph_create_from_text(const gp_grid_def *def, const char *text,
                                               size_t size, gp_tilegraph **graph, gp_error *error);

/**
 * Makes a grid from tile ids, row by row. The legend in @p def says what each means. The top four
 * bits, where Tiled marks a flipped tile, are ignored, except in ids from -1 to -16777216.
 *
 * @param id_count  The width in @p def times its height.
 * @param[out] graph  Free it with gp_tilegraph_destroy().
 * @retval GP_STATUS_BAD_DATA  The legend lacks an id. The message gives its row and column.
 */
GP_API gp_status gp_tilegraph_create_from_ids(const gp_grid_def *def, const int32_t *ids,
                                              int32_t id_count, gp_tilegraph **graph,
                                              gp_error *error);

/**
 * Makes a grid from such ids as CSV, with commas, semicolons, tabs or spaces between them.
 *
 * @param size  The length of @p text in bytes.
 * @param[out] graph  Free it with gp_tilegraph_destroy().
 * @retval GP_STATUS_BAD_DATA  The message gives the line, and the column counted in cells.
 */
GP_API gp_status gp_tilegraph_create_from_csv(const gp_grid_def *def, const char *text, size_t size,
                                              gp_tilegraph **graph, gp_error *error);

/**
 * Makes a tile of each position, in order, and links them. A step along a link costs 1.
 *
 * Links lead both ways, so where two blocks want the same side of a third, the nearer gets it.
 * Of two as near, the earlier does.
 *
 * @param positions  In world units, within 1e9 of 0.
 * @param[out] graph  Free it with gp_tilegraph_destroy().
 * @retval GP_STATUS_TOO_LARGE  Past ::GP_MAX_TILES or ::GP_MAX_CLUSTER.
 */
GP_API gp_status gp_tilegraph_create_from_positions(const gp_linking_def *def,
                                                    const gp_vec3 *positions,
                                                    int32_t position_count, gp_tilegraph **graph,
                                                    gp_error *error);

/** Lets go of a graph. It is freed once all that was made on it is destroyed too. Accepts NULL. */
GP_API void gp_tilegraph_destroy(gp_tilegraph *graph);

/** Returns the number of tiles, or 0 for NULL. */
GP_API int32_t gp_tilegraph_tile_count(const gp_tilegraph *graph);

/** Returns the number of columns, or 0 if the graph is not a grid. */
GP_API int32_t gp_tilegraph_width(const gp_tilegraph *graph);

/** Returns the number of rows, or 0 if the graph is not a grid. */
GP_API int32_t gp_tilegraph_height(const gp_tilegraph *graph);

/** Returns the tile in a column and a row, or ::GP_NO_TILE off the grid. */
GP_API gp_tile gp_tilegraph_tile_at(const gp_tilegraph *graph, int32_t column, int32_t row);

/**
 * Finds where a tile is in the world.
 *
 * @param[out] position  The tile's centre, in world units.
 */
GP_API gp_status gp_tilegraph_position(const gp_tilegraph *graph, gp_tile tile, gp_vec3 *position);

/**
 * Returns the tile under a point of the world, or ::GP_NO_TILE. On a grid, height is ignored.
 * Among linked blocks it is the first one below the point, however far; or else the nearest within
 * the linking distance.
 */
GP_API gp_tile gp_tilegraph_locate(const gp_tilegraph *graph, const gp_vec3 *position);

/** Returns where one step in a `GP_DIRECTION_` leads, or ::GP_NO_TILE if it is barred. */
GP_API gp_tile gp_tilegraph_neighbour(const gp_tilegraph *graph, gp_tile tile, int32_t direction);

/** Returns 1 if one step leads from @p from to @p to, by any link, with both open; or else 0. */
GP_API int32_t gp_tilegraph_can_step(const gp_tilegraph *graph, gp_tile from, gp_tile to);

/** Returns 1 if the tile is solid, or else 0. */
GP_API int32_t gp_tilegraph_is_solid(const gp_tilegraph *graph, gp_tile tile);

/** Returns 1 if the tile is opaque, or else 0. */
GP_API int32_t gp_tilegraph_is_opaque(const gp_tilegraph *graph, gp_tile tile);

/** Returns the cost of entering the tile, or 0 if there is no such tile. */
GP_API int32_t gp_tilegraph_cost(const gp_tilegraph *graph, gp_tile tile);

/** Returns what a `GP_LAYER_` holds for a tile, or 0 if there is no such tile. */
GP_API int32_t gp_tilegraph_value(const gp_tilegraph *graph, int32_t layer, gp_tile tile);

/**
 * Returns the lowest tile from @p first on for which a `GP_LAYER_` holds @p value, or ::GP_NO_TILE.
 * To find them all, start at 0 and go on from each result plus 1.
 */
GP_API gp_tile gp_tilegraph_find(const gp_tilegraph *graph, int32_t layer, int32_t value,
                                 gp_tile first);

/** Makes a tile a wall, which is solid and opaque, or with 0 open and clear. */
GP_API gp_status gp_tilegraph_set_wall(gp_tilegraph *graph, gp_tile tile, int32_t wall);

/** Makes a tile solid, or with 0 open. Whether it can be seen through does not change. */
GP_API gp_status gp_tilegraph_set_solid(gp_tilegraph *graph, gp_tile tile, int32_t solid);

/** Makes a tile opaque, or with 0 clear. */
GP_API gp_status gp_tilegraph_set_opaque(gp_tilegraph *graph, gp_tile tile, int32_t opaque);

/** Sets the cost of entering a tile, from 1 to ::GP_MAX_COST. */
GP_API gp_status gp_tilegraph_set_cost(gp_tilegraph *graph, gp_tile tile, int32_t cost);

/** Sets what a `GP_LAYER_` holds for a tile, such as its terrain. */
GP_API gp_status gp_tilegraph_set_value(gp_tilegraph *graph, int32_t layer, gp_tile tile,
                                        int32_t value);

/**
 * Puts a thin wall between two tiles that share a side, or with 0 takes it away. It cuts their
 * links both ways, and on a grid blocks sight.
 */
GP_API gp_status gp_tilegraph_set_thin_wall(gp_tilegraph *graph, gp_tile tile, gp_tile other,
                                            int32_t wall);

/**
 * Makes, or with 0 cuts, the link that leads one way from @p from to @p to.
 *
 * Between neighbours, cut one way for a ledge and both ways for a fence. A diagonal step
 * treats a cut beside it as a corner, and never crosses an unbroken line of cuts. Between any
 * other two tiles this is an *extra link* (a ladder, a teleporter), which counts as
 * one straight step. Links do not affect sight.
 *
 * @retval GP_STATUS_TOO_LARGE  Past ::GP_MAX_EXTRA_LINKS.
 */
GP_API gp_status gp_tilegraph_set_link(gp_tilegraph *graph, gp_tile from, gp_tile to,
                                       int32_t linked);

/**
 * Returns a whole `GP_LAYER_`, by tile, or NULL. It belongs to @p graph and lasts until an edit.
 *
 * @param[out] count  The number of tiles. May be NULL.
 */
GP_API const uint8_t *gp_tilegraph_layer(const gp_tilegraph *graph, int32_t layer, int32_t *count);

/** Replaces a whole `GP_LAYER_`. @p value_count must be the number of tiles. */
GP_API gp_status gp_tilegraph_set_layer(gp_tilegraph *graph, int32_t layer, const uint8_t *values,
                                        int32_t value_count);

/**
 * Writes a snapshot.
 *
 * @param[out] bytes  Room for @p capacity bytes, or NULL to ask only for the size.
 * @param[out] size  The snapshot's size in bytes, whether or not it fits.
 * @retval GP_STATUS_TOO_LARGE  It does not fit.
 */
GP_API gp_status gp_tilegraph_save(const gp_tilegraph *graph, uint8_t *bytes, size_t capacity,
                                   size_t *size);

/**
 * Replaces the whole graph with a snapshot's. Load a graph before the crowds that stand on it.
 * Where the layout is the same, what differs arrives as edits, so a rollback is cheap.
 *
 * @retval GP_STATUS_BAD_DATA  The bytes are damaged, cut short, foreign or newer.
 * @retval GP_STATUS_INVALID_ARGUMENT  Handles are made on @p graph, and the snapshot has another
 *                                     size, shape or place in the world, or another size for a
 *                                     profile whose view has been used.
 */
GP_API gp_status gp_tilegraph_load(gp_tilegraph *graph, const uint8_t *bytes, size_t size,
                                   gp_error *error);

#ifdef __cplusplus
}
#endif
#endif
/** @} */
