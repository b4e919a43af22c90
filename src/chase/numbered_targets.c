/* The numbered targets, which the game moves, and their aims. */
#include "chase.h"

/* From one point to another in the world, across a seam if that is shorter. */
static gp_vec3 shortest_world_move(const gp_tilegraph *graph, gp_vec3 from, gp_vec3 to)
{
    if (!gpi_graph_wraps(graph)) {
        return (gp_vec3){to.x - from.x, to.y - from.y, to.z - from.z};
    }
    return gpi_ground_to_world(
        graph, gpi_ground_offset(graph, gpi_ground_of(graph, from), gpi_ground_of(graph, to)));
}

static void derive_target(const gp_tilegraph *graph, gpi_chase_target *target)
{
    for (int i = 0; i < 2; i++) {
        const gpi_target_move *leg = &target->legs[i];
        gp_vec3 move = shortest_world_move(graph, leg->from, leg->to);
        double rate = leg->arrival > leg->start ? 1 / (double)(leg->arrival - leg->start) : 0;
        target->velocities[i] =
            (gp_vec3){(float)(move.x * rate), (float)(move.y * rate), (float)(move.z * rate)};
    }
}

static gp_tile locate_aim(const gp_tilegraph *graph, gp_vec3 aim)
{
    gp_tile nearest = gpi_chase_locate(graph, aim);
    if (nearest != GP_NO_TILE) {
        return nearest;
    }
    double least = INFINITY;
    for (gp_tile tile = 0; tile < graph->tile_count; tile++) {
        double distance = gpi_chase_distance(graph, aim, gpi_graph_position(graph, tile), 2);
        nearest = distance < least ? tile : nearest;
        least = distance < least ? distance : least;
    }
    return nearest;
}

bool gpi_target_finish_load(const gp_walkers *crowd, gpi_chase_target *target)
{
    const gpi_target_move *legs = target->legs;
    bool holds = ((target->is_present | target->has_aim) & ~1) == 0 &&
                 (target->tile == GP_NO_TILE ||
                  (target->is_present && gpi_graph_has(crowd->graph, target->tile))) &&
                 gpi_is_in_reach(target->aim, GPI_CHASE_FARTHEST) && legs[0].start >= 0 &&
                 legs[0].start <= gpi_crowd_now(crowd) && legs[0].arrival <= legs[1].start &&
                 legs[1].arrival <= legs[0].start + gpi_moments(GP_MAX_STEP_SECONDS);
    for (int i = 0; i < 2; i++) {
        holds &= legs[i].start <= legs[i].arrival &&
                 gpi_is_in_reach(legs[i].from, 2 * GPI_CHASE_FARTHEST) &&
                 gpi_is_in_reach(legs[i].to, 2 * GPI_CHASE_FARTHEST);
    }
    if (holds) {
        derive_target(crowd->graph, target);
        target->aim_tile = target->has_aim ? locate_aim(crowd->graph, target->aim) : GP_NO_TILE;
    }
    return holds;
}

/* Along the ground; among blocks, where an extra link may be a lift, in height too. */
static double travel_length(const gp_tilegraph *graph, gp_vec3 from, gp_vec3 to)
{
    if (graph->shape != GPI_SHAPE_BLOCKS) {
        return gpi_chase_distance(graph, from, to, 2);
    }
    gp_vec3 move = shortest_world_move(graph, from, to);
    return sqrt((double)move.x * move.x + (double)move.y * move.y + (double)move.z * move.z);
}

/* The extra link that a move must have taken, or NULL: the quickest, if it is quicker than the
 * straight line, and that line is either barred or more than twice the walk to and from it. */
static const gpi_extra_link *link_taken_by(const gp_tilegraph *graph, const gpi_target_move *move)
{
    if (graph->extra_links.count == 0) {
        return NULL;
    }
    double straight = travel_length(graph, move->from, move->to);
    double least = straight - gpi_ground_unit(graph);
    const gpi_extra_link *best = NULL;
    const gpi_extra_link *links = graph->extra_links.items;
    for (int32_t i = 0; i < graph->extra_links.count && least >= 0; i++) {
        const gp_tile *ends = links[i].tiles;
        double walk = travel_length(graph, move->from, gpi_graph_position(graph, ends[0])) +
                      travel_length(graph, gpi_graph_position(graph, ends[1]), move->to);
        bool is_lower = best && (ends[0] != best->tiles[0] ? ends[0] < best->tiles[0]
                                                           : ends[1] < best->tiles[1]);
        if (walk < least || (walk == least && is_lower)) {
            best = &links[i];
            least = walk;
        }
    }
    if (best && 2 * least > straight) {
        gp_tile from = gp_tilegraph_locate(graph, &move->from);
        gp_tile to = gp_tilegraph_locate(graph, &move->to);
        return from == GP_NO_TILE || to == GP_NO_TILE || gpi_is_within_reach(graph, from, to)
                   ? NULL
                   : best;
    }
    return best;
}

