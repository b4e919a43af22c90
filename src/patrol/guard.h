/* The records of one guard, and what follows from them alone. */
#ifndef GPI_GUARD_H
#define GPI_GUARD_H

#include "../walk/crowd.h"

#include <gridplay/patrol.h>

#define GPI_LONGEST_GUARD_TIME 1e9  /* seconds, of a wait, a memory or a cool-down */
#define GPI_SHORTEST_COOLDOWN 0.001 /* seconds */
#define GPI_RETRY_SECONDS 0.5       /* the rest of a guard that has nowhere to go */

enum {
    GPI_NO_TRIP = GP_TRIP_FAILED + 1, /* nothing has been asked of the host */
    GPI_INLINE_WAYPOINTS = 4,
    GPI_NO_TARGET = -1,
    GPI_GUARD_TEAM = 2
};

/* What a guard saw when it last looked. Each of the last three implies those before it. */
enum {
    GPI_SEES_NOTHING,
    GPI_SEES_IT_GONE, /* the place where it lost its target, which is not there */
    GPI_SEES_TARGET,
    GPI_NEARLY_IN_RANGE, /* it could strike, were its attack range a quarter longer */
    GPI_IN_RANGE
};

/* All of a guard that a step changes, besides its member of the crowd. */
typedef struct gpi_guard_state {
    uint64_t skipped;    /* bit i: waypoint i was reported, and has not been reached since */
    gpi_moment until;    /* of its rest; in a chase, of its memory */
    gpi_moment ready_at; /* of its next strike */

    gp_vec2 facing;    /* of any length; on a graph, 0, 0 stands for its heading */
    gp_vec3 last_seen; /* or heard */
    gp_tile goal;      /* of its trip on a graph; GP_NO_TILE if that is yet to be chosen */
    gp_id target_id;   /* GP_NO_ID unless it is after a member */

    int8_t target;   /* GPI_NO_TARGET unless it is after a numbered target */
    int8_t reached;  /* the waypoint that it has reached and not left, or -1; at home, 0 */
    uint8_t current; /* a GP_GUARD_ value */
    uint8_t sight;
    uint8_t stop;      /* its place in its round; see gpi_waypoint_at */
    uint8_t misses;    /* stops in a row that led nowhere */
    uint8_t trip;      /* with no graph: a GP_TRIP_ value, or GPI_NO_TRIP */
    uint8_t has_heard; /* 1 from an alert until it thinks */
    uint8_t gave_up;   /* 1 if it could not follow its last chase */
    uint8_t is_pacing; /* 1 while `goal` stands in for waypoints that lead nowhere */
    uint8_t unused[2];
} gpi_guard_state;

/* What only the game changes. */
typedef struct gpi_guard_settings {
    gpi_moment wait, memory, cooldown;

    gp_vec3 home;
    gp_vec2 facing;
    float speed, chase_speed;
    float notice_range, give_up_range, attack_range, leash_radius;
    float cone_cosine;
    int32_t waypoint_count;
    int32_t reverses;

    /* Format 1 ends here. */
    int32_t has_pattern; /* 1 if its waypoints are offsets from home, and not the game's own list */
    int32_t user;
    gp_id target_id;
    int32_t target_team;
} gpi_guard_settings;

/* The usual patterns need no memory of their own. */
typedef struct gpi_waypoints {
    gp_vec3 *many; /* in place of `few`, or NULL */
    gp_vec3 few[GPI_INLINE_WAYPOINTS];
} gpi_waypoints;

static inline gp_vec3 *gpi_waypoint_list(gpi_waypoints *waypoints)
{
    return waypoints->many ? waypoints->many : waypoints->few;
}

/* False for NaN. */
static inline bool gpi_is_guard_point(gp_vec3 point)
{
    return gpi_is_in_reach(point, 1e9F);
}

static inline bool gpi_is_same_point(gp_vec3 a, gp_vec3 b)
{
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static inline bool gpi_is_facing(gp_vec2 facing)
{
    return isfinite(facing.x) && isfinite(facing.y) && (facing.x != 0 || facing.y != 0);
}

/* A round that reverses stops twice at each waypoint but the two ends. */
static inline int32_t gpi_stop_count(const gpi_guard_settings *settings)
{
    int32_t count = settings->waypoint_count;
    return settings->reverses && count > 2 ? 2 * count - 2 : count;
}

/* -1 if there are no waypoints. */
static inline int32_t gpi_waypoint_at(const gpi_guard_settings *settings, int32_t stop)
{
    int32_t count = settings->waypoint_count;
    return stop < count ? stop : gpi_max(2 * count - 2 - stop, -1);
}

static inline bool gpi_watches_members(const gpi_guard_settings *settings)
{
    return settings->target_id != GP_NO_ID || settings->target_team >= 0;
}

static inline bool gpi_is_engaged(const gpi_guard_state *state)
{
    return state->current == GP_GUARD_CHASING || state->current == GP_GUARD_ATTACKING;
}

static inline bool gpi_has_target(const gpi_guard_state *state)
{
    return state->target != GPI_NO_TARGET || state->target_id != GP_NO_ID;
}

static inline bool gpi_sees_target(const gpi_guard_state *state)
{
    return state->sight >= GPI_SEES_TARGET;
}

/* A guard that could not follow goes all the way home, or a target could lure it to and fro. */
static inline bool gpi_ignores_targets(const gpi_guard_state *state)
{
    return state->current == GP_GUARD_RETURNING && state->gave_up;
}

/* One that moves only to chase goes home at that speed too. */
static inline float gpi_guard_speed(const gpi_guard_state *state,
                                    const gpi_guard_settings *settings)
{
    bool runs_home = state->current == GP_GUARD_RETURNING && settings->speed == 0;
    return gpi_is_engaged(state) || runs_home ? settings->chase_speed : settings->speed;
}

/* For a guard that has another destination, or none. */
static inline void gpi_end_guard_trip(gpi_guard_state *state)
{
    state->goal = GP_NO_TILE;
    state->trip = GPI_NO_TRIP;
    state->is_pacing = 0;
}

#endif
