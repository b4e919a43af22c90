#include "cluster_memory.h"

static void release_cluster_memory(const gp_allocator *allocator, void *state)
{
    gpi_cluster_memory *memory = state;
    for (int32_t i = 0; i < memory->clusters.count; i++) {
        for (int detail = 0; detail < GPI_PORTAL_DETAILS; detail++) {
            gpi_release(allocator, memory->states[i].tables[detail]);
        }
    }
    gpi_release(allocator, memory->visits.items);
    gpi_release(allocator, memory);
}

static void forget_tables_round(gpi_cluster_memory *memory, gp_tile tile)
{
    int32_t round[GPI_MOST_CLUSTERS_ROUND];
    for (int i = gpi_clusters_round(&memory->clusters, tile, 1, round); i-- > 0;) {
        memory->states[round[i]].current_tables = 0;
    }
}

static void forget_edited_tables(gpi_cluster_memory *memory, const gp_tilegraph *graph)
{
    if (!gpi_graph_remembers(graph, memory->revision)) {
        for (int32_t i = 0; i < memory->clusters.count; i++) {
            memory->states[i].current_tables = 0;
        }
        memory->revision = graph->revision;
    }
    for (; memory->revision < graph->revision; memory->revision++) {
        gp_tile tile = gpi_graph_edited(graph, memory->revision);
        forget_tables_round(memory, tile);
        for (const gpi_extra_link *link = gpi_first_extra_link(graph, tile, GPI_ENTERING); link;
             link = gpi_next_extra_link(graph, link, GPI_ENTERING)) {
            forget_tables_round(memory, link->tiles[0]);
        }
    }
}

gpi_cluster_memory *gpi_cluster_memory_open(gp_pathfinder *finder, const gpi_query *query)
{
    const gp_tilegraph *graph = finder->graph;
    if (!finder->clusters.state) {
        gpi_clusters clusters;
        gpi_clusters_init(&clusters, graph);
        gpi_cluster_memory *made = gpi_allocate(
            &graph->allocator, 1, sizeof *made + (size_t)clusters.count * sizeof *made->states);
        if (!made) {
            return NULL;
        }
        made->clusters = clusters;
        made->revision = graph->revision;
        finder->clusters = (gpi_part){made, release_cluster_memory};
    }
    gpi_cluster_memory *memory = finder->clusters.state;
    forget_edited_tables(memory, graph);
    memory->query++;
    for (int32_t i = 0; i < query->end_count; i++) {
        int cell;
        memory->states[gpi_cluster_of(&memory->clusters, query->ends[i], &cell)].end_query =
            memory->query;
    }
    return memory;
}

bool gpi_portals_prepare(gp_pathfinder *finder)
{
    gpi_cluster_memory *memory = gpi_cluster_memory_open(finder, &(gpi_query){0});
    for (int32_t made = 0; memory && made < 2 * memory->clusters.count; made++) {
        int32_t cluster = made / 2;
        int detail = gpi_portal_detail(finder, made % 2);
        gp_status status = gpi_update_portals(memory, cluster, detail);
        if (status == GP_STATUS_OUT_OF_MEMORY) {
            return false;
        }
        gpi_portal_table *table = memory->states[cluster].tables[detail];
        for (int i = 0; status == GP_STATUS_OK && i < table->count; i++) {
            gpi_cluster_reach reach;
            table->portals[i].has_costs =
                table->portals[i].has_costs ||
                gpi_portals_measure(&memory->clusters, cluster, table, table->portals[i].cell,
                                    reach, gpi_portal_row(table, i));
        }
    }
    return memory != NULL;
}

int gpi_best_end_in_cluster(const gp_pathfinder *finder, int32_t cluster,
                            const gpi_cluster_reach reach, gp_tile *end)
{
    const gp_tilegraph *graph = finder->graph;
    const gpi_cluster_memory *memory = finder->clusters.state;
    if (memory->states[cluster].end_query != memory->query) {
        return 0;
    }
    gpi_cluster_box box = gpi_cluster_box_of(&memory->clusters, cluster);
    int32_t width = gpi_min(GPI_CLUSTER_SIDE, graph->width - box.x);
    int best = 0;
    for (int32_t y = 0; y < gpi_min(GPI_CLUSTER_SIDE, graph->height - box.y); y++) {
        gp_tile first = (box.y + y) * graph->width + box.x;
        const uint8_t *flags = finder->flags + first;
        bool is_clear = width == GPI_CLUSTER_SIDE && !(gpi_load64(flags) | gpi_load64(flags + 8));
        for (int32_t x = 0; !is_clear && x < width; x++) {
            if (flags[x] & GPI_TILE_END && reach[gpi_cluster_cell(x, y)] > best) {
                best = reach[gpi_cluster_cell(x, y)];
                *end = first + x;
            }
        }
    }
    return best;
}
