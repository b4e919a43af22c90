/* Each GP_MAX_ constant. At the limit the work is done, on a small stack; past it the refusal
 * comes with little memory and time. Each `with_` function returns its first status but OK. */
#define _POSIX_C_SOURCE 200809L
#include "../support/test.h"

#include "../support/headers.h"
#include "../support/scenario.h"
#include "confine.h"

#define THEN(call) (status = status == GP_STATUS_OK ? (call) : status)

/* The processes end at once, so nothing is freed. Statics keep a leak checker content. */
static gp_status status;
static gp_tilegraph *graph;
static gp_pathfinder *finder;
static gp_field *field;
static gp_sight *sight;
static gp_walkers *walkers;
static gp_chase *chase;
static gp_patrol *patrol;
static gp_arena *arena;
static gp_campaign *campaign;
static gp_rng *rng;
static void *input;
static gp_id id;

/* Past a limit an array is refused by its count, so it need not be there. */
static void *make_input(int32_t count, int32_t limit, size_t size)
{
    return input = calloc(count <= limit ? (size_t)count : 1, size);
}

static gp_status make_grid(int32_t width, int32_t height)
{
    gp_grid_def def;
    gp_grid_def_init(&def);
    def.width = width;
    def.height = height;
    def.shape = GP_GRID_SQUARE8;
    THEN(gp_rng_create(1, &rng));
    return THEN(gp_tilegraph_create_grid(&def, &graph, NULL));
}

static gp_status use_graph(void)
{
    gp_tile last = gp_tilegraph_tile_count(graph) - 1;
    gp_path path = {0};
    THEN(gp_pathfinder_create(graph, &finder));
    THEN(gp_path_find(finder, 0, last, NULL, &path));
    THEN(gp_path_smooth(finder, path.tiles, path.length, NULL, &path));
    THEN(gp_field_create(graph, &field));
    THEN(gp_field_compute(field, &last, 1, NULL));
    THEN(gp_sight_create(graph, &sight));
    return THEN(gp_sight_compute(sight, last / 2, NULL));
}

static gp_status with_width(int32_t width)
{
    make_grid(width, 3);
    return use_graph();
}

static gp_status with_height(int32_t height)
{
    make_grid(3, height);
    return use_graph();
}

static gp_status with_grid_tiles(int32_t count)
{
    make_grid(4096, (count - 1) / 4096 + 1);
    return use_graph();
}

static gp_status with_text_tiles(int32_t count)
{
    size_t rows = count > GP_MAX_TILES ? 4097 : 4096;
    char *text = input = malloc(rows * 4097);
    for (size_t row = 0; row < rows; row++) {
        memset(text + row * 4097, '.', 4096);
        text[row * 4097 + 4096] = '\n';
    }
    gp_grid_def def;
    gp_grid_def_init(&def);
    return gp_tilegraph_create_from_text(&def, text, rows * 4097, &graph, NULL);
}

static gp_status with_blocks(int32_t count)
{
    gp_vec3 *blocks = make_input(count, GP_MAX_TILES, sizeof *blocks);
    for (int32_t i = 0; i < count && count <= GP_MAX_TILES; i++) {
        blocks[i] = (gp_vec3){(float)(i & 4095), 0, (float)(i >> 12)};
    }
    gp_linking_def def;
    gp_linking_def_init(&def);
    return gp_tilegraph_create_from_positions(&def, blocks, count, &graph, NULL);
}

static gp_status with_cluster(int32_t count)
{
    count = count < 100000 ? count : 100000;
    gp_linking_def def;
    gp_linking_def_init(&def);
    const gp_vec3 *blocks = make_input(count, count, sizeof *blocks);
    return gp_tilegraph_create_from_positions(&def, blocks, count, &graph, NULL);
}

static gp_status with_legend(int32_t count)
{
    gp_grid_def def;
    gp_grid_def_init(&def);
    def.legend = make_input(count, GP_MAX_LEGEND, sizeof *def.legend);
    def.legend_count = count;
    return gp_tilegraph_create_from_csv(&def, "0,0", 3, &graph, NULL);
}

