/* Jump point search (Harabor and Grastien, 2011 and 2014), on four-way grids as well as eight-way.
 *
 * Where all tiles cost the same, any cheapest path can be rearranged to take its sweeping steps
 * (see jump_boards.h) as early as it can. Then it leaves a run only at a turn, so it is a chain of
 * legs, each a sweep and then a run, from turn to turn. This is A* on those turns alone. The boards
 * say which tiles of a sweep have a run that finds a turn, so all the others cost nothing, and a
 * leg that ends on the target is seen from the target's own open row and column.
 *
 * That rearranging looks only at the 3 by 3 tiles round a bend. So a few unusual tiles and far
 * links need only that the search halts beside them, and asks the graph where to go on.
 *
 * It searches from the ends back to the start, so that parents lead along the path in order. What
 * cannot be predicted is done without a branch, as a wrong guess costs as much as a whole run. */
#include "jump.h"

#include "buckets.h"
#include "jump_state.h"
#include "jump_trace.h"

#include <stdlib.h>

enum {
    SWEEP_STRETCH = GPI_WINDOW / GPI_LANE_COUNT, /* the tiles of a sweep that one read shows */
    ENOUGH_TURNS = 4,                            /* found by one sweep, before it pauses */
    SMALL_JUMP_SEARCH = 16, /* nodes; what pays only in a larger search waits until then */
    NEAR_JUMP_STEPS = 16,
    JUMP_BUCKET_SHIFT = 28 /* a bucket is 1.2 steps of cost 1 wide */
};

/* GPI_LANE_ONWARD's bit of each tile in a window. */
#define ONWARD_LANE UINT64_C(0x4924924924924924)

/* What is constant in each compiled copy of the search. */
typedef struct jump_variant {
    int courses;   /* the boards' count of them */
    bool is_plain; /* every tile costs 1, and the links and diagonals are the default ones */
} jump_variant;

static void release_jump_memory(const gp_allocator *allocator, void *state)
{
    gpi_release(allocator, ((gpi_jump_memory *)state)->boards.bits);
    gpi_release(allocator, state);
}

static unsigned has_side_exit(unsigned exits, int32_t x, int32_t y)
{
    return exits >> (x != 0 ? GP_DIRECTION_WEST + (x > 0) : GP_DIRECTION_NORTH + (y > 0)) & 1;
}

static bool reserve_jump_memory(gp_pathfinder *finder)
{
    if (finder->jump.state) {
        return true;
    }
    const gp_tilegraph *graph = finder->graph;
    gpi_jump_memory *state = gpi_allocate(&graph->allocator, 1, sizeof *state);
    if (!state || !gpi_boards_init(&state->boards, graph)) {
        gpi_release(&graph->allocator, state);
        return false;
    }
    int courses = state->boards.course_count;
    for (int i = 0; i < courses; i++) {
        const gpi_course *run = &state->boards.runs[i];
        for (unsigned exits = 0; exits < 16; exits++) {
            unsigned left = has_side_exit(exits, run->step_y, -run->step_x) << i;
            unsigned right = has_side_exit(exits, -run->step_y, run->step_x)
                             << (i + courses - 1) % courses;
            state->turn_sweeps[i][exits] = (uint8_t)(left | right);
        }
    }
    finder->jump = (gpi_part){state, release_jump_memory};
    return true;
}

GPI_INLINE gpi_cost jump_step_cost(const gpi_jump_state *search, bool is_diagonal,
                                   jump_variant variant)
{
    if (variant.is_plain) {
        return is_diagonal ? GPI_DIAGONAL : GPI_STRAIGHT;
    }
    return is_diagonal ? search->diagonal : search->straight;
}

