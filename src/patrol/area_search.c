/* A* within a circle, for what the crowd's routes cannot say: a path that keeps inside a leash, or
 * that ends on any tile from which a target can be struck. It looks at no tile outside the circle,
 * however long the path round an obstacle would be. */
#include "patrol.h"

#include "../tilegraph/blocks.h"
#include "../walk/local_search.h"

enum {
    MOST_NEARBY_NODES = 1024, /* to get round others, or nearer to what is out of reach */
    PACING_TILES = 2
};

typedef struct area_search {
    const gpi_guard *guard;
    gp_tile target; /* for the heuristic, or GP_NO_TILE */
    gp_vec2 centre;
    float radius;
    bool has_leash, avoids_members;
} area_search;

static bool is_in_area(const area_search *search, gp_tile tile)
{
    const gpi_guard *guard = search->guard;
    gp_vec2 ground = gpi_tile_location(guard->patrol->graph, tile, 1).ground;
    return gpi_is_in_circle(guard->patrol, search->centre, search->radius, ground) &&
           (!search->has_leash || gpi_is_on_leash(guard, ground, 0)) &&
           (!search->avoids_members ||
            gpi_crowd_is_free(gpi_guard_crowd(guard), guard->row, tile, guard->member->size));
}

/* Expands the next node and returns it, or -1 if there is none. */
static int32_t next_area_node(const area_search *search)
{
    gp_walkers *crowd = gpi_guard_crowd(search->guard);
    const gp_tilegraph *view = gpi_member_view(crowd, search->guard->row);
    int32_t node = gpi_local_next(crowd);
    if (node < 0) {
        return -1;
    }
    gpi_local_node here = gpi_local_node_at(crowd, node);
    gpi_link links[GPI_MAX_LINKS];
    int count = gpi_graph_links(view, here.tile, GPI_LEAVING, links);
    bool has_heuristic = search->target != GP_NO_TILE && view->extra_links.count == 0;
    for (int i = 0; i < count; i++) {
        gp_tile tile = links[i].tile;
        gpi_cost cost = here.cost + links[i].cost;
        int32_t known = gpi_local_find(crowd, tile);
        if (known >= 0 ? cost < gpi_local_node_at(crowd, known).cost : is_in_area(search, tile)) {
            gpi_local_offer(crowd, node, tile, cost,
                            has_heuristic ? gpi_graph_distance(view, tile, search->target) : 0);
        }
    }
    return node;
}

/* The path is empty for a node of -1, or if memory runs out. */
static void trace_area_path(gp_patrol *patrol, int32_t node)
{
    gp_walkers *crowd = patrol->behaviour.crowd;
    int32_t length = node >= 0 ? gpi_local_node_at(crowd, node).depth + 1 : 0;
    patrol->path.count = 0;
    if (!gpi_array_reserve(&patrol->path, &patrol->allocator, length, sizeof(gp_tile))) {
        gpi_crowd_fail(crowd);
        return;
    }
    patrol->path.count = length;
    for (; length > 0; node = gpi_local_node_at(crowd, node).parent) {
        ((gp_tile *)patrol->path.items)[--length] = gpi_local_node_at(crowd, node).tile;
    }
}

/* The tiles that a search may end on: the target's own, or any from which to strike it. */
typedef struct approach_goal {
    const gpi_guard *guard;
    const gpi_location *target;
    bool is_visit;
    const gpi_leash_area *area; /* all that the guard may get to, or NULL if that is not known */
} approach_goal;

static gpi_sightline line_to_goal(const approach_goal *goal, gp_tile tile)
{
    const gp_patrol *patrol = goal->guard->patrol;
    gpi_location here = gpi_tile_location(patrol->graph, tile, goal->guard->member->size);
    return gpi_sightline_between(patrol, &here, goal->target);
}

static bool is_approach_goal(const approach_goal *goal, const gpi_sightline *line)
{
    return goal->is_visit ? line->from == line->to : gpi_can_strike(goal->guard, line, 1);
}

/* Whether a tile is a goal that a path leads to, though perhaps not within the leash. */
static bool is_promising_tile(void *context, gp_tile tile)
{
    const approach_goal *goal = context;
    const gpi_guard *guard = goal->guard;
    if (tile == GP_NO_TILE || (goal->area && !gpi_leash_area_has(goal->area, tile)) ||
        gpi_member_view(gpi_guard_crowd(guard), guard->row)->solid[tile] ||
        !gpi_is_on_leash(guard, gpi_tile_location(guard->patrol->graph, tile, 1).ground, 0) ||
        !gpi_crowd_has_path(gpi_guard_crowd(guard), guard->member->profile, guard->member->tile,
                            tile)) {
        return false;
    }
    gpi_sightline line = line_to_goal(goal, tile);
    return is_approach_goal(goal, &line);
}

