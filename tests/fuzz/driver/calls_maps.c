/* The calls of tilegraph.h and sight.h. */
#include "driver.h"

enum {
    MOST_TILES = 160
};

static gp_status create_from_ids(gp_grid_def def, const char *text, size_t size,
                                 gp_tilegraph **graph)
{
    const gp_legend_entry legend[] = {{.id = 0, .cost = any_int(0, 2), .terrain = any_int(0, 2)},
                                      {1, any_int(1, 9), 1, choose(2), 0, 0, any_int(0, 1)}};
    def.legend = OR_NULL(legend);
    def.legend_count = any_count(2);
    int32_t ids[2 * MOST_TILES];
    int32_t count = 0;
    char csv[4 * MOST_TILES];
    for (size_t i = 0; i < size; i++) {
        bool is_tile = text[i] == '#' || text[i] == '.';
        ids[count] = text[i] == '#';
        csv[2 * i] = (char)(is_tile ? '0' + ids[count++] : text[i]);
        csv[2 * i + 1] = is_tile ? ',' : ' ';
    }
    return choose(2)
               ? TRY(gp_tilegraph_create_from_ids(OR_NULL(&def), OR_NULL(ids), any_count(count),
                                                  OR_NULL(graph), any_error()))
               : TRY(gp_tilegraph_create_from_csv(OR_NULL(&def), OR_NULL(csv), 2 * size,
                                                  OR_NULL(graph), any_error()));
}

static gp_status create_grid(gp_tilegraph **graph, float *tile_size)
{
    gp_grid_def def;
    INIT(gp_grid_def_init, &def);
    /* A few are wider or taller than a word of bits. */
    int32_t outline = choose(8);
    int32_t columns = outline == 7 ? 62 + choose(8) : outline == 6 ? 2 : 12 - choose(12);
    int32_t rows = outline == 6 ? 62 + choose(8) : outline == 7 ? 2 : 12 - choose(12);
    def.width = any_int(columns, columns);
    def.height = any_int(rows, rows);
    def.shape = any_int(GP_GRID_SQUARE4, GP_GRID_HEX);
    def.corners = choose(2) ? any_int(GP_CORNERS_NONE, GP_CORNERS_BOTH) : GP_CORNERS_NONE;
    def.hex_layout = any_int(GP_HEX_POINTY_ODD, GP_HEX_FLAT_EVEN);
    def.plane = any_int(GP_PLANE_XY, GP_PLANE_XZ);
    const float sizes[] = {1, 1, 1, 0.1F, 32, 1.1e-6F, 1e6F, any_float(0.5, 2)};
    def.tile_size = *tile_size = sizes[choose(8)];
    float far = def.tile_size * (choose(8) == 7 ? 2.4e5F : 1);
    def.origin = (gp_vec3){any_float(0, 4) * far, any_float(-4, 0) * far, any_float(0, 4) * far};
    def.allocator = any_allocator();
    if (choose(3) == 2) {
        def.wrap_x = any_int(0, 1);
        def.wrap_y = any_int(0, 1);
        def.unit_diagonals = any_int(0, 1);
    }
    if (choose(4) == 3) {
        def.isometric = any_int(0, def.shape != GP_GRID_HEX);
        def.y_up = any_int(0, 1);
        def.row_spacing = choose(2) ? def.tile_size * any_float(0.5, 2) : 0;
        def.column_spacing = choose(2) ? def.tile_size * any_float(0.5, 2) : 0;
        def.hex_side = choose(2) ? def.tile_size * any_float(0, 0.5) : 0;
    }
    if (choose(2)) {
        return TRY(gp_tilegraph_create_grid(OR_NULL(&def), OR_NULL(graph), any_error()));
    }
    char text[2 * MOST_TILES];
    size_t size = 0;
    uint8_t noise[MOST_TILES];
    fill_tape(noise, sizeof noise, (uint64_t)choose(256));
    int32_t walls = choose(128);
    for (int32_t tile = 0; tile < columns * rows; tile++) {
        text[size++] = noise[tile] < walls ? '#' : '.';
        if (tile % columns == columns - 1) {
            text[size++] = (char)(is_hostile() ? choose(128) : '\n');
        }
    }
    if (choose(3) == 2) {
        return create_from_ids(def, text, size, graph);
    }
    return TRY(gp_tilegraph_create_from_text(OR_NULL(&def), OR_NULL(text), size, OR_NULL(graph),
                                             any_error()));
}

