/* A rectangular arena's memory, rows and snapshot. */
#include "rectangle.h"

enum {
    ARENA_ALIGNMENT = 64
};

static gp_status check_arena_corners(gp_vec2 min, gp_vec2 max, gp_error *error)
{
    if (!gpi_arena_is_point(min) || !gpi_arena_is_point(max)) {
        return GPI_INVALID(error, "%s must be from -1e9 to 1e9",
                           gpi_arena_is_point(min) ? "max" : "min");
    }
    if (max.x < min.x || max.y < min.y) {
        return GPI_INVALID(error, "max.%s is below min", max.x < min.x ? "x" : "y");
    }
    return GP_STATUS_OK;
}

/* Adding 0 turns -0 into 0, or the sign of a body on that wall would show when it was visited. */
static void set_arena_corners(gp_arena *arena, gp_vec2 min, gp_vec2 max)
{
    arena->min = (gp_vec2){min.x + 0.0F, min.y + 0.0F};
    arena->max = (gp_vec2){max.x + 0.0F, max.y + 0.0F};
    arena->lacks_corners = false;
}

/* A block of rows fills whole cache lines, so every array starts on one. There is one event to
 * spare, as a step lists the rows to visit in their ids. */
static bool allocate_rectangle(gp_arena *arena)
{
    size_t blocks = gpi_arena_blocks(arena->pool.capacity);
    size_t rows = blocks * GPI_ARENA_BLOCK;
    size_t row_size =
        3 * sizeof(gp_vec2) + sizeof *arena->bodies + sizeof *arena->events + sizeof *arena->due;
    size_t size =
        ARENA_ALIGNMENT + rows * row_size + blocks * sizeof *arena->clocks + sizeof *arena->events;
    uint8_t *memory = gpi_allocate(&arena->allocator, size, 1);
    if (!memory) {
        return false;
    }
    arena->memory = memory;
    arena->positions = (gp_vec2 *)(memory + (0 - (uintptr_t)memory) % ARENA_ALIGNMENT);
    arena->origins = arena->positions + rows;
    arena->velocities = arena->origins + rows;
    arena->bodies = (gpi_body *)(arena->velocities + rows);
    arena->due = (int16_t *)(arena->bodies + rows);
    arena->clocks = (gpi_block_clock *)(arena->due + rows);
    arena->events = (gp_bounce_event *)(arena->clocks + blocks);
    return true;
}

/* Each block is ahead of the one before by the golden section of an epoch, near enough, so that any
 * number of them lie evenly round it. A multiple of 1/128 loses nothing to rounding. */
static void start_block_clock(gp_arena *arena, int32_t row)
{
    double start = row > 0 ? gpi_arena_clock(arena, row - 1)->now + 391.0 / 128 : 0;
    gpi_arena_clock(arena, row)->now = fmod(start, GPI_ARENA_EPOCH);
}

static void add_to_rectangle(gp_arena *arena, int32_t row, const gp_body_def *def)
{
    if (row % GPI_ARENA_BLOCK == 0) {
        start_block_clock(arena, row);
    }
    arena->origins[row] = def->position;
    arena->velocities[row] = (gp_vec2){0, 0};
}

static float heading_in_rectangle(const gp_arena *arena, int32_t row, gp_vec2 *direction)
{
    bool is_still = gpi_vec2_is_zero(arena->velocities[row]);
    *direction = is_still ? arena->bodies[row].direction : arena->velocities[row];
    return is_still ? 0 : arena->bodies[row].speed;
}

/* With no branch, so that it is done in vectors. */
static bool are_vectors_within(const gp_vec2 *vectors, size_t count, gp_vec2 least, gp_vec2 most)
{
    int32_t east = -1;
    int32_t south = -1;
    for (size_t i = 0; i < count; i++) {
        east &= -((vectors[i].x >= least.x) & (vectors[i].x <= most.x));
        south &= -((vectors[i].y >= least.y) & (vectors[i].y <= most.y));
    }
    return east && south;
}

