#include "random_graph.h"

#include "test.h"

gp_tile random_tile(const gp_tilegraph *graph, gp_rng *rng)
{
    return gp_rng_range(rng, 0, gp_tilegraph_tile_count(graph) - 1);
}

gp_tile random_open_tile(const gp_tilegraph *graph, gp_rng *rng)
{
    gp_tile tile = random_tile(graph, rng);
    for (int i = 0; i < 20 && gp_tilegraph_is_solid(graph, tile); i++) {
        tile = random_tile(graph, rng);
    }
    return tile;
}

static float jitter(gp_rng *rng)
{
    return (float)gp_rng_range(rng, -15, 15) / 100;
}

/* Blocks that stand a little off a lattice, with a few missing, in no order. */
static gp_tilegraph *make_blocks(gp_rng *rng, int32_t width, int32_t height)
{
    int32_t count = width * height;
    int32_t *places = test_calloc((size_t)count, sizeof *places);
    gp_vec3 *positions = test_calloc((size_t)count, sizeof *positions);
    for (int32_t i = 0; i < count; i++) {
        places[i] = i;
    }
    assert_ok(gp_rng_shuffle(rng, places, count));
    for (int32_t i = 0; i < count; i++) {
        int32_t row = places[i] / width;
        positions[i].x = (float)(places[i] % width) + jitter(rng);
        positions[i].z = (float)row + jitter(rng);
    }
    gp_linking_def def;
    gp_linking_def_init(&def);
    gp_tilegraph *graph;
    assert_ok(
        gp_tilegraph_create_from_positions(&def, positions, count - count / 16, &graph, NULL));
    test_free(positions);
    test_free(places);
    return graph;
}

static void choose_layout(gp_grid_def *def, gp_rng *rng, int features)
{
    def->unit_diagonals = (features & WITH_UNIT_DIAGONALS) != 0;
    if (features & WITH_WRAP) {
        int32_t axes = gp_rng_range(rng, 1, 3);
        def->wrap_x = axes & 1;
        def->wrap_y = axes >> 1;
        def->width = def->wrap_x && def->width < 3 ? 3 : def->width;
        def->height = def->wrap_y && def->height < 3 ? 3 : def->height;
        int32_t *lines = def->hex_layout >= GP_HEX_FLAT_ODD ? &def->width : &def->height;
        if (def->shape == GP_GRID_HEX && *lines % 2 && *lines > 1) {
            *lines += *lines > 3 ? -1 : 1;
        }
    }
    if (features & WITH_TILE_SHAPES) {
        def->isometric = def->shape != GP_GRID_HEX && gp_rng_chance(rng, 0.5);
        def->y_up = gp_rng_range(rng, 0, 1);
        def->row_spacing = (float)gp_rng_range(rng, 0, 8) / 4;
        def->column_spacing = (float)gp_rng_range(rng, 0, 8) / 4;
    }
}

static void add_random_profile(gp_tilegraph *graph, gp_rng *rng, int32_t shape, int features)
{
    uint8_t costs[] = {1, 1, 1, 0};
    for (int kind = 0; kind < 3 && (features & WITH_COSTS); kind++) {
        costs[kind] = (uint8_t)gp_rng_range(rng, 1, 4);
    }
    gp_profile_def def = {costs, COUNT(costs), 1, 0};
    def.flies = gp_rng_chance(rng, 0.25);
    if (shape < GP_GRID_HEX && gp_rng_chance(rng, 0.5)) {
        def.size = gp_rng_range(rng, 2, 3);
    }
    int32_t profile;
    assert_ok(gp_tilegraph_add_profile(graph, &def, &profile, NULL));
    for (gp_tile tile = 0; tile < gp_tilegraph_tile_count(graph); tile++) {
        int32_t kind = gp_rng_chance(rng, 0.04) ? 3 : gp_rng_range(rng, 0, 2);
        assert_ok(gp_tilegraph_set_value(graph, GP_LAYER_TERRAIN, tile, kind));
        /* A large unit needs more room. */
        if (gp_rng_range(rng, 1, def.size * def.size) > 1) {
            assert_ok(gp_tilegraph_set_wall(graph, tile, 0));
        }
    }
}

gp_tilegraph *view_of(gp_tilegraph *graph)
{
    gp_tilegraph *view = gp_tilegraph_view(graph, 1);
    return view ? view : graph;
}

