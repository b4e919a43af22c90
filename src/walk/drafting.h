/* Extending the draft of a member's route, by a search or by straight lines. */
#ifndef GPI_DRAFTING_H
#define GPI_DRAFTING_H

#include "route.h"

/* Where a leg ends. */
typedef struct gpi_leg_goal {
    const gp_tile *tiles; /* any of these */
    int32_t count;
    int32_t size; /* of the one thing there, which any tile of the member may meet; or 0 */
    bool stops_beside;
} gpi_leg_goal;

/* 1 for a tile that a large unit does not fit on, as it need only cover that; or else 0. */
static inline int32_t gpi_goal_size_for(const gp_walkers *crowd, int32_t row, gp_tile goal)
{
    return crowd->rows.members[row].size > 1 && gpi_member_view(crowd, row)->solid[goal];
}

/* Appends to `ends` the tiles where a member covers, or with `stops_beside` is beside, a thing of
 * `size` on `goal`, whether they are open or not. */
bool gpi_list_ends(gp_walkers *crowd, int32_t row, gp_tile goal, int32_t size, bool stops_beside);

/* Searches from a tile for a member, with options that may be NULL. Running out of memory fails the
 * crowd. */
bool gpi_find_leg(gp_walkers *crowd, int32_t row, gp_tile start, gpi_leg_goal goal,
                  const gp_path_options *options, gp_path *path);

/* Appends a path from the draft's last tile, in straight lines if the member's order is smooth. Of
 * equal short paths it takes one that does not start by going back to `behind`. Returns false, with
 * the draft as it was, if there is none. */
bool gpi_draft_leg(gp_walkers *crowd, int32_t row, gpi_leg_goal goal, gp_tile behind);

/* Appends the steps under the straight line to a tile, if none is barred. */
bool gpi_draft_line(gp_walkers *crowd, const gp_tilegraph *view, gp_tile to);

#endif
