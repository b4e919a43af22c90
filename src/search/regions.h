/* Whether one tile can be reached from another, after any edit and with one-way links too: see
 * regions.c. */
#ifndef GPI_REGIONS_H
#define GPI_REGIONS_H

#include "sectors.h"

enum {
    GPI_REGION_ANSWERS = 16
};

typedef struct gpi_region_answer {
    int32_t from, to; /* roots; equal in an answer that is not in use */
    bool is_reachable;
} gpi_region_answer;

/* Which tiles count for now as having no links. */
typedef struct gpi_barring {
    unsigned flags;       /* those that have one of these */
    bool keeps_diagonals; /* a step past their corner stays open, as it would not past a wall */
} gpi_barring;

typedef struct gpi_regions {
    gpi_sectors sectors;
    struct gpi_sector_pieces *pieces; /* by sector */
    uint8_t *labels;                  /* by open tile: its piece of its sector */

    const uint8_t *flags; /* by tile */
    gpi_barring barring;

    /* What has been learnt since the sectors last changed. */
    uint64_t version;
    gpi_array nodes;
    uint64_t search_count;
    gpi_region_answer answers[GPI_REGION_ANSWERS];
} gpi_regions;

/* Release them even if this fails. */
bool gpi_regions_init(gpi_regions *regions, const gp_tilegraph *graph, const uint8_t *flags);
void gpi_regions_release(gpi_regions *regions, const gp_allocator *allocator);

/* Sets the barring, which may concern only the listed tiles. It costs as much as editing them. */
static inline void gpi_regions_bar(gpi_regions *regions, const gp_tile *tiles, int32_t count,
                                   gpi_barring barring)
{
    regions->barring = barring;
    gpi_sectors_invalidate(&regions->sectors, tiles, count);
}

/* Whether a path leads between two open tiles: OK, UNREACHABLE or OUT_OF_MEMORY. */
gp_status gpi_regions_reach(gpi_regions *regions, gp_tile from, gp_tile to);

/* How many tiles of a row, from one that has just been asked about and up to `most`, are sure to
 * get the same answers or to be solid. */
int32_t gpi_regions_run_length(const gpi_regions *regions, gp_tile tile, int32_t most);

#endif
