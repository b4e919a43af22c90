/* The table is probed linearly and kept in order of hash, with room past its end in place of
 * wrapping round. So a snapshot lists the sets in one order, whatever their history. */
#include "goal_sets.h"

#include <stdlib.h>

enum {
    LEAST_SLOTS = 32
};

/* Half of the slots are homes, and no more than a quarter are filled. */
static int32_t home_slot(uint64_t hash, int32_t slot_count)
{
    return (int32_t)((hash >> 32) * (uint64_t)(slot_count / 2) >> 32);
}

static int32_t slot_from(const gpi_array *table, uint64_t hash)
{
    const gpi_goal_set *slots = table->items;
    int32_t slot = home_slot(hash, table->capacity);
    while (slots[slot].count > 0 && slots[slot].hash < hash) {
        slot++;
    }
    return slot;
}

gpi_goal_set *gpi_goal_set_find(const gp_walkers *crowd, uint64_t hash)
{
    const gpi_array *table = &crowd->rows.goal_sets;
    if (table->capacity == 0) {
        return NULL;
    }
    gpi_goal_set *set = (gpi_goal_set *)table->items + slot_from(table, hash);
    return set->count > 0 && set->hash == hash ? set : NULL;
}

/* Moves the sets that have users into `to`, which is empty or is the same table. */
static void keep_used_sets(const gpi_array *from, gpi_array *to)
{
    gpi_goal_set *old = from->items;
    int32_t next = 0;
    to->count = 0;
    for (int32_t slot = 0; slot < from->capacity; slot++) {
        gpi_goal_set set = old[slot];
        old[slot].count = 0;
        if (set.count > 0 && set.users > 0) {
            next = gpi_max(next, home_slot(set.hash, to->capacity));
            ((gpi_goal_set *)to->items)[next++] = set;
            to->count++;
        }
    }
}

static bool make_room_for_set(gp_walkers *crowd)
{
    gpi_array *table = &crowd->rows.goal_sets;
    if (4 * table->count < table->capacity) {
        return true;
    }
    keep_used_sets(table, table);
    if (8 * table->count < table->capacity) {
        return true;
    }
    gpi_array larger = {0};
    if (!gpi_array_reserve(&larger, &crowd->graph->allocator,
                           gpi_max(2 * table->capacity, LEAST_SLOTS), sizeof(gpi_goal_set))) {
        gpi_crowd_fail(crowd);
        return false;
    }
    keep_used_sets(table, &larger);
    gpi_release(&crowd->graph->allocator, table->items);
    *table = larger;
    return true;
}

static int compare_goal_tiles(const void *a, const void *b)
{
    return *(const gp_tile *)a - *(const gp_tile *)b;
}

gpi_goal_set *gpi_goal_set_add(gp_walkers *crowd, uint64_t hash, gp_tile *tiles, int32_t count)
{
    qsort(tiles, (size_t)count, sizeof *tiles, compare_goal_tiles);
    int32_t distinct = 1;
    for (int32_t i = 1; i < count; i++) {
        tiles[distinct] = tiles[i];
        distinct += tiles[i] != tiles[distinct - 1];
    }
    int64_t size = distinct * (int64_t)sizeof *tiles;
    int32_t first = make_room_for_set(crowd) ? gpi_store_allocate(crowd, size) : -1;
    if (first < 0) {
        return NULL;
    }
    memcpy((char *)crowd->rows.routes.items + first, tiles, (size_t)size);
    gpi_array *table = &crowd->rows.goal_sets;
    gpi_goal_set *set = (gpi_goal_set *)table->items + slot_from(table, hash);
    if (set->count == 0 || set->hash != hash) {
        size_t after = 0;
        while (set[after].count > 0) {
            after++;
        }
        memmove(set + 1, set, after * sizeof *set);
        table->count++;
    }
    *set = (gpi_goal_set){.hash = hash, .first = first, .count = distinct};
    return set;
}

bool gpi_goal_set_has(const gp_walkers *crowd, const gpi_goal_set *set, gp_tile tile)
{
    return bsearch(&tile, gpi_goal_set_tiles(crowd, set), (size_t)set->count, sizeof tile,
                   compare_goal_tiles) != NULL;
}

void gpi_goal_sets_drop_unused(gp_walkers *crowd)
{
    keep_used_sets(&crowd->rows.goal_sets, &crowd->rows.goal_sets);
}