/* The cost from a tile to the target over usual ground, walls and seams aside. */
GPI_INLINE gpi_cost jump_open_cost(const gpi_jump_state *search, gp_tile tile, jump_variant variant)
{
    int32_t y = gpi_graph_row(search->graph, tile);
    int32_t across = abs(tile - y * search->graph->width - search->target_x);
    int32_t down = abs(y - search->target_y);
    int32_t diagonals = variant.courses == 4 ? gpi_min(across, down) : 0;
    gpi_cost straight = jump_step_cost(search, false, variant);
    return (across + down) * straight -
           diagonals * (2 * straight - jump_step_cost(search, true, variant));
}

GPI_INLINE gpi_cost jump_estimate(const gpi_jump_state *search, const gpi_jump_node *from,
                                  jump_variant variant)
{
    gpi_cost rest;
    if (variant.is_plain || search->is_direct) {
        rest = jump_open_cost(search, from->tile, variant);
    } else {
        int32_t shape = variant.courses == 4 ? GP_GRID_SQUARE8 : GP_GRID_SQUARE4;
        gpi_cost length = gpi_heuristic_length(&search->heuristic, shape, from->tile,
                                               gpi_place_of(search->graph, shape, from->tile));
        rest = length * search->memory->boards.usual_cost - search->savings;
        rest = rest > length * search->least_cost ? rest : length * search->least_cost;
    }
    if (search->landmarks) {
        gpi_cost bound = gpi_landmarks_bound(search->landmarks, from->tile, GPI_ENTERING);
        rest = bound > rest ? bound : rest;
    }
    return from->cost + rest;
}

/* The steps from `place` to the next bit that is set, or with `invert` all ones, clear. */
GPI_INLINE int32_t steps_to_bit(const uint8_t *bits, int32_t place, uint64_t invert)
{
    for (int32_t steps = 1;; steps += GPI_WINDOW) {
        uint64_t window = gpi_bits_from(bits, place + steps) ^ invert;
        if (window << (64 - GPI_WINDOW) != 0) {
            return steps + gpi_lowest_bit(window);
        }
    }
}

/* Whether a sweep of up to `steps` from (x, y), and then a run, can end on the target. */
GPI_INLINE bool meets_target(const gpi_jump_state *search, int sweep, int32_t x, int32_t y,
                             int32_t steps, int courses)
{
    const gpi_course *course = &search->memory->boards.sweeps[sweep];
    int32_t down = (search->target_y - y) * course->step_y;
    int32_t across = (search->target_x - x) * (courses == 4 ? course->step_x : -course->step_y);
    int32_t step = courses == 4 ? gpi_min(across, down) : down;
    int32_t to_right = courses == 4 ? (across - down) * (1 - 2 * (sweep & 1)) : across;
    int32_t right = search->approaches[sweep];
    int32_t left = search->approaches[(sweep + 1) & (courses - 1)];
    return ((uint32_t)step <= (uint32_t)steps) &
           ((uint32_t)(to_right + left) <= (uint32_t)(right + left));
}

/* Keeps a path that ends with a leg from a node, if it is the best so far. */
GPI_INLINE void offer_whole_path(gpi_jump_state *search, int32_t from, gpi_cost cost,
                                 jump_variant variant)
{
    if (!variant.is_plain && search->tie_break) {
        cost -= cost % GPI_STRAIGHT;
    }
    search->last = cost < search->best ? from : search->last;
    search->best = cost < search->best ? cost : search->best;
    search->has_cut_short = true;
}

/* A bit for each diagonal sweep that can take its first step from a tile. */
static inline unsigned open_sweeps(const gp_tilegraph *graph, gp_tile tile)
{
    unsigned sweeps = 0;
    for (int sweep = 0; sweep < 4; sweep++) {
        sweeps |= (graph->entries[tile] >> gpi_sweep_directions[1][sweep] & 1U) << sweep;
    }
    return sweeps;
}

/* The boards end a sweep before a halt or a cut corner, though the graph may allow that step. Past
 * a corner, the path may bend round it. */
