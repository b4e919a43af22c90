/* A step: list the guards that are due or near a target, play each to the step's end, and put their
 * events in order. Guards do not affect each other, so they are played one after another. */
#include "guards.h"

#include "../base/prefetch.h"

enum {
    LOOKAHEAD = 6 /* rows of the agenda */
};

/* A row as it was before the step changed it. */
typedef struct keepsake {
    gpi_walker walker;
    gpi_mind mind;
    gp_vec3 asked;
    int32_t trip;
    int32_t trail;
    int32_t row;
} keepsake;

static void *append(gp_patrol *patrol, gpi_array *array, size_t size)
{
    if (!gpi_array_reserve(array, &patrol->mover.graph->allocator, array->count + INT64_C(1),
                           size)) {
        patrol->is_out_of_memory = true;
        return NULL;
    }
    return (uint8_t *)array->items + (size_t)array->count++ * size;
}

void gpi_guard_tell(gp_patrol *patrol, int32_t row, int32_t kind, int32_t previous)
{
    gp_patrol_event *event = append(patrol, &patrol->drafts, sizeof *event);
    const gpi_mind *mind = &patrol->minds[row];
    const gp_allocator *allocator = &patrol->mover.graph->allocator;
    bool is_on_round = mind->state == GP_GUARD_PATROLLING;
    if (event && gpi_events_reserve(&patrol->order, allocator, patrol->drafts.count)) {
        gpi_events_add(&patrol->order, &patrol->mover, row, patrol->drafts.count - 1,
                       patrol->mover.now);
        *event = (gp_patrol_event){
            .kind = kind,
            .id = patrol->mover.pool.ids[row],
            .user = patrol->mover.rows[row].user,
            .state = mind->state,
            .previous = previous,
            .target = mind->target,
            .waypoint = is_on_round ? gpi_waypoint_at(&patrol->posts[row], mind->stop) : -1,
            .destination = gpi_guard_destination(patrol, row)};
    } else {
        patrol->is_out_of_memory = true;
    }
}

static void publish_events(gp_patrol *patrol)
{
    gpi_events_finish(&patrol->order, &patrol->plan);
    const gp_walk_event *order = patrol->order.list.items;
    const gp_patrol_event *drafts = patrol->drafts.items;
    gp_patrol_event *events = patrol->events.items;
    patrol->events.count = patrol->drafts.count;
    for (int32_t i = 0; i < patrol->events.count; i++) {
        events[i] = drafts[order[i].kind];
        events[i].time = order[i].time;
    }
}

static bool keep(gp_patrol *patrol, int32_t row)
{
    keepsake *kept = append(patrol, &patrol->undo, sizeof *kept);
    if (kept) {
        kept->walker = patrol->mover.rows[row];
        kept->mind = patrol->minds[row];
        kept->trail = gpi_guard_trail(patrol, row);
        kept->row = row;
        if (patrol->hosted) {
            kept->asked = patrol->hosted[row].asked;
            kept->trip = patrol->hosted[row].trip;
        }
    }
    return kept != NULL;
}

static void undo(gp_patrol *patrol)
{
    patrol->mover.now = patrol->plan.start;
    patrol->has_news = true;
    while (patrol->undo.count > 0) {
        const keepsake *kept = (const keepsake *)patrol->undo.items + --patrol->undo.count;
        patrol->mover.rows[kept->row] = kept->walker;
        patrol->minds[kept->row] = kept->mind;
        patrol->trails[kept->row] = kept->trail;
        if (patrol->hosted) {
            patrol->hosted[kept->row].asked = kept->asked;
            patrol->hosted[kept->row].trip = kept->trip;
        }
        gpi_mover_draw(&patrol->mover, kept->row);
        gpi_guard_refresh(patrol, kept->row);
    }
}

