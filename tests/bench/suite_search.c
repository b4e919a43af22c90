/* The general search beside a binary-heap A*, and the finder's other answers beside what a game
 * would do without them. */
#include "maps.h"
#include "mean.h"
#include "textbook.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONG_QUERIES = 6,
    SHORT_QUERIES = 500,
    STROLL = 64, /* random steps from the start of a short path to its goal */
    TOWERS = 64,
    CREEPS = 100,
    LINKED = -1 /* in place of a shape */
};

static const char baseline[] = "binary-heap A*";

typedef struct graph_kind {
    const char *name;
    int32_t shape;
    int32_t rough_percent; /* of the ground, which costs from 1 to 9 */
} graph_kind;

static const graph_kind plain_grid = {"four-way", GP_GRID_SQUARE4, 0};
static const graph_kind kinds[] = {{"weighted four-way", GP_GRID_SQUARE4, 100},
                                   {"weighted eight-way", GP_GRID_SQUARE8, 100},
                                   {"eight-way with swamps", GP_GRID_SQUARE8, 10},
                                   {"hex", GP_GRID_HEX, 0},
                                   {"linked", LINKED, 0}};

typedef struct scene {
    bench_map map;
    gp_tilegraph *graph;
    gp_pathfinder *finder;
    gp_path_options options;
    textbook *book;
    gp_rng *rng;
    gp_tile towers[TOWERS];
    gp_tile creeps[CREEPS];
    gp_tile *path;
    int32_t path_length;
} scene;

/* Makes a block of each open tile, and renumbers the queries to match. */
static gp_tilegraph *link_blocks(bench_map *map)
{
    size_t tile_count = (size_t)map->width * (size_t)map->height;
    gp_vec3 *positions = bench_allocate(tile_count, sizeof *positions);
    gp_tile *blocks = bench_allocate(tile_count, sizeof *blocks);
    int32_t count = 0;
    for (gp_tile tile = 0; tile < map->width * map->height; tile++) {
        int32_t row = tile / map->width;
        positions[count] = (gp_vec3){(float)(tile % map->width), 0, (float)row};
        blocks[tile] = count;
        count += !map->solid[tile];
    }
    for (int32_t i = 0; i < map->query_count; i++) {
        map->queries[i] =
            (bench_query){blocks[map->queries[i].start], blocks[map->queries[i].goal]};
    }
    gp_linking_def def;
    gp_linking_def_init(&def);
    gp_tilegraph *graph;
    bench_check(gp_tilegraph_create_from_positions(&def, positions, count, &graph, NULL));
    free(positions);
    free(blocks);
    return graph;
}

/* In patches of eight tiles a side. */
static void lay_terrain(const scene *s, int32_t rough_percent)
{
    for (int32_t y = 0; y < s->map.height; y += 8) {
        for (int32_t x = 0; x < s->map.width; x += 8) {
            bool is_rough = gp_rng_range(s->rng, 0, 99) < rough_percent;
            int32_t cost = is_rough ? gp_rng_range(s->rng, 1, 9) : 1;
            for (int32_t i = 0; i < 64; i++) {
                gp_tile tile = gp_tilegraph_tile_at(s->graph, x + i % 8, y + i / 8);
                bench_check(tile < 0 ? GP_STATUS_OK : gp_tilegraph_set_cost(s->graph, tile, cost));
            }
        }
    }
}

static scene open_scene(bench_map map, const graph_kind *kind)
{
    scene s = {.map = map};
    bench_check(gp_rng_create(7, &s.rng));
    s.graph = kind->shape == LINKED ? link_blocks(&s.map) : bench_map_graph(&map, kind->shape);
    lay_terrain(&s, kind->rough_percent);
    bench_check(gp_pathfinder_create(s.graph, &s.finder));
    gp_path_options_init(&s.options);
    s.book = textbook_create(s.graph);
    return s;
}

static void close_scene(scene *s)
{
    free(s->path);
    textbook_destroy(s->book);
    gp_pathfinder_destroy(s->finder);
    gp_tilegraph_destroy(s->graph);
    gp_rng_destroy(s->rng);
    bench_map_free(&s->map);
}

static gp_path find(const scene *s, int32_t query)
{
    gp_path path;
    bench_query ends = s->map.queries[query];
    bench_check(gp_path_find(s->finder, ends.start, ends.goal, &s->options, &path));
    return path;
}

static void find_all(void *context)
{
    const scene *s = context;
    for (int32_t i = 0; i < s->map.query_count; i++) {
        bench_sink += find(s, i).cost;
    }
}

static void find_all_by_the_book(void *context)
{
    const scene *s = context;
    for (int32_t i = 0; i < s->map.query_count; i++) {
        bench_sink += textbook_find(s->book, s->map.queries[i].start, s->map.queries[i].goal) > 0;
    }
}

