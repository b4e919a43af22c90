/* One short play across the headers, with every shape of argument and result. Each binding has the
 * same play in its own words, and must print what this does. A snapshot's hash covers every bit of
 * a handle's state. */
#include <gridplay/gridplay.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SHOW(label, ...) \
    show(label, (double[]){__VA_ARGS__}, sizeof((double[]){__VA_ARGS__}) / sizeof(double))
#define HASH(save, handle) (check(save(handle, bytes, sizeof bytes, &size)), hash(bytes, size))

static const char map[] = "........\n.##..#..\n....##..\n.#......\n........\n";
static gp_rng *rng;
static gp_tilegraph *graph;
static uint8_t bytes[1 << 16];
static size_t size;
static int32_t count;

static void check(gp_status status)
{
    if (status != GP_STATUS_OK) {
        fprintf(stderr, "scenario: %s\n", gp_status_text(status));
        exit(1);
    }
}

/* In millionths, rounded down, which every language prints alike. */
static void show(const char *label, const double *numbers, size_t number_count)
{
    printf("%s", label);
    for (size_t index = 0; index < number_count; index++) {
        printf(" %lld", (long long)floor(numbers[index] * 1e6));
    }
    printf("\n");
}

static void show_all(const char *label, const int32_t *values, int32_t value_count)
{
    double numbers[64];
    for (int32_t index = 0; index < value_count; index++) {
        numbers[index] = values[index];
    }
    show(label, numbers, (size_t)value_count);
}

static double hash(const uint8_t *data, size_t data_size)
{
    uint64_t sum = 0;
    for (size_t index = 0; index < data_size; index++) {
        sum = (sum * 257 + data[index]) % 1000000007;
    }
    return (double)sum;
}

static void draw(void)
{
    check(gp_rng_create_from_def(&(gp_rng_def){.seed = UINT64_MAX, .stream = 7}, &rng, NULL));
    for (int round = 0; round < 3; round++) {
        SHOW("next", gp_rng_next(rng));
    }
    SHOW("unit", gp_rng_unit(rng));
    SHOW("chance", gp_rng_chance(rng, 0.5));
    int32_t values[] = {1, 2, 3, 4, 5};
    check(gp_rng_shuffle(rng, values, 5));
    show_all("shuffle", values, 5);
    check(gp_rng_sample(rng, 100, values, 3));
    show_all("sample", values, 3);
    check(gp_rng_pick(rng, (double[]){1, 0, 2.5}, 3, values));
    SHOW("pick", values[0], HASH(gp_rng_save, rng));
}

static void build(void)
{
    gp_linking_def linking;
    gp_linking_def_init(&linking);
    const gp_vec3 blocks[] = {{0, 0, 0}, {1, 0.5F, 0}, {1, 0, 1}};
    check(gp_tilegraph_create_from_positions(&linking, blocks, 3, &graph, NULL));
    SHOW("blocks", gp_tilegraph_locate(graph, &blocks[2]), HASH(gp_tilegraph_save, graph));
    gp_tilegraph_destroy(graph);

    gp_grid_def def;
    gp_grid_def_init(&def);
    def.shape = GP_GRID_SQUARE8;
    check(gp_tilegraph_create_from_text(&def, map, strlen(map), &graph, NULL));
    check(gp_tilegraph_set_cost(graph, 3, 4));
    check(gp_tilegraph_set_opaque(graph, 27, 1));
    const uint8_t *costs = gp_tilegraph_layer(graph, GP_LAYER_COST, &count);
    SHOW("costs", hash(costs, (size_t)count));
    SHOW("grid", gp_tilegraph_width(graph), HASH(gp_tilegraph_save, graph));
}

