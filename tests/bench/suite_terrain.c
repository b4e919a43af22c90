/* Paths where the map is not plain: terrain, a few unusual tiles, doors, ledges and edits. The
 * baseline is textbook A* between random tiles of the same map, or the same map left plain. */
#include "maps.h"
#include "textbook.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    TRIPS = 128,
    ROOM_SIDE = 24,
    NAME_ROOM = 160
};

typedef struct trips {
    gp_tilegraph *graph;
    gp_pathfinder *finder;
    gp_path_options options;
    bench_query *queries;
    int32_t count;
    gp_status expected;
    gp_tile door;    /* opened or shut before each query, unless it is GP_NO_TILE */
    bool edits_path; /* or else a tile in the middle of each path changes its cost */
    gp_tile middles[TRIPS];
    double costs[TRIPS];
    const gp_tile *goals; /* for the nearest of many */
    int32_t goal_count;
} trips;

static const char textbook_name[] = "binary-heap A*";

static trips open_trips(gp_tilegraph *graph)
{
    trips work = {.graph = graph,
                  .queries = bench_draw_queries(graph, 1, TRIPS),
                  .count = TRIPS,
                  .door = GP_NO_TILE};
    gp_path_options_init(&work.options);
    bench_check(gp_pathfinder_create(graph, &work.finder));
    return work;
}

static void close_trips(trips *work)
{
    gp_pathfinder_destroy(work->finder);
    gp_tilegraph_destroy(work->graph);
    free(work->queries);
}

/* Both of these edit the graph twice, and leave it as it was. */
static void swing_door(const trips *work)
{
    if (work->door != GP_NO_TILE) {
        int32_t is_shut = gp_tilegraph_is_solid(work->graph, work->door);
        bench_check(gp_tilegraph_set_solid(work->graph, work->door, !is_shut));
        bench_check(gp_tilegraph_set_solid(work->graph, work->door, is_shut));
    }
}

static void touch_cost(gp_tilegraph *graph, gp_tile tile)
{
    int32_t cost = gp_tilegraph_cost(graph, tile);
    bench_check(gp_tilegraph_set_cost(graph, tile, cost + 1));
    bench_check(gp_tilegraph_set_cost(graph, tile, cost));
}

static void find_trips(void *context)
{
    trips *work = context;
    for (int32_t i = 0; i < work->count; i++) {
        swing_door(work);
        if (work->edits_path) {
            touch_cost(work->graph, work->middles[i]);
        }
        bench_query query = work->queries[i];
        gp_path path;
        gp_status status =
            work->goals
                ? gp_path_find_nearest(work->finder, query.start, work->goals, work->goal_count,
                                       &work->options, &path)
                : gp_path_find(work->finder, query.start, query.goal, &work->options, &path);
        bench_check(status == work->expected ? GP_STATUS_OK : GP_STATUS_BAD_DATA);
        work->costs[i] = path.cost;
        work->middles[i] = path.length > 0 ? path.tiles[path.length / 2] : 0;
    }
}

static void check_trips(void *context)
{
    const trips *work = context;
    for (int32_t i = 0; i < work->count; i++) {
        swing_door(work);
        gp_status status =
            gp_path_check(work->finder, work->queries[i].start, work->queries[i].goal);
        bench_check(status == work->expected ? GP_STATUS_OK : GP_STATUS_BAD_DATA);
    }
}

/* Seconds for each query. A pass that is slow is steady enough by itself. */
static double time_trips(bench_work *run, trips *work)
{
    run(work); /* makes the tables that are made on first use */
    double start = bench_now();
    run(work);
    double seconds = bench_now() - start;
    return (seconds > 0.03 ? seconds : bench_time(run, work)) / work->count;
}

static double time_textbook(const trips *work)
{
    textbook *book = textbook_create(work->graph);
    bench_sink +=
        textbook_flood(book, work->queries[0].start); /* so that its pages are in memory */
    double start = bench_now();
    for (int32_t i = 0; i < work->count; i++) {
        bench_sink += textbook_find(book, work->queries[i].start, work->queries[i].goal);
    }
    double seconds = (bench_now() - start) / work->count;
    textbook_destroy(book);
    return seconds;
}

