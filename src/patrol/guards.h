/* A patrol's insides.
 *
 * A guard thinks when it reaches a tile, when one of its timers runs out, and at the start of a
 * step if a target is near and the game has brought news. What it concludes follows from where it
 * last stood and from what the game has said, and neither changes between those moments. So to
 * think once more changes nothing, and play is the same however it is cut into steps.
 *
 * mind.c is the state machine, and travel.c its two ways to move. A patrol with no graph has a
 * mover too, on one private tile, for its ids, clock, timers and positions. */
#ifndef GPI_GUARDS_H
#define GPI_GUARDS_H

#include "../walk/events.h"
#include "../walk/stride.h"

#include <gridplay/path.h>
#include <gridplay/patrol.h>
#include <math.h>

/* Up to 21 steps, the first in the lowest three bits, under a leading 1. */
typedef uint64_t gpi_steps;

#define GPI_LONGEST_TIME 1e9        /* seconds, of a wait, a memory or a cool-down */
#define GPI_SHORTEST_COOLDOWN 0.001 /* seconds */
#define GPI_RETRY_SECONDS 0.5       /* the rest of a guard that has nowhere to go */

enum {
    GPI_NO_STEPS = 1,
    GPI_NO_TRIP = GP_TRIP_FAILED + 1, /* nothing has been asked of the host */
    GPI_FEW_STOPS = 4,
    GPI_NOBODY = -1
};

/* All of a guard that a step changes, besides its walker. Here and in gpi_post the widest numbers
 * come first, as snapshots expect. */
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

/* What has passed between the host and a guard. */
typedef struct gpi_hosted {
    gp_vec3 position;
    gp_vec3 asked; /* the destination of `trip` */
    uint32_t hidden;
    int32_t trip; /* a GP_TRIP_ value, or GPI_NO_TRIP */
} gpi_hosted;

/* The last search for the way to a stop. No result depends on whether it is there. */
typedef struct gpi_leg {
    gpi_steps steps; /* 0 if there is no way */
    gp_tile from;    /* GP_NO_TILE if it is not known */
    gp_tile to;
} gpi_leg;

/* A leg for each stop, and the waypoints. The usual rounds need no memory of their own. */
typedef struct gpi_round {
    gpi_leg *many;     /* in place of both arrays, the legs first; or NULL */
    uint64_t revision; /* of the graph that the legs are true of */
    gpi_leg legs[GPI_FEW_STOPS];
    gp_vec3 waypoints[GPI_FEW_STOPS];
} gpi_round;

typedef struct gpi_target {
    gp_vec3 position;
    gp_vec2 ground;
    gp_tile tile;
} gpi_target;

/* All that the scan for targets reads of a row. It is derived, by gpi_guard_refresh. */
typedef struct gpi_eye {
    gp_vec2 place; /* where it looks from */
    float watch;   /* the square of the distance within which a target matters */
} gpi_eye;

struct gp_patrol {
    gp_walkers mover;
    gp_pathfinder *finder; /* NULL when the host drives */

    uint32_t targets_in_play; /* a bit for each */
    gpi_target targets[GP_MAX_PATROL_TARGETS];

    /* By row. */
    gpi_mind *minds;
    gpi_post *posts;
    gpi_round *rounds;
    gpi_hosted *hosted; /* NULL on a graph */
    gpi_eye *eyes;

    /* What calls for a scan. To scan without need changes nothing. */
    bool has_news;
    uint64_t sight_revision; /* of the graph, when news was last taken from it */
    gpi_moment forgetting;   /* no memory of a chase runs out before this */

    /* A step writes `drafts`, and `undo` holds its rows as they were, in case memory runs out. */
    gpi_array events, drafts, undo;
    gpi_events order; /* the mover sorts these, whose kinds are indices into `drafts` */
    gpi_plan plan;
    bool is_out_of_memory;
};

/* ---- patrol.c ---- */

/* As gpi_mover_blank. */
gp_patrol gpi_patrol_blank(gp_tilegraph *graph);

/* Allocates the rows, once the mover has its capacity and the finder is set. */
bool gpi_patrol_furnish(gp_patrol *patrol);

/* Frees all but the finder and the struct. */
void gpi_patrol_free(gp_patrol *patrol);

/* ---- guard_def.c ---- */

/* Checks the settings that a post holds just as its definition gives them. */
gp_status gpi_post_check(const gp_patrol *patrol, const gpi_post *post, gp_error *error);

/* Checks a definition, and reads it. On a graph, `tile` is that of its home. */
gp_status gpi_post_from_def(const gp_patrol *patrol, const gp_guard_def *def, const gp_rng *rng,
                            gpi_post *post, gp_tile *tile, gp_error *error);

/* ---- waypoints.c ---- */

/* Checks the waypoints of a definition, and counts them. */
gp_status gpi_waypoints_check(const gp_guard_def *def, const gpi_post *post, int32_t plane,
                              const gp_rng *rng, int32_t *count, gp_error *error);

/* Makes room in a round for a post's waypoints. */
bool gpi_round_init(gpi_round *round, const gpi_post *post, const gp_allocator *allocator);

/* Writes the waypoints of a definition that has been checked. */
void gpi_waypoints_lay(const gp_guard_def *def, const gpi_post *post, int32_t plane, gp_rng *rng,
                       gp_vec3 *waypoints);

