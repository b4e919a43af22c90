/**
 * @file
 * @defgroup profile profile.h
 * Movement profiles: one map for infantry, cavalry, boats, flyers and large units.
 *
 * @code
 * gp_grid_def grid;
 * gp_grid_def_init(&grid);
 * gp_tilegraph *graph;
 * gp_tilegraph_create_grid(&grid, &graph, NULL);
 * gp_tilegraph_set_value(graph, GP_LAYER_TERRAIN, 5, 1); // a forest
 *
 * const uint8_t costs[] = {1, 3}; // on grass, in forest
 * gp_profile_def def;
 * gp_profile_def_init(&def);
 * def.costs = costs;
 * def.cost_count = 2;
 * int32_t cavalry;
 * gp_tilegraph_add_profile(graph, &def, &cavalry, NULL);
 * printf("%d\n", (int)gp_tilegraph_cost(gp_tilegraph_view(graph, cavalry), 5)); // 3
 * gp_tilegraph_destroy(graph);
 * @endcode
 *
 * A profile's *view* is the map as that kind of unit finds it: a read-only graph that follows every
 * edit. Make finders and fields on it as on any graph. Sight is the same on a view as on its graph.
 * Profiles are numbered from 1 and saved with the graph. Profile 0 is the graph itself.
 *
 * On a large unit's view a tile means the unit's north-west one, in goals, `avoid` and `stops` too.
 * gp_tilegraph_unit_within() lists those on which it would overlap or touch another unit.
 * @{
 */
#ifndef GRIDPLAY_PROFILE_H
#define GRIDPLAY_PROFILE_H

#include "tilegraph.h"

#ifdef __cplusplus
extern "C" {
#endif

#define GP_MAX_PROFILES 64 /**< The most profiles on a graph, profile 0 included. */
#define GP_MAX_UNIT_SIZE 8 /**< The most tiles along each side of a unit. */

/** How a kind of unit moves. */
typedef struct gp_profile_def {
    /** By terrain: multiplies the tile's own cost, up to ::GP_MAX_COST in all; 0 bars the terrain.
     * Kinds past the end count 1. Default NULL. */
    const uint8_t *costs;
    int32_t cost_count; /**< At most 256. Default 0. */
    /** Tiles along each side, up to ::GP_MAX_UNIT_SIZE; above 1 only on squares. A unit's tile is
     * its north-west one, and it pays for the costliest under it. Default 1. */
    int32_t size;
    /** 1 crosses cut links and solid tiles, and may stop on those: a flyer, a climber or a tower.
     * Terrain still costs and bars. Default 0. */
    int32_t flies;
} gp_profile_def;

/** Fills @p def with the defaults. */
GP_API void gp_profile_def_init(gp_profile_def *def);

/**
 * Adds a profile. It takes no memory for each tile until its view is used.
 *
 * @param[out] profile  Its number: 1 for the first, and so on. 0 on failure.
 * @retval GP_STATUS_TOO_LARGE  Past ::GP_MAX_PROFILES.
 */
GP_API gp_status gp_tilegraph_add_profile(gp_tilegraph *graph, const gp_profile_def *def,
                                          int32_t *profile, gp_error *error);

/**
 * Returns a profile's view, or NULL if there is no such profile or memory runs out.
 *
 * It belongs to @p graph and lasts as long, through loads too; destroying it does nothing. It
 * refuses edits, saves and loads. Its solid tiles are those where the unit cannot stand, and its
 * positions are of the unit's centre. The first call for a profile allocates, and for threads
 * counts as an edit.
 */
GP_API gp_tilegraph *gp_tilegraph_view(gp_tilegraph *graph, int32_t profile);

#ifdef __cplusplus
}
#endif
#endif
/** @} */
