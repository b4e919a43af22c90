#include "../support/test.h"

static const gp_linking_def wide = {.distance = 7, .tolerance = 2, .plane = GP_PLANE_XZ};

static gp_tilegraph *make_blocks(const gp_linking_def *def, const gp_vec3 *positions, int32_t count)
{
    gp_tilegraph *graph;
    assert_ok(gp_tilegraph_create_from_positions(def, positions, count, &graph, NULL));
    return graph;
}

static double distance_between(gp_vec3 a, gp_vec3 b)
{
    return sqrt(pow(a.x - b.x, 2) + pow(a.y - b.y, 2) + pow(a.z - b.z, 2));
}

/* By looking at every block. A direction of -1 takes any. */
static gp_tile nearest(const gp_vec3 *blocks, int32_t count, gp_vec3 from, int direction)
{
    gp_tile best = GP_NO_TILE;
    double least = wide.distance;
    for (gp_tile tile = 0; tile < count; tile++) {
        float east = blocks[tile].x - from.x;
        float south = blocks[tile].z - from.z;
        float along = (direction < 2 ? south : east) * (direction % 2 ? 1.0F : -1.0F);
        float across = fabsf(direction < 2 ? east : south);
        bool in_line = direction < 0 || (across < wide.tolerance && along > across);
        if (in_line && distance_between(from, blocks[tile]) < least) {
            least = distance_between(from, blocks[tile]);
            best = tile;
        }
    }
    return best;
}

TEST(the_nearest_block_in_line_wins_in_any_order)
{
    const gp_vec3 blocks[] = {{4, 1, 0}, {0, 0, 0},  {6, 0, 1},
                              {0, 0, 7}, {-5, 0, 2}, {1.9F, 0, -5}};
    gp_tilegraph *graph = make_blocks(&wide, blocks, COUNT(blocks));
    assert_int_equal(gp_tilegraph_neighbour(graph, 1, GP_DIRECTION_EAST), 0);
    assert_int_equal(gp_tilegraph_neighbour(graph, 1, GP_DIRECTION_NORTH), 5);
    assert_int_equal(gp_tilegraph_neighbour(graph, 1, GP_DIRECTION_SOUTH), GP_NO_TILE);
    assert_int_equal(gp_tilegraph_neighbour(graph, 1, GP_DIRECTION_WEST), GP_NO_TILE);
    assert_int_equal(gp_tilegraph_width(graph), 0);
    assert_int_equal(gp_tilegraph_tile_at(graph, 0, 0), GP_NO_TILE);
    assert_ok(gp_tilegraph_set_solid(graph, 0, 1));
    assert_ok(gp_tilegraph_set_link(graph, 5, 1, 0));
    assert_false(gp_tilegraph_can_step(graph, 1, 0) || gp_tilegraph_can_step(graph, 5, 1));
    assert_true(gp_tilegraph_can_step(graph, 1, 5));
    assert_int_equal(gp_tilegraph_locate(graph, &(gp_vec3){1e30F, 0, 0}), GP_NO_TILE);
    gp_tilegraph_destroy(graph);
}

TEST(the_defaults_link_blocks_that_stand_one_apart)
{
    gp_linking_def def;
    gp_linking_def_init(&def);
    const gp_vec3 blocks[] = {{0, 0, 0}, {1.1F, 0.2F, 0.1F}, {1, 0, 1}};
    gp_tilegraph *graph = make_blocks(&def, blocks, 3);
    assert_true(gp_tilegraph_can_step(graph, 0, 1) && gp_tilegraph_can_step(graph, 1, 2));
    assert_false(gp_tilegraph_can_step(graph, 0, 2));
    gp_tilegraph_destroy(graph);
}

/* Whole-number places make ties, and blocks exactly at the distance and the tolerance. */
static gp_vec3 random_place(gp_rng *rng, int32_t reach, int32_t rise)
{
    gp_vec3 place;
    place.x = (float)gp_rng_range(rng, -reach, reach);
    place.y = (float)gp_rng_range(rng, -rise, rise);
    place.z = (float)gp_rng_range(rng, -reach, reach);
    return place;
}

TEST(linking_and_locating_agree_with_looking_at_all_pairs)
{
    gp_rng *rng = make_rng(1);
    gp_vec3 blocks[200];
    for (int32_t count = 1; count <= COUNT(blocks); count += 3) {
        int32_t reach = gp_rng_range(rng, 3, 40);
        for (int32_t i = 0; i < count; i++) {
            blocks[i] = random_place(rng, reach, count % 2 * 9);
        }
        gp_tilegraph *graph = make_blocks(&wide, blocks, count);
        for (gp_tile tile = 0; tile < count; tile++) {
            for (int direction = 0; direction < 4; direction++) {
                gp_tile other = nearest(blocks, count, blocks[tile], direction);
                bool is_mutual = other != GP_NO_TILE &&
                                 nearest(blocks, count, blocks[other], direction ^ 1) == tile;
                assert_int_equal(gp_tilegraph_neighbour(graph, tile, direction),
                                 is_mutual ? other : GP_NO_TILE);
            }
            gp_vec3 point = random_place(rng, reach + 9, 9);
            gp_tile found = gp_tilegraph_locate(graph, &point);
            bool is_below = found != GP_NO_TILE && fabsf(blocks[found].x - point.x) < 3.5 &&
                            fabsf(blocks[found].z - point.z) < 3.5 &&
                            blocks[found].y <= point.y + 2.5;
            assert_true(is_below || found == nearest(blocks, count, point, -1));
            assert_int_equal(gp_tilegraph_locate(graph, &blocks[tile]),
                             nearest(blocks, count, blocks[tile], -1));
        }
        gp_tilegraph_destroy(graph);
    }
    gp_rng_destroy(rng);
}