static void report_row(const char *what, const char *map, double seconds, const char *peer,
                       double peer_seconds)
{
    char name[2 * NAME_ROOM];
    snprintf(name, sizeof name, "terrain: %s, %s", what, map);
    bench_report(name, seconds, peer, peer_seconds);
}

/* Returns the time of an exact path. */
static double bench_approximate(trips *work, const char *what, const char *map,
                                double textbook_seconds)
{
    work->options.approximate = 0;
    double exact_seconds = time_trips(find_trips, work);
    double exact[TRIPS];
    memcpy(exact, work->costs, sizeof exact);
    work->options.approximate = 1;
    double seconds = time_trips(find_trips, work);
    double sum = 0;
    double worst = 0;
    for (int32_t i = 0; i < work->count; i++) {
        double excess = exact[i] > 0 ? 100 * (work->costs[i] / exact[i] - 1) : 0;
        sum += excess;
        worst = fmax(worst, excess);
    }
    char name[NAME_ROOM];
    snprintf(name, sizeof name, "approximate %s (%.1f%% costlier, at worst %.1f%%)", what,
             sum / work->count, worst);
    report_row(name, map, seconds, textbook_name, textbook_seconds);
    work->edits_path = true;
    report_row("the same after an edit on it", map, time_trips(find_trips, work), textbook_name,
               textbook_seconds);
    work->edits_path = false;
    work->options.approximate = 0;
    return exact_seconds;
}

/* Moves each goal to the tile that is 30 steps along the path to it. */
static void shorten_trips(trips *work)
{
    work->options.approximate = 1;
    for (int32_t i = 0; i < work->count; i++) {
        gp_path path;
        bench_check(gp_path_find(work->finder, work->queries[i].start, work->queries[i].goal,
                                 &work->options, &path));
        work->queries[i].goal = path.tiles[path.length > 30 ? 30 : path.length - 1];
    }
}

static void bench_one_terrain(gp_tilegraph *graph, const char *map)
{
    trips work = open_trips(graph);
    work.count = gp_tilegraph_width(graph) > 512 ? TRIPS / 4 : TRIPS / 2;
    double textbook_seconds = time_textbook(&work);
    double seconds = bench_approximate(&work, "path", map, textbook_seconds);
    report_row("cheapest path", map, seconds, textbook_name, textbook_seconds);
    bench_check(gp_pathfinder_prepare(work.finder));
    report_row("cheapest path with landmarks", map, time_trips(find_trips, &work), textbook_name,
               textbook_seconds);

    gp_pathfinder_destroy(work.finder);
    bench_check(gp_pathfinder_create(graph, &work.finder));
    shorten_trips(&work);
    bench_approximate(&work, "path of 30 tiles", map, time_textbook(&work));
    close_trips(&work);
}

static void bench_terrains(const bench_options *options)
{
    static const int32_t maps[][2] = {{256, 1}, {512, 1}, {512, 2}, {1024, 1}};
    for (size_t i = 0; i < sizeof maps / sizeof *maps; i++) {
        char name[NAME_ROOM];
        snprintf(name, sizeof name, "terrain %d seed %d", (int)maps[i][0], (int)maps[i][1]);
        if (strstr(name, options->only)) {
            bench_one_terrain(bench_terrain_graph(maps[i][0], (uint64_t)maps[i][1]), name);
        }
    }
    for (int i = 0; i < bench_published_terrain_count(options); i++) {
        const char *name;
        gp_tilegraph *graph = bench_published_terrain(options, i, &name);
        if (strstr(name, options->only)) {
            bench_one_terrain(graph, name);
        } else {
            gp_tilegraph_destroy(graph);
        }
    }
}

/* ---- A few unusual tiles on a plain map ---- */

enum {
    ONE_COSTLY_TILE,
    SWAMPS,
    THIN_WALLS,
    LEDGES,
    TELEPORTERS,
    CUT_CORNERS,
    UNIT_DIAGONALS,
    SEAMS,
    ODDITY_COUNT
};

static const char *const oddities[ODDITY_COUNT] = {
    "one costly tile",  "five swamps", "five thin walls", "five ledges",
    "five teleporters", "corners cut", "unit diagonals",  "wrapping"};

