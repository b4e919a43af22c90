/* The upkeep of the store, in which routes and goals are only ever appended. */
#ifndef GPI_COMPACTION_H
#define GPI_COMPACTION_H

#include "crowd.h"

/* Takes back the room of routes and goals that are done with, now and then, between steps. If
 * memory runs out it waits for another time. */
void gpi_store_compact(gp_walkers *crowd);

#endif
