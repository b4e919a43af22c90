/* Guards with no graph, which the host walks. */
#include "scene.h"

static void report(const scene *play, float x, int32_t trip, uint32_t hidden)
{
    gp_guard_report news;
    gp_guard_report_init(&news);
    news.id = play->id;
    news.position.x = x;
    news.trip = trip;
    news.hidden = hidden;
    assert_ok(gp_patrol_report(play->patrol, &news, 1, NULL));
}

TEST(host_is_asked_for_each_waypoint_in_turn)
{
    gp_guard_def def = plain_guard(0, 0);
    def.pattern = GP_PATTERN_LEFT_AND_RIGHT;
    def.wait = 0.5;
    scene play = open_scene(NULL, &def);
    assert_null(gp_patrol_walkers(play.patrol));
    assert_story(&play, 1, "go(-2,0)");
    report(&play, -1, GP_TRIP_UNDERWAY, 0);
    assert_story(&play, 100, "");
    assert_at(&play, -1, 0);
    report(&play, -2, GP_TRIP_ARRIVED, 0);
    assert_story(&play, 0.25, "reach0");
    report(&play, -2, GP_TRIP_ARRIVED, 0); /* an agent goes on saying so while it stands */
    assert_story(&play, 1, "go(2,0)@0.25");
    report(&play, 2, GP_TRIP_ARRIVED, 0);
    assert_story(&play, 1, "reach1 go(-2,0)@0.5");
    close_scene(&play);
}

TEST(failed_waypoints_are_skipped_and_tried_again_after_a_rest)
{
    gp_guard_def def = plain_guard(0, 0);
    def.pattern = GP_PATTERN_LEFT_AND_RIGHT;
    scene play = open_scene(NULL, &def);
    const char *const stories[] = {"go(-2,0)", "skip0 go(2,0)", "skip1 go(-2,0)@0.5", "go(2,0)"};
    for (int32_t i = 0; i < COUNT(stories); i++) {
        assert_story(&play, 1, stories[i]);
        report(&play, 0, GP_TRIP_FAILED, 0);
    }
    assert_story(&play, 1, "go(-2,0)@0.5");
    report(&play, -2, GP_TRIP_ARRIVED, 0);
    assert_story(&play, 1, "reach0 go(2,0)");
    report(&play, -2, GP_TRIP_FAILED, 0);
    assert_story(&play, 1, "go(-2,0)");
    report(&play, -2, GP_TRIP_ARRIVED, 0);
    assert_story(&play, 1, "go(2,0)@0.5");
    close_scene(&play);
}

TEST(host_walks_a_chase_an_attack_and_the_way_home)
{
    gp_guard_def def = plain_guard(0, 0);
    def.memory = 1.5;
    scene play = open_scene(NULL, &def);
    put_target(&play, 2, 4, 0);
    report(&play, 0, GP_TRIP_UNDERWAY, 1 << 2);
    assert_story(&play, 1, "");
    report(&play, 0, GP_TRIP_UNDERWAY, 0);
    assert_story(&play, 1, "chase go(4,0)");
    assert_story(&play, 1, "");
    put_target(&play, 2, 5, 0);
    assert_story(&play, 1, "go(5,0)");
    report(&play, 4, GP_TRIP_UNDERWAY, 0);
    assert_story(&play, 1.5, "attack stop hit2 hit2@1");
    put_target(&play, 2, 9, 0);
    report(&play, 4, GP_TRIP_UNDERWAY, UINT32_MAX);
    assert_story(&play, 1, "chase go(5,0)");
    report(&play, 5, GP_TRIP_ARRIVED, UINT32_MAX);
    assert_story(&play, 1, "return@0.5 go(0,0)@0.5");
    report(&play, 0, GP_TRIP_ARRIVED, 0);
    assert_story(&play, 100, "idle");
    close_scene(&play);
}

