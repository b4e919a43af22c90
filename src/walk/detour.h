/* Going round the members that are in the way. */
#ifndef GPI_DETOUR_H
#define GPI_DETOUR_H

#include "push.h"

/* Changes the next steps of a member's route if there is a better way past the others. With
 * `is_wide` it looks much farther. Returns false if members that will not move bar every way that
 * it found. */
bool gpi_take_detour(gp_walkers *crowd, int32_t row, bool is_wide);

/* Whether members that will not move stand on the next steps of a member's route. */
bool gpi_is_route_barred(const gp_walkers *crowd, int32_t row);

/* Whether a member would lose much time behind the one that is leaving its next tile. */
bool gpi_is_behind_slower(const gp_walkers *crowd, int32_t row, gpi_link link);

#endif
