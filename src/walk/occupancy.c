#include "occupancy.h"

int gpi_large_footprint(const gp_tilegraph *graph, gp_tile tile, int32_t size, gp_tile *tiles)
{
    int count = 0;
    for (int32_t y = 0; y < size; y++) {
        for (int32_t x = 0; x < size; x++) {
            tiles[count] = gpi_graph_tile_at(graph, gpi_graph_column(graph, tile) + x,
                                             gpi_graph_row(graph, tile) + y);
            count += tiles[count] != GP_NO_TILE; /* a buried unit may hang over the edge */
        }
    }
    return count;
}

/* Of two spans, the second `gap` after the first. `period` is 0 on an axis that does not wrap. */
static bool spans_overlap(int32_t gap, int32_t first, int32_t second, int32_t period)
{
    gap += gap <= -second ? period : gap >= first ? -period : 0;
    return gap > -second && gap < first;
}

bool gpi_units_overlap(const gp_tilegraph *graph, gp_tile a, int32_t a_size, gp_tile b,
                       int32_t b_size)
{
    if (a_size == 1 && b_size == 1) {
        return a == b;
    }
    return spans_overlap(gpi_graph_column(graph, b) - gpi_graph_column(graph, a), a_size, b_size,
                         graph->wrap_x ? graph->width : 0) &&
           spans_overlap(gpi_graph_row(graph, b) - gpi_graph_row(graph, a), a_size, b_size,
                         graph->wrap_y ? graph->height : 0);
}

static void count_holder(gp_walkers *crowd, int32_t row, gp_tile tile, bool leaves, int32_t change)
{
    gp_tile tiles[GPI_LARGEST_AREA];
    int count = gpi_footprint(crowd->graph, tile, crowd->rows.members[row].size, tiles);
    for (int i = 0; i < count; i++) {
        gpi_cell *cell = &crowd->cells[tiles[i]];
        gpi_holders *holders = leaves ? &cell->leavers : &cell->owners;
        holders->count += change;
        holders->rows ^= row;
        GPI_ASSERT(holders->count >= 0);
    }
}

void gpi_hold_tiles(gp_walkers *crowd, int32_t row, int32_t change)
{
    const gpi_member *member = &crowd->rows.members[row];
    if (!crowd->state.queue) {
        return;
    }
    count_holder(crowd, row, gpi_member_end(member), false, change);
    if (gpi_member_is_in_step(member)) {
        count_holder(crowd, row, gpi_member_origin(member), true, change);
    }
}

/* The holders of a tile, less a member that holds it from `corner`, if it does. */
static int32_t holder_besides(const gp_walkers *crowd, gpi_holders holders, int32_t row,
                              gp_tile corner, gp_tile tile)
{
    if (holders.count > 0 &&
        gpi_covers(crowd->graph, corner, crowd->rows.members[row].size, tile)) {
        holders = (gpi_holders){holders.count - 1, holders.rows ^ row};
    }
    return gpi_sole_holder(holders);
}

int32_t gpi_other_owner(const gp_walkers *crowd, int32_t row, gp_tile tile)
{
    const gpi_member *member = &crowd->rows.members[row];
    gp_tile tiles[GPI_LARGEST_AREA];
    int count = gpi_footprint(crowd->graph, tile, member->size, tiles);
    int32_t other = GPI_NO_MEMBER;
    for (int i = 0; i < count && other == GPI_NO_MEMBER; i++) {
        other = holder_besides(crowd, crowd->cells[tiles[i]].owners, row, gpi_member_end(member),
                               tiles[i]);
    }
    return other;
}