TEST(target_that_strolls_away_does_not_make_the_state_flicker)
{
    gp_guard_def def = plain_guard(0, 0);
    scene play = open_scene(NULL, &def);
    put_target(&play, 0, 1, 0);
    assert_story(&play, 0.25, "chase attack stop hit0");
    put_target(&play, 0, 1.125F, 0);
    assert_story(&play, 1, "chase@0.75 go(1.125,0)@0.75");
    report(&play, 0.25F, GP_TRIP_UNDERWAY, 0);
    assert_story(&play, 0.25, "attack stop hit0");
    put_target(&play, 0, 1.75F, 0);
    assert_story(&play, 0.25, "chase go(1.75,0)");
    close_scene(&play);
}

TEST(leash_holds_a_guard_that_the_host_walks)
{
    gp_guard_def def = plain_guard(0, 0);
    def.leash_radius = 4;
    def.notice_range = def.give_up_range = 8;
    scene play = open_scene(NULL, &def);
    put_target(&play, 0, 7, 0);
    assert_story(&play, 1, "");
    put_target(&play, 0, 5, 0);
    assert_story(&play, 1, "chase go(5,0)");
    put_target(&play, 0, 2, 0);
    report(&play, 4, GP_TRIP_UNDERWAY, 0);
    assert_story(&play, 1, "go(2,0)");
    put_target(&play, 0, 7, 0);
    assert_story(&play, 1, "return go(0,0)");
    report(&play, 2, GP_TRIP_UNDERWAY, 0);
    assert_ok(gp_patrol_alert(play.patrol, &(gp_vec3){1, 0, 0}, 9));
    assert_story(&play, 1, "");
    report(&play, 0, GP_TRIP_ARRIVED, 0);
    assert_story(&play, 9, "idle");
    close_scene(&play);
}

TEST(target_that_the_host_cannot_reach_is_left_until_it_moves)
{
    gp_guard_def def = plain_guard(0, 0);
    scene play = open_scene(NULL, &def);
    put_target(&play, 0, 3, 0);
    assert_story(&play, 1, "chase go(3,0)");
    report(&play, 1, GP_TRIP_FAILED, 0);
    assert_story(&play, 1, "return go(0,0)");
    report(&play, 1, GP_TRIP_FAILED, 0);
    assert_story(&play, 1, "idle go(0,0)@0.5");
    report(&play, 0, GP_TRIP_ARRIVED, 0);
    assert_story(&play, 100, "");
    put_target(&play, 0, 3, 2);
    assert_story(&play, 1, "chase go(3,2)");
    close_scene(&play);
}

TEST(cone_follows_the_facing_that_the_host_reports)
{
    gp_guard_def def = plain_guard(0, 0);
    def.cone_cosine = 0.7F;
    scene play = open_scene(NULL, &def);
    put_target(&play, 0, 0, 3);
    assert_story(&play, 1, "");
    assert_ok(
        gp_patrol_report(play.patrol, &(gp_guard_report){play.id, .facing = {1, 5}}, 1, NULL));
    assert_story(&play, 1, "chase go(0,3)");
    close_scene(&play);
}

/* Now and then one field is at its limit, or just past it. */
static gp_guard_report random_report(const gp_patrol *patrol, int32_t row, gp_rng *rng)
{
    gp_guard_report news = {.id = gp_patrol_ids(patrol, NULL)[row], .hidden = gp_rng_next(rng)};
    float *numbers[] = {&news.position.x, &news.position.y, &news.position.z, &news.facing.x,
                        &news.facing.y};
    for (int32_t i = 0; i < (gp_rng_chance(rng, 0.1) ? 5 : 3); i++) {
        *numbers[i] = gp_rng_real(rng, -7, 7);
    }
    const float edges[] = {1e9F, -1e9F, 1.0000001e9F, -1.0000001e9F, 3.4e38F, -INFINITY, NAN};
    int32_t edge = gp_rng_range(rng, 0, 200);
    if (edge < COUNT(edges)) {
        *numbers[gp_rng_range(rng, 0, 4)] = edges[edge];
    }
    news.trip = edge < 20 ? gp_rng_range(rng, GP_TRIP_UNDERWAY, GP_TRIP_FAILED) : GP_TRIP_UNDERWAY;
    news.trip = edge == 20 ? -1 : edge == 21 ? GP_TRIP_FAILED + 1 : news.trip;
    return news;
}

