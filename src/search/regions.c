/* Reachability, as a search over the pieces of sectors (see pieces.h) that remembers what it
 * learns.
 *
 * One side spreads forward from the start and the other backward from the goal, in step, each
 * heading for the other. They meet, or one runs out of pieces; so a room whose door has shut costs
 * only its own pieces. Pieces that are linked both ways are joined in a union-find forest, whose
 * trees grow into the map's regions. Once two tiles are in one tree, or a tree is known to have no
 * exit, the answer takes no search.
 *
 * An edit discards the forest, which is quick to grow again, and relabels one sector. Every answer
 * is exact, so none depends on what was asked before. */
#include "pieces.h"

#include <stdlib.h>

/* A piece. A sector's pieces get their nodes when a search first comes to it. */
typedef struct region_node {
    uint64_t visit; /* twice the number of the search that last came here, plus its side */
    int32_t parent;
    int32_t next; /* in that side's queue, or -1 */
    int32_t sector;
    uint8_t closed_ways; /* of a root: bit GPI_LEAVING if no link leaves its tree, and so on */
} region_node;

/* One side of a search. It takes the pieces that lead toward the other's first. */
typedef struct region_side {
    int way;
    int32_t source;
    int32_t first, last;    /* of its queue; `first` is -1 when that is empty */
    int32_t aim_x, aim_y;   /* the other side's sector */
    unsigned one_way_edges; /* the `ways` of those that it has seen */
} region_side;

bool gpi_regions_init(gpi_regions *regions, const gp_tilegraph *graph, const uint8_t *flags)
{
    *regions = (gpi_regions){.flags = flags};
    if (!gpi_sectors_init(&regions->sectors, graph)) {
        return false;
    }
    regions->pieces =
        gpi_allocate(&graph->allocator, (size_t)regions->sectors.count, sizeof *regions->pieces);
    regions->labels = gpi_allocate(&graph->allocator, (size_t)graph->tile_count, 1);
    return regions->pieces && regions->labels;
}

void gpi_regions_release(gpi_regions *regions, const gp_allocator *allocator)
{
    for (int32_t i = 0; regions->pieces && i < regions->sectors.count; i++) {
        gpi_release(allocator, regions->pieces[i].edges.items);
    }
    gpi_release(allocator, regions->pieces);
    gpi_release(allocator, regions->labels);
    gpi_release(allocator, regions->nodes.items);
    gpi_sectors_release(&regions->sectors, allocator);
}

static region_node *region_nodes(const gpi_regions *regions)
{
    return regions->nodes.items;
}

static inline int32_t region_root(region_node *nodes, int32_t node)
{
    while (nodes[node].parent != node) {
        node = nodes[node].parent = nodes[nodes[node].parent].parent;
    }
    return node;
}

static bool add_region_nodes(gpi_regions *regions, int32_t sector)
{
    gpi_sector_pieces *pieces = &regions->pieces[sector];
    gpi_pieces_label(regions, sector);
    gpi_array *nodes = &regions->nodes;
    int32_t room = gpi_max(nodes->count + pieces->count, gpi_min(regions->sectors.count, 256) + 64);
    if (!gpi_array_reserve(nodes, &regions->sectors.graph->allocator, room, sizeof(region_node))) {
        return false;
    }
    pieces->first_node = nodes->count;
    pieces->numbered_at = regions->version;
    for (int32_t i = 0; i < pieces->count; i++, nodes->count++) {
        region_nodes(regions)[nodes->count] = (region_node){0, nodes->count, -1, sector, 0};
    }
    return true;
}

/* False if memory runs out. It may move the nodes. */
static inline bool number_sector(gpi_regions *regions, int32_t sector)
{
    return regions->pieces[sector].numbered_at == regions->version ||
           add_region_nodes(regions, sector);
}

static int32_t sectors_from_aim(const gpi_regions *regions, const region_side *side, int32_t sector)
{
    int32_t across = regions->sectors.across;
    return abs(sector % across - side->aim_x) + abs(sector / across - side->aim_y);
}

static void queue_region_node(gpi_regions *regions, region_side *side, int32_t node, bool is_nearer)
{
    region_node *nodes = region_nodes(regions);
    nodes[node].visit = 2 * regions->search_count + (uint64_t)side->way;
    nodes[node].next = is_nearer ? side->first : -1;
    if (side->first < 0) {
        side->first = side->last = node;
    } else if (is_nearer) {
        side->first = node;
    } else {
        side->last = nodes[side->last].next = node;
    }
}

