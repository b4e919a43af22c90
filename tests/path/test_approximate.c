/* `approximate` on maps of many clusters, with edits in between, held to Dijkstra's algorithm. */
#include "../reference/dijkstra.h"
#include "../support/cheapest.h"
#include "../support/random_graph.h"
#include "scene.h"

static void paint_patch(gp_tilegraph *graph, gp_rng *rng, int32_t width, int32_t height,
                        int32_t cost)
{
    int32_t left = gp_rng_range(rng, -4, gp_tilegraph_width(graph));
    int32_t top = gp_rng_range(rng, -4, gp_tilegraph_height(graph));
    for (int32_t i = 0; i < width * height; i++) {
        gp_tile tile = gp_tilegraph_tile_at(graph, left + i % width, top + i / width);
        if (tile != GP_NO_TILE) {
            assert_ok(gp_tilegraph_set_solid(graph, tile, cost == 0));
            assert_ok(gp_tilegraph_set_cost(graph, tile, cost == 0 ? 3 : cost));
        }
    }
}

/* Grass with patches of forest, swamp and rock, and then roads. */
static gp_tilegraph *make_terrain(gp_rng *rng, int32_t shape, int32_t width, int32_t height)
{
    gp_grid_def def;
    gp_grid_def_init(&def);
    def.shape = shape;
    def.width = width;
    def.height = height;
    def.corners = shape == GP_GRID_SQUARE8 ? gp_rng_range(rng, GP_CORNERS_NONE, GP_CORNERS_BOTH)
                                           : GP_CORNERS_NONE;
    def.unit_diagonals = shape == GP_GRID_SQUARE8 && gp_rng_chance(rng, 0.3);
    def.wrap_x = width % 2 == 0 && gp_rng_chance(rng, 0.4);
    def.wrap_y = height % 2 == 0 && gp_rng_chance(rng, 0.4);
    def.hex_layout = gp_rng_range(rng, GP_HEX_POINTY_ODD, GP_HEX_FLAT_EVEN);
    gp_tilegraph *graph;
    assert_ok(gp_tilegraph_create_grid(&def, &graph, NULL));
    for (gp_tile tile = 0; tile < width * height; tile++) {
        assert_ok(gp_tilegraph_set_cost(graph, tile, 3));
    }
    for (int32_t i = 0; i < width * height / 120; i++) {
        paint_patch(graph, rng, gp_rng_range(rng, 1, 12), gp_rng_range(rng, 1, 12), i % 3 * 6);
    }
    for (int32_t i = 0; i < width * height / 2000; i++) {
        paint_patch(graph, rng, i % 2 ? 70 : 2, i % 2 ? 2 : 70, 1);
    }
    return graph;
}

static gp_tilegraph *make_any_terrain(gp_rng *rng, int32_t shape)
{
    static const int32_t sizes[][2] = {{96, 80}, {81, 65}, {290, 18}, {35, 150}, {3, 1500}};
    const int32_t *size = sizes[gp_rng_range(rng, 0, COUNT(sizes) - 1)];
    return make_terrain(rng, shape, size[0], size[1]);
}

typedef struct tally {
    double sum, worst; /* of the ratios to the cheapest */
    int count;
} tally;

static void check_approximate_path(scene *s, gp_tile start, const gp_tile *goals,
                                   int32_t goal_count, const double *costs, tally *ratios)
{
    double cheapest = INFINITY;
    for (int32_t i = 0; i < goal_count; i++) {
        cheapest = fmin(cheapest, costs[goals[i]]);
    }
    gp_status status =
        gp_path_find_nearest(s->finder, start, goals, goal_count, &s->options, &s->path);
    assert_int_equal(status == GP_STATUS_OK, cheapest < INFINITY);
    if (status == GP_STATUS_OK && cheapest > 0) {
        gp_tile end = s->path.tiles[s->path.length - 1];
        assert_int_equal(s->path.tiles[0], start);
        assert_true(end == goals[0] || end == goals[goal_count - 1]);
        assert_near(reference_walk_cost(s->graph, s->path.tiles, s->path.length), s->path.cost,
                    1e-6);
        ratios->sum += s->path.cost / cheapest;
        ratios->worst = fmax(ratios->worst, s->path.cost / cheapest);
        ratios->count++;
    }
}

