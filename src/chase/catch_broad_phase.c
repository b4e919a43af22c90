/* Lists the chasers that could reach their target, or part from it, in this step.
 *
 * `travel` adds up the most that any gap between a chaser and its target could have changed. A
 * chaser that is d from catching, or from parting, is not checked again until that has grown by d.
 * Checking too early only costs time, so every bound errs that way. */
#include "../base/prefetch.h"
#include "chase.h"

enum {
    LONGEST_TRAVEL = 8192 /* tiles: past this it starts again, to keep floats precise */
};

void gpi_catch_watch_all(gp_chase *chase)
{
    memset(chase->check_at, 0, (size_t)chase->base.count * sizeof *chase->check_at);
    chase->travel = 0;
}

/* How far a member can go in this step. Between square tiles, and in seconds, a speed is what it
 * says, but for the rounding of far centres. No other link is twice as long as a straight one. */
static double most_member_travel(const gp_walkers *crowd)
{
    bool is_exact = crowd->graph->shape < GP_GRID_HEX && !crowd->state.turn_based;
    double seconds = (double)(crowd->frame.end - crowd->frame.start) / (2 * GPI_TICKS_PER_SECOND);
    double tiles = seconds * crowd->top_speed / crowd->unit;
    tiles += crowd->state.turn_based ? 2 : 0; /* a step that ends a turn may be quick */
    return tiles * (is_exact ? 1.2 : 2) * gpi_ground_unit(crowd->graph);
}

/* The same for the numbered targets. Infinity if one is on an extra link. */
static double most_target_travel(const gp_chase *chase)
{
    const gp_walkers *crowd = chase->base.crowd;
    double most = 0;
    for (int32_t i = 0; i < GP_MAX_CHASE_TARGETS; i++) {
        const gpi_chase_target *target = &chase->targets[i];
        const gpi_target_move *leg = &target->legs[1];
        if (!target->is_present || leg->arrival <= crowd->frame.start) {
            continue;
        }
        gp_vec2 velocity = gpi_ground_of(crowd->graph, target->velocities[1]);
        gpi_moment end = leg->arrival < crowd->frame.end ? leg->arrival : crowd->frame.end;
        double travel = (fabs((double)velocity.x) + fabs((double)velocity.y)) *
                        (double)(end - crowd->frame.start);
        most = leg->start > crowd->frame.start ? INFINITY : travel > most ? travel : most;
    }
    return most;
}

static bool is_trajectory_sliding(const gpi_trajectory *trajectory)
{
    return trajectory->member && trajectory->member->state == GP_WALKER_SLIDING;
}

/* Where the target of the last chaser that was looked at is, at the start of the step. */
typedef struct seen_target {
    int32_t key;
    bool is_there, is_sliding;
    int32_t size;
    gp_vec3 point;
    double radius;
} seen_target;

static seen_target see_target(const gp_chase *chase, const gpi_chaser *chaser)
{
    gpi_moment start = chase->base.crowd->frame.start;
    gpi_trajectory trajectory;
    if (!gpi_chaser_find_target(chase, chaser, start, &trajectory)) {
        return (seen_target){.key = gpi_chaser_key(chaser)};
    }
    return (seen_target){gpi_chaser_key(chaser),
                         true,
                         is_trajectory_sliding(&trajectory),
                         trajectory.size,
                         gpi_trajectory_point(&trajectory, start),
                         gpi_chaser_radius(chase, chaser)};
}

static double rounding_in_gap(const gp_tilegraph *graph, gp_vec3 point, double gap)
{
    gp_vec2 ground = gpi_ground_of(graph, point);
    return 1e-6 * (fabsf(ground.x) + fabsf(ground.y)) + 2e-3 * (gap + gpi_ground_unit(graph));
}

/* How far a chaser is from its next event at the start of a step, less what rounding could hide. */
static double chaser_clearance(const gp_chase *chase, int32_t index, seen_target *target)
{
    const gp_walkers *crowd = chase->base.crowd;
    const gpi_chaser *chaser = gpi_chaser_at(chase, index);
    if (target->key != gpi_chaser_key(chaser)) {
        *target = see_target(chase, chaser);
    }
    if (!target->is_there) {
        return INFINITY;
    }
    /* The member is fetched only if it may be large or sliding, which leaves `check_at` <= 0. */
    int32_t row = gpi_behaviour_row_at(&chase->base, index);
    bool is_plain =
        chase->check_at[index] > 0 && chase->profile_count == 1 && chase->profiles[0] == 0;
    const gpi_member *member = is_plain ? NULL : gpi_crowd_member(crowd, row);
    if (target->is_sliding || (member && member->state == GP_WALKER_SLIDING)) {
        return -INFINITY;
    }
    gp_vec3 point = gpi_member_position(crowd, row);
    double gap = gpi_chase_distance(crowd->graph, point, target->point,
                                    (member ? member->size : 1) + target->size);
    double unit = gpi_ground_unit(crowd->graph);
    double clearances[2] = {gap - target->radius, GPI_CHASE_PARTING * target->radius - gap};
    double clearance = clearances[(chaser->flags & GPI_CHASER_HAS_CAUGHT) != 0];
    if (chase->report_beside && gap - GPI_BESIDE_GAP * unit < clearance) {
        clearance = gap - GPI_BESIDE_GAP * unit;
    }
    return clearance - rounding_in_gap(crowd->graph, point, gap);
}

