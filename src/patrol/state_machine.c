/* The one state machine. A guard looks, which may change its state at any point of a step, and if
 * it stands it then acts as its state says. movement.c knows how it moves. */
#include "patrol.h"

enum {
    /* A guard settles within six rounds of looking and acting. This only bounds the loop. */
    MOST_GUARD_ROUNDS = 8
};

static void enter_state(const gpi_guard *guard, int32_t next)
{
    gpi_guard_state *state = guard->state;
    int32_t previous = state->current;
    if (next == previous) {
        return;
    }
    /* A speed from gp_walkers_set_speed holds in every state. */
    bool has_own_speed =
        guard->member && guard->member->speed == gpi_guard_speed(state, guard->settings);
    state->current = (uint8_t)next;
    state->until = 0;
    state->misses = 0;
    state->reached = -1;
    if (gpi_is_engaged(state)) {
        state->gave_up = 0;
    } else {
        state->target = GPI_NO_TARGET;
        state->target_id = GP_NO_ID;
        state->sight = GPI_SEES_NOTHING;
    }
    gpi_guard_report(guard, GP_PATROL_CHANGED, previous);
    if (next != GP_GUARD_IDLE || previous != GP_GUARD_RETURNING) { /* that is one trip home */
        gpi_end_guard_trip(state);
    }
    gpi_guard_set_watch(guard);
    if (has_own_speed) {
        float speed = gpi_guard_speed(state, guard->settings);
        gpi_member_set_speed(gpi_guard_crowd(guard), guard->row, speed);
    }
}

/* Between strikes a guard lets its target edge out of range, or one that strolls away would flip it
 * between two states on every frame. */
static void engage_target(const gpi_guard *guard)
{
    gpi_guard_state *state = guard->state;
    bool is_recovering = state->current == GP_GUARD_ATTACKING && state->ready_at > guard->now;
    if (!gpi_guard_stands(guard) ||
        state->sight < (is_recovering ? GPI_NEARLY_IN_RANGE : GPI_IN_RANGE)) {
        enter_state(guard, GP_GUARD_CHASING);
    } else if (state->current != GP_GUARD_ATTACKING) {
        enter_state(guard, GP_GUARD_CHASING);
        enter_state(guard, GP_GUARD_ATTACKING);
        if (!guard->member) {
            gpi_guard_report(guard, GP_PATROL_STOP, state->current);
        }
    }
    state->until = GPI_NEVER;
}

/* Its memory runs only once it can tell that the target has gone, or can get no nearer. Otherwise
 * one whose path leads out of sight would give up, come back, and start again for ever. Being
 * pushed out of sight does not count, or guards that jostle at the place would never give up. */
static void remember_target(const gpi_guard *guard, int32_t saw)
{
    gpi_guard_state *state = guard->state;
    enter_state(guard, GP_GUARD_CHASING);
    const gpi_member *member = guard->member;
    bool runs = state->sight == GPI_SEES_IT_GONE || (member && member->speed == 0);
    bool was_pushed = member && (member->task != GPI_TASK_GO || member->flags & GPI_WAS_PUSHED);
    if (saw >= GPI_SEES_TARGET || (saw == GPI_SEES_IT_GONE && !runs && !was_pushed)) {
        state->until = GPI_NEVER;
    }
    if (runs && state->until == GPI_NEVER) {
        state->until = guard->now + guard->settings->memory;
    }
    if (state->until <= guard->now) {
        enter_state(guard, GP_GUARD_RETURNING);
    }
}

/* Returns whether it has turned to another member, and so may see a better one behind it. */
static bool look_round(const gpi_guard *guard)
{
    gpi_guard_state *state = guard->state;
    if (state->has_heard) { /* first, since it makes the guard look all round */
        state->has_heard = 0;
        enter_state(guard, GP_GUARD_CHASING);
        state->until = GPI_NEVER;
    }
    int32_t saw = state->sight;
    gpi_sighting seen = gpi_guard_look(guard);
    if (!gpi_is_same_point(seen.position, state->last_seen) && state->trip != GP_TRIP_FAILED) {
        gpi_end_guard_trip(state);
    }
    bool has_turned = seen.target_id != state->target_id && seen.sight != GPI_IN_RANGE;
    state->last_seen = seen.position;
    state->target = seen.target;
    state->target_id = seen.target_id;
    state->sight = seen.sight;
    if (gpi_sees_target(state)) {
        engage_target(guard);
    } else if (gpi_is_engaged(state)) {
        remember_target(guard, saw);
    }
    return has_turned;
}

/* Each act returns whether the guard has more to think about at this moment. */

/* One that was moved off its home waits a little, as the crowd may bring it back by itself. */
static bool act_idle(const gpi_guard *guard)
{
    gpi_guard_state *state = guard->state;
    if (guard->settings->waypoint_count > 0) {
        enter_state(guard, GP_GUARD_PATROLLING);
        return true;
    }
    if (state->until == GPI_NEVER && state->reached < 0 && guard->member) {
        state->until = gpi_guard_retry_at(guard);
    }
    if (state->until > guard->now) {
        return false;
    }
    int32_t trip = gpi_guard_move(guard);
    if (trip == GP_TRIP_ARRIVED) {
        state->until = GPI_NEVER;
        state->facing =
            guard->member && state->reached < 0 ? guard->settings->facing : state->facing;
        state->reached = 0;
    } else if (trip == GP_TRIP_FAILED) {
        state->until = gpi_guard_retry_at(guard);
        gpi_end_guard_trip(state);
    }
    return trip != GP_TRIP_UNDERWAY;
}

