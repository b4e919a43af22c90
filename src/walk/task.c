#include "task.h"

/* Seconds of rank for each tile of a unit's side past the first: small ones give way more easily.
 */
enum {
    LARGE_HEAD_START = 16
};

void gpi_task_count(gp_walkers *crowd, int32_t row, int32_t change)
{
    gp_tile claim = crowd->rows.intents[row].claim;
    if (claim != GP_NO_TILE) {
        crowd->claims[claim] =
            (uint8_t)(crowd->claims[claim] + change * gpi_claim_weight(&crowd->rows.members[row]));
    }
    if (crowd->rows.members[row].task == GPI_TASK_SEEK) {
        gpi_goal_set *set = gpi_goal_set_of(crowd, row);
        set->users += change;
        set->claimed += claim != GP_NO_TILE ? change : 0;
        GPI_ASSERT(set->claimed >= 0 && set->claimed <= set->users);
    }
}

void gpi_task_start(gp_walkers *crowd, int32_t row, int task, gp_tile goal, uint32_t flags,
                    uint64_t order_hash)
{
    gpi_member *member = &crowd->rows.members[row];
    gpi_intent *intent = &crowd->rows.intents[row];
    gpi_task_count(crowd, row, -1);
    gpi_route_clear(crowd, row);
    /* One that is held up keeps its rank, or orders that keep changing would starve it. */
    bool is_held_up = member->stalls > 0 && member->flags & flags & GPI_IS_ORDERED &&
                      gpi_task_has_goal(member->task) && gpi_task_has_goal(task);
    if (!is_held_up) {
        gpi_moment head_start = (member->size - 1) * gpi_moments(LARGE_HEAD_START);
        intent->since =
            task == GPI_TASK_NONE ? 0 : gpi_tick_start(gpi_crowd_now(crowd)) - head_start;
        member->stalls = 0;
    } else if (member->stalls > UINT8_MAX - GPI_HELD_STALLS) { /* it asks for way again */
        member->stalls = UINT8_MAX + 1 - GPI_REPORT_PATIENCE;
    }

    if (crowd->state.turn_based && flags & GPI_IS_ORDERED &&
        (task == GPI_TASK_STEER || gpi_tick_start(gpi_crowd_now(crowd)) % gpi_moments(1) != 0)) {
        flags |= GPI_KEEPS_OWN_TIME;
    }
    member->task = (uint8_t)task;
    member->flags = (member->flags & ~GPI_TASK_FLAGS) | flags;
    member->remaining = 0;
    intent->order_hash = order_hash;
    intent->least_remaining = intent->least_at_restart = GPI_ENDLESS;
    intent->goal = goal;
    intent->claim = intent->broken_from = intent->broken_to = GP_NO_TILE;
    intent->goal_size = intent->knock_on = 0;
    intent->leader = GP_NO_ID;
    intent->held_key = intent->pressed_key = GPI_NO_KEY;
    gpi_agenda_set_timer(crowd, row, &intent->plan_at, GPI_NEVER);
    gpi_task_count(crowd, row, 1);
}

void gpi_task_set_claim(gp_walkers *crowd, int32_t row, gp_tile claim)
{
    gpi_task_count(crowd, row, -1);
    crowd->rows.members[row].flags &= ~GPI_IS_GATHERING;
    crowd->rows.intents[row].claim = claim;
    gpi_task_count(crowd, row, 1);
}

void gpi_task_start_gathering(gp_walkers *crowd, int32_t row)
{
    gpi_task_count(crowd, row, -1);
    crowd->rows.members[row].flags |= GPI_IS_GATHERING;
    gpi_task_count(crowd, row, 1);
}

void gpi_task_think_later(gp_walkers *crowd, int32_t row)
{
    float speed = crowd->rows.members[row].speed;
    if (crowd->rows.roles[row].behaviour != 0) {
        gpi_member_set_alarm(crowd, row,
                             gpi_crowd_now(crowd) +
                                 gpi_crowd_step_time(crowd, speed > 0 ? speed : crowd->unit));
    }
}

void gpi_task_end(gp_walkers *crowd, int32_t row)
{
    uint32_t flags = crowd->rows.members[row].flags;
    bool was_ordered = flags & GPI_IS_ORDERED;
    gpi_task_start(crowd, row, GPI_TASK_NONE,
                   was_ordered ? GP_NO_TILE : crowd->rows.intents[row].goal,
                   was_ordered ? 0 : flags & GPI_STOPS_BESIDE, 0);
    if (was_ordered) {
        gpi_notify_after(crowd, row, GPI_CHANGE_RELEASED);
        if (gpi_crowd_now(crowd) & 1) {
            gpi_task_think_later(crowd, row);
        }
    }
}

void gpi_task_finish(gp_walkers *crowd, int32_t row, int32_t kind)
{
    if (crowd->rows.members[row].flags & GPI_IS_ORDERED) {
        gpi_crowd_report(crowd, row, kind, gpi_crowd_now(crowd));
    }
    gpi_task_end(crowd, row);
}

void gpi_task_report_blocked(gp_walkers *crowd, int32_t row)
{
    gpi_member *member = &crowd->rows.members[row];
    if ((member->flags & (GPI_IS_ORDERED | GPI_IS_REPORTED)) == GPI_IS_ORDERED) {
        gpi_crowd_report(crowd, row, GP_WALK_BLOCKED, gpi_crowd_now(crowd));
    }
    member->flags |= GPI_IS_REPORTED;
}