/* Splits a move at the extra link that it takes, if any, which counts as one tile of it. */
static void split_target_move(const gp_tilegraph *graph, gpi_target_move move,
                              gpi_target_move legs[2])
{
    legs[0] = (gpi_target_move){move.from, move.from, move.start, move.start};
    legs[1] = move;
    const gpi_extra_link *link = move.arrival > move.start ? link_taken_by(graph, &move) : NULL;
    if (link) {
        legs[0].to = gpi_graph_position(graph, link->tiles[0]);
        legs[1].from = gpi_graph_position(graph, link->tiles[1]);
        double before = travel_length(graph, move.from, legs[0].to);
        double after = travel_length(graph, legs[1].from, move.to);
        double pace =
            (double)(move.arrival - move.start) / (before + gpi_ground_unit(graph) + after);
        legs[0].arrival += (gpi_moment)(before * pace);
        legs[1].start = move.arrival - (gpi_moment)(after * pace);
    }
}

static void wake_numbered(gp_chase *chase, int32_t number)
{
    for (int32_t index = 0; index < chase->base.count && chase->idle_count > 0; index++) {
        if (gpi_chaser_at(chase, index)->target == number) {
            gpi_chaser_wake(chase, index);
        }
    }
}

static void send_numbered(gp_chase *chase, gpi_chase_target *target, gp_vec3 to, double seconds)
{
    const gp_tilegraph *graph = chase->base.crowd->graph;
    gpi_moment now = gpi_crowd_now(chase->base.crowd);
    gpi_target_move move = {to, to, now, now + gpi_moments(seconds)};
    gpi_trajectory trajectory = gpi_target_trajectory(target, now);
    if (!target->is_present) {
        gpi_catch_watch_all(chase);
    } else if (move.arrival == now) {
        chase->travel += gpi_chase_distance(graph, gpi_trajectory_point(&trajectory, now), to, 2);
    } else {
        move.from = gpi_wrap_point(graph, gpi_trajectory_point(&trajectory, now));
    }
    split_target_move(graph, move, target->legs);
    derive_target(graph, target);
    gp_tile tile = gp_tilegraph_locate(graph, &to);
    target->tile = tile == GP_NO_TILE ? target->tile : tile;
    target->is_present = 1;
}

static bool are_target_arguments(const gp_chase *chase, int32_t number, const gp_vec3 *point)
{
    return chase && number >= 0 && number < GP_MAX_CHASE_TARGETS &&
           (!point || gpi_is_in_reach(*point, GPI_CHASE_FARTHEST));
}

gp_status gp_chase_move_target(gp_chase *chase, int32_t target, const gp_vec3 *position,
                               double seconds)
{
    if (!are_target_arguments(chase, target, position) ||
        !(seconds >= 0 && seconds <= GP_MAX_STEP_SECONDS)) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    gpi_chase_target *moved = &chase->targets[target];
    gp_tile old_tile = moved->tile;
    bool was_present = moved->is_present;
    if (position) {
        send_numbered(chase, moved, gpi_wrap_point(chase->base.crowd->graph, *position), seconds);
    } else if (was_present) {
        for (int32_t index = 0; index < chase->base.count; index++) {
            if (chase->links[index].key == -1 - target) {
                gpi_chaser_at(chase, index)->flags &= ~(uint32_t)GPI_CHASER_HAS_CAUGHT;
            }
        }
        moved->is_present = 0;
        moved->tile = GP_NO_TILE;
    }
    if (moved->tile != old_tile || moved->is_present != was_present) {
        wake_numbered(chase, target);
    }
    return GP_STATUS_OK;
}

gp_status gp_chase_set_aim(gp_chase *chase, int32_t target, const gp_vec3 *aim)
{
    if (!are_target_arguments(chase, target, aim)) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    gpi_chase_target *aimed = &chase->targets[target];
    gp_tile old_tile = aimed->aim_tile;
    aimed->has_aim = aim != NULL;
    aimed->aim = aim ? *aim : (gp_vec3){0, 0, 0};
    aimed->aim_tile = aim ? locate_aim(chase->base.crowd->graph, *aim) : GP_NO_TILE;
    if (aimed->aim_tile != old_tile) {
        wake_numbered(chase, target);
    }
    return GP_STATUS_OK;
}
