/* Making a behaviour, and adding its members. */
#include "agenda.h"
#include "members.h"

bool gpi_behaviour_allocate_rows(gpi_behaviour *behaviour)
{
    const gp_allocator *allocator = &behaviour->crowd->graph->allocator;
    size_t capacity = (size_t)behaviour->capacity;
    behaviour->ids = gpi_allocate(allocator, capacity, sizeof *behaviour->ids);
    behaviour->records = gpi_allocate(allocator, capacity, behaviour->record_size);
    behaviour->positions = gpi_allocate(allocator, capacity, sizeof *behaviour->positions);
    return behaviour->ids && behaviour->records && behaviour->positions;
}

gp_status gpi_behaviour_create_on(gp_walkers *crowd, const gpi_behaviour_def *def,
                                  gpi_behaviour **behaviour, gp_error *error)
{
    *behaviour = NULL;
    gp_status status = gpi_pool_check_capacity(def->capacity, error);
    if (status != GP_STATUS_OK) {
        return status;
    }
    gpi_crowd_reap(crowd);
    uint8_t number = 1;
    while (number <= GP_MAX_BEHAVIOURS && crowd->behaviours[number]) {
        number++;
    }
    if (number > GP_MAX_BEHAVIOURS) {
        return GPI_FAIL(error, GP_STATUS_TOO_LARGE, "crowd has %d chases and patrols already",
                        GP_MAX_BEHAVIOURS);
    }
    gpi_behaviour *made = gpi_allocate(&crowd->graph->allocator, 1, def->size);
    if (!made) {
        return gpi_out_of_memory(error);
    }
    *made = (gpi_behaviour){.calls = def->calls,
                            .crowd = crowd,
                            .is_alive = {1},
                            .number = number,
                            .capacity = def->capacity,
                            .record_size = def->record_size,
                            .events = def->events};
    if (!gpi_behaviour_allocate_rows(made)) {
        gpi_behaviour_free_rows(made);
        gpi_release(&crowd->graph->allocator, made);
        return gpi_out_of_memory(error);
    }
    gpi_refcount_retain(&crowd->references);
    crowd->behaviours[number] = *behaviour = made;
    crowd->behaviour_end = gpi_max(crowd->behaviour_end, number + 1);
    return GP_STATUS_OK;
}

gp_status gpi_behaviour_create(gp_tilegraph *graph, const gp_walkers_def *crowd_def,
                               const gpi_behaviour_def *def, gpi_behaviour **behaviour,
                               gp_error *error)
{
    *behaviour = NULL;
    gp_walkers *crowd;
    gp_status status = gp_walkers_create(graph, crowd_def, &crowd, error);
    if (status != GP_STATUS_OK) {
        return status;
    }
    crowd->is_private = true;
    status = gpi_behaviour_create_on(crowd, def, behaviour, error);
    if (*behaviour) {
        (*behaviour)->owns_crowd = true;
    }
    gpi_crowd_release(crowd);
    return status;
}

void gpi_behaviour_destroy(gpi_behaviour *behaviour)
{
    if (behaviour) {
        gp_walkers *crowd = behaviour->crowd;
        gpi_refcount_release(&behaviour->is_alive);
        gpi_crowd_release(crowd);
    }
}

gp_status gpi_behaviour_check_member(gpi_behaviour *behaviour, gp_walker_def *def, gp_error *error)
{
    gp_status status = gpi_crowd_check_member(behaviour->crowd, def, error);
    if (status == GP_STATUS_OK && behaviour->count == behaviour->capacity) {
        return GPI_FAIL(error, GP_STATUS_TOO_LARGE, "capacity is %d, and all of it is in use",
                        (int)behaviour->capacity);
    }
    return status;
}

int32_t gpi_behaviour_add(gpi_behaviour *behaviour, const gp_walker_def *def, const void *record)
{
    int32_t index = behaviour->count++;
    memcpy((char *)behaviour->records + (size_t)index * behaviour->record_size, record,
           behaviour->record_size);
    int32_t row = gpi_crowd_add(behaviour->crowd, def, (gpi_role){behaviour->number, index});
    behaviour->ids[index] = gpi_crowd_id(behaviour->crowd, row);
    gpi_notify_after(behaviour->crowd, row, GPI_CHANGE_ADDED);
    return row;
}

int32_t gpi_behaviour_find(const gpi_behaviour *behaviour, gp_id id)
{
    int32_t row = behaviour ? gpi_crowd_row(behaviour->crowd, id) : -1;
    return row >= 0 ? gpi_behaviour_index(behaviour, row) : -1;
}

bool gpi_crowd_has_path(gp_walkers *crowd, int32_t profile, gp_tile start, gp_tile goal)
{
    gp_pathfinder *finder = gpi_crowd_finder(crowd, profile);
    gp_status status = finder ? gp_path_check(finder, start, goal) : GP_STATUS_OUT_OF_MEMORY;
    if (status == GP_STATUS_OUT_OF_MEMORY) {
        gpi_crowd_fail(crowd);
    }
    return status == GP_STATUS_OK;
}

bool gpi_member_has_path(gp_walkers *crowd, int32_t row, gp_tile tile)
{
    const gpi_member *member = gpi_crowd_member(crowd, row);
    for (int32_t i = 0; i < member->size * member->size; i++) {
        gp_tile corner =
            i == 0 ? tile
                   : gpi_graph_tile_at(crowd->graph,
                                       gpi_graph_column(crowd->graph, tile) - i % member->size,
                                       gpi_graph_row(crowd->graph, tile) - i / member->size);
        if (gpi_crowd_has_path(crowd, member->profile, gpi_member_end(member), corner)) {
            return true;
        }
    }
    return false;
}

const gp_id *gpi_behaviour_ids(const gpi_behaviour *behaviour, int32_t *count)
{
    if (count) {
        *count = behaviour ? behaviour->count : 0;
    }
    return behaviour ? behaviour->ids : NULL;
}

const gp_vec3 *gpi_behaviour_positions(const gpi_behaviour *behaviour, int32_t *count)
{
    if (!gpi_behaviour_ids(behaviour, count)) {
        return NULL;
    }
    return behaviour->shares_rows ? behaviour->crowd->rows.positions + behaviour->first_row
                                  : behaviour->positions;
}
