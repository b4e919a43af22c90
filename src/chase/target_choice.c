/* Changing what a chaser is after, and choosing the nearest member of a team. */
#include "chase.h"

enum {
    TEAM_SEARCH_RADIUS = 24, /* tiles, within which one that can be reached comes first */
    TEAM_SEARCH_ROWS = 256   /* of the crowd, that are tried at once for one farther off */
};

/* The nearest so far of the members that a chaser can get to. */
typedef struct team_search {
    gp_walkers *crowd;
    int32_t row, team;
    double rank; /* of the distance between where their steps end */
    gp_id best;  /* of equals the lowest; or 0 */
} team_search;

void gpi_chaser_retarget(gp_chase *chase, int32_t index, const gpi_chaser *wanted)
{
    gpi_chaser *chaser = gpi_chaser_at(chase, index);
    bool picks = gpi_chaser_picks_target(wanted);
    bool is_new = gpi_chaser_key(wanted) != gpi_chaser_key(chaser) ||
                  wanted->team != chaser->team || picks != gpi_chaser_picks_target(chaser);
    gpi_crowd_touch(chase->base.crowd, gpi_behaviour_row_at(&chase->base, index));
    gpi_target_index_remove(chase, index);
    *chaser = *wanted;
    gpi_target_index_add(chase, index, chase->links[index].profile);
    if (!picks) {
        chaser->first_caught = chaser->caught_count = 0;
    }
    if (is_new) {
        chaser->flags &= ~(uint32_t)GPI_CHASER_HAS_CAUGHT;
        gpi_catch_watch(chase, index);
    }
    gpi_chaser_wake(chase, index);
}

static void try_team_member(team_search *search, int32_t other)
{
    gp_walkers *crowd = search->crowd;
    if (other < 0 || other == search->row || gpi_crowd_member(crowd, other)->team != search->team) {
        return;
    }
    gp_id id = gpi_crowd_id(crowd, other);
    double distance = gpi_chase_distance(crowd->graph, gpi_member_motion(crowd, search->row).end,
                                         gpi_member_motion(crowd, other).end, 2);
    double rank = gpi_distance_rank(crowd->graph, distance * distance);
    if ((rank < search->rank || (rank == search->rank && id < search->best)) &&
        gpi_member_has_path(crowd, search->row, gpi_member_end(gpi_crowd_member(crowd, other)))) {
        search->best = id;
        search->rank = rank;
    }
}

/* One close by; or else its present target; or else the nearest in one batch of rows. The batch
 * changes each second, so a chaser that is shut in never scans a whole large crowd. */
static gp_id find_reachable_member(gp_walkers *crowd, int32_t row, const gpi_chaser *chaser)
{
    float radius = TEAM_SEARCH_RADIUS * gpi_ground_unit(crowd->graph);
    team_search search = {crowd, row, chaser->team,
                          gpi_distance_rank(crowd->graph, (double)radius * radius), 0};
    gp_vec2 centre = gpi_ground_of(crowd->graph, gpi_member_motion(crowd, row).end);
    int32_t count;
    const int32_t *rows = gpi_crowd_near(crowd, centre, radius, 1U << chaser->team, &count);
    for (int32_t i = 0; i < count; i++) {
        try_team_member(&search, rows[i]);
    }
    if (search.best == 0) {
        search.rank = INFINITY;
        try_team_member(&search, gpi_crowd_row(crowd, chaser->target_id));
    }
    count = gpi_crowd_count(crowd);
    int32_t batches = (count + TEAM_SEARCH_ROWS - 1) / TEAM_SEARCH_ROWS;
    int32_t first = (int32_t)(gpi_crowd_now(crowd) / gpi_moments(1) % batches) * TEAM_SEARCH_ROWS;
    int32_t end = search.best == 0 ? gpi_min(first + TEAM_SEARCH_ROWS, count) : 0;
    for (int32_t other = first; other < end; other++) {
        try_team_member(&search, other);
    }
    return search.best;
}

void gpi_chaser_choose_target(gp_chase *chase, int32_t index, int32_t row)
{
    gp_walkers *crowd = chase->base.crowd;
    const gpi_chaser *chaser = gpi_chaser_at(chase, index);
    int32_t nearest =
        gpi_crowd_nearest(crowd, row, chaser->team, gpi_crowd_row(crowd, chaser->target_id));
    gp_id best = nearest >= 0 ? gpi_crowd_id(crowd, nearest) : 0;
    if (nearest >= 0 && chaser->way == GP_WAY_SHORTEST &&
        !gpi_member_has_path(crowd, row, gpi_member_end(gpi_crowd_member(crowd, nearest)))) {
        gp_id other = find_reachable_member(crowd, row, chaser);
        best = other != 0 ? other : best;
    }
    if (best != chaser->target_id) {
        gpi_catch_sweep_to_now(chase, index);
        gpi_chaser wanted = *chaser;
        wanted.target_id = best;
        gpi_chaser_retarget(chase, index, &wanted);
    }
}
