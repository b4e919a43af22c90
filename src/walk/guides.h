/* What walkers go by: routes, and fields to goals. Walkers with the same order share one guide, so
 * a wave of ten thousand creeps keeps, checks and saves its route once. */
#ifndef GPI_GUIDES_H
#define GPI_GUIDES_H

#include "../base/archive.h"
#include "downhill.h"

enum {
    GPI_ROUTE,
    GPI_GOALS
};

/* What a guide is. Two that agree in all of this are one. */
typedef struct gpi_guide_key {
    int32_t kind;
    int32_t length;  /* at least 1 */
    gp_tile *tiles;  /* a route has no tile twice in a row, and may have been broken by edits */
    uint64_t source; /* a hash of the order that it carries out */
} gpi_guide_key;

enum {
    GPI_NO_LEG = -2
};

/* The way on from a tile of a route. The tile is here too, to spare a walker a second cache miss.
 */
typedef struct gpi_leg {
    float rest; /* the cost to the end; infinity if the route is broken on the way */
    unsigned tile : 24;
    signed direction : 8; /* GPI_NO_LEG at the end, or if the route is broken on the way */
} gpi_leg;
_Static_assert(GP_MAX_TILES <= 1 << 24, "a leg holds any tile");

typedef struct gpi_guide {
    gpi_guide_key key;
    gpi_leg *legs;   /* for a route; the same block holds `tiles` */
    gp_field *field; /* for goals */
    int32_t users;   /* 0 in a vacant slot, which keeps its block */
    int32_t room;
    int32_t chain;     /* the next slot in its bucket, or -1 */
    uint64_t revision; /* of the graph that `legs` or `field` describe */
} gpi_guide;

/* A new guide takes the lowest vacant slot, so the slots follow from play alone. Zeroed but for its
 * graph, it is empty. */
typedef struct gpi_guides {
    gp_tilegraph *graph;
    gpi_guide *slots;
    uint64_t *taken;        /* a bit for each slot */
    int32_t *buckets;       /* by source: the first slot, or -1 */
    int32_t capacity;       /* of all three; 0 or a power of two from 64 */
    int32_t first_word;     /* of `taken` that may have a vacancy */
    gpi_array spare_fields; /* with room for every field that has been made */
    int32_t field_count;
} gpi_guides;

/* Works out a direction that is not known, and keeps it. */
int gpi_guide_learn_direction(const gpi_guide *guide, gp_tile tile);

/* gpi_field_direction for a guide's field. Walkers tread in each other's steps, so each tile's is
 * kept, plus 2, in the scratch that the field's flood has finished with. */
static inline int gpi_guide_direction(const gpi_guide *guide, gp_tile tile)
{
    int known = ((const uint8_t *)guide->field->flood.scratch)[tile];
    return known != 0 ? known - 2 : gpi_guide_learn_direction(guide, tile);
}

uint64_t gpi_hash_order(int32_t kind, const gp_tile *tiles, int32_t count);

/* The slot of a guide that is in use, or -1. */
int32_t gpi_guides_find(const gpi_guides *guides, const gpi_guide_key *key);

/* Returns the slot of a fresh guide, with one more user; or -1, with nothing changed. */
int32_t gpi_guides_acquire(gpi_guides *guides, const gpi_guide_key *key);
void gpi_guides_release(gpi_guides *guides, int32_t slot);

/* Brings every guide up to date with the graph. */
void gpi_guides_refresh(gpi_guides *guides);

void gpi_guides_free(gpi_guides *guides);

/* A load gives each guide one user, and no field. Returns whether the transfer may go on. */
bool gpi_guides_transfer(gpi_archive *archive, gpi_guides *guides);

/* Brings loaded guides up to date, taking from `old` what it has already worked out. If memory
 * runs out it returns false, and `old` is as it was. */
bool gpi_guides_inherit(gpi_guides *guides, gpi_guides *old);

#endif
