/* A patrol's life, and what the game tells it between steps. Guards act on that when they think. */
#include "patrol.h"

#include "../base/simd.h"

void gp_patrol_def_init(gp_patrol_def *def)
{
    if (def) {
        *def = (gp_patrol_def){.capacity = 1024, .plane = GP_PLANE_XZ};
    }
}

/* On `crowd`, or if that is NULL on a crowd of its own. */
static gp_status create_patrol_on_graph(gp_tilegraph *graph, gp_walkers *crowd,
                                        const gp_patrol_def *def, gp_patrol **patrol,
                                        gp_error *error)
{
    gp_walkers_def own = {def->capacity, def->queue, def->turn_based, def->report_steps};
    gpi_behaviour_def kind = gpi_patrol_behaviour_def(def->capacity);
    gpi_behaviour *behaviour;
    gp_status status = crowd ? gpi_behaviour_create_on(crowd, &kind, &behaviour, error)
                             : gpi_behaviour_create(graph, &own, &kind, &behaviour, error);
    if (status != GP_STATUS_OK) {
        return status;
    }
    gp_patrol *made = (gp_patrol *)behaviour;
    made->graph = graph;
    made->allocator = graph->allocator;
    made->plane = graph->plane;
    made->unit = gpi_ground_unit(graph);
    made->slack = made->unit / 256;
    if (!gpi_guard_arrays_allocate(made, def->capacity)) {
        gpi_behaviour_destroy(behaviour);
        return gpi_out_of_memory(error);
    }
    *patrol = made;
    return GP_STATUS_OK;
}

static gp_status create_patrol_for_host(const gp_patrol_def *def, gp_patrol **patrol,
                                        gp_error *error)
{
    if (def->plane != GP_PLANE_XY && def->plane != GP_PLANE_XZ) {
        return GPI_INVALID(error, "plane is %d: it must be a GP_PLANE_", (int)def->plane);
    }
    gp_allocator allocator;
    gp_status status = gpi_allocator_from_def(def->allocator, &allocator, error);
    status = status == GP_STATUS_OK ? gpi_pool_check_capacity(def->capacity, error) : status;
    if (status != GP_STATUS_OK) {
        return status;
    }
    gp_patrol *made = gpi_allocate(&allocator, 1, sizeof *made);
    if (!made) {
        return gpi_out_of_memory(error);
    }
    made->behaviour.events = GPI_EVENTS_OF(gp_patrol_event);
    made->allocator = allocator;
    made->plane = def->plane;
    made->unit = 1;
    made->simd_width = gpi_simd_width();
    if (!gpi_pool_init(&made->arrays.pool, &allocator, def->capacity) ||
        !gpi_guard_arrays_allocate(made, def->capacity)) {
        gp_patrol_destroy(made);
        return gpi_out_of_memory(error);
    }
    *patrol = made;
    return GP_STATUS_OK;
}

gp_status gp_patrol_create(gp_tilegraph *graph, const gp_patrol_def *def, gp_patrol **patrol,
                           gp_error *error)
{
    if (patrol) {
        *patrol = NULL;
    }
    if (!patrol || !def) {
        return GPI_INVALID(error, "%s is NULL", patrol ? "def" : "patrol");
    }
    return graph ? create_patrol_on_graph(graph, NULL, def, patrol, error)
                 : create_patrol_for_host(def, patrol, error);
}

gp_status gp_patrol_create_on(gp_walkers *crowd, const gp_patrol_def *def, gp_patrol **patrol,
                              gp_error *error)
{
    if (patrol) {
        *patrol = NULL;
    }
    if (!patrol || !def || !crowd) {
        return GPI_INVALID(error, "%s is NULL", !patrol ? "patrol" : def ? "crowd" : "def");
    }
    return create_patrol_on_graph(crowd->graph, crowd, def, patrol, error);
}

void gp_patrol_destroy(gp_patrol *patrol)
{
    if (patrol && patrol->graph) {
        gpi_behaviour_destroy(&patrol->behaviour);
    } else if (patrol) {
        gpi_patrol_free(&patrol->behaviour);
        gpi_events_free(&patrol->behaviour.events, &patrol->allocator);
        gpi_release(&patrol->allocator, patrol);
    }
}

