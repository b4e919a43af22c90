/* Patrolling, beside a loop over objects: each zombie measures its distance to the
 * player every frame, switches on its state, and hands destinations to a navigation agent.
 *
 * That agent would be the engine's, so two stand in for it. One searches with the textbook
 * A* for each new destination. The other never searches and walks straight through walls, which no
 * real agent could better. Neither zombie tests line of sight or reports events, as guards do.
 *
 * Guards that the host drives are walked by that second agent too, so both sides pay for it. */
#include "frames.h"
#include "maps.h"
#include "textbook.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const float walk_speed = 1.5F;
static const float chase_speed = 3;

typedef struct zombie {
    gp_vec3 position, home, destination;
    gp_vec3 waypoints[3];
    gp_tile goal; /* of its last search */
    int32_t state, waypoint;
    float speed, notice_range, attack_range, cooldown;
} zombie;

typedef struct town {
    gp_tilegraph *graph;
    int32_t side, count;
    gp_patrol *patrol;
    zombie *zombies;
    gp_guard_report *reports; /* by row, when the host drives */
    textbook *book;
    gp_pathfinder *regions;
    bool searches;
    gp_vec3 player;
    float stride;
    double library_seconds; /* of the frames that the host has driven */
    int32_t hosted_frames;
} town;

static float distance(gp_vec3 a, gp_vec3 b)
{
    return sqrtf((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) + (a.z - b.z) * (a.z - b.z));
}

static gp_tile tile_under(const town *play, gp_vec3 point)
{
    bool is_on_map =
        point.x >= 0 && point.y >= 0 && point.x < (float)play->side && point.y < (float)play->side;
    return is_on_map ? (int32_t)point.y * play->side + (int32_t)point.x : GP_NO_TILE;
}

/* The agent pays for its search, and is spared the cost of following the path's corners. */
static void set_destination(const town *play, zombie *mob, gp_vec3 destination)
{
    mob->destination = destination;
    if (play->searches && tile_under(play, destination) != mob->goal) {
        mob->goal = tile_under(play, destination);
        gp_tile start = tile_under(play, mob->position);
        /* An engine knows at once when there is no way. */
        if (gp_path_check(play->regions, start, mob->goal) == GP_STATUS_OK) {
            bench_sink = textbook_find(play->book, start, mob->goal);
        }
    }
}

/* Returns whether it has arrived. */
static bool walk(zombie *mob, float speed)
{
    float left = distance(mob->position, mob->destination);
    float stride = speed * (float)FRAME_SECONDS;
    if (left <= stride) {
        mob->position = mob->destination;
        return true;
    }
    float share = stride / left;
    mob->position.x += (mob->destination.x - mob->position.x) * share;
    mob->position.y += (mob->destination.y - mob->position.y) * share;
    mob->position.z += (mob->destination.z - mob->position.z) * share;
    return false;
}

static void update_zombie(const town *play, zombie *mob)
{
    float to_player = distance(mob->position, play->player);
    if (to_player <= mob->notice_range) {
        mob->state = to_player <= mob->attack_range ? GP_GUARD_ATTACKING : GP_GUARD_CHASING;
    } else if (mob->state == GP_GUARD_CHASING || mob->state == GP_GUARD_ATTACKING) {
        mob->state = GP_GUARD_RETURNING;
        set_destination(play, mob, mob->home);
    }
    if (mob->state == GP_GUARD_CHASING) {
        set_destination(play, mob, play->player);
        walk(mob, chase_speed);
    } else if (mob->state == GP_GUARD_ATTACKING) {
        mob->cooldown += mob->cooldown <= 0 ? 1 : (float)-FRAME_SECONDS;
    } else if (walk(mob, mob->speed)) {
        mob->state = GP_GUARD_PATROLLING;
        mob->waypoint = (mob->waypoint + 1) % 3;
        set_destination(play, mob, mob->waypoints[mob->waypoint]);
    }
}

/* The player runs to and fro across the map, at 4.5 tiles a second. */
static void move_player(town *play)
{
    if (play->player.x > (float)play->side - 1 || play->player.x < 1) {
        play->stride = play->player.x < 1 ? 4 * (float)FRAME_SECONDS : -4 * (float)FRAME_SECONDS;
    }
    play->player.x += play->stride;
    play->player.y += play->stride / 2;
}

