/* Choosing a step down a field, for walkers and chasers. */
#ifndef GPI_DOWNHILL_H
#define GPI_DOWNHILL_H

#include "../field/state.h"
#include "stride.h"

typedef struct gpi_choice {
    gp_tile tile; /* GP_NO_TILE for none */
    int direction;
} gpi_choice;

/* gpi_downhill for every field, link and queue. */
gpi_choice gpi_downhill_by_links(const gp_walkers *mover, int32_t row, const gp_field *field);

/* The step that a fresh field leads a standing row to. Toward a goal, the row does not turn back
 * if another step is as good; and if the best is taken, any free one that comes closer will do. */
GPI_INLINE gpi_choice gpi_downhill(const gp_walkers *mover, int32_t row, const gp_field *field)
{
    const gpi_walker *walker = &mover->rows[row];
    int direction = gpi_field_direction(field, walker->tile);
    if (direction >= 0 && direction != (walker->heading ^ 1)) {
        gp_tile next = gpi_graph_step(mover->graph, walker->tile, direction);
        if (!gpi_mover_is_taken(mover, next)) {
            return (gpi_choice){next, direction};
        }
    }
    return gpi_downhill_by_links(mover, row, field);
}

/* The tile that a row's `remaining` is measured from. */
static inline gp_tile gpi_mover_foothold(const gp_walkers *mover, int32_t row)
{
    gp_tile end = gpi_walker_end(&mover->rows[row]);
    return mover->graph->solid[end] ? gpi_mover_anchor(mover, row) : end;
}

#endif
