/* The finder's insides, which all the searches and the route generator share. */
#ifndef GPI_FINDER_H
#define GPI_FINDER_H

#include "../search/regions.h"

#include <gridplay/path.h>

/* Unrolled, a loop over directions has constant steps, and a branch of its own for each. */
#if defined(__GNUC__)
#define GPI_EACH_DIRECTION_UNROLLED _Pragma("GCC unroll 8")
#else
#define GPI_EACH_DIRECTION_UNROLLED
#endif

enum {
    GPI_PATH_SPARE_TILES = 8 /* after any path in finder->tiles, for writes in whole blocks */
};

/* Memory that another file keeps in the finder. It is freed through a pointer, so that a static
 * link pulls in only the parts that are called. */
typedef struct gpi_part {
    void *state; /* NULL until it is made */
    void (*release)(const gp_allocator *allocator, void *state);
} gpi_part;

/* Of the costs of all tiles, open or solid. */
typedef struct gpi_cost_survey {
    uint64_t revision;
    int32_t least, median;
} gpi_cost_survey;

struct gp_pathfinder {
    gp_tilegraph *graph;

    /* Any call may overwrite these two, and none may count on what they hold. */
    gp_tile *tiles;   /* one for each tile of the graph; results are returned in it */
    int32_t *scratch; /* at least two for each tile, aligned as malloc aligns */

    uint64_t *marks;       /* by tile; see marks.h */
    uint64_t mark_base;    /* above every mark of earlier calls */
    uint8_t *flags;        /* by tile; all 0 between calls; see query.h */
    gpi_array lists, ends; /* of gp_tile: the room for a query's */
    int32_t queue_room;    /* entries that the scratch holds, with one expansion to spare */
    gpi_cost_survey costs;

    gpi_regions regions;

    gpi_part jump;
    gpi_part landmarks;
    gpi_part clusters;
    gpi_part route;
};

static inline gpi_cost_survey gpi_survey_costs(gp_pathfinder *finder)
{
    const gp_tilegraph *graph = finder->graph;
    gpi_cost_survey *survey = &finder->costs;
    if (survey->revision != graph->revision) {
        *survey = (gpi_cost_survey){graph->revision, 1, 0};
        while (graph->cost_counts[survey->least] == 0) {
            survey->least++;
        }
        for (int32_t seen = 0; 2 * seen < graph->tile_count;) {
            seen += graph->cost_counts[++survey->median];
        }
    }
    return *survey;
}

/* Copies a caller's options, or the defaults for NULL. Returns false if they are bad. */
bool gpi_read_path_options(const gp_tilegraph *graph, const gp_path_options *given,
                           gp_path_options *options);

/* Lists in finder->tiles the start, and then from the last to the first `count` tiles that are in
 * finder->scratch. */
gp_path gpi_path_from_backward(gp_pathfinder *finder, gp_tile start, int32_t count, gpi_cost cost);

/* What the cheapest step between two tiles costs, or -1 if there is none. */
gpi_cost gpi_step_cost(const gp_tilegraph *graph, gp_tile from, gp_tile to);

/* What it costs to walk along the tiles, or -1 if one of the steps cannot be taken. */
gpi_cost gpi_walk_cost(const gp_tilegraph *graph, const gp_tile *tiles, int32_t count);

#endif
