/* What may be caught or struck from where. */
#include "../support/test.h"

#include "../../src/sight/reach.h"
#include "../support/random_graph.h"

TEST(nothing_is_reached_through_a_wall_a_fence_or_a_closed_corner)
{
    gp_tilegraph *graph = make_map(GP_GRID_SQUARE8, ".#.../#..../.....");
    assert_ok(gp_tilegraph_set_opaque(graph, 1, 0));
    assert_ok(gp_tilegraph_set_link(graph, 0, 2, 1));
    assert_false(gpi_is_within_reach(graph, 0, 2));
    assert_false(gpi_is_within_reach(graph, 0, 6));
    assert_true(gp_sight_is_clear(graph, 0, 2));
    assert_true(gpi_is_within_reach(graph, 2, 6));
    assert_true(gpi_is_within_reach(graph, 0, 1));

    const gp_tile others[] = {9, 14};
    for (int i = 0; i < COUNT(others); i++) {
        assert_ok(gp_tilegraph_set_link(graph, 8, others[i], 0));
        assert_true(gpi_is_within_reach(graph, 8, others[i])); /* a ledge */
        assert_ok(gp_tilegraph_set_link(graph, others[i], 8, 0));
        assert_false(gpi_is_within_reach(graph, 8, others[i]));
        assert_true(gp_sight_is_clear(graph, 8, others[i]));
    }
    assert_ok(gp_tilegraph_set_thin_wall(graph, 8, 9, 1));
    assert_false(gp_sight_is_clear(graph, 8, 9));
    assert_ok(gp_tilegraph_set_thin_wall(graph, 9, 8, 0));
    assert_true(gp_sight_is_clear(graph, 8, 9) && gp_tilegraph_can_step(graph, 8, 9));
    assert_invalid(gp_tilegraph_set_thin_wall(graph, 8, 14, 1));
    gp_tilegraph_destroy(graph);
}

static gp_tilegraph *make_storeys(int32_t side, int32_t plane)
{
    /* A floor; a second 4 above its west half; and an island level with the first. */
    static gp_vec3 blocks[2000];
    int32_t count = 0;
    for (int32_t i = 0; i < side * side * 3 / 2; i++) {
        int32_t column = i / side % side;
        blocks[count++] = (gp_vec3){(float)column, i < side * side ? 0 : 4, (float)(i % side)};
    }
    blocks[count++] = (gp_vec3){(float)side + 2, 0, 0};
    for (int32_t i = 0; plane == GP_PLANE_XY && i < count; i++) {
        blocks[i] = (gp_vec3){blocks[i].x, blocks[i].z, blocks[i].y};
    }
    gp_linking_def def;
    gp_linking_def_init(&def);
    def.plane = plane;
    gp_tilegraph *graph;
    assert_ok(gp_tilegraph_create_from_positions(&def, blocks, count, &graph, NULL));
    return graph;
}

TEST(a_floor_parts_blocks_and_a_gap_stops_no_arrow)
{
    for (int32_t side = 8; side <= 32; side += 24) {
        gp_tilegraph *graph = make_storeys(side, side == 8 ? GP_PLANE_XY : GP_PLANE_XZ);
        gp_tile upstairs = side * side;
        gp_tile island = gp_tilegraph_tile_count(graph) - 1;
        for (gp_tile tile = 0; tile < upstairs; tile++) {
            assert_true(gpi_is_within_reach(graph, side + 1, tile));
            assert_false(gpi_is_within_reach(graph, upstairs + side + 1, tile));
            assert_true(tile >= upstairs / 2 ||
                        !gp_sight_is_clear(graph, upstairs + side + 1, tile));
            assert_false(gpi_is_within_reach(graph, tile, island));
            assert_true(gp_sight_is_clear(graph, tile, island));
        }
        assert_true(gp_sight_is_clear(graph, island - side, island)); /* from the upper edge */
        assert_ok(gp_tilegraph_set_solid(graph, 1, 1));
        assert_false(gpi_is_within_reach(graph, 0, 2));
        assert_true(gpi_is_within_reach(graph, 0, side + 1));
        assert_ok(gp_tilegraph_set_thin_wall(graph, 0, side, 1));
        assert_false(gpi_is_within_reach(graph, 0, side + 1));
        gp_tilegraph_destroy(graph);
    }
}

TEST(among_uneven_blocks_neighbours_are_in_reach_and_it_is_the_same_both_ways)
{
    gp_rng *rng = make_rng(1);
    for (int round = 0; round < 40; round++) {
        gp_tilegraph *graph = make_random_graph(rng, SHAPE_BLOCKS, WITH_CUTS, 7);
        int32_t count = gp_tilegraph_tile_count(graph);
        for (int32_t i = 0; i < count * count; i++) {
            bool reaches = gpi_is_within_reach(graph, i / count, i % count);
            assert_int_equal(reaches, gpi_is_within_reach(graph, i % count, i / count));
            assert_int_equal(gp_sight_is_clear(graph, i / count, i % count),
                             gp_sight_is_clear(graph, i % count, i / count));
            assert_true(reaches || !gp_tilegraph_can_step(graph, i / count, i % count));
        }
        int32_t length;
        assert_true(gp_sight_line(graph, 0, count - 1, NULL, 0, &length) >= GP_STATUS_OK);
        assert_in_range(length, 1, 3);
        gp_tilegraph_destroy(graph);
    }
    gp_rng_destroy(rng);
}