static void expect_refusal(gp_linking_def def, const gp_vec3 *positions, int32_t count,
                           gp_status status, const char *words)
{
    gp_tilegraph *graph;
    gp_error error;
    assert_status(gp_tilegraph_create_from_positions(&def, positions, count, &graph, &error),
                  status);
    assert_mentions(error, words);
    assert_null(graph);
}

TEST(a_heap_of_blocks_is_refused)
{
    static gp_vec3 blocks[2 * GP_MAX_CLUSTER + 1];
    for (int i = 0; i < GP_MAX_CLUSTER; i++) {
        blocks[i] = (gp_vec3){-1e9F, 1e9F, 1e9F};
    }
    gp_tilegraph_destroy(make_blocks(&wide, blocks, COUNT(blocks) - 1));
    expect_refusal(wide, blocks, COUNT(blocks), GP_STATUS_TOO_LARGE, "positions[256]");
}

TEST(a_bad_definition_names_its_field)
{
    const gp_status invalid = GP_STATUS_INVALID_ARGUMENT;
    const gp_vec3 blocks[] = {{0, 0, 0}, {0, NAN, 0}, {2e9F, 0, 0}, {0, 0, -INFINITY}};
    for (int i = 1; i < COUNT(blocks); i++) {
        expect_refusal(wide, &blocks[i], 1, invalid, "positions[0]");
    }
    expect_refusal(wide, blocks, 0, invalid, "empty");
    expect_refusal(wide, NULL, 1, invalid, "NULL");
    expect_refusal(wide, blocks, GP_MAX_TILES + 1, GP_STATUS_TOO_LARGE, "position_count");
    expect_refusal((gp_linking_def){.tolerance = 1, .initialised = 1}, blocks, 1, invalid,
                   "distance");
    expect_refusal((gp_linking_def){.distance = 1, .tolerance = NAN, .initialised = 1}, blocks, 1,
                   invalid, "tolerance");
    expect_refusal((gp_linking_def){1, 1, .plane = 2}, blocks, 1, invalid, "plane");
    gp_linking_def_init(NULL);
    assert_invalid(
        gp_tilegraph_create_from_positions(NULL, blocks, 1, &(gp_tilegraph *){NULL}, NULL));
    assert_invalid(gp_tilegraph_create_from_positions(&wide, blocks, 1, NULL, NULL));
}

TEST(someone_who_stands_on_a_block_is_on_it_whatever_their_height)
{
    /* A floor of three, a wall block on its last, a bridge over its first, and one far below. */
    const gp_vec3 blocks[] = {{0, 0, 0},    {1.1F, 0, 0}, {2.1F, 0, 0},
                              {2.1F, 1, 0}, {0, 4, 0},    {5, -1e8F, 0}};
    const struct {
        gp_vec3 point;
        gp_tile tile;
    } cases[] = {{{0, 1.5F, 0}, 0},
                 {{0, 3, 0}, 0},
                 {{0.54F, 1.5F, 0}, 0},
                 {{1.45F, 1.5F, 0}, 1},
                 {{2.1F, 2.5F, 0}, 3},
                 {{0, 900, 0}, 4},
                 {{1.1F, 900, 0}, 1},
                 {{1.1F, -0.1F, 0.4F}, 1},
                 {{5, 9, 0}, 5},
                 {{0, 0, 1.2F}, 0},
                 {{0, 2, 1.2F}, GP_NO_TILE}};
    for (int32_t plane = GP_PLANE_XY; plane <= GP_PLANE_XZ; plane++) {
        gp_linking_def def;
        gp_linking_def_init(&def);
        def.plane = plane;
        gp_vec3 turned[COUNT(blocks) + 900];
        for (int i = 0; i < COUNT(turned); i++) {
            gp_vec3 at = i < COUNT(blocks) ? blocks[i] : (gp_vec3){(float)i, 0, 9};
            turned[i] = plane == GP_PLANE_XZ ? at : (gp_vec3){at.x, at.z, at.y};
        }
        gp_tilegraph *graph = make_blocks(&def, turned, COUNT(turned));
        for (int i = 0; i < COUNT(cases); i++) {
            gp_vec3 at = cases[i].point;
            at = plane == GP_PLANE_XZ ? at : (gp_vec3){at.x, at.z, at.y};
            assert_int_equal(gp_tilegraph_locate(graph, &at), cases[i].tile);
        }
        gp_tilegraph_destroy(graph);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_nearest_block_in_line_wins_in_any_order),
        cmocka_unit_test(the_defaults_link_blocks_that_stand_one_apart),
        cmocka_unit_test(linking_and_locating_agree_with_looking_at_all_pairs),
        cmocka_unit_test(a_heap_of_blocks_is_refused),
        cmocka_unit_test(a_bad_definition_names_its_field),
        cmocka_unit_test(someone_who_stands_on_a_block_is_on_it_whatever_their_height),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
