/* The graph's insides, which searches, fields and sight read directly. Only this folder writes
 * them, and it keeps the derived parts right after every edit. */
#ifndef GPI_GRAPH_H
#define GPI_GRAPH_H

#include "../base/assertion.h"
#include "../base/bits.h"
#include "../base/memory.h"
#include "../base/refcount.h"

#include <gridplay/profile.h>
#include <math.h>

/* Costs are integers. The diagonal over the straight step is a convergent of sqrt(2), as close as a
 * double can tell, and the costliest path through the largest graph stays below 2^61. */
typedef int64_t gpi_cost;
#define GPI_STRAIGHT INT64_C(225058681)
#define GPI_DIAGONAL INT64_C(318281039)

enum {
    GPI_SHAPE_BLOCKS = GP_GRID_HEX + 1, /* linked by position */
    GPI_MAX_LINKS = GP_DIRECTION_COUNT + GP_MAX_EXTRA_LINKS,
    GPI_JOURNAL_SIZE = 256
};

/* Directions as bits, as `exits`, `entries`, `cuts` and `directions` hold them. */
enum {
    GPI_N = 1 << GP_DIRECTION_NORTH,
    GPI_S = 1 << GP_DIRECTION_SOUTH,
    GPI_W = 1 << GP_DIRECTION_WEST,
    GPI_E = 1 << GP_DIRECTION_EAST,
    GPI_NW = 1 << GP_DIRECTION_NORTH_WEST,
    GPI_SE = 1 << GP_DIRECTION_SOUTH_EAST,
    GPI_NE = 1 << GP_DIRECTION_NORTH_EAST,
    GPI_SW = 1 << GP_DIRECTION_SOUTH_WEST,
    GPI_SIDES = GPI_N | GPI_S | GPI_W | GPI_E,
    GPI_DIAGONALS = GPI_NW | GPI_SE | GPI_NE | GPI_SW
};

/* An extra link stands in two lists, those of the tile that it leaves and the tile that it enters.
 * Each is in order of the other tile, so that no result depends on the order of edits. */
enum {
    GPI_LEAVING,
    GPI_ENTERING
};

typedef struct gpi_extra_link {
    gp_tile tiles[2]; /* from and to */
    int32_t next[2];  /* in each list: an index plus 1, or 0 at its end */
} gpi_extra_link;

typedef struct gpi_blocks {
    gp_vec3 *positions;
    gp_tile *neighbours; /* four a tile, by direction; a's east is b exactly when b's west is a */
    float distance;
    float tolerance;
    double links_per_unit; /* 1 over the longest link, east plus south; 0 if there is none */
    struct gpi_block_index *index;
} gpi_blocks;

/* From one line of hexes to the next, in tiles. */
#define GPI_HEX_PITCH 0.86602540378443865

/* From a regular grid of tiles of size 1 to the world's two ground axes. */
typedef struct gpi_projection {
    double corner[2]; /* where the grid's north-west corner is */
    double scale[2];  /* world units a tile; the second is negative if y is up */
    double hex_tip;   /* in tiles: how far a hex's point juts out past its sides */
    bool is_isometric;
    bool is_distorted; /* tiles are stretched, slanted or mirrored */
} gpi_projection;

/* The layers that only this folder sees, after the public ones that can be read. */
enum {
    GPI_LAYER_CUTS = GP_LAYER_MARKER + 1,
    GPI_LAYER_OPAQUE_SIDES,
    GPI_LAYER_COUNT
};

/* A graph, or a profile's view of one. A view has its own solid, costs and cuts, and all that
 * follows from them. The rest points into its base. */
struct gp_tilegraph {
    /* These three are all that destroying a handle reads, on any thread. Loads leave them alone. */
    gp_allocator allocator;
    gpi_refcount references; /* a view is counted by its base */
    gp_tilegraph *base;      /* of a view; NULL for a graph */

    struct gpi_profile *profiles; /* by number; NULL until there has been one */
    int32_t last_profile;
    uint64_t made_views; /* bit p: profile p has its view */

