/* The game's orders to follow and to seek. */
#include "orders.h"

#include "edits.h"
#include "escape.h"
#include "navigator.h"

gpi_member_backup gpi_back_up_member(gp_walkers *crowd, int32_t row)
{
    gpi_collect_edits(crowd);
    return (gpi_member_backup){crowd->rows.members[row], crowd->rows.intents[row], crowd->state,
                               crowd->rows.tail_ends[row]};
}

gp_status gpi_keep_or_restore(gp_walkers *crowd, int32_t row, const gpi_member_backup *backup)
{
    if (!gpi_crowd_take_failure(crowd)) {
        return GP_STATUS_OK;
    }
    gpi_task_count(crowd, row, -1);
    crowd->rows.members[row] = backup->member;
    crowd->rows.intents[row] = backup->intent;
    crowd->rows.tail_ends[row] = backup->tail_end;
    crowd->state = backup->state;
    gpi_task_count(crowd, row, 1);
    gpi_agenda_note(crowd, row);
    return GP_STATUS_OUT_OF_MEMORY;
}

void gp_order_def_init(gp_order_def *def)
{
    if (def) {
        *def = (gp_order_def){.kind = GP_ORDER_FOLLOW};
    }
}

/* Goals differ by profile, as the tiles beside them and their field do. */
static uint64_t hash_order(const gp_order_def *def, int32_t profile)
{
    uint64_t hash = (uint64_t)def->kind + 1 + 4 * (uint64_t)(def->stop_beside != 0) +
                    8 * (uint64_t)(def->smooth != 0) + ((uint64_t)profile << 40);
    for (int32_t i = 0; i < def->tile_count; i++) {
        hash = (hash ^ hash >> 29 ^ (uint64_t)def->tiles[i] << 8) * UINT64_C(0x9E3779B97F4A7C15);
    }
    return hash;
}

/* Makes the draft an unbroken path through the waypoints, less those that cannot be reached.
 * Returns whether it gets to the last. */
static bool draft_waypoints(gp_walkers *crowd, int32_t row, const gp_order_def *def)
{
    const gp_tilegraph *view = gpi_member_view(crowd, row);
    bool is_smooth = crowd->rows.members[row].flags & GPI_IS_SMOOTH;
    bool is_reached = false;
    crowd->draft.count = 0;
    for (int32_t i = 0; i < def->tile_count && !crowd->has_failed; i++) {
        const gp_tile *next = &def->tiles[i];
        gp_tile last = crowd->draft.count > 0 ? gpi_draft_last(crowd) : GP_NO_TILE;
        bool stops_beside = def->stop_beside && i == def->tile_count - 1;
        if (stops_beside) {
            is_reached = last != GP_NO_TILE &&
                         gpi_draft_leg(crowd, row, (gpi_leg_goal){next, 1, 0, true}, GP_NO_TILE);
        } else if (view->solid[*next] || *next == last) {
            is_reached = *next == last;
        } else if (last == GP_NO_TILE || gp_tilegraph_can_step(view, last, *next)) {
            is_reached = gpi_draft_append(crowd, next, 1);
        } else {
            is_reached = (is_smooth && gpi_draft_line(crowd, view, *next)) ||
                         gpi_draft_leg(crowd, row, (gpi_leg_goal){next, 1, 0, false}, GP_NO_TILE);
        }
    }
    return is_reached && !crowd->has_failed;
}

static void swap_drafts(gp_walkers *crowd)
{
    gpi_array draft = crowd->draft;
    crowd->draft = crowd->given;
    crowd->given = draft;
}

static int32_t place_in_given(const gp_walkers *crowd, gp_tile tile)
{
    const gp_tile *tiles = crowd->given.items;
    for (int32_t place = 0; place < crowd->given.count; place++) {
        if ((tiles[place] & GPI_DRAFT_TILE) == tile) {
            return place;
        }
    }
    return -1;
}

/* Goes on from the draft along the game's path: from the member's own tile if the path has that, or
 * else from after the tile that it is leaving, or else from the start. */