bool gpi_crowd_is_free(const gp_walkers *crowd, int32_t row, gp_tile tile, int32_t size)
{
    gp_tile tiles[GPI_LARGEST_AREA];
    int count = crowd->state.queue ? gpi_footprint(crowd->graph, tile, size, tiles) : 0;
    for (int i = 0; i < count; i++) {
        const gpi_cell *cell = &crowd->cells[tiles[i]];
        int32_t owner = gpi_sole_holder(cell->owners);
        int32_t leaver = gpi_sole_holder(cell->leavers);
        if ((owner != GPI_NO_MEMBER && owner != row) ||
            (leaver != GPI_NO_MEMBER && leaver != row)) {
            return false;
        }
    }
    return true;
}

int gpi_directions_agree(const gp_tilegraph *graph, int a, int b)
{
    if ((unsigned)a >= GP_DIRECTION_COUNT || (unsigned)b >= GP_DIRECTION_COUNT) {
        return 0;
    }
    /* A hex's diagonal neighbours lie nearer to one axis than to the other. */
    int across = gpi_graph_is_flat_hex(graph) ? 3 : 1;
    int down = graph->shape == GP_GRID_HEX ? 4 - across : 1;
    return across * gpi_column_steps[a] * gpi_column_steps[b] +
           down * gpi_row_steps[a] * gpi_row_steps[b];
}

/* One that leaves at a sharp angle would brush its follower. */
static bool can_be_followed(const gp_walkers *crowd, int32_t leaver, int direction)
{
    const gpi_member *member = &crowd->rows.members[leaver];
    return member->due < GPI_NEVER && member->direction != GPI_EXTRA_LINK &&
           gpi_directions_agree(crowd->graph, gpi_travel_direction(member), direction) >= 0;
}

int32_t gpi_crossing_member(const gp_walkers *crowd, int32_t row, gpi_link link)
{
    const gp_tilegraph *graph = crowd->graph;
    const gpi_member *member = &crowd->rows.members[row];
    int direction = link.direction;
    if (graph->shape != GP_GRID_SQUARE8 || direction < GP_DIRECTION_NORTH_WEST) {
        return GPI_NO_MEMBER;
    }
    int32_t x = gpi_graph_column(graph, member->tile);
    int32_t y = gpi_graph_row(graph, member->tile);
    int32_t last = member->size - 1;
    bool is_east = gpi_column_steps[direction] > 0;
    bool is_south = gpi_row_steps[direction] > 0;
    gp_tile a = gpi_graph_tile_at(graph, is_east ? x + last + 1 : x - 1, is_south ? y : y + last);
    gp_tile b = gpi_graph_tile_at(graph, is_east ? x : x + last, is_south ? y + last + 1 : y - 1);
    if (a == GP_NO_TILE || b == GP_NO_TILE) {
        return GPI_NO_MEMBER;
    }
    for (int i = 0; i < 2; i++) {
        int32_t leaver = gpi_sole_holder(crowd->cells[i ? a : b].leavers);
        if (leaver == GPI_SEVERAL ||
            (leaver >= 0 && gpi_covers(graph, gpi_member_end(&crowd->rows.members[leaver]),
                                       crowd->rows.members[leaver].size, i ? b : a))) {
            return leaver;
        }
    }
    return GPI_NO_MEMBER;
}

int32_t gpi_obstacle(const gp_walkers *crowd, int32_t row, gpi_link link)
{
    const gpi_member *member = &crowd->rows.members[row];
    gp_tile tiles[GPI_LARGEST_AREA];
    int count = gpi_footprint(crowd->graph, link.tile, member->size, tiles);
    for (int i = 0; i < count; i++) {
        const gpi_cell *cell = &crowd->cells[tiles[i]];
        if (member->size > 1 && gpi_covers(crowd->graph, member->tile, member->size, tiles[i])) {
            continue;
        }
        if (cell->owners.count > 0) {
            return gpi_sole_holder(cell->owners);
        }
        int32_t leaver = gpi_sole_holder(cell->leavers);
        if (leaver == GPI_SEVERAL ||
            (leaver >= 0 && !can_be_followed(crowd, leaver, link.direction))) {
            return leaver;
        }
    }
    return gpi_crossing_member(crowd, row, link);
}
