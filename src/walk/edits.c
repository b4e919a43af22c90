#include "edits.h"

#include "../base/prefetch.h"
#include "escape.h"
#include "motion.h"
#include "navigator.h"
#include "shared_tails.h"

enum {
    ROWS_FETCHED_AHEAD = 16,
    MOST_OPENINGS = 8 /* past so many, they are not looked at one by one */
};

int32_t gpi_pending_edits(const gp_walkers *crowd, gp_tile edits[GPI_MOST_EDITS])
{
    const gp_tilegraph *graph = crowd->graph;
    int32_t count = crowd->state.edit_count;
    if (count > GPI_MOST_EDITS || !gpi_graph_remembers(graph, crowd->revision) ||
        count + (int32_t)(graph->revision - crowd->revision) > GPI_MOST_EDITS) {
        return GPI_MOST_EDITS + 1;
    }
    memmove(edits, crowd->rows.edits, (size_t)count * sizeof *edits);
    for (uint64_t revision = crowd->revision; revision < graph->revision; revision++) {
        edits[count++] = gpi_graph_edited(graph, revision);
    }
    return count;
}

void gpi_collect_edits(gp_walkers *crowd)
{
    if (crowd->revision != crowd->graph->revision) {
        crowd->state.edit_count = gpi_pending_edits(crowd, crowd->rows.edits);
        crowd->revision = crowd->graph->revision;
    }
}

/* A member turns away from a wall, and gives up a link that has closed unless it is half way over.
 */
bool gpi_must_turn_back(const gp_walkers *crowd, int32_t row)
{
    const gpi_member *member = &crowd->rows.members[row];
    const gp_tilegraph *view = gpi_member_view(crowd, row);
    if (!gpi_member_is_in_step(member) || view->solid[gpi_member_origin(member)]) {
        return false;
    }
    int direction = member->direction == GPI_EXTRA_LINK ? -1 : member->direction;
    return view->solid[gpi_member_end(member)] ||
           (member->state == GP_WALKER_MOVING &&
            !gpi_link_is_open(view, member->tile, (gpi_link){0, member->next, direction}) &&
            2 * gpi_member_time_left(member, gpi_crowd_now(crowd)) > member->duration);
}

bool gpi_turn_back(gp_walkers *crowd, int32_t row)
{
    gpi_member *members = crowd->rows.members;
    int32_t *line = crowd->rows.line_rows;
    int32_t count = 1;
    gpi_crowd_touch(crowd, row);
    line[0] = row;
    members[row].flags |= GPI_IS_LISTED;
    bool has_room = true;
    for (int32_t i = 0; i < count; i++) {
        has_room &= !gpi_member_view(crowd, line[i])->solid[gpi_member_origin(&members[line[i]])];
        count = gpi_list_followers(crowd, line[i], line, count);
    }
    bool goes_on = false; /* if one behind it would back into a wall, and so turn them all again */
    for (int32_t i = 1; i < count; i++) {
        const uint8_t *solid = gpi_member_view(crowd, line[i])->solid;
        goes_on |= solid[gpi_member_origin(&members[line[i]])] &&
                   !solid[gpi_member_end(&members[line[i]])];
    }
    while (goes_on && count > 0) {
        members[line[--count]].flags &= ~GPI_IS_LISTED;
    }
    for (int32_t i = 0; i < count; i++) {
        members[line[i]].flags &= ~GPI_IS_LISTED;
    }
    if (!has_room) {
        return false;
    }
    for (int32_t i = 0; i < count; i++) {
        gpi_member *member = &members[line[i]];
        gp_tile end = gpi_member_end(member);
        gpi_motion_reverse(crowd, line[i]);
        if (gpi_task_has_goal(member->task)) {
            gpi_route_rejoin(crowd, line[i], end, gpi_member_end(member));
        } else {
            gpi_route_clear(crowd, line[i]);
        }
    }
    while (count-- > 0) { /* the last in the line now leads it */
        gpi_motion_retime(crowd, line[count]);
    }
    return true;
}

/* What the edits of a step have in common. */
typedef struct edit_survey {
    bool is_everywhere;              /* any route may be touched */
    gpi_tile_area area;              /* the tiles whose steps may have changed */
    gp_tile openings[MOST_OPENINGS]; /* the edited tiles that some member could be on */
    int32_t opening_count;           /* runs on past the room for them */
    double mean_cost;
} edit_survey;

/* An edit bars steps a tile away, and as far again as a unit is large. */
static void survey_edit(const gp_walkers *crowd, edit_survey *survey, gp_tile tile, int32_t size)
{
    const gp_tilegraph *graph = crowd->graph;
    gpi_area_add(&survey->area, graph, tile);
    if (graph->shape == GPI_SHAPE_BLOCKS) {
        return;
    }
    for (int32_t y = -size; y <= 1; y++) {
        for (int32_t x = -size; x <= 1; x++) {
            gp_tile near = gpi_graph_tile_at(graph, gpi_graph_column(graph, tile) + x,
                                             gpi_graph_row(graph, tile) + y);
            gpi_area_add(&survey->area, graph, near == GP_NO_TILE ? tile : near);
        }
    }
}

