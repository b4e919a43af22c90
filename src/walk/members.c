#include "members.h"

#include "field_cache.h"
#include "motion.h"
#include "positions.h"
#include "spatial_hash.h"
#include "task.h"

enum {
    CACHE_LINE = 64
};

void gpi_crowd_init(gp_walkers *crowd, gp_tilegraph *graph, int simd_width)
{
    crowd->graph = crowd->views[0] = graph;
    crowd->simd_width = simd_width;
    crowd->behaviour_end = 1;
    crowd->revision = graph->revision;
    crowd->events = GPI_EVENTS_OF(gp_walk_event);
}

void gpi_crowd_derive_rates(gp_walkers *crowd)
{
    bool has_long_steps = crowd->graph->shape == GP_GRID_SQUARE8 && !crowd->state.turn_based;
    crowd->unit = crowd->state.turn_based ? 1 : crowd->graph->tile_size;
    crowd->ticks_per_unit = GPI_TICKS_PER_SECOND * crowd->unit;
    crowd->ticks_per_diagonal =
        crowd->ticks_per_unit * (has_long_steps ? gpi_cost_to_double(GPI_DIAGONAL) : 1);
    crowd->epoch = gpi_epoch_of(gpi_crowd_now(crowd));
}

/* Takes the next array of a block, or with no block only measures. */
static void *carve(char *block, size_t *used, size_t count, size_t size)
{
    size_t place = *used;
    *used += count * size;
    return block ? block + place : NULL;
}

static size_t lay_out_rows(gpi_rows *rows, char *block)
{
    size_t room = ((size_t)rows->pool.capacity / GPI_BATCH + 2) * GPI_BATCH;
    size_t used = 0;
    rows->members = carve(block, &used, room, sizeof *rows->members);
    rows->intents = carve(block, &used, room, sizeof *rows->intents);
    rows->roles = carve(block, &used, room, sizeof *rows->roles);
    rows->tail_ends = carve(block, &used, room, sizeof *rows->tail_ends);
    rows->touched = carve(block, &used, room, sizeof *rows->touched);
    rows->ends = carve(block, &used, room, sizeof *rows->ends);
    rows->velocities = carve(block, &used, room, sizeof *rows->velocities);
    rows->bends = carve(block, &used, room, sizeof *rows->bends);
    rows->dues = carve(block, &used, room, sizeof *rows->dues);
    rows->wakes = carve(block, &used, room, sizeof *rows->wakes);
    rows->positions = carve(block, &used, room, sizeof *rows->positions);
    rows->due_rows = carve(block, &used, room, sizeof *rows->due_rows);
    rows->line_rows = carve(block, &used, room, sizeof *rows->line_rows);
    rows->near_rows = carve(block, &used, room, sizeof *rows->near_rows);
    rows->tiles = carve(block, &used, room, sizeof *rows->tiles);
    rows->found_ids = carve(block, &used, 2 * room, sizeof *rows->found_ids);
    rows->found_order = carve(block, &used, room, sizeof *rows->found_order);
    rows->hash_nodes = carve(block, &used, room, sizeof *rows->hash_nodes);
    rows->hash_buckets = carve(block, &used, (size_t)rows->pool.slot_mask + 1, sizeof(int32_t));
    return used;
}

bool gpi_crowd_furnish(gp_walkers *crowd)
{
    gpi_rows *rows = &crowd->rows;
    gpi_crowd_derive_rates(crowd);
    rows->block = gpi_allocate(&crowd->graph->allocator, lay_out_rows(rows, NULL) + CACHE_LINE, 1);
    if (rows->block) {
        lay_out_rows(rows, (char *)rows->block + (0 - (uintptr_t)rows->block) % CACHE_LINE);
    }
    return rows->block != NULL;
}

bool gpi_crowd_reserve_cells(gp_walkers *crowd)
{
    size_t count = (size_t)crowd->graph->tile_count;
    if (!crowd->cells) {
        crowd->cells = gpi_allocate(&crowd->graph->allocator, count, sizeof(gpi_cell) + 1);
        crowd->claims = crowd->cells ? (uint8_t *)(crowd->cells + count) : NULL;
    }
    return crowd->cells != NULL;
}

