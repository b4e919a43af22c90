/* How a chaser chooses its next step. One that has none to take sleeps until its target changes
 * tile. Edits and traffic wake nobody, so where they could matter it also looks again by itself. */
#include "chaser.h"

enum {
    TEAM_FLEE_HORIZON = 256 /* tiles: few, as each who flees a team may need a field of its own */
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

typedef struct chaser_turn {
    gp_chase *chase;
    gp_walkers *crowd;
    gpi_chaser *chaser;
    const gpi_member *member;
    const gp_tilegraph *view;
    int32_t index, row;
    gpi_track target; /* its tile is GP_NO_TILE if it is not there */
    bool has_target, stops_beside;
} chaser_turn;

static bool covers_target(const chaser_turn *turn, gp_tile tile, gp_tile target, int32_t size)
{
    gp_tile tiles[2] = {tile, target};
    if (target != GP_NO_TILE) {
        gpi_chase_nearest_pair(turn->view, tiles, turn->member->size, size);
    }
    return tiles[0] == tiles[1];
}

static bool must_keep_off(const chaser_turn *turn, gp_tile tile)
{
    return turn->stops_beside && covers_target(turn, tile, turn->target.tile, turn->target.size);
}

static bool is_free_for_chaser(const chaser_turn *turn, gp_tile tile)
{
    return !turn->crowd->state.queue ||
           gpi_crowd_is_free(turn->crowd, turn->row, tile, turn->member->size);
}

static chaser_outcome take_link(const chaser_turn *turn, gpi_link link)
{
    if (link.tile == GP_NO_TILE || must_keep_off(turn, link.tile)) {
        gpi_member_stay(turn->crowd, turn->row);
        return CHASER_IS_STUCK;
    }
    gpi_member_step(turn->crowd, turn->row, link);
    return CHASER_GOES;
}

/* Evenly among the free neighbours. It takes the direction of `last_resort` only if there is no
 * other, and if that is not free either, any neighbour to wait for. */
static gpi_link random_link(const chaser_turn *turn, int last_resort, gp_rng *rng)
{
    gpi_link links[GPI_MAX_LINKS];
    int link_count = gpi_graph_links(turn->view, turn->member->tile, GPI_LEAVING, links);
    gpi_link fallback = {0, GP_NO_TILE, -1};
    int choices[GPI_MAX_LINKS];
    uint32_t count = 0;
    for (int i = 0; i < link_count; i++) {
        if (!is_free_for_chaser(turn, links[i].tile)) {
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

/* If the best neighbour is taken, any other that is nearer than its own tile will do. The margin
 * keeps rounding from breaking a tie, so that tiles of every size play alike. */
static gpi_link greedy_link(const chaser_turn *turn, gp_vec3 point)
{
    const gp_tilegraph *view = turn->view;
    gp_vec2 goal = gpi_ground_of(view, point);
    float margin = gpi_ground_unit(view) / 1024;
    gpi_link links[GPI_MAX_LINKS];
    int count = gpi_graph_links(view, turn->member->tile, GPI_LEAVING, links);
    gpi_link best = {0, GP_NO_TILE, -1};
    float least = INFINITY;
    for (int i = 0; i < count; i++) {
        float distance = manhattan_to_goal(view, links[i].tile, goal);
        best = distance < least ? links[i] : best;
        least = distance < least ? distance - margin : least;
    }
    if (count == 0 || is_free_for_chaser(turn, best.tile)) {
        return best;
    }
    least = manhattan_to_goal(view, turn->member->tile, goal) - margin;
    for (int i = 0; i < count; i++) {
        float distance = manhattan_to_goal(view, links[i].tile, goal);
        if (distance < least && is_free_for_chaser(turn, links[i].tile)) {
            best = links[i];
            least = distance - margin;
        }
    }
    return best;
}

/* Returns NULL if memory runs out. */
static gpi_lazy_field *shared_chase_field(gp_chase *chase, const gpi_member *member, int32_t key,
                                          int32_t kind, gp_tile goal)
{
    gpi_lazy_field *field = gpi_behaviour_field(&chase->base, key, member->profile, kind);
    return field && gpi_lazy_field_set_goals(field, &goal, 1) ? field : NULL;
}

/* A threat where it cannot go, as over a lake, is fled from the nearest place where it can. */
static gpi_link fleeing_link(const chaser_turn *turn, const chaser_goal *goal)
{
    gp_tile threat =
        gpi_chase_tile_near(turn->crowd, turn->member->profile, goal->tile, turn->member->tile);
    gpi_lazy_field *field =
        threat == GP_NO_TILE
            ? NULL
            : shared_chase_field(turn->chase, turn->member, goal->key, GP_FIELD_FLEE, threat);
    if (!field) {
        return (gpi_link){0, GP_NO_TILE, -1};
    }
    gpi_lazy_field_set_horizon(field, gpi_chaser_picks_target(turn->chaser) ? TEAM_FLEE_HORIZON
                                                                            : GPI_FLEE_HORIZON);
    return gpi_lazy_field_next(field, turn->member->tile);
}

static chaser_outcome take_shortest_way(const chaser_turn *turn, const chaser_goal *goal)
{
    gp_walkers *crowd = turn->crowd;
    const gpi_member *member = turn->member;
    gpi_trip trip = {goal->tile, goal->size, turn->stops_beside, NULL};
    if (goal->is_aim) {
        trip.goal = gpi_chase_nearest_reachable(crowd, member->profile, goal->tile, member->tile);
        trip.goal_size = 0;
        trip.stops_beside = must_keep_off(turn, trip.goal);
    }
    if (member->size + goal->size == 2 && trip.goal != member->tile &&
        gpi_pursuers_are_many(turn->chase, turn->index, member->profile) &&
        gpi_crowd_has_path(crowd, member->profile, member->tile, trip.goal)) {
        trip.field =
            shared_chase_field(turn->chase, turn->member, goal->key, GP_FIELD_TOWARD, trip.goal);
    }
    switch (gpi_member_go(crowd, turn->row, &trip)) {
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

static chaser_outcome follow_way(const chaser_turn *turn)
{
    const gpi_chaser *chaser = turn->chaser;
    const gpi_chase_target *numbered = &turn->chase->targets[chaser->target];
    chaser_goal goal = {numbered->aim, numbered->aim_tile, 1,
                        -1 - GP_MAX_CHASE_TARGETS - chaser->target, true};
    if (!numbered->has_aim && turn->has_target) {
        goal = (chaser_goal){gpi_track_point(&turn->target, gpi_crowd_now(turn->crowd)),
                             turn->target.tile, turn->target.size, gpi_chaser_key(chaser), false};
    }
    if (chaser->way == GP_WAY_GREEDY && (numbered->has_aim || turn->has_target) &&
        !covers_target(turn, turn->member->tile, goal.tile, goal.size)) {
        return take_link(turn, greedy_link(turn, goal.point));
    }
    if (goal.tile == GP_NO_TILE || chaser->way == GP_WAY_GREEDY) {
        gpi_member_stay(turn->crowd, turn->row);
        return CHASER_SLEEPS;
    }
    return chaser->way == GP_WAY_FLEE ? take_link(turn, fleeing_link(turn, &goal))
                                      : take_shortest_way(turn, &goal);
}

static chaser_outcome choose_chaser_step(chaser_turn *turn)
{
    gpi_chaser *chaser = turn->chaser;
    turn->has_target =
        gpi_chaser_target_track(turn->chase, chaser, gpi_crowd_now(turn->crowd), &turn->target);
    turn->target.tile = turn->has_target ? turn->target.tile : GP_NO_TILE;
    turn->stops_beside =
        (chaser->flags & GPI_CHASER_STOPS_BESIDE) || gpi_chaser_meets_body(turn->chase, chaser);
    if (chaser->random_chance == 0 && chaser->way != GP_WAY_WANDER) {
        return follow_way(turn);
    }
    gp_rng rng = gpi_rng_resume(chaser->stream);
    bool strays = gpi_rng_chance(&rng, chaser->random_chance);
    int last_resort = strays ? GP_DIRECTION_COUNT : turn->member->heading ^ 1;
    chaser_outcome outcome = strays || chaser->way == GP_WAY_WANDER
                                 ? take_link(turn, random_link(turn, last_resort, &rng))
                                 : follow_way(turn);
    chaser->stream = turn->member->speed > 0 ? rng.state : chaser->stream;
    return outcome == CHASER_GOES ? outcome : CHASER_IS_STUCK;
}

/* In a game of turns it looks once a step and at the start of each turn, and so keeps in time. */
static gpi_moment next_look(const chaser_turn *turn, chaser_outcome outcome)
{
    const gp_walkers *crowd = turn->crowd;
    const gpi_moment second = gpi_moments(1);
    gpi_moment now = gpi_tick_start(gpi_crowd_now(crowd));
    float speed = turn->member->speed;
    gpi_moment pause = speed > 0 ? gpi_crowd_step_time(crowd, speed) : second;
    gpi_moment longest = crowd->state.turn_based ? second - now % second : second;
    pause = crowd->state.turn_based || outcome == CHASER_IS_NEAR ? pause : pause / 4;
    return now + (pause < longest ? pause : longest);
}

void gpi_chaser_think(gpi_behaviour *behaviour, int32_t row)
{
    chaser_turn turn;
    turn.chase = (gp_chase *)behaviour;
    turn.crowd = behaviour->crowd;
    turn.row = row;
    turn.index = gpi_behaviour_index(behaviour, row);
    turn.member = gpi_crowd_member(turn.crowd, row);
    turn.view = gpi_member_view(turn.crowd, row);
    gpi_chaser *chaser = turn.chaser = gpi_chaser_at(turn.chase, turn.index);
    gpi_chaser_set_idle(turn.chase, chaser, false);
    if (gpi_member_is_in_motion(turn.member)) {
        return;
    }
    bool chooses = gpi_chaser_picks_target(chaser);
    if (chooses) {
        gpi_chaser_choose_target(turn.chase, turn.index, row);
    }
    if (gpi_crowd_now(turn.crowd) < chaser->ready) {
        gpi_moment look = chooses ? next_look(&turn, CHASER_IS_NEAR) : GPI_NEVER;
        gpi_member_pause(turn.crowd, row, look < chaser->ready ? look : chaser->ready);
        return;
    }
    chaser_outcome outcome = choose_chaser_step(&turn);
    if (outcome == CHASER_GOES && (turn.member->speed > 0 || !chooses)) {
        return;
    }
    bool is_turn_based = turn.crowd->state.turn_based;
    gpi_chaser_set_idle(turn.chase, chaser, !is_turn_based);
    if (outcome != CHASER_SLEEPS || chooses || is_turn_based) {
        outcome = outcome == CHASER_IS_STUCK && !chooses ? outcome : CHASER_IS_NEAR;
        gpi_member_set_alarm(turn.crowd, row, next_look(&turn, outcome));
    }
}

/* greedy_link on squares, whose neighbours need no looking up. */
static bool stride_greedily(const gp_tilegraph *view, const gpi_member *member, gp_vec3 from,
                            gp_vec3 goal, gpi_stride *stride)
{
    if (view->shape >= GP_GRID_HEX || gpi_graph_has_far_links(view, member->tile, GPI_LEAVING)) {
        return false;
    }
    gp_vec2 gap = gpi_ground_offset(view, gpi_ground_of(view, goal), gpi_ground_of(view, from));
    float unit = gpi_ground_unit(view);
    float least = INFINITY;
    int best = 0;
    for (unsigned exits = view->exits[member->tile]; exits != 0; exits &= exits - 1) {
        int direction = gpi_lowest_bit(exits);
        float distance = fabsf(gap.x + unit * (float)gpi_column_steps[direction]) +
                         fabsf(gap.y + unit * (float)gpi_row_steps[direction]);
        best = distance < least ? direction : best;
        least = distance < least ? distance - unit / 1024 : least;
    }
    *stride = (gpi_stride){{0, member->tile + view->offsets[0][best], best}, 0};
    return least < INFINITY;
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
    gpi_track target;
    if (now < chaser->ready || chaser->random_chance > 0 || gpi_chaser_picks_target(chaser) ||
        chase->targets[chaser->target].has_aim || (chaser->flags & GPI_CHASER_IS_IDLE) ||
        !gpi_chaser_target_track(chase, chaser, now, &target) || member->size + target.size > 2 ||
        target.tile == member->tile || target.tile == GP_NO_TILE) {
        return false;
    }
    bool strides = false;
    if (chaser->way == GP_WAY_GREEDY) {
        strides =
            stride_greedily(gpi_member_view(crowd, row), member, gpi_member_motion(crowd, row).end,
                            gpi_track_point(&target, now), stride);
    } else if (chaser->way == GP_WAY_SHORTEST &&
               gpi_pursuers_are_many(chase, index, member->profile)) {
        gpi_lazy_field *field =
            shared_chase_field(chase, member, gpi_chaser_key(chaser), GP_FIELD_TOWARD, target.tile);
        if (field && (gpi_lazy_field_has_reached(field, member->tile) ||
                      gpi_crowd_has_path(crowd, member->profile, member->tile, target.tile))) {
            stride->link = gpi_lazy_field_next(field, member->tile);
            stride->remaining = gpi_lazy_field_cost(field, member->tile) - stride->link.cost;
            strides = stride->link.direction >= 0;
        }
    }
    return strides &&
           !((chaser->flags & GPI_CHASER_STOPS_BESIDE) && stride->link.tile == target.tile);
}
