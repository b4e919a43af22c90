/* Blocks that link themselves by position.
 *
 * Space is cut into cubes as wide as the linking distance, and the blocks are sorted into buckets
 * by a hash of their cube. A block's neighbours can only be in the 27 cubes round it, so linking
 * takes linear time, however far apart the blocks are strewn. */
#include "blocks.h"

#include "building.h"
#include "distance.h"
#include "ground.h"

#include <math.h>

static const float max_block_coordinate = 1e9F;

enum {
    OUT_OF_LINE = 4 /* after the four directions */
};

typedef struct block_cube {
    int64_t x, y, z;
} block_cube;

typedef struct gpi_block_index {
    block_cube least, most; /* of the cubes that hold a block */
    uint32_t mask;          /* the number of buckets, less 1 */
    gp_tile *tiles;         /* bucket after bucket */
    int32_t starts[];       /* in `tiles`, of each bucket and of the end */
} gpi_block_index;

/* Some buckets in a row, as places in the index's `tiles`. */
typedef struct bucket_run {
    int32_t start, end;
} bucket_run;

typedef struct block_candidate {
    gp_tile tile;
    double score; /* the lower the better, such as its squared distance */
} block_candidate;

void gp_linking_def_init(gp_linking_def *def)
{
    if (def) {
        *def = (gp_linking_def){
            .distance = 1.4F, .tolerance = 0.4F, .plane = GP_PLANE_XZ, .initialised = 1};
    }
}

static int64_t floor_to_whole(double value)
{
    int64_t whole = (int64_t)value;
    return whole - ((double)whole > value);
}

static block_cube cube_of(const gpi_blocks *blocks, gp_vec3 point)
{
    double side = blocks->distance;
    return (block_cube){floor_to_whole(point.x / side), floor_to_whole(point.y / side),
                        floor_to_whole(point.z / side)};
}

static block_cube least_cube(block_cube a, block_cube b)
{
    return (block_cube){a.x < b.x ? a.x : b.x, a.y < b.y ? a.y : b.y, a.z < b.z ? a.z : b.z};
}

static block_cube most_cube(block_cube a, block_cube b)
{
    return (block_cube){a.x > b.x ? a.x : b.x, a.y > b.y ? a.y : b.y, a.z > b.z ? a.z : b.z};
}

/* Cubes in a short run along x get buckets in a row, which spares the cache. */
static uint32_t bucket_of_cube(const gpi_block_index *index, block_cube at)
{
    uint64_t hash = (uint64_t)at.y * 0x9E3779B97F4A7C15U + (uint64_t)at.z * 0xC2B2AE3D27D4EB4FU +
                    ((uint64_t)at.x >> 5) * 0x165667B19E3779F9U;
    return ((uint32_t)(hash >> 32) + (uint32_t)at.x) & index->mask;
}

static gpi_block_index *sort_into_buckets(const gp_tilegraph *graph)
{
    const gpi_blocks *blocks = &graph->blocks;
    uint32_t buckets = 2U << gpi_highest_bit((uint64_t)graph->tile_count);
    size_t numbers = (size_t)buckets + 1 + (size_t)graph->tile_count;
    gpi_block_index *index =
        gpi_allocate(&graph->allocator, 1, sizeof *index + numbers * sizeof(int32_t));
    if (!index) {
        return NULL;
    }
    index->mask = buckets - 1;
    index->tiles = index->starts + buckets + 1;
    index->least = index->most = cube_of(blocks, blocks->positions[0]);
    for (gp_tile tile = 0; tile < graph->tile_count; tile++) {
        block_cube at = cube_of(blocks, blocks->positions[tile]);
        index->least = least_cube(index->least, at);
        index->most = most_cube(index->most, at);
        index->starts[bucket_of_cube(index, at)]++;
    }
    for (uint32_t bucket = 0; bucket < buckets; bucket++) {
        index->starts[bucket + 1] += index->starts[bucket];
    }
    for (gp_tile tile = 0; tile < graph->tile_count; tile++) {
        index->tiles[--index->starts[bucket_of_cube(
            index, cube_of(blocks, blocks->positions[tile]))]] = tile;
    }
    return index;
}

/* A block that shares its cube with too many, or GP_NO_TILE. Other cubes may share its bucket. */
static gp_tile find_crowded(const gpi_blocks *blocks)
{
    const gpi_block_index *index = blocks->index;
    for (uint32_t bucket = 0; bucket <= index->mask; bucket++) {
        int32_t start = index->starts[bucket];
        /* A bucket's earliest blocks are at its end. */
        for (int32_t last = index->starts[bucket + 1] - 1; last - start >= GP_MAX_CLUSTER; last--) {
            block_cube home = cube_of(blocks, blocks->positions[index->tiles[last]]);
            int32_t sharers = 0;
            for (int32_t i = start; i <= last; i++) {
                block_cube other = cube_of(blocks, blocks->positions[index->tiles[i]]);
                sharers += other.x == home.x && other.y == home.y && other.z == home.z;
            }
            if (sharers > GP_MAX_CLUSTER) {
                return index->tiles[last];
            }
        }
    }
    return GP_NO_TILE;
}

