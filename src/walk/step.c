/* A step of a crowd: every moment at which somebody is due, in order. */
#include "../base/prefetch.h"
#include "agenda.h"
#include "choice.h"
#include "compaction.h"
#include "cruise.h"
#include "edits.h"
#include "field_cache.h"
#include "members.h"
#include "positions.h"
#include "stride.h"
#include "undo.h"

static bool is_step_too_long(const gp_walkers *crowd, double seconds)
{
    double most_speed = GP_MAX_STEP_TILES * (double)crowd->unit;
    for (int32_t row = 0; seconds * crowd->top_speed > most_speed && row < crowd->rows.pool.count;
         row++) {
        const gpi_member *member = &crowd->rows.members[row];
        bool is_idle = member->task == GPI_TASK_NONE && member->due == GPI_NEVER &&
                       crowd->rows.roles[row].behaviour == 0;
        if (!is_idle && seconds * member->speed > most_speed) {
            return true;
        }
    }
    for (int32_t number = 1; number < crowd->behaviour_end; number++) {
        const gpi_behaviour *behaviour = crowd->behaviours[number];
        if (behaviour && behaviour->calls->is_too_long &&
            behaviour->calls->is_too_long(behaviour, seconds)) {
            return true;
        }
    }
    return false;
}

/* Members come up in no order of memory. The next is the agenda's first, and the one after is its
 * second or third. */
GPI_INLINE void prefetch_coming_members(const gp_walkers *crowd)
{
    const gpi_rows *rows = &crowd->rows;
    const gpi_heap_entry *entries = crowd->agenda.items;
    int32_t row = entries[1 + gpi_heap_is_before(entries[2], entries[1])].value;
    gpi_prefetch(&rows->members[row]);
    gpi_prefetch_record(&rows->intents[row], sizeof(gpi_intent));
    gpi_prefetch(&rows->touched[row]);
    gpi_prefetch(&rows->tail_ends[row]);
    gpi_prefetch(&rows->roles[row]);
    gpi_prefetch(&rows->ends[row]);
    gpi_prefetch(&rows->velocities[row]);
    gpi_prefetch(&rows->bends[row]);
    const gp_tilegraph *graph = crowd->graph;
    gp_tile tile = rows->members[entries[0].value].next;
    for (int32_t y = -1; y <= 1 && crowd->state.queue; y++) {
        gp_tile near = gpi_max(gpi_min(tile + y * graph->width, graph->tile_count - 2), 1);
        gpi_prefetch_record(&crowd->cells[near - 1], 3 * sizeof(gpi_cell));
        gpi_prefetch(&graph->costs[near]);
    }
    gpi_prefetch(&graph->exits[tile]);
    gpi_prefetch(&graph->solid[tile]);
}

/* Takes the members of the agenda's first moment, in order of id, and moves the clock there. */
static int32_t take_batch(gp_walkers *crowd, int32_t *batch)
{
    gpi_moment moment = gpi_heap_top(&crowd->agenda).key;
    int32_t count = 0;
    while (crowd->agenda.count > 0 && gpi_heap_top(&crowd->agenda).key == moment) {
        int32_t row = gpi_heap_pop(&crowd->agenda).value;
        if (gpi_member_wake(crowd, row) == moment && (count == 0 || batch[count - 1] != row)) {
            batch[count++] = row;
        }
    }
    if (crowd->agenda.count > 2) {
        prefetch_coming_members(crowd);
    }
    crowd->state.clock.now = count > 0 ? moment : crowd->state.clock.now;
    return count;
}

/* Those who land are as a rule all that is due at the next moment, and then skip the agenda.
 * Returns how many of them stay in the batch for that. */
static int32_t land_batch(gp_walkers *crowd, int32_t *batch, int32_t count)
{
    gpi_moment next = gpi_crowd_now(crowd) + 1;
    for (int32_t i = 0; i < count; i++) {
        gpi_member_land(crowd, batch[i]);
    }
    bool goes_on = next < crowd->frame.end &&
                   (crowd->agenda.count == 0 || gpi_heap_top(&crowd->agenda).key > next);
    int32_t kept = 0;
    for (int32_t i = 0; i < count; i++) {
        if (goes_on && gpi_agenda_note(crowd, batch[i]) == next) {
            batch[kept++] = batch[i];
        } else {
            gpi_agenda_add(crowd, batch[i]);
        }
    }
    crowd->state.clock.now += kept > 0;
    return kept;
}

