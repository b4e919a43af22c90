/* A cluster's portals, by which paths leave it, and the rough costs between them: see portals.c. */
#ifndef GPI_PORTALS_H
#define GPI_PORTALS_H

#include "clusters.h"

enum {
    GPI_MOST_PORTALS = 64,  /* in a cluster */
    GPI_PORTAL_DETAILS = 3, /* a table of detail n has a portal for each 16 >> n tiles of a run */
    GPI_LINK_PORTAL = 4,    /* as a side */
    /* A cluster numbers the nodes of its north side, its west side and its extra links. */
    GPI_NODES_PER_SIDE = 16,
    GPI_NODES_PER_CLUSTER = 3 * GPI_NODES_PER_SIDE
};

/* A tile that two clusters share, or an extra link. */
typedef struct gpi_portal {
    int32_t node;       /* both clusters give it the same; below GPI_NODES_PER_CLUSTER for each */
    int32_t beyond;     /* the cluster that it leads into */
    gp_tile tile;       /* where it arrives there */
    uint8_t cell;       /* where it leaves this one */
    uint8_t side, rank; /* a direction, and its place among that side's portals */
    bool has_costs;     /* its row is filled */
} gpi_portal;

typedef struct gpi_portal_table {
    uint16_t count, room;
    uint8_t first_of_side[4];
    gpi_portal portals[]; /* `room` of them, and then the rows of costs */
} gpi_portal_table;

/* From one portal to each of the others, or UINT16_MAX. */
static inline uint16_t *gpi_portal_row(gpi_portal_table *table, int portal)
{
    return (uint16_t *)(table->portals + table->room) + portal * table->count;
}

/* Chooses a cluster's portals, in `*table` or a larger one, and fills no row. Returns OK,
 * OUT_OF_MEMORY, or TOO_LARGE if there are too many. They depend on the tiles within 1 of the
 * cluster, and those that its extra links lead to. */
gp_status gpi_portals_choose(const gpi_clusters *clusters, int32_t cluster, int detail,
                             gpi_portal_table **table);

/* Writes the cost to each portal, from a flood of its cluster. */
void gpi_portals_read_costs(const gpi_clusters *clusters, const gpi_portal_table *table,
                            const gpi_cluster_reach reach, uint16_t *costs);

/* The same, with a flood from one cell. False if a path may have been
 * too costly to count. */
bool gpi_portals_measure(const gpi_clusters *clusters, int32_t cluster,
                         const gpi_portal_table *table, int cell, gpi_cluster_reach reach,
                         uint16_t *costs);

#endif
