#include "snapshot.h"

#include "edits.h"
#include "goal_sets.h"
#include "members.h"
#include "shared_tails.h"

static const gpi_archive_field member_fields[] = {
    GPI_FIELD(gpi_member, due),       GPI_FIELD(gpi_member, duration),
    GPI_FIELD(gpi_member, steps),     GPI_FIELD(gpi_member, remaining),
    GPI_FIELD(gpi_member, tile),      GPI_FIELD(gpi_member, next),
    GPI_FIELD(gpi_member, speed),     GPI_FIELD(gpi_member, hop_height),
    GPI_FIELD(gpi_member, user),      GPI_FIELD(gpi_member, flags),
    GPI_FIELD(gpi_member, state),     GPI_FIELD(gpi_member, heading),
    GPI_FIELD(gpi_member, direction), GPI_FIELD(gpi_member, task),
    GPI_FIELD(gpi_member, profile),   GPI_FIELD(gpi_member, size),
    GPI_FIELD(gpi_member, team),      GPI_FIELD(gpi_member, stalls)};

static const gpi_archive_field intent_fields[] = {GPI_FIELD(gpi_intent, order_hash),
                                                  GPI_FIELD(gpi_intent, since),
                                                  GPI_FIELD(gpi_intent, alarm),
                                                  GPI_FIELD(gpi_intent, plan_at),
                                                  GPI_FIELD(gpi_intent, rest_until),
                                                  GPI_FIELD(gpi_intent, least_remaining),
                                                  GPI_FIELD(gpi_intent, least_at_restart),
                                                  GPI_FIELD(gpi_intent, goal),
                                                  GPI_FIELD(gpi_intent, claim),
                                                  GPI_FIELD(gpi_intent, broken_from),
                                                  GPI_FIELD(gpi_intent, broken_to),
                                                  GPI_FIELD(gpi_intent, line_from),
                                                  GPI_FIELD(gpi_intent, line_to),
                                                  GPI_FIELDS(gpi_intent, from_offset, 3),
                                                  GPI_FIELDS(gpi_intent, to_offset, 3),
                                                  GPI_FIELD(gpi_intent, edits_seen),
                                                  GPI_FIELD(gpi_intent, tail_length),
                                                  GPI_FIELD(gpi_intent, goal_size),
                                                  GPI_FIELD(gpi_intent, held_key),
                                                  GPI_FIELD(gpi_intent, pressed_key),
                                                  GPI_FIELD(gpi_intent, knock_on),
                                                  GPI_FIELD(gpi_intent, leader)};

static bool transfer_crowd_state(gpi_archive *archive, gpi_crowd_state *state)
{
    GPI_ARCHIVE_VALUE(archive, state->queue);
    GPI_ARCHIVE_VALUE(archive, state->turn_based);
    GPI_ARCHIVE_VALUE(archive, state->report_steps);
    GPI_ARCHIVE_VALUE(archive, state->edit_number);
    GPI_ARCHIVE_ARRAY(archive, state->planner_free, 2);
    bool holds = ((state->queue | state->turn_based | state->report_steps) & ~1) == 0;
    for (int i = 0; i < 2; i++) {
        holds &= state->planner_free[i] >= 0 && state->planner_free[i] <= GPI_LAST_MOMENT;
    }
    gpi_archive_require(archive, holds, "settings");
    return gpi_clock_transfer(archive, &state->clock);
}

static void transfer_pending_edits(gpi_archive *archive, gp_walkers *crowd)
{
    gp_tile pending[GPI_MOST_EDITS];
    gp_tile *edits = archive->in ? crowd->rows.edits : pending;
    int32_t count = archive->in ? 0 : gpi_pending_edits(crowd, pending);
    if (gpi_archive_count(archive, &count, GPI_MOST_EDITS + 1, 0) && count <= GPI_MOST_EDITS) {
        GPI_ARCHIVE_ARRAY(archive, edits, count);
        gpi_archive_require(archive, gpi_are_tiles(crowd->graph, edits, count), "edit");
    }
    if (archive->in) {
        crowd->state.edit_count = count;
    }
}

static void load_goal_set(gpi_archive *archive, gp_walkers *crowd, gpi_goal_set set)
{
    gpi_array *tiles = &crowd->given;
    if (!gpi_archive_require_memory(archive, gpi_array_reserve(tiles, &crowd->graph->allocator,
                                                               set.count, sizeof(gp_tile)))) {
        return;
    }
    gpi_archive_numbers(archive, tiles->items, sizeof(gp_tile), sizeof(gp_tile), (size_t)set.count);
    bool holds = (set.has_field & ~1) == 0 && gpi_are_tiles(crowd->graph, tiles->items, set.count);
    if (gpi_archive_require(archive, holds && !gpi_goal_set_find(crowd, set.hash), "goals")) {
        gpi_goal_set *added = gpi_goal_set_add(crowd, set.hash, tiles->items, set.count);
        if (gpi_archive_require_memory(archive, added != NULL)) {
            added->has_field = set.has_field;
            added->users = 1; /* so that it stays while the table grows */
        }
    }
}