/* Fills the next row, whose settings and waypoints are ready. */
static void add_guard_row(gp_patrol *patrol, const gp_walker_def *walker)
{
    gpi_guard_arrays *arrays = &patrol->arrays;
    int32_t index = arrays->count++;
    const gpi_guard_settings *settings = &arrays->settings[index];
    bool is_idle = settings->waypoint_count == 0;
    gpi_guard_state state = {.until = is_idle ? GPI_NEVER : 0,
                             .facing = settings->facing,
                             .goal = GP_NO_TILE,
                             .target_id = GP_NO_ID,
                             .target = GPI_NO_TARGET,
                             .reached = is_idle ? 0 : -1,
                             .current = is_idle ? GP_GUARD_IDLE : GP_GUARD_PATROLLING,
                             .trip = GPI_NO_TRIP};
    if (patrol->graph) {
        gpi_behaviour_add(&patrol->behaviour, walker, &state);
    } else {
        gpi_pool_add(&arrays->pool);
        patrol->behaviour.count++;
        ((gpi_guard_state *)patrol->behaviour.records)[index] = state;
        patrol->behaviour.positions[index] = settings->home;
        arrays->hidden[index] = 0;
    }
    GPI_ASSERT(arrays->count == patrol->behaviour.count);
    gpi_guard guard = gpi_guard_at(patrol, index);
    gpi_guard_derive(&guard);
}

gp_status gp_patrol_add(gp_patrol *patrol, const gp_guard_def *def, gp_rng *rng, gp_id *id,
                        gp_error *error)
{
    if (id) {
        *id = GP_NO_ID;
    }
    if (!patrol || !def) {
        return GPI_INVALID(error, "%s is NULL", patrol ? "def" : "patrol");
    }
    gpi_guard_settings settings;
    gp_walker_def walker;
    gp_status status = gpi_guard_def_read(patrol, def, rng, &settings, &walker, error);
    if (status != GP_STATUS_OK) {
        return status;
    }
    int32_t index = patrol->arrays.count;
    gpi_waypoints *waypoints = &patrol->arrays.waypoints[index];
    if (!gpi_waypoints_allocate(waypoints, settings.waypoint_count, &patrol->allocator)) {
        return gpi_out_of_memory(error);
    }
    gpi_waypoints_write(patrol, def, rng, &settings, gpi_waypoint_list(waypoints));
    patrol->arrays.settings[index] = settings;
    add_guard_row(patrol, &walker);
    if (id) {
        *id = patrol->behaviour.ids[index];
    }
    return GP_STATUS_OK;
}

gp_status gp_patrol_remove(gp_patrol *patrol, gp_id id)
{
    int32_t index = gpi_guard_index(patrol, id);
    if (index < 0 || patrol->graph) {
        return index < 0 ? GP_STATUS_INVALID_ARGUMENT
                         : gp_walkers_remove(patrol->behaviour.crowd, id);
    }
    gpi_guard_arrays_remove(&patrol->behaviour, index);
    return GP_STATUS_OK;
}

gp_status gp_patrol_set_speed(gp_patrol *patrol, gp_id id, float speed, float chase_speed)
{
    int32_t index = gpi_guard_index(patrol, id);
    if (index < 0) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    gpi_guard guard = gpi_guard_at(patrol, index);
    gpi_guard_settings settings = *guard.settings;
    settings.speed = speed;
    settings.chase_speed = chase_speed;
    if (gpi_guard_settings_check(patrol, &settings, NULL) != GP_STATUS_OK) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    bool starts_or_stops = (speed == 0) != (guard.settings->speed == 0) ||
                           (chase_speed == 0) != (guard.settings->chase_speed == 0);
    patrol->arrays.settings[index] = settings;
    if (starts_or_stops) {
        gpi_guard_wake(&guard);
    }
    return guard.member ? gp_walkers_set_speed(patrol->behaviour.crowd, id,
                                               gpi_guard_speed(guard.state, &settings))
                        : GP_STATUS_OK;
}

gp_status gp_patrol_set_waypoints(gp_patrol *patrol, gp_id id, const gp_vec3 *waypoints,
                                  int32_t waypoint_count, gp_error *error)
{
    int32_t index = gpi_guard_index(patrol, id);
    if (index < 0) {
        return GPI_INVALID(error, "%s", patrol ? "id is not a guard's" : "patrol is NULL");
    }
    gp_status status = gpi_waypoints_check_list(waypoints, waypoint_count, error);
    gpi_waypoints copy = {0}; /* they may be the guard's own */
    if (status != GP_STATUS_OK ||
        !gpi_waypoints_allocate(&copy, waypoint_count, &patrol->allocator)) {
        return status != GP_STATUS_OK ? status : gpi_out_of_memory(error);
    }
    for (int32_t i = 0; i < waypoint_count; i++) {
        gpi_waypoint_list(&copy)[i] = waypoints[i];
    }
    gpi_release(&patrol->allocator, patrol->arrays.waypoints[index].many);
    patrol->arrays.waypoints[index] = copy;
    patrol->arrays.settings[index].waypoint_count = waypoint_count;
    patrol->arrays.settings[index].has_pattern = 0;

    gpi_guard guard = gpi_guard_at(patrol, index);
    guard.state->skipped = 0;
    guard.state->stop = guard.state->misses = 0;
    if (guard.state->current == GP_GUARD_PATROLLING) {
        guard.state->until = 0;
        guard.state->reached = -1;
        gpi_end_guard_trip(guard.state);
    }
    gpi_guard_wake(&guard);
    return GP_STATUS_OK;
}