    /* Rises with each edit that could change a path, from 1, and never falls: a load is an edit.
     * It is not saved, so no result may depend on its value. */
    uint64_t revision;
    uint64_t journal_start; /* the oldest revision that the journal can bring up to date */
    gp_tile journal[GPI_JOURNAL_SIZE];
    uint64_t link_revision;  /* what the last edit of a link raised it to */
    uint64_t sight_revision; /* rises with each edit that could change what is opaque */

    /* The layout, which never changes while a handle is made on the graph. */
    int32_t shape, corners, hex_layout, plane;
    int32_t width, height; /* 0 for blocks */
    int32_t tile_count;
    float tile_size;
    gp_vec3 origin;
    bool wrap_x, wrap_y;
    gp_grid_def def; /* as it is saved, without pointers */
    gpi_projection projection;
    gpi_cost diagonal; /* the length of a diagonal step: GPI_DIAGONAL, or GPI_STRAIGHT */
    int32_t unit_size; /* tiles along each side of a unit: 1, but for a large profile's view */
    gpi_blocks blocks;
    unsigned directions;                    /* bit d: this shape has direction d */
    int32_t offsets[2][GP_DIRECTION_COUNT]; /* from a tile to its neighbour, by gpi_graph_parity */
    uint64_t row_multiplier;                /* see gpi_graph_row */

    /* What edits set, by tile. */
    uint8_t *solid;  /* 0 or 1 */
    uint8_t *opaque; /* 0 or 1 */
    uint8_t *costs;
    uint8_t *terrain, *markers;
    uint8_t *opaque_sides;   /* bit d: a thin wall blocks sight in direction d, and so back */
    uint8_t *cuts;           /* bit d: the link that leaves in direction d is cut */
    gpi_array extra_links;   /* of gpi_extra_link, dense, in no order that may affect a result */
    int32_t *first_extra[2]; /* the head of each list; NULL until there has been an extra link */

    /* What follows from that. A solid tile has no exits and no entries. Steps across the seam of a
     * wrapping grid are in neither, so that every bit is a plain offset: see
     * gpi_graph_has_far_links. */
    uint8_t *exits;       /* bit d: a step may leave in direction d */
    uint8_t *entries;     /* bit d: a step may come from the neighbour in direction d */
    uint64_t *open_rows;  /* grids: a bit for each open tile; see gpi_graph_open_row */
    uint64_t *clear_rows; /* the same for each tile that is not opaque */
    int32_t row_words;
    int32_t cut_count;                                      /* tiles with a cut link */
    int32_t opaque_side_count, terrain_count, marker_count; /* tiles where each is not 0 */
    int32_t cost_counts[GP_MAX_COST + 1]; /* how many tiles, open or solid, have each cost */
};

/* By direction, on square grids. */
static const int8_t gpi_column_steps[GP_DIRECTION_COUNT] = {0, 0, -1, 1, -1, 1, 1, -1};
static const int8_t gpi_row_steps[GP_DIRECTION_COUNT] = {-1, 1, 0, 0, -1, 1, -1, 1};

/* The graph itself, or the one that it is a view of. */
static inline const gp_tilegraph *gpi_graph_base(const gp_tilegraph *graph)
{
    return graph->base ? graph->base : graph;
}

/* A handle keeps its graph or view alive with this. */
static inline gp_tilegraph *gpi_graph_retain(gp_tilegraph *graph)
{
    gpi_refcount_retain(&(graph->base ? graph->base : graph)->references);
    return graph;
}

/* And lets go with this, as gp_tilegraph_destroy does nothing to a view. Accepts NULL. */
void gpi_graph_release(gp_tilegraph *graph);

static inline bool gpi_graph_has(const gp_tilegraph *graph, gp_tile tile)
{
    return (uint32_t)tile < (uint32_t)graph->tile_count;
}

/* Whether there are `count` tiles, all of them the graph's. */
static inline bool gpi_are_tiles(const gp_tilegraph *graph, const gp_tile *tiles, int32_t count)
{
    bool are_tiles = count == 0 || (count > 0 && tiles);
    for (int32_t i = 0; are_tiles && i < count; i++) {
        are_tiles = gpi_graph_has(graph, tiles[i]);
    }
    return are_tiles;
}

