/* Making and destroying a crowd, and adding and removing its walkers. */
#include "../base/simd.h"
#include "agenda.h"
#include "members.h"

void gp_walkers_def_init(gp_walkers_def *def)
{
    if (def) {
        *def = (gp_walkers_def){.capacity = 1024};
    }
}

void gp_walker_def_init(gp_walker_def *def)
{
    if (def) {
        *def = (gp_walker_def){.speed = GP_AUTO, .initialised = 1};
    }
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
    gp_status status = gpi_pool_check_capacity(def->capacity, error);
    if (status != GP_STATUS_OK) {
        return status;
    }
    gp_walkers *crowd = gpi_allocate(&graph->allocator, 1, sizeof *crowd);
    if (!crowd) {
        return gpi_out_of_memory(error);
    }
    gpi_crowd_init(crowd, gpi_graph_retain(graph), gpi_simd_width());
    crowd->references.count = 1;
    crowd->state.queue = def->queue != 0;
    crowd->state.turn_based = def->turn_based != 0;
    crowd->state.report_steps = def->report_steps != 0;
    if (!gpi_pool_init(&crowd->rows.pool, &graph->allocator, def->capacity) ||
        !gpi_crowd_furnish(crowd) || (def->queue && !gpi_crowd_reserve_cells(crowd))) {
        gpi_crowd_release(crowd);
        return gpi_out_of_memory(error);
    }
    *walkers = crowd;
    return GP_STATUS_OK;
}

void gp_walkers_destroy(gp_walkers *walkers)
{
    if (walkers && !walkers->is_private) {
        gpi_crowd_release(walkers);
    }
}

gp_status gp_walkers_add(gp_walkers *walkers, const gp_walker_def *def, gp_id *id, gp_error *error)
{
    gp_id unread;
    id = id ? id : &unread;
    *id = GP_NO_ID;
    if (!walkers || !def) {
        return GPI_INVALID(error, "%s is NULL", walkers ? "def" : "walkers");
    }
    gp_walker_def checked = *def;
    checked.speed = def->initialised || def->speed != 0 ? def->speed : GP_AUTO;
    gp_status status = gpi_crowd_check_member(walkers, &checked, error);
    status = status == GP_STATUS_OK ? gpi_crowd_check_tile(walkers, &checked, error) : status;
    if (status == GP_STATUS_OK) {
        int32_t row = gpi_crowd_add(walkers, &checked, (gpi_role){0, 0});
        gpi_notify_after(walkers, row, GPI_CHANGE_ADDED);
        *id = gpi_crowd_id(walkers, row);
    }
    return status;
}

gp_status gp_walkers_remove(gp_walkers *walkers, gp_id id)
{
    int32_t row = gpi_crowd_row(walkers, id);
    if (row < 0) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    gpi_crowd_remove(walkers, row);
    return GP_STATUS_OK;
}
