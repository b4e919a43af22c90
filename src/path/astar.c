/* A* (Hart, Nilsson and Raphael, 1968) on a ring of buckets, written once and compiled for each
 * shape of graph.
 *
 * A bucket holds the tiles whose estimates of the whole path fall in one narrow band, in no order.
 * So a tile may be expanded and then reached more cheaply, and simply goes back in the queue; and
 * finding an end only lowers the limit on cost. The search stops when the bands pass that limit.
 * This is right for any estimate that is never too high. Where all steps are whole numbers, as on
 * all but eight-way grids, a band holds one value and nothing is done twice.
 *
 * A tile's mark is the cost of reaching it, and finder->tiles holds the tile before it. */
#include "astar.h"

#include "buckets.h"
#include "distance.h"
#include "landmarks.h"
#include "neighbours.h"

#if defined(__GNUC__)
#define GPI_UNROLL _Pragma("GCC unroll 8")
#else
#define GPI_UNROLL
#endif

/* A lower bound on the cost from a tile to the nearest end. */
typedef struct guide {
    gp_tile goal;
    gpi_place place;   /* of the goal */
    gpi_cost shortcut; /* no way to the goal that takes an extra link is shorter */
    gpi_cost slack;    /* no end is farther from the goal */
    gpi_cost least_cost;
    const gpi_landmarks *landmarks;
} guide;

typedef struct search {
    gp_pathfinder *finder;
    const gp_tilegraph *graph;
    guide guide;
    gpi_marks marks;
    int band_bits;
} search;

/* The best place to stop so far. */
typedef struct outcome {
    gp_tile tile;
    gpi_cost cost;
    double gap;     /* to the goal; -1 on an end */
    gpi_cost limit; /* no dearer path is of use */
    bool is_cut_short;
} outcome;

static gpi_cost_range cost_range(gp_pathfinder *finder)
{
    const gp_tilegraph *graph = finder->graph;
    gpi_cost_range *range = &finder->cost_range;
    if (range->revision != graph->revision) {
        *range = (gpi_cost_range){graph->revision, 1, GP_MAX_COST};
        while (graph->cost_counts[range->least] == 0) {
            range->least++;
        }
        while (graph->cost_counts[range->most] == 0) {
            range->most--;
        }
    }
    return *range;
}

static gpi_cost shortcut_length(const gp_pathfinder *finder, const gpi_query *query)
{
    const gpi_array *links = &finder->graph->extra_links;
    gpi_cost shortest = INT64_MAX;
    if (links->count > GPI_MAX_LINKS) {
        /* Near the goal, a search with no guide is quicker than a look at every link. */
        gpi_cost steps = gpi_distance(finder, query->start, query->goal) / GPI_STRAIGHT;
        if (links->count > 16 * steps * steps) {
            return 0;
        }
    }
    for (int32_t i = 0; i < links->count; i++) {
        gp_tile arrival = ((const gpi_extra_link *)links->items)[i].tiles[1];
        gpi_cost length = GPI_STRAIGHT + gpi_distance(finder, arrival, query->goal);
        shortest = length < shortest ? length : shortest;
    }
    return shortest;
}

static guide make_guide(gp_pathfinder *finder, const gpi_query *query)
{
    const gp_tilegraph *graph = finder->graph;
    guide made = {.goal = query->goal,
                  .place = gpi_place_of(graph, graph->shape, query->goal),
                  .shortcut = shortcut_length(finder, query),
                  .least_cost = cost_range(finder).least};
    if (query->end_count == 0) {
        made.slack = gpi_distance(finder, query->nearest, query->goal);
    } else if (query->ends[0] != query->goal) {
        made.slack = gpi_graph_step_length(graph, GP_DIRECTION_NORTH_WEST);
    } else if (finder->landmarks.state) {
        made.landmarks = gpi_landmarks_in_force(finder);
    }
    return made;
}

