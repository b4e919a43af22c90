#include "drafting.h"

#include "../sight/reach.h"
#include "../tilegraph/line.h"

enum {
    SHORT_PATH = 64 /* tiles: worth a second search for the sake of its first step */
};

static bool append_end(gp_walkers *crowd, gp_tile tile)
{
    gpi_array *ends = &crowd->ends;
    if (!gpi_array_reserve(ends, &crowd->graph->allocator, ends->count + INT64_C(1), sizeof tile)) {
        gpi_crowd_fail(crowd);
        return false;
    }
    ((gp_tile *)ends->items)[ends->count++] = tile;
    return true;
}

/* A body must be within reach, which it is not through an extra link or between two walls. */
static void list_tiles_beside(gp_walkers *crowd, const gp_tilegraph *view, gp_tile goal,
                              bool is_body)
{
    for (int direction = 0; direction < GP_DIRECTION_COUNT; direction++) {
        gp_tile tile = gpi_graph_adjacent(view, goal, direction);
        if (tile != GP_NO_TILE && gpi_graph_would_step(view, tile, direction ^ 1) &&
            (!is_body || gpi_is_within_reach(crowd->graph, tile, goal))) {
            append_end(crowd, tile);
        }
    }
    for (const gpi_extra_link *link = gpi_first_extra_link(view, goal, GPI_ENTERING);
         link && !is_body; link = gpi_next_extra_link(view, link, GPI_ENTERING)) {
        append_end(crowd, link->tiles[0]);
    }
}

static int32_t clamp_to_span(int32_t value, int32_t first, int32_t length)
{
    return gpi_max(first, gpi_min(value, first + length - 1));
}

bool gpi_list_ends(gp_walkers *crowd, int32_t row, gp_tile goal, int32_t size, bool stops_beside)
{
    const gp_tilegraph *graph = crowd->graph;
    int32_t own = crowd->rows.members[row].size;
    if ((own == 1 && size <= 1) || (size == 0 && !stops_beside)) {
        stops_beside ? list_tiles_beside(crowd, gpi_member_view(crowd, row), goal, size > 0)
                     : (void)append_end(crowd, goal);
        return !crowd->has_failed;
    }
    size = gpi_max(size, 1);
    int32_t west = gpi_graph_column(graph, goal);
    int32_t north = gpi_graph_row(graph, goal);
    for (int32_t y = north - own; y <= north + size; y++) {
        for (int32_t x = west - own; x <= west + size; x++) {
            int apart =
                (x == west - own || x == west + size) + (y == north - own || y == north + size);
            int32_t near_x = clamp_to_span(west, x, own);
            int32_t near_y = clamp_to_span(north, y, own);
            gp_tile corner = gpi_graph_tile_at(graph, x, y);
            gp_tile near = gpi_graph_tile_at(graph, near_x, near_y);
            gp_tile met = gpi_graph_tile_at(graph, clamp_to_span(near_x, west, size),
                                            clamp_to_span(near_y, north, size));
            bool fits = stops_beside ? apart == 1 || (apart == 2 && graph->shape == GP_GRID_SQUARE8)
                                     : apart == 0;
            if (fits && corner != GP_NO_TILE && near != GP_NO_TILE && met != GP_NO_TILE &&
                gpi_is_within_reach(graph, near, met)) {
                append_end(crowd, corner);
            }
        }
    }
    return !crowd->has_failed;
}

/* A tile at the far end of an extra link does not, even where open ground lies between. */
static bool touches_body(const gp_tilegraph *graph, gp_tile tile, gp_tile body)
{
    return tile == body ||
           (gpi_graph_direction(graph, tile, body) >= 0 && gpi_is_within_reach(graph, tile, body));
}

/* For a path that ends beside a body but out of its reach: one to a side that is in reach, or
 * failing that the same again. */
static gp_status find_side_in_reach(gp_walkers *crowd, int32_t row, gp_tile start, gp_tile goal,
                                    const gp_path_options *options, gp_path *path)
{
    gp_pathfinder *finder = gpi_crowd_finder(crowd, crowd->rows.members[row].profile);
    gp_path_options round = *options;
    round.stop_beside = 0;
    round.avoid = &goal;
    round.avoid_count = 1;
    crowd->ends.count = 0;
    gp_status status = gpi_list_ends(crowd, row, goal, 1, true) && crowd->ends.count > 0
                           ? gp_path_find_nearest(finder, start, crowd->ends.items,
                                                  crowd->ends.count, &round, path)
                           : GP_STATUS_UNREACHABLE;
    return status > 0 ? gp_path_find(finder, start, goal, options, path) : status;
}

bool gpi_find_leg(gp_walkers *crowd, int32_t row, gp_tile start, gpi_leg_goal goal,
                  const gp_path_options *options, gp_path *path)
{
    const gpi_member *member = &crowd->rows.members[row];
    gp_pathfinder *finder = gpi_crowd_finder(crowd, member->profile);
    gp_path_options chosen;
    gp_path_options_init(&chosen);
    chosen = options ? *options : chosen;
    chosen.approximate = 1;
    chosen.stop_beside = goal.stops_beside;
    if (goal.size > 1 || (member->size > 1 && (goal.size > 0 || goal.stops_beside))) {
        crowd->ends.count = 0;
        gpi_list_ends(crowd, row, goal.tiles[0], goal.size, goal.stops_beside);
        goal = (gpi_leg_goal){crowd->ends.items, crowd->ends.count, 0, false};
        chosen.stop_beside = 0;
    }
    if (crowd->has_failed) {
        return false;
    }
    gp_status status = goal.count == 1 ? gp_path_find(finder, start, goal.tiles[0], &chosen, path)
                                       : gp_path_find_nearest(finder, start, goal.tiles, goal.count,
                                                              &chosen, path);
    if (status == GP_STATUS_OK && chosen.stop_beside && goal.size == 1 &&
        !touches_body(crowd->graph, path->tiles[path->length - 1], goal.tiles[0])) {
        status = find_side_in_reach(crowd, row, start, goal.tiles[0], &chosen, path);
    }
    crowd->has_failed |= status < 0;
    return status == GP_STATUS_OK && !crowd->has_failed;
}

