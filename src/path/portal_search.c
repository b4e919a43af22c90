/* Hierarchical A* (Botea, Mueller and Schaeffer, 2004): a search over the portals between clusters.
 *
 * Expanding a portal reads one row of the table of the cluster that it leads into. Tables, and then
 * their rows, are made as the search comes to them. Each of those reads waits for the one before,
 * so it takes a bucket's portals together, a stage at a time, and the processor overlaps them.
 *
 * A node's mark is its cost, plus PORTAL_WAITS until it is expanded. None is expanded twice: that
 * would gain less than the search along the route does. */
#include "portal_search.h"

#include "buckets.h"
#include "cluster_search.h"
#include "heuristic.h"

enum {
    FROM_THE_START = -1,
    PORTAL_WAITS = 1 << 30,
    MOST_PORTAL_COST = PORTAL_WAITS / 2,
    LONG_PORTAL_TRIP = 160, /* steps */
    PORTAL_BATCH = 32,
    PORTAL_OFFERS = 2 * GPI_MOST_PORTALS
};

/* How a node was reached. They are kept in finder->tiles. */
typedef struct portal_arrival {
    int32_t parent;
    int32_t portal; /* its cluster times GPI_MOST_PORTALS, plus its place in that table */
} portal_arrival;

/* A node that is being expanded. */
typedef struct portal_source {
    int32_t node, cost;
    const gpi_portal *in;
    const gpi_portal_table *table;
    const uint16_t *row; /* NULL if that table has none for it */
} portal_source;

/* A detour to a portal costs most at the two ends, which need not be on cheap ground. So the costs
 * there come from floods of several clusters. */
typedef struct portal_terminal {
    gp_tile tile;
    gpi_surroundings round;
    uint16_t rows[GPI_MOST_CLUSTERS_ROUND][GPI_MOST_PORTALS];
} portal_terminal;

typedef struct portal_search {
    gp_pathfinder *finder;
    const gpi_query *query;
    gpi_cluster_memory *memory;
    gpi_marks marks;
    portal_arrival *arrivals;
    gpi_heuristic heuristic;
    int detail;
    bool is_octile; /* the heuristic is direct, and the grid is eight-way */
    int64_t rate;   /* rough cost for each unit of the heuristic, times 2^32 */
    int band_bits;  /* of a bucket */
    int32_t best;   /* the cost of a whole route */
    int32_t last;   /* the node before its end */
    gp_tile end;
    const portal_terminal *nearest_end;
} portal_search;

GPI_INLINE int64_t portal_band(const portal_search *search, gp_tile tile, int32_t cost)
{
    const gpi_heuristic *heuristic = &search->heuristic;
    gpi_cost length = search->is_octile
                          ? gpi_target_length(heuristic, GP_GRID_SQUARE8, tile,
                                              gpi_place_of(heuristic->graph, GP_GRID_SQUARE8, tile),
                                              heuristic->targets, false)
                          : gpi_heuristic_length_from(heuristic, tile);
    return (cost + ((length > 0 ? length : 0) * search->rate >> 32)) >> search->band_bits;
}

static const gpi_portal *portal_of_arrival(const portal_search *search, portal_arrival arrival)
{
    const gpi_portal_table *table =
        search->memory->states[(uint32_t)arrival.portal / GPI_MOST_PORTALS].tables[search->detail];
    return &table->portals[(uint32_t)arrival.portal % GPI_MOST_PORTALS];
}

static void offer_route(portal_search *search, const portal_source *from, int rest, gp_tile end)
{
    if (from->cost + rest < search->best) {
        search->best = from->cost + rest;
        search->last = from->node;
        search->end = end;
    }
}

static gp_status measure_terminal(portal_search *search, gp_tile tile, int way,
                                  portal_terminal *terminal)
{
    terminal->tile = tile;
    if (!gpi_flood_surroundings(search->finder, tile, way, &terminal->round)) {
        return GP_STATUS_OUT_OF_MEMORY;
    }
    for (int i = 0; i < terminal->round.count; i++) {
        int32_t cluster = terminal->round.clusters[i];
        gp_status status = gpi_update_portals(search->memory, cluster, search->detail);
        if (status != GP_STATUS_OK) {
            return status;
        }
        gpi_cluster_state *state = &search->memory->states[cluster];
        state->end_query = way == GPI_ENTERING ? search->memory->query : state->end_query;
        gpi_portals_read_costs(&search->memory->clusters, state->tables[search->detail],
                               terminal->round.reaches[i], terminal->rows[i]);
    }
    return GP_STATUS_OK;
}

/* Offers the route from a source, at a place in its table, to the nearest end if that is close by.
 * Returns whether it is. */
static bool offer_nearest_end(portal_search *search, const portal_source *from, int place)
{
    const portal_terminal *end = search->nearest_end;
    const uint8_t *costs = search->finder->graph->costs;
    for (int i = 0; i < end->round.count; i++) {
        if (end->round.clusters[i] == from->in->beyond && end->rows[i][place] != UINT16_MAX) {
            int turning = GPI_ROUGH_STRAIGHT * (costs[end->tile] - costs[from->in->tile]);
            offer_route(search, from, end->rows[i][place] + turning, end->tile);
            return true;
        }
    }
    return false;
}