static void step_zombies(void *context)
{
    town *play = context;
    move_player(play);
    for (int32_t i = 0; i < play->count; i++) {
        update_zombie(play, &play->zombies[i]);
    }
    bench_sink = play->zombies[0].position.x;
}

static void step_guards(void *context)
{
    town *play = context;
    move_player(play);
    bench_check(gp_patrol_set_target(play->patrol, 0, &play->player));
    bench_check(gp_patrol_step(play->patrol, FRAME_SECONDS));
    bench_sink = gp_patrol_positions(play->patrol, NULL)[0].x;
}

/* The zombies stand in for the engine's agents. */
static void step_hosted_guards(void *context)
{
    town *play = context;
    move_player(play);
    for (int32_t row = 0; row < play->count; row++) {
        zombie *agent = &play->zombies[row];
        play->reports[row].trip = walk(agent, agent->speed) ? GP_TRIP_ARRIVED : GP_TRIP_UNDERWAY;
        play->reports[row].position = agent->position;
    }
    double start = play->count > 1000 ? bench_now() : 0;
    bench_check(gp_patrol_report(play->patrol, play->reports, play->count, NULL));
    bench_check(gp_patrol_set_target(play->patrol, 0, &play->player));
    bench_check(gp_patrol_step(play->patrol, FRAME_SECONDS));
    play->library_seconds += play->count > 1000 ? bench_now() - start : 0;
    play->hosted_frames++;
    int32_t count;
    const gp_patrol_event *event = gp_patrol_events(play->patrol, &count);
    for (; count > 0; count--, event++) {
        zombie *agent = &play->zombies[event->user];
        if (event->kind == GP_PATROL_GO || event->kind == GP_PATROL_STOP) {
            agent->destination = event->kind == GP_PATROL_GO ? event->destination : agent->position;
        }
    }
}

static void copy_guard(town *play, int32_t row, gp_id id, const gp_guard_def *def)
{
    zombie *mob = &play->zombies[row];
    *mob = (zombie){.position = def->home,
                    .home = def->home,
                    .destination = def->home,
                    .state = GP_GUARD_PATROLLING,
                    .speed = def->speed,
                    .notice_range = def->notice_range,
                    .attack_range = def->attack_range};
    play->reports[row] = (gp_guard_report){.id = id};
    memcpy(mob->waypoints, gp_patrol_waypoints(play->patrol, id, NULL), sizeof mob->waypoints);
}

/* Zombies on a field with a few buildings. Each has a pace of its own. */
static town make_town(int32_t count, int32_t side, float range, bool is_hosted)
{
    bench_map map = bench_map_generate(BENCH_OPEN, side, (uint64_t)count, count);
    town play = {bench_map_graph(&map, GP_GRID_SQUARE8), side, count,
                 .zombies = bench_allocate(count, sizeof(zombie)),
                 .reports = bench_allocate(count, sizeof(gp_guard_report))};
    play.player.y = (float)side / 4;
    play.book = textbook_create(play.graph);
    bench_check(gp_pathfinder_create(play.graph, &play.regions));
    gp_patrol_def crowd = {.capacity = count, .plane = GP_PLANE_XY};
    bench_check(gp_patrol_create(is_hosted ? NULL : play.graph, &crowd, &play.patrol, NULL));
    gp_rng *rng;
    bench_check(gp_rng_create(1, &rng));
    gp_guard_def def;
    gp_guard_def_init(&def);
    def.chase_speed = chase_speed;
    def.notice_range = range;
    def.give_up_range = range + 2;
    for (int32_t row = 0; row < count; row++) {
        def.user = row;
        def.speed = walk_speed * gp_rng_real(rng, 0.7F, 1.3F);
        bench_check(gp_tilegraph_position(play.graph, map.queries[row].start, &def.home));
        gp_id id;
        bench_check(gp_patrol_add(play.patrol, &def, rng, &id, NULL));
        copy_guard(&play, row, id, &def);
    }
    gp_rng_destroy(rng);
    bench_map_free(&map);
    return play;
}

static void free_town(town *play)
{
    gp_patrol_destroy(play->patrol);
    gp_tilegraph_destroy(play->graph);
    textbook_destroy(play->book);
    gp_pathfinder_destroy(play->regions);
    free(play->zombies);
    free(play->reports);
}

