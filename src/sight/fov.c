/* A field of view: light is cast from the viewer, the faces of walls are added, and what lies
 * outside the radius and the cone is taken away. Only a box round the light is ever touched. */
#include "cone.h"
#include "shadowcast.h"

#include <math.h>

struct gp_sight {
    gp_tilegraph *graph;
    gpi_light seen;
    gpi_light spare;  /* dark between calls; it shares the stack and slopes of `seen` */
    uint64_t *window; /* scratch for gpi_view_over_seam; it lies after the bits of both lights */
    gpi_array tiles;  /* of gp_tile */
};

static void darken(gpi_light *light)
{
    const gpi_light box = *light;
    for (int32_t word = box.left / 64; word <= box.right / 64; word++) {
        for (int32_t row = box.top; row <= box.bottom; row++) {
            gpi_light_row(&box, row)[word] = 0;
        }
    }
    light->top = light->left = INT32_MAX;
    light->bottom = light->right = 0;
}

gp_status gp_sight_create(gp_tilegraph *graph, gp_sight **sight)
{
    if (sight) {
        *sight = NULL;
    }
    if (!graph || !sight) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    gp_sight *made = gpi_allocate(&graph->allocator, 1, sizeof *made);
    if (!made) {
        return GP_STATUS_OUT_OF_MEMORY;
    }
    made->graph = gpi_graph_retain(graph->base ? graph->base : graph);
    size_t words = graph->shape == GPI_SHAPE_BLOCKS ? (size_t)graph->tile_count / 64 + 2
                                                    : gpi_graph_bit_words(graph);
    made->seen = (gpi_light){.row_words = graph->row_words, .top = INT32_MAX, .left = INT32_MAX};
    made->seen.bits =
        gpi_allocate(&graph->allocator, (gpi_graph_wraps(graph) ? 4 : 2) * words, sizeof(uint64_t));
    made->seen.waiting =
        gpi_allocate(&graph->allocator, graph->width + graph->height + 2, sizeof(gpi_beam));
    made->seen.slopes = gpi_allocate(&graph->allocator, graph->height, sizeof(int64_t));
    if (!made->seen.bits || !made->seen.waiting || !made->seen.slopes) {
        gp_sight_destroy(made);
        return GP_STATUS_OUT_OF_MEMORY;
    }
    for (int32_t depth = 0; depth < graph->height; depth++) {
        made->seen.slopes[depth] = GPI_SLOPE_ONE / (2 * depth + 1);
    }
    made->spare = made->seen;
    made->spare.bits += words;
    made->window = made->spare.bits + words;
    *sight = made;
    return GP_STATUS_OK;
}

void gp_sight_destroy(gp_sight *sight)
{
    if (!sight) {
        return;
    }
    gp_tilegraph *graph = sight->graph;
    gpi_release(&graph->allocator, sight->seen.bits);
    gpi_release(&graph->allocator, sight->seen.waiting);
    gpi_release(&graph->allocator, sight->seen.slopes);
    gpi_release(&graph->allocator, sight->tiles.items);
    gpi_release(&graph->allocator, sight);
    gpi_graph_release(graph);
}

/* Puts the lit tiles in the sight's list, lowest first, and returns it. */
static gp_tile *list_lit_tiles(gp_sight *sight, const gpi_light *light)
{
    const gpi_light box = *light;
    const int32_t width = sight->graph->width;
    gp_tile *tiles = sight->tiles.items;
    int32_t count = 0;
    for (int32_t row = box.top; row <= box.bottom; row++) {
        for (int32_t word = box.left / 64; word <= box.right / 64; word++) {
            for (uint64_t bits = gpi_light_row(&box, row)[word]; bits != 0; bits &= bits - 1) {
                tiles[count++] = row * width + 64 * word + gpi_lowest_bit(bits);
            }
        }
    }
    sight->tiles.count = count;
    return tiles;
}

static bool is_seam_near(const gp_tilegraph *graph, gp_tile viewer, int32_t reach)
{
    int32_t column = gpi_graph_column(graph, viewer);
    int32_t row = gpi_graph_row(graph, viewer);
    return (graph->wrap_x && (column < reach || column + reach >= graph->width)) ||
           (graph->wrap_y && (row < reach || row + reach >= graph->height));
}

