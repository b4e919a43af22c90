/* Making and freeing a finder, and what its calls share. */
#include "finder.h"

#include "buckets.h"

static const gp_path_options default_path_options = {
    .budget = INT32_MAX, .max_cost = INFINITY, .initialised = 1, .max_advance = INFINITY};

void gp_path_options_init(gp_path_options *options)
{
    if (options) {
        *options = default_path_options;
    }
}

gp_status gp_pathfinder_create(gp_tilegraph *graph, gp_pathfinder **finder)
{
    if (finder) {
        *finder = NULL;
    }
    if (!graph || !finder) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    const gp_allocator *allocator = &graph->allocator;
    gp_pathfinder *made = gpi_allocate(allocator, 1, sizeof *made);
    if (!made) {
        return GP_STATUS_OUT_OF_MEMORY;
    }
    size_t count = (size_t)graph->tile_count;
    made->graph = gpi_graph_retain(graph);
    made->tiles = gpi_allocate(allocator, count + GPI_PATH_SPARE_TILES, sizeof *made->tiles);
    made->queue_room = graph->tile_count + GPI_MAX_LINKS;
    made->scratch = gpi_allocate(allocator, (size_t)made->queue_room + GPI_MAX_LINKS + 1,
                                 sizeof(gpi_bucket_entry));
    made->marks = gpi_allocate(allocator, count, sizeof *made->marks);
    made->mark_base = 1;
    made->flags = gpi_allocate(allocator, count, sizeof *made->flags);
    if (!made->tiles || !made->scratch || !made->marks || !made->flags ||
        !gpi_array_reserve(&made->lists, allocator, GPI_MAX_LINKS, sizeof(gp_tile)) ||
        !gpi_array_reserve(&made->ends, allocator, GPI_MAX_LINKS, sizeof(gp_tile)) ||
        !gpi_regions_init(&made->regions, graph, made->flags)) {
        gp_pathfinder_destroy(made);
        return GP_STATUS_OUT_OF_MEMORY;
    }
    *finder = made;
    return GP_STATUS_OK;
}

static void release_finder_part(const gp_allocator *allocator, gpi_part part)
{
    if (part.state) {
        part.release(allocator, part.state);
    }
}

void gp_pathfinder_destroy(gp_pathfinder *finder)
{
    if (!finder) {
        return;
    }
    gp_tilegraph *graph = finder->graph;
    const gp_allocator *allocator = &graph->allocator;
    release_finder_part(allocator, finder->jump);
    release_finder_part(allocator, finder->landmarks);
    release_finder_part(allocator, finder->clusters);
    release_finder_part(allocator, finder->route);
    gpi_release(allocator, finder->tiles);
    gpi_release(allocator, finder->scratch);
    gpi_release(allocator, finder->marks);
    gpi_release(allocator, finder->flags);
    gpi_release(allocator, finder->lists.items);
    gpi_release(allocator, finder->ends.items);
    gpi_regions_release(&finder->regions, allocator);

    gpi_release(allocator, finder);
    gpi_graph_release(graph);
}

bool gpi_read_path_options(const gp_tilegraph *graph, const gp_path_options *given,
                           gp_path_options *options)
{
    *options = given ? *given : default_path_options;
    if (!options->initialised) {
        options->budget = options->budget == 0 ? INT32_MAX : options->budget;
        options->max_cost = options->max_cost == 0 ? INFINITY : options->max_cost;
        options->max_advance = options->max_advance == 0 ? INFINITY : options->max_advance;
    }
    return options->budget >= 0 && options->max_cost >= 0 && options->max_advance >= 0 &&
           gpi_are_tiles(graph, options->avoid, options->avoid_count) &&
           gpi_are_tiles(graph, options->stops, options->stop_count);
}

gp_path gpi_path_from_backward(gp_pathfinder *finder, gp_tile start, int32_t count, gpi_cost cost)
{
    finder->tiles[0] = start;
    for (int32_t i = 1; i <= count; i++) {
        finder->tiles[i] = finder->scratch[count - i];
    }
    return (gp_path){finder->tiles, count + 1, gpi_cost_to_double(cost)};
}

gpi_cost gpi_step_cost(const gp_tilegraph *graph, gp_tile from, gp_tile to)
{
    bool is_inland = !gpi_graph_has_far_links(graph, from, GPI_LEAVING);
    for (unsigned left = is_inland ? graph->exits[from] : 0; left != 0; left &= left - 1) {
        if (gpi_shaped_step(graph, graph->shape, from, gpi_lowest_bit(left)) == to) {
            return gpi_graph_step_length(graph, gpi_lowest_bit(left)) * graph->costs[to];
        }
    }
    gpi_link links[GPI_MAX_LINKS];
    gpi_cost cost = -1;
    for (int i = gpi_graph_links(graph, from, GPI_LEAVING, links); i-- > 0;) {
        if (links[i].tile == to && (cost < 0 || links[i].cost < cost)) {
            cost = links[i].cost;
        }
    }
    return cost;
}

gpi_cost gpi_walk_cost(const gp_tilegraph *graph, const gp_tile *tiles, int32_t count)
{
    gpi_cost cost = 0;
    for (int32_t i = 1; i < count; i++) {
        gpi_cost step = gpi_step_cost(graph, tiles[i - 1], tiles[i]);
        if (step < 0) {
            return -1;
        }
        cost += step;
    }
    return cost;
}