/* Tries each tile round the target, so that a hopeless search is never started. */
static bool has_promising_tile(approach_goal *goal)
{
    const gpi_guard *guard = goal->guard;
    const gp_tilegraph *graph = guard->patrol->graph;
    const gpi_location *target = goal->target;
    gpi_sightline line = line_to_goal(goal, guard->member->tile);
    if (is_approach_goal(goal, &line) || is_promising_tile(goal, target->tile)) {
        return true;
    }
    double unit = guard->patrol->unit;
    double range =
        goal->is_visit ? 0 : fminf(guard->settings->attack_range, guard->settings->give_up_range);
    if (graph->shape == GPI_SHAPE_BLOCKS) {
        return gpi_blocks_find_near(graph, target->position, target->position, range + 2 * unit,
                                    is_promising_tile, goal);
    }
    double tiles = range / unit / GPI_HEX_PITCH + gpi_max(guard->member->size, target->size);
    int32_t columns = (int32_t)fmin(tiles, graph->width);
    int32_t rows = (int32_t)fmin(tiles, graph->height);
    for (int32_t south = -rows; south <= rows; south++) {
        for (int32_t east = -columns; east <= columns; east++) {
            if (is_promising_tile(
                    goal, gpi_graph_tile_at(graph, gpi_graph_column(graph, target->tile) + east,
                                            gpi_graph_row(graph, target->tile) + south))) {
                return true;
            }
        }
    }
    return false;
}

/* Leaves a path to the first goal, and returns true; or else one to the nearest tile. */
static bool search_for_goal(const area_search *search, const approach_goal *goal,
                            int32_t most_nodes)
{
    gp_walkers *crowd = gpi_guard_crowd(search->guard);
    gpi_local_start(crowd, search->guard->member->tile);
    int32_t best = -1;
    double least = INFINITY;
    bool is_found = false;
    for (int32_t node = 0;
         !is_found && node <= most_nodes && (node = next_area_node(search)) >= 0;) {
        gpi_sightline line = line_to_goal(goal, gpi_local_node_at(crowd, node).tile);
        double rank = gpi_distance_rank(crowd->graph, line.square + line.height * line.height);
        is_found = is_approach_goal(goal, &line);
        best = is_found || rank < least ? node : best;
        least = fmin(rank, least);
    }
    trace_area_path(search->guard->patrol, best);
    return is_found;
}

static bool find_whole_approach(const gpi_guard *guard, const gpi_location *target, bool is_visit,
                                bool needs_path)
{
    bool has_leash = guard->settings->leash_radius < INFINITY;
    approach_goal goal = {guard, target, is_visit, has_leash ? gpi_leash_area_find(guard) : NULL};
    bool is_promising = has_promising_tile(&goal);
    if (!is_promising || !(has_leash || needs_path)) {
        return is_promising;
    }
    area_search search = {guard, target->tile, .radius = INFINITY, .has_leash = true};
    bool is_found = search_for_goal(&search, &goal, INT32_MAX);
    if (!is_found && !gpi_guard_crowd(guard)->has_failed) {
        gpi_leash_area_store(guard);
    }
    return is_found;
}

bool gpi_guard_can_approach(const gpi_guard *guard, const gpi_location *target)
{
    return find_whole_approach(guard, target, false, false);
}

bool gpi_find_approach(const gpi_guard *guard, const gpi_location *target, gpi_approach purpose)
{
    bool surrounds = purpose == GPI_APPROACH_TO_SURROUND;
    if ((purpose == GPI_APPROACH_TO_VISIT && find_whole_approach(guard, target, true, true)) ||
        (!surrounds && find_whole_approach(guard, target, false, true))) {
        return true;
    }
    float span = 1.5F * guard->patrol->unit * (float)(guard->member->size + target->size - 2);
    area_search search = {.guard = guard,
                          .target = target->tile,
                          .centre = target->ground,
                          .radius = guard->settings->give_up_range + span,
                          .has_leash = true,
                          .avoids_members = surrounds};
    return search_for_goal(&search, &(approach_goal){guard, target, false, NULL},
                           MOST_NEARBY_NODES);
}

/* To the free tile that is the farthest walk within a small circle. */
static bool find_pacing_round(const gpi_guard *guard, gp_vec2 centre)
{
    gp_patrol *patrol = guard->patrol;
    gp_walkers *crowd = gpi_guard_crowd(guard);
    area_search search = {.guard = guard,
                          .target = GP_NO_TILE,
                          .centre = centre,
                          .radius = PACING_TILES * patrol->unit,
                          .avoids_members = true};
    gpi_local_start(crowd, guard->member->tile);
    int32_t farthest = -1;
    for (int32_t node; (node = next_area_node(&search)) >= 0;) {
        gp_tile tile = gpi_local_node_at(crowd, node).tile;
        farthest = gpi_crowd_has_path(crowd, guard->member->profile, tile, guard->member->tile)
                       ? node
                       : farthest;
    }
    trace_area_path(patrol, farthest);
    return patrol->path.count > 1;
}

/* Round its home if it is there, so that it does not drift away. */
bool gpi_find_pacing(const gpi_guard *guard)
{
    const gp_patrol *patrol = guard->patrol;
    gp_vec2 home = gpi_patrol_ground(patrol, guard->settings->home);
    gp_vec2 here = gpi_guard_location(guard).ground;
    bool is_home = gpi_is_in_circle(patrol, home, PACING_TILES * patrol->unit, here);
    return (is_home && find_pacing_round(guard, home)) || find_pacing_round(guard, here);
}
