/* An allocator that counts, and fails when it is told to. It does not need cmocka. */
#ifndef HEAP_H
#define HEAP_H

#include <gridplay/common.h>

typedef struct counted_heap {
    gp_allocator allocator; /* for a definition to point to */
    long allocations;       /* asked for so far, failed ones too */
    long fail_at;           /* the allocation that fails, counted from 0; -1 for none */
    size_t bytes;           /* in use now */
    size_t peak_bytes;
} counted_heap;

void counted_heap_init(counted_heap *heap);

#endif