/* Returns whether the guard has come to its waypoint from elsewhere. With no graph it cannot tell,
 * so any other waypoint counts as elsewhere. */
static bool end_waypoint_trip(const gpi_guard *guard, int32_t trip)
{
    gpi_guard_state *state = guard->state;
    int32_t waypoint = gpi_waypoint_at(guard->settings, state->stop);
    uint64_t bit = UINT64_C(1) << waypoint;
    if (trip == GP_TRIP_FAILED) {
        if (!(state->skipped & bit)) {
            gpi_guard_report(guard, GP_PATROL_SKIPPED, state->current);
        }
        state->skipped |= bit;
        return false;
    }
    state->skipped &= ~bit;
    if (guard->member ? state->reached >= 0 : state->reached == waypoint) {
        return false;
    }
    state->reached = (int8_t)waypoint;
    gpi_guard_report(guard, GP_PATROL_REACHED, state->current);
    return true;
}

/* After a whole round that led nowhere it paces, unless the game's own list says to stand there. */
static void choose_next_stop(const gpi_guard *guard, int32_t trip)
{
    gpi_guard_state *state = guard->state;
    const gpi_guard_settings *settings = guard->settings;
    int32_t stops = gpi_stop_count(settings);
    bool has_come = end_waypoint_trip(guard, trip);
    state->misses = has_come ? 0 : (uint8_t)(state->misses + 1);
    state->until = has_come ? guard->now + settings->wait : 0;
    state->stop = (uint8_t)(state->stop + 1 < stops ? state->stop + 1 : 0);
    gpi_end_guard_trip(state);
    if (state->misses >= stops) {
        state->misses = 0;
        bool may_pace = guard->member && (settings->has_pattern || state->skipped != 0);
        if (!may_pace || !gpi_guard_start_pacing(guard)) {
            state->until = gpi_guard_retry_at(guard);
        }
    }
}

static bool act_patrolling(const gpi_guard *guard)
{
    gpi_guard_state *state = guard->state;
    while (state->until <= guard->now) {
        /* On most tiles it has a goal, and its settings need not be fetched. */
        if (state->goal == GP_NO_TILE && guard->settings->waypoint_count == 0) {
            enter_state(guard, GP_GUARD_IDLE);
            return true;
        }
        int32_t trip = gpi_guard_move(guard);
        if (trip == GP_TRIP_UNDERWAY) {
            return false;
        }
        if (state->is_pacing) {
            bool is_there = guard->member->tile == state->goal;
            state->until =
                is_there ? guard->now + guard->settings->wait : gpi_guard_retry_at(guard);
            gpi_end_guard_trip(state);
        } else {
            choose_next_stop(guard, trip);
        }
    }
    return false;
}

static bool act_chasing(const gpi_guard *guard)
{
    gpi_guard_state *state = guard->state;
    int32_t trip = gpi_guard_move(guard);
    if (trip == GP_TRIP_FAILED) {
        state->gave_up = 1;
        enter_state(guard, GP_GUARD_RETURNING);
        return true;
    }
    if (trip == GP_TRIP_ARRIVED && !gpi_sees_target(state) && state->until == GPI_NEVER) {
        state->until = guard->now + guard->settings->memory;
        return true;
    }
    return false;
}

static bool act_attacking(const gpi_guard *guard)
{
    gpi_guard_state *state = guard->state;
    if (state->ready_at <= guard->now) {
        state->ready_at = guard->now + guard->settings->cooldown;
        gpi_guard_report(guard, GP_PATROL_ATTACKED, state->current);
    }
    if (guard->member) {
        gpi_location eye = gpi_guard_location(guard);
        gpi_location target = gpi_point_location(guard->patrol, state->last_seen);
        gp_vec2 toward = gpi_sightline_between(guard->patrol, &eye, &target).offset;
        state->facing = gpi_is_facing(toward) ? toward : state->facing;
        gpi_member_stay(gpi_guard_crowd(guard), guard->row);
        gpi_member_set_rest(gpi_guard_crowd(guard), guard->row, state->ready_at);
    }
    return false;
}

/* A guard that cannot get home takes up its duty where it is. */
static bool act_returning(const gpi_guard *guard)
{
    if (gpi_guard_move(guard) == GP_TRIP_UNDERWAY) {
        return false;
    }
    enter_state(guard, guard->settings->waypoint_count > 0 ? GP_GUARD_PATROLLING : GP_GUARD_IDLE);
    return true;
}

static bool act_in_state(const gpi_guard *guard)
{
    switch (guard->state->current) {
    case GP_GUARD_IDLE:
        return act_idle(guard);
    case GP_GUARD_PATROLLING:
        return act_patrolling(guard);
    case GP_GUARD_CHASING:
        return act_chasing(guard);
    case GP_GUARD_ATTACKING:
        return act_attacking(guard);
    default:
        return act_returning(guard);
    }
}

gpi_moment gpi_guard_think(const gpi_guard *guard)
{
    const gpi_guard_state *state = guard->state;
    bool may_watch_members = guard->patrol->watchers.count > 0;
    for (int round = 0; round < MOST_GUARD_ROUNDS; round++) {
        bool looks = gpi_guard_is_watchful(guard->patrol, guard->index, gpi_guard_eye(guard), 0) ||
                     (may_watch_members && gpi_watches_members(guard->settings));
        if (looks && look_round(guard)) {
            continue;
        }
        if (!gpi_guard_stands(guard) || !act_in_state(guard)) {
            break;
        }
    }
    gpi_moment timer = state->current == GP_GUARD_ATTACKING ? state->ready_at : state->until;
    return timer > guard->now ? timer : GPI_NEVER;
}
