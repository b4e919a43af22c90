/* The crowd's finders and fields. No result depends on which fields are kept. */
#ifndef GPI_FIELD_CACHE_H
#define GPI_FIELD_CACHE_H

#include "goal_sets.h"

/* Whether a path leads from one tile to another, for a member's profile. */
bool gpi_can_reach(gp_walkers *crowd, int32_t row, gp_tile start, gp_tile goal);

/* The field of a set, on a profile's view. It lasts until the next field is asked for. Returns NULL
 * if the crowd has failed. */
gpi_lazy_field *gpi_goal_set_field(gp_walkers *crowd, gpi_goal_set *set, int32_t profile);

/* Frees the fields that have long been idle, or with `all` every field and finder. */
void gpi_field_cache_trim(gp_walkers *crowd, bool all);

#endif
