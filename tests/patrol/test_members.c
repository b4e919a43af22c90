/* Guards in a crowd with others: members as targets, towers, and what the game does to a guard. */
#include "scene.h"

static scene open_crowd(const char *rows, gp_walkers_def crowd_def, const gp_guard_def *def)
{
    scene play = {.graph = make_map(GP_GRID_SQUARE4, rows)};
    gp_walkers *crowd;
    crowd_def.capacity = 64;
    assert_ok(gp_walkers_create(play.graph, &crowd_def, &crowd, NULL));
    assert_ok(gp_patrol_create_on(crowd, &(gp_patrol_def){.capacity = 16}, &play.patrol, NULL));
    gp_walkers_destroy(crowd);
    assert_ok(gp_patrol_add(play.patrol, def, NULL, &play.id, NULL));
    return play;
}

static gp_walkers *crowd_of(const scene *play)
{
    return gp_patrol_walkers(play->patrol);
}

/* Its `user` stands in a story as "hitm" and that number. */
static gp_id add_walker(const scene *play, gp_tile tile, int32_t user, gp_tile goal)
{
    gp_id id;
    gp_walker_def def = {.tile = tile, .speed = 1, .user = user};
    assert_ok(gp_walkers_add(crowd_of(play), &def, &id, NULL));
    assert_ok(gp_walkers_follow(crowd_of(play), id, &goal, goal != GP_NO_TILE));
    return id;
}

static gp_guard_def tower_at(float x, float y, float range)
{
    gp_guard_def def = plain_guard(x, y);
    def.speed = def.chase_speed = 0;
    def.attack_range = range;
    def.target_team = 0;
    return def;
}

TEST(guard_is_after_one_member_and_no_other)
{
    gp_guard_def def = plain_guard(0, 0);
    def.cooldown = 100;
    scene play = open_crowd("............", (gp_walkers_def){0}, &def);
    add_walker(&play, 1, 1, GP_NO_TILE);
    gp_id thief = add_walker(&play, 11, 2, 3);
    assert_ok(gp_patrol_watch(play.patrol, play.id, thief, -1));
    assert_story(&play, 10, "chase@6 attack@8 hitm2@8");
    assert_int_equal(guard_of(&play).target_id, thief);
    assert_int_equal(guard_of(&play).target, -1);
    assert_int_equal(gp_patrol_events(play.patrol, NULL)->target_id, thief);
    int32_t count;
    assert_int_equal(gp_patrol_ids(play.patrol, &count)[0], play.id);
    assert_int_equal(count, 1);
    assert_invalid(gp_patrol_remove(play.patrol, thief));
    assert_ok(gp_walkers_remove(crowd_of(&play), thief));
    assert_story(&play, 10, "chase return idle@2");
    assert_int_equal(guard_of(&play).target_id, GP_NO_ID);
    close_scene(&play);
}

TEST(tower_shoots_the_nearest_creep_in_range_and_then_the_next)
{
    gp_guard_def def = tower_at(5, 1, 2.5F);
    def.cooldown = 2;
    scene play = open_crowd("............/............", (gp_walkers_def){0}, &def);
    add_walker(&play, 0, 1, 11);
    add_walker(&play, 2, 2, 11);
    assert_story(&play, 20,
                 "chase@1 attack@1 hitm2@1 hitm2@3 hitm2@5 hitm1@7 chase@8 return@8 idle@8");
    close_scene(&play);
}

TEST(tower_stands_on_a_solid_tile_by_a_profile_that_flies)
{
    gp_guard_def def = tower_at(0, 0, 3);
    scene play = open_crowd("....", (gp_walkers_def){0}, &def);
    assert_ok(gp_patrol_remove(play.patrol, play.id));
    set_wall(&play, 0, 0, 1);
    gp_profile_def flyer = {.size = 1, .flies = 1};
    assert_ok(gp_tilegraph_add_profile(play.graph, &flyer, &def.profile, NULL));
    assert_ok(gp_patrol_add(play.patrol, &def, NULL, &play.id, NULL));
    add_walker(&play, 3, 4, GP_NO_TILE);
    assert_story(&play, 1.5, "chase attack hitm4 hitm4@1");
    close_scene(&play);
}

