/* The second pass of a GP_FIELD_FLEE field. */
#ifndef GPI_FLEE_H
#define GPI_FLEE_H

#include "state.h"

#define GPI_TOO_NEAR (2 * GPI_STRAIGHT)

/* No way of fleeing leads through a threat, or brushes past one. */
static inline bool gpi_flee_dares(const gpi_cost *distances, gp_tile from, gp_tile to)
{
    return distances[to] >= GPI_TOO_NEAR || distances[to] > distances[from];
}

/* What a distance from the threats is worth, in walking. */
static inline gpi_cost gpi_flee_appeal(gpi_cost distance)
{
    return distance + distance / 2;
}

/* Fills `danger` for the tiles that the flood has reached from the threats. */
void gpi_flee_compute(gp_field *field);

/* The same, faster, for a flood without a limit that has reached some of a plain graph. */
void gpi_flee_plainly(gp_field *field);

/* Whether a link that leaves `tile`, which the flood has reached, is a best way to flee. */
bool gpi_flee_takes(const gp_field *field, gp_tile tile, const gpi_link *link);

#endif
