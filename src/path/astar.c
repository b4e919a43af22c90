/* A* (Hart, Nilsson and Raphael, 1968) on a ring of buckets, written once and compiled for each
 * shape of graph.
 *
 * A bucket holds the tiles whose estimates of the whole path fall in one narrow band, in no order.
 * So a tile may be expanded and then reached more cheaply, and simply goes back in the queue; and
 * finding an end only lowers the limit on cost. The search stops when the bands pass that limit.
 * This is right for any estimate that is never too high. A tile whose band lies beyond the ring
 * waits in the last bucket, and is moved on when that comes up.
 *
 * A tile's mark is twice the cost of reaching it, plus ASTAR_QUEUED until it has been expanded at
 * that cost. A tile to avoid is marked 0, which no path betters. finder->tiles holds the tile
 * before each. */
#include "astar.h"

#include "../base/prefetch.h"
#include "buckets.h"
#include "fewest_turns.h"
#include "heuristic.h"
#include "landmarks.h"

enum {
    ASTAR_QUEUED = 1,
    /* On an entry of the queue: it may be an end, or in too early a bucket. Only such entries, and
     * those in the band of the limit, have their estimates worked out again. */
    ASTAR_RECHECK = GP_MAX_TILES
};

/* What is constant in each compiled copy of the search. */
typedef struct astar_variant {
    int32_t shape;
    bool is_simple; /* one goal, no far links and no stops; and it does not take the nearest */
} astar_variant;

typedef struct astar {
    const gp_tilegraph *graph;
    const uint8_t *costs;
    gp_tile *before;
    gpi_marks marks;
    gpi_buckets queue;
    int band_bits;
    gpi_cost diagonal;

    const gpi_heuristic *heuristic;
    gpi_heuristic_target goal; /* the first target, where the compiler can keep it at hand */
    gpi_cost slack, least_cost;
    gpi_landmarks landmarks; /* its `distances` may be NULL */
} astar;

/* The best place to stop so far. */
typedef struct astar_outcome {
    gp_tile tile;
    gpi_cost cost;
    double gap; /* to the goal; -1 on an end */
    bool is_cut_short;
    gpi_cost highest; /* of the costs of the tiles expanded */
} astar_outcome;

/* A tile that is being expanded. */
typedef struct astar_source {
    gp_tile tile;
    gpi_place place;
    gpi_cost cost;
} astar_source;

/* Narrow bands waste fewer expansions, and wide ones move fewer tiles on. A band is about an eighth
 * of a typical step, and no wider than the cheapest: with whole steps, often one value. */
GPI_INLINE int astar_band_bits(gpi_cost_survey costs, int32_t shape)
{
    gpi_cost step = shape == GP_GRID_SQUARE8 ? GPI_DIAGONAL : 1;
    return gpi_highest_bit((uint64_t)(step * gpi_min(costs.median, 8 * costs.least) / 8) | 1);
}

/* A lower bound on the cost from a tile to an end, in the search's unit. */
GPI_INLINE gpi_cost astar_estimate(const astar *s, astar_variant variant, gp_tile tile,
                                   gpi_place place)
{
    uint64_t unit = (uint64_t)gpi_astar_unit(variant.shape);
    gpi_cost length =
        variant.is_simple
            ? gpi_target_length(s->heuristic, variant.shape, tile, place, &s->goal, false)
            : gpi_heuristic_length(s->heuristic, variant.shape, tile, place);
    gpi_cost cost = (length > s->slack ? length - s->slack : 0) * s->least_cost;
    if (s->landmarks.distances) {
        gpi_cost bound = gpi_landmarks_bound(&s->landmarks, tile, GPI_LEAVING);
        cost = bound > cost ? bound : cost;
    }
    return (gpi_cost)(((uint64_t)cost + unit - 1) / unit);
}

GPI_INLINE gpi_cost astar_step_length(const astar *s, int32_t shape, int direction)
{
    bool is_diagonal = shape == GP_GRID_SQUARE8 && direction >= GP_DIRECTION_NORTH_WEST;
    return (GPI_STRAIGHT + is_diagonal * (s->diagonal - GPI_STRAIGHT)) / gpi_astar_unit(shape);
}

/* The mark that a step would give the tile that it enters. */
GPI_INLINE uint64_t astar_mark_after(const astar *s, astar_source from, gpi_cost length,
                                     gp_tile tile)
{
    return 2 * (uint64_t)(from.cost + length * s->costs[tile]) + ASTAR_QUEUED;
}

