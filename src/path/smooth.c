/* Smoothing by string pulling: from each waypoint, go straight to a tile as far along the path as
 * can be seen. Doubling and then halving the reach finds one in a few tries, however long the leg.
 * Each bend is then drawn back to the corner that causes it.
 *
 * A line is tested by walking the tiles that it crosses, each time by the side that it meets first.
 * That is exact, in integers, and the same for squares and hexes. Where the line meets a corner it
 * is walked twice, as if moved a hair to each side. */
#include "../tilegraph/distance.h"
#include "marks.h"

/* A kind of side that the line can leave a tile by. */
typedef struct smoothing_side {
    int direction;
    gpi_place step;
    int64_t speed; /* at which the line nears it; it is met at gap / speed of the way along */
    int64_t gap;
    int64_t leftness;
} smoothing_side;

typedef struct smoothing_line {
    const gp_tilegraph *graph;
    gpi_marks avoided;
    gp_tile from, to;
    int32_t costliest; /* the highest cost of a tile that it may enter */
    bool met_corner;
} smoothing_line;

/* Twice the dot product. The axes of hexes are 60 degrees apart. */
static int64_t doubled_dot(const gp_tilegraph *graph, gpi_place a, gpi_place b)
{
    int64_t slant = graph->shape == GP_GRID_HEX ? a.x * b.y + a.y * b.x : 0;
    return 2 * (int64_t)(a.x * b.x + a.y * b.y) + slant;
}

static gpi_place offset_between(const gp_tilegraph *graph, gp_tile from, gp_tile to)
{
    return gpi_grid_offset(graph, graph->shape, from, to);
}

static int list_line_sides(const smoothing_line *along, smoothing_side sides[3])
{
    const gp_tilegraph *graph = along->graph;
    gpi_place heading = offset_between(graph, along->from, along->to);
    const gpi_place *table = gpi_place_steps(graph, graph->shape);
    int count = 0;
    int side_count = graph->shape == GP_GRID_HEX ? GP_DIRECTION_COUNT : 4;
    for (int direction = 0; direction < side_count; direction++) {
        gpi_place step = table[direction];
        int64_t speed = doubled_dot(graph, heading, step);
        if (speed > 0) {
            sides[count++] = (smoothing_side){direction, step, speed, 1,
                                              heading.y * step.x - heading.x * step.y};
        }
    }
    return count;
}

/* Whether the diagonal link through the corner between two sides of a square is cut. */
static bool is_corner_link_cut(const gp_tilegraph *graph, gp_tile tile, const smoothing_side *a,
                               const smoothing_side *b)
{
    int diagonal = a->step.x + b->step.x == a->step.y + b->step.y ? GP_DIRECTION_NORTH_WEST
                                                                  : GP_DIRECTION_NORTH_EAST;
    bool is_southward = a->step.y + b->step.y > 0;
    return graph->shape == GP_GRID_SQUARE8 && graph->cuts[tile] >> (diagonal + is_southward) & 1;
}

/* At a corner it keeps left if `lean` is 1, and right if it is -1. */
static bool is_walk_clear(smoothing_line *along, int lean)
{
    const gp_tilegraph *graph = along->graph;
    smoothing_side sides[3] = {{0}};
    int count = list_line_sides(along, sides);
    for (gp_tile tile = along->from; tile != along->to;) {
        const smoothing_side *first = &sides[0];
        for (int i = 1; i < count; i++) {
            int64_t lead = first->gap * sides[i].speed - sides[i].gap * first->speed;
            if (lead == 0) {
                along->met_corner = true;
                if (is_corner_link_cut(graph, tile, first, &sides[i])) {
                    return false;
                }
                lead = lean * (sides[i].leftness - first->leftness);
            }
            first = lead > 0 ? &sides[i] : first;
        }
        if (!(gpi_graph_steps(graph, tile, GPI_LEAVING) >> first->direction & 1)) {
            return false;
        }
        tile = gpi_graph_step(graph, tile, first->direction);
        if (graph->costs[tile] > along->costliest || gpi_is_marked(along->avoided, tile)) {
            return false;
        }
        for (int i = 0; i < count; i++) {
            sides[i].gap += doubled_dot(graph, first->step, sides[i].step);
        }
    }
    return true;
}

/* Whether a straight line may take the place of the first `reach` steps. */
static bool can_go_straight(const gp_tilegraph *graph, gpi_marks avoided, const gp_tile *tiles,
                            int32_t reach)
{
    smoothing_line along = {graph, avoided, tiles[0], tiles[reach], GP_MAX_COST, false};
    for (int32_t i = 1; i <= reach && !gpi_graph_has_even_costs(graph); i++) {
        along.costliest = gpi_min(along.costliest, graph->costs[tiles[i]]);
    }
    return is_walk_clear(&along, 1) && (!along.met_corner || is_walk_clear(&along, -1));
}

