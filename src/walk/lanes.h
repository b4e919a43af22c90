/* The ground that a member keeps off while it gives way. Its leader is whom it gives way to, and a
 * leader's lane is the tiles that its next steps will cover. A leader may have one of its own. */
#ifndef GPI_LANES_H
#define GPI_LANES_H

#include "route.h"

enum {
    GPI_MOST_LEADERS = 16,
    GPI_LANE_STEPS = 24
};

typedef struct gpi_lane {
    gp_tile tiles[1 + GPI_LANE_STEPS]; /* from where the member is, or its step ends */
    int32_t count, size;
} gpi_lane;

/* Those of a member's leaders. */
typedef struct gpi_lanes {
    gpi_lane items[GPI_MOST_LEADERS];
    int32_t count;
} gpi_lanes;

static inline bool gpi_has_leader(const gp_walkers *crowd, int32_t row)
{
    return crowd->rows.intents[row].leader != GP_NO_ID;
}

/* Lists the rows of a member's leader, of that one's, and so on, as far as they are still on their
 * way. Returns how many. */
int gpi_list_leaders(const gp_walkers *crowd, int32_t row, int32_t leaders[GPI_MOST_LEADERS]);

/* The last of those, which gives way to nobody: the member itself, if it has none. */
int32_t gpi_first_leader(const gp_walkers *crowd, int32_t row);

gpi_lane gpi_lane_of(const gp_walkers *crowd, int32_t row, int steps);

void gpi_lanes_of_leaders(const gp_walkers *crowd, int32_t row, gpi_lanes *lanes);

/* Whether a unit would overlap the first so many places of any lane. */
bool gpi_is_in_lanes(const gp_tilegraph *graph, const gpi_lanes *lanes, int32_t places,
                     gp_tile tile, int32_t size);

#endif