GPI_INLINE void astar_reach(astar *s, astar_variant variant, astar_source from, gp_tile tile,
                            gpi_place place, uint64_t mark)
{
    gpi_mark(s->marks, tile, mark);
    s->before[tile] = from.tile;
    if (s->landmarks.distances && variant.shape != GPI_SHAPE_BLOCKS) { /* for when it is expanded */
        int32_t width = s->graph->width;
        gpi_prefetch(gpi_landmark_distances(&s->landmarks, gpi_max(tile - width, 0)));
        gpi_prefetch(
            gpi_landmark_distances(&s->landmarks, gpi_min(tile + width, s->graph->tile_count)));
        gpi_prefetch(gpi_landmark_distances(&s->landmarks, gpi_max(tile - 1, 0)));
        gpi_prefetch(gpi_landmark_distances(&s->landmarks, tile + 1));
    }
    gpi_cost rest = astar_estimate(s, variant, tile, place);
    int64_t band = ((gpi_cost)(mark / 2) + rest) >> s->band_bits;
    bool needs_recheck = (rest == 0) | (band - s->queue.current >= GPI_BUCKET_COUNT);
    gpi_buckets_put(&s->queue, tile | needs_recheck * ASTAR_RECHECK, band);
}

/* Queues `tile` if the step is its cheapest path so far. */
GPI_INLINE void astar_relax(astar *s, astar_variant variant, astar_source from, gp_tile tile,
                            gpi_place place, int direction)
{
    uint64_t mark = astar_mark_after(s, from, astar_step_length(s, variant.shape, direction), tile);
    if (mark < gpi_mark_of(s->marks, tile)) {
        astar_reach(s, variant, from, tile, place, mark);
    }
}

/* Where costs are uneven, no processor can guess which steps will help. So those are picked out
 * first, without a branch. Hexes and blocks come here with even costs too, and gain a third from a
 * branch for each step; with the full heuristic in each, Clang would take minutes to compile that.
 */
GPI_INLINE void astar_expand_neighbours(astar *s, astar_variant variant, astar_source from)
{
    const gp_tilegraph *graph = s->graph;
    bool is_block = variant.shape == GPI_SHAPE_BLOCKS;
    bool is_hex = variant.shape == GP_GRID_HEX;
    const int32_t *offsets = is_block
                                 ? &graph->blocks.neighbours[4 * from.tile]
                                 : graph->offsets[is_hex ? gpi_graph_parity(graph, from.tile) : 0];
    int32_t base = is_block ? from.tile : 0; /* makes offsets of a block's neighbours */
    const gpi_place *steps = gpi_place_steps(graph, variant.shape);
    int direction_count = is_hex || variant.shape == GP_GRID_SQUARE8 ? GP_DIRECTION_COUNT : 4;
    unsigned exits = graph->exits[from.tile];
    if (variant.is_simple && (is_hex || is_block)) {
        GPI_EACH_DIRECTION_UNROLLED
        for (int d = 0; d < direction_count; d++) {
            if (exits >> d & 1) {
                astar_relax(s, variant, from, from.tile + offsets[d] - base,
                            (gpi_place){from.place.x + steps[d].x, from.place.y + steps[d].y}, d);
            }
        }
        return;
    }
    unsigned helpful = 0;
    GPI_EACH_DIRECTION_UNROLLED
    for (int d = 0; d < direction_count; d++) {
        /* A barred step stays where it is, which never helps. */
        gp_tile tile = from.tile + ((offsets[d] - base) & -(int32_t)(exits >> d & 1));
        uint64_t mark = astar_mark_after(s, from, astar_step_length(s, variant.shape, d), tile);
        helpful |= (unsigned)(mark < gpi_mark_of(s->marks, tile)) << d;
    }
    for (; helpful != 0; helpful &= helpful - 1) {
        int d = gpi_lowest_bit(helpful);
        gp_tile tile = from.tile + offsets[d] - base;
        gpi_place place = {from.place.x + steps[d].x, from.place.y + steps[d].y};
        astar_reach(s, variant, from, tile, place,
                    astar_mark_after(s, from, astar_step_length(s, variant.shape, d), tile));
    }
}

GPI_INLINE void astar_expand(astar *s, astar_variant variant, astar_source from)
{
    if (!variant.is_simple && gpi_graph_has_far_links(s->graph, from.tile, GPI_LEAVING)) {
        gpi_link links[GPI_MAX_LINKS];
        int count = gpi_graph_links(s->graph, from.tile, GPI_LEAVING, links);
        for (int i = 0; i < count; i++) {
            astar_relax(s, variant, from, links[i].tile,
                        gpi_place_of(s->graph, variant.shape, links[i].tile), links[i].direction);
        }
    } else {
        astar_expand_neighbours(s, variant, from);
    }
}

