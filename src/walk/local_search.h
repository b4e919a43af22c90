/* A* or Dijkstra's algorithm over the few tiles round a member, with costs of the caller's own: for
 * the way out of a wall, round a neighbour, or to a free tile. The caller takes each node with
 * gpi_local_next, and offers whichever of its neighbours it likes. */
#ifndef GPI_LOCAL_SEARCH_H
#define GPI_LOCAL_SEARCH_H

#include "route.h"

typedef struct gpi_local_node {
    gpi_cost cost;
    gp_tile tile;
    int32_t parent; /* -1 for the start */
    int32_t depth;  /* in steps */
    bool is_closed;
} gpi_local_node;

static inline gpi_local_node gpi_local_node_at(const gp_walkers *crowd, int32_t node)
{
    return ((const gpi_local_node *)crowd->nodes.items)[node];
}

/* The node of a tile, or -1. Nothing is cleared between searches, so each entry is checked. */
static inline int32_t gpi_local_find(const gp_walkers *crowd, gp_tile tile)
{
    int32_t node = crowd->node_of_tile[tile];
    return node < crowd->nodes.count && gpi_local_node_at(crowd, node).tile == tile ? node : -1;
}

/* If memory runs out here or later, the crowd has failed and the search just ends. */
void gpi_local_start(gp_walkers *crowd, gp_tile tile);

/* Closes the open node with the least cost plus estimate, and of equals the costliest, and then the
 * first that was offered. Returns -1 when there is none. */
int32_t gpi_local_next(gp_walkers *crowd);

/* `cost` is that of the whole way from the start. */
void gpi_local_offer(gp_walkers *crowd, int32_t parent, gp_tile tile, gpi_cost cost,
                     gpi_cost estimate);

/* Appends to the draft the tiles after the start, as far as a node. */
bool gpi_local_trace(gp_walkers *crowd, int32_t node);

#endif