/* Whether the two steps from tiles[0] are alike. */
static bool goes_straight_on(const gp_tilegraph *graph, const gp_tile *tiles)
{
    if (graph->shape == GPI_SHAPE_BLOCKS) {
        gp_vec3 a = graph->blocks.positions[tiles[0]];
        gp_vec3 b = graph->blocks.positions[tiles[1]];
        gp_vec3 c = graph->blocks.positions[tiles[2]];
        return b.x - a.x == c.x - b.x && b.y - a.y == c.y - b.y && b.z - a.z == c.z - b.z;
    }
    gpi_place first = offset_between(graph, tiles[0], tiles[1]);
    gpi_place second = offset_between(graph, tiles[1], tiles[2]);
    return first.x == second.x && first.y == second.y;
}

/* How many steps, of at most `most`, the next leg takes the place of. */
static int32_t straight_leg_length(const gp_tilegraph *graph, gpi_marks avoided,
                                   const gp_tile *tiles, int32_t most)
{
    int32_t clear = 1;
    /* Waypoints are joined by the shorter way round, so a row of steps keeps under half of it. */
    int32_t period = gpi_min(graph->wrap_x ? graph->width : INT32_MAX,
                             graph->wrap_y ? graph->height : INT32_MAX);
    while (clear < gpi_min(most, (period - 1) / 2) && goes_straight_on(graph, tiles + clear - 1)) {
        clear++;
    }
    int32_t barred = graph->shape == GPI_SHAPE_BLOCKS ? clear : most + 1;
    while (clear + 1 < barred) {
        int32_t reach = barred > most ? gpi_min(2 * clear, most) : (clear + barred) / 2;
        if (can_go_straight(graph, avoided, tiles, reach)) {
            clear = reach;
        } else {
            barred = reach;
        }
    }
    return clear;
}

/* The length of a path by three tiles, in a unit of its own. */
static double bent_length(const gp_tilegraph *graph, gp_tile from, gp_tile bend, gp_tile to)
{
    gpi_place in = offset_between(graph, from, bend);
    gpi_place out = offset_between(graph, bend, to);
    return sqrt((double)doubled_dot(graph, in, in)) + sqrt((double)doubled_dot(graph, out, out));
}

/* A leg that goes as far as it can overshoots the corner that the next one turns. This draws the
 * bend between the legs from tiles[0] to tiles[end] back to it, if that is shorter. */
static int32_t tighten_bend(const gp_tilegraph *graph, gpi_marks avoided, const gp_tile *tiles,
                            int32_t bend, int32_t end)
{
    int32_t clear = bend;
    for (int32_t barred = 0; barred + 1 < clear;) {
        int32_t middle = (barred + clear) / 2;
        if (can_go_straight(graph, avoided, tiles + middle, end - middle)) {
            clear = middle;
        } else {
            barred = middle;
        }
    }
    bool is_shorter = bent_length(graph, tiles[0], tiles[clear], tiles[end]) <
                      bent_length(graph, tiles[0], tiles[bend], tiles[end]);
    return is_shorter && can_go_straight(graph, avoided, tiles, clear) ? clear : bend;
}

/* Smooths a stretch with no extra link, up to tiles[last], and returns the number of waypoints.
 * Each is written no further on than it was read, so `tiles` may lie in `waypoints`. */
static int32_t pull_string(const gp_tilegraph *graph, gpi_marks avoided, const gp_tile *tiles,
                           int32_t last, gp_tile *waypoints)
{
    int32_t count = 0;
    int32_t from = 0;
    for (int32_t bend = straight_leg_length(graph, avoided, tiles, last); bend < last;) {
        int32_t end = bend + straight_leg_length(graph, avoided, tiles + bend, last - bend);
        if (graph->shape != GPI_SHAPE_BLOCKS) {
            bend = from + tighten_bend(graph, avoided, tiles + from, bend - from, end - from);
        }
        waypoints[count++] = tiles[from];
        from = bend;
        bend = end;
    }
    if (from < last) {
        waypoints[count++] = tiles[from];
    }
    waypoints[count++] = tiles[last];
    return count;
}

gp_status gp_path_smooth(gp_pathfinder *finder, const gp_tile *tiles, int32_t tile_count,
                         const gp_path_options *options, gp_path *waypoints)
{
    if (!finder || !waypoints || tile_count < 1) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    const gp_tilegraph *graph = finder->graph;
    if (tile_count > graph->tile_count) {
        return GP_STATUS_TOO_LARGE;
    }
    gp_path_options checked;
    if (!gpi_read_path_options(graph, options, &checked) ||
        !gpi_are_tiles(graph, tiles, tile_count)) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    gpi_cost cost = gpi_walk_cost(graph, tiles, tile_count);
    if (cost < 0) {
        *waypoints = (gp_path){0};
        return GP_STATUS_UNREACHABLE;
    }
    gpi_marks avoided = gpi_marks_open(finder);
    gpi_mark_all(avoided, checked.avoid, checked.avoid_count, 0);
    gpi_mark_all(avoided, checked.stops, checked.stop_count, 0);
    int32_t count = 0;
    for (int32_t first = 0, last = 0; last < tile_count; last++) {
        if (last + 1 == tile_count ||
            gpi_graph_direction(graph, tiles[last], tiles[last + 1]) < 0) {
            count +=
                pull_string(graph, avoided, tiles + first, last - first, finder->tiles + count);
            first = last + 1;
        }
    }
    gpi_marks_close(finder, 0);
    *waypoints = (gp_path){finder->tiles, count, gpi_cost_to_double(cost)};
    return GP_STATUS_OK;
}
