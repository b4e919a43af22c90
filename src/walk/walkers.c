/* A crowd's life, and that of its walkers: made, added, removed, saved and loaded. */
#include "crowd.h"

void gp_walkers_def_init(gp_walkers_def *def)
{
    if (def) {
        *def = (gp_walkers_def){.capacity = 1024};
    }
}

void gp_walker_def_init(gp_walker_def *def)
{
    if (def) {
        *def = (gp_walker_def){.speed = 1};
    }
}

static gpi_crowd blank_crowd(gp_tilegraph *graph)
{
    return (gpi_crowd){.mover = gpi_mover_blank(graph, gpi_crowd_remaining), .guides.graph = graph};
}

static bool allocate_orders(gpi_crowd *crowd)
{
    crowd->orders = gpi_allocate(&crowd->mover.graph->allocator, crowd->mover.pool.capacity,
                                 sizeof *crowd->orders);
    return crowd->orders != NULL;
}

static void free_parts(gpi_crowd *crowd)
{
    const gp_allocator *allocator = &crowd->mover.graph->allocator;
    gpi_release(allocator, crowd->orders);
    gpi_release(allocator, crowd->events.list.items);
    gpi_release(allocator, crowd->draft.items);
    gp_pathfinder_destroy(crowd->finder);
    gpi_guides_free(&crowd->guides);
    gpi_mover_free(&crowd->mover);
}

gp_status gp_walkers_create(gp_tilegraph *graph, const gp_walkers_def *def, gp_walkers **walkers,
                            gp_error *error)
{
    if (!walkers) {
        return GPI_INVALID(error, "walkers is NULL");
    }
    *walkers = NULL;
    if (!graph || !def) {
        return GPI_INVALID(error, "%s is NULL", graph ? "def" : "graph");
    }
    gpi_crowd *crowd = gpi_allocate(&graph->allocator, 1, sizeof *crowd);
    if (!crowd) {
        return gpi_out_of_memory(error);
    }
    *crowd = blank_crowd(graph);
    crowd->report_steps = def->report_steps != 0;
    gp_status status = gpi_mover_init(&crowd->mover, def, error);
    if (status == GP_STATUS_OK && !allocate_orders(crowd)) {
        status = gpi_out_of_memory(error);
    }
    if (status != GP_STATUS_OK) {
        gp_walkers_destroy(&crowd->mover);
        return status;
    }
    *walkers = &crowd->mover;
    return GP_STATUS_OK;
}

void gp_walkers_destroy(gp_walkers *walkers)
{
    gpi_crowd *crowd = gpi_crowd_of(walkers);
    if (crowd) {
        gp_allocator allocator = walkers->graph->allocator;
        free_parts(crowd);
        gpi_release(&allocator, crowd);
    }
}

gp_status gp_walkers_add(gp_walkers *walkers, const gp_walker_def *def, gp_id *id, gp_error *error)
{
    gpi_crowd *crowd = gpi_crowd_of(walkers);
    gp_id unread;
    id = id ? id : &unread;
    *id = GP_NO_ID;
    if (!crowd || !def) {
        return GPI_INVALID(error, "%s is NULL", crowd ? "def" : "walkers");
    }
    gp_status status = gpi_mover_check(walkers, def, error);
    if (status == GP_STATUS_OK) {
        status = gpi_mover_check_tile(walkers, def->tile, error);
    }
    if (status == GP_STATUS_OK) {
        int32_t row = gpi_mover_add(walkers, def);
        crowd->orders[row] = (gpi_order){GPI_NO_ORDER, 0};
        *id = walkers->pool.ids[row];
    }
    return status;
}

gp_status gp_walkers_remove(gp_walkers *walkers, gp_id id)
{
    gpi_crowd *crowd = gpi_crowd_of(walkers);
    int32_t row = crowd ? gpi_mover_row(walkers, id) : -1;
    if (row < 0) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    gpi_crowd_replace_order(crowd, row, (gpi_order){GPI_NO_ORDER, 0});
    gpi_mover_remove(walkers, row);
    crowd->orders[row] = crowd->orders[walkers->pool.count];
    return GP_STATUS_OK;
}

