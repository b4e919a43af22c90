#include "lanes.h"

#include "occupancy.h"

int gpi_list_leaders(const gp_walkers *crowd, int32_t row, int32_t leaders[GPI_MOST_LEADERS])
{
    int count = 0;
    for (int32_t follower = row; count < GPI_MOST_LEADERS && gpi_has_leader(crowd, row);) {
        row = gpi_crowd_row(crowd, crowd->rows.intents[row].leader);
        if (row == follower) { /* a ring, which closed while one of it was barred */
            return 0;
        }
        if (row < 0 || gpi_route_is_empty(crowd, row) || crowd->rows.members[row].speed == 0 ||
            crowd->rows.members[row].flags & GPI_IS_BARRED) {
            break;
        }
        leaders[count++] = row;
    }
    return count;
}

int32_t gpi_first_leader(const gp_walkers *crowd, int32_t row)
{
    int32_t leaders[GPI_MOST_LEADERS];
    int count = gpi_list_leaders(crowd, row, leaders);
    return count > 0 ? leaders[count - 1] : row;
}

gpi_lane gpi_lane_of(const gp_walkers *crowd, int32_t row, int steps)
{
    gpi_route_reader reader = gpi_route_of(crowd, row);
    gpi_lane lane = {{reader.tile}, 1, crowd->rows.members[row].size};
    for (gpi_link link; lane.count <= steps && gpi_route_read(&reader, &link);) {
        lane.tiles[lane.count++] = link.tile;
    }
    return lane;
}

void gpi_lanes_of_leaders(const gp_walkers *crowd, int32_t row, gpi_lanes *lanes)
{
    int32_t leaders[GPI_MOST_LEADERS];
    lanes->count = gpi_list_leaders(crowd, row, leaders);
    for (int32_t i = 0; i < lanes->count; i++) {
        lanes->items[i] = gpi_lane_of(crowd, leaders[i], GPI_LANE_STEPS);
    }
}

bool gpi_is_in_lanes(const gp_tilegraph *graph, const gpi_lanes *lanes, int32_t places,
                     gp_tile tile, int32_t size)
{
    for (const gpi_lane *lane = lanes->items; lane < lanes->items + lanes->count; lane++) {
        for (int32_t i = 0; i < gpi_min(lane->count, places); i++) {
            if (gpi_units_overlap(graph, lane->tiles[i], lane->size, tile, size)) {
                return true;
            }
        }
    }
    return false;
}
