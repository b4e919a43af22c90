/* The events of a step. Rows that cannot meet are played one after another, so their events are
 * gathered in any order and sorted afterwards. */
#ifndef GPI_EVENTS_H
#define GPI_EVENTS_H

#include "mover.h"

typedef struct gpi_events {
    gpi_array list;   /* of gp_walk_event, with as much room again for sorting */
    gpi_moment start; /* of the step */
} gpi_events;

/* Makes room for `count` events, and keeps those of the last step. */
static inline bool gpi_events_reserve(gpi_events *events, const gp_allocator *allocator,
                                      double count)
{
    return gpi_array_reserve(&events->list, allocator, 2 * (int64_t)count, sizeof(gp_walk_event));
}

static inline bool gpi_events_has_room(const gpi_events *events, double count)
{
    return 2 * count <= events->list.capacity;
}

static inline void gpi_events_start(gpi_events *events, const gpi_plan *plan)
{
    events->list.count = 0;
    events->start = plan->start;
}

/* Until the events are sorted, `time` is in moments, which a double holds exactly. With no list, as
 * in a rehearsal, they are only counted. */
static inline void gpi_events_add(gpi_events *events, const gp_walkers *mover, int32_t row,
                                  int32_t kind, gpi_moment moment)
{
    const gpi_walker *walker = &mover->rows[row];
    gp_walk_event *list = events->list.items;
    if (list) {
        list[events->list.count] = (gp_walk_event){kind, mover->pool.ids[row], walker->user,
                                                   walker->tile, (double)(moment - events->start)};
    }
    events->list.count += events->list.count < INT32_MAX;
}

/* Puts them in order of moment, then id, then adding, whatever their kinds; and turns their times
 * into seconds. */
void gpi_events_finish(gpi_events *events, const gpi_plan *plan);

#endif
