/* The records of one guard, and what follows from them alone. */
#ifndef GPI_GUARD_H
#define GPI_GUARD_H

#include "../walk/mover.h"

#include <gridplay/patrol.h>
#include <math.h>

/* Up to GPI_MOST_STEPS steps, the first in the lowest three bits, under a leading 1. */
typedef uint64_t gpi_steps;

#define GPI_LONGEST_TIME 1e9        /* seconds, of a wait, a memory or a cool-down */
#define GPI_SHORTEST_COOLDOWN 0.001 /* seconds */
#define GPI_RETRY_SECONDS 0.5       /* the rest of a guard that has nowhere to go */

enum {
    GPI_NO_STEPS = 1,
    GPI_MOST_STEPS = 21,
    GPI_NO_TRIP = GP_TRIP_FAILED + 1, /* nothing has been asked of the host */
    GPI_FEW_STOPS = 4,
    GPI_NOBODY = -1
};

/* All of a guard that a step changes, besides its walker. */
typedef struct gpi_mind {
    gpi_steps steps;     /* toward `goal`, from the tile where its present step ends */
    uint64_t skipped;    /* bit i: waypoint i was reported, and has not been reached since */
    gpi_moment until;    /* of its rest; in a chase, of its memory */
    gpi_moment ready_at; /* of its next strike */

    gp_vec2 facing;    /* of any length but 0 */
    gp_vec3 last_seen; /* or heard */
    gp_tile goal;

    uint8_t state;
    uint8_t stop;        /* its place in its round; see gpi_waypoint_at */
    uint8_t misses;      /* stops in a row that led nowhere */
    int8_t reached;      /* the waypoint that it has reached and not left, or -1 */
    int8_t target;       /* GPI_NOBODY outside a chase, and in one after a noise */
    uint8_t sees;        /* 1 while its target is in sight */
    uint8_t has_heard;   /* 1 from an alert until it thinks */
    uint8_t is_thwarted; /* 1 if it could not follow its last chase */
} gpi_mind;
#define GPI_MIND_WIDTHS "888844444411111111"

/* A guard's settings. */
typedef struct gpi_post {
    gpi_moment wait, memory, cooldown;

    gp_vec3 home;
    gp_vec2 facing;
    float speed, chase_speed;
    float notice_range, give_up_range, attack_range, leash_radius;
    float cone_cosine;
    int32_t waypoint_count;
    int32_t reverses;
} gpi_post;
#define GPI_POST_WIDTHS "88844444444444444"

/* What has passed between the host and a guard. */
typedef struct gpi_hosted {
    gp_vec3 position;
    gp_vec3 asked; /* the destination of `trip` */
    uint32_t hidden;
    int32_t trip; /* a GP_TRIP_ value, or GPI_NO_TRIP */
} gpi_hosted;

/* Some steps along a cheapest path. */
typedef struct gpi_leg {
    gpi_steps steps; /* 0 if there is no way */
    gp_tile from;    /* GP_NO_TILE if it is not known */
    gp_tile to;
} gpi_leg;

/* The waypoints, and for each stop the last short path to it, on which no result depends. The usual
 * rounds need no memory of their own. */
typedef struct gpi_round {
    gpi_leg *many;     /* in place of both arrays, the legs first; or NULL */
    uint64_t revision; /* of the graph that the legs are true of */
    gpi_leg legs[GPI_FEW_STOPS];
    gp_vec3 waypoints[GPI_FEW_STOPS];
} gpi_round;

/* False for NaN. */
static inline bool gpi_is_place(gp_vec3 point)
{
    return gpi_is_in_reach(point, 1e9F);
}

static inline bool gpi_is_facing(gp_vec2 way)
{
    return isfinite(way.x) && isfinite(way.y) && (way.x != 0 || way.y != 0);
}

static inline bool gpi_are_steps(gpi_steps steps)
{
    return steps != 0 && gpi_highest_bit(steps) % 3 == 0;
}

static inline float gpi_square_distance(gp_vec2 a, gp_vec2 b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/* With a few roundings to spare, so that a place on the very edge is inside. */
static inline float gpi_square_range(float range)
{
    return range * range * (1 + 0x1p-20F);
}

static inline bool gpi_is_in_range(gp_vec2 a, gp_vec2 b, float range)
{
    return gpi_square_distance(a, b) <= gpi_square_range(range);
}

/* A round that reverses stops twice at each waypoint but the two ends. */
static inline int32_t gpi_stop_count(const gpi_post *post)
{
    int32_t count = post->waypoint_count;
    return post->reverses && count > 2 ? 2 * count - 2 : count;
}

static inline int32_t gpi_waypoint_at(const gpi_post *post, int32_t stop)
{
    return stop < post->waypoint_count ? stop : 2 * post->waypoint_count - 2 - stop;
}

static inline gp_vec3 *gpi_round_waypoints(gpi_round *round, const gpi_post *post)
{
    return round->many ? (gp_vec3 *)(round->many + gpi_stop_count(post)) : round->waypoints;
}

static inline bool gpi_mind_is_engaged(const gpi_mind *mind)
{
    return mind->state == GP_GUARD_CHASING || mind->state == GP_GUARD_ATTACKING;
}

static inline float gpi_mind_speed(const gpi_mind *mind, const gpi_post *post)
{
    return gpi_mind_is_engaged(mind) ? post->chase_speed : post->speed;
}

/* A guard that could not follow goes all the way home, or a target could play it like a yo-yo. */
static inline bool gpi_mind_is_heedless(const gpi_mind *mind)
{
    return mind->state == GP_GUARD_RETURNING && mind->is_thwarted;
}

#endif
