/* The one state machine. A guard looks, which may change its state at any point of a step, and if
 * it stands it then acts as its state says. It knows nothing here of how it moves. */
#include "guards.h"

enum {
    /* A guard settles within five rounds of looking and acting. This only bounds the loop. */
    MOST_ROUNDS = 8
};

static void enter(gp_patrol *patrol, int32_t row, int32_t state)
{
    gpi_mind *mind = &patrol->minds[row];
    const gpi_post *post = &patrol->posts[row];
    int32_t previous = mind->state;
    if (state == previous) {
        return;
    }
    mind->state = (uint8_t)state;
    mind->until = 0;
    mind->misses = 0;
    mind->reached = -1;
    if (gpi_mind_is_engaged(mind)) {
        mind->is_thwarted = 0;
    } else {
        mind->target = GPI_NOBODY;
        mind->sees = 0;
    }
    gpi_guard_tell(patrol, row, GP_PATROL_CHANGED, previous);
    if (state != GP_GUARD_IDLE) { /* whose way home is the one that it was on */
        gpi_guard_end_trip(patrol, row);
    }
    gpi_guard_set_watch(patrol, row);
    gpi_mover_set_speed(&patrol->mover, row, gpi_mind_speed(mind, post));
}

/* The odd moment at which a span that starts now runs out. */
static gpi_moment after(const gp_patrol *patrol, gpi_moment span)
{
    return patrol->mover.now + span;
}

/* Between strikes a guard lets its target edge out of range, or one that strolls away would flip it
 * between two states on every frame. */
static bool stays_to_strike(const gp_patrol *patrol, int32_t row, const gpi_target *place)
{
    const gpi_mind *mind = &patrol->minds[row];
    bool is_recovering = mind->state == GP_GUARD_ATTACKING && mind->ready_at > patrol->mover.now;
    float range = patrol->posts[row].attack_range * (is_recovering ? 1.25F : 1);
    return !gpi_walker_is_in_step(&patrol->mover.rows[row]) &&
           gpi_is_in_range(patrol->eyes[row].place, place->ground, range);
}

static void keep_after(gp_patrol *patrol, int32_t row, int32_t target)
{
    gpi_mind *mind = &patrol->minds[row];
    const gpi_target *place = &patrol->targets[target];
    mind->target = (int8_t)target;
    mind->last_seen = place->position;
    mind->sees = 1;
    if (!stays_to_strike(patrol, row, place)) {
        enter(patrol, row, GP_GUARD_CHASING);
    } else if (mind->state != GP_GUARD_ATTACKING) {
        enter(patrol, row, GP_GUARD_CHASING);
        enter(patrol, row, GP_GUARD_ATTACKING);
        if (patrol->hosted) {
            gpi_guard_tell(patrol, row, GP_PATROL_STOP, mind->state);
        }
    }
    mind->until = GPI_NEVER;
}

static void look(gp_patrol *patrol, int32_t row)
{
    gpi_mind *mind = &patrol->minds[row];
    if (!gpi_guard_is_watchful(patrol, row)) {
        return;
    }
    if (mind->has_heard) { /* first, since it makes the guard look all round */
        mind->has_heard = 0;
        mind->target = GPI_NOBODY;
        enter(patrol, row, GP_GUARD_CHASING);
        mind->until = GPI_NEVER;
    }
    int32_t target = gpi_guard_pick_target(patrol, row);
    if (target != GPI_NOBODY) {
        keep_after(patrol, row, target);
    } else if (mind->sees) {
        mind->sees = 0;
        enter(patrol, row, GP_GUARD_CHASING);
        mind->until = after(patrol, patrol->posts[row].memory);
    }
    if (mind->state == GP_GUARD_CHASING && mind->until <= patrol->mover.now) {
        enter(patrol, row, GP_GUARD_RETURNING);
    }
}

/* Each act returns whether the guard has more to think about at this moment. */

static bool rest(gp_patrol *patrol, int32_t row, gpi_moment until)
{
    gpi_mover_rest(&patrol->mover, row, until);
    return false;
}

static bool stand_guard(gp_patrol *patrol, int32_t row)
{
    gpi_mind *mind = &patrol->minds[row];
    int32_t trip = gpi_guard_travel(patrol, row);
    if (trip == GP_TRIP_ARRIVED) {
        mind->until = GPI_NEVER;
        mind->facing = patrol->hosted ? mind->facing : patrol->posts[row].facing;
    } else if (trip == GP_TRIP_FAILED) {
        mind->until = after(patrol, gpi_moments(GPI_RETRY_SECONDS));
        gpi_guard_end_trip(patrol, row);
    }
    return trip != GP_TRIP_UNDERWAY;
}

