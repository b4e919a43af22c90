/* Tile shapes as editors draw them, wrapping, and distances in steps. */
#include "../support/test.h"

#include "../../src/tilegraph/ground.h"
#include "../reference/dijkstra.h"
#include "../support/random_graph.h"
#include "../support/snapshots.h"

static gp_tilegraph *make_grid(gp_grid_def def)
{
    gp_tilegraph *graph;
    assert_ok(gp_tilegraph_create_grid(&def, &graph, NULL));
    return graph;
}

static gp_tile tile_under(const gp_tilegraph *graph, double x, double y)
{
    return gp_tilegraph_locate(graph, &(gp_vec3){(float)x, (float)y, 0});
}

static void expect_centre(const gp_tilegraph *graph, gp_tile tile, double x, double y)
{
    gp_vec3 centre;
    assert_ok(gp_tilegraph_position(graph, tile, &centre));
    assert_near(centre.x, x, 1e-3);
    assert_near(centre.y, y, 1e-3);
    assert_int_equal(tile_under(graph, x, y), tile);
}

TEST(hexes_of_any_proportions_have_their_centres_and_corners)
{
    /* Along a line, across the lines, and the side: Tiled's two samples, Godot's, and extremes. */
    const float sizes[][3] = {{14, 12, 6}, {60, 60, 30}, {32, 32, 16}, {40, 30, 2}, {20, 10, 10}};
    for (int i = 0; i < 4 * COUNT(sizes); i++) {
        const float *size = sizes[i / 4];
        bool is_flat = i % 4 >= GP_HEX_FLAT_ODD;
        gp_grid_def def = {20, 20, GP_GRID_HEX, .hex_layout = i % 4, .tile_size = size[0]};
        float spacing = *(is_flat ? &def.column_spacing : &def.row_spacing) =
            (size[1] + size[2]) / 2;
        def.hex_side = 2 * size[2] == size[1] ? 0 : size[2];
        gp_tilegraph *graph = make_grid(def);
        for (gp_tile tile = 0; tile < 400; tile++) {
            int32_t line = is_flat ? tile % 20 : tile / 20;
            int32_t index = is_flat ? tile / 20 : tile % 20;
            double centre[2] = {(index + 0.5 + 0.5 * ((line + i) % 2)) * size[0],
                                (double)line * spacing + size[1] / 2};
            expect_centre(graph, tile, centre[is_flat], centre[!is_flat]);
            for (int k = 0; k < 12; k++) {
                double scale = (k % 2 ? 0.49 : 0.51) * (k / 2 % 2 ? 1 : -1);
                int way = k / 4 - 1;
                double point[2] = {centre[0] + scale * way * size[0],
                                   centre[1] + scale * size[way ? 2 : 1]};
                assert_int_equal(tile_under(graph, point[is_flat], point[!is_flat]) == tile, k % 2);
            }
        }
        gp_tilegraph_destroy(graph);
    }
}

TEST(oblongs_and_diamonds_lie_where_editors_put_them)
{
    gp_tilegraph *oblong = make_grid((gp_grid_def){7, 5, .tile_size = 16, .row_spacing = 24});
    gp_tilegraph *upward = make_grid((gp_grid_def){7, 5, .tile_size = 2, .y_up = 1});
    gp_tilegraph *tiled = make_grid((gp_grid_def){7, 5, .tile_size = 64, .isometric = 1});
    gp_tilegraph *godot =
        make_grid((gp_grid_def){7, 5, .tile_size = 1, .origin = {-4 * 20, 0, 0}, .row_spacing = 15,
                                .column_spacing = 20, .isometric = 1});
    for (gp_tile tile = 0; tile < 35; tile++) {
        int32_t x = gp_tilegraph_column(tiled, tile);
        int32_t y = gp_tilegraph_row(tiled, tile);
        expect_centre(oblong, tile, 16 * x + 8, 24 * y + 12);
        expect_centre(upward, tile, 2 * x + 1, 9 - 2 * y);
        expect_centre(tiled, tile, 32 * (x - y + 5), 16 * (x + y + 1));
        expect_centre(godot, tile, 20 * (x - y + 1), 15 * (x + y + 1));
    }
    assert_int_equal(tile_under(tiled, 160 + 15, 8), 0);
    assert_int_equal(tile_under(tiled, 160 + 17, 8), GP_NO_TILE);

    /* One step along the grid is 64 away, though it is drawn 36 long; a cone points as drawn. */
    gp_sight_options options = {64, {-2, 1}, 0.99F, 1};
    assert_true(gp_sight_can_see(tiled, 8, 15, &options));
    assert_false(gp_sight_can_see(tiled, 8, 9, &options));
    options.radius = 63;
    assert_false(gp_sight_can_see(tiled, 8, 15, &options));
    gp_tilegraph_destroy(oblong);
    gp_tilegraph_destroy(upward);
    gp_tilegraph_destroy(tiled);
    gp_tilegraph_destroy(godot);
}

