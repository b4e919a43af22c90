/* Giving way to a large unit, or as one. A single step aside seldom clears enough room for that. */
#ifndef GPI_GIVE_WAY_H
#define GPI_GIVE_WAY_H

#include "push.h"

/* Has the friends on and beside a member's next steps give way to it, if it outranks them. */
void gpi_ask_for_way(gp_walkers *crowd, int32_t row);

/* For a member that gives way, and is to take a step: sees that its route leads out of the way, or
 * ends the giving way if that is over. Returns false if it must wait where it is. */
bool gpi_give_way(gp_walkers *crowd, int32_t row);

#endif
