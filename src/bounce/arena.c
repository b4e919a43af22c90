/* The public calls that both kinds of arena share. */
#include "arena.h"

#include "../base/simd.h"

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

static void free_arena_arrays(gp_arena *arena, bool is_last)
{
    if (arena->kind->release) {
        arena->kind->release(arena, is_last);
    }
    gpi_pool_free(&arena->pool, &arena->allocator);
    gpi_release(&arena->allocator, arena->memory);
}

static bool is_body_speed(float speed)
{
    return speed >= 0 && speed <= GPI_ARENA_LIMIT;
}

gp_status gpi_arena_create(gp_arena *made, const gp_arena_def *def, gp_arena **arena,
                           gp_error *error)
{
    gp_status status = gpi_pool_check_capacity(def->capacity, error);
    if (status == GP_STATUS_OK && (def->allocator || !made->graph)) {
        status = gpi_allocator_from_def(def->allocator, &made->allocator, error);
    }
    if (status != GP_STATUS_OK) {
        return status;
    }
    if (gpi_pool_init(&made->pool, &made->allocator, def->capacity) && made->kind->allocate(made)) {
        *arena = gpi_allocate(&made->allocator, 1, sizeof *made);
    }
    if (!*arena) {
        free_arena_arrays(made, false);
        return gpi_out_of_memory(error);
    }
    made->simd_width = gpi_simd_width();
    **arena = *made;
    return GP_STATUS_OK;
}

void gp_arena_destroy(gp_arena *arena)
{
    if (arena) {
        free_arena_arrays(arena, true);
        gpi_release(&arena->allocator, arena);
    }
}

static gp_status check_body_def(const gp_arena *arena, const gp_body_def *def, const gp_rng *rng,
                                gp_error *error)
{
    if (!gpi_arena_is_point(def->position)) {
        return GPI_INVALID(error, "position must be from -1e9 to 1e9");
    }
    if (!gpi_vec2_is_within(def->size, 0, GPI_ARENA_LIMIT)) {
        return GPI_INVALID(error, "size must be from 0 to 1e9");
    }
    if (!is_body_speed(def->speed)) {
        return GPI_INVALID(error, "speed must be from 0 to 1e9");
    }
    if (!gpi_vec2_is_within(def->direction, -FLT_MAX, FLT_MAX)) {
        return GPI_INVALID(error, "direction must be finite");
    }
    if (def->on_hit < GP_HIT_BOUNCE || def->on_hit > GP_HIT_SLIDE) {
        return GPI_INVALID(error, "on_hit must be a GP_HIT_ value");
    }
    if (def->on_hit != GP_HIT_BOUNCE && !arena->graph) {
        return GPI_INVALID(error, "on_hit can stop or slide only after gp_arena_create_on");
    }
    if (gpi_vec2_is_zero(def->direction) && !rng) {
        return GPI_INVALID(error, "rng is NULL, and direction is 0, 0, which asks for a draw");
    }
    if (arena->lacks_corners) {
        return GPI_INVALID(error, "arena has no room: its min and max are still 0, 0");
    }
    return GP_STATUS_OK;
}

gp_status gp_arena_add(gp_arena *arena, const gp_body_def *def, gp_rng *rng, gp_id *id,
                       gp_error *error)
{
    if (id) {
        *id = GP_NO_ID;
    }
    if (!arena || !def) {
        return GPI_INVALID(error, "%s is NULL", arena ? "def" : "arena");
    }
    gp_status status = check_body_def(arena, def, rng, error);
    if (status == GP_STATUS_OK) {
        status = gpi_pool_check_room(&arena->pool, error);
    }
    if (status != GP_STATUS_OK) {
        return status;
    }
    gp_vec2 direction = def->direction;
    if (gpi_vec2_is_zero(direction)) {
        gp_rng_direction(rng, &direction);
    }
    int32_t row = arena->pool.count;
    gp_id added = gpi_pool_add(&arena->pool);
    arena->bodies[row] = (gpi_body){.size = def->size, .user = def->user};
    arena->kind->add(arena, row, def);
    arena->kind->launch(arena, row, def->speed, direction);
    if (id) {
        *id = added;
    }
    return GP_STATUS_OK;
}

