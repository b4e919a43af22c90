/* Loads a map from text and from CSV: see docs/recipes/load-map.md. */
#include <gridplay/gridplay.h>
#include <stdio.h>
#include <string.h>

enum { MARKER_PLAYER = 1 };

static gp_tilegraph *load_text(const char *text)
{
    const gp_legend_entry legend[] = {
        {.id = '.'},
        {.id = '#', .solid = 1, .opaque = 1},
        {.id = '~', .cost = 3},
        {.id = '@', .marker = MARKER_PLAYER},
    };
    gp_grid_def def;
    gp_grid_def_init(&def);
    def.shape = GP_GRID_SQUARE8;
    def.tile_size = 32; /* pixels */
    def.legend = legend;
    def.legend_count = 4;

    gp_tilegraph *graph;
    gp_error error;
    if (gp_tilegraph_create_from_text(&def, text, strlen(text), &graph, &error) != GP_STATUS_OK) {
        printf("%s\n", error.message);
    }
    return graph; /* NULL after a failure */
}

static gp_tilegraph *load_csv(const char *csv)
{
    const gp_legend_entry legend[] = {
        {.id = -1, .last_id = 255},                         /* empty cells, and the whole tileset */
        {.id = 16, .last_id = 31, .solid = 1, .opaque = 1}, /* a later entry overrides: walls */
    };
    gp_grid_def def;
    gp_grid_def_init(&def);
    def.legend = legend;
    def.legend_count = 2;

    gp_tilegraph *graph;
    gp_error error;
    if (gp_tilegraph_create_from_csv(&def, csv, strlen(csv), &graph, &error) != GP_STATUS_OK) {
        printf("%s\n", error.message);
    }
    return graph;
}

int main(void)
{
    gp_tilegraph *cave = load_text("######\n"
                                   "#.~@.#\n"
                                   "######\n");
    gp_tile start = gp_tilegraph_find(cave, GP_LAYER_MARKER, MARKER_PLAYER, 0);
    gp_vec3 centre;
    if (gp_tilegraph_position(cave, start, &centre) == GP_STATUS_OK) {
        printf("the player starts at pixel %g, %g\n", centre.x, centre.y);
    }
    gp_tilegraph_destroy(cave);

    gp_tilegraph *town = load_csv("0,17,-1\r\n"
                                  "0,3,3\r\n");
    printf("the town is %d by %d\n", gp_tilegraph_width(town), gp_tilegraph_height(town));
    gp_tilegraph_destroy(town);

    gp_tilegraph_destroy(load_text("#.?#\n"));
    return 0;
}
