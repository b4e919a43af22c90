/**
 * @file
 * @defgroup grid grid.h
 * The definition of a grid: its neighbours, the shape of its tiles, wrapping, and a legend.
 *
 * @code
 * const gp_legend_entry legend[] = {{.id = '.'},
 *                                   {.id = '#', .solid = 1, .opaque = 1},
 *                                   {.id = '@', .marker = 1}};
 * gp_grid_def def;
 * gp_grid_def_init(&def);
 * def.isometric = 1;
 * def.tile_size = 64; // diamonds of 64 by 32 pixels
 * def.legend = legend;
 * def.legend_count = 3;
 *
 * gp_tilegraph *graph;
 * gp_tilegraph_create_from_text(&def, "#.@", 3, &graph, NULL);
 * gp_tilegraph_destroy(graph);
 * @endcode
 *
 * Positions go in and come out in the engine's own coordinates. Speeds, ranges and cones are
 * measured as if the tiles were regular, and `tile_size` across.
 * @{
 */
#ifndef GRIDPLAY_GRID_H
#define GRIDPLAY_GRID_H

#include "common.h"

#ifdef __cplusplus
extern "C" {
#endif

#define GP_MAX_SIDE 16384  /**< The most columns or rows in a grid. */
#define GP_MAX_LEGEND 4096 /**< The most entries in a legend. */

/** Which tiles of a grid are neighbours. */
enum {
    GP_GRID_SQUARE4, /**< Squares that share a side. */
    GP_GRID_SQUARE8, /**< Squares that share a side or a corner. */
    GP_GRID_HEX      /**< Hexagons that share a side. */
};

/** How many solid tiles a diagonal step may brush past. */
enum {
    GP_CORNERS_NONE, /**< Both tiles beside the step must be open. */
    GP_CORNERS_ONE,  /**< One of them may be solid. */
    GP_CORNERS_BOTH  /**< The step squeezes between two solid tiles. */
};

/** How hexagons stand, and which of their lines are shifted by half a tile. */
enum {
    GP_HEX_POINTY_ODD,  /**< Point up; odd rows are shifted east. */
    GP_HEX_POINTY_EVEN, /**< Point up; even rows are shifted east. */
    GP_HEX_FLAT_ODD,    /**< Side up; odd columns are shifted south. */
    GP_HEX_FLAT_EVEN    /**< Side up; even columns are shifted south. */
};

/** Which axes lie along the ground. East is along x, and south along the other. */
enum {
    GP_PLANE_XY, /**< For 2D engines. Height is z. */
    GP_PLANE_XZ  /**< For 3D engines. Height is y. */
};

/** The kinds of terrain that a Moving AI map gets when it is read without a legend. */
enum {
    GP_TERRAIN_GROUND, /**< Floors and walls. `.` and `G` are open, and `@` and `O` walls. */
    GP_TERRAIN_SWAMP,  /**< `S`, which is open. */
    GP_TERRAIN_TREES,  /**< `T`, which is solid and opaque. */
    GP_TERRAIN_WATER   /**< `W`, which is solid and clear. */
};

/** What a letter or a tile id means. With only `id` set, it is an open tile of cost 1. */
typedef struct gp_legend_entry {
    int32_t id;      /**< A letter's Unicode number, such as `'#'`; or a tile id. */
    int32_t last_id; /**< If it is not 0, the entry covers every id from `id` to this one. */
    int32_t solid;   /**< 1 makes the tile an obstacle. */
    int32_t opaque;  /**< 1 makes it block sight. */
    int32_t cost;    /**< Of entering it, up to 255. 0 counts as 1. */
    int32_t terrain; /**< Its kind, for profiles: 0 to 255. */
    int32_t marker;  /**< A number to find it by, with gp_tilegraph_find(): 0 to 255. */
} gp_legend_entry;

/** How to make a grid. */
typedef struct gp_grid_def {
    int32_t width;      /**< Columns. Default 16; text supplies its own. */
    int32_t height;     /**< Rows. Default 16; text supplies its own. */
    int32_t shape;      /**< A `GP_GRID_` value. Default ::GP_GRID_SQUARE4. */
    int32_t corners;    /**< A `GP_CORNERS_` value. Default ::GP_CORNERS_NONE. */
    int32_t hex_layout; /**< A `GP_HEX_` value. Default ::GP_HEX_POINTY_ODD. */
    int32_t plane;      /**< A `GP_PLANE_` value. Default ::GP_PLANE_XY. */
    float tile_size;    /**< World units between centres across a side: 1e-6 to 1e6. Default 1. */
    /** The minimum corner of the grid's bounds, within a million tiles of 0. Default 0, 0, 0. */
    gp_vec3 origin;
    const gp_allocator *allocator; /**< Default NULL, for `malloc`. */
    /** 1 joins the east and west edges. It takes 3 columns or more; of flat hexes, an even number.
     * Default 0. */
    int32_t wrap_x;
    /** 1 joins the north and south edges. It takes 3 rows or more; of pointy hexes, an even number.
     * Default 0. */
    int32_t wrap_y;
    /** World units in y (or z) from one row's centres to the next's, within a factor of 1024 of
     * `tile_size`. Default 0, for that of regular tiles; or if isometric, `tile_size` / 4. */
    float row_spacing;
    /** The same in x, for columns. Default 0, for regular tiles; if isometric, `tile_size` / 2. */
    float column_spacing;
    /** World units along each upright side of a pointy hex, or level side of a flat one; at most
     * the spacing of its lines. Default 0, for two thirds of that. */
    float hex_side;
    /** 1 draws squares as diamonds: east is toward +x and +y, south toward -x and +y. Default 0. */
    int32_t isometric;
    /** 1 mirrors y (or z), so that row 0 is at the top in an engine whose y is up. Default 0. */
    int32_t y_up;
    int32_t unit_diagonals; /**< 1 makes a diagonal step count 1, as a straight one. Default 0. */
    /** What a text's letters or an array's ids mean. Of two entries for one id, the later holds.
     * Default NULL. */
    const gp_legend_entry *legend;
    int32_t legend_count; /**< At most ::GP_MAX_LEGEND. Default 0. */
} gp_grid_def;

/** Fills @p def with the defaults. */
GP_API void gp_grid_def_init(gp_grid_def *def);

#ifdef __cplusplus
}
#endif
#endif
/** @} */