void gpi_rows_free(gpi_rows *rows, const gp_allocator *allocator)
{
    gpi_pool_free(&rows->pool, allocator);
    gpi_release(allocator, rows->block);
    gpi_release(allocator, rows->routes.items);
    gpi_release(allocator, rows->goal_sets.items);
}

void gpi_behaviour_empty(gpi_behaviour *behaviour)
{
    for (; behaviour->count > 0; behaviour->count--) {
        int32_t last = behaviour->count - 1;
        if (behaviour->calls->remove) {
            behaviour->calls->remove(behaviour, last);
        }
        behaviour->crowd->rows.roles[gpi_behaviour_row_at(behaviour, last)] = (gpi_role){0, 0};
    }
    behaviour->shares_rows = false;
    behaviour->events.published.count = 0;
}

void gpi_behaviour_free_rows(gpi_behaviour *behaviour)
{
    const gp_allocator *allocator = &behaviour->crowd->graph->allocator;
    gpi_release(allocator, behaviour->ids);
    gpi_release(allocator, behaviour->records);
    gpi_release(allocator, behaviour->positions);
}

static void free_behaviour(gpi_behaviour *behaviour)
{
    gp_walkers *crowd = behaviour->crowd;
    gpi_behaviour_empty(behaviour);
    behaviour->calls->free(behaviour);
    gpi_behaviour_free_rows(behaviour);
    gpi_events_free(&behaviour->events, &crowd->graph->allocator);
    crowd->behaviours[behaviour->number] = NULL;
    gpi_release(&crowd->graph->allocator, behaviour);
}

void gpi_crowd_free_parts(gp_walkers *crowd)
{
    const gp_allocator *allocator = &crowd->graph->allocator;
    for (int32_t number = 1; number < crowd->behaviour_end; number++) {
        if (crowd->behaviours[number]) {
            free_behaviour(crowd->behaviours[number]);
        }
    }
    gpi_field_cache_trim(crowd, true);
    gpi_rows_free(&crowd->rows, allocator);
    gpi_events_free(&crowd->events, allocator);
    void *blocks[] = {crowd->cells,           crowd->agenda.items, crowd->movers.items,
                      crowd->batch.items,     crowd->undo.items,   crowd->cruise_undo.items,
                      crowd->fields.items,    crowd->draft.items,  crowd->given.items,
                      crowd->ends.items,      crowd->node_of_tile, crowd->spare_routes.items,
                      crowd->nodes.items,     crowd->open.items,   crowd->stride_undo.items,
                      crowd->tail_rests.items};
    for (size_t i = 0; i < sizeof blocks / sizeof *blocks; i++) {
        gpi_release(allocator, blocks[i]);
    }
}

void gpi_crowd_release(gp_walkers *crowd)
{
    if (gpi_refcount_release(&crowd->references)) {
        gp_tilegraph *graph = crowd->graph;
        gpi_crowd_free_parts(crowd);
        gpi_release(&graph->allocator, crowd);
        gpi_graph_release(graph);
    }
}

gp_status gpi_crowd_check_member(gp_walkers *crowd, gp_walker_def *def, gp_error *error)
{
    def->speed = def->speed == GP_AUTO ? crowd->unit : def->speed;
    if (!gpi_crowd_allows_speed(crowd, def->speed)) {
        return GPI_INVALID(error, "speed is %g: it must be from 0 to %g", def->speed,
                           GP_MAX_WALK_SPEED * crowd->unit);
    }
    if (!(def->hop_height >= 0 && def->hop_height <= GPI_HIGHEST_HOP)) {
        return GPI_INVALID(error, "hop_height is %g: it must be from 0 to %g", def->hop_height,
                           GPI_HIGHEST_HOP);
    }
    if (def->team < 0 || def->team >= GP_MAX_TEAMS) {
        return GPI_INVALID(error, "team is %d: it must be from 0 to %d", (int)def->team,
                           GP_MAX_TEAMS - 1);
    }
    if (!gpi_graph_has_profile(crowd->graph, def->profile)) {
        return GPI_INVALID(error, "profile is %d: it must be from 0 to %d", (int)def->profile,
                           (int)crowd->graph->last_profile);
    }
    gpi_crowd_reap(crowd);
    gp_status status = gpi_pool_check_room(&crowd->rows.pool, error);
    if (status == GP_STATUS_OK && !crowd->views[def->profile]) {
        crowd->views[def->profile] = gpi_graph_view(crowd->graph, def->profile);
        status = crowd->views[def->profile] ? GP_STATUS_OK : gpi_out_of_memory(error);
    }
    return status;
}

