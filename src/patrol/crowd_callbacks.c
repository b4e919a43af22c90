/* The patrol as a behaviour: what the crowd calls, and which guards each change wakes. */
#include "patrol.h"

static gpi_guard guard_of_row(gpi_behaviour *behaviour, int32_t row)
{
    return gpi_guard_in_row((gp_patrol *)behaviour, gpi_behaviour_index(behaviour, row), row);
}

/* The crowd knows only the speeds of the moment, and nothing of strikes or of trying again. */
bool gpi_patrol_step_is_too_long(const gpi_behaviour *behaviour, double seconds)
{
    const gp_patrol *patrol = (const gp_patrol *)behaviour;
    if (seconds * GP_MAX_WALK_SPEED <= GP_MAX_STEP_TILES) {
        return false;
    }
    double rate = 0;
    for (int32_t index = 0; index < patrol->arrays.count; index++) {
        const gpi_guard_settings *settings = &patrol->arrays.settings[index];
        double tiles = fmaxf(settings->speed, settings->chase_speed);
        tiles /= patrol->graph ? behaviour->crowd->unit : 1;
        double strikes = (double)gpi_moments(1) / (double)settings->cooldown;
        rate = fmax(fmax(rate, 1 / GPI_RETRY_SECONDS), fmax(tiles, strikes));
    }
    return seconds * rate > GP_MAX_STEP_TILES;
}

/* One that is knocked back, under orders or in a wall thinks afterwards. */
static bool can_guard_think(const gpi_guard *guard)
{
    const gpi_member *member = guard->member;
    const gp_tilegraph *view = gpi_member_view(gpi_guard_crowd(guard), guard->row);
    return member->state != GP_WALKER_SLIDING && !(member->flags & GPI_IS_ORDERED) &&
           (!view->solid[member->tile] || member->speed == 0);
}

/* Waking only those whose view has changed keeps play from depending on how often this is asked. */
static void wake_if_view_changed(const gpi_guard *guard)
{
    if (can_guard_think(guard) && gpi_guard_would_see_change(guard)) {
        gpi_guard_wake(guard);
    }
}

static void begin_patrol_step(gpi_behaviour *behaviour)
{
    gp_patrol *patrol = (gp_patrol *)behaviour;
    const gp_tilegraph *graph = patrol->graph;
    if (behaviour->crowd->frame.end == behaviour->crowd->frame.start) {
        return;
    }
    bool is_edited =
        patrol->revision != graph->revision || patrol->sight_revision != graph->sight_revision;
    const gp_vec3 *positions = gpi_behaviour_positions(behaviour, NULL);
    bool asks_watchers = is_edited && behaviour->watches_all;
    for (int32_t index = 0; (patrol->has_news || is_edited) && index < behaviour->count; index++) {
        /* A guard's position is at most a step from the tile that it looks from. */
        if (gpi_guard_is_watchful(patrol, index, positions[index], 2 * patrol->unit) ||
            (asks_watchers && gpi_watches_members(&patrol->arrays.settings[index]))) {
            gpi_guard guard = gpi_guard_at(patrol, index);
            wake_if_view_changed(&guard);
        }
    }
    patrol->has_news = false;
    patrol->revision = graph->revision;
    patrol->sight_revision = graph->sight_revision;
}

static void think_as_guard(gpi_behaviour *behaviour, int32_t row)
{
    gpi_guard guard = guard_of_row(behaviour, row);
    bool slides = gpi_crowd_member(behaviour->crowd, row)->state == GP_WALKER_SLIDING;
    gpi_moment timer = slides ? GPI_NEVER : gpi_guard_think(&guard);
    if (timer != GPI_NEVER) {
        gpi_member_set_alarm(behaviour->crowd, row, timer);
    }
}

/* One that is about to arrive will need all its records. */
static void prefetch_guard(const gpi_behaviour *behaviour, int32_t row)
{
    const gp_patrol *patrol = (const gp_patrol *)behaviour;
    int32_t index = gpi_behaviour_index(behaviour, row);
    gpi_prefetch(&patrol->arrays.watch_ranges[index]);
    if (gpi_crowd_member(behaviour->crowd, row)->remaining == 0) {
        gpi_prefetch_guard(patrol, index);
    }
}

static bool guard_walks_on(gpi_behaviour *behaviour, int32_t row)
{
    gp_patrol *patrol = (gp_patrol *)behaviour;
    const gpi_member *member = gpi_crowd_member(behaviour->crowd, row);
    int32_t index = gpi_behaviour_index(behaviour, row);
    bool is_on_duty = member->task == GPI_TASK_GO && !(member->flags & GPI_IS_ORDERED);
    return is_on_duty && member->size == 1 &&
           !gpi_guard_is_watchful(patrol, index, gpi_graph_position(patrol->graph, member->next),
                                  0);
}

/* It faces the way that it goes, and so may have something new in its cone. */
static void note_guard_heading(const gpi_guard *guard)
{
    if (guard->settings->cone_cosine > -1 && !gpi_is_engaged(guard->state) &&
        (guard->patrol->watchers.count > 0 ||
         gpi_guard_is_watchful(guard->patrol, guard->index, gpi_guard_eye(guard), 0))) {
        wake_if_view_changed(guard);
    }
}

