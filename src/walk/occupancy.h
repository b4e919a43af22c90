/* Who holds which tile, in a crowd whose members take up tiles.
 *
 * A member owns the tiles where it stands or where its step ends, and is a leaver of those where
 * its step began. A tile may be entered while it is being left, by one that lands no sooner than
 * the leaver: the follower is then never as far through its step, and the two cannot meet. */
#ifndef GPI_OCCUPANCY_H
#define GPI_OCCUPANCY_H

#include "crowd.h"

enum {
    GPI_LARGEST_AREA = GP_MAX_UNIT_SIZE * GP_MAX_UNIT_SIZE,

    /* In place of a row. */
    GPI_NO_MEMBER = -1,
    GPI_SEVERAL = -2
};

static inline int32_t gpi_sole_holder(gpi_holders holders)
{
    return holders.count == 1 ? holders.rows : holders.count == 0 ? GPI_NO_MEMBER : GPI_SEVERAL;
}

static inline int32_t gpi_owner_of(const gp_walkers *crowd, gp_tile tile)
{
    return gpi_sole_holder(crowd->cells[tile].owners);
}

int gpi_large_footprint(const gp_tilegraph *graph, gp_tile tile, int32_t size, gp_tile *tiles);

/* Lists the tiles under a unit, with room for GPI_LARGEST_AREA, and returns how many. */
static inline int gpi_footprint(const gp_tilegraph *graph, gp_tile tile, int32_t size,
                                gp_tile *tiles)
{
    tiles[0] = tile;
    return size == 1 ? 1 : gpi_large_footprint(graph, tile, size, tiles);
}

bool gpi_units_overlap(const gp_tilegraph *graph, gp_tile a, int32_t a_size, gp_tile b,
                       int32_t b_size);

/* Whether a unit on `corner` covers `tile`. */
static inline bool gpi_covers(const gp_tilegraph *graph, gp_tile corner, int32_t size, gp_tile tile)
{
    return size == 1 ? corner == tile : gpi_units_overlap(graph, corner, size, tile, 1);
}

/* Counts a member in (1) or out (-1) of the holders of its tiles, if the crowd keeps any. */
void gpi_hold_tiles(gp_walkers *crowd, int32_t row, int32_t change);

/* Some other owner of a tile that a member would cover on `tile`. */
int32_t gpi_other_owner(const gp_walkers *crowd, int32_t row, gp_tile tile);

/* Whoever is on the other diagonal of the square that a step would cross. */
int32_t gpi_crossing_member(const gp_walkers *crowd, int32_t row, gpi_link link);

/* Whoever keeps a member that stands from taking a link now, or GPI_NO_MEMBER. */
int32_t gpi_obstacle(const gp_walkers *crowd, int32_t row, gpi_link link);

/* Above 0 if two directions make less than a right angle, and below 0 if more. 0 for an extra link.
 */
int gpi_directions_agree(const gp_tilegraph *graph, int a, int b);

/* The direction in which a member in a step is going. */
static inline int gpi_travel_direction(const gpi_member *member)
{
    return member->direction ^ (member->state == GP_WALKER_BACKING);
}

#endif