GPI_INLINE void step_past_sweep(gpi_jump_state *search, int32_t from, int sweep, gp_tile tile,
                                gpi_cost cost, jump_variant variant)
{
    const gp_tilegraph *graph = search->graph;
    const gpi_boards *boards = &search->memory->boards;
    bool is_diagonal = variant.courses == 4;
    int direction = (int)gpi_sweep_directions[is_diagonal][sweep];
    gp_tile next = tile + boards->sweeps[sweep].step;
    if (graph->entries[tile] >> direction & 1 && !gpi_is_shown_obstacle(boards, next)) {
        unsigned bends = 0;
        if (is_diagonal) {
            bends = (unsigned)graph->solid[tile + boards->runs[sweep].step] << (sweep + 3) % 4 |
                    (unsigned)graph->solid[tile + boards->runs[(sweep + 1) % 4].step]
                        << (sweep + 1) % 4;
            bends &= open_sweeps(graph, next);
        }
        gpi_jump_offer(search, next, cost + jump_step_cost(search, is_diagonal, variant), from,
                       GPI_JUMP_BY_STEP, bends | 1U << sweep, direction);
    }
}

/* Follows a sweep from a node, and offers the turns that its runs find. Once it has found some it
 * leaves the rest as a node of its own, which may never be needed. False if nodes run out. */
GPI_INLINE bool follow_sweep(gpi_jump_state *search, int32_t from, int bit_of_sweeps,
                             jump_variant variant)
{
    const int courses = variant.courses;
    const bool is_one_run = !variant.is_plain && bit_of_sweeps >= GPI_JUMP_FIRST_RUN_BIT;
    const int sweep = bit_of_sweeps - is_one_run * GPI_JUMP_FIRST_RUN_BIT;
    const gpi_boards *boards = &search->memory->boards;
    const gpi_course *course = &boards->sweeps[sweep];
    const gpi_cost step_cost = jump_step_cost(search, courses == 4, variant);
    gp_tile tile = search->nodes[from].tile;
    gpi_cost cost = search->nodes[from].cost;
    /* On a four-way grid, one of the first two runs leads back to where the node was reached from.
     */
    unsigned came_by = (unsigned)search->nodes[from].run;
    uint64_t backward = courses == 2 ? (uint64_t)(came_by < 2) << (came_by == (unsigned)sweep) : 0;
    for (int32_t before = search->count; search->count < before + ENOUGH_TURNS; backward = 0) {
        int32_t y = gpi_graph_row(search->graph, tile);
        int32_t x = tile - y * search->graph->width;
        uint64_t window = gpi_bits_from(boards->bits, gpi_course_place(course, x, y));
        window &= is_one_run ? 1 << GPI_LANE_RIGHT : UINT64_MAX;
        int end = gpi_lowest_bit((~window & ONWARD_LANE) |
                                 UINT64_C(1) << (GPI_LANE_COUNT * SWEEP_STRETCH - 1));
        int32_t last_step = end / GPI_LANE_COUNT;
        if (meets_target(search, sweep, x, y, last_step, courses)) {
            offer_whole_path(search, from, cost + jump_open_cost(search, tile, variant), variant);
            if (variant.is_plain || search->is_direct) {
                return true;
            }
        }
        if (search->count + end + 1 >= search->capacity) {
            return false;
        }
        uint64_t finds = window & ~(ONWARD_LANE | backward) & ((UINT64_C(1) << end) - 1);
        for (; finds != 0; finds &= finds - 1) {
            int32_t bit = gpi_lowest_bit(finds);
            int32_t steps = (int32_t)((uint32_t)bit / GPI_LANE_COUNT);
            int side = (sweep + bit - steps * GPI_LANE_COUNT) & (courses - 1);
            const gpi_course *run = &boards->runs[side];
            int32_t place = gpi_course_place(run, x, y) + steps * gpi_course_stride(run, course);
            int32_t length = steps_to_bit(boards->bits, place, 0);
            gpi_jump_offer(search, tile + steps * course->step + length * run->step,
                           cost + steps * step_cost +
                               length * jump_step_cost(search, false, variant),
                           from, side, 0, -1);
        }
        if (!(window >> end & 1)) {
            if (!variant.is_plain && !is_one_run) {
                step_past_sweep(search, from, sweep, tile + last_step * course->step,
                                cost + last_step * step_cost, variant);
            }
            return true;
        }
        tile += SWEEP_STRETCH * course->step;
        cost += SWEEP_STRETCH * step_cost;
    }
    search->nodes[search->count++] =
        (gpi_jump_node){cost, tile, from, 0, GPI_JUMP_NO_TURN, (uint8_t)(1 << sweep), -1};
    return true;
}

