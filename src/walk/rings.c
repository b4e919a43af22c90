/* Rows in a queue that each wait for the next, round a ring, would wait for good. So they set off
 * together, and change places. */
#include "rings.h"

/* Whether others stand on a row's tile. One that it has changed places with may still be leaving.
 */
static bool stands_in_heap(const gp_walkers *mover, int32_t row)
{
    gpi_holders holders = mover->holders[mover->rows[row].tile];
    if (holders.count != 2) {
        return holders.count > 2;
    }
    int32_t other = gpi_pool_row(&mover->pool, holders.ids ^ mover->pool.ids[row]);
    return !gpi_walker_is_in_step(&mover->rows[other]);
}

/* Rows that were added on one tile cannot be told apart, so from one such heap any other counts as
 * a ring's end. */
int gpi_mover_ring_length(const gp_walkers *mover, int32_t first)
{
    gp_tile start = mover->rows[first].tile;
    bool is_in_heap = stands_in_heap(mover, first);
    int32_t row = first;
    for (int length = 1; length <= GPI_LARGEST_RING; length++) {
        const gpi_walker *walker = &mover->rows[row];
        gp_tile next = walker->next;
        if (!gpi_mover_is_queueing(mover, row) ||
            !gp_tilegraph_can_step(mover->graph, walker->tile, next)) {
            break;
        }
        if (next == start || (is_in_heap && mover->holders[next].count > 1)) {
            return length;
        }
        row = gpi_mover_row_in_the_way(mover, row);
        if (row < 0 || (!is_in_heap && mover->pool.ids[row] < mover->pool.ids[first])) {
            break;
        }
    }
    return 0;
}

void gpi_mover_push_on(gp_walkers *mover, int32_t row)
{
    const gpi_walker *walker = &mover->rows[row];
    gpi_mover_set_off(mover, row, walker->next,
                      gpi_graph_direction(mover->graph, walker->tile, walker->next));
    gpi_mover_reschedule(mover, row);
}

void gpi_mover_turn_ring(gp_walkers *mover, int32_t row, int length, gpi_act *push_on)
{
    for (; length > 0; length--) {
        int32_t ahead = gpi_mover_row_in_the_way(mover, row);
        push_on(mover, row);
        row = ahead;
    }
}
