/* Simulated annealing. A cursor sweeps the route and proposes a small change at each node: it
 * pushes a straight run sideways, or finds another path past a few nodes. The change is kept by
 * Metropolis's rule, on an energy that counts turns, the places where the route touches itself, and
 * how far the length is from its target.
 *
 * Energies are integers, and a rise of HALVING halves the chance that a change is kept. */
#include "route.h"

#include <stdlib.h>

enum {
    HALVING = 16,
    OVERWHELMING = 64 * HALVING,
    LONGEST_PUSH = 24,    /* steps */
    LONGEST_REROUTE = 12, /* steps replaced */
    REROUTE_EFFORT = 64,
    SWEEPS_FOR_LOOKS = 8,
    MOST_IDLE_SWEEPS = 16,
    PAST_LUCK = 1024 /* steps; a route that is this much too short will be so at the next attempt */
};

typedef struct route_energies {
    int32_t turn, touch; /* of each */
    int32_t stiffness;   /* a length that is out by n steps has stiffness times n * n */
    int32_t pull;        /* but no one step counts for more than this */
} route_energies;

static int32_t clamp_energy(int32_t value, int32_t limit)
{
    return gpi_max(-limit, gpi_min(value, limit));
}

/* The turns along `steps`, and at both their ends, if they stood for the next `span`. */
static int32_t count_route_turns(const gpi_planner *planner, const gpi_route_step *steps,
                                 int32_t count, int32_t span)
{
    int32_t turns = 0;
    int32_t link = planner->head > 0 ? planner->steps[planner->head].link : steps[0].link;
    for (int32_t i = 0; i < count; i++) {
        turns += steps[i].link != link;
        link = steps[i].link;
    }
    bool goes_on = span < gpi_route_steps_ahead(planner);
    return turns + (goes_on && planner->steps[planner->rest + span].link != link);
}

/* Takes or frees nodes, and returns how many pairs of taken neighbours that makes or parts. */
static int32_t count_contacts(gpi_planner *planner, const gpi_route_step *steps, int32_t count,
                              uint8_t state)
{
    int32_t contacts = 0;
    for (int32_t i = 0; i < count; i++) {
        gp_tile tile = steps[i].tile;
        for (unsigned links = planner->nodes[tile].joins; links; links &= links - 1) {
            gp_tile next = gpi_route_follow(planner, tile, gpi_lowest_bit(links));
            contacts += planner->nodes[next].state == GPI_NODE_TAKEN;
        }
        planner->nodes[tile].state = state;
    }
    return contacts;
}

/* Draws the rise in energy to put up with: about -log2 of an even draw, in halvings. */
static int32_t draw_tolerance(gpi_planner *planner)
{
    uint32_t bits = gpi_rng_next(&planner->rng);
    return HALVING * gpi_lowest_bit(bits | 1U << 27) + (int32_t)(bits >> 28);
}

/* Keeps or drops the detour of `count` steps that stands for the next `span`. The route is `excess`
 * steps longer than it should be. */
static void judge_detour(gpi_planner *planner, const route_energies *energy, int32_t excess,
                         int32_t span, int32_t count)
{
    const gpi_route_step *old = planner->steps + planner->rest;
    const gpi_route_step *detour = gpi_route_detour(planner);
    int32_t growth = count - span;
    int32_t slope = clamp_energy(
        clamp_energy(2 * excess + growth, OVERWHELMING) * energy->stiffness, energy->pull);
    int32_t turns = count_route_turns(planner, detour, count, span) -
                    count_route_turns(planner, old, span, span);
    int32_t rise = growth * slope + turns * energy->turn;

    int32_t tolerance = draw_tolerance(planner);
    planner->work += span + count;
    if (energy->touch == 0 && rise > tolerance) {
        return;
    }

    int32_t touches = -count_contacts(planner, old, span, GPI_NODE_FREE) - growth;
    touches += count_contacts(planner, detour, count, GPI_NODE_TAKEN);
    if (rise + touches * energy->touch <= tolerance) {
        gpi_planner_splice(planner, span, count);
    } else {
        gpi_route_set_states(planner, detour, count, GPI_NODE_FREE);
        gpi_route_set_states(planner, old, span, GPI_NODE_TAKEN);
    }
}

