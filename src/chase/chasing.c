/* A step of a chase: when a chaser moves, and where to. */
#include "pursuit.h"

/* The room for events that is worth keeping on the chance that a step needs it. */
enum {
    SPARE_EVENTS = 4096,
    SPARE_EVENTS_EACH = 16
};

GPI_INLINE gpi_choice next_step(gp_chase *chase, int32_t row)
{
    const gp_walkers *mover = &chase->mover;
    const gpi_walker *walker = &mover->rows[row];
    gpi_chaser *chaser = &chase->chasers[row];
    if (chaser->random_chance > 0 || chaser->way == GP_WAY_WANDER) {
        gp_rng rng = gpi_rng_resume(chaser->stream);
        bool strays = gpi_rng_chance(&rng, chaser->random_chance);
        if (strays || chaser->way == GP_WAY_WANDER) {
            gp_tile behind = gpi_graph_adjacent(mover->graph, walker->tile, walker->heading ^ 1);
            gpi_choice choice =
                gpi_step_at_random(mover, walker->tile, strays ? GP_NO_TILE : behind, &rng);
            chaser->stream = rng.state;
            return choice;
        }
        chaser->stream = rng.state;
    }
    const gpi_target *target = &chase->targets[chaser->target];
    if (!target->is_present || (target->tile == walker->tile && chaser->way != GP_WAY_FLEE)) {
        return GPI_NO_STEP;
    }
    if (chaser->way == GP_WAY_SHORTEST) {
        return gpi_downhill(mover, row, gpi_chase_field_for(chase, chaser->target, walker->tile));
    }
    if (chaser->way == GP_WAY_FLEE) {
        return gpi_downhill(mover, row, gpi_chase_whole_field(chase, chaser->target, GP_WAY_FLEE));
    }
    return gpi_step_greedily(mover->graph, walker->tile, gpi_target_position(target, mover->now));
}

/* Only the shortest way is sure to lead somewhere, and then not if the row is being turned back. */
static bool makes_headway(const gp_chase *chase, int32_t row, gpi_choice choice)
{
    return chase->chasers[row].way == GP_WAY_SHORTEST && choice.direction != GPI_LEAP &&
           choice.direction != (chase->mover.rows[row].heading ^ 1);
}

/* Returns whether the row is yet to be looked ahead for. */
GPI_INLINE bool choose(gp_chase *chase, int32_t row)
{
    gp_walkers *mover = &chase->mover;
    const gpi_walker *walker = &mover->rows[row];
    if (mover->graph->solid[walker->tile] && gpi_mover_escape(mover, row)) {
        return true;
    }
    if (mover->now < chase->chasers[row].ready) {
        gpi_mover_rest(mover, row, chase->chasers[row].ready);
        return true;
    }
    gpi_choice choice = walker->speed > 0 ? next_step(chase, row) : GPI_NO_STEP;
    bool stays = choice.tile == GP_NO_TILE || gpi_chase_keeps_off(chase, row, choice.tile);
    if (mover->queue && (stays || !makes_headway(chase, row, choice)) &&
        gpi_chase_give_way(chase, row)) {
        return false;
    }
    if (stays) {
        gpi_mover_wait(mover, row, walker->tile);
    } else if (gpi_mover_try_step(mover, row, choice.tile, choice.direction)) {
        gpi_chase_start_term(chase, row);
    } else {
        gpi_chase_get_past(chase, row);
        return false;
    }
    return true;
}

GPI_INLINE void note_landing(gp_chase *chase, int32_t row)
{
    const gp_walkers *mover = &chase->mover;
    const gpi_target *target = &chase->targets[chase->chasers[row].target];
    double squared = gpi_squared_distance(gpi_ground(mover->graph->plane, mover->ends[row]),
                                          gpi_target_position(target, mover->now));
    if (squared < (double)chase->near_radius * chase->near_radius && target->is_present) {
        gpi_events_add(&chase->events, mover, row, GP_CHASE_LANDED_NEAR, mover->now);
    }
}

static inline void act(gp_walkers *mover, int32_t row)
{
    gp_chase *chase = (gp_chase *)mover;
    if (gpi_walker_is_in_step(&mover->rows[row])) {
        bool leapt = mover->rows[row].leaps;
        gpi_mover_land(mover, row);
        if (leapt) {
            chase->alarms[row] = 0;
            gpi_chase_look_ahead(chase, row, mover->now);
        }
        note_landing(chase, row);
        if (!gpi_mover_may_go_on(mover)) {
            return;
        }
    } else if (mover->queue) {
        gpi_chase_look_back(chase, row, mover->now - 1);
    }
    if (choose(chase, row) && gpi_chase_is_watched(chase, row)) {
        gpi_chase_look_ahead(chase, row, mover->now);
    }
}

