/* The nodes of a jump search, and the order in which they are expanded.
 *
 * They wait in a ring of buckets by their estimate of the whole path, each bucket a stack. The
 * order within a bucket is loose, so a search may expand a tile again, and goes on until no bucket
 * can beat its best path. Taking the newest first follows one of many equal paths to its end.
 *
 * This is not the queue of buckets.h, as one jump can raise an estimate by the width of the map:
 * its ring is as large as that, and its lists run through the nodes themselves. */
#ifndef GPI_JUMP_QUEUE_H
#define GPI_JUMP_QUEUE_H

#include "../tilegraph/graph.h"

enum {
    GPI_JUMP_BUCKET_SHIFT = 26, /* a bucket is 0.3 of a step of cost 1 wide */
    GPI_JUMP_FIRST_RUN_BIT = 4
};

/* How a node was reached, when that was not by one of the four runs. */
enum {
    GPI_JUMP_NO_TURN = -1, /* it is an end, or a sweep has paused here */
    GPI_JUMP_BY_STEP = 4,
    GPI_JUMP_BY_FAR_LINK
};

typedef struct gpi_jump_node {
    gpi_cost cost; /* from the end that it set out from */
    gp_tile tile;
    int32_t parent;   /* -1 on an end */
    int32_t next;     /* in its bucket; -1 for the last */
    int16_t run;      /* the run that turns here, or one of the above */
    uint8_t sweeps;   /* bit n: sweep n leaves from here; GPI_JUMP_FIRST_RUN_BIT + n: only run n */
    int8_t direction; /* of the step to it, for GPI_JUMP_BY_STEP and a seam; or else -1 */
} gpi_jump_node;

_Static_assert(sizeof(gpi_jump_node) == 24, "a search must run out of room alike everywhere");

typedef struct gpi_jump_queue {
    uint64_t *occupied; /* a bit for each slot of the ring */
    int32_t *heads;     /* by slot; garbage where it is not occupied */
    int64_t mask;       /* the number of slots, a power of two from 64, less 1 */
    int shift;          /* from an estimate to its bucket */
    int64_t bucket;     /* no node that waits has a lower one */
} gpi_jump_queue;

static inline void gpi_jump_queue_begin(gpi_jump_queue *queue, gpi_cost estimate)
{
    memset(queue->occupied, 0, (size_t)(queue->mask + 1) / 8);
    queue->bucket = estimate >> queue->shift;
}

/* An estimate past the end of the ring wraps round. Expanding a node early does no harm. */
static inline void gpi_jump_queue_push(gpi_jump_queue *queue, gpi_jump_node *nodes, int32_t node,
                                       gpi_cost estimate)
{
    int64_t bucket = estimate >> queue->shift;
    queue->bucket = bucket < queue->bucket ? bucket : queue->bucket;
    uint32_t slot = (uint32_t)(bucket & queue->mask);
    uint64_t word = queue->occupied[slot / 64];
    nodes[node].next = queue->heads[slot] | ((int32_t)(word >> slot % 64 & 1) - 1);
    queue->heads[slot] = node;
    queue->occupied[slot / 64] = word | UINT64_C(1) << slot % 64;
}

/* The queue is not empty. */
static inline int32_t gpi_jump_queue_pop(gpi_jump_queue *queue, const gpi_jump_node *nodes)
{
    for (;; queue->bucket = (queue->bucket | 63) + 1) {
        uint32_t slot = (uint32_t)(queue->bucket & queue->mask);
        uint64_t *word = &queue->occupied[slot / 64];
        if (*word >> slot % 64 != 0) {
            int ahead = gpi_lowest_bit(*word >> slot % 64);
            queue->bucket += ahead;
            slot += ahead;
            int32_t node = queue->heads[slot];
            queue->heads[slot] = nodes[node].next;
            *word ^= (uint64_t)(nodes[node].next < 0) << slot % 64;
            return node;
        }
    }
}

#endif
