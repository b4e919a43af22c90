/* Chooses a heuristic's targets. The choice does not depend on the order of the extra links. */
#include "heuristic.h"

gpi_cost gpi_heuristic_length_from(const gpi_heuristic *heuristic, gp_tile tile)
{
    const gp_tilegraph *graph = heuristic->graph;
    return gpi_heuristic_length(heuristic, graph->shape, tile,
                                gpi_place_of(graph, graph->shape, tile));
}

static void leave_out_target(gpi_heuristic *heuristic, gpi_cost beyond, gpi_cost total)
{
    heuristic->others_beyond =
        beyond < heuristic->others_beyond ? beyond : heuristic->others_beyond;
    heuristic->others_total = total < heuristic->others_total ? total : heuristic->others_total;
}

static void add_heuristic_target(gpi_heuristic *heuristic, gp_tile tile, gpi_cost beyond)
{
    const gp_tilegraph *graph = heuristic->graph;
    gpi_heuristic_target added = {tile, gpi_place_of(graph, graph->shape, tile), beyond, beyond};
    added.total +=
        gpi_target_length(heuristic, graph->shape, tile, added.place, &heuristic->origin, true);
    gpi_heuristic_target *slot = heuristic->targets + heuristic->count++;
    for (; slot > heuristic->targets && (added.total < slot[-1].total ||
                                         (added.total == slot[-1].total && tile < slot[-1].tile));
         slot--) {
        *slot = slot[-1];
    }
    *slot = added;
}

/* Dijkstra's algorithm over the links alone, from the goals outward. A link whose entrance is no
 * farther from a goal without it is no target. */
static void add_link_entrances(gpi_heuristic *heuristic, int way)
{
    const gp_tilegraph *graph = heuristic->graph;
    struct link_bound {
        gp_tile entrance, arrival;
        gpi_cost with, without; /* bounds from the entrance */
    } links[GPI_HEURISTIC_LINKS];
    int count = graph->extra_links.count;
    for (int i = 0; i < count; i++) {
        const gp_tile *ends = ((const gpi_extra_link *)graph->extra_links.items)[i].tiles;
        links[i] = (struct link_bound){
            ends[way], ends[!way], GPI_STRAIGHT + gpi_heuristic_length_from(heuristic, ends[!way]),
            gpi_heuristic_length_from(heuristic, ends[way])};
    }
    while (count > 0) {
        int best = 0;
        for (int i = 1; i < count; i++) {
            best = links[i].with < links[best].with ? i : best;
        }
        struct link_bound taken = links[best];
        links[best] = links[--count];
        if (taken.with >= taken.without) {
            continue;
        }
        add_heuristic_target(heuristic, taken.entrance, taken.with);
        for (int i = 0; i < count; i++) {
            gpi_cost with = GPI_STRAIGHT + taken.with +
                            gpi_graph_distance(graph, links[i].arrival, taken.entrance);
            links[i].with = with < links[i].with ? with : links[i].with;
        }
    }
}

/* With many links: a path that takes any is as long as the walk to the nearest entrance, and the
 * walk from the arrival that is nearest to a goal. */
static void bound_many_links(gpi_heuristic *heuristic, int way)
{
    const gp_tilegraph *graph = heuristic->graph;
    gpi_cost steps = heuristic->targets[0].total / GPI_STRAIGHT;
    if (graph->extra_links.count > 16 * steps * steps) {
        /* Near the goal, a search with no heuristic is quicker than a look at every link. */
        leave_out_target(heuristic, 0, 0);
        return;
    }
    gpi_cost before = INT64_MAX;
    gpi_cost after = INT64_MAX;
    for (int32_t i = 0; i < graph->extra_links.count; i++) {
        const gp_tile *ends = ((const gpi_extra_link *)graph->extra_links.items)[i].tiles;
        gpi_cost length = gpi_graph_distance(graph, heuristic->origin.tile, ends[way]);
        before = length < before ? length : before;
        length = GPI_STRAIGHT + gpi_heuristic_length_from(heuristic, ends[!way]);
        after = length < after ? length : after;
    }
    leave_out_target(heuristic, after, before + after);
}

/* How far the farthest goal is from the first; or -1 if that is much, beside the trip to them. */
static gpi_cost spread_of_goals(const gp_tilegraph *graph, gp_tile origin, const gp_tile *goals,
                                int32_t goal_count)
{
    gpi_cost most = gpi_graph_distance(graph, origin, goals[0]) / 4;
    gpi_cost spread = 0;
    for (int32_t i = 1; i < goal_count && spread <= most; i++) {
        gpi_cost gap = gpi_graph_distance(graph, goals[0], goals[i]);
        spread = gap > spread ? gap : spread;
    }
    return spread <= most ? spread : -1;
}

void gpi_heuristic_init(gpi_heuristic *heuristic, const gp_tilegraph *graph, gp_tile origin,
                        const gp_tile *goals, int32_t goal_count, int way)
{
    GPI_ASSERT(goal_count > 0);
    heuristic->graph = graph;
    heuristic->diagonal = graph->diagonal;
    heuristic->origin =
        (gpi_heuristic_target){origin, gpi_place_of(graph, graph->shape, origin), 0, 0};
    heuristic->count = 0;
    heuristic->others_beyond = heuristic->others_total = INT64_MAX;
    /* Many goals that lie together are one target, with their spread taken off. */
    gpi_cost spread =
        goal_count > GPI_HEURISTIC_GOALS ? spread_of_goals(graph, origin, goals, goal_count) : -1;
    for (int32_t i = 0; i < (spread < 0 ? goal_count : 1); i++) {
        add_heuristic_target(heuristic, goals[i], spread < 0 ? 0 : -spread);
        if (heuristic->count > GPI_HEURISTIC_GOALS) {
            gpi_heuristic_target farthest = heuristic->targets[--heuristic->count];
            leave_out_target(heuristic, farthest.beyond, farthest.total);
        }
    }
    if (graph->extra_links.count > GPI_HEURISTIC_LINKS) {
        bound_many_links(heuristic, way);
    } else if (graph->extra_links.count > 0) {
        add_link_entrances(heuristic, way);
    }
}
