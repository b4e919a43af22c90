/* The tower-defence question: would making some tiles solid cut a source from the goal?
 *
 * Every way through the new walls comes in and goes out by the tiles round them. So a flood starts
 * from each of those, all in step, and floods merge where they meet. One that runs dry has found a
 * whole piece of the map, and when only one still runs, the rest of the map is its own. The work is
 * the walk round the tower, or the size of what it would shut in: as a rule a few dozen tiles.
 *
 * With one-way links, the floods keep to two-way ones, and prove only that nothing changes if they
 * all meet. If they do not, one more runs backward from the goal. */
#include "marks.h"
#include "neighbours.h"
#include "regions.h"

typedef struct question {
    const gp_tile *walls;
    int32_t wall_count;
    const gp_tile *sources;
    int32_t source_count;
    gp_tile goal;
} question;

/* A new wall is marked 0, and a flooded tile with the number of its flood, from 1. */
typedef struct floods {
    gpi_marks marks;
    gp_tile *queue;
    int32_t queued;
    int32_t *merged; /* the flood that each has joined; or if none, minus its tiles in the queue */
    int32_t count;
    int32_t apart;   /* how many have joined no other */
    int32_t running; /* and of those, how many have tiles in the queue */
} floods;

static floods open_floods(gp_pathfinder *finder, const gp_tile *walls, int32_t wall_count)
{
    floods all = {.marks = gpi_marks_open(finder),
                  .queue = finder->scratch,
                  .merged = finder->scratch + finder->graph->tile_count};
    gpi_mark_all(all.marks, walls, wall_count, 0);
    return all;
}

static int32_t leader(floods *all, int32_t flood)
{
    int32_t *merged = all->merged;
    while (merged[flood] > 0) {
        int32_t next = merged[flood];
        merged[flood] = merged[next] > 0 ? merged[next] : next;
        flood = next;
    }
    return flood;
}

static inline void enqueue(floods *all, gp_tile tile, int32_t flood)
{
    gpi_mark(all->marks, tile, (uint64_t)flood);
    all->queue[all->queued++] = tile;
}

/* Lists the neighbours in the joining directions of `directions`, and returns how many. */
static inline int list_neighbours(const gp_tilegraph *graph, gp_tile tile, unsigned directions,
                                  gp_tile *neighbours)
{
    int count = 0;
    for (directions &= gpi_joining_directions(graph); directions; directions &= directions - 1) {
        neighbours[count++] = gpi_graph_step(graph, tile, gpi_lowest_bit(directions));
    }
    return count;
}

static void start_floods_round(const gp_tilegraph *graph, floods *all, gp_tile wall)
{
    gp_tile round[GPI_MAX_LINKS + GP_MAX_EXTRA_LINKS];
    int count = list_neighbours(graph, wall, graph->exits[wall] | graph->entries[wall], round);
    count += gpi_extra_neighbours(graph, wall, GPI_LEAVING, round + count);
    count += gpi_extra_neighbours(graph, wall, GPI_ENTERING, round + count);
    for (int i = 0; i < count; i++) {
        if (!gpi_is_marked(all->marks, round[i])) {
            enqueue(all, round[i], ++all->count);
            all->merged[all->count] = -1;
        }
    }
    all->running = all->apart = all->count;
}

static void spread(const gp_tilegraph *graph, floods *all, gp_tile tile, bool is_two_way)
{
    int32_t flood = leader(all, (int32_t)gpi_mark_of(all->marks, tile));
    int32_t waiting = -all->merged[flood] - 1;
    gp_tile next[GPI_MAX_LINKS];
    int count = list_neighbours(graph, tile, graph->exits[tile] & graph->entries[tile], next);
    count += is_two_way ? gpi_extra_neighbours(graph, tile, GPI_LEAVING, next + count) : 0;
    for (int i = 0; i < count; i++) {
        uint64_t mark = gpi_mark_of(all->marks, next[i]);
        if (mark >= GPI_UNMARKED) {
            enqueue(all, next[i], flood);
            waiting++;
        } else if (mark != (uint64_t)flood && mark != 0 && leader(all, (int32_t)mark) != flood) {
            int32_t other = leader(all, (int32_t)mark);
            waiting -= all->merged[other];
            all->merged[other] = flood;
            all->apart--;
            all->running--;
        }
    }
    all->merged[flood] = -waiting;
    all->running -= waiting == 0;
}

/* Names the piece that a tile of the goal's region would be in: a flood that ran dry, or 0. */
static int32_t piece_of(floods *all, gp_tile tile)
{
    if (!gpi_is_marked(all->marks, tile)) {
        return 0;
    }
    int32_t flood = leader(all, (int32_t)gpi_mark_of(all->marks, tile));
    return all->merged[flood] == 0 ? flood : 0;
}