TEST(a_staggered_map_converts_as_the_manual_says)
{
    const int32_t columns = 25;
    const int32_t rows = 50;
    gp_grid_def def = {.tile_size = 64, .isometric = 1};
    def.width = def.height = columns + rows / 2;
    def.origin = (gp_vec3){(float)(columns - def.width) * 32, (float)(1 - columns) * 16, 0};
    gp_tilegraph *graph = make_grid(def);
    for (int32_t i = 0; i < columns * rows; i++) {
        int32_t x = i % columns;
        int32_t y = i / columns;
        gp_tile tile = gp_tilegraph_tile_at(graph, x + (y + 1) / 2, columns - 1 - x + y / 2);
        expect_centre(graph, tile, 64 * x + 32 * (y % 2) + 32, 16 * y + 16);
    }
    gp_tilegraph_destroy(graph);
}

static void check_ground(const gp_tilegraph *graph, gp_tile tile, int direction)
{
    gp_tile next = gpi_graph_adjacent(graph, tile, direction);
    if (next == GP_NO_TILE) {
        return;
    }
    gp_vec3 here = gpi_graph_position(graph, tile);
    gp_vec3 there = gpi_graph_position(graph, next);
    gp_vec2 way = gpi_ground_offset(graph, gpi_ground_of(graph, here), gpi_ground_of(graph, there));
    bool is_diagonal = graph->shape == GP_GRID_SQUARE8 && direction >= GP_DIRECTION_NORTH_WEST;
    assert_near(hypotf(way.x, way.y), is_diagonal ? sqrt(2) : 1, 1e-4);
    assert_near(way.x * (float)gpi_column_steps[direction], fabsf(way.x), 1e-4);
    assert_near(way.y * (float)gpi_row_steps[direction], fabsf(way.y), 1e-4);
    gp_vec3 move = gpi_ground_to_world(graph, way);
    gp_vec3 beyond = {here.x + move.x, here.y + move.y, 7};
    assert_int_equal(gp_tilegraph_locate(graph, &beyond), next);
    gp_vec3 back = gpi_wrap_point(graph, beyond);
    assert_near(hypotf(back.x - there.x, back.y - there.y), 0, 1e-4);
    assert_true(back.z == 7);
}

TEST(on_the_ground_every_step_is_regular_across_seams_and_through_snapshots)
{
    gp_rng *rng = make_rng(1);
    gp_tilegraph *graph = make_map(GP_GRID_HEX, ".");
    for (int round = 0; round < 200; round++) {
        gp_tilegraph *source =
            make_random_graph(rng, round % 3, WITH_TILE_SHAPES | (round % 2 ? WITH_WRAP : 0), 7);
        saved_bytes saved;
        SAVE(gp_tilegraph_save, source, &saved);
        assert_ok(gp_tilegraph_load(graph, saved.bytes, saved.size, NULL));
        for (int32_t i = 0; i < GP_DIRECTION_COUNT * graph->tile_count; i++) {
            gp_tile tile = i / GP_DIRECTION_COUNT;
            gp_vec3 centre = gpi_graph_position(source, tile);
            assert_true(centre.x > 0 && centre.y > 0);
            expect_centre(graph, tile, centre.x, centre.y);
            check_ground(graph, tile, i % GP_DIRECTION_COUNT);
        }
        free(saved.bytes);
        gp_tilegraph_destroy(source);
    }
    gp_tilegraph_destroy(graph);
    gp_rng_destroy(rng);
}

