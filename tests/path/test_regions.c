/* The regions of a finder that follows a long play, held to those of a new one. */
#include "../../src/path/regions.h"
#include "../support/random_graph.h"
#include "scene.h"

/* A new finder names each region by a tile of it. */
static void assert_same_regions(gp_pathfinder *finder)
{
    gp_tilegraph *graph = finder->graph;
    gp_pathfinder *fresh;
    assert_ok(gp_pathfinder_create(graph, &fresh));
    gpi_regions_refresh(fresh);
    gpi_regions_refresh(finder);
    bool *is_taken = test_calloc((size_t)graph->tile_count + 256, sizeof *is_taken);
    for (gp_tile tile = 0; tile < graph->tile_count; tile++) {
        if (!graph->solid[tile]) {
            gp_tile first = gpi_region_of(fresh, tile);
            gp_tile region = gpi_region_of(finder, tile);
            assert_int_equal(region, gpi_region_of(finder, first));
            assert_int_equal(is_taken[region], tile != first);
            is_taken[region] = true;
        }
    }
    test_free(is_taken);
    gp_pathfinder_destroy(fresh);
}

TEST(regions_follow_walls_on_every_kind_of_graph)
{
    gp_rng *rng = make_rng(1);
    for (int i = 0; i < SHAPE_COUNT * (WITH_EVERYTHING + 1); i++) {
        int features = i / SHAPE_COUNT;
        scene s = open_scene_on(make_random_graph(rng, i % SHAPE_COUNT, features, 24));
        for (int round = 0; round < 300; round++) {
            edit_at_random(s.graph, rng, round % 100 == 0 ? features : 0);
            assert_ok(gp_tilegraph_set_solid(s.graph, random_tile(s.graph, rng), round % 2));
            int32_t choice = gp_rng_range(rng, 0, 2);
            if (choice == 0) {
                assert_same_regions(s.finder);
            } else if (choice == 1) {
                gpi_regions_catch_up(s.finder);
            }
        }
        close_scene(&s);
    }
    gp_rng_destroy(rng);
}

/* Shuts and opens the door of a closet in the corner. Returns how often the map was labelled. */
static int swing_door(scene *s, int swings)
{
    const gp_tile far = gp_tilegraph_tile_count(s->graph) - 1;
    assert_ok(gp_tilegraph_set_solid(s->graph, at(s, 0, 1), 1));
    assert_ok(gp_path_check(s->finder, 0, far));
    int labellings = 0;
    for (int i = 0; i < swings; i++) {
        assert_ok(gp_tilegraph_set_solid(s->graph, 1, 1));
        assert_status(gp_path_check(s->finder, 0, far), GP_STATUS_UNREACHABLE);
        assert_ok(gp_path_check(s->finder, 2, far));
        labellings += s->finder->regions.pocket_count == 0;
        assert_ok(gp_tilegraph_set_solid(s->graph, 1, 0));
        assert_ok(gp_path_check(s->finder, 0, far));
    }
    return labellings;
}

TEST(door_of_a_closet_seldom_has_the_map_labelled_again)
{
    scene s = open_field(GP_GRID_SQUARE4, 32);
    assert_int_equal(swing_door(&s, 600), 2);
    close_scene(&s);
}

TEST(ladder_does_not_have_the_map_labelled_after_each_wall)
{
    scene s = open_field(GP_GRID_SQUARE4, 32);
    assert_ok(gp_tilegraph_set_link(s.graph, 100, 200, 1));
    assert_ok(gp_tilegraph_set_link(s.graph, 200, 100, 1));
    assert_int_equal(swing_door(&s, 600), 2);
    close_scene(&s);
}

TEST(largest_map_has_room_for_fewer_pockets)
{
    scene s = open_field(GP_GRID_SQUARE4, 4096);
    assert_int_equal(swing_door(&s, 40), 1);
    close_scene(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(regions_follow_walls_on_every_kind_of_graph),
        cmocka_unit_test(door_of_a_closet_seldom_has_the_map_labelled_again),
        cmocka_unit_test(ladder_does_not_have_the_map_labelled_after_each_wall),
        cmocka_unit_test(largest_map_has_room_for_fewer_pockets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
