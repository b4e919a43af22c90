/* Catches, by continuous collision detection. While a chaser and its target both go straight, the
 * square of the gap between them is a quadratic in time, whose roots say when they are within a
 * radius. The roots follow from the two motions alone, as do the moments at which either changes
 * tile, so a catch falls on the same moment however play is cut into steps. */
#include "chase.h"

#define CATCH_MARGIN (1 - 1e-5) /* so that rounding makes no catch of exactly the radius */

/* The gap from a target's centre to a chaser's, east and south, in moments after `origin`. */
typedef struct catch_gap {
    double offsets[2], rates[2];
    gpi_moment origin;
    double extent; /* what large units take off it, in each axis */
} catch_gap;

/* Moments after an origin, both ends included. */
typedef struct catch_span {
    double first, last;
} catch_span;

typedef struct catch_pair {
    gp_chase *chase;
    gpi_chaser *chaser;
    int32_t row;
    gp_id target_id;
    gpi_trajectory own, target;
} catch_pair;

double gpi_chaser_radius(const gp_chase *chase, const gpi_chaser *chaser)
{
    if (chase->catch_radius == 0 || !gpi_chaser_meets_body(chase, chaser)) {
        return chase->catch_radius;
    }
    const gp_tilegraph *graph = chase->base.crowd->graph;
    bool has_long_links = graph->shape == GP_GRID_SQUARE8 || graph->shape == GPI_SHAPE_BLOCKS;
    return fmax(chase->catch_radius, (has_long_links ? 1.43 : 1.02) * gpi_ground_unit(graph));
}

static catch_gap gap_between(const gp_tilegraph *graph, const gpi_trajectory *own,
                             const gpi_trajectory *target)
{
    const gpi_motion *motions[2] = {&own->motion, &target->motion};
    gp_vec2 velocities[2];
    catch_gap gap = {.origin = GPI_LAST_MOMENT};
    for (int i = 0; i < 2; i++) {
        velocities[i] = gpi_ground_of(graph, motions[i]->velocity);
        if ((velocities[i].x != 0 || velocities[i].y != 0) && motions[i]->due < gap.origin) {
            gap.origin = motions[i]->due;
        }
    }
    for (int i = 0; i < 2; i++) {
        gp_vec2 end = gpi_ground_of(graph, motions[i]->end);
        double left = (double)(motions[i]->due - gap.origin);
        double sign = i == 0 ? 1 : -1;
        gap.offsets[0] += sign * (end.x - velocities[i].x * left);
        gap.offsets[1] += sign * (end.y - velocities[i].y * left);
        gap.rates[0] += sign * velocities[i].x;
        gap.rates[1] += sign * velocities[i].y;
    }
    gap.origin = gap.origin == GPI_LAST_MOMENT ? 0 : gap.origin;
    gap.extent = 0.5 * (own->size + target->size - 2) * gpi_ground_unit(graph);
    return gap;
}

/* Takes the gap across a seam where that is shorter at `first`. Returns the last moment, up to
 * `last`, for which it stays so. */
static gpi_moment wrap_gap(catch_gap *gap, gp_vec2 period, gpi_moment first, gpi_moment last)
{
    const double periods[2] = {period.x, period.y};
    for (int axis = 0; axis < 2; axis++) {
        if (periods[axis] > 0) {
            double moved = gap->rates[axis] * (double)(first - gap->origin);
            gap->offsets[axis] -=
                periods[axis] * floor((gap->offsets[axis] + moved) / periods[axis] + 0.5);
            double ahead =
                gap->rates[axis] > 0 ? gap->offsets[axis] + moved : -(gap->offsets[axis] + moved);
            double room = fmax(periods[axis] / 2 - ahead, 0);
            if (fabs(gap->rates[axis]) * (double)(last - first) > room) {
                last = first + (gpi_moment)(room / fabs(gap->rates[axis]));
            }
        }
    }
    return last;
}