static gp_status with_profiles(int32_t count)
{
    make_grid(8, 8);
    for (int32_t i = 1; i < count && status == GP_STATUS_OK; i++) {
        THEN(gp_tilegraph_add_profile(graph, &(gp_profile_def){.size = 1}, &id, NULL));
    }
    return status;
}

static gp_status with_unit_size(int32_t size)
{
    make_grid(16, 16);
    THEN(gp_tilegraph_add_profile(graph, &(gp_profile_def){.size = size}, &id, NULL));
    THEN(gp_pathfinder_create(gp_tilegraph_view(graph, id), &finder));
    return THEN(gp_path_check(finder, 0, 8));
}

static gp_status with_goals(int32_t count)
{
    make_grid(4, 4);
    THEN(gp_field_create(graph, &field));
    const gp_tile *goals = make_input(count, GP_MAX_TILES, sizeof *goals);
    return THEN(gp_field_compute(field, goals, count, NULL));
}

static gp_status with_cost(int32_t cost)
{
    make_grid(4, 4);
    THEN(gp_tilegraph_set_cost(graph, 15, cost));
    return use_graph();
}

static gp_status with_extra_links(int32_t count)
{
    make_grid(64, 1);
    for (int32_t i = 0; i < count && status == GP_STATUS_OK; i++) {
        THEN(gp_tilegraph_set_link(graph, 0, 2 + i, 1));
        THEN(gp_tilegraph_set_link(graph, 2 + i, 63, 1));
    }
    return use_graph();
}

static gp_status make_walkers(int32_t capacity, int32_t speed)
{
    make_grid(4, 4);
    THEN(gp_walkers_create(graph, &(gp_walkers_def){.capacity = capacity}, &walkers, NULL));
    for (int32_t i = 0; i < capacity && status == GP_STATUS_OK; i++) {
        gp_walker_def def = {.speed = (float)speed, .initialised = 1};
        THEN(gp_walkers_add(walkers, &def, &id, NULL));
        THEN(gp_walkers_seek(walkers, id, &(gp_tile){15}, 1));
    }
    return status;
}

static gp_status with_walkers(int32_t count)
{
    make_walkers(count, 1);
    return THEN(gp_walkers_step(walkers, 5));
}

static gp_status with_speed(int32_t speed)
{
    make_walkers(1, speed);
    return THEN(gp_walkers_step(walkers, 1));
}

static gp_status with_teams(int32_t count)
{
    make_walkers(1, 1);
    return THEN(gp_walkers_set_team(walkers, id, count - 1, 0));
}

static gp_status with_behaviours(int32_t count)
{
    make_walkers(1, 1);
    gp_chase *made[GP_MAX_BEHAVIOURS + 1] = {0};
    for (int32_t i = 0; i < count && i < GP_MAX_BEHAVIOURS + 1; i++) {
        THEN(gp_chase_create_on(walkers, &(gp_chase_def){.capacity = 1}, &made[i], NULL));
    }
    for (int32_t i = 0; i < GP_MAX_BEHAVIOURS + 1; i++) {
        gp_chase_destroy(made[i]);
    }
    return status;
}

static gp_status with_step_seconds(int32_t seconds)
{
    make_walkers(1, 0);
    return THEN(gp_walkers_step(walkers, seconds));
}

static gp_status with_path_tiles(int32_t count)
{
    make_walkers(1, 1);
    const gp_tile *tiles = make_input(count, GP_MAX_TILES, sizeof *tiles);
    return THEN(gp_walkers_follow(walkers, id, tiles, count));
}

static gp_status try_chase(int32_t capacity, int32_t target, int32_t seconds)
{
    make_grid(4, 4);
    THEN(gp_chase_create(graph, &(gp_chase_def){.capacity = capacity}, &chase, NULL));
    THEN(gp_chase_move_target(chase, target, &(gp_vec3){3, 3, 0}, 0));
    gp_chaser_def def = {.target = target, .speed = 1, .random_chance = 0.5F};
    for (int32_t i = 0; i < capacity && status == GP_STATUS_OK; i++) {
        THEN(gp_chase_add(chase, &def, rng, &id, NULL));
    }
    return THEN(gp_chase_step(chase, seconds));
}

static gp_status with_chasers(int32_t count)
{
    return try_chase(count, 0, 2);
}

