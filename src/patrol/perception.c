/* What a guard sees, and which target it picks. */
#include "patrol.h"

#include "../sight/cone.h"

/* A numbered target or a member of the crowd, as one guard finds it. */
typedef struct guard_candidate {
    gpi_location location;
    gpi_sightline line;
    gp_id id;
    int32_t number;
} guard_candidate;

/* The best of the candidates so far. */
typedef struct guard_pick {
    guard_candidate best;
    double rank; /* of its distance; infinity if there is none */
    bool must_be_in_range;
} guard_pick;

/* The host's paths are not known, so there it goes by the straight line, and by having failed. */
bool gpi_guard_can_follow(const gpi_guard *guard, const gpi_location *target)
{
    const gp_patrol *patrol = guard->patrol;
    const gpi_guard_settings *settings = guard->settings;
    int32_t sizes = guard->member ? guard->member->size + target->size - 2 : 0;
    float reach = settings->attack_range + 1.5F * patrol->unit * (float)sizes;
    if (!gpi_is_on_leash(guard, target->ground, reach)) {
        return false;
    }
    if (!guard->member) {
        gp_vec2 failed_at = gpi_patrol_ground(patrol, guard->state->last_seen);
        return !gpi_is_held_back(guard, target->ground) &&
               !(guard->state->gave_up &&
                 gpi_is_in_circle(patrol, failed_at, settings->attack_range, target->ground));
    }
    return target->tile != GP_NO_TILE && gpi_guard_can_approach(guard, target);
}

static bool is_watched_member(const gpi_guard *guard, int32_t row)
{
    const gp_walkers *crowd = gpi_guard_crowd(guard);
    return row >= 0 && row != guard->row &&
           (gpi_crowd_id(crowd, row) == guard->settings->target_id ||
            gpi_crowd_member(crowd, row)->team == guard->settings->target_team);
}

/* These two return false if there is nothing there for the guard to see. */

static bool find_numbered_target(const gpi_guard *guard, const gpi_location *eye, int32_t number,
                                 guard_candidate *found)
{
    const gpi_guard_arrays *arrays = &guard->patrol->arrays;
    uint32_t hidden = guard->member ? 0 : arrays->hidden[guard->index];
    if (!((arrays->targets_in_play & ~hidden) >> number & 1)) {
        return false;
    }
    *found =
        (guard_candidate){.location = arrays->targets[number], .id = GP_NO_ID, .number = number};
    found->line = gpi_sightline_between(guard->patrol, eye, &found->location);
    return true;
}

static bool find_member_target(const gpi_guard *guard, const gpi_location *eye, int32_t row,
                               guard_candidate *found)
{
    const gp_walkers *crowd = gpi_guard_crowd(guard);
    if (!is_watched_member(guard, row) ||
        gpi_member_is_on_extra_link(gpi_crowd_member(crowd, row))) {
        return false;
    }
    const gpi_member *member = gpi_crowd_member(crowd, row);
    *found = (guard_candidate){.id = gpi_crowd_id(crowd, row), .number = GPI_NO_TARGET};
    found->location = gpi_tile_location(crowd->graph, member->tile, member->size);
    found->line = gpi_sightline_between(guard->patrol, eye, &found->location);
    return gpi_is_guard_point(found->location.position);
}

/* A guard that cannot chase, such as a tower, takes note only of members that it can strike. */
static bool guard_notices(const gpi_guard *guard, const guard_candidate *target,
                          bool must_be_in_range)
{
    const gpi_guard_settings *settings = guard->settings;
    const gpi_sightline *line = &target->line;
    if (!gpi_is_in_range(guard->patrol, line, settings->notice_range) ||
        !(gpi_is_engaged(guard->state) ||
          gpi_is_in_cone(gpi_guard_facing(guard), settings->cone_cosine, line->offset.x,
                         line->offset.y))) {
        return false;
    }
    bool may_chase = !must_be_in_range && (target->id == GP_NO_ID || settings->chase_speed > 0);
    return gpi_can_strike(guard, line, 1) ||
           (may_chase && gpi_is_in_sight(guard->patrol, line, settings->notice_range) &&
            gpi_guard_can_follow(guard, &target->location));
}

/* Of equally near ones, the lowest number wins, and then the lowest id. */
static void offer_candidate(const gpi_guard *guard, guard_pick *pick, const guard_candidate *target)
{
    const gp_tilegraph *graph = guard->patrol->graph;
    double rank = graph ? gpi_distance_rank(graph, target->line.square) : target->line.square;
    bool is_better = rank < pick->rank || (rank == pick->rank && target->id < pick->best.id);
    if (is_better && guard_notices(guard, target, pick->must_be_in_range)) {
        pick->best = *target;
        pick->rank = rank;
    }
}

static void offer_members(const gpi_guard *guard, const gpi_location *eye, guard_pick *pick)
{
    const gpi_guard_settings *settings = guard->settings;
    gp_walkers *crowd = gpi_guard_crowd(guard);
    guard_candidate target;
    if (find_member_target(guard, eye, gpi_crowd_row(crowd, settings->target_id), &target)) {
        offer_candidate(guard, pick, &target);
    }
    if (settings->target_team < 0) {
        return;
    }
    float range = settings->notice_range;
    if (pick->must_be_in_range || settings->chase_speed == 0) {
        range = fminf(range, settings->attack_range);
    }
    int32_t count;
    const int32_t *rows = gpi_crowd_near(crowd, eye->ground, range + gpi_guard_span(guard),
                                         UINT32_C(1) << settings->target_team, &count);
    for (int32_t i = 0; i < count; i++) {
        if (find_member_target(guard, eye, rows[i], &target)) {
            offer_candidate(guard, pick, &target);
        }
    }
}

