/* A patrol as bytes. */
#include "patrol.h"

_Static_assert(sizeof(gpi_guard_settings) == 96 && sizeof(gpi_guard_state) == 64,
               "records are saved whole");

static const gpi_archive_field guard_settings_fields[] = {
    GPI_FIELD(gpi_guard_settings, wait),           GPI_FIELD(gpi_guard_settings, memory),
    GPI_FIELD(gpi_guard_settings, cooldown),       GPI_FIELDS(gpi_guard_settings, home, 3),
    GPI_FIELDS(gpi_guard_settings, facing, 2),     GPI_FIELD(gpi_guard_settings, speed),
    GPI_FIELD(gpi_guard_settings, chase_speed),    GPI_FIELD(gpi_guard_settings, notice_range),
    GPI_FIELD(gpi_guard_settings, give_up_range),  GPI_FIELD(gpi_guard_settings, attack_range),
    GPI_FIELD(gpi_guard_settings, leash_radius),   GPI_FIELD(gpi_guard_settings, cone_cosine),
    GPI_FIELD(gpi_guard_settings, waypoint_count), GPI_FIELD(gpi_guard_settings, reverses),
    GPI_FIELD(gpi_guard_settings, has_pattern),    GPI_FIELD(gpi_guard_settings, user),
    GPI_FIELD(gpi_guard_settings, target_id),      GPI_FIELD(gpi_guard_settings, target_team),
};

static const gpi_archive_field guard_state_fields[] = {
    GPI_FIELD(gpi_guard_state, skipped),       GPI_FIELD(gpi_guard_state, until),
    GPI_FIELD(gpi_guard_state, ready_at),      GPI_FIELDS(gpi_guard_state, facing, 2),
    GPI_FIELDS(gpi_guard_state, last_seen, 3), GPI_FIELD(gpi_guard_state, goal),
    GPI_FIELD(gpi_guard_state, target_id),     GPI_FIELD(gpi_guard_state, target),
    GPI_FIELD(gpi_guard_state, reached),       GPI_FIELD(gpi_guard_state, current),
    GPI_FIELD(gpi_guard_state, sight),         GPI_FIELD(gpi_guard_state, stop),
    GPI_FIELD(gpi_guard_state, misses),        GPI_FIELD(gpi_guard_state, trip),
    GPI_FIELD(gpi_guard_state, has_heard),     GPI_FIELD(gpi_guard_state, gave_up),
    GPI_FIELD(gpi_guard_state, is_pacing),     GPI_FIELDS(gpi_guard_state, unused, 2),
};

/* A load's blank patrol, and what it found. */
typedef struct loaded_patrol {
    gp_patrol patrol;
    int format;
} loaded_patrol;

static bool is_guard_span(gpi_moment span, double least)
{
    return span >= gpi_moments(least) && span <= gpi_moments(GPI_LONGEST_GUARD_TIME) && !(span & 1);
}

static bool are_guard_settings_valid(const gp_patrol *patrol, const gpi_guard_settings *settings)
{
    return gpi_guard_settings_check(patrol, settings, NULL) == GP_STATUS_OK &&
           is_guard_span(settings->wait, 0) && is_guard_span(settings->memory, 0) &&
           is_guard_span(settings->cooldown, GPI_SHORTEST_COOLDOWN) &&
           settings->waypoint_count >= 0 && settings->waypoint_count <= GP_MAX_WAYPOINTS &&
           ((settings->reverses | settings->has_pattern) & ~1) == 0;
}

/* Not yet set, or a moment of choice, or never. */
static bool is_guard_timer(gpi_moment moment)
{
    return moment == 0 || moment == GPI_NEVER || (moment > 0 && moment < GPI_NEVER && moment & 1);
}

