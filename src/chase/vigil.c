/* Which chasers need watching in a step. An odometer adds up the most that any gap between a chaser
 * and its target could have changed. A chaser that is d from catching, or from parting, sets its
 * alarm d ahead on the odometer, and is left alone until that rings. An alarm of 0 rings at once.
 *
 * Ringing early only costs a look, so every bound here errs that way. */
#include "pursuit.h"

#include <math.h>

enum {
    CHUNK = 256,       /* rows that are listed at a time */
    LONGEST_RUN = 4096 /* links: past this the odometer starts again, so that alarms stay fine */
};

/* Longer than any link but an extra one. */
static double longest_link(const gp_tilegraph *graph)
{
    return 2.0 * (graph->shape == GPI_SHAPE_BLOCKS ? graph->blocks.distance : graph->tile_size);
}

/* How far a chaser can go in a step, which may be a tick longer than was asked. On squares, and in
 * seconds, a speed is what it says, but for the rounding of far centres. */
static double most_travel(const gp_walkers *mover, const gpi_plan *plan)
{
    const gp_tilegraph *graph = mover->graph;
    bool is_true = graph->shape < GP_GRID_HEX && !mover->turn_based;
    double tiles = plan->most_tiles + 2 * mover->top_speed * mover->rates[0];
    return tiles * (is_true ? 1.2 * graph->tile_size : longest_link(graph));
}

static double manhattan_distance(gp_vec2 a, gp_vec2 b)
{
    return fabs((double)a.x - b.x) + fabs((double)a.y - b.y);
}

void gpi_chase_ring_alarms(gp_chase *chase)
{
    memset(chase->alarms, 0, (size_t)chase->mover.pool.count * sizeof *chase->alarms);
    chase->odometer = 0;
}

static int32_t list_ringing(const gp_chase *chase, int32_t first, int32_t rows[CHUNK])
{
    int32_t end = gpi_min(first + CHUNK, chase->mover.pool.count);
    return gpi_mover_list_at_most(&chase->mover, chase->alarms, first, end, chase->alarm_limit,
                                  rows);
}

/* How far a row is from catching or parting, less what rounding could hide. */
static inline float clearance(const gp_chase *chase, int32_t row, const gp_vec2 *targets,
                              float link)
{
    const gpi_chaser *chaser = &chase->chasers[row];
    gp_vec2 place = gpi_ground(chase->mover.graph->plane, chase->mover.positions[row]);
    float east = place.x - targets[chaser->target].x;
    float south = place.y - targets[chaser->target].y;
    float gap = sqrtf(east * east + south * south);
    float clearances[2] = {gap - chase->catch_radius,
                           (float)GPI_PARTING * chase->catch_radius - gap};
    float doubt = 1e-6F * (fabsf(place.x) + fabsf(place.y)) + 1e-3F * (gap + link);
    return chase->targets[chaser->target].is_present ? clearances[chaser->is_touching] - doubt
                                                     : INFINITY;
}

gpi_survey gpi_chase_survey(gp_chase *chase, const gpi_plan *plan)
{
    const gp_walkers *mover = &chase->mover;
    gp_vec2 starts[GP_MAX_CHASE_TARGETS] = {{0}};
    double jump = 0;
    double move = 0;
    for (int32_t i = 0; i < chase->target_count; i++) {
        const gpi_target *target = &chase->targets[i];
        starts[i] = gpi_target_position(target, plan->start);
        double jumped = manhattan_distance(target->settled, starts[i]);
        double moved = manhattan_distance(starts[i], gpi_target_position(target, plan->end));
        jump = jumped > jump ? jumped : jump;
        move = moved > move ? moved : move;
    }
    double link = longest_link(mover->graph);
    if (chase->odometer + jump > LONGEST_RUN * link) {
        gpi_chase_ring_alarms(chase);
        jump = 0;
    }
    gpi_survey survey = {move + most_travel(mover, plan), 0};
    double start = chase->odometer + jump;
    chase->odometer = start + survey.travel;
    chase->alarm_limit = (float)chase->odometer;
    for (int32_t first = 0; first < mover->pool.count; first += CHUNK) {
        int32_t rows[CHUNK];
        for (int32_t i = 0, count = list_ringing(chase, first, rows); i < count; i++) {
            chase->alarms[rows[i]] =
                (float)(start + clearance(chase, rows[i], starts, (float)link));
            survey.watched_count += gpi_chase_is_watched(chase, rows[i]);
        }
    }
    return survey;
}

void gpi_chase_watch_all(gp_chase *chase, const gpi_plan *plan)
{
    for (int32_t first = 0; first < chase->mover.pool.count; first += CHUNK) {
        int32_t rows[CHUNK];
        for (int32_t i = 0, count = list_ringing(chase, first, rows); i < count; i++) {
            gpi_chase_look_ahead(chase, rows[i], plan->start + 1);
        }
    }
}

void gpi_chase_review_all(gp_chase *chase)
{
    for (int32_t first = 0; first < chase->mover.pool.count; first += CHUNK) {
        int32_t rows[CHUNK];
        for (int32_t i = 0, count = list_ringing(chase, first, rows); i < count; i++) {
            gpi_chase_look_back(chase, rows[i], chase->step_end);
        }
    }
}

/* How many rows, of a list or with NULL of all, are within `reach` of their targets at the start of
 * a step. */
static int32_t count_near(const gp_chase *chase, const int32_t *rows, int32_t count, double reach)
{
    const gp_walkers *mover = &chase->mover;
    int32_t near_count = 0;
    for (int32_t i = 0; i < count; i++) {
        int32_t row = rows ? rows[i] : i;
        const gpi_target *target = &chase->targets[chase->chasers[row].target];
        gp_vec2 place = gpi_ground(mover->graph->plane, mover->positions[row]);
        near_count +=
            gpi_squared_distance(place, gpi_target_position(target, mover->now)) <= reach * reach;
    }
    return near_count;
}

double gpi_chase_most_events(const gp_chase *chase, const gpi_plan *plan, const gpi_survey *survey)
{
    const gp_walkers *mover = &chase->mover;
    /* A row meets its target once at most while both go straight: in a step, a leap or a rest. With
     * no room to part and meet again, it is once in all. */
    double landings = gpi_plan_most_landings(plan);
    bool meets_once = !chase->may_leap && survey->travel < 0.9 * chase->catch_radius;
    double catches = meets_once ? 1 : 3 * landings + 3;
    /* An edit can make any row due. One that is set off early lands no sooner than it was due. */
    bool is_edited = mover->revision != mover->graph->revision;
    int32_t due_count = is_edited ? mover->pool.count : mover->agenda_count;
    double most = catches * (survey->watched_count + (chase->may_leap ? due_count : 0));
    if (!chase->may_leap && !gpi_events_has_room(&chase->events, most + landings * due_count)) {
        double reach = 1.001 * chase->near_radius + survey->travel + longest_link(mover->graph);
        due_count = count_near(chase, is_edited ? NULL : mover->agenda, due_count, reach);
    }
    return most + landings * due_count;
}