/* Floods from a source for its `row`, and for any ends. False if a cost may be out of range. */
static bool flood_from_portal(portal_search *search, const portal_source *from, int cell,
                              uint16_t *row)
{
    gpi_cluster_reach reach;
    bool is_whole = gpi_portals_measure(&search->memory->clusters, from->in->beyond, from->table,
                                        cell, reach, row);
    gp_tile end = GP_NO_TILE;
    int left = gpi_best_end_in_cluster(search->finder, from->in->beyond, reach, &end);
    if (left > 0) {
        offer_route(search, from, GPI_ROUGH_RANGE - left, end);
    }
    return is_whole;
}

/* Finds a source's table and row. */
GPI_INLINE gp_status find_portal_row(portal_search *search, portal_source *from)
{
    const gpi_portal *in = from->in;
    gp_status status = gpi_update_portals(search->memory, in->beyond, search->detail);
    const gpi_cluster_state *state = &search->memory->states[in->beyond];
    gpi_portal_table *table = state->tables[search->detail];
    from->table = table;
    from->row = NULL;
    if (status != GP_STATUS_OK || in->side == GPI_LINK_PORTAL) {
        return status;
    }
    int place = table->first_of_side[in->side ^ 1] + in->rank;
    gpi_portal *twin = &table->portals[place];
    uint16_t *row = gpi_portal_row(table, place);
    GPI_ASSERT(twin->node == from->node);
    from->row = row;
    bool may_end = state->end_query == search->memory->query &&
                   (!offer_nearest_end(search, from, place) || search->query->end_count > 1);
    if (!twin->has_costs || may_end) {
        twin->has_costs = flood_from_portal(search, from, twin->cell, row);
    }
    return twin->has_costs ? GP_STATUS_OK : GP_STATUS_TOO_LARGE;
}

/* Lowers the marks of the portals that a row leads to, and lists those at `end`, with no branch. */
GPI_INLINE portal_arrival *offer_portals(gpi_marks marks, portal_source from, portal_arrival *end)
{
    int32_t first = from.in->beyond * GPI_MOST_PORTALS;
    for (int i = 0, count = from.table->count; i < count; i++) {
        int32_t node = from.table->portals[i].node;
        uint64_t old = gpi_mark_of(marks, node);
        uint64_t mark = (uint64_t)(from.cost + PORTAL_WAITS + from.row[i]) |
                        (0 - (uint64_t)(from.row[i] == UINT16_MAX));
        gpi_mark(marks, node, mark < old ? mark : old);
        *end = (portal_arrival){from.node, first + i};
        end += mark < old;
    }
    return end;
}

/* An entry of the queue is twice its node, plus 1 if it had to go in too early a bucket. */
GPI_INLINE void queue_portal(const portal_search *search, gpi_buckets *queue,
                             const gpi_portal *portal)
{
    int32_t cost = (int32_t)gpi_mark_of(search->marks, portal->node) - PORTAL_WAITS;
    int64_t band = portal_band(search, portal->tile, cost);
    gpi_buckets_put(queue, 2 * portal->node + (band - queue->current >= GPI_BUCKET_COUNT), band);
}

GPI_INLINE gp_status expand_portals(portal_search *search, gpi_buckets *queue,
                                    portal_source *sources, int count)
{
    for (int i = 0; i < count; i++) {
        gp_status status = sources[i].row ? GP_STATUS_OK : find_portal_row(search, &sources[i]);
        if (status != GP_STATUS_OK) {
            return status;
        }
    }
    for (int i = 0; i < count;) {
        portal_arrival offers[PORTAL_OFFERS + GPI_MOST_PORTALS];
        portal_arrival *end = offers;
        for (; i < count && end < offers + PORTAL_OFFERS; i++) {
            uint16_t row[GPI_MOST_PORTALS];
            portal_source source = sources[i];
            if (!source.row) {
                int cell;
                gpi_cluster_of(&search->memory->clusters, source.in->tile, &cell);
                if (!flood_from_portal(search, &source, cell, row)) {
                    return GP_STATUS_TOO_LARGE;
                }
                source.row = row;
            }
            end = offer_portals(search->marks, source, end);
        }
        if (queue->made + (end - offers) > search->finder->queue_room) {
            return GP_STATUS_TOO_LARGE;
        }
        for (const portal_arrival *offer = offers; offer < end; offer++) {
            const gpi_portal *portal = portal_of_arrival(search, *offer);
            search->arrivals[portal->node] = *offer;
            queue_portal(search, queue, portal);
        }
    }
    return GP_STATUS_OK;
}