GPI_INLINE gpi_cost estimate(const search *s, int32_t shape, gp_tile tile)
{
    const guide *by = &s->guide;
    gpi_cost length =
        shape == GPI_SHAPE_BLOCKS
            ? gpi_block_distance(s->finder, gpi_block_gap(s->graph, tile, by->goal))
            : gpi_grid_distance(shape, gpi_place_of(s->graph, shape, tile), by->place);
    length = (length < by->shortcut ? length : by->shortcut) - by->slack;
    gpi_cost cost = (length > 0 ? length : 0) * by->least_cost;
    if (by->landmarks) {
        gpi_cost bound = gpi_landmarks_bound(by->landmarks, tile, by->goal);
        return bound > cost ? bound : cost;
    }
    return cost;
}

/* The narrowest bands with which the ring holds all that one step can add to an estimate. Whole
 * steps need none narrower than a step. */
static int band_bits(gp_pathfinder *finder)
{
    gpi_cost_range range = cost_range(finder);
    if (finder->graph->shape != GP_GRID_SQUARE8) {
        return gpi_highest_bit(GPI_STRAIGHT) + (range.least + range.most > GPI_BUCKET_COUNT / 2);
    }
    gpi_cost widest = GPI_DIAGONAL * (range.least + range.most);
    return gpi_highest_bit((uint64_t)widest / GPI_BUCKET_COUNT) + 1;
}

/* Queues `tile`, to which `from` gives the cheapest way so far. */
GPI_INLINE void reach(const search *s, gpi_buckets *queue, int32_t shape, gp_tile from,
                      gp_tile tile, gpi_cost cost)
{
    if (gpi_is_marked(s->marks, tile)) {
        gpi_buckets_remove(queue, tile);
    }
    gpi_mark(s->marks, tile, (uint64_t)cost);
    s->finder->tiles[tile] = from;
    gpi_buckets_put(queue, tile, (cost + estimate(s, shape, tile)) >> s->band_bits);
}

GPI_INLINE void follow_extra_links(const search *s, gpi_buckets *queue, int32_t shape, gp_tile tile,
                                   gpi_cost cost)
{
    gp_tile neighbours[GP_MAX_EXTRA_LINKS];
    int count = gpi_extra_neighbours(s->graph, tile, GPI_LEAVING, neighbours);
    for (int i = 0; i < count; i++) {
        gpi_cost total = cost + GPI_STRAIGHT * s->graph->costs[neighbours[i]];
        if ((uint64_t)total < gpi_mark_of(s->marks, neighbours[i])) {
            reach(s, queue, shape, tile, neighbours[i], total);
        }
    }
}

/* Looks at all the neighbours before it acts on any, which takes no branch. */
GPI_INLINE void expand(const search *s, gpi_buckets *queue, int32_t shape, gp_tile tile,
                       gpi_cost cost)
{
    const gp_tilegraph *graph = s->graph;
    const int32_t *offsets =
        graph->offsets[shape == GP_GRID_HEX ? gpi_graph_parity(graph, tile) : 0];
    int direction_count = shape == GP_GRID_SQUARE8 || shape == GP_GRID_HEX ? 8 : 4;
    unsigned exits = graph->exits[tile];
    unsigned improved = 0;
    gp_tile neighbours[GP_DIRECTION_COUNT];
    gpi_cost totals[GP_DIRECTION_COUNT];
    GPI_UNROLL
    for (int d = 0; d < direction_count; d++) {
        int32_t offset =
            shape == GPI_SHAPE_BLOCKS ? graph->blocks.neighbours[4 * tile + d] - tile : offsets[d];
        gpi_cost length = shape == GP_GRID_SQUARE8 && d >= 4 ? GPI_DIAGONAL : GPI_STRAIGHT;
        /* A barred step leads back to the tile itself, which it cannot improve. */
        neighbours[d] = tile + (offset & -(int32_t)(exits >> d & 1));
        totals[d] = cost + length * graph->costs[neighbours[d]];
        improved |= (unsigned)((uint64_t)totals[d] < gpi_mark_of(s->marks, neighbours[d])) << d;
    }
    for (; improved != 0; improved &= improved - 1) {
        int d = gpi_lowest_bit(improved);
        reach(s, queue, shape, tile, neighbours[d], totals[d]);
    }
    follow_extra_links(s, queue, shape, tile, cost);
}

