/* A buried member walks through the walls that have just gone up rather than through older ones,
 * and only between tiles that share a side, so it does not end up in the next room. */
#include "escape.h"

#include "field_cache.h"
#include "local_search.h"
#include "occupancy.h"

/* Costs, in sixteenths of a step through a new wall. */
enum {
    NEW_WALL_COST = 16,
    OLD_WALL_COST = 16 * NEW_WALL_COST,
    TAKEN_EXIT_COST = 5 * NEW_WALL_COST / 2,
    HELD_EXIT_COST = 16 * OLD_WALL_COST, /* by one that has not made way */
    WRONG_SIDE_COST = 8 * NEW_WALL_COST  /* no path leads from there to its goal, or anywhere */
};

enum {
    EXIT_PATIENCE = 8 /* stalls */
};

bool gpi_is_newly_edited(const gp_walkers *crowd, gp_tile tile, int32_t size)
{
    int32_t count = crowd->state.edit_count;
    bool is_edited = count > GPI_MOST_EDITS;
    for (int32_t i = 0; i < count && !is_edited; i++) {
        is_edited = gpi_covers(crowd->graph, tile, size, crowd->rows.edits[i]);
    }
    return is_edited;
}

static gp_tile tile_past_side(const gp_tilegraph *view, gp_tile tile, int direction)
{
    bool is_side = view->shape != GP_GRID_SQUARE8 || direction < GP_DIRECTION_NORTH_WEST;
    return is_side && !(view->cuts[tile] >> direction & 1)
               ? gpi_graph_adjacent(view, tile, direction)
               : GP_NO_TILE;
}

static gpi_cost exit_cost(gp_walkers *crowd, int32_t row, gp_tile tile, gp_tile goal)
{
    const gp_tilegraph *view = gpi_member_view(crowd, row);
    gpi_link links[GPI_MAX_LINKS];
    bool leads_on =
        gpi_graph_links(view, tile, GPI_LEAVING, links) > 0 &&
        (goal == GP_NO_TILE || view->solid[goal] || gpi_can_reach(crowd, row, tile, goal));
    gp_tile here = gpi_member_end(&crowd->rows.members[row]);
    bool is_farther = goal != GP_NO_TILE &&
                      gpi_graph_distance(view, tile, goal) >= gpi_graph_distance(view, here, goal);
    bool is_taken =
        crowd->state.queue && crowd->cells && gpi_other_owner(crowd, row, tile) != GPI_NO_MEMBER;
    bool has_waited = crowd->rows.members[row].stalls > EXIT_PATIENCE;
    return NEW_WALL_COST + !leads_on * WRONG_SIDE_COST + is_farther +
           is_taken * (has_waited ? HELD_EXIT_COST : TAKEN_EXIT_COST);
}

static bool search_way_out(gp_walkers *crowd, int32_t row, gp_tile goal)
{
    const gp_tilegraph *view = gpi_member_view(crowd, row);
    gpi_local_start(crowd, gpi_draft_last(crowd));
    for (int32_t index; (index = gpi_local_next(crowd)) >= 0;) {
        gpi_local_node node = gpi_local_node_at(crowd, index);
        if (!view->solid[node.tile]) {
            return gpi_local_trace(crowd, index);
        }
        for (int direction = 0; direction < GP_DIRECTION_COUNT; direction++) {
            gp_tile tile = tile_past_side(view, node.tile, direction);
            if (tile == GP_NO_TILE || gpi_local_find(crowd, tile) >= 0) {
                continue;
            }
            gpi_cost cost = !view->solid[tile] ? exit_cost(crowd, row, tile, goal)
                            : gpi_is_newly_edited(crowd, tile, view->unit_size) ? NEW_WALL_COST
                                                                                : OLD_WALL_COST;
            gpi_local_offer(crowd, index, tile, node.cost + cost, 0);
        }
    }
    return false;
}

bool gpi_draft_way_out(gp_walkers *crowd, int32_t row, gp_tile goal, bool keeps_route)
{
    const gpi_member *member = &crowd->rows.members[row];
    gpi_route_reader reader = gpi_route_of(crowd, row);
    const uint8_t *solid = reader.view->solid;
    gp_tile origin = gpi_member_origin(member);
    if (!gpi_draft_start(crowd, reader.tile) || !solid[reader.tile]) {
        return !crowd->has_failed;
    }
    if (!solid[origin] && !crowd->is_stepping &&
        gpi_is_newly_edited(crowd, reader.tile, member->size)) {
        /* It will turn back when it heeds the edit. */
        return gpi_draft_append(crowd, &origin, 1);
    }
    for (gpi_link link; keeps_route && gpi_route_read(&reader, &link) && link.direction >= 0 &&
                        gpi_draft_append(crowd, &link.tile, 1);) {
        if (!solid[link.tile]) {
            return true;
        }
    }
    crowd->draft.count = 1;
    return search_way_out(crowd, row, goal);
}

gp_tile gpi_way_out_tile(const gp_walkers *crowd, int32_t row, gp_tile tile)
{
    const gpi_member *member = &crowd->rows.members[row];
    gpi_route_reader reader = gpi_route_of(crowd, row);
    const uint8_t *solid = reader.view->solid;
    if (!solid[tile]) {
        return tile;
    }
    if (!solid[reader.tile] || !solid[gpi_member_origin(member)]) {
        return solid[reader.tile] ? gpi_member_origin(member) : reader.tile;
    }
    for (gpi_link link; gpi_route_read(&reader, &link);) {
        if (!solid[link.tile]) {
            return link.tile;
        }
    }
    for (int direction = 0; direction < GP_DIRECTION_COUNT; direction++) {
        gp_tile beside = tile_past_side(reader.view, reader.tile, direction);
        if (beside != GP_NO_TILE && !solid[beside]) {
            return beside;
        }
    }
    return tile;
}
