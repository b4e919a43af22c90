/* Every options and definition struct, as a C programmer writes it by habit: zeroed, and with one
 * designated field. Each gives the right answer, or a refusal that says why. */
#include "../support/test.h"

static gp_tilegraph *graph;
static gp_rng *rng;
static gp_error error;

#define assert_refused(call, words)    \
    do {                               \
        assert_invalid(call);          \
        assert_mentions(error, words); \
    } while (0)

TEST(maps_are_refused_or_right)
{
    gp_tilegraph *made;
    assert_refused(gp_tilegraph_create_grid(&(gp_grid_def){0}, &made, &error), " is 0");
    assert_refused(gp_tilegraph_create_grid(&(gp_grid_def){.width = 4}, &made, &error), " is 0");
    assert_refused(gp_tilegraph_create_from_text(&(gp_grid_def){0}, "..", 2, &made, &error),
                   "tile_size is 0");
    assert_ok(gp_tilegraph_create_from_text(&(gp_grid_def){.tile_size = 8}, "..", 2, &made, NULL));
    assert_true(gp_tilegraph_can_step(made, 0, 1));
    gp_tilegraph_destroy(made);

    const gp_vec3 blocks[] = {{0, 0, 0}, {0, 0, 1}};
    const gp_linking_def flat[] = {{0}, {.distance = 2}, {.distance = 2, .tolerance = 0.5F}};
    for (int i = 0; i < COUNT(flat); i++) {
        assert_refused(gp_tilegraph_create_from_positions(&flat[i], blocks, 2, &made, &error),
                       "gp_linking_def_init");
    }
    gp_linking_def linking = {.plane = GP_PLANE_XZ};
    assert_refused(gp_tilegraph_create_from_positions(&linking, blocks, 2, &made, &error), " is 0");

    int32_t profile;
    assert_refused(gp_tilegraph_add_profile(graph, &(gp_profile_def){0}, &profile, &error),
                   "gp_profile_def_init");
    assert_refused(gp_tilegraph_add_profile(graph, &(gp_profile_def){.flies = 1}, &profile, &error),
                   "gp_profile_def_init");
    assert_ok(gp_tilegraph_add_profile(graph, &(gp_profile_def){.size = 1}, &profile, NULL));
}

TEST(paths_and_fields_have_no_limit_and_routes_are_refused)
{
    gp_pathfinder *finder;
    gp_path path;
    assert_ok(gp_pathfinder_create(graph, &finder));
    assert_ok(gp_path_find(finder, 0, 7, &(gp_path_options){0}, &path));
    assert_int_equal(path.length, 8);
    assert_ok(gp_path_find(finder, 0, 7, &(gp_path_options){.stop_beside = 1}, &path));
    assert_int_equal(path.length, 7);
    assert_refused(gp_path_generate(finder, &(gp_route_def){0}, rng, &path, &error), "_init");
    assert_refused(gp_path_generate(finder, &(gp_route_def){.goal = 7}, rng, &path, &error),
                   "_init");
    gp_pathfinder_destroy(finder);

    gp_field *field;
    assert_ok(gp_field_create(graph, &field));
    assert_ok(gp_field_compute(field, &(gp_tile){0}, 1, &(gp_field_options){0}));
    assert_near(gp_field_distance(field, 7), 7, 0);
    assert_ok(
        gp_field_compute(field, &(gp_tile){0}, 1, &(gp_field_options){.kind = GP_FIELD_FLEE}));
    assert_int_equal(gp_field_next(field, 5), 6);
    gp_field_destroy(field);
}

static int32_t count_seen(const gp_sight_options *options)
{
    gp_sight *sight;
    int32_t count;
    assert_ok(gp_sight_create(graph, &sight));
    assert_ok(gp_sight_compute(sight, 2, options));
    gp_sight_tiles(sight, &count);
    assert_int_equal(gp_sight_can_see(graph, 2, 7, options), gp_sight_is_visible(sight, 7));
    gp_sight_destroy(sight);
    return count;
}

TEST(sight_has_no_limit)
{
    assert_int_equal(count_seen(&(gp_sight_options){0}), 8);
    assert_int_equal(count_seen(&(gp_sight_options){.facing = {1, 0}}), 6);
    assert_int_equal(count_seen(&(gp_sight_options){.radius = 1}), 3);
    gp_sight_options blind;
    gp_sight_options_init(&blind);
    blind.radius = 0;
    assert_int_equal(count_seen(&blind), 1);
}