/* A tile that is reached again leaves its old entry behind. Should those ever fill the scratch,
 * this makes the queue afresh with one entry a tile, and the search moves each on to its bucket. */
static gpi_buckets astar_requeue(gpi_buckets queue, gpi_marks marks, int32_t tile_count)
{
    queue = gpi_buckets_open(queue.entries, queue.heads, queue.current);
    for (gp_tile tile = 0; tile < tile_count; tile++) {
        if (gpi_is_marked(marks, tile) && gpi_mark_of(marks, tile) & ASTAR_QUEUED) {
            gpi_buckets_put(&queue, tile | ASTAR_RECHECK, queue.current);
        }
    }
    return queue;
}

/* Keeps `tile` if it is the best place to stop so far. Returns whether it is an end. */
static inline bool astar_may_stop(const gp_pathfinder *finder, const gpi_query *query, gp_tile tile,
                                  gpi_cost cost, astar_outcome *best)
{
    bool is_end = finder->flags[tile] & GPI_TILE_END;
    if (is_end || query->takes_nearest) {
        double gap = is_end ? -1 : gpi_gap(finder->graph, tile, query->goals[0]);
        if (gap < best->gap || (gap == best->gap && cost < best->cost)) {
            best->tile = tile;
            best->cost = cost;
            best->gap = gap;
        }
    }
    return is_end;
}

GPI_INLINE void astar_begin(astar *s, gp_pathfinder *finder, gp_tile start, astar_variant variant,
                            int32_t heads[GPI_BUCKET_COUNT])
{
    s->band_bits = astar_band_bits(gpi_survey_costs(finder), variant.shape);
    gpi_place place = gpi_place_of(s->graph, variant.shape, start);
    int64_t band = astar_estimate(s, variant, start, place) >> s->band_bits;
    s->queue = gpi_buckets_open((gpi_bucket_entry *)finder->scratch, heads, band);
    gpi_mark(s->marks, start, ASTAR_QUEUED);
    gpi_buckets_put(&s->queue, start | ASTAR_RECHECK, band);
}

GPI_INLINE astar_outcome astar_run(gp_pathfinder *finder, const gpi_query *query, astar s,
                                   astar_variant variant)
{
    int32_t heads[GPI_BUCKET_COUNT];
    astar_begin(&s, finder, query->start, variant, heads);
    astar_outcome best = {GP_NO_TILE, 0, INFINITY, false, 0};
    gpi_cost limit = query->max_cost / gpi_astar_unit(variant.shape);
    int32_t budget = query->budget;
    bool takes_nearest = !variant.is_simple && query->takes_nearest;
    /* A tile too far from any end may yet lead to the nearest. */
    bool trusts_estimate = !takes_nearest;

    while (s.queue.used != 0) {
        if (s.queue.made > finder->queue_room) {
            s.queue = astar_requeue(s.queue, s.marks, s.graph->tile_count);
            continue;
        }
        int32_t entry = gpi_buckets_take(&s.queue);
        gp_tile tile = entry & (ASTAR_RECHECK - 1);
        uint64_t mark = gpi_mark_of(s.marks, tile);
        if (!(mark & ASTAR_QUEUED)) {
            continue;
        }
        gpi_cost cost = (gpi_cost)(mark / 2);
        gpi_place place = gpi_place_of(s.graph, variant.shape, tile);
        bool is_plain_entry =
            entry == tile && !takes_nearest && s.queue.current < limit >> s.band_bits;
        gpi_cost whole = is_plain_entry ? -1 : cost + astar_estimate(&s, variant, tile, place);
        bool is_too_costly = (trusts_estimate ? whole : cost) > limit;
        if (!is_plain_entry && whole >> s.band_bits > s.queue.current && !is_too_costly) {
            gpi_buckets_put(&s.queue, tile | ASTAR_RECHECK, whole >> s.band_bits);
            continue;
        }
        gpi_mark(s.marks, tile, mark - ASTAR_QUEUED);
        if (is_too_costly) {
            best.is_cut_short = true;
            if (trusts_estimate && s.queue.current << s.band_bits > limit) {
                break;
            }
        } else if ((whole == cost || takes_nearest) &&
                   astar_may_stop(finder, query, tile, cost, &best)) {
            trusts_estimate = true;
            limit = best.cost - !query->wants_fewest_turns; /* which needs every cheapest path */
        } else if (!variant.is_simple && finder->flags[tile] & GPI_TILE_STOP) {
            continue;
        } else if (budget-- > 0) {
            best.highest = cost > best.highest ? cost : best.highest;
            astar_expand(&s, variant, (astar_source){tile, place, cost});
        } else {
            best.is_cut_short = true;
            best.gap = best.gap < 0 ? 0 : best.gap; /* an end, but not proved the cheapest */
            break;
        }
    }
    return best;
}

