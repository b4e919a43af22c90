/* A map with a finder on it, for tests that speak in columns and rows. */
#ifndef SCENE_H
#define SCENE_H

#include "../support/test.h"

#include <stdio.h>

typedef struct scene {
    gp_tilegraph *graph;
    gp_pathfinder *finder;
    gp_path_options options;
    gp_path path;
} scene;

/* The scene takes the graph over. */
static inline scene open_scene_on(gp_tilegraph *graph)
{
    scene s = {.graph = graph};
    assert_ok(gp_pathfinder_create(graph, &s.finder));
    gp_path_options_init(&s.options);
    return s;
}

static inline scene open_scene(int32_t shape, const char *rows)
{
    return open_scene_on(make_map(shape, rows));
}

static inline scene open_field(int32_t shape, int32_t side)
{
    gp_grid_def def;
    gp_grid_def_init(&def);
    def.shape = shape;
    def.width = def.height = side;
    gp_tilegraph *graph;
    assert_ok(gp_tilegraph_create_grid(&def, &graph, NULL));
    return open_scene_on(graph);
}

static inline void close_scene(scene *s)
{
    gp_tilegraph_destroy(s->graph);
    gp_pathfinder_destroy(s->finder);
}

static inline gp_tile at(const scene *s, int32_t x, int32_t y)
{
    return gp_tilegraph_tile_at(s->graph, x, y);
}

static inline gp_status find(scene *s, int32_t x0, int32_t y0, int32_t x1, int32_t y1)
{
    return gp_path_find(s->finder, at(s, x0, y0), at(s, x1, y1), &s->options, &s->path);
}

/* Writes the path as "0,0 1,0". */
static inline const char *spell_path(const scene *s, char text[256])
{
    int32_t width = gp_tilegraph_width(s->graph);
    int length = 0;
    text[0] = '\0';
    for (int32_t i = 0; i < s->path.length && length < 200; i++) {
        gp_tile tile = s->path.tiles[i];
        length += snprintf(text + length, 32, "%s%d,%d", i ? " " : "", tile % width, tile / width);
    }
    return text;
}

#define assert_path(s, tiles, total)                               \
    do {                                                           \
        assert_string_equal(spell_path(s, (char[256]){0}), tiles); \
        assert_near((s)->path.cost, total, 1e-12);                 \
    } while (0)

#endif
