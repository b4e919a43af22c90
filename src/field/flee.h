/* The second pass of a GP_FIELD_FLEE field. */
#ifndef GPI_FLEE_H
#define GPI_FLEE_H

#include "state.h"

/* Fills `danger` for the tiles that the flood has reached from the threats. */
void gpi_flee_compute(gp_field *field);

/* Whether a link that leaves `tile`, which the flood has reached, is a best way to flee. */
bool gpi_flee_takes(const gp_field *field, gp_tile tile, const gpi_link *link);

#endif