/* Where members take up tiles, all choose before any moves, and the oldest task moves first. */
static void move_batch(gp_walkers *crowd, const int32_t *batch, int32_t count)
{
    for (int32_t i = 0; i < count && !crowd->has_failed; i++) {
        int32_t row = batch[i];
        if (!gpi_member_choose(crowd, row)) {
            continue;
        }
        if (!crowd->state.queue || count == 1) {
            gpi_member_move(crowd, row);
        } else {
            gpi_heap_entry entry = {crowd->rows.intents[row].since, gpi_crowd_id(crowd, row), row};
            crowd->has_failed |= !gpi_heap_push(&crowd->movers, &crowd->graph->allocator, entry);
        }
    }
    while (crowd->movers.count > 0) {
        gpi_member_move(crowd, gpi_heap_pop(&crowd->movers).value);
    }
}

static void play_step(gp_walkers *crowd)
{
    gpi_rows *rows = &crowd->rows;
    gpi_heed_edits(crowd);
    int32_t count = gpi_list_at_most(crowd->simd_width, rows->wakes, 0, rows->pool.count,
                                     (float)(crowd->frame.end - crowd->epoch), rows->due_rows);
    count = crowd->has_failed ? 0 : gpi_cruise(crowd, gpi_play_strides(crowd, count));
    for (int32_t i = 0; i < count; i++) {
        gpi_prefetch(&rows->members[rows->due_rows[gpi_min(i + 16, count - 1)]]);
        gpi_agenda_add(crowd, rows->due_rows[i]);
    }
    int32_t *batch = crowd->batch.items;
    while (crowd->agenda.count > 0 && !crowd->has_failed) {
        count = take_batch(crowd, batch);
        if (count > 0 && !(gpi_crowd_now(crowd) & 1)) {
            count = land_batch(crowd, batch, count);
        }
        move_batch(crowd, batch, count);
    }
    crowd->state.clock = (gpi_clock){crowd->frame.end, crowd->frame.carry};
}

typedef enum step_phase {
    BEGIN_STEP,
    END_STEP,
    COMMIT_STEP
} step_phase;

static void tell_behaviours(gp_walkers *crowd, step_phase phase)
{
    for (int32_t number = 1; number < crowd->behaviour_end && !crowd->has_failed; number++) {
        gpi_behaviour *behaviour = crowd->behaviours[number];
        if (!behaviour) {
            continue;
        }
        const gpi_behaviour_calls *calls = behaviour->calls;
        void (*call)(gpi_behaviour *) = phase == BEGIN_STEP ? calls->begin_step
                                        : phase == END_STEP ? calls->end_step
                                                            : calls->commit;
        if (call) {
            call(behaviour);
        }
        if (phase == COMMIT_STEP) {
            gpi_events_publish(&behaviour->events, &crowd->frame);
        }
    }
}

static void undo_step(gp_walkers *crowd, const gpi_crowd_state *before, int32_t route_bytes)
{
    gpi_crowd_count_all(crowd, -1);
    gpi_undo_rows(crowd);
    crowd->state = *before;
    crowd->rows.routes.count = route_bytes;
    crowd->agenda.count = 0;
    crowd->has_failed = false;
    gpi_events_discard_drafts(&crowd->events);
    for (int32_t number = 1; number < crowd->behaviour_end; number++) {
        if (crowd->behaviours[number]) {
            gpi_events_discard_drafts(&crowd->behaviours[number]->events);
        }
    }
    gpi_crowd_derive_all(crowd);
}

gp_status gp_walkers_step(gp_walkers *walkers, double seconds)
{
    gp_walkers *crowd = walkers;
    gp_status status = crowd ? gpi_frame_plan(crowd->state.clock, seconds, &crowd->frame)
                             : GP_STATUS_INVALID_ARGUMENT;
    if (status != GP_STATUS_OK) {
        return status;
    }
    gpi_crowd_reap(crowd);
    if (is_step_too_long(crowd, seconds)) {
        return GP_STATUS_TOO_LARGE;
    }
    if (!gpi_undo_begin(crowd) || !gpi_array_reserve(&crowd->batch, &crowd->graph->allocator,
                                                     crowd->rows.pool.count, sizeof(int32_t))) {
        return GP_STATUS_OUT_OF_MEMORY;
    }
    gpi_collect_edits(crowd);
    gpi_store_compact(crowd);
    gpi_crowd_state before = crowd->state;
    int32_t route_bytes = crowd->rows.routes.count;
    crowd->is_stepping = true;
    tell_behaviours(crowd, BEGIN_STEP);
    play_step(crowd);
    tell_behaviours(crowd, END_STEP);
    crowd->is_stepping = false;
    if (crowd->has_failed) {
        undo_step(crowd, &before, route_bytes);
        return GP_STATUS_OUT_OF_MEMORY;
    }
    crowd->must_check_routes = false;
    gpi_write_positions(crowd);
    gpi_events_publish(&crowd->events, &crowd->frame);
    tell_behaviours(crowd, COMMIT_STEP);
    gpi_field_cache_trim(crowd, false);
    return GP_STATUS_OK;
}
