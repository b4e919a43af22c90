/* A ray cast among boxes. A block extends halfway to each of its neighbours, an opaque one has a
 * wall on top, and the ray runs from one block's width above a centre to the same above another.
 * It is cast twice, a hair to either side, so that it may graze a corner but cannot squeeze between
 * two walls that touch. */
#include "block_sight.h"

#include "../tilegraph/blocks.h"
#include "../tilegraph/distance.h"
#include "reach.h"

/* In widths of a block, from its centre. */
#define EYE_HEIGHT 1.0
#define WALL_HEIGHT 2.0
#define FLOOR_OVERLAP 0.2 /* sideways, so that uneven blocks leave no holes */
#define RAY_SHIFT 0x1p-16

/* East, south and up. */
typedef struct block_box {
    double least[3], most[3];
} block_box;

typedef struct block_rays {
    const gp_tilegraph *graph;
    gp_tile ends[2]; /* the lower first, so that rounding is the same both ways */
    double starts[2][3], move[3];
    double width;
    bool heeds_floors;
    gp_tile viewer; /* to find what is nearest to; or GP_NO_TILE to stop once both rays have hit */
    gp_tile hits[2];
} block_rays;

static void read_block_centre(const gp_tilegraph *graph, gp_tile tile, double centre[3])
{
    gp_vec3 point = graph->blocks.positions[tile];
    centre[0] = point.x;
    centre[1] = graph->plane == GP_PLANE_XY ? point.y : point.z;
    centre[2] = graph->plane == GP_PLANE_XY ? point.z : point.y;
}

static bool ray_hits_box(const double start[3], const double move[3], const block_box *box)
{
    double first = 0;
    double last = 1;
    for (int axis = 2; axis >= 0 && first <= last; axis--) {
        if (move[axis] != 0) {
            double one = (box->least[axis] - start[axis]) / move[axis];
            double other = (box->most[axis] - start[axis]) / move[axis];
            first = fmax(first, fmin(one, other));
            last = fmin(last, fmax(one, other));
        } else if (start[axis] < box->least[axis] || start[axis] > box->most[axis]) {
            return false;
        }
    }
    return first <= last;
}

static bool is_nearer_block(const block_rays *rays, gp_tile tile, gp_tile other)
{
    double gap = gpi_block_gap(rays->graph, rays->viewer, tile);
    double other_gap = gpi_block_gap(rays->graph, rays->viewer, other);
    return gap < other_gap || (gap == other_gap && tile < other);
}

static void cast_at_box(block_rays *rays, gp_tile tile, const block_box *box)
{
    for (int i = 0; i < 2; i++) {
        if ((rays->hits[i] == GP_NO_TILE ||
             (rays->viewer != GP_NO_TILE && is_nearer_block(rays, tile, rays->hits[i]))) &&
            ray_hits_box(rays->starts[i], rays->move, box)) {
            rays->hits[i] = tile;
        }
    }
}

/* The coordinate of a box's north, south, west or east side. */
static double *box_side(block_box *box, int direction)
{
    return &(direction & 1 ? box->most : box->least)[direction < GP_DIRECTION_WEST];
}

static block_box wall_box(const block_rays *rays, gp_tile tile, const double centre[3])
{
    block_box box = {{0, 0, centre[2]}, {0, 0, centre[2] + WALL_HEIGHT * rays->width}};
    for (int direction = 0; direction < 4; direction++) {
        int axis = direction < GP_DIRECTION_WEST;
        gp_tile neighbour = rays->graph->blocks.neighbours[4 * tile + direction];
        double other[3];
        other[axis] = centre[axis] + (direction & 1 ? rays->width : -rays->width);
        if (neighbour != GP_NO_TILE) {
            read_block_centre(rays->graph, neighbour, other);
        }
        *box_side(&box, direction) = (centre[axis] + other[axis]) / 2;
    }
    return box;
}

