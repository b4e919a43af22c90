/* Every pair of features in one game, at three sizes, to find those that are slow only together.
 * With none, walkers run errands among houses. It takes minutes, so it runs only with --only, which
 * names a size or a feature. */
#include "maps.h"
#include "scene.h"

#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    TERRAIN,
    LINKS,
    PROFILES,
    WRAP,
    AVOID,
    EDITS,
    ROLLBACK,
    QUEUE,
    SEEK,
    CHASE,
    FLEE,
    PATROL,
    FEATURE_COUNT
};

static const char *const feature_names[FEATURE_COUNT] = {"terrain", "links", "profiles", "wrap",
                                                         "avoid",   "edits", "rollback", "queue",
                                                         "seek",    "chase", "flee",     "patrol"};

enum {
    WARM_FRAMES = 70,
    ALL_FRAMES = 160,
    AVOIDED = 200
};

typedef struct pair_game {
    scene base;
    bool has[FEATURE_COUNT];
    gp_chase *chase;
    gp_patrol *patrol;
    gp_pathfinder *finder;
    uint8_t *bytes;
    size_t room;
} pair_game;

static void open_map(pair_game *game)
{
    scene *base = &game->base;
    gp_grid_def def;
    gp_grid_def_init(&def);
    def.width = def.height = base->side;
    def.shape = GP_GRID_SQUARE8;
    def.wrap_x = def.wrap_y = game->has[WRAP];
    base->graph = bench_terrain_graph_from_def(&def, 2);
    int32_t count = base->side * base->side;
    if (!game->has[TERRAIN]) {
        uint8_t *costs = memset(bench_allocate((size_t)count, 1), 1, (size_t)count);
        bench_check(gp_tilegraph_set_layer(base->graph, GP_LAYER_COST, costs, count));
        free(costs);
    }
    for (int i = 0; game->has[LINKS] && i < 8; i++) { /* teleporters and ledges */
        gp_tile from = scene_any_open_tile(base);
        bench_check(gp_tilegraph_set_link(base->graph, from, scene_any_open_tile(base), 1));
        from = scene_open_tile(base, base->side / 2, base->side / 2, base->side / 2 - 2);
        bench_check(gp_tilegraph_set_link(base->graph, from, from + 1, 0));
    }
    for (int i = 0; game->has[PROFILES] && i < 2; i++) {
        gp_profile_def profile = {.size = 2 - i, .flies = i};
        bench_check(gp_tilegraph_add_profile(base->graph, &profile, &(int32_t){0}, NULL));
    }
    for (int i = 0; i < 8; i++) {
        base->marks[i] = scene_any_open_tile(base);
    }
}

static void give_errand(pair_game *game, gp_id id, gp_tile from)
{
    scene *base = &game->base;
    gp_tile goal = scene_open_tile(base, from % base->side, from / base->side, 30);
    bench_check(game->has[SEEK] && id % 4 != 0
                    ? gp_walkers_seek(base->crowd, id, base->marks + id % 2 * 4, 4)
                    : gp_walkers_follow(base->crowd, id, &goal, 1));
}

/* One in ten is a walker whom the others are after. */
static void add_agent(pair_game *game, int32_t number)
{
    scene *base = &game->base;
    int32_t profile = game->has[PROFILES] && number % 7 < 2 ? 1 + number % 7 : 0;
    gp_tile tile;
    do {
        tile = scene_any_open_tile(base);
    } while (gp_tilegraph_is_solid(gp_tilegraph_view(base->graph, profile), tile));
    float speed = gp_rng_real(base->rng, 3, 5);
    int sort = number % 10 == 0 ? 0 : CHASE + number % 3;
    if (sort == PATROL && game->has[PATROL]) {
        gp_guard_def def;
        gp_guard_def_init(&def);
        bench_check(gp_tilegraph_position(base->graph, tile, &def.home));
        def.profile = profile;
        def.target_team = 3;
        bench_check(gp_patrol_add(game->patrol, &def, base->rng, NULL, NULL));
    } else if (sort != 0 && game->has[sort]) {
        gp_chaser_def def;
        gp_chaser_def_init(&def);
        def.tile = tile;
        def.speed = speed;
        def.profile = profile;
        def.way = sort == FLEE ? GP_WAY_FLEE : GP_WAY_SHORTEST;
        def.target_team = 3;
        bench_check(gp_chase_add(game->chase, &def, base->rng, NULL, NULL));
    } else {
        gp_walker_def def = {.tile = tile, .speed = speed, .profile = profile, .team = 3 * !sort};
        gp_id id;
        bench_check(gp_walkers_add(base->crowd, &def, &id, NULL));
        give_errand(game, id, tile);
    }
}

