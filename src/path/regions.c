/* Regions, as a union-find forest over the tiles.
 *
 * Opening a tile joins regions, which the forest does at once. Closing one may split a region, so
 * closed tiles are left open in it: the labels still prove that two regions are apart, and that is
 * all that a search asks beforehand. When they have to be exact, small floods from the sides of
 * each closed tile either meet, or run dry in a *pocket* that it has shut in. Only when a wall
 * parts two large pieces is the map labelled afresh.
 *
 * No tile can leave the forest, as others may hang from it. So the tiles of a pocket keep their
 * places, and each bears the number of a spare node that stands for it from then on. */
#include "regions.h"

/* From its lowest bit, a label holds a parent, a pocket's number or 0, and these. */
#define SEEN UINT32_C(0x40000000)   /* by the flood under way */
#define CLOSED UINT32_C(0x80000000) /* since it was labelled */
#define NEVER_OPEN UINT32_MAX

enum {
    MAX_POCKETS = 255,
    MAX_NEIGHBOURS = GPI_MAX_LINKS + GP_MAX_EXTRA_LINKS
};

bool gpi_regions_init(gpi_regions *regions, const gp_tilegraph *graph)
{
    size_t node_count = (size_t)graph->tile_count + 1 + MAX_POCKETS;
    /* The largest maps leave fewer bits for pockets. */
    regions->parent_bits = gpi_highest_bit(node_count | SEEN / (MAX_POCKETS + 1) / 2) + 1;
    regions->tile_count = graph->tile_count;
    regions->labels = gpi_allocate(&graph->allocator, node_count, sizeof *regions->labels);
    return regions->labels != NULL;
}

static inline uint32_t find_root(const gpi_regions *regions, gp_tile tile)
{
    uint32_t *labels = regions->labels;
    uint32_t mask = (UINT32_C(1) << regions->parent_bits) - 1;
    uint32_t pocket = (labels[tile] & (SEEN - 1)) >> regions->parent_bits;
    uint32_t node = pocket > 0 ? (uint32_t)regions->tile_count + pocket : (uint32_t)tile;
    for (uint32_t parent; (parent = labels[node] & mask) != node;) {
        uint32_t grandparent = labels[parent] & mask;
        labels[node] ^= parent ^ grandparent;
        node = grandparent;
    }
    return node;
}

static void join(const gpi_regions *regions, gp_tile a, gp_tile b)
{
    uint32_t root = find_root(regions, a);
    uint32_t other = find_root(regions, b);
    regions->labels[root > other ? root : other] ^= root ^ other; /* now under the lower */
}

/* Makes the tiles a region of their own. Returns false if the spare nodes have run out. */
static bool make_pocket(gpi_regions *regions, const gp_tile *tiles, int32_t count)
{
    uint32_t one = UINT32_C(1) << regions->parent_bits;
    if ((regions->pocket_count + 1) * one == SEEN) {
        return false;
    }
    uint32_t node = (uint32_t)regions->tile_count + ++regions->pocket_count;
    regions->labels[node] = node;
    for (int32_t i = 0; i < count; i++) {
        uint32_t *label = &regions->labels[tiles[i]];
        *label = (*label & (one - 1)) + regions->pocket_count * one;
    }
    return true;
}

gp_tile gpi_region_of(gp_pathfinder *finder, gp_tile tile)
{
    return (gp_tile)find_root(&finder->regions, tile);
}

/* Labels a row by its runs of open tiles, and joins them to those above, a word at a time. */
static void label_row(const gp_tilegraph *graph, const gpi_regions *regions, int32_t row)
{
    uint32_t *labels = regions->labels;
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
            join(regions, tile, tile - graph->width);
        }
    }
}

/* Labels any graph by its links. */
static void label_by_links(const gp_tilegraph *graph, const gpi_regions *regions)
{
    uint32_t *labels = regions->labels;
    unsigned directions = gpi_joining_directions(graph);
    for (gp_tile tile = 0; tile < graph->tile_count; tile++) {
        labels[tile] = graph->solid[tile] ? NEVER_OPEN : (uint32_t)tile;
        unsigned links = (graph->exits[tile] | graph->entries[tile]) & directions;
        for (; links != 0; links &= links - 1) {
            gp_tile other = gpi_graph_step(graph, tile, gpi_lowest_bit(links));
            if (other < tile && labels[other] != labels[tile]) {
                join(regions, tile, other);
            }
        }
    }
    const gpi_extra_link *links = graph->extra_links.items;
    for (int32_t i = 0; i < graph->extra_links.count; i++) {
        if (!graph->solid[links[i].tiles[0]] && !graph->solid[links[i].tiles[1]]) {
            join(regions, links[i].tiles[0], links[i].tiles[1]);
        }
    }
}

static void label_afresh(const gp_tilegraph *graph, gpi_regions *regions)
{
    regions->revision = regions->exact_revision = graph->revision;
    regions->is_sound = true;
    regions->is_two_way = gpi_graph_is_two_way(graph);
    regions->pocket_count = 0;
    if (gpi_graph_has_plain_links(graph) && graph->shape != GPI_SHAPE_BLOCKS &&
        gpi_joining_directions(graph) == GPI_SIDES) {
        for (int32_t row = 0; row < graph->height; row++) {
            label_row(graph, regions, row);
        }
    } else {
        label_by_links(graph, regions);
    }
}