static gpi_sighting sighting_of(const gpi_guard *guard, const guard_candidate *target)
{
    const gpi_sightline *line = &target->line;
    uint8_t sight = gpi_can_strike(guard, line, 1)       ? GPI_IN_RANGE
                    : gpi_can_strike(guard, line, 1.25F) ? GPI_NEARLY_IN_RANGE
                                                         : GPI_SEES_TARGET;
    gp_vec3 position = target->location.size > 1
                           ? gpi_graph_position(guard->patrol->graph, line->to)
                           : target->location.position;
    return (gpi_sighting){position, target->id, (int8_t)target->number, sight};
}

static bool sees_own_target(const gpi_guard *guard, const gpi_location *eye, guard_candidate *found)
{
    const gpi_guard_state *state = guard->state;
    int32_t row = gpi_crowd_row(gpi_guard_crowd(guard), state->target_id);
    if (state->target != GPI_NO_TARGET ? !find_numbered_target(guard, eye, state->target, found)
                                       : !find_member_target(guard, eye, row, found)) {
        return false;
    }
    return found->id != GP_NO_ID && guard->settings->chase_speed == 0
               ? gpi_can_strike(guard, &found->line, 1)
               : gpi_is_in_sight(guard->patrol, &found->line, guard->settings->give_up_range);
}

/* The host says only which targets are hidden, so there the question is whether this one moved. */
static bool sees_target_gone(const gpi_guard *guard, const gpi_location *eye)
{
    const gp_patrol *patrol = guard->patrol;
    const gpi_guard_state *state = guard->state;
    gpi_location place = gpi_point_location(patrol, state->last_seen);
    if (guard->member) {
        gpi_sightline line = gpi_sightline_between(patrol, eye, &place);
        return gpi_is_in_sight(patrol, &line, guard->settings->give_up_range);
    }
    uint32_t number = (uint32_t)state->target % GP_MAX_PATROL_TARGETS;
    gpi_sightline move = gpi_sightline_between(patrol, &place, &patrol->arrays.targets[number]);
    return !(patrol->arrays.targets_in_play >> number & 1) ||
           !gpi_is_in_range(patrol, &move, guard->settings->attack_range);
}

/* It keeps to a target that it sees, but turns from a member that it cannot strike to one that it
 * can, so that a tower never holds its fire and nobody pushes past an enemy. */
gpi_sighting gpi_guard_look(const gpi_guard *guard)
{
    const gpi_guard_state *state = guard->state;
    gpi_sighting seen = {state->last_seen, state->target_id, state->target, GPI_SEES_NOTHING};
    if (gpi_ignores_targets(state)) {
        return seen;
    }
    gpi_location eye = gpi_guard_location(guard);
    guard_candidate target;
    guard_pick pick = {.rank = INFINITY, .must_be_in_range = sees_own_target(guard, &eye, &target)};
    if (pick.must_be_in_range) {
        seen = sighting_of(guard, &target);
        if (seen.sight == GPI_IN_RANGE || seen.target_id == GP_NO_ID) {
            return seen;
        }
    }
    uint32_t numbered = pick.must_be_in_range ? 0 : guard->patrol->arrays.targets_in_play;
    for (; numbered != 0; numbered &= numbered - 1) {
        if (find_numbered_target(guard, &eye, gpi_lowest_bit(numbered), &target)) {
            offer_candidate(guard, &pick, &target);
        }
    }
    if (gpi_watches_members(guard->settings)) {
        offer_members(guard, &eye, &pick);
    }
    if (pick.rank < INFINITY) {
        return sighting_of(guard, &pick.best);
    }
    if (!pick.must_be_in_range && gpi_has_target(state) && sees_target_gone(guard, &eye)) {
        seen.sight = GPI_SEES_IT_GONE;
    }
    return seen;
}

bool gpi_guard_would_see_change(const gpi_guard *guard)
{
    const gpi_guard_state *state = guard->state;
    gpi_sighting seen = gpi_guard_look(guard);
    return seen.sight != state->sight || seen.target != state->target ||
           seen.target_id != state->target_id ||
           !gpi_is_same_point(seen.position, state->last_seen);
}

/* Between steps it takes no search, as memory could run out. */
bool gpi_member_concerns_guard(const gpi_guard *guard, int32_t row)
{
    const gpi_guard_state *state = guard->state;
    const gp_walkers *crowd = gpi_guard_crowd(guard);
    gpi_location eye = gpi_guard_location(guard);
    if (gpi_crowd_id(crowd, row) == state->target_id &&
        is_watched_member(guard, row)) { /* it may have stepped out of sight */
        const gpi_member *member = gpi_crowd_member(crowd, row);
        gpi_location there = gpi_tile_location(crowd->graph, member->tile, member->size);
        float range = guard->settings->give_up_range + 1.5F * guard->patrol->unit;
        return gpi_sightline_between(guard->patrol, &eye, &there).square <= range * range;
    }
    bool sees = gpi_sees_target(state);
    if (gpi_ignores_targets(state) ||
        (sees && (state->sight == GPI_IN_RANGE || state->target_id == GP_NO_ID))) {
        return false;
    }
    guard_candidate target;
    return find_member_target(guard, &eye, row, &target) &&
           (crowd->is_stepping
                ? guard_notices(guard, &target, sees)
                : gpi_is_in_range(guard->patrol, &target.line, guard->settings->notice_range));
}
