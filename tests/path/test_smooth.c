/* Any-angle waypoints. */
#include "../../src/tilegraph/graph.h"
#include "../support/random_graph.h"
#include "scene.h"

static void smooth(scene *s, int32_t x0, int32_t y0, int32_t x1, int32_t y1)
{
    assert_ok(find(s, x0, y0, x1, y1));
    assert_ok(gp_path_smooth(s->finder, s->path.tiles, s->path.length, &s->options, &s->path));
}

TEST(open_ground_is_crossed_in_one_line)
{
    scene s = open_scene(GP_GRID_SQUARE4, "....../....../......");
    smooth(&s, 0, 0, 5, 2);
    assert_path(&s, "0,0 5,2", 7);
    smooth(&s, 1, 1, 1, 1);
    assert_path(&s, "1,1", 0);
    close_scene(&s);
}

TEST(bends_hug_the_wall)
{
    scene s = open_scene(GP_GRID_SQUARE4, "...#..../...#..../...#..../........");
    const gp_tile tiles[] = {0, 1, 2, 10, 18, 26, 27, 28, 29, 30, 31, 23, 15, 7};
    assert_ok(gp_path_smooth(s.finder, tiles, COUNT(tiles), NULL, &s.path));
    assert_path(&s, "0,0 2,3 3,3 7,0", 13);
    close_scene(&s);
}

TEST(line_does_not_graze_a_corner)
{
    scene s = open_scene(GP_GRID_SQUARE4, ".#/..");
    smooth(&s, 0, 0, 1, 1);
    assert_path(&s, "0,0 0,1 1,1", 2);
    smooth(&s, 1, 1, 0, 0);
    assert_path(&s, "1,1 0,1 0,0", 2);
    close_scene(&s);
}

TEST(line_keeps_off_swamps_occupied_tiles_and_thin_walls)
{
    for (int hazard = 0; hazard < 3; hazard++) {
        scene s = open_scene(GP_GRID_SQUARE4, ".../...");
        s.options.avoid = &(gp_tile){1};
        s.options.avoid_count = hazard == 0;
        assert_ok(gp_tilegraph_set_cost(s.graph, 1, hazard == 1 ? 9 : 1));
        assert_ok(gp_tilegraph_set_link(s.graph, 0, 1, hazard != 2));
        smooth(&s, 0, 0, 2, 1);
        assert_path(&s, "0,0 0,1 2,1", 3);
        close_scene(&s);
    }
}

TEST(line_does_not_take_a_diagonal_that_is_cut)
{
    static const gp_tile diagonals[][2] = {{0, 3}, {3, 0}, {1, 2}, {2, 1}};
    for (int i = 0; i < COUNT(diagonals); i++) {
        scene s = open_scene(GP_GRID_SQUARE8, "../..");
        gp_tile from = diagonals[i][0];
        gp_tile to = diagonals[i][1];
        assert_ok(gp_tilegraph_set_link(s.graph, from, to, 0));
        smooth(&s, from % 2, from / 2, to % 2, to / 2);
        assert_int_equal(s.path.length, 3);
        close_scene(&s);
    }
}

TEST(teleporter_stays_a_step_of_its_own)
{
    scene s = open_scene(GP_GRID_SQUARE4, "............");
    assert_ok(gp_tilegraph_set_link(s.graph, 2, 9, 1));
    smooth(&s, 0, 0, 11, 0);
    assert_path(&s, "0,0 2,0 9,0 11,0", 5);
    close_scene(&s);
}

TEST(blocks_in_a_straight_row_make_one_leg)
{
    const gp_vec3 blocks[] = {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {3, 0.5F, 0}, {3, 0.5F, 1}};
    gp_linking_def def;
    gp_linking_def_init(&def);
    gp_tilegraph *graph;
    assert_ok(gp_tilegraph_create_from_positions(&def, blocks, COUNT(blocks), &graph, NULL));
    scene s = open_scene_on(graph);
    assert_ok(gp_path_smooth(s.finder, (gp_tile[]){0, 1, 2, 3, 4}, 5, NULL, &s.path));
    assert_int_equal(s.path.length, 4);
    assert_memory_equal(s.path.tiles, ((gp_tile[]){0, 2, 3, 4}), 4 * sizeof(gp_tile));
    close_scene(&s);
}

TEST(path_that_an_edit_has_broken_is_not_smoothed)
{
    scene s = open_scene(GP_GRID_SQUARE4, "...");
    assert_ok(find(&s, 0, 0, 2, 0));
    assert_ok(gp_tilegraph_set_solid(s.graph, 1, 1));
    assert_status(gp_path_smooth(s.finder, s.path.tiles, 3, NULL, &s.path), GP_STATUS_UNREACHABLE);
    assert_path(&s, "", 0);
    close_scene(&s);
}

