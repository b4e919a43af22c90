/* A step of a crowd: what a walker does when it lands, and how it chooses its next tile. */
#include "crowd.h"
#include "rings.h"

#include <math.h>

enum {
    FEW_LANDINGS = 4 /* more than it takes to end a step, leave a wall and find no way on */
};

static void report(gpi_crowd *crowd, int32_t row, int32_t kind)
{
    gpi_events_add(&crowd->events, &crowd->mover, row, kind, crowd->mover.now);
}

static void end_order(gpi_crowd *crowd, int32_t row, int32_t kind)
{
    report(crowd, row, kind);
    gpi_crowd_replace_order(crowd, row, (gpi_order){GPI_NO_ORDER, 0});
}

/* Notes that a row stands on its tile, and returns whether that completes its order. */
GPI_INLINE bool reach_tile(gpi_crowd *crowd, int32_t row)
{
    gpi_order *order = &crowd->orders[row];
    gp_tile tile = crowd->mover.rows[row].tile;
    if (order->guide < 0) {
        return order->guide == GPI_ONE_STEP && order->cursor == tile;
    }
    const gpi_guide *guide = &crowd->guides.slots[order->guide];
    if (guide->field) {
        return gpi_field_cost(guide->field, tile) == 0;
    }
    int32_t last = guide->key.length - 1;
    order->cursor += order->cursor < last && guide->key.tiles[order->cursor + 1] == tile;
    return order->cursor == last && guide->key.tiles[last] == tile;
}

/* The next step of an order that is not complete. */
GPI_INLINE gpi_choice next_step(const gpi_crowd *crowd, int32_t row)
{
    const gp_tilegraph *graph = crowd->mover.graph;
    gpi_order order = crowd->orders[row];
    gp_tile tile = crowd->mover.rows[row].tile;
    if (order.guide == GPI_ONE_STEP) {
        bool is_open = gp_tilegraph_can_step(graph, tile, order.cursor);
        return (gpi_choice){is_open ? order.cursor : GP_NO_TILE,
                            gpi_graph_direction(graph, tile, order.cursor)};
    }
    const gpi_guide *guide = &crowd->guides.slots[order.guide];
    if (guide->field) {
        return gpi_downhill(&crowd->mover, row, guide->field);
    }
    const gp_tile *here = &guide->key.tiles[order.cursor];
    gpi_leg leg = guide->legs[order.cursor];
    return (gpi_choice){here[0] == tile && leg.rest < INFINITY ? here[1] : GP_NO_TILE,
                        leg.direction};
}

GPI_INLINE void choose(gpi_crowd *crowd, int32_t row)
{
    gp_walkers *mover = &crowd->mover;
    if (mover->graph->solid[mover->rows[row].tile] && gpi_mover_escape(mover, row)) {
        return;
    }
    if (crowd->orders[row].guide == GPI_NO_ORDER) {
        gpi_mover_rest(mover, row, GPI_NEVER);
        return;
    }
    gpi_choice choice = next_step(crowd, row);
    if (choice.tile != GP_NO_TILE) {
        if (!gpi_mover_try_step(mover, row, choice.tile, choice.direction) && mover->queue) {
            gpi_mover_turn_ring(mover, row, gpi_mover_ring_length(mover, row), gpi_mover_push_on);
        }
    } else if (crowd->orders[row].guide == GPI_ONE_STEP) {
        end_order(crowd, row, GP_WALK_BLOCKED);
        gpi_mover_rest(mover, row, GPI_NEVER);
    } else {
        report(crowd, row, GP_WALK_BLOCKED);
        gpi_mover_rest(mover, row, GPI_NEVER);
        mover->rows[row].state = GP_WALKER_BLOCKED;
    }
}