static tally play_on_terrain(int32_t shape, int features)
{
    gp_rng *rng = make_rng((uint64_t)shape + 1);
    tally ratios = {0};
    for (int map = 0; map < 8; map++) {
        scene s = open_scene_on(make_any_terrain(rng, shape));
        s.options.approximate = 1;
        for (int round = 0; round < 5; round++) {
            for (int i = 0; i < (features ? 12 : 1); i++) {
                edit_at_random(s.graph, rng, features);
            }
            gp_tile start = random_open_tile(s.graph, rng);
            double *costs = reference_costs_from(s.graph, start, NULL, 0);
            for (int i = 0; i < 20; i++) {
                gp_tile goals[] = {random_open_tile(s.graph, rng), random_open_tile(s.graph, rng)};
                check_approximate_path(&s, start, goals, 1 + i % 2, costs, &ratios);
            }
            free(costs);
        }
        close_scene(&s);
    }
    gp_rng_destroy(rng);
    return ratios;
}

TEST(paths_are_legal_and_nearly_cheapest_on_every_kind_of_grid)
{
    for (int32_t shape = GP_GRID_SQUARE4; shape <= GP_GRID_HEX; shape++) {
        for (int features = 0; features <= WITH_EVERYTHING; features += WITH_EVERYTHING) {
            tally ratios = play_on_terrain(shape, features);
            assert_true(ratios.count > 300);
            assert_true(ratios.worst > 1); /* or it was never approximate */
            assert_near(ratios.sum / ratios.count, 1, 0.01);
            assert_near(ratios.worst, 1, 0.1);
        }
    }
}

TEST(paths_are_legal_and_never_missed_on_cluttered_graphs)
{
    gp_rng *rng = make_rng(4);
    tally ratios = {0};
    for (int i = 0; i < 60; i++) {
        int features = gp_rng_range(rng, 0, WITH_ALL_MAPS) | WITH_COSTS;
        gp_tilegraph *graph = make_random_graph(rng, i % SHAPE_COUNT, features, 130);
        scene s = open_scene_on(view_of(graph));
        s.options.approximate = 1;
        gp_tile start = random_open_tile(s.graph, rng);
        double *costs = reference_costs_from(s.graph, start, NULL, 0);
        for (int query = 0; query < 15; query++) {
            check_approximate_path(&s, start, &(gp_tile){random_open_tile(s.graph, rng)}, 1, costs,
                                   &ratios);
        }
        free(costs);
        s.graph = graph;
        close_scene(&s);
    }
    assert_near(ratios.sum / ratios.count, 1, 0.02);
    gp_rng_destroy(rng);
}

TEST(answers_owe_nothing_to_earlier_queries_or_edits)
{
    gp_rng *rng = make_rng(5);
    for (int i = 0; i < 12; i++) {
        scene s = open_scene_on(make_any_terrain(rng, i % 3));
        s.options.approximate = 1;
        for (int round = 0; round < 30; round++) {
            gp_tile start = random_open_tile(s.graph, rng);
            gp_tile goal = random_open_tile(s.graph, rng);
            s.options.stop_beside = round % 3 == 0;
            s.options.budget = round % 4 == 0 ? gp_rng_range(rng, 0, 200) : INT32_MAX;
            if (gp_path_find(s.finder, start, goal, &s.options, &s.path) == GP_STATUS_OK) {
                gp_tile on_path = s.path.tiles[s.path.length / 2];
                assert_ok(gp_tilegraph_set_solid(s.graph, on_path, 1));
            }
            edit_at_random(s.graph, rng, WITH_EVERYTHING);
            gp_pathfinder *fresh = make_pathfinder(s.graph);
            gp_path path;
            assert_status(gp_path_find(s.finder, start, goal, &s.options, &s.path),
                          gp_path_find(fresh, start, goal, &s.options, &path));
            assert_int_equal(s.path.length, path.length);
            assert_true(path.length == 0 ||
                        !memcmp(s.path.tiles, path.tiles, (size_t)path.length * sizeof(gp_tile)));
            gp_pathfinder_destroy(fresh);
        }
        close_scene(&s);
    }
    gp_rng_destroy(rng);
}

/* Grass of 100 by 100, with a swamp across the south. */
static scene open_meadow(void)
{
    scene s = open_field(GP_GRID_SQUARE8, 100);
    for (gp_tile tile = 0; tile < 100 * 100; tile++) {
        assert_ok(gp_tilegraph_set_cost(s.graph, tile, tile == 0 ? 1 : tile < 6000 ? 3 : 12));
    }
    s.options.approximate = 1;
    return s;
}