static catch_span span_in_circle(const catch_gap *gap, double east, double south, double radius)
{
    east += gap->offsets[0];
    south += gap->offsets[1];
    double a = gap->rates[0] * gap->rates[0] + gap->rates[1] * gap->rates[1];
    double b = east * gap->rates[0] + south * gap->rates[1];
    double miss = east * gap->rates[1] - south * gap->rates[0];
    double discriminant = a * radius * radius - miss * miss;
    if (a == 0 && east * east + south * south < radius * radius) {
        return (catch_span){-INFINITY, INFINITY};
    }
    return discriminant > 0
               ? (catch_span){(-b - sqrt(discriminant)) / a, (-b + sqrt(discriminant)) / a}
               : (catch_span){INFINITY, -INFINITY};
}

static catch_span span_in_box(const catch_gap *gap, double half_width, double half_height)
{
    const double halves[2] = {half_width, half_height};
    catch_span span = {-INFINITY, INFINITY};
    for (int axis = 0; axis < 2; axis++) {
        if (gap->rates[axis] != 0) {
            double one = (-halves[axis] - gap->offsets[axis]) / gap->rates[axis];
            double other = (halves[axis] - gap->offsets[axis]) / gap->rates[axis];
            span.first = fmax(span.first, fmin(one, other));
            span.last = fmin(span.last, fmax(one, other));
        } else if (fabs(gap->offsets[axis]) >= halves[axis]) {
            return (catch_span){INFINITY, -INFINITY};
        }
    }
    return span.first < span.last ? span : (catch_span){INFINITY, -INFINITY};
}

/* The whole moments for which the two are within a radius: at least one, if they ever are. For
 * large units that is a box with round corners, which is convex, and made of two boxes and four
 * circles. */
static catch_span span_within_radius(const catch_gap *gap, double radius)
{
    double extent = gap->extent;
    catch_span span = span_in_circle(gap, -extent, -extent, radius);
    for (int part = 1; part < 6 && extent > 0 && radius > 0; part++) {
        catch_span more = part < 4 ? span_in_circle(gap, part & 1 ? extent : -extent,
                                                    part & 2 ? extent : -extent, radius)
                                   : span_in_box(gap, extent + (part & 1) * radius,
                                                 extent + (~part & 1) * radius);
        span = (catch_span){fmin(span.first, more.first), fmax(span.last, more.last)};
    }
    return span.first <= span.last
               ? (catch_span){ceil(span.first), fmax(ceil(span.first), floor(span.last))}
               : span;
}

/* Narrows `first` and `last` to a span. Returns whether any moment is left. */
static bool clip_to_span(const catch_gap *gap, catch_span span, gpi_moment *first, gpi_moment *last)
{
    double from = (double)(*first - gap->origin);
    double to = (double)(*last - gap->origin);
    if (span.first > to || span.last < from) {
        return false;
    }
    *first = span.first > from ? gap->origin + (gpi_moment)span.first : *first;
    *last = span.last < to ? gap->origin + (gpi_moment)span.last : *last;
    return *first <= *last;
}

static void report_chaser(const catch_pair *pair, int32_t kind, gpi_moment moment)
{
    gp_chase_event event = {.kind = kind,
                            .id = gpi_crowd_id(pair->chase->base.crowd, pair->row),
                            .user = pair->own.member->user,
                            .target = pair->chaser->target,
                            .target_id = pair->target_id,
                            .tile = gpi_member_nearer_end(pair->own.member, moment)};
    gpi_behaviour_report(&pair->chase->base, pair->row, moment, &event);
}

/* Finds the nearest tiles of the two at a moment, and lowers `until` as gpi_trajectory_tile does.
 */
static bool find_pair_tiles(const catch_pair *pair, gpi_moment moment, gpi_moment *until,
                            gp_tile tiles[2])
{
    const gp_tilegraph *graph = pair->chase->base.crowd->graph;
    tiles[0] = gpi_trajectory_tile(graph, &pair->own, moment, until);
    tiles[1] = gpi_trajectory_tile(graph, &pair->target, moment, until);
    if (tiles[1] != GP_NO_TILE) {
        gpi_nearest_unit_tiles(graph, tiles, pair->own.size, pair->target.size);
    }
    return tiles[1] != GP_NO_TILE;
}

