#include "heap.h"

#include <stdlib.h>

typedef union block_header {
    size_t size;
    max_align_t alignment;
} block_header;

static void *allocate(void *context, size_t size)
{
    counted_heap *heap = context;
    block_header *block =
        heap->allocations++ == heap->fail_at ? NULL : malloc(sizeof *block + size);
    if (!block) {
        return NULL;
    }
    block->size = size;
    heap->bytes += size;
    if (heap->bytes > heap->peak_bytes) {
        heap->peak_bytes = heap->bytes;
    }
    return block + 1;
}

static void release(void *context, void *memory)
{
    counted_heap *heap = context;
    block_header *block = (block_header *)memory - 1;
    heap->bytes -= block->size;
    free(block);
}

void counted_heap_init(counted_heap *heap)
{
    *heap = (counted_heap){.allocator = {allocate, release, heap}, .fail_at = -1};
}
