/* Infantry, cavalry, flyers and a large monster on one map: see docs/recipes/unit-kinds.md. */
#include <gridplay/gridplay.h>
#include <stdio.h>
#include <string.h>

enum { GRASS, FOREST, WATER, TERRAIN_COUNT };

static const char map[] = "..ff.~...\n"
                          "..ff.....\n"
                          ".....~...\n"
                          ".....~...\n"
                          ".........\n"
                          ".........\n";

static int32_t add_kind(gp_tilegraph *graph, const uint8_t *costs, int32_t size, int32_t flies)
{
    gp_profile_def def;
    gp_profile_def_init(&def);
    def.costs = costs;
    def.cost_count = costs ? TERRAIN_COUNT : 0;
    def.size = size;
    def.flies = flies;
    int32_t profile;
    gp_tilegraph_add_profile(graph, &def, &profile, NULL);
    return profile;
}

static void cross_map(gp_tilegraph *graph, const char *name, int32_t profile)
{
    gp_tile goal = gp_tilegraph_tile_at(graph, 7, 0);
    gp_pathfinder *finder;
    gp_pathfinder_create(gp_tilegraph_view(graph, profile), &finder);
    gp_path path;
    if (gp_path_find(finder, 0, goal, NULL, &path) == GP_STATUS_OK) {
        printf("%s: %d steps, cost %g\n", name, path.length - 1, path.cost);
    }
    gp_pathfinder_destroy(finder);
}

int main(void)
{
    const gp_legend_entry legend[] = {
        {.id = '.', .terrain = GRASS},
        {.id = 'f', .terrain = FOREST},
        {.id = '~', .terrain = WATER},
    };
    gp_grid_def grid;
    gp_grid_def_init(&grid);
    grid.legend = legend;
    grid.legend_count = 3;
    gp_tilegraph *graph;
    gp_tilegraph_create_from_text(&grid, map, strlen(map), &graph, NULL);

    const uint8_t on_foot[] = {[GRASS] = 1, [FOREST] = 1, [WATER] = 0}; /* 0 is impassable */
    const uint8_t mounted[] = {[GRASS] = 1, [FOREST] = 4, [WATER] = 0};
    int32_t infantry = add_kind(graph, on_foot, 1, 0);
    int32_t cavalry = add_kind(graph, mounted, 1, 0);
    int32_t flyer = add_kind(graph, NULL, 1, 1);
    int32_t monster = add_kind(graph, on_foot, 2, 0);

    cross_map(graph, "infantry", infantry);
    cross_map(graph, "cavalry", cavalry);
    cross_map(graph, "flyer", flyer);
    cross_map(graph, "monster", monster);
    gp_tilegraph_destroy(graph);
    return 0;
}