/* At an open tile. A swamp is 5 by 5, and a wall or a ledge is 5 long. */
static void add_oddity(gp_tilegraph *graph, int oddity, bench_query place)
{
    int32_t x = place.start % gp_tilegraph_width(graph);
    int32_t y = place.start / gp_tilegraph_width(graph);
    for (int32_t i = 0; i < (oddity == SWAMPS ? 25 : oddity == ONE_COSTLY_TILE ? 1 : 5); i++) {
        gp_tile tile = gp_tilegraph_tile_at(graph, x + i % 5, y + i / 5);
        gp_tile south = gp_tilegraph_tile_at(graph, x + i, y + 1);
        if (tile != GP_NO_TILE && oddity <= SWAMPS) {
            bench_check(gp_tilegraph_set_cost(graph, tile, oddity == SWAMPS ? 5 : 2));
        } else if (south != GP_NO_TILE && (oddity == THIN_WALLS || oddity == LEDGES)) {
            bench_check(gp_tilegraph_set_link(graph, tile, south, 0));
            bench_check(gp_tilegraph_set_link(graph, south, tile, oddity == LEDGES));
        }
    }
    if (oddity == TELEPORTERS) {
        bench_check(gp_tilegraph_set_link(graph, place.start, place.goal, 1));
        bench_check(gp_tilegraph_set_link(graph, place.goal, place.start, 1));
    }
}

static trips open_odd_trips(const bench_map *map, int oddity)
{
    gp_grid_def def;
    gp_grid_def_init(&def);
    def.width = map->width;
    def.height = map->height;
    def.shape = GP_GRID_SQUARE8;
    def.corners = oddity == CUT_CORNERS ? GP_CORNERS_ONE : GP_CORNERS_NONE;
    def.unit_diagonals = oddity == UNIT_DIAGONALS;
    def.wrap_x = def.wrap_y = oddity == SEAMS;
    gp_tilegraph *graph;
    bench_check(gp_tilegraph_create_grid(&def, &graph, NULL));
    bench_check(gp_tilegraph_set_layer(graph, GP_LAYER_SOLID, map->solid, def.width * def.height));
    trips work = open_trips(graph);
    for (int i = 0; i < (oddity == ONE_COSTLY_TILE ? 1 : 5); i++) {
        add_oddity(graph, oddity, map->queries[i]);
    }
    for (int32_t i = 0; i < work.count; i++) { /* a thin wall may have shut a corridor */
        bench_query *query = &work.queries[i];
        query->goal = gp_path_check(work.finder, query->start, query->goal) == GP_STATUS_OK
                          ? query->goal
                          : query->start;
    }
    return work;
}

static void bench_oddities(const bench_options *options, int index)
{
    bench_map map = bench_map_load(options, index, 5);
    char name[NAME_ROOM];
    snprintf(name, sizeof name, "unusual tiles in %s", map.name);
    double plain_seconds = 0;
    for (int oddity = ODDITY_COUNT; oddity >= 0 && strstr(name, options->only); oddity--) {
        trips work = open_odd_trips(&map, oddity);
        double seconds = time_trips(find_trips, &work);
        if (oddity == ODDITY_COUNT) {
            plain_seconds = seconds;
        } else {
            report_row(oddities[oddity], map.name, seconds, "the plain map", plain_seconds);
        }
        if (oddity == ONE_COSTLY_TILE) {
            bench_check(gp_pathfinder_prepare(work.finder));
            report_row("the same with landmarks", map.name, time_trips(find_trips, &work),
                       "without them", seconds);
        }
        close_trips(&work);
    }
    bench_map_free(&map);
}

/* ---- Goals that cannot be reached ---- */

/* Builds a room on cleared ground round a tile, and returns its doorway, in the south wall. */
static gp_tile build_room(gp_tilegraph *graph, int32_t left, int32_t top, int32_t side)
{
    for (int32_t y = -6; y < side + 6; y++) {
        for (int32_t x = -6; x < side + 6; x++) {
            bool is_within = x >= 0 && x < side && y >= 0 && y < side;
            bool is_wall = is_within && (x % (side - 1) == 0 || y % (side - 1) == 0);
            bench_check(gp_tilegraph_set_solid(
                graph, gp_tilegraph_tile_at(graph, left + x, top + y), is_wall));
        }
    }
    gp_tile door = gp_tilegraph_tile_at(graph, left + side / 2, top + side - 1);
    bench_check(gp_tilegraph_set_solid(graph, door, 0));
    return door;
}

