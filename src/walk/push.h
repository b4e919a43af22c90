/* Setting members off in a crowd that takes up tiles: a column at once, or by making others give
 * way. All of it happens at an odd moment, to members that stand. */
#ifndef GPI_PUSH_H
#define GPI_PUSH_H

#include "lanes.h"
#include "motion.h"
#include "task.h"

enum {

    /* Of those who make way in turn for each other: from this one on they change places instead, */
    GPI_KNOCK_ON_SWAP = 3,
    GPI_KNOCK_ON_LIMIT = 16 /* and from this one on they stay where they end up */
};

/* Detours and pushes can go round in circles. So for part of its wait a member keeps to its route,
 * and changes places with whoever is on it. */
static inline bool gpi_is_impatient(const gpi_member *member)
{
    return member->stalls % GPI_REPORT_PATIENCE >= GPI_LAST_PATIENCE;
}

/* Whether a member is not about to go anywhere by itself. */
static inline bool gpi_is_parked(const gpi_member *member)
{
    return !gpi_member_is_in_motion(member) &&
           (member->task == GPI_TASK_NONE || member->speed == 0 ||
            member->remaining == GPI_ENDLESS);
}

/* Whether `other` is of the sort that makes way for `row`. */
static inline bool gpi_makes_way_for(const gpi_member *other, const gpi_member *row)
{
    bool is_players = other->task == GPI_TASK_STEER ||
                      (other->task == GPI_TASK_STEP && other->flags & GPI_IS_ORDERED);
    return other->team == row->team && !(other->flags & GPI_STANDS_FIRM) && other->speed > 0 &&
           !is_players;
}

/* Whether it would do so now. */
bool gpi_can_be_moved(const gp_walkers *crowd, int32_t other, int32_t row);

/* Gives a member with no task that of coming back, before it makes way. */
void gpi_remember_place(gp_walkers *crowd, int32_t row, int knock_on);

/* The one with the older task goes first, and of equals the lower id. One that gives way has the
 * rank of its first leader. */
bool gpi_outranks(const gp_walkers *crowd, int32_t row, int32_t other);

/* Has `other` outrank a member. */
static inline void gpi_pass_rank(gp_walkers *crowd, int32_t row, int32_t other)
{
    gpi_intent *intents = crowd->rows.intents;
    gpi_crowd_touch(crowd, other);
    intents[other].since = gpi_earlier(intents[other].since, intents[row].since - 2);
}

/* Sets a member off along a link, in any crowd. If that is not on its route it will come back. */
void gpi_take_step(gp_walkers *crowd, int32_t row, gpi_link link);

/* Sets off a member and those ahead of it, if each only has to take its own next step. */
bool gpi_move_column(gp_walkers *crowd, int32_t row);

/* Clears a member's next step by moving others, or with `link` NULL any step out of a heap. Returns
 * the last who has set off: the member, one that it must wait for, or GPI_NO_MEMBER. */
int32_t gpi_push(gp_walkers *crowd, int32_t row, const gpi_link *link);

/* Makes a member change places with the one on its next tile, if the two can. */
bool gpi_swap(gp_walkers *crowd, int32_t row, gpi_link link, int32_t other);

#endif
