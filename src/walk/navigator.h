/* The navigator: the one part of the crowd that plans routes, and decides when.
 *
 * A plan leaves a member with a route that is complete; or with one that ends short, because it
 * goes down a field or the search is put off; or with a `remaining` of GPI_ENDLESS if there is no
 * path. */
#ifndef GPI_NAVIGATOR_H
#define GPI_NAVIGATOR_H

#include "drafting.h"
#include "task.h"

enum {
    GPI_LOOKAHEAD = 8 /* steps of its route that a member looks at, to go round others */
};

/* So many that seek one set of goals share a field: it then takes at most 16 KiB for each. */
static inline bool gpi_deserves_field(const gp_tilegraph *graph, int32_t users)
{
    return users >= 8 && users >= graph->tile_count / 512;
}

/* Whether a member's route comes from the field of its goal set. */
static inline bool gpi_seeks_by_field(const gp_walkers *crowd, int32_t row)
{
    return crowd->rows.members[row].task == GPI_TASK_SEEK &&
           crowd->rows.intents[row].claim == GP_NO_TILE && gpi_goal_set_of(crowd, row)->has_field;
}

/* Lengthens a route that is incomplete and has no tail, down a field, to at most `length` steps. */
void gpi_extend_by_field(gp_walkers *crowd, int32_t row, gpi_lazy_field *field, int length);

/* The same for a member that seeks by field. */
void gpi_extend_seeker(gp_walkers *crowd, int32_t row, int length);

/* Plans a member's route on from the draft, which gpi_draft_way_out has started. If `may_defer`, a
 * long search waits its turn. */
void gpi_plan_from_draft(gp_walkers *crowd, int32_t row, bool may_defer);

/* Both of those. */
void gpi_plan(gp_walkers *crowd, int32_t row, bool may_defer);

/* The same, for an order that has not changed: the new route is no progress in itself. */
void gpi_plan_again(gp_walkers *crowd, int32_t row, bool may_defer);

/* For a route that is broken or wants a plan: mends it if the navigator has time, or if it must. */
void gpi_review_route(gp_walkers *crowd, int32_t row);

/* Gives a member whose plan is put off one step toward its goal, if there is one. */
void gpi_plan_first_step(gp_walkers *crowd, int32_t row);

/* Whether a plan would find a path. */
bool gpi_has_path(gp_walkers *crowd, int32_t row);

/* Books time for a search that could be left undone, of about so many steps, if there is any. */
bool gpi_take_spare_time(gp_walkers *crowd, int64_t steps);

#endif
