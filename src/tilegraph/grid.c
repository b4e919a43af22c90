/* Grids: their definition, and where each tile's neighbours lie. */
#include "building.h"

void gp_grid_def_init(gp_grid_def *def)
{
    if (def) {
        *def = (gp_grid_def){.width = 16, .height = 16, .tile_size = 1};
    }
}

static gp_status check_size(int32_t width, int32_t height, gp_error *error)
{
    if (width < 1 || height < 1) {
        return GPI_INVALID(error, "%s is %d: it must be at least 1", width < 1 ? "width" : "height",
                           (int)(width < 1 ? width : height));
    }
    if (width > GP_MAX_SIDE || height > GP_MAX_SIDE || width * height > GP_MAX_TILES) {
        return GPI_FAIL(error, GP_STATUS_TOO_LARGE,
                        "width %d by height %d is past the limit of %d a side and %d tiles",
                        (int)width, (int)height, GP_MAX_SIDE, GP_MAX_TILES);
    }
    return GP_STATUS_OK;
}

static gp_status check_settings(const gp_grid_def *def, gp_error *error)
{
    if (def->shape < GP_GRID_SQUARE4 || def->shape > GP_GRID_HEX) {
        return GPI_INVALID(error, "shape is %d: it must be a GP_GRID_ value", (int)def->shape);
    }
    if (def->corners < GP_CORNERS_NONE || def->corners > GP_CORNERS_BOTH) {
        return GPI_INVALID(error, "corners is %d: it must be a GP_CORNERS_ value",
                           (int)def->corners);
    }
    if (def->hex_layout < GP_HEX_POINTY_ODD || def->hex_layout > GP_HEX_FLAT_EVEN) {
        return GPI_INVALID(error, "hex_layout is %d: it must be a GP_HEX_ value",
                           (int)def->hex_layout);
    }
    gp_status status = gpi_graph_check_length("tile_size", def->tile_size, error);
    if (status != GP_STATUS_OK) {
        return status;
    }
    /* Any farther, and floats would no longer tell a tile's centre from its edge. */
    float reach = 1e6F * def->tile_size;
    gp_vec3 origin = def->origin;
    if (!gpi_is_in_reach(origin, reach)) {
        return GPI_INVALID(error, "origin is %g, %g, %g: it must be within a million tiles of 0",
                           origin.x, origin.y, origin.z);
    }
    return gpi_graph_check_plane(def->plane, error);
}

typedef struct shift {
    int32_t columns, rows;
} shift;

/* A hex's diagonal neighbours lie half a tile to either side along its line. One of each pair
 * therefore has the hex's own index in that line; its parity says which. */
static shift neighbour_shift(const gp_tilegraph *graph, int parity, int direction)
{
    shift step = {gpi_column_steps[direction], gpi_row_steps[direction]};
    if (graph->shape == GP_GRID_HEX && direction >= GP_DIRECTION_NORTH_WEST) {
        int32_t *along = gpi_graph_is_flat_hex(graph) ? &step.rows : &step.columns;
        *along = (*along - 1) / 2 + parity;
    }
    return step;
}

static unsigned directions_of(const gp_tilegraph *graph)
{
    if (graph->shape == GP_GRID_HEX) {
        return GPI_DIAGONALS | (gpi_graph_is_flat_hex(graph) ? GPI_N | GPI_S : GPI_W | GPI_E);
    }
    return GPI_SIDES | (graph->shape == GP_GRID_SQUARE8 ? GPI_DIAGONALS : 0);
}

gp_status gpi_graph_lay_grid(gp_tilegraph *graph, const gp_grid_def *def, gp_error *error)
{
    gp_status status = check_size(def->width, def->height, error);
    if (status == GP_STATUS_OK) {
        status = check_settings(def, error);
    }
    if (status != GP_STATUS_OK) {
        return status;
    }
    graph->shape = def->shape;
    graph->corners = def->corners;
    graph->hex_layout = def->hex_layout;
    graph->plane = def->plane;
    graph->width = def->width;
    graph->height = def->height;
    graph->tile_count = def->width * def->height;
    graph->tile_size = def->tile_size;
    graph->origin = def->origin;
    graph->directions = directions_of(graph);
    graph->row_multiplier = ((UINT64_C(1) << 38) - 1) / (uint64_t)def->width + 1;
    for (int parity = 0; parity < 2; parity++) {
        for (int direction = 0; direction < GP_DIRECTION_COUNT; direction++) {
            shift step = neighbour_shift(graph, parity, direction);
            graph->offsets[parity][direction] = step.rows * def->width + step.columns;
        }
    }
    graph->row_words = def->width / 64 + 2;
    size_t words = (size_t)graph->row_words * (size_t)(def->height + 2) + 1;
    graph->open_rows = gpi_allocate(&graph->allocator, 2 * words, sizeof *graph->open_rows);
    if (!graph->open_rows) {
        return gpi_out_of_memory(error);
    }
    graph->clear_rows = graph->open_rows + words;
    return gpi_graph_allocate_layers(graph, error);
}

gp_status gp_tilegraph_create_grid(const gp_grid_def *def, gp_tilegraph **graph, gp_error *error)
{
    if (!graph) {
        return GPI_INVALID(error, "graph is NULL");
    }
    *graph = NULL;
    if (!def) {
        return GPI_INVALID(error, "def is NULL");
    }
    gp_status status = gpi_graph_begin(def->allocator, graph, error);
    if (status == GP_STATUS_OK) {
        status = gpi_graph_lay_grid(*graph, def, error);
    }
    return gpi_graph_finish(graph, status);
}

gp_tile gpi_graph_adjacent(const gp_tilegraph *graph, gp_tile tile, int direction)
{
    if (!(graph->directions >> direction & 1)) {
        return GP_NO_TILE;
    }
    if (graph->shape == GPI_SHAPE_BLOCKS) {
        return gpi_graph_step(graph, tile, direction);
    }
    shift step = neighbour_shift(graph, gpi_graph_parity(graph, tile), direction);
    return gp_tilegraph_tile_at(graph, gpi_graph_column(graph, tile) + step.columns,
                                gpi_graph_row(graph, tile) + step.rows);
}
