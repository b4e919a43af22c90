/* Reads a patrol of format 1. After the two numbers that say how it moves, that holds a mover
 * (which with no graph had one tile), the targets, with no graph a record of each trip, then
 * settings, states, waypoints, and the paths that were longer than 21 steps. Guards plan their
 * paths anew. */
#include "patrol.h"

typedef struct guard_state1 {
    uint64_t steps, skipped;
    gpi_moment until, ready_at;
    gp_vec2 facing;
    gp_vec3 last_seen;
    gp_tile goal;
    uint8_t current, stop, misses;
    int8_t reached, target;
    uint8_t sees, has_heard, gave_up;
} guard_state1;

static const gpi_archive_field guard_state1_fields[] = {
    GPI_FIELD(guard_state1, steps),      GPI_FIELD(guard_state1, skipped),
    GPI_FIELD(guard_state1, until),      GPI_FIELD(guard_state1, ready_at),
    GPI_FIELDS(guard_state1, facing, 2), GPI_FIELDS(guard_state1, last_seen, 3),
    GPI_FIELD(guard_state1, goal),       GPI_FIELD(guard_state1, current),
    GPI_FIELD(guard_state1, stop),       GPI_FIELD(guard_state1, misses),
    GPI_FIELD(guard_state1, reached),    GPI_FIELD(guard_state1, target),
    GPI_FIELD(guard_state1, sees),       GPI_FIELD(guard_state1, has_heard),
    GPI_FIELD(guard_state1, gave_up),
};

/* Reads 4-byte numbers, of which only the last is wanted. */
static int32_t read_last_of_format1(gpi_archive *archive, int count)
{
    int32_t number = 0;
    for (int i = 0; i < count; i++) {
        GPI_ARCHIVE_VALUE(archive, number);
    }
    return number;
}

/* The layout and two settings; the clock; the ids; and rows of 8 numbers, the seventh the user's.
 */
bool gpi_patrol_read_mover1(gpi_archive *archive, gp_patrol *patrol)
{
    gpi_guard_arrays *arrays = &patrol->arrays;
    gpi_archive_require(archive, read_last_of_format1(archive, 3) == 1, "layout");
    read_last_of_format1(archive, 2);
    if (!gpi_clock_transfer(archive, &arrays->clock) ||
        !gpi_pool_transfer(archive, &arrays->pool, &patrol->allocator) ||
        !gpi_archive_require_memory(archive,
                                    gpi_guard_arrays_allocate(patrol, arrays->pool.capacity))) {
        return false;
    }
    for (int32_t index = 0; index < arrays->pool.count; index++) {
        arrays->settings[index].user = read_last_of_format1(archive, 7);
        read_last_of_format1(archive, 1);
    }
    return archive->status == GP_STATUS_OK;
}

static void read_guard_settings1(gpi_archive *archive, gp_patrol *patrol, int32_t index)
{
    gpi_guard_settings *settings = &patrol->arrays.settings[index];
    uint8_t *bytes = (uint8_t *)settings;
    size_t times = offsetof(gpi_guard_settings, home);
    gpi_archive_numbers(archive, bytes, 8, 8, times / 8);
    gpi_archive_numbers(archive, bytes + times, 4, 4,
                        (offsetof(gpi_guard_settings, has_pattern) - times) / 4);
    settings->target_id = GP_NO_ID;
    settings->target_team = -1;
    if (patrol->graph) {
        const gp_walkers *crowd = patrol->behaviour.crowd;
        int32_t row = gpi_crowd_row(crowd, patrol->behaviour.ids[index]);
        settings->user = gpi_crowd_member(crowd, row)->user;
    }
}

/* A guard that had lost its target keeps the memory that it had left. */
static void read_guard_state1(gpi_archive *archive, gpi_guard_state *state)
{
    guard_state1 old = {0};
    GPI_ARCHIVE_TABLE(archive, &old, 1, guard_state1_fields);
    bool is_at_home = old.current == GP_GUARD_IDLE && old.until == GPI_NEVER;
    *state = (gpi_guard_state){.skipped = old.skipped,
                               .until = old.until,
                               .ready_at = old.ready_at,
                               .facing = old.facing,
                               .last_seen = old.last_seen,
                               .goal = GP_NO_TILE,
                               .target_id = GP_NO_ID,
                               .target = (int8_t)(old.has_heard ? GPI_NO_TARGET : old.target),
                               .reached = (int8_t)(is_at_home ? 0 : old.reached),
                               .current = old.current,
                               .sight = old.sees ? GPI_SEES_TARGET : GPI_SEES_NOTHING,
                               .stop = old.stop,
                               .misses = old.misses,
                               .trip = state->trip,
                               .has_heard = old.has_heard,
                               .gave_up = old.gave_up};
}

void gpi_patrol_read_guards1(gpi_archive *archive, gp_patrol *patrol)
{
    gpi_guard_state *states = patrol->behaviour.records;
    int32_t count = patrol->behaviour.count;
    for (int32_t index = 0; index < count; index++) {
        int32_t trip = GPI_NO_TRIP;
        if (!patrol->graph) {
            gpi_archive_numbers(archive, &patrol->behaviour.positions[index], 4, 4, 3);
            patrol->arrays.hidden[index] = (uint32_t)read_last_of_format1(archive, 4);
            GPI_ARCHIVE_VALUE(archive, trip);
            gpi_archive_require(archive, trip >= 0 && trip <= GPI_NO_TRIP, "trip");
        }
        states[index].trip = (uint8_t)trip;
    }
    for (int32_t index = 0; index < count; index++) {
        read_guard_settings1(archive, patrol, index);
    }
    for (int32_t index = 0; index < count; index++) {
        read_guard_state1(archive, &states[index]);
        states[index].trip = states[index].has_heard ? GPI_NO_TRIP : states[index].trip;
    }
}

/* For each row that has one: its number, a count, and 16 bytes for each. Then the number of rows.
 */
void gpi_patrol_skip_paths1(gpi_archive *archive, const gp_patrol *patrol)
{
    int32_t end = patrol->behaviour.count;
    for (int32_t least = 0;;) {
        int32_t row = read_last_of_format1(archive, 1);
        int32_t count = 0;
        if (!gpi_archive_require(archive, row >= least && row <= end, "path") || row == end ||
            !gpi_archive_count(archive, &count, GP_MAX_TILES, 16)) {
            return;
        }
        read_last_of_format1(archive, 4 * count);
        least = row + 1;
    }
}

void gpi_patrol_finish_format1(gp_patrol *patrol)
{
    for (int32_t index = 0; patrol->graph && index < patrol->arrays.count; index++) {
        gpi_guard guard = gpi_guard_at(patrol, index);
        gp_walkers_set_team(patrol->behaviour.crowd, patrol->behaviour.ids[index], GPI_GUARD_TEAM,
                            0);
        gpi_guard_wake(&guard);
    }
}