static void note_guard_change(const gpi_guard *guard, gpi_change change)
{
    gpi_crowd_touch(gpi_guard_crowd(guard), guard->row);
    if (change == GPI_CHANGE_SET_OFF) {
        if (gpi_is_facing(guard->state->facing)) {
            guard->state->facing = (gp_vec2){0, 0};
            gpi_guard_set_watch(guard);
        }
        guard->state->reached = -1;
        note_guard_heading(guard);
    } else if (change == GPI_CHANGE_RETIMED && gpi_guard_crowd(guard)->is_stepping) {
        note_guard_heading(guard); /* it may have turned back */
    } else if (change == GPI_CHANGE_ADDED) {
        gpi_count_watcher(guard, 0);
    } else if (change == GPI_CHANGE_PLACED || change == GPI_CHANGE_RELEASED) {
        gpi_end_guard_trip(guard->state);
        guard->state->reached = (int8_t)(change == GPI_CHANGE_PLACED ? -1 : guard->state->reached);
        gpi_guard_wake(guard);
    }
}

/* A guard that saw the member before its step is at most a step farther than it can see. */
static void wake_guards_near_member(gp_patrol *patrol, int32_t row)
{
    gpi_behaviour *behaviour = &patrol->behaviour;
    const gpi_member *member = gpi_crowd_member(behaviour->crowd, row);
    gp_vec2 centre = gpi_tile_location(patrol->graph, member->tile, 1).ground;
    float radius = patrol->watchers.range + 1.5F * patrol->unit;
    int32_t count;
    const int32_t *rows =
        gpi_crowd_near(behaviour->crowd, centre, radius, patrol->watchers.own_teams, &count);
    for (int32_t i = 0; i < count; i++) {
        if (gpi_behaviour_index(behaviour, rows[i]) >= 0) {
            gpi_guard guard = guard_of_row(behaviour, rows[i]);
            if (gpi_watches_members(guard.settings) && gpi_member_concerns_guard(&guard, row)) {
                gpi_guard_wake(&guard);
            }
        }
    }
}

static void note_member_change(gp_patrol *patrol, int32_t row, gpi_change change)
{
    const gpi_member *member = gpi_crowd_member(patrol->behaviour.crowd, row);
    gp_id id = gpi_crowd_id(patrol->behaviour.crowd, row);
    bool is_watched = (patrol->watchers.target_teams >> member->team & 1) ||
                      (patrol->watchers.target_ids >> (id & 63) & 1);
    if (change == GPI_CHANGE_ADDED ||
        (is_watched && (change == GPI_CHANGE_PLACED || change == GPI_CHANGE_REMOVING))) {
        GPI_ASSERT(!patrol->behaviour.crowd->is_stepping);
        patrol->has_news = true; /* those who are after it may be far from where it now is */
    }
    bool is_news = change == GPI_CHANGE_SET_OFF
                       ? gpi_member_is_on_extra_link(member)
                       : change != GPI_CHANGE_RETIMED && change != GPI_CHANGE_RELEASED &&
                             change != GPI_CHANGE_REMOVING;
    if (is_watched && is_news) {
        wake_guards_near_member(patrol, row);
    }
}

static void after_patrol_change(gpi_behaviour *behaviour, int32_t row, gpi_change change)
{
    if (gpi_behaviour_index(behaviour, row) >= 0 && change != GPI_CHANGE_REMOVING) {
        gpi_guard guard = guard_of_row(behaviour, row);
        note_guard_change(&guard, change);
    }
    if (behaviour->watches_all) {
        note_member_change((gp_patrol *)behaviour, row, change);
    }
}

static void face_as_guard(gpi_behaviour *behaviour, int32_t row, gp_vec2 facing)
{
    gpi_guard guard = guard_of_row(behaviour, row);
    if (gpi_is_facing(facing)) {
        guard.state->facing = facing;
        gpi_guard_set_watch(&guard);
        gpi_guard_wake(&guard);
    }
}

void gpi_patrol_free(gpi_behaviour *behaviour)
{
    gp_patrol *patrol = (gp_patrol *)behaviour;
    gpi_guard_arrays_free(&patrol->arrays, &patrol->allocator);
    gpi_release(&patrol->allocator, patrol->undo.items);
    gpi_release(&patrol->allocator, patrol->path.items);
    gpi_leash_areas_free(patrol);
}

gpi_behaviour_def gpi_patrol_behaviour_def(int32_t capacity)
{
    static const gpi_behaviour_calls calls = {.is_too_long = gpi_patrol_step_is_too_long,
                                              .begin_step = begin_patrol_step,
                                              .think = think_as_guard,
                                              .walks_on = guard_walks_on,
                                              .prefetch = prefetch_guard,
                                              .after_change = after_patrol_change,
                                              .face = face_as_guard,
                                              .remove = gpi_guard_arrays_remove,
                                              .refresh = gpi_guard_arrays_refresh,
                                              .free = gpi_patrol_free};
    return (gpi_behaviour_def){.calls = &calls,
                               .size = sizeof(gp_patrol),
                               .record_size = sizeof(gpi_guard_state),
                               .events = GPI_EVENTS_OF(gp_patrol_event),
                               .capacity = capacity};
}