static bool follow_path(gp_walkers *crowd, int32_t row, const gp_order_def *def)
{
    gpi_member *member = &crowd->rows.members[row];
    swap_drafts(crowd);
    bool is_whole = draft_waypoints(crowd, row, def);
    swap_drafts(crowd);
    if (!is_whole || gpi_member_view(crowd, row)->solid[gpi_draft_last(crowd)]) {
        return false;
    }
    const gp_tile *tiles = crowd->given.items;
    int32_t joint = place_in_given(crowd, gpi_draft_last(crowd));
    if (joint < 0) {
        gp_tile behind = gpi_member_origin(member);
        joint = gpi_min(place_in_given(crowd, behind) + 1, crowd->given.count - 1);
        gp_tile tile = tiles[joint] & GPI_DRAFT_TILE;
        if (!gpi_draft_leg(crowd, row, (gpi_leg_goal){&tile, 1, 0, false}, behind)) {
            return false;
        }
    }
    gpi_draft_tiles(crowd)[crowd->draft.count - 1] |= tiles[joint];
    if (gpi_draft_append(crowd, tiles + joint + 1, crowd->given.count - joint - 1) &&
        gpi_route_set(crowd, row, gpi_draft_tiles(crowd), crowd->draft.count)) {
        member->flags |= GPI_IS_COMPLETE | GPI_IS_GIVEN;
    }
    return true;
}

/* The set of an order's goals, which is made if nobody seeks it. NULL if the crowd has failed. */
static gpi_goal_set *set_of_order(gp_walkers *crowd, int32_t row, const gp_order_def *def,
                                  uint64_t hash)
{
    gpi_goal_set *set = gpi_goal_set_find(crowd, hash);
    if (set && set->users > 0) {
        return set;
    }
    crowd->ends.count = 0;
    for (int32_t i = 0; i < def->tile_count; i++) {
        gpi_list_ends(crowd, row, def->tiles[i], gpi_goal_size_for(crowd, row, def->tiles[i]),
                      def->stop_beside);
    }
    if (crowd->ends.count == 0) { /* nothing is beside them */
        gpi_list_ends(crowd, row, def->tiles[0], 0, false);
    }
    return crowd->has_failed ? NULL
                             : gpi_goal_set_add(crowd, hash, crowd->ends.items, crowd->ends.count);
}

static void start_seeking(gp_walkers *crowd, int32_t row, const gp_order_def *def, uint32_t flags,
                          uint64_t hash)
{
    gpi_goal_set *set = set_of_order(crowd, row, def, hash);
    if (set) {
        int32_t had_field = set->has_field;
        gpi_task_start(crowd, row, GPI_TASK_SEEK, gpi_goal_set_tiles(crowd, set)[0], flags, hash);
        set->has_field |= !(flags & GPI_IS_SMOOTH) && gpi_deserves_field(crowd->graph, set->users);
        gpi_plan_from_draft(crowd, row, true);
        set->has_field = crowd->has_failed ? had_field : set->has_field;
    }
}

static void start_order(gp_walkers *crowd, int32_t row, const gp_order_def *def, uint64_t hash)
{
    gp_tile goal = def->tiles[def->tile_count - 1];
    bool is_smooth =
        def->smooth && !crowd->state.turn_based && crowd->graph->shape != GPI_SHAPE_BLOCKS;
    uint32_t flags = GPI_IS_ORDERED | (is_smooth ? GPI_IS_SMOOTH : 0U);
    gpi_draft_way_out(crowd, row, goal, true);
    if (crowd->has_failed) {
        return;
    }
    if (def->kind == GP_ORDER_SEEK) {
        start_seeking(crowd, row, def, flags, hash);
        return;
    }
    gpi_task_start(crowd, row, GPI_TASK_GO, goal,
                   flags | (def->stop_beside ? GPI_STOPS_BESIDE : 0U), hash);
    if (def->tile_count == 1 || !follow_path(crowd, row, def)) {
        gpi_plan_from_draft(crowd, row, true);
    }
}