static void act(gp_walkers *mover, int32_t row)
{
    gpi_crowd *crowd = (gpi_crowd *)mover;
    bool lands = gpi_walker_is_in_step(&mover->rows[row]);
    if (lands) {
        bool is_reported = crowd->report_steps && mover->rows[row].state == GP_WALKER_MOVING;
        gpi_mover_land(mover, row);
        if (is_reported) {
            report(crowd, row, GP_WALK_STEPPED);
        }
    }
    if (reach_tile(crowd, row)) {
        end_order(crowd, row, GP_WALK_ARRIVED);
    }
    if (!lands || gpi_mover_may_go_on(mover)) {
        choose(crowd, row);
    } else if (crowd->orders[row].guide == GPI_NO_ORDER &&
               !mover->graph->solid[mover->rows[row].tile]) {
        gpi_mover_rest(mover, row, GPI_NEVER); /* it has nothing to choose */
    }
}

static const gp_field *field_of(const gp_walkers *mover, int32_t row)
{
    const gpi_crowd *crowd = (const gpi_crowd *)mover;
    int32_t slot = crowd->orders[row].guide;
    return slot >= 0 ? crowd->guides.slots[slot].field : NULL;
}

static void play(gpi_crowd *crowd, const gpi_plan *plan)
{
    gp_walkers *mover = &crowd->mover;
    gpi_mover_set_clock(mover, plan);
    gpi_mover_list_due(mover, plan->end);
    if (!mover->queue) {
        gpi_crowd_cruise(crowd);
    }
    gpi_mover_run(mover, plan, (gpi_owner){act, field_of, crowd->orders, sizeof *crowd->orders});
    mover->now = plan->end;
    if (mover->queue) {
        gpi_mover_write_positions(mover, 0, mover->pool.count);
    } else {
        for (int32_t i = 0; i < mover->agenda_count; i++) {
            gpi_mover_write_position(mover, mover->agenda[i]);
        }
    }
}

static double most_steps_left(const gpi_crowd *crowd, int32_t row, bool is_edited)
{
    gpi_order order = crowd->orders[row];
    if (order.guide < 0) {
        return 0;
    }
    const gpi_guide *guide = &crowd->guides.slots[order.guide];
    int32_t length = guide->field ? 0 : guide->key.length - order.cursor;
    if (is_edited) { /* a new way passes no tile twice */
        return gpi_max(length, crowd->mover.graph->tile_count);
    }
    /* Each step down a field comes closer, so it passes no tile twice either. */
    return guide->field ? guide->field->flood.count : length;
}

/* An order ends once. Its steps are bounded by time, and in a long step by the way that is left. */
static double most_events(const gpi_crowd *crowd, const gpi_plan *plan, bool is_edited)
{
    const gp_walkers *mover = &crowd->mover;
    double landings = crowd->report_steps ? gpi_plan_most_landings(plan) : 0;
    if (landings <= FEW_LANDINGS) {
        return (1 + landings) * mover->pool.count;
    }
    double most = 0;
    for (int32_t row = 0; row < mover->pool.count; row++) {
        double steps = FEW_LANDINGS + most_steps_left(crowd, row, is_edited);
        most += 1 + (steps < landings ? steps : landings);
    }
    return most;
}

gp_status gp_walkers_step(gp_walkers *walkers, double seconds)
{
    gpi_crowd *crowd = gpi_crowd_of(walkers);
    gpi_plan plan;
    gp_status status = crowd ? gpi_mover_plan(walkers, seconds, &plan) : GP_STATUS_INVALID_ARGUMENT;
    if (status != GP_STATUS_OK) {
        return status;
    }
    bool is_edited = walkers->revision != walkers->graph->revision;
    if (!gpi_events_reserve(&crowd->events, &walkers->graph->allocator,
                            most_events(crowd, &plan, is_edited))) {
        return GP_STATUS_OUT_OF_MEMORY;
    }
    status = is_edited ? gpi_crowd_heed_edits(crowd) : GP_STATUS_OK;
    if (status != GP_STATUS_OK) {
        return status;
    }
    gpi_events_start(&crowd->events, &plan);
    play(crowd, &plan);
    if (crowd->events.list.count > 0) {
        gpi_events_finish(&crowd->events, &plan);
    }
    return GP_STATUS_OK;
}

const gp_walk_event *gp_walkers_events(const gp_walkers *walkers, int32_t *count)
{
    const gpi_crowd *crowd = gpi_crowd_of(walkers);
    if (count) {
        *count = crowd ? crowd->events.list.count : 0;
    }
    return crowd ? crowd->events.list.items : NULL;
}
