/* Labels the pieces of one sector, in two passes with a small union-find, and lists their edges. */
#include "pieces.h"

static int root_label(uint8_t *parents, int label)
{
    while (parents[label] != label) {
        label = parents[label] = parents[parents[label]];
    }
    return label;
}

static bool is_on_sector_border(gpi_sector_box box, int32_t x, int32_t y)
{
    return x == 0 || y == 0 || x == box.width - 1 || y == box.height - 1;
}

static bool is_barred_tile(const gpi_regions *regions, gp_tile tile)
{
    return regions->barring.flags != 0 && regions->flags[tile] & regions->barring.flags;
}

static unsigned piece_directions(const gpi_regions *regions)
{
    const gp_tilegraph *graph = regions->sectors.graph;
    return regions->barring.keeps_diagonals ? graph->directions : gpi_joining_directions(graph);
}

/* Gives each open tile a label, and joins the labels of linked tiles. Returns how many it used. */
static int label_by_links(gpi_regions *regions, int32_t sector, gpi_sector_box box,
                          uint8_t *parents)
{
    const gp_tilegraph *graph = regions->sectors.graph;
    uint8_t *labels = regions->labels;
    unsigned later = graph->shape == GPI_SHAPE_BLOCKS ? 0 : GPI_S | GPI_E | GPI_SE;
    unsigned directions = piece_directions(regions) & ~later;
    int count = 0;
    for (int32_t y = 0; y < box.height; y++) {
        for (int32_t x = 0; x < box.width; x++) {
            gp_tile tile = box.first + y * graph->width + x;
            int label = -1;
            for (unsigned left = graph->exits[tile] & graph->entries[tile] & directions; left != 0;
                 left &= left - 1) {
                gp_tile other = gpi_shaped_step(graph, graph->shape, tile, gpi_lowest_bit(left));
                if (other < tile && labels[other] != label && !is_barred_tile(regions, tile) &&
                    !is_barred_tile(regions, other) &&
                    (!is_on_sector_border(box, x, y) ||
                     gpi_sector_of(&regions->sectors, other) == sector)) {
                    int root = root_label(parents, labels[other]);
                    label = label < 0 ? root : label;
                    parents[gpi_max(root, label)] = (uint8_t)gpi_min(root, label);
                    label = gpi_min(root, label);
                }
            }
            if (label < 0 && !graph->solid[tile]) {
                label = count++;
                parents[label] = (uint8_t)label;
            }
            labels[tile] = (uint8_t)gpi_max(label, 0);
        }
    }
    return count;
}

void gpi_pieces_relabel(gpi_regions *regions, int32_t sector)
{
    const gp_tilegraph *graph = regions->sectors.graph;
    gpi_sector_box box = gpi_sector_box_of(&regions->sectors, sector);
    uint8_t parents[GPI_SECTOR_TILES] = {0};
    int used = label_by_links(regions, sector, box, parents);
    int count = 0;
    for (int label = 0; label < used; label++) { /* a parent is lower, so it has its piece by now */
        parents[label] = parents[label] == label ? (uint8_t)count++ : parents[parents[label]];
    }
    for (int32_t y = 0; used > count && y < box.height; y++) {
        uint8_t *labels = regions->labels + box.first + y * graph->width;
        for (int32_t x = 0; x < box.width; x++) {
            labels[x] = parents[labels[x]];
        }
    }
    gpi_sector_pieces *pieces = &regions->pieces[sector];
    pieces->count = count;
    pieces->labelled_at = regions->sectors.version;
    pieces->linked_at = 0;
}

static uint64_t piece_edge_order(gpi_piece_edge edge)
{
    return (uint64_t)edge.piece << 40 | (uint64_t)edge.sector << 8 | edge.other_piece;
}

