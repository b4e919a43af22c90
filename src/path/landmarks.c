/* Chooses landmarks, and judges whether they can still be trusted.
 *
 * Each landmark is a tile far from those before it, in the largest part of the graph. An
 * edit that makes paths costlier leaves every bound too low, which is safe. So the landmarks keep a
 * copy of the ground that they measured, and stand aside while any of it is easier than it was. */
#include "landmarks.h"

#include "../search/flood.h"
#include "cluster_memory.h"
#include "jump.h"

typedef struct landmark_ground {
    uint8_t solid, cuts, cost;
    bool is_eased; /* the tile is now more open, less cut or cheaper */
} landmark_ground;

typedef struct landmark_memory {
    gpi_landmarks landmarks;
    void *block;              /* holds the distances, which are aligned within it */
    landmark_ground *grounds; /* by tile */
    gpi_extra_link *extra_links;
    int32_t extra_link_count;

    uint64_t revision; /* of the graph that the rest describes */
    int32_t eased_count;
    bool has_new_link;
} landmark_memory;

static void release_landmark_memory(const gp_allocator *allocator, void *state)
{
    landmark_memory *memory = state;
    if (memory) {
        gpi_release(allocator, memory->block);
        gpi_release(allocator, memory->grounds);
        gpi_release(allocator, memory->extra_links);
        gpi_release(allocator, memory);
    }
}

/* Copies the graph's ground, and makes room for the distances. NULL if memory runs out. */
static landmark_memory *make_landmark_memory(const gp_tilegraph *graph)
{
    const gp_allocator *allocator = &graph->allocator;
    landmark_memory *made = gpi_allocate(allocator, 1, sizeof *made);
    if (!made) {
        return NULL;
    }
    made->extra_link_count = graph->extra_links.count;
    bool is_symmetric = gpi_graph_has_even_costs(graph) && gpi_graph_is_two_way(graph);
    made->landmarks.stride = (2 - is_symmetric) * GPI_LANDMARK_COUNT;
    size_t tile_size = (size_t)made->landmarks.stride * sizeof(int16_t);
    made->block = gpi_allocate(allocator, (size_t)graph->tile_count + 1, tile_size);
    made->grounds = gpi_allocate(allocator, (size_t)graph->tile_count, sizeof(landmark_ground));
    made->extra_links =
        gpi_allocate(allocator, (size_t)made->extra_link_count, sizeof(gpi_extra_link));
    if (!made->block || !made->grounds || !made->extra_links) {
        release_landmark_memory(allocator, made);
        return NULL;
    }
    made->landmarks.distances =
        (int16_t *)((char *)made->block + tile_size - (uintptr_t)made->block % tile_size);
    for (gp_tile tile = 0; tile < graph->tile_count; tile++) {
        made->grounds[tile] =
            (landmark_ground){graph->solid[tile], graph->cuts[tile], graph->costs[tile], false};
    }
    for (int32_t i = 0; i < made->extra_link_count; i++) {
        made->extra_links[i] = ((const gpi_extra_link *)graph->extra_links.items)[i];
    }
    made->revision = graph->revision;
    return made;
}

static gp_tile flood_to_farthest(gpi_flood *flood, const gp_tilegraph *graph, gp_tile tile)
{
    gpi_flood_run(flood, graph, &tile, 1, GPI_ENTERING, GPI_NO_PATH);
    return flood->count > 0 ? flood->tiles[flood->count - 1] : tile;
}

/* An outlying tile of the largest part of the graph. `seen` has room for a mark on each tile. */
static gp_tile find_first_landmark(gpi_flood *flood, const gp_tilegraph *graph, int32_t *seen)
{
    memset(seen, 0, (size_t)graph->tile_count * sizeof *seen);
    gp_tile first = 0;
    int32_t largest = 0;
    /* One-way links let floods overlap, so this counts down the work as well as the tiles. */
    int32_t unseen = graph->tile_count;
    for (gp_tile tile = 0; tile < graph->tile_count && unseen > largest; tile++) {
        if (graph->solid[tile] || seen[tile]) {
            continue;
        }
        gp_tile farthest = flood_to_farthest(flood, graph, tile);
        for (int32_t i = 0; i < flood->count; i++) {
            seen[flood->tiles[i]] = 1;
        }
        unseen -= flood->count;
        first = flood->count > largest ? farthest : first;
        largest = gpi_max(largest, flood->count);
    }
    return first;
}

/* The finest unit in which a cost of `span` fits. Where all costs are whole steps and a step will
 * do, nothing is rounded, so that searches can still tell ties. */
static void choose_landmark_unit(gpi_landmarks *landmarks, const gp_tilegraph *graph, gpi_cost span)
{
    gpi_cost unit = span / INT16_MAX + 1;
    bool is_exact = graph->shape != GP_GRID_SQUARE8 && unit <= GPI_STRAIGHT;
    landmarks->unit = is_exact ? GPI_STRAIGHT : unit;
    landmarks->rounding = is_exact ? 0 : unit - 1;
}

/* A tile's distances to the landmarks so far, in units. */
typedef struct landmark_remoteness {
    int32_t least, sum;
} landmark_remoteness;

/* Writes down a flood as one of each tile's distances. Given `tiles`, it returns the next landmark.
 * A landmark helps the paths that point at it, so this leans toward the rim of the map. */