/* Keeps `tile` if it is the best place to stop so far. Returns whether no tile past it can be. */
static bool consider(const gp_pathfinder *finder, const gpi_query *query, gp_tile tile,
                     gpi_cost cost, outcome *best)
{
    bool is_end = false;
    for (int i = 0; i < query->end_count; i++) {
        is_end |= tile == query->ends[i];
    }
    if (!is_end && !query->settles) {
        return false;
    }
    double gap = is_end ? -1 : gpi_gap(finder, tile, query->goal);
    if (gap > best->gap || (gap == best->gap && cost >= best->cost)) {
        return false;
    }
    best->tile = tile;
    best->cost = cost;
    best->gap = gap;
    if (is_end || (query->end_count == 0 && gap <= gpi_gap(finder, query->nearest, query->goal))) {
        best->limit = cost - 1;
        return true;
    }
    return false;
}

GPI_INLINE outcome run(search s, const gpi_query *query, int32_t shape)
{
    outcome best = {GP_NO_TILE, 0, INFINITY, query->max_cost, false};
    int32_t budget = query->budget;
    /* A tile from which every end is too dear may still lead to the nearest. */
    bool prunes = !query->settles;
    gpi_cost highest = 0;
    gpi_buckets queue =
        gpi_buckets_open(s.finder, estimate(&s, shape, query->start) >> s.band_bits);
    gpi_mark(s.marks, query->start, 0);
    gpi_buckets_put(&queue, query->start, queue.current);

    for (gp_tile tile; (tile = gpi_buckets_take(&queue)) != GP_NO_TILE;) {
        gpi_cost cost = (gpi_cost)gpi_mark_of(s.marks, tile);
        gpi_cost rest = estimate(&s, shape, tile);
        if ((prunes ? cost + rest : cost) > best.limit) {
            best.is_cut_short = true;
            if (prunes && queue.current << s.band_bits > best.limit) {
                break;
            }
        } else if ((rest == 0 || query->settles) && consider(s.finder, query, tile, cost, &best)) {
            prunes = true;
        } else if (budget-- > 0) {
            highest = cost > highest ? cost : highest;
            expand(&s, &queue, shape, tile, cost);
        } else {
            best.is_cut_short = true;
            best.gap = best.gap < 0 ? 0 : best.gap; /* an end that is not proved the cheapest */
            break;
        }
    }
    gpi_marks_close(s.finder, (uint64_t)(highest + GP_MAX_COST * GPI_DIAGONAL));
    return best;
}

static outcome run_for_shape(const search *s, const gpi_query *query)
{
    switch (s->graph->shape) {
    case GP_GRID_SQUARE4:
        return run(*s, query, GP_GRID_SQUARE4);
    case GP_GRID_SQUARE8:
        return run(*s, query, GP_GRID_SQUARE8);
    case GP_GRID_HEX:
        return run(*s, query, GP_GRID_HEX);
    default:
        return run(*s, query, GPI_SHAPE_BLOCKS);
    }
}

/* Turns the chain of tiles before `end` into a list from `start`, and returns its length. */
static int32_t trace(gp_pathfinder *finder, gp_tile start, gp_tile end)
{
    int32_t length = 0;
    for (gp_tile tile = end; tile != start; tile = finder->tiles[tile]) {
        finder->scratch[length++] = tile;
    }
    finder->tiles[0] = start;
    for (int32_t i = 1; i <= length; i++) {
        finder->tiles[i] = finder->scratch[length - i];
    }
    return length + 1;
}

gp_status gpi_astar(gp_pathfinder *finder, const gpi_query *query, gp_path *path)
{
    search s = {.finder = finder,
                .graph = finder->graph,
                .guide = make_guide(finder, query),
                .marks = query->marks,
                .band_bits = band_bits(finder)};
    outcome best = run_for_shape(&s, query);
    if (best.gap >= 0 && !query->settles) {
        return best.is_cut_short ? GP_STATUS_OVER_BUDGET : GP_STATUS_UNREACHABLE;
    }
    int32_t length = trace(finder, query->start, best.tile);
    /* A search that was cut short may have found a cheaper way to part of the path. */
    gpi_cost cost = best.gap < 0 ? best.cost : gpi_walk_cost(finder->graph, finder->tiles, length);
    *path = (gp_path){finder->tiles, length, gpi_cost_to_double(cost)};
    return best.gap < 0 ? GP_STATUS_OK : GP_STATUS_PARTIAL;
}