static inline uint64_t gpi_row_multiplier(int32_t width)
{
    return ((UINT64_C(1) << 38) - 1) / (uint64_t)width + 1;
}

/* Divides by the width without dividing: exact for tiles below 2^24 and widths up to 2^14. */
static inline int32_t gpi_graph_row(const gp_tilegraph *graph, gp_tile tile)
{
    return (int32_t)((uint64_t)tile * graph->row_multiplier >> 38);
}

static inline int32_t gpi_graph_column(const gp_tilegraph *graph, gp_tile tile)
{
    return tile - gpi_graph_row(graph, tile) * graph->width;
}

static inline bool gpi_graph_wraps(const gp_tilegraph *graph)
{
    return graph->wrap_x || graph->wrap_y;
}

/* Whether a tile is on an edge that is joined to the opposite one. */
static inline bool gpi_graph_is_on_seam(const gp_tilegraph *graph, gp_tile tile)
{
    if (!gpi_graph_wraps(graph)) {
        return false;
    }
    int32_t row = gpi_graph_row(graph, tile);
    int32_t column = tile - row * graph->width;
    return (graph->wrap_x && (column == 0 || column == graph->width - 1)) ||
           (graph->wrap_y && (row == 0 || row == graph->height - 1));
}

/* Brings a column or a row to below `count`, over a seam; or else returns -1. */
static inline int32_t gpi_wrap_index(int32_t index, int32_t count, bool wraps)
{
    if ((uint32_t)index < (uint32_t)count) {
        return index;
    }
    return wraps && count > 0 ? (index % count + count) % count : -1;
}

/* The tile in a column and a row, which may lie any way past a seam; or GP_NO_TILE. */
static inline gp_tile gpi_graph_tile_at(const gp_tilegraph *graph, int32_t column, int32_t row)
{
    column = gpi_wrap_index(column, graph->width, graph->wrap_x);
    row = gpi_wrap_index(row, graph->height, graph->wrap_y);
    return column < 0 || row < 0 ? GP_NO_TILE : row * graph->width + column;
}

static inline bool gpi_graph_is_flat_hex(const gp_tilegraph *graph)
{
    return graph->shape == GP_GRID_HEX && graph->hex_layout >= GP_HEX_FLAT_ODD;
}

/* 1 for a hex in a line that is shifted by half a tile, or else 0. */
static inline int gpi_graph_parity(const gp_tilegraph *graph, gp_tile tile)
{
    if (graph->shape != GP_GRID_HEX) {
        return 0;
    }
    int32_t line =
        gpi_graph_is_flat_hex(graph) ? gpi_graph_column(graph, tile) : gpi_graph_row(graph, tile);
    return (line ^ graph->hex_layout) & 1;
}

/* gpi_graph_step for a bit of `exits` or `entries`, in a hot loop that passes the graph's shape as
 * a constant. */
GPI_INLINE gp_tile gpi_shaped_step(const gp_tilegraph *graph, int32_t shape, gp_tile tile,
                                   int direction)
{
    if (shape == GPI_SHAPE_BLOCKS) {
        return graph->blocks.neighbours[4 * tile + direction];
    }
    return tile +
           graph->offsets[shape == GP_GRID_HEX ? gpi_graph_parity(graph, tile) : 0][direction];
}

/* The neighbour in any direction, open or not, or GP_NO_TILE where the graph has none. */
gp_tile gpi_graph_adjacent(const gp_tilegraph *graph, gp_tile tile, int direction);

/* The neighbour in a direction that has one, across a seam too. */
static inline gp_tile gpi_graph_step(const gp_tilegraph *graph, gp_tile tile, int direction)
{
    return gpi_graph_is_on_seam(graph, tile)
               ? gpi_graph_adjacent(graph, tile, direction)
               : gpi_shaped_step(graph, graph->shape, tile, direction);
}

/* What `exits` (GPI_LEAVING) or `entries` (GPI_ENTERING) lacks, of a tile on a seam. */
unsigned gpi_graph_seam_steps(const gp_tilegraph *graph, gp_tile tile, int way);