/* ---- mind.c ---- */

/* Does all that a guard would at the mover's `now`, an odd moment, and leaves it due later. */
void gpi_guard_think(gp_patrol *patrol, int32_t row);

/* ---- senses.c ---- */

/* On a graph, a place counts by the centre of its tile. */
gpi_target gpi_target_at(const gp_patrol *patrol, gp_vec3 position);

/* The target that a guard is after, or should be, now; or GPI_NOBODY. */
int32_t gpi_guard_pick_target(const gp_patrol *patrol, int32_t row);

/* Derives how far a guard watches, after a change of its mind. */
void gpi_guard_set_watch(gp_patrol *patrol, int32_t row);

/* Derives all that follows from a row's records, after they were written or moved. */
void gpi_guard_refresh(gp_patrol *patrol, int32_t row);

/* ---- travel.c ---- */

/* Takes a guard on toward its destination, and returns a GP_TRIP_ value. */
int32_t gpi_guard_travel(gp_patrol *patrol, int32_t row);

/* Forgets the way to a guard's destination, because it has another, or none. */
void gpi_guard_end_trip(gp_patrol *patrol, int32_t row);

/* Whether a guard could come within its attack range of a place, and keep within its leash. */
bool gpi_guard_can_follow(const gp_patrol *patrol, int32_t row, const gpi_target *place);

/* Makes a guard that stands on a solid tile step off, if it can. */
bool gpi_guard_leave_wall(gp_patrol *patrol, int32_t row);

gpi_remaining gpi_guard_remaining;

/* ---- patrol_step.c ---- */

/* Adds an event for a guard as it is now. `previous` is its state, unless that has just changed. */
void gpi_guard_tell(gp_patrol *patrol, int32_t row, int32_t kind, int32_t previous);

/* ---- Small reads ---- */

static inline int32_t gpi_guard_row(const gp_patrol *patrol, gp_id id)
{
    return patrol ? gpi_mover_row(&patrol->mover, id) : -1;
}

/* False for NaN. */
static inline bool gpi_is_place(gp_vec3 point)
{
    return fabsf(point.x) <= 1e9F && fabsf(point.y) <= 1e9F && fabsf(point.z) <= 1e9F;
}

static inline bool gpi_is_facing(gp_vec2 way)
{
    return isfinite(way.x) && isfinite(way.y) && (way.x != 0 || way.y != 0);
}

static inline gp_vec2 gpi_patrol_ground(const gp_patrol *patrol, gp_vec3 point)
{
    return gpi_ground(patrol->mover.graph->plane, point);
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

static inline gp_vec3 gpi_guard_destination(const gp_patrol *patrol, int32_t row)
{
    const gpi_mind *mind = &patrol->minds[row];
    const gpi_post *post = &patrol->posts[row];
    if (mind->state == GP_GUARD_PATROLLING) {
        return gpi_round_waypoints(&patrol->rounds[row], post)[gpi_waypoint_at(post, mind->stop)];
    }
    return gpi_mind_is_engaged(mind) ? mind->last_seen : post->home;
}

/* Puts a guard with no graph where the host says that it is. */
static inline void gpi_guard_place(gp_patrol *patrol, int32_t row)
{
    gp_vec3 position = patrol->hosted[row].position;
    patrol->eyes[row].place = gpi_patrol_ground(patrol, position);
    gpi_mover_draw_step(&patrol->mover, row, position, position, 0);
    patrol->mover.positions[row] = position;
}

/* Whether a guard could have anything to see, or to forget. */
static inline bool gpi_guard_is_watchful(const gp_patrol *patrol, int32_t row)
{
    gp_vec2 eye = patrol->eyes[row].place;
    float watch = patrol->eyes[row].watch;
    bool is_near = watch == INFINITY;
    for (uint32_t left = patrol->targets_in_play; left != 0; left &= left - 1) {
        is_near |= gpi_square_distance(eye, patrol->targets[gpi_lowest_bit(left)].ground) <= watch;
    }
    return is_near;
}

/* Turns a guard toward a place, unless it is there. */
static inline void gpi_guard_face(gp_patrol *patrol, int32_t row, gp_vec2 place)
{
    gp_vec2 eye = patrol->eyes[row].place;
    gp_vec2 way = {place.x - eye.x, place.y - eye.y};
    if (fabsf(way.x) + fabsf(way.y) > 0) {
        patrol->minds[row].facing = way;
    }
}

/* Starts a step on the graph, for a guard that stands and has a speed. */
GPI_INLINE void gpi_guard_set_off(gp_patrol *patrol, int32_t row, gp_tile next, int direction)
{
    gpi_mover_set_off(&patrol->mover, row, next, direction);
    gpi_guard_face(patrol, row, gpi_patrol_ground(patrol, gpi_mover_end(&patrol->mover, row)));
    patrol->minds[row].reached = -1;
}

/* The direction of the next of a guard's steps, or -1 if it has none or that one is barred. */
static inline int gpi_guard_next_direction(const gp_patrol *patrol, int32_t row)
{
    gpi_steps steps = patrol->minds[row].steps;
    unsigned exits = patrol->mover.graph->exits[patrol->mover.rows[row].tile];
    return steps > GPI_NO_STEPS && exits >> (steps & 7) & 1 ? (int)(steps & 7) : -1;
}

#endif
