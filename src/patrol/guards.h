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
#include "guard.h"

#include <gridplay/path.h>

enum {
    GPI_GLANCE = 16 /* eyes are scanned this many at a time, and have as many to spare */
};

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
    int32_t *trails; /* the index of its next leg in `trail_legs`, or 0 */

    gpi_array trail_legs, spare_legs;
    int32_t tidied_count; /* of `trail_legs`, when they were last tidied */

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

/* ---- trails.c ---- */

/* Returns a path's first steps. Any more, as far as an extra link, become the row's trail. */
gpi_steps gpi_trail_lay(gp_patrol *patrol, int32_t row, const gp_path *path);

/* Gives a guard the next steps of its trail if they lead on to its goal, or else drops the trail.
 */
bool gpi_trail_follow(gp_patrol *patrol, int32_t row);

/* Takes back the room of old trails, now and then. False if memory ran out. */
bool gpi_trails_tidy(gp_patrol *patrol);

void gpi_trails_transfer(gpi_archive *archive, gp_patrol *patrol);

/* Most games have no trails, and need not wait for memory to learn it. */
static inline int32_t gpi_guard_trail(const gp_patrol *patrol, int32_t row)
{
    return patrol->trail_legs.count > 0 ? patrol->trails[row] : 0;
}

/* ---- patrol_step.c ---- */

/* Adds an event for a guard as it is now. `previous` is its state, unless that has just changed. */
void gpi_guard_tell(gp_patrol *patrol, int32_t row, int32_t kind, int32_t previous);

/* ---- Small things that several files do to a row ---- */

static inline int32_t gpi_guard_row(const gp_patrol *patrol, gp_id id)
{
    return patrol ? gpi_mover_row(&patrol->mover, id) : -1;
}

static inline gp_vec2 gpi_patrol_ground(const gp_patrol *patrol, gp_vec3 point)
{
    return gpi_ground(patrol->mover.graph->plane, point);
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

/* Puts a guard with no graph where the host says that it is. Its mover writes no positions. */
static inline void gpi_guard_place(gp_patrol *patrol, int32_t row, gp_vec3 position)
{
    patrol->hosted[row].position = position;
    patrol->eyes[row].place = gpi_patrol_ground(patrol, position);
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
