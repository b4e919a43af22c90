/* What gp_path_find asks of the searches. */
#ifndef GPI_QUERY_H
#define GPI_QUERY_H

#include "marks.h"

typedef struct gpi_query {
    gp_tile start, goal;
    gpi_marks marks; /* open, with 0 on the tiles to avoid: no way to them can be cheaper */
    bool has_marks;
    int32_t budget;
    gpi_cost max_cost;

    /* The tiles on which a path may end: the goal, or those beside it, or those nearest to it. */
    gp_tile ends[GPI_MAX_LINKS];
    int end_count;

    /* Whether to settle for the nearest tile. With no ends, none can be nearer than `nearest`. */
    bool settles;
    gp_tile nearest;
} gpi_query;

#endif