/* The place of the first edge that does not come before `edge`. */
static int32_t piece_edge_place(const gpi_array *edges, gpi_piece_edge edge)
{
    const gpi_piece_edge *items = edges->items;
    int32_t low = 0;
    for (int32_t high = edges->count; low < high;) {
        int32_t middle = (low + high) / 2;
        if (piece_edge_order(items[middle]) < piece_edge_order(edge)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

int32_t gpi_pieces_first_edge(const gpi_sector_pieces *pieces, int piece)
{
    return piece == 0 ? 0
                      : piece_edge_place(&pieces->edges, (gpi_piece_edge){0, (uint8_t)piece, 0, 0});
}

static bool add_piece_edge(gpi_regions *regions, int32_t sector, gp_tile tile, gp_tile other,
                           unsigned ways)
{
    int32_t other_sector = gpi_sector_of(&regions->sectors, other);
    if ((other_sector == sector && regions->labels[other] == regions->labels[tile]) ||
        is_barred_tile(regions, tile) || is_barred_tile(regions, other)) {
        return true;
    }
    gpi_pieces_label(regions, other_sector);
    gpi_piece_edge edge = {other_sector, regions->labels[tile], regions->labels[other], 0};
    gpi_array *edges = &regions->pieces[sector].edges;
    if (!gpi_array_reserve(edges, &regions->sectors.graph->allocator, gpi_max(edges->count + 1, 16),
                           sizeof edge)) {
        return false;
    }
    int32_t place = piece_edge_place(edges, edge);
    gpi_piece_edge *item = (gpi_piece_edge *)edges->items + place;
    if (place == edges->count || piece_edge_order(*item) != piece_edge_order(edge)) {
        memmove(item + 1, item, (size_t)(edges->count++ - place) * sizeof edge);
        *item = edge;
    }
    item->ways |= (uint8_t)ways;
    return true;
}

/* Adds the tile's far links, its one-way steps, and those of its other steps that may leave. */
static bool add_edges_of_tile(gpi_regions *regions, int32_t sector, gp_tile tile, unsigned outward)
{
    const gp_tilegraph *graph = regions->sectors.graph;
    unsigned exits = graph->exits[tile];
    unsigned entries = graph->entries[tile];
    bool has_room = true;
    for (unsigned left = ((exits & outward) | (exits ^ entries)) & piece_directions(regions);
         left != 0; left &= left - 1) {
        int direction = gpi_lowest_bit(left);
        unsigned ways = (exits >> direction & 1) << GPI_LEAVING | (entries >> direction & 1)
                                                                      << GPI_ENTERING;
        has_room =
            has_room && add_piece_edge(regions, sector, tile,
                                       gpi_shaped_step(graph, graph->shape, tile, direction), ways);
    }
    for (int way = GPI_LEAVING; way <= GPI_ENTERING; way++) {
        gpi_link links[GPI_MAX_LINKS];
        int count = gpi_graph_has_far_links(graph, tile, way)
                        ? gpi_graph_links(graph, tile, way, links)
                        : 0;
        for (int i = 0; i < count; i++) {
            if (links[i].direction < 0 || piece_directions(regions) >> links[i].direction & 1) {
                has_room =
                    has_room && add_piece_edge(regions, sector, tile, links[i].tile, 1U << way);
            }
        }
    }
    return has_room;
}

/* The directions in which a step from a tile may leave its sector. */
static unsigned outward_directions(const gp_tilegraph *graph, gpi_sector_box box, int32_t x,
                                   int32_t y)
{
    if (!is_on_sector_border(box, x, y)) {
        return 0;
    }
    return graph->shape == GPI_SHAPE_BLOCKS
               ? GPI_SIDES
               : GPI_DIAGONALS | (y == 0 ? GPI_N : 0) | (y == box.height - 1 ? GPI_S : 0) |
                     (x == 0 ? GPI_W : 0) | (x == box.width - 1 ? GPI_E : 0);
}

/* An edit to another sector may have changed its labels. */
static bool are_piece_edges_current(gpi_regions *regions, const gpi_sector_pieces *pieces)
{
    const gpi_piece_edge *edges = pieces->edges.items;
    bool are_current = pieces->linked_at > 0;
    for (int32_t i = 0; are_current && i < pieces->edges.count; i++) {
        are_current = gpi_sector_is_current(&regions->sectors, edges[i].sector, pieces->linked_at);
    }
    return are_current;
}

bool gpi_pieces_link(gpi_regions *regions, int32_t sector)
{
    const gp_tilegraph *graph = regions->sectors.graph;
    gpi_sector_pieces *pieces = &regions->pieces[sector];
    if (pieces->linked_at != regions->sectors.version &&
        !are_piece_edges_current(regions, pieces)) {
        gpi_sector_box box = gpi_sector_box_of(&regions->sectors, sector);
        bool is_plain = gpi_graph_has_plain_links(graph);
        pieces->linked_at = 0;
        pieces->edges.count = 0;
        for (int32_t y = 0; y < box.height; y++) {
            bool skips_inside = is_plain && y > 0 && y < box.height - 1;
            for (int32_t x = 0; x < box.width; x += skips_inside ? gpi_max(box.width - 1, 1) : 1) {
                if (!add_edges_of_tile(regions, sector, box.first + y * graph->width + x,
                                       outward_directions(graph, box, x, y))) {
                    return false;
                }
            }
        }
    }
    pieces->linked_at = regions->sectors.version;
    return true;
}
