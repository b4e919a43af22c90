/* What jump_search.c and jump_halts.c share. */
#ifndef GPI_JUMP_STATE_H
#define GPI_JUMP_STATE_H

#include "../base/prefetch.h"
#include "heuristic.h"
#include "jump_boards.h"

#include "landmarks.h"

/* By whether there are diagonals, and by sweep. */
static const int8_t gpi_sweep_directions[2][4] = {{GP_DIRECTION_NORTH, GP_DIRECTION_SOUTH},
                                                  {GP_DIRECTION_NORTH_EAST, GP_DIRECTION_NORTH_WEST,
                                                   GP_DIRECTION_SOUTH_WEST,
                                                   GP_DIRECTION_SOUTH_EAST}};

/* How a node was reached, when that was not by one of the four runs. */
enum {
    GPI_JUMP_NO_TURN = -1, /* it is an end, or a sweep has paused here */
    GPI_JUMP_BY_STEP = 4,
    GPI_JUMP_BY_FAR_LINK
};

enum {
    GPI_JUMP_FIRST_RUN_BIT = 4
};

typedef struct gpi_jump_node {
    gpi_cost cost; /* from the end that it set out from */
    gp_tile tile;
    int32_t parent;   /* -1 on an end */
    uint32_t bucket;  /* of its estimate of the whole path: the low bits */
    int16_t run;      /* the run that turns here, or one of the above */
    uint8_t sweeps;   /* bit n: sweep n leaves from here; GPI_JUMP_FIRST_RUN_BIT + n: only run n */
    int8_t direction; /* of the step to it, for GPI_JUMP_BY_STEP and a seam; or else -1 */
} gpi_jump_node;

_Static_assert(sizeof(gpi_jump_node) == 24, "with a queue entry, it takes four tiles' scratch");

typedef struct gpi_jump_memory {
    gpi_boards boards;

    uint8_t turn_sweeps[4][16]; /* by run, and by the straight exits that open at its turn */
} gpi_jump_memory;

typedef struct gpi_jump_state {
    const gp_tilegraph *graph;
    const gpi_jump_memory *memory;
    const gpi_landmarks *landmarks; /* may be NULL */

    gpi_jump_node *nodes;
    int32_t count, capacity;
    int32_t *latest; /* by tile: its cheapest node. Garbage, unless that node is a turn there. */

    gp_tile target;
    int32_t target_x, target_y;
    int32_t approaches[4]; /* by run: from how far off it reaches the target */

    /* For a graph that is not plain. */
    gpi_heuristic heuristic;
    gpi_cost straight, diagonal; /* steps on usual ground */
    gpi_cost least_cost;
    gpi_cost savings; /* the most that all the cheaper tiles could take off a path */
    bool is_direct;   /* no path is cheaper than a clear line to the target */
    /* Where a diagonal is as long as a straight step, this is 1 and is added to its cost, so that
     * ties go to the straighter path. The rearranging needs that. It never adds up to a step. */
    gpi_cost tie_break;

    gpi_cost best;      /* what a path must cost less than */
    int32_t last;       /* the node whose leg ends the best path, or -1 */
    bool has_cut_short; /* a path was dropped for its cost */
} gpi_jump_state;

/* Adds a node at a turn, unless one that is no costlier is there already. */
GPI_INLINE void gpi_jump_offer(gpi_jump_state *search, gp_tile tile, gpi_cost cost, int32_t parent,
                               int run, unsigned sweeps, int direction)
{
    if (search->landmarks) {
        gpi_prefetch(gpi_landmark_distances(search->landmarks, tile));
    }
    int32_t latest = search->latest[tile];
    const gpi_jump_node *rival =
        &search->nodes[latest & -(int32_t)((uint32_t)latest < (uint32_t)search->count)];
    int32_t is_best = (rival->tile != tile) | (rival->run < 0) | (cost < rival->cost);
    search->latest[tile] = latest ^ ((latest ^ search->count) & -is_best);
    gpi_jump_node *added = &search->nodes[search->count];
    added->cost = cost;
    added->tile = tile;
    added->parent = parent;
    added->run = (int16_t)run;
    added->sweeps = (uint8_t)sweeps;
    added->direction = (int8_t)direction;
    search->count += is_best;
}

static inline bool gpi_jump_is_halt(const gpi_jump_state *search, gp_tile tile)
{
    const gpi_boards *boards = &search->memory->boards;
    int32_t y = gpi_graph_row(search->graph, tile);
    int32_t place = gpi_course_place(boards->runs, tile - y * search->graph->width, y);
    return gpi_bits_from(boards->bits, place + GPI_PLANE_HALTS * boards->plane_size) & 1;
}

/* Offers those steps into a halt that the boards do not show, and chooses its sweeps, of which it
 * has none if they show it as a wall. False if nodes run out. */
bool gpi_jump_expand_halt(gpi_jump_state *search, int32_t index);

#endif
