/* The tower-defence question: would making some tiles solid cut a source from the goal?
 *
 * Every path through the new walls comes in and goes out by the tiles round them. As a rule a small
 * flood shows that those are still joined, and then the walls change no answer. Otherwise the
 * regions are told of the walls, which takes many times as long. */
#include "query.h"

enum {
    TOWER_FLOOD_TILES = 256 /* for each wall */
};

static void flag_tiles(gp_pathfinder *finder, const gp_tile *tiles, int32_t count, uint8_t flags)
{
    for (int32_t i = 0; i < count; i++) {
        finder->flags[tiles[i]] = flags;
    }
}

/* Lists the tiles that have a link with a wall, and flags them as ends. Returns how many. */
static int32_t list_tiles_round_walls(gp_pathfinder *finder, const gp_tile *walls,
                                      int32_t wall_count, gp_tile *round)
{
    int32_t count = 0;
    for (int32_t i = 0; i < wall_count; i++) {
        gpi_link links[2 * GPI_MAX_LINKS];
        int link_count = gpi_graph_links(finder->graph, walls[i], GPI_LEAVING, links);
        link_count += gpi_graph_links(finder->graph, walls[i], GPI_ENTERING, links + link_count);
        for (int k = 0; k < link_count; k++) {
            if (finder->flags[links[k].tile] == 0) {
                finder->flags[links[k].tile] = GPI_TILE_END;
                round[count++] = links[k].tile;
            }
        }
    }
    return count;
}

/* Whether a small flood over two-way steps joins all the tiles round the walls. */
static bool is_easy_to_walk_round(gp_pathfinder *finder, const gp_tile *walls, int32_t wall_count)
{
    const gp_tilegraph *graph = finder->graph;
    gp_tile *queue = finder->scratch;
    gp_tile *round = finder->scratch + graph->tile_count;
    int32_t round_count = list_tiles_round_walls(finder, walls, wall_count, round);
    if (round_count == 0) {
        return true;
    }
    int32_t missing = round_count - 1;
    int32_t queued = 1;
    queue[0] = round[0];
    finder->flags[round[0]] = GPI_TILE_SEEN;
    for (int32_t done = 0; missing > 0 && done < queued && done / TOWER_FLOOD_TILES < wall_count;
         done++) {
        gp_tile tile = queue[done];
        for (unsigned left =
                 graph->exits[tile] & graph->entries[tile] & gpi_joining_directions(graph);
             left != 0; left &= left - 1) {
            gp_tile next = gpi_shaped_step(graph, graph->shape, tile, gpi_lowest_bit(left));
            if (!(finder->flags[next] & (GPI_TILE_SEEN | GPI_TILE_AVOIDED))) {
                missing -= finder->flags[next] == GPI_TILE_END;
                finder->flags[next] = GPI_TILE_SEEN;
                queue[queued++] = next;
            }
        }
    }
    flag_tiles(finder, queue, queued, 0);
    flag_tiles(finder, round, round_count, 0);
    return missing == 0;
}

static gp_status check_tower_ends(const gp_pathfinder *finder, const gp_tile *sources,
                                  int32_t source_count, gp_tile goal)
{
    const uint8_t *solid = finder->graph->solid;
    for (int32_t i = 0; i < source_count; i++) {
        if (solid[sources[i]] || finder->flags[sources[i]]) {
            return GP_STATUS_START_BLOCKED;
        }
    }
    return solid[goal] || finder->flags[goal] ? GP_STATUS_GOAL_BLOCKED : GP_STATUS_OK;
}

gp_status gp_path_check_if_solid(gp_pathfinder *finder, const gp_tile *tiles, int32_t tile_count,
                                 const gp_tile *sources, int32_t source_count, gp_tile goal)
{
    if (!finder || !gpi_are_tiles(finder->graph, tiles, tile_count) ||
        !gpi_are_tiles(finder->graph, sources, source_count) ||
        !gpi_graph_has(finder->graph, goal)) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    flag_tiles(finder, tiles, tile_count, GPI_TILE_AVOIDED);
    gp_status status = check_tower_ends(finder, sources, source_count, goal);
    bool may_matter = status == GP_STATUS_OK && !is_easy_to_walk_round(finder, tiles, tile_count);
    if (may_matter) {
        gpi_regions_bar(&finder->regions, tiles, tile_count,
                        (gpi_barring){GPI_TILE_AVOIDED, false});
    }
    for (int32_t i = 0; status == GP_STATUS_OK && i < source_count; i++) {
        status = gpi_regions_reach(&finder->regions, sources[i], goal);
    }
    if (may_matter) {
        gpi_regions_bar(&finder->regions, tiles, tile_count, (gpi_barring){0});
    }
    flag_tiles(finder, tiles, tile_count, 0);
    return status;
}
