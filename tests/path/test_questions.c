/* Whether there is a path, and whether there would be one with a tower built. */
#include "scene.h"

static gp_status ask(const scene *s, gp_tile tower, gp_tile source, gp_tile goal)
{
    return gp_path_check_if_solid(s->finder, &tower, 1, &source, 1, goal);
}

TEST(tower_that_closes_the_route_is_refused)
{
    scene s = open_scene(GP_GRID_SQUARE4, ".../.../...");
    gp_tile spawn = at(&s, 0, 1);
    gp_tile goal = at(&s, 2, 1);
    for (int32_t y = 1; y >= 0; y--) {
        assert_ok(ask(&s, at(&s, 1, y), spawn, goal));
        assert_ok(gp_tilegraph_set_solid(s.graph, at(&s, 1, y), 1));
        assert_ok(find(&s, 0, 1, 2, 1));
        assert_near(s.path.cost, 4, 0);
    }
    assert_status(ask(&s, at(&s, 1, 2), spawn, goal), GP_STATUS_UNREACHABLE);
    assert_status(ask(&s, spawn, spawn, goal), GP_STATUS_START_BLOCKED);
    assert_status(ask(&s, goal, spawn, goal), GP_STATUS_GOAL_BLOCKED);

    assert_false(gp_tilegraph_is_solid(s.graph, at(&s, 1, 2)));
    assert_path(&s, "0,1 0,2 1,2 2,2 2,1", 4);
    assert_ok(gp_path_check(s.finder, spawn, goal));
    close_scene(&s);
}

TEST(tower_on_or_round_a_creep_is_refused)
{
    scene s = open_scene(GP_GRID_SQUARE4, "...../##.##/##.##");
    const gp_tile sources[] = {at(&s, 0, 0), at(&s, 2, 2)};
    gp_tile goal = at(&s, 4, 0);
    gp_tile mouth = at(&s, 2, 1);
    assert_status(gp_path_check_if_solid(s.finder, &sources[1], 1, sources, 2, goal),
                  GP_STATUS_START_BLOCKED);
    assert_status(gp_path_check_if_solid(s.finder, &mouth, 1, sources, 2, goal),
                  GP_STATUS_UNREACHABLE);
    assert_ok(gp_path_check_if_solid(s.finder, &mouth, 1, sources, 1, goal));
    close_scene(&s);
}

TEST(large_tower_closes_what_none_of_its_tiles_does)
{
    scene s = open_scene(GP_GRID_SQUARE8, "....../......");
    const gp_tile tower[] = {at(&s, 2, 0), at(&s, 3, 0), at(&s, 2, 1), at(&s, 3, 1)};
    gp_tile spawn = 0;
    assert_ok(gp_path_check_if_solid(s.finder, tower, 2, &spawn, 1, 5));
    assert_status(gp_path_check_if_solid(s.finder, tower, 4, &spawn, 1, 5), GP_STATUS_UNREACHABLE);

    assert_ok(gp_path_check(s.finder, spawn, 5));
    for (int i = 0; i < COUNT(tower); i++) {
        assert_ok(gp_tilegraph_set_solid(s.graph, tower[i], 1));
    }
    assert_status(gp_path_check(s.finder, spawn, 5), GP_STATUS_UNREACHABLE);
    close_scene(&s);
}

TEST(way_round_a_tower_must_not_climb_a_ledge)
{
    scene s = open_scene(GP_GRID_SQUARE4, ".../...");
    assert_ok(gp_tilegraph_set_link(s.graph, at(&s, 1, 1), at(&s, 2, 1), 0));
    assert_status(ask(&s, 1, 0, 2), GP_STATUS_UNREACHABLE);
    assert_ok(ask(&s, 1, 2, 0));
    close_scene(&s);
}

TEST(ledge_connects_one_way)
{
    scene s = open_scene(GP_GRID_SQUARE4, "...");
    assert_ok(gp_path_check(s.finder, 2, 0));
    assert_ok(gp_tilegraph_set_link(s.graph, 2, 1, 0));
    assert_ok(gp_path_check(s.finder, 0, 2));
    assert_status(gp_path_check(s.finder, 2, 0), GP_STATUS_UNREACHABLE);
    close_scene(&s);
}

TEST(teleporter_connects_one_way)
{
    scene s = open_scene(GP_GRID_SQUARE4, ".#.");
    assert_ok(gp_tilegraph_set_link(s.graph, 0, 2, 1));
    assert_ok(gp_path_check(s.finder, 0, 2));
    assert_status(gp_path_check(s.finder, 2, 0), GP_STATUS_UNREACHABLE);
    close_scene(&s);
}

TEST(removed_ladder_no_longer_connects)
{
    scene s = open_scene(GP_GRID_SQUARE4, ".#.");
    for (int32_t linked = 1; linked >= 0; linked--) {
        assert_ok(gp_tilegraph_set_link(s.graph, 0, 2, linked));
        assert_ok(gp_tilegraph_set_link(s.graph, 2, 0, linked));
        assert_status(gp_path_check(s.finder, 0, 2), linked ? GP_STATUS_OK : GP_STATUS_UNREACHABLE);
    }
    close_scene(&s);
}

TEST(reopened_tile_does_not_rejoin_a_region_that_it_no_longer_touches)
{
    scene s = open_scene(GP_GRID_SQUARE4, "....");
    /* For long enough that the regions run out of pockets. */
    for (int round = 0; round < 300; round++) {
        for (gp_tile tile = 0; tile < 2; tile++) {
            assert_ok(gp_path_check(s.finder, tile, 3));
            assert_ok(gp_tilegraph_set_solid(s.graph, tile, 1));
        }
        assert_status(gp_path_check(s.finder, 3, 0), GP_STATUS_GOAL_BLOCKED);
        assert_ok(gp_path_check(s.finder, 2, 3));
        assert_ok(gp_tilegraph_set_solid(s.graph, 0, 0));
        assert_status(gp_path_check(s.finder, 0, 3), GP_STATUS_UNREACHABLE);
        assert_ok(gp_tilegraph_set_solid(s.graph, 1, 0));
    }
    close_scene(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tower_that_closes_the_route_is_refused),
        cmocka_unit_test(tower_on_or_round_a_creep_is_refused),
        cmocka_unit_test(large_tower_closes_what_none_of_its_tiles_does),
        cmocka_unit_test(way_round_a_tower_must_not_climb_a_ledge),
        cmocka_unit_test(ledge_connects_one_way),
        cmocka_unit_test(teleporter_connects_one_way),
        cmocka_unit_test(removed_ladder_no_longer_connects),
        cmocka_unit_test(reopened_tile_does_not_rejoin_a_region_that_it_no_longer_touches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
