/* Who waits for whom in a queue, for walkers and chasers. */
#ifndef GPI_RINGS_H
#define GPI_RINGS_H

#include "stride.h"

enum {
    GPI_LARGEST_RING = 256
};

/* Whether a row waits in a queue, where another may set it off before it is due. */
static inline bool gpi_mover_is_queueing(const gp_walkers *mover, int32_t row)
{
    return mover->queue && mover->rows[row].state == GP_WALKER_WAITING &&
           mover->rows[row].speed > 0;
}

/* The row that alone takes up a tile, or -1. */
static inline int32_t gpi_mover_holder(const gp_walkers *mover, gp_tile tile)
{
    gpi_holders holders = mover->holders[tile];
    return holders.count == 1 ? gpi_pool_row(&mover->pool, holders.ids) : -1;
}

static inline int32_t gpi_mover_row_in_the_way(const gp_walkers *mover, int32_t row)
{
    return gpi_mover_holder(mover, mover->rows[row].next);
}

/* The length of the ring of rows from `first`, each waiting for the next, or 0 if there is none.
 * Only its lowest id finds it, so that a long queue is not walked by all its members. */
int gpi_mover_ring_length(const gp_walkers *mover, int32_t first);

/* Sets a queueing row off for the tile that it waits for, taken or not. */
void gpi_mover_push_on(gp_walkers *mover, int32_t row);

/* Sets off the rows of a ring, each by gpi_mover_push_on or by an owner's act that calls it. */
void gpi_mover_turn_ring(gp_walkers *mover, int32_t row, int length, gpi_act *push_on);

#endif
