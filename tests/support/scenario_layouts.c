/* The scenario's legends, tile shapes, seams, profiles and geometry, on a map that lasts a frame.
 */
#include "scenario.h"

enum {
    LAYOUT_SIDE = 12,
    LAYOUT_TILES = LAYOUT_SIDE * LAYOUT_SIDE
};

static gp_tilegraph *create_layout(scenario *game)
{
    static const gp_legend_entry legend[] = {{.id = 0, .last_id = 19},
                                             {.id = 1, .solid = 1, .opaque = 1},
                                             {.id = 2, .last_id = 5, .cost = 2, .terrain = 1},
                                             {.id = 6, .terrain = 2, .marker = 1}};
    gp_grid_def def;
    gp_grid_def_init(&def);
    def.width = def.height = LAYOUT_SIDE;
    def.shape = gp_rng_range(game->rng, GP_GRID_SQUARE4, GP_GRID_HEX);
    def.hex_layout = gp_rng_range(game->rng, GP_HEX_POINTY_ODD, GP_HEX_FLAT_EVEN);
    def.wrap_x = one_in(game, 2);
    def.wrap_y = one_in(game, 2);
    def.y_up = one_in(game, 2);
    def.unit_diagonals = one_in(game, 2);
    def.isometric = def.shape != GP_GRID_HEX && one_in(game, 2);
    def.row_spacing = gp_rng_real(game->rng, 0.4F, 2);
    def.hex_side = one_in(game, 2) ? 0.3F : 0;
    def.legend = legend;
    def.legend_count = 4;
    int32_t ids[LAYOUT_TILES];
    for (int32_t i = 0; i < LAYOUT_TILES; i++) {
        ids[i] = gp_rng_range(game->rng, 0, 19);
    }
    gp_tilegraph *graph;
    TRY(game, gp_tilegraph_create_from_ids(&def, ids, LAYOUT_TILES, &graph, NULL));
    gp_profile_def profile = {(const uint8_t[]){1, 3, 0}, 3, 1, 0};
    profile.size += def.shape != GP_GRID_HEX && one_in(game, 2);
    profile.flies = one_in(game, 4);
    TRY(game, gp_tilegraph_add_profile(graph, &profile, &(int32_t){0}, NULL));
    return graph;
}

static void measure_layout(scenario *game, gp_tilegraph *view, gp_tile from, gp_tile to)
{
    gp_tile tiles[LAYOUT_TILES];
    int32_t count;
    TRY(game, gp_tilegraph_within(view, from, 2, 4, tiles, LAYOUT_TILES, &count));
    fold_numbers(game, tiles, count);
    FOLD(game, gp_tilegraph_unit_steps(view, from, 3, to, 2));
    if (gp_tilegraph_unit_within(view, from, 3, 2, 1, 2, tiles, LAYOUT_TILES, &count) ==
        GP_STATUS_OK) {
        fold_numbers(game, tiles, count);
    }
    TRY(game, gp_sight_line(view, from, to, tiles, LAYOUT_TILES, &count));
    fold_numbers(game, tiles, count);
    gp_vec3 position;
    TRY(game, gp_tilegraph_position(view, to, &position));
    position.y += gp_rng_real(game->rng, -9, 9);
    FOLD(game, position.x, position.y, gp_tilegraph_locate(view, &position),
         gp_tilegraph_steps(view, from, to), gp_tilegraph_find(view, GP_LAYER_MARKER, 1, from));

    gp_sight *sight;
    TRY(game, gp_sight_create(view, &sight));
    TRY(game, gp_sight_compute(sight, from, &(gp_sight_options){4.5F, {0.3F, -1}, -0.2F, 1}));
    const gp_tile *seen = gp_sight_tiles(sight, &count);
    fold_numbers(game, seen, count);
    gp_sight_destroy(sight);

    gp_pathfinder *finder;
    gp_path path;
    TRY(game, gp_pathfinder_create(view, &finder));
    TRY(game, gp_path_find(finder, from, to, NULL, &path));
    fold_numbers(game, path.tiles, path.length);
    gp_pathfinder_destroy(finder);
}

void play_layouts(scenario *game)
{
    gp_tilegraph *graph = create_layout(game);
    for (int round = 0; round < 3; round++) {
        gp_tile tiles[3];
        TRY(game, gp_rng_sample(game->rng, LAYOUT_TILES, tiles, 3));
        measure_layout(game, gp_tilegraph_view(graph, 1), tiles[0], tiles[1]);
        for (int32_t direction = 1; direction < 3; direction++) {
            gp_tile other = gp_tilegraph_neighbour(graph, tiles[2], direction);
            if (other != GP_NO_TILE) {
                TRY(game, gp_tilegraph_set_thin_wall(graph, tiles[2], other, 1));
            }
        }
        TRY(game, gp_tilegraph_set_wall(graph, tiles[1], 1));
    }
    uint8_t bytes[2048];
    size_t size;
    TRY(game, gp_tilegraph_save(graph, bytes, sizeof bytes, &size));
    for (size_t i = size - 8; i < size; i++) { /* the checksum */
        FOLD(game, bytes[i]);
    }
    gp_tilegraph_destroy(graph);
}
