/* The arena's insides.
 *
 * Between bounces a body is at `origin + velocity × clock`, so a step adds nothing to a position,
 * and no rounding builds up. The origin is where the body's present line was at clock 0, which may
 * be outside the walls. A step writes that formula for all rows, in floats and with no test, then
 * visits the few rows that are due at a wall, and reflects their lines in doubles.
 *
 * A clock wraps every few seconds, to stay fine enough for a float, and then every line that is
 * written by it must be written again. Each block of rows has a clock of its own, out of step with
 * the others, so that this work is spread evenly over the frames. */
#ifndef GPI_ARENA_H
#define GPI_ARENA_H

#include "../base/pool.h"

#include <gridplay/bounce.h>
#include <math.h>

#define GPI_ARENA_REACH 1e9F /* the greatest coordinate, size or speed */

enum {
    GPI_ARENA_EPOCH = 8,    /* a clock stays below this many seconds */
    GPI_ARENA_TICKS = 2048, /* in a second */
    GPI_ARENA_BLOCK = 64    /* rows are scanned, and so allocated, this many at a time */
};

/* What the sweep over all rows does not read. The union holds a body to 64 bytes in all. */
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

/* A block's seconds. */
typedef struct gpi_clock {
    double now;
    double reached; /* within a step: `now`, as it would be had it not wrapped */
} gpi_clock;

/* Writes every position, lists the rows to visit in `events`, and returns how many those are. */
typedef int32_t gpi_sweep(const gp_arena *arena);

struct gp_arena {
    gp_allocator allocator;
    gpi_sweep *sweep;
    gp_vec2 min, max;
    gpi_pool pool;

    void *memory; /* one block for all of the arrays */
    gp_vec2 *positions;
    gp_vec2 *origins;
    gp_vec2 *velocities;
    gpi_body *bodies;
    int16_t *due; /* the tick from which a row is visited; too early is harmless, so not saved */
    gpi_clock *clocks;       /* by block */
    gp_bounce_event *events; /* with one to spare; within a step, their ids are rows to visit */
    int32_t event_count;
    bool sweeps_back;
};

/* Gives the arrays room for the pool's capacity. */
bool gpi_arena_allocate(gp_arena *arena);
void gpi_arena_free(gp_arena *arena);

gp_status gpi_arena_check_corners(gp_vec2 min, gp_vec2 max, gp_error *error);

/* Starts a row on a new line, from where it is now. It has this `speed` along `direction`. */
void gpi_arena_launch(gp_arena *arena, int32_t row, float speed, gp_vec2 direction);

/* Brings a row inside walls that have moved. */
void gpi_arena_confine(gp_arena *arena, int32_t row);

/* Puts a copy of the body in row `from` in row `to`, whose clock may be another. */
void gpi_arena_copy(gp_arena *arena, int32_t to, int32_t from);

/* Takes the rows that the first `count` events name to the time that their clocks have reached, and
 * returns how many bounced, whose events it leaves. Whether a row is visited makes no difference
 * unless it has met a wall, or its clock has wrapped. */
int32_t gpi_arena_visit(gp_arena *arena, int32_t count);

/* The quickest sweep that this processor can run. All give the same bits. */
gpi_sweep *gpi_arena_choose_sweep(void);

static inline gpi_clock *gpi_arena_clock(const gp_arena *arena, int32_t row)
{
    return &arena->clocks[(uint32_t)row / GPI_ARENA_BLOCK];
}

static inline size_t gpi_arena_blocks(int32_t rows)
{
    return ((size_t)rows + GPI_ARENA_BLOCK - 1) / GPI_ARENA_BLOCK;
}

static inline bool gpi_is_zero(gp_vec2 vector)
{
    return vector.x == 0 && vector.y == 0;
}

static inline double gpi_length(gp_vec2 vector)
{
    return sqrt((double)vector.x * vector.x + (double)vector.y * vector.y);
}

/* False for NaN. */
static inline bool gpi_is_within(gp_vec2 vector, float least, float most)
{
    return vector.x >= least && vector.x <= most && vector.y >= least && vector.y <= most;
}

static inline bool gpi_is_direction(gp_vec2 vector)
{
    return gpi_is_within(vector, -FLT_MAX, FLT_MAX) && !gpi_is_zero(vector);
}

#endif