gp_status gpi_crowd_check_tile(const gp_walkers *crowd, const gp_walker_def *def, gp_error *error)
{
    if (!gpi_graph_has(crowd->graph, def->tile)) {
        return GPI_INVALID(error, "tile is %d: it must be from 0 to %d", (int)def->tile,
                           (int)crowd->graph->tile_count - 1);
    }
    if (crowd->views[def->profile]->solid[def->tile]) {
        return GPI_FAIL(error, GP_STATUS_START_BLOCKED, "tile %d is solid%s", (int)def->tile,
                        def->profile > 0 ? " for its profile" : "");
    }
    return GP_STATUS_OK;
}

void gpi_member_init(gp_walkers *crowd, int32_t row, const gp_walker_def *def)
{
    crowd->rows.members[row] =
        (gpi_member){.due = GPI_NEVER,
                     .steps = GPI_EMPTY_HEAD,
                     .tile = def->tile,
                     .next = def->tile,
                     .speed = def->speed,
                     .hop_height = def->hop_height,
                     .user = def->user,
                     .flags = (def->stands_firm ? GPI_STANDS_FIRM : 0U) |
                              (def->slowed_by_cost ? GPI_SLOWED_BY_COST : 0U),
                     .heading = GP_DIRECTION_EAST,
                     .profile = (uint8_t)def->profile,
                     .size = (uint8_t)crowd->views[def->profile]->unit_size,
                     .team = (uint8_t)def->team};
    crowd->rows.intents[row] = (gpi_intent){.alarm = GPI_NEVER,
                                            .plan_at = GPI_NEVER,
                                            .least_remaining = GPI_ENDLESS,
                                            .least_at_restart = GPI_ENDLESS,
                                            .goal = GP_NO_TILE,
                                            .claim = GP_NO_TILE,
                                            .leader = GP_NO_ID,
                                            .broken_from = GP_NO_TILE,
                                            .broken_to = GP_NO_TILE,
                                            .line_from = GP_NO_TILE,
                                            .line_to = GP_NO_TILE,
                                            .held_key = GPI_NO_KEY,
                                            .pressed_key = GPI_NO_KEY};
}

static void stop_sharing_rows(gpi_behaviour *behaviour, int32_t count)
{
    if (behaviour->shares_rows) {
        memcpy(behaviour->positions, behaviour->crowd->rows.positions + behaviour->first_row,
               (size_t)count * sizeof(gp_vec3));
        behaviour->shares_rows = false;
    }
}

int32_t gpi_crowd_add(gp_walkers *crowd, const gp_walker_def *def, gpi_role role)
{
    int32_t row = crowd->rows.pool.count;
    gpi_behaviour *behaviour = crowd->behaviours[role.behaviour];
    if (behaviour && role.index == 0) {
        behaviour->shares_rows = true;
        behaviour->first_row = row;
    } else if (behaviour && row != behaviour->first_row + role.index) {
        stop_sharing_rows(behaviour, role.index);
    }
    gpi_pool_add(&crowd->rows.pool);
    gpi_member_init(crowd, row, def);
    crowd->rows.roles[row] = role;
    crowd->top_speed = def->speed > crowd->top_speed ? def->speed : crowd->top_speed;
    gpi_hold_tiles(crowd, row, 1);
    gpi_hash_insert(crowd, row);
    gpi_draw_member(crowd, row);
    if (role.behaviour != 0 ||
        (crowd->state.queue && gpi_other_owner(crowd, row, def->tile) != GPI_NO_MEMBER)) {
        gpi_agenda_wake(crowd, row);
    }
    return row;
}