/* Takes a piece from a side's queue, and follows its edges. Returns OK if the sides meet. */
static gp_status spread_region_side(gpi_regions *regions, region_side *side, int32_t other_source)
{
    int32_t node = side->first;
    int32_t sector = region_nodes(regions)[node].sector;
    side->first = region_nodes(regions)[node].next;
    if (!gpi_pieces_link(regions, sector)) {
        return GP_STATUS_OUT_OF_MEMORY;
    }
    const gpi_sector_pieces *pieces = &regions->pieces[sector];
    const gpi_piece_edge *edges = pieces->edges.items;
    int piece = node - pieces->first_node;
    int32_t gap = sectors_from_aim(regions, side, sector);
    uint64_t visit = 2 * regions->search_count + (uint64_t)side->way;
    for (int32_t i = gpi_pieces_first_edge(pieces, piece);
         i < pieces->edges.count && edges[i].piece == piece; i++) {
        if (!number_sector(regions, edges[i].sector)) {
            return GP_STATUS_OUT_OF_MEMORY;
        }
        region_node *nodes = region_nodes(regions);
        int32_t next = regions->pieces[edges[i].sector].first_node + edges[i].other_piece;
        int32_t root = region_root(nodes, next);
        if (edges[i].ways == (1 << GPI_LEAVING | 1 << GPI_ENTERING)) {
            int32_t own_root = region_root(nodes, node);
            root = nodes[gpi_max(root, own_root)].parent = gpi_min(root, own_root);
        } else {
            side->one_way_edges |= edges[i].ways;
        }
        if (!(edges[i].ways >> side->way & 1) || nodes[next].visit == visit) {
            continue;
        }
        if (nodes[next].visit == (visit ^ 1) || root == region_root(nodes, other_source)) {
            return GP_STATUS_OK;
        }
        queue_region_node(regions, side, next,
                          sectors_from_aim(regions, side, edges[i].sector) < gap);
    }
    return GP_STATUS_UNREACHABLE;
}

static gp_status search_regions(gpi_regions *regions, int32_t from, int32_t to)
{
    regions->search_count++;
    region_side sides[2];
    for (int way = GPI_LEAVING; way <= GPI_ENTERING; way++) {
        int32_t aim = region_nodes(regions)[way == GPI_LEAVING ? to : from].sector;
        sides[way] = (region_side){.way = way,
                                   .source = way == GPI_LEAVING ? from : to,
                                   .first = -1,
                                   .aim_x = aim % regions->sectors.across,
                                   .aim_y = aim / regions->sectors.across};
        queue_region_node(regions, &sides[way], sides[way].source, false);
    }
    for (int way = GPI_ENTERING;; way = !way) {
        region_side *side = &sides[way];
        gp_status status = spread_region_side(regions, side, sides[!way].source);
        if (status != GP_STATUS_UNREACHABLE) {
            return status;
        }
        if (side->first < 0) {
            /* If it never left its tree, it has seen every edge that the tree has. */
            unsigned closed = side->one_way_edges >> way & 1 ? 0 : ~side->one_way_edges;
            region_node *nodes = region_nodes(regions);
            nodes[region_root(nodes, side->source)].closed_ways = (uint8_t)closed;
            return status;
        }
    }
}

static gpi_region_answer *region_answer_for(gpi_regions *regions, int32_t from, int32_t to)
{
    return &regions->answers[(uint32_t)(3 * from + to) % GPI_REGION_ANSWERS];
}

gp_status gpi_regions_reach(gpi_regions *regions, gp_tile from, gp_tile to)
{
    const gp_tilegraph *graph = regions->sectors.graph;
    GPI_ASSERT(!graph->solid[from] && !graph->solid[to]);
    if (regions->sectors.revision != graph->revision) {
        gpi_sectors_catch_up(&regions->sectors);
    }
    if (regions->version != regions->sectors.version) {
        regions->version = regions->sectors.version;
        regions->nodes.count = 0;
        memset(regions->answers, 0, sizeof regions->answers);
    }
    int32_t from_sector = gpi_sector_of(&regions->sectors, from);
    int32_t to_sector = gpi_sector_of(&regions->sectors, to);
    if (!number_sector(regions, from_sector) || !number_sector(regions, to_sector)) {
        return GP_STATUS_OUT_OF_MEMORY;
    }
    int32_t from_node = regions->pieces[from_sector].first_node + regions->labels[from];
    int32_t to_node = regions->pieces[to_sector].first_node + regions->labels[to];
    region_node *nodes = region_nodes(regions);
    int32_t from_root = region_root(nodes, from_node);
    int32_t to_root = region_root(nodes, to_node);
    if (from_root == to_root) {
        return GP_STATUS_OK;
    }
    if (nodes[from_root].closed_ways >> GPI_LEAVING & 1 ||
        nodes[to_root].closed_ways >> GPI_ENTERING & 1) {
        return GP_STATUS_UNREACHABLE;
    }
    const gpi_region_answer *known = region_answer_for(regions, from_root, to_root);
    if (known->from == from_root && known->to == to_root) {
        return known->is_reachable ? GP_STATUS_OK : GP_STATUS_UNREACHABLE;
    }
    gp_status status = search_regions(regions, from_node, to_node);
    from_root = region_root(region_nodes(regions), from_node);
    to_root = region_root(region_nodes(regions), to_node);
    if (status >= 0 && from_root != to_root) {
        *region_answer_for(regions, from_root, to_root) =
            (gpi_region_answer){from_root, to_root, status == GP_STATUS_OK};
    }
    return status;
}

int32_t gpi_regions_run_length(const gpi_regions *regions, gp_tile tile, int32_t most)
{
    int32_t column = most > 1 ? gpi_graph_column(regions->sectors.graph, tile) : 0;
    most = gpi_min(most, GPI_SECTOR_SIDE - column % GPI_SECTOR_SIDE);
    int32_t length = 1;
    while (length < most && regions->labels[tile + length] == regions->labels[tile]) {
        length++;
    }
    return length;
}