static void time_town(const bench_options *options, int32_t count, int32_t side)
{
    char name[64];
    snprintf(name, sizeof name, "patrol: frame, %d guards", (int)count);
    if (!strstr(name, options->only)) {
        return;
    }
    town play = make_town(count, side, 5, false);
    int32_t frames = count > 10000 ? 60 : 6000000 / (count + 1000);
    for (int i = 0; i < 600; i++) { /* until all have been round once */
        step_guards(&play);
        step_zombies(&play);
    }
    frame_times own = time_frames(step_guards, &play, frames);
    frame_times straight = time_frames(step_zombies, &play, frames);
    play.searches = true;
    frame_times searching = time_frames(step_zombies, &play, frames);
    bench_report(name, own.mean, "objects, agent with A*", searching.mean);
    bench_report(name, own.mean, "objects, agent ignoring walls", straight.mean);
    snprintf(name, sizeof name, "patrol: worst frame, %d guards", (int)count);
    bench_report(name, own.worst, "objects, agent with A*", searching.worst);
    free_town(&play);
}

static void time_hosted_town(const bench_options *options, int32_t count, int32_t side)
{
    char name[64];
    snprintf(name, sizeof name, "patrol: host-driven frame, %d guards", (int)count);
    if (!strstr(name, options->only)) {
        return;
    }
    town play = make_town(count, side, 5, true);
    int32_t frames = count > 10000 ? 30 : 3000000 / (count + 1000);
    for (int i = 0; i < 240; i++) { /* until they are out of step with each other */
        step_hosted_guards(&play);
    }
    frame_times own = time_frames(step_hosted_guards, &play, frames);
    frame_times plain = time_frames(step_zombies, &play, frames);
    bench_report(name, own.mean, "objects, with the same agent", plain.mean);
    if (play.library_seconds > 0) { /* the rest is the host's own walking, and filling in reports */
        snprintf(name, sizeof name, "patrol: the library's part of it, %d guards", (int)count);
        bench_report(name, play.library_seconds / play.hosted_frames, "all of the objects' frame",
                     plain.mean);
    }
    free_town(&play);
}

/* All are drawn to the middle of the map, and then the player is gone. The worst frame is the least
 * of three, which leaves out the system's pauses. */
static void time_turning_home(void)
{
    double worst[2] = {INFINITY, INFINITY};
    for (int round = 0; round < 3; round++) {
        town play = make_town(1000, 64, 100, false);
        play.searches = true;
        gp_vec3 middle = play.zombies[0].home;
        for (int32_t row = 0; row < play.count; row++) {
            play.zombies[row].position = middle;
            play.zombies[row].state = GP_GUARD_ATTACKING;
        }
        bench_check(gp_patrol_alert(play.patrol, &middle, INFINITY));
        bench_check(gp_patrol_set_target(play.patrol, 0, &middle));
        bench_check(gp_patrol_step(play.patrol, 60));
        bench_check(gp_patrol_set_target(play.patrol, 0, NULL));
        double own = 0;
        for (int frame = 0; frame < 240; frame++) {
            double start = bench_now();
            bench_check(gp_patrol_step(play.patrol, FRAME_SECONDS));
            own = fmax(own, bench_now() - start);
        }
        play.player.x = 1e6F;
        double start = bench_now();
        for (int32_t row = 0; row < play.count; row++) {
            update_zombie(&play, &play.zombies[row]);
        }
        worst[1] = fmin(worst[1], bench_now() - start);
        worst[0] = fmin(worst[0], own);
        free_town(&play);
    }
    bench_report("patrol: worst frame, 1,000 turn home at once", worst[0], "objects, agent with A*",
                 worst[1]);
}

/* ---- Frames that must each take less than one textbook search of 512 by 512 tiles of terrain ----
 */

typedef struct post_scene {
    gp_tilegraph *graph;
    gp_patrol *patrol;
    int32_t frame;
} post_scene;

/* Open ground with one costly tile. */
static post_scene make_open_ground(int32_t side)
{
    gp_grid_def grid;
    gp_grid_def_init(&grid);
    grid.width = grid.height = side;
    grid.shape = GP_GRID_SQUARE8;
    post_scene scene = {0};
    bench_check(gp_tilegraph_create_grid(&grid, &scene.graph, NULL));
    bench_check(gp_tilegraph_set_cost(scene.graph, side * side - 1, 2));
    bench_check(
        gp_patrol_create(scene.graph, &(gp_patrol_def){.capacity = 200}, &scene.patrol, NULL));
    return scene;
}

