/* Members that follow one path have tails that are each the end of the longest, their source. Those
 * are stored, saved and checked after an edit only once. Sources are chosen by what the routes
 * hold, so a snapshot does not show how they lay in the store. */
#ifndef GPI_SHARED_TAILS_H
#define GPI_SHARED_TAILS_H

#include "route.h"

enum {
    GPI_SOURCE_SLOTS = 256
};

/* A hash table of rows, by order and last tile; -1 in an empty slot. */
typedef struct gpi_tail_sources {
    int32_t rows[GPI_SOURCE_SLOTS];
    /* All its steps are directions, so that equal bytes to one last tile pass equal tiles. */
    bool is_plain[GPI_SOURCE_SLOTS];
} gpi_tail_sources;

void gpi_find_tail_sources(const gp_walkers *crowd, gpi_tail_sources *sources);

/* For a member with a tail: its source's row, which may be its own. */
int32_t gpi_tail_source(const gp_walkers *crowd, const gpi_tail_sources *sources, int32_t row);

/* Has a member read its tail from the end of its source's. */
void gpi_share_tail(gp_walkers *crowd, int32_t row, int32_t source);

/* A shared tail from one of its bytes on. */
typedef struct gpi_tail_rest {
    gpi_cost cost;
    gp_tile tile; /* where it starts; GP_NO_TILE if no step starts at that byte */
    bool is_barred;
} gpi_tail_rest;

/* The rest of a member's tail, if that is shared; or else NULL, as when the crowd has failed. Each
 * source is looked at once, until `tail_rests` is emptied. */
const gpi_tail_rest *gpi_shared_tail_rest(gp_walkers *crowd, int32_t row);

#endif