static bool may_have_thin_wall_near(const gp_tilegraph *graph, gp_tile viewer, int32_t reach)
{
    /* Past this reach, looking for them could take longer than lighting a small room does. */
    if (graph->opaque_side_count == 0 || reach > 32 || is_seam_near(graph, viewer, reach)) {
        return graph->opaque_side_count > 0;
    }
    int32_t left = gpi_max(gpi_graph_column(graph, viewer) - reach, 0);
    int32_t right = gpi_min(gpi_graph_column(graph, viewer) + reach, graph->width - 1);
    int32_t bottom = gpi_min(gpi_graph_row(graph, viewer) + reach, graph->height - 1);
    uint8_t sides = 0;
    for (int32_t row = gpi_max(gpi_graph_row(graph, viewer) - reach, 0); row <= bottom; row++) {
        for (int32_t column = left; column <= right; column++) {
            sides |= graph->opaque_sides[row * graph->width + column];
        }
    }
    return sides != 0;
}

/* Any of the eight tiles round a square, whether or not the grid has diagonal steps. */
static gp_tile touching_tile(const gp_tilegraph *graph, gp_tile tile, int direction)
{
    return graph->shape == GP_GRID_HEX
               ? gpi_graph_adjacent(graph, tile, direction)
               : gpi_graph_tile_at(graph,
                                   gpi_graph_column(graph, tile) + gpi_column_steps[direction],
                                   gpi_graph_row(graph, tile) + gpi_row_steps[direction]);
}

static bool is_in_front(const gp_tilegraph *graph, gp_tile tile, gp_tile wall, gp_tile viewer)
{
    gp_tile fronts[3] = {GP_NO_TILE, GP_NO_TILE, GP_NO_TILE};
    gpi_fronts_of_wall(graph, wall, viewer, fronts);
    return tile == fronts[0] || tile == fronts[1] || tile == fronts[2];
}

/* A viewer in a wall, such as a tower, also sees every tile to which that wall shows its face. */
static void look_out_of_wall(gp_sight *sight, gp_tile wall, const gpi_cone *cone, int32_t reach,
                             bool is_plain)
{
    const gp_tilegraph *graph = sight->graph;
    for (int side = 0; side < GP_DIRECTION_COUNT; side++) {
        gp_tile front = touching_tile(graph, wall, side);
        if (!gpi_lets_light_through(graph, front)) {
            continue;
        }
        (is_plain ? gpi_cast_on_squares : gpi_cast_on_any_grid)(&sight->spare, graph, front, reach);
        const gp_tile *tiles = list_lit_tiles(sight, &sight->spare);
        for (int32_t i = 0; i < sight->tiles.count; i++) {
            if (!gpi_is_wall(graph, tiles[i]) && is_in_front(graph, front, wall, tiles[i]) &&
                gpi_cone_holds(cone, graph, wall, tiles[i])) {
                gpi_light_add(&sight->seen, graph, tiles[i]);
            }
        }
        darken(&sight->spare);
    }
}

/* Adds the walls that have a lit tile in front of them, one at a time. */
static void show_wall_faces(gp_sight *sight, gp_tile viewer, const gpi_cone *cone)
{
    const gp_tilegraph *graph = sight->graph;
    const gp_tile *tiles = list_lit_tiles(sight, &sight->seen);
    for (int32_t i = 0; i < sight->tiles.count; i++) {
        /* A tile with a step in every direction has no wall beside it. */
        bool may_touch_wall =
            graph->shape == GP_GRID_SQUARE4 || graph->exits[tiles[i]] != graph->directions;
        for (int side = 0; may_touch_wall && side < GP_DIRECTION_COUNT; side++) {
            gp_tile wall = touching_tile(graph, tiles[i], side);
            if (wall != GP_NO_TILE && gpi_is_wall(graph, wall) &&
                !gp_sight_is_visible(sight, wall) && is_in_front(graph, tiles[i], wall, viewer) &&
                gpi_cone_holds(cone, graph, viewer, wall)) {
                gpi_light_add(&sight->seen, graph, wall);
            }
        }
    }
}

