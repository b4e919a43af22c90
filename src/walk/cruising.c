/* A step of a crowd that does not queue. Nearly every landing is on a tile along the way, and this
 * does to those rows what walking.c would, without stopping in between. It takes the crowd in
 * chunks, and writes each one's positions while it is still in the cache. */
#include "crowd.h"

enum {
    CHUNK = 512,         /* rows */
    LOOKAHEAD = 8,       /* rows of the agenda, between the stages of fetching */
    CACHED_GUIDES = 1024 /* so few stay in the cache unasked */
};

/* The direction of the step after the one that a row is about to end, which it then counts as
 * taken; or below 0 if that needs thought. */
GPI_INLINE int step_beyond(const gpi_guide *guide, const gpi_walker *walker, gpi_order *order)
{
    if (guide->field) {
        int direction = gpi_guide_direction(guide, walker->next);
        return direction == (walker->heading ^ 1) ? GPI_NO_LEG : direction;
    }
    int32_t place = order->cursor + 1;
    if (place >= guide->key.length || guide->legs[place].tile != walker->next ||
        guide->legs[place].direction < 0) {
        return GPI_NO_LEG;
    }
    order->cursor = place;
    return guide->legs[place].direction;
}

/* Carries a row on as far as the clock, and returns whether it could. */
GPI_INLINE bool pass_tiles(gpi_crowd *crowd, const gp_tilegraph *graph, int32_t shape, int32_t row)
{
    gp_walkers *mover = &crowd->mover;
    gpi_walker *walker = &mover->rows[row];
    gpi_order *order = &crowd->orders[row];
    if (walker->state != GP_WALKER_MOVING || walker->leaps || order->guide < 0) {
        return false;
    }
    while (walker->due < mover->now) {
        int direction = step_beyond(&crowd->guides.slots[order->guide], walker, order);
        if (direction < 0) {
            return false;
        }
        gp_tile next = gpi_shaped_step(graph, shape, walker->next, direction);
        walker->tile = walker->next;
        if (crowd->report_steps) {
            gpi_events_add(&crowd->events, mover, row, GP_WALK_STEPPED, walker->due);
        }
        gpi_mover_start_step(mover, row, walker->due, direction,
                             gpi_mover_centre(graph, shape, next));
        walker->next = next;
        walker->heading = (uint8_t)direction;
    }
    return walker->due > mover->now;
}

/* A row leads to its order, that to its guide and that to a leg: each is asked for in turn. */
GPI_INLINE void fetch(const gpi_crowd *crowd, const int32_t *rows)
{
    gpi_mover_prefetch(&crowd->mover, rows[LOOKAHEAD]);
    gpi_prefetch(&crowd->orders[rows[3 * LOOKAHEAD]]);
    if (crowd->guides.capacity > CACHED_GUIDES) {
        int32_t later = gpi_max(crowd->orders[rows[2 * LOOKAHEAD]].guide, 0);
        gpi_prefetch_record(&crowd->guides.slots[later], sizeof(gpi_guide));
        gpi_order soon = crowd->orders[rows[LOOKAHEAD]];
        if (soon.guide >= 0) {
            gpi_prefetch(crowd->guides.slots[soon.guide].legs + soon.cursor + 1);
        }
    }
}

/* `shape` is as for gpi_mover_centre. */
GPI_INLINE void cruise(gpi_crowd *restrict crowd, const gp_tilegraph *restrict graph, int32_t shape)
{
    gp_walkers *mover = &crowd->mover;
    int32_t *agenda = mover->agenda;
    int32_t count = mover->agenda_count;
    int32_t fetched_count = mover->pool.count > GPI_CACHED_ROWS ? count - 3 * LOOKAHEAD : 0;
    int32_t left_count = 0;
    for (int32_t first = 0, i = 0; first < mover->pool.count; first += CHUNK) {
        int32_t end = gpi_min(first + CHUNK, mover->pool.count);
        for (; i < count && agenda[i] < end; i++) {
            if (i < fetched_count) {
                fetch(crowd, &agenda[i]);
            }
            if (!pass_tiles(crowd, graph, shape, agenda[i])) {
                agenda[left_count++] = agenda[i];
            }
        }
        gpi_mover_write_positions(mover, first, end);
    }
    mover->agenda_count = left_count;
}

void gpi_crowd_cruise(gpi_crowd *crowd)
{
    const gp_tilegraph *graph = crowd->mover.graph;
    if (graph->shape < GP_GRID_HEX) {
        cruise(crowd, graph, GP_GRID_SQUARE4);
    } else {
        cruise(crowd, graph, graph->shape);
    }
}
