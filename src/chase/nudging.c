/* Moving a field's goal by one step, which is how a target nearly always moves. On a plain grid of
 * four neighbours, every link rises or falls by one step. The tiles that can be reached from the
 * new goal by climbing come a step nearer, and all others go a step farther. Only differences guide
 * a chaser, so the first are lowered by two and the others left alone.
 *
 * The slopes are kept as bits, in the scratch that the field's flood has finished with, so that the
 * climb takes 64 tiles at a time. */
#include "pursuit.h"

#include <math.h>

/* Far from overflow, even when doubled. */
static const gpi_cost lowest_cost = -(INT64_C(1) << 60);

/* Up to 64 tiles of a row, from the lowest bit eastward. A barred link neither rises nor falls. */
typedef struct strip {
    uint64_t rises_east, falls_east, rises_south, falls_south;
    uint64_t climbed; /* 0 between nudges */
    uint64_t waiting; /* climbed to, and not yet from */
} strip;

typedef struct relief {
    strip *strips; /* with a blank row before and after */
    int32_t across, count;
    int32_t *queue; /* a ring of the strips that have tiles waiting, with one place to spare */
    int32_t head, tail;
} relief;

/* Returns false if the map is too narrow for it to fit. */
static bool find_relief(const gp_field *field, relief *map)
{
    const gp_tilegraph *graph = field->graph;
    int32_t across = (graph->width + 63) / 64;
    int32_t count = across * graph->height;
    size_t size = ((size_t)count + 2 * (size_t)across) * (sizeof(strip) + sizeof(int32_t));
    if (size > 2 * sizeof(int32_t) * (size_t)graph->tile_count) {
        return false;
    }
    strip *strips = (strip *)(void *)field->flood.scratch + across;
    *map = (relief){strips, across, count, (int32_t *)(strips + count + across), 0, 0};
    return true;
}

static void survey(relief *map, const gp_field *field)
{
    const gp_tilegraph *graph = field->graph;
    const gpi_cost *costs = field->flood.costs;
    memset(map->strips - map->across, 0, (size_t)(map->count + 2 * map->across) * sizeof(strip));
    for (int32_t i = 0; i < map->count; i++) {
        int32_t west = i % map->across * 64;
        gp_tile first = i / map->across * graph->width + west;
        strip s = {0};
        for (gp_tile tile = first + gpi_min(64, graph->width - west) - 1; tile >= first; tile--) {
            int32_t exits = graph->exits[tile];
            gpi_cost east = costs[tile + (exits >> GP_DIRECTION_EAST & 1)];
            gpi_cost south = costs[tile + (exits >> GP_DIRECTION_SOUTH & 1) * graph->width];
            s.rises_east = 2 * s.rises_east + (east > costs[tile]);
            s.falls_east = 2 * s.falls_east + (east < costs[tile]);
            s.rises_south = 2 * s.rises_south + (south > costs[tile]);
            s.falls_south = 2 * s.falls_south + (south < costs[tile]);
        }
        map->strips[i] = s;
    }
}

/* Whether any of the tiles is new is as hard to predict as the map, so nothing branches. */
GPI_INLINE void climb_to(relief *map, int32_t index, uint64_t tiles)
{
    strip *s = &map->strips[index];
    tiles &= ~s->climbed;
    map->queue[map->tail] = index;
    map->tail += (tiles != 0) & (s->waiting == 0);
    map->tail = map->tail > map->count ? 0 : map->tail;
    s->climbed |= tiles;
    s->waiting |= tiles;
}

/* Some tiles of a strip, and those that can be climbed to from them along it. */
static inline uint64_t climb_along(const strip *s, uint64_t tiles)
{
    uint64_t eastward = ((tiles & s->rises_east) + s->rises_east) ^ s->rises_east; /* by carries */
    uint64_t slopes = s->falls_east;
    for (int length = 1; length < 64; length *= 2) {
        tiles |= tiles >> length & slopes;
        slopes &= slopes >> length;
    }
    return tiles | eastward;
}

static void climb(relief map, int32_t x, int32_t y)
{
    climb_to(&map, y * map.across + x / 64, UINT64_C(1) << x % 64);
    while (map.head != map.tail) {
        int32_t index = map.queue[map.head];
        map.head = map.head == map.count ? 0 : map.head + 1;
        strip *s = &map.strips[index];
        uint64_t tiles = climb_along(s, s->waiting);
        s->climbed |= tiles;
        s->waiting = 0;
        climb_to(&map, index - map.across, tiles & s[-map.across].falls_south);
        climb_to(&map, index + map.across, tiles & s->rises_south);
        uint64_t west = tiles << 63 & s[-1].falls_east;
        uint64_t east = (tiles & s->rises_east) >> 63;
        if ((west | east) != 0) {
            climb_to(&map, index - 1, west);
            climb_to(&map, index + 1, east);
        }
    }
}

static inline void turn_slopes(uint64_t *rises, uint64_t *falls, uint64_t border)
{
    uint64_t turned = border & (*rises | *falls);
    *rises ^= turned;
    *falls ^= turned;
}

/* Lowers the tiles that were climbed, which turns every slope on their border. */
static void lower(relief map, gp_field *field, gpi_cost drop)
{
    strip *s = map.strips;
    for (int32_t y = 0; y < field->graph->height; y++) {
        for (int32_t i = 0; i < map.across; i++, s++) {
            uint64_t tiles = s->climbed;
            turn_slopes(&s->rises_east, &s->falls_east, tiles ^ (tiles >> 1 | s[1].climbed << 63));
            turn_slopes(&s->rises_south, &s->falls_south, tiles ^ s[map.across].climbed);
            s->climbed = 0;
            gpi_cost *costs = &field->flood.costs[y * field->graph->width + 64 * i];
            for (; tiles != 0; tiles &= tiles - 1) {
                costs[gpi_lowest_bit(tiles)] -= drop;
            }
        }
    }
}

static bool can_nudge(const gpi_scent *scent, gp_tile goal)
{
    const gp_field *field = scent->field;
    const gp_tilegraph *graph = field->graph;
    bool is_plain = graph->shape == GP_GRID_SQUARE4 && gpi_graph_has_plain_links(graph) &&
                    gpi_graph_has_even_costs(graph);
    /* A flood that reaches little of the graph is cheaper than a pass over all of it. */
    return is_plain && field->options.kind == GP_FIELD_TOWARD && !gpi_field_is_stale(field) &&
           field->options.max_distance == INFINITY && field->flood.count > graph->tile_count / 4 &&
           scent->zero > lowest_cost && goal != GP_NO_TILE &&
           gpi_field_cost(field, goal) == scent->zero + GPI_STRAIGHT * graph->costs[0];
}

bool gpi_scent_nudge(gpi_scent *scent, gp_tile goal)
{
    gp_field *field = scent->field;
    const gp_tilegraph *graph = field->graph;
    relief map;
    if (!can_nudge(scent, goal) || !find_relief(field, &map)) {
        return false;
    }
    if (scent->zero == 0) { /* it is as the flood left it */
        survey(&map, field);
    }
    climb(map, gpi_graph_column(graph, goal), gpi_graph_row(graph, goal));
    lower(map, field, 2 * GPI_STRAIGHT * graph->costs[0]);
    scent->zero = gpi_field_cost(field, goal);
    return true;
}
