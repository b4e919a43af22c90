/**
 * @file
 * @defgroup field field.h
 * Distances to the nearest goal, shared by a crowd.
 * @{
 */
#ifndef GRIDPLAY_FIELD_H
#define GRIDPLAY_FIELD_H

#include "tilegraph.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The distance from every tile to the nearest goal. */
typedef struct gp_field gp_field;

/** How a field is computed. */
typedef struct gp_field_options {
    double max_distance; /**< Tiles farther than this, in cost, have no way. Default infinity. */
    int32_t flee;        /**< 1 leads away from the goals, and not into dead ends. Default 0. */
} gp_field_options;

/** Fills @p options with the defaults. */
GP_API void gp_field_options_init(gp_field_options *options);

/**
 * Makes a field on @p graph, with no goals.
 *
 * @param[out] field  Free it with gp_field_destroy().
 */
GP_API gp_status gp_field_create(gp_tilegraph *graph, gp_field **field);

/** Frees a field. Accepts NULL. */
GP_API void gp_field_destroy(gp_field *field);

/**
 * Works out the distance from each tile to the nearest of @p goals.
 *
 * @param options  NULL for the defaults.
 */
GP_API gp_status gp_field_compute(gp_field *field, const gp_tile *goals, int32_t goal_count,
                                  const gp_field_options *options);

/** Returns 1 if the graph has changed since the field was computed, or else 0. */
GP_API int32_t gp_field_is_stale(const gp_field *field);

/** Computes the field again, with the same goals and options, if it is stale. */
GP_API gp_status gp_field_refresh(gp_field *field);

/** Returns the cost of the way to the nearest goal, or infinity if there is none. */
GP_API double gp_field_distance(const gp_field *field, gp_tile tile);

/** Returns the next tile toward a goal, or ::GP_NO_TILE on a goal or with no way. */
GP_API gp_tile gp_field_next(const gp_field *field, gp_tile tile);

#ifdef __cplusplus
}
#endif
#endif
/** @} */
