/* Line of sight. It is exact, in integers, and treats the two sides of a tie alike, so it meets
 * the same tiles from either end. */
#include "line_of_sight.h"

#include "../tilegraph/line.h"
#include "block_sight.h"

#include <gridplay/sight.h>
#include <stdlib.h>

static int32_t sign_of_gap(int32_t value)
{
    return (value > 0) - (value < 0);
}

/* trace_line for squares with no seam or thin wall, without branches: guards ask it each frame. It
 * goes forward along the longer axis, and `excess` says how far past the next corner the line has
 * drifted aside by then. */
static bool is_square_line_clear(const gp_tilegraph *graph, gp_tile from, gp_tile to)
{
    gpi_spot way = {gpi_graph_column(graph, to) - gpi_graph_column(graph, from),
                    gpi_graph_row(graph, to) - gpi_graph_row(graph, from)};
    bool is_level = abs(way.along) >= abs(way.line);
    int32_t length = abs(is_level ? way.along : way.line);
    int32_t drift = abs(is_level ? way.line : way.along);
    int32_t forward = is_level ? sign_of_gap(way.along) : sign_of_gap(way.line) * graph->width;
    int32_t aside = sign_of_gap(way.along) + sign_of_gap(way.line) * graph->width - forward;
    const uint8_t *opaque = graph->opaque;
    gp_tile tile = from;
    for (int32_t excess = drift - length; tile != to; excess += 2 * drift) {
        int32_t turns = -(excess >= 0); /* all ones, or 0 */
        int32_t beside = tile + (aside & turns);
        int32_t blocked = opaque[beside] & turns & ((excess > 0) | opaque[tile + forward]);
        tile = beside + forward;
        excess -= 2 * length & turns;
        if (blocked | (opaque[tile] & (tile != to))) {
            return false;
        }
    }
    return true;
}

/* Tiles are written to it only if it has `tiles`. */
typedef struct line_tiles {
    gp_tile *tiles;
    int32_t count;
} line_tiles;

static inline void add_line_tile(line_tiles *out, gp_tile tile)
{
    if (out->tiles) {
        out->tiles[out->count] = tile;
    }
    out->count++;
}

/* The neighbour on a side that has no thin wall, or GP_NO_TILE. */
static gp_tile through_side(const gp_tilegraph *graph, gp_tile tile, int direction)
{
    return tile != GP_NO_TILE && gpi_is_side_clear(graph, tile, direction)
               ? gpi_graph_adjacent(graph, tile, direction)
               : GP_NO_TILE;
}

/* Where a line runs between two tiles, it passes if it can by either. It takes in the lower hex
 * that it can pass by, or else the lower opaque tile that stops it. It enters neither square. */
static bool trace_tie(const gp_tilegraph *graph, gp_tile tile, const int directions[2],
                      line_tiles *out)
{
    gp_tile passed = INT32_MAX;
    gp_tile struck = INT32_MAX;
    for (int i = 0; i < 2; i++) {
        gp_tile beside = through_side(graph, tile, directions[i]);
        if (beside != GP_NO_TILE && graph->opaque[beside]) {
            struck = gpi_min(struck, beside);
        } else if (beside != GP_NO_TILE && gpi_is_side_clear(graph, beside, directions[!i])) {
            passed = gpi_min(passed, beside);
        }
    }
    if (passed != INT32_MAX ? graph->shape == GP_GRID_HEX : struck != INT32_MAX) {
        add_line_tile(out, passed != INT32_MAX ? passed : struck);
    }
    return passed != INT32_MAX;
}

/* Adds the tiles of a line, up to the one that stops it. Returns whether it gets to its end. */
GPI_INLINE bool trace_line(const gp_tilegraph *graph, gp_tile from, gp_tile to, line_tiles *out)
{
    gpi_line line = gpi_line_between(graph, from, to);
    add_line_tile(out, from);
    for (gp_tile tile = from; tile != to; tile = line.tile) {
        int move = gpi_line_advance(graph, &line);
        if (move == GPI_LINE_TIE ? !trace_tie(graph, tile, line.directions, out)
                                 : !gpi_is_side_clear(graph, tile, line.directions[move])) {
            return false;
        }
        add_line_tile(out, line.tile);
        if (graph->opaque[line.tile] && line.tile != to) {
            return false;
        }
    }
    return true;
}

static bool is_plain_squares(const gp_tilegraph *graph)
{
    return graph->shape < GP_GRID_HEX && graph->opaque_side_count == 0 && !gpi_graph_wraps(graph);
}

bool gpi_is_line_clear(const gp_tilegraph *graph, gp_tile from, gp_tile to)
{
    if (graph->shape == GPI_SHAPE_BLOCKS) {
        return gpi_is_block_line_clear(graph, from, to);
    }
    return is_plain_squares(graph) ? is_square_line_clear(graph, from, to)
                                   : trace_line(graph, from, to, &(line_tiles){0});
}

/* Only its directions, and whether it has a step in each. */
static gpi_line line_between_blocks(const gp_tilegraph *graph, gp_tile from, gp_tile to)
{
    gp_vec2 here = gpi_block_ground(graph, from);
    gp_vec2 there = gpi_block_ground(graph, to);
    float tolerance = graph->blocks.tolerance;
    return (gpi_line){
        .directions = {GP_DIRECTION_WEST + (there.x > here.x),
                       GP_DIRECTION_NORTH + (there.y > here.y)},
        .counts = {fabsf(there.x - here.x) >= tolerance, fabsf(there.y - here.y) >= tolerance}};
}