/* Times the scene's queries both ways, once it is seen that the two agree, and closes it. */
static void compare(scene *s, bench_mean *mean, const char *name)
{
    int32_t count = s->map.query_count;
    for (int32_t i = 0; i < count; i++) {
        double cost = textbook_find(s->book, s->map.queries[i].start, s->map.queries[i].goal);
        gp_path path = find(s, i);
        bool agree = path.length > 0 ? fabs(path.cost - cost) <= path.cost / 1e4 : cost == INFINITY;
        bench_check(agree ? GP_STATUS_OK : GP_STATUS_BAD_DATA);
    }
    bench_report_in(mean, name, bench_time(find_all, s) / count, baseline,
                    bench_time(find_all_by_the_book, s) / count);
    close_scene(s);
}

/* Moves each goal to where a few random steps from its start lead. */
static bench_map with_near_goals(bench_map map)
{
    gp_tilegraph *graph = bench_map_graph(&map, GP_GRID_SQUARE4);
    gp_rng *rng;
    bench_check(gp_rng_create(3, &rng));
    for (int32_t i = 0; i < map.query_count; i++) {
        gp_tile goal = map.queries[i].start;
        for (int step = 0; step < STROLL; step++) {
            gp_tile next = gp_tilegraph_neighbour(graph, goal, gp_rng_range(rng, 0, 3));
            goal = next != GP_NO_TILE ? next : goal;
        }
        map.queries[i].goal = goal;
    }
    gp_rng_destroy(rng);
    gp_tilegraph_destroy(graph);
    return map;
}

static bool is_wanted(const bench_options *options, char name[80], const char *what, const char *on)
{
    snprintf(name, 80, "search: %s, %s", what, on);
    return strstr(name, options->only) != NULL;
}

static void bench_kind(const bench_options *options, const graph_kind *kind)
{
    char name[80];
    bench_mean mean = {0};
    for (int i = 0; i < bench_map_count(options); i++) {
        bench_map map = bench_map_load(options, i, LONG_QUERIES);
        if (is_wanted(options, name, kind->name, map.name)) {
            scene s = open_scene(map, kind);
            compare(&s, &mean, name);
        } else {
            bench_map_free(&map);
        }
    }
    is_wanted(options, name, kind->name, "geometric mean");
    bench_report_mean(&mean, name, baseline);
}

static void bench_small(const bench_options *options, const graph_kind *kind)
{
    char name[80];
    bench_mean unused = {0};
    if (is_wanted(options, name, "small: short paths", kind->name)) {
        scene s = open_scene(
            with_near_goals(bench_map_generate(BENCH_NOISE, 256, 11, SHORT_QUERIES)), kind);
        compare(&s, &unused, name);
    }
    if (is_wanted(options, name, "small: 32x32", kind->name)) {
        scene s = open_scene(bench_map_generate(BENCH_NOISE, 32, 12, SHORT_QUERIES), kind);
        compare(&s, &unused, name);
    }
}

static void bench_unreachable(const char *name)
{
    bench_map map = bench_map_generate(BENCH_CAVES, 512, 13, 2);
    for (int32_t x = 0; x < map.width; x++) {
        map.solid[x] = 0;
        map.solid[map.width + x] = 1;
    }
    map.queries[0].goal = map.queries[1].goal = 0;
    scene s = open_scene(map, &plain_grid);
    compare(&s, &(bench_mean){0}, name);
}

/* Builds or takes down each tower in turn, with a query after each. */
static void edit_and_find_all(void *context)
{
    const scene *s = context;
    for (int32_t i = 0; i < s->map.query_count; i++) {
        bench_check(gp_tilegraph_set_solid(s->graph, s->towers[i / 2], i % 2 == 0));
        bench_sink += find(s, i).cost;
    }
}

static void ask_about_towers(void *context)
{
    const scene *s = context;
    for (int i = 0; i < TOWERS; i++) {
        bench_check(gp_path_check_if_solid(s->finder, &s->towers[i], 1, s->creeps, CREEPS,
                                           s->map.queries[0].goal));
    }
}

static void flood_from_goal(void *context)
{
    const scene *s = context;
    bench_sink += textbook_flood(s->book, s->map.queries[0].goal);
}

/* Towers go on the first query's path, where they matter most, and creeps at the other starts. */
static scene open_defence(int map_kind, int32_t side, const graph_kind *kind)
{
    scene s = open_scene(bench_map_generate(map_kind, side, 14, CREEPS), kind);
    gp_path path = find(&s, 0);
    for (int i = 0; i < TOWERS; i++) {
        s.towers[i] = path.tiles[gp_rng_range(s.rng, 0, path.length - 1)];
    }
    for (int i = 0; i < CREEPS; i++) {
        s.creeps[i] = s.map.queries[i].start;
    }
    return s;
}

