/* An arena's life, its bodies' comings and goings, and what can be read of them. */
#include "arena.h"

enum {
    CACHE_LINE = 64
};

void gp_arena_def_init(gp_arena_def *def)
{
    if (def) {
        *def = (gp_arena_def){.max = {16, 16}, .capacity = 1024};
    }
}

void gp_body_def_init(gp_body_def *def)
{
    if (def) {
        *def = (gp_body_def){.size = {1, 1}, .speed = 1};
    }
}

/* A block of rows fills whole cache lines, so every array starts on one. */
bool gpi_arena_allocate(gp_arena *arena)
{
    size_t blocks = gpi_arena_blocks(arena->pool.capacity);
    size_t rows = blocks * GPI_ARENA_BLOCK;
    size_t row_size =
        3 * sizeof(gp_vec2) + sizeof *arena->bodies + sizeof *arena->events + sizeof *arena->due;
    size_t size =
        CACHE_LINE + rows * row_size + blocks * sizeof *arena->clocks + sizeof *arena->events;
    uint8_t *memory = gpi_allocate(&arena->allocator, size, 1);
    if (!memory) {
        return false;
    }
    arena->memory = memory;
    arena->positions = (gp_vec2 *)(memory + (0 - (uintptr_t)memory) % CACHE_LINE);
    arena->origins = arena->positions + rows;
    arena->velocities = arena->origins + rows;
    arena->bodies = (gpi_body *)(arena->velocities + rows);
    arena->due = (int16_t *)(arena->bodies + rows);
    arena->clocks = (gpi_clock *)(arena->due + rows);
    arena->events = (gp_bounce_event *)(arena->clocks + blocks);
    return true;
}

void gpi_arena_free(gp_arena *arena)
{
    gpi_pool_free(&arena->pool, &arena->allocator);
    gpi_release(&arena->allocator, arena->memory);
}

static bool is_point(gp_vec2 point)
{
    return gpi_is_within(point, -GPI_ARENA_REACH, GPI_ARENA_REACH);
}

static bool is_speed(float speed)
{
    return speed >= 0 && speed <= GPI_ARENA_REACH;
}

gp_status gpi_arena_check_corners(gp_vec2 min, gp_vec2 max, gp_error *error)
{
    if (!is_point(min) || !is_point(max)) {
        return GPI_INVALID(error, "%s must be from -1e9 to 1e9", is_point(min) ? "max" : "min");
    }
    if (max.x < min.x || max.y < min.y) {
        return GPI_INVALID(error, "max.%s is below min", max.x < min.x ? "x" : "y");
    }
    return GP_STATUS_OK;
}

/* Adding 0 turns -0 into 0, or the sign of a body on that wall would show when it was visited. */
static void set_corners(gp_arena *arena, gp_vec2 min, gp_vec2 max)
{
    arena->min = (gp_vec2){min.x + 0.0F, min.y + 0.0F};
    arena->max = (gp_vec2){max.x + 0.0F, max.y + 0.0F};
}

gp_status gp_arena_create(const gp_arena_def *def, gp_arena **arena, gp_error *error)
{
    if (!arena) {
        return GPI_INVALID(error, "arena is NULL");
    }
    *arena = NULL;
    if (!def) {
        return GPI_INVALID(error, "def is NULL");
    }
    gp_arena made = {0};
    gp_status status = gpi_arena_check_corners(def->min, def->max, error);
    if (status == GP_STATUS_OK) {
        status = gpi_pool_check_capacity(def->capacity, error);
    }
    if (status == GP_STATUS_OK) {
        status = gpi_allocator_from_def(def->allocator, &made.allocator, error);
    }
    if (status != GP_STATUS_OK) {
        return status;
    }
    if (gpi_pool_init(&made.pool, &made.allocator, def->capacity) && gpi_arena_allocate(&made)) {
        *arena = gpi_allocate(&made.allocator, 1, sizeof made);
    }
    if (!*arena) {
        gpi_arena_free(&made);
        return gpi_out_of_memory(error);
    }
    set_corners(&made, def->min, def->max);
    made.sweep = gpi_arena_choose_sweep();
    **arena = made;
    return GP_STATUS_OK;
}

void gp_arena_destroy(gp_arena *arena)
{
    if (arena) {
        gpi_arena_free(arena);
        gpi_release(&arena->allocator, arena);
    }
}

gp_status gp_arena_resize(gp_arena *arena, const gp_vec2 *min, const gp_vec2 *max)
{
    if (!arena || !min || !max || gpi_arena_check_corners(*min, *max, NULL) != GP_STATUS_OK) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    set_corners(arena, *min, *max);
    for (int32_t row = 0; row < arena->pool.count; row++) {
        gpi_arena_confine(arena, row);
    }
    return GP_STATUS_OK;
}

static gp_status check_body(const gp_body_def *def, const gp_rng *rng, gp_error *error)
{
    if (!is_point(def->position)) {
        return GPI_INVALID(error, "position must be from -1e9 to 1e9");
    }
    if (!gpi_is_within(def->size, 0, GPI_ARENA_REACH)) {
        return GPI_INVALID(error, "size must be from 0 to 1e9");
    }
    if (!is_speed(def->speed)) {
        return GPI_INVALID(error, "speed must be from 0 to 1e9");
    }
    if (!gpi_is_within(def->direction, -FLT_MAX, FLT_MAX)) {
        return GPI_INVALID(error, "direction must be finite");
    }
    if (gpi_is_zero(def->direction) && !rng) {
        return GPI_INVALID(error, "rng is NULL, and direction is 0, 0, which asks for a draw");
    }
    return GP_STATUS_OK;
}

