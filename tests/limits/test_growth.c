/* Ten times the job takes about ten times the memory, on maps and in crowds of hostile shapes.
 *
 * It prints a line for each job. .ci/parts/valgrind counts the instructions of each call of
 * `run_job`, and holds them to the same rule. An argument multiplies the sizes. */
#include "../support/test.h"

#include "../support/snapshots.h"

#include <stdio.h>
#include <time.h>

enum {
    USUAL_TILES = 1600,
    USUAL_AGENTS = 300,
    PORTAL_TILES = 4800, /* enough that the smaller map too is searched by sectors, not by A* */
    CROWD_TILES = 400,   /* of the map that agents stand on */
    MOST_GROWTH = 20     /* arrays grow by doubling */
};

static counted_heap heap;
static gp_rng *rng;
static gp_tilegraph *graph;
static gp_pathfinder *finder;
static int32_t side;
static gp_tile last; /* the corner opposite tile 0; a way leads there */

/* ---- Terrains: whether a tile is a wall. The side is odd. ---- */

static uint32_t noise(int32_t x, int32_t y)
{
    uint32_t bits = ((uint32_t)x * 0x9E3779B9U ^ (uint32_t)y) * 0x85EBCA6BU;
    return (bits ^ bits >> 15) * 0xC2B2AE35U >> 16;
}

static bool serpentine(int32_t x, int32_t y)
{
    return y % 2 == 1 && x != (y % 4 == 1 ? side - 1 : 0);
}

/* Each cell opens to the north or to the west. */
static bool maze(int32_t x, int32_t y)
{
    if (x % 2 == y % 2) {
        return x % 2;
    }
    return x > 0 && y > 0 && noise(x + x % 2, y + y % 2) % 2 == (uint32_t)x % 2;
}

static bool speckles(int32_t x, int32_t y)
{
    return y > 0 && x < side - 1 && noise(x, y) % 5 == 0;
}

static bool plain(int32_t x, int32_t y)
{
    return x == y && x == side / 2;
}

static const struct land_kind {
    const char *name;
    bool (*is_wall)(int32_t x, int32_t y);
    int32_t shape;
    bool has_costs;
} lands[] = {
    {"a serpentine", serpentine, GP_GRID_SQUARE8, false},
    {"a maze", maze, GP_GRID_SQUARE4, false},
    {"speckled hexes", speckles, GP_GRID_HEX, false},
    {"speckled costs", speckles, GP_GRID_SQUARE8, true},
    {"a plain", plain, GP_GRID_SQUARE8, false},
};

static void make_land(const struct land_kind *land, int32_t tiles)
{
    side = (int32_t)sqrt(tiles) | 1;
    last = side * side - 1;
    char *text = malloc((size_t)side * (side + 1));
    size_t size = 0;
    for (int32_t y = 0; y < side; y++) {
        for (int32_t x = 0; x < side; x++) {
            text[size++] = land->is_wall(x, y) ? '#' : '.';
        }
        text[size++] = '\n';
    }
    gp_grid_def def;
    gp_grid_def_init(&def);
    def.shape = land->shape;
    def.allocator = &heap.allocator;
    assert_ok(gp_tilegraph_create_from_text(&def, text, size, &graph, NULL));
    free(text);
    for (gp_tile tile = 0; tile <= last && land->has_costs; tile++) {
        gp_tilegraph_set_cost(graph, tile, 1 + (int32_t)(noise(tile, 0) % 9));
    }
    assert_ok(gp_pathfinder_create(graph, &finder));
}

static gp_vec3 centre(gp_tile tile)
{
    gp_vec3 position;
    assert_ok(gp_tilegraph_position(graph, tile, &position));
    return position;
}

static gp_tile open_tile(void)
{
    gp_tile tile;
    do {
        tile = gp_rng_range(rng, 0, last);
    } while (gp_tilegraph_is_solid(graph, tile));
    return tile;
}

/* ---- Jobs that grow with the map ---- */

static void find_and_smooth(int32_t tiles)
{
    (void)tiles;
    gp_path path;
    assert_ok(gp_path_find(finder, 0, last, NULL, &path));
    assert_ok(gp_path_smooth(finder, path.tiles, path.length, NULL, &path));
}