static gp_tilegraph *make_open_graph(gp_rng *rng, int32_t shape, int features, int32_t max_side)
{
    gp_grid_def def;
    gp_grid_def_init(&def);
    def.width = gp_rng_range(rng, 1, max_side);
    def.height = gp_rng_range(rng, 1, max_side);
    if (shape == SHAPE_BLOCKS) {
        return make_blocks(rng, def.width, def.height);
    }
    def.shape = shape;
    def.hex_layout = gp_rng_range(rng, GP_HEX_POINTY_ODD, GP_HEX_FLAT_EVEN);
    if (features & WITH_CUT_CORNERS) {
        def.corners = gp_rng_range(rng, GP_CORNERS_NONE, GP_CORNERS_BOTH);
    }
    choose_layout(&def, rng, features);
    gp_tilegraph *graph;
    assert_ok(gp_tilegraph_create_grid(&def, &graph, NULL));
    return graph;
}

/* Cuts a link one way or both, or mends the way back. */
static void edit_link(gp_tilegraph *graph, gp_rng *rng)
{
    gp_tile from = random_tile(graph, rng);
    gp_tile to = gp_tilegraph_neighbour(graph, from, gp_rng_range(rng, 0, GP_DIRECTION_COUNT - 1));
    if (to != GP_NO_TILE) {
        int32_t kind = gp_rng_range(rng, 0, 2);
        assert_ok(gp_tilegraph_set_link(graph, from, to, kind == 0));
        assert_ok(gp_tilegraph_set_link(graph, to, from, kind != 2));
    }
}

/* Takes away a tile's extra links (and so cuts its others too), or gives it one. */
static void edit_extra_link(gp_tilegraph *graph, gp_rng *rng, int features)
{
    gp_tile from = random_tile(graph, rng);
    gp_tile to = random_tile(graph, rng);
    if ((features & WITH_CUTS) && gp_rng_range(rng, 0, 3) == 0) {
        for (to = 0; to < gp_tilegraph_tile_count(graph); to++) {
            if (gp_tilegraph_can_step(graph, from, to)) {
                assert_ok(gp_tilegraph_set_link(graph, from, to, 0));
            }
        }
    } else if (from != to) {
        /* Either may find that a tile has all the links that it can hold. */
        (void)gp_tilegraph_set_link(graph, from, to, 1);
        (void)gp_tilegraph_set_link(graph, to, from,
                                    gp_rng_range(rng, 0, 1) || !(features & WITH_CUTS));
    }
}

gp_tilegraph *make_random_graph(gp_rng *rng, int32_t shape, int features, int32_t max_side)
{
    static const int32_t costliest_costs[] = {2, 5, 20, GP_MAX_COST};
    gp_tilegraph *graph = make_open_graph(rng, shape, features, max_side);
    int32_t count = gp_tilegraph_tile_count(graph);
    int32_t wall_percent = gp_rng_range(rng, 0, 45);
    int32_t costliest = features & WITH_COSTS ? costliest_costs[gp_rng_range(rng, 0, 3)] : 1;
    int32_t cheapest = gp_rng_range(rng, 1, (costliest + 1) / 2);
    for (int32_t i = features & WITH_CUTS ? gp_rng_range(rng, 1, 1 + count / 2) : 0; i > 0; i--) {
        edit_link(graph, rng);
    }
    for (int32_t i = features & WITH_EXTRA_LINKS ? gp_rng_range(rng, 1, 6) : 0; i > 0; i--) {
        edit_extra_link(graph, rng, features);
    }
    for (gp_tile tile = 0; tile < count; tile++) {
        bool is_wall = gp_rng_range(rng, 0, 99) < wall_percent;
        assert_ok(gp_tilegraph_set_solid(graph, tile, is_wall));
        assert_ok(gp_tilegraph_set_opaque(graph, tile, is_wall));
        assert_ok(gp_tilegraph_set_cost(graph, tile, gp_rng_range(rng, cheapest, costliest)));
    }
    if (features & WITH_PROFILE) {
        add_random_profile(graph, rng, shape, features);
    }
    return graph;
}

void edit_at_random(gp_tilegraph *graph, gp_rng *rng, int features)
{
    int kind = features & WITH_EVERYTHING & (1 << gp_rng_range(rng, 0, 4));
    gp_tile tile = random_tile(graph, rng);
    if (kind == WITH_COSTS) {
        assert_ok(gp_tilegraph_set_cost(graph, tile, gp_rng_range(rng, 1, 9)));
    } else if (kind == WITH_CUTS) {
        edit_link(graph, rng);
    } else if (kind == WITH_EXTRA_LINKS) {
        edit_extra_link(graph, rng, features);
    } else if ((features & WITH_PROFILE) && gp_rng_chance(rng, 0.4)) {
        assert_ok(gp_tilegraph_set_value(graph, GP_LAYER_TERRAIN, tile, gp_rng_range(rng, 0, 3)));
    } else {
        assert_ok(gp_tilegraph_set_solid(graph, tile, gp_rng_range(rng, 0, 2) == 0));
    }
}