/* Lists the buckets that may hold a block in a cube or beside it. Returns how many. */
static int buckets_around(const gpi_block_index *index, block_cube home, bucket_run runs[27])
{
    block_cube least = most_cube(index->least, (block_cube){home.x - 1, home.y - 1, home.z - 1});
    block_cube most = least_cube(index->most, (block_cube){home.x + 1, home.y + 1, home.z + 1});
    int count = 0;
    for (int64_t z = least.z; z <= most.z; z++) {
        for (int64_t y = least.y; y <= most.y; y++) {
            for (int64_t x = least.x; x <= most.x;) {
                uint32_t first = bucket_of_cube(index, (block_cube){x, y, z});
                uint32_t end = first + 1;
                for (x++; x <= most.x && bucket_of_cube(index, (block_cube){x, y, z}) == end; x++) {
                    end++;
                }
                runs[count++] = (bucket_run){index->starts[first], index->starts[end]};
            }
        }
    }
    return count;
}

static block_candidate no_block(const gpi_blocks *blocks)
{
    return (block_candidate){GP_NO_TILE, (double)blocks->distance * blocks->distance};
}

/* This and line_up have no branches, as none of them could be guessed. */
static void keep_nearer_block(const gpi_blocks *blocks, gp_vec3 point, gp_tile tile,
                              block_candidate *best)
{
    double x = (double)blocks->positions[tile].x - point.x;
    double y = (double)blocks->positions[tile].y - point.y;
    double z = (double)blocks->positions[tile].z - point.z;
    double square = x * x + y * y + z * z;
    int32_t is_better = (square < best->score) | ((square == best->score) & (tile < best->tile));
    best->tile ^= (best->tile ^ tile) & -is_better;
    best->score = square < best->score ? square : best->score;
}

static gp_tile nearest_block(const gpi_blocks *blocks, gp_vec3 point)
{
    const gpi_block_index *index = blocks->index;
    bucket_run near[27];
    int count = buckets_around(index, cube_of(blocks, point), near);
    block_candidate best = no_block(blocks);
    for (int b = 0; b < count; b++) {
        for (int32_t i = near[b].start; i < near[b].end; i++) {
            keep_nearer_block(blocks, point, index->tiles[i], &best);
        }
    }
    return best.tile;
}

/* How badly a block suits as the one that a point stands on: mostly, how far below it is. A point
 * may be a little past its edge, as blocks stand with gaps, or a little below its centre. */
static void keep_better_footing(const gp_tilegraph *graph, gp_vec3 point, gp_tile tile,
                                block_candidate *best)
{
    double side = gpi_block_side(graph);
    gp_vec3 block = graph->blocks.positions[tile];
    gp_vec2 here = gpi_ground(graph->plane, point);
    gp_vec2 there = gpi_ground(graph->plane, block);
    double aside = fmax(fabs((double)here.x - there.x), fabs((double)here.y - there.y));
    double drop =
        graph->plane == GP_PLANE_XY ? (double)point.z - block.z : (double)point.y - block.y;
    double score = fabs(drop) + 2 * aside + 8 * fmax(aside - side / 2, 0);
    bool is_better = score < best->score || (score == best->score && tile < best->tile);
    if (aside < 0.7 * side && drop >= -side / 2 && is_better) {
        *best = (block_candidate){tile, score};
    }
}

gp_tile gpi_blocks_locate(const gp_tilegraph *graph, gp_vec3 point)
{
    const gpi_blocks *blocks = &graph->blocks;
    const gpi_block_index *index = blocks->index;
    if (!gpi_is_in_reach(point, 2 * max_block_coordinate)) {
        return GP_NO_TILE;
    }
    bool is_z_up = graph->plane == GP_PLANE_XY;
    block_cube at = cube_of(blocks, point);
    int64_t *level = is_z_up ? &at.z : &at.y;
    int64_t top = is_z_up ? index->most.z : index->most.y;
    int64_t bottom = is_z_up ? index->least.z : index->least.y;
    double height = is_z_up ? point.z : point.y;
    block_candidate best = {GP_NO_TILE, INFINITY};
    *level = *level < top ? *level : top;
    /* Down through the cubes, three levels at a time, while a lower block could suit better. */
    for (int32_t tries = 0;
         *level + 1 >= bottom && height - (double)(*level + 2) * blocks->distance <= best.score;
         *level -= 3) {
        bucket_run near[27] = {{0, graph->tile_count}};
        bool takes_all = tries++ > graph->tile_count / 27; /* the levels outnumber the blocks */
        for (int b = takes_all ? 1 : buckets_around(index, at, near); b-- > 0;) {
            for (int32_t i = near[b].start; i < near[b].end; i++) {
                keep_better_footing(graph, point, index->tiles[i], &best);
            }
        }
        *level = takes_all ? bottom - 1 : *level;
    }
    return best.tile != GP_NO_TILE ? best.tile : nearest_block(blocks, point);
}

