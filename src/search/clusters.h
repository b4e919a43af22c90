/* A grid cut into clusters of 16 by 16 tiles, for approximate paths. Each shares its last column
 * and row with the next, across a seam too, so every step between neighbours lies inside one. */
#ifndef GPI_CLUSTERS_H
#define GPI_CLUSTERS_H

#include "../tilegraph/graph.h"

enum {
    GPI_CLUSTER_SIDE = 16,
    GPI_CLUSTER_PITCH = GPI_CLUSTER_SIDE - 1,
    GPI_CLUSTER_CELLS = GPI_CLUSTER_SIDE * GPI_CLUSTER_SIDE,
    GPI_MOST_CLUSTERS_ROUND = 9,
    GPI_MOVE_COUNT = 9 /* a move is the step to one of the 3 by 3 round a tile, row by row */
};

/* Rough costs fit in 16 bits. None is above the real cost, and none more than 1% below it. */
enum {
    GPI_ROUGH_STRAIGHT = 5,
    GPI_ROUGH_DIAGONAL = 7,
    GPI_ROUGH_RANGE = INT16_MAX
};

typedef struct gpi_clusters {
    const gp_tilegraph *graph;
    int32_t across, down, count;
    uint64_t row_multiplier; /* divides by `across`, as the graph's does by its width */
    uint16_t lengths[2][8];  /* of a straight and a diagonal move, eight times over */
    /* By the parity of a tile's row and column, and by move: its direction's bit, eight times. */
    uint16_t move_bits[2][2][GPI_MOVE_COUNT][8];
} gpi_clusters;

/* Its north-west tile, and how far off its last column and row are. */
typedef struct gpi_cluster_box {
    int32_t x, y;
    int32_t last_x, last_y;
} gpi_cluster_box;

/* The tiles of one cluster, by row and column. */
typedef struct gpi_cluster_tiles {
    gpi_cluster_box box;
    uint8_t entries[GPI_CLUSTER_SIDE][GPI_CLUSTER_SIDE];
    uint8_t costs[GPI_CLUSTER_SIDE][GPI_CLUSTER_SIDE];
} gpi_cluster_tiles;

/* By cell: what is left of GPI_ROUGH_RANGE on reaching it, or 0 if it has not been reached. */
typedef uint16_t gpi_cluster_reach[GPI_CLUSTER_CELLS];

/* Of a line of so many tiles. */
static inline int32_t gpi_cluster_count(int32_t tiles, bool wraps)
{
    return (tiles + wraps - 2) / GPI_CLUSTER_PITCH + 1;
}

/* For a grid of at least 3 by 3 tiles. */
void gpi_clusters_init(gpi_clusters *clusters, const gp_tilegraph *graph);

static inline gpi_cluster_box gpi_cluster_box_of(const gpi_clusters *clusters, int32_t cluster)
{
    const gp_tilegraph *graph = clusters->graph;
    int32_t row = (int32_t)((uint64_t)cluster * clusters->row_multiplier >> 38);
    int32_t x = (cluster - row * clusters->across) * GPI_CLUSTER_PITCH;
    int32_t y = row * GPI_CLUSTER_PITCH;
    return (gpi_cluster_box){x, y, gpi_min(GPI_CLUSTER_PITCH, graph->width - !graph->wrap_x - x),
                             gpi_min(GPI_CLUSTER_PITCH, graph->height - !graph->wrap_y - y)};
}

/* The cluster that shares a side, which is a direction; or -1. */
GPI_INLINE int32_t gpi_cluster_beside(const gpi_clusters *clusters, gpi_cluster_box box, int side)
{
    int32_t column = gpi_wrap_index(box.x / GPI_CLUSTER_PITCH + gpi_column_steps[side],
                                    clusters->across, clusters->graph->wrap_x);
    int32_t row = gpi_wrap_index(box.y / GPI_CLUSTER_PITCH + gpi_row_steps[side], clusters->down,
                                 clusters->graph->wrap_y);
    return column < 0 || row < 0 ? -1 : row * clusters->across + column;
}

/* Lists the clusters that hold a tile within `radius` of one, and returns how many. Some may be
 * there twice. They come row by row. The radius is at most 7. */
int gpi_clusters_round(const gpi_clusters *clusters, gp_tile tile, int32_t radius,
                       int32_t round[GPI_MOST_CLUSTERS_ROUND]);

/* With GPI_ENTERING it turns each step round, for a flood back from a goal. That pays for the tiles
 * that a path leaves, in place of those that it enters. */
void gpi_cluster_read(const gpi_clusters *clusters, int32_t cluster, int way,
                      gpi_cluster_tiles *ground);

void gpi_cluster_clear(gpi_cluster_reach reach);

/* Spreads `reach` all through a cluster, from the rows that have a bit in `changed_rows`. */
void gpi_cluster_flood(const gpi_clusters *clusters, const gpi_cluster_tiles *ground,
                       gpi_cluster_reach reach, unsigned changed_rows);

/* A row's cells are its even columns, and then its odd ones. */
static inline int gpi_cluster_cell(int32_t x, int32_t y)
{
    return y * GPI_CLUSTER_SIDE + (x & 1) * (GPI_CLUSTER_SIDE / 2) + (x >> 1);
}

/* The cluster that owns a tile, and its cell there. Of two that share it, that is the later. */
static inline int32_t gpi_cluster_of(const gpi_clusters *clusters, gp_tile tile, int *cell)
{
    uint32_t y = (uint32_t)gpi_graph_row(clusters->graph, tile);
    uint32_t x = (uint32_t)tile - y * (uint32_t)clusters->graph->width;
    int32_t column = gpi_min((int32_t)(x / GPI_CLUSTER_PITCH), clusters->across - 1);
    int32_t row = gpi_min((int32_t)(y / GPI_CLUSTER_PITCH), clusters->down - 1);
    *cell = gpi_cluster_cell((int32_t)x - column * GPI_CLUSTER_PITCH,
                             (int32_t)y - row * GPI_CLUSTER_PITCH);
    return row * clusters->across + column;
}

#endif