static void heed_edits(gp_patrol *patrol)
{
    gp_walkers *mover = &patrol->mover;
    const gp_tilegraph *graph = mover->graph;
    for (int32_t row = 0; row < mover->pool.count; row++) {
        const gpi_walker *walker = &mover->rows[row];
        uint8_t state = walker->state;
        bool can_leave_wall = graph->solid[walker->tile] && walker->speed > 0;
        bool is_clear = state == GP_WALKER_MOVING
                            ? !walker->leaps && graph->exits[walker->tile] >> walker->heading & 1
                            : state != GP_WALKER_BACKING && !can_leave_wall;
        if (!is_clear && keep(patrol, row)) {
            gpi_mover_heed_edit(mover, row);
            if (walker->state != state) { /* its steps were from the other end */
                patrol->minds[row].steps = GPI_NO_STEPS;
            }
        }
    }
}

/* Most landings are of a guard with nothing to see, which would only take its next step. */
GPI_INLINE void walk_on(gp_patrol *patrol, int32_t row)
{
    gp_walkers *mover = &patrol->mover;
    int direction = gpi_guard_next_direction(patrol, row);
    if (direction < 0 || gpi_guard_is_watchful(patrol, row)) {
        return;
    }
    gp_tile next = gpi_graph_step(mover->graph, mover->rows[row].tile, direction);
    gpi_guard_set_off(patrol, row, next, direction);
    patrol->minds[row].steps >>= 3;
}

/* Plays a guard from `moment`, when it lands or thinks, to the end of the step. */
static void play(gp_patrol *patrol, int32_t row, gpi_moment moment)
{
    gp_walkers *mover = &patrol->mover;
    const gpi_mind *mind = &patrol->minds[row];
    gpi_moment end = patrol->plan.end;
    if (moment > end || !keep(patrol, row)) {
        return;
    }
    while (moment <= end && !patrol->is_out_of_memory) {
        mover->now = moment;
        if (moment & 1) {
            gpi_guard_think(patrol, row);
        } else {
            gpi_mover_land(mover, row);
            patrol->eyes[row].place = gpi_patrol_ground(patrol, gpi_mover_end(mover, row));
            if (moment < end) {
                walk_on(patrol, row);
            }
        }
        gpi_moment due = mover->rows[row].due;
        bool forgets = mind->state == GP_GUARD_CHASING && mind->until > moment && mind->until < due;
        moment = forgets ? mind->until : due;
    }
    if (mind->state == GP_GUARD_CHASING && mind->until < patrol->forgetting) {
        patrol->forgetting = mind->until;
    }
}

/* Whether any of a glance of rows is watchful. It has no branch, so that it is done in vectors. */
static bool is_any_watchful(const gp_patrol *patrol, const gpi_eye *eyes)
{
    int32_t is_near = patrol->targets_in_play == 0; /* then only a chase makes one so */
    for (uint32_t left = patrol->targets_in_play; left != 0; left &= left - 1) {
        gp_vec2 target = patrol->targets[gpi_lowest_bit(left)].ground;
        for (int i = 0; i < GPI_GLANCE; i++) {
            is_near |= -(gpi_square_distance(eyes[i].place, target) <= eyes[i].watch);
        }
    }
    return is_near;
}

static void play_watchful_rows(gp_patrol *patrol)
{
    patrol->has_news = false;
    patrol->forgetting = GPI_NEVER;
    for (int32_t first = 0, count = patrol->mover.pool.count; first < count; first += GPI_GLANCE) {
        if (!is_any_watchful(patrol, &patrol->eyes[first])) {
            continue;
        }
        for (int32_t row = first; row < gpi_min(first + GPI_GLANCE, count); row++) {
            if (gpi_guard_is_watchful(patrol, row)) {
                play(patrol, row, patrol->plan.start + 1);
            }
        }
    }
}

/* The rows that are due lie far apart in a large crowd, so each would wait for memory several times
 * over. Their records are asked for well ahead, and then what those show that it will need. */
