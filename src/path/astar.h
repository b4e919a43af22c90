/* The general search, which serves every graph and option: see astar.c. */
#ifndef GPI_ASTAR_H
#define GPI_ASTAR_H

#include "marks.h"

/* What to look for. */
typedef struct gpi_query {
    gp_tile start, goal;
    gpi_marks marks; /* open, with 0 on the tiles to avoid: no way to them can be cheaper */
    int32_t budget;
    gpi_cost max_cost;

    /* The tiles on which a path may end: the goal, or those beside it; none if it is blocked. */
    gp_tile ends[GPI_MAX_LINKS];
    int end_count;

    /* Whether to settle for the nearest tile. With no ends, none can be nearer than `nearest`. */
    bool settles;
    gp_tile nearest;
} gpi_query;

/* Returns OK or PARTIAL, and writes `path`; or UNREACHABLE or OVER_BUDGET. */
gp_status gpi_astar(gp_pathfinder *finder, const gpi_query *query, gp_path *path);

#endif
