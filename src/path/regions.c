/* Regions, as a union-find forest over the tiles.
 *
 * Opening a tile joins regions, which the forest does at once. Closing one may split a region,
 * which it cannot do, so closed tiles are left open in it: the labels still prove that two regions
 * are apart, and that is all that a search asks beforehand. When they have to be exact, each closed
 * tile is taken out if there is a short way round it, and only if not is the map labelled afresh.
 */
#include "regions.h"

/* A label is a tile's parent in the forest. A tile that has closed since it was labelled keeps its
 * place there, with CLOSED set. SEEN lasts only while a way round is sought. */
#define CLOSED UINT32_C(0x80000000)
#define SEEN UINT32_C(0x40000000)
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

static void join(uint32_t *labels, gp_tile a, gp_tile b)
{
    uint32_t root = find_root(labels, (uint32_t)a);
    uint32_t other = find_root(labels, (uint32_t)b);
    uint32_t higher = root > other ? root : other;
    labels[higher] = (labels[higher] & CLOSED) | (root ^ other ^ higher);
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
    regions->revision = regions->exact_revision = graph->revision;
    regions->is_sound = regions->is_two_way = true;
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

/* Lists the neighbours that the labels have open and unseen, which the graph may not, and returns
 * how many. */
static int list_open_neighbours(const gp_tilegraph *graph, const uint32_t *labels, gp_tile tile,
                                gp_tile *neighbours)
{
    int count = 0;
    for (unsigned left = gpi_joining_directions(graph); left != 0; left &= left - 1) {
        gp_tile other = gpi_graph_adjacent(graph, tile, gpi_lowest_bit(left));
        if (other != GP_NO_TILE && !(labels[other] & (CLOSED | SEEN))) {
            neighbours[count++] = other;
        }
    }
    return count;
}

/* Returns false if the tile was filed under a region that it no longer touches. */
static bool open_tile(const gp_tilegraph *graph, uint32_t *labels, gp_tile tile)
{
    bool belongs = labels[tile] == NEVER_OPEN;
    labels[tile] = belongs ? (uint32_t)tile : labels[tile] & ~CLOSED;
    gp_tile neighbours[GP_DIRECTION_COUNT];
    int count = list_open_neighbours(graph, labels, tile, neighbours);
    for (int i = 0; i < count; i++) {
        belongs |= find_root(labels, (uint32_t)neighbours[i]) == find_root(labels, (uint32_t)tile);
    }
    for (int i = 0; i < count; i++) {
        join(labels, tile, neighbours[i]);
    }
    return belongs;
}

/* Returns whether a flood from one of the tile's neighbours meets the others within `*allowance`
 * tiles, which it uses up. */
static bool close_tile(gp_pathfinder *finder, gp_tile tile, int32_t *allowance)
{
    uint32_t *labels = finder->regions.labels;
    labels[tile] |= CLOSED;
    gp_tile unmet[GP_DIRECTION_COUNT];
    int unmet_count = list_open_neighbours(finder->graph, labels, tile, unmet);
    if (unmet_count == 0) {
        return true;
    }
    gp_tile *queue = finder->scratch;
    int32_t queued = 1;
    queue[0] = unmet[--unmet_count];
    labels[queue[0]] |= SEEN;
    for (int32_t done = 0; done < queued && unmet_count > 0 && (*allowance)-- > 0; done++) {
        for (int n = list_open_neighbours(finder->graph, labels, queue[done], queue + queued);
             n > 0; n--) {
            labels[queue[queued++]] |= SEEN;
        }
        while (unmet_count > 0 && labels[unmet[unmet_count - 1]] & SEEN) {
            unmet_count--;
        }
    }
    for (int32_t i = 0; i < queued; i++) {
        labels[queue[i]] &= ~SEEN;
    }
    return unmet_count == 0;
}

static void replay_openings(const gp_tilegraph *graph, gpi_regions *regions)
{
    /* The journal does not say which links an edit changed. */
    regions->is_sound = regions->is_sound && regions->was_plain &&
                        gpi_graph_has_plain_links(graph) &&
                        gpi_graph_remembers(graph, regions->revision);
    for (uint64_t at = regions->revision; regions->is_sound && at < graph->revision; at++) {
        gp_tile tile = gpi_graph_edited(graph, at);
        if (regions->labels[tile] & CLOSED && !graph->solid[tile] &&
            !open_tile(graph, regions->labels, tile)) {
            regions->exact_revision = 0;
        }
    }
    regions->revision = graph->revision;
}

/* Returns whether that made the labels exact. It gives up before it costs what labelling does. */
static bool replay_closings(gp_pathfinder *finder)
{
    const gp_tilegraph *graph = finder->graph;
    const gpi_regions *regions = &finder->regions;
    int32_t allowance = 32 + graph->tile_count / 64;
    bool is_exact = regions->is_sound && regions->exact_revision > 0 &&
                    gpi_graph_remembers(graph, regions->exact_revision);
    for (uint64_t at = regions->exact_revision; is_exact && at < graph->revision; at++) {
        gp_tile tile = gpi_graph_edited(graph, at);
        if (graph->solid[tile] && !(regions->labels[tile] & CLOSED)) {
            is_exact = close_tile(finder, tile, &allowance);
        }
    }
    return is_exact;
}

bool gpi_regions_catch_up(gp_pathfinder *finder)
{
    gpi_regions *regions = &finder->regions;
    if (regions->revision == 0) {
        label_afresh(finder->graph, regions);
    } else if (regions->revision != finder->graph->revision) {
        replay_openings(finder->graph, regions);
    }
    return regions->is_sound;
}

void gpi_regions_refresh(gp_pathfinder *finder)
{
    gpi_regions *regions = &finder->regions;
    if (regions->exact_revision != finder->graph->revision) {
        gpi_regions_catch_up(finder);
        if (!replay_closings(finder)) {
            label_afresh(finder->graph, regions);
        }
        regions->exact_revision = finder->graph->revision;
    }
}
