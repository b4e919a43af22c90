/* Catches. While a chaser and its target both go straight, the square of the gap
 * between them is a quadratic in time, whose roots say when they are within a radius. The roots
 * follow from the two motions alone, so a catch falls on the same moment however play is cut. */
#include "pursuit.h"

#include <math.h>

static const double margin = 1 - 1e-5; /* so that rounding makes no catch of exactly the radius */

/* The gap from a target to a chaser, in moments after `origin`. */
typedef struct gap {
    double east, south;
    double east_rate, south_rate;
    gpi_moment origin;
} gap;

/* Whole moments after an origin, both ends included. */
typedef struct span {
    double first, last;
} span;

static span span_within(const gap *g, double radius)
{
    const span never = {INFINITY, -INFINITY};
    double a = g->east_rate * g->east_rate + g->south_rate * g->south_rate;
    double b = g->east * g->east_rate + g->south * g->south_rate;
    if (a == 0) {
        bool is_within = g->east * g->east + g->south * g->south < radius * radius;
        return is_within ? (span){-INFINITY, INFINITY} : never;
    }
    double miss = g->east * g->south_rate - g->south * g->east_rate;
    double discriminant = a * radius * radius - miss * miss;
    if (discriminant <= 0) {
        return never;
    }
    double first = ceil((-b - sqrt(discriminant)) / a);
    double last = floor((-b + sqrt(discriminant)) / a);
    return (span){first, last > first ? last : first};
}

static double squared_gap(const gap *g, double moment)
{
    double east = g->east + g->east_rate * moment;
    double south = g->south + g->south_rate * moment;
    return east * east + south * south;
}

/* Whether the two plainly stay together or plainly stay apart, which takes no root to see. */
static bool is_uneventful(const gap *g, span watched, double radius, bool is_touching)
{
    double at_first = squared_gap(g, watched.first);
    if (is_touching) {
        double limit = 0.99 * GPI_PARTING * GPI_PARTING * radius * radius;
        return at_first < limit && squared_gap(g, watched.last) < limit;
    }
    double time = watched.last - watched.first;
    double closing = (g->east_rate * g->east_rate + g->south_rate * g->south_rate) * time * time;
    return at_first > 1.25 * radius * radius + 6 * closing; /* above (radius + √closing)² */
}

static gap gap_of(const gp_chase *chase, int32_t row, const gpi_target *target, bool target_moves)
{
    const gp_walkers *mover = &chase->mover;
    const gpi_walker *walker = &mover->rows[row];
    gp_vec2 end = gpi_ground(mover->graph->plane, gpi_mover_end(mover, row));
    gp_vec2 velocity = gpi_ground(mover->graph->plane, mover->velocities[row]);
    bool moves = gpi_walker_is_in_step(walker) && walker->speed > 0;
    gap g = {(double)end.x - target->to.x, (double)end.y - target->to.y, velocity.x, velocity.y,
             moves ? walker->due : target->arrival};
    if (target_moves) {
        double left = (double)(target->arrival - g.origin);
        g.east += target->east_rate * left;
        g.south += target->south_rate * left;
        g.east_rate -= target->east_rate;
        g.south_rate -= target->south_rate;
    }
    return g;
}

/* Reports any catch in moments that are all before the target's arrival, or all after it. */
static void watch_straight(gp_chase *chase, int32_t row, gpi_moment first, gpi_moment last)
{
    gpi_chaser *chaser = &chase->chasers[row];
    const gpi_target *target = &chase->targets[chaser->target];
    gap g = gap_of(chase, row, target, first <= target->arrival);
    span watched = {(double)(first - g.origin), (double)(last - g.origin)};
    if (is_uneventful(&g, watched, chase->catch_radius, chaser->is_touching)) {
        return;
    }
    span together = span_within(&g, GPI_PARTING * chase->catch_radius);
    if (!chaser->is_touching || watched.first < together.first) {
        span caught = span_within(&g, margin * chase->catch_radius);
        chaser->is_touching = caught.first <= watched.last && caught.last >= watched.first;
        if (chaser->is_touching) {
            double delay = caught.first > watched.first ? caught.first - watched.first : 0;
            gpi_moment moment = first + (gpi_moment)delay;
            gpi_events_add(&chase->events, &chase->mover, row, GP_CHASE_CAUGHT,
                           moment < last ? moment : last);
        }
    }
    chaser->is_touching &= watched.last <= together.last;
}

static void watch(gp_chase *chase, int32_t row, gpi_moment first, gpi_moment last)
{
    const gpi_target *target = &chase->targets[chase->chasers[row].target];
    if (!target->is_present) {
        return;
    }
    gpi_moment arrival = target->arrival;
    if (first <= arrival && arrival < last) {
        watch_straight(chase, row, first, arrival);
        first = arrival + 1;
    }
    if (first <= last) {
        watch_straight(chase, row, first, last);
    }
}

void gpi_chase_look_ahead(gp_chase *chase, int32_t row, gpi_moment first)
{
    if (!gpi_mover_is_queueing(&chase->mover, row)) {
        gpi_moment change = chase->mover.rows[row].due & ~(gpi_moment)1;
        watch(chase, row, first, change < chase->step_end ? change : chase->step_end);
    }
}

void gpi_chase_look_back(gp_chase *chase, int32_t row, gpi_moment last)
{
    const gp_walkers *mover = &chase->mover;
    if (gpi_mover_is_queueing(mover, row) && gpi_chase_is_watched(chase, row)) {
        gpi_moment began = mover->rows[row].due - gpi_mover_pause(mover, row);
        watch(chase, row, began > chase->events.start ? began : chase->events.start + 1, last);
    }
}
