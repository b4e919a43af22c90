/* Cheapest paths on plain grids, beside libtcod and a textbook A*. Both sides of a row answer the
 * same queries: a sample, and on long paths a smaller one beside libtcod, which is slowest. */
#include "maps.h"
#include "mean.h"
#include "textbook.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef BENCH_HAS_TCOD
#include <libtcod/fov.h>
#include <libtcod/path.h>
#endif

enum {
    LONG_QUERIES = 128,
    TCOD_QUERIES = 32,
    SHORT_QUERIES = 1024,
    SHORT_PATH = 12, /* steps, at most */
    ROW_NAME = 96
};

typedef struct workload {
    const bench_map *map;
    gp_tilegraph *graph;
    gp_pathfinder *finder;
    textbook *book;
    void *tcod_path;
} workload;

/* Sets of rows that each end in a mean. */
typedef struct means {
    bench_mean textbook, tcod, landmarks;
} means;

static const char textbook_name[] = "binary-heap A*";

static workload begin(const bench_map *map, int32_t shape)
{
    workload work = {.map = map, .graph = bench_map_graph(map, shape)};
    bench_check(gp_pathfinder_create(work.graph, &work.finder));
    return work;
}

static void end(workload *work)
{
    gp_pathfinder_destroy(work->finder);
    gp_tilegraph_destroy(work->graph);
}

static double find(const workload *work, bench_query query)
{
    gp_path path;
    bench_check(gp_path_find(work->finder, query.start, query.goal, NULL, &path));
    return path.cost;
}

static void find_all(void *context)
{
    const workload *work = context;
    for (int32_t i = 0; i < work->map->query_count; i++) {
        bench_sink += find(work, work->map->queries[i]);
    }
}

static void find_all_by_textbook(void *context)
{
    const workload *work = context;
    for (int32_t i = 0; i < work->map->query_count; i++) {
        bench_query query = work->map->queries[i];
        bench_sink += textbook_find(work->book, query.start, query.goal);
    }
}

/* Seconds for each query. A pass that is slow is steady enough by itself. */
static double time_each(bench_work *run, workload *work)
{
    double start = bench_now();
    run(work);
    double seconds = bench_now() - start;
    return (seconds > 0.03 ? seconds : bench_time(run, work)) / work->map->query_count;
}

#ifdef BENCH_HAS_TCOD
static void find_all_by_tcod(void *context)
{
    const workload *work = context;
    int32_t width = work->map->width;
    for (int32_t i = 0; i < work->map->query_count; i++) {
        bench_query query = work->map->queries[i];
        bench_sink += TCOD_path_compute(work->tcod_path, query.start % width, query.start / width,
                                        query.goal % width, query.goal / width);
    }
}

/* libtcod cuts corners, so its paths are a little shorter. */
static void compare_with_tcod(const bench_map *map, int32_t shape, const char *name, means *rows)
{
    TCOD_Map *peer = TCOD_map_new(map->width, map->height);
    for (gp_tile tile = 0; tile < map->width * map->height; tile++) {
        TCOD_map_set_properties(peer, tile % map->width, tile / map->width, true,
                                !map->solid[tile]);
    }
    workload work = begin(map, shape);
    work.tcod_path = TCOD_path_new_using_map(peer, shape == GP_GRID_SQUARE8 ? 1.41421356F : 0);
    bench_report_in(&rows->tcod, name, time_each(find_all, &work), "libtcod",
                    time_each(find_all_by_tcod, &work));
    TCOD_path_delete(work.tcod_path);
    TCOD_map_delete(peer);
    end(&work);
}
#else
static void compare_with_tcod(const bench_map *map, int32_t shape, const char *name, means *rows)
{
    (void)map;
    (void)shape;
    (void)name;
    (void)rows;
}
#endif

/* Fills in a row's name, and says whether the row is wanted. */
static bool name_row(char name[ROW_NAME], const bench_options *options, int32_t shape,
                     const char *what, const char *map)
{
    snprintf(name, ROW_NAME, "paths: %s%s, %s", shape == GP_GRID_SQUARE8 ? "8-way" : "4-way", what,
             map);
    return strstr(name, options->only) != NULL;
}

/* Moves each goal to a few steps along the way to it. */
static void shorten_queries(bench_map *map, int32_t shape)
{
    workload work = begin(map, shape);
    for (int32_t i = 0; i < map->query_count; i++) {
        bench_query *query = &map->queries[i];
        gp_path path;
        bench_check(gp_path_find(work.finder, query->start, query->goal, NULL, &path));
        int32_t steps = 1 + i % SHORT_PATH;
        query->goal = steps < path.length ? path.tiles[steps] : query->goal;
    }
    end(&work);
}

static void compare_with_textbook(const bench_map *map, int32_t shape, const char *name,
                                  means *rows)
{
    workload work = begin(map, shape);
    double seconds = time_each(find_all, &work);
    work.book = textbook_create(work.graph);
    bench_query last = map->queries[map->query_count - 1];
    if (fabs(textbook_find(work.book, last.start, last.goal) - find(&work, last)) > 0.1) {
        bench_check(GP_STATUS_BAD_DATA);
    }
    bench_report_in(&rows->textbook, name, seconds, textbook_name,
                    time_each(find_all_by_textbook, &work));
    textbook_destroy(work.book);
    end(&work);
}