static void find_nearer_tiles(const gp_tilegraph *graph, gp_tile wall, gp_tile viewer,
                              gp_tile nearer[3])
{
    gpi_line line = graph->shape == GPI_SHAPE_BLOCKS ? line_between_blocks(graph, wall, viewer)
                                                     : gpi_line_between(graph, wall, viewer);
    for (int i = 0; i < 2; i++) {
        nearer[i] = line.counts[i] > 0 ? through_side(graph, wall, line.directions[i]) : GP_NO_TILE;
        if (graph->shape != GP_GRID_HEX && line.counts[!i] > 0 && nearer[2] == GP_NO_TILE) {
            nearer[2] = through_side(graph, nearer[i], line.directions[!i]);
        }
    }
}

/* Halfway round a world of hexes, a wall's neighbour may be seen by the other way round. */
static bool is_seen_the_same_way(const gp_tilegraph *graph, gp_tile front, gp_tile wall,
                                 gp_tile viewer)
{
    gpi_place whole = gpi_grid_offset(graph, graph->shape, wall, viewer);
    gpi_place rest = gpi_grid_offset(graph, graph->shape, front, viewer);
    return abs(whole.x - rest.x) <= 1 && abs(whole.y - rest.y) <= 1;
}

int gpi_fronts_of_wall(const gp_tilegraph *graph, gp_tile wall, gp_tile viewer, gp_tile fronts[3])
{
    gp_tile nearer[3] = {GP_NO_TILE, GP_NO_TILE, GP_NO_TILE};
    if (is_plain_squares(graph)) { /* a tower asks this for each tile that it sees */
        int32_t east = sign_of_gap(gpi_graph_column(graph, viewer) - gpi_graph_column(graph, wall));
        int32_t south = sign_of_gap(gpi_graph_row(graph, viewer) - gpi_graph_row(graph, wall));
        nearer[0] = wall + east;
        nearer[1] = wall + south * graph->width;
        nearer[2] = east && south ? nearer[1] + east : wall;
    } else {
        find_nearer_tiles(graph, wall, viewer, nearer);
    }
    int count = 0;
    for (int i = 0; i < 3; i++) {
        if (gpi_lets_light_through(graph, nearer[i]) &&
            (!gpi_graph_wraps(graph) || is_seen_the_same_way(graph, nearer[i], wall, viewer))) {
            fronts[count++] = nearer[i];
        }
    }
    return count;
}

/* If just one of two tiles is a wall: the lowest tile in front of it that the other has a clear
 * line to. Otherwise GP_NO_TILE. */
static gp_tile visible_front(const gp_tilegraph *graph, gp_tile a, gp_tile b)
{
    if (gpi_is_wall(graph, a) == gpi_is_wall(graph, b)) {
        return GP_NO_TILE;
    }
    gp_tile viewer = gpi_is_wall(graph, a) ? b : a;
    gp_tile fronts[3];
    int count = gpi_fronts_of_wall(graph, viewer == a ? b : a, viewer, fronts);
    gp_tile lowest = INT32_MAX;
    for (int i = 0; i < count; i++) {
        if (fronts[i] < lowest && gpi_is_line_clear(graph, viewer, fronts[i])) {
            lowest = fronts[i];
        }
    }
    return lowest < INT32_MAX ? lowest : GP_NO_TILE;
}

int32_t gp_sight_is_clear(const gp_tilegraph *graph, gp_tile from, gp_tile to)
{
    if (!graph || !gpi_graph_has(graph, from) || !gpi_graph_has(graph, to)) {
        return 0;
    }
    graph = gpi_graph_base(graph);
    return gpi_is_line_clear(graph, from, to) || visible_front(graph, from, to) != GP_NO_TILE;
}

static bool trace_sight(const gp_tilegraph *graph, gp_tile from, gp_tile to, line_tiles *out)
{
    if (graph->shape == GPI_SHAPE_BLOCKS) {
        bool is_clear = gp_sight_is_clear(graph, from, to);
        gp_tile end = is_clear ? to : gpi_block_line_end(graph, from, to);
        add_line_tile(out, from);
        if (end != from) {
            add_line_tile(out, end);
        }
        return is_clear;
    }
    gp_tile front =
        gpi_is_line_clear(graph, from, to) ? GP_NO_TILE : visible_front(graph, from, to);
    if (front == GP_NO_TILE) {
        return trace_line(graph, from, to, out);
    }
    if (gpi_is_wall(graph, from)) {
        add_line_tile(out, from);
        return trace_line(graph, front, to, out);
    }
    trace_line(graph, from, front, out);
    add_line_tile(out, to);
    return true;
}

gp_status gp_sight_line(const gp_tilegraph *graph, gp_tile from, gp_tile to, gp_tile *tiles,
                        int32_t capacity, int32_t *count)
{
    if (!graph || !gpi_graph_has(graph, from) || !gpi_graph_has(graph, to) || capacity < 0 ||
        !count) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    line_tiles counted = {0};
    bool is_clear = trace_sight(gpi_graph_base(graph), from, to, &counted);
    *count = counted.count;
    if (tiles && counted.count > capacity) {
        return GP_STATUS_TOO_LARGE;
    }
    if (tiles) {
        trace_sight(gpi_graph_base(graph), from, to, &(line_tiles){tiles, 0});
    }
    return is_clear ? GP_STATUS_OK : GP_STATUS_PARTIAL;
}
