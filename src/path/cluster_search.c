/* Block A* (Yap, Burch, Holte and Schaeffer, 2011): a search whose nodes are whole clusters. It
 * floods one, and copies its sides to those beside it. It keeps no tables, so edits cost it
 * nothing.
 *
 * Given a route, it floods the clusters along that in order. Without one, each cluster that gains
 * waits for a flood by the least estimate of a whole path through the tiles that gained. It stops
 * when no path can be much cheaper than the best, which leaves that less than 10% too costly. */
#include "cluster_search.h"

#include "heuristic.h"

enum {
    NOT_WAITING = INT32_MAX,
    GOOD_ENOUGH = 13, /* a path is, if no other can be cheaper by one part in so many */
    SURROUNDINGS = 6, /* tiles round a start or an end */
    STAGE_MARGIN = GPI_ROUGH_RANGE / 16 /* kept free at both ends of the range */
};

/* A cluster that the search has come to. */
typedef struct cluster_visit {
    gpi_cluster_reach reach; /* of a shared tile's copies, its owner's is the best */
    int32_t cluster;
    gpi_cluster_box box;
    unsigned changed_rows; /* since its last flood */
    int32_t estimate;      /* or NOT_WAITING */
    int32_t next;          /* in the list of those that wait, or -1 */
    int32_t stage;
} cluster_visit;

typedef struct cluster_search {
    gp_pathfinder *finder;
    const gpi_query *query;
    gpi_cluster_memory *memory;
    int way;
    int best; /* the most that is left on an end */
    gp_tile end;
    /* A route that is too costly for the range is searched in stages, each of which sees only its
     * own visits. This is the place of the first. */
    int32_t stage;

    const gpi_heuristic *heuristic; /* NULL on a route */
    int32_t least_step;             /* rough */
    int32_t first_waiting;          /* so few wait that a list does for a queue */
} cluster_search;

static cluster_visit *visit_of_cluster(const cluster_search *search, int32_t cluster)
{
    cluster_visit *visits = search->memory->visits.items;
    int32_t index = search->memory->states[cluster].visit;
    bool is_in_stage = index >= search->stage && index < search->memory->visits.count;
    return is_in_stage && visits[index].cluster == cluster ? &visits[index] : NULL;
}

/* There is room for one more. */
GPI_INLINE cluster_visit *open_cluster_visit(const cluster_search *search, int32_t cluster)
{
    gpi_cluster_memory *memory = search->memory;
    cluster_visit *visit = visit_of_cluster(search, cluster);
    if (!visit) {
        GPI_ASSERT(memory->visits.count < memory->visits.capacity);
        memory->states[cluster].visit = memory->visits.count;
        visit = (cluster_visit *)memory->visits.items + memory->visits.count++;
        gpi_cluster_clear(visit->reach);
        visit->cluster = cluster;
        visit->box = gpi_cluster_box_of(&memory->clusters, cluster);
        visit->changed_rows = 0;
        visit->estimate = NOT_WAITING;
        visit->stage = search->stage;
    }
    return visit;
}

/* Makes room for those that one flood, or one tile's extra links, can lead to. */
static bool reserve_cluster_visits(const cluster_search *search)
{
    gpi_array *visits = &search->memory->visits;
    return gpi_array_reserve(visits, &search->finder->graph->allocator,
                             visits->count + GPI_MAX_LINKS, sizeof(cluster_visit));
}

static void queue_cluster(cluster_search *search, cluster_visit *visit, int32_t estimate)
{
    if (visit->estimate == NOT_WAITING) {
        visit->next = search->first_waiting;
        search->first_waiting = search->memory->states[visit->cluster].visit;
    }
    visit->estimate = gpi_min(estimate, visit->estimate);
}

/* Unlinks the one with the least estimate. */
static cluster_visit *take_waiting_cluster(cluster_search *search)
{
    cluster_visit *visits = search->memory->visits.items;
    int32_t *best = &search->first_waiting;
    for (int32_t *link = best; *link >= 0; link = &visits[*link].next) {
        best = visits[*link].estimate < visits[*best].estimate ? link : best;
    }
    cluster_visit *taken = &visits[*best];
    *best = taken->next;
    return taken;
}

