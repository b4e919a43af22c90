/* Profiles and their views. A view's tile stands for a unit whose north-west tile is there. It is
 * solid if the unit does not fit, costs what the costliest tile under the unit does, and has the
 * cuts of all those tiles. Steps then follow from those three layers as on any graph, so no search
 * knows that profiles exist. */
#include "building.h"

void gp_profile_def_init(gp_profile_def *def)
{
    if (def) {
        *def = (gp_profile_def){.size = 1};
    }
}

typedef struct view_footprint {
    uint8_t solid, cost, cuts;
} view_footprint;

/* What barred terrain counts as. Any other choice could make an even view look uneven. */
static int32_t barred_factor(const gpi_movement *movement)
{
    int kind = 0;
    while (kind < UINT8_MAX && movement->costs[kind] == 0) {
        kind++;
    }
    return gpi_max(movement->costs[kind], 1);
}

static inline view_footprint footprint_of_tile(const gp_tilegraph *graph,
                                               const gpi_movement *movement, int32_t barred,
                                               gp_tile tile)
{
    int32_t factor = movement->costs[graph->terrain[tile]];
    int32_t cost = gpi_min(graph->costs[tile] * (factor > 0 ? factor : barred), GP_MAX_COST);
    return (view_footprint){factor == 0 || (graph->solid[tile] && !movement->flies), (uint8_t)cost,
                            movement->flies ? 0 : graph->cuts[tile]};
}

static bool is_cut_both_ways(const gp_tilegraph *graph, gp_tile tile, int direction)
{
    return graph->cuts[tile] >> direction & 1 &&
           graph->cuts[gpi_graph_step(graph, tile, direction)] >> (direction ^ 1) & 1;
}

/* A unit may stand across a ledge, on its way down, but not across a thin wall. */
static view_footprint footprint_of_unit(const gp_tilegraph *graph, const gpi_movement *movement,
                                        gp_tile tile)
{
    const int32_t size = movement->size;
    const int32_t barred = barred_factor(movement);
    if (size == 1) {
        return footprint_of_tile(graph, movement, barred, tile);
    }
    view_footprint whole = {size > graph->width || size > graph->height, 1, 0};
    int32_t column = gpi_graph_column(graph, tile);
    int32_t row = gpi_graph_row(graph, tile);
    for (int32_t south = 0; south < size; south++) {
        for (int32_t east = 0; east < size; east++) {
            gp_tile under = gpi_graph_tile_at(graph, column + east, row + south);
            view_footprint part = under == GP_NO_TILE
                                      ? (view_footprint){1, 1, 0}
                                      : footprint_of_tile(graph, movement, barred, under);
            bool is_split =
                part.cuts != 0 &&
                ((east + 1 < size && is_cut_both_ways(graph, under, GP_DIRECTION_EAST)) ||
                 (south + 1 < size && is_cut_both_ways(graph, under, GP_DIRECTION_SOUTH)));
            whole.solid |= part.solid | is_split;
            whole.cost = (uint8_t)gpi_max(whole.cost, part.cost);
            whole.cuts |= part.cuts;
        }
    }
    for (unsigned left = whole.cuts; left; left &= left - 1) {
        int direction = gpi_lowest_bit(left);
        whole.cuts ^=
            (uint8_t)((gpi_graph_adjacent(graph, tile, direction) == GP_NO_TILE) << direction);
    }
    return whole;
}

/* Mends every unit's tile from which it covers `tile`. */
static void mend_view(const gp_tilegraph *graph, const gpi_profile *profile, gp_tile tile)
{
    const int32_t size = profile->movement.size;
    for (int32_t i = 0; i < size * size; i++) {
        gp_tile own = size == 1 ? tile
                                : gpi_graph_tile_at(graph, gpi_graph_column(graph, tile) - i % size,
                                                    gpi_graph_row(graph, tile) - i / size);
        if (own != GP_NO_TILE) {
            view_footprint unit = footprint_of_unit(graph, &profile->movement, own);
            gpi_layer_store(profile->view, GP_LAYER_SOLID, own, unit.solid);
            gpi_layer_store(profile->view, GP_LAYER_COST, own, unit.cost);
            gpi_layer_store(profile->view, GPI_LAYER_CUTS, own, unit.cuts);
        }
    }
}

/* Raises each value to that of the tile `offset` after it. Solid flags are 0 or 1, so it serves for
 * them too. */
static void spread_greater_values(uint8_t *values, int32_t count, int32_t offset)
{
    for (gp_tile tile = 0; tile < count - offset; tile++) {
        values[tile] = values[tile] > values[tile + offset] ? values[tile] : values[tile + offset];
    }
}

