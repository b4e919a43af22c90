/* A crowd's insides, and the reads that behaviours share. Only this folder writes them.
 *
 * A member holds only when its step ends, from which its place at any moment follows. So a frame is
 * a scan for the few members that are due, their choices, and one loop that writes every position.
 * The files stand in this order, and each calls only those before it:
 *
 *     events, undo, spatial_hash, positions, occupancy, motion      time and space
 *     route, shared_tails, goal_sets, compaction                    what is stored
 *     local_search, field_cache, task,
 *     drafting, escape, navigator, edits                            where to go
 *     lanes, push, detour, gather, give_way, traffic                who goes first
 *     members, stride, choice, cruise, step                         a step
 *     crowd, orders, controls, trips, reads                         the calls
 *     snapshot_checks, format1, snapshot                            saving and loading
 *     behaviour, behaviour_snapshot                                 for chase and patrol */
#ifndef GPI_CROWD_H
#define GPI_CROWD_H

#include "../base/pool.h"
#include "behaviour.h"

#include <gridplay/path.h>
#include <gridplay/profile.h>

enum {
    GPI_BATCH = 64,      /* the arrays that positions.c reads are padded to a multiple of this */
    GPI_MOST_EDITS = 256 /* past so many between two steps, all of the graph counts as edited */
};

/* Whose member a row is. */
typedef struct gpi_role {
    int32_t behaviour; /* its number, or 0 */
    int32_t index;
} gpi_role;

/* Those who hold a tile. The rows are exclusive-ored, which gives the row itself when there is one;
 * there are more only where members were added on one tile. */
typedef struct gpi_holders {
    int32_t count, rows;
} gpi_holders;

typedef struct gpi_cell {
    gpi_holders owners;  /* stand here, or are coming */
    gpi_holders leavers; /* are stepping off */
} gpi_cell;

/* What a snapshot holds besides the members, and what an undone step puts back. */
typedef struct gpi_crowd_state {
    gpi_clock clock;
    gpi_moment
        planner_free[2]; /* when the navigator has done all that is booked: see navigator.c */
    int32_t queue, turn_based, report_steps;
    int32_t edit_count;   /* of `edits`; GPI_MOST_EDITS + 1 stands for everything */
    uint32_t edit_number; /* how many steps have heeded edits */
} gpi_crowd_state;

/* The members, and all that follows from them by row. A load replaces it whole. */
typedef struct gpi_rows {
    gpi_pool pool;
    void *block; /* holds every array of one item a row */
    gpi_member *members;
    gpi_intent *intents;
    gpi_role *roles;
    int32_t *tail_ends; /* in `routes` */
    uint32_t *touched;  /* the last step that saved the row, to undo */

    /* At `left` moments before it is due, a member is at end - velocity * left, plus
     * bend * left^2 in height. */
    gp_vec3 *ends;
    gp_vec3 *velocities; /* in world units a moment; in height, as at the end of a hop */
    float *bends;
    float *dues;  /* after `epoch`, which keeps them small enough for a float */
    float *wakes; /* the same for the first of its due and its timers */
    gp_vec3 *positions;

    int32_t *due_rows;  /* scratch for a step, and for motion.c */
    int32_t *line_rows; /* scratch for a line of members, with a batch to spare */
    int32_t *near_rows; /* what gpi_crowd_near returns */
    gp_tile *tiles;     /* what gp_walkers_tiles returns */
    gp_id *found_ids;   /* what the public queries return */
    gpi_heap_entry *found_order;
    struct gpi_hash_node *hash_nodes;
    int32_t *hash_buckets;

    gpi_array routes;                           /* of bytes; see route.h */
    int32_t live_route_bytes, live_route_count; /* and members, when it was last compacted */
    gpi_array goal_sets;                        /* see goal_sets.c */
    gp_tile
        edits[GPI_MOST_EDITS]; /* not yet heeded, besides those in the journal since `revision` */
} gpi_rows;

typedef struct gpi_team_index {
    int32_t first, count;      /* of the list of its rows */
    int32_t least[2], most[2]; /* no member is in a cell outside these */
} gpi_team_index;

/* Made when it is first asked, and kept up to date from then on. No result depends on it. */
typedef struct gpi_spatial_hash {
    bool is_built;
    uint32_t teams_in_use;
    gpi_team_index teams[GP_MAX_TEAMS];
    float slide; /* no member that slides is farther from its end */
    gpi_moment slides_end;
    int32_t largest; /* of the members' sizes */
} gpi_spatial_hash;

struct gp_walkers {
    gp_tilegraph *graph;
    gpi_refcount references;
    bool is_private; /* it is a behaviour's own */
    int simd_width;

    gpi_crowd_state state;
    gpi_rows rows;
    gpi_behaviour *behaviours[GP_MAX_BEHAVIOURS + 1]; /* by number; 0 has none */
    int32_t behaviour_end;                            /* none has this number or a higher one */

    /* Derived. */
    gp_tilegraph *views[GP_MAX_PROFILES]; /* of every profile that a member has had */
    gpi_moment epoch;
    double ticks_per_unit; /* at a speed of 1: for a straight step, and below for a diagonal one */
    double ticks_per_diagonal;
    float unit;              /* the speed of one step a second */
    float top_speed;         /* no member is faster */
    uint64_t revision;       /* of the graph, when its journal was last read */
    bool must_check_routes;  /* all of them, as after a load */
    bool has_trapped_member; /* one may be heading into a wall, as its way back was taken */
    gpi_spatial_hash hash;
    gpi_cell *cells; /* by tile, once members take up tiles */
    uint8_t *claims; /* by tile, in the same block: the weights of the claims on it */

