/* An arena as bytes. */
#include "arena.h"

/* With no branch, so that it is done in vectors. */
static bool are_within(const gp_vec2 *vectors, size_t count, gp_vec2 least, gp_vec2 most)
{
    int32_t east = -1;
    int32_t south = -1;
    for (size_t i = 0; i < count; i++) {
        east &= -((vectors[i].x >= least.x) & (vectors[i].x <= most.x));
        south &= -((vectors[i].y >= least.y) & (vectors[i].y <= most.y));
    }
    return east && south;
}

static bool are_sound(const gp_arena *arena, size_t count)
{
    const float reach = GPI_ARENA_REACH;
    const float far = 2 * GPI_ARENA_EPOCH * reach;
    for (size_t row = 0; row < count; row++) {
        const gpi_body *body = &arena->bodies[row];
        bool can_move = gpi_is_zero(arena->velocities[row])
                            ? gpi_is_direction(body->direction)
                            : body->speed > 0 && body->speed <= reach;
        if (!can_move || !gpi_is_within(body->size, 0, reach)) {
            return false;
        }
    }
    return are_within(arena->positions, count, arena->min, arena->max) &&
           are_within(arena->origins, count, (gp_vec2){-far, -far}, (gp_vec2){far, far}) &&
           are_within(arena->velocities, count, (gp_vec2){-reach, -reach}, (gp_vec2){reach, reach});
}

/* The two corners and the ids; a clock, as a double, for each 64 rows; then, as arrays by row,
 * positions, origins, velocities and gpi_body records, all in numbers of four bytes. */
static void transfer(gpi_archive *archive, void *handle)
{
    gp_arena *arena = handle;
    gpi_archive_numbers(archive, &arena->min, 4, 4, 2);
    gpi_archive_numbers(archive, &arena->max, 4, 4, 2);
    gp_status corners = gpi_arena_check_corners(arena->min, arena->max, NULL);
    gpi_archive_require(archive, corners == GP_STATUS_OK, "corners");
    if (!gpi_pool_transfer(archive, &arena->pool, &arena->allocator) ||
        !gpi_archive_require_memory(archive, !archive->in || gpi_arena_allocate(arena))) {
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
    gpi_archive_require(archive, !gpi_archive_is_loading(archive) || are_sound(arena, count),
                        "body");
}

gp_status gp_arena_save(const gp_arena *arena, uint8_t *bytes, size_t capacity, size_t *size)
{
    return gpi_snapshot_save(GPI_SNAPSHOT_ARENA, transfer, arena, bytes, capacity, size);
}

gp_status gp_arena_load(gp_arena *arena, const uint8_t *bytes, size_t size, gp_error *error)
{
    if (!arena) {
        return GPI_INVALID(error, "arena is NULL");
    }
    gp_arena loaded = {.allocator = arena->allocator, .sweep = arena->sweep};
    gp_status status = gpi_snapshot_load(GPI_SNAPSHOT_ARENA, transfer, &loaded, bytes, size, error);
    if (status != GP_STATUS_OK) {
        gpi_arena_free(&loaded);
        return status;
    }
    gpi_arena_free(arena);
    *arena = loaded;
    return GP_STATUS_OK;
}
