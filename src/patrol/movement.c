/* The two ways to move: by asking the host, or as a member of the crowd. */
#include "patrol.h"

enum {
    SHORT_TRIP_STEPS = 16,
    SHORT_EVEN_TRIP_STEPS = 64, /* where every tile costs the same, searches are quick */
    SHORT_TRIP_BUDGET = 256,
    TRAFFIC_PATIENCE = 12 /* steps' time: after so long with no gain, a trip has failed */
};

static int32_t ask_host_to_go(const gpi_guard *guard)
{
    gpi_guard_state *state = guard->state;
    if (state->current == GP_GUARD_CHASING &&
        gpi_is_held_back(guard, gpi_patrol_ground(guard->patrol, state->last_seen))) {
        return GP_TRIP_FAILED;
    }
    if (state->trip == GPI_NO_TRIP) {
        state->trip = GP_TRIP_UNDERWAY;
        gpi_guard_report(guard, GP_PATROL_GO, state->current);
    }
    return state->trip;
}

/* A large guard covers the goal with any of its tiles, or if `is_exact` with its north-west one. */
static gpi_progress go_to_guard_goal(const gpi_guard *guard, bool is_exact)
{
    gp_walkers *crowd = gpi_guard_crowd(guard);
    if (guard->state->goal == GP_NO_TILE) {
        gpi_member_stay(crowd, guard->row);
        return GPI_NO_ROUTE;
    }
    gpi_trip trip = {.goal = guard->state->goal, .goal_size = is_exact ? 0 : 1};
    return gpi_member_go(crowd, guard->row, &trip);
}

/* Makes the path of the last area search the guard's route. */
static void take_area_path(const gpi_guard *guard)
{
    const gpi_array *path = &guard->patrol->path;
    const gp_tile *tiles = path->items;
    guard->state->goal = path->count > 0 ? tiles[path->count - 1] : GP_NO_TILE;
    if (path->count > 1) {
        gpi_member_follow(gpi_guard_crowd(guard), guard->row, tiles, path->count);
    }
}

bool gpi_guard_start_pacing(const gpi_guard *guard)
{
    guard->state->is_pacing = gpi_find_pacing(guard);
    if (guard->state->is_pacing) {
        take_area_path(guard);
    }
    return guard->state->is_pacing;
}

/* With no leash and a path to the place, the crowd plans the route. */
static gpi_progress plan_guard_chase(const gpi_guard *guard, const gpi_location *place)
{
    if (guard->settings->leash_radius == INFINITY &&
        gpi_member_has_path(gpi_guard_crowd(guard), guard->row, place->tile)) {
        guard->state->goal = place->tile;
    } else {
        bool sees = gpi_sees_target(guard->state);
        gpi_find_approach(guard, place, sees ? GPI_APPROACH_TO_STRIKE : GPI_APPROACH_TO_VISIT);
        take_area_path(guard);
    }
    return go_to_guard_goal(guard, guard->state->goal != place->tile);
}

/* The crowd mends routes with no thought for a leash, so near its end each step is planned. */
static bool may_keep_chase_route(const gpi_guard *guard)
{
    const gp_patrol *patrol = guard->patrol;
    bool may_leap = gpi_first_extra_link(patrol->graph, guard->member->tile, GPI_LEAVING);
    return guard->state->goal != GP_NO_TILE &&
           (guard->settings->leash_radius == INFINITY ||
            (!may_leap &&
             gpi_is_on_leash(guard, gpi_guard_location(guard).ground, -1.5F * patrol->unit)));
}

/* A guard can get no nearer, and cannot strike: others are in the way, or a thin wall that it would
 * fly over. */
static void surround_target(const gpi_guard *guard, const gpi_location *place)
{
    if (gpi_find_approach(guard, place, GPI_APPROACH_TO_SURROUND)) {
        take_area_path(guard);
        go_to_guard_goal(guard, true);
    }
    gpi_member_set_alarm(gpi_guard_crowd(guard), guard->row, gpi_guard_retry_at(guard));
}

