/* Where nobody takes up tiles, a member whose behaviour names each step has no effect on any other,
 * and can be played out of order. That makes a frame of 10,000 chasers four times as quick. */
#include "stride.h"

#include "../base/prefetch.h"
#include "motion.h"
#include "positions.h"
#include "spatial_hash.h"
#include "task.h"
#include "undo.h"

enum {
    STRIDES_FETCHED_AHEAD = 4, /* rows */
    BARS_STRIDE = GPI_IS_OFF_CENTRE | GPI_IS_ORDERED | GPI_HAS_TIMER
};

GPI_INLINE bool take_stride(gp_walkers *crowd, gpi_behaviour *behaviour, int32_t row)
{
    gpi_member *member = &crowd->rows.members[row];
    const gp_tilegraph *view = crowd->views[member->profile];
    gpi_stride stride;
    if (member->speed == 0 || view->solid[member->tile] ||
        !behaviour->calls->stride(behaviour, row, &stride)) {
        return false;
    }
    GPI_ASSERT(view->exits[member->tile] >> stride.link.direction & 1);
    if (member->task != GPI_TASK_NONE || member->steps != GPI_EMPTY_HEAD) {
        gpi_crowd_touch(crowd, row);
        gpi_task_end(crowd, row);
    }
    gpi_notify_before(crowd, row);
    member->state = GP_WALKER_MOVING;
    member->next = stride.link.tile;
    member->heading = member->direction = (uint8_t)stride.link.direction;
    member->remaining = stride.remaining;
    int32_t cost = member->flags & GPI_SLOWED_BY_COST ? gpi_max(view->costs[member->next], 1) : 1;
    gpi_moment now = gpi_tick_start(gpi_crowd_now(crowd));
    member->duration = gpi_fit_in_turn(crowd, member, now,
                                       gpi_step_duration(crowd, member, member->direction, cost));
    member->due = now + member->duration;
    gpi_draw_line(crowd, row, crowd->rows.ends[row], gpi_graph_position(view, member->next),
                  (float)member->duration, member->hop_height);
    if (crowd->hash.is_built) {
        gpi_hash_move(crowd, row);
    }
    gpi_notify_after(crowd, row, GPI_CHANGE_SET_OFF);
    return true;
}

static bool allows_strides(const gp_walkers *crowd)
{
    return !crowd->state.queue && !gpi_graph_wraps(crowd->graph);
}

bool gpi_try_stride(gp_walkers *crowd, gpi_behaviour *behaviour, int32_t row)
{
    return behaviour->calls->stride && allows_strides(crowd) &&
           !(crowd->rows.members[row].flags & BARS_STRIDE) && take_stride(crowd, behaviour, row);
}

/* What gpi_member_land does to a member with no task. */
GPI_INLINE void land_stride(gp_walkers *crowd, int32_t row)
{
    gpi_member *member = &crowd->rows.members[row];
    gpi_notify_before(crowd, row);
    member->tile = member->next;
    member->state = GP_WALKER_STANDING;
    member->due |= 1;
    member->duration = 0;
    member->direction = 0;
    gpi_draw_line(crowd, row, crowd->rows.ends[row], crowd->rows.ends[row], 1, 0);
    gpi_notify_after(crowd, row, GPI_CHANGE_LANDED);
    if (crowd->state.report_steps) {
        gpi_crowd_report(crowd, row, GP_WALK_STEPPED, gpi_crowd_now(crowd));
    }
}

/* Returns whether the member is done with for this step. */
GPI_INLINE bool play_strider(gp_walkers *crowd, gpi_behaviour *behaviour, int32_t row)
{
    const gpi_member *member = &crowd->rows.members[row];
    if (member->task != GPI_TASK_NONE || member->flags & BARS_STRIDE) {
        return false;
    }
    if (crowd->rows.touched[row] != crowd->step_number) {
        gpi_saved_member *saved = gpi_saved_strider(crowd, crowd->stride_undo.count++);
        size_t offset = (size_t)crowd->rows.roles[row].index * behaviour->record_size;
        saved->member = *member;
        saved->row = row;
        memcpy(saved + 1, (const char *)behaviour->records + offset, behaviour->record_size);
    }
    while (member->due <= crowd->frame.end && !(member->flags & BARS_STRIDE)) {
        crowd->state.clock.now = member->due;
        if (member->state == GP_WALKER_MOVING && member->direction != GPI_EXTRA_LINK) {
            land_stride(crowd, row);
        } else if (gpi_member_is_in_motion(member) || !take_stride(crowd, behaviour, row)) {
            break;
        }
    }
    return gpi_agenda_note(crowd, row) > crowd->frame.end;
}

GPI_INLINE void fetch_strider(const gp_walkers *crowd, const gpi_behaviour *behaviour, int32_t row)
{
    const gpi_rows *rows = &crowd->rows;
    gpi_prefetch_record(&rows->members[row], sizeof(gpi_member));

    gpi_prefetch(&rows->roles[row]);
    gpi_prefetch(&rows->touched[row]);

    gpi_prefetch(&rows->bends[row]);
    gpi_prefetch(&rows->ends[row]);
    gpi_prefetch(&rows->velocities[row]);
    /* A guess, which is right if the behaviour shares rows. */
    size_t index = (size_t)gpi_min(gpi_max(row - behaviour->first_row, 0), behaviour->capacity - 1);
    gpi_prefetch_record((const char *)behaviour->records + index * behaviour->record_size,
                        behaviour->record_size);
}

int32_t gpi_play_strides(gp_walkers *crowd, int32_t count)
{
    gpi_behaviour *first = NULL;
    bool is_free = allows_strides(crowd);
    for (int32_t number = crowd->behaviour_end - 1; number > 0; number--) {
        gpi_behaviour *behaviour = crowd->behaviours[number];
        is_free &= !behaviour || !behaviour->watches_all || behaviour->watches_none_due;
        first = behaviour && behaviour->calls->stride ? behaviour : first;
    }
    if (!is_free || !first) {
        return count;
    }
    if (!gpi_array_reserve(&crowd->stride_undo, &crowd->graph->allocator,
                           (int64_t)count * (int64_t)(gpi_saved_strider_size(crowd) / 8), 8)) {
        gpi_crowd_fail(crowd);
        return 0;
    }
    int32_t *rows = crowd->rows.due_rows;
    int32_t left = 0;
    for (int32_t i = 0; i < count && i < STRIDES_FETCHED_AHEAD; i++) {
        fetch_strider(crowd, first, rows[i]);
    }
    for (int32_t i = 0; i < count; i++) {
        fetch_strider(crowd, first, rows[gpi_min(i + STRIDES_FETCHED_AHEAD, count - 1)]);
        gpi_behaviour *behaviour = crowd->behaviours[crowd->rows.roles[rows[i]].behaviour];
        if (!behaviour || !behaviour->calls->stride || !play_strider(crowd, behaviour, rows[i])) {
            rows[left++] = rows[i];
        }
    }
    crowd->state.clock.now = crowd->frame.start;
    return left;
}
