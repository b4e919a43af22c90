/* A flood is Dijkstra's algorithm from some sources: the exact cost between each tile and the
 * nearest of them, on any graph. Fields and landmarks are made of it. It takes all of its memory at
 * the start, so nothing that it does can fail.
 *
 * flood.c           memory, the start, and how far to spread
 * flood_rules.h, .c which steps count, with tiles to avoid, stops and threats
 * flood_dijkstra.c  the flood itself
 * flood_breadth.c   a quicker form of it, where all steps are equally long
 * wave.c            and one for plain grids
 * flood_repair.c    catching up with edits */
#ifndef GPI_FLOOD_H
#define GPI_FLOOD_H

#include "tile_queue.h"

/* The cost of a tile that was not reached, and the limit that is none. Never add to it. */
#define GPI_NO_PATH INT64_MAX

/* A tile's marks. */
enum {
    GPI_FLOOD_LISTED = 1,  /* in `tiles` */
    GPI_FLOOD_CHANGED = 2, /* in `changes` */
    GPI_FLOOD_SOURCE = 4,  /* this and the next two are set by gpi_flood_mark */
    GPI_FLOOD_AVOID = 8,
    GPI_FLOOD_STOP = 16,
    GPI_FLOOD_NEAR_THREAT = 32 /* a wave of fleeing tries every direction from here */
};

typedef struct gpi_flood {
    const gp_tilegraph *graph;
    int way;                 /* GPI_LEAVING measures from the sources, and GPI_ENTERING to them */
    unsigned rules;          /* which of GPI_FLOOD_AVOID and GPI_FLOOD_STOP it obeys */
    const gpi_cost *starts;  /* by tile, what each source starts at; NULL for 0 */
    const gpi_cost *threats; /* NULL, but in the second pass of fleeing: the costs of the first */

    gpi_cost *costs; /* by tile: exact up to `limit`, and GPI_NO_PATH beyond it */
    gpi_cost limit;
    bool is_cut_off; /* there may be tiles beyond the limit */
    bool is_quick;   /* to start afresh is cheap, so a repair should give up early */

    /* Each tile that was reached since the start. A fresh flood toward sources that start at 0
     * lists them in order of the whole steps of their costs. */
    gp_tile *tiles;
    int32_t count;

    gp_tile *changes; /* what a repair has touched; scratch while there are none */
    int32_t change_count;

    uint8_t *marks;        /* by tile */
    gpi_queue_node *nodes; /* of a gpi_tile_queue */
    uint8_t *onward;       /* see wave.c */
    /* By tile, with a spare row before and after: 1 if it was open at this revision, or 0 for
     * never. See flood_breadth.c. */
    uint8_t *untouched;
    uint64_t untouched_revision;
} gpi_flood;

/* How far to spread: to `limit`, which is included; or only to the end of the first whole step of
 * cost by which all three of the others are met. */
typedef struct gpi_flood_extent {
    gpi_cost limit;
    gpi_cost least_cost; /* GPI_NO_PATH to go on to the limit */
    int32_t least_count; /* of tiles reached */
    gp_tile target;      /* to be reached, or GP_NO_TILE */
} gpi_flood_extent;

/* Takes 27 bytes a tile, and reaches nothing. On failure `flood` is left zeroed. */
bool gpi_flood_init(gpi_flood *flood, const gp_tilegraph *graph);

/* Accepts a zeroed flood, and leaves one. */
void gpi_flood_release(gpi_flood *flood, const gp_tilegraph *graph);

/* Gives some tiles a mark, or takes it away. Repairs and `rules` need the sources to be marked. */
static inline void gpi_flood_mark(gpi_flood *flood, const gp_tile *tiles, int32_t count,
                                  unsigned mark, bool is_set)
{
    uint8_t *marks = flood->marks;
    for (int32_t i = 0; i < count; i++) {
        marks[tiles[i]] = (uint8_t)((marks[tiles[i]] & ~mark) | (is_set ? mark : 0));
    }
}

/* Floods afresh, in the flood's own `way`. Solid and repeated sources are passed over. The work
 * follows the number of tiles reached, by this flood and the last. */
void gpi_flood_start(gpi_flood *flood, const gp_tile *sources, int32_t source_count,
                     const gpi_flood_extent *extent);

/* gpi_flood_start, with nothing but a limit. */
void gpi_flood_run(gpi_flood *flood, const gp_tilegraph *graph, const gp_tile *sources,
                   int32_t source_count, int way, gpi_cost limit);

/* Spreads on past the limit. The flood is up to date with the graph, and has no `starts`. */
void gpi_flood_extend(gpi_flood *flood, const gpi_flood_extent *extent);

/* No tile that costs this or less has a step to a tile beyond the limit. */
gpi_cost gpi_flood_interior(const gpi_flood *flood);

/* ---- Repair. It gives just the costs that a fresh flood to the same limit would. ---- */

/* Lists as changes the tiles whose links were edited after `revision`, if the graph remembers. */
bool gpi_flood_list_edits(gpi_flood *flood, uint64_t revision);

/* Corrects the costs of the listed changes, and of all that follows from them, which it lists too.
 * Returns false, with the costs spoilt, if a fresh start would be quicker. */
bool gpi_flood_repair(gpi_flood *flood);

/* Adds to the changes each tile that a step of the flood leads to from one of them. */
void gpi_flood_list_dependents(gpi_flood *flood);

void gpi_flood_clear_changes(gpi_flood *flood);

#endif
