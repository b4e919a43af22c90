#include "route_rig.h"

#include "../reference/routes.h"
#include "test.h"

route_rig rig_on(gp_tilegraph *graph, uint64_t seed)
{
    route_rig rig = {.graph = graph, .rng = make_rng(seed)};
    assert_ok(gp_pathfinder_create(graph, &rig.finder));
    gp_route_def_init(&rig.def);
    rig.def.start = 0;
    rig.def.goal = gp_tilegraph_tile_count(graph) - 1;
    return rig;
}

route_rig rig_on_grid(int32_t shape, int32_t width, int32_t height, uint64_t seed)
{
    gp_grid_def def;
    gp_grid_def_init(&def);
    def.shape = shape;
    def.width = width;
    def.height = height;
    def.hex_layout = (int32_t)(seed % 4);
    gp_tilegraph *graph;
    assert_ok(gp_tilegraph_create_grid(&def, &graph, NULL));
    return rig_on(graph, seed);
}

void rig_end(route_rig *rig)
{
    gp_pathfinder_destroy(rig->finder);
    gp_rng_destroy(rig->rng);
    gp_tilegraph_destroy(rig->graph);
}

gp_status rig_draw(route_rig *rig, int32_t min_length, int32_t max_length)
{
    rig->def.min_length = min_length;
    rig->def.max_length = max_length;
    gp_status status = gp_path_generate(rig->finder, &rig->def, rig->rng, &rig->path, &rig->error);
    if (status == GP_STATUS_OK) {
        assert_string_equal(route_fault(rig->graph, &rig->def, &rig->path), "");
    } else if (status > 0) {
        assert_int_equal(rig->path.length, 0);
    }
    return status;
}

uint64_t rig_hash(const route_rig *rig)
{
    uint64_t hash = 0;
    for (int32_t i = 0; i < rig->path.length; i++) {
        hash = (hash ^ hash >> 29 ^ (uint64_t)rig->path.tiles[i]) * 0x9e3779b97f4a7c15U + 1;
    }
    return hash;
}

bool is_thorough_run(void)
{
    return getenv("GRIDPLAY_THOROUGH") != NULL;
}