static gp_status with_chase_targets(int32_t count)
{
    return try_chase(1, count - 1, 2);
}

static gp_status with_chase_tiles(int32_t count)
{
    return try_chase(1, 0, count);
}

static gp_status try_patrol(int32_t capacity, int32_t waypoints, int32_t target, double seconds)
{
    make_grid(4, 4);
    THEN(gp_patrol_create(graph, &(gp_patrol_def){.capacity = capacity}, &patrol, NULL));
    gp_guard_def def;
    gp_guard_def_init(&def);
    gp_vec3 *places = make_input(waypoints, GP_MAX_WAYPOINTS, sizeof *places);
    places[0].x = 3;
    def.waypoints = places;
    def.waypoint_count = waypoints;
    def.reverses = 1;
    for (int32_t i = 0; i < capacity && status == GP_STATUS_OK; i++) {
        THEN(gp_patrol_add(patrol, &def, NULL, NULL, NULL));
    }
    THEN(gp_patrol_set_target(patrol, target, &(gp_vec3){30, 30, 0}));
    return THEN(gp_patrol_step(patrol, seconds));
}

static gp_status with_guards(int32_t count)
{
    return try_patrol(count, 2, 0, 1);
}

static gp_status with_waypoints(int32_t count)
{
    return try_patrol(1, count, 0, 100);
}

static gp_status with_patrol_targets(int32_t count)
{
    return try_patrol(1, 2, count - 1, 1);
}

static gp_status with_patrol_tiles(int32_t count)
{
    return try_patrol(1, 2, 0, count / 2.0); /* at the speed of a chase */
}

/* The first is the body's launch, and then it hits a wall each second. */
static gp_status with_bounces(int32_t count)
{
    make_grid(2, 2);
    THEN(gp_arena_create_on(graph, &(gp_arena_def){.capacity = 1}, &arena, NULL));
    gp_body_def def = {.size = {1, 1}, .speed = 1, .direction = {1, 0}};
    THEN(gp_arena_add(arena, &def, NULL, NULL, NULL));
    return THEN(gp_arena_step(arena, count - 0.5));
}

static gp_status with_bodies(int32_t count)
{
    THEN(gp_arena_create(&(gp_arena_def){.max = {9, 9}, .capacity = count}, &arena, NULL));
    for (int32_t i = 0; i < count && status == GP_STATUS_OK; i++) {
        THEN(
            gp_arena_add(arena, &(gp_body_def){.speed = 1, .direction = {3, 4}}, NULL, NULL, NULL));
    }
    return THEN(gp_arena_step(arena, 100));
}

static gp_status with_dice(int32_t count)
{
    THEN(gp_rng_create(1, &rng));
    return THEN(gp_rng_dice(rng, count, 1) == count ? GP_STATUS_OK : GP_STATUS_TOO_LARGE);
}

static gp_status with_figure(int32_t hp)
{
    gp_fighter giant = {.hp = hp, .max_hp = hp};
    return gp_fighter_take_blow(&giant, NULL, 1, NULL, NULL);
}

static gp_status with_level(int32_t level)
{
    gp_fighter goblin = {.hp = 1, .max_hp = 1};
    return gp_fighter_scale(&goblin, NULL, level, &goblin, NULL);
}

static gp_status with_spread_steps(int32_t count)
{
    gp_duel_def duel;
    gp_duel_def_init(&duel);
    duel.rules.spread = 20;
    duel.rules.spread_steps = count;
    gp_odds odds;
    THEN(gp_combat_odds(&duel.rules, &duel.hero, &duel.monster, GP_PLAY_ATTACK, NULL, &odds, NULL));
    return THEN(
        gp_combat_odds(&duel.rules, &duel.hero, &duel.monster, GP_PLAY_BEST, NULL, &odds, NULL));
}

static gp_status with_stages(int32_t count)
{
    gp_campaign_def def;
    gp_campaign_def_init(&def);
    gp_fighter *stages = make_input(count, GP_MAX_STAGES, sizeof *stages);
    for (int32_t i = 0; i < count && count <= GP_MAX_STAGES; i++) {
        stages[i] = def.stages[0];
    }
    def.stages = stages;
    def.stage_count = count;
    return gp_campaign_create(&def, &campaign, NULL);
}