/* A run that has come to the end of a wall may bend round it. */
GPI_INLINE void choose_sweeps(const gpi_jump_state *search, gpi_jump_node *added,
                              jump_variant variant)
{
    if (added->run >= 0 && (variant.is_plain || added->run < GPI_JUMP_BY_STEP)) {
        const gpi_boards *boards = &search->memory->boards;
        const uint8_t *exits = search->graph->exits + added->tile;
        const uint8_t *sweeps = search->memory->turn_sweeps[added->run];
        added->sweeps =
            !variant.is_plain && boards->cuts_corners
                ? (uint8_t)(sweeps[~exits[0] & 15] & open_sweeps(search->graph, added->tile))
                : sweeps[exits[0] & ~exits[-boards->runs[added->run].step] & 15];
    }
}

GPI_INLINE void prefetch_sweep(const gpi_jump_state *search, const gpi_jump_node *node,
                               jump_variant variant)
{
    const gpi_boards *boards = &search->memory->boards;
    gpi_place place = gpi_place_of(search->graph, GP_GRID_SQUARE8, node->tile);
    int sweep = gpi_lowest_bit(node->sweeps | 1U << (variant.courses - 1));
    gpi_prefetch(boards->bits + (gpi_course_place(&boards->sweeps[sweep], place.x, place.y) >> 3));
}

/* False if nodes run out. */
GPI_INLINE bool expand_jump_node(gpi_jump_state *search, int32_t index, jump_variant variant)
{
    const gpi_jump_node *from = &search->nodes[index];
    if (!variant.is_plain && from->tile == search->target) {
        offer_whole_path(search, index, from->cost, variant);
        return true;
    }
    if (!variant.is_plain && gpi_jump_is_halt(search, from->tile) &&
        !gpi_jump_expand_halt(search, index)) {
        return false;
    }
    for (unsigned sweeps = from->sweeps; sweeps != 0; sweeps &= sweeps - 1) {
        if (!follow_sweep(search, index, gpi_lowest_bit(sweeps), variant)) {
            return false;
        }
    }
    return true;
}

/* Of the nodes that the search sets out from. */
GPI_INLINE gpi_cost least_jump_estimate(const gpi_jump_state *search, jump_variant variant)
{
    gpi_cost least = INT64_MAX;
    for (int32_t i = 0; i < search->count; i++) {
        gpi_cost estimate = jump_estimate(search, &search->nodes[i], variant);
        least = estimate < least ? estimate : least;
    }
    return least;
}

GPI_INLINE int32_t buckets_to_node(const gpi_buckets *queue, const gpi_jump_node *node)
{
    return (int32_t)(node->bucket - (uint32_t)queue->current);
}

GPI_INLINE void queue_jump_node(gpi_buckets *queue, const gpi_jump_node *nodes, int32_t index)
{
    gpi_buckets_put(queue, index, queue->current + buckets_to_node(queue, &nodes[index]));
}

/* The order within a bucket is loose, so a search may expand a tile again, and goes on until no
 * bucket can beat its best path. Taking the newest first follows one of many equal paths to its
 * end. */
