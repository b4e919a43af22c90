#include "test.h"

gp_tilegraph *make_map(int32_t shape, const char *rows)
{
    gp_grid_def def;
    gp_grid_def_init(&def);
    def.shape = shape;
    def.origin = (gp_vec3){-0.5F, -0.5F, 0};
    return make_map_from_def(&def, rows);
}

gp_tilegraph *make_map_from_def(const gp_grid_def *def, const char *rows)
{
    size_t size = strlen(rows);
    char *text = test_malloc(size + 1);
    for (size_t i = 0; i < size; i++) {
        text[i] = (char)(rows[i] == '/' ? '\n' : rows[i]);
    }
    gp_tilegraph *graph;
    assert_ok(gp_tilegraph_create_from_text(def, text, size, &graph, NULL));
    test_free(text);
    return graph;
}