static bool is_guard_state_valid(const gp_patrol *patrol, const gpi_guard_state *state,
                                 const gpi_guard_settings *settings)
{
    bool has_target = gpi_has_target(state);
    bool fits_target = state->target >= GPI_NO_TARGET && state->target < GP_MAX_PATROL_TARGETS &&
                       (state->target_id == GP_NO_ID || (patrol->graph && state->target < 0)) &&
                       state->sight <= (has_target ? GPI_IN_RANGE : GPI_SEES_NOTHING) &&
                       state->has_heard <= !has_target && (!has_target || gpi_is_engaged(state));
    bool is_on_round = state->current == GP_GUARD_PATROLLING;
    bool fits_goal = state->goal == GP_NO_TILE
                         ? !state->is_pacing
                         : patrol->graph && gpi_graph_has(patrol->graph, state->goal) &&
                               state->is_pacing <= is_on_round &&
                               (!is_on_round || settings->waypoint_count > 0);
    int32_t stops = gpi_max(gpi_stop_count(settings), 1);
    return fits_target && fits_goal && state->current <= GP_GUARD_RETURNING &&
           (state->current != GP_GUARD_ATTACKING || gpi_sees_target(state)) &&
           state->gave_up <= 1 && state->trip <= GPI_NO_TRIP && state->stop < stops &&
           state->misses < stops && is_guard_timer(state->until) &&
           is_guard_timer(state->ready_at) && (patrol->graph || gpi_is_facing(state->facing)) &&
           gpi_is_guard_point(state->last_seen);
}

/* A load checks the guard first, as its settings say how many there are. */
static void transfer_waypoints(gpi_archive *archive, gp_patrol *patrol, int32_t index)
{
    gpi_guard_arrays *arrays = &patrol->arrays;
    int32_t count = arrays->settings[index].waypoint_count;
    if (archive->in) {
        const gpi_guard_state *state = (gpi_guard_state *)patrol->behaviour.records + index;
        bool is_valid = are_guard_settings_valid(patrol, &arrays->settings[index]) &&
                        is_guard_state_valid(patrol, state, &arrays->settings[index]) &&
                        (patrol->graph || gpi_is_guard_point(patrol->behaviour.positions[index]));
        if (!gpi_archive_require(archive, is_valid, "guard") ||
            !gpi_archive_require_memory(
                archive,
                gpi_waypoints_allocate(&arrays->waypoints[index], count, &patrol->allocator))) {
            return;
        }
        arrays->count++;
    }
    gp_vec3 *waypoints = gpi_waypoint_list(&arrays->waypoints[index]);
    gpi_archive_numbers(archive, waypoints, 4, 4, 3 * (size_t)count);
    for (int32_t i = 0; archive->in && i < count; i++) {
        gpi_archive_require(archive, gpi_is_guard_point(waypoints[i]), "waypoint");
    }
}

static bool transfer_patrol_kind(gpi_archive *archive, const gp_patrol *patrol)
{
    const int32_t own[] = {patrol->graph == NULL, patrol->plane};
    int32_t saved[] = {own[0], own[1]};
    GPI_ARCHIVE_ARRAY(archive, saved, 2);
    if (gpi_archive_is_loading(archive) && memcmp(saved, own, sizeof own) != 0) {
        archive->status = GPI_FAIL(archive->error, GP_STATUS_BAD_DATA,
                                   "snapshot is foreign: its patrol had another %s",
                                   saved[0] != own[0] ? "way of moving" : "plane");
    }
    return archive->status == GP_STATUS_OK;
}

static bool transfer_patrol_members(gpi_archive *archive, gp_patrol *patrol)
{
    gpi_guard_arrays *arrays = &patrol->arrays;
    if (!patrol->graph && archive->format == 1) {
        return gpi_patrol_read_mover1(archive, patrol);
    }
    bool may_go_on = patrol->graph
                         ? gpi_behaviour_transfer(archive, &patrol->behaviour)
                         : gpi_clock_transfer(archive, &arrays->clock) &&
                               gpi_pool_transfer(archive, &arrays->pool, &patrol->allocator);
    int32_t capacity = patrol->graph ? patrol->behaviour.capacity : arrays->pool.capacity;
    return may_go_on && gpi_archive_require_memory(
                            archive, !archive->in || gpi_guard_arrays_allocate(patrol, capacity));
}