GPI_INLINE int32_t take_jump_node(gpi_buckets *queue, const gpi_jump_node *nodes)
{
    int32_t index = gpi_buckets_take(queue);
    while (buckets_to_node(queue, &nodes[index]) > 0) { /* it was beyond the ring */
        queue_jump_node(queue, nodes, index);
        index = gpi_buckets_take(queue);
    }
    return index;
}

GPI_INLINE gp_status run_jump_search(gpi_jump_state *search, const gpi_landmarks *landmarks,
                                     int32_t budget, jump_variant variant)
{
    /* Landmarks lie far apart in memory, so a search for a near target tries without them first. */
    bool is_near = jump_open_cost(search, search->nodes[0].tile, variant) <
                   NEAR_JUMP_STEPS * jump_step_cost(search, false, variant);
    search->landmarks = is_near ? NULL : landmarks;
    int shift =
        JUMP_BUCKET_SHIFT +
        (variant.is_plain ? 0 : gpi_highest_bit((uint64_t)search->memory->boards.usual_cost));
    int32_t heads[GPI_BUCKET_COUNT];
    gpi_buckets queue = gpi_buckets_open((gpi_bucket_entry *)(search->nodes + search->capacity),
                                         heads, least_jump_estimate(search, variant) >> shift);
    for (int32_t pushed = 0, popped = 0; popped < search->count; popped++) {
        if (popped == SMALL_JUMP_SEARCH) {
            search->landmarks = landmarks;
        }
        for (; pushed < search->count; pushed++) {
            gpi_jump_node *added = &search->nodes[pushed];
            choose_sweeps(search, added, variant);
            prefetch_sweep(search, added, variant);
            added->bucket = (uint32_t)(jump_estimate(search, added, variant) >> shift);
            queue_jump_node(&queue, search->nodes, pushed);
        }
        int32_t index = take_jump_node(&queue, search->nodes);
        const gpi_jump_node *from = &search->nodes[index];
        if (from->run >= 0 && search->latest[from->tile] != index) {
            continue;
        }
        if (queue.current >= search->best >> shift) {
            search->has_cut_short = true;
            if (queue.current > search->best >> shift) {
                break;
            }
            if (jump_estimate(search, from, variant) >= search->best) {
                continue;
            }
        }
        if (budget-- == 0) {
            return GP_STATUS_OVER_BUDGET;
        }
        if (!expand_jump_node(search, index, variant)) {
            return GP_STATUS_TOO_LARGE;
        }
    }
    if (search->last < 0) {
        return search->has_cut_short ? GP_STATUS_OVER_BUDGET : GP_STATUS_UNREACHABLE;
    }
    return GP_STATUS_OK;
}

static void measure_unusual_graph(gpi_jump_state *search, gp_pathfinder *finder,
                                  const gpi_query *query)
{
    const gp_tilegraph *graph = finder->graph;
    gpi_cost_survey costs = gpi_survey_costs(finder);
    gpi_cost longest_step = gpi_graph_step_length(graph, GP_DIRECTION_NORTH_WEST);
    search->tie_break = graph->shape == GP_GRID_SQUARE8 && longest_step == GPI_STRAIGHT;
    search->straight = GPI_STRAIGHT * costs.median;
    search->diagonal = longest_step * costs.median + search->tie_break;
    search->least_cost = costs.least;
    search->savings = 0;
    for (int32_t cost = costs.least; cost < costs.median; cost++) {
        search->savings += longest_step * (costs.median - cost) * graph->cost_counts[cost];
    }
    gpi_heuristic_init(&search->heuristic, graph, query->ends[0], &query->start, 1, GPI_ENTERING);
    search->is_direct = search->savings == 0 && gpi_heuristic_is_direct(&search->heuristic);
    if (search->tie_break) {
        search->best = (query->max_cost / GPI_STRAIGHT + 1) * GPI_STRAIGHT;
    }
}