static int32_t find_body_row(const gp_arena *arena, gp_id id)
{
    return arena ? gpi_pool_row(&arena->pool, id) : -1;
}

gp_status gp_arena_remove(gp_arena *arena, gp_id id)
{
    int32_t row = find_body_row(arena, id);
    if (row < 0) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    gpi_pool_remove(&arena->pool, row);
    arena->kind->copy(arena, row, arena->pool.count);
    return GP_STATUS_OK;
}

gp_status gp_arena_set_speed(gp_arena *arena, gp_id id, float speed)
{
    int32_t row = find_body_row(arena, id);
    if (row < 0 || !is_body_speed(speed)) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    gp_vec2 direction;
    arena->kind->heading(arena, row, &direction);
    arena->kind->launch(arena, row, speed, direction);
    return GP_STATUS_OK;
}

gp_status gp_arena_set_direction(gp_arena *arena, gp_id id, const gp_vec2 *direction)
{
    int32_t row = find_body_row(arena, id);
    if (row < 0 || !direction || !gpi_vec2_is_direction(*direction)) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    gp_vec2 before;
    arena->kind->launch(arena, row, arena->kind->heading(arena, row, &before), *direction);
    return GP_STATUS_OK;
}

gp_status gp_arena_step(gp_arena *arena, double seconds)
{
    if (!arena || !(seconds >= 0 && seconds <= DBL_MAX)) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    /* Long before this cap, one bit of the step is many laps. It keeps distances finite. */
    return arena->kind->step(arena, seconds < 1e200 ? seconds : 1e200);
}

gp_status gp_arena_position(const gp_arena *arena, gp_id id, gp_vec2 *position)
{
    int32_t row = find_body_row(arena, id);
    if (row < 0 || !position) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    *position = arena->positions[row];
    return GP_STATUS_OK;
}

static gp_body describe_body(const gp_arena *arena, int32_t row)
{
    gp_vec2 direction;
    float speed = arena->kind->heading(arena, row, &direction);
    double length = gpi_vec2_length(direction);
    return (gp_body){
        .id = arena->pool.ids[row],
        .user = arena->bodies[row].user,
        .position = arena->positions[row],
        .size = arena->bodies[row].size,
        .speed = speed,
        .direction = {(float)(direction.x / length), (float)(direction.y / length)},
    };
}

gp_status gp_arena_get(const gp_arena *arena, gp_id id, gp_body *body)
{
    int32_t row = find_body_row(arena, id);
    if (row < 0 || !body) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    *body = describe_body(arena, row);
    return GP_STATUS_OK;
}

gp_status gp_arena_get_all(const gp_arena *arena, gp_body *rows, int32_t row_count)
{
    if (!arena || row_count != arena->pool.count || (!rows && row_count > 0)) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    for (int32_t row = 0; row < row_count; row++) {
        rows[row] = describe_body(arena, row);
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

gp_status gp_arena_save(const gp_arena *arena, uint8_t *bytes, size_t capacity, size_t *size)
{
    if (!arena) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    return gpi_snapshot_save(arena->kind->snapshot, arena->kind->transfer, arena, bytes, capacity,
                             size);
}

gp_status gp_arena_load(gp_arena *arena, const uint8_t *bytes, size_t size, gp_error *error)
{
    if (!arena) {
        return GPI_INVALID(error, "arena is NULL");
    }
    gp_arena loaded = {.kind = arena->kind,
                       .allocator = arena->allocator,
                       .graph = arena->graph,
                       .simd_width = arena->simd_width};
    gp_status status = gpi_snapshot_load(arena->kind->snapshot, arena->kind->transfer, &loaded,
                                         bytes, size, error);
    if (status != GP_STATUS_OK) {
        free_arena_arrays(&loaded, false);
        return status;
    }
    free_arena_arrays(arena, false);
    *arena = loaded;
    return GP_STATUS_OK;
}