static gp_status check_ends(const gp_tilegraph *graph, gpi_marks walls, const question *asked)
{
    for (int32_t i = 0; i < asked->source_count; i++) {
        if (graph->solid[asked->sources[i]] || gpi_is_marked(walls, asked->sources[i])) {
            return GP_STATUS_START_BLOCKED;
        }
    }
    bool is_blocked = graph->solid[asked->goal] || gpi_is_marked(walls, asked->goal);
    return is_blocked ? GP_STATUS_GOAL_BLOCKED : GP_STATUS_OK;
}

/* The whole answer where all links are two-way. Elsewhere, OK means only that no end is blocked. */
static gp_status flood_round_walls(gp_pathfinder *finder, floods *all, const question *asked)
{
    const gp_tilegraph *graph = finder->graph;
    gpi_regions_refresh(finder);
    bool is_two_way = finder->regions.is_two_way;
    gp_tile region = gpi_region_of(finder, asked->goal);
    for (int32_t i = 0; i < asked->wall_count; i++) {
        gp_tile wall = asked->walls[i];
        if (!graph->solid[wall] && gpi_region_of(finder, wall) == region) {
            start_floods_round(graph, all, wall);
        }
    }
    for (int32_t done = 0; all->running > 1; done++) {
        spread(graph, all, all->queue[done], is_two_way);
    }
    int32_t piece = piece_of(all, asked->goal);
    for (int32_t i = 0; i < asked->source_count; i++) {
        gp_tile source = asked->sources[i];
        if (gpi_region_of(finder, source) != region ||
            (is_two_way && all->apart > 1 && piece_of(all, source) != piece)) {
            return GP_STATUS_UNREACHABLE;
        }
    }
    return GP_STATUS_OK;
}

/* Finds the tiles that lead to the goal without entering any of the walls. */
static void fill_basin(gp_pathfinder *finder, gp_tile goal, const gp_tile *walls,
                       int32_t wall_count)
{
    const gp_tilegraph *graph = finder->graph;
    floods all = open_floods(finder, walls, wall_count);
    enqueue(&all, goal, 1);
    memset(finder->basin.bits, 0, (size_t)(graph->tile_count + 63) / 64 * sizeof(uint64_t));
    for (int32_t done = 0; done < all.queued; done++) {
        gp_tile tile = all.queue[done];
        finder->basin.bits[tile / 64] |= UINT64_C(1) << tile % 64;
        gp_tile before[GPI_MAX_LINKS];
        int count = list_neighbours(graph, tile, graph->entries[tile], before);
        count += gpi_extra_neighbours(graph, tile, GPI_ENTERING, before + count);
        for (int i = 0; i < count; i++) {
            if (!gpi_is_marked(all.marks, before[i])) {
                enqueue(&all, before[i], 1);
            }
        }
    }
    gpi_marks_close(finder, 1);
    finder->basin.goal = goal;
    finder->basin.revision = wall_count == 0 ? graph->revision : 0;
}

static gp_status ask_basin(gp_pathfinder *finder, const question *asked, bool do_walls_matter)
{
    const gpi_basin *basin = &finder->basin;
    if (do_walls_matter || basin->goal != asked->goal ||
        basin->revision != finder->graph->revision) {
        fill_basin(finder, asked->goal, asked->walls, do_walls_matter ? asked->wall_count : 0);
    }
    for (int32_t i = 0; i < asked->source_count; i++) {
        if (!(basin->bits[asked->sources[i] / 64] >> asked->sources[i] % 64 & 1)) {
            return GP_STATUS_UNREACHABLE;
        }
    }
    return GP_STATUS_OK;
}

gp_status gp_path_check_if_solid(gp_pathfinder *finder, const gp_tile *tiles, int32_t tile_count,
                                 const gp_tile *sources, int32_t source_count, gp_tile goal)
{
    if (!finder || !gpi_are_tiles(finder->graph, tiles, tile_count) ||
        !gpi_are_tiles(finder->graph, sources, source_count) ||
        !gpi_graph_has(finder->graph, goal)) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    question asked = {tiles, tile_count, sources, source_count, goal};
    floods all = open_floods(finder, tiles, tile_count);
    gp_status status = check_ends(finder->graph, all.marks, &asked);
    if (status == GP_STATUS_OK) {
        status = flood_round_walls(finder, &all, &asked);
    }
    gpi_marks_close(finder, (uint64_t)all.count);
    if (status != GP_STATUS_OK || finder->regions.is_two_way) {
        return status;
    }
    return ask_basin(finder, &asked, all.apart > 1);
}