/* Adds a step to a detour of `count`, if the link is open and leads to a free node or to `to`. */
static bool append_to_detour(gpi_planner *planner, int32_t *count, int link, gp_tile to)
{
    gpi_route_step *last = &planner->steps[planner->head + *count];
    if (!(planner->nodes[last->tile].exits >> link & 1)) {
        return false;
    }
    last[1] = (gpi_route_step){gpi_route_follow(planner, last->tile, link), link};
    ++*count;
    return to == GP_NO_TILE ? planner->nodes[last[1].tile].state == GPI_NODE_FREE
                            : last[1].tile == to;
}

/* Builds a detour that moves the straight run ahead one node aside, or its first `limit` steps. If
 * the route leaves the run that way anyhow, the step that does so falls out. */
static int32_t push_run(gpi_planner *planner, int aside, int32_t limit, int32_t count,
                        int32_t *span)
{
    const gpi_route_step *old = planner->steps + planner->rest;
    int32_t ahead = gpi_route_steps_ahead(planner);
    int along = old[*span].link;
    if (along >= GP_DIRECTION_COUNT) {
        return 0;
    }
    while (*span < gpi_min(ahead, limit) && old[*span].link == along) {
        ++*span;
        if (*span < ahead && old[*span].link == aside) {
            return append_to_detour(planner, &count, along, old[(*span)++].tile) ? count : 0;
        }
        if (!append_to_detour(planner, &count, along, GP_NO_TILE)) {
            return 0;
        }
    }
    return append_to_detour(planner, &count, aside ^ 1, old[*span - 1].tile) ? count : 0;
}

/* Pushes a run that starts at the cursor, or draws one that starts a step later back over that
 * step. Returns the detour's count of steps, or 0. */
static int32_t push_sideways(gpi_planner *planner, int32_t *span)
{
    const gpi_route_step *old = planner->steps + planner->rest;
    if (old[0].link >= GP_DIRECTION_COUNT) {
        return 0;
    }
    uint32_t bits = gpi_rng_next(&planner->rng);
    int32_t limit = bits & 1 ? LONGEST_PUSH : 1 + (int32_t)(bits >> 1 & 3);
    if (bits & 8 && gpi_route_steps_ahead(planner) > 1 && old[0].link != old[1].link) {
        *span = 1;
        return push_run(planner, old[0].link ^ 1, limit + 1, 0, span);
    }

    unsigned in_line = 1U << old[0].link | 1U << (old[0].link ^ 1);
    unsigned sides = planner->nodes[planner->steps[planner->head].tile].exits & ~in_line;
    if (!sides) {
        return 0;
    }
    int aside = gpi_route_pick_link(planner, sides, GPI_NO_HEADING);
    int32_t count = 0;
    *span = 0;
    return append_to_detour(planner, &count, aside, GP_NO_TILE)
               ? push_run(planner, aside, limit, count, span)
               : 0;
}

/* Builds a detour of `least` to `most` steps for the next `span`. Returns their count, or < 1. */
static int32_t reroute_stretch(gpi_planner *planner, int32_t span, int32_t least, int32_t most)
{
    const gpi_route_step *old = planner->steps + planner->rest;
    gpi_route_set_states(planner, old, span, GPI_NODE_FREE);
    int32_t count =
        gpi_route_backtrack(planner, old[span - 1].tile, least, most, REROUTE_EFFORT, false);
    gpi_route_set_states(planner, old, span, GPI_NODE_TAKEN);
    return count;
}

static bool has_room_beside(const gpi_planner *planner)
{
    gp_tile tile = planner->steps[planner->head].tile;
    for (uint32_t links = gpi_route_exits(planner, tile); links; links &= links - 1) {
        gp_tile next = gpi_route_follow(planner, tile, gpi_lowest_bit(links));
        if (planner->nodes[next].state == GPI_NODE_FREE) {
            return true;
        }
    }
    return false;
}

/* Mostly pushes, which are cheap. A route that is well short tries only where there is room, and
 * more often for a path round that is no shorter, which also moves holes about until they meet. */
