/* A queue of tiles in a ring of buckets (Dial, 1969), newest first within each.
 *
 * A bucket is a circular list threaded through the tiles themselves, so the queue never grows, and
 * a tile moves to another bucket in constant time. A tile that has left is a list of its own. */
#ifndef GPI_BUCKETS_H
#define GPI_BUCKETS_H

#include "finder.h"

typedef struct gpi_chain {
    int32_t previous, next;
} gpi_chain;

typedef struct gpi_buckets {
    gpi_chain *chains; /* by tile, and then each bucket's head */
    int32_t first_head;
    int64_t current;                      /* counts on past the end of the ring */
    uint64_t used[GPI_BUCKET_COUNT / 64]; /* a clear bit is an empty bucket with a stale head */
} gpi_buckets;

static inline gpi_buckets gpi_buckets_open(gp_pathfinder *finder, int64_t first_bucket)
{
    return (gpi_buckets){
        (gpi_chain *)finder->scratch, finder->graph->tile_count, first_bucket, {0}};
}

/* Takes a tile out of its bucket, if it is in one. It has been put in before. */
static inline void gpi_buckets_remove(gpi_buckets *buckets, gp_tile tile)
{
    gpi_chain chain = buckets->chains[tile];
    buckets->chains[chain.previous].next = chain.next;
    buckets->chains[chain.next].previous = chain.previous;
}

/* A tile whose bucket is not in the ring goes in the nearest that is. */
static inline void gpi_buckets_put(gpi_buckets *buckets, gp_tile tile, int64_t bucket)
{
    int64_t last = buckets->current + GPI_BUCKET_COUNT - 1;
    bucket = bucket < buckets->current ? buckets->current : bucket;
    bucket = bucket > last ? last : bucket;
    uint32_t slot = (uint32_t)bucket % GPI_BUCKET_COUNT;
    int32_t head = buckets->first_head + (int32_t)slot;
    uint64_t bit = UINT64_C(1) << slot % 64;
    int32_t next = buckets->chains[head].next;
    next = buckets->used[slot / 64] & bit ? next : head;
    buckets->used[slot / 64] |= bit;
    buckets->chains[tile] = (gpi_chain){head, next};
    buckets->chains[next].previous = tile;
    buckets->chains[head].next = tile;
}

/* Takes a tile from the first bucket that has one, which becomes current; or GP_NO_TILE. */
static inline gp_tile gpi_buckets_take(gpi_buckets *buckets)
{
    for (int empty_words = 0; empty_words <= GPI_BUCKET_COUNT / 64;) {
        uint32_t slot = (uint32_t)buckets->current % GPI_BUCKET_COUNT;
        uint64_t ahead = buckets->used[slot / 64] >> slot % 64;
        if (ahead == 0) {
            buckets->current += 64 - slot % 64;
            empty_words++;
            continue;
        }
        uint32_t gap = (uint32_t)gpi_lowest_bit(ahead);
        buckets->current += gap;
        slot += gap;
        int32_t head = buckets->first_head + (int32_t)slot;
        gp_tile tile = buckets->chains[head].next;
        int32_t next = buckets->chains[tile].next;
        buckets->used[slot / 64] ^= (uint64_t)(next == head) << slot % 64;
        if (tile != head) {
            buckets->chains[head].next = next;
            buckets->chains[next].previous = head;
            buckets->chains[tile] = (gpi_chain){tile, tile};
            return tile;
        }
    }
    return GP_NO_TILE;
}

#endif
