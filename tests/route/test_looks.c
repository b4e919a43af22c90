/* What routes are like: how full, how varied, how straight. */
#include "../support/route_rig.h"
#include "../support/test.h"

static int compare_hashes(const void *a, const void *b)
{
    return (*(const uint64_t *)a > *(const uint64_t *)b) -
           (*(const uint64_t *)a < *(const uint64_t *)b);
}

static int32_t count_different(route_rig *rig, int32_t draws, int32_t min_length,
                               int32_t max_length)
{
    static uint64_t hashes[10000];
    for (int32_t i = 0; i < draws; i++) {
        assert_ok(rig_draw(rig, min_length, max_length));
        hashes[i] = rig_hash(rig);
    }
    qsort(hashes, draws, sizeof *hashes, compare_hashes);
    int32_t different = 1;
    for (int32_t i = 1; i < draws; i++) {
        different += hashes[i] != hashes[i - 1];
    }
    return different;
}

static double turns_a_tile(route_rig *rig, float straightness, int32_t length)
{
    rig->def.straightness = straightness;
    double turns = 0;
    double tiles = 0;
    for (int draw = 0; draw < 10; draw++) {
        assert_ok(rig_draw(rig, length, length + 3));
        const gp_tile *route = rig->path.tiles;
        for (int32_t i = 2; i < rig->path.length; i++) {
            turns += route[i] - route[i - 1] != route[i - 1] - route[i - 2];
        }
        tiles += rig->path.length;
    }
    return turns / tiles;
}

/* Walls a share of the tiles, away from the two corners, and asks for a share of the others. */
static void check_fill(int32_t side, double walls, double fill, uint64_t seed)
{
    route_rig rig = rig_on_grid(GP_GRID_SQUARE4, side, side, seed);
    int32_t open_count = side * side;
    for (gp_tile tile = 0; tile < side * side; tile++) {
        int32_t along = tile / side + tile % side;
        if (along > 6 && along < 2 * side - 8 && gp_rng_chance(rig.rng, walls)) {
            assert_ok(gp_tilegraph_set_solid(rig.graph, tile, 1));
            open_count--;
        }
    }
    rig.def.straightness = (float)((seed + 1) % 3) / 2;
    int32_t length = (int32_t)ceil(fill * open_count) | 1;
    assert_ok(rig_draw(&rig, length, length));
    rig_end(&rig);
}

TEST(fills_nineteen_twentieths_of_an_open_map)
{
    for (int32_t side = 64; side <= 256; side *= 2) {
        for (int seed = 0; seed < (is_thorough_run() ? 6 : 256 / side); seed++) {
            check_fill(side, 0, 0.95, seed);
        }
    }
}

TEST(fills_seven_tenths_of_a_map_with_a_fifth_walls)
{
    for (int32_t side = 64; side <= 256; side *= 2) {
        for (int seed = 0; seed < (is_thorough_run() ? 6 : 256 / side); seed++) {
            check_fill(side, 0.2, 0.7, seed);
        }
    }
}

TEST(works_on_a_million_tiles)
{
    check_fill(1024, 0, is_thorough_run() ? 0.95 : 0.01, 0);
    if (is_thorough_run()) {
        check_fill(1024, 0.2, 0.7, 0);
    }
}

TEST(fills_hexes_and_the_lattice_of_stride_two)
{
    route_rig hexes = rig_on_grid(GP_GRID_HEX, 48, 48, 1);
    assert_ok(rig_draw(&hexes, 2200, 2200));
    rig_end(&hexes);

    route_rig squares = rig_on_grid(GP_GRID_SQUARE4, 41, 41, 1);
    squares.def.stride = 2;
    assert_ok(rig_draw(&squares, 661, 661));
    assert_ok(rig_draw(&squares, 841, 841));
    rig_end(&squares);
}