static edit_survey survey_edits(const gp_walkers *crowd)
{
    const gp_tilegraph *graph = crowd->graph;
    int32_t count = crowd->state.edit_count;
    edit_survey survey = {.is_everywhere = crowd->must_check_routes || count > GPI_MOST_EDITS,
                          .area.least = {INT32_MAX, INT32_MAX},
                          .opening_count = count > GPI_MOST_EDITS ? count : 0};
    int32_t size = 1;
    for (int32_t profile = 0; profile < GP_MAX_PROFILES; profile++) {
        size = crowd->views[profile] ? gpi_max(size, crowd->views[profile]->unit_size) : size;
    }
    for (int32_t i = 0; i < count && count <= GPI_MOST_EDITS; i++) {
        gp_tile tile = crowd->rows.edits[i];
        survey_edit(crowd, &survey, tile, size);
        if (!graph->solid[tile]) {
            survey.openings[survey.opening_count++ % MOST_OPENINGS] = tile;
        }
    }
    for (int32_t cost = 1; cost <= GP_MAX_COST; cost++) {
        survey.mean_cost += (double)cost * graph->cost_counts[cost] / graph->tile_count;
    }
    return survey;
}

/* Whether the head of a route from a tile could be touched. */
static bool is_near_edits(const gp_walkers *crowd, const edit_survey *survey, gp_tile tile)
{
    const gp_tilegraph *graph = crowd->graph;
    const int32_t at[2] = {gpi_graph_column(graph, tile), gpi_graph_row(graph, tile)};
    const int32_t seams[2] = {graph->wrap_x ? graph->width : 0, graph->wrap_y ? graph->height : 0};
    bool is_near = true;
    for (int axis = 0; axis < 2; axis++) {
        int32_t least = at[axis] - GPI_HEAD_STEPS;
        int32_t most = at[axis] + GPI_HEAD_STEPS;
        is_near &= (most >= survey->area.least[axis] && least <= survey->area.most[axis]) ||
                   (seams[axis] > 0 && (least < 0 || most >= seams[axis]));
    }
    return is_near || survey->is_everywhere || graph->shape == GPI_SHAPE_BLOCKS;
}

/* Whether a route by way of an opening could be cheaper: at all for a seeker, which is promised the
 * cheapest, and otherwise by enough to be seen. */
static bool may_have_shortcut(const gp_walkers *crowd, const edit_survey *survey, int32_t row)
{
    const gpi_member *member = &crowd->rows.members[row];
    const gpi_intent *intent = &crowd->rows.intents[row];
    const gp_tilegraph *view = gpi_member_view(crowd, row);
    bool seeks = member->task == GPI_TASK_SEEK && intent->claim == GP_NO_TILE;
    if (intent->broken_to != GP_NO_TILE &&
        gp_tilegraph_can_step(view, intent->broken_from, intent->broken_to)) {
        return true;
    }
    if (survey->opening_count > MOST_OPENINGS ||
        (seeks && (view->extra_links.count > 0 || member->profile != 0))) {
        return true;
    }
    bool has_one_goal = !seeks || gpi_goal_set_of(crowd, row)->count == 1;
    double step_cost = seeks                            ? 1
                       : gpi_graph_has_even_costs(view) ? view->costs[0]
                                                        : 1.5 * survey->mean_cost;
    for (int32_t i = 0; i < survey->opening_count; i++) {
        gp_tile opening = survey->openings[i];
        gpi_cost length = gpi_graph_distance(view, gpi_member_end(member), opening);
        if (has_one_goal && !gpi_first_extra_link(view, opening, GPI_LEAVING)) {
            length += gpi_graph_distance(view, opening, intent->goal);
        }
        length += (seeks ? -2 : 1) * GPI_STRAIGHT;
        if ((double)length * step_cost < (double)member->remaining) {
            return true;
        }
    }
    return false;
}

/* Returns whether the route has just broken. */
static bool check_route(gp_walkers *crowd, int32_t row)
{
    gpi_member *member = &crowd->rows.members[row];
    bool is_buried = gpi_member_view(crowd, row)->solid[gpi_member_end(member)];
    const gpi_tail_rest *rest = is_buried ? NULL : gpi_shared_tail_rest(crowd, row);
    gpi_route_check check =
        gpi_route_inspect(crowd, row, rest ? gpi_head_length(member->steps) : INT32_MAX);
    check.cost += rest ? rest->cost : 0;
    uint32_t broken =
        check.barred_to != GP_NO_TILE || (rest && rest->is_barred) ? GPI_IS_BROKEN : 0;
    bool is_costlier = member->flags & GPI_IS_COMPLETE && member->remaining != check.cost;
    bool breaks = broken & ~member->flags;
    if (broken != (member->flags & GPI_IS_BROKEN) || is_costlier) {
        gpi_crowd_touch(crowd, row);
        member->flags = (member->flags & ~GPI_IS_BROKEN) | broken;
        member->remaining = is_costlier ? check.cost : member->remaining;
    }
    return breaks;
}

