/* How chasers in a queue get past each other. Those in a ring change places, as walkers do. But a
 * chaser gets no order that would move it out of the way, so it also changes places with one that
 * it would bar for good: by standing as near another goal as it can get, or by going to and fro, as
 * a greedy one does at a wall. */
#include "pursuit.h"

enum {
    PATIENCE = 8 /* steps of the one that is in the way */
};

static bool have_one_goal(const gpi_chaser *one, const gpi_chaser *other)
{
    return one->way != GP_WAY_WANDER && other->way != GP_WAY_WANDER &&
           one->target == other->target && (one->way == GP_WAY_FLEE) == (other->way == GP_WAY_FLEE);
}

/* Whether a row has nowhere to go, or is in line behind such a row with the same goal. */
static bool is_settled(const gp_chase *chase, int32_t first)
{
    const gp_walkers *mover = &chase->mover;
    int32_t row = first;
    for (int length = 0; length < GPI_LARGEST_RING; length++) {
        if (!gpi_mover_is_queueing(mover, row)) {
            return false;
        }
        if (mover->rows[row].next == mover->rows[row].tile) {
            break;
        }
        row = gpi_mover_row_in_the_way(mover, row);
        if (row < 0 || !have_one_goal(&chase->chasers[first], &chase->chasers[row])) {
            return false;
        }
    }
    return true;
}

/* A target may have moved since the others chose their tiles. */
static bool may_turn(const gp_chase *chase, int32_t row, int length)
{
    for (; length > 0; length--) {
        if (gpi_chase_keeps_off(chase, row, chase->mover.rows[row].next)) {
            return false;
        }
        row = gpi_mover_row_in_the_way(&chase->mover, row);
    }
    return true;
}

static void push_on(gp_walkers *mover, int32_t row)
{
    gp_chase *chase = (gp_chase *)mover;
    gpi_chase_look_back(chase, row, mover->now - 1);
    gpi_mover_push_on(mover, row);
    gpi_chase_start_term(chase, row);
    if (gpi_chase_is_watched(chase, row)) {
        gpi_chase_look_ahead(chase, row, mover->now);
    }
}

static bool may_step(const gp_chase *chase, int32_t row, gp_tile tile)
{
    return !gpi_chase_keeps_off(chase, row, tile) &&
           gp_tilegraph_can_step(chase->mover.graph, chase->mover.rows[row].tile, tile);
}

void gpi_chase_get_past(gp_chase *chase, int32_t row)
{
    gp_walkers *mover = &chase->mover;
    int length = gpi_mover_ring_length(mover, row);
    int32_t ahead = gpi_mover_row_in_the_way(mover, row);
    if (length == 0 && ahead >= 0 && !have_one_goal(&chase->chasers[row], &chase->chasers[ahead]) &&
        may_step(chase, ahead, mover->rows[row].tile) && is_settled(chase, ahead)) {
        mover->rows[ahead].next = mover->rows[row].tile;
        length = 2;
    }
    if (may_turn(chase, row, length)) {
        gpi_mover_turn_ring(mover, row, length, push_on);
    }
}

/* Whether `other` has waited for a row's tile while the row kept moving. Those on the shortest way
 * to one target never go to and fro, so they just queue. */
static bool is_kept_waiting(const gp_chase *chase, int32_t other, int32_t row)
{
    const gp_walkers *mover = &chase->mover;
    const gpi_chaser *own = &chase->chasers[row];
    const gpi_chaser *theirs = &chase->chasers[other];
    if (!gpi_mover_is_queueing(mover, other) || mover->rows[other].next != mover->rows[row].tile ||
        (own->way == GP_WAY_SHORTEST && theirs->way == own->way && theirs->target == own->target)) {
        return false;
    }
    gpi_moment lead =
        own->ready - gpi_moments(own->term) - (theirs->ready - gpi_moments(theirs->term));
    return lead / PATIENCE > gpi_mover_duration(mover, GP_DIRECTION_NORTH, mover->rows[row].speed);
}

bool gpi_chase_give_way(gp_chase *chase, int32_t row)
{
    gp_walkers *mover = &chase->mover;
    const gpi_target *target = &chase->targets[chase->chasers[row].target];
    if (mover->rows[row].speed == 0 ||
        target->chaser_counts[GP_WAY_SHORTEST] == mover->pool.count) {
        return false;
    }
    gp_tile tile = mover->rows[row].tile;
    gpi_link links[GPI_MAX_LINKS];
    for (int i = 0, count = gpi_graph_links(mover->graph, tile, GPI_LEAVING, links); i < count;
         i++) {
        int32_t other = gpi_mover_holder(mover, links[i].tile);
        if (other >= 0 && is_kept_waiting(chase, other, row) && may_step(chase, other, tile) &&
            !gpi_chase_keeps_off(chase, row, links[i].tile)) {
            gpi_mover_wait(mover, row, links[i].tile);
            gpi_mover_turn_ring(mover, row, 2, push_on);
            return true;
        }
    }
    return false;
}