TEST(every_route_across_four_by_four_turns_up)
{
    route_rig rig = rig_on_grid(GP_GRID_SQUARE4, 4, 4, 1);
    assert_int_equal(count_different(&rig, 10000, 7, 15), 184);
    assert_int_equal(count_different(&rig, 10000, 0, INT32_MAX), 184);
    rig_end(&rig);
}

TEST(routes_of_one_length_seldom_repeat)
{
    route_rig rig = rig_on_grid(GP_GRID_SQUARE4, 6, 6, 1);
    assert_in_range(count_different(&rig, 2000, 21, 21), 1000, 2000);
    rig_end(&rig);
}

TEST(each_ninth_of_the_box_gets_its_share)
{
    const int draws = 100;
    route_rig rig = rig_on_grid(GP_GRID_SQUARE4, 64, 64, 1);
    double shares[9] = {0};
    for (int draw = 0; draw < draws; draw++) {
        assert_ok(rig_draw(&rig, 1025, 1025));
        for (int32_t i = 0; i < rig.path.length; i++) {
            div_t place = div(rig.path.tiles[i], 64);
            int ninth = (place.quot * 3 + 1) / 64 * 3 + (place.rem * 3 + 1) / 64;
            shares[ninth] += 9.0 / 1025 / draws;
        }
    }
    for (int ninth = 0; ninth < 9; ninth++) {
        assert_near(shares[ninth], 1, 0.25);
    }
    rig_end(&rig);
}

TEST(straightness_sets_how_often_a_route_turns)
{
    route_rig rig = rig_on_grid(GP_GRID_SQUARE4, 32, 32, 1);
    for (int32_t length = 200; length <= 500; length += 150) {
        assert_near(turns_a_tile(&rig, 0, length), 0.62, 0.08);
        assert_near(turns_a_tile(&rig, 0.5F, length), 0.36, 0.1);
        assert_true(turns_a_tile(&rig, 1, length) < 0.2);
    }
    rig.def.stride = 2;
    assert_true(turns_a_tile(&rig, 0, 250) > 2 * turns_a_tile(&rig, 1, 250));
    rig_end(&rig);
}

TEST(without_a_window_a_route_winds_and_leaves_room)
{
    for (int32_t side = 6; side <= 96; side *= 2) {
        route_rig rig = rig_on_grid(GP_GRID_SQUARE4, side, side, side);
        for (int draw = 0; draw < 20; draw++) {
            rig.def.stride = 1 + draw % 2;
            assert_ok(rig_draw(&rig, 0, INT32_MAX));
            assert_in_range(rig.path.length, side * 5 / 2, side * side * 6 / 10);
        }
        rig_end(&rig);
    }
}

TEST(one_limit_alone_does_not_ask_for_an_extreme)
{
    route_rig rig = rig_on_grid(GP_GRID_SQUARE4, 20, 20, 1);
    for (int draw = 0; draw < 20; draw++) {
        assert_ok(rig_draw(&rig, 10, INT32_MAX));
        assert_in_range(rig.path.length, 100, 200);
        assert_ok(rig_draw(&rig, 250, INT32_MAX));
        assert_in_range(rig.path.length, 250, 300);
        assert_ok(rig_draw(&rig, 0, 80));
        assert_in_range(rig.path.length, 65, 80);
    }
    rig_end(&rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fills_nineteen_twentieths_of_an_open_map),
        cmocka_unit_test(fills_seven_tenths_of_a_map_with_a_fifth_walls),
        cmocka_unit_test(works_on_a_million_tiles),
        cmocka_unit_test(fills_hexes_and_the_lattice_of_stride_two),
        cmocka_unit_test(every_route_across_four_by_four_turns_up),
        cmocka_unit_test(routes_of_one_length_seldom_repeat),
        cmocka_unit_test(each_ninth_of_the_box_gets_its_share),
        cmocka_unit_test(straightness_sets_how_often_a_route_turns),
        cmocka_unit_test(without_a_window_a_route_winds_and_leaves_room),
        cmocka_unit_test(one_limit_alone_does_not_ask_for_an_extreme),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
