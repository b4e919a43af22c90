/* What both kinds of arena share. One is a bare rectangle (rectangle.h), and the other stands on a
 * grid (tile_arena.c). The public calls reach either through a table of functions, so a program
 * that makes no arena on a grid links no code of the graph's. */
#ifndef GPI_ARENA_H
#define GPI_ARENA_H

#include "../base/pool.h"

#include <gridplay/bounce.h>
#include <math.h>

#define GPI_ARENA_LIMIT 1e9F /* the greatest coordinate, size or speed */

/* What the sweep over all rows does not read. The union is a rectangle's, and keeps its rows small.
 */
typedef struct gpi_body {
    gp_vec2 size;
    int32_t user;
    union {
        struct {
            float speed;
            uint32_t fractions; /* 16 more bits of each coordinate of the origin */
        };
        gp_vec2 direction; /* of a body whose velocity is 0, 0 */
    };
} gpi_body;

typedef struct gpi_arena_kind {
    gpi_snapshot_kind snapshot;
    gpi_transfer *transfer;
    /* Makes the arrays, with room for the pool's capacity. */
    bool (*allocate)(gp_arena *arena);
    /* Frees what is not in `memory`, and with `is_last` lets go of the graph. May be NULL. */
    void (*release)(gp_arena *arena, bool is_last);
    /* Fills in a new last row, whose size and user are set. It is launched next. */
    void (*add)(gp_arena *arena, int32_t row, const gp_body_def *def);
    /* Starts a row on a new line, from where it is. `direction` has any length but 0. */
    void (*launch)(gp_arena *arena, int32_t row, float speed, gp_vec2 direction);
    /* Returns a row's speed, and gives its direction, of any length but 0. */
    float (*heading)(const gp_arena *arena, int32_t row, gp_vec2 *direction);
    void (*copy)(gp_arena *arena, int32_t to, int32_t from);
    gp_status (*step)(gp_arena *arena, double seconds);
} gpi_arena_kind;

/* A block's seconds. */
typedef struct gpi_block_clock {
    double now;
    double reached; /* within a step: `now`, as it would be had it not wrapped */
} gpi_block_clock;

struct gp_arena {
    /* These are kept through a load. */
    const gpi_arena_kind *kind;
    gp_allocator allocator;
    gp_tilegraph *graph; /* NULL for a rectangle */
    int simd_width;

    gpi_pool pool;
    void *memory; /* one block for all of the arrays by row */
    gp_vec2 *positions;
    gpi_body *bodies;
    gp_bounce_event *events;
    int32_t event_count;

    /* A rectangle's. */
    gp_vec2 min, max;
    bool lacks_corners; /* its definition left them 0, and no resize or load has set them */
    gp_vec2 *origins;
    gp_vec2 *velocities;
    int16_t *due; /* the tick from which a row is visited; too early is harmless, so not saved */
    gpi_block_clock *clocks;
    bool sweeps_back;

    struct gpi_tile_arena *tiles; /* the rest of an arena on a grid */
};

/* The rest of a `_create`, given `made`'s kind, and its corners or its graph and allocator. */
gp_status gpi_arena_create(gp_arena *made, const gp_arena_def *def, gp_arena **arena,
                           gp_error *error);

static inline bool gpi_vec2_is_zero(gp_vec2 vector)
{
    return vector.x == 0 && vector.y == 0;
}

static inline double gpi_vec2_length(gp_vec2 vector)
{
    return sqrt((double)vector.x * vector.x + (double)vector.y * vector.y);
}

/* False for NaN. */
static inline bool gpi_vec2_is_within(gp_vec2 vector, float least, float most)
{
    return vector.x >= least && vector.x <= most && vector.y >= least && vector.y <= most;
}

static inline bool gpi_arena_is_point(gp_vec2 point)
{
    return gpi_vec2_is_within(point, -GPI_ARENA_LIMIT, GPI_ARENA_LIMIT);
}

static inline bool gpi_vec2_is_direction(gp_vec2 vector)
{
    return gpi_vec2_is_within(vector, -FLT_MAX, FLT_MAX) && !gpi_vec2_is_zero(vector);
}

#endif
