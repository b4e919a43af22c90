/* How a chaser chooses its next step. One that has none to take sleeps until its target changes
 * tile. Edits and traffic wake nobody, so where they could matter it also looks again by itself. */
#include "chase.h"

enum {
    /* Each who flees a team may have a threat of its own. So they take turns with one field, of few
     * tiles. */
    TEAM_FLEE_KEY = INT32_MIN,
    TEAM_FLEE_HORIZON = 256
};

typedef enum chaser_outcome {
    CHASER_GOES,
    CHASER_IS_STUCK, /* it looks again four times in the time of a step */
    CHASER_IS_NEAR,  /* once */
    CHASER_SLEEPS    /* never */
} chaser_outcome;

/* Where it steers for. */
typedef struct chaser_goal {
    gp_vec3 point;
    gp_tile tile; /* or GP_NO_TILE */
    int32_t size;
    int32_t key; /* of the shared field */
    bool is_aim;
} chaser_goal;

typedef struct chaser_choice {
    gp_chase *chase;
    gp_walkers *crowd;
    gpi_chaser *chaser;
    const gpi_member *member;
    const gp_tilegraph *view;
    int32_t index, row;
    gpi_trajectory target; /* its tile is GP_NO_TILE if it is not there */
    bool has_target, stops_beside;
} chaser_choice;

static bool covers_target(const chaser_choice *choice, gp_tile tile, gp_tile target, int32_t size)
{
    gp_tile tiles[2] = {tile, target};
    if (target != GP_NO_TILE) {
        gpi_nearest_unit_tiles(choice->view, tiles, choice->member->size, size);
    }
    return tiles[0] == tiles[1];
}

static bool must_keep_off(const chaser_choice *choice, gp_tile tile)
{
    return choice->stops_beside &&
           covers_target(choice, tile, choice->target.tile, choice->target.size);
}

static bool is_free_for_chaser(const chaser_choice *choice, gp_tile tile)
{
    return gpi_crowd_is_free(choice->crowd, choice->row, tile, choice->member->size);
}

static chaser_outcome take_link(const chaser_choice *choice, gpi_link link)
{
    if (link.tile == GP_NO_TILE || must_keep_off(choice, link.tile)) {
        gpi_member_stay(choice->crowd, choice->row);
        return CHASER_IS_STUCK;
    }
    gpi_member_step(choice->crowd, choice->row, link);
    return CHASER_GOES;
}

/* Evenly among the free neighbours. It takes the direction of `last_resort` only if there is no
 * other, and if that is not free either, any neighbour to wait for. */
static gpi_link random_link(const chaser_choice *choice, int last_resort, gp_rng *rng)
{
    gpi_link links[GPI_MAX_LINKS];
    int link_count = gpi_graph_links(choice->view, choice->member->tile, GPI_LEAVING, links);
    gpi_link fallback = {0, GP_NO_TILE, -1};
    int choices[GPI_MAX_LINKS];
    uint32_t count = 0;
    for (int i = 0; i < link_count; i++) {
        if (!is_free_for_chaser(choice, links[i].tile)) {
            continue;
        }
        if (links[i].direction == last_resort) {
            fallback = links[i];
        } else {
            choices[count++] = i;
        }
    }
    if (count > 0) {
        return links[choices[gpi_rng_below(rng, count)]];
    }
    return fallback.tile != GP_NO_TILE || link_count == 0
               ? fallback
               : links[gpi_rng_below(rng, (uint32_t)link_count)];
}

static float manhattan_to_goal(const gp_tilegraph *view, gp_tile tile, gp_vec2 goal)
{
    gp_vec2 gap =
        gpi_ground_offset(view, gpi_ground_of(view, gpi_graph_position(view, tile)), goal);
    return fabsf(gap.x) + fabsf(gap.y);
}

/* To the neighbour nearest a point; or with `must_gain`, the nearest that is free and nearer than
 * its own tile. The margin keeps rounding from breaking a tie, so tiles of every size play alike.
 */
GPI_INLINE gpi_link nearest_link(const gp_walkers *crowd, int32_t row, gp_vec3 point,
                                 bool must_gain)
{
    const gpi_member *member = gpi_crowd_member(crowd, row);
    const gp_tilegraph *view = gpi_member_view(crowd, row);
    gp_vec2 goal = gpi_ground_of(view, point);
    float margin = gpi_ground_unit(view) / 1024;
    gpi_link links[GPI_MAX_LINKS];
    int count = gpi_graph_links(view, member->tile, GPI_LEAVING, links);
    int best = -1;
    float least = must_gain ? manhattan_to_goal(view, member->tile, goal) - margin : INFINITY;
    for (int i = 0; i < count; i++) {
        float distance = manhattan_to_goal(view, links[i].tile, goal);
        bool is_best = distance < least &&
                       (!must_gain || gpi_crowd_is_free(crowd, row, links[i].tile, member->size));
        best = is_best ? i : best;
        least = is_best ? distance - margin : least;
    }
    return best >= 0 ? links[best] : (gpi_link){0, GP_NO_TILE, -1};
}