static bool find_in_cubes(const gpi_block_index *index, block_cube least, block_cube most,
                          gpi_block_test *test, void *context)
{
    for (int64_t z = least.z; z <= most.z; z++) {
        for (int64_t y = least.y; y <= most.y; y++) {
            for (int64_t x = least.x; x <= most.x; x++) {
                uint32_t bucket = bucket_of_cube(index, (block_cube){x, y, z});
                for (int32_t i = index->starts[bucket]; i < index->starts[bucket + 1]; i++) {
                    if (test(context, index->tiles[i])) {
                        return true;
                    }
                }
            }
        }
    }
    return false;
}

/* The cube of a point so far along a segment, moved by `shift` in each axis. */
static block_cube cube_along(const gpi_blocks *blocks, gp_vec3 from, gp_vec3 to, double share,
                             double shift)
{
    double side = blocks->distance;
    return (block_cube){floor_to_whole((from.x + share * ((double)to.x - from.x) + shift) / side),
                        floor_to_whole((from.y + share * ((double)to.y - from.y) + shift) / side),
                        floor_to_whole((from.z + share * ((double)to.z - from.z) + shift) / side)};
}

bool gpi_blocks_find_near(const gp_tilegraph *graph, gp_vec3 from, gp_vec3 to, double margin,
                          gpi_block_test *test, void *context)
{
    const gpi_blocks *blocks = &graph->blocks;
    const gpi_block_index *index = blocks->index;
    double length = fmax(fmax(fabs((double)to.x - from.x), fabs((double)to.y - from.y)),
                         fabs((double)to.z - from.z));
    double parts = floor(length / (2 * blocks->distance)) + 1;
    double across = 2 * margin / blocks->distance + 2;
    bool takes_all = parts * across * across * across > graph->tile_count;
    for (gp_tile tile = 0; takes_all && tile < graph->tile_count; tile++) {
        if (test(context, tile)) {
            return true;
        }
    }
    for (int32_t part = 0; !takes_all && part < parts; part++) {
        block_cube least = least_cube(cube_along(blocks, from, to, part / parts, -margin),
                                      cube_along(blocks, from, to, (part + 1) / parts, -margin));
        block_cube most = most_cube(cube_along(blocks, from, to, part / parts, margin),
                                    cube_along(blocks, from, to, (part + 1) / parts, margin));
        if (find_in_cubes(index, most_cube(least, index->least), least_cube(most, index->most),
                          test, context)) {
            return true;
        }
    }
    return false;
}

/* The direction in which one point is in line with another, or OUT_OF_LINE. */
static int line_up(gp_vec2 from, gp_vec2 to, float tolerance)
{
    float east = to.x - from.x;
    float south = to.y - from.y;
    int is_level = (fabsf(south) < fabsf(east)) & (fabsf(south) < tolerance);
    int is_upright = (fabsf(east) < fabsf(south)) & (fabsf(east) < tolerance);
    return is_level * (GP_DIRECTION_WEST + (east > 0)) +
           is_upright * (GP_DIRECTION_NORTH + (south > 0)) + !(is_level | is_upright) * OUT_OF_LINE;
}

static void choose_neighbours(gp_tilegraph *graph, gp_tile tile)
{
    const gpi_blocks *blocks = &graph->blocks;
    const gpi_block_index *index = blocks->index;
    gp_vec3 point = blocks->positions[tile];
    gp_vec2 here = gpi_ground(graph->plane, point);
    block_candidate none = no_block(blocks);
    block_candidate best[OUT_OF_LINE + 1] = {none, none, none, none, none};
    bucket_run near[27];
    int count = buckets_around(index, cube_of(blocks, point), near);
    for (int b = 0; b < count; b++) {
        for (int32_t i = near[b].start; i < near[b].end; i++) {
            gp_tile other = index->tiles[i];
            gp_vec2 there = gpi_ground(graph->plane, blocks->positions[other]);
            keep_nearer_block(blocks, point, other, &best[line_up(here, there, blocks->tolerance)]);
        }
    }
    for (int direction = 0; direction < 4; direction++) {
        blocks->neighbours[4 * tile + direction] = best[direction].tile;
    }
}

