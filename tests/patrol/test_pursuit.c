/* Guards get to what they have seen, and never stand frozen. */
#include "scene.h"

#include "../support/random_graph.h"

TEST(guard_goes_round_a_long_wall_that_hides_its_target)
{
    const float leashes[] = {INFINITY, 45};
    for (int32_t i = 0; i < COUNT(leashes); i++) {
        gp_grid_def grid;
        gp_grid_def_init(&grid);
        grid.width = 40;
        grid.height = 9;
        grid.origin = (gp_vec3){-0.5F, -0.5F, 0};
        gp_tilegraph *graph;
        assert_ok(gp_tilegraph_create_grid(&grid, &graph, NULL));
        for (int32_t x = 0; x < 39; x++) {
            assert_ok(gp_tilegraph_set_solid(graph, 4 * 40 + x, 1));
            assert_ok(gp_tilegraph_set_opaque(graph, 4 * 40 + x, x >= 7));
        }
        gp_guard_def def;
        gp_guard_def_init(&def);
        def.home = (gp_vec3){0, 2, 0};
        def.pattern = GP_PATTERN_NONE;
        def.leash_radius = leashes[i];
        def.cooldown = 1000;
        scene play = open_scene_on(graph, &def);
        put_target(&play, 0, 0, 6);
        assert_story(&play, 35, "chase");
        assert_int_equal(count_events(&play, 565, GP_PATROL_CHANGED), 1);
        assert_int_equal(guard_of(&play).state, GP_GUARD_ATTACKING);
        close_scene(&play);
    }
}

TEST(host_may_walk_a_guard_out_of_sight_of_a_target_that_stands_still)
{
    gp_guard_def def = plain_guard(0, 0);
    scene play = open_scene(NULL, &def);
    put_target(&play, 0, 4, 0);
    assert_story(&play, 1, "chase go(4,0)");
    gp_guard_report report = {play.id, {0, 30, 0}, .hidden = 1};
    assert_ok(gp_patrol_report(play.patrol, &report, 1, NULL));
    assert_story(&play, 100, "");
    put_target(&play, 0, 9, 0);
    assert_story(&play, 1, "return go(0,0)");
    close_scene(&play);
}

TEST(archer_walks_to_the_bank_and_shoots)
{
    gp_guard_def def = plain_guard(0, 0);
    def.attack_range = 2;
    scene play = open_scene("......", &def);
    assert_ok(gp_tilegraph_set_solid(play.graph, 4, 1));
    put_target(&play, 0, 5, 0);
    assert_story(&play, 3.5, "chase attack@3 hit0@3");
    close_scene(&play);
}

TEST(leashed_guard_takes_a_costlier_path_that_stays_inside)
{
    gp_guard_def def = plain_guard(0, 0);
    def.leash_radius = 2;
    scene play = open_scene("..../..../....", &def);
    for (int32_t x = 0; x < 3; x++) {
        assert_ok(gp_tilegraph_set_cost(play.graph, 4 + x, 200));
    }
    put_target(&play, 0, 0, 2);
    assert_story(&play, 1.5, "chase attack@1 hit0@1");
    close_scene(&play);
}

/* A river runs down column 40, and another parts the west bank's halves but for its far end. */
static gp_tilegraph *make_rivers(void)
{
    gp_grid_def grid;
    gp_grid_def_init(&grid);
    grid.width = grid.height = 80;
    grid.origin = (gp_vec3){-0.5F, -0.5F, 0};
    gp_tilegraph *graph;
    assert_ok(gp_tilegraph_create_grid(&grid, &graph, NULL));
    for (int32_t i = 0; i < 80; i++) {
        assert_ok(gp_tilegraph_set_solid(graph, i * 80 + 40, 1));
        assert_ok(gp_tilegraph_set_solid(graph, 40 * 80 + i, i > 0 && i <= 40));
    }
    return graph;
}

TEST(archer_goes_any_distance_for_a_place_to_shoot_from)
{
    const float ranges[] = {GP_AUTO, 100};
    for (int32_t i = 0; i < COUNT(ranges); i++) {
        gp_guard_def def = plain_guard(39, 39);
        def.attack_range = 2;
        def.notice_range = 6;
        def.give_up_range = ranges[i];
        def.cooldown = 1000;
        scene play = open_scene_on(make_rivers(), &def);
        put_target(&play, 0, 41, 44);
        assert_story(&play, 100, "chase attack@83 hit0@83");
        close_scene(&play);
    }
}

TEST(leashed_guard_that_was_shut_out_heeds_a_new_bridge_and_a_new_place)
{
    for (int is_placed = 0; is_placed < 2; is_placed++) {
        gp_guard_def def = plain_guard(30, 39);
        def.leash_radius = 20;
        def.cooldown = 1000;
        scene play = open_scene_on(make_rivers(), &def);
        for (int32_t x = 28; x <= 31; x++) {
            put_target(&play, 0, (float)x, 43);
            set_wall(&play, 70, x, 1);
            assert_story(&play, 1, "");
        }
        assert_ok(is_placed
                      ? gp_walkers_place(gp_patrol_walkers(play.patrol), play.id, 41 * 80 + 30, 0)
                      : gp_tilegraph_set_solid(play.graph, 40 * 80 + 12, 0));
        assert_int_equal(count_events(&play, 60, GP_PATROL_ATTACKED), 1);
        close_scene(&play);
    }
}