/* A lower bound on the rough cost from a tile to an end. */
static int32_t rough_estimate(const cluster_search *search, gp_tile tile)
{
    gpi_cost length = gpi_heuristic_length_from(search->heuristic, tile) - search->query->slack;
    return (int32_t)(length * search->least_step /
                     (GPI_DIAGONAL * GPI_ROUGH_STRAIGHT / GPI_ROUGH_DIAGONAL));
}

static void offer_cluster_tile(cluster_search *search, gp_tile tile, int left)
{
    int cell;
    int32_t cluster = gpi_cluster_of(&search->memory->clusters, tile, &cell);
    cluster_visit *visit = left > 0 ? open_cluster_visit(search, cluster) : NULL;
    if (visit && left > visit->reach[cell]) {
        visit->reach[cell] = (uint16_t)left;
        visit->changed_rows |= 1U << cell / GPI_CLUSTER_SIDE;
        if (search->heuristic) {
            queue_cluster(search, visit, GPI_ROUGH_RANGE - left + rough_estimate(search, tile));
        }
    }
}

/* Copies a side to the cluster beyond it. `bounds` are the estimates at its two ends, from which
 * they can fall by only so much a tile. */
GPI_INLINE void share_cluster_side(cluster_search *search, const cluster_visit *from, int side,
                                   int32_t first_bound, int32_t last_bound)
{
    int32_t cluster = gpi_cluster_beside(&search->memory->clusters, from->box, side);
    if (cluster < 0) {
        return;
    }
    cluster_visit *to = open_cluster_visit(search, cluster);
    bool is_upright = side >= GP_DIRECTION_WEST;
    gpi_cluster_box before = side % 2 ? from->box : to->box;
    int far_line = gpi_cluster_cell(is_upright * before.last_x, !is_upright * before.last_y);
    const uint16_t *source = from->reach + side % 2 * far_line;
    uint16_t *target = to->reach + !(side % 2) * far_line;
    unsigned gained = 0;
    for (int i = GPI_CLUSTER_SIDE; i-- > 0;) {
        int cell = is_upright ? gpi_cluster_cell(0, i) : gpi_cluster_cell(i, 0);
        gained = 2 * gained + (source[cell] > target[cell]);
        target[cell] = (uint16_t)gpi_max(source[cell], target[cell]);
    }
    to->changed_rows |=
        is_upright ? gained : (unsigned)(gained != 0) << !(side % 2) * before.last_y;
    if (search->heuristic && gained != 0) {
        int32_t step = search->least_step;
        int32_t least = INT32_MAX;
        last_bound -= step * (is_upright ? from->box.last_y : from->box.last_x);
        for (; gained != 0; gained &= gained - 1) {
            int i = gpi_lowest_bit(gained);
            int left = source[is_upright ? gpi_cluster_cell(0, i) : gpi_cluster_cell(i, 0)];
            least = gpi_min(least, gpi_max(first_bound - i * step, last_bound + i * step) - left);
        }
        queue_cluster(search, to, GPI_ROUGH_RANGE + least);
    }
}

static gp_tile cluster_corner(const cluster_search *search, gpi_cluster_box box, int corner)
{
    return gpi_graph_tile_at(search->finder->graph, box.x + corner % 2 * box.last_x,
                             box.y + corner / 2 * box.last_y);
}

static void share_cluster_sides(cluster_search *search, const cluster_visit *visit)
{
    gpi_cluster_box box = visit->box;
    int32_t bounds[4] = {0};
    for (int i = 0; search->heuristic && i < 4; i++) {
        bounds[i] = rough_estimate(search, cluster_corner(search, box, i));
    }
    share_cluster_side(search, visit, GP_DIRECTION_NORTH, bounds[0], bounds[1]);
    share_cluster_side(search, visit, GP_DIRECTION_SOUTH, bounds[2], bounds[3]);
    share_cluster_side(search, visit, GP_DIRECTION_WEST, bounds[0], bounds[2]);
    share_cluster_side(search, visit, GP_DIRECTION_EAST, bounds[1], bounds[3]);
    offer_cluster_tile(search, cluster_corner(search, box, 3),
                       visit->reach[gpi_cluster_cell(box.last_x, box.last_y)]);
}

