/* What gp_path_find and gp_path_find_nearest ask of the searches. */
#ifndef GPI_QUERY_H
#define GPI_QUERY_H

#include "marks.h"

/* The bits of finder->flags. The start is never avoided, and is no stop. */
enum {
    GPI_TILE_AVOIDED = 1,
    GPI_TILE_STOP = 2,
    GPI_TILE_OBSTACLE = GPI_TILE_AVOIDED | GPI_TILE_STOP,
    GPI_TILE_END = 4,
    GPI_TILE_SEEN = 8 /* this bit and those above are for one search, which clears them */
};

typedef struct gpi_query {
    gp_tile start;
    int32_t budget;
    gpi_cost max_cost;
    bool is_approximate, wants_fewest_turns;
    bool takes_nearest; /* the tile nearest to goals[0], if no end is reached */

    /* The finder's copies of the caller's lists. The goal nearest to the start comes first, and the
     * stops follow the tiles to avoid. */
    gp_tile *goals, *avoid, *stops;
    int32_t goal_count, avoid_count, stop_count;

    /* Where a path may end: on the goals, or beside them, or as near as can be. The end nearest to
     * the start comes first. None is farther from a goal than `slack`, extra links aside. */
    gp_tile *ends;
    int32_t end_count;
    gpi_cost slack;
} gpi_query;

static inline bool gpi_query_has_obstacles(const gpi_query *query)
{
    return query->avoid_count > 0 || query->stop_count > 0;
}

/* Copies the lists, which may be the finder's own last path, and flags their tiles. There is at
 * least one goal. Returns false, with nothing to close, if memory runs out. */
bool gpi_query_open(gp_pathfinder *finder, gpi_query *query, gp_tile start, const gp_tile *goals,
                    int32_t goal_count, const gp_path_options *options);
void gpi_query_close(gp_pathfinder *finder, gpi_query *query);

/* Takes as its ends the goals, or the tiles beside them, that may be entered. False if memory runs
 * out. */
bool gpi_query_end_at_goals(gp_pathfinder *finder, gpi_query *query, bool stops_beside);

/* Adds an end, unless it is one already or may not be entered. False if memory runs out. */
bool gpi_query_add_end(gp_pathfinder *finder, gpi_query *query, gp_tile tile);
void gpi_query_drop_ends(gp_pathfinder *finder, gpi_query *query);

/* Moves to the front the tile that is nearest to the start; of equals, the lowest. */
void gpi_put_nearest_first(const gp_tilegraph *graph, gp_tile start, gp_tile *tiles, int32_t count);

/* A caller's limit as a cost. It rounds up a hair, so that a path's own cost lets it through. */
static inline gpi_cost gpi_path_cost_limit(double max_cost)
{
    double limit = max_cost * (double)GPI_STRAIGHT * (1 + 4 * DBL_EPSILON) + 0.5;
    return limit < (double)GPI_UNMARKED ? (gpi_cost)limit : (gpi_cost)GPI_UNMARKED;
}

#endif
