/* Patrolling, beside the post's method: each zombie is an object that measures its distance to the
 * player every frame, switches on its state, and hands destinations to a navigation agent.
 *
 * The post leaves that agent to the engine, so two stand in for it. One searches with the textbook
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
    bench_check(gp_patrol_report(play->patrol, play->reports, play->count, NULL));
    bench_check(gp_patrol_set_target(play->patrol, 0, &play->player));
    bench_check(gp_patrol_step(play->patrol, FRAME_SECONDS));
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

/* The post's zombies, on a field with a few buildings. Each has a pace of its own. */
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
    bench_report(name, own.mean, "the post, agent with A*", searching.mean);
    bench_report(name, own.mean, "the post, agent ignoring walls", straight.mean);
    snprintf(name, sizeof name, "patrol: worst frame, %d guards", (int)count);
    bench_report(name, own.worst, "the post, agent with A*", searching.worst);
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
    frame_times posts = time_frames(step_zombies, &play, frames);
    bench_report(name, own.mean, "the post, with the same agent", posts.mean);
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
    bench_report("patrol: worst frame, 1,000 turn home at once", worst[0],
                 "the post, agent with A*", worst[1]);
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
    if (strstr("patrol: snapshots", options->only)) {
        town play = make_town(10000, 512, 5, false);
        bench_check(gp_patrol_step(play.patrol, 3));
        report_snapshots("patrol", play.patrol, save, load);
        free_town(&play);
    }
}