/* The first moment at which nothing parts the two, or one after `last`. */
static gpi_moment first_moment_in_reach(const catch_pair *pair, gpi_moment first, gpi_moment last)
{
    gp_tile parted[2] = {GP_NO_TILE, GP_NO_TILE};
    while (first <= last) {
        gpi_moment until = last;
        gp_tile tiles[2];
        if (find_pair_tiles(pair, first, &until, tiles) &&
            (tiles[0] != parted[0] || tiles[1] != parted[1]) &&
            gpi_is_within_reach(pair->chase->base.crowd->graph, tiles[0], tiles[1])) {
            break;
        }
        memcpy(parted, tiles, sizeof parted);
        first = until + 1;
    }
    return first;
}

static double squared_gap_at(const catch_gap *gap, gpi_moment moment)
{
    double east = gap->offsets[0] + gap->rates[0] * (double)(moment - gap->origin);
    double south = gap->offsets[1] + gap->rates[1] * (double)(moment - gap->origin);
    return east * east + south * south;
}

/* Whether the two plainly stay together or plainly stay apart, which takes no root to see. */
static bool is_gap_uneventful(const catch_gap *gap, gpi_moment first, gpi_moment last,
                              double radius, bool has_caught)
{
    double at_first = squared_gap_at(gap, first);
    if (has_caught) {
        double limit = 0.99 * GPI_CHASE_PARTING * GPI_CHASE_PARTING * radius * radius;
        return at_first < limit && squared_gap_at(gap, last) < limit;
    }
    double time = (double)(last - first);
    double closing = (gap->rates[0] * gap->rates[0] + gap->rates[1] * gap->rates[1]) * time * time;
    radius += 1.5 * gap->extent;
    return at_first > 1.25 * radius * radius + 6 * closing; /* above (radius + sqrt(closing))^2 */
}

/* Returns whether the chaser has its target caught at the end. */
static bool sweep_for_catch(const catch_pair *pair, const catch_gap *gap, gpi_moment first,
                            gpi_moment last, bool had_caught)
{
    double radius = gpi_chaser_radius(pair->chase, pair->chaser);
    if (is_gap_uneventful(gap, first, last, radius, had_caught)) {
        return had_caught;
    }
    catch_span together = span_within_radius(gap, GPI_CHASE_PARTING * radius);
    bool has_caught = had_caught && together.first <= (double)(first - gap->origin);
    gpi_moment from = first;
    gpi_moment to = last;
    if (!has_caught &&
        clip_to_span(gap, span_within_radius(gap, CATCH_MARGIN * radius), &from, &to)) {
        from = first_moment_in_reach(pair, from, to);
        has_caught = from <= to;
        if (has_caught) {
            report_chaser(pair, GP_CHASE_CAUGHT, from);
        }
    }
    return has_caught && (double)(last - gap->origin) <= together.last;
}

static void sweep_for_beside(const catch_pair *pair, const catch_gap *gap, gpi_moment first,
                             gpi_moment last)
{
    const gp_tilegraph *graph = pair->chase->base.crowd->graph;
    const gpi_moment turn = gpi_moments(1);
    if (last / turn * turn < first ||
        !clip_to_span(gap, span_within_radius(gap, GPI_BESIDE_GAP * gpi_ground_unit(graph)), &first,
                      &last)) {
        return;
    }
    for (gpi_moment moment = (first + turn - 1) / turn * turn; moment <= last; moment += turn) {
        gpi_moment until = moment;
        gp_tile tiles[2];
        if (find_pair_tiles(pair, moment, &until, tiles) &&
            (tiles[0] == tiles[1] || gpi_graph_direction(graph, tiles[0], tiles[1]) >= 0) &&
            gpi_is_within_reach(graph, tiles[0], tiles[1])) {
            report_chaser(pair, GP_CHASE_BESIDE, moment);
        }
    }
}

