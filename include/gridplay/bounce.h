/**
 * @file
 * @defgroup bounce bounce.h
 * Boxes that move at constant speed and collide with walls: the edges of an arena, and the solid
 * tiles of a grid. Collision is swept (continuous), so nothing tunnels at any speed.
 *
 * @code
 * gp_arena_def room = {.min = {0, 0}, .max = {800, 600}, .capacity = 100};
 * gp_arena *arena;
 * gp_arena_create(&room, &arena, NULL);
 *
 * gp_body_def goblin = {.size = {64, 64}, .speed = 480, .direction = {3, 4}};
 * gp_id id;
 * gp_arena_add(arena, &goblin, NULL, &id, NULL);
 *
 * gp_arena_step(arena, 2.5); // as right as 150 steps of 1/60
 * gp_vec2 at;
 * gp_arena_position(arena, id, &at);
 * printf("%g, %g\n", at.x, at.y);
 * gp_arena_destroy(arena);
 * @endcode
 *
 * Bodies pass through each other, and never leave the arena. One that is too large for it stands
 * at the least wall on that axis, until there is room. Rounding does not build up from step to
 * step. Coordinates, sizes and speeds lie within 1e9 of 0.
 * @{
 */
#ifndef GRIDPLAY_BOUNCE_H
#define GRIDPLAY_BOUNCE_H

#include "rng.h"
#include "tilegraph.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A rectangle or a grid, and the bodies that move in it. */
typedef struct gp_arena gp_arena;

/** What a body does when it hits a wall. */
enum {
    GP_HIT_BOUNCE = 0, /**< Reflects, as a ball does. */
    GP_HIT_STOP = 1,   /**< Stops, as a bullet does: its speed becomes 0. */
    GP_HIT_SLIDE = 2   /**< Slides along it, as a player does, and keeps its speed and direction. */
};

/** The most bounces, and stretches of 16 tiles, that one step works out for a body on a grid. */
#define GP_MAX_BOUNCES 65536

/** How to make a ::gp_arena. */
typedef struct gp_arena_def {
    gp_vec2 min;      /**< The minimum corner. Default 0, 0. */
    gp_vec2 max;      /**< The greatest corner. Default 16, 16. */
    int32_t capacity; /**< The most bodies at once, up to ::GP_MAX_CROWD. Default 1024. */
    const gp_allocator *allocator; /**< Default NULL, for `malloc`. */
} gp_arena_def;

/** How to make a body. */
typedef struct gp_body_def {
    gp_vec2 position;  /**< The box's minimum corner. It is brought inside. Default 0, 0. */
    gp_vec2 size;      /**< World units, from 0. Default 1, 1. */
    float speed;       /**< World units per second, from 0. Default 1. */
    gp_vec2 direction; /**< Of any length. The default, 0, 0, draws one evenly. */
    int32_t user;      /**< Any number of the caller's. Default 0. */
    int32_t on_hit;    /**< A `GP_HIT_` value; with no grid, only the default, ::GP_HIT_BOUNCE. */
} gp_body_def;

/** All that can be read of a body. */
typedef struct gp_body {
    gp_id id;          /**< Which body. */
    int32_t user;      /**< The caller's number. */
    gp_vec2 position;  /**< The box's minimum corner. */
    gp_vec2 size;      /**< World units. */
    float speed;       /**< World units per second. */
    gp_vec2 direction; /**< Of length 1. */
} gp_body;

/** A body's hits in one step: all of them in a rectangle, and on a grid those on one tile. */
typedef struct gp_bounce_event {
    gp_id id; /**< The body. */
    /** The walls that it hit, two for a corner; at most `INT32_MAX`. 0 if an edit buried it. */
    int32_t count;
    int32_t user; /**< The caller's number. */
    /** The solid tile, or that behind a thin wall; ::GP_NO_TILE for the arena's edge. */
    gp_tile tile;
} gp_bounce_event;

/** Fills @p def with the defaults. */
GP_API void gp_arena_def_init(gp_arena_def *def);

/** Fills @p def with the defaults. */
GP_API void gp_body_def_init(gp_body_def *def);

/**
 * Makes an empty arena with no grid. After this, only gp_arena_load() allocates.
 *
 * @param[out] arena  Free it with gp_arena_destroy().
 * @retval GP_STATUS_TOO_LARGE  Past ::GP_MAX_CROWD.
 */
GP_API gp_status gp_arena_create(const gp_arena_def *def, gp_arena **arena, gp_error *error);

/**
 * Makes an empty arena that is a square grid's whole area, and whose solid tiles, thin walls
 * and fences are walls too. Its x and y are the two coordinates of the grid's plane, and the
 * corners in @p def are not read. Bodies cross the seams of a grid that wraps. A view gives its
 * profile's walls.
 *
 * It follows edits. A body that is added in a wall goes to the nearest place that has room for it,
 * and so, in the next step, does one that an edit has buried.
 *
 * @param graph  Is kept alive. It has no hexes, blocks or isometric tiles, nor a large profile.
 * @param[out] arena  Free it with gp_arena_destroy().
 * @retval GP_STATUS_TOO_LARGE  Past ::GP_MAX_CROWD.
 */