/* Walks a leg through the world in small steps, a hair to one side of its line. */
static void check_leg(const gp_tilegraph *graph, const gp_tile *tiles, int32_t steps, float side)
{
    gp_vec3 from = gpi_graph_position(graph, tiles[0]);
    gp_vec3 to = gpi_graph_position(graph, tiles[steps]);
    gp_vec2 way = {to.x - from.x, to.y - from.y};
    float hair = side * 1e-4F / hypotf(way.x, way.y);
    int32_t cheapest = GP_MAX_COST;
    for (int32_t i = 1; i <= steps; i++) {
        cheapest = gpi_min(cheapest, graph->costs[tiles[i]]);
    }
    int32_t followed = 0; /* how far the leg has kept to the path's own tiles */
    bool is_the_path = true;
    bool is_clear = true;
    gp_tile last = tiles[0];
    for (int32_t i = 0; i <= 50 * steps; i++) {
        float share = (float)i / (float)(50 * steps);
        gp_vec3 point = {from.x + share * way.x - hair * way.y,
                         from.y + share * way.y + hair * way.x, 0};
        gp_tile tile = gp_tilegraph_locate(graph, &point);
        if (tile != last) {
            assert_int_not_equal(tile, GP_NO_TILE);
            is_clear &= !graph->solid[tile] && graph->costs[tile] <= cheapest;
            followed += followed < steps && tile == tiles[followed + 1];
            is_the_path = followed == steps;
            last = tile;
        }
    }
    bool is_straight = fabsf(hypotf(way.x, way.y) / (float)steps - 1) < 1e-4F ||
                       (fabsf(way.x) == (float)steps && fabsf(way.y) == (float)steps);
    assert_true(is_clear || (is_the_path && is_straight));
}

/* Returns how many tiles were dropped. */
static int32_t check_smoothing(scene *s)
{
    gp_tile tiles[400];
    int32_t length = s->path.length;
    memcpy(tiles, s->path.tiles, (size_t)length * sizeof *tiles);
    assert_ok(gp_path_smooth(s->finder, tiles, length, NULL, &s->path));
    assert_int_equal(s->path.tiles[0], tiles[0]);
    int32_t passed = 0;
    for (int32_t i = 1; i < s->path.length; i++) {
        int32_t steps = 1;
        while (passed + steps < length && tiles[passed + steps] != s->path.tiles[i]) {
            steps++;
        }
        assert_true(passed + steps < length);
        if (steps > 1) {
            check_leg(s->graph, tiles + passed, steps, 1);
            check_leg(s->graph, tiles + passed, steps, -1);
        }
        passed += steps;
    }
    assert_int_equal(passed, length - 1);
    return length - s->path.length;
}

TEST(lines_clip_no_wall_and_take_no_costlier_ground_on_any_grid)
{
    gp_rng *rng = make_rng(1);
    int32_t dropped = 0;
    for (int i = 0; i < 600; i++) {
        scene s = open_scene_on(make_random_graph(rng, i % 3, i % 16, 20));
        for (int query = 0; query < 8; query++) {
            gp_tile start = random_open_tile(s.graph, rng);
            gp_tile goal = random_open_tile(s.graph, rng);
            if (gp_path_find(s.finder, start, goal, NULL, &s.path) == GP_STATUS_OK) {
                dropped += check_smoothing(&s);
            }
        }
        close_scene(&s);
    }
    assert_true(dropped > 5000);
    gp_rng_destroy(rng);
}

TEST(every_two_hexes_inside_an_open_map_are_one_line_apart)
{
    gp_grid_def def;
    gp_grid_def_init(&def);
    def.shape = GP_GRID_HEX;
    def.width = def.height = 9;
    for (def.hex_layout = 0; def.hex_layout <= GP_HEX_FLAT_EVEN; def.hex_layout++) {
        gp_tilegraph *graph;
        assert_ok(gp_tilegraph_create_grid(&def, &graph, NULL));
        scene s = open_scene_on(graph);
        for (int32_t i = 0; i < 49 * 49; i++) {
            smooth(&s, 1 + i % 7, 1 + i / 7 % 7, 1 + i / 49 % 7, 1 + i / 343);
            assert_int_equal(s.path.length, i % 49 == i / 49 ? 1 : 2);
        }
        close_scene(&s);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(open_ground_is_crossed_in_one_line),
        cmocka_unit_test(bends_hug_the_wall),
        cmocka_unit_test(line_does_not_graze_a_corner),
        cmocka_unit_test(line_keeps_off_swamps_occupied_tiles_and_thin_walls),
        cmocka_unit_test(line_does_not_take_a_diagonal_that_is_cut),
        cmocka_unit_test(teleporter_stays_a_step_of_its_own),
        cmocka_unit_test(blocks_in_a_straight_row_make_one_leg),
        cmocka_unit_test(path_that_an_edit_has_broken_is_not_smoothed),
        cmocka_unit_test(lines_clip_no_wall_and_take_no_costlier_ground_on_any_grid),
        cmocka_unit_test(every_two_hexes_inside_an_open_map_are_one_line_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