static void compare_with_landmarks(const bench_map *map, int32_t shape, const char *name,
                                   means *rows)
{
    workload work = begin(map, shape);
    double without = time_each(find_all, &work);
    bench_check(gp_pathfinder_prepare(work.finder));
    bench_report_in(&rows->landmarks, name, time_each(find_all, &work), "without them", without);
    end(&work);
}

static void report_means(const bench_options *options, int32_t shape, const char *what,
                         const char *maps, const means *rows)
{
    char name[ROW_NAME];
    name_row(name, options, shape, what, maps);
    bench_report_mean(&rows->textbook, name, textbook_name);
    bench_report_mean(&rows->tcod, name, "libtcod");
    name_row(name, options, shape, " with landmarks", maps);
    bench_report_mean(&rows->landmarks, name, "without them");
}

static void bench_long_paths(const bench_options *options, int32_t shape)
{
    means rows[2] = {0};
    for (int i = 0; i < bench_map_count(options); i++) {
        bench_map map = bench_map_load(options, i, LONG_QUERIES);
        char name[ROW_NAME];
        if (name_row(name, options, shape, "", map.name)) {
            compare_with_textbook(&map, shape, name, &rows[map.is_generated]);
            if (shape == GP_GRID_SQUARE8) {
                bench_map sample = bench_map_load(options, i, TCOD_QUERIES);
                compare_with_tcod(&sample, shape, name, &rows[map.is_generated]);
                bench_map_free(&sample);
            }
        }
        if (name_row(name, options, shape, " with landmarks", map.name)) {
            compare_with_landmarks(&map, shape, name, &rows[map.is_generated]);
        }
        bench_map_free(&map);
    }
    report_means(options, shape, "", "mean of generated maps", &rows[true]);
    report_means(options, shape, "", "mean of Moving AI maps", &rows[false]);
}

/* Short paths on large maps, or else any path on a small one. */
static void bench_small_work(const bench_options *options, int32_t shape, bool is_short)
{
    const char *what = is_short ? ", short" : ", small";
    means rows = {0};
    for (int kind = 0; kind < BENCH_KIND_COUNT; kind++) {
        bench_map map = bench_map_generate(kind, is_short ? 256 : 32, 2, SHORT_QUERIES);
        char name[ROW_NAME];
        if (name_row(name, options, shape, what, map.name)) {
            if (is_short) {
                shorten_queries(&map, shape);
            }
            compare_with_textbook(&map, shape, name, &rows);
            compare_with_tcod(&map, shape, name, &rows);
        }
        bench_map_free(&map);
    }
    report_means(options, shape, what, "mean", &rows);
}

/* Before each query, a tile on another query's start is walled up or opened again. */
static void edit_and_find_all(void *context)
{
    const workload *work = context;
    const bench_query *queries = work->map->queries;
    int32_t count = work->map->query_count;
    for (int32_t i = 0; i < count; i++) {
        gp_tile tile = queries[(i / 2 * 2 + 2) % count].start;
        bench_check(gp_tilegraph_set_solid(work->graph, tile, i % 2 == 0));
        bench_sink += find(work, queries[i]);
    }
}

static void bench_edits(const bench_options *options, int32_t shape)
{
    bench_mean mean = {0};
    char name[ROW_NAME];
    for (int kind = 0; kind < BENCH_KIND_COUNT; kind++) {
        bench_map map = bench_map_generate(kind, 512, 3, LONG_QUERIES);
        if (name_row(name, options, shape, " after an edit", map.name)) {
            workload work = begin(&map, shape);
            double alone = time_each(find_all, &work);
            bench_report_in(&mean, name, time_each(edit_and_find_all, &work), "the query alone",
                            alone);
            end(&work);
        }
        bench_map_free(&map);
    }
    name_row(name, options, shape, " after an edit", "mean");
    bench_report_mean(&mean, name, "the query alone");
}

static void bench_set_up(const bench_options *options, int32_t shape, int32_t side)
{
    char map_name[32];
    snprintf(map_name, sizeof map_name, "rooms %d", (int)side);
    char name[ROW_NAME];
    if (!name_row(name, options, shape, " set-up, to the first path", map_name)) {
        return;
    }
    bench_map map = bench_map_generate(BENCH_ROOMS, side, 4, 1);
    workload work = {.map = &map, .graph = bench_map_graph(&map, shape)};
    double start = bench_now();
    bench_check(gp_pathfinder_create(work.graph, &work.finder));
    find_all(&work);
    bench_report(name, bench_now() - start, NULL, 0);

    name_row(name, options, shape, " set-up, of landmarks", map_name);
    start = bench_now();
    bench_check(gp_pathfinder_prepare(work.finder));
    bench_report(name, bench_now() - start, NULL, 0);
    end(&work);
    bench_map_free(&map);
}

void bench_paths(const bench_options *options)
{
    for (int32_t shape = GP_GRID_SQUARE8; shape >= GP_GRID_SQUARE4; shape--) {
        bench_long_paths(options, shape);
        bench_small_work(options, shape, true);
        bench_small_work(options, shape, false);
        bench_edits(options, shape);
        bench_set_up(options, shape, 512);
        bench_set_up(options, shape, 2048);
    }
}
