/* The tiles of a cluster's side fall into runs, along which one can walk both ways. Each run has a
 * portal where it is cheapest to cross, so a road has one, and no part of the map is lost. The
 * cluster beyond chooses the same. */
#include "portals.h"

#include <stdlib.h>

enum {
    BARRED_CROSSING = 4 * GP_MAX_COST
};

typedef struct portal_list {
    gpi_portal portals[4 * GPI_NODES_PER_SIDE + GPI_NODES_PER_SIDE + 1];
    int count;
} portal_list;

typedef struct side_tile {
    gp_tile tile;
    int cell;
    int ground;     /* what it costs to cross the side here */
    bool is_joined; /* both ways, to the tile before */
} side_tile;

static side_tile read_side_tile(const gpi_clusters *clusters, gpi_cluster_box box, int side,
                                int32_t along)
{
    const gp_tilegraph *graph = clusters->graph;
    bool is_upright = side >= GP_DIRECTION_WEST;
    int32_t x = is_upright ? side % 2 * box.last_x : along;
    int32_t y = is_upright ? along : side % 2 * box.last_y;
    gp_tile tile = gpi_graph_tile_at(graph, box.x + x, box.y + y);
    const uint16_t(*bits)[8] = clusters->move_bits[(box.y + y) & 1][(box.x + x) & 1];
    unsigned two_way =
        gpi_graph_steps(graph, tile, GPI_LEAVING) & gpi_graph_steps(graph, tile, GPI_ENTERING);
    side_tile read = {tile, gpi_cluster_cell(x, y), graph->costs[tile],
                      two_way & bits[is_upright ? 1 : 3][0]};
    for (int way = -1; way <= 1; way += 2) {
        unsigned bit = bits[4 + (is_upright ? way : 3 * way)][0];
        read.ground += two_way & bit
                           ? graph->costs[gpi_graph_step(graph, tile, gpi_lowest_bit(bit))]
                           : BARRED_CROSSING;
    }
    return read;
}

/* A run does not cross costly ground to cheap again, or it would give two roads one portal. */
static int end_of_portal_run(const side_tile *tiles, int first, int count, int detail)
{
    int least = tiles[first].ground;
    int ridge = 0; /* the costliest since then */
    int end = first + 1;
    for (; end < count && end - first < GPI_CLUSTER_SIDE >> detail && tiles[end].is_joined &&
           2 * ridge < 3 * gpi_max(least, tiles[end].ground);
         end++) {
        ridge = tiles[end].ground < least ? 0 : gpi_max(ridge, tiles[end].ground);
        least = gpi_min(least, tiles[end].ground);
    }
    return end;
}

/* Of equally cheap tiles, the nearest to the middle. */
static int cheapest_crossing(const side_tile *tiles, int first, int end)
{
    int best = first;
    int least = INT32_MAX;
    for (int i = first; i < end; i++) {
        int key = tiles[i].ground * 2 * GPI_CLUSTER_SIDE + abs(2 * i + 1 - first - end);
        best = key < least ? i : best;
        least = gpi_min(key, least);
    }
    return best;
}

/* Low ranks are the commonest, so their nodes lie close together. */
static int32_t portal_node(const gpi_clusters *clusters, int32_t owner, int kind, int rank)
{
    return (rank * clusters->count + owner) * 3 + kind;
}

static void add_side_portals(const gpi_clusters *clusters, int32_t cluster, gpi_cluster_box box,
                             int side, int detail, portal_list *list)
{
    int32_t beyond = gpi_cluster_beside(clusters, box, side);
    int count = beyond < 0 ? 0 : 1 + (side >= GP_DIRECTION_WEST ? box.last_y : box.last_x);
    side_tile tiles[GPI_CLUSTER_SIDE];
    for (int along = 0; along < count; along++) {
        tiles[along] = read_side_tile(clusters, box, side, along);
    }
    for (int first = 0, end, rank = 0; first < count; first = end) {
        end = end_of_portal_run(tiles, first, count, detail);
        side_tile best = tiles[cheapest_crossing(tiles, first, end)];
        if (!clusters->graph->solid[best.tile]) {
            list->portals[list->count++] = (gpi_portal){
                .node = portal_node(clusters, side % 2 ? beyond : cluster, side / 2, rank),
                .beyond = beyond,
                .tile = best.tile,
                .cell = (uint8_t)best.cell,
                .side = (uint8_t)side,
                .rank = (uint8_t)rank};
            rank++;
        }
    }
}