/* Returns whether it has left out all that is beyond the radius. */
static bool light_grid(gp_sight *sight, gp_tile viewer, const gpi_cone *cone, int32_t reach)
{
    const gp_tilegraph *graph = sight->graph;
    bool is_plain =
        graph->shape != GP_GRID_HEX && !may_have_thin_wall_near(graph, viewer, reach + 1);
    bool has_seam = is_seam_near(graph, viewer, reach + 1);
    if (gpi_is_wall(graph, viewer)) {
        is_plain &= !has_seam;
        (is_plain ? gpi_cast_on_squares : gpi_cast_on_any_grid)(&sight->seen, graph, viewer, reach);
        look_out_of_wall(sight, viewer, cone, reach, is_plain);
        return false;
    }
    if (!is_plain) {
        gpi_cast_on_any_grid(&sight->seen, graph, viewer, reach);
        show_wall_faces(sight, viewer, cone);
    } else if (has_seam) {
        gpi_view_over_seam(&sight->seen, &sight->spare, sight->window, graph, viewer, reach,
                           cone->radius_squared);
        darken(&sight->spare);
    } else {
        gpi_view_on_squares(&sight->seen, graph, viewer, reach, cone->radius_squared);
    }
    return is_plain;
}

static void keep_in_cone(gp_sight *sight, gp_tile viewer, const gpi_cone *cone)
{
    const gp_tilegraph *graph = sight->graph;
    gp_tile *restrict tiles = sight->tiles.items;
    int32_t kept = 0;
    for (int32_t i = 0, count = sight->tiles.count; i < count; i++) {
        gp_tile tile = tiles[i];
        bool is_kept = gpi_cone_holds(cone, graph, viewer, tile);
        uint32_t column = gpi_graph_column(graph, tile);
        uint64_t *row = gpi_light_row(&sight->seen, gpi_graph_row(graph, tile));
        row[column / 64] ^= (uint64_t)!is_kept << column % 64;
        tiles[kept] = tile;
        kept += is_kept;
    }
    sight->tiles.count = kept;
}

gp_status gp_sight_compute(gp_sight *sight, gp_tile viewer, const gp_sight_options *options)
{
    gpi_cone cone;
    if (!sight || !gpi_graph_has(sight->graph, viewer) ||
        !gpi_cone_init(&cone, sight->graph, options)) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    const gp_tilegraph *graph = sight->graph;
    bool is_grid = graph->shape != GPI_SHAPE_BLOCKS;
    bool is_hex = graph->shape == GP_GRID_HEX;
    /* The middle of a side of a ring of hexes is nearer than its corners. */
    int32_t reach = is_grid ? (int32_t)sqrt(cone.radius_squared * (is_hex ? 1.34 : 1)) : 0;
    int32_t side = 2 * reach + 1;
    int32_t most =
        is_grid ? gpi_min(side, graph->width) * gpi_min(side, graph->height) : graph->tile_count;
    if (!gpi_array_reserve(&sight->tiles, &graph->allocator, most, sizeof(gp_tile))) {
        return GP_STATUS_OUT_OF_MEMORY;
    }
    darken(&sight->seen);
    bool is_round = is_grid && light_grid(sight, viewer, &cone, reach);
    for (gp_tile tile = 0; !is_grid && tile < graph->tile_count; tile++) {
        if (gpi_cone_holds(&cone, graph, viewer, tile) && gp_sight_is_clear(graph, viewer, tile)) {
            gpi_light_add(&sight->seen, graph, tile);
        }
    }
    list_lit_tiles(sight, &sight->seen);
    if (!is_round || cone.facing.x != 0 || cone.facing.y != 0) {
        keep_in_cone(sight, viewer, &cone);
    }
    return GP_STATUS_OK;
}

int32_t gp_sight_is_visible(const gp_sight *sight, gp_tile tile)
{
    if (!sight || !gpi_graph_has(sight->graph, tile)) {
        return 0;
    }
    int32_t column = gpi_graph_column(sight->graph, tile);
    const uint64_t *row = gpi_light_row(&sight->seen, gpi_graph_row(sight->graph, tile));
    return (int32_t)(row[column / 64] >> column % 64 & 1);
}

const gp_tile *gp_sight_tiles(const gp_sight *sight, int32_t *count)
{
    if (count) {
        *count = sight ? sight->tiles.count : 0;
    }
    return sight ? sight->tiles.items : NULL;
}