/* On lands of its own, as `approximate` is exact on the usual ones, and a change of algorithm is no
 * growth. */
static void cross_sectors(int32_t size)
{
    for (int32_t land = 0; land < COUNT(lands); land++) {
        gp_pathfinder_destroy(finder);
        gp_tilegraph_destroy(graph);
        make_land(&lands[land], size / USUAL_AGENTS * 4 * USUAL_TILES);
        for (int32_t i = 0; i < 4; i++) {
            gp_path path;
            assert_ok(gp_tilegraph_set_cost(graph, last / 2 + i, 2));
            assert_ok(gp_path_find(finder, 0, last, &(gp_path_options){.approximate = 1}, &path));
        }
    }
}

static void find_with_each_option(int32_t tiles)
{
    (void)tiles;
    gp_path path;
    assert_ok(gp_path_find(finder, 0, last, NULL, &path));
    gp_path_options options = {
        .avoid = &path.tiles[path.length / 2], .avoid_count = 1, .take_nearest = 1};
    assert_true(gp_path_find(finder, 0, last, &options, &path) >= 0);
    assert_ok(gp_path_find(finder, 0, last, &(gp_path_options){.fewest_turns = 1}, &path));
    assert_ok(gp_path_find_nearest(finder, 0, path.tiles + path.length / 2, path.length / 2, NULL,
                                   &path));
}

static void prepare_and_find(int32_t tiles)
{
    assert_ok(gp_pathfinder_prepare(finder));
    find_and_smooth(tiles);
}

static void seal_the_goal(int32_t tiles)
{
    (void)tiles;
    const gp_tile ring[] = {last - 1, last - side, last - side - 1};
    assert_status(gp_path_check_if_solid(finder, ring, 3, &(gp_tile){0}, 1, last),
                  GP_STATUS_UNREACHABLE);
    for (int32_t i = 0; i < COUNT(ring); i++) {
        assert_ok(gp_tilegraph_set_solid(graph, ring[i], 1));
    }
    gp_path_options options;
    gp_path_options_init(&options);
    options.take_nearest = 1;
    gp_path path;
    assert_status(gp_path_find(finder, 0, last, &options, &path), GP_STATUS_PARTIAL);
}

static void ask_for_many_sources(int32_t tiles)
{
    int32_t count = tiles / 10;
    gp_tile *sources = malloc((size_t)count * sizeof *sources);
    for (int32_t i = 0; i < count; i++) {
        do {
            sources[i] = open_tile();
        } while (sources[i] == side / 2 || gp_path_check(finder, sources[i], last) != GP_STATUS_OK);
    }
    assert_true(gp_path_check_if_solid(finder, &(gp_tile){side / 2}, 1, sources, count, last) >= 0);
    free(sources);
}

static void link_every_tile(int32_t tiles)
{
    for (gp_tile tile = last; tile >= 0; tile--) {
        assert_ok(gp_tilegraph_set_link(graph, tile, (tile + last / 2) % (last + 1), 1));
    }
    saved_bytes saved;
    SAVE(gp_tilegraph_save, graph, &saved);
    assert_ok(gp_tilegraph_load(graph, saved.bytes, saved.size, NULL));
    free(saved.bytes);
    find_and_smooth(tiles);
}

static void draw_a_route(int32_t tiles)
{
    (void)tiles;
    gp_route_def def;
    gp_route_def_init(&def);
    def.start = 0;
    def.goal = last;
    gp_path path;
    assert_ok(gp_path_generate(finder, &def, rng, &path, NULL));
}

