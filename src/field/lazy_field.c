/* A flood with a limit that grows when a tile beyond it is read, and a cache of directions. */
#include "lazy_field.h"

#include "flee.h"

gpi_lazy_field *gpi_lazy_field_create(gp_tilegraph *graph, int32_t kind)
{
    GPI_ASSERT(kind == GP_FIELD_TOWARD || kind == GP_FIELD_FLEE);
    const gp_allocator *allocator = &graph->allocator;
    gpi_lazy_field *field = gpi_allocate(allocator, 1, sizeof *field);
    if (!field) {
        return NULL;
    }
    field->graph = gpi_graph_retain(graph);
    field->horizon = GPI_FLEE_HORIZON;
    field->directions = gpi_allocate(allocator, graph->tile_count, 1);
    bool flees = kind == GP_FIELD_FLEE;
    field->dangers = flees ? gpi_allocate(allocator, graph->tile_count, sizeof(gpi_cost)) : NULL;
    if (!field->directions || (flees && !field->dangers) || !gpi_flood_init(&field->flood, graph) ||
        !gpi_array_reserve(&field->goals, allocator, 1, sizeof(gp_tile))) {
        gpi_lazy_field_destroy(field);
        return NULL;
    }
    field->flood.way = flees ? GPI_LEAVING : GPI_ENTERING;
    return field;
}

void gpi_lazy_field_destroy(gpi_lazy_field *field)
{
    if (!field) {
        return;
    }
    gp_tilegraph *graph = field->graph;
    gpi_flood_release(&field->flood, graph);
    gpi_release(&graph->allocator, field->directions);
    gpi_release(&graph->allocator, field->dangers);
    gpi_release(&graph->allocator, field->goals.items);
    gpi_release(&graph->allocator, field);
    gpi_graph_release(graph);
}

bool gpi_lazy_field_set_goals(gpi_lazy_field *field, const gp_tile *goals, int32_t count)
{
    gpi_array *kept = &field->goals;
    size_t size = (size_t)count * sizeof *goals;
    if (count == kept->count && (count == 0 || memcmp(goals, kept->items, size) == 0)) {
        return true;
    }
    if (!gpi_array_reserve(kept, &field->graph->allocator, count, sizeof *goals)) {
        return false;
    }
    gpi_flood_mark(&field->flood, kept->items, kept->count, GPI_FLOOD_SOURCE, false);
    gpi_flood_mark(&field->flood, goals, count, GPI_FLOOD_SOURCE, true);
    kept->count = count;
    field->revision = 0;
    field->expected = 0;
    if (count > 0) {
        memcpy(kept->items, goals, size);
        /* A goal that has moved only a little will be read from about as far as before. */
        gpi_cost moved = field->flood.costs[goals[0]];
        field->expected = moved <= field->farthest / 4 ? field->farthest + moved : 0;
    }
    return true;
}

static void forget_directions(gpi_lazy_field *field, const gp_tile *tiles, int32_t count)
{
    uint8_t *directions = field->directions;
    if (count > field->graph->tile_count / 32) {
        memset(directions, 0, (size_t)field->graph->tile_count);
        return;
    }
    for (int32_t i = 0; i < count; i++) {
        directions[tiles[i]] = 0;
    }
}

/* A flood that has run dry gets a limit all the same, a little past its end. Otherwise a door that
 * opens would let a repair spread over tiles that nobody reads. */
static void limit_dry_flood(gpi_flood *flood)
{
    if (flood->limit == GPI_NO_PATH) {
        gpi_cost farthest = 0;
        for (int32_t i = 0; i < flood->count; i++) {
            gpi_cost cost = flood->costs[flood->tiles[i]];
            farthest = cost > farthest && cost != GPI_NO_PATH ? cost : farthest;
        }
        flood->limit = farthest + farthest / 4;
    }
}

static bool repair_lazy_field(gpi_lazy_field *field)
{
    gpi_flood *flood = &field->flood;
    bool is_repaired = gpi_flood_list_edits(flood, field->revision) && gpi_flood_repair(flood);
    if (is_repaired) {
        gpi_flood_list_dependents(flood);
        forget_directions(field, flood->changes, flood->change_count);
    }
    gpi_flood_clear_changes(flood);
    return is_repaired;
}

/* Catches up with the goals and the graph, as `tile` is about to be read. An edit may move the
 * horizon of fleeing, so a field that flees starts afresh. */
static void update_lazy_field(gpi_lazy_field *field, gp_tile tile)
{
    gpi_flood *flood = &field->flood;
    if (field->revision == 0 || field->dangers || !repair_lazy_field(field)) {
        gpi_flood_extent extent = {GPI_NO_PATH, 0, 0, GP_NO_TILE};
        forget_directions(field, flood->tiles, flood->count);
        if (field->dangers) {
            if (field->has_dangers) {
                gpi_flee_forget(flood, field->dangers);
            }
            field->has_dangers = false;
            extent.least_count = field->horizon + 1;
        } else {
            extent.least_cost = field->revision == 0 ? field->expected : field->farthest;
            extent.target = field->graph->solid[tile] ? GP_NO_TILE : tile;
        }
        gpi_flood_start(flood, field->goals.items, field->goals.count, &extent);
        limit_dry_flood(flood);
        field->farthest = 0;
    }
    field->revision = field->graph->revision;
}

gpi_cost gpi_lazy_field_cost(gpi_lazy_field *field, gp_tile tile)
{
    gpi_flood *flood = &field->flood;
    if (field->revision != field->graph->revision) {
        update_lazy_field(field, tile);
    }
    if (flood->costs[tile] == GPI_NO_PATH && flood->is_cut_off && !field->graph->solid[tile]) {
        /* To go on takes a pass over the tiles so far, so it goes on by a good share at least. */
        gpi_flood_extent extent = {GPI_NO_PATH, 0, flood->count + flood->count / 4, tile};
        if (flood->is_quick) {
            extent.least_count = 2 * flood->count;
            gpi_flood_start(flood, field->goals.items, field->goals.count, &extent);
        } else {
            gpi_flood_extend(flood, &extent);
        }
        limit_dry_flood(flood);
    }
    gpi_cost cost = flood->costs[tile];
    field->farthest = cost > field->farthest && cost != GPI_NO_PATH ? cost : field->farthest;
    return cost;
}

/* Dangers are worked out only once there is prey within the horizon. */
static gpi_link lazy_fleeing_link(gpi_lazy_field *field, gp_tile tile)
{
    if (field->flood.costs[tile] == GPI_NO_PATH) {
        return (gpi_link){0, GP_NO_TILE, -1};
    }
    if (!field->has_dangers) {
        gpi_flee_compute(&field->flood, field->dangers, 0);
        field->has_dangers = true;
    }
    gpi_flood pass = gpi_flee_pass(&field->flood, field->dangers, 0);
    return gpi_flood_best_link(&pass, tile);
}

gpi_link gpi_lazy_field_find_next(gpi_lazy_field *field, gp_tile tile)
{
    if (field->revision != field->graph->revision) {
        update_lazy_field(field, tile);
    }
    gpi_link link;
    if (field->dangers) {
        link = lazy_fleeing_link(field, tile);
    } else {
        gpi_lazy_field_cost(field, tile);
        link = gpi_flood_best_link(&field->flood, tile);
    }
    if (link.direction >= 0 && field->graph->exits[tile] >> link.direction & 1) {
        field->directions[tile] = (uint8_t)(link.direction + 1);
    }
    return link;
}