/* `exits` or `entries`, with the steps across a seam. */
static inline unsigned gpi_graph_steps(const gp_tilegraph *graph, gp_tile tile, int way)
{
    return (way == GPI_LEAVING ? graph->exits : graph->entries)[tile] |
           (gpi_graph_is_on_seam(graph, tile) ? gpi_graph_seam_steps(graph, tile, way) : 0);
}

/* The direction in which `to` is adjacent to `from`, or -1. */
int gpi_graph_direction(const gp_tilegraph *graph, gp_tile from, gp_tile to);

/* Whether a step to a neighbour that exists would be allowed if the tiles at its ends were open. */
bool gpi_graph_would_step(const gp_tilegraph *graph, gp_tile tile, int direction);

/* What a step in a direction costs, before it is multiplied by the cost of the tile entered. */
static inline gpi_cost gpi_graph_step_length(const gp_tilegraph *graph, int direction)
{
    bool diagonal = graph->shape == GP_GRID_SQUARE8 && direction >= GP_DIRECTION_NORTH_WEST;
    return diagonal ? graph->diagonal : GPI_STRAIGHT;
}

/* The public form of a cost. Whole numbers of straight steps come out exact. */
static inline double gpi_cost_to_double(gpi_cost cost)
{
    gpi_cost whole = cost / GPI_STRAIGHT;
    return (double)whole + (double)(cost % GPI_STRAIGHT) / (double)GPI_STRAIGHT;
}

typedef struct gpi_link {
    gpi_cost cost; /* of the step, with the cost of the tile that it enters */
    gp_tile tile;  /* at the other end */
    int direction; /* in which that tile lies, or -1 for an extra link */
} gpi_link;

/* Lists the steps that leave a tile (GPI_LEAVING) or enter it (GPI_ENTERING), on any graph: in
 * order of direction, then extra links in order of tile. Returns how many. */
int gpi_graph_links(const gp_tilegraph *graph, gp_tile tile, int way,
                    gpi_link links[GPI_MAX_LINKS]);

/* These two walk a tile's list of extra links, open or not. They return NULL at its end. */
static inline const gpi_extra_link *gpi_first_extra_link(const gp_tilegraph *graph, gp_tile tile,
                                                         int way)
{
    int32_t number = graph->extra_links.count > 0 ? graph->first_extra[way][tile] : 0;
    return number > 0 ? (const gpi_extra_link *)graph->extra_links.items + (number - 1) : NULL;
}

static inline const gpi_extra_link *gpi_next_extra_link(const gp_tilegraph *graph,
                                                        const gpi_extra_link *link, int way)
{
    int32_t number = link->next[way];
    return number > 0 ? (const gpi_extra_link *)graph->extra_links.items + (number - 1) : NULL;
}

/* Whether a tile may have links that `exits` (GPI_LEAVING) or `entries` (GPI_ENTERING) lacks: extra
 * links, or steps across a seam. A hot loop passes such a tile to gpi_graph_links. */
static inline bool gpi_graph_has_far_links(const gp_tilegraph *graph, gp_tile tile, int way)
{
    return gpi_first_extra_link(graph, tile, way) != NULL || gpi_graph_is_on_seam(graph, tile);
}

/* Where an open step in a direction leads, across a seam too; or GP_NO_TILE. */
static inline gp_tile gpi_graph_neighbour(const gp_tilegraph *graph, gp_tile tile, int direction)
{
    bool is_open = gpi_graph_steps(graph, tile, GPI_LEAVING) >> direction & 1;
    return is_open ? gpi_graph_step(graph, tile, direction) : GP_NO_TILE;
}

/* The cost between two tiles if all were open and cost 1, across a seam if that is shorter. Extra
 * links aside, no path is cheaper. */
gpi_cost gpi_graph_distance(const gp_tilegraph *graph, gp_tile from, gp_tile to);

/* Whether a graph has a profile of this number. It always has profile 0, and a view no other. */
static inline bool gpi_graph_has_profile(const gp_tilegraph *graph, int32_t profile)
{
    return profile >= 0 && profile <= graph->last_profile;
}

/* The view of a profile that the graph has, or NULL if memory runs out as it is first made. Once
 * made it stays at one address, through loads too, and is always up to date, with a revision and a
 * journal of its own. Its `unit_size` never changes while a handle is made on the graph. Profile 0
 * is the graph. */