static void heed_burial(gp_walkers *crowd, int32_t row)
{
    const gpi_member *member = &crowd->rows.members[row];
    bool is_new = gpi_is_newly_edited(crowd, gpi_member_end(member), member->size);
    bool leads_out = !gpi_route_is_empty(crowd, row) && !(member->flags & GPI_IS_BROKEN) &&
                     gpi_route_inspect(crowd, row, INT32_MAX).barred_to == GP_NO_TILE;
    bool will_look = gpi_route_is_empty(crowd, row) && member->due != GPI_NEVER;
    if (!is_new && (leads_out || will_look)) {
        check_route(crowd, row);
        return;
    }
    if (gpi_draft_way_out(crowd, row, crowd->rows.intents[row].goal, !is_new) ||
        !gpi_route_is_empty(crowd, row)) {
        gpi_crowd_touch(crowd, row);
        gpi_plan_from_draft(crowd, row, false);
        gpi_agenda_wake(crowd, row);
    }
}

static void heed_route(gp_walkers *crowd, const edit_survey *survey, int32_t row, bool is_near)
{
    gpi_member *member = &crowd->rows.members[row];
    bool is_edited = crowd->state.edit_count > 0;
    if (is_edited && member->task == GPI_TASK_SEEK && gpi_seeks_by_field(crowd, row) &&
        !(member->flags & GPI_IS_GATHERING) && member->remaining != GPI_ENDLESS) {
        gpi_crowd_touch(crowd, row);
        gpi_route_clear(crowd, row);
        gpi_extend_seeker(crowd, row, 0);
        return;
    }
    bool is_due =
        (is_near || gpi_tail_may_pass(crowd, row, &survey->area)) && check_route(crowd, row);
    if (member->remaining == GPI_ENDLESS) {
        if (!gpi_member_is_in_motion(member) && member->due == GPI_NEVER &&
            gpi_has_path(crowd, row)) {
            gpi_agenda_wake(crowd, row);
        }
        return;
    }
    if (is_edited &&
        (member->flags & (GPI_IS_COMPLETE | GPI_IS_GIVEN | GPI_WANTS_PLAN)) == GPI_IS_COMPLETE &&
        may_have_shortcut(crowd, survey, row)) {
        gpi_crowd_touch(crowd, row);
        member->flags |= GPI_WANTS_PLAN;
        crowd->rows.intents[row].broken_from = crowd->rows.intents[row].broken_to = GP_NO_TILE;
        is_due = true;
    }
    if (is_due) {
        gpi_review_route(crowd, row);
        gpi_agenda_wake(crowd, row);
    }
}

GPI_INLINE void prefetch_for_edits(const gp_walkers *crowd, int32_t row)
{
    gpi_prefetch(&crowd->graph->solid[gpi_member_end(&crowd->rows.members[row])]);
    if (crowd->rows.intents[row].tail_length > 0) {
        gpi_prefetch_record(gpi_tail_end(crowd, row), sizeof(gpi_route_filter));
    }
}

void gpi_heed_edits(gp_walkers *crowd)
{
    if (crowd->state.edit_count == 0 && !crowd->must_check_routes) {
        return;
    }
    edit_survey survey = survey_edits(crowd);
    crowd->tail_rests.count = 0;
    gpi_member *members = crowd->rows.members;
    int32_t count = crowd->rows.pool.count;
    crowd->has_trapped_member &= !crowd->must_check_routes; /* to be found afresh */
    for (int32_t row = 0; row < count; row++) {
        if (!is_near_edits(crowd, &survey, gpi_member_end(&members[row])) ||
            !gpi_must_turn_back(crowd, row)) {
            continue;
        }
        if (!gpi_turn_back(crowd, row)) {
            crowd->has_trapped_member = true;
        } else {
            survey.is_everywhere |= !gpi_member_is_in_step(&members[row]); /* it was on a link */
            members[row].flags &= ~GPI_IS_BROKEN; /* to be found afresh below */
        }
    }
    for (int32_t row = 0; row < count && !crowd->has_failed; row++) {
        gp_tile end = gpi_member_end(&members[row]);
        bool is_near = is_near_edits(crowd, &survey, end);
        prefetch_for_edits(crowd, gpi_min(row + ROWS_FETCHED_AHEAD, count - 1));
        if (gpi_member_view(crowd, row)->solid[end]) {
            heed_burial(crowd, row);
            continue;
        }
        if (is_near && members[row].due == GPI_NEVER && crowd->rows.roles[row].behaviour != 0 &&
            !(members[row].flags & GPI_IS_ORDERED) &&
            gpi_is_newly_edited(crowd, end, members[row].size)) {
            gpi_agenda_wake(crowd, row); /* it may have been buried, and could not think */
        }
        if (gpi_task_has_goal(members[row].task)) {
            heed_route(crowd, &survey, row, is_near);
        } else if (crowd->state.edit_count > 0 && !gpi_route_is_empty(crowd, row)) {
            /* The wall that it was leaving has gone. */
            gpi_crowd_touch(crowd, row);
            gpi_route_clear(crowd, row);
        }
    }
    crowd->state.edit_number += crowd->state.edit_count > 0;
    crowd->state.edit_count = 0;
}