static const gp_field *field_of(const gp_walkers *mover, int32_t row)
{
    const gp_chase *chase = (const gp_chase *)mover;
    return chase->scents[chase->chasers[row].target][chase->chasers[row].way].field;
}

static bool may_leap(const gp_walkers *mover)
{
    bool may = mover->graph->extra_links.count > 0;
    for (int32_t row = 0; row < mover->pool.count && !may; row++) {
        may = mover->rows[row].leaps;
    }
    return may;
}

/* The events were gathered and sorted as those of walkers, and each is rewritten where it lies. */
static void publish_events(gp_chase *chase)
{
    _Static_assert(sizeof(gp_chase_event) == sizeof(gp_walk_event), "they share one array");
    gp_walk_event *list = chase->events.list.items;
    for (int32_t i = 0; i < chase->events.list.count; i++) {
        int32_t target = chase->chasers[gpi_pool_row(&chase->mover.pool, list[i].id)].target;
        gp_chase_event event = {list[i].kind, list[i].id, list[i].user, target, list[i].time};
        memcpy(&list[i], &event, sizeof event);
    }
}

/* Acts on every moment of a step that has been surveyed, and whose agenda has been filled. */
static void play(gp_chase *chase, const gpi_plan *plan, const gpi_survey *survey)
{
    gp_walkers *mover = &chase->mover;
    if (mover->revision != mover->graph->revision) {
        for (int32_t row = 0; row < mover->pool.count; row++) {
            gpi_mover_heed_edit(mover, row);
        }
        gpi_mover_list_due(mover, plan->end);
    }
    chase->step_end = plan->end;
    gpi_events_start(&chase->events, plan);
    if (survey->watched_count > 0 && plan->end > plan->start) {
        gpi_chase_watch_all(chase, plan);
    }
    gpi_mover_run(mover, plan, (gpi_owner){act, field_of, chase->chasers, sizeof *chase->chasers});
    if (mover->queue) {
        gpi_chase_review_all(chase);
    }
}

/* The bound on a long step's events is far above their number, so it is played on a copy to count
 * them. Returns -1 if memory runs out. */
static double rehearse(gp_chase *chase, const gpi_plan *plan, const gpi_survey *survey)
{
    gp_chase copy = *chase;
    copy.events = (gpi_events){0};
    copy.chasers = NULL;
    bool is_made = gpi_mover_detach(&copy.mover) && gpi_chase_allocate_rows(&copy);
    if (is_made) {
        size_t count = (size_t)chase->mover.pool.count;
        memcpy(copy.chasers, chase->chasers, count * sizeof *copy.chasers);
        memcpy(copy.alarms, chase->alarms, count * sizeof *copy.alarms);
        play(&copy, plan, survey);
        memcpy(chase->scents, copy.scents, sizeof copy.scents); /* the two share their fields */
    }
    const gp_allocator *allocator = &chase->mover.graph->allocator;
    gpi_release(allocator, copy.chasers);
    gpi_release(allocator, copy.mover.block);
    gpi_release(allocator, copy.mover.holders);
    return is_made ? copy.events.list.count : -1;
}

gp_status gp_chase_step(gp_chase *chase, double seconds)
{
    gpi_plan plan;
    gp_status status =
        chase ? gpi_mover_plan(&chase->mover, seconds, &plan) : GP_STATUS_INVALID_ARGUMENT;
    if (status != GP_STATUS_OK) {
        return status;
    }
    gp_walkers *mover = &chase->mover;
    if (mover->revision != mover->graph->revision) {
        chase->may_leap = may_leap(mover);
    }
    gpi_survey survey = gpi_chase_survey(chase, &plan);
    gpi_mover_list_due(mover, plan.end);
    double most_events = gpi_chase_most_events(chase, &plan, &survey);
    if (most_events > SPARE_EVENTS + (double)SPARE_EVENTS_EACH * mover->pool.count) {
        most_events = rehearse(chase, &plan, &survey);
    }
    if (most_events < 0 ||
        !gpi_events_reserve(&chase->events, &mover->graph->allocator, most_events)) {
        gpi_chase_ring_alarms(chase); /* they were set for a step that has not been taken */
        return GP_STATUS_OUT_OF_MEMORY;
    }
    play(chase, &plan, &survey);
    if (chase->events.list.count > 0) {
        gpi_events_finish(&chase->events, &plan);
        publish_events(chase);
    }
    gpi_mover_finish(mover, &plan);
    for (int32_t i = 0; i < chase->target_count; i++) {
        chase->targets[i].settled = gpi_target_position(&chase->targets[i], plan.end);
    }
    return GP_STATUS_OK;
}

const gp_chase_event *gp_chase_events(const gp_chase *chase, int32_t *count)
{
    if (count) {
        *count = chase ? chase->events.list.count : 0;
    }
    return chase ? chase->events.list.items : NULL;
}
