/* A patrol's insides.
 *
 * On a graph a guard thinks on each tile, when a timer runs out, and when what it would see is not
 * what it last saw. That follows from tiles and from what the game has said, never from positions
 * in mid-step, so play is the same however it is cut into steps. With no graph there is no crowd:
 * the patrol fills in its gpi_behaviour by itself, and has a clock and ids of its own.
 *
 * The files stand in this order, and each calls only those before it:
 *
 *     guard, guard_arrays, waypoints, guard_def       a guard's records
 *     ranges, leash_cache, area_search, perception    what it sees, and can get at
 *     movement, state_machine                         what it does
 *     crowd_callbacks, host_driven                    the two ways to step
 *     patrol, patrol_reads, patrol_format1, patrol_snapshot */
#ifndef GPI_PATROL_H
#define GPI_PATROL_H

#include "../base/prefetch.h"
#include "guard.h"

/* Where something is: on a graph, at the centre of its north-west tile unless it is off the map. */
typedef struct gpi_location {
    gp_vec3 position;
    gp_vec2 ground;
    gp_tile tile;
    int32_t size;
} gpi_location;

/* By index, besides the behaviour's records, which are gpi_guard_state. A load replaces it whole.
 */
typedef struct gpi_guard_arrays {
    int32_t count;
    gpi_guard_settings *settings; /* the start of one block that holds every array */
    gpi_waypoints *waypoints;
    float *watch_ranges; /* within which a numbered target may matter; -1 if none can */
    int32_t *listed;     /* scratch */

    uint32_t targets_in_play; /* a bit for each */
    gpi_location targets[GP_MAX_PATROL_TARGETS];

    /* With no graph. The block then holds the behaviour's `records` and `positions` too. */
    gpi_pool pool;
    gpi_clock clock;
    uint32_t *hidden, *spare_hidden;
    gp_vec3 *spare_positions;
    float *alarms; /* the moment of each guard's next timer, rounded */
    float *gaps;   /* scratch */
} gpi_guard_arrays;

/* Who may be concerned when a member moves. Each covers every guard that watches members, and
 * perhaps some that are gone, so no result depends on it. */
typedef struct gpi_watchers {
    int32_t count; /* exact */
    uint32_t own_teams, target_teams;
    uint64_t target_ids; /* bit id % 64 */
    float range;
} gpi_watchers;

/* The tiles that a guard could get to within its leash, when a search last found no way. */
typedef struct gpi_leash_area {
    gp_vec3 home;
    float leash_radius;
    const gp_tilegraph *view; /* NULL if it holds nothing */
    uint64_t revision;        /* of that */
    gp_tile first_tile;
    gpi_array bits; /* of bytes: a bit for each tile from `first_tile` */
} gpi_leash_area;

struct gp_patrol {
    gpi_behaviour behaviour;
    gp_tilegraph *graph; /* the crowd's, or NULL when the host drives */
    gp_allocator allocator;
    int32_t plane;
    float unit;  /* the ground length of a tile */
    float slack; /* added to ranges on a graph, for the rounding of tiles' centres */
    gpi_guard_arrays arrays;

    /* On a graph: what calls for every guard to look again. To do so without need is harmless. */
    bool has_news;
    uint64_t revision, sight_revision;
    gpi_watchers watchers;

    /* With no graph: a step's guards as they were, in case memory runs out. */
    gpi_array undo;
    bool has_failed;
    int simd_width;

    gpi_array path;              /* of tiles: what area_search.c last found */
    gpi_leash_area *leash_areas; /* a cache, or NULL */
};

/* One guard, at a moment. */
typedef struct gpi_guard {
    gp_patrol *patrol;
    gpi_guard_state *state;
    const gpi_guard_settings *settings;
    const gpi_member *member; /* NULL with no graph */
    int32_t index, row;
    gpi_moment now;
} gpi_guard;