static catch_pair pair_of_chaser(gp_chase *chase, int32_t index, int32_t row)
{
    catch_pair pair;
    pair.chase = chase;
    pair.chaser = gpi_chaser_at(chase, index);
    pair.row = row;
    pair.target_id = pair.chaser->target_id > 0 ? pair.chaser->target_id : GP_NO_ID;
    pair.own = gpi_member_trajectory(chase->base.crowd, row);
    return pair;
}

/* Lowers `last` to the last moment for which it holds. */
static catch_gap gap_of_pair(const catch_pair *pair, gpi_moment first, gpi_moment *last)
{
    const gp_tilegraph *graph = pair->chase->base.crowd->graph;
    catch_gap gap = gap_between(graph, &pair->own, &pair->target);
    if (gpi_graph_wraps(graph)) {
        *last = wrap_gap(&gap, gpi_ground_period(graph), first, *last);
    }
    return gap;
}

void gpi_catch_sweep(gp_chase *chase, int32_t index, gpi_moment first, gpi_moment last)
{
    catch_pair pair = pair_of_chaser(chase, index, gpi_behaviour_row_at(&chase->base, index));
    const bool had_caught = pair.chaser->flags & GPI_CHASER_HAS_CAUGHT;
    bool has_caught = had_caught;
    while (first <= last && !pair.own.is_hidden &&
           gpi_chaser_find_target(chase, pair.chaser, first, &pair.target)) {
        gpi_moment until = pair.target.until < last ? pair.target.until : last;
        if (!pair.target.is_hidden) {
            catch_gap gap = gap_of_pair(&pair, first, &until);
            has_caught = !gpi_chaser_picks_target(pair.chaser) &&
                         sweep_for_catch(&pair, &gap, first, until, has_caught);
            if (chase->report_beside) {
                sweep_for_beside(&pair, &gap, first, until);
            }
        }
        first = until + 1;
    }
    if (has_caught != had_caught) {
        gpi_crowd_touch(chase->base.crowd, pair.row);
        pair.chaser->flags ^= GPI_CHASER_HAS_CAUGHT;
    }
}

bool gpi_catch_sweep_member(gp_chase *chase, int32_t index, int32_t other_row, gpi_moment first,
                            gpi_moment last, bool has_caught)
{
    catch_pair pair = pair_of_chaser(chase, index, gpi_behaviour_row_at(&chase->base, index));
    pair.target = gpi_member_trajectory(chase->base.crowd, other_row);
    pair.target_id = gpi_crowd_id(chase->base.crowd, other_row);
    gpi_moment set_off = pair.target.motion.due - pair.target.duration;
    first = set_off > first && set_off <= last && pair.target.duration > 0 ? set_off : first;
    while (first <= last && !pair.own.is_hidden && !pair.target.is_hidden) {
        gpi_moment until = last;
        catch_gap gap = gap_of_pair(&pair, first, &until);
        has_caught = sweep_for_catch(&pair, &gap, first, until, has_caught);
        first = until + 1;
    }
    return has_caught;
}

void gpi_catch_note_landing(gp_chase *chase, int32_t index, int32_t row)
{
    const gp_walkers *crowd = chase->base.crowd;
    gpi_moment now = gpi_crowd_now(crowd);
    gpi_trajectory target;
    if (gpi_chaser_find_target(chase, gpi_chaser_at(chase, index), now, &target) &&
        gpi_chase_distance(
            crowd->graph, gpi_member_motion(crowd, row).end, gpi_trajectory_point(&target, now),
            gpi_crowd_member(crowd, row)->size + target.size) < CATCH_MARGIN * chase->near_radius) {
        catch_pair pair = pair_of_chaser(chase, index, row);
        report_chaser(&pair, GP_CHASE_LANDED_NEAR, now);
    }
}