/* Neither side can hurt the other, so every run meets the limit on turns. */
static gp_status simulate(int32_t runs, int32_t turns, int32_t stays)
{
    gp_simulation_def def;
    gp_simulation_def_init(&def);
    def.runs = runs;
    def.turn_limit = turns;
    def.stay_limit = stays;
    gp_fighter harmless = {.hp = 1, .max_hp = 1};
    gp_tally tally;
    THEN(gp_rng_create(1, &rng));
    return THEN(gp_combat_simulate(NULL, &harmless, &harmless, &def, rng, &tally, NULL));
}

static gp_status with_runs(int32_t count)
{
    return simulate(count, 1, 0);
}

static gp_status with_turns(int32_t count)
{
    return simulate(1, count, 0);
}

static gp_status with_stays(int32_t count)
{
    return simulate(1, 1, count);
}

enum {
    TOO_LARGE = GP_STATUS_TOO_LARGE,
    INVALID = GP_STATUS_INVALID_ARGUMENT, /* for a value that is out of range, and is not a size */
    QUICK = false,
    SLOW = true /* done only if GRIDPLAY_THOROUGH is set */
};

#define LIMIT(constant, work) #constant " " #work, work, constant

static const struct limit {
    const char *name;
    gp_status (*work)(int32_t amount);
    int32_t most;
    gp_status refusal;
    bool is_slow;
} limits[] = {
    {LIMIT(GP_MAX_SIDE, with_width), TOO_LARGE, QUICK},
    {LIMIT(GP_MAX_SIDE, with_height), TOO_LARGE, QUICK},
    {LIMIT(GP_MAX_TILES, with_grid_tiles), TOO_LARGE, SLOW},
    {LIMIT(GP_MAX_TILES, with_text_tiles), TOO_LARGE, SLOW},
    {LIMIT(GP_MAX_TILES, with_blocks), TOO_LARGE, SLOW},
    {LIMIT(GP_MAX_TILES, with_goals), TOO_LARGE, SLOW},
    {LIMIT(GP_MAX_TILES, with_path_tiles), TOO_LARGE, SLOW},
    {LIMIT(GP_MAX_CLUSTER, with_cluster), TOO_LARGE, QUICK},
    {LIMIT(GP_MAX_LEGEND, with_legend), TOO_LARGE, QUICK},
    {LIMIT(GP_MAX_PROFILES, with_profiles), TOO_LARGE, QUICK},
    {LIMIT(GP_MAX_UNIT_SIZE, with_unit_size), INVALID, QUICK},
    {LIMIT(GP_MAX_COST, with_cost), INVALID, QUICK},
    {LIMIT(GP_MAX_EXTRA_LINKS, with_extra_links), TOO_LARGE, QUICK},
    {LIMIT(GP_MAX_CROWD, with_walkers), TOO_LARGE, SLOW},
    {LIMIT(GP_MAX_CROWD, with_chasers), TOO_LARGE, SLOW},
    {LIMIT(GP_MAX_CROWD, with_guards), TOO_LARGE, SLOW},
    {LIMIT(GP_MAX_CROWD, with_bodies), TOO_LARGE, SLOW},
    {LIMIT(GP_MAX_BOUNCES, with_bounces), TOO_LARGE, QUICK},
    {LIMIT(GP_MAX_TEAMS, with_teams), INVALID, QUICK},
    {LIMIT(GP_MAX_BEHAVIOURS, with_behaviours), TOO_LARGE, QUICK},
    {LIMIT(GP_MAX_WALK_SPEED, with_speed), INVALID, QUICK},
    {LIMIT(GP_MAX_STEP_SECONDS, with_step_seconds), TOO_LARGE, QUICK},
    {LIMIT(GP_MAX_STEP_TILES, with_chase_tiles), TOO_LARGE, QUICK},
    {LIMIT(GP_MAX_STEP_TILES, with_patrol_tiles), TOO_LARGE, QUICK},
    {LIMIT(GP_MAX_CHASE_TARGETS, with_chase_targets), INVALID, QUICK},
    {LIMIT(GP_MAX_PATROL_TARGETS, with_patrol_targets), INVALID, QUICK},
    {LIMIT(GP_MAX_WAYPOINTS, with_waypoints), TOO_LARGE, QUICK},
    {LIMIT(GP_MAX_DICE, with_dice), TOO_LARGE, QUICK},
    {LIMIT(GP_MAX_FIGURE, with_figure), TOO_LARGE, QUICK},
    {LIMIT(GP_MAX_LEVEL, with_level), TOO_LARGE, QUICK},
    {LIMIT(GP_MAX_SPREAD_STEPS, with_spread_steps), TOO_LARGE, QUICK},
    {LIMIT(GP_MAX_STAGES, with_stages), TOO_LARGE, QUICK},
    {LIMIT(GP_MAX_RUNS, with_runs), TOO_LARGE, QUICK},
    {LIMIT(GP_MAX_TURNS, with_turns), TOO_LARGE, QUICK},
    {LIMIT(GP_MAX_TURNS, with_stays), TOO_LARGE, QUICK},
};

