/* Regions, as a union-find forest over the tiles.
 *
 * Opening a tile joins regions, which the forest does at once. Closing one may split a region,
 * which it cannot do: unless the ring of tiles round it shows that nothing was split, the labels
 * are only noted to be inexact. They still prove that two regions are apart, so nobody pays for
 * labelling afresh until a search has failed, or a question needs it. */
#include "regions.h"

/* A label is a tile's parent in the forest. A tile that has closed since it was labelled keeps its
 * place there, with CLOSED set. */
#define CLOSED UINT32_C(0x80000000)
#define NEVER_OPEN UINT32_MAX

static uint32_t find_root(uint32_t *labels, uint32_t tile)
{
    for (uint32_t parent; (parent = labels[tile] & ~CLOSED) != tile;) {
        uint32_t grandparent = labels[parent] & ~CLOSED;
        labels[tile] = (labels[tile] & CLOSED) | grandparent;
        tile = grandparent;
    }
    return tile;
}

/* Returns whether they were apart. */
static bool join(uint32_t *labels, gp_tile a, gp_tile b)
{
    uint32_t root = find_root(labels, (uint32_t)a);
    uint32_t other = find_root(labels, (uint32_t)b);
    uint32_t higher = root > other ? root : other;
    labels[higher] = (labels[higher] & CLOSED) | (root ^ other ^ higher);
    return root != other;
}

gp_tile gpi_region_of(gp_pathfinder *finder, gp_tile tile)
{
    return (gp_tile)find_root(finder->regions.labels, (uint32_t)tile);
}

/* Labels a row by its runs of open tiles, and joins them to those above, a word at a time. */
static void label_row(const gp_tilegraph *graph, uint32_t *labels, int32_t row)
{
    const uint64_t *open = gpi_graph_open_row(graph, row);
    const uint64_t *above = gpi_graph_open_row(graph, row - 1);
    gp_tile first = row * graph->width;
    uint32_t label = NEVER_OPEN;
    gp_tile labelled = first;
    for (int32_t word = 0; 64 * word <= graph->width; word++) {
        uint64_t changes = open[word] ^ (open[word] << 1 | open[word - 1] >> 63);
        for (; changes != 0; changes &= changes - 1) {
            gp_tile change = first + 64 * word + gpi_lowest_bit(changes);
            for (; labelled < change; labelled++) {
                labels[labelled] = label;
            }
            label = label == NEVER_OPEN ? (uint32_t)change : NEVER_OPEN;
        }
    }
    for (; labelled < first + graph->width; labelled++) {
        labels[labelled] = NEVER_OPEN;
    }
    for (int32_t word = 0; 64 * word < graph->width; word++) {
        uint64_t both = open[word] & above[word];
        for (uint64_t starts = both & ~(both << 1); starts != 0; starts &= starts - 1) {
            gp_tile tile = first + 64 * word + gpi_lowest_bit(starts);
            join(labels, tile, tile - graph->width);
        }
    }
}

/* Labels any graph by its links. Returns whether each has a way back. */
static bool label_by_links(const gp_tilegraph *graph, uint32_t *labels)
{
    bool is_two_way = true;
    unsigned directions = gpi_joining_directions(graph);
    for (gp_tile tile = 0; tile < graph->tile_count; tile++) {
        labels[tile] = graph->solid[tile] ? NEVER_OPEN : (uint32_t)tile;
        is_two_way &= graph->exits[tile] == graph->entries[tile];
        unsigned links = (graph->exits[tile] | graph->entries[tile]) & directions;
        for (; links != 0; links &= links - 1) {
            gp_tile other = gpi_graph_step(graph, tile, gpi_lowest_bit(links));
            if (other < tile && labels[other] != labels[tile]) {
                join(labels, tile, other);
            }
        }
    }
    const gpi_extra_link *links = graph->extra_links.items;
    for (int32_t i = 0; i < graph->extra_links.count; i++) {
        gp_tile from = links[i].tiles[0];
        gp_tile to = links[i].tiles[1];
        if (!graph->solid[from] && !graph->solid[to]) {
            join(labels, from, to);
            is_two_way &= gp_tilegraph_can_step(graph, to, from) != 0;
        }
    }
    return is_two_way;
}

static void label_afresh(const gp_tilegraph *graph, gpi_regions *regions)
{
    regions->revision = graph->revision;
    regions->is_sound = regions->is_exact = regions->is_two_way = true;
    regions->was_plain = gpi_graph_has_plain_links(graph);
    if (regions->was_plain && graph->shape != GPI_SHAPE_BLOCKS &&
        gpi_joining_directions(graph) == GPI_SIDES) {
        for (int32_t row = 0; row < graph->height; row++) {
            label_row(graph, regions->labels, row);
        }
    } else {
        regions->is_two_way = label_by_links(graph, regions->labels);
    }
}