static gp_status link_blocks(gp_tilegraph *graph, gp_error *error)
{
    gpi_blocks *blocks = &graph->blocks;
    gp_tile crowded = find_crowded(blocks);
    if (crowded != GP_NO_TILE) {
        return GPI_FAIL(error, GP_STATUS_TOO_LARGE,
                        "positions[%d] is among more than %d blocks in a cube of side %g: "
                        "lessen the distance",
                        (int)crowded, GP_MAX_CLUSTER, blocks->distance);
    }
    /* In bucket order, so that one block's surroundings are still in the cache for the next. */
    for (int32_t i = 0; i < graph->tile_count; i++) {
        choose_neighbours(graph, blocks->index->tiles[i]);
    }
    for (int32_t side = 0; side < 4 * graph->tile_count; side++) {
        gp_tile other = blocks->neighbours[side];
        if (other != GP_NO_TILE && blocks->neighbours[4 * other + (side % 4 ^ 1)] != side / 4) {
            blocks->neighbours[side] = GP_NO_TILE;
        }
    }
    double longest = 0;
    for (int32_t side = 0; side < 4 * graph->tile_count; side++) {
        gp_tile other = blocks->neighbours[side];
        double length = other != GP_NO_TILE ? gpi_block_gap(graph, side / 4, other) : 0;
        longest = length > longest ? length : longest;
    }
    blocks->links_per_unit = longest > 0 ? 1 / longest : 0;
    return GP_STATUS_OK;
}

static gp_status check_blocks(const gp_linking_def *def, const gp_vec3 *positions, int32_t count,
                              gp_error *error)
{
    if (!positions || count < 1) {
        return GPI_INVALID(error, "positions is %s", count < 1 ? "empty" : "NULL");
    }
    if (count > GP_MAX_TILES) {
        return GPI_FAIL(error, GP_STATUS_TOO_LARGE, "position_count is %d: the limit is %d",
                        (int)count, GP_MAX_TILES);
    }
    for (int32_t i = 0; i < count; i++) {
        if (!gpi_is_in_reach(positions[i], max_block_coordinate)) {
            return GPI_INVALID(error, "positions[%d] is %g, %g, %g: each must be within 1e9 of 0",
                               (int)i, positions[i].x, positions[i].y, positions[i].z);
        }
    }
    if (!(def->tolerance > 0)) {
        return GPI_INVALID(error, "tolerance is %g: it must be above 0", def->tolerance);
    }
    gp_status status = gpi_graph_check_length("distance", def->distance, error);
    return status == GP_STATUS_OK ? gpi_graph_check_plane(def->plane, error) : status;
}

gp_status gpi_graph_lay_blocks(gp_tilegraph *graph, const gp_linking_def *def,
                               const gp_vec3 *positions, int32_t count, gp_error *error)
{
    gp_status status = check_blocks(def, positions, count, error);
    if (status != GP_STATUS_OK) {
        return status;
    }
    graph->shape = GPI_SHAPE_BLOCKS;
    graph->plane = def->plane;
    graph->tile_count = count;
    graph->tile_size = 1;
    graph->diagonal = GPI_DIAGONAL;
    graph->directions = GPI_SIDES;

    gpi_blocks *blocks = &graph->blocks;
    blocks->distance = def->distance;
    blocks->tolerance = def->tolerance;
    blocks->positions = gpi_allocate(&graph->allocator, (size_t)count, sizeof *positions);
    blocks->neighbours = gpi_allocate(&graph->allocator, (size_t)count, 4 * sizeof(gp_tile));
    if (blocks->positions && blocks->neighbours) {
        memcpy(blocks->positions, positions, (size_t)count * sizeof *positions);
        blocks->index = sort_into_buckets(graph);
    }
    status = blocks->index ? link_blocks(graph, error) : gpi_out_of_memory(error);
    return status == GP_STATUS_OK ? gpi_graph_allocate_layers(graph, error) : status;
}

gp_status gp_tilegraph_create_from_positions(const gp_linking_def *def, const gp_vec3 *positions,
                                             int32_t position_count, gp_tilegraph **graph,
                                             gp_error *error)
{
    if (!graph) {
        return GPI_INVALID(error, "graph is NULL");
    }
    *graph = NULL;
    if (!def) {
        return GPI_INVALID(error, "def is NULL");
    }
    if (!def->initialised && def->plane == 0) {
        return GPI_INVALID(error, "plane is still 0, and its default is GP_PLANE_XZ: fill def with "
                                  "gp_linking_def_init first");
    }
    gp_status status = gpi_graph_begin(def->allocator, graph, error);
    if (status == GP_STATUS_OK) {
        status = gpi_graph_lay_blocks(*graph, def, positions, position_count, error);
    }
    return gpi_graph_finish(graph, status);
}
