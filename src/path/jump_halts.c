/* How a jump point search goes on from a halt: an unusual tile, one beside it, or a far link's end.
 */
#include "jump_state.h"

/* By whether there are diagonals, and by run. */
static const int8_t jump_run_directions[2][4] = {
    {GP_DIRECTION_EAST, GP_DIRECTION_WEST},
    {GP_DIRECTION_EAST, GP_DIRECTION_NORTH, GP_DIRECTION_WEST, GP_DIRECTION_SOUTH}};

/* The direction that is so many eighths of a turn clockwise from another. */
static int turned_direction(int direction, int eighths)
{
    static const int8_t clockwise[] = {
        GP_DIRECTION_NORTH, GP_DIRECTION_NORTH_EAST, GP_DIRECTION_EAST, GP_DIRECTION_SOUTH_EAST,
        GP_DIRECTION_SOUTH, GP_DIRECTION_SOUTH_WEST, GP_DIRECTION_WEST, GP_DIRECTION_NORTH_WEST};
    static const int8_t places[] = {0, 4, 6, 2, 7, 3, 1, 5};
    return clockwise[(places[direction] + eighths + 8) % 8];
}

/* Whether the search can take two steps from a tile, by way of one that costs the same. */
static bool has_two_steps(const gpi_jump_state *search, gp_tile tile, unsigned steps, int first,
                          int second)
{
    const gp_tilegraph *graph = search->graph;
    gp_tile middle = steps >> first & 1 ? gpi_graph_step(graph, tile, first) : GP_NO_TILE;
    return middle != GP_NO_TILE && graph->costs[middle] == graph->costs[tile] &&
           !gpi_is_shown_obstacle(&search->memory->boards, middle) &&
           gpi_graph_steps(graph, middle, GPI_ENTERING) >> second & 1;
}

/* The directions in which not to go on from a halt, as the tile before has a shorter way there, or
 * an equal one that sweeps first. These are the usual rules of pruning, read from the graph itself.
 */
static unsigned pruned_directions(const gpi_jump_state *search, const gpi_jump_node *halt)
{
    const gp_tilegraph *graph = search->graph;
    bool has_diagonals = graph->shape == GP_GRID_SQUARE8;
    bool is_turn = halt->run >= 0 && halt->run < GPI_JUMP_BY_STEP;
    int ahead = is_turn ? jump_run_directions[has_diagonals][halt->run] : halt->direction;
    if (ahead < 0) {
        return 0;
    }
    unsigned pruned = 1U << (ahead ^ 1);
    gp_tile before = gpi_graph_step(graph, halt->tile, ahead ^ 1);
    if (graph->costs[before] != graph->costs[halt->tile]) {
        return pruned;
    }
    unsigned steps = gpi_graph_steps(graph, before, GPI_ENTERING);
    for (int side = -1; side <= 1; side += 2) {
        int slight = turned_direction(ahead, side);
        int square = turned_direction(ahead, 2 * side);
        int sharp = turned_direction(ahead, 3 * side);
        if (ahead >= GP_DIRECTION_NORTH_WEST) {
            pruned |= (unsigned)has_two_steps(search, before, steps, slight, slight) << square |
                      (steps >> slight & 1) << sharp;
        } else if (has_diagonals) {
            pruned |= (unsigned)has_two_steps(search, before, steps, slight, ahead) << slight |
                      (steps >> slight & 1) << square | (steps >> square & 1) << sharp;
        } else if (ahead >= GP_DIRECTION_WEST) {
            pruned |= (unsigned)has_two_steps(search, before, steps, square, ahead) << square;
        }
    }
    return pruned;
}

/* A node's `sweeps`, for going in some directions. */
static uint8_t sweeps_toward(const gpi_boards *boards, unsigned directions)
{
    bool has_diagonals = boards->course_count == 4;
    unsigned sweeps = 0;
    unsigned runs = 0;
    for (int i = 0; i < boards->course_count; i++) {
        sweeps |= (directions >> gpi_sweep_directions[has_diagonals][i] & 1) << i;
        runs |= (directions >> jump_run_directions[has_diagonals][i] & 1) << i;
    }
    runs &= ~(sweeps | sweeps << 1 | sweeps >> (boards->course_count - 1));
    return (uint8_t)(sweeps | runs << GPI_JUMP_FIRST_RUN_BIT);
}

bool gpi_jump_expand_halt(gpi_jump_state *search, int32_t index)
{
    if (search->count + GPI_MAX_LINKS >= search->capacity) {
        return false;
    }
    const gp_tilegraph *graph = search->graph;
    const gpi_boards *boards = &search->memory->boards;
    gpi_jump_node *from = &search->nodes[index];
    gpi_link links[GPI_MAX_LINKS];
    int count = gpi_graph_links(graph, from->tile, GPI_ENTERING, links);
    unsigned directions = ~pruned_directions(search, from);
    bool is_unusual = gpi_is_unusual_tile(boards, graph, from->tile);
    from->sweeps = is_unusual ? 0 : sweeps_toward(boards, directions & graph->entries[from->tile]);
    for (int i = 0; i < count; i++) {
        gpi_link link = links[i];
        bool is_far = link.direction < 0 || !(graph->entries[from->tile] >> link.direction & 1);
        if (directions >> (link.direction & 31) & 1 && !gpi_is_shown_obstacle(boards, link.tile) &&
            (is_far || is_unusual || gpi_is_unusual_tile(boards, graph, link.tile))) {
            link.cost += link.direction >= GP_DIRECTION_NORTH_WEST ? search->tie_break : 0;
            gpi_jump_offer(search, link.tile, from->cost + link.cost, index,
                           is_far ? GPI_JUMP_BY_FAR_LINK : GPI_JUMP_BY_STEP,
                           (1U << boards->course_count) - 1, link.direction);
        }
    }
    return true;
}