static void transfer_patrol_targets(gpi_archive *archive, gp_patrol *patrol)
{
    GPI_ARCHIVE_VALUE(archive, patrol->arrays.targets_in_play);
    for (uint32_t left = patrol->arrays.targets_in_play; left != 0; left &= left - 1) {
        gpi_location *target = &patrol->arrays.targets[gpi_lowest_bit(left)];
        gpi_archive_numbers(archive, &target->position, 4, 4, 3);
        if (archive->in &&
            gpi_archive_require(archive, gpi_is_guard_point(target->position), "target")) {
            *target = gpi_point_location(patrol, target->position);
        }
    }
}

/* Whether the host drives, and the plane; the behaviour, or with no graph the clock and the ids; a
 * bit for each target in play, and their positions; with no graph, the guards' positions and what
 * is hidden from them; then their settings, their states, and the waypoints of each. */
static void transfer_patrol(gpi_archive *archive, void *handle)
{
    gp_patrol *patrol = handle;
    gpi_guard_arrays *arrays = &patrol->arrays;
    if (!transfer_patrol_kind(archive, patrol) || !transfer_patrol_members(archive, patrol)) {
        return;
    }
    transfer_patrol_targets(archive, patrol);
    int32_t count = patrol->behaviour.count;
    if (archive->format == 1) {
        gpi_patrol_read_guards1(archive, patrol);
    } else {
        size_t hosted = patrol->graph ? 0 : (size_t)count;
        gpi_archive_numbers(archive, patrol->behaviour.positions, 4, 4, 3 * hosted);
        GPI_ARCHIVE_ARRAY(archive, arrays->hidden, hosted);
        GPI_ARCHIVE_TABLE(archive, arrays->settings, count, guard_settings_fields);
        GPI_ARCHIVE_TABLE(archive, (gpi_guard_state *)patrol->behaviour.records, count,
                          guard_state_fields);
    }
    for (int32_t index = 0; index < count && archive->status == GP_STATUS_OK; index++) {
        transfer_waypoints(archive, patrol, index);
    }
    if (archive->format == 1) {
        gpi_patrol_skip_paths1(archive, patrol);
        ((loaded_patrol *)handle)->format = 1;
    }
}

gp_status gp_patrol_save(const gp_patrol *patrol, uint8_t *bytes, size_t capacity, size_t *size)
{
    return gpi_snapshot_save(GPI_SNAPSHOT_PATROL, transfer_patrol, patrol, bytes, capacity, size);
}

gp_status gp_patrol_load(gp_patrol *patrol, const uint8_t *bytes, size_t size, gp_error *error)
{
    if (!patrol) {
        return GPI_INVALID(error, "patrol is NULL");
    }
    loaded_patrol loaded = {.patrol = {.graph = patrol->graph,
                                       .allocator = patrol->allocator,
                                       .plane = patrol->plane,
                                       .unit = patrol->unit}};
    gp_status status =
        patrol->graph
            ? gpi_behaviour_load(&patrol->behaviour, &loaded.patrol.behaviour, GPI_SNAPSHOT_PATROL,
                                 transfer_patrol, bytes, size, error)
            : gpi_snapshot_load(GPI_SNAPSHOT_PATROL, transfer_patrol, &loaded, bytes, size, error);
    gpi_guard_arrays_free(status == GP_STATUS_OK ? &patrol->arrays : &loaded.patrol.arrays,
                          &patrol->allocator);
    if (status != GP_STATUS_OK) {
        return status;
    }
    patrol->arrays = loaded.patrol.arrays;
    if (!patrol->graph) {
        loaded.patrol.behaviour.events = patrol->behaviour.events;
        patrol->behaviour = loaded.patrol.behaviour;
        patrol->behaviour.events.published.count = 0;
    }
    gpi_guard_arrays_refresh(&patrol->behaviour);
    if (loaded.format == 1) {
        gpi_patrol_finish_format1(patrol);
    }
    return GP_STATUS_OK;
}