static gp_tile record_landmark_flood(gpi_landmarks *landmarks, int column, const gpi_flood *flood,
                                     int32_t tile_count, landmark_remoteness *tiles)
{
    gp_tile next = 0;
    int64_t best = 0;
    for (gp_tile tile = 0; tile < tile_count; tile++) {
        /* A distance that is cut off at the top, as those of no path are, still gives a bound. */
        int16_t distance = INT16_MAX;
        if (flood->costs[tile] != GPI_NO_PATH) {
            gpi_cost units = flood->costs[tile] / landmarks->unit;
            distance = (int16_t)(units < INT16_MAX ? units : INT16_MAX);
        }
        if (tiles && flood->costs[tile] != GPI_NO_PATH) {
            landmark_remoteness *remote = &tiles[tile];
            *remote =
                (landmark_remoteness){gpi_min(remote->least, distance), remote->sum + distance};
            int64_t score = (int64_t)remote->least * remote->sum * remote->sum;
            next = score > best ? tile : next;
            best = score > best ? score : best;
        }
        landmarks->distances[(size_t)tile * (size_t)landmarks->stride + (size_t)column] = distance;
    }
    return next;
}

static void measure_landmarks(gpi_landmarks *landmarks, gpi_flood *flood, const gp_tilegraph *graph,
                              int32_t *scratch)
{
    gp_tile landmark = find_first_landmark(flood, graph, scratch);
    landmark_remoteness *tiles = (landmark_remoteness *)scratch;
    for (gp_tile tile = 0; tile < graph->tile_count; tile++) {
        tiles[tile] = (landmark_remoteness){INT16_MAX, 0};
    }
    for (int i = 0; i < GPI_LANDMARK_COUNT; i++) {
        gp_tile farthest = flood_to_farthest(flood, graph, landmark);
        if (i == 0) {
            choose_landmark_unit(landmarks, graph, flood->count > 0 ? flood->costs[farthest] : 0);
        }
        gp_tile next = record_landmark_flood(landmarks, i, flood, graph->tile_count, tiles);
        if (landmarks->stride > GPI_LANDMARK_COUNT) {
            gpi_flood_run(flood, graph, &landmark, 1, GPI_LEAVING, GPI_NO_PATH);
            record_landmark_flood(landmarks, GPI_LANDMARK_COUNT + i, flood, graph->tile_count,
                                  NULL);
        }
        landmark = next;
    }
}

gp_status gp_pathfinder_prepare(gp_pathfinder *finder)
{
    if (!finder) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    const gp_tilegraph *graph = finder->graph;
    if (gpi_clusters_suit(graph) && !gpi_jump_suits(finder, GPI_JUMP_BEATS_PORTALS) &&
        !gpi_portals_prepare(finder)) {
        return GP_STATUS_OUT_OF_MEMORY;
    }
    landmark_memory *made = make_landmark_memory(graph);
    gpi_flood flood;
    if (!made || !gpi_flood_init(&flood, graph)) {
        release_landmark_memory(&graph->allocator, made);
        return GP_STATUS_OUT_OF_MEMORY;
    }
    measure_landmarks(&made->landmarks, &flood, graph, finder->scratch);
    gpi_flood_release(&flood, graph);
    release_landmark_memory(&graph->allocator, finder->landmarks.state);
    finder->landmarks = (gpi_part){made, release_landmark_memory};
    return GP_STATUS_OK;
}

static void compare_ground(landmark_memory *memory, const gp_tilegraph *graph, gp_tile tile)
{
    landmark_ground *then = &memory->grounds[tile];
    bool is_eased = graph->solid[tile] < then->solid || (then->cuts & ~graph->cuts[tile]) != 0 ||
                    graph->costs[tile] < then->cost;
    memory->eased_count += is_eased - then->is_eased;
    then->is_eased = is_eased;
}

static bool has_new_link(const landmark_memory *memory, const gp_tilegraph *graph)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < memory->extra_link_count && kept < graph->extra_links.count; i++) {
        const gp_tile *ends = memory->extra_links[i].tiles;
        for (const gpi_extra_link *link = gpi_first_extra_link(graph, ends[0], GPI_LEAVING); link;
             link = gpi_next_extra_link(graph, link, GPI_LEAVING)) {
            kept += link->tiles[1] == ends[1];
        }
    }
    return kept < graph->extra_links.count;
}

static void catch_up_landmarks(landmark_memory *memory, const gp_tilegraph *graph)
{
    if (gpi_graph_remembers(graph, memory->revision)) {
        for (uint64_t revision = memory->revision; revision < graph->revision; revision++) {
            compare_ground(memory, graph, gpi_graph_edited(graph, revision));
        }
    } else {
        for (gp_tile tile = 0; tile < graph->tile_count; tile++) {
            compare_ground(memory, graph, tile);
        }
    }
    memory->has_new_link = has_new_link(memory, graph);
    memory->revision = graph->revision;
}

const gpi_landmarks *gpi_landmarks_toward(gp_pathfinder *finder, gp_tile goal)
{
    landmark_memory *memory = finder->landmarks.state;
    if (!memory) {
        return NULL;
    }
    if (memory->revision != finder->graph->revision) {
        catch_up_landmarks(memory, finder->graph);
    }
    memory->landmarks.goal = gpi_landmark_distances(&memory->landmarks, goal);
    return memory->eased_count == 0 && !memory->has_new_link ? &memory->landmarks : NULL;
}