static void expect(const char *name, task job, gp_status expected)
{
    gp_status got = run_confined(job);
    if (got != expected) {
        fail_msg("%s, given %d: %s", name, (int)job.amount,
                 got == KILLED ? "crashed, or ran out of stack or time" : gp_status_text(got));
    }
}

static void require_listed(const char *line)
{
    const char *name = line + strlen("#define ");
    size_t length = strcspn(name, " ") + 1;
    for (int32_t i = 0; i < COUNT(limits); i++) {
        if (strncmp(limits[i].name, name, length) == 0) {
            return;
        }
    }
    fail_msg("%.*s has no test here", (int)length, name);
}

TEST(every_limit_is_listed)
{
    visit_header_lines("#define GP_MAX_", require_listed);
}

TEST(work_at_each_limit_is_done_on_a_small_stack)
{
    for (const struct limit *limit = limits; limit < limits + COUNT(limits); limit++) {
        if (!limit->is_slow || getenv("GRIDPLAY_THOROUGH")) {
            expect(limit->name, (task){limit->work, limit->most, 0, 300}, GP_STATUS_OK);
        }
    }
}

enum {
    MEGABYTES = 48,
    SECONDS = 5
};

TEST(work_past_each_limit_is_refused_with_little_memory_and_time)
{
    for (const struct limit *limit = limits; limit < limits + COUNT(limits); limit++) {
        expect(limit->name, (task){limit->work, limit->most + 1, MEGABYTES, SECONDS},
               limit->refusal);
        expect(limit->name, (task){limit->work, INT32_MAX, MEGABYTES, SECONDS}, limit->refusal);
    }
}

static gp_status play_scenario(int32_t seed)
{
    static scenario game;
    scenario_create(&game, (uint64_t)seed);
    scenario_play_until(&game, SCENARIO_FRAMES);
    return GP_STATUS_OK;
}

TEST(the_scenario_plays_on_a_small_stack)
{
    expect("the scenario", (task){play_scenario, 1, 0, 300}, GP_STATUS_OK);
}

static gp_status use_stack(int32_t last)
{
    volatile uint8_t bytes[2 * STACK_SIZE];
    for (int32_t i = COUNT(bytes) - 1; i >= last; i--) {
        bytes[i] = 0;
    }
    return bytes[last];
}

TEST(the_caps_are_in_force)
{
#if !defined(__linux__)
    skip();
#endif
    if (IS_SANITIZED || PTHREAD_STACK_MIN > STACK_SIZE) {
        skip();
    }
    expect("the stack", (task){use_stack, 0, 0, SECONDS}, KILLED);
    expect("memory", (task){with_grid_tiles, GP_MAX_TILES, MEGABYTES, SECONDS},
           GP_STATUS_OUT_OF_MEMORY);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_limit_is_listed),
        cmocka_unit_test(work_at_each_limit_is_done_on_a_small_stack),
        cmocka_unit_test(work_past_each_limit_is_refused_with_little_memory_and_time),
        cmocka_unit_test(the_scenario_plays_on_a_small_stack),
        cmocka_unit_test(the_caps_are_in_force),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