/* A stop that is no end is of no more use than a tile to avoid. */
static bool is_barred_by_query(const cluster_search *search, gp_tile tile)
{
    unsigned flags = search->finder->flags[tile];
    return gpi_query_has_obstacles(search->query) && flags & GPI_TILE_OBSTACLE &&
           !(flags & GPI_TILE_END);
}

static void bar_cluster_obstacles(const cluster_search *search, gpi_cluster_tiles *ground)
{
    gpi_cluster_box box = ground->box;
    for (int32_t y = 0; y <= box.last_y; y++) {
        gp_tile first = gpi_graph_tile_at(search->finder->graph, box.x, box.y + y);
        gp_tile last = gpi_graph_tile_at(search->finder->graph, box.x + box.last_x, box.y + y);
        for (int32_t x = 0; x <= box.last_x; x++) {
            if (is_barred_by_query(search, x < box.last_x ? first + x : last)) {
                ground->entries[y][x] = 0;
            }
        }
    }
}

/* False if memory runs out. It may move the visits. */
static bool follow_cluster_links(cluster_search *search, int32_t cluster, gpi_cluster_box box)
{
    const gp_tilegraph *graph = search->finder->graph;
    for (int32_t y = 0; y <= box.last_y && box.y + y < graph->height; y++) {
        for (int32_t x = 0; x <= box.last_x && box.x + x < graph->width; x++) {
            const gpi_extra_link *link =
                gpi_first_extra_link(graph, (box.y + y) * graph->width + box.x + x, GPI_LEAVING);
            if (link && !reserve_cluster_visits(search)) {
                return false;
            }
            for (; link; link = gpi_next_extra_link(graph, link, GPI_LEAVING)) {
                gp_tile to = link->tiles[1];
                int left = visit_of_cluster(search, cluster)->reach[gpi_cluster_cell(x, y)];
                if (!graph->solid[to] && !is_barred_by_query(search, to)) {
                    offer_cluster_tile(search, to, left - GPI_ROUGH_STRAIGHT * graph->costs[to]);
                }
            }
        }
    }
    return true;
}

/* False if memory runs out. */
static bool expand_cluster(cluster_search *search, cluster_visit *visit)
{
    gpi_cluster_tiles ground;
    gpi_cluster_read(&search->memory->clusters, visit->cluster, search->way, &ground);
    if (gpi_query_has_obstacles(search->query)) {
        bar_cluster_obstacles(search, &ground);
    }
    gpi_cluster_flood(&search->memory->clusters, &ground, visit->reach, visit->changed_rows);
    visit->changed_rows = 0;
    visit->estimate = NOT_WAITING;
    gp_tile end = GP_NO_TILE;
    int left = gpi_best_end_in_cluster(search->finder, visit->cluster, visit->reach, &end);
    search->end = left > search->best ? end : search->end;
    search->best = gpi_max(left, search->best);
    share_cluster_sides(search, visit);
    return (search->finder->graph->extra_links.count == 0 || search->way == GPI_ENTERING ||
            follow_cluster_links(search, visit->cluster, visit->box)) &&
           reserve_cluster_visits(search);
}

GPI_INLINE int reach_of_tile(const cluster_search *search, gp_tile tile)
{
    int cell;
    const cluster_visit *visit =
        visit_of_cluster(search, gpi_cluster_of(&search->memory->clusters, tile, &cell));
    return visit ? visit->reach[cell] : 0;
}

/* ---- Reading off the path ---- */

/* Whether a path that has `*left` on a tile may have come by a link. If so it steps back. */
GPI_INLINE bool steps_back_by(const cluster_search *search, gp_tile tile, gpi_link link, int *left)
{
    const gpi_clusters *clusters = &search->memory->clusters;
    int length = clusters->lengths[link.direction >= GP_DIRECTION_NORTH_WEST][0];
    int before = reach_of_tile(search, link.tile);
    bool fits = before >= *left + length * clusters->graph->costs[tile];
    *left = fits ? before : *left;
    return fits;
}

static void return_to_earlier_stage(cluster_search *search)
{
    GPI_ASSERT(search->stage > 0);
    const cluster_visit *visits = search->memory->visits.items;
    search->memory->visits.count = search->stage;
    search->stage = visits[search->stage - 1].stage;
    for (int32_t i = search->stage; i < search->memory->visits.count; i++) {
        search->memory->states[visits[i].cluster].visit = i;
    }
}