/* A door that opens and shuts between two refreshes changes nothing, and a range is small. */
static void refresh_fields_and_ranges(int32_t tiles)
{
    gp_field *field;
    assert_ok(gp_field_create(graph, &field));
    for (int32_t kind = GP_FIELD_TOWARD; kind <= GP_FIELD_FLEE; kind++) {
        assert_ok(gp_field_compute(field, &last, 1, &(gp_field_options){.kind = kind}));
        for (gp_tile door = 1; door < last; door += 32) {
            for (int i = 0; i < 2; i++) {
                assert_ok(gp_tilegraph_set_solid(graph, door, !gp_tilegraph_is_solid(graph, door)));
            }
            assert_ok(gp_field_refresh(field));
            assert_true(gp_field_tiles(field, NULL)[0] == last && gp_field_next_tiles(field, NULL));
        }
    }
    const gp_field_options range = {.kind = GP_FIELD_OUTWARD, .max_distance = 4};
    for (int32_t i = 0; i < tiles / 32; i++) {
        assert_ok(gp_field_compute(field, &last, 1, &range));
        assert_true(gp_field_tiles(field, NULL)[0] == last && gp_field_distances(field, NULL));
    }
    gp_field_destroy(field);
}

static void compute_fields_and_sight(int32_t tiles)
{
    (void)tiles;
    gp_field *field;
    gp_sight *sight;
    assert_ok(gp_field_create(graph, &field));
    for (int32_t kind = GP_FIELD_TOWARD; kind <= GP_FIELD_FLEE; kind++) {
        assert_ok(gp_field_compute(field, &last, 1,
                                   &(gp_field_options){.kind = kind, .max_distance = INFINITY}));
    }
    assert_ok(gp_sight_create(graph, &sight));
    assert_ok(gp_sight_compute(sight, 0, NULL));
    gp_field_destroy(field);
    gp_sight_destroy(sight);
}

static void walk_across(int32_t tiles)
{
    gp_walkers *walkers;
    gp_id id;
    assert_ok(gp_walkers_create(graph, &(gp_walkers_def){.capacity = 1}, &walkers, NULL));
    assert_ok(gp_walkers_add(walkers, &(gp_walker_def){.speed = 10}, &id, NULL));
    assert_ok(gp_walkers_follow(walkers, id, &last, 1));
    for (int32_t step = 0; step < tiles / 10; step++) {
        assert_ok(gp_walkers_step(walkers, 1));
    }
    assert_memory_equal(gp_walkers_positions(walkers, NULL), (gp_vec3[]){centre(last)}, 8);
    gp_walkers_destroy(walkers);
}

static void patrol_across(int32_t tiles)
{
    gp_patrol *patrol;
    assert_ok(gp_patrol_create(graph, &(gp_patrol_def){.capacity = 1}, &patrol, NULL));
    gp_guard_def def;
    gp_guard_def_init(&def);
    def.home = centre(0);
    def.waypoints = (gp_vec3[]){centre(last)};
    def.waypoint_count = 1;
    def.speed = 10;
    assert_ok(gp_patrol_add(patrol, &def, NULL, NULL, NULL));
    for (int32_t step = 0; step < tiles / 10; step++) {
        assert_ok(gp_patrol_step(patrol, 1));
    }
    assert_memory_equal(gp_patrol_positions(patrol, NULL), def.waypoints, 8);
    gp_patrol_destroy(patrol);
}

/* ---- Jobs that grow with a crowd, or a list ---- */

static void play_walkers(int32_t count, bool queue, bool is_one_tile, bool seeks)
{
    gp_walkers *walkers;
    gp_walkers_def def = {.capacity = count, .queue = queue, .report_steps = 1};
    assert_ok(gp_walkers_create(graph, &def, &walkers, NULL));
    for (int32_t i = 0; i < count; i++) {
        gp_id id;
        gp_walker_def walker = {.tile = is_one_tile ? 0 : open_tile(), .speed = 1};
        assert_ok(gp_walkers_add(walkers, &walker, &id, NULL));
        const gp_tile goals[] = {open_tile(), open_tile()};
        assert_ok(seeks ? gp_walkers_seek(walkers, id, goals, 2)
                        : gp_walkers_follow(walkers, id, is_one_tile ? &last : goals, 1));
    }
    for (int32_t step = 0; step < 4; step++) {
        assert_ok(gp_walkers_step(walkers, 1));
        assert_ok(gp_tilegraph_set_solid(graph, side / 2, step % 2 == 0));
    }
    saved_bytes saved;
    SAVE(gp_walkers_save, walkers, &saved);
    assert_ok(gp_walkers_load(walkers, saved.bytes, saved.size, NULL));
    free(saved.bytes);
    for (int32_t i = 0; i < count; i++) {
        assert_ok(gp_walkers_remove(walkers, gp_walkers_ids(walkers, NULL)[0]));
    }
    gp_walkers_destroy(walkers);
}