/* Reports in order of row take a path of their own, which must do just what the other does. */
TEST(order_of_reports_changes_nothing)
{
    enum {
        GUARDS = 11
    };
    gp_rng *rng = make_rng(3);
    for (int32_t plane = GP_PLANE_XY; plane <= GP_PLANE_XZ; plane++) {
        gp_patrol *patrols[2];
        gp_guard_def def = plain_guard(0, 0);
        def.pattern = GP_PATTERN_SQUARE;
        def.cone_cosine = 0;
        for (int side = 0; side < 2; side++) {
            gp_patrol_def crowd = {.capacity = GUARDS, .plane = plane};
            assert_ok(gp_patrol_create(NULL, &crowd, &patrols[side], NULL));
            assert_ok(gp_patrol_set_target(patrols[side], 0, &def.home));
            for (int32_t i = 0; i < GUARDS; i++) {
                assert_ok(gp_patrol_add(patrols[side], &def, NULL, NULL, NULL));
            }
        }
        for (int frame = 0; frame < 300; frame++) {
            gp_guard_report reports[2][GUARDS];
            for (int32_t i = 0; i < GUARDS; i++) {
                reports[0][i] = reports[1][GUARDS - 1 - i] = random_report(patrols[0], i, rng);
            }
            gp_status status = gp_patrol_report(patrols[0], reports[0], GUARDS, NULL);
            assert_status(gp_patrol_report(patrols[1], reports[1], GUARDS, NULL), status);
            assert_ok(gp_patrol_step(patrols[0], 0.1));
            assert_ok(gp_patrol_step(patrols[1], 0.1));
            saved_bytes saved;
            SAVE(gp_patrol_save, patrols[1], &saved);
            assert_saves_as(patrols[0], saved);
            assert_ok(gp_patrol_load(patrols[1], saved.bytes, saved.size, NULL));
            int32_t event_count;
            gp_patrol_events(patrols[1], &event_count);
            assert_int_equal(event_count, 0);
            free(saved.bytes);
        }
        gp_patrol_destroy(patrols[0]);
        gp_patrol_destroy(patrols[1]);
    }
    gp_rng_destroy(rng);
}

TEST(last_guard_takes_the_row_of_a_removed_one)
{
    gp_guard_def def = plain_guard(0, 0);
    scene play = open_scene(NULL, &def);
    gp_id first = play.id;
    def.home.x = 20;
    def.user = 7;
    assert_ok(gp_patrol_add(play.patrol, &def, NULL, &play.id, NULL));
    report(&play, 30, GP_TRIP_UNDERWAY, 0);
    assert_ok(gp_patrol_remove(play.patrol, first));
    put_target(&play, 0, 31, 0);
    assert_story(&play, 1, "chase attack stop hit0");
    gp_guard rows[1];
    gp_vec3 position;
    assert_ok(gp_patrol_get_all(play.patrol, rows, 1));
    assert_ok(gp_patrol_position(play.patrol, play.id, &position));
    assert_int_equal(rows[0].user, 7);
    assert_int_equal(gp_patrol_ids(play.patrol, NULL)[0], play.id);
    assert_near(gp_patrol_positions(play.patrol, NULL)[0].x, 30, 0);
    assert_near(position.x, 30, 0);
    close_scene(&play);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(host_is_asked_for_each_waypoint_in_turn),
        cmocka_unit_test(failed_waypoints_are_skipped_and_tried_again_after_a_rest),
        cmocka_unit_test(host_walks_a_chase_an_attack_and_the_way_home),
        cmocka_unit_test(target_that_strolls_away_does_not_make_the_state_flicker),
        cmocka_unit_test(leash_holds_a_guard_that_the_host_walks),
        cmocka_unit_test(target_that_the_host_cannot_reach_is_left_until_it_moves),
        cmocka_unit_test(cone_follows_the_facing_that_the_host_reports),
        cmocka_unit_test(order_of_reports_changes_nothing),
        cmocka_unit_test(last_guard_takes_the_row_of_a_removed_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