static gp_status create_blocks(gp_tilegraph **graph)
{
    gp_linking_def def;
    INIT(gp_linking_def_init, &def);
    def.distance = any_float(1.4, 3);
    def.tolerance = any_float(0.4, 0.1);
    def.plane = any_int(GP_PLANE_XY, GP_PLANE_XZ);
    def.allocator = any_allocator();
    gp_vec3 blocks[25];
    int32_t count = 25 - choose(25);
    for (int32_t i = 0; i < count; i++) {
        int32_t row = i / 5;
        blocks[i] = def.plane == GP_PLANE_XY ? (gp_vec3){(float)(i % 5), (float)row, 0}
                                             : (gp_vec3){(float)(i % 5), 0, (float)row};
    }
    for (int32_t strays = choose(4); strays > 0; strays--) {
        blocks[choose(count)] = (gp_vec3){any_float(0, 4), any_float(0, 4), any_float(0, 4)};
    }
    return TRY(gp_tilegraph_create_from_positions(OR_NULL(&def), OR_NULL(blocks), any_count(count),
                                                  OR_NULL(graph), any_error()));
}

gp_status renew_graph(const handles *on)
{
    (void)on;
    gp_tilegraph *graph = NULL;
    float tile_size = 1;
    gp_status status = choose(5) == 4 ? create_blocks(&graph) : create_grid(&graph, &tile_size);
    READ(gp_tilegraph_destroy(NULL));
    if (graph) {
        leave_graph();
        driver.own.graph = graph;
        driver.tile_size = tile_size;
    }
    return status;
}

static gp_status read_graph(const gp_tilegraph *graph)
{
    gp_tile tile = any_map_tile();
    gp_vec3 place = any_place();
    int32_t count;
    READ(gp_tilegraph_tile_count(graph));
    READ(gp_tilegraph_width(graph));
    READ(gp_tilegraph_height(graph));
    READ(gp_tilegraph_tile_at(graph, any_int(0, 12), any_int(0, 12)));
    READ(gp_tilegraph_locate(graph, OR_NULL(&place)));
    TRY(gp_tilegraph_position(graph, tile, OR_NULL(&place)));
    READ(gp_tilegraph_neighbour(graph, tile, any_int(0, GP_DIRECTION_COUNT - 1)));
    READ(gp_tilegraph_can_step(graph, tile, any_map_tile()));
    READ(gp_tilegraph_is_solid(graph, tile));
    READ(gp_tilegraph_is_opaque(graph, tile));
    READ(gp_tilegraph_cost(graph, tile));
    READ(gp_tilegraph_layer(graph, any_int(GP_LAYER_SOLID, GP_LAYER_WALL), OPTIONAL(&count)));
    READ(gp_tilegraph_value(graph, any_int(GP_LAYER_SOLID, GP_LAYER_WALL), tile));
    READ(gp_tilegraph_find(graph, any_int(GP_LAYER_SOLID, GP_LAYER_WALL), any_int(0, 2), tile));
    READ(gp_tilegraph_column(graph, tile));
    READ(gp_tilegraph_row(graph, tile));
    READ(gp_tilegraph_steps(graph, tile, any_map_tile()));
    gp_tile near[LIST_ROOM];
    int32_t least = any_int(0, 2);
    TRY(gp_tilegraph_within(graph, tile, least, any_int(1, 4), OPTIONAL(near), any_count(LIST_ROOM),
                            OR_NULL(&count)));
    int32_t size = any_int(1, 3);
    int32_t other_size = any_int(1, 3);
    READ(gp_tilegraph_unit_steps(graph, tile, size, any_map_tile(), other_size));
    TRY(gp_tilegraph_unit_within(graph, tile, size, other_size, least, 2, near, LIST_ROOM, &count));
    return ONLY_READ;
}

static gp_status set_layer(gp_tilegraph *graph)
{
    int32_t count = gp_tilegraph_tile_count(driver.own.graph);
    int32_t layer = any_int(GP_LAYER_SOLID, GP_LAYER_WALL);
    uint8_t *values = malloc((size_t)count + !count);
    fill_tape(values, (size_t)count, (uint64_t)choose(256));
    int32_t share = choose(3) * 40;
    for (int32_t tile = 0; tile < count; tile++) {
        values[tile] = values[tile] < share ? values[tile] : layer == GP_LAYER_COST;
    }
    gp_status status = TRY(gp_tilegraph_set_layer(graph, layer, OR_NULL(values), any_count(count)));
    free(values);
    return status;
}