static gp_tile tile_after_order(const gp_walker_def *def, const gp_order_def *order)
{
    gp_walkers *crowd;
    gp_walker walker;
    assert_ok(gp_walkers_create(graph, &(gp_walkers_def){.capacity = 1}, &crowd, NULL));
    assert_ok(gp_walkers_add(crowd, def, &walker.id, NULL));
    assert_ok(gp_walkers_seek(crowd, walker.id, &(gp_tile){7}, 1));
    assert_true(!order || gp_walkers_order(crowd, walker.id, order, NULL) == GP_STATUS_OK);
    assert_ok(gp_walkers_step(crowd, 3));
    assert_ok(gp_walkers_get(crowd, walker.id, &walker));
    gp_walkers_destroy(crowd);
    return walker.tile;
}

TEST(walkers_walk)
{
    gp_walkers *crowd;
    assert_refused(gp_walkers_create(graph, &(gp_walkers_def){0}, &crowd, &error), "capacity is 0");
    assert_refused(gp_walkers_create(graph, &(gp_walkers_def){.queue = 1}, &crowd, &error),
                   "capacity is 0");
    assert_int_equal(tile_after_order(&(gp_walker_def){0}, NULL), 3);
    assert_int_equal(tile_after_order(&(gp_walker_def){.tile = 2}, NULL), 5);
    assert_int_equal(tile_after_order(&(gp_walker_def){0}, &(gp_order_def){0}), 0);
    gp_order_def order = {.tiles = &(gp_tile){2}, .tile_count = 1};
    assert_int_equal(tile_after_order(&(gp_walker_def){0}, &order), 2);
    gp_walker_def still;
    gp_walker_def_init(&still);
    still.speed = 0;
    assert_int_equal(tile_after_order(&still, NULL), 0);
}

/* Returns a bit for each kind of event. */
static int play_chaser(const gp_chase_def *rules, const gp_chaser_def *def, double seconds)
{
    gp_chase *chase;
    assert_ok(gp_chase_create(graph, rules, &chase, NULL));
    assert_ok(gp_chase_move_target(chase, 0, &(gp_vec3){7, 0, 0}, 0));
    gp_status status = gp_chase_add(chase, def, rng, NULL, &error);
    assert_ok(gp_chase_step(chase, seconds));
    int32_t count;
    int kinds = 0;
    for (const gp_chase_event *event = gp_chase_events(chase, &count); count > 0; count--) {
        kinds |= 1 << event++->kind;
    }
    gp_chase_destroy(chase);
    return status == GP_STATUS_OK ? kinds : -1;
}

TEST(chasers_catch)
{
    gp_chase *chase;
    assert_refused(gp_chase_create(graph, &(gp_chase_def){0}, &chase, &error), "capacity is 0");
    const int both = 1 << GP_CHASE_CAUGHT | 1 << GP_CHASE_LANDED_NEAR;
    gp_chase_def rules = {.capacity = 1};
    assert_int_equal(play_chaser(&rules, &(gp_chaser_def){0}, 9), both);
    assert_int_equal(play_chaser(&rules, &(gp_chaser_def){.tile = 3}, 5), both);
    for (int i = 0; i < 40; i++) { /* none spawns on top of its target */
        assert_int_equal(play_chaser(&rules, &(gp_chaser_def){.tile = GP_NO_TILE}, 0.9), 0);
    }
    assert_int_equal(play_chaser(&rules, &(gp_chaser_def){.team = 1}, 9), -1);
    assert_mentions(error, "gp_chaser_def_init");
    rules.catch_radius = 6.5F;
    rules.near_radius = 0.1F;
    for (int i = 0; i < 40; i++) { /* nor in a wide catch radius */
        assert_int_equal(play_chaser(&rules, &(gp_chaser_def){.tile = GP_NO_TILE}, 0.4), 0);
    }
    gp_chase_def_init(&rules);
    rules.catch_radius = rules.near_radius = 0;
    assert_int_equal(play_chaser(&rules, &(gp_chaser_def){0}, 9), 0);
}

TEST(guards_are_refused)
{
    const gp_guard_def defs[] = {{.user = 0}, {.speed = 1}, {.facing = {1, 0}, .cooldown = 1}};
    for (int by_host = 0; by_host < 2; by_host++) {
        gp_tilegraph *map = by_host ? NULL : graph;
        gp_patrol *patrol;
        assert_refused(gp_patrol_create(map, &(gp_patrol_def){0}, &patrol, &error),
                       "capacity is 0");
        assert_ok(gp_patrol_create(map, &(gp_patrol_def){.capacity = 1}, &patrol, NULL));
        for (int i = 0; i < COUNT(defs); i++) {
            assert_refused(gp_patrol_add(patrol, &defs[i], rng, NULL, &error), "gp_guard_def_init");
        }
        assert_refused(gp_patrol_report(patrol, &(gp_guard_report){0}, 1, &error),
                       by_host ? "id" : "graph");
        gp_patrol_destroy(patrol);
    }
}