static bool are_bodies_valid(const gp_arena *arena, size_t count)
{
    const float limit = GPI_ARENA_LIMIT;
    const float farthest = 2 * GPI_ARENA_EPOCH * limit;
    for (size_t row = 0; row < count; row++) {
        const gpi_body *body = &arena->bodies[row];
        bool can_move = gpi_vec2_is_zero(arena->velocities[row])
                            ? gpi_vec2_is_direction(body->direction)
                            : body->speed > 0 && body->speed <= limit;
        if (!can_move || !gpi_vec2_is_within(body->size, 0, limit)) {
            return false;
        }
    }
    return are_vectors_within(arena->positions, count, arena->min, arena->max) &&
           are_vectors_within(arena->origins, count, (gp_vec2){-farthest, -farthest},
                              (gp_vec2){farthest, farthest}) &&
           are_vectors_within(arena->velocities, count, (gp_vec2){-limit, -limit},
                              (gp_vec2){limit, limit});
}

/* The two corners and the ids; a clock, as a double, for each 64 rows; then, as arrays by row,
 * positions, origins, velocities and gpi_body records, all in numbers of four bytes. */
static void transfer_rectangle(gpi_archive *archive, void *handle)
{
    gp_arena *arena = handle;
    gpi_archive_numbers(archive, &arena->min, 4, 4, 2);
    gpi_archive_numbers(archive, &arena->max, 4, 4, 2);
    gp_status corners = check_arena_corners(arena->min, arena->max, NULL);
    gpi_archive_require(archive, corners == GP_STATUS_OK, "corners");
    if (!gpi_pool_transfer(archive, &arena->pool, &arena->allocator) ||
        !gpi_archive_require_memory(archive, !archive->in || allocate_rectangle(arena))) {
        return;
    }
    for (size_t block = 0; block < gpi_arena_blocks(arena->pool.count); block++) {
        double *now = &arena->clocks[block].now;
        GPI_ARCHIVE_VALUE(archive, *now);
        gpi_archive_require(archive, *now >= 0 && *now < GPI_ARENA_EPOCH, "clock");
    }
    size_t count = (size_t)arena->pool.count;
    gpi_archive_numbers(archive, arena->positions, 4, 4, 2 * count);
    gpi_archive_numbers(archive, arena->origins, 4, 4, 2 * count);
    gpi_archive_numbers(archive, arena->velocities, 4, 4, 2 * count);
    gpi_archive_numbers(archive, arena->bodies, 4, 4, sizeof(gpi_body) / 4 * count);
    gpi_archive_require(archive, !gpi_archive_is_loading(archive) || are_bodies_valid(arena, count),
                        "body");
}

static const gpi_arena_kind rectangle_kind = {
    .snapshot = GPI_SNAPSHOT_ARENA,
    .transfer = transfer_rectangle,
    .allocate = allocate_rectangle,
    .add = add_to_rectangle,
    .launch = gpi_arena_launch,
    .heading = heading_in_rectangle,
    .copy = gpi_arena_copy,
    .step = gpi_arena_sweep,
};

gp_status gp_arena_create(const gp_arena_def *def, gp_arena **arena, gp_error *error)
{
    if (arena) {
        *arena = NULL;
    }
    if (!arena || !def) {
        return GPI_INVALID(error, "%s is NULL", arena ? "def" : "arena");
    }
    gp_arena made = {.kind = &rectangle_kind};
    set_arena_corners(&made, def->min, def->max);
    made.lacks_corners = gpi_vec2_is_zero(def->min) && gpi_vec2_is_zero(def->max);
    gp_status status = check_arena_corners(def->min, def->max, error);
    return status == GP_STATUS_OK ? gpi_arena_create(&made, def, arena, error) : status;
}

gp_status gp_arena_resize(gp_arena *arena, const gp_vec2 *min, const gp_vec2 *max)
{
    if (!arena || arena->graph || !min || !max ||
        check_arena_corners(*min, *max, NULL) != GP_STATUS_OK) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    set_arena_corners(arena, *min, *max);
    for (int32_t row = 0; row < arena->pool.count; row++) {
        gpi_arena_confine(arena, row);
    }
    return GP_STATUS_OK;
}