TEST(tower_goes_on_shooting_when_its_tile_turns_solid)
{
    gp_guard_def def = tower_at(0, 0, 3);
    scene play = open_crowd("....", (gp_walkers_def){0}, &def);
    assert_ok(gp_tilegraph_set_solid(play.graph, 0, 1));
    add_walker(&play, 3, 4, GP_NO_TILE);
    assert_story(&play, 1.5, "chase attack hitm4 hitm4@1");
    assert_at(&play, 0, 0);
    close_scene(&play);
}

TEST(member_is_noticed_when_it_is_added_placed_or_changes_team)
{
    gp_guard_def def = tower_at(0, 0, 2);
    scene play = open_crowd("....................", (gp_walkers_def){0}, &def);
    assert_story(&play, 1, "");
    gp_id creep = add_walker(&play, 2, 1, GP_NO_TILE);
    assert_story(&play, 1, "chase attack hitm1");
    assert_ok(gp_walkers_place(crowd_of(&play), creep, 19, 0));
    assert_story(&play, 1, "chase return idle");
    assert_ok(gp_walkers_place(crowd_of(&play), creep, 1, 0));
    assert_story(&play, 1, "chase attack hitm1");
    assert_ok(gp_walkers_set_team(crowd_of(&play), creep, 5, 0));
    assert_story(&play, 1, "chase return idle");
    assert_ok(gp_walkers_set_team(crowd_of(&play), creep, 0, 0));
    assert_story(&play, 1, "chase attack hitm1");
    set_wall(&play, 1, 0, 1);
    assert_ok(gp_walkers_place(crowd_of(&play), creep, 2, 0));
    assert_story(&play, 1, "chase return idle");
    set_wall(&play, 1, 0, 0);
    assert_story(&play, 1, "chase attack hitm1");
    close_scene(&play);
}

TEST(nothing_is_struck_in_a_teleporter)
{
    gp_guard_def def = tower_at(0, 0, 2);
    def.cooldown = 0.4;
    scene play = open_crowd("...#................", (gp_walkers_def){0}, &def);
    assert_ok(gp_tilegraph_set_link(play.graph, 2, 19, 1));
    add_walker(&play, 1, 1, 19);
    assert_story(&play, 5, "chase attack hitm1 hitm1@0.4 hitm1@0.8 chase@1 return@1 idle@1");
    close_scene(&play);
}

TEST(large_member_is_struck_on_its_nearest_tile)
{
    gp_guard_def def = tower_at(11, 2, 1);
    scene play = open_crowd("............/............/............", (gp_walkers_def){0}, &def);
    gp_walker_def giant = {.speed = 1, .user = 3};
    assert_ok(
        gp_tilegraph_add_profile(play.graph, &(gp_profile_def){.size = 3}, &giant.profile, NULL));
    gp_id id;
    assert_ok(gp_walkers_add(crowd_of(&play), &giant, &id, NULL));
    assert_ok(gp_walkers_follow(crowd_of(&play), id, &(gp_tile){8}, 1));
    assert_story(&play, 8.5, "chase@8 attack@8 hitm3@8");
    close_scene(&play);
}

TEST(guards_that_take_up_tiles_surround_their_target)
{
    for (int32_t round = 0; round < 4; round++) {
        gp_guard_def def = plain_guard(0, 3);
        def.target_team = 0;
        def.notice_range = 20;
        def.attack_range = round % 2 ? 1.5F : 1;
        def.leash_radius = round < 2 ? INFINITY : 15;
        const char *yard =
            "........../........../........../........../........../........../..........";
        scene play = open_crowd(yard, (gp_walkers_def){.queue = 1}, &def);
        int32_t count = round % 2 ? 8 : 4;
        for (int32_t i = 1; i < count; i++) {
            assert_ok(gp_patrol_add(play.patrol, &def, NULL, NULL, NULL));
        }
        add_walker(&play, 37, 0, GP_NO_TILE);
        assert_ok(gp_patrol_step(play.patrol, 40));
        gp_guard guards[8];
        assert_ok(gp_patrol_get_all(play.patrol, guards, count));
        for (int32_t i = 0; i < count; i++) {
            assert_int_equal(guards[i].state, GP_GUARD_ATTACKING);
            for (int32_t k = 0; k < i; k++) {
                assert_memory_not_equal(&guards[i].position, &guards[k].position, sizeof(gp_vec3));
            }
        }
        close_scene(&play);
    }
}

