/* The start and the end of a member's task, and the counts that follow from it. */
#ifndef GPI_TASK_H
#define GPI_TASK_H

#include "agenda.h"
#include "goal_sets.h"

/* In stalls, which are about the time of a step each. */
enum {
    GPI_LAST_PATIENCE = 40,
    GPI_REPORT_PATIENCE = 64,
    GPI_HELD_STALLS = 8 /* the highest counts, in which one that has given up asking stays */
};

/* What a claim adds to a tile's `claims`. A gatherer may yet change its mind. It never claims what
 * another has, so a tile's claims come to GPI_FIRM_CLAIM only if one of them is firm. */
enum {
    GPI_GATHERING_CLAIM = 1,
    GPI_FIRM_CLAIM = 2
};

static inline int gpi_claim_weight(const gpi_member *member)
{
    return member->flags & GPI_IS_GATHERING ? GPI_GATHERING_CLAIM : GPI_FIRM_CLAIM;
}

/* Counts a member in (1) or out (-1) of its goal set's users and its tile's claims. */
void gpi_task_count(gp_walkers *crowd, int32_t row, int32_t change);

/* Gives a member a task with no route in place of its own. A seeker's set exists. */
void gpi_task_start(gp_walkers *crowd, int32_t row, int task, gp_tile goal, uint32_t flags,
                    uint64_t order_hash);

/* A firm claim, or none. It ends any gathering. */
void gpi_task_set_claim(gp_walkers *crowd, int32_t row, gp_tile claim);

/* Makes a member's claim the place where it gathers, short of its goal. */
void gpi_task_start_gathering(gp_walkers *crowd, int32_t row);

/* Counts progress afresh, as the way has grown longer. It does so only after some gain on the last
 * time, or a member could go round in circles for ever and never be reported. */
static inline void gpi_task_restart_progress(gpi_intent *intent)
{
    if (intent->least_remaining < intent->least_at_restart) {
        intent->least_at_restart = intent->least_remaining;
        intent->least_remaining = GPI_ENDLESS;
    }
}

/* Has a member that has thought at this moment think again in a step's time, which keeps it in time
 * with the turns. */
void gpi_task_think_later(gp_walkers *crowd, int32_t row);

/* Leaves a member with none. It keeps off a goal that it was to stop beside. */
void gpi_task_end(gp_walkers *crowd, int32_t row);

/* The same, and tells the game with a GP_WALK_ event if the order was its own. */
void gpi_task_finish(gp_walkers *crowd, int32_t row, int32_t kind);

/* Tells the game, once, that its order cannot be carried out for now. */
void gpi_task_report_blocked(gp_walkers *crowd, int32_t row);

/* Whether a task is one that the navigator plans routes for. */
static inline bool gpi_task_has_goal(int task)
{
    return task == GPI_TASK_GO || task == GPI_TASK_SEEK || task == GPI_TASK_RETURN;
}

static inline bool gpi_member_keeps_off(const gp_walkers *crowd, int32_t row, gp_tile tile)
{
    return crowd->rows.members[row].flags & GPI_STOPS_BESIDE &&
           tile == crowd->rows.intents[row].goal;
}

#endif