static void walk_to_a_goal_each(int32_t count)
{
    play_walkers(count, false, false, false);
}

static void seek_goals_of_their_own(int32_t count)
{
    play_walkers(count / 4, false, false, true);
}

static void queue_from_one_tile(int32_t count)
{
    play_walkers(count, true, true, false);
}

static void chase_from_one_tile(int32_t count)
{
    gp_chase *chase;
    gp_chase_def def = {.capacity = count, .queue = 1, .catch_radius = 9, .near_radius = 9};
    assert_ok(gp_chase_create(graph, &def, &chase, NULL));
    for (int32_t i = 0; i < count; i++) {
        gp_id id;
        assert_ok(gp_chase_add(chase, &(gp_chaser_def){.way = i % 4, .speed = 1}, rng, &id, NULL));
    }
    for (int32_t step = 0; step < 4; step++) {
        assert_ok(gp_chase_move_target(chase, 0, (gp_vec3[]){centre(2 * step)}, 1));
        assert_ok(gp_chase_step(chase, 1));
    }
    gp_chase_destroy(chase);
}

/* Half are after one member each, and half after the nearest of their team. */
static void chase_members(int32_t count)
{
    gp_chase *chase;
    gp_chase_def def = {.capacity = 2 * count, .catch_radius = 1, .near_radius = 2};
    assert_ok(gp_chase_create(graph, &def, &chase, NULL));
    gp_walkers *crowd = gp_chase_walkers(chase);
    for (int32_t i = 0; i < count; i++) {
        gp_chaser_def chaser = {.speed = 1, .team = 1, .target_team = 2};
        gp_walker_def prey = {.tile = last, .speed = 1, .team = i < 20 ? 2 : 0};
        assert_ok(gp_walkers_add(crowd, &prey, &chaser.target_id, NULL));
        assert_ok(gp_walkers_follow(crowd, chaser.target_id, &chaser.tile, 1));
        chaser.target_id = i % 2 ? chaser.target_id : GP_NO_ID;
        assert_ok(gp_chase_add(chase, &chaser, rng, NULL, NULL));
    }
    for (int step = 0; step < 4; step++) {
        assert_ok(gp_chase_step(chase, 1));
    }
    gp_chase_destroy(chase);
}

static void alert_every_guard(int32_t count)
{
    gp_patrol *patrol;
    assert_ok(gp_patrol_create(graph, &(gp_patrol_def){.capacity = count}, &patrol, NULL));
    gp_guard_def def;
    gp_guard_def_init(&def);
    for (int32_t i = 0; i < count; i++) {
        def.home = centre(open_tile());
        assert_ok(gp_patrol_add(patrol, &def, rng, NULL, NULL));
    }
    assert_ok(gp_patrol_alert(patrol, (gp_vec3[]){centre(last)}, INFINITY));
    assert_ok(gp_patrol_set_target(patrol, 0, &def.home));
    assert_ok(gp_patrol_step(patrol, 4));
    gp_patrol_destroy(patrol);
}

/* Ten towers watch a team, which walks past and is then removed. */
static void pass_towers(int32_t count)
{
    gp_patrol *patrol;
    assert_ok(gp_patrol_create(graph, &(gp_patrol_def){.capacity = count + 10}, &patrol, NULL));
    gp_walkers *crowd = gp_patrol_walkers(patrol);
    gp_guard_def def;
    gp_guard_def_init(&def);
    def.pattern = GP_PATTERN_NONE;
    def.speed = def.chase_speed = 0;
    def.attack_range = 4;
    def.target_team = 0;
    for (int32_t i = 0; i < 10; i++) {
        def.home = centre(open_tile());
        assert_ok(gp_patrol_add(patrol, &def, NULL, NULL, NULL));
    }
    for (int32_t i = 0; i < count; i++) {
        gp_id id;
        gp_walker_def creep = {.tile = open_tile(), .speed = 1 + (float)i / (float)count};
        assert_ok(gp_walkers_add(crowd, &creep, &id, NULL));
        assert_ok(gp_walkers_seek(crowd, id, &last, 1));
    }
    assert_ok(gp_patrol_step(patrol, 4));
    for (int32_t i = 0; i < count; i++) {
        assert_ok(gp_walkers_remove(crowd, gp_walkers_ids(crowd, NULL)[10]));
    }
    assert_ok(gp_patrol_step(patrol, 4));
    gp_patrol_destroy(patrol);
}

