/* A box among wall tiles: swept AABB collision, worked out ahead of time.
 *
 * A box's path is a chain of straight segments. Each starts at an exact place, and ends at a wall
 * or after GPI_SEGMENT_TILES. Where it ends depends only on where it starts, so the path is the
 * same however time is cut into steps.
 *
 * Places and sizes are in fixed point, with tiles of size 1, and axis 0 is x. A box that only
 * touches a tile does not overlap it, so it fits a gap of its own size, and no seam can catch it.
 */
#ifndef GPI_TILE_COLLISION_H
#define GPI_TILE_COLLISION_H

#include "arena.h"

#define GPI_BOX_TILE (INT64_C(1) << 32) /* one tile, in fixed point */

enum {
    GPI_SEGMENT_TILES = 16,
    GPI_BOX_LEAST_SIZE = 2 /* a point is a tiny box, or it could run along a seam inside a wall */
};

/* The grid, with both axes pointing the way that the world's do. */
typedef struct gpi_wall_map {
    const uint8_t *solid;
    const uint8_t *cuts; /* NULL if no link is cut */
    int forward[2];      /* the direction in which each axis points */
    gp_tile first;       /* the tile at the minimum corner */
    int32_t strides[2];  /* from a tile to the next along each axis */
    int32_t counts[2];
    bool wraps[2];
    double corner[2];    /* the least, in world units */
    double tile_size[2]; /* world units */
    double scale[2];     /* fixed-point units to a world unit */
} gpi_wall_map;

/* These numbers are stored in snapshots. */
enum {
    GPI_BOX_SETTLED,  /* it has dealt with the walls that it touches */
    GPI_BOX_LAUNCHED, /* it has yet to */
    GPI_BOX_BURIED    /* it is in a wall, and the map has no room for it */
};

typedef struct gpi_tile_box {
    int64_t place[2]; /* of the minimum corner, as the segment starts */
    int64_t size[2];
    double start;       /* on the arena's clock; 0 for a box at rest */
    float direction[2]; /* of length 1; it is kept while a wall holds an axis still */
    float speed;
    uint8_t on_hit;
    uint8_t state;
    uint8_t is_held[2]; /* a wall keeps it from moving along this axis */
} gpi_tile_box;

/* The walls that a box meets at one moment. */
typedef struct gpi_box_hits {
    gp_tile tiles[4]; /* GP_NO_TILE for the arena's edge; a corner is listed twice */
    int count;
} gpi_box_hits;

/* In fixed-point units per second. */
static inline double gpi_box_velocity(const gpi_wall_map *map, const gpi_tile_box *box, int axis)
{
    bool moves = box->state == GPI_BOX_SETTLED && !box->is_held[axis];
    return moves ? (double)box->direction[axis] * box->speed * map->scale[axis] : 0;
}

/* Starts the segment afresh `seconds` along it, within the map. The caller sets `start`. */
void gpi_box_advance(const gpi_wall_map *map, gpi_tile_box *box, double seconds);

/* Bounces, stops or slides a box at the start of its segment, so that nothing is in its way. */
void gpi_box_settle(const gpi_wall_map *map, gpi_tile_box *box, gpi_box_hits *hits);

/* The length of the segment in seconds, given that the first `elapsed` of them are behind it.
 * Infinity for a box at rest. `nearby` gets the columns and the rows in which an edit could matter,
 * as bit i for those that are i, modulo 64. */
double gpi_box_cast(const gpi_wall_map *map, const gpi_tile_box *box, double elapsed,
                    uint64_t nearby[2]);

/* Whether the walls that hold a box are all still there, `elapsed` seconds along its segment. */
bool gpi_box_is_still_held(const gpi_wall_map *map, const gpi_tile_box *box, double elapsed);

/* Whether a box overlaps a wall as its segment starts; and if so, which. */
bool gpi_box_is_in_wall(const gpi_wall_map *map, const gpi_tile_box *box, gp_tile *tile);

/* Moves a box to the nearest place that is clear of walls. Returns false if there is none. */
bool gpi_box_push_out(const gpi_wall_map *map, gpi_tile_box *box);

#endif