/* False if there are too many. */
static bool add_link_portals(const gpi_clusters *clusters, int32_t cluster, gpi_cluster_box box,
                             portal_list *list)
{
    const gp_tilegraph *graph = clusters->graph;
    int rank = 0;
    for (int i = 0; graph->extra_links.count > 0 && i < GPI_CLUSTER_CELLS; i++) {
        gp_tile tile =
            gpi_graph_tile_at(graph, box.x + i % GPI_CLUSTER_SIDE, box.y + i / GPI_CLUSTER_SIDE);
        int cell;
        for (const gpi_extra_link *link =
                 tile == GP_NO_TILE ? NULL : gpi_first_extra_link(graph, tile, GPI_LEAVING);
             link && gpi_cluster_of(clusters, tile, &cell) == cluster;
             link = gpi_next_extra_link(graph, link, GPI_LEAVING)) {
            if (rank == GPI_NODES_PER_SIDE) {
                return false;
            }
            gpi_portal *portal = &list->portals[list->count];
            *portal = (gpi_portal){.node = portal_node(clusters, cluster, 2, rank++),
                                   .tile = link->tiles[1],
                                   .cell = (uint8_t)cell,
                                   .side = GPI_LINK_PORTAL};
            portal->beyond = gpi_cluster_of(clusters, portal->tile, &cell);
            list->count += !graph->solid[portal->tile];
        }
    }
    return true;
}

gp_status gpi_portals_choose(const gpi_clusters *clusters, int32_t cluster, int detail,
                             gpi_portal_table **table)
{
    gpi_cluster_box box = gpi_cluster_box_of(clusters, cluster);
    portal_list list;
    list.count = 0;
    uint8_t first_of_side[4];
    for (int side = 0; side < 4; side++) {
        first_of_side[side] = (uint8_t)list.count;
        add_side_portals(clusters, cluster, box, side, detail, &list);
    }
    if (!add_link_portals(clusters, cluster, box, &list) || list.count > GPI_MOST_PORTALS) {
        return GP_STATUS_TOO_LARGE;
    }
    size_t count = (size_t)list.count;
    if (!*table || (*table)->room < count) {
        const gp_allocator *allocator = &clusters->graph->allocator;
        gpi_portal_table *made = gpi_allocate(
            allocator, 1, sizeof *made + count * (sizeof(gpi_portal) + count * sizeof(uint16_t)));
        if (!made) {
            return GP_STATUS_OUT_OF_MEMORY;
        }
        made->room = (uint16_t)count;
        gpi_release(allocator, *table);
        *table = made;
    }
    (*table)->count = (uint16_t)count;
    memcpy((*table)->first_of_side, first_of_side, sizeof first_of_side);
    memcpy((*table)->portals, list.portals, count * sizeof(gpi_portal));
    return GP_STATUS_OK;
}

void gpi_portals_read_costs(const gpi_clusters *clusters, const gpi_portal_table *table,
                            const gpi_cluster_reach reach, uint16_t *costs)
{
    for (int i = 0; i < table->count; i++) {
        const gpi_portal *portal = &table->portals[i];
        int step = portal->side == GPI_LINK_PORTAL
                       ? GPI_ROUGH_STRAIGHT * clusters->graph->costs[portal->tile]
                       : 0;
        int left = reach[portal->cell];
        costs[i] = left > 0 ? (uint16_t)(GPI_ROUGH_RANGE - left + step) : UINT16_MAX;
    }
}

bool gpi_portals_measure(const gpi_clusters *clusters, int32_t cluster,
                         const gpi_portal_table *table, int cell, gpi_cluster_reach reach,
                         uint16_t *costs)
{
    gpi_cluster_tiles ground;
    gpi_cluster_read(clusters, cluster, GPI_LEAVING, &ground);
    gpi_cluster_clear(reach);
    reach[cell] = GPI_ROUGH_RANGE;
    gpi_cluster_flood(clusters, &ground, reach, 1U << cell / GPI_CLUSTER_SIDE);
    gpi_portals_read_costs(clusters, table, reach, costs);
    uint16_t is_nearly_spent = 0;
    for (int i = 0; i < GPI_CLUSTER_CELLS; i++) {
        is_nearly_spent |= (uint16_t)(reach[i] - 1) < GP_MAX_COST * GPI_ROUGH_DIAGONAL;
    }
    return !is_nearly_spent;
}