/* For each set its count, hash, whether it has a field, and its tiles; then a count of 0. */
static void transfer_goal_sets(gpi_archive *archive, gp_walkers *crowd)
{
    int32_t slot_count;
    gpi_goal_set *slots = gpi_goal_set_slots(crowd, &slot_count);
    for (int32_t slot = 0; archive->status == GP_STATUS_OK; slot++) {
        while (slot < slot_count && (slots[slot].count == 0 || slots[slot].users == 0)) {
            slot++;
        }
        gpi_goal_set set = slot < slot_count ? slots[slot] : (gpi_goal_set){0};
        if (!gpi_archive_count(archive, &set.count, GP_MAX_TILES, sizeof(gp_tile)) ||
            set.count == 0) {
            break;
        }
        GPI_ARCHIVE_VALUE(archive, set.hash);
        GPI_ARCHIVE_VALUE(archive, set.has_field);
        if (archive->in) {
            load_goal_set(archive, crowd, set);
        } else {
            GPI_ARCHIVE_ARRAY(archive, (gp_tile *)gpi_goal_set_tiles(crowd, &set), set.count);
        }
    }
    slots = gpi_goal_set_slots(crowd, &slot_count);
    for (int32_t slot = 0; archive->in && slot < slot_count; slot++) {
        slots[slot].users = 0;
    }
}

/* Leaves the row of the tail's source in `line_rows`. */
static void load_tail(gpi_archive *archive, gp_walkers *crowd, int32_t row)
{
    int32_t length = crowd->rows.intents[row].tail_length;
    int32_t *source = &crowd->rows.line_rows[row];
    *source = row;
    if (length > 0) {
        GPI_ARCHIVE_VALUE(archive, *source);
    }
    if (*source != row) {
        return;
    }
    gp_tile start = gpi_tail_start(crowd, row);
    bool fits = length >= 0 && (size_t)length <= archive->end - archive->at;
    if (!gpi_archive_require(archive, fits && start != GP_NO_TILE, "route") || length == 0) {
        return;
    }
    int32_t place = gpi_store_allocate(crowd, length + (int64_t)sizeof(gpi_tail_trailer));
    if (gpi_archive_require_memory(archive, place >= 0)) {
        crowd->rows.tail_ends[row] = place + length;
        GPI_ARCHIVE_ARRAY(archive, gpi_tail_end(crowd, row) - length, length);
        gpi_archive_require(archive, gpi_route_load_tail(crowd, row, start), "route");
    }
}

static void load_member(gpi_archive *archive, gp_walkers *crowd, int32_t row)
{
    int32_t profile = crowd->rows.members[row].profile;
    if (profile >= GP_MAX_PROFILES ||
        (!crowd->views[profile] && !gpi_graph_has_profile(crowd->graph, profile))) {
        archive->status =
            GPI_FAIL(archive->error, GP_STATUS_BAD_DATA,
                     "snapshot is foreign or damaged: the graph has no profile %d", (int)profile);
        return;
    }
    crowd->views[profile] =
        crowd->views[profile] ? crowd->views[profile] : gpi_graph_view(crowd->graph, profile);
    if (gpi_archive_require_memory(archive, crowd->views[profile] != NULL) &&
        gpi_archive_require(archive, gpi_is_sound_motion(crowd, row), "walker") &&
        gpi_archive_require(archive, gpi_is_sound_task(crowd, row), "order")) {
        load_tail(archive, crowd, row);
    }
}

/* Once every source has been loaded. */
static bool load_shared_tail(gp_walkers *crowd, int32_t row)
{
    const gpi_rows *rows = &crowd->rows;
    int32_t source = rows->line_rows[row];
    if (source < 0 || source >= rows->pool.count || rows->line_rows[source] != source ||
        rows->intents[source].tail_length < rows->intents[row].tail_length ||
        rows->members[source].profile != rows->members[row].profile) {
        return false;
    }
    gpi_share_tail(crowd, row, source);
    const gpi_tail_rest *rest = gpi_shared_tail_rest(crowd, row);
    return !rest || (rest->tile != GP_NO_TILE && rest->tile == gpi_tail_start(crowd, row));
}