/* `row` is that of the crowd, or with none the index. */
static inline gpi_guard gpi_guard_in_row(const gp_patrol *patrol, int32_t index, int32_t row)
{
    const gp_walkers *crowd = patrol->behaviour.crowd;
    return (gpi_guard){.patrol = (gp_patrol *)patrol,
                       .state = (gpi_guard_state *)patrol->behaviour.records + index,
                       .settings = &patrol->arrays.settings[index],
                       .member = crowd ? gpi_crowd_member(crowd, row) : NULL,
                       .index = index,
                       .row = row,
                       .now = crowd ? gpi_crowd_now(crowd) : patrol->arrays.clock.now};
}

static inline gpi_guard gpi_guard_at(const gp_patrol *patrol, int32_t index)
{
    int32_t row = patrol->graph ? gpi_behaviour_row_at(&patrol->behaviour, index) : index;
    return gpi_guard_in_row(patrol, index, row);
}

/* In a large patrol the guards that think in one step lie far apart in memory. */
GPI_INLINE void gpi_prefetch_guard(const gp_patrol *patrol, int32_t index)
{
    gpi_prefetch_record((gpi_guard_state *)patrol->behaviour.records + index,
                        sizeof(gpi_guard_state));
    gpi_prefetch_record(&patrol->arrays.settings[index], sizeof(gpi_guard_settings));
    gpi_prefetch_record(&patrol->arrays.waypoints[index], sizeof(gpi_waypoints));
    gpi_prefetch(&patrol->behaviour.ids[index]);
}

static inline gp_walkers *gpi_guard_crowd(const gpi_guard *guard)
{
    return guard->patrol->behaviour.crowd;
}

static inline bool gpi_guard_stands(const gpi_guard *guard)
{
    return !guard->member || !gpi_member_is_in_motion(guard->member);
}

static inline gp_vec2 gpi_patrol_ground(const gp_patrol *patrol, gp_vec3 point)
{
    return patrol->graph ? gpi_ground_of(patrol->graph, point) : gpi_ground(patrol->plane, point);
}

static inline gp_vec2 gpi_patrol_offset(const gp_patrol *patrol, gp_vec2 from, gp_vec2 to)
{
    return patrol->graph ? gpi_ground_offset(patrol->graph, from, to)
                         : (gp_vec2){to.x - from.x, to.y - from.y};
}

static inline gpi_location gpi_tile_location(const gp_tilegraph *graph, gp_tile tile, int32_t size)
{
    gp_vec3 centre = gpi_graph_position(graph, tile);
    return (gpi_location){centre, gpi_ground_of(graph, centre), tile, size};
}

/* Where a guard looks from. */
static inline gp_vec3 gpi_guard_eye(const gpi_guard *guard)
{
    return guard->member ? gpi_graph_position(guard->patrol->graph, guard->member->tile)
                         : guard->patrol->behaviour.positions[guard->index];
}

static inline gpi_location gpi_guard_location(const gpi_guard *guard)
{
    gp_vec3 eye = gpi_guard_eye(guard);
    return (gpi_location){eye, gpi_patrol_ground(guard->patrol, eye),
                          guard->member ? guard->member->tile : GP_NO_TILE,
                          guard->member ? guard->member->size : 1};
}

/* From a guard's north-west tile, no other of its tiles is farther than this. */
static inline float gpi_guard_span(const gpi_guard *guard)
{
    return guard->member ? 1.5F * guard->patrol->unit * (float)(guard->member->size - 1) : 0;
}

/* Whole turns, so that a guard in a game of turns keeps in time with them. */
static inline gpi_moment gpi_guard_retry_at(const gpi_guard *guard)
{
    bool has_turns = guard->member && gpi_guard_crowd(guard)->state.turn_based;
    return guard->now + gpi_moments(has_turns ? 1 : GPI_RETRY_SECONDS);
}

/* ---- guard.c ---- */

/* Of any length but 0. */
gp_vec2 gpi_guard_facing(const gpi_guard *guard);

gp_vec3 gpi_guard_destination(const gpi_guard *guard);

/* Drafts an event. `previous` is the guard's state, unless that has just changed. */
void gpi_guard_report(const gpi_guard *guard, int32_t kind, int32_t previous);

/* ---- guard_arrays.c ---- */

/* With no graph the pool is there already, and the behaviour is given its arrays. */
bool gpi_guard_arrays_allocate(gp_patrol *patrol, int32_t capacity);