static void bench_edits(const char *name, int32_t budget, int32_t query_count)
{
    scene s = open_defence(BENCH_NOISE, 512, &kinds[0]);
    s.options.budget = budget;
    s.map.query_count = query_count;
    bench_report(name, bench_time(edit_and_find_all, &s) / query_count, "the query alone",
                 bench_time(find_all, &s) / query_count);
    close_scene(&s);
}

/* A melee unit's way to its target, or with the goals walled up, a click on a wall. */
static void bench_loose_ends(const char *name, bool is_click)
{
    scene s = open_scene(bench_map_generate(BENCH_CAVES, 512, 16, CREEPS), &plain_grid);
    double to_goals = bench_time(find_all, &s);
    for (int i = 0; is_click && i < CREEPS; i++) {
        bench_check(gp_tilegraph_set_solid(s.graph, s.map.queries[i].goal, 1));
    }
    s.options.take_nearest = is_click;
    s.options.stop_beside = !is_click;
    bench_report(name, bench_time(find_all, &s) / CREEPS, "to the goal itself", to_goals / CREEPS);
    close_scene(&s);
}

/* Walls the map into one corridor, so that every tower cuts it in two: the worst case. */
static void wind_corridor(scene *s)
{
    int32_t width = s->map.width;
    int32_t tile_count = width * s->map.height;
    for (gp_tile tile = 0; tile < tile_count; tile++) {
        int32_t row = tile / width;
        s->map.solid[tile] = row % 2 == 1 && tile % width != (row % 4 == 1 ? width - 1 : 0);
    }
    bench_check(gp_tilegraph_set_layer(s->graph, GP_LAYER_SOLID, s->map.solid, tile_count));
    textbook_destroy(s->book);
    s->book = textbook_create(s->graph);
    for (int i = 0; i < TOWERS; i++) {
        s->towers[i] = 2 * i * (s->map.height / 2 / TOWERS) * width + width / 2;
    }
    for (int i = 0; i < CREEPS; i++) {
        s->creeps[i] = tile_count - 2 * width + i;
    }
    s->map.queries[0].goal = 0;
}

static void bench_towers(const bench_options *options)
{
    static const char *const maps[] = {"caves", "rooms", "maze", "noise", "open", "one corridor"};
    char name[80];
    for (int i = 0; i <= BENCH_KIND_COUNT; i++) {
        if (is_wanted(options, name, "may a tower go here? 1024x1024", maps[i])) {
            scene s = open_defence(i % BENCH_KIND_COUNT, 1024, &plain_grid);
            if (i == BENCH_KIND_COUNT) {
                wind_corridor(&s);
            }
            bench_report(name, bench_time(ask_about_towers, &s) / TOWERS, "Dijkstra from the goal",
                         bench_time(flood_from_goal, &s));
            close_scene(&s);
        }
    }
}

static void smooth(void *context)
{
    const scene *s = context;
    gp_path waypoints;
    bench_check(gp_path_smooth(s->finder, s->path, s->path_length, NULL, &waypoints));
}

static void bench_smoothing(const char *name)
{
    scene s = open_scene(bench_map_generate(BENCH_CAVES, 512, 15, 1), &plain_grid);
    gp_path path = find(&s, 0);
    s.path = bench_allocate((size_t)path.length, sizeof *s.path);
    s.path_length = path.length;
    memcpy(s.path, path.tiles, (size_t)path.length * sizeof *s.path);
    bench_report(name, bench_time(smooth, &s) / path.length, NULL, 0);
    close_scene(&s);
}

void bench_search(const bench_options *options)
{
    char name[80];
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        bench_kind(options, &kinds[i]);
    }
    bench_small(options, &plain_grid);
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        bench_small(options, &kinds[i]);
    }
    if (is_wanted(options, name, "other: unreachable goal", "512x512")) {
        bench_unreachable(name);
    }
    if (is_wanted(options, name, "other: edit, then query", kinds[0].name)) {
        bench_edits(name, INT32_MAX, LONG_QUERIES);
    }
    if (is_wanted(options, name, "other: edit, then query", "over its budget of 1,000")) {
        bench_edits(name, 1000, CREEPS);
    }
    for (int is_click = 0; is_click < 2; is_click++) {
        if (is_wanted(options, name, is_click ? "other: take_nearest" : "other: stop_beside",
                      plain_grid.name)) {
            bench_loose_ends(name, is_click);
        }
    }
    if (is_wanted(options, name, "other: smoothing", "for each tile")) {
        bench_smoothing(name);
    }
    bench_towers(options);
}