static gp_status add_profile(gp_tilegraph *graph)
{
    const uint8_t costs[] = {(uint8_t)(1 + choose(2)), (uint8_t)choose(4), 200};
    gp_profile_def def;
    INIT(gp_profile_def_init, &def);
    def.costs = OR_NULL(costs);
    def.cost_count = any_count(3);
    def.size = choose(2) ? any_int(1, 3) : 1;
    def.flies = choose(4) == 3;
    int32_t profile;
    return TRY(gp_tilegraph_add_profile(graph, OR_NULL(&def), OR_NULL(&profile), any_error()));
}

static gp_status use_view(gp_tilegraph *graph)
{
    int32_t profile = any_int(1, 2);
    long allocations = driver.heap.allocations;
    gp_tilegraph *view = gp_tilegraph_view(graph, profile);
    noted(GP_STATUS_OK, "gp_tilegraph_view(");
    if (!view && driver.heap.allocations > allocations) {
        return GP_STATUS_OUT_OF_MEMORY;
    }
    if (view != graph) {
        REQUIRE(TRY(gp_tilegraph_set_wall(view, 0, 1)) == GP_STATUS_INVALID_ARGUMENT);
        READ(gp_tilegraph_destroy(view));
    }
    return read_graph(view);
}

gp_status call_graph(const handles *on)
{
    gp_tile tile = any_map_tile();
    /* Half of all edits are of walls alone, so that the searches for plain grids get their turn. */
    switch (choose(20)) {
    case 7:
        return add_profile(on->graph);
    case 8:
        return use_view(on->graph);
    case 9:
        return TRY(gp_tilegraph_set_value(on->graph, any_int(GP_LAYER_TERRAIN, GP_LAYER_MARKER),
                                          tile, any_int(0, 2)));
    case 10:
        return TRY(gp_tilegraph_set_thin_wall(
            on->graph, tile, gp_tilegraph_neighbour(on->graph, tile, choose(8)), any_int(0, 1)));
    case 11:
        return TRY(gp_tilegraph_set_wall(on->graph, tile, any_int(0, 1)));
    case 1:
        return TRY(gp_tilegraph_set_opaque(on->graph, tile, any_int(0, 1)));
    case 2:
        return TRY(gp_tilegraph_set_cost(on->graph, tile, any_int(1, choose(2) ? 3 : GP_MAX_COST)));
    case 3:
        return TRY(gp_tilegraph_set_link(on->graph, tile, any_map_tile(), any_int(0, 1)));
    case 4:
        return TRY(gp_tilegraph_set_link(
            on->graph, tile, gp_tilegraph_neighbour(on->graph, tile, choose(8)), any_int(0, 1)));
    case 5:
        return set_layer(on->graph);
    case 6:
        return read_graph(on->graph);
    default:
        return TRY(gp_tilegraph_set_solid(on->graph, tile, any_int(0, 1)));
    }
}

gp_status renew_sight(const handles *on)
{
    gp_sight *sight = NULL;
    gp_status status = TRY(gp_sight_create(on->graph, OR_NULL(&sight)));
    REPLACE(driver.own.sight, sight, gp_sight_destroy);
    return status;
}

gp_status call_sight(const handles *on)
{
    gp_sight_options options;
    INIT(gp_sight_options_init, &options);
    options.radius = choose(2) ? any_length(8) : options.radius;
    options.initialised = any_int(0, 1);
    options.facing = any_vec2(-1, 1);
    options.cone_cosine = any_float(-1, 1);
    const gp_sight_options *given = OPTIONAL(&options);
    gp_tile viewer = any_map_tile();
    gp_tile target = any_map_tile();
    int32_t count;
    READ(gp_sight_is_clear(on->graph, viewer, target));
    gp_tile line[LIST_ROOM];
    TRY(gp_sight_line(on->graph, viewer, target, OPTIONAL(line), any_count(LIST_ROOM),
                      OR_NULL(&count)));
    READ(gp_sight_can_see(on->graph, viewer, target, given));
    READ(gp_sight_is_visible(on->sight, target));
    READ(gp_sight_tiles(on->sight, OPTIONAL(&count)));
    gp_status status = TRY(gp_sight_compute(on->sight, viewer, given));
    REQUIRE(status < 0 || gp_sight_is_visible(on->sight, target) ==
                              gp_sight_can_see(on->graph, viewer, target, given));
    return status;
}
