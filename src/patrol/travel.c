/* The two ways to move: by asking the host, or along cheapest paths on the graph.
 *
 * On the graph a guard keeps its next few steps in a word, and the rest in a trail. It searches
 * again when its goal changes or a step is barred, so an edit costs nothing until a guard meets it.
 */
#include "guards.h"

#include <gridplay/sight.h>

static bool is_on_leash(const gp_patrol *patrol, int32_t row, gp_vec2 place)
{
    const gpi_post *post = &patrol->posts[row];
    return gpi_is_in_range(gpi_patrol_ground(patrol, post->home), place, post->leash_radius);
}

static gp_vec2 centre_of(const gp_patrol *patrol, gp_tile tile)
{
    return gpi_patrol_ground(patrol, gpi_graph_position(patrol->mover.graph, tile));
}

/* ---- Driven by the host ---- */

/* A guard on the leash's very end may still go back inside. */
static bool is_held_back(const gp_patrol *patrol, int32_t row, gp_vec3 destination)
{
    const gpi_post *post = &patrol->posts[row];
    gp_vec2 eye = patrol->eyes[row].place;
    float square = gpi_square_distance(gpi_patrol_ground(patrol, post->home), eye);
    return square >= post->leash_radius * post->leash_radius &&
           !(is_on_leash(patrol, row, eye) &&
             is_on_leash(patrol, row, gpi_patrol_ground(patrol, destination)));
}

static int32_t ask_host(gp_patrol *patrol, int32_t row)
{
    gpi_hosted *hosted = &patrol->hosted[row];
    int32_t state = patrol->minds[row].state;
    gp_vec3 place = gpi_guard_destination(patrol, row);
    if (hosted->trip == GP_TRIP_FAILED ||
        (state == GP_GUARD_CHASING && is_held_back(patrol, row, place))) {
        return GP_TRIP_FAILED;
    }
    gp_vec3 asked = hosted->asked;
    if (hosted->trip == GPI_NO_TRIP || place.x != asked.x || place.y != asked.y ||
        place.z != asked.z) {
        hosted->asked = place;
        hosted->trip = GP_TRIP_UNDERWAY;
        gpi_guard_tell(patrol, row, GP_PATROL_GO, state);
    }
    return hosted->trip;
}

/* ---- On the graph ---- */

static bool find_path(const gp_patrol *patrol, gp_tile from, gp_tile to, gp_path *path)
{
    return gp_path_find(patrol->finder, from, to, NULL, path) == GP_STATUS_OK;
}

/* The leg to a patrolling guard's next stop. All are forgotten after an edit. */
static gpi_leg *recall_leg(gp_patrol *patrol, int32_t row)
{
    gpi_round *round = &patrol->rounds[row];
    gpi_leg *legs = round->many ? round->many : round->legs;
    const gp_tilegraph *graph = patrol->mover.graph;
    if (round->revision != graph->revision) {
        const gpi_post *post = &patrol->posts[row];
        const gp_vec3 *waypoints = gpi_round_waypoints(round, post);
        for (int32_t stop = 0; stop < gpi_stop_count(post); stop++) {
            legs[stop].from = GP_NO_TILE;
            if (round->revision == 0) {
                legs[stop].to = gp_tilegraph_locate(graph, &waypoints[gpi_waypoint_at(post, stop)]);
            }
        }
        round->revision = graph->revision;
    }
    return &legs[patrol->minds[row].stop];
}

/* Gives a guard new steps to its goal, and returns the next tile, or GP_NO_TILE. */
static gp_tile plan_steps(gp_patrol *patrol, int32_t row, gpi_leg *leg)
{
    gpi_mind *mind = &patrol->minds[row];
    const gp_tilegraph *graph = patrol->mover.graph;
    gp_tile tile = patrol->mover.rows[row].tile;
    if (!gpi_trail_follow(patrol, row)) {
        if (leg->from != tile || leg->steps == GPI_NO_STEPS) {
            gp_path path;
            leg->steps =
                find_path(patrol, tile, leg->to, &path) ? gpi_trail_lay(patrol, row, &path) : 0;
            leg->from = leg->steps != 0 && path.length > GPI_MOST_STEPS + 1 ? GP_NO_TILE : tile;
            if (leg->steps == GPI_NO_STEPS) {
                mind->steps = GPI_NO_STEPS;
                return path.tiles[1];
            }
        }
        mind->steps = leg->steps != 0 ? leg->steps : GPI_NO_STEPS;
    }
    return mind->steps != GPI_NO_STEPS ? gpi_graph_step(graph, tile, (int)(mind->steps & 7))
                                       : GP_NO_TILE;
}