/* Fills a whole view. Sweeps east and south do for most tiles what footprint_of_unit does; they
 * also carry a mark, in `cuts`, to each tile that needs it: near a cut, or near the far edges. */
static void fill_view(const gp_tilegraph *graph, const gpi_profile *profile)
{
    gp_tilegraph *view = profile->view;
    const gpi_movement *movement = &profile->movement;
    const int32_t count = graph->tile_count;
    const int32_t size = view->unit_size = movement->size;
    const int32_t barred = barred_factor(movement);
    for (gp_tile tile = 0; tile < count; tile++) {
        view_footprint own = footprint_of_tile(graph, movement, barred, tile);
        view->solid[tile] = own.solid;
        view->costs[tile] = own.cost;
        view->cuts[tile] = own.cuts;
    }
    for (int32_t sweep = 0; sweep < 2 * (size - 1); sweep++) {
        int32_t offset = sweep % 2 ? graph->width : 1;
        spread_greater_values(view->solid, count, offset);
        spread_greater_values(view->costs, count, offset);
        spread_greater_values(view->cuts, count, offset);
    }
    for (gp_tile tile = 0; size > 1 && tile < count; tile++) {
        if (view->cuts[tile] || gpi_graph_column(graph, tile) + size > graph->width ||
            gpi_graph_row(graph, tile) + size > graph->height) {
            view_footprint unit = footprint_of_unit(graph, movement, tile);
            view->solid[tile] = unit.solid;
            view->costs[tile] = unit.cost;
            view->cuts[tile] = unit.cuts;
        }
    }
    gpi_layer_recount(view, GP_LAYER_COST);
    gpi_layer_recount(view, GPI_LAYER_CUTS);
    gpi_graph_derive_steps(view);
    gpi_graph_pack_bits(view, GP_LAYER_SOLID);
    gpi_graph_forget(view);
}

/* What a view holds by value of the parts that it shares. */
static void mirror_base(gp_tilegraph *view)
{
    const gp_tilegraph *graph = view->base;
    view->extra_links = graph->extra_links;
    view->first_extra[GPI_LEAVING] = graph->first_extra[GPI_LEAVING];
    view->first_extra[GPI_ENTERING] = graph->first_extra[GPI_ENTERING];
    view->sight_revision = graph->sight_revision;
    view->opaque_side_count = graph->opaque_side_count;
    view->terrain_count = graph->terrain_count;
    view->marker_count = graph->marker_count;
}

static bool shapes_views(int32_t layer)
{
    return layer == GP_LAYER_SOLID || layer == GP_LAYER_COST || layer == GP_LAYER_TERRAIN ||
           layer == GPI_LAYER_CUTS;
}

void gpi_views_follow_tile(const gp_tilegraph *graph, int32_t layer, gp_tile tile)
{
    for (uint64_t left = graph->made_views; left; left &= left - 1) {
        const gpi_profile *profile = &graph->profiles[gpi_lowest_bit(left)];
        mirror_base(profile->view);
        if (shapes_views(layer)) {
            mend_view(graph, profile, tile);
        }
    }
}

void gpi_views_follow_layer(const gp_tilegraph *graph, int32_t layer)
{
    for (uint64_t left = graph->made_views; left; left &= left - 1) {
        const gpi_profile *profile = &graph->profiles[gpi_lowest_bit(left)];
        mirror_base(profile->view);
        if (shapes_views(layer)) {
            fill_view(graph, profile);
        }
    }
}

void gpi_views_follow_link(const gp_tilegraph *graph, gp_tile from, gp_tile to)
{
    for (uint64_t left = graph->made_views; left; left &= left - 1) {
        gp_tilegraph *view = graph->profiles[gpi_lowest_bit(left)].view;
        mirror_base(view);
        gpi_graph_record_link(view, from, to);
    }
}

uint64_t *gpi_view_allocate(const gp_tilegraph *graph)
{
    size_t words = gpi_graph_bit_words(graph) + (5 * (size_t)graph->tile_count + 7) / 8;
    return gpi_allocate(&graph->allocator, words, sizeof(uint64_t));
}

void gpi_view_attach(const gpi_profile *profile, uint64_t *memory)
{
    gp_tilegraph *view = profile->view;
    gpi_release(&view->allocator, view->open_rows);
    gpi_graph_copy_contents(view, view->base);
    view->open_rows = memory;
    view->solid = (uint8_t *)(memory + gpi_graph_bit_words(view));
    view->costs = view->solid + view->tile_count;
    view->cuts = view->costs + view->tile_count;
    view->exits = view->cuts + view->tile_count;
    view->entries = view->exits + view->tile_count;
    mirror_base(view);
    fill_view(view->base, profile);
}

