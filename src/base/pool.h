/* Ids for a crowd whose members lie in dense rows, from 0 to count - 1.
 *
 * An id's low bits are a slot, and the rest a generation that starts at 1 and rises each time the
 * slot is reused. Slots are reused oldest first, so a removed id stays refused for as long as 31
 * bits allow. It takes 8 bytes a member. */
#ifndef GPI_POOL_H
#define GPI_POOL_H

#include "archive.h"

typedef struct gpi_pool {
    gp_id *ids;     /* by row */
    int32_t *slots; /* a live slot's row; for a free one, the id that is handed out after its own */
    int32_t count;
    int32_t capacity;
    int32_t used;      /* slots from here up have never been handed out */
    int32_t slot_mask; /* the bits of an id that are its slot */
    gp_id first_free;  /* the ends of the queue of ids to hand out again, or GP_NO_ID */
    gp_id last_free;
} gpi_pool;

/* Checks the `capacity` of a definition. */
gp_status gpi_pool_check_capacity(int32_t capacity, gp_error *error);

bool gpi_pool_init(gpi_pool *pool, const gp_allocator *allocator, int32_t capacity);
void gpi_pool_free(gpi_pool *pool, const gp_allocator *allocator);

/* Refuses one more member if the pool is full. */
gp_status gpi_pool_check_room(const gpi_pool *pool, gp_error *error);

/* Adds a last row, for which there is room, and returns its id. */
gp_id gpi_pool_add(gpi_pool *pool);

/* Removes a row by moving the last into its place. The caller does the same with its own arrays:
 * afterwards, `array[row] = array[pool->count]`. */
void gpi_pool_remove(gpi_pool *pool, int32_t row);

/* A load allocates the pool, at the saved capacity. Returns whether the transfer may go on. */
bool gpi_pool_transfer(gpi_archive *archive, gpi_pool *pool, const gp_allocator *allocator);

/* The row of any id, or -1 if it is not a member's. */
static inline int32_t gpi_pool_row(const gpi_pool *pool, gp_id id)
{
    int32_t slot = id & pool->slot_mask;
    int32_t row = slot < pool->used ? pool->slots[slot] : -1;
    return row >= 0 && row < pool->count && pool->ids[row] == id ? row : -1;
}

#endif