/* Each block is ahead of the one before by the golden section of an epoch, near enough, so that any
 * number of them lie evenly round it. A multiple of 1/128 loses nothing to rounding. */
static void start_clock(gp_arena *arena, int32_t row)
{
    double start = row > 0 ? gpi_arena_clock(arena, row - 1)->now + 391.0 / 128 : 0;
    gpi_arena_clock(arena, row)->now = fmod(start, GPI_ARENA_EPOCH);
}

gp_status gp_arena_add(gp_arena *arena, const gp_body_def *def, gp_rng *rng, gp_id *id,
                       gp_error *error)
{
    if (!arena || !def) {
        return GPI_INVALID(error, "%s is NULL", arena ? "def" : "arena");
    }
    gp_status status = check_body(def, rng, error);
    if (status == GP_STATUS_OK) {
        status = gpi_pool_check_room(&arena->pool, error);
    }
    if (status != GP_STATUS_OK) {
        return status;
    }
    gp_vec2 direction = def->direction;
    if (gpi_is_zero(direction)) {
        gp_rng_direction(rng, &direction);
    }
    int32_t row = arena->pool.count;
    gp_id added = gpi_pool_add(&arena->pool);
    if (row % GPI_ARENA_BLOCK == 0) {
        start_clock(arena, row);
    }
    arena->origins[row] = def->position;
    arena->velocities[row] = (gp_vec2){0, 0};
    arena->bodies[row] = (gpi_body){.size = def->size, .user = def->user};
    gpi_arena_launch(arena, row, def->speed, direction);
    if (id) {
        *id = added;
    }
    return GP_STATUS_OK;
}

static int32_t find_row(const gp_arena *arena, gp_id id)
{
    return arena ? gpi_pool_row(&arena->pool, id) : -1;
}

gp_status gp_arena_remove(gp_arena *arena, gp_id id)
{
    int32_t row = find_row(arena, id);
    if (row < 0) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    gpi_pool_remove(&arena->pool, row);
    gpi_arena_copy(arena, row, arena->pool.count);
    return GP_STATUS_OK;
}

static float speed_of(const gp_arena *arena, int32_t row)
{
    return gpi_is_zero(arena->velocities[row]) ? 0 : arena->bodies[row].speed;
}

/* Of any length but 0. */
static gp_vec2 direction_of(const gp_arena *arena, int32_t row)
{
    gp_vec2 velocity = arena->velocities[row];
    return gpi_is_zero(velocity) ? arena->bodies[row].direction : velocity;
}

gp_status gp_arena_set_speed(gp_arena *arena, gp_id id, float speed)
{
    int32_t row = find_row(arena, id);
    if (row < 0 || !is_speed(speed)) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    gpi_arena_launch(arena, row, speed, direction_of(arena, row));
    return GP_STATUS_OK;
}

gp_status gp_arena_set_direction(gp_arena *arena, gp_id id, const gp_vec2 *direction)
{
    int32_t row = find_row(arena, id);
    if (row < 0 || !direction || !gpi_is_direction(*direction)) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    gpi_arena_launch(arena, row, speed_of(arena, row), *direction);
    return GP_STATUS_OK;
}

gp_status gp_arena_position(const gp_arena *arena, gp_id id, gp_vec2 *position)
{
    int32_t row = find_row(arena, id);
    if (row < 0 || !position) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    *position = arena->positions[row];
    return GP_STATUS_OK;
}

static gp_body describe(const gp_arena *arena, int32_t row)
{
    gp_vec2 direction = direction_of(arena, row);
    double length = gpi_length(direction);
    return (gp_body){
        .id = arena->pool.ids[row],
        .user = arena->bodies[row].user,
        .position = arena->positions[row],
        .size = arena->bodies[row].size,
        .speed = speed_of(arena, row),
        .direction = {(float)(direction.x / length), (float)(direction.y / length)},
    };
}

gp_status gp_arena_get(const gp_arena *arena, gp_id id, gp_body *body)
{
    int32_t row = find_row(arena, id);
    if (row < 0 || !body) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    *body = describe(arena, row);
    return GP_STATUS_OK;
}

gp_status gp_arena_get_all(const gp_arena *arena, gp_body *rows, int32_t row_count)
{
    if (!arena || row_count != arena->pool.count || (!rows && row_count > 0)) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    for (int32_t row = 0; row < row_count; row++) {
        rows[row] = describe(arena, row);
    }
    return GP_STATUS_OK;
}

gp_id gp_arena_body_at(const gp_arena *arena, const gp_vec2 *point)
{
    if (!arena || !point) {
        return GP_NO_ID;
    }
    for (int32_t row = arena->pool.count - 1; row >= 0; row--) {
        gp_vec2 corner = arena->positions[row];
        gp_vec2 size = arena->bodies[row].size;
        /* One branch, which is seldom taken, is quicker than four that are hard to foresee. */
        if ((point->x >= corner.x) & (point->x <= corner.x + size.x) & (point->y >= corner.y) &
            (point->y <= corner.y + size.y)) {
            return arena->pool.ids[row];
        }
    }
    return GP_NO_ID;
}

const gp_id *gp_arena_ids(const gp_arena *arena, int32_t *count)
{
    if (count) {
        *count = arena ? arena->pool.count : 0;
    }
    return arena ? arena->pool.ids : NULL;
}

const gp_vec2 *gp_arena_positions(const gp_arena *arena, int32_t *count)
{
    return gp_arena_ids(arena, count) ? arena->positions : NULL;
}

const gp_bounce_event *gp_arena_events(const gp_arena *arena, int32_t *count)
{
    if (count) {
        *count = arena ? arena->event_count : 0;
    }
    return arena ? arena->events : NULL;
}