/* Returns whether the guard has come to its waypoint from elsewhere. With no graph it cannot tell,
 * so any other waypoint counts as elsewhere. */
static bool end_leg(gp_patrol *patrol, int32_t row, int32_t trip)
{
    gpi_mind *mind = &patrol->minds[row];
    int32_t waypoint = gpi_waypoint_at(&patrol->posts[row], mind->stop);
    uint64_t bit = UINT64_C(1) << waypoint;
    if (trip == GP_TRIP_FAILED) {
        if (!(mind->skipped & bit)) {
            gpi_guard_tell(patrol, row, GP_PATROL_SKIPPED, mind->state);
        }
        mind->skipped |= bit;
        return false;
    }
    mind->skipped &= ~bit;
    if (patrol->hosted ? mind->reached == waypoint : mind->reached >= 0) {
        return false;
    }
    mind->reached = (int8_t)waypoint;
    gpi_guard_tell(patrol, row, GP_PATROL_REACHED, mind->state);
    return true;
}

static bool walk_round(gp_patrol *patrol, int32_t row)
{
    gpi_mind *mind = &patrol->minds[row];
    const gpi_post *post = &patrol->posts[row];
    int32_t stops = gpi_stop_count(post);
    while (mind->until <= patrol->mover.now) {
        int32_t trip = gpi_guard_travel(patrol, row);
        if (trip == GP_TRIP_UNDERWAY) {
            return false;
        }
        if (end_leg(patrol, row, trip)) {
            mind->misses = 0;
            mind->until = after(patrol, post->wait);
        } else if (++mind->misses >= stops) {
            mind->misses = 0;
            mind->until = after(patrol, gpi_moments(GPI_RETRY_SECONDS));
        }
        mind->stop = (uint8_t)(mind->stop + 1 < stops ? mind->stop + 1 : 0);
        gpi_guard_end_trip(patrol, row);
    }
    return rest(patrol, row, mind->until);
}

static bool chase(gp_patrol *patrol, int32_t row)
{
    gpi_mind *mind = &patrol->minds[row];
    int32_t trip = gpi_guard_travel(patrol, row);
    if (trip == GP_TRIP_FAILED) {
        mind->is_thwarted = 1;
        enter(patrol, row, GP_GUARD_RETURNING);
        return true;
    }
    /* The search round a noise starts when the guard has come as near as it will. */
    bool is_held = patrol->mover.rows[row].state == GP_WALKER_WAITING;
    if (!mind->sees && mind->until == GPI_NEVER && (trip == GP_TRIP_ARRIVED || is_held)) {
        mind->until = after(patrol, patrol->posts[row].memory);
        return true;
    }
    return false;
}

static bool attack(gp_patrol *patrol, int32_t row)
{
    gpi_mind *mind = &patrol->minds[row];
    if (!patrol->hosted) {
        gpi_guard_face(patrol, row, patrol->targets[mind->target].ground);
    }
    if (mind->ready_at <= patrol->mover.now) {
        mind->ready_at = after(patrol, patrol->posts[row].cooldown);
        gpi_guard_tell(patrol, row, GP_PATROL_ATTACKED, mind->state);
    }
    return rest(patrol, row, mind->ready_at);
}

/* A guard that cannot get home takes up its duty where it is. */
static bool go_home(gp_patrol *patrol, int32_t row)
{
    if (gpi_guard_travel(patrol, row) == GP_TRIP_UNDERWAY) {
        return false;
    }
    enter(patrol, row, patrol->posts[row].waypoint_count > 0 ? GP_GUARD_PATROLLING : GP_GUARD_IDLE);
    return true;
}

static bool act(gp_patrol *patrol, int32_t row)
{
    const gpi_mind *mind = &patrol->minds[row];
    rest(patrol, row, GPI_NEVER);
    switch (mind->state) {
    case GP_GUARD_IDLE:
        return mind->until <= patrol->mover.now ? stand_guard(patrol, row)
                                                : rest(patrol, row, mind->until);
    case GP_GUARD_PATROLLING:
        return walk_round(patrol, row);
    case GP_GUARD_CHASING:
        return chase(patrol, row);
    case GP_GUARD_ATTACKING:
        return attack(patrol, row);
    default:
        return go_home(patrol, row);
    }
}

void gpi_guard_think(gp_patrol *patrol, int32_t row)
{
    const gpi_walker *walker = &patrol->mover.rows[row];
    for (int round = 0; round < MOST_ROUNDS; round++) {
        look(patrol, row);
        if (gpi_walker_is_in_step(walker)) {
            return;
        }
        /* One that has set off faces another way, and so looks again. */
        if (!gpi_guard_leave_wall(patrol, row) && !act(patrol, row) &&
            !gpi_walker_is_in_step(walker)) {
            return;
        }
    }
}
