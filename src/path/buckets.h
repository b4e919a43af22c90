/* A queue of tiles or nodes in a ring of buckets (Dial, 1969), newest first within each. One word
 * says which buckets are in use, so finding the next takes no scan. Entries are recycled at once,
 * which keeps them in the cache. A*, jump point search and the search over portals use it. The
 * floods' queue has buckets a whole step wide, which Dijkstra's algorithm can afford and A* cannot.
 */
#ifndef GPI_BUCKETS_H
#define GPI_BUCKETS_H

#include "finder.h"

enum {
    GPI_BUCKET_COUNT = 64
};

/* Lists are linked by index, and end with 0. */
typedef struct gpi_bucket_entry {
    gp_tile tile;
    int32_t next;
} gpi_bucket_entry;

typedef struct gpi_buckets {
    gpi_bucket_entry *entries;
    int32_t *heads; /* by bucket, modulo the size of the ring */
    int32_t spare;  /* the list of entries that have been taken */
    int32_t made;   /* the last entry that was ever used */
    int64_t current;
    uint64_t used; /* bit i: bucket `current` + i is not empty */
} gpi_buckets;

static inline gpi_buckets gpi_buckets_open(gpi_bucket_entry *entries,
                                           int32_t heads[GPI_BUCKET_COUNT], int64_t first_bucket)
{
    memset(heads, 0, GPI_BUCKET_COUNT * sizeof *heads);
    return (gpi_buckets){.entries = entries, .heads = heads, .current = first_bucket};
}

/* A tile whose bucket is not in the ring goes in the nearest that is. */
GPI_INLINE void gpi_buckets_put(gpi_buckets *buckets, gp_tile tile, int64_t bucket)
{
    int64_t ahead = bucket - buckets->current;
    if ((uint64_t)ahead >= GPI_BUCKET_COUNT) {
        ahead = ahead < 0 ? 0 : GPI_BUCKET_COUNT - 1;
    }
    int32_t entry = buckets->spare;
    if (entry != 0) {
        buckets->spare = buckets->entries[entry].next;
    } else {
        entry = ++buckets->made;
    }
    int32_t *head = &buckets->heads[(buckets->current + ahead) & (GPI_BUCKET_COUNT - 1)];
    buckets->entries[entry].tile = tile;
    buckets->entries[entry].next = *head;
    *head = entry;
    buckets->used |= UINT64_C(1) << ahead;
}

/* Takes a tile from the first bucket in use, which becomes current. There is one. */
GPI_INLINE gp_tile gpi_buckets_take(gpi_buckets *buckets)
{
    if (!(buckets->used & 1)) {
        int gap = gpi_lowest_bit(buckets->used);
        buckets->current += gap;
        buckets->used >>= gap;
    }
    int32_t *head = &buckets->heads[buckets->current & (GPI_BUCKET_COUNT - 1)];
    gpi_bucket_entry *entry = &buckets->entries[*head];
    int32_t next = entry->next;
    entry->next = buckets->spare;
    buckets->spare = *head;
    *head = next;
    buckets->used ^= next == 0;
    return entry->tile;
}

#endif