TEST(an_arena_needs_room_and_a_body_may_rest)
{
    gp_arena *arena;
    assert_refused(gp_arena_create(&(gp_arena_def){.allocator = NULL}, &arena, &error), " 0");
    assert_ok(gp_arena_create(&(gp_arena_def){.capacity = 1}, &arena, NULL));
    assert_refused(gp_arena_add(arena, &(gp_body_def){.speed = 1}, rng, NULL, &error), "max");
    assert_ok(gp_arena_resize(arena, &(gp_vec2){0, 0}, &(gp_vec2){0, 0})); /* a minimised window */
    assert_ok(gp_arena_add(arena, &(gp_body_def){.speed = 1}, rng, NULL, NULL));
    gp_arena_destroy(arena);
    assert_ok(gp_arena_create_on(graph, &(gp_arena_def){.capacity = 2}, &arena, NULL));
    assert_refused(gp_arena_add(arena, &(gp_body_def){.user = 0}, NULL, NULL, &error), "rng");
    assert_ok(gp_arena_add(arena, &(gp_body_def){.position = {3, 0}}, rng, NULL, NULL));
    assert_ok(gp_arena_add(arena, &(gp_body_def){.speed = 1}, rng, NULL, NULL));
    assert_ok(gp_arena_step(arena, 0.25));
    const gp_vec2 *positions = gp_arena_positions(arena, NULL);
    assert_near(positions[0].x, 3, 0);
    assert_near(hypotf(positions[1].x, positions[1].y), 0.25, 1e-3);
    gp_arena_destroy(arena);
}

TEST(fights_are_refused)
{
    gp_duel_def usual;
    gp_duel_def_init(&usual);
    gp_duel *duel;
    gp_campaign *campaign;
    gp_strategy *strategy;
    gp_forecast forecast;
    gp_tally tally;
    for (int32_t one = 0; one < 2; one++) {
        gp_duel_def def = {.hero = one ? usual.hero : (gp_fighter){0}};
        assert_refused(gp_duel_create(&def, &duel, &error), "rules");
        assert_refused(gp_campaign_create(&(gp_campaign_def){.hero = def.hero}, &campaign, &error),
                       "stages");
        gp_combat_rules rules = {.dodge_chance = 50 * one};
        assert_refused(gp_fighter_forecast(&usual.hero, &rules, &usual.monster, &forecast, &error),
                       "dodge_heal");
        gp_fighter fighter = {.hp = 30 * one};
        assert_refused(gp_fighter_forecast(&fighter, NULL, &usual.hero, &forecast, &error),
                       "max_hp");
        gp_odds_options options = {.budget = 1000 * one};
        assert_refused(
            gp_strategy_create(NULL, &usual.hero, &usual.monster, &options, &strategy, &error),
            "gp_odds_options_init");
        gp_simulation_def runs = {.runs = 1000 * one};
        assert_refused(
            gp_combat_simulate(NULL, &usual.hero, &usual.monster, &runs, rng, &tally, &error),
            "_init");
    }
}

TEST(a_generator_has_the_defaults)
{
    gp_rng *made;
    gp_rng *usual = make_rng(7);
    assert_ok(gp_rng_create_from_def(&(gp_rng_def){.seed = 7}, &made, NULL));
    assert_int_equal(gp_rng_next(made), gp_rng_next(usual));
    gp_rng_destroy(made);
    gp_rng_destroy(usual);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(maps_are_refused_or_right),
        cmocka_unit_test(paths_and_fields_have_no_limit_and_routes_are_refused),
        cmocka_unit_test(sight_has_no_limit),
        cmocka_unit_test(walkers_walk),
        cmocka_unit_test(chasers_catch),
        cmocka_unit_test(guards_are_refused),
        cmocka_unit_test(an_arena_needs_room_and_a_body_may_rest),
        cmocka_unit_test(fights_are_refused),
        cmocka_unit_test(a_generator_has_the_defaults),
    };
    graph = make_map(GP_GRID_SQUARE4, "........");
    rng = make_rng(1);
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    gp_rng_destroy(rng);
    gp_tilegraph_destroy(graph);
    return failures;
}