static void search(void)
{
    gp_pathfinder *finder;
    gp_path path;
    gp_path_options options;
    gp_path_options_init(&options);
    options.avoid = (gp_tile[]){16, 19};
    options.avoid_count = 2;
    options.stop_beside = 1;
    check(gp_pathfinder_create(graph, &finder));
    check(gp_path_find(finder, 0, 39, &options, &path));
    show_all("path", path.tiles, path.length);
    SHOW("cost", path.cost);

    gp_route_def def;
    gp_route_def_init(&def);
    def.start = 0;
    def.goal = 39;
    check(gp_path_generate(finder, &def, rng, &path, NULL));
    show_all("route", path.tiles, path.length);
    gp_error error;
    def.min_length = 99;
    gp_status status = gp_path_generate(finder, &def, rng, &path, &error);
    printf("%d %s\n", (int)status, error.message);
    gp_pathfinder_destroy(finder);
}

static void look(void)
{
    gp_field *field;
    check(gp_field_create(graph, &field));
    check(gp_field_compute(field, (gp_tile[]){0, 7}, 2, NULL));
    SHOW("field", gp_field_distances(field, NULL)[39], gp_field_next(field, 39));
    gp_field_destroy(field);

    gp_sight *sight;
    gp_sight_options options;
    gp_sight_options_init(&options);
    options.facing = (gp_vec2){1, -0.5F};
    check(gp_sight_create(graph, &sight));
    check(gp_sight_compute(sight, 32, &options));
    const gp_tile *seen = gp_sight_tiles(sight, &count);
    show_all("sight", seen, count);
    SHOW("clear", gp_sight_is_clear(graph, 0, 7), gp_sight_is_clear(graph, 8, 11));
    gp_sight_destroy(sight);
}

static void walk(void)
{
    gp_walkers *walkers;
    gp_walkers_def def;
    gp_walkers_def_init(&def);
    def.report_steps = 1;
    gp_id id;
    check(gp_walkers_create(graph, &def, &walkers, NULL));
    check(gp_walkers_add(walkers, &(gp_walker_def){.speed = 2, .hop_height = 1}, &id, NULL));
    check(gp_walkers_seek(walkers, id, (gp_tile[]){39}, 1));
    check(gp_walkers_step(walkers, 1.3));
    const gp_walk_event *events = gp_walkers_events(walkers, &count);
    for (int32_t index = 0; index < count; index++) {
        SHOW("walk", events[index].kind, events[index].tile, events[index].time);
    }
    gp_walker walker;
    check(gp_walkers_get_all(walkers, &walker, 1));
    SHOW("walker", walker.position.z, walker.remaining, HASH(gp_walkers_save, walkers));
    gp_walkers_destroy(walkers);
}

static void pursue(void)
{
    gp_chase *chase;
    gp_chase_def crowd;
    gp_chase_def_init(&crowd);
    gp_chaser_def def;
    gp_chaser_def_init(&def);
    def.random_chance = 0.25F;
    gp_id id;
    check(gp_chase_create(graph, &crowd, &chase, NULL));
    check(gp_chase_move_target(chase, 0, &(gp_vec3){0.5F, 0.5F, 0}, 0));
    check(gp_chase_add(chase, &def, rng, &id, NULL));
    check(gp_chase_step(chase, 20));
    const gp_chase_event *events = gp_chase_events(chase, &count);
    SHOW("chase", count, events[0].kind, events[0].time, HASH(gp_chase_save, chase));
    gp_chase_destroy(chase);

    gp_keymap keys;
    gp_keymap_init(&keys);
    check(gp_keymap_shuffle(&keys, rng));
    SHOW("keys", keys.up, gp_keymap_key(&keys, GP_DIRECTION_WEST), gp_keymap_direction(&keys, 9));
}