static void bounce_in_a_corner(int32_t count)
{
    gp_arena *arena;
    gp_arena_def def = {.max = {1, 1}, .capacity = count, .allocator = &heap.allocator};
    assert_ok(gp_arena_create(&def, &arena, NULL));
    for (int32_t i = 0; i < count; i++) {
        assert_ok(gp_arena_add(arena, &(gp_body_def){.speed = (float)count}, rng, NULL, NULL));
    }
    assert_ok(gp_arena_step(arena, count));
    gp_arena_destroy(arena);
}

/* Ten times the bodies on ten times the map, with a wall put on one of them in each frame. */
static void bounce_among_tiles(int32_t count)
{
    gp_grid_def def;
    gp_grid_def_init(&def);
    def.width = def.height = (int32_t)sqrt(4.0 * count);
    def.allocator = &heap.allocator;
    gp_tilegraph *grid;
    gp_arena *arena;
    assert_ok(gp_tilegraph_create_grid(&def, &grid, NULL));
    assert_ok(gp_arena_create_on(grid, &(gp_arena_def){.capacity = count}, &arena, NULL));
    for (int32_t i = 0; i < count; i++) {
        gp_body_def body = {.size = {0.5F, 0.5F}, .speed = 9, .on_hit = i % 3};
        body.position.x = gp_rng_real(rng, 0, (float)def.width);
        body.position.y = gp_rng_real(rng, 0, (float)def.height);
        assert_ok(gp_arena_add(arena, &body, rng, NULL, NULL));
    }
    for (int32_t frame = 0; frame < 20; frame++) {
        gp_vec2 at = gp_arena_positions(arena, NULL)[frame];
        gp_tile tile = gp_tilegraph_locate(grid, &(gp_vec3){at.x + 0.2F, at.y + 0.2F, 0});
        assert_ok(gp_tilegraph_set_solid(grid, tile, 1));
        assert_ok(gp_arena_step(arena, 0.1));
    }
    gp_arena_destroy(arena);
    gp_tilegraph_destroy(grid);
}

static void link_a_tower_of_blocks(int32_t count)
{
    gp_vec3 *blocks = malloc((size_t)count * sizeof *blocks);
    for (int32_t i = 0; i < count; i++) {
        blocks[i] = (gp_vec3){(float)(i % 2), (float)i / 2, 0};
    }
    gp_tilegraph *tower;
    gp_linking_def def = {1.4F, 0.4F, GP_PLANE_XZ, &heap.allocator, 1};
    assert_ok(gp_tilegraph_create_from_positions(&def, blocks, count, &tower, NULL));
    for (int32_t i = 0; i < count; i++) {
        assert_int_equal(gp_tilegraph_locate(tower, &blocks[i]), i);
    }
    gp_tilegraph_destroy(tower);
    free(blocks);
}

static void sample_nearly_all(int32_t count)
{
    int32_t *picks = malloc((size_t)count * sizeof *picks);
    assert_ok(gp_rng_sample(rng, count + 1, picks, count));
    assert_ok(gp_rng_sample(rng, INT32_MAX, picks, count));
    free(picks);
}

/* ---- Measuring ---- */

typedef struct job {
    const char *name;
    void (*work)(int32_t size);
    bool uses_portals;
} job;