/* Appends an open step of a line. Two that turn a corner become one diagonal, where there is one.
 */
static bool draft_line_step(gp_walkers *crowd, const gp_tilegraph *view, int32_t first,
                            int direction)
{
    gp_tile next = gpi_graph_neighbour(view, gpi_draft_last(crowd), direction);
    int32_t before = crowd->draft.count - 2;
    if (next != GP_NO_TILE && view->shape == GP_GRID_SQUARE8 && before >= first) {
        gp_tile from = gpi_draft_tiles(crowd)[before] & GPI_DRAFT_TILE;
        int shortcut = gpi_graph_direction(view, from, next);
        crowd->draft.count -= shortcut >= GP_DIRECTION_NORTH_WEST &&
                              gpi_graph_neighbour(view, from, shortcut) == next;
    }
    return next != GP_NO_TILE && gpi_draft_append(crowd, &next, 1);
}

bool gpi_draft_line(gp_walkers *crowd, const gp_tilegraph *view, gp_tile to)
{
    int32_t first = crowd->draft.count - 1;
    gpi_line line = gpi_line_between(view, gpi_draft_last(crowd), to);
    bool is_clear = true;
    for (gp_tile tile = line.tile; is_clear && tile != to; tile = line.tile) {
        int move = gpi_line_advance(view, &line);
        if (move != GPI_LINE_TIE) {
            is_clear = draft_line_step(crowd, view, first, line.directions[move]);
            continue;
        }
        gp_tile other = gpi_graph_neighbour(view, tile, line.directions[1]);
        is_clear = other != GP_NO_TILE &&
                   gpi_graph_neighbour(view, other, line.directions[0]) == line.tile &&
                   draft_line_step(crowd, view, first, line.directions[0]) &&
                   draft_line_step(crowd, view, first, line.directions[1]);
    }
    if (!is_clear) {
        crowd->draft.count = first + 1;
    } else if (crowd->draft.count > first + 2) {
        gpi_draft_tiles(crowd)[first] |= GPI_LINE_START;
        gpi_draft_tiles(crowd)[crowd->draft.count - 1] |= GPI_LINE_END;
    }
    return is_clear;
}

/* Puts lines in place of the draft's tiles from `first` on. It stays as it is if a line is barred.
 */
static void smooth_draft(gp_walkers *crowd, int32_t row, int32_t first, const gp_path *path)
{
    const gp_tilegraph *view = gpi_member_view(crowd, row);
    gp_path waypoints;
    gp_status status = gp_path_smooth(gpi_crowd_finder(crowd, crowd->rows.members[row].profile),
                                      path->tiles, path->length, NULL, &waypoints);
    crowd->has_failed |= status < 0;
    gp_tile start = gpi_draft_tiles(crowd)[first] & GPI_DRAFT_TILE;
    int32_t plain_end = crowd->draft.count;
    bool is_clear = status == GP_STATUS_OK && gpi_draft_append(crowd, &start, 1);
    for (int32_t i = 1; is_clear && i < waypoints.length; i++) {
        const gp_tile *next = &waypoints.tiles[i];
        is_clear = gp_tilegraph_can_step(view, next[-1], *next)
                       ? gpi_draft_append(crowd, next, 1)
                       : gpi_draft_line(crowd, view, *next);
    }
    gp_tile *tiles = gpi_draft_tiles(crowd);
    int32_t count = crowd->draft.count - plain_end;
    if (is_clear) {
        tiles[plain_end] |= tiles[first];
        memmove(tiles + first, tiles + plain_end, (size_t)count * sizeof *tiles);
    }
    crowd->draft.count = is_clear ? first + count : plain_end;
}

bool gpi_draft_leg(gp_walkers *crowd, int32_t row, gpi_leg_goal goal, gp_tile behind)
{
    gp_tile start = gpi_draft_last(crowd);
    gp_path path;
    if (!gpi_find_leg(crowd, row, start, goal, NULL, &path)) {
        return false;
    }
    if (path.length > 2 && path.length < SHORT_PATH && path.tiles[1] == behind) {
        gp_path_options options;
        gp_path_options_init(&options);
        options.avoid = &behind;
        options.avoid_count = 1;
        options.max_cost = path.cost;
        if (!gpi_find_leg(crowd, row, start, goal, &options, &path) &&
            !gpi_find_leg(crowd, row, start, goal, NULL, &path)) {
            return false;
        }
    }
    int32_t first = crowd->draft.count - 1;
    if (gpi_draft_append(crowd, path.tiles + 1, path.length - 1) &&
        crowd->rows.members[row].flags & GPI_IS_SMOOTH) {
        smooth_draft(crowd, row, first, &path);
    }
    return !crowd->has_failed;
}