static void check_distances(const gp_tilegraph *graph, gp_rng *rng)
{
    gp_tile centre = random_tile(graph, rng);
    double *costs = reference_costs_from(graph, centre, NULL, 0);
    int32_t least = gp_rng_range(rng, 0, 6);
    int32_t most = gp_rng_chance(rng, 0.1) ? INT32_MAX : least + gp_rng_range(rng, 0, 2);
    gp_tile tiles[400];
    int32_t count;
    assert_ok(gp_tilegraph_within(graph, centre, least, most, tiles, COUNT(tiles), &count));
    int32_t listed = 0;
    for (gp_tile tile = 0; tile < graph->tile_count; tile++) {
        int32_t steps = gp_tilegraph_steps(graph, centre, tile);
        assert_near(gpi_cost_to_double(gpi_graph_distance(graph, centre, tile)), costs[tile], 1e-9);
        assert_true(steps == costs[tile] ||
                    (graph->shape == GP_GRID_SQUARE8 && !graph->def.unit_diagonals));
        if (steps >= least && steps <= most) {
            assert_true(listed < count && tiles[listed++] == tile);
        }
    }
    assert_int_equal(listed, count);
    free(costs);
}

TEST(steps_areas_and_rings_agree_with_walking_an_open_grid)
{
    gp_rng *rng = make_rng(2);
    for (int round = 0; round < 900; round++) {
        int features = gp_rng_range(rng, 0, WITH_ALL_MAPS) & (WITH_WRAP | WITH_UNIT_DIAGONALS);
        gp_tilegraph *graph = make_random_graph(rng, round % 3, features, 20);
        assert_ok(
            gp_tilegraph_set_layer(graph, GP_LAYER_WALL, (uint8_t[400]){0}, graph->tile_count));
        assert_int_equal(gp_tilegraph_find(graph, GP_LAYER_OPAQUE, 1, 0), GP_NO_TILE);
        check_distances(graph, rng);
        gp_tilegraph_destroy(graph);
    }
    gp_rng_destroy(rng);
}

TEST(an_area_is_counted_whether_or_not_it_fits)
{
    gp_tilegraph *hexes = make_grid((gp_grid_def){20, 20, GP_GRID_HEX, .tile_size = 1});
    gp_tilegraph *board =
        make_grid((gp_grid_def){8, 8, GP_GRID_SQUARE8, .tile_size = 1, .unit_diagonals = 1});
    int32_t count;
    gp_tile tiles[8] = {0};
    assert_ok(gp_tilegraph_within(hexes, 210, 0, 7, NULL, 0, &count));
    assert_int_equal(count, 169);
    assert_status(gp_tilegraph_within(board, 9, 0, 1, tiles, 8, &count), GP_STATUS_TOO_LARGE);
    assert_true(count == 9 && tiles[1] == 0);
    assert_invalid(gp_tilegraph_within(board, 9, 2, 1, tiles, 8, &count));
    assert_int_equal(gp_tilegraph_steps(board, 0, 64), -1);
    assert_int_equal(gp_tilegraph_column(board, -1), -1);
    gp_tilegraph_destroy(hexes);
    gp_tilegraph_destroy(board);
}

/* The least of the steps between any tile under one unit and any under the other. */
static int32_t steps_tile_by_tile(const gp_tilegraph *graph, const gp_tile at[2],
                                  const int32_t sizes[2])
{
    int32_t least = INT32_MAX;
    int32_t area = sizes[0] * sizes[0];
    for (int32_t pair = 0; pair < area * sizes[1] * sizes[1]; pair++) {
        gp_tile ends[2];
        for (int i = 0; i < 2; i++) {
            int32_t part = i == 0 ? pair % area : pair / area;
            int32_t column = at[i] % graph->width + part % sizes[i];
            int32_t row = at[i] / graph->width + part / sizes[i];
            ends[i] = gp_tilegraph_tile_at(graph, graph->wrap_x ? column % graph->width : column,
                                           graph->wrap_y ? row % graph->height : row);
        }
        int32_t steps = gp_tilegraph_steps(graph, ends[0], ends[1]);
        least = steps >= 0 && steps < least ? steps : least;
    }
    return least;
}