TEST(guard_and_stranger_block_each_other_and_the_guard_keeps_moving)
{
    gp_guard_def def = plain_guard(0, 0);
    def.waypoints = (const gp_vec3[]){{7, 0, 0}, {0, 0, 0}};
    def.waypoint_count = 2;
    scene play = open_crowd("........", (gp_walkers_def){.queue = 1}, &def);
    gp_id stranger = add_walker(&play, 4, 0, GP_NO_TILE);
    int32_t returns = 0;
    for (int second = 0; second < 100; second++) {
        returns += count_events(&play, 1, GP_PATROL_REACHED);
        assert_true(guard_of(&play).position.x <= 3);
    }
    assert_true(returns >= 5);
    assert_ok(gp_walkers_remove(crowd_of(&play), stranger));
    assert_non_null(strstr(story_of(&play, 20), "reach0"));
    close_scene(&play);
}

TEST(new_waypoints_are_taken_up_at_once_or_after_a_chase)
{
    for (int is_hosted = 0; is_hosted < 2; is_hosted++) {
        gp_guard_def def = plain_guard(0, 0);
        scene play = open_scene(is_hosted ? NULL : "........", &def);
        const gp_vec3 waypoints[] = {{3, 0, 0}, {1, 0, 0}, {2, 0, 0}, {4, 0, 0}, {5, 0, 0}};
        assert_ok(gp_patrol_set_waypoints(play.patrol, play.id, waypoints, 5, NULL));
        assert_story(&play, 3.5, is_hosted ? "patrol go(3,0)" : "patrol reach0@3");
        const gp_vec3 *own = gp_patrol_waypoints(play.patrol, play.id, NULL);
        assert_ok(gp_patrol_set_waypoints(play.patrol, play.id, own + 3, 2, NULL));
        assert_story(&play, 3, is_hosted ? "go(4,0)" : "reach0@2.5");
        assert_ok(gp_patrol_set_waypoints(play.patrol, play.id, NULL, 0, NULL));
        assert_int_equal(guard_of(&play).waypoint, -1);
        assert_story(&play, 9, is_hosted ? "idle go(0,0)" : "idle@0.5");
        assert_at(&play, 0, 0);
        put_target(&play, 0, 1, 0);
        story_of(&play, 0.5);
        assert_ok(gp_patrol_set_waypoints(play.patrol, play.id, waypoints, 1, NULL));
        assert_story(&play, 0.25, "");
        assert_int_equal(guard_of(&play).state, GP_GUARD_ATTACKING);
        close_scene(&play);
    }
}

TEST(guard_is_knocked_back_and_comes_again)
{
    gp_guard_def def = plain_guard(4, 0);
    scene play = open_scene("......", &def);
    put_target(&play, 0, 5, 0);
    assert_story(&play, 0.5, "chase attack hit0");
    assert_ok(gp_walkers_place(crowd_of(&play), play.id, 1, 1));
    assert_story(&play, 4.5, "chase@1 attack@4 hit0@4");
    close_scene(&play);
}

TEST(idle_guard_that_is_placed_walks_home)
{
    gp_guard_def def = plain_guard(4, 0);
    def.facing = (gp_vec2){0, 1};
    scene play = open_scene("......", &def);
    assert_story(&play, 1, "");
    assert_ok(gp_walkers_place(crowd_of(&play), play.id, 0, 0));
    assert_story(&play, 5, "");
    assert_at(&play, 4, 0);
    assert_near(guard_of(&play).facing.y, 1, 0);
    close_scene(&play);
}

TEST(guard_that_is_turned_sees_what_was_behind_it)
{
    gp_guard_def def = plain_guard(4, 0);
    def.cone_cosine = 0.5F;
    scene play = open_scene("......", &def);
    put_target(&play, 0, 0, 0);
    assert_ok(gp_walkers_face(crowd_of(&play), play.id, &(gp_vec3){4, 9, 0}));
    assert_story(&play, 5, "");
    assert_near(guard_of(&play).facing.y, 1, 0);
    assert_ok(gp_walkers_face(crowd_of(&play), play.id, &(gp_vec3){0, 0, 0}));
    assert_story(&play, 1, "chase");
    close_scene(&play);
}

TEST(guard_carries_out_an_order_and_then_takes_up_its_duty)
{
    gp_guard_def def = plain_guard(0, 0);
    scene play = open_scene("........", &def);
    put_target(&play, 0, 2, 0);
    assert_ok(gp_walkers_follow(crowd_of(&play), play.id, &(gp_tile){6}, 1));
    assert_story(&play, 9.5, "chase@6 attack@9 hit0@9");
    close_scene(&play);
}