static int32_t walk_on_graph(gp_patrol *patrol, int32_t row)
{
    gp_walkers *mover = &patrol->mover;
    gpi_mind *mind = &patrol->minds[row];
    gpi_leg once = {.from = GP_NO_TILE};
    gpi_leg *leg = &once;
    if (mind->state == GP_GUARD_PATROLLING) {
        leg = recall_leg(patrol, row);
    } else {
        gp_vec3 destination = gpi_guard_destination(patrol, row);
        once.to = gp_tilegraph_locate(mover->graph, &destination);
    }
    gp_tile tile = mover->rows[row].tile;
    if (tile == leg->to) {
        return GP_TRIP_ARRIVED;
    }
    int direction = mind->goal == leg->to ? gpi_guard_next_direction(patrol, row) : -1;
    mind->goal = leg->to;
    gp_tile next = direction >= 0 ? gpi_graph_step(mover->graph, tile, direction)
                                  : plan_steps(patrol, row, leg);
    if (next == GP_NO_TILE ||
        (mind->state == GP_GUARD_CHASING && !is_on_leash(patrol, row, centre_of(patrol, next)))) {
        return GP_TRIP_FAILED;
    }
    if (mover->rows[row].speed == 0) {
        gpi_mover_wait(mover, row, next);
    } else if (mind->steps == GPI_NO_STEPS) {
        gpi_guard_set_off(patrol, row, next, GPI_LEAP);
    } else {
        gpi_guard_set_off(patrol, row, next, (int)(mind->steps & 7));
        mind->steps >>= 3;
    }
    return GP_TRIP_UNDERWAY;
}

/* Whether the cheapest path keeps within the leash, until the guard could strike or is there. */
static bool has_way_on_leash(const gp_patrol *patrol, int32_t row, const gpi_target *place)
{
    const gpi_post *post = &patrol->posts[row];
    gp_tile from = gpi_walker_end(&patrol->mover.rows[row]);
    if (post->leash_radius == INFINITY) {
        return gp_path_check(patrol->finder, from, place->tile) == GP_STATUS_OK;
    }
    gp_path path;
    if (!find_path(patrol, from, place->tile, &path)) {
        return false;
    }
    for (int32_t i = 0; i < path.length; i++) {
        gp_vec2 centre = centre_of(patrol, path.tiles[i]);
        if (i > 0 && !is_on_leash(patrol, row, centre)) {
            return false;
        }
        if (gpi_is_in_range(centre, place->ground, post->attack_range) &&
            gp_sight_is_clear(patrol->mover.graph, path.tiles[i], place->tile)) {
            break;
        }
    }
    return true;
}

bool gpi_guard_leave_wall(gp_patrol *patrol, int32_t row)
{
    gp_walkers *mover = &patrol->mover;
    if (mover->graph->exits[mover->rows[row].tile] != 0 || mover->rows[row].speed == 0 ||
        !gpi_mover_escape(mover, row)) {
        return false;
    }
    gpi_mind *mind = &patrol->minds[row];
    mind->steps = GPI_NO_STEPS;
    mind->reached = -1;
    if (mind->state == GP_GUARD_IDLE) {
        mind->until = 0;
    }
    return true;
}

double gpi_guard_remaining(const gp_walkers *mover, int32_t row)
{
    const gp_patrol *patrol = (const gp_patrol *)mover;
    if (patrol->minds[row].state == GP_GUARD_ATTACKING) {
        return 0;
    }
    gp_vec3 destination = gpi_guard_destination(patrol, row);
    gp_tile goal = gp_tilegraph_locate(mover->graph, &destination);
    gp_path path;
    return find_path(patrol, gpi_walker_end(&mover->rows[row]), goal, &path) ? path.cost : INFINITY;
}

/* ---- Either ---- */

int32_t gpi_guard_travel(gp_patrol *patrol, int32_t row)
{
    return patrol->hosted ? ask_host(patrol, row) : walk_on_graph(patrol, row);
}

void gpi_guard_end_trip(gp_patrol *patrol, int32_t row)
{
    gpi_mind *mind = &patrol->minds[row];
    mind->steps = GPI_NO_STEPS;
    if (patrol->hosted) {
        patrol->hosted[row].trip = GPI_NO_TRIP;
    }
}

/* The host's ways are not known, so there it goes by the straight line, and by having failed. */
bool gpi_guard_can_follow(const gp_patrol *patrol, int32_t row, const gpi_target *place)
{
    const gpi_mind *mind = &patrol->minds[row];
    const gpi_post *post = &patrol->posts[row];
    gp_vec2 home = gpi_patrol_ground(patrol, post->home);
    if (!gpi_is_in_range(home, place->ground, post->leash_radius + post->attack_range)) {
        return false;
    }
    if (!patrol->hosted) {
        return has_way_on_leash(patrol, row, place);
    }
    gp_vec2 failed_at = gpi_patrol_ground(patrol, mind->last_seen);
    return !is_held_back(patrol, row, place->position) &&
           !(mind->is_thwarted && gpi_is_in_range(failed_at, place->ground, post->attack_range));
}