/* Counts a loaded order among its guide's users, if it is sound. */
static bool admit_order(const gp_tilegraph *graph, const gpi_guides *guides,
                        const gpi_walker *walker, gpi_order order)
{
    if (gpi_walker_is_idle(walker) && order.guide != GPI_NO_ORDER) {
        return false;
    }
    if ((uint32_t)order.guide >= (uint32_t)guides->capacity) {
        return (order.guide == GPI_NO_ORDER || order.guide == GPI_ONE_STEP) &&
               gpi_graph_has(graph, order.cursor);
    }
    gpi_guide *guide = &guides->slots[order.guide];
    return (uint32_t)order.cursor < (uint32_t)guide->key.length && guide->users++ > 0;
}

static void admit_orders(gpi_archive *archive, gpi_crowd *crowd)
{
    const gpi_guides guides =
        crowd->guides; /* a copy, which counting users cannot be taken to change */
    bool holds = true;
    for (int32_t row = 0, count = crowd->mover.pool.count; holds && row < count; row++) {
        holds =
            admit_order(crowd->mover.graph, &guides, &crowd->mover.rows[row], crowd->orders[row]);
    }
    for (int32_t slot = 0; holds && slot < crowd->guides.capacity; slot++) {
        int32_t *users = &crowd->guides.slots[slot].users;
        holds = *users != 1; /* the load itself was one */
        *users -= *users > 0;
    }
    gpi_archive_require(archive, holds, "order");
}

/* The mover; whether steps are reported; the guides; then each row's order. */
static void transfer(gpi_archive *archive, void *handle)
{
    gpi_crowd *crowd = handle;
    if (!gpi_mover_transfer(archive, &crowd->mover)) {
        return;
    }
    GPI_ARCHIVE_VALUE(archive, crowd->report_steps);
    gpi_archive_require(archive, (crowd->report_steps & ~1) == 0, "settings");
    if (!gpi_guides_transfer(archive, &crowd->guides) ||
        !gpi_archive_require_memory(archive, !archive->in || allocate_orders(crowd))) {
        return;
    }
    gpi_archive_records(archive, crowd->orders, crowd->mover.pool.count, sizeof(gpi_order), "44");
    if (gpi_archive_is_loading(archive)) {
        admit_orders(archive, crowd);
    }
}

gp_status gp_walkers_save(const gp_walkers *walkers, uint8_t *bytes, size_t capacity, size_t *size)
{
    return gpi_snapshot_save(GPI_SNAPSHOT_WALKERS, transfer, gpi_crowd_of(walkers), bytes, capacity,
                             size);
}

gp_status gp_walkers_load(gp_walkers *walkers, const uint8_t *bytes, size_t size, gp_error *error)
{
    gpi_crowd *crowd = gpi_crowd_of(walkers);
    if (!crowd) {
        return GPI_INVALID(error, "walkers is NULL");
    }
    gpi_crowd loaded = blank_crowd(walkers->graph);
    loaded.mover.lanes = walkers->lanes;
    gp_status status =
        gpi_snapshot_load(GPI_SNAPSHOT_WALKERS, transfer, &loaded, bytes, size, error);
    if (status == GP_STATUS_OK && !gpi_guides_inherit(&loaded.guides, &crowd->guides)) {
        status = gpi_out_of_memory(error);
    }
    if (status != GP_STATUS_OK) {
        free_parts(&loaded);
        return status;
    }
    /* Scratch is kept, so that play after a load is steady at once. */
    gpi_crowd old = {.mover = crowd->mover, .orders = crowd->orders, .guides = crowd->guides};
    loaded.finder = crowd->finder;
    loaded.draft = crowd->draft;
    loaded.events.list = crowd->events.list;
    loaded.events.list.count = 0;
    *crowd = loaded;
    free_parts(&old);
    return GP_STATUS_OK;
}
