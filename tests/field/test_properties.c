/* Fields on random graphs of every kind, with edits between them, against the references. */
#include "../reference/dijkstra.h"
#include "../reference/fleeing.h"
#include "../support/random_graph.h"
#include "../support/test.h"

static const double tolerance = 1e-7;

typedef struct request {
    gp_tile goals[4];
    int32_t goal_count;
    gp_field_options options;
} request;

static request any_request(const gp_tilegraph *graph, gp_rng *rng, int32_t kind)
{
    request made = {.goal_count = gp_rng_range(rng, 1, 4), .options = {kind, INFINITY}};
    for (int32_t i = 0; i < made.goal_count; i++) {
        made.goals[i] = random_tile(graph, rng);
    }
    if (gp_rng_range(rng, 0, 1)) {
        made.options.max_distance = floor(exp(4 * gp_rng_unit(rng)) * 2 - 2) / 2;
    }
    return made;
}

static double *expected_distances(const gp_tilegraph *graph, const request *asked)
{
    int32_t count = gp_tilegraph_tile_count(graph);
    bool is_toward = asked->options.kind == GP_FIELD_TOWARD;
    double *distances = reference_costs_to(graph, asked->goals, is_toward ? asked->goal_count : 0);
    for (int32_t i = 0; !is_toward && i < asked->goal_count; i++) {
        double *costs = reference_costs_from(graph, asked->goals[i], NULL, 0);
        for (gp_tile tile = 0; tile < count && !gp_tilegraph_is_solid(graph, asked->goals[i]);
             tile++) {
            distances[tile] = fmin(distances[tile], costs[tile]);
        }
        free(costs);
    }
    for (gp_tile tile = 0; tile < count; tile++) {
        distances[tile] =
            distances[tile] <= asked->options.max_distance ? distances[tile] : INFINITY;
    }
    return distances;
}

static void check_distances(const gp_tilegraph *graph, gp_field *field, const double *expected)
{
    int32_t count;
    const double *distances = gp_field_distances(field, &count);
    const gp_tile *next_tiles = gp_field_next_tiles(field, NULL);
    assert_int_equal(count, gp_tilegraph_tile_count(graph));
    int32_t reached = 0;
    for (gp_tile tile = 0; tile < count; tile++) {
        assert_true(distances[tile] == expected[tile] ||
                    fabs(distances[tile] - expected[tile]) < tolerance);
        assert_true(distances[tile] == gp_field_distance(field, tile));
        assert_int_equal(next_tiles[tile], gp_field_next(field, tile));
        reached += isfinite(expected[tile]) != 0;
    }
    bool *is_listed = test_calloc(count, sizeof *is_listed);
    const gp_tile *tiles = gp_field_tiles(field, &count);
    assert_int_equal(count, reached);
    for (int32_t i = 0; i < count; i++) {
        assert_true(isfinite(distances[tiles[i]]) && !is_listed[tiles[i]]);
        assert_true(i == 0 || floor(distances[tiles[i - 1]]) <= floor(distances[tiles[i]]));
        is_listed[tiles[i]] = true;
    }
    test_free(is_listed);
}

static void check_ways(const gp_tilegraph *graph, const gp_field *field, const double *distances,
                       int32_t kind)
{
    for (gp_tile tile = 0; tile < gp_tilegraph_tile_count(graph); tile++) {
        gp_tile next = gp_field_next(field, tile);
        assert_int_equal(next == GP_NO_TILE, distances[tile] == 0 || isinf(distances[tile]));
        if (next != GP_NO_TILE) {
            const gp_tile there_and_back[] = {tile, next, tile};
            double step =
                reference_walk_cost(graph, there_and_back + (kind == GP_FIELD_OUTWARD), 2);
            assert_near(distances[next] + step, distances[tile], tolerance);
        }
    }
}

static void check_flights(const gp_tilegraph *graph, const gp_field *field, const double *distances)
{
    double *dangers = reference_dangers(graph, distances);
    for (gp_tile tile = 0; tile < gp_tilegraph_tile_count(graph); tile++) {
        gp_tile next = gp_field_next(field, tile);
        double danger = next == GP_NO_TILE
                            ? -reference_refuge_worth(distances[tile])
                            : reference_flight_step(graph, distances, tile, next) + dangers[next];
        assert_near(danger, dangers[tile], tolerance);
    }
    free(dangers);
}

