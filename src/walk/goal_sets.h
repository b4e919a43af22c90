/* The lists of goals that members seek. Those with the same order share one, named by its hash. */
#ifndef GPI_GOAL_SETS_H
#define GPI_GOAL_SETS_H

#include "route.h"

typedef struct gpi_goal_set {
    uint64_t hash;
    int32_t first;      /* the place of its tiles in the store: sorted, and each once */
    int32_t count;      /* 0 in an empty slot of the table */
    int32_t has_field;  /* 1 once so many have sought it that they share a field */
    int32_t users;      /* derived; with none, the set is as good as gone */
    int32_t claimed;    /* derived: the users that have a claim */
    int32_t field_hint; /* where its field last was in the cache */
} gpi_goal_set;

/* The table's slots, in order of hash, with empty ones between. */
static inline gpi_goal_set *gpi_goal_set_slots(const gp_walkers *crowd, int32_t *count)
{
    *count = crowd->rows.goal_sets.capacity;
    return crowd->rows.goal_sets.items;
}

static inline const gp_tile *gpi_goal_set_tiles(const gp_walkers *crowd, const gpi_goal_set *set)
{
    return (const gp_tile *)(const void *)((const char *)crowd->rows.routes.items + set->first);
}

/* NULL if there is none. It lasts until one is added. */
gpi_goal_set *gpi_goal_set_find(const gp_walkers *crowd, uint64_t hash);

static inline gpi_goal_set *gpi_goal_set_of(const gp_walkers *crowd, int32_t row)
{
    return gpi_goal_set_find(crowd, crowd->rows.intents[row].order_hash);
}

/* Makes a set with no users from at least one tile, in place of any unused one of that hash. The
 * tiles are sorted where they lie. Returns NULL if the crowd has failed. */
gpi_goal_set *gpi_goal_set_add(gp_walkers *crowd, uint64_t hash, gp_tile *tiles, int32_t count);

bool gpi_goal_set_has(const gp_walkers *crowd, const gpi_goal_set *set, gp_tile tile);

void gpi_goal_sets_drop_unused(gp_walkers *crowd);

#endif