static double ground_gap(const gp_tilegraph *graph, gp_tile a, gp_tile b)
{
    gp_vec3 from;
    gp_vec3 to;
    assert_ok(gp_tilegraph_position(graph, a, &from));
    assert_ok(gp_tilegraph_position(graph, b, &to));
    return hypot((double)from.x - to.x, (double)from.y - to.y);
}

/* Whether steps within the leash lead to a tile with a clear shot: by trying every pair. */
static bool could_get_a_shot(const gp_tilegraph *graph, gp_tile home, gp_tile target,
                             const gp_guard_def *def)
{
    gp_tile found[144] = {home};
    bool is_found[144] = {false};
    is_found[home] = true;
    for (int32_t next = 0, count = 1; next < count; next++) {
        if (ground_gap(graph, found[next], target) <= def->attack_range &&
            gp_sight_is_clear(graph, found[next], target)) {
            return true;
        }
        for (gp_tile tile = 0; tile < gp_tilegraph_tile_count(graph); tile++) {
            if (!is_found[tile] && gp_tilegraph_can_step(graph, found[next], tile) &&
                ground_gap(graph, home, tile) <= def->leash_radius) {
                is_found[tile] = true;
                found[count++] = tile;
            }
        }
    }
    return false;
}

TEST(guard_strikes_whatever_it_sees_and_could_get_at_and_otherwise_stays_home)
{
    gp_rng *rng = make_rng(5);
    int32_t outcomes[2] = {0};
    for (int32_t round = 0; round < 3000; round++) {
        gp_tilegraph *graph = make_random_graph(rng, round % SHAPE_BLOCKS, round / 3 % 16, 12);
        for (gp_tile tile = 0; tile < gp_tilegraph_tile_count(graph); tile++) {
            bool is_wall = gp_tilegraph_is_solid(graph, tile) && gp_rng_chance(rng, 0.3);
            assert_ok(gp_tilegraph_set_opaque(graph, tile, is_wall));
        }
        gp_tile home = random_open_tile(graph, rng);
        gp_tile target = random_tile(graph, rng);
        if (gp_tilegraph_is_solid(graph, home) || !gp_sight_is_clear(graph, home, target)) {
            gp_tilegraph_destroy(graph);
            continue;
        }
        gp_guard_def def = plain_guard(0, 0);
        assert_ok(gp_tilegraph_position(graph, home, &def.home));
        def.notice_range = 20;
        def.attack_range = 2.1F;
        def.leash_radius = round % 2 ? INFINITY : (float)gp_rng_range(rng, 1, 8) + 0.03F;
        def.cooldown = 1000;
        bool can = could_get_a_shot(graph, home, target, &def);
        scene play = open_scene_on(graph, &def);
        gp_vec3 place;
        assert_ok(gp_tilegraph_position(graph, target, &place));
        assert_ok(gp_patrol_set_target(play.patrol, 0, &place));
        assert_int_equal(count_events(&play, 300, GP_PATROL_CHANGED), can ? 2 : 0);
        assert_int_equal(guard_of(&play).state, can ? GP_GUARD_ATTACKING : GP_GUARD_IDLE);
        outcomes[can]++;
        close_scene(&play);
    }
    assert_true(outcomes[0] > 200 && outcomes[1] > 200);
    gp_rng_destroy(rng);
}

static void assert_keeps_moving(scene *play)
{
    for (int span = 0; span < 8; span++) {
        gp_vec3 before = guard_of(play).position;
        bool has_moved = false;
        for (int frame = 0; frame < 4; frame++) {
            assert_ok(gp_patrol_step(play->patrol, 0.4));
            gp_vec3 after = guard_of(play).position;
            has_moved |= after.x != before.x || after.y != before.y;
        }
        assert_true(has_moved);
        assert_int_equal(guard_of(play).state, GP_GUARD_PATROLLING);
    }
}

TEST(guard_with_any_pattern_keeps_moving_in_any_small_room)
{
    gp_rng *rng = make_rng(2);
    for (int32_t round = 0; round < 3000; round++) {
        gp_tilegraph *graph = make_random_graph(rng, round % SHAPE_BLOCKS, 0, 5);
        gp_tile home = random_open_tile(graph, rng);
        bool has_room = false;
        for (int32_t direction = 0; direction < GP_DIRECTION_COUNT; direction++) {
            has_room |= gp_tilegraph_neighbour(graph, home, direction) != GP_NO_TILE;
        }
        scene play = {.graph = graph};
        gp_patrol_def crowd = {.capacity = 1, .queue = round % 2};
        assert_ok(gp_patrol_create(graph, &crowd, &play.patrol, NULL));
        gp_guard_def def;
        gp_guard_def_init(&def);
        assert_ok(gp_tilegraph_position(graph, home, &def.home));
        def.pattern = gp_rng_range(rng, GP_PATTERN_SAMPLED, GP_PATTERN_SQUARE);
        def.sample_size = gp_rng_range(rng, 1, 3);
        if (has_room) {
            assert_ok(gp_patrol_add(play.patrol, &def, rng, &play.id, NULL));
            assert_keeps_moving(&play);
        }
        close_scene(&play);
    }
    gp_rng_destroy(rng);
}

