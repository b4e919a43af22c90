/* A step of a chase: when a chaser moves, and where to. */
#include "pursuit.h"

#include <math.h>

/* The room for events that is worth keeping on the chance that a step needs it. */
enum {
    SPARE_EVENTS = 4096,
    SPARE_EVENTS_EACH = 16
};

static const gpi_choice no_step = {GP_NO_TILE, 0};

/* A step by one of the links that leave a tile, which are listed in order of direction. */
static inline gpi_choice step_by_link(const gp_tilegraph *graph, gp_tile tile,
                                      const gpi_link *links, uint32_t index)
{
    unsigned exits = graph->exits[tile];
    for (uint32_t i = 0; i < GP_DIRECTION_COUNT; i++) {
        exits &= exits - (i < index);
    }
    return (gpi_choice){links[index].tile, exits != 0 ? gpi_lowest_bit(exits) : GPI_LEAP};
}

/* Evenly among the free neighbours. It takes `last_resort` only if there is no other. */
static gpi_choice step_at_random(const gp_walkers *mover, gp_tile tile, gp_tile last_resort,
                                 gp_rng *rng)
{
    gpi_link links[GPI_MAX_LINKS];
    int link_count = gpi_graph_links(mover->graph, tile, GPI_LEAVING, links);
    gpi_choice fallback = no_step;
    uint32_t indices[GPI_MAX_LINKS];
    uint32_t count = 0;
    for (int i = 0; i < link_count; i++) {
        if (links[i].tile == last_resort) {
            fallback = step_by_link(mover->graph, tile, links, i);
        } else if (!gpi_mover_is_taken(mover, links[i].tile)) {
            indices[count++] = i;
        }
    }
    return count == 0 ? fallback
                      : step_by_link(mover->graph, tile, links, indices[gpi_rng_below(rng, count)]);
}

static inline float manhattan_distance(const gp_tilegraph *graph, gp_tile tile, gp_vec2 goal)
{
    gp_vec2 place = gpi_ground(graph->plane, gpi_graph_position(graph, tile));
    return fabsf(place.x - goal.x) + fabsf(place.y - goal.y);
}

/* A distance's bits are in the order of its value, so the least key is the first of the best. */
static inline uint64_t lesser_key(uint64_t least, float distance, uint32_t index)
{
    uint32_t bits;
    memcpy(&bits, &distance, sizeof bits);
    uint64_t key = (uint64_t)bits << 32 | index;
    return key < least ? key : least;
}

/* On a square grid the neighbours share three columns and three rows, and need no branch. */
GPI_INLINE gpi_choice step_greedily_on_squares(const gp_tilegraph *graph, gp_tile tile,
                                               gp_vec2 goal, int direction_count)
{
    float gaps_east[3];
    float gaps_south[3];
    for (int i = 0; i < 3; i++) {
        gp_vec2 place =
            gpi_ground(graph->plane, gpi_grid_point(graph, gpi_graph_column(graph, tile) + i - 0.5,
                                                    gpi_graph_row(graph, tile) + i - 0.5));
        gaps_east[i] = fabsf(place.x - goal.x);
        gaps_south[i] = fabsf(place.y - goal.y);
    }
    uint64_t least = UINT64_MAX;
    for (int way = 0; way < direction_count; way++) {
        float distance = gaps_east[1 + gpi_column_steps[way]] + gaps_south[1 + gpi_row_steps[way]];
        uint64_t key =
            lesser_key(UINT64_MAX, distance, way) | ((graph->exits[tile] >> way & 1) - UINT64_C(1));
        least = key < least ? key : least;
    }
    int direction = (int)(least % GP_DIRECTION_COUNT);
    return least == UINT64_MAX ? no_step
                               : (gpi_choice){tile + graph->offsets[0][direction], direction};
}

static gpi_choice step_greedily(const gp_tilegraph *graph, gp_tile tile, gp_vec2 goal)
{
    if (graph->shape < GP_GRID_HEX && !gpi_first_extra_link(graph, tile, GPI_LEAVING)) {
        return graph->shape == GP_GRID_SQUARE4 ? step_greedily_on_squares(graph, tile, goal, 4)
                                               : step_greedily_on_squares(graph, tile, goal, 8);
    }
    uint64_t least = UINT64_MAX;
    gpi_link links[GPI_MAX_LINKS];
    int count = gpi_graph_links(graph, tile, GPI_LEAVING, links);
    for (int i = 0; i < count; i++) {
        least = lesser_key(least, manhattan_distance(graph, links[i].tile, goal), i);
    }
    return count == 0 ? no_step : step_by_link(graph, tile, links, (uint32_t)least);
}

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
                step_at_random(mover, walker->tile, strays ? GP_NO_TILE : behind, &rng);
            chaser->stream = rng.state;
            return choice;
        }
        chaser->stream = rng.state;
    }
    const gpi_target *target = &chase->targets[chaser->target];
    if (!target->is_present || (target->tile == walker->tile && chaser->way != GP_WAY_FLEE)) {
        return no_step;
    }
    if (chaser->way != GP_WAY_GREEDY) {
        return gpi_downhill(mover, row, chase->fields[chaser->target][chaser->way]);
    }
    return step_greedily(mover->graph, walker->tile, gpi_target_position(target, mover->now));
}

GPI_INLINE void choose(gp_chase *chase, int32_t row)
{
    gp_walkers *mover = &chase->mover;
    const gpi_walker *walker = &mover->rows[row];
    gpi_chaser *chaser = &chase->chasers[row];
    if (mover->graph->solid[walker->tile] && gpi_mover_escape(mover, row)) {
        return;
    }
    if (mover->now < chaser->ready) {
        gpi_mover_rest(mover, row, chaser->ready);
        return;
    }
    gpi_choice choice = walker->speed > 0 ? next_step(chase, row) : no_step;
    if (choice.tile == GP_NO_TILE ||
        (chaser->stop_beside && choice.tile == chase->targets[chaser->target].tile)) {
        gpi_mover_wait(mover, row, walker->tile);
    } else if (gpi_mover_try_step(mover, row, choice.tile, choice.direction)) {
        chaser->ready = (mover->now & ~(gpi_moment)1) + gpi_moments(chaser->term);
    }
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
    }
    choose(chase, row);
    if (gpi_chase_is_watched(chase, row)) {
        gpi_chase_look_ahead(chase, row, mover->now);
    }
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
        gpi_chase_refresh_fields(chase);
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
    gpi_mover_run(mover, plan, act, chase->chasers, sizeof *chase->chasers);
}

/* The bound on a long step's events is far above their number, so it is played on a copy to count
 * them. Returns -1 if memory runs out. */
static double rehearse(const gp_chase *chase, const gpi_plan *plan, const gpi_survey *survey)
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