#define JOB(function) .name = #function, .work = function
static void edit_under_a_large_unit(int32_t size)
{
    gp_profile_def def = {.size = 3};
    if (gp_tilegraph_add_profile(graph, &def, &(int32_t){0}, NULL) != GP_STATUS_OK) {
        def.size = 1; /* on hexes */
        assert_ok(gp_tilegraph_add_profile(graph, &def, &(int32_t){0}, NULL));
    }
    assert_non_null(gp_tilegraph_view(graph, 1));
    saved_bytes saved;
    SAVE(gp_tilegraph_save, graph, &saved);
    for (int32_t i = 0; i < size / 16; i++) {
        gp_tile tile = open_tile();
        int32_t count;
        assert_ok(gp_tilegraph_within(graph, tile, 2, 3, NULL, 0, &count));
        (void)gp_tilegraph_set_thin_wall(graph, tile, tile + 1, 1); /* refused at a row's end */
    }
    gp_sight *sight;
    assert_ok(gp_sight_create(graph, &sight));
    assert_ok(gp_sight_compute(sight, 0, NULL));
    gp_sight_destroy(sight);
    assert_ok(gp_tilegraph_load(graph, saved.bytes, saved.size, NULL));
    free(saved.bytes);
}

static const job map_jobs[] = {
    {JOB(find_and_smooth)},
    {JOB(find_with_each_option)},
    {JOB(prepare_and_find)},
    {JOB(seal_the_goal)},
    {JOB(ask_for_many_sources)},
    {JOB(link_every_tile)},
    {JOB(draw_a_route)},
    {JOB(compute_fields_and_sight)},
    {JOB(walk_across), .uses_portals = true},
    {JOB(patrol_across), .uses_portals = true},
    {JOB(edit_under_a_large_unit)},
    {JOB(refresh_fields_and_ranges)},
};
static const job crowd_jobs[] = {
    {JOB(walk_to_a_goal_each)}, {JOB(seek_goals_of_their_own)}, {JOB(queue_from_one_tile)},
    {JOB(chase_from_one_tile)}, {JOB(chase_members)},           {JOB(alert_every_guard)},
    {JOB(pass_towers)},         {JOB(bounce_in_a_corner)},      {JOB(link_a_tower_of_blocks)},
    {JOB(sample_nearly_all)},   {JOB(bounce_among_tiles)},      {JOB(cross_sectors)},
};
static int32_t scale = 1;

static void run_job(const job *task, const struct land_kind *land, int32_t tiles, int32_t size)
{
    counted_heap_init(&heap);
    assert_ok(gp_rng_create_from_def(&(gp_rng_def){.allocator = &heap.allocator}, &rng, NULL));
    make_land(land, tiles);
    task->work(size);
    gp_pathfinder_destroy(finder);
    gp_tilegraph_destroy(graph);
    gp_rng_destroy(rng);
    assert_int_equal(heap.bytes, 0);
}

static void compare_sizes(const job *task, const struct land_kind *land, bool grows_map)
{
    /* Called through this, it is never inlined, and a profiler can find it. */
    void (*volatile run)(const job *, const struct land_kind *, int32_t, int32_t) = run_job;
    double bytes[2];
    double seconds[2];
    int32_t tiles = task->uses_portals ? PORTAL_TILES : USUAL_TILES;
    int32_t size = scale * (grows_map ? tiles : USUAL_AGENTS);
    for (int32_t i = 0; i < 2; i++, size *= 10) {
        clock_t start = clock();
        run(task, land, grows_map ? size : CROWD_TILES, size);
        seconds[i] = (double)(clock() - start) / CLOCKS_PER_SEC;
        bytes[i] = (double)heap.peak_bytes;
    }
    printf("job %s, on %s: %.1f times the memory, %.1f times the time (%.3f s)\n", task->name,
           land->name, bytes[1] / bytes[0], seconds[1] / seconds[0], seconds[1]);
    assert_true(bytes[1] < MOST_GROWTH * bytes[0]);
}

TEST(memory_grows_with_the_map)
{
    for (int32_t i = 0; i < COUNT(map_jobs); i++) {
        for (int32_t land = 0; land < COUNT(lands); land++) {
            compare_sizes(&map_jobs[i], &lands[land], true);
        }
    }
}

TEST(memory_grows_with_the_crowd)
{
    for (int32_t i = 0; i < COUNT(crowd_jobs); i++) {
        compare_sizes(&crowd_jobs[i], &lands[1], false);
    }
}

int main(int count, char **arguments)
{
    scale = count > 1 ? (int32_t)strtol(arguments[1], NULL, 10) : 1;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(memory_grows_with_the_map),
        cmocka_unit_test(memory_grows_with_the_crowd),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
