/* Choosing a step down a field, for walkers and chasers. */
#ifndef GPI_DOWNHILL_H
#define GPI_DOWNHILL_H

#include "../field/state.h"
#include "stride.h"

typedef struct gpi_choice {
    gp_tile tile; /* GP_NO_TILE for none */
    int direction;
} gpi_choice;

/* gpi_field_direction. Which neighbour of four it is cannot be foreseen, so all are tried. */
GPI_INLINE int gpi_downhill_direction(const gp_field *field, gp_tile tile)
{
    const gp_tilegraph *graph = field->graph;
    if (graph->shape != GP_GRID_SQUARE4 || field->options.kind != GP_FIELD_TOWARD) {
        return gpi_field_direction(field, tile);
    }
    gp_tile mask = gpi_graph_has_even_costs(graph) ? 0 : -1; /* spares reading them all */
    unsigned best = 0;
    for (int direction = 0; direction < 4; direction++) {
        int32_t is_open = graph->exits[tile] >> direction & 1;
        gp_tile next = tile + (graph->offsets[0][direction] & -is_open);
        gpi_cost beyond = gpi_field_cost(field, tile) - GPI_STRAIGHT * graph->costs[next & mask];
        best |= (unsigned)(gpi_field_cost(field, next) == beyond) << direction;
    }
    return best != 0 ? gpi_lowest_bit(best) : -1;
}

/* gpi_downhill for every field, link and queue. */
gpi_choice gpi_downhill_by_links(const gp_walkers *mover, int32_t row, const gp_field *field);

/* The step that a fresh field leads a standing row to. Toward a goal, the row does not turn back
 * if another step is as good; and if the best is taken, any free one that comes closer will do. */
GPI_INLINE gpi_choice gpi_downhill(const gp_walkers *mover, int32_t row, const gp_field *field)
{
    const gpi_walker *walker = &mover->rows[row];
    int direction = gpi_downhill_direction(field, walker->tile);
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