/* Returns whether the cast is over. */
static bool cast_at_block(void *context, gp_tile tile)
{
    block_rays *rays = context;
    const gp_tilegraph *graph = rays->graph;
    double centre[3];
    read_block_centre(graph, tile, centre);
    double lowest = rays->starts[0][2] + (rays->move[2] < 0 ? rays->move[2] : 0);
    bool has_floor = rays->heeds_floors && centre[2] + rays->width / 2 >= lowest;
    bool has_wall = graph->opaque[tile] && tile != rays->ends[0] && tile != rays->ends[1];
    unsigned thin_walls = graph->opaque_side_count > 0 ? graph->opaque_sides[tile] : 0;
    if (!has_floor && !has_wall && thin_walls == 0) {
        return false;
    }
    block_box box = wall_box(rays, tile, centre);
    if (has_wall) {
        cast_at_box(rays, tile, &box);
    }
    for (; thin_walls != 0; thin_walls &= thin_walls - 1) {
        block_box face = box;
        int direction = gpi_lowest_bit(thin_walls);
        *box_side(&face, direction ^ 1) = *box_side(&face, direction);
        cast_at_box(rays, tile, &face);
    }
    if (has_floor) {
        double overlap = FLOOR_OVERLAP * rays->width;
        box = (block_box){
            {box.least[0] - overlap, box.least[1] - overlap, centre[2] - rays->width / 2},
            {box.most[0] + overlap, box.most[1] + overlap, centre[2] + rays->width / 2}};
        cast_at_box(rays, tile, &box);
    }
    return rays->viewer == GP_NO_TILE && rays->hits[0] != GP_NO_TILE && rays->hits[1] != GP_NO_TILE;
}

static block_rays cast_block_rays(const gp_tilegraph *graph, gp_tile from, gp_tile to,
                                  bool heeds_floors, gp_tile viewer)
{
    block_rays rays = {.graph = graph,
                       .ends = {gpi_min(from, to), gpi_max(from, to)},
                       .width = gpi_block_side(graph),
                       .heeds_floors = heeds_floors,
                       .viewer = viewer,
                       .hits = {GP_NO_TILE, GP_NO_TILE}};
    double start[3];
    read_block_centre(graph, rays.ends[0], start);
    read_block_centre(graph, rays.ends[1], rays.move);
    for (int axis = 0; axis < 3; axis++) {
        rays.move[axis] -= start[axis];
    }
    double length = fabs(rays.move[0]) + fabs(rays.move[1]);
    for (int i = 0; i < 2; i++) {
        double shift = length > 0 ? (i == 0 ? RAY_SHIFT : -RAY_SHIFT) * rays.width / length : 0;
        rays.starts[i][0] = start[0] + shift * rays.move[1];
        rays.starts[i][1] = start[1] - shift * rays.move[0];
        rays.starts[i][2] = start[2] + EYE_HEIGHT * rays.width;
    }
    /* No box that the rays meet has its centre farther than this from the line between centres. */
    double margin = 1.1 * graph->blocks.distance;
    gpi_blocks_find_near(graph, graph->blocks.positions[rays.ends[0]],
                         graph->blocks.positions[rays.ends[1]], margin, cast_at_block, &rays);
    return rays;
}

static bool do_block_rays_pass(const gp_tilegraph *graph, gp_tile from, gp_tile to,
                               bool heeds_floors)
{
    block_rays rays = cast_block_rays(graph, from, to, heeds_floors, GP_NO_TILE);
    return rays.hits[0] == GP_NO_TILE || rays.hits[1] == GP_NO_TILE;
}

/* Stairs and slopes hide nothing from one who could walk straight along them. */
bool gpi_is_block_line_clear(const gp_tilegraph *graph, gp_tile from, gp_tile to)
{
    return from == to || do_block_rays_pass(graph, from, to, true) ||
           (gpi_is_within_reach(graph, from, to) && do_block_rays_pass(graph, from, to, false));
}

gp_tile gpi_block_line_end(const gp_tilegraph *graph, gp_tile from, gp_tile to)
{
    block_rays rays = cast_block_rays(graph, from, to, !gpi_is_within_reach(graph, from, to), from);
    GPI_ASSERT(rays.hits[0] != GP_NO_TILE && rays.hits[1] != GP_NO_TILE);
    return rays.hits[is_nearer_block(&rays, rays.hits[0], rays.hits[1])];
}
