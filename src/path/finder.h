/* The finder's insides, which all the searches and the route generator share.
 *
 * Of its 32 bytes a tile, 24 and a bit are taken when it is made, so that the general search, the
 * questions and smoothing never allocate. The rest is for the parts, which are made on first use. */
#ifndef GPI_FINDER_H
#define GPI_FINDER_H

#include "../tilegraph/graph.h"

#include <gridplay/path.h>

/* Memory that another file keeps in the finder. It is freed through a pointer, so that a static
 * link pulls in only the parts that are called. */
typedef struct gpi_part {
    void *state; /* NULL until it is made */
    void (*release)(const gp_allocator *allocator, void *state);
} gpi_part;

/* Which tiles hang together; see regions.c. */
typedef struct gpi_regions {
    uint32_t *labels;  /* by tile */
    uint64_t revision; /* of the graph that they describe; 0 for none */
    bool is_exact;     /* if not, one label may cover tiles that edits have parted */
} gpi_regions;

/* The tiles from which one goal can be reached; see blocking.c. */
typedef struct gpi_basin {
    uint64_t *bits; /* by tile */
    uint64_t revision;
    gp_tile goal;
} gpi_basin;

struct gp_pathfinder {
    gp_tilegraph *graph;

    /* Any call may overwrite these two, and none may count on what they hold. */
    gp_tile *tiles;   /* one for each tile of the graph; results are returned in it */
    int32_t *scratch; /* two for each tile, aligned as malloc aligns */

    uint64_t *marks;    /* by tile; see marks.h */
    uint64_t mark_base; /* above every mark of earlier calls */
    double block_reach; /* linked blocks: the longest link, east plus south, in world units */
    gpi_regions regions;
    gpi_basin basin;

    gpi_part jump;
    gpi_part landmarks;
    gpi_part route;
};

/* Makes all that gp_path_find could need, whatever edits follow. From then on it cannot run out of
 * memory. */
bool gpi_finder_reserve(gp_pathfinder *finder);

#endif