/* If the best neighbour is taken, any other that is nearer will do. */
static gpi_link greedy_link(const chaser_choice *choice, gp_vec3 point)
{
    gpi_link best = nearest_link(choice->crowd, choice->row, point, false);
    if (best.tile == GP_NO_TILE || is_free_for_chaser(choice, best.tile)) {
        return best;
    }
    gpi_link other = nearest_link(choice->crowd, choice->row, point, true);
    return other.tile != GP_NO_TILE ? other : best;
}

/* Returns NULL if memory runs out. */
static gpi_lazy_field *shared_chase_field(gp_chase *chase, const gpi_member *member, int32_t key,
                                          int32_t kind, gp_tile goal)
{
    gpi_lazy_field *field = gpi_behaviour_field(&chase->base, key, member->profile, kind);
    return field && gpi_lazy_field_set_goals(field, &goal, 1) ? field : NULL;
}

/* A threat where it cannot go, as over a lake, is fled from the nearest place where it can. */
static gpi_link fleeing_link(const chaser_choice *choice, const chaser_goal *goal)
{
    gp_tile threat = gpi_chase_tile_near(choice->crowd, choice->member->profile, goal->tile,
                                         choice->member->tile);
    bool flees_team = gpi_chaser_picks_target(choice->chaser);
    int32_t key = flees_team ? TEAM_FLEE_KEY : goal->key;
    gpi_lazy_field *field = threat == GP_NO_TILE ? NULL
                                                 : shared_chase_field(choice->chase, choice->member,
                                                                      key, GP_FIELD_FLEE, threat);
    if (!field) {
        return (gpi_link){0, GP_NO_TILE, -1};
    }
    gpi_lazy_field_set_horizon(field, flees_team ? TEAM_FLEE_HORIZON : GPI_FLEE_HORIZON);
    return gpi_lazy_field_next(field, choice->member->tile);
}

static chaser_outcome take_shortest_path(const chaser_choice *choice, const chaser_goal *goal)
{
    gp_walkers *crowd = choice->crowd;
    const gpi_member *member = choice->member;
    gpi_trip trip = {goal->tile, goal->size, choice->stops_beside, NULL};
    if (goal->is_aim) {
        trip.goal = gpi_chase_nearest_reachable(crowd, member->profile, goal->tile, member->tile);
        trip.goal_size = 0;
        trip.stops_beside = must_keep_off(choice, trip.goal);
    }
    if (member->size + goal->size == 2 && trip.goal != member->tile &&
        gpi_target_has_many_chasers(choice->chase, choice->index, member->profile) &&
        gpi_crowd_has_path(crowd, member->profile, member->tile, trip.goal)) {
        trip.field = shared_chase_field(choice->chase, choice->member, goal->key, GP_FIELD_TOWARD,
                                        trip.goal);
    }
    switch (gpi_member_go(crowd, choice->row, &trip)) {
    case GPI_ARRIVED:
        return trip.stops_beside || goal->is_aim ? CHASER_IS_NEAR : CHASER_SLEEPS;
    case GPI_GATHERED:
        return CHASER_IS_NEAR;
    case GPI_NO_ROUTE:
        return CHASER_IS_STUCK;
    default:
        return CHASER_GOES;
    }
}

static chaser_outcome steer_for_goal(const chaser_choice *choice)
{
    const gpi_chaser *chaser = choice->chaser;
    const gpi_chase_target *numbered = &choice->chase->targets[chaser->target];
    chaser_goal goal = {numbered->aim, numbered->aim_tile, 1,
                        -1 - GP_MAX_CHASE_TARGETS - chaser->target, true};
    if (!numbered->has_aim && choice->has_target) {
        goal =
            (chaser_goal){gpi_trajectory_point(&choice->target, gpi_crowd_now(choice->crowd)),
                          choice->target.tile, choice->target.size, gpi_chaser_key(chaser), false};
    }
    if (chaser->way == GP_WAY_GREEDY && (numbered->has_aim || choice->has_target) &&
        !covers_target(choice, choice->member->tile, goal.tile, goal.size)) {
        return take_link(choice, greedy_link(choice, goal.point));
    }
    if (goal.tile == GP_NO_TILE || chaser->way == GP_WAY_GREEDY) {
        gpi_member_stay(choice->crowd, choice->row);
        return CHASER_SLEEPS;
    }
    return chaser->way == GP_WAY_FLEE ? take_link(choice, fleeing_link(choice, &goal))
                                      : take_shortest_path(choice, &goal);
}

static chaser_outcome choose_chaser_step(chaser_choice *choice)
{
    gpi_chaser *chaser = choice->chaser;
    choice->has_target = gpi_chaser_find_target(choice->chase, chaser, gpi_crowd_now(choice->crowd),
                                                &choice->target);
    choice->target.tile = choice->has_target ? choice->target.tile : GP_NO_TILE;
    choice->stops_beside =
        (chaser->flags & GPI_CHASER_STOPS_BESIDE) || gpi_chaser_meets_body(choice->chase, chaser);
    if (chaser->random_chance == 0 && chaser->way != GP_WAY_WANDER) {
        return steer_for_goal(choice);
    }
    gp_rng rng = gpi_rng_resume(chaser->stream);
    bool strays = gpi_rng_chance(&rng, chaser->random_chance);
    int last_resort = strays ? GP_DIRECTION_COUNT : choice->member->heading ^ 1;
    chaser_outcome outcome = strays || chaser->way == GP_WAY_WANDER
                                 ? take_link(choice, random_link(choice, last_resort, &rng))
                                 : steer_for_goal(choice);
    chaser->stream = choice->member->speed > 0 ? rng.state : chaser->stream;
    return outcome == CHASER_GOES ? outcome : CHASER_IS_STUCK;
}