gp_tilegraph *gp_tilegraph_view(gp_tilegraph *graph, int32_t profile)
{
    if (!graph || profile == 0 || !gpi_graph_has_profile(graph, profile)) {
        return profile == 0 ? graph : NULL;
    }
    gpi_profile *chosen = &graph->profiles[profile];
    if (chosen->view) {
        return chosen->view;
    }
    gp_tilegraph *view = gpi_allocate(&graph->allocator, 1, sizeof *view);
    uint64_t *memory = view ? gpi_view_allocate(graph) : NULL;
    if (!memory) {
        gpi_release(&graph->allocator, view);
        return NULL;
    }
    view->allocator = graph->allocator;
    view->base = graph;
    chosen->view = view;
    graph->made_views |= UINT64_C(1) << profile;
    gpi_view_attach(chosen, memory);
    return view;
}

bool gpi_profiles_reserve(gp_tilegraph *graph)
{
    if (!graph->profiles) {
        graph->profiles = gpi_allocate(&graph->allocator, GP_MAX_PROFILES, sizeof(gpi_profile));
    }
    return graph->profiles != NULL;
}

bool gpi_profile_may_resize(gp_tilegraph *graph, int32_t profile, int32_t size)
{
    return !(graph->made_views >> profile & 1) || graph->profiles[profile].movement.size == size ||
           gpi_refcount_get(&graph->references) == 1;
}

void gpi_profile_set(gp_tilegraph *graph, int32_t profile, const gpi_movement *movement)
{
    gpi_profile *chosen = &graph->profiles[profile];
    bool differs = memcmp(&chosen->movement, movement, sizeof *movement) != 0;
    chosen->movement = *movement;
    if (differs && chosen->view) {
        fill_view(graph, chosen);
        gpi_graph_forget(graph);
    }
}

static gp_status check_profile_def(gp_tilegraph *graph, const gp_profile_def *def, gp_error *error)
{
    if (graph->base) {
        return GPI_INVALID(error, "graph is a view: add the profile to the graph itself");
    }
    if (def->cost_count < 0 || def->cost_count > UINT8_MAX + 1) {
        return GPI_INVALID(error, "cost_count is %d: it must be from 0 to 256",
                           (int)def->cost_count);
    }
    if (def->cost_count > 0 && !def->costs) {
        return GPI_INVALID(error, "costs is NULL, and cost_count is %d", (int)def->cost_count);
    }
    if (def->size < 1 || def->size > GP_MAX_UNIT_SIZE) {
        return GPI_INVALID(error, "size is %d: it must be from 1 to %d%s", (int)def->size,
                           GP_MAX_UNIT_SIZE,
                           def->size == 0 ? "; gp_profile_def_init makes it 1" : "");
    }
    if (def->size > 1 && graph->shape >= GP_GRID_HEX) {
        return GPI_INVALID(error, "size is %d: only on squares may it be above 1", (int)def->size);
    }
    if (graph->last_profile + 1 == GP_MAX_PROFILES) {
        return GPI_FAIL(error, GP_STATUS_TOO_LARGE, "graph has %d profiles, which is the limit",
                        GP_MAX_PROFILES);
    }
    if (!gpi_profile_may_resize(graph, graph->last_profile + 1, def->size)) {
        return GPI_INVALID(error,
                           "size is %d, and handles may still use the profile of this number "
                           "that a load took away: destroy them first",
                           (int)def->size);
    }
    return gpi_profiles_reserve(graph) ? GP_STATUS_OK : gpi_out_of_memory(error);
}

gp_status gp_tilegraph_add_profile(gp_tilegraph *graph, const gp_profile_def *def, int32_t *profile,
                                   gp_error *error)
{
    if (profile) {
        *profile = 0;
    }
    if (!graph || !def || !profile) {
        return GPI_INVALID(error, "%s is NULL", !graph ? "graph" : !def ? "def" : "profile");
    }
    gp_status status = check_profile_def(graph, def, error);
    if (status != GP_STATUS_OK) {
        return status;
    }
    gpi_movement movement = {.size = (uint8_t)def->size, .flies = def->flies != 0};
    for (int32_t kind = 0; kind <= UINT8_MAX; kind++) {
        movement.costs[kind] = kind < def->cost_count ? def->costs[kind] : 1;
    }
    *profile = ++graph->last_profile;
    gpi_profile_set(graph, *profile, &movement);
    return GP_STATUS_OK;
}
