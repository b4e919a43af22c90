/* Lines, views and cones on random grids, against the reference and against one another. */
#include "../reference/sight_lines.h"
#include "../support/test.h"

static void paint(gp_tilegraph *graph, gp_rng *rng, gp_tile tile, double density)
{
    bool is_blocked = gp_rng_unit(rng) < density;
    int32_t kind = gp_rng_range(rng, 0, 5); /* a window, smoke, or a wall */
    assert_ok(gp_tilegraph_set_solid(graph, tile, is_blocked && kind != 1));
    assert_ok(gp_tilegraph_set_opaque(graph, tile, is_blocked && kind != 0));
}

static gp_tilegraph *make_grid(gp_rng *rng, int32_t shape, int32_t width, int32_t height,
                               double density)
{
    gp_grid_def def;
    gp_grid_def_init(&def);
    def.shape = shape;
    def.width = width;
    def.height = height;
    def.hex_layout = gp_rng_range(rng, GP_HEX_POINTY_ODD, GP_HEX_FLAT_EVEN);
    gp_tilegraph *graph;
    assert_ok(gp_tilegraph_create_grid(&def, &graph, NULL));
    for (gp_tile tile = 0; tile < width * height; tile++) {
        paint(graph, rng, tile, density);
    }
    return graph;
}

static gp_tile any_tile(const gp_tilegraph *graph, gp_rng *rng)
{
    return gp_rng_range(rng, 0, gp_tilegraph_tile_count(graph) - 1);
}

static gp_sight_options any_options(gp_rng *rng, int32_t most_radius)
{
    static const float cosines[] = {-1, -0.5F, 0, 0.5F, 0.70710678F, 0.8660254F, 1};
    gp_sight_options options;
    gp_sight_options_init(&options);
    if (gp_rng_range(rng, 0, 2) > 0) {
        options.radius = (float)gp_rng_range(rng, 0, 2 * most_radius) / 2;
    }
    if (gp_rng_range(rng, 0, 2) == 0) {
        options.facing.x = (float)gp_rng_range(rng, -2, 2);
        options.facing.y = (float)gp_rng_range(rng, -2, 2);
        options.cone_cosine = cosines[gp_rng_range(rng, 0, COUNT(cosines) - 1)];
    }
    return options;
}

/* The list, the single reads and the lines all say the same. */
static void check_view(const gp_tilegraph *graph, gp_sight *sight, gp_tile viewer,
                       const gp_sight_options *options)
{
    assert_ok(gp_sight_compute(sight, viewer, options));
    int32_t count;
    const gp_tile *tiles = gp_sight_tiles(sight, &count);
    int32_t listed = 0;
    for (gp_tile tile = 0; tile < gp_tilegraph_tile_count(graph); tile++) {
        bool is_listed = listed < count && tiles[listed] == tile;
        listed += is_listed;
        if (is_listed != gp_sight_can_see(graph, viewer, tile, options) ||
            is_listed != gp_sight_is_visible(sight, tile)) {
            fail_msg("from %d, tile %d is listed: %d", (int)viewer, (int)tile, is_listed);
        }
    }
    assert_int_equal(listed, count);
}

static void check_views(int32_t shape, int32_t most_width, int32_t most_height, int rounds)
{
    gp_rng *rng = make_rng(most_width);
    for (int round = 0; round < rounds; round++) {
        int32_t width = gp_rng_range(rng, 1, most_width);
        int32_t height = gp_rng_range(rng, 1, most_height);
        double density = pow(gp_rng_unit(rng), 3) * 0.6;
        gp_tilegraph *graph = make_grid(rng, shape, width, height, density);
        gp_sight *sight;
        assert_ok(gp_sight_create(graph, &sight));
        for (int i = 0; i < 8; i++) {
            gp_tile viewer = any_tile(graph, rng);
            paint(graph, rng, viewer, 0.3);
            gp_sight_options options = any_options(rng, (width + height) / 2);
            check_view(graph, sight, viewer, &options);
        }
        gp_sight_destroy(sight);
        gp_tilegraph_destroy(graph);
    }
    gp_rng_destroy(rng);
}

TEST(lines_match_the_reference_both_ways)
{
    gp_rng *rng = make_rng(1);
    for (int round = 0; round < 90; round++) {
        int32_t shape = round % 3;
        int32_t width = gp_rng_range(rng, 2, 12);
        int32_t height = gp_rng_range(rng, 1, 12);
        gp_tilegraph *graph = make_grid(rng, shape, width, height, gp_rng_unit(rng) * 0.5);
        for (int i = 0; i < 600; i++) {
            gp_tile from = any_tile(graph, rng);
            gp_tile to = any_tile(graph, rng);
            bool is_clear = reference_is_clear(graph, shape == GP_GRID_HEX, from, to);
            assert_int_equal(gp_sight_is_clear(graph, from, to), is_clear);
            assert_int_equal(gp_sight_is_clear(graph, to, from), is_clear);
            gp_sight_options options = any_options(rng, 10);
            assert_int_equal(gp_sight_can_see(graph, from, to, &options),
                             is_clear && reference_is_in_scope(graph, from, to, &options));
        }
        gp_tilegraph_destroy(graph);
    }
    gp_rng_destroy(rng);
}

TEST(views_match_lines_on_small_square_grids)
{
    check_views(GP_GRID_SQUARE4, 14, 14, 1500);
}

TEST(views_match_lines_across_words_of_bits)
{
    check_views(GP_GRID_SQUARE8, 200, 24, 150);
    check_views(GP_GRID_SQUARE8, 90, 90, 30);
}

TEST(views_match_lines_on_hexes)
{
    check_views(GP_GRID_HEX, 14, 14, 600);
    check_views(GP_GRID_HEX, 80, 40, 20);
}

/* The steepest and the shallowest slopes, where rounding would show first. */
TEST(views_match_lines_on_the_longest_grids)
{
    gp_rng *rng = make_rng(2);
    for (int round = 0; round < 12; round++) {
        bool is_tall = round % 2;
        gp_tilegraph *graph =
            make_grid(rng, round % 3, is_tall ? 3 : GP_MAX_SIDE, is_tall ? GP_MAX_SIDE : 3, 0.0001);
        gp_sight *sight;
        assert_ok(gp_sight_create(graph, &sight));
        gp_tile viewer = round < 6 ? 0 : 3 * GP_MAX_SIDE - 1;
        assert_ok(gp_sight_compute(sight, viewer, NULL));
        /* Lines this long are slow, so try only the edges of shadows. */
        int32_t stride = is_tall ? 3 : 1;
        for (gp_tile tile = stride, tried = 0; tile < 3 * GP_MAX_SIDE && tried < 60; tile++) {
            int32_t seen = gp_sight_is_visible(sight, tile);
            if (seen != gp_sight_is_visible(sight, tile - stride)) {
                assert_int_equal(gp_sight_is_clear(graph, viewer, tile), seen);
                assert_int_equal(gp_sight_is_clear(graph, viewer, tile - stride), !seen);
                tried++;
            }
        }
        gp_sight_destroy(sight);
        gp_tilegraph_destroy(graph);
    }
    gp_rng_destroy(rng);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_match_the_reference_both_ways),
        cmocka_unit_test(views_match_lines_on_small_square_grids),
        cmocka_unit_test(views_match_lines_across_words_of_bits),
        cmocka_unit_test(views_match_lines_on_hexes),
        cmocka_unit_test(views_match_lines_on_the_longest_grids),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