/* The neighbour in a direction if the labels have it open, or else GP_NO_TILE. Edits are replayed
 * one at a time, so the graph itself may be further on. */
static gp_tile open_neighbour(const gp_tilegraph *graph, const uint32_t *labels, gp_tile tile,
                              int direction)
{
    gp_tile other = gpi_graph_adjacent(graph, tile, direction);
    return other != GP_NO_TILE && !(labels[other] & CLOSED) ? other : GP_NO_TILE;
}

/* Returns whether the labels stay exact. */
static bool open_tile(const gp_tilegraph *graph, uint32_t *labels, gp_tile tile)
{
    /* A tile that opens again is still filed under its old region, which it may no longer touch. */
    bool belongs = labels[tile] == NEVER_OPEN;
    labels[tile] = belongs ? (uint32_t)tile : labels[tile] & ~CLOSED;
    gp_tile neighbours[GP_DIRECTION_COUNT];
    int count = 0;
    for (unsigned left = gpi_joining_directions(graph); left != 0; left &= left - 1) {
        gp_tile other = open_neighbour(graph, labels, tile, gpi_lowest_bit(left));
        if (other != GP_NO_TILE) {
            neighbours[count++] = other;
            belongs |= find_root(labels, (uint32_t)other) == find_root(labels, (uint32_t)tile);
        }
    }
    for (int i = 0; i < count; i++) {
        join(labels, tile, neighbours[i]);
    }
    return belongs;
}

/* Returns whether the labels stay exact: they do if the open tiles round it form one arc. */
static bool close_tile(const gp_tilegraph *graph, uint32_t *labels, gp_tile tile)
{
    static const int8_t ring[GP_DIRECTION_COUNT][2] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                                       {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};
    static const int8_t clockwise[GP_DIRECTION_COUNT] = {
        GP_DIRECTION_NORTH, GP_DIRECTION_NORTH_EAST, GP_DIRECTION_EAST, GP_DIRECTION_SOUTH_EAST,
        GP_DIRECTION_SOUTH, GP_DIRECTION_SOUTH_WEST, GP_DIRECTION_WEST, GP_DIRECTION_NORTH_WEST};
    labels[tile] |= CLOSED;
    if (graph->shape == GPI_SHAPE_BLOCKS) {
        return false;
    }
    int32_t column = gpi_graph_column(graph, tile);
    int32_t row = gpi_graph_row(graph, tile);
    unsigned open = 0;
    int length = 0;
    for (int i = 0; i < GP_DIRECTION_COUNT; i++) {
        if (graph->shape != GP_GRID_HEX) {
            gp_tile other = gp_tilegraph_tile_at(graph, column + ring[i][0], row + ring[i][1]);
            open |= (unsigned)(other != GP_NO_TILE && !(labels[other] & CLOSED)) << length++;
        } else if (graph->directions >> clockwise[i] & 1) {
            open |= (unsigned)(open_neighbour(graph, labels, tile, clockwise[i]) >= 0) << length++;
        }
    }
    unsigned arc_starts = open & ~(open << 1 | open >> (length - 1));
    return (arc_starts & (arc_starts - 1)) == 0;
}

static void replay_edits(const gp_tilegraph *graph, gpi_regions *regions)
{
    /* The journal does not say which links an edit changed. */
    regions->is_sound = regions->is_sound && regions->was_plain &&
                        gpi_graph_has_plain_links(graph) &&
                        gpi_graph_remembers(graph, regions->revision);
    regions->is_exact &= regions->is_sound;
    for (uint64_t at = regions->revision; regions->is_sound && at < graph->revision; at++) {
        gp_tile tile = gpi_graph_edited(graph, at);
        bool was_solid = (regions->labels[tile] & CLOSED) != 0;
        if (was_solid && !graph->solid[tile]) {
            regions->is_exact &= open_tile(graph, regions->labels, tile);
        } else if (!was_solid && graph->solid[tile]) {
            regions->is_exact &= close_tile(graph, regions->labels, tile);
        }
    }
    regions->revision = graph->revision;
}

bool gpi_regions_catch_up(gp_pathfinder *finder)
{
    gpi_regions *regions = &finder->regions;
    if (regions->revision == 0) {
        label_afresh(finder->graph, regions);
    } else if (regions->revision != finder->graph->revision) {
        replay_edits(finder->graph, regions);
    }
    return regions->is_sound;
}

void gpi_regions_refresh(gp_pathfinder *finder)
{
    gpi_regions_catch_up(finder);
    if (!finder->regions.is_exact) {
        label_afresh(finder->graph, &finder->regions);
    }
}
