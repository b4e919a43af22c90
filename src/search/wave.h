/* The flood for plain grids, on which every tile costs 1 and every link is the usual one: see
 * wave.c. Sources may join it as it goes. */
#ifndef GPI_WAVE_H
#define GPI_WAVE_H

#include "flood.h"

/* It takes a band of tiles at a time, whose costs lie within one straight step. */
typedef struct gpi_wave {
    gp_tile *first, *end; /* the band that is next, at the end of a list of all before it */
    gp_tile *later;       /* the end of a list of those after it, in the flood's `changes` */
    gpi_cost band_end;    /* no tile of the next band costs this much */
} gpi_wave;

static inline bool gpi_wave_suits(const gpi_flood *flood)
{
    const gp_tilegraph *graph = flood->graph;
    return flood->rules == 0 && !flood->starts && graph->shape != GPI_SHAPE_BLOCKS &&
           graph->cost_counts[1] == graph->tile_count && gpi_graph_has_plain_links(graph) &&
           (graph->shape != GP_GRID_SQUARE8 || graph->diagonal == GPI_DIAGONAL);
}

enum {
    GPI_ONWARD_TABLE_SIZE = 256 * GP_DIRECTION_COUNT
};

/* Fills the table at the start of the flood's `onward`. */
void gpi_wave_prepare(gpi_flood *flood);

/* Offers a tile a cost as a source, which is not below the next band's. */
static inline void gpi_wave_offer(const gpi_flood *flood, gpi_wave *wave, gp_tile tile,
                                  gpi_cost cost)
{
    if (cost < flood->costs[tile]) {
        *wave->later = tile;
        wave->later += flood->costs[tile] == GPI_NO_PATH;
        flood->costs[tile] = cost;
        flood->onward[GPI_ONWARD_TABLE_SIZE + tile] = UINT8_MAX;
    }
}

static inline bool gpi_wave_is_over(const gpi_flood *flood, const gpi_wave *wave)
{
    return wave->first == wave->end && wave->later == flood->changes;
}

/* Steps out of the next band, and marks its tiles as listed. */
void gpi_wave_advance(const gpi_flood *flood, gpi_wave *wave);

/* Spreads from the flood's listed sources. */
void gpi_flood_by_wave(gpi_flood *flood, const gpi_flood_extent *extent);

#endif