GPI_INLINE void prefetch_ahead(const gp_patrol *patrol, const int32_t *agenda)
{
    const gp_walkers *mover = &patrol->mover;
    int32_t row = agenda[2 * LOOKAHEAD];
    gpi_prefetch_record(&mover->rows[row], sizeof *mover->rows);
    gpi_mover_prefetch(mover, row);
    gpi_prefetch_record(&patrol->minds[row], sizeof *patrol->minds);
    gpi_prefetch_record(&patrol->eyes[row], sizeof *patrol->eyes);
    row = agenda[LOOKAHEAD];
    gpi_prefetch_record(&mover->graph->exits[mover->rows[row].next], 1);
    if (patrol->minds[row].steps == GPI_NO_STEPS) {
        gpi_prefetch_record(&mover->pool.ids[row], 1);
        gpi_prefetch_record(&patrol->posts[row], sizeof *patrol->posts);
        gpi_prefetch_record(&patrol->rounds[row], sizeof *patrol->rounds);
        gpi_prefetch_record(&patrol->rounds[row].legs[3], 1);
    }
}

static void play_due_rows(gp_patrol *patrol)
{
    gp_walkers *mover = &patrol->mover;
    gpi_mover_list_due(mover, patrol->plan.end);
    for (int32_t i = 0; i < mover->agenda_count; i++) {
        if (i + 2 * LOOKAHEAD < mover->agenda_count) {
            prefetch_ahead(patrol, &mover->agenda[i]);
        }
        play(patrol, mover->agenda[i], mover->rows[mover->agenda[i]].due);
    }
}

static void play_all(gp_patrol *patrol)
{
    const gp_tilegraph *graph = patrol->mover.graph;
    if (patrol->mover.revision != graph->revision) {
        patrol->has_news = true;
        heed_edits(patrol);
    }
    patrol->has_news |= patrol->sight_revision != graph->sight_revision;
    patrol->sight_revision = graph->sight_revision;
    const gpi_plan *plan = &patrol->plan;
    if (plan->end > plan->start && (patrol->has_news || patrol->forgetting < plan->end)) {
        play_watchful_rows(patrol);
    }
    play_due_rows(patrol);
}

/* The mover knows only the speeds of the moment, and nothing of strikes or of trying again. */
static bool is_too_long(const gp_patrol *patrol, double seconds)
{
    if (seconds * GP_MAX_WALK_SPEED <= GP_MAX_STEP_TILES) {
        return false;
    }
    double rate = 0;
    for (int32_t row = 0; row < patrol->mover.pool.count; row++) {
        const gpi_post *post = &patrol->posts[row];
        double tiles = fmaxf(post->speed, post->chase_speed) / patrol->mover.graph->tile_size;
        double strikes = (double)gpi_moments(1) / (double)post->cooldown;
        rate = fmax(fmax(rate, 1 / GPI_RETRY_SECONDS), fmax(tiles, strikes));
    }
    return seconds * rate > GP_MAX_STEP_TILES;
}

gp_status gp_patrol_step(gp_patrol *patrol, double seconds)
{
    if (!patrol) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    gp_walkers *mover = &patrol->mover;
    gp_status status = gpi_mover_plan(mover, seconds, &patrol->plan);
    if (status != GP_STATUS_OK || is_too_long(patrol, seconds)) {
        return status != GP_STATUS_OK ? status : GP_STATUS_TOO_LARGE;
    }
    if (!gpi_trails_tidy(patrol)) {
        return GP_STATUS_OUT_OF_MEMORY;
    }
    patrol->drafts.count = patrol->undo.count = 0;
    patrol->is_out_of_memory = false;
    gpi_events_start(&patrol->order, &patrol->plan);
    play_all(patrol);
    if (patrol->is_out_of_memory ||
        !gpi_array_reserve(&patrol->events, &mover->graph->allocator, patrol->drafts.count,
                           sizeof(gp_patrol_event))) {
        undo(patrol);
        return GP_STATUS_OUT_OF_MEMORY;
    }
    publish_events(patrol);
    if (patrol->hosted) {
        gpi_mover_set_clock(mover, &patrol->plan);
    } else {
        gpi_mover_finish(mover, &patrol->plan);
    }
    return GP_STATUS_OK;
}
