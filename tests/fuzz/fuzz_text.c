/* The text reader. It refuses with a message, or makes a graph that reads the same when it is
 * written out again. */
#include "driver/driver.h"
#include "target.h"

static gp_tilegraph *read_text(const char *text, size_t size, counted_heap *heap)
{
    gp_grid_def def;
    gp_grid_def_init(&def);
    def.shape = (int32_t)(size % 3);
    def.allocator = &heap->allocator;
    gp_tilegraph *graph;
    gp_error error = {""};
    gp_status status = gp_tilegraph_create_from_text(&def, text, size, &graph, &error);
    REQUIRE(graph ? status == GP_STATUS_OK
                  : status == GP_STATUS_BAD_DATA || status == GP_STATUS_TOO_LARGE);
    REQUIRE(graph || error.message[0]);
    for (const char *letter = error.message; *letter; letter++) {
        REQUIRE((unsigned char)*letter >= ' ' && *letter != 127); /* safe to print */
    }
    return graph;
}

static void require_same_when_written(const gp_tilegraph *graph, counted_heap *heap)
{
    int32_t count;
    const uint8_t *solid = gp_tilegraph_layer(graph, GP_LAYER_SOLID, &count);
    int32_t width = gp_tilegraph_width(graph);
    char *text = malloc(2 * (size_t)count);
    size_t size = 0;
    for (gp_tile tile = 0; tile < count; tile++) {
        text[size++] = solid[tile] ? '#' : '.';
        if (tile % width == width - 1) {
            text[size++] = '\n';
        }
    }
    gp_tilegraph *copy = read_text(text, size, heap);
    REQUIRE(gp_tilegraph_width(copy) == width && gp_tilegraph_tile_count(copy) == count);
    REQUIRE(memcmp(gp_tilegraph_layer(copy, GP_LAYER_OPAQUE, NULL), solid, (size_t)count) == 0);
    gp_tilegraph_destroy(copy);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    counted_heap heap;
    counted_heap_init(&heap);
    gp_tilegraph *graph = read_text((const char *)data, size, &heap);
    REQUIRE(heap.peak_bytes < 4096 + 64 * size); /* whatever size a header claims */
    if (graph) {
        require_same_when_written(graph, &heap);
    }
    gp_tilegraph_destroy(graph);
    REQUIRE(heap.bytes == 0);
    return 0;
}
