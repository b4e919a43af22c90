#include "compaction.h"

#include "goal_sets.h"
#include "shared_tails.h"

enum {
    SMALL_STORE = 1 << 16 /* bytes: too few to be worth giving back */
};

/* Appends bytes of the store to `fresh`, or with NULL only measures. Returns their new place. */
static int32_t move_bytes(const gpi_rows *rows, uint8_t *fresh, int64_t *size, int32_t first,
                          int64_t count)
{
    int64_t place = (*size + 3) / 4 * 4;
    *size = place + count;
    if (fresh) {
        memcpy(fresh + place, (const uint8_t *)rows->routes.items + first, (size_t)count);
    }
    return fresh ? (int32_t)place : first;
}

/* Into `line_rows`: -1 for a member with no tail. */
static void list_tail_sources(gp_walkers *crowd)
{
    gpi_rows *rows = &crowd->rows;
    gpi_tail_sources sources;
    gpi_find_tail_sources(crowd, &sources);
    for (int32_t row = 0; row < rows->pool.count; row++) {
        rows->line_rows[row] =
            rows->intents[row].tail_length > 0 ? gpi_tail_source(crowd, &sources, row) : -1;
    }
}

static void share_tails_anew(gp_walkers *crowd)
{
    const int32_t *sources = crowd->rows.line_rows;
    for (int32_t row = 0; row < crowd->rows.pool.count; row++) {
        if (sources[row] == row) {
            memset(gpi_tail_end(crowd, row) + offsetof(gpi_tail_trailer, shared_length), 0,
                   sizeof(int32_t));
        }
    }
    for (int32_t row = 0; row < crowd->rows.pool.count; row++) {
        if (sources[row] >= 0 && sources[row] != row) {
            gpi_share_tail(crowd, row, sources[row]);
        }
    }
}

static int64_t move_live_bytes(gpi_rows *rows, uint8_t *fresh)
{
    int64_t size = 0;
    for (int32_t row = 0; row < rows->pool.count; row++) {
        int32_t length = rows->intents[row].tail_length;
        if (rows->line_rows[row] == row) {
            rows->tail_ends[row] =
                length + move_bytes(rows, fresh, &size, rows->tail_ends[row] - length,
                                    length + (int64_t)sizeof(gpi_tail_trailer));
        }
    }
    gpi_goal_set *sets = rows->goal_sets.items;
    for (int32_t slot = 0; slot < rows->goal_sets.capacity; slot++) {
        if (sets[slot].count > 0) {
            sets[slot].first = move_bytes(rows, fresh, &size, sets[slot].first,
                                          sets[slot].count * (int64_t)sizeof(gp_tile));
        }
    }
    return size;
}

void gpi_store_compact(gp_walkers *crowd)
{
    gpi_rows *rows = &crowd->rows;
    gpi_array *spare = &crowd->spare_routes;
    const gp_allocator *allocator = &crowd->graph->allocator;
    int64_t slack = 16 * (int64_t)rows->pool.count + 64;
    bool has_emptied =
        rows->routes.capacity > SMALL_STORE && rows->pool.count < rows->live_route_count / 4;
    if (rows->routes.count <= 2 * (int64_t)rows->live_route_bytes + slack && !has_emptied) {
        return;
    }
    gpi_goal_sets_drop_unused(crowd);
    list_tail_sources(crowd);
    int64_t size = move_live_bytes(rows, NULL);
    int64_t wanted = 3 * size + 2 * slack;
    if (spare->capacity > SMALL_STORE && spare->capacity > 4 * wanted) {
        gpi_release(allocator, spare->items);
        *spare = (gpi_array){0};
    }

    if (!gpi_array_reserve(spare, allocator, wanted <= INT32_MAX ? wanted : size, 1)) {
        return;
    }
    move_live_bytes(rows, spare->items);
    gpi_array old = rows->routes;
    rows->routes = (gpi_array){spare->items, (int32_t)size, spare->capacity};
    share_tails_anew(crowd);
    rows->live_route_bytes = (int32_t)size;
    rows->live_route_count = rows->pool.count;
    *spare = (gpi_array){old.items, 0, old.capacity};
    if (old.capacity > SMALL_STORE && old.capacity > 4 * wanted) {
        gpi_release(allocator, old.items);
        *spare = (gpi_array){0};
    }
}