    /* A step. */
    bool is_stepping, has_failed;
    gpi_frame frame;
    uint32_t step_number;
    gpi_heap agenda, movers;
    gpi_array batch, undo, cruise_undo, stride_undo;
    size_t undo_size; /* of an entry, which has room for any behaviour's record */
    gpi_events events;

    /* The navigator's caches and scratch. */
    gp_pathfinder *finders[GP_MAX_PROFILES];
    gpi_array fields, draft, given, ends, spare_routes, tail_rests;
    int32_t *node_of_tile;
    gpi_array nodes;
    gpi_heap open;
};

/* ---- Reads ---- */

static inline gpi_moment gpi_crowd_now(const gp_walkers *crowd)
{
    return crowd->state.clock.now;
}

/* The row of any id in any crowd or NULL, or -1. */
static inline int32_t gpi_crowd_row(const gp_walkers *crowd, gp_id id)
{
    return crowd ? gpi_pool_row(&crowd->rows.pool, id) : -1;
}

static inline int32_t gpi_crowd_count(const gp_walkers *crowd)
{
    return crowd->rows.pool.count;
}

static inline gp_id gpi_crowd_id(const gp_walkers *crowd, int32_t row)
{
    return crowd->rows.pool.ids[row];
}

static inline const gpi_member *gpi_crowd_member(const gp_walkers *crowd, int32_t row)
{
    return &crowd->rows.members[row];
}

/* As of the end of the last step. */
static inline gp_vec3 gpi_member_position(const gp_walkers *crowd, int32_t row)
{
    return crowd->rows.positions[row];
}

/* The graph as a member's profile sees it. */
static inline gp_tilegraph *gpi_member_view(const gp_walkers *crowd, int32_t row)
{
    return crowd->views[crowd->rows.members[row].profile];
}

/* A row's index in a behaviour, or -1 if it is not a member of that. */
static inline int32_t gpi_behaviour_index(const gpi_behaviour *behaviour, int32_t row)
{
    gpi_role role = behaviour->crowd->rows.roles[row];
    return role.behaviour == behaviour->number ? role.index : -1;
}

static inline int32_t gpi_behaviour_row_at(const gpi_behaviour *behaviour, int32_t index)
{
    const gpi_pool *pool = &behaviour->crowd->rows.pool;
    return behaviour->shares_rows ? behaviour->first_row + index
                                  : pool->slots[behaviour->ids[index] & pool->slot_mask];
}

/* A member's motion until it next changes: at moment t it is at end - velocity * (due - t), hops
 * aside. The velocity is 0 if it stands, hangs or is on an extra link. On a wrapping grid that may
 * be just past a seam. */
typedef struct gpi_motion {
    gp_vec3 end, velocity;
    gpi_moment due;
} gpi_motion;

static inline gpi_motion gpi_member_motion(const gp_walkers *crowd, int32_t row)
{
    const gpi_rows *rows = &crowd->rows;
    return (gpi_motion){rows->ends[row], rows->velocities[row], rows->members[row].due};
}

/* At the start of a step: whether a member is sure to keep its motion all through it. */
static inline bool gpi_member_is_steady(const gp_walkers *crowd, int32_t row)
{
    const gpi_member *member = &crowd->rows.members[row];
    return member->due > crowd->frame.end && !(member->flags & GPI_HAS_TIMER) &&
           crowd->rows.roles[row].behaviour == 0 && !crowd->state.queue &&
           crowd->state.edit_count == 0 && !crowd->must_check_routes;
}

static inline bool gpi_crowd_allows_speed(const gp_walkers *crowd, float speed)
{
    return speed >= 0 && speed <= GP_MAX_WALK_SPEED * crowd->unit;
}

/* The moments that a straight step takes at a speed above 0. */
static inline gpi_moment gpi_crowd_step_time(const gp_walkers *crowd, float speed)
{
    return gpi_duration(crowd->ticks_per_unit / speed);
}

/* ---- Failure: undo.c ---- */

/* Memory has run out, so the step will be undone. */
static inline void gpi_crowd_fail(gp_walkers *crowd)
{
    crowd->has_failed = true;
}

/* Between steps: whether memory ran out since this was last asked. */
static inline bool gpi_crowd_take_failure(gp_walkers *crowd)
{
    bool has_failed = crowd->has_failed;
    crowd->has_failed = false;
    return has_failed;
}

void gpi_crowd_save_row(gp_walkers *crowd, int32_t row);

/* Call it before any change to a member or its behaviour's record. It cannot fail. */
static inline void gpi_crowd_touch(gp_walkers *crowd, int32_t row)
{
    if (crowd->is_stepping && crowd->rows.touched[row] != crowd->step_number) {
        gpi_crowd_save_row(crowd, row);
    }
}

/* Drafts an event of a behaviour's, about a row, at any moment of this step. */
static inline void gpi_behaviour_report(gpi_behaviour *behaviour, int32_t row, gpi_moment moment,
                                        const void *event)
{
    gp_walkers *crowd = behaviour->crowd;
    crowd->has_failed |= !gpi_events_draft(&behaviour->events, &crowd->graph->allocator, moment,
                                           gpi_crowd_id(crowd, row), event);
}

/* ---- positions.c ---- */

/* Lists in order the indices from `first`, which starts a batch, to before `end` whose values are
 * at most `limit`, with SIMD, and returns how many. Both arrays have room for those whole batches.
 */
int32_t gpi_list_at_most(int simd_width, const float *values, int32_t first, int32_t end,
                         float limit, int32_t *list);

#endif
