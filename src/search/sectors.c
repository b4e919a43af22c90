/* Lays out the sectors, and follows the graph's journal. */
#include "sectors.h"

bool gpi_sectors_init(gpi_sectors *sectors, const gp_tilegraph *graph)
{
    *sectors = (gpi_sectors){
        .graph = graph, .revision = graph->revision, .version = 1, .all_changed_at = 1};
    if (graph->shape == GPI_SHAPE_BLOCKS) {
        sectors->across = sectors->count = (graph->tile_count - 1) / GPI_SECTOR_TILES + 1;
    } else {
        sectors->across = (graph->width - 1) / GPI_SECTOR_SIDE + 1;
        sectors->count = sectors->across * ((graph->height - 1) / GPI_SECTOR_SIDE + 1);
    }
    sectors->changed_at =
        gpi_allocate(&graph->allocator, (size_t)sectors->count, sizeof *sectors->changed_at);
    return sectors->changed_at != NULL;
}

void gpi_sectors_release(gpi_sectors *sectors, const gp_allocator *allocator)
{
    gpi_release(allocator, sectors->changed_at);
}

gpi_sector_box gpi_sector_box_of(const gpi_sectors *sectors, int32_t sector)
{
    const gp_tilegraph *graph = sectors->graph;
    if (graph->shape == GPI_SHAPE_BLOCKS) {
        gp_tile first = sector * GPI_SECTOR_TILES;
        return (gpi_sector_box){first, gpi_min(GPI_SECTOR_TILES, graph->tile_count - first), 1};
    }
    int32_t x = sector % sectors->across * GPI_SECTOR_SIDE;
    int32_t y = sector / sectors->across * GPI_SECTOR_SIDE;
    return (gpi_sector_box){y * graph->width + x, gpi_min(GPI_SECTOR_SIDE, graph->width - x),
                            gpi_min(GPI_SECTOR_SIDE, graph->height - y)};
}

static void note_sector_of(gpi_sectors *sectors, gp_tile tile)
{
    if (tile != GP_NO_TILE) {
        sectors->changed_at[gpi_sector_of(sectors, tile)] = sectors->version;
    }
}

static bool has_neighbours_in_one_sector(const gp_tilegraph *graph, gp_tile tile)
{
    return graph->shape != GPI_SHAPE_BLOCKS && !gpi_graph_is_on_seam(graph, tile) &&
           (gpi_graph_column(graph, tile) + 1) % GPI_SECTOR_SIDE > 1 &&
           (gpi_graph_row(graph, tile) + 1) % GPI_SECTOR_SIDE > 1;
}

static void note_sectors_round(gpi_sectors *sectors, gp_tile tile)
{
    const gp_tilegraph *graph = sectors->graph;
    note_sector_of(sectors, tile);
    for (unsigned left = has_neighbours_in_one_sector(graph, tile) ? 0 : graph->directions;
         left != 0; left &= left - 1) {
        note_sector_of(sectors, gpi_graph_adjacent(graph, tile, gpi_lowest_bit(left)));
    }
    for (int way = GPI_LEAVING; way <= GPI_ENTERING; way++) {
        for (const gpi_extra_link *link = gpi_first_extra_link(graph, tile, way); link;
             link = gpi_next_extra_link(graph, link, way)) {
            note_sector_of(sectors, link->tiles[!way]);
        }
    }
}

void gpi_sectors_invalidate(gpi_sectors *sectors, const gp_tile *tiles, int32_t count)
{
    sectors->version++;
    for (int32_t i = 0; i < count; i++) {
        note_sectors_round(sectors, tiles[i]);
    }
}

void gpi_sectors_catch_up(gpi_sectors *sectors)
{
    const gp_tilegraph *graph = sectors->graph;
    sectors->version++;
    if (!gpi_graph_remembers(graph, sectors->revision)) {
        sectors->revision = graph->revision;
        sectors->all_changed_at = sectors->version;
    }
    for (; sectors->revision < graph->revision; sectors->revision++) {
        note_sectors_round(sectors, gpi_graph_edited(graph, sectors->revision));
    }
}
