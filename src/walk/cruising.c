/* Nearly every landing is on a tile along the way, with nothing to report and nobody to wait for.
 * This does to those rows what walking.c would, without stopping in between, and leaves it the
 * rest. */
#include "crowd.h"

enum {
    LOOKAHEAD = 8,       /* rows, between the stages of fetching */
    CACHED_GUIDES = 1024 /* so few stay in the cache unasked */
};

/* The step after the one that a row is about to end, if it is a plain one; or a direction below 0.
 */
GPI_INLINE gpi_choice step_beyond(const gp_tilegraph *graph, int32_t shape, const gpi_guide *guide,
                                  const gpi_walker *walker, gpi_order *order)
{
    int direction;
    if (guide->field) {
        direction = gpi_guide_direction(guide, walker->next);
        if (direction == (walker->heading ^ 1)) {
            return (gpi_choice){GP_NO_TILE, GPI_NO_LEG};
        }
    } else {
        int32_t place = order->cursor + 1;
        if (place >= guide->key.length || guide->legs[place].tile != walker->next) {
            return (gpi_choice){GP_NO_TILE, GPI_NO_LEG};
        }
        direction = guide->legs[place].direction;
        order->cursor = direction < 0 ? order->cursor : place;
    }
    return (gpi_choice){direction < 0 ? GP_NO_TILE
                                      : gpi_shaped_step(graph, shape, walker->next, direction),
                        direction};
}

/* A row leads to its order, that to its guide and that to a leg: each is asked for in turn. */
GPI_INLINE void fetch_guides(const gpi_crowd *crowd, const int32_t *rows)
{
    gpi_order soon = crowd->orders[rows[0]];
    int32_t later = crowd->orders[rows[LOOKAHEAD]].guide;
    gpi_prefetch(&crowd->orders[rows[2 * LOOKAHEAD]]);
    gpi_prefetch_record(&crowd->guides.slots[gpi_max(later, 0)], sizeof(gpi_guide));
    if (soon.guide >= 0) {
        gpi_prefetch(crowd->guides.slots[soon.guide].legs + soon.cursor + 1);
    }
}

/* `shape` is the graph's, or any square one for another. The copies tell the compiler what no write
 * can change. */
GPI_INLINE void cruise(gpi_crowd *crowd, const gp_tilegraph *restrict graph, int32_t shape,
                       gpi_moment end)
{
    const gp_walkers *mover = &crowd->mover;
    const gpi_guide *guides = crowd->guides.slots;
    gpi_order *orders = crowd->orders;
    int32_t *agenda = mover->agenda;
    int32_t count = mover->agenda_count;
    int32_t fetched_count = mover->pool.count > GPI_CACHED_ROWS ? count - 3 * LOOKAHEAD : 0;
    bool has_many_guides = crowd->guides.capacity > CACHED_GUIDES;
    int32_t left_count = 0;
    for (int32_t i = 0; i < count; i++) {
        if (i < fetched_count) {
            gpi_mover_prefetch(mover, agenda[i + LOOKAHEAD]);
            gpi_prefetch(&orders[agenda[i + LOOKAHEAD]]);
            if (has_many_guides) {
                fetch_guides(crowd, &agenda[i + LOOKAHEAD]);
            }
        }
        int32_t row = agenda[i];
        gpi_walker *walker = &mover->rows[row];
        gpi_order *order = &orders[row];
        while (walker->due < end && walker->state == GP_WALKER_MOVING && !walker->leaps &&
               order->guide >= 0) {
            gpi_choice step = step_beyond(graph, shape, &guides[order->guide], walker, order);
            if (step.direction < 0) {
                break;
            }
            walker->tile = walker->next;
            gp_vec3 to = shape == GP_GRID_SQUARE4
                             ? gpi_grid_point(graph, gpi_graph_column(graph, step.tile) + 0.5,
                                              gpi_graph_row(graph, step.tile) + 0.5)
                             : gpi_graph_position(graph, step.tile);
            gpi_mover_start_step(&crowd->mover, row, walker->due, step.direction, to);
            walker->next = step.tile;
            walker->heading = (uint8_t)step.direction;
        }
        if (walker->due <= end) {
            agenda[left_count++] = row;
        }
    }
    crowd->mover.agenda_count = left_count;
}

void gpi_crowd_cruise(gpi_crowd *crowd, gpi_moment end)
{
    const gp_tilegraph *graph = crowd->mover.graph;
    if (graph->shape < GP_GRID_HEX) {
        cruise(crowd, graph, GP_GRID_SQUARE4, end);
    } else {
        cruise(crowd, graph, graph->shape, end);
    }
}