TEST(guard_hops_by_turns)
{
    gp_guard_def def = plain_guard(0, 0);
    def.pattern = GP_PATTERN_BACK_AND_FORTH;
    def.chase_speed = GP_AUTO;
    def.hop_height = 2;
    def.target_team = 0;
    scene play = open_crowd(".........", (gp_walkers_def){.queue = 1, .turn_based = 1}, &def);
    assert_story(&play, 0.5, "skip0 skip1");
    assert_near(fabsf(guard_of(&play).position.z), 2, 1e-5);
    assert_story(&play, 1.5, "");
    add_walker(&play, 7, 1, GP_NO_TILE);
    assert_story(&play, 1, "chase");
    assert_at(&play, 4, 0);
    assert_story(&play, 3, "attack@1 hitm1@1 hitm1@2");
    close_scene(&play);
}

TEST(shared_crowd_and_its_patrol_load_in_that_order)
{
    gp_guard_def def = plain_guard(0, 0);
    def.target_team = 0;
    scene play = open_crowd("............", (gp_walkers_def){.queue = 1}, &def);
    add_walker(&play, 11, 1, 4);
    assert_story(&play, 6.5, "chase@6");
    saved_bytes saved[2];
    SAVE(gp_walkers_save, crowd_of(&play), &saved[0]);
    SAVE(gp_patrol_save, play.patrol, &saved[1]);
    for (int i = 0; i < 2; i++) {
        assert_story(&play, 4, "attack@2.5 hitm1@2.5 hitm1@3.5");
        assert_ok(gp_walkers_load(crowd_of(&play), saved[0].bytes, saved[0].size, NULL));
        assert_invalid(gp_patrol_get(play.patrol, play.id, &(gp_guard){0}));
        assert_ok(gp_patrol_load(play.patrol, saved[1].bytes, saved[1].size, NULL));
    }
    free(saved[0].bytes);
    free(saved[1].bytes);
    close_scene(&play);
}

TEST(guard_that_moves_only_to_chase_gets_home_again)
{
    gp_guard_def def = plain_guard(0, 0);
    def.speed = 0;
    def.target_team = 0;
    scene play = open_crowd(".........", (gp_walkers_def){0}, &def);
    gp_id thief = add_walker(&play, 4, 1, GP_NO_TILE);
    assert_story(&play, 3.5, "chase attack@3 hitm1@3");
    assert_ok(gp_walkers_remove(crowd_of(&play), thief));
    assert_story(&play, 9, "chase return idle@3");
    assert_at(&play, 0, 0);
    close_scene(&play);
}

TEST(guard_that_the_crowd_holds_still_stays_so_when_it_notices_something)
{
    gp_guard_def def = plain_guard(0, 0);
    def.chase_speed = 2;
    def.target_team = 0;
    scene play = open_crowd(".........", (gp_walkers_def){0}, &def);
    assert_ok(gp_walkers_set_speed(crowd_of(&play), play.id, 0));
    add_walker(&play, 4, 1, GP_NO_TILE);
    assert_story(&play, 3, "chase");
    assert_at(&play, 0, 0);
    assert_ok(gp_walkers_set_speed(crowd_of(&play), play.id, 1));
    assert_story(&play, 3.5, "attack@3 hitm1@3");
    close_scene(&play);
}

TEST(where_tiles_are_taken_a_short_attack_range_reaches_the_next_tile)
{
    gp_guard_def def = plain_guard(0, 0);
    def.attack_range = 0.5F;
    def.target_team = 0;
    scene play = open_crowd(".........", (gp_walkers_def){.queue = 1}, &def);
    add_walker(&play, 4, 1, GP_NO_TILE);
    assert_story(&play, 3.5, "chase attack@3 hitm1@3");
    close_scene(&play);
}