/* 200 guards each have a waypoint in a room that is shut, and two outside. */
static post_scene make_shut_room(void)
{
    post_scene scene = make_open_ground(128);
    for (int32_t i = 0; i <= 8; i++) {
        bench_check(gp_tilegraph_set_wall(scene.graph, 8 * 128 + i, 1));
        bench_check(gp_tilegraph_set_wall(scene.graph, i * 128 + 8, 1));
    }
    gp_guard_def def;
    gp_guard_def_init(&def);
    for (int32_t i = 0; i < 200; i++) {
        int32_t row = i / 20;
        def.home = (gp_vec3){(float)(10 + i % 20 * 5), (float)(10 + row * 10), 0};
        const gp_vec3 waypoints[] = {{4, 4, 0}, {def.home.x + 3, def.home.y + 3, 0}, def.home};
        def.waypoints = waypoints;
        def.waypoint_count = 3;
        bench_check(gp_patrol_add(scene.patrol, &def, NULL, NULL, NULL));
    }
    return scene;
}

static void edit_and_step(void *context)
{
    post_scene *scene = context;
    bench_check(gp_tilegraph_set_wall(scene->graph, 120 * 128 + 120, scene->frame++ % 2));
    bench_check(gp_patrol_step(scene->patrol, FRAME_SECONDS));
}

static void edit_and_read_walkers(void *context)
{
    post_scene *scene = context;
    gp_walker rows[200];
    edit_and_step(scene);
    bench_check(gp_walkers_get_all(gp_patrol_walkers(scene->patrol), rows, 200));
    bench_sink += rows[0].remaining;
}

/* Ten guards on a leash patrol a river, whose one bridge is far off. */
static post_scene make_river(void)
{
    post_scene scene = make_open_ground(512);
    for (int32_t y = 1; y < 512; y++) {
        bench_check(gp_tilegraph_set_solid(scene.graph, y * 512 + 256, 1));
    }
    gp_guard_def def;
    gp_guard_def_init(&def);
    def.pattern = GP_PATTERN_BACK_AND_FORTH;
    def.leash_radius = 12;
    def.notice_range = 10;
    for (int32_t i = 0; i < 10; i++) {
        def.home = (gp_vec3){254, (float)(395 + i), 0};
        bench_check(gp_patrol_add(scene.patrol, &def, NULL, NULL, NULL));
    }
    return scene;
}

static void taunt_across_river(void *context)
{
    post_scene *scene = context;
    gp_vec3 target = {258, 398 + (float)(scene->frame++ % 60) / 15, 0};
    bench_check(gp_patrol_set_target(scene->patrol, 0, &target));
    bench_check(gp_patrol_step(scene->patrol, FRAME_SECONDS));
}

static void time_slow_frames(const bench_options *options)
{
    static const struct {
        const char *name;
        post_scene (*make)(void);
        bench_work *frame;
    } jobs[] = {
        {"patrol: worst frame, 200 with a waypoint shut in", make_shut_room, edit_and_step},
        {"patrol: worst frame, the same read as walkers", make_shut_room, edit_and_read_walkers},
        {"patrol: worst frame, 10 leashed across a river", make_river, taunt_across_river}};
    for (size_t i = 0; i < sizeof jobs / sizeof *jobs; i++) {
        if (strstr(jobs[i].name, options->only)) {
            double search = textbook_search_time();
            post_scene scene = jobs[i].make();
            bench_report(jobs[i].name, time_frames(jobs[i].frame, &scene, 600).worst,
                         "a textbook search", search);
            gp_patrol_destroy(scene.patrol);
            gp_tilegraph_destroy(scene.graph);
        }
    }
}

/* ---- Towers ---- */

enum {
    TOWER_COUNT = 100,
    CREEP_COUNT = 10000,
    TOWER_SIDE = 512,
    TOWER_RANGE = 5
};

typedef struct siege {
    gp_walkers *crowd;
    gp_patrol *patrol; /* NULL if the game does the aiming */
    gp_vec3 towers[TOWER_COUNT];
} siege;

