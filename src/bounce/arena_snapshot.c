/* An arena as bytes. */
#include "arena.h"

static bool is_sound(const gp_arena *arena, int32_t row)
{
    const float far = 2 * GPI_ARENA_EPOCH * GPI_ARENA_REACH;
    const gpi_body *body = &arena->bodies[row];
    gp_vec2 position = arena->positions[row];
    gp_vec2 velocity = arena->velocities[row];
    bool is_inside = position.x >= arena->min.x && position.x <= arena->max.x &&
                     position.y >= arena->min.y && position.y <= arena->max.y;
    bool can_move = gpi_is_zero(velocity) ? gpi_is_direction(body->direction)
                                          : body->speed > 0 && body->speed <= GPI_ARENA_REACH;
    return is_inside && can_move && gpi_is_within(arena->origins[row], -far, far) &&
           gpi_is_within(velocity, -GPI_ARENA_REACH, GPI_ARENA_REACH) &&
           gpi_is_within(body->size, 0, GPI_ARENA_REACH);
}

/* The two corners, the clock and the ids; then, as arrays by row, positions, origins, velocities
 * and gpi_body records. All but the clock are numbers of four bytes. */
static void transfer(gpi_archive *archive, void *handle)
{
    gp_arena *arena = handle;
    gpi_archive_numbers(archive, &arena->min, 4, 4, 2);
    gpi_archive_numbers(archive, &arena->max, 4, 4, 2);
    GPI_ARCHIVE_VALUE(archive, arena->clock);
    gp_status corners = gpi_arena_check_corners(arena->min, arena->max, NULL);
    gpi_archive_require(archive, corners == GP_STATUS_OK, "corners");
    gpi_archive_require(archive, arena->clock >= 0 && arena->clock < GPI_ARENA_EPOCH, "clock");
    gpi_pool_transfer(archive, &arena->pool, &arena->allocator);
    if (gpi_archive_is_loading(archive)) {
        gpi_archive_require_memory(archive, gpi_arena_allocate(arena));
    }
    size_t count = (size_t)arena->pool.count;
    gpi_archive_numbers(archive, arena->positions, 4, 4, 2 * count);
    gpi_archive_numbers(archive, arena->origins, 4, 4, 2 * count);
    gpi_archive_numbers(archive, arena->velocities, 4, 4, 2 * count);
    gpi_archive_numbers(archive, arena->bodies, 4, 4, sizeof(gpi_body) / 4 * count);
    for (int32_t row = 0; row < arena->pool.count && gpi_archive_is_loading(archive); row++) {
        gpi_archive_require(archive, is_sound(arena, row), "body");
    }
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
    gp_arena loaded = {.allocator = arena->allocator};
    gp_status status = gpi_snapshot_load(GPI_SNAPSHOT_ARENA, transfer, &loaded, bytes, size, error);
    if (status != GP_STATUS_OK) {
        gpi_arena_free(&loaded);
        return status;
    }
    gpi_arena_free(arena);
    *arena = loaded;
    return GP_STATUS_OK;
}