TEST(of_three_members_round_a_hex_it_takes_the_lowest_id_at_any_tile_size)
{
    for (int i = 0; i < 60; i++) {
        gp_grid_def grid;
        gp_grid_def_init(&grid);
        grid.shape = GP_GRID_HEX;
        grid.tile_size = 0.16F * (float)(i + 1);
        gp_tilegraph *graph;
        assert_ok(gp_tilegraph_create_grid(&grid, &graph, NULL));
        gp_guard_def def = tower_at(0, 0, GP_AUTO);
        assert_ok(gp_tilegraph_position(graph, 120, &def.home));
        scene play = open_scene_on(graph, &def);
        gp_tile ring[6];
        assert_ok(gp_tilegraph_within(graph, 120, 1, 1, ring, 6, &(int32_t){0}));
        for (int k = 0; k < 3; k++) {
            add_walker(&play, ring[(i + 2 * k) % 6], k, GP_NO_TILE);
        }
        assert_story(&play, 0.5, "chase attack hitm0");
        close_scene(&play);
    }
}

TEST(guard_that_is_knocked_back_still_ends_each_turn_on_a_tile)
{
    for (int speed = 1; speed <= 11; speed++) {
        gp_guard_def def = plain_guard(5, 0);
        def.speed = (float)speed;
        def.waypoints = &(gp_vec3){39, 0, 0};
        def.waypoint_count = 1;
        scene play = open_crowd("........................................",
                                (gp_walkers_def){.queue = speed & 1, .turn_based = 1}, &def);
        assert_ok(gp_walkers_place(crowd_of(&play), play.id, 0, 0.05));
        for (int turn = 1; turn <= 3; turn++) {
            assert_story(&play, 1, "");
            assert_at(&play, turn * speed, 0);
        }
        close_scene(&play);
    }
}

TEST(flyer_that_stops_behind_a_thin_wall_goes_round_to_strike)
{
    gp_guard_def def = plain_guard(2, 2);
    def.chase_speed = 2;
    def.memory = 2;
    def.target_team = 0;
    scene play = open_crowd("..../..../..../....", (gp_walkers_def){.queue = 1}, &def);
    assert_ok(gp_patrol_remove(play.patrol, play.id));
    gp_profile_def flyer = {.size = 1, .flies = 1};
    assert_ok(gp_tilegraph_add_profile(play.graph, &flyer, &def.profile, NULL));
    assert_ok(gp_tilegraph_set_thin_wall(play.graph, 5, 6, 1));
    add_walker(&play, 5, 1, GP_NO_TILE);
    assert_ok(gp_patrol_add(play.patrol, &def, NULL, &play.id, NULL));
    assert_story(&play, 2.5, "chase attack@2 hitm1@2");
    close_scene(&play);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(guard_is_after_one_member_and_no_other),
        cmocka_unit_test(tower_shoots_the_nearest_creep_in_range_and_then_the_next),
        cmocka_unit_test(tower_stands_on_a_solid_tile_by_a_profile_that_flies),
        cmocka_unit_test(tower_goes_on_shooting_when_its_tile_turns_solid),
        cmocka_unit_test(member_is_noticed_when_it_is_added_placed_or_changes_team),
        cmocka_unit_test(nothing_is_struck_in_a_teleporter),
        cmocka_unit_test(large_member_is_struck_on_its_nearest_tile),
        cmocka_unit_test(guards_that_take_up_tiles_surround_their_target),
        cmocka_unit_test(guard_and_stranger_block_each_other_and_the_guard_keeps_moving),
        cmocka_unit_test(new_waypoints_are_taken_up_at_once_or_after_a_chase),
        cmocka_unit_test(guard_is_knocked_back_and_comes_again),
        cmocka_unit_test(idle_guard_that_is_placed_walks_home),
        cmocka_unit_test(guard_that_is_turned_sees_what_was_behind_it),
        cmocka_unit_test(guard_carries_out_an_order_and_then_takes_up_its_duty),
        cmocka_unit_test(guard_hops_by_turns),
        cmocka_unit_test(shared_crowd_and_its_patrol_load_in_that_order),
        cmocka_unit_test(guard_that_moves_only_to_chase_gets_home_again),
        cmocka_unit_test(guard_that_the_crowd_holds_still_stays_so_when_it_notices_something),
        cmocka_unit_test(where_tiles_are_taken_a_short_attack_range_reaches_the_next_tile),
        cmocka_unit_test(of_three_members_round_a_hex_it_takes_the_lowest_id_at_any_tile_size),
        cmocka_unit_test(guard_that_is_knocked_back_still_ends_each_turn_on_a_tile),
        cmocka_unit_test(flyer_that_stops_behind_a_thin_wall_goes_round_to_strike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
