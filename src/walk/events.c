/* A bottom-up merge sort, which is stable and needs no recursion. */
#include "events.h"

static bool precedes(const gp_walk_event *event, const gp_walk_event *other)
{
    return event->time != other->time ? event->time < other->time : event->id < other->id;
}

/* Merges the sorted runs before and from `middle`. */
static void merge(gp_walk_event *list, int32_t middle, int32_t count, gp_walk_event *spare)
{
    if (!precedes(&list[middle], &list[middle - 1])) {
        return;
    }
    memcpy(spare, list, (size_t)middle * sizeof *list);
    for (int32_t left = 0, right = middle; left < middle; list++) {
        const gp_walk_event *rival = list + (middle - left);
        bool rival_wins = right < count && precedes(rival, &spare[left]);
        *list = *(rival_wins ? rival : &spare[left]);
        right += rival_wins;
        left += !rival_wins;
    }
}

void gpi_events_finish(gpi_events *events, const gpi_plan *plan)
{
    gp_walk_event *list = events->list.items;
    int32_t count = events->list.count;
    for (int32_t run = 1; run < count; run *= 2) {
        for (int32_t first = 0; count - first > run; first += gpi_min(2 * run, count - first)) {
            merge(list + first, run, gpi_min(2 * run, count - first), list + count);
        }
    }
    for (int32_t i = 0; i < count; i++) {
        double time = gpi_seconds_into(plan, plan->start + (gpi_moment)list[i].time);
        list[i].time = time < plan->seconds ? time : plan->seconds;
    }
}