GPI_INLINE gp_status find_by_jumps(gp_pathfinder *finder, const gpi_query *query, gp_path *path,
                                   jump_variant variant)
{
    const gp_tilegraph *graph = finder->graph;
    gp_tile start = query->start;
    gpi_jump_state search; /* not zeroed: its heuristic would be much of a short query's time */
    search.graph = graph;
    search.memory = finder->jump.state;
    search.nodes = (gpi_jump_node *)finder->scratch;
    search.count = query->end_count;
    search.capacity = graph->tile_count / 4; /* each with an entry of the queue, after them all */
    search.latest = finder->tiles;
    search.target = start;
    search.target_x = gpi_graph_column(graph, start);
    search.target_y = gpi_graph_row(graph, start);
    search.best = query->max_cost + 1;
    search.last = -1;
    search.has_cut_short = false;
    if (search.count >= search.capacity) {
        return GP_STATUS_TOO_LARGE;
    }
    if (!variant.is_plain) {
        measure_unusual_graph(&search, finder, query);
    }
    const gpi_boards *boards = &search.memory->boards;
    bool is_shown_open = variant.is_plain || !gpi_is_unusual_tile(boards, graph, start);
    for (int i = 0; i < variant.courses; i++) { /* looking along the opposite run */
        int32_t place = gpi_course_place(&boards->runs[i ^ variant.courses / 2], search.target_x,
                                         search.target_y);
        place += GPI_PLANE_OPEN * boards->plane_size;
        search.approaches[i] =
            is_shown_open ? steps_to_bit(boards->bits, place, UINT64_MAX) - 1 : 0;
    }
    for (int i = 0; i < search.count; i++) {
        search.nodes[i] = (gpi_jump_node){
            0, query->ends[i], -1, 0, GPI_JUMP_NO_TURN, (uint8_t)((1 << variant.courses) - 1), -1};
    }
    const gpi_landmarks *landmarks = gpi_landmarks_toward(finder, start);
    gp_status status = run_jump_search(&search, landmarks, query->budget, variant);
    if (status == GP_STATUS_OK) {
        int32_t length = gpi_jump_trace(graph, search.nodes, search.last, start, finder->tiles);
        *path = (gp_path){finder->tiles, length, gpi_cost_to_double(search.best)};
    }
    return status;
}

static gp_status find_by_any_variant(gp_pathfinder *finder, const gpi_query *query,
                                     const gpi_boards *boards, gp_path *path)
{
    const gp_tilegraph *graph = finder->graph;
    bool is_plain = graph->cost_counts[1] == graph->tile_count &&
                    gpi_graph_has_plain_links(graph) && !boards->flags;
    if (boards->course_count == 2) {
        return is_plain ? find_by_jumps(finder, query, path, (jump_variant){2, true})
                        : find_by_jumps(finder, query, path, (jump_variant){2, false});
    }
    return is_plain && !boards->cuts_corners && graph->diagonal == GPI_DIAGONAL
               ? find_by_jumps(finder, query, path, (jump_variant){4, true})
               : find_by_jumps(finder, query, path, (jump_variant){4, false});
}

gp_status gpi_jump_find(gp_pathfinder *finder, const gpi_query *query, bool heeds_obstacles,
                        gp_path *path)
{
    if (!reserve_jump_memory(finder)) {
        return GP_STATUS_OUT_OF_MEMORY;
    }
    const gp_tilegraph *graph = finder->graph;
    gpi_boards *boards = &((gpi_jump_memory *)finder->jump.state)->boards;
    if (boards->revision != graph->revision) {
        gpi_boards_update(boards, graph, gpi_survey_costs(finder).median);
    }
    if (heeds_obstacles) {
        gpi_boards_show_obstacles(boards, graph, query, finder->flags);
    }
    gp_status status = find_by_any_variant(finder, query, boards, path);
    if (heeds_obstacles) {
        gpi_boards_show_obstacles(boards, graph, query, NULL);
    }
    return status;
}
