#include "shared_tails.h"

enum {
    LEAST_SHARED = 32, /* bytes */
    MOST_PROBES = 4
};

/* The slot of those who may share a tail with a member, or an empty one; or else -1. */
static int32_t source_slot(const gp_walkers *crowd, const gpi_tail_sources *sources, int32_t row)
{
    const gpi_rows *rows = &crowd->rows;
    uint64_t hash = rows->intents[row].order_hash;
    for (int i = 0; i < MOST_PROBES && rows->intents[row].tail_length >= LEAST_SHARED; i++) {
        int32_t slot = (int32_t)(((hash >> 56) + (uint64_t)i) % GPI_SOURCE_SLOTS);
        int32_t other = sources->rows[slot];
        if (other < 0 ||
            (rows->intents[other].order_hash == hash &&
             rows->members[other].profile == rows->members[row].profile &&
             gpi_tail_trailer_of(crowd, other).last == gpi_tail_trailer_of(crowd, row).last)) {
            return slot;
        }
    }
    return -1;
}

static bool is_plain_tail(const gp_walkers *crowd, int32_t row)
{
    const uint8_t *end = gpi_tail_end(crowd, row);
    unsigned bits = 0;
    for (const uint8_t *code = end - crowd->rows.intents[row].tail_length; code < end; code++) {
        bits |= *code;
    }
    return bits < GP_DIRECTION_COUNT;
}

void gpi_find_tail_sources(const gp_walkers *crowd, gpi_tail_sources *sources)
{
    const gpi_intent *intents = crowd->rows.intents;
    memset(sources->rows, -1, sizeof sources->rows);
    for (int32_t row = 0; row < crowd->rows.pool.count; row++) {
        int32_t slot = source_slot(crowd, sources, row);
        if (slot >= 0 && (sources->rows[slot] < 0 ||
                          intents[row].tail_length > intents[sources->rows[slot]].tail_length)) {
            sources->rows[slot] = row;
        }
    }
    for (int slot = 0; slot < GPI_SOURCE_SLOTS; slot++) {
        sources->is_plain[slot] =
            sources->rows[slot] >= 0 && is_plain_tail(crowd, sources->rows[slot]);
    }
}

int32_t gpi_tail_source(const gp_walkers *crowd, const gpi_tail_sources *sources, int32_t row)
{
    int32_t slot = source_slot(crowd, sources, row);
    if (slot < 0 || !sources->is_plain[slot]) {
        return row;
    }
    int32_t source = sources->rows[slot];
    size_t length = (size_t)crowd->rows.intents[row].tail_length;
    const uint8_t *own = gpi_tail_end(crowd, row) - length;
    const uint8_t *other = gpi_tail_end(crowd, source) - length;
    return own == other || memcmp(own, other, length) == 0 ? source : row;
}

void gpi_share_tail(gp_walkers *crowd, int32_t row, int32_t source)
{
    gpi_tail_trailer trailer = gpi_tail_trailer_of(crowd, source);
    if (trailer.shared_length == 0) {
        trailer.first = gpi_tail_start(crowd, source);
        trailer.shared_length = crowd->rows.intents[source].tail_length;
        memcpy(gpi_tail_end(crowd, source), &trailer, sizeof trailer);
    }
    crowd->rows.tail_ends[row] = crowd->rows.tail_ends[source];
}

/* Fills `rests`, by the bytes that are left. The item for none names the tail by its place. */
static void measure_rests(const gp_walkers *crowd, int32_t row, const gpi_tail_trailer *trailer,
                          gpi_tail_rest *rests)
{
    const uint8_t *end = gpi_tail_end(crowd, row);
    gpi_route_reader reader = {gpi_member_view(crowd, row), GPI_EMPTY_HEAD,
                               end - trailer->shared_length, end, trailer->first};
    while (reader.tail != end) {
        ptrdiff_t left = end - reader.tail;
        gp_tile from = reader.tile;
        gpi_link link = {0};
        gpi_route_read(&reader, &link);
        rests[left] = (gpi_tail_rest){link.cost, from, !gpi_link_is_open(reader.view, from, link)};
        while (--left > end - reader.tail) {
            rests[left] = (gpi_tail_rest){0, GP_NO_TILE, false};
        }
    }
    for (int32_t left = 2; left <= trailer->shared_length; left++) {
        rests[left].cost += rests[left - 1].cost;
        rests[left].is_barred |= rests[left - 1].is_barred;
    }
    rests[0] = (gpi_tail_rest){-crowd->rows.tail_ends[row], GP_NO_TILE, false};
}

const gpi_tail_rest *gpi_shared_tail_rest(gp_walkers *crowd, int32_t row)
{
    int32_t length = crowd->rows.intents[row].tail_length;
    gpi_tail_trailer trailer = length > 0 ? gpi_tail_trailer_of(crowd, row) : (gpi_tail_trailer){0};
    gpi_array *rests = &crowd->tail_rests;
    if (trailer.shared_length == 0) {
        return NULL;
    }
    if (trailer.rests >= rests->count ||
        ((gpi_tail_rest *)rests->items)[trailer.rests].cost != -crowd->rows.tail_ends[row]) {
        if (!gpi_array_reserve(rests, &crowd->graph->allocator,
                               INT64_C(1) + rests->count + trailer.shared_length,
                               sizeof(gpi_tail_rest))) {
            gpi_crowd_fail(crowd);
            return NULL;
        }
        trailer.rests = rests->count;
        rests->count += 1 + trailer.shared_length;
        measure_rests(crowd, row, &trailer, (gpi_tail_rest *)rests->items + trailer.rests);
        memcpy(gpi_tail_end(crowd, row), &trailer, sizeof trailer);
    }
    return (gpi_tail_rest *)rests->items + trailer.rests + length;
}