static void guard(void)
{
    gp_patrol *patrol;
    gp_patrol_def crowd;
    gp_patrol_def_init(&crowd);
    gp_guard_def def;
    gp_guard_def_init(&def);
    def.waypoints = (gp_vec3[]){{0.5F, 4.5F, 0}, {3.5F, 4.5F, 0}};
    def.waypoint_count = 2;
    gp_id id;
    check(gp_patrol_create(graph, &crowd, &patrol, NULL));
    check(gp_patrol_add(patrol, &def, rng, &id, NULL));
    check(gp_patrol_set_target(patrol, 0, &(gp_vec3){7.5F, 4.5F, 0}));
    check(gp_patrol_step(patrol, 9));
    const gp_patrol_event *events = gp_patrol_events(patrol, &count);
    for (int32_t index = 0; index < count; index++) {
        const gp_patrol_event *event = &events[index];
        SHOW("watch", event->kind, event->state, event->destination.x, event->time);
    }
    gp_walker walker;
    check(gp_walkers_get(gp_patrol_walkers(patrol), id, &walker));
    check(gp_patrol_set_target(patrol, 0, NULL));
    SHOW("guard", walker.tile, HASH(gp_patrol_save, patrol));
    gp_patrol_destroy(patrol);
}

static void bounce(void)
{
    gp_arena *arena;
    gp_arena_def room;
    gp_arena_def_init(&room);
    gp_body_def def;
    gp_body_def_init(&def);
    def.speed = 7;
    check(gp_arena_create(&room, &arena, NULL));
    for (int round = 0; round < 9; round++) {
        check(gp_arena_add(arena, &def, rng, NULL, NULL));
    }
    check(gp_arena_save(arena, bytes, sizeof bytes, &size));
    SHOW("size", (double)gp_snapshot_size(bytes, size + 1));
    check(gp_arena_step(arena, 1));
    check(gp_arena_load(arena, bytes, size, NULL));
    check(gp_arena_step(arena, 10));
    const gp_vec2 last = gp_arena_positions(arena, &count)[8];
    SHOW("bounce", count, last.x, last.y, HASH(gp_arena_save, arena));
    gp_arena_destroy(arena);
}

static void fight(gp_campaign_def *game)
{
    gp_campaign *campaign;
    gp_combat_view view;
    game->rules.spread = 10;
    game->hero.attack = 30;
    check(gp_campaign_create(game, &campaign, NULL));
    while (gp_campaign_can_act(campaign, GP_ACTION_ATTACK)) {
        check(gp_campaign_act(campaign, GP_ACTION_ATTACK, 0, rng, NULL));
        SHOW("hit", gp_campaign_events(campaign, NULL)[0].amount);
    }
    check(gp_campaign_view(campaign, &view));
    SHOW("campaign", view.state, view.hero.hp, HASH(gp_campaign_save, campaign));
    gp_campaign_destroy(campaign);

    gp_blow blow;
    check(gp_fighter_take_blow(&view.hero, NULL, 1000, &blow, NULL));
    SHOW("blow", blow.damage, blow.is_fatal, view.hero.hp);
}

static void weigh(const gp_campaign_def *game)
{
    gp_odds odds;
    check(gp_combat_odds(NULL, &game->hero, &game->stages[1], GP_PLAY_PARRY, NULL, &odds, NULL));
    SHOW("odds", odds.low, odds.high);

    gp_strategy *strategy;
    gp_advice advice;
    gp_odds_options options;
    gp_odds_options_init(&options);
    options.budget = 0;
    gp_status status =
        gp_strategy_create(NULL, &game->hero, &game->stages[1], &options, &strategy, NULL);
    check(gp_strategy_advise(strategy, 50, 100, &advice));
    SHOW("advice", status, advice.action, advice.odds.high);
    gp_strategy_destroy(strategy);

    gp_simulation_def def;
    gp_simulation_def_init(&def);
    def.runs = 50;
    gp_tally tally;
    gp_tally stages[9];
    check(gp_combat_simulate_campaign(game, &def, rng, &tally, stages, 9, NULL));
    SHOW("runs", tally.turns, stages[1].losses);
}

int main(void)
{
    gp_campaign_def game;
    gp_campaign_def_init(&game);
    draw();
    build();
    search();
    look();
    walk();
    pursue();
    guard();
    bounce();
    fight(&game);
    weigh(&game);
    gp_tilegraph_destroy(graph);
    gp_rng_destroy(rng);
    return 0;
}
