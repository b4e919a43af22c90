/* Refreshing a field after one edit, beside computing it afresh. Each figure is the mean over edits
 * at random open tiles, with several goals in turn. Each edit is then undone, which is timed too.
 */
#include "maps.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SIDE = 512,
    GOALS = 4,
    EDITS = 50 /* for each goal */
};

enum {
    WALL,
    COSTLY_TILE,
    THIN_WALL,
    TELEPORTER,
    EDIT_KINDS
};

static const char *const edit_names[EDIT_KINDS][2] = {{"new wall", "wall gone"},
                                                      {"costlier tile", "cheaper tile"},
                                                      {"link cut", "link restored"},
                                                      {"new teleporter", "teleporter gone"}};

typedef struct job {
    gp_tilegraph *graph;
    const bench_query *queries;
    gp_field *field;
    gp_field_options options;
    bool reads_arrays;
} job;

static void edit(const job *work, int kind, const bench_query *at, bool is_undo)
{
    gp_tilegraph *graph = work->graph;
    if (kind == WALL) {
        bench_check(gp_tilegraph_set_solid(graph, at->start, !is_undo));
    } else if (kind == COSTLY_TILE) {
        int32_t cost = gp_tilegraph_layer(graph, GP_LAYER_COST, NULL)[at->start];
        bench_check(gp_tilegraph_set_cost(graph, at->start, cost + (is_undo ? -5 : 5)));
    } else if (kind == THIN_WALL) {
        gp_tile beside = at->start ^ 1;
        bench_check(gp_tilegraph_set_link(graph, at->start, beside, is_undo));
        bench_check(gp_tilegraph_set_link(graph, beside, at->start, is_undo));
    } else if (at->start != at->goal) {
        bench_check(gp_tilegraph_set_link(graph, at->start, at->goal, !is_undo));
    }
}

/* Computes the field for `goal`, or without one refreshes it. Returns the seconds. */
static double time_update(const job *work, const gp_tile *goal)
{
    double start = bench_now();
    bench_sink += goal ? gp_field_compute(work->field, goal, 1, &work->options)
                       : gp_field_refresh(work->field);
    if (work->reads_arrays) {
        bench_sink += gp_field_tiles(work->field, NULL)[0];
        bench_sink += gp_field_distances(work->field, NULL)[0] > 0;
        bench_sink += gp_field_next_tiles(work->field, NULL)[0];
    }
    return bench_now() - start;
}

static void time_edits(const bench_options *options, const job *work, const char *subject, int kind)
{
    char names[2][96];
    for (int i = 0; i < 2; i++) {
        snprintf(names[i], sizeof names[i], "refresh: %s, %s", subject, edit_names[kind][i]);
    }
    if (!strstr(names[0], options->only) && !strstr(names[1], options->only)) {
        return;
    }
    int edits = kind == TELEPORTER ? EDITS / 5 : EDITS;
    double computing = 0;
    double refreshing[2] = {0};
    time_update(work, &work->queries[0].goal); /* to touch its memory */
    for (int goal = 0; goal < GOALS; goal++) {
        computing += time_update(work, &work->queries[goal].goal) / GOALS;
        for (int i = 0; i < 2 * edits; i++) {
            edit(work, kind, &work->queries[GOALS + goal * EDITS + i / 2], i % 2);
            refreshing[i % 2] += time_update(work, NULL) / (GOALS * edits);
        }
    }
    for (int i = 0; i < 2; i++) {
        bench_report(names[i], refreshing[i], "computing it", computing);
    }
}

/* Times the first `edit_kinds` kinds of edit on each kind of field, and frees the graph. */
static void time_graph(const bench_options *options, gp_tilegraph *graph, const char *name,
                       int edit_kinds)
{
    static const char *const fields[] = {"toward", "outward", "flee", "toward with its arrays"};
    bench_query *queries = bench_draw_queries(graph, 3, GOALS * (EDITS + 1));
    job work = {.graph = graph, .queries = queries};
    gp_field_options_init(&work.options);
    bench_check(gp_field_create(graph, &work.field));
    for (int i = 0; i < 4; i++) {
        char subject[64];
        snprintf(subject, sizeof subject, "%s, %s", name, fields[i]);
        work.options.kind = i % 3;
        work.reads_arrays = i == 3;
        for (int kind = 0; kind < edit_kinds; kind++) {
            time_edits(options, &work, subject, kind);
        }
    }
    gp_field_destroy(work.field);
    gp_tilegraph_destroy(graph);
    free(queries);
}

void bench_refresh(const bench_options *options)
{
    time_graph(options, bench_terrain_graph(SIDE, 1), "terrain", EDIT_KINDS);
    for (int kind = 0; kind < BENCH_KIND_COUNT; kind++) {
        bench_map map = bench_map_generate(kind, SIDE, 7, 1);
        for (int32_t shape = GP_GRID_SQUARE4; shape <= GP_GRID_SQUARE8; shape++) {
            char name[40];
            snprintf(name, sizeof name, "%d-way %s", shape == GP_GRID_SQUARE4 ? 4 : 8, map.name);
            time_graph(options, bench_map_graph(&map, shape), name, 1);
        }
        bench_map_free(&map);
    }
}
