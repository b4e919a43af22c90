/* A body's line, and how the walls fold it. The two axes are independent and follow one rule, so
 * they are worked as a pair, with no branch on which wall was met. */
#include "arena.h"

#include "../base/prefetch.h"
#include "pair.h"

enum {
    LOOKAHEAD = 8 /* rows to visit */
};

/* A body at one moment. */
typedef struct line {
    pair place;
    pair velocity;
    pair low, high; /* the place stays between these */
    bool is_moving;
} line;

/* Where a row's line is at `clock`, if no wall turns it. */
GPI_INLINE line read_line(const gp_arena *arena, int32_t row, double clock)
{
    const gpi_body *body = &arena->bodies[row];
    line path = {.velocity = pair_load(&arena->velocities[row]), .low = pair_load(&arena->min)};
    gp_vec2 high = {arena->max.x - body->size.x, arena->max.y - body->size.y};
    path.high = pair_max(pair_load(&high), path.low);
    path.is_moving = pair_count(pair_above(pair_abs(path.velocity), pair_both(0))) > 0;
    pair origin = pair_join(&arena->origins[row], path.is_moving ? body->fractions : 0);
    path.place = pair_add(origin, pair_scale(path.velocity, clock));
    return path;
}

/* Makes a row's line the one that passes through this place now, or the nearest place inside. */
GPI_INLINE void write_line(gp_arena *arena, int32_t row, const line *path)
{
    pair place = pair_clamp(path->place, path->low, path->high);
    pair gone = pair_scale(path->velocity, gpi_arena_clock(arena, row)->now);
    uint32_t fractions = pair_split(&arena->origins[row], pair_subtract(place, gone));
    pair_store(&arena->positions[row], place);
    pair_store(&arena->velocities[row], path->velocity);
    if (path->is_moving) {
        arena->bodies[row].fractions = fractions;
    }
}

/* How far the place is beyond a wall: above 0 past the high one, and below 0 past the low. */
GPI_INLINE pair overshoot(const line *path)
{
    return pair_subtract(path->place, pair_clamp(path->place, path->low, path->high));
}

/* Mirrors the place in each wall that it has passed, and returns on how many axes it turned. */
GPI_INLINE int reflect(line *path)
{
    pair inside = pair_clamp(path->place, path->low, path->high);
    pair over = pair_subtract(path->place, inside);
    pair turns = pair_above(pair_multiply(over, path->velocity), pair_both(0));
    path->place = pair_subtract(inside, over);
    path->velocity = pair_select(turns, pair_negate(path->velocity), path->velocity);
    return pair_count(turns);
}

/* Cuts an overshoot to at most one lap, there and back, and counts two bounces for each lap cut.
 * What is left is 0 only if there is no room to move. fmod is exact. */
static double drop_laps(double over, double lap, double *bounces)
{
    if (over == 0 || lap == 0) {
        return 0;
    }
    double rest = fmod(over, lap);
    rest = rest != 0 ? rest : copysign(lap, over);
    *bounces += 2 * floor((over - rest) / copysign(lap, over) + 0.5);
    return rest;
}

/* For a place that is more than the arena's breadth outside it. */
GPI_INLINE int32_t reflect_many_times(line *path)
{
    pair over = overshoot(path);
    pair lap = pair_scale(pair_subtract(path->high, path->low), 2);
    double bounces = 0;
    double x = drop_laps(pair_x(over), pair_x(lap), &bounces);
    double y = drop_laps(pair_y(over), pair_y(lap), &bounces);
    path->place = pair_add(pair_clamp(path->place, path->low, path->high), pair_of(x, y));
    bounces += reflect(path);
    bounces += reflect(path);
    return bounces < INT32_MAX ? (int32_t)bounces : INT32_MAX;
}

