/* Where members do not take up tiles, nearly every landing is on a tile along the way. This does to
 * those members what choice.c would, out of order and without stopping in between. It is a second
 * way through a step because it makes a frame of 10,000 walkers four times as quick. */
#include "cruise.h"

#include "../base/prefetch.h"
#include "motion.h"
#include "navigator.h"
#include "positions.h"
#include "spatial_hash.h"
#include "undo.h"

enum {
    FETCHED_AHEAD = 16, /* rows */
    NEEDS_THOUGHT =
        GPI_IS_OFF_CENTRE | GPI_HAS_TIMER | GPI_IS_SMOOTH | GPI_IS_BROKEN | GPI_WANTS_PLAN
};

static bool refill_head(gp_walkers *crowd, int32_t row, gpi_saved_member *saved)
{
    const gpi_member *member = &crowd->rows.members[row];
    int32_t tail_length = crowd->rows.intents[row].tail_length;
    if (tail_length > 0) {
        saved->tail_length = gpi_max(saved->tail_length, tail_length);
        gpi_route_refill(crowd, row);
    } else if (!(member->flags & GPI_IS_COMPLETE) && gpi_seeks_by_field(crowd, row) &&
               !gpi_member_view(crowd, row)->solid[member->next]) {
        gpi_crowd_touch(crowd, row);
        gpi_extend_seeker(crowd, row, GPI_HEAD_STEPS);
    }
    return member->steps != GPI_EMPTY_HEAD;
}

GPI_INLINE bool cruise_member(gp_walkers *crowd, int32_t row, gpi_behaviour *behaviour,
                              gpi_saved_member *saved)
{
    gpi_member *member = &crowd->rows.members[row];
    const gp_tilegraph *view = crowd->views[member->profile];
    const gpi_moment end = crowd->frame.end;
    while (member->due < end) {
        if (behaviour &&
            !(behaviour->calls->walks_on(behaviour, row) && member->steps != GPI_EMPTY_HEAD)) {
            gpi_prefetch_record(&crowd->rows.intents[row], sizeof(gpi_intent));
            gpi_prefetch(&crowd->rows.touched[row]);
            gpi_prefetch(&crowd->rows.tail_ends[row]);
            gpi_prefetch(&crowd->rows.pool.ids[row]);
            return false;
        }
        if (member->steps == GPI_EMPTY_HEAD && !refill_head(crowd, row, saved)) {
            return false;
        }
        int direction = (int)(member->steps & 7);
        gp_tile next = gpi_shaped_step(view, view->shape, member->next, direction);
        int32_t cost = view->costs[gpi_graph_has_even_costs(view) ? 0 : next];
        member->tile = member->next;
        if (crowd->state.report_steps) {
            gpi_crowd_report(crowd, row, GP_WALK_STEPPED, member->due);
        }
        member->next = next;
        member->heading = member->direction = (uint8_t)direction;
        member->steps >>= 3;
        gpi_route_spend(member, gpi_graph_step_length(view, direction) * cost);
        member->duration =
            gpi_fit_in_turn(crowd, member, member->due,
                            gpi_step_duration(crowd, member, direction, gpi_max(cost, 1)));
        member->due += member->duration;
        gpi_draw_line(crowd, row, crowd->rows.ends[row], gpi_graph_position(view, next),
                      (float)member->duration, member->hop_height);
        crowd->rows.dues[row] = crowd->rows.wakes[row] = (float)(member->due - crowd->epoch);
        if (crowd->hash.is_built) {
            gpi_hash_move(crowd, row);
        }
    }
    return member->due > end;
}

static bool is_order_needed(const gp_walkers *crowd)
{
    bool is_needed = crowd->state.queue || gpi_graph_wraps(crowd->graph);
    for (int32_t number = 1; number < crowd->behaviour_end; number++) {
        is_needed |= crowd->behaviours[number] && crowd->behaviours[number]->watches_all;
    }
    return is_needed;
}

/* In three stages, as each tells what the next will need. */
GPI_INLINE void fetch_cruisers(const gp_walkers *crowd, int32_t place, int32_t count)
{
    const gpi_rows *rows = &crowd->rows;
    int32_t row = rows->due_rows[gpi_min(place + FETCHED_AHEAD, count - 1)];
    gpi_prefetch_record(&rows->members[row], sizeof(gpi_member));
    gpi_prefetch(&rows->ends[row]);
    gpi_prefetch(&rows->velocities[row]);
    gpi_prefetch(&rows->bends[row]);
    if (crowd->behaviour_end > 1) {
        gpi_prefetch(&rows->roles[row]);
    }
    row = rows->due_rows[gpi_min(place + FETCHED_AHEAD / 2, count - 1)];
    const gpi_behaviour *owner =
        crowd->behaviour_end > 1 ? crowd->behaviours[rows->roles[row].behaviour] : NULL;
    if (owner && owner->calls->prefetch) {
        owner->calls->prefetch(owner, row);
    }
    if (rows->members[row].steps == GPI_EMPTY_HEAD) {
        gpi_prefetch(&rows->intents[row].tail_length);
        gpi_prefetch(&rows->tail_ends[row]);
    }
    row = rows->due_rows[gpi_min(place + FETCHED_AHEAD / 4, count - 1)];
    if (rows->members[row].steps == GPI_EMPTY_HEAD && rows->intents[row].tail_length > 0) {
        gpi_prefetch(gpi_route_of(crowd, row).tail);
    }
}

int32_t gpi_cruise(gp_walkers *crowd, int32_t count)
{
    gpi_rows *rows = &crowd->rows;
    if (is_order_needed(crowd)) {
        return count;
    }
    if (!gpi_array_reserve(&crowd->cruise_undo, &crowd->graph->allocator, rows->pool.count,
                           sizeof(gpi_saved_member))) {
        gpi_crowd_fail(crowd);
        return 0;
    }
    gpi_saved_member *saved = crowd->cruise_undo.items;
    bool is_any_saved = crowd->undo.count > 0;
    bool has_behaviours = crowd->behaviour_end > 1;
    int32_t left = 0;
    for (int32_t i = 0; i < count; i++) {
        fetch_cruisers(crowd, i, count);
        int32_t row = rows->due_rows[i];
        const gpi_member *member = &rows->members[row];
        gpi_behaviour *behaviour =
            has_behaviours ? crowd->behaviours[rows->roles[row].behaviour] : NULL;
        bool cruises = member->state == GP_WALKER_MOVING && member->direction != GPI_EXTRA_LINK &&
                       !(member->flags & NEEDS_THOUGHT) && gpi_task_has_goal(member->task) &&
                       (!behaviour || behaviour->calls->walks_on);
        bool is_unsaved = cruises && !(is_any_saved && rows->touched[row] == crowd->step_number);
        *saved = (gpi_saved_member){*member, row, 0};
        if (!cruises || !cruise_member(crowd, row, behaviour, saved)) {
            rows->due_rows[left++] = row;
        }
        saved += is_unsaved;
    }
    crowd->cruise_undo.count = (int32_t)(saved - (gpi_saved_member *)crowd->cruise_undo.items);
    return left;
}
