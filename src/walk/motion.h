/* What a member does with one step, at the crowd's clock: setting off, landing, changing pace. */
#ifndef GPI_MOTION_H
#define GPI_MOTION_H

#include "agenda.h"
#include "occupancy.h"

/* The moments that a step between two centres takes, at a speed above 0. */
static inline gpi_moment gpi_step_duration(const gp_walkers *crowd, const gpi_member *member,
                                           int direction, int32_t tile_cost)
{
    bool is_diagonal = direction >= GP_DIRECTION_NORTH_WEST && direction < GP_DIRECTION_COUNT;
    double ticks = (is_diagonal ? crowd->ticks_per_diagonal : crowd->ticks_per_unit) *
                   (member->flags & GPI_SLOWED_BY_COST ? tile_cost : 1) / member->speed;
    return gpi_duration(ticks);
}

/* Cuts short a motion that would run past the end of a turn, so that one that set off late stands
 * on a tile by then. Fractions of a step, from a speed or a cost, carry over instead. */
static inline gpi_moment gpi_fit_in_turn(const gp_walkers *crowd, const gpi_member *member,
                                         gpi_moment start, gpi_moment span)
{
    if (!crowd->state.turn_based || member->flags & (GPI_SLOWED_BY_COST | GPI_KEEPS_OWN_TIME) ||
        member->speed != floorf(member->speed)) {
        return span;
    }
    gpi_moment left = gpi_moments(1) - start % gpi_moments(1);
    return span > left - 2 * (gpi_moment)member->speed ? left : span; /* each step rounds down */
}

/* Starts a step, whoever is there, for a member that stands and has a speed. */
void gpi_motion_set_off(gp_walkers *crowd, int32_t row, gpi_link link);

/* Ends a step or a slide, and leaves the member due to choose. The caller adds it to the agenda. */
void gpi_motion_land(gp_walkers *crowd, int32_t row);

/* Times a step again after a change of speed or direction, and those of its followers. */
void gpi_motion_retime(gp_walkers *crowd, int32_t row);

/* Turns a member round in its step, and nobody else. On an extra link it lands where it was. */
void gpi_motion_reverse(gp_walkers *crowd, int32_t row);

/* Appends to `list` the members that follow one in a step and lack GPI_IS_LISTED, and gives them
 * that flag. Returns the new count. */
int32_t gpi_list_followers(gp_walkers *crowd, int32_t row, int32_t *list, int32_t count);

/* Takes a member off its tiles, between steps, and lets those behind it go on. */
void gpi_motion_vacate(gp_walkers *crowd, int32_t row);

#endif