gp_status gp_patrol_watch(gp_patrol *patrol, gp_id id, gp_id target_id, int32_t target_team)
{
    int32_t index = gpi_guard_index(patrol, id);
    if (index < 0) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    gpi_guard guard = gpi_guard_at(patrol, index);
    gpi_guard_settings settings = *guard.settings;
    settings.target_id = target_id;
    settings.target_team = target_team;
    if (gpi_guard_settings_check(patrol, &settings, NULL) != GP_STATUS_OK) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    gpi_count_watcher(&guard, -1);
    patrol->arrays.settings[index] = settings;
    gpi_count_watcher(&guard, 1);
    gpi_guard_wake(&guard);
    return GP_STATUS_OK;
}

gp_status gp_patrol_set_target(gp_patrol *patrol, int32_t target, const gp_vec3 *position)
{
    if (!patrol || target < 0 || target >= GP_MAX_PATROL_TARGETS ||
        (position && !gpi_is_guard_point(*position))) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    gpi_guard_arrays *arrays = &patrol->arrays;
    uint32_t bit = UINT32_C(1) << target;
    uint32_t in_play = position ? arrays->targets_in_play | bit : arrays->targets_in_play & ~bit;
    patrol->has_news |= in_play != arrays->targets_in_play;
    arrays->targets_in_play = in_play;
    if (position) {
        gpi_location location = gpi_point_location(patrol, *position);
        patrol->has_news |= location.tile != arrays->targets[target].tile;
        arrays->targets[target] = location;
    }
    return GP_STATUS_OK;
}

static bool would_heed_noise(const gpi_guard *guard, const gpi_location *noise, float radius)
{
    gpi_location ear = gpi_guard_location(guard);
    gpi_sightline line = gpi_sightline_between(guard->patrol, &ear, noise);
    return gpi_is_in_range(guard->patrol, &line, radius) && !gpi_sees_target(guard->state) &&
           !gpi_ignores_targets(guard->state) && gpi_guard_can_follow(guard, noise);
}

gp_status gp_patrol_alert(gp_patrol *patrol, const gp_vec3 *position, float radius)
{
    if (!patrol || !position || !gpi_is_guard_point(*position) || !(radius >= 0)) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    gpi_location noise = gpi_point_location(patrol, *position);
    int32_t count = 0;
    for (int32_t index = 0; index < patrol->arrays.count; index++) {
        gpi_guard guard = gpi_guard_at(patrol, index);
        patrol->arrays.listed[count] = index;
        count += would_heed_noise(&guard, &noise, radius);
    }
    if (patrol->graph && gpi_crowd_take_failure(patrol->behaviour.crowd)) {
        return GP_STATUS_OUT_OF_MEMORY;
    }
    for (int32_t i = 0; i < count; i++) {
        gpi_guard guard = gpi_guard_at(patrol, patrol->arrays.listed[i]);
        gpi_guard_state *state = guard.state;
        if (state->current == GP_GUARD_CHASING &&
            !gpi_is_same_point(state->last_seen, noise.position)) {
            gpi_end_guard_trip(state);
        }
        state->has_heard = 1;
        state->gave_up = 0;
        state->last_seen = noise.position;
        state->target = GPI_NO_TARGET;
        state->target_id = GP_NO_ID;
        state->sight = GPI_SEES_NOTHING;
        gpi_guard_set_watch(&guard);
        gpi_guard_wake(&guard);
    }
    return GP_STATUS_OK;
}

gp_status gp_patrol_step(gp_patrol *patrol, double seconds)
{
    if (!patrol) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    return patrol->graph ? gp_walkers_step(patrol->behaviour.crowd, seconds)
                         : gpi_patrol_step_for_host(patrol, seconds);
}