/* The usual way: each tower looks through all the creeps for the nearest in range. */
static void step_siege(void *context)
{
    siege *game = context;
    bench_check(gp_walkers_step(game->crowd, FRAME_SECONDS));
    const gp_vec3 *creeps = gp_walkers_positions(game->crowd, NULL);
    for (int32_t i = 0; !game->patrol && i < TOWER_COUNT; i++) {
        float least = TOWER_RANGE * TOWER_RANGE;
        int32_t nearest = -1;
        for (int32_t row = 0; row < CREEP_COUNT; row++) {
            gp_vec2 gap = {creeps[row].x - game->towers[i].x, creeps[row].y - game->towers[i].y};
            if (gap.x * gap.x + gap.y * gap.y < least) {
                least = gap.x * gap.x + gap.y * gap.y;
                nearest = row;
            }
        }
        bench_sink += nearest;
    }
}

static double time_siege(bool has_guards)
{
    post_scene ground = make_open_ground(TOWER_SIDE);
    siege game = {0};
    gp_walkers_def crowd = {.capacity = CREEP_COUNT + TOWER_COUNT};
    bench_check(gp_walkers_create(ground.graph, &crowd, &game.crowd, NULL));
    gp_rng *rng;
    bench_check(gp_rng_create(1, &rng));
    for (int32_t i = 0; i < CREEP_COUNT; i++) {
        gp_walker_def creep = {.tile = gp_rng_range(rng, 0, TOWER_SIDE * (TOWER_SIDE - 64) - 1)};
        creep.speed = gp_rng_real(rng, 1, 2);
        gp_id id;
        bench_check(gp_walkers_add(game.crowd, &creep, &id, NULL));
        bench_check(gp_walkers_follow(game.crowd, id, &(gp_tile){creep.tile + 60 * TOWER_SIDE}, 1));
    }
    if (has_guards) {
        gp_patrol_def towers = {.capacity = TOWER_COUNT};
        bench_check(gp_patrol_create_on(game.crowd, &towers, &game.patrol, NULL));
    }
    gp_guard_def def;
    gp_guard_def_init(&def);
    def.pattern = GP_PATTERN_NONE;
    def.speed = def.chase_speed = 0;
    def.attack_range = TOWER_RANGE;
    def.target_team = 0;
    for (int32_t i = 0; i < TOWER_COUNT; i++) {
        int32_t row = i / 10;
        def.home = game.towers[i] = (gp_vec3){(float)(i % 10 * 48 + 40), (float)(row * 40 + 60), 0};
        bench_check(has_guards ? gp_patrol_add(game.patrol, &def, NULL, NULL, NULL) : GP_STATUS_OK);
    }
    double seconds = time_frames(step_siege, &game, 60).mean;
    gp_rng_destroy(rng);
    gp_patrol_destroy(game.patrol);
    gp_walkers_destroy(game.crowd);
    gp_patrol_destroy(ground.patrol);
    gp_tilegraph_destroy(ground.graph);
    return seconds;
}

static gp_status save(void *patrol, uint8_t *bytes, size_t capacity, size_t *size)
{
    return gp_patrol_save(patrol, bytes, capacity, size);
}

static gp_status load(void *patrol, const uint8_t *bytes, size_t size)
{
    return gp_patrol_load(patrol, bytes, size, NULL);
}

void bench_patrol(const bench_options *options)
{
    /* About 26 tiles for each guard, at every size. */
    time_town(options, 100, 52);
    time_town(options, 10000, 512);
    time_town(options, 100000, 1620);
    time_hosted_town(options, 100, 52);
    time_hosted_town(options, 10000, 512);
    time_hosted_town(options, 100000, 1620);
    if (strstr("patrol: turn home", options->only)) {
        time_turning_home();
    }
    time_slow_frames(options);
    const char *towers = "patrol: towers, 100 among 10,000 creeps";
    if (strstr(towers, options->only)) {
        bench_report(towers, time_siege(true), "each tower scans the creeps", time_siege(false));
    }
    if (strstr("patrol: snapshots", options->only)) {
        town play = make_town(10000, 512, 5, false);
        bench_check(gp_patrol_step(play.patrol, 3));
        report_snapshots("patrol", play.patrol, save, load);
        free_town(&play);
    }
}
