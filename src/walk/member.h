/* The records of one member of a crowd. Only this folder writes them. */
#ifndef GPI_MEMBER_H
#define GPI_MEMBER_H

#include "../tilegraph/graph.h"
#include "clock.h"

#define GPI_HIGHEST_HOP 1e9F
#define GPI_FARTHEST_POINT 1e15F /* world units; past any tile */
#define GPI_ENDLESS INT64_MAX    /* the `remaining` of a member with no path */

enum {
    GPI_EXTRA_LINK = GP_DIRECTION_COUNT, /* the `direction` of a step along one */
    GPI_NO_KEY = GP_DIRECTION_COUNT      /* the `held_key` or `pressed_key` that is none */
};

/* What a member is doing about its `goal`. */
enum {
    GPI_TASK_NONE,
    GPI_TASK_GO,     /* by its route */
    GPI_TASK_SEEK,   /* by its route, to the nearest of a goal set */
    GPI_TASK_RETURN, /* to its place, after making way; or to a free one, out of a wall or a heap */
    GPI_TASK_STEP,   /* one step, which moves nobody */
    GPI_TASK_STEER,  /* by keys */
    GPI_TASK_COUNT
};

/* A member's `flags`. */
enum {
    /* Settings. */
    GPI_STANDS_FIRM = 1 << 0,
    GPI_SLOWED_BY_COST = 1 << 1,

    /* Motion. */
    GPI_IS_OFF_CENTRE = 1 << 2, /* `from_offset` and `to_offset` count */
    GPI_HAS_TIMER = 1 << 3,     /* `alarm` or `plan_at` is set */
    GPI_IS_AWAITED = 1 << 4,    /* others may be waiting for it to leave its tile */

    /* Its task. */
    GPI_IS_ORDERED = 1 << 5, /* by the game, which is told how it ends */
    GPI_STOPS_BESIDE = 1 << 6,
    GPI_IS_SMOOTH = 1 << 7,
    GPI_IS_BUFFERED = 1 << 8,
    GPI_IS_GATHERING = 1 << 9,    /* its goal is taken, and it makes for its `claim` instead */
    GPI_HAS_GATHERED = 1 << 10,   /* its behaviour's trip ended short of a goal that was taken */
    GPI_IS_REPORTED = 1 << 11,    /* as blocked, and it has made no progress since */
    GPI_IS_BARRED = 1 << 12,      /* by those who will not move, when it last tried to */
    GPI_KEEPS_OWN_TIME = 1 << 13, /* the game's order came in mid-turn, or is to steer */

    /* Its route. */
    GPI_IS_COMPLETE = 1 << 14, /* it ends where the task does */
    GPI_IS_GIVEN = 1 << 15,    /* by the game, so it is not shortened */
    GPI_IS_BROKEN = 1 << 16,   /* by an edit, and is yet to be planned again */
    GPI_WAS_PUSHED = 1 << 17,  /* off it, so there may be a better way back on */
    GPI_WANTS_PLAN = 1 << 18,  /* an edit may have opened a better one */

    GPI_ALL_FLAGS = (1 << 19) - 1,
    GPI_IS_LISTED = 1 << 30, /* only while motion.c walks a line of followers */
    GPI_ROUTE_FLAGS = GPI_ALL_FLAGS & -GPI_IS_COMPLETE,
    GPI_TASK_FLAGS = GPI_ALL_FLAGS & -GPI_IS_ORDERED
};

/* All that most landings touch, in one cache line. */
typedef struct gpi_member {
    /* When it lands, or next chooses. While it hangs in mid-step this is GPI_NEVER plus the moments
     * of `duration` that are left. */
    gpi_moment due;
    gpi_moment duration; /* of the whole of its present step or slide */
    uint64_t steps;      /* the head of its route, from where that step ends; see route.h */
    gpi_cost remaining;  /* from there to its goal */
    gp_tile tile, next;  /* as in gp_walker */
    float speed, hop_height;
    int32_t user;
    uint32_t flags;
    uint8_t state; /* a GP_WALKER_ value */
    uint8_t heading;
    uint8_t direction; /* from `tile` to `next`, in a step */
    uint8_t task;
    uint8_t profile, size, team;
    uint8_t stalls; /* the choices that it has made since it last came nearer to its goal */
} gpi_member;

/* The rest. */
typedef struct gpi_intent {
    uint64_t order_hash;   /* of the game's order; it names a seeker's goal set, and outlasts it */
    gpi_moment since;      /* the start of its task: the older goes first */
    gpi_moment alarm;      /* when its behaviour next thinks, wherever it is; or GPI_NEVER */
    gpi_moment plan_at;    /* when the navigator next plans for it; or GPI_NEVER */
    gpi_moment rest_until; /* nobody moves it before this */
    gpi_cost least_remaining;  /* so far in this task */
    gpi_cost least_at_restart; /* that, at the last gpi_task_restart_progress */
    gp_tile goal;
    gp_tile claim;                  /* a tile to end on, which no other may choose; or GP_NO_TILE */
    gp_tile broken_from, broken_to; /* the barred step that its route is a detour round, if any */
    gp_tile line_from, line_to;     /* the straight line that it is on, if any */
    gp_vec3 from_offset, to_offset; /* of the two ends of its motion, from their tiles' centres */
    uint32_t edits_seen; /* the crowd's `edit_number` when the game's order was planned */
    int32_t tail_length; /* bytes of its route that follow `steps` */
    uint8_t
        goal_size; /* of what it is after, which any of its tiles may meet; 0 for its own tile */
    uint8_t held_key, pressed_key;
    uint8_t knock_on; /* how many in a row had to make way, down to this one */
    gp_id leader;     /* whom it gives way to, if anybody: see give_way.c */
} gpi_intent;

static inline bool gpi_member_is_in_step(const gpi_member *member)
{
    return member->state == GP_WALKER_MOVING || member->state == GP_WALKER_BACKING;
}

/* Whether its position is changing, or would be if it did not hang. */
static inline bool gpi_member_is_in_motion(const gpi_member *member)
{
    return gpi_member_is_in_step(member) || member->state == GP_WALKER_SLIDING;
}

/* In a teleporter: it is drawn at the near end until it lands. */
static inline bool gpi_member_is_on_extra_link(const gpi_member *member)
{
    return member->state == GP_WALKER_MOVING && member->direction == GPI_EXTRA_LINK;
}

/* The tile where its step ends, or that it stands on. */
static inline gp_tile gpi_member_end(const gpi_member *member)
{
    return member->state == GP_WALKER_MOVING ? member->next : member->tile;
}

/* The tile that its step leaves, or that it stands on. */
static inline gp_tile gpi_member_origin(const gpi_member *member)
{
    return member->state == GP_WALKER_BACKING ? member->next : member->tile;
}

/* The moments of `duration` that a member in motion has yet to go. */
static inline gpi_moment gpi_member_time_left(const gpi_member *member, gpi_moment now)
{
    return member->due - (member->due >= GPI_NEVER ? GPI_NEVER : gpi_tick_start(now));
}

/* The nearer end of its step, at a moment of it. */
static inline gp_tile gpi_member_nearer_end(const gpi_member *member, gpi_moment now)
{
    bool is_early =
        gpi_member_is_in_step(member) && (member->direction == GPI_EXTRA_LINK ||
                                          2 * gpi_member_time_left(member, now) > member->duration);
    return is_early ? gpi_member_origin(member) : gpi_member_end(member);
}

#endif