TEST(path_over_even_ground_has_no_kinks_at_borders)
{
    scene s = open_meadow();
    for (int32_t y = 16; y < 32; y++) {
        assert_ok(find(&s, 2, y, 97, y));
        assert_near(s.path.cost, 95 * 3, 0);
    }
    close_scene(&s);
}

TEST(options_hold_on_a_long_trip)
{
    scene s = open_meadow();
    assert_ok(find(&s, 2, 20, 97, 20));
    const gp_tile in_the_way[] = {s.path.tiles[30], s.path.tiles[60]};
    s.options.avoid = in_the_way;
    s.options.stops = in_the_way + 1;
    s.options.avoid_count = s.options.stop_count = s.options.stop_beside = 1;
    assert_ok(find(&s, 2, 20, 97, 20));
    assert_true(gp_tilegraph_can_step(s.graph, s.path.tiles[s.path.length - 1], at(&s, 97, 20)));
    for (int32_t i = 0; i < s.path.length; i++) {
        assert_true(s.path.tiles[i] != in_the_way[0] && s.path.tiles[i] != in_the_way[1]);
    }
    for (int32_t max_cost = 20; max_cost < 280; max_cost += 80) {
        s.options.max_cost = max_cost;
        assert_status(find(&s, 2, 20, 97, 20), GP_STATUS_OVER_BUDGET);
    }
    s.options.max_cost = 290;
    assert_ok(find(&s, 2, 20, 97, 20));
    s.options.budget = 3;
    assert_status(find(&s, 2, 20, 97, 20), GP_STATUS_OVER_BUDGET);
    close_scene(&s);
}

TEST(swamp_too_costly_for_the_ring_of_buckets_is_crossed_where_it_is_thin)
{
    scene s = open_meadow();
    for (int32_t y = 0; y < 100; y++) {
        for (int32_t x = 40; x < (y < 70 ? 60 : 50); x++) {
            assert_ok(gp_tilegraph_set_cost(s.graph, at(&s, x, y), GP_MAX_COST));
        }
    }
    assert_ok(find(&s, 2, 20, 97, 20));
    assert_near(s.path.cost / reference_cost(s.graph, at(&s, 2, 20), at(&s, 97, 20)), 1, 0.02);
    close_scene(&s);
}

TEST(path_too_costly_for_rough_costs_is_found_within_its_max_cost)
{
    scene s = open_field(GP_GRID_SQUARE4, 100);
    for (gp_tile tile = 0; tile < 100 * 100; tile++) {
        assert_ok(gp_tilegraph_set_cost(s.graph, tile, 100 + tile % 2));
        assert_ok(gp_tilegraph_set_solid(s.graph, tile, tile % 100 == 50 && tile / 100 > 40));
    }
    s.options.approximate = 1;
    s.options.max_cost = reference_cost(s.graph, at(&s, 40, 65), at(&s, 60, 65));
    assert_ok(find(&s, 40, 65, 60, 65));
    close_scene(&s);
}

TEST(cluster_with_more_teleporters_than_portals_is_searched_exactly)
{
    scene s = open_meadow();
    for (int32_t i = 0; i < 100; i++) {
        assert_ok(gp_tilegraph_set_link(s.graph, at(&s, i % 10, i / 10), at(&s, i, 55), 1));
    }
    assert_ok(find(&s, 12, 12, 90, 50));
    assert_near(s.path.cost, reference_cost(s.graph, at(&s, 12, 12), at(&s, 90, 50)), 1e-9);
    close_scene(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_are_legal_and_nearly_cheapest_on_every_kind_of_grid),
        cmocka_unit_test(paths_are_legal_and_never_missed_on_cluttered_graphs),
        cmocka_unit_test(answers_owe_nothing_to_earlier_queries_or_edits),
        cmocka_unit_test(path_over_even_ground_has_no_kinks_at_borders),
        cmocka_unit_test(options_hold_on_a_long_trip),
        cmocka_unit_test(swamp_too_costly_for_the_ring_of_buckets_is_crossed_where_it_is_thin),
        cmocka_unit_test(path_too_costly_for_rough_costs_is_found_within_its_max_cost),
        cmocka_unit_test(cluster_with_more_teleporters_than_portals_is_searched_exactly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
