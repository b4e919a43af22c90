/* A patrol's arrays, and what is derived from them to tell which guards need to think. */
#include "patrol.h"

bool gpi_guard_arrays_allocate(gp_patrol *patrol, int32_t capacity)
{
    gpi_guard_arrays *arrays = &patrol->arrays;
    gpi_behaviour *behaviour = &patrol->behaviour;
    const gp_allocator *allocator = &patrol->allocator;
    size_t room = ((size_t)capacity / GPI_BATCH + 1) * GPI_BATCH; /* with one to spare */
    size_t size =
        sizeof(gpi_guard_settings) + sizeof(gpi_waypoints) + sizeof(float) + sizeof(int32_t);
    size_t hosted_size =
        sizeof(gpi_guard_state) + 2 * (sizeof(gp_vec3) + sizeof(uint32_t) + sizeof(float));
    arrays->settings = gpi_allocate(allocator, room, size + (patrol->graph ? 0 : hosted_size));
    if (!arrays->settings) {
        return false;
    }
    arrays->waypoints = (gpi_waypoints *)(arrays->settings + room);
    arrays->watch_ranges = (float *)(arrays->waypoints + room);
    arrays->listed = (int32_t *)(arrays->watch_ranges + room);
    if (!patrol->graph) {
        behaviour->count = arrays->pool.count;
        behaviour->ids = arrays->pool.ids;
        behaviour->records = arrays->listed + room;
        behaviour->positions = (gp_vec3 *)((gpi_guard_state *)behaviour->records + room);
        arrays->spare_positions = behaviour->positions + room;
        arrays->hidden = (uint32_t *)(arrays->spare_positions + room);
        arrays->spare_hidden = arrays->hidden + room;
        arrays->alarms = (float *)(arrays->spare_hidden + room);
        arrays->gaps = arrays->alarms + room;
    }
    return true;
}

void gpi_guard_arrays_free(gpi_guard_arrays *arrays, const gp_allocator *allocator)
{
    for (int32_t index = 0; index < arrays->count; index++) {
        gpi_release(allocator, arrays->waypoints[index].many);
    }
    gpi_release(allocator, arrays->settings);
    gpi_pool_free(&arrays->pool, allocator);
}

void gpi_guard_arrays_remove(gpi_behaviour *behaviour, int32_t index)
{
    gp_patrol *patrol = (gp_patrol *)behaviour;
    gpi_guard_arrays *arrays = &patrol->arrays;
    int32_t last = --arrays->count;
    patrol->watchers.count -= gpi_watches_members(&arrays->settings[index]);
    behaviour->watches_all = patrol->watchers.count > 0;
    gpi_release(&patrol->allocator, arrays->waypoints[index].many);
    arrays->settings[index] = arrays->settings[last];
    arrays->waypoints[index] = arrays->waypoints[last];
    arrays->watch_ranges[index] = arrays->watch_ranges[last];
    if (!patrol->graph) {
        gpi_guard_state *states = behaviour->records;
        gpi_pool_remove(&arrays->pool, index);
        behaviour->count = last;
        states[index] = states[last];
        behaviour->positions[index] = behaviour->positions[last];
        arrays->hidden[index] = arrays->hidden[last];
        arrays->alarms[index] = arrays->alarms[last];
    }
}

int32_t gpi_guard_index(const gp_patrol *patrol, gp_id id)
{
    return patrol && !patrol->graph ? gpi_pool_row(&patrol->arrays.pool, id)
                                    : gpi_behaviour_find((const gpi_behaviour *)patrol, id);
}

void gpi_guard_set_watch(const gpi_guard *guard)
{
    float range =
        1.001F * (guard->settings->notice_range + guard->patrol->slack + gpi_guard_span(guard));
    bool was_turned_in_step = !gpi_guard_stands(guard) && gpi_is_facing(guard->state->facing);
    if (gpi_is_engaged(guard->state) || guard->state->has_heard || was_turned_in_step) {
        range = INFINITY;
    } else if (gpi_ignores_targets(guard->state)) {
        range = -1;
    }
    guard->patrol->arrays.watch_ranges[guard->index] = range;
}

void gpi_count_watcher(const gpi_guard *guard, int32_t change)
{
    const gpi_guard_settings *settings = guard->settings;
    gpi_watchers *watchers = &guard->patrol->watchers;
    if (!guard->member || !gpi_watches_members(settings)) {
        return;
    }
    watchers->count += change;
    watchers->own_teams |= UINT32_C(1) << guard->member->team;
    if (settings->target_team >= 0) {
        watchers->target_teams |= UINT32_C(1) << settings->target_team;
    }
    if (settings->target_id != GP_NO_ID) {
        watchers->target_ids |= UINT64_C(1) << (settings->target_id & 63);
    }
    watchers->range = fmaxf(watchers->range, settings->give_up_range + gpi_guard_span(guard));
    guard->patrol->behaviour.watches_all = watchers->count > 0;
}

void gpi_guard_wake(const gpi_guard *guard)
{
    if (guard->member) {
        gpi_member_set_alarm(gpi_guard_crowd(guard), guard->row, guard->now);
    } else {
        guard->patrol->arrays.alarms[guard->index] = 0;
    }
}

void gpi_guard_derive(const gpi_guard *guard)
{
    gpi_guard_set_watch(guard);
    gpi_count_watcher(guard, 1);
    if (!guard->member) {
        gpi_guard_wake(guard);
    }
}

void gpi_guard_arrays_refresh(gpi_behaviour *behaviour)
{
    gp_patrol *patrol = (gp_patrol *)behaviour;
    patrol->revision = 0; /* no graph has it, so every guard looks again */
    patrol->watchers = (gpi_watchers){0};
    behaviour->watches_all = false;
    for (int32_t index = 0; index < patrol->arrays.count; index++) {
        gpi_guard guard = gpi_guard_at(patrol, index);
        gpi_guard_derive(&guard);
    }
}