static void leave_behaviour(gp_walkers *crowd, gpi_role role)
{
    gpi_behaviour *behaviour = crowd->behaviours[role.behaviour];
    if (behaviour->calls->remove) {
        behaviour->calls->remove(behaviour, role.index);
    }
    int32_t last = behaviour->count - 1;
    char *records = behaviour->records;
    size_t size = behaviour->record_size;
    crowd->rows.roles[gpi_behaviour_row_at(behaviour, last)].index = role.index;
    memmove(records + (size_t)role.index * size, records + (size_t)last * size, size);
    behaviour->ids[role.index] = behaviour->ids[last];
    behaviour->positions[role.index] = behaviour->positions[last];
    behaviour->count = last;
}

void gpi_crowd_remove(gp_walkers *crowd, int32_t row)
{
    gpi_rows *rows = &crowd->rows;
    int32_t last = rows->pool.count - 1;
    gpi_notify_after(crowd, row, GPI_CHANGE_REMOVING);
    gpi_task_count(crowd, row, -1);
    gpi_motion_vacate(crowd, row);
    gpi_hash_remove(crowd, row);
    const int32_t numbers[2] = {rows->roles[row].behaviour, rows->roles[last].behaviour};
    for (int i = 0; i < 2 && numbers[0] != numbers[1]; i++) {
        if (numbers[i] != 0) {
            stop_sharing_rows(crowd->behaviours[numbers[i]], crowd->behaviours[numbers[i]]->count);
        }
    }
    if (rows->roles[row].behaviour != 0) {
        leave_behaviour(crowd, rows->roles[row]);
    }
    if (row != last) {
        gpi_hold_tiles(crowd, last, -1);
        gpi_hash_remove(crowd, last);
    }
    gpi_pool_remove(&rows->pool, row);
    if (row != last) {
        rows->members[row] = rows->members[last];
        rows->intents[row] = rows->intents[last];
        rows->roles[row] = rows->roles[last];
        rows->tail_ends[row] = rows->tail_ends[last];
        gpi_hold_tiles(crowd, row, 1);
        gpi_hash_insert(crowd, row);
        gpi_draw_member(crowd, row);
    }
}

void gpi_crowd_reap(gp_walkers *crowd)
{
    for (int32_t number = 1; number < crowd->behaviour_end; number++) {
        gpi_behaviour *behaviour = crowd->behaviours[number];
        if (behaviour && gpi_refcount_get(&behaviour->is_alive) == 0) {
            while (behaviour->count > 0) {
                gpi_crowd_remove(crowd, gpi_behaviour_row_at(behaviour, behaviour->count - 1));
            }
            free_behaviour(behaviour);
        }
    }
}

void gpi_crowd_count_all(gp_walkers *crowd, int32_t change)
{
    for (int32_t row = 0; row < crowd->rows.pool.count; row++) {
        gpi_hold_tiles(crowd, row, change);
        gpi_task_count(crowd, row, change);
    }
}

void gpi_crowd_derive_all(gp_walkers *crowd)
{
    gpi_crowd_count_all(crowd, 1);
    crowd->hash.is_built = false;
    crowd->top_speed = 0;
    for (int32_t row = 0; row < crowd->rows.pool.count; row++) {
        float speed = crowd->rows.members[row].speed;
        crowd->top_speed = speed > crowd->top_speed ? speed : crowd->top_speed;
        gpi_draw_member(crowd, row);
    }
    for (int32_t number = 1; number < crowd->behaviour_end; number++) {
        gpi_behaviour *behaviour = crowd->behaviours[number];
        if (behaviour && behaviour->calls->refresh) {
            behaviour->calls->refresh(behaviour);
        }
    }
}
