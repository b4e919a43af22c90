/* A guard that watches a target across a river would search all of its side of the leash's circle
 * each time that the target moves. This keeps what that search found. It only ever rules out tiles
 * that another search would, so no result depends on it. */
#include "patrol.h"

#include "../walk/local_search.h"

enum {
    LEASH_AREA_COUNT = 256 /* past so many guards they share */
};

static gpi_leash_area *leash_area_of(const gpi_guard *guard)
{
    return &guard->patrol->leash_areas[guard->index % LEASH_AREA_COUNT];
}

bool gpi_leash_area_has(const gpi_leash_area *area, gp_tile tile)
{
    uint32_t bit = (uint32_t)(tile - area->first_tile);
    return bit / 8 < (uint32_t)area->bits.count &&
           ((const uint8_t *)area->bits.items)[bit / 8] >> bit % 8 & 1;
}

const gpi_leash_area *gpi_leash_area_find(const gpi_guard *guard)
{
    const gp_tilegraph *view = gpi_member_view(gpi_guard_crowd(guard), guard->row);
    gpi_leash_area *area = guard->patrol->leash_areas ? leash_area_of(guard) : NULL;
    if (!area || area->view != view || area->leash_radius != guard->settings->leash_radius ||
        !gpi_is_same_point(area->home, guard->settings->home) ||
        !gpi_graph_remembers(view, area->revision)) {
        return NULL;
    }
    /* An edit just outside may open a step between its neighbours inside. */
    for (; area->revision < view->revision; area->revision++) {
        gp_tile edited = gpi_graph_edited(view, area->revision);
        gp_vec2 ground = gpi_tile_location(guard->patrol->graph, edited, 1).ground;
        if (gpi_is_on_leash(guard, ground, 3 * guard->patrol->unit)) {
            return NULL;
        }
    }
    bool is_inside = gpi_is_on_leash(guard, gpi_guard_location(guard).ground, 0);
    return is_inside && gpi_leash_area_has(area, guard->member->tile) ? area : NULL;
}

void gpi_leash_area_store(const gpi_guard *guard)
{
    gp_patrol *patrol = guard->patrol;
    gp_walkers *crowd = gpi_guard_crowd(guard);
    gp_tile first = INT32_MAX;
    gp_tile last = 0;
    for (int32_t node = 0; node < crowd->nodes.count; node++) {
        first = gpi_min(first, gpi_local_node_at(crowd, node).tile);
        last = gpi_max(last, gpi_local_node_at(crowd, node).tile);
    }
    if (!patrol->leash_areas) {
        patrol->leash_areas =
            gpi_allocate(&patrol->allocator, LEASH_AREA_COUNT, sizeof(gpi_leash_area));
    }
    int32_t size = (last - first) / 8 + 1;
    if (!patrol->leash_areas ||
        !gpi_array_reserve(&leash_area_of(guard)->bits, &patrol->allocator, size, 1)) {
        gpi_crowd_fail(crowd);
        return;
    }
    gpi_leash_area *area = leash_area_of(guard);
    const gp_tilegraph *view = gpi_member_view(crowd, guard->row);
    *area = (gpi_leash_area){guard->settings->home,
                             guard->settings->leash_radius,
                             view,
                             view->revision,
                             first,
                             area->bits};
    area->bits.count = size;
    uint8_t *bits = memset(area->bits.items, 0, (size_t)size);
    for (int32_t node = 0; node < crowd->nodes.count; node++) {
        int32_t bit = gpi_local_node_at(crowd, node).tile - first;
        bits[bit / 8] |= (uint8_t)(1 << bit % 8);
    }
}

void gpi_leash_areas_free(gp_patrol *patrol)
{
    for (int32_t i = 0; patrol->leash_areas && i < LEASH_AREA_COUNT; i++) {
        gpi_release(&patrol->allocator, patrol->leash_areas[i].bits.items);
    }
    gpi_release(&patrol->allocator, patrol->leash_areas);
}