static void bench_nearest(trips *work, const char *map)
{
    enum {
        GOALS = 1000
    };
    bench_query *pairs = bench_draw_queries(work->graph, 2, GOALS);
    gp_tile goals[GOALS];
    for (int i = 0; i < GOALS; i++) {
        goals[i] = pairs[i].goal;
    }
    free(pairs);
    gp_field *field;
    bench_check(gp_field_create(work->graph, &field));
    bench_check(gp_field_compute(field, goals, GOALS, NULL));
    double start = bench_now();
    bench_check(gp_field_compute(field, goals + 1, GOALS - 1, NULL));
    double field_seconds = bench_now() - start;
    gp_field_destroy(field);
    work->goals = goals;
    work->goal_count = GOALS;
    report_row("nearest of 1,000 goals", map, time_trips(find_trips, work), "a whole field",
               field_seconds);
    work->goals = NULL;
}

/* Trips from west to east, over a river with one bridge, which is to be avoided. */
static void bench_bridge(trips *work, const char *map, double baseline)
{
    int32_t side = gp_tilegraph_width(work->graph);
    for (int32_t i = 0; i < 3 * side; i++) {
        gp_tile tile = gp_tilegraph_tile_at(work->graph, side / 2 - 1 + i % 3, i / 3);
        bench_check(gp_tilegraph_set_solid(work->graph, tile, i % 3 == 1 && i / 3 != side / 2));
    }
    bench_query *pairs = bench_draw_queries(work->graph, 3, TRIPS);
    work->count = 0;
    for (int32_t i = 0; i < TRIPS; i++) {
        work->queries[work->count] = pairs[i];
        work->count += pairs[i].start % side < side / 2 && pairs[i].goal % side > side / 2;
    }
    free(pairs);
    gp_tile bridge = gp_tilegraph_tile_at(work->graph, side / 2, side / 2);
    work->options = (gp_path_options){.avoid = &bridge, .avoid_count = 1, .approximate = 1};
    report_row("goal past a bridge to avoid", map, time_trips(find_trips, work), textbook_name,
               baseline);
    work->options.take_nearest = 1;
    work->expected = GP_STATUS_PARTIAL;
    report_row("the same with take_nearest", map, time_trips(find_trips, work), textbook_name,
               baseline);
}

static void bench_shut_rooms(const bench_options *options, int32_t side)
{
    char map[NAME_ROOM];
    snprintf(map, sizeof map, "doors on terrain %d", (int)side);
    if (!strstr(map, options->only)) {
        return;
    }
    gp_tilegraph *graph = bench_terrain_graph(side, 3);
    gp_tile door = build_room(graph, side / 2, side / 3, ROOM_SIDE);
    bench_check(gp_tilegraph_set_solid(graph, door, 1));
    trips work = open_trips(graph);
    work.count = TRIPS / 8;
    double baseline = time_textbook(&work);
    bench_nearest(&work, map);
    report_row("check", map, time_trips(check_trips, &work), textbook_name, baseline);
    work.door = door;
    report_row("check after an edit", map, time_trips(check_trips, &work), textbook_name, baseline);

    for (int32_t i = 0; i < work.count; i++) {
        work.queries[i].goal = door - 9 * side;
    }
    work.expected = GP_STATUS_UNREACHABLE;
    report_row("goal behind a door that has just shut", map, time_trips(find_trips, &work),
               textbook_name, baseline);
    bench_check(gp_tilegraph_set_solid(graph, door, 0));
    bench_check(gp_tilegraph_set_link(graph, door + side, door, 0));
    report_row("goal above a ledge, after an edit", map, time_trips(find_trips, &work),
               textbook_name, baseline);

    bench_check(gp_tilegraph_set_link(graph, door + side, door, 1));
    work.door = GP_NO_TILE;
    work.options.avoid = &door;
    work.options.avoid_count = work.count = 1;
    work.queries[0].start = door + 4 * side;
    report_row("goal behind a doorway to avoid", map, time_trips(find_trips, &work), textbook_name,
               baseline);
    bench_bridge(&work, map, baseline);
    close_trips(&work);
}

void bench_terrain(const bench_options *options)
{
    bench_terrains(options);
    for (int i = 0; i < bench_map_count(options); i++) {
        bench_oddities(options, i);
    }
    bench_shut_rooms(options, 512);
    bench_shut_rooms(options, 1024);
}
