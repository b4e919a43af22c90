/* What a flood computes. A tile's cost is the least of its own cost and of what its neighbours
 * offer it. Everything else is a way to get there quickly. */
#ifndef GPI_FLOOD_RULES_H
#define GPI_FLOOD_RULES_H

#include "flood.h"

/* Prey step onto a tile that is nearer than this to a threat only on their way out. */
#define GPI_TOO_NEAR (2 * GPI_STRAIGHT)

/* The danger of staying on a threat. No walk to safety costs as much as staying anywhere. */
#define GPI_UTMOST_DANGER (INT64_C(5) << 60)

static inline gpi_cost gpi_danger_of_staying(gpi_cost distance)
{
    return GPI_UTMOST_DANGER - distance - distance / 2;
}

/* What a tile costs as the end of a path: a source's starting value, or for prey the danger of
 * staying there, which is 0 where the threats do not reach. See field/flee.c. */
static inline gpi_cost gpi_flood_own_cost(const gpi_flood *flood, gp_tile tile)
{
    if (flood->threats) {
        gpi_cost distance = flood->threats[tile];
        return distance == GPI_NO_PATH ? 0 : gpi_danger_of_staying(distance);
    }
    if (!(flood->marks[tile] & GPI_FLOOD_SOURCE) || flood->graph->solid[tile]) {
        return GPI_NO_PATH;
    }
    return flood->starts ? flood->starts[tile] : 0;
}

/* What `from` offers `to` over a link that costs `step`, or GPI_NO_PATH. With GPI_ENTERING a unit
 * takes that link the other way, from `to`. */
static inline gpi_cost gpi_flood_offer(const gpi_flood *flood, gp_tile from, gp_tile to,
                                       gpi_cost step)
{
    gpi_cost cost = flood->costs[from];
    if (flood->rules != 0) {
        if (flood->marks[flood->way == GPI_LEAVING ? to : from] & flood->rules & GPI_FLOOD_AVOID) {
            return GPI_NO_PATH;
        }
        if (flood->marks[from] & flood->rules & GPI_FLOOD_STOP) {
            cost = gpi_flood_own_cost(flood, from);
        }
    }
    const gpi_cost *threats = flood->threats;
    bool nears_threat = threats && threats[from] < GPI_TOO_NEAR && threats[from] <= threats[to];
    return cost == GPI_NO_PATH || nears_threat ? GPI_NO_PATH : cost + step;
}

/* The cost that a tile should have, given those of its neighbours, and with no limit. */
gpi_cost gpi_flood_best_cost(const gpi_flood *flood, gp_tile tile);

/* Whether that is no more than the cost that it has. */
bool gpi_flood_is_supported(const gpi_flood *flood, gp_tile tile);

/* The first link whose offer is a tile's cost. Its tile is GP_NO_TILE if there is none. */
gpi_link gpi_flood_best_link(const gpi_flood *flood, gp_tile tile);

/* Lowers the limit if the flood has gone far enough: it has listed `count` tiles, and among them
 * all that cost less than `end`. */
static inline void gpi_flood_stop_if_enough(gpi_flood *flood, const gpi_flood_extent *extent,
                                            gpi_cost end, ptrdiff_t count)
{
    if (end > extent->least_cost && end <= flood->limit && count >= extent->least_count &&
        (extent->target == GP_NO_TILE || flood->costs[extent->target] < end)) {
        flood->limit = end - 1;
    }
}

/* Empties the queue, whose tiles have the costs that they were queued with, spreading as far as the
 * flood's limit or `extent`, which may be NULL. If there are changes, it lists what it lowers, and
 * those are what `extent` counts. */
void gpi_flood_dijkstra(gpi_flood *flood, gpi_tile_queue *queue, const gpi_flood_extent *extent);

/* Spreads from the listed sources, where all steps are equally long and there are no rules. */
void gpi_flood_breadth_first(gpi_flood *flood, const gpi_flood_extent *extent);

static inline void gpi_flood_list_change(gpi_flood *flood, gp_tile tile)
{
    flood->changes[flood->change_count] = tile;
    flood->change_count += !(flood->marks[tile] & GPI_FLOOD_CHANGED);
    flood->marks[tile] |= GPI_FLOOD_CHANGED;
}

#endif