static void check_field(const gp_tilegraph *graph, gp_field *field, const request *asked)
{
    double *distances = expected_distances(graph, asked);
    check_distances(graph, field, distances);
    if (asked->options.kind == GP_FIELD_FLEE) {
        check_flights(graph, field, distances);
    } else {
        check_ways(graph, field, distances, asked->options.kind);
    }
    free(distances);
}

/* What a field has held before leaves no trace, even in the order of its list. */
static void check_same_as_new(gp_tilegraph *graph, gp_field *field, const request *asked)
{
    gp_field *fresh;
    assert_ok(gp_field_create(graph, &fresh));
    assert_int_equal(gp_field_compute(fresh, asked->goals, asked->goal_count, &asked->options),
                     gp_field_refresh(field));
    int32_t count;
    const gp_tile *tiles = gp_field_tiles(fresh, &count);
    assert_memory_equal(tiles, gp_field_tiles(field, NULL), count * sizeof *tiles);
    tiles = gp_field_next_tiles(fresh, &count);
    assert_memory_equal(tiles, gp_field_next_tiles(field, NULL), count * sizeof *tiles);
    gp_field_destroy(fresh);
}

static void check_stale_steps(const gp_tilegraph *graph, gp_field *field)
{
    int32_t count;
    const gp_tile *next_tiles = gp_field_next_tiles(field, &count);
    for (gp_tile tile = 0; tile < count; tile++) {
        assert_true(next_tiles[tile] == GP_NO_TILE ||
                    gp_tilegraph_can_step(graph, tile, next_tiles[tile]));
    }
}

static void play(int32_t kind, int rounds, int32_t max_side, int features_allowed)
{
    gp_rng *rng = make_rng(kind + max_side);
    for (int round = 0; round < rounds; round++) {
        int features = gp_rng_range(rng, 0, WITH_EVERYTHING) & features_allowed;
        gp_tilegraph *graph = make_random_graph(rng, round % SHAPE_COUNT, features, max_side);
        gp_field *field;
        assert_ok(gp_field_create(graph, &field));
        for (int i = 0; i < 3; i++) {
            request asked = any_request(graph, rng, kind);
            assert_true(gp_field_compute(field, asked.goals, asked.goal_count, &asked.options) >=
                        0);
            check_field(graph, field, &asked);
            for (int edits = round % 7 == 0 && i == 2 ? 600 : 3; edits > 0; edits--) {
                edit_at_random(graph, rng, features);
            }
            if (kind != GP_FIELD_OUTWARD) {
                check_stale_steps(graph, field);
            }
            check_same_as_new(graph, field, &asked);
            check_field(graph, field, &asked);
        }
        gp_field_destroy(field);
        gp_tilegraph_destroy(graph);
    }
    gp_rng_destroy(rng);
}

TEST(fields_toward_goals_match_the_reference)
{
    play(GP_FIELD_TOWARD, 400, 14, WITH_EVERYTHING);
}

TEST(outward_fields_match_the_reference)
{
    play(GP_FIELD_OUTWARD, 400, 14, WITH_EVERYTHING);
}

TEST(plain_grids_match_the_reference_under_every_corner_rule)
{
    play(GP_FIELD_TOWARD, 200, 26, WITH_CUT_CORNERS);
}

TEST(flights_match_the_reference)
{
    play(GP_FIELD_FLEE, 300, 10, WITH_EVERYTHING);
}

TEST(flights_over_plain_grids_match_the_reference)
{
    play(GP_FIELD_FLEE, 300, 12, WITH_CUT_CORNERS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fields_toward_goals_match_the_reference),
        cmocka_unit_test(outward_fields_match_the_reference),
        cmocka_unit_test(plain_grids_match_the_reference_under_every_corner_rule),
        cmocka_unit_test(flights_match_the_reference),
        cmocka_unit_test(flights_over_plain_grids_match_the_reference),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