/* Lists the tiles that are linked with one, either way, and that the labels have open, which the
 * graph may not. Some may be there twice. Returns how many. */
static int list_open_neighbours(const gp_pathfinder *finder, gp_tile tile,
                                gp_tile neighbours[MAX_NEIGHBOURS])
{
    const gp_tilegraph *graph = finder->graph;
    int count = 0;
    unsigned known = graph->exits[tile] | graph->entries[tile];
    for (unsigned left = gpi_joining_directions(graph); left != 0; left &= left - 1) {
        int direction = gpi_lowest_bit(left);
        bool is_known = known >> direction & 1;
        gp_tile other = is_known ? gpi_graph_step(graph, tile, direction)
                                 : gpi_graph_adjacent(graph, tile, direction);
        if (other != GP_NO_TILE && !(finder->regions.labels[other] & CLOSED) &&
            (is_known || gpi_graph_would_step(graph, tile, direction) ||
             gpi_graph_would_step(graph, other, direction ^ 1))) {
            neighbours[count++] = other;
        }
    }
    for (int way = GPI_LEAVING; way <= GPI_ENTERING; way++) {
        for (const gpi_extra_link *link = gpi_first_extra_link(graph, tile, way); link;
             link = gpi_next_extra_link(graph, link, way)) {
            neighbours[count] = link->tiles[!way];
            count += !(finder->regions.labels[link->tiles[!way]] & CLOSED);
        }
    }
    return count;
}

/* Lists tiles in the scratch, from one outward, until there are more than `most` or no more. They
 * are left SEEN. Returns how many. */
static int32_t flood(gp_pathfinder *finder, gp_tile from, int32_t most)
{
    uint32_t *labels = finder->regions.labels;
    gp_tile *queue = finder->scratch;
    int32_t queued = 1;
    queue[0] = from;
    labels[from] |= SEEN;
    for (int32_t done = 0; done < queued && queued <= most; done++) {
        gp_tile next[MAX_NEIGHBOURS];
        int count = list_open_neighbours(finder, queue[done], next);
        for (int i = 0; i < count; i++) {
            queue[queued] = next[i];
            queued += !(labels[next[i]] & SEEN);
            labels[next[i]] |= SEEN;
        }
    }
    return queued;
}

static void end_flood(gp_pathfinder *finder, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        finder->regions.labels[finder->scratch[i]] &= ~SEEN;
    }
}

int32_t gpi_list_region(gp_pathfinder *finder, gp_tile tile, int32_t most)
{
    int32_t count = flood(finder, tile, most);
    end_flood(finder, count);
    return count <= most ? count : 0;
}

/* Returns false if the tile stays filed under a region that it no longer touches. */
static bool open_tile(gp_pathfinder *finder, gp_tile tile)
{
    gpi_regions *regions = &finder->regions;
    bool belongs = regions->labels[tile] == NEVER_OPEN;
    regions->labels[tile] = belongs ? (uint32_t)tile : regions->labels[tile] & ~CLOSED;
    gp_tile sides[MAX_NEIGHBOURS];
    int count = list_open_neighbours(finder, tile, sides);
    for (int i = 0; i < count; i++) {
        belongs |= find_root(regions, sides[i]) == find_root(regions, tile);
    }
    belongs = belongs || make_pocket(regions, &tile, 1);
    for (int i = 0; i < count; i++) {
        join(regions, tile, sides[i]);
    }
    return belongs;
}

/* Floods from each side of the tile in turn, a little farther each time, until at most one is left
 * that is neither met nor a pocket. Returns false if `*allowance` tiles are used up first. */
static bool close_tile(gp_pathfinder *finder, gp_tile tile, int32_t *allowance)
{
    gpi_regions *regions = &finder->regions;
    regions->labels[tile] |= CLOSED;
    gp_tile sides[MAX_NEIGHBOURS];
    int count = list_open_neighbours(finder, tile, sides);
    for (int32_t most = 8; count > 1 && *allowance > 0; most += most / 2) {
        gp_tile from = sides[0];
        int32_t flooded = flood(finder, from, most);
        *allowance -= flooded;
        int unmet = 0;
        for (int i = 1; i < count; i++) {
            sides[unmet] = sides[i];
            unmet += !(regions->labels[sides[i]] & SEEN);
        }
        end_flood(finder, flooded);
        count = unmet;
        if (flooded > most) {
            sides[count++] = from;
        } else if (count > 0 && !make_pocket(regions, finder->scratch, flooded)) {
            return false;
        }
    }
    return count <= 1;
}

static void replay_openings(gp_pathfinder *finder)
{
    const gp_tilegraph *graph = finder->graph;
    gpi_regions *regions = &finder->regions;
    regions->is_sound = regions->is_sound && graph->link_revision <= regions->revision &&
                        gpi_graph_remembers(graph, regions->revision);
    for (uint64_t at = regions->revision; regions->is_sound && at < graph->revision; at++) {
        gp_tile tile = gpi_graph_edited(graph, at);
        if (regions->labels[tile] & CLOSED && !graph->solid[tile] && !open_tile(finder, tile)) {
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
    int32_t allowance = 64 + graph->tile_count / 32;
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
        replay_openings(finder);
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