static gp_status check_order(const gp_walkers *crowd, gp_id id, const gp_order_def *def,
                             gp_error *error)
{
    if (!crowd || !def) {
        return GPI_INVALID(error, "%s is NULL", crowd ? "def" : "walkers");
    }
    if (gpi_crowd_row(crowd, id) < 0) {
        return GPI_INVALID(error, "id is %d, which is no member's", (int)id);
    }
    if (def->kind != GP_ORDER_FOLLOW && def->kind != GP_ORDER_SEEK) {
        return GPI_INVALID(error, "kind is %d: it must be a GP_ORDER_ value", (int)def->kind);
    }
    if (def->tile_count < 0 || (!def->tiles && def->tile_count > 0)) {
        return GPI_INVALID(error, "tile_count is %d%s", (int)def->tile_count,
                           def->tiles ? "" : ", and tiles is NULL");
    }
    if (def->tile_count > GP_MAX_TILES) {
        return GPI_FAIL(error, GP_STATUS_TOO_LARGE, "tile_count is %d: the most is %d",
                        (int)def->tile_count, GP_MAX_TILES);
    }
    for (int32_t i = 0; i < def->tile_count; i++) {
        if (!gpi_graph_has(crowd->graph, def->tiles[i])) {
            return GPI_INVALID(error, "tiles[%d] is %d: it must be from 0 to %d", (int)i,
                               (int)def->tiles[i], (int)crowd->graph->tile_count - 1);
        }
    }
    return GP_STATUS_OK;
}

/* Calls a member's order off. One in a wall keeps its way out, and one that is making way its
 * place. */
static void stop_member(gp_walkers *crowd, int32_t row)
{
    if (crowd->rows.members[row].flags & GPI_IS_ORDERED) {
        gpi_draft_way_out(crowd, row, GP_NO_TILE, true);
        if (!crowd->has_failed) {
            gpi_task_end(crowd, row);
            gpi_plan_from_draft(crowd, row, false);
        }
    }
}

gp_status gp_walkers_order(gp_walkers *walkers, gp_id id, const gp_order_def *def, gp_error *error)
{
    gp_status status = check_order(walkers, id, def, error);
    if (status != GP_STATUS_OK) {
        return status;
    }
    int32_t row = gpi_crowd_row(walkers, id);
    gpi_member *member = &walkers->rows.members[row];
    gpi_intent *intent = &walkers->rows.intents[row];
    uint64_t hash = hash_order(def, def->kind == GP_ORDER_SEEK ? member->profile : 0);
    bool is_same = member->flags & GPI_IS_ORDERED && gpi_task_has_goal(member->task) &&
                   intent->order_hash == hash && def->tile_count > 0;
    if (is_same &&
        (member->task == GPI_TASK_SEEK || member->flags & (GPI_IS_GIVEN | GPI_IS_GATHERING) ||
         !(member->flags & GPI_IS_COMPLETE) || intent->edits_seen == walkers->state.edit_number)) {
        return GP_STATUS_OK;
    }
    gpi_member_backup backup = gpi_back_up_member(walkers, row);
    if (is_same) {
        gpi_plan(walkers, row, true);
    } else if (def->tile_count == 0) {
        stop_member(walkers, row);
    } else {
        start_order(walkers, row, def, hash);
    }
    intent->edits_seen = walkers->state.edit_number;
    if (gpi_keep_or_restore(walkers, row, &backup) != GP_STATUS_OK) {
        return gpi_out_of_memory(error);
    }
    if (!is_same && !gpi_member_is_in_motion(member)) {
        gpi_agenda_rest(walkers, row, GP_WALKER_STANDING, member->tile, gpi_crowd_now(walkers));
    }
    return GP_STATUS_OK;
}

gp_status gp_walkers_follow(gp_walkers *walkers, gp_id id, const gp_tile *tiles, int32_t tile_count)
{
    gp_order_def def = {.tiles = tiles, .tile_count = tile_count, .kind = GP_ORDER_FOLLOW};
    return gp_walkers_order(walkers, id, &def, NULL);
}

gp_status gp_walkers_seek(gp_walkers *walkers, gp_id id, const gp_tile *goals, int32_t goal_count)
{
    gp_order_def def = {.tiles = goals, .tile_count = goal_count, .kind = GP_ORDER_SEEK};
    return gp_walkers_order(walkers, id, &def, NULL);
}