/* A guard has arrived when it is as near as it need be to a target that it does not see. */
static int32_t chase_on_graph(const gpi_guard *guard)
{
    gpi_guard_state *state = guard->state;
    gpi_location place = gpi_point_location(guard->patrol, state->last_seen);
    if (guard->member->speed == 0 || place.tile == GP_NO_TILE) {
        gpi_member_stay(gpi_guard_crowd(guard), guard->row);
        return GP_TRIP_ARRIVED;
    }
    gpi_progress progress = GPI_NO_ROUTE;
    if (may_keep_chase_route(guard)) {
        progress = go_to_guard_goal(guard, state->goal != place.tile);
    } else if (state->goal != GP_NO_TILE && guard->member->flags & GPI_HAS_GATHERED) {
        state->goal = GP_NO_TILE; /* it plans again the next time */
        progress = GPI_GATHERED;
    }
    if (progress == GPI_NO_ROUTE || progress == GPI_ARRIVED) {
        progress = plan_guard_chase(guard, &place);
    }
    if (progress == GPI_GATHERED || progress == GPI_JAMMED) {
        if (gpi_has_target(state) && state->sight != GPI_SEES_IT_GONE) {
            surround_target(guard, &place);
        }
        return GP_TRIP_ARRIVED;
    }
    if (progress == GPI_UNDERWAY) {
        return GP_TRIP_UNDERWAY;
    }
    gpi_location eye = gpi_guard_location(guard);
    gpi_sightline line = gpi_sightline_between(guard->patrol, &eye, &place);
    return gpi_can_strike(guard, &line, 1) ? GP_TRIP_ARRIVED : GP_TRIP_FAILED;
}

/* Most waypoints are a few steps apart, and need none of the navigator's care for long routes. */
static void plan_short_trip(const gpi_guard *guard)
{
    const gpi_member *member = guard->member;
    gp_walkers *crowd = gpi_guard_crowd(guard);
    gp_tile goal = guard->state->goal;
    bool is_even = gpi_graph_has_even_costs(gpi_member_view(crowd, guard->row));
    gpi_cost longest = (is_even ? SHORT_EVEN_TRIP_STEPS : SHORT_TRIP_STEPS) * GPI_STRAIGHT;
    if (goal == GP_NO_TILE || member->size > 1 ||
        gpi_member_follow_straight(crowd, guard->row, goal) ||
        gpi_graph_distance(crowd->graph, member->tile, goal) > longest) {
        return;
    }
    gp_path_options options;
    gp_path_options_init(&options);
    options.budget = SHORT_TRIP_BUDGET;
    gp_path path;
    gp_pathfinder *finder = gpi_crowd_finder(crowd, member->profile);
    gp_status status = finder ? gp_path_find(finder, member->tile, goal, &options, &path)
                              : GP_STATUS_OUT_OF_MEMORY;
    if (status == GP_STATUS_OK && path.length > 1) {
        gpi_member_follow(crowd, guard->row, path.tiles, path.length);
    } else if (status < 0) {
        gpi_crowd_fail(crowd);
    }
}

/* A waypoint that somebody stands on is reached from beside it, but home only by being there. */
static int32_t walk_on_graph(const gpi_guard *guard)
{
    gpi_guard_state *state = guard->state;
    if (state->goal == GP_NO_TILE) {
        gp_vec3 destination = gpi_guard_destination(guard);
        state->goal = gp_tilegraph_locate(guard->patrol->graph, &destination);
        plan_short_trip(guard);
    }
    bool is_on_round = state->current == GP_GUARD_PATROLLING;
    gpi_progress progress = go_to_guard_goal(guard, !is_on_round || state->is_pacing);
    if (progress == GPI_UNDERWAY && guard->member->stalls > TRAFFIC_PATIENCE) {
        progress = GPI_JAMMED;
    }
    if (progress == GPI_UNDERWAY) {
        return GP_TRIP_UNDERWAY;
    }
    if (progress == GPI_JAMMED) {
        gpi_member_stay(gpi_guard_crowd(guard), guard->row);
    }
    bool is_there = progress == GPI_ARRIVED || (progress == GPI_GATHERED && is_on_round);
    return is_there ? GP_TRIP_ARRIVED : GP_TRIP_FAILED;
}

int32_t gpi_guard_move(const gpi_guard *guard)
{
    if (!guard->member) {
        return ask_host_to_go(guard);
    }
    return guard->state->current == GP_GUARD_CHASING ? chase_on_graph(guard) : walk_on_graph(guard);
}