static void propose_detour(gpi_planner *planner, const route_energies *energy, int32_t excess)
{
    bool is_short = excess < -2 * HALVING / energy->stiffness;
    if (is_short && !has_room_beside(planner)) {
        return;
    }
    int32_t span = 0;
    int32_t count = 0;
    if (gpi_rng_below(&planner->rng, is_short ? 4 : 16) > 0) {
        count = push_sideways(planner, &span);
    } else {
        span = 1 + (int32_t)gpi_rng_below(&planner->rng, LONGEST_REROUTE);
        span = gpi_min(span, gpi_route_steps_ahead(planner));
        count = is_short ? reroute_stretch(planner, span, span, span + 10)
                         : reroute_stretch(planner, span, 1, span + 4);
    }
    if (count > 0) {
        judge_detour(planner, energy, excess, span, count);
    }
}

/* With `settles` it stops as soon as the length is right. */
static void sweep_route(gpi_planner *planner, const route_energies *energy, int32_t target,
                        bool settles)
{
    int32_t before = gpi_route_step_count(planner);
    while (gpi_route_steps_ahead(planner) > 0 && !gpi_route_is_spent(planner)) {
        int32_t aim = settles ? target : gpi_route_aim(planner, before, target, 0);
        int32_t excess = gpi_route_step_count(planner) - aim;
        if (settles && excess == 0) {
            break;
        }
        propose_detour(planner, energy, excess);
        gpi_planner_advance(planner);
        planner->work++;
    }
    gpi_route_rewind(planner);
}

/* A network of fewer than `roomy` nodes has few tidy routes, so tidiness gives way to variety. */
static int32_t relax_energy(const gpi_planner *planner, int32_t energy, int32_t roomy)
{
    return energy * gpi_min(planner->member_count, roomy) / roomy;
}

/* A turn is welcome at straightness 0, and costly at 1. The curve between makes the count of turns
 * fall about evenly. */
static route_energies route_energies_of(const gpi_planner *planner)
{
    float straightness = planner->def->straightness;
    float turn = (5 * straightness + 2) * straightness - 1;
    return (route_energies){
        .turn = relax_energy(planner, (int32_t)(turn * HALVING), 48),
        .touch = planner->def->stride == 1 ? relax_energy(planner, 3 * HALVING, 128) : 0,
        .stiffness = HALVING / 4,
        .pull = 8 * HALVING};
}

void gpi_route_fill(gpi_planner *planner, int32_t target)
{
    route_energies energy = route_energies_of(planner);
    energy.pull = OVERWHELMING;
    int32_t before = 0;
    int32_t count = gpi_route_step_count(planner);
    while (count < target - target / 16 && count > before + before / 32) {
        sweep_route(planner, &energy, target, false);
        before = count;
        count = gpi_route_step_count(planner);
    }
}

/* Sweeps toward the target, and returns more steps than the route can hope for in the rest of the
 * budget. It grows at a steady rate at best. */
static int64_t sweep_and_forecast(gpi_planner *planner, const route_energies *energy,
                                  int32_t target)
{
    int32_t before = gpi_route_step_count(planner);
    int64_t started = planner->work;
    sweep_route(planner, energy, target, true);
    int32_t count = gpi_route_step_count(planner);
    int64_t sweeps_left = (planner->budget - started) / (planner->work - started + 1);
    return count + PAST_LUCK + sweeps_left * gpi_max(count - before, 0) * 5 / 4;
}

void gpi_route_anneal(gpi_planner *planner, int32_t target, int32_t least)
{
    route_energies energy = route_energies_of(planner);
    /* The costlier turns are, the fewer changes are kept. */
    for (int i = 0; i < SWEEPS_FOR_LOOKS + energy.turn / (HALVING / 2); i++) {
        sweep_route(planner, &energy, target, false);
    }
    int32_t least_miss = abs(gpi_route_step_count(planner) - target);
    for (int idle = 0; idle < MOST_IDLE_SWEEPS && least_miss > 0 && !gpi_route_is_spent(planner);
         idle++) {
        energy.stiffness = gpi_min(2 * energy.stiffness, OVERWHELMING);
        energy.pull = gpi_min(2 * energy.pull, OVERWHELMING);
        if (sweep_and_forecast(planner, &energy, target) < least) {
            planner->budget = planner->work - 1;
        }
        int32_t miss = abs(gpi_route_step_count(planner) - target);
        if (miss < least_miss) {
            least_miss = miss;
            idle = 0;
        }
    }
}