/* The last tick before the sweep's floats, with their rounding, might stray past a wall. */
GPI_INLINE int16_t due_tick(const line *path, pair speed, double clock)
{
    const pair zero = pair_both(0);
    pair reach = pair_add(pair_abs(path->low), pair_abs(path->high));
    pair error = pair_scale(pair_add(reach, pair_scale(speed, GPI_ARENA_EPOCH)), 0x1p-20);
    pair pace = pair_divide(pair_both(GPI_ARENA_TICKS), pair_max(speed, pair_both(0x1p-200)));
    /* An axis that does not move has no rounding, and so room to spare even on a wall. */
    pair margin = pair_select(pair_above(speed, zero), error, pair_both(-1));
    pair below = pair_subtract(path->place, pair_add(path->low, margin));
    pair above = pair_subtract(pair_subtract(path->high, margin), path->place);
    pair ahead = pair_select(pair_above(path->velocity, zero), above, below);
    pair is_clear = pair_above(pair_min(below, above), zero);
    pair ticks = pair_select(is_clear, pair_multiply(ahead, pace), zero);
    ticks = pair_min(ticks, pair_both(GPI_ARENA_EPOCH * GPI_ARENA_TICKS));
    double soonest = pair_x(pair_min(ticks, pair_both(pair_y(ticks))));
    return (int16_t)(soonest + (clock * GPI_ARENA_TICKS - 0.5));
}

/* In a large crowd the rows that are due lie far apart, and each would wait for memory. */
GPI_INLINE void prefetch_row(const gp_arena *arena, int32_t row)
{
    gpi_prefetch_record(&arena->bodies[row], sizeof *arena->bodies);
    gpi_prefetch_record(&arena->origins[row], 1);
    gpi_prefetch_record(&arena->velocities[row], 1);
    gpi_prefetch_record(&arena->pool.ids[row], 1);
}

int32_t gpi_arena_visit(gp_arena *restrict arena, int32_t count)
{
    int32_t event_count = 0;
    for (int32_t i = 0; i < count; i++) {
        if (i + LOOKAHEAD < count) {
            prefetch_row(arena, arena->events[i + LOOKAHEAD].id);
        }
        int32_t row = arena->events[i].id;
        const gpi_clock *clock = gpi_arena_clock(arena, row);
        line path = read_line(arena, row, clock->reached);
        pair speed = pair_abs(path.velocity);
        pair room = pair_subtract(path.high, path.low);
        pair outside = pair_abs(overshoot(&path));
        bool is_far = pair_count(pair_above(outside, room)) > 0;
        int32_t bounces = is_far ? reflect_many_times(&path) : reflect(&path);
        /* Without a bounce too: a snapshot may hold a line that runs outside a wall. */
        bool is_outside = pair_count(pair_above(outside, pair_both(0))) > 0;
        if (clock->reached >= GPI_ARENA_EPOCH || is_outside) {
            write_line(arena, row, &path);
        } else {
            /* In this order a tie keeps what was swept, so that a visit leaves even -0 alone. */
            gp_vec2 *swept = &arena->positions[row];
            pair_store(swept, pair_max(path.low, pair_min(path.high, pair_load(swept))));
        }
        arena->due[row] = due_tick(&path, speed, clock->now);
        arena->events[event_count] = (gp_bounce_event){arena->pool.ids[row], bounces};
        event_count += bounces > 0;
    }
    return event_count;
}

void gpi_arena_confine(gp_arena *arena, int32_t row)
{
    line path = read_line(arena, row, gpi_arena_clock(arena, row)->now);
    write_line(arena, row, &path);
    arena->due[row] = 0;
}

void gpi_arena_copy(gp_arena *arena, int32_t to, int32_t from)
{
    line path = read_line(arena, from, gpi_arena_clock(arena, from)->now);
    gp_vec2 position = arena->positions[from];
    arena->bodies[to] = arena->bodies[from];
    write_line(arena, to, &path);
    arena->positions[to] = position; /* as it was swept, which may round another way */
    arena->due[to] = 0;
}

void gpi_arena_launch(gp_arena *arena, int32_t row, float speed, gp_vec2 direction)
{
    line path = read_line(arena, row, gpi_arena_clock(arena, row)->now);
    double length = gpi_length(direction);
    /* Without volatile, GCC 12's vectoriser may drop a rounding to float that is widened again. */
    volatile float east = (float)(direction.x / length * speed);
    volatile float south = (float)(direction.y / length * speed);
    gp_vec2 velocity = {east, south};
    path.velocity = pair_load(&velocity);
    path.is_moving = !gpi_is_zero(velocity);
    if (path.is_moving) {
        arena->bodies[row].speed = speed;
    } else {
        arena->bodies[row].direction = direction;
    }
    write_line(arena, row, &path);
    arena->due[row] = 0;
}
