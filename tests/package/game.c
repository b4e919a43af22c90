/* The README's first use. */
#include <gridplay/gridplay.h>
#include <stdio.h>
#include <string.h>

int main(void)
{
    const char *map = "..#..\n"
                      "..#..\n"
                      ".....\n";
    gp_grid_def def;
    gp_grid_def_init(&def);
    gp_tilegraph *graph;
    gp_tilegraph_create_from_text(&def, map, strlen(map), &graph, NULL);
    gp_pathfinder *finder;
    gp_pathfinder_create(graph, &finder);
    gp_path path;
    if (gp_path_find(finder, 0, gp_tilegraph_tile_at(graph, 4, 0), NULL, &path) == GP_STATUS_OK) {
        printf("%d tiles, cost %g\n", path.length, path.cost); /* 9 tiles, cost 8 */
    }
    gp_pathfinder_destroy(finder);
    gp_tilegraph_destroy(graph);
    return 0;
}