/* The link by which the path came to a tile. It keeps the `direction` of the last if it can. */
GPI_INLINE gpi_link cluster_link_back(cluster_search *search, gp_tile tile, int direction,
                                      int *left)
{
    const gp_tilegraph *graph = search->finder->graph;
    const int32_t *offsets = graph->offsets[gpi_graph_parity(graph, tile)];
    for (unsigned open = graph->entries[tile]; open != 0; open &= ~(1U << direction)) {
        direction = direction >= 0 && open >> direction & 1 ? direction : gpi_lowest_bit(open);
        gpi_link link = {gpi_graph_step_length(graph, direction) * graph->costs[tile],
                         tile + offsets[direction], direction};
        if (steps_back_by(search, tile, link, left)) {
            return link;
        }
    }
    gpi_link links[GPI_MAX_LINKS];
    for (int count = gpi_graph_links(graph, tile, GPI_ENTERING, links);;) {
        for (int i = 0; i < count; i++) {
            if (steps_back_by(search, tile, links[i], left)) {
                return links[i];
            }
        }
        return_to_earlier_stage(search);
        *left = reach_of_tile(search, tile);
    }
}

static gp_status trace_cluster_path(cluster_search *search, gp_path *path)
{
    const gpi_query *query = search->query;
    gp_pathfinder *finder = search->finder;
    gp_tile *backward = finder->scratch;
    int32_t count = 0;
    gpi_cost cost = 0;
    gpi_link link = {0, search->end, -1};
    for (int left = search->best; link.tile != query->start; cost += link.cost) {
        if (left == 0 || count + 1 == finder->graph->tile_count) { /* stages may cross */
            return GP_STATUS_TOO_LARGE;
        }
        backward[count++] = link.tile;
        link = cluster_link_back(search, link.tile, link.direction, &left);
    }
    *path = gpi_path_from_backward(finder, query->start, count, cost);
    return cost <= query->max_cost ? GP_STATUS_OK : GP_STATUS_PARTIAL;
}

/* ---- The two orders of search ---- */

/* False if memory runs out. */
static bool begin_cluster_search(cluster_search *search, gp_pathfinder *finder,
                                 const gpi_query *query, const gpi_heuristic *heuristic)
{
    *search = (cluster_search){.finder = finder,
                               .query = query,
                               .memory = finder->clusters.state,
                               .way = GPI_LEAVING,
                               .end = GP_NO_TILE,
                               .heuristic = heuristic,
                               .least_step = GPI_ROUGH_STRAIGHT * gpi_survey_costs(finder).least,
                               .first_waiting = -1};
    search->memory->visits.count = 0;
    if (!reserve_cluster_visits(search)) {
        return false;
    }
    offer_cluster_tile(search, query->start, GPI_ROUGH_RANGE);
    return true;
}

gp_status gpi_cluster_search(gp_pathfinder *finder, const gpi_query *query, int32_t most_floods,
                             gp_path *path)
{
    gpi_heuristic heuristic;
    gpi_heuristic_init(&heuristic, finder->graph, query->start, query->goals, query->goal_count,
                       GPI_LEAVING);
    cluster_search search;
    bool has_room = begin_cluster_search(&search, finder, query, &heuristic);
    int64_t limit = gpi_rough_cost(query->max_cost);
    most_floods = gpi_min(most_floods, query->budget / GPI_CLUSTER_SIDE);
    while (has_room && search.first_waiting >= 0) {
        cluster_visit *visit = take_waiting_cluster(&search);
        int32_t best = search.best > 0 ? GPI_ROUGH_RANGE - search.best : INT32_MAX;
        if (best <= limit && best <= visit->estimate + visit->estimate / GOOD_ENOUGH) {
            break;
        }
        /* Paths past the range are dropped, so under a higher limit this would prove nothing. */
        if (best > limit && visit->estimate > limit && limit < GPI_ROUGH_RANGE) {
            return GP_STATUS_OVER_BUDGET;
        }
        if (most_floods-- == 0) {
            return GP_STATUS_TOO_LARGE;
        }
        has_room = expand_cluster(&search, visit);
    }
    return has_room ? trace_cluster_path(&search, path) : GP_STATUS_OUT_OF_MEMORY;
}

