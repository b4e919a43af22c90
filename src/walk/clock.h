/* Game time. It is an integer, so play is the same however it is cut into steps, and as fine after
 * a week as at the start.
 *
 * A second has 705,600,000 ticks, which the usual frame rates divide, and a tick has two moments.
 * Landings fall on the even one and choices on the odd one. A step ends on an even moment, so a
 * member that lands at its very end chooses in the next step, knowing what the game did between. */
#ifndef GPI_CLOCK_H
#define GPI_CLOCK_H

#include "../base/archive.h"

#include <gridplay/crowd.h>
#include <math.h>

typedef int64_t gpi_moment;

#define GPI_TICKS_PER_SECOND 705600000.0
#define GPI_LAST_MOMENT (INT64_C(1) << 62)
#define GPI_NEVER (INT64_C(3) << 61)

typedef struct gpi_clock {
    gpi_moment now; /* even between steps; within one, the moment that is being played */
    double carry;   /* the part of a tick that steps have asked for and not had */
} gpi_clock;

/* One `_step`: the moments after `start`, up to and including `end`. */
typedef struct gpi_frame {
    gpi_moment start, end;
    double carry;
    double seconds;
} gpi_frame;

/* An even span of moments, for 0 to 10^9 seconds. */
static inline gpi_moment gpi_moments(double seconds)
{
    return 2 * (gpi_moment)(seconds * GPI_TICKS_PER_SECOND + 0.5);
}

/* A duration of whole ticks: never 0, and safe to add to a clock. */
static inline gpi_moment gpi_duration(double ticks)
{
    return 2 * (gpi_moment)(ticks < 1 ? 1 : ticks < 0x1p59 ? ticks : 0x1p59);
}

/* The even moment of the same tick. */
static inline gpi_moment gpi_tick_start(gpi_moment moment)
{
    return moment & ~(gpi_moment)1;
}

/* Checks the length of a step. */
static inline gp_status gpi_frame_plan(gpi_clock clock, double seconds, gpi_frame *frame)
{
    if (!(seconds >= 0 && seconds < INFINITY)) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    if (seconds > GP_MAX_STEP_SECONDS) {
        return GP_STATUS_TOO_LARGE;
    }
    double wanted = seconds * GPI_TICKS_PER_SECOND + clock.carry;
    gpi_moment ticks = seconds > 0 ? (gpi_moment)(wanted + 0.5) : 0;
    *frame = (gpi_frame){clock.now, clock.now + 2 * ticks, wanted - (double)ticks, seconds};
    return frame->end <= GPI_LAST_MOMENT ? GP_STATUS_OK : GP_STATUS_TOO_LARGE;
}

static inline bool gpi_clock_transfer(gpi_archive *archive, gpi_clock *clock)
{
    GPI_ARCHIVE_VALUE(archive, clock->now);
    GPI_ARCHIVE_VALUE(archive, clock->carry);
    bool is_on_time = clock->now >= 0 && clock->now <= GPI_LAST_MOMENT && !(clock->now & 1);
    return gpi_archive_require(archive, is_on_time && fabs(clock->carry) <= 1, "clock");
}

#endif