GP_API gp_status gp_arena_create_on(gp_tilegraph *graph, const gp_arena_def *def, gp_arena **arena,
                                    gp_error *error);

/** Frees an arena. Accepts NULL. */
GP_API void gp_arena_destroy(gp_arena *arena);

/**
 * Moves the walls of an arena that has no grid. Bodies that are left outside are brought in at
 * once, and do not turn.
 */
GP_API gp_status gp_arena_resize(gp_arena *arena, const gp_vec2 *min, const gp_vec2 *max);

/**
 * Adds a body, in the last row.
 *
 * @param rng  May be NULL if @p def gives a direction.
 * @param[out] id  The new body's, or ::GP_NO_ID if the call fails. May be NULL.
 * @retval GP_STATUS_TOO_LARGE  The arena is at its capacity.
 */
GP_API gp_status gp_arena_add(gp_arena *arena, const gp_body_def *def, gp_rng *rng, gp_id *id,
                              gp_error *error);

/** Removes a body. The last row takes its place. */
GP_API gp_status gp_arena_remove(gp_arena *arena, gp_id id);

/** Sets a body's speed, in world units per second. It keeps its direction, even at 0. */
GP_API gp_status gp_arena_set_speed(gp_arena *arena, gp_id id, float speed);

/** Turns a body, which keeps its speed. @p direction has any length but 0. */
GP_API gp_status gp_arena_set_direction(gp_arena *arena, gp_id id, const gp_vec2 *direction);

/**
 * Moves every body on by any number of @p seconds, from 0. With no grid, that may be through
 * any number of bounces.
 *
 * @retval GP_STATUS_TOO_LARGE  On a grid, a body would pass ::GP_MAX_BOUNCES: take shorter steps.
 */
GP_API gp_status gp_arena_step(gp_arena *arena, double seconds);

/**
 * Finds where a body is.
 *
 * @param[out] position  The box's minimum corner.
 */
GP_API gp_status gp_arena_position(const gp_arena *arena, gp_id id, gp_vec2 *position);

/**
 * Reads all about one body.
 *
 * @param[out] body  A copy.
 */
GP_API gp_status gp_arena_get(const gp_arena *arena, gp_id id, gp_body *body);

/**
 * Reads all about every body.
 *
 * @param[out] rows  Gets a copy of each, by row. @p row_count must be the number of bodies.
 */
GP_API gp_status gp_arena_get_all(const gp_arena *arena, gp_body *rows, int32_t row_count);

/**
 * Returns the body whose box holds @p point, edges included, or ::GP_NO_ID. Of several it is the
 * one in the last row, which is on top if they are drawn in order.
 */
GP_API gp_id gp_arena_body_at(const gp_arena *arena, const gp_vec2 *point);

/**
 * Returns each body's id, by row. The array belongs to @p arena and lasts until it next changes.
 *
 * @param[out] count  The number of bodies. May be NULL.
 */
GP_API const gp_id *gp_arena_ids(const gp_arena *arena, int32_t *count);

/**
 * Returns each box's minimum corner, by row, on the terms of gp_arena_ids().
 *
 * @param[out] count  The number of bodies. May be NULL.
 */
GP_API const gp_vec2 *gp_arena_positions(const gp_arena *arena, int32_t *count);

/**
 * Returns an event for each body that bounced in the last step, in the order of their rows. On a
 * grid a body has one for each tile, in the order of its hits, and a slide has one only as it
 * starts. The array belongs to @p arena and lasts until its next step or load.
 *
 * @param[out] count  The number of events. May be NULL.
 */
GP_API const gp_bounce_event *gp_arena_events(const gp_arena *arena, int32_t *count);

/**
 * Writes a snapshot. Events are no part of it.
 *
 * @param[out] bytes  Room for @p capacity bytes, or NULL to ask only for the size.
 * @param[out] size  The snapshot's size in bytes, whether or not it fits.
 * @retval GP_STATUS_TOO_LARGE  It does not fit.
 */
GP_API gp_status gp_arena_save(const gp_arena *arena, uint8_t *bytes, size_t capacity,
                               size_t *size);

/**
 * Replaces the walls, the capacity and the bodies with a snapshot's. Ids survive. A snapshot of an
 * arena on a grid loads into one on a grid of that size; the graph has its own.
 *
 * @retval GP_STATUS_BAD_DATA  The bytes are damaged, cut short, foreign or newer.
 */
GP_API gp_status gp_arena_load(gp_arena *arena, const uint8_t *bytes, size_t size, gp_error *error);

#ifdef __cplusplus
}
#endif
#endif
/** @} */