enum {
    GUARDS = 4
};

/* One that nobody is on, or is coming to. */
static bool has_free_neighbour(const scene *play, const gp_vec3 *position)
{
    gp_tile tile = gp_tilegraph_locate(play->graph, position);
    gp_walker walkers[GUARDS];
    assert_ok(gp_walkers_get_all(gp_patrol_walkers(play->patrol), walkers, GUARDS));
    bool has_one = false;
    for (int32_t direction = 0; direction < GP_DIRECTION_COUNT; direction++) {
        gp_tile next = gp_tilegraph_neighbour(play->graph, tile, direction);
        bool is_free = next != GP_NO_TILE;
        for (int32_t i = 0; i < GUARDS; i++) {
            is_free &= walkers[i].tile != next && walkers[i].next_tile != next;
        }
        has_one |= is_free;
    }
    return has_one;
}

TEST(guards_that_take_up_tiles_all_keep_moving_in_one_small_room)
{
    const char *const rooms[] = {".../.../...", "..../....", "........", "...../.#.#./....."};
    gp_rng *rng = make_rng(4);
    for (int32_t round = 0; round < 200; round++) {
        scene play = {.graph = make_map(round / 4 % 2, rooms[round % 4])};
        gp_patrol_def crowd = {.capacity = GUARDS, .queue = 1};
        assert_ok(gp_patrol_create(play.graph, &crowd, &play.patrol, NULL));
        gp_guard_def def;
        gp_guard_def_init(&def);
        for (int32_t i = 0; i < GUARDS; i++) {
            def.pattern = gp_rng_range(rng, GP_PATTERN_SAMPLED, GP_PATTERN_SQUARE);
            gp_tilegraph_position(play.graph, random_open_tile(play.graph, rng), &def.home);
            assert_ok(gp_patrol_add(play.patrol, &def, rng, NULL, NULL));
        }
        int32_t frames_still[GUARDS] = {0};
        for (int frame = 0; frame < 200; frame++) {
            gp_vec3 before[GUARDS];
            memcpy(before, gp_patrol_positions(play.patrol, NULL), sizeof before);
            assert_ok(gp_patrol_step(play.patrol, 0.93)); /* out of time with any pacing */
            for (int32_t i = 0; i < GUARDS; i++) {
                gp_vec3 after = gp_patrol_positions(play.patrol, NULL)[i];
                bool is_still = after.x == before[i].x && after.y == before[i].y;
                frames_still[i] =
                    is_still && has_free_neighbour(&play, &after) ? frames_still[i] + 1 : 0;
                assert_in_range(frames_still[i], 0, 15);
            }
        }
        close_scene(&play);
    }
    gp_rng_destroy(rng);
}

TEST(guard_paces_near_home_and_never_off_a_ledge)
{
    gp_guard_def def = plain_guard(5, 0);
    def.pattern = GP_PATTERN_BACK_AND_FORTH;
    scene play = open_scene("...........", &def);
    assert_ok(gp_tilegraph_set_link(play.graph, 7, 6, 0));
    float least = 5;
    float most = 5;
    for (int second = 0; second < 100; second++) {
        story_of(&play, 1);
        least = fminf(least, guard_of(&play).position.x);
        most = fmaxf(most, guard_of(&play).position.x);
    }
    assert_near(least, 3, 0);
    assert_near(most, 6, 0);
    close_scene(&play);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(guard_goes_round_a_long_wall_that_hides_its_target),
        cmocka_unit_test(host_may_walk_a_guard_out_of_sight_of_a_target_that_stands_still),
        cmocka_unit_test(archer_walks_to_the_bank_and_shoots),
        cmocka_unit_test(archer_goes_any_distance_for_a_place_to_shoot_from),
        cmocka_unit_test(leashed_guard_that_was_shut_out_heeds_a_new_bridge_and_a_new_place),
        cmocka_unit_test(leashed_guard_takes_a_costlier_path_that_stays_inside),
        cmocka_unit_test(guard_strikes_whatever_it_sees_and_could_get_at_and_otherwise_stays_home),
        cmocka_unit_test(guard_with_any_pattern_keeps_moving_in_any_small_room),
        cmocka_unit_test(guards_that_take_up_tiles_all_keep_moving_in_one_small_room),
        cmocka_unit_test(guard_paces_near_home_and_never_off_a_ledge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