/* In a game of turns it looks once a step and at the start of each turn, and so keeps in time. */
static gpi_moment next_look(const chaser_choice *choice, chaser_outcome outcome)
{
    const gp_walkers *crowd = choice->crowd;
    const gpi_moment second = gpi_moments(1);
    gpi_moment now = gpi_tick_start(gpi_crowd_now(crowd));
    float speed = choice->member->speed;
    gpi_moment pause = speed > 0 ? gpi_crowd_step_time(crowd, speed) : second;
    gpi_moment longest = crowd->state.turn_based ? second - now % second : second;
    pause = crowd->state.turn_based || outcome == CHASER_IS_NEAR ? pause : pause / 4;
    return now + (pause < longest ? pause : longest);
}

void gpi_chaser_think(gpi_behaviour *behaviour, int32_t row)
{
    chaser_choice choice;
    choice.chase = (gp_chase *)behaviour;
    choice.crowd = behaviour->crowd;
    choice.row = row;
    choice.index = gpi_behaviour_index(behaviour, row);
    choice.member = gpi_crowd_member(choice.crowd, row);
    choice.view = gpi_member_view(choice.crowd, row);
    gpi_chaser *chaser = choice.chaser = gpi_chaser_at(choice.chase, choice.index);
    gpi_chaser_set_idle(choice.chase, chaser, false);
    if (gpi_member_is_in_motion(choice.member)) {
        return;
    }
    bool chooses = gpi_chaser_picks_target(chaser);
    if (chooses) {
        gpi_chaser_choose_target(choice.chase, choice.index, row);
    }
    if (gpi_crowd_now(choice.crowd) < chaser->ready) {
        gpi_moment look = chooses ? next_look(&choice, CHASER_IS_NEAR) : GPI_NEVER;
        gpi_member_pause(choice.crowd, row, look < chaser->ready ? look : chaser->ready);
        return;
    }
    chaser_outcome outcome = choose_chaser_step(&choice);
    if (outcome == CHASER_GOES && (choice.member->speed > 0 || !chooses)) {
        return;
    }
    bool is_turn_based = choice.crowd->state.turn_based;
    gpi_chaser_set_idle(choice.chase, chaser, !is_turn_based);
    if (outcome != CHASER_SLEEPS || chooses || is_turn_based) {
        outcome = outcome == CHASER_IS_STUCK && !chooses ? outcome : CHASER_IS_NEAR;
        gpi_member_set_alarm(choice.crowd, row, next_look(&choice, outcome));
    }
}

/* The commonest steps, of a plain chaser that is on its way. All else is left to `think`. */
bool gpi_chaser_stride(gpi_behaviour *behaviour, int32_t row, gpi_stride *stride)
{
    gp_chase *chase = (gp_chase *)behaviour;
    gp_walkers *crowd = behaviour->crowd;
    const gpi_member *member = gpi_crowd_member(crowd, row);
    int32_t index = gpi_behaviour_index(behaviour, row);
    const gpi_chaser *chaser = gpi_chaser_at(chase, index);
    gpi_moment now = gpi_crowd_now(crowd);
    gpi_trajectory target;
    if (now < chaser->ready || chaser->random_chance > 0 || gpi_chaser_picks_target(chaser) ||
        chase->targets[chaser->target].has_aim || (chaser->flags & GPI_CHASER_IS_IDLE) ||
        !gpi_chaser_find_target(chase, chaser, now, &target) || member->size + target.size > 2 ||
        target.tile == member->tile || target.tile == GP_NO_TILE) {
        return false;
    }
    *stride = (gpi_stride){{0, GP_NO_TILE, -1}, 0};
    if (chaser->way == GP_WAY_GREEDY) {
        stride->link = nearest_link(crowd, row, gpi_trajectory_point(&target, now), false);
    } else if (chaser->way == GP_WAY_SHORTEST &&
               gpi_target_has_many_chasers(chase, index, member->profile)) {
        gpi_lazy_field *field =
            shared_chase_field(chase, member, gpi_chaser_key(chaser), GP_FIELD_TOWARD, target.tile);
        if (field && (gpi_lazy_field_has_reached(field, member->tile) ||
                      gpi_crowd_has_path(crowd, member->profile, member->tile, target.tile))) {
            stride->link = gpi_lazy_field_next(field, member->tile);
            stride->remaining = gpi_lazy_field_cost(field, member->tile) - stride->link.cost;
        }
    }
    return stride->link.direction >= 0 &&
           !((chaser->flags & GPI_CHASER_STOPS_BESIDE) && stride->link.tile == target.tile);
}
