#include "events.h"

#include <string.h>

bool gpi_events_draft(gpi_events *events, const gp_allocator *allocator, gpi_moment moment,
                      gp_id id, const void *event)
{
    int32_t index = events->drafts.count;
    if (!gpi_array_reserve(&events->drafts, allocator, index + INT64_C(1), events->size) ||
        !gpi_array_reserve(&events->published, allocator, index + INT64_C(1), events->size) ||
        !gpi_heap_push(&events->order, allocator, (gpi_heap_entry){moment, id, index})) {
        return false;
    }
    memcpy((char *)events->drafts.items + (size_t)index * events->size, event, events->size);
    events->drafts.count++;
    return true;
}

void gpi_events_publish(gpi_events *events, const gpi_frame *frame)
{
    char *event = events->published.items;
    const gpi_heap_entry *entries = events->order.items;
    bool is_sorted = true; /* as a heap is, if they were drafted in order */
    for (int32_t i = 1; i < events->order.count && is_sorted; i++) {
        is_sorted = gpi_heap_is_before(entries[i - 1], entries[i]);
    }
    for (int32_t i = 0; i < events->drafts.count; i++, event += events->size) {
        gpi_heap_entry next = is_sorted ? entries[i] : gpi_heap_pop(&events->order);
        gpi_moment ticks = (next.key - frame->start) / 2;
        double time = (double)ticks / GPI_TICKS_PER_SECOND;
        time = time < frame->seconds ? time : frame->seconds;
        memcpy(event, (char *)events->drafts.items + (size_t)next.value * events->size,
               events->size);
        memcpy(event + events->time_offset, &time, sizeof time);
    }
    events->published.count = events->drafts.count;
    gpi_events_discard_drafts(events);
}

const void *gpi_events_read(const gpi_events *events, int32_t *count)
{
    if (count) {
        *count = events ? events->published.count : 0;
    }
    return events ? events->published.items : NULL;
}

void gpi_events_free(gpi_events *events, const gp_allocator *allocator)
{
    gpi_release(allocator, events->published.items);
    gpi_release(allocator, events->drafts.items);
    gpi_release(allocator, events->order.items);
}