/* The same for the members of its target team, but at most GPI_TEAM_CLEARANCE. */
static double team_clearance(const gp_chase *chase, int32_t index)
{
    const gp_walkers *crowd = chase->base.crowd;
    const gpi_chaser *chaser = gpi_chaser_at(chase, index);
    int32_t row = gpi_behaviour_row_at(&chase->base, index);
    const gpi_member *own = gpi_crowd_member(crowd, row);
    if (chaser->caught_count > 0 || own->state == GP_WALKER_SLIDING) {
        return -INFINITY;
    }
    double radius = gpi_chaser_radius(chase, chaser);
    double least = radius + GPI_TEAM_CLEARANCE * gpi_ground_unit(crowd->graph);
    int32_t count;
    const int32_t *rows = gpi_list_team_near(chase, index, least, &count);
    for (int32_t i = 0; i < count; i++) {
        const gpi_member *other = gpi_crowd_member(crowd, rows[i]);
        double gap =
            gpi_chase_distance(crowd->graph, gpi_member_position(crowd, row),
                               gpi_member_position(crowd, rows[i]), own->size + other->size);
        gap = other->state == GP_WALKER_SLIDING ? 0 : gap;
        least = gap < least && rows[i] != row ? gap : least;
    }
    return least - radius - rounding_in_gap(crowd->graph, gpi_member_position(crowd, row), least);
}

/* Whether all who are after members are after one plain walker, whose motion holds for the step. */
static bool is_main_target_steady(const gp_chase *chase)
{
    const gp_walkers *crowd = chase->base.crowd;
    int32_t row = chase->main_count > 0 ? gpi_crowd_row(crowd, chase->main_id) : -1;
    return row >= 0 && chase->main_count == chase->after_members_count &&
           gpi_member_is_steady(crowd, row);
}

void gpi_catch_begin_step(gpi_behaviour *behaviour)
{
    gp_chase *chase = (gp_chase *)behaviour;
    const gp_walkers *crowd = behaviour->crowd;
    double longest = LONGEST_TRAVEL * (double)gpi_ground_unit(crowd->graph);
    if (chase->travel > longest) {
        gpi_catch_watch_all(chase);
    }
    chase->caught.ids.count = chase->caught.kept;
    double start = chase->travel;
    chase->travel +=
        most_target_travel(chase) + most_member_travel(crowd) * (behaviour->watches_all ? 2 : 1);
    chase->travel_limit = chase->travel > 4 * longest ? INFINITY : (float)chase->travel;
    chase->top_speed = crowd->top_speed;
    behaviour->watches_none_due = is_main_target_steady(chase);

    int32_t count = gpi_list_at_most(crowd->simd_width, chase->check_at, 0, behaviour->count,
                                     chase->travel_limit, chase->watched);
    const gp_vec3 *positions = gpi_behaviour_positions(behaviour, NULL);
    chase->watched_count = 0;
    for (int32_t i = 0; i < count; i++) {
        gpi_prefetch(&gpi_chaser_at(chase, chase->watched[i])->flags);
        gpi_prefetch(&positions[chase->watched[i]]);
    }
    seen_target target = {0};
    for (int32_t i = 0; i < count; i++) {
        int32_t index = chase->watched[i];
        double clearance = chaser_clearance(chase, index, &target);
        if (gpi_chaser_picks_target(gpi_chaser_at(chase, index))) {
            clearance = fmin(clearance, team_clearance(chase, index));
        }
        chase->check_at[index] = (float)(start + clearance);
        if (chase->check_at[index] <= chase->travel_limit) {
            chase->watched[chase->watched_count++] = index;
            chase->links[index].swept = crowd->frame.start;
        }
    }
}

static void sweep_chaser_to(gp_chase *chase, int32_t index, gpi_moment last)
{
    gpi_moment first = chase->links[index].swept + 1;
    if (first <= last) {
        chase->links[index].swept = last;
        if (gpi_chaser_picks_target(gpi_chaser_at(chase, index))) {
            gpi_catch_sweep_team(chase, index, first, last);
        }
        gpi_catch_sweep(chase, index, first, last);
    }
}

void gpi_catch_sweep_to_now(gp_chase *chase, int32_t index)
{
    if (chase->check_at[index] <= chase->travel_limit) {
        sweep_chaser_to(chase, index, gpi_crowd_now(chase->base.crowd) - 1);
    }
}

void gpi_catch_watch(gp_chase *chase, int32_t index)
{
    const gp_walkers *crowd = chase->base.crowd;
    if (chase->travel_limit >= 0 && chase->check_at[index] > chase->travel_limit) {
        gpi_moment before = gpi_crowd_now(crowd) - 1;
        chase->links[index].swept = before > crowd->frame.start ? before : crowd->frame.start;
        chase->watched[chase->watched_count++] = index;
    }
    chase->check_at[index] = 0;
}

void gpi_catch_end_step(gpi_behaviour *behaviour)
{
    gp_chase *chase = (gp_chase *)behaviour;
    for (int32_t i = 0; i < chase->watched_count; i++) {
        sweep_chaser_to(chase, chase->watched[i], behaviour->crowd->frame.end);
    }
    if (!gpi_array_reserve(&chase->caught.spare, &behaviour->crowd->graph->allocator,
                           chase->caught.ids.count, sizeof(gp_id))) {
        gpi_crowd_fail(behaviour->crowd);
    }
    chase->travel_limit = -INFINITY;
    behaviour->watches_none_due = false;
}
