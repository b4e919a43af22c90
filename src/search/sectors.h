/* The map cut into sectors, and when each last changed. What is worked out from one sector and the
 * tiles round it is kept until an edit touches those, and is made only when it is first needed.
 * Unlike clusters (clusters.h), they share no tiles, and serve every graph. */
#ifndef GPI_SECTORS_H
#define GPI_SECTORS_H

#include "../tilegraph/graph.h"

/* A sector of a grid is a square. Among blocks it is a row of that many, by their numbers. */
enum {
    GPI_SECTOR_SHIFT = 4,
    GPI_SECTOR_SIDE = 1 << GPI_SECTOR_SHIFT,
    GPI_SECTOR_TILES = GPI_SECTOR_SIDE * GPI_SECTOR_SIDE
};

typedef struct gpi_sectors {
    const gp_tilegraph *graph;
    int32_t across, count;
    uint64_t revision;       /* of the graph, when they last caught up with it */
    uint64_t version;        /* rises from 1, whenever sectors change */
    uint64_t all_changed_at; /* a version */
    uint64_t *changed_at;    /* by sector */
} gpi_sectors;

/* A sector's tiles are `first + y * graph->width + x`. */
typedef struct gpi_sector_box {
    gp_tile first;
    int32_t width, height;
} gpi_sector_box;

/* The directions that decide what is joined. A diagonal that may not squeeze between walls has a
 * detour by the sides; and no wall bars any other step but the one that it stands on. */
static inline unsigned gpi_joining_directions(const gp_tilegraph *graph)
{
    bool has_detours = graph->shape == GP_GRID_SQUARE8 && graph->corners != GP_CORNERS_BOTH;
    return has_detours ? GPI_SIDES : graph->directions;
}

bool gpi_sectors_init(gpi_sectors *sectors, const gp_tilegraph *graph);
void gpi_sectors_release(gpi_sectors *sectors, const gp_allocator *allocator);

/* Notes the sectors in which an edit may have changed a tile, or a step that leaves or enters one.
 */
void gpi_sectors_catch_up(gpi_sectors *sectors);

/* Notes the sectors round some tiles, as if those had been edited. */
void gpi_sectors_invalidate(gpi_sectors *sectors, const gp_tile *tiles, int32_t count);

gpi_sector_box gpi_sector_box_of(const gpi_sectors *sectors, int32_t sector);

static inline int32_t gpi_sector_of(const gpi_sectors *sectors, gp_tile tile)
{
    const gp_tilegraph *graph = sectors->graph;
    if (graph->shape == GPI_SHAPE_BLOCKS) {
        return tile / GPI_SECTOR_TILES;
    }
    int32_t row = gpi_graph_row(graph, tile);
    return (row >> GPI_SECTOR_SHIFT) * sectors->across +
           ((tile - row * graph->width) >> GPI_SECTOR_SHIFT);
}

/* Whether what was worked out for a sector at a version, or 0 for never, still holds. */
static inline bool gpi_sector_is_current(const gpi_sectors *sectors, int32_t sector,
                                         uint64_t version)
{
    return version >= sectors->all_changed_at && version >= sectors->changed_at[sector];
}

#endif
