/* What can be read of any mover, be it of walkers, chasers or guards. */
#include "stride.h"

static void count_rows(const gp_walkers *walkers, int32_t *count)
{
    if (count) {
        *count = walkers ? walkers->pool.count : 0;
    }
}

const gp_vec3 *gp_walkers_positions(const gp_walkers *walkers, int32_t *count)
{
    count_rows(walkers, count);
    return walkers ? walkers->positions : NULL;
}

const gp_id *gp_walkers_ids(const gp_walkers *walkers, int32_t *count)
{
    count_rows(walkers, count);
    return walkers ? walkers->pool.ids : NULL;
}

static gp_tile tile_under(const gp_walkers *mover, int32_t row)
{
    const gpi_walker *walker = &mover->rows[row];
    gp_tile tile = gpi_walker_end(walker);
    if (gpi_walker_is_in_step(walker) &&
        (walker->leaps || gpi_mover_share_left(mover, row) > 0.5)) {
        tile ^= walker->tile ^ walker->next;
    }
    return mover->graph->solid[tile] ? gpi_mover_anchor(mover, row) : tile;
}

const gp_tile *gp_walkers_tiles(const gp_walkers *walkers, int32_t *count)
{
    count_rows(walkers, count);
    if (!walkers) {
        return NULL;
    }
    gp_tile *tiles = walkers->agenda; /* it is free between steps */
    for (int32_t row = 0; row < walkers->pool.count; row++) {
        tiles[row] = tile_under(walkers, row);
    }
    return tiles;
}

gp_status gp_walkers_position(const gp_walkers *walkers, gp_id id, gp_vec3 *position)
{
    int32_t row = gpi_mover_row(walkers, id);
    if (row < 0 || !position) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    *position = walkers->positions[row];
    return GP_STATUS_OK;
}

/* The cost of the rest of a row's present step, in straight steps. */
static double rest_of_step(const gp_walkers *mover, int32_t row)
{
    const gpi_walker *walker = &mover->rows[row];
    if (!gpi_walker_is_in_step(walker)) {
        return 0;
    }
    const gp_tilegraph *graph = mover->graph;
    gpi_cost length = gpi_graph_step_length(graph, gpi_walker_direction(walker));
    return gpi_mover_share_left(mover, row) *
           gpi_cost_to_double(length * graph->costs[gpi_walker_end(walker)]);
}

static gp_walker describe(const gp_walkers *mover, int32_t row)
{
    const gpi_walker *walker = &mover->rows[row];
    double steps = rest_of_step(mover, row) + mover->remaining(mover, row);
    return (gp_walker){.id = mover->pool.ids[row],
                       .user = walker->user,
                       .state = walker->state,
                       .tile = walker->tile,
                       .next_tile = walker->next,
                       .heading = walker->heading,
                       .position = mover->positions[row],
                       .speed = walker->speed,
                       .remaining = steps * mover->graph->tile_size};
}

gp_status gp_walkers_get(const gp_walkers *walkers, gp_id id, gp_walker *walker)
{
    int32_t row = gpi_mover_row(walkers, id);
    if (row < 0 || !walker) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    *walker = describe(walkers, row);
    return GP_STATUS_OK;
}

gp_status gp_walkers_get_all(const gp_walkers *walkers, gp_walker *rows, int32_t row_count)
{
    if (!walkers || row_count != walkers->pool.count || (!rows && row_count > 0)) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    for (int32_t row = 0; row < row_count; row++) {
        rows[row] = describe(walkers, row);
    }
    return GP_STATUS_OK;
}