static void load_members(gpi_archive *archive, gp_walkers *crowd)
{
    for (int32_t row = 0; row < crowd->rows.pool.count && archive->status == GP_STATUS_OK; row++) {
        load_member(archive, crowd, row);
    }
    for (int32_t row = 0; row < crowd->rows.pool.count && archive->status == GP_STATUS_OK; row++) {
        if (crowd->rows.line_rows[row] != row) {
            gpi_archive_require(archive, load_shared_tail(crowd, row), "route");
            gpi_archive_require_memory(archive, !crowd->has_failed);
        }
    }
}

static void save_tails(gpi_archive *archive, const gp_walkers *crowd)
{
    gpi_tail_sources sources;
    gpi_find_tail_sources(crowd, &sources);
    for (int32_t row = 0; row < crowd->rows.pool.count; row++) {
        int32_t length = crowd->rows.intents[row].tail_length;
        if (length > 0) {
            int32_t source = gpi_tail_source(crowd, &sources, row);
            GPI_ARCHIVE_VALUE(archive, source);
            GPI_ARCHIVE_ARRAY(archive, gpi_tail_end(crowd, row) - length,
                              source == row ? length : 0);
        }
    }
}

/* The graph's layout; the settings and the clock; the edits that are yet to be heeded; the ids; the
 * members' two records; the goal sets; then for each route with a tail the row of its source, and
 * its bytes if that is its own. */
bool gpi_crowd_transfer(gpi_archive *archive, gp_walkers *crowd)
{
    gpi_rows *rows = &crowd->rows;
    gpi_transfer_layout(archive, crowd->graph);
    transfer_crowd_state(archive, &crowd->state);
    transfer_pending_edits(archive, crowd);
    if (!gpi_pool_transfer(archive, &rows->pool, &crowd->graph->allocator) ||
        !gpi_archive_require_memory(archive, !archive->in || gpi_crowd_furnish(crowd))) {
        return false;
    }
    GPI_ARCHIVE_TABLE(archive, rows->members, rows->pool.count, member_fields);
    GPI_ARCHIVE_TABLE(archive, rows->intents, rows->pool.count, intent_fields);
    transfer_goal_sets(archive, crowd);
    if (archive->in) {
        load_members(archive, crowd);
    } else {
        save_tails(archive, crowd);
    }
    return archive->status == GP_STATUS_OK;
}

bool gpi_crowd_adopt(gp_walkers *crowd, gp_walkers *loaded)
{
    if (loaded->state.queue && !gpi_crowd_reserve_cells(crowd)) {
        return false;
    }
    for (int32_t number = 1; number < crowd->behaviour_end; number++) {
        if (crowd->behaviours[number]) {
            gpi_behaviour_empty(crowd->behaviours[number]);
        }
    }
    gpi_crowd_count_all(crowd, -1);
    gpi_rows_free(&crowd->rows, &crowd->graph->allocator);
    crowd->rows = loaded->rows;
    crowd->rows.live_route_bytes = crowd->rows.routes.count;
    crowd->rows.live_route_count = crowd->rows.pool.count;
    loaded->rows = (gpi_rows){0};
    crowd->state = loaded->state;
    memcpy(crowd->views, loaded->views, sizeof crowd->views);
    crowd->revision = crowd->graph->revision;
    crowd->must_check_routes = true;
    crowd->events.published.count = 0;
    gpi_crowd_derive_rates(crowd);
    gpi_crowd_derive_all(crowd);
    gpi_crowd_reap(crowd);
    return true;
}

static void transfer_walkers(gpi_archive *archive, void *handle)
{
    if (archive->format >= 2) {
        gpi_crowd_transfer(archive, handle);
    } else if (gpi_read_format1_members(archive, handle)) {
        gpi_read_format1_orders(archive, handle);
    }
}

gp_status gp_walkers_save(const gp_walkers *walkers, uint8_t *bytes, size_t capacity, size_t *size)
{
    return gpi_snapshot_save(GPI_SNAPSHOT_WALKERS, transfer_walkers, walkers, bytes, capacity,
                             size);
}

void gpi_crowd_start_blank(gp_walkers *blank, const gp_walkers *crowd)
{
    *blank = (gp_walkers){0};
    gpi_crowd_init(blank, crowd->graph, crowd->simd_width);
    memcpy(blank->views, crowd->views, sizeof crowd->views);
}

gp_status gp_walkers_load(gp_walkers *walkers, const uint8_t *bytes, size_t size, gp_error *error)
{
    if (!walkers) {
        return GPI_INVALID(error, "walkers is NULL");
    }
    gp_walkers loaded;
    gpi_crowd_start_blank(&loaded, walkers);
    gp_status status =
        gpi_snapshot_load(GPI_SNAPSHOT_WALKERS, transfer_walkers, &loaded, bytes, size, error);
    if (status == GP_STATUS_OK && !gpi_crowd_adopt(walkers, &loaded)) {
        status = gpi_out_of_memory(error);
    }
    gpi_crowd_free_parts(&loaded);
    return status;
}