static gp_tilegraph *make_level_blocks(int32_t side, int32_t plane, float pitch)
{
    gp_vec3 blocks[100];
    for (int32_t i = 0; i < side * side; i++) {
        int32_t row = i / side;
        float south = pitch * (float)row;
        blocks[i] = (gp_vec3){pitch * (float)(i % side), plane == GP_PLANE_XY ? south : 7,
                              plane == GP_PLANE_XY ? 7 : south};
    }
    gp_linking_def def;
    gp_linking_def_init(&def);
    def.plane = plane;
    gp_tilegraph *graph;
    assert_ok(gp_tilegraph_create_from_positions(&def, blocks, side * side, &graph, NULL));
    return graph;
}

/* Whether a line passes exactly through two corners or more, and so may graze on both sides. */
static bool meets_two_corners(int32_t east, int32_t south)
{
    int corners = 0;
    for (int32_t x = 0; x < abs(east); x++) {
        corners += (2 * x + 1) * abs(south) % (2 * abs(east)) == abs(east);
    }
    return corners > 1;
}

TEST(walls_and_thin_walls_hide_on_level_blocks_what_they_do_on_a_grid)
{
    gp_rng *rng = make_rng(2);
    for (int round = 0; round < 12; round++) {
        gp_tilegraph *graphs[2] = {make_map(GP_GRID_SQUARE4, "......../......../......../......../"
                                                             "......../......../......../........"),
                                   make_level_blocks(8, round % 2, round % 3 ? 1 : 1.25F)};
        for (int edit = 0; edit < 12; edit++) {
            gp_tile tile = gp_rng_range(rng, 0, 55);
            gp_tile other = tile % 8 < 7 && edit % 2 ? tile + 1 : tile + 8;
            for (int i = 0; i < 2; i++) {
                assert_ok(edit < 6   ? gp_tilegraph_set_wall(graphs[i], tile, 1)
                          : edit < 8 ? gp_tilegraph_set_opaque(graphs[i], tile, 1)
                                     : gp_tilegraph_set_thin_wall(graphs[i], tile, other, 1));
            }
        }
        gp_sight *sight;
        assert_ok(gp_sight_create(graphs[1], &sight));
        for (gp_tile from = 0; from < 64; from++) {
            assert_ok(gp_sight_compute(sight, from, NULL));
            for (gp_tile to = 0; to < 64; to++) {
                int32_t sees = gp_sight_is_clear(graphs[1], from, to);
                int32_t length;
                assert_int_equal(gp_sight_is_visible(sight, to), sees);
                assert_int_equal(gp_sight_line(graphs[1], from, to, NULL, 0, &length) == 0, sees);
                bool may_be_hidden = gp_tilegraph_is_solid(graphs[0], from) ||
                                     gp_tilegraph_is_solid(graphs[0], to) ||
                                     meets_two_corners(to % 8 - from % 8, to / 8 - from / 8);
                assert_true(sees == gp_sight_is_clear(graphs[0], from, to) ||
                            (!sees && may_be_hidden));
            }
        }
        gp_sight_destroy(sight);
        gp_tilegraph_destroy(graphs[0]);
        gp_tilegraph_destroy(graphs[1]);
    }
    gp_rng_destroy(rng);
}

TEST(among_blocks_a_wall_shows_its_face_and_a_line_ends_on_the_first)
{
    gp_tilegraph *graph = make_level_blocks(8, GP_PLANE_XZ, 1);
    for (gp_tile tile = 0; tile < 8; tile++) {
        assert_ok(gp_tilegraph_set_wall(graph, tile, 1));
    }
    assert_true(gp_sight_is_clear(graph, 8, 7));
    assert_ok(gp_tilegraph_set_wall(graph, 18, 1));
    assert_ok(gp_tilegraph_set_wall(graph, 21, 1));
    gp_tile tiles[3];
    int32_t count;
    for (int back = 0; back < 2; back++) {
        assert_status(gp_sight_line(graph, back ? 23 : 16, back ? 16 : 23, tiles, 3, &count),
                      GP_STATUS_PARTIAL);
        assert_int_equal(count, 2);
        assert_int_equal(tiles[1], back ? 21 : 18);
    }
    gp_tilegraph_destroy(graph);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_is_reached_through_a_wall_a_fence_or_a_closed_corner),
        cmocka_unit_test(a_floor_parts_blocks_and_a_gap_stops_no_arrow),
        cmocka_unit_test(among_uneven_blocks_neighbours_are_in_reach_and_it_is_the_same_both_ways),
        cmocka_unit_test(walls_and_thin_walls_hide_on_level_blocks_what_they_do_on_a_grid),
        cmocka_unit_test(among_blocks_a_wall_shows_its_face_and_a_line_ends_on_the_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