static void open_pair(pair_game *game)
{
    scene *base = &game->base;
    bench_check(gp_rng_create(7, &base->rng));
    open_map(game);
    gp_walkers_def crowd = {.capacity = base->count, .queue = game->has[QUEUE]};
    bench_check(gp_walkers_create(base->graph, &crowd, &base->crowd, NULL));
    gp_chase_def chase;
    gp_chase_def_init(&chase);
    gp_patrol_def patrol;
    gp_patrol_def_init(&patrol);
    chase.capacity = patrol.capacity = base->count;
    if (game->has[CHASE] || game->has[FLEE]) {
        bench_check(gp_chase_create_on(base->crowd, &chase, &game->chase, NULL));
    }
    if (game->has[PATROL]) {
        bench_check(gp_patrol_create_on(base->crowd, &patrol, &game->patrol, NULL));
    }
    bench_check(gp_pathfinder_create(base->graph, &game->finder));
    for (int32_t i = 0; i < base->count; i++) {
        add_agent(game, i);
    }
    game->room = (size_t)base->side * (size_t)base->side * 16;
    game->bytes = bench_allocate(game->room, 4);
}

/* A short path that keeps off some of the crowd. */
static void find_path_round_crowd(pair_game *game)
{
    scene *base = &game->base;
    gp_path_options options;
    gp_path_options_init(&options);
    options.avoid = gp_walkers_tiles(base->crowd, NULL);
    options.avoid_count = AVOIDED;
    gp_tile start = options.avoid[base->frame];
    gp_tile goal = scene_open_tile(base, start % base->side, start / base->side, 30);
    gp_path path;
    bench_sink += gp_path_find(game->finder, start, goal, &options, &path);
}

/* Saves all, plays a frame with an edit, and loads all again. */
static void roll_back(pair_game *game)
{
    scene *base = &game->base;
    uint8_t *bytes[4];
    size_t sizes[4];
    for (int i = 0; i < 4; i++) {
        bytes[i] = game->bytes + (size_t)i * game->room;
    }
    bench_check(gp_tilegraph_save(base->graph, bytes[0], game->room, &sizes[0]));
    bench_check(gp_walkers_save(base->crowd, bytes[1], game->room, &sizes[1]));
    bench_check(game->chase ? gp_chase_save(game->chase, bytes[2], game->room, &sizes[2]) : 0);
    bench_check(game->patrol ? gp_patrol_save(game->patrol, bytes[3], game->room, &sizes[3]) : 0);
    scene_toggle(base, scene_any_open_tile(base));
    bench_check(gp_walkers_step(base->crowd, FRAME_SECONDS));
    bench_check(gp_tilegraph_load(base->graph, bytes[0], sizes[0], NULL));
    bench_check(gp_walkers_load(base->crowd, bytes[1], sizes[1], NULL));
    bench_check(game->chase ? gp_chase_load(game->chase, bytes[2], sizes[2], NULL) : 0);
    bench_check(game->patrol ? gp_patrol_load(game->patrol, bytes[3], sizes[3], NULL) : 0);
}

static void play_pair_frame(pair_game *game)
{
    scene *base = &game->base;
    int32_t count;
    const gp_walk_event *events = gp_walkers_events(base->crowd, &count);
    for (int32_t i = 0; i < count; i++) {
        give_errand(game, events[i].id, events[i].tile);
    }
    if (game->has[EDITS] && base->frame % 6 == 0) { /* a wall goes up, and later comes down */
        static gp_tile wall;
        wall = base->frame % 12 == 0 ? scene_any_open_tile(base) : wall;
        scene_toggle(base, wall);
    }
    if (game->has[AVOID]) {
        find_path_round_crowd(game);
    }
    if (game->has[ROLLBACK] && base->frame >= WARM_FRAMES - 5) {
        roll_back(game);
    }
    bench_check(gp_walkers_step(base->crowd, FRAME_SECONDS));
}

static void report_pair(pair_game *game, const char *name)
{
    frame_times times = {0, 0};
    open_pair(game);
    for (scene *base = &game->base; base->frame < ALL_FRAMES; base->frame++) {
        double start = bench_now();
        play_pair_frame(game);
        double seconds = base->frame < WARM_FRAMES ? 0 : bench_now() - start;
        times.mean += seconds / (ALL_FRAMES - WARM_FRAMES);
        times.worst = fmax(times.worst, seconds);
    }
    bench_report(name, times.mean, "its own worst frame", times.worst);
    gp_chase_destroy(game->chase);
    gp_patrol_destroy(game->patrol);
    gp_pathfinder_destroy(game->finder);
    gp_walkers_destroy(game->base.crowd);
    gp_tilegraph_destroy(game->base.graph);
    gp_rng_destroy(game->base.rng);
    free(game->bytes);
}

void bench_pairs(const bench_options *options)
{
    static const int32_t sides[] = {128, 405, 1280};
    for (int32_t size = 0, count = 200; size < 3 && options->only[0]; size++, count *= 10) {
        for (int pair = 0; pair < FEATURE_COUNT * FEATURE_COUNT; pair++) {
            int first = pair / FEATURE_COUNT;
            int second = pair % FEATURE_COUNT;
            char name[96];
            snprintf(name, sizeof name, "%s and %s: %d on %dx%d", feature_names[first],
                     feature_names[second], (int)count, (int)sides[size], (int)sides[size]);
            if (first <= second && strstr(name, options->only)) {
                pair_game game = {.base = {.side = sides[size], .count = count}};
                game.has[first] = game.has[second] = true;
                report_pair(&game, name);
            }
        }
    }
}
