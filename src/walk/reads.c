/* What can be read and asked of a crowd. */
#include "escape.h"
#include "occupancy.h"

static const void *whole_array(const gp_walkers *crowd, const void *array, int32_t *count)
{
    if (count) {
        *count = crowd ? crowd->rows.pool.count : 0;
    }
    return array;
}

const gp_vec3 *gp_walkers_positions(const gp_walkers *walkers, int32_t *count)
{
    return whole_array(walkers, walkers ? walkers->rows.positions : NULL, count);
}

const gp_id *gp_walkers_ids(const gp_walkers *walkers, int32_t *count)
{
    return whole_array(walkers, walkers ? walkers->rows.pool.ids : NULL, count);
}

const gp_tile *gp_walkers_tiles(const gp_walkers *walkers, int32_t *count)
{
    for (int32_t row = 0; walkers && row < walkers->rows.pool.count; row++) {
        gp_tile tile = gpi_member_nearer_end(&walkers->rows.members[row], gpi_crowd_now(walkers));
        bool is_buried = gpi_member_view(walkers, row)->solid[tile];
        walkers->rows.tiles[row] = is_buried ? gpi_way_out_tile(walkers, row, tile) : tile;
    }
    return whole_array(walkers, walkers ? walkers->rows.tiles : NULL, count);
}

const gp_walk_event *gp_walkers_events(const gp_walkers *walkers, int32_t *count)
{
    return gpi_events_read(walkers ? &walkers->events : NULL, count);
}

gp_status gp_walkers_position(const gp_walkers *walkers, gp_id id, gp_vec3 *position)
{
    int32_t row = gpi_crowd_row(walkers, id);
    if (row < 0 || !position) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    *position = walkers->rows.positions[row];
    return GP_STATUS_OK;
}

/* In straight steps. */
static double remaining_steps(const gp_walkers *crowd, int32_t row)
{
    const gpi_member *member = &crowd->rows.members[row];
    const gp_tilegraph *view = gpi_member_view(crowd, row);
    gp_tile end = gpi_member_end(member);
    gpi_cost rest = member->remaining;
    if (member->task == GPI_TASK_STEP) {
        gp_tile goal = crowd->rows.intents[row].goal;
        rest = goal == end ? 0 : gpi_link_to(view, goal, gpi_graph_direction(view, end, goal)).cost;
    }
    double steps = rest == GPI_ENDLESS ? INFINITY : gpi_cost_to_double(rest);
    if (gpi_member_is_in_step(member)) {
        int direction = member->direction == GPI_EXTRA_LINK ? -1 : member->direction;
        steps += (double)gpi_member_time_left(member, gpi_crowd_now(crowd)) /
                 (double)member->duration *
                 gpi_cost_to_double(gpi_link_to(view, end, direction).cost);
    }
    return steps;
}

static gp_walker describe_walker(const gp_walkers *crowd, int32_t row)
{
    const gpi_member *member = &crowd->rows.members[row];
    return (gp_walker){.id = gpi_crowd_id(crowd, row),
                       .user = member->user,
                       .state = member->state,
                       .tile = member->tile,
                       .next_tile = member->next,
                       .heading = member->heading,
                       .position = crowd->rows.positions[row],
                       .speed = member->speed,
                       .remaining = remaining_steps(crowd, row) * crowd->graph->tile_size,
                       .team = member->team,
                       .profile = member->profile};
}

gp_status gp_walkers_get(const gp_walkers *walkers, gp_id id, gp_walker *walker)
{
    int32_t row = gpi_crowd_row(walkers, id);
    if (row < 0 || !walker) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    *walker = describe_walker(walkers, row);
    return GP_STATUS_OK;
}

gp_status gp_walkers_get_all(const gp_walkers *walkers, gp_walker *rows, int32_t row_count)
{
    if (!walkers || row_count != walkers->rows.pool.count || (!rows && row_count > 0)) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    for (int32_t row = 0; row < row_count; row++) {
        rows[row] = describe_walker(walkers, row);
    }
    return GP_STATUS_OK;
}

/* Lists the ids of the first `count` of `found_order`, which is a heap, in order. */
static const gp_id *list_found(gp_walkers *crowd, gp_id *ids, int32_t found, int32_t *count)
{
    gpi_heap order = {crowd ? crowd->rows.found_order : NULL, found, found};
    for (int32_t i = 0; i < found; i++) {
        ids[i] = gpi_heap_pop(&order).tie;
    }
    if (count) {
        *count = found;
    }
    return ids;
}

const gp_id *gp_walkers_on_tile(gp_walkers *walkers, gp_tile tile, int32_t *count)
{
    if (!walkers || !gpi_graph_has(walkers->graph, tile)) {
        return list_found(NULL, NULL, 0, count);
    }
    const gp_tilegraph *graph = walkers->graph;
    gp_vec2 centre = gpi_ground_of(graph, gpi_graph_position(graph, tile));
    int32_t near_count;
    gpi_crowd_near(walkers, centre, 0, 0, &near_count); /* the hash learns the largest size */
    float radius = (float)(walkers->hash.largest - 1) * gpi_ground_unit(graph);
    const int32_t *rows = gpi_crowd_near(walkers, centre, radius, UINT32_MAX, &near_count);
    int32_t found = 0;
    for (int32_t i = 0; i < near_count; i++) {
        const gpi_member *member = &walkers->rows.members[rows[i]];
        if (gpi_covers(graph, gpi_member_nearer_end(member, gpi_crowd_now(walkers)), member->size,
                       tile)) {
            gpi_heap_sift_up(walkers->rows.found_order, found++,
                             (gpi_heap_entry){0, gpi_crowd_id(walkers, rows[i]), 0});
        }
    }
    return list_found(walkers, walkers->rows.found_ids + walkers->rows.pool.capacity, found, count);
}

const gp_id *gp_walkers_within(gp_walkers *walkers, const gp_vec3 *centre, float radius,
                               int32_t *count)
{
    if (!walkers || !centre || !gpi_is_in_reach(*centre, GPI_FARTHEST_POINT) || !(radius >= 0)) {
        return list_found(NULL, NULL, 0, count);
    }
    const gp_tilegraph *graph = walkers->graph;
    gp_vec2 point = gpi_ground_of(graph, *centre);
    int32_t near_count;
    const int32_t *rows = gpi_crowd_near(walkers, point, radius, UINT32_MAX, &near_count);
    /* The very edge survives the rounding of positions. */
    double reach = radius + 0x1p-21 * (radius + fabsf(point.x) + fabsf(point.y));
    double limit = reach * reach;
    int32_t found = 0;
    for (int32_t i = 0; i < near_count; i++) {
        gp_vec2 gap =
            gpi_ground_offset(graph, point, gpi_ground_of(graph, walkers->rows.positions[rows[i]]));
        double square = (double)gap.x * gap.x + (double)gap.y * gap.y;
        if (square <= limit) {
            gpi_heap_entry entry = {0, gpi_crowd_id(walkers, rows[i]), 0};
            memcpy(&entry.key, &square, sizeof square); /* its bits are in the order of its value */
            gpi_heap_sift_up(walkers->rows.found_order, found++, entry);
        }
    }
    return list_found(walkers, walkers->rows.found_ids, found, count);
}