/* Takes from the first bucket the nodes that still wait. Returns how many. */
GPI_INLINE int take_portals(portal_search *search, gpi_buckets *queue, portal_source *sources)
{
    int count = 0;
    do {
        int32_t entry = gpi_buckets_take(queue);
        int32_t node = entry >> 1;
        uint64_t mark = gpi_mark_of(search->marks, node);
        const gpi_portal *in = portal_of_arrival(search, search->arrivals[node]);
        if (entry & 1 && mark >= PORTAL_WAITS) {
            queue_portal(search, queue, in);
            continue;
        }
        gpi_mark(search->marks, node, mark % PORTAL_WAITS);
        sources[count] = (portal_source){node, (int32_t)(mark % PORTAL_WAITS), in, NULL, NULL};
        count += mark >= PORTAL_WAITS;
    } while (queue->used & 1 && count < PORTAL_BATCH);
    return count;
}

static gp_status run_portal_search(portal_search *search, const portal_terminal *start)
{
    int32_t heads[GPI_BUCKET_COUNT];
    gpi_buckets queue = gpi_buckets_open((gpi_bucket_entry *)search->finder->scratch, heads,
                                         portal_band(search, start->tile, 0));
    gpi_portal entrances[GPI_MOST_CLUSTERS_ROUND];
    portal_source sources[PORTAL_BATCH];
    for (int i = 0; i < start->round.count; i++) {
        entrances[i].beyond = start->round.clusters[i];
        sources[i] = (portal_source){
            FROM_THE_START, 0, &entrances[i],
            search->memory->states[entrances[i].beyond].tables[search->detail], start->rows[i]};
    }
    for (int32_t count = start->round.count, budget = search->query->budget; budget >= 0;
         budget -= count) {
        gp_status status = expand_portals(search, &queue, sources, count);
        if (status != GP_STATUS_OK) {
            return status;
        }
        if (queue.used == 0 ||
            (queue.current + gpi_lowest_bit(queue.used)) << search->band_bits >= search->best) {
            return search->end == GP_NO_TILE ? GP_STATUS_TOO_LARGE : GP_STATUS_OK;
        }
        count = take_portals(search, &queue, sources);
    }
    return GP_STATUS_OVER_BUDGET;
}

static int32_t list_portal_route(const portal_search *search, gpi_waypoint start)
{
    gpi_waypoint *waypoints = (gpi_waypoint *)search->finder->scratch;
    int cell;
    int32_t count = 0;
    waypoints[count++] = (gpi_waypoint){
        search->end, gpi_cluster_of(&search->memory->clusters, search->end, &cell), search->best};
    for (int32_t node = search->last; node != FROM_THE_START;
         node = search->arrivals[node].parent) {
        const gpi_portal *portal = portal_of_arrival(search, search->arrivals[node]);
        waypoints[count++] =
            (gpi_waypoint){portal->tile, portal->beyond, (int32_t)gpi_mark_of(search->marks, node)};
    }
    waypoints[count++] = start;
    return count;
}

gp_status gpi_portal_search(gp_pathfinder *finder, const gpi_query *query, int32_t *count)
{
    const gp_tilegraph *graph = finder->graph;
    gpi_cost_survey costs = gpi_survey_costs(finder);
    /* A little too high, which saves much and loses little. */
    int64_t percent = gpi_has_roads(finder) ? 110 : 102;
    int32_t band = 2 * GPI_ROUGH_STRAIGHT * gpi_min(costs.median, 3 * costs.least);
    portal_search search = {.finder = finder,
                            .query = query,
                            .memory = finder->clusters.state,
                            .marks = gpi_marks_open(finder),
                            .arrivals = (portal_arrival *)finder->tiles,
                            .rate = (percent * costs.least * GPI_ROUGH_STRAIGHT << 32) /
                                    (100 * GPI_STRAIGHT),
                            .band_bits = gpi_highest_bit((uint64_t)band),
                            .best = MOST_PORTAL_COST,
                            .end = GP_NO_TILE};
    gpi_heuristic_init(&search.heuristic, graph, query->start, query->goals, query->goal_count,
                       GPI_LEAVING);
    search.is_octile =
        graph->shape == GP_GRID_SQUARE8 && gpi_heuristic_is_direct(&search.heuristic);
    bool is_long = gpi_heuristic_length_from(&search.heuristic, query->start) >=
                   LONG_PORTAL_TRIP * GPI_STRAIGHT;
    search.detail = gpi_portal_detail(finder, is_long);
    int cell;
    gpi_waypoint start = {query->start,
                          gpi_cluster_of(&search.memory->clusters, query->start, &cell), 0};
    portal_terminal terminals[2];
    search.nearest_end = &terminals[GPI_ENTERING];
    gp_status status =
        measure_terminal(&search, query->ends[0], GPI_ENTERING, &terminals[GPI_ENTERING]);
    status = status == GP_STATUS_OK
                 ? measure_terminal(&search, query->start, GPI_LEAVING, terminals)
                 : status;
    status = status == GP_STATUS_OK ? run_portal_search(&search, terminals) : status;
    *count = status == GP_STATUS_OK ? list_portal_route(&search, start) : 0;
    gpi_marks_close(finder, UINT32_MAX);
    return status;
}