GPI_INLINE astar_outcome astar_run_on_shape(gp_pathfinder *finder, const gpi_query *query,
                                            const astar *s, bool is_simple)
{
    switch (finder->graph->shape) {
    case GP_GRID_SQUARE4:
        return astar_run(finder, query, *s, (astar_variant){GP_GRID_SQUARE4, is_simple});
    case GP_GRID_SQUARE8:
        return astar_run(finder, query, *s, (astar_variant){GP_GRID_SQUARE8, is_simple});
    case GP_GRID_HEX:
        return astar_run(finder, query, *s, (astar_variant){GP_GRID_HEX, is_simple});
    default:
        return astar_run(finder, query, *s, (astar_variant){GPI_SHAPE_BLOCKS, is_simple});
    }
}

/* Turns the chain of tiles before `end` into a list from `start`, and returns its length. */
static int32_t astar_trace(gp_pathfinder *finder, gp_tile start, gp_tile end)
{
    int32_t length = 0;
    for (gp_tile tile = end; tile != start; tile = finder->tiles[tile]) {
        finder->scratch[length++] = tile;
    }
    return gpi_path_from_backward(finder, start, length, 0).length;
}

static gp_status astar_write_path(gp_pathfinder *finder, const gpi_query *query, gpi_marks marks,
                                  const astar_outcome *best, gp_path *path)
{
    if (best->gap >= 0 && !query->takes_nearest) {
        return best->is_cut_short ? GP_STATUS_OVER_BUDGET : GP_STATUS_UNREACHABLE;
    }
    bool is_end = best->gap < 0;
    int32_t length = query->wants_fewest_turns && is_end
                         ? gpi_trace_fewest_turns(finder, query, marks, best->cost)
                         : astar_trace(finder, query->start, best->tile);
    /* A search that was cut short may have found a cheaper path to part of this one. */
    gpi_cost cost = is_end ? best->cost * gpi_astar_unit(finder->graph->shape)
                           : gpi_walk_cost(finder->graph, finder->tiles, length);
    *path = (gp_path){finder->tiles, length, gpi_cost_to_double(cost)};
    return is_end ? GP_STATUS_OK : GP_STATUS_PARTIAL;
}

gp_status gpi_astar(gp_pathfinder *finder, const gpi_query *query, gp_path *path)
{
    const gp_tilegraph *graph = finder->graph;
    gpi_heuristic heuristic;
    gpi_heuristic_init(&heuristic, graph, query->start, query->goals, query->goal_count,
                       GPI_LEAVING);
    bool has_one_end = query->goal_count == 1 && query->slack == 0 && query->end_count == 1;
    const gpi_landmarks *landmarks =
        has_one_end ? gpi_landmarks_toward(finder, query->ends[0]) : NULL;
    astar s = {.graph = graph,
               .costs = graph->costs,
               .before = finder->tiles,
               .marks = gpi_marks_open(finder),
               .diagonal = graph->diagonal,
               .heuristic = &heuristic,
               .goal = heuristic.targets[0],
               .slack = query->slack,
               .least_cost = gpi_survey_costs(finder).least,
               .landmarks = landmarks ? *landmarks : (gpi_landmarks){0}};
    gpi_mark_all(s.marks, query->avoid, query->avoid_count, 0);
    bool is_simple = !query->takes_nearest && query->stop_count == 0 &&
                     graph->extra_links.count == 0 && gpi_heuristic_is_direct(&heuristic);
    astar_outcome best = is_simple ? astar_run_on_shape(finder, query, &s, true)
                                   : astar_run_on_shape(finder, query, &s, false);
    gp_status status = astar_write_path(finder, query, s.marks, &best, path);
    gpi_cost costliest_step = GP_MAX_COST * GPI_DIAGONAL / gpi_astar_unit(graph->shape);
    gpi_marks_close(finder, 2 * (uint64_t)(best.highest + costliest_step) + ASTAR_QUEUED);
    return status;
}