void gpi_guard_arrays_free(gpi_guard_arrays *arrays, const gp_allocator *allocator);

/* Moves the last guard into the place of one that is leaving. */
void gpi_guard_arrays_remove(gpi_behaviour *behaviour, int32_t index);

/* The index of any id in any patrol or NULL, or -1. */
int32_t gpi_guard_index(const gp_patrol *patrol, gp_id id);

/* Derives a guard's watch range from its present state. */
void gpi_guard_set_watch(const gpi_guard *guard);

/* Counts a guard in `watchers` (1) or out of it (-1), or only brings its team up to date (0). */
void gpi_count_watcher(const gpi_guard *guard, int32_t change);

/* Derive both of those for a new guard, and for every guard. */
void gpi_guard_derive(const gpi_guard *guard);
void gpi_guard_arrays_refresh(gpi_behaviour *behaviour);

/* Makes a guard think at the next moment of choice. */
void gpi_guard_wake(const gpi_guard *guard);

/* Whether a guard is after something, or a numbered target is near enough to matter to it while it
 * is within `margin` of `place`. */
GPI_INLINE bool gpi_guard_is_watchful(const gp_patrol *patrol, int32_t index, gp_vec3 place,
                                      float margin)
{
    float range = patrol->arrays.watch_ranges[index] + margin;
    bool is_near = range == INFINITY;
    gp_vec2 eye = gpi_patrol_ground(patrol, place);
    for (uint32_t left = patrol->arrays.targets_in_play; left != 0; left &= left - 1) {
        gp_vec2 gap =
            gpi_patrol_offset(patrol, eye, patrol->arrays.targets[gpi_lowest_bit(left)].ground);
        is_near |= gap.x * gap.x + gap.y * gap.y <= range * fabsf(range);
    }
    return is_near;
}

/* ---- waypoints.c ---- */

gp_status gpi_waypoints_check_list(const gp_vec3 *waypoints, int32_t count, gp_error *error);

/* Checks the waypoints of a definition whose home is in `settings`, and counts them there. */
gp_status gpi_waypoints_check(const gp_patrol *patrol, const gp_guard_def *def, const gp_rng *rng,
                              gpi_guard_settings *settings, gp_error *error);

bool gpi_waypoints_allocate(gpi_waypoints *waypoints, int32_t count, const gp_allocator *allocator);

/* Writes the waypoints of a definition that has been checked. */
void gpi_waypoints_write(const gp_patrol *patrol, const gp_guard_def *def, gp_rng *rng,
                         const gpi_guard_settings *settings, gp_vec3 *waypoints);

/* ---- guard_def.c ---- */

/* Checks the settings that are held just as a definition gives them. */
gp_status gpi_guard_settings_check(const gp_patrol *patrol, const gpi_guard_settings *settings,
                                   gp_error *error);

/* Checks a definition, and reads it. `walker` is for a patrol on a graph. */
gp_status gpi_guard_def_read(gp_patrol *patrol, const gp_guard_def *def, const gp_rng *rng,
                             gpi_guard_settings *settings, gp_walker_def *walker, gp_error *error);

/* ---- ranges.c ---- */

/* From one location to another, between their nearest tiles. */
typedef struct gpi_sightline {
    gp_vec2 offset;
    float square; /* of its length along the ground */
    float height;
    gp_tile from, to;
} gpi_sightline;

gpi_location gpi_point_location(const gp_patrol *patrol, gp_vec3 point);

gpi_sightline gpi_sightline_between(const gp_patrol *patrol, const gpi_location *from,
                                    const gpi_location *to);
bool gpi_is_in_range(const gp_patrol *patrol, const gpi_sightline *line, float range);

/* In range, and on a graph with nothing opaque between. */
bool gpi_is_in_sight(const gp_patrol *patrol, const gpi_sightline *line, float range);

/* Whether a guard could strike along a line, with its attack range multiplied by `stretch`. */
bool gpi_can_strike(const gpi_guard *guard, const gpi_sightline *line, float stretch);

/* Whether a point of the ground is within `radius` of another. */
bool gpi_is_in_circle(const gp_patrol *patrol, gp_vec2 centre, float radius, gp_vec2 point);