TEST(units_are_as_far_apart_as_their_nearest_tiles)
{
    gp_rng *rng = make_rng(3);
    for (int round = 0; round < 600; round++) {
        int features = gp_rng_range(rng, 0, WITH_ALL_MAPS) & WITH_WRAP;
        gp_tilegraph *graph = make_random_graph(rng, round % 3, features, 14);
        int32_t sizes[2];
        for (int i = 0; i < 2; i++) {
            sizes[i] = gp_rng_range(rng, 1, graph->shape == GP_GRID_HEX ? 1 : 4);
        }
        gp_tile centre = random_tile(graph, rng);
        int32_t least = gp_rng_range(rng, 0, 3);
        int32_t most = least + gp_rng_range(rng, 0, 2);
        gp_tile tiles[400];
        int32_t count;
        assert_ok(gp_tilegraph_unit_within(graph, centre, sizes[0], sizes[1], least, most, tiles,
                                           COUNT(tiles), &count));
        int32_t listed = 0;
        for (gp_tile tile = 0; tile < graph->tile_count; tile++) {
            int32_t steps = steps_tile_by_tile(graph, (gp_tile[]){centre, tile}, sizes);
            assert_int_equal(gp_tilegraph_unit_steps(graph, centre, sizes[0], tile, sizes[1]),
                             steps);
            if (steps >= least && steps <= most) {
                assert_true(listed < count && tiles[listed++] == tile);
            }
        }
        assert_int_equal(listed, count);
        gp_tilegraph_destroy(graph);
    }
    gp_rng_destroy(rng);
}

TEST(a_size_that_no_profile_could_have_is_refused)
{
    gp_tilegraph *hexes = make_grid((gp_grid_def){9, 9, GP_GRID_HEX, .tile_size = 1});
    gp_tilegraph *board = make_grid((gp_grid_def){9, 9, GP_GRID_SQUARE4, .tile_size = 1});
    int32_t count;
    assert_int_equal(gp_tilegraph_unit_steps(board, 0, GP_MAX_UNIT_SIZE, 80, 1), 2);
    assert_int_equal(gp_tilegraph_unit_steps(board, 0, GP_MAX_UNIT_SIZE + 1, 80, 1), -1);
    assert_int_equal(gp_tilegraph_unit_steps(board, 0, 1, 80, 0), -1);
    assert_int_equal(gp_tilegraph_unit_steps(hexes, 0, 2, 80, 1), -1);
    assert_invalid(gp_tilegraph_unit_within(hexes, 0, 1, 2, 0, 1, NULL, 0, &count));
    assert_invalid(gp_tilegraph_unit_within(board, 0, 0, 1, 0, 1, NULL, 0, &count));
    gp_tilegraph_destroy(hexes);
    gp_tilegraph_destroy(board);
}

TEST(a_layout_without_meaning_is_named)
{
    const struct {
        gp_grid_def def;
        const char *words;
    } cases[] = {
        {{2, 9, .tile_size = 1, .wrap_x = 1}, "wrap_x needs a width of 3"},
        {{9, 1, .tile_size = 1, .wrap_y = 1}, "wrap_y needs a height of 3"},
        {{9, 9, GP_GRID_HEX, .tile_size = 1, .wrap_y = 1}, "even height"},
        {{9, 9, GP_GRID_HEX, 0, GP_HEX_FLAT_EVEN, .tile_size = 1, .wrap_x = 1}, "even width"},
        {{9, 9, GP_GRID_HEX, .tile_size = 1, .isometric = 1}, "isometric"},
        {{9, 9, GP_GRID_HEX, .tile_size = 1, .hex_side = 0.9F}, "hex_side"},
        {{9, 9, .tile_size = 1, .row_spacing = -1}, "row_spacing"},
        {{9, 9, .tile_size = 1, .column_spacing = NAN}, "column_spacing"}};
    for (int i = 0; i < COUNT(cases); i++) {
        gp_tilegraph *graph;
        gp_error error;
        assert_invalid(gp_tilegraph_create_grid(&cases[i].def, &graph, &error));
        assert_mentions(error, cases[i].words);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hexes_of_any_proportions_have_their_centres_and_corners),
        cmocka_unit_test(oblongs_and_diamonds_lie_where_editors_put_them),
        cmocka_unit_test(a_staggered_map_converts_as_the_manual_says),
        cmocka_unit_test(on_the_ground_every_step_is_regular_across_seams_and_through_snapshots),
        cmocka_unit_test(steps_areas_and_rings_agree_with_walking_an_open_grid),
        cmocka_unit_test(an_area_is_counted_whether_or_not_it_fits),
        cmocka_unit_test(units_are_as_far_apart_as_their_nearest_tiles),
        cmocka_unit_test(a_size_that_no_profile_could_have_is_refused),
        cmocka_unit_test(a_layout_without_meaning_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