/* This and the next three return false if memory runs out. */
static bool expand_if_changed(cluster_search *search, int32_t cluster)
{
    cluster_visit *visit = visit_of_cluster(search, cluster);
    return !visit || visit->changed_rows == 0 || expand_cluster(search, visit);
}

/* Floods the clusters round a start or an end until none changes. */
static bool expand_surroundings(cluster_search *search, gp_tile tile, gpi_surroundings *round)
{
    round->count =
        gpi_clusters_round(&search->memory->clusters, tile, SURROUNDINGS, round->clusters);
    for (int i = 0, settled = 0; settled < round->count; i = (i + 1) % round->count) {
        cluster_visit *visit = visit_of_cluster(search, round->clusters[i]);
        bool has_changed = visit && visit->changed_rows != 0;
        settled = has_changed ? 0 : settled + 1;
        if (has_changed && !expand_cluster(search, visit)) {
            return false;
        }
    }
    return true;
}

/* Floods the clusters round a waypoint once: first those beside the `last`, and then its own. */
static bool expand_round_waypoint(cluster_search *search, int32_t last, gpi_waypoint waypoint)
{
    int32_t round[GPI_MOST_CLUSTERS_ROUND];
    int count = gpi_clusters_round(&search->memory->clusters, waypoint.tile, 1, round);
    int first = 0;
    for (int i = 0; count == 4 && i < count; i++) {
        first = round[i] == last ? i : first;
    }
    for (int i = 0; i < count; i++) {
        int32_t cluster = round[i ^ first];
        if (cluster != last && cluster != waypoint.cluster && !expand_if_changed(search, cluster)) {
            return false;
        }
    }
    return expand_if_changed(search, waypoint.cluster);
}

/* Goes on from a copy of one cluster, in which all that is left is raised. */
static bool begin_cluster_stage(cluster_search *search, int32_t cluster, int raise)
{
    const cluster_visit *old = open_cluster_visit(search, cluster);
    search->stage = search->memory->visits.count;
    cluster_visit *visit = open_cluster_visit(search, cluster);
    for (int i = 0; i < GPI_CLUSTER_CELLS; i++) {
        bool fits = old->reach[i] > 0 && old->reach[i] + raise <= GPI_ROUGH_RANGE;
        visit->reach[i] = (uint16_t)(fits ? old->reach[i] + raise : 0);
    }
    visit->changed_rows = UINT16_MAX;
    return expand_cluster(search, visit);
}

bool gpi_flood_surroundings(gp_pathfinder *finder, gp_tile tile, int way, gpi_surroundings *round)
{
    gpi_query query = {.start = tile};
    cluster_search search;
    bool has_room = begin_cluster_search(&search, finder, &query, NULL);
    search.way = way;
    has_room = has_room && expand_surroundings(&search, tile, round);
    for (int i = 0; has_room && i < round->count; i++) {
        round->reaches[i] = open_cluster_visit(&search, round->clusters[i])->reach;
    }
    return has_room;
}

gp_status gpi_search_along_route(gp_pathfinder *finder, const gpi_query *query, int32_t count,
                                 gp_path *path)
{
    const gpi_waypoint *waypoints = (const gpi_waypoint *)finder->scratch;
    cluster_search search;
    int32_t last = waypoints[count - 1].cluster;
    bool has_room = begin_cluster_search(&search, finder, query, NULL);
    for (int32_t i = count - 1; has_room && i >= 0; last = waypoints[i--].cluster) {
        int left = reach_of_tile(&search, waypoints[i].tile);
        int raise = GPI_ROUGH_RANGE - STAGE_MARGIN - left;
        if (i > 0 && left > 0 && raise > 0 &&
            left - (waypoints[i - 1].cost - waypoints[i].cost) < STAGE_MARGIN) {
            if (search.best > 0) {
                break;
            }
            has_room = begin_cluster_stage(&search, last, raise);
        }
        gpi_surroundings round;
        has_room = has_room && (i == 0 || i == count - 1
                                    ? expand_surroundings(&search, waypoints[i].tile, &round)
                                    : expand_round_waypoint(&search, last, waypoints[i]));
    }
    return has_room ? trace_cluster_path(&search, path) : GP_STATUS_OUT_OF_MEMORY;
}