/* Whether a point of the ground is within the leash, made longer by `extra`. */
bool gpi_is_on_leash(const gpi_guard *guard, gp_vec2 point, float extra);

/* With no graph: whether the leash stops a guard from going to a point. */
bool gpi_is_held_back(const gpi_guard *guard, gp_vec2 point);

/* ---- leash_cache.c ---- */

/* An area that holds every tile that the guard can get to now, or NULL. */
const gpi_leash_area *gpi_leash_area_find(const gpi_guard *guard);

bool gpi_leash_area_has(const gpi_leash_area *area, gp_tile tile);

/* Keeps the nodes of the crowd's local search, which has run out of tiles within the leash. */
void gpi_leash_area_store(const gpi_guard *guard);

void gpi_leash_areas_free(gp_patrol *patrol);

/* ---- area_search.c: each leaves a path from the guard's tile in `patrol->path` ---- */

typedef enum gpi_approach {
    GPI_APPROACH_TO_STRIKE,
    GPI_APPROACH_TO_SURROUND, /* the same, nearby, by tiles that nobody else holds */
    GPI_APPROACH_TO_VISIT     /* the very tile, if any path leads there */
} gpi_approach;

/* Whether a path within the leash leads to a tile from which to strike. It may leave no path. */
bool gpi_guard_can_approach(const gpi_guard *guard, const gpi_location *target);

/* Returns whether the path gets there within the leash. If not, it ends as near as it can. */
bool gpi_find_approach(const gpi_guard *guard, const gpi_location *target, gpi_approach purpose);

/* A few steps, from which it can come back. Returns whether it has room for any. */
bool gpi_find_pacing(const gpi_guard *guard);

/* ---- perception.c: none of these changes the guard ---- */

typedef struct gpi_sighting {
    gp_vec3 position; /* of the target's nearest tile, if that is in sight */
    gp_id target_id;
    int8_t target;
    uint8_t sight;
} gpi_sighting;

gpi_sighting gpi_guard_look(const gpi_guard *guard);

/* Whether that differs from what the guard's state holds. */
bool gpi_guard_would_see_change(const gpi_guard *guard);

/* Whether a member that has just moved could change what a guard sees. */
bool gpi_member_concerns_guard(const gpi_guard *guard, int32_t row);

/* Whether a guard could come within its attack range of a location, and keep within its leash. */
bool gpi_guard_can_follow(const gpi_guard *guard, const gpi_location *target);

/* ---- movement.c ---- */

/* Takes a guard that stands on toward its destination, and returns a GP_TRIP_ value. */
int32_t gpi_guard_move(const gpi_guard *guard);

/* On a graph: gives a guard somewhere near to walk to. Returns whether there is such a tile. */
bool gpi_guard_start_pacing(const gpi_guard *guard);

/* ---- state_machine.c ---- */

/* Does all that a guard would at `now`, an odd moment. Returns that of its next timer. */
gpi_moment gpi_guard_think(const gpi_guard *guard);

/* ---- crowd_callbacks.c ---- */

gpi_behaviour_def gpi_patrol_behaviour_def(int32_t capacity);

bool gpi_patrol_step_is_too_long(const gpi_behaviour *behaviour, double seconds);

/* Frees all but the struct and its behaviour's parts. */
void gpi_patrol_free(gpi_behaviour *behaviour);

/* ---- host_driven.c ---- */

gp_status gpi_patrol_step_for_host(gp_patrol *patrol, double seconds);

/* ---- patrol_format1.c ---- */

/* Reads what stood for the crowd in a patrol with no graph, and allocates its rows. */
bool gpi_patrol_read_mover1(gpi_archive *archive, gp_patrol *patrol);

/* Reads the guards' settings and states; and after their waypoints, what is left. */
void gpi_patrol_read_guards1(gpi_archive *archive, gp_patrol *patrol);
void gpi_patrol_skip_paths1(gpi_archive *archive, const gp_patrol *patrol);

/* Once the load has succeeded. */
void gpi_patrol_finish_format1(gp_patrol *patrol);

#endif