static inline gp_tilegraph *gpi_graph_view(gp_tilegraph *graph, int32_t profile)
{
    return profile == 0 ? graph : gp_tilegraph_view(graph, profile);
}

/* Whether every link has one that leads back, whichever tiles are solid. It looks at them all. */
bool gpi_graph_is_two_way(const gp_tilegraph *graph);

/* Whether every link is in `exits`, and leads both ways. */
static inline bool gpi_graph_has_plain_links(const gp_tilegraph *graph)
{
    return graph->cut_count == 0 && graph->extra_links.count == 0 && !gpi_graph_wraps(graph);
}

static inline bool gpi_graph_has_even_costs(const gp_tilegraph *graph)
{
    return graph->cost_counts[graph->costs[0]] == graph->tile_count;
}

/* The length of `open_rows`, and of `clear_rows`. */
static inline size_t gpi_graph_bit_words(const gp_tilegraph *graph)
{
    return (size_t)graph->row_words * (size_t)(graph->height + 2) + 1;
}

/* Column c is bit c % 64 of word c / 64. Rows -1 and `height` exist, as does word -1 of each row
 * and at least one bit past its last column, and all of those are solid. */
static inline uint64_t *gpi_graph_open_row(const gp_tilegraph *graph, int32_t row)
{
    return graph->open_rows + (size_t)(row + 1) * (size_t)graph->row_words + 1;
}

/* Laid out as an open row is, with opaque tiles all round. */
static inline uint64_t *gpi_graph_clear_row(const gp_tilegraph *graph, int32_t row)
{
    return graph->clear_rows + (size_t)(row + 1) * (size_t)graph->row_words + 1;
}

/* Whether the journal holds every edit made after `revision`. If not, start afresh. */
static inline bool gpi_graph_remembers(const gp_tilegraph *graph, uint64_t revision)
{
    return revision >= graph->journal_start && graph->revision - revision <= GPI_JOURNAL_SIZE;
}

/* The tile whose solidity, cost or links changed as the revision rose from `revision`. An edit of a
 * link enters both of its ends. */
static inline gp_tile gpi_graph_edited(const gp_tilegraph *graph, uint64_t revision)
{
    return graph->journal[revision % GPI_JOURNAL_SIZE];
}

/* The point of the world that lies so many tiles east and south of a grid's north-west corner. */
static inline gp_vec3 gpi_grid_point(const gp_tilegraph *graph, double east, double south)
{
    const gpi_projection *view = &graph->projection;
    float x =
        (float)(view->corner[0] + (view->is_isometric ? east - south : east) * view->scale[0]);
    float y =
        (float)(view->corner[1] + (view->is_isometric ? east + south : south) * view->scale[1]);
    return graph->plane == GP_PLANE_XY ? (gp_vec3){x, y, graph->origin.z}
                                       : (gp_vec3){x, graph->origin.y, y};
}

gp_vec3 gpi_hex_position(const gp_tilegraph *graph, gp_tile tile);

/* A tile's centre in the world; on a large profile's view, the centre of the unit that is on it. */
GPI_INLINE gp_vec3 gpi_graph_position(const gp_tilegraph *graph, gp_tile tile)
{
    if (graph->shape < GP_GRID_HEX) {
        double half = 0.5 * graph->unit_size;
        return gpi_grid_point(graph, gpi_graph_column(graph, tile) + half,
                              gpi_graph_row(graph, tile) + half);
    }
    return graph->shape == GP_GRID_HEX ? gpi_hex_position(graph, tile)
                                       : graph->blocks.positions[tile];
}

/* Whether each coordinate is within `reach` of 0. False for NaN. */
static inline bool gpi_is_in_reach(gp_vec3 point, float reach)
{
    return fabsf(point.x) <= reach && fabsf(point.y) <= reach && fabsf(point.z) <= reach;
}

/* East and south, of a point in the world. */
static inline gp_vec2 gpi_ground(int32_t plane, gp_vec3 point)
{
    return (gp_vec2){point.x, plane == GP_PLANE_XY ? point.y : point.z};
}

#endif
