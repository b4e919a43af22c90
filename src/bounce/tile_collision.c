/* The cast is Amanatides and Woo's grid traversal, for a box's leading corner: each time that it
 * crosses a grid line, the tiles along that side of the box are tested. */
#include "tile_collision.h"

#include "../base/bits.h"

enum {
    NO_WALL = -2 /* beside a tile, and GP_NO_TILE for the arena's edge */
};

/* Columns or rows, both ends included. They may lie outside the map. */
typedef struct cell_span {
    int32_t low, high;
} cell_span;

/* Rounds down. The bias keeps the shift off negative numbers. */
GPI_INLINE int32_t box_cell(int64_t place)
{
    return (int32_t)((place + 256 * GPI_BOX_TILE) >> 32) - 256;
}

GPI_INLINE cell_span box_span(int64_t place, int64_t size)
{
    return (cell_span){box_cell(place), box_cell(place + size - 1)};
}

/* How far a box goes. It never passes a line before the time that the cast gives for that line. */
GPI_INLINE int64_t box_travel(double velocity, double seconds)
{
    return (int64_t)(velocity * seconds + copysign(0.5, velocity));
}

/* Which way a box is trying to go along an axis: -1, 0 or 1. */
GPI_INLINE int box_sign(const gpi_tile_box *box, int axis)
{
    return box->speed > 0 ? (box->direction[axis] > 0) - (box->direction[axis] < 0) : 0;
}

/* Brings a cell across a seam. Returns false if it is past an edge. */
GPI_INLINE bool wrap_cell(const gpi_wall_map *map, int axis, int32_t *cell)
{
    int32_t count = map->counts[axis];
    if ((uint32_t)*cell < (uint32_t)count) {
        return true;
    }
    *cell = (*cell % count + count) % count;
    return map->wraps[axis];
}

/* Whether the link is cut both ways by which a box, going along an axis, enters a cell of a line.
 */
static bool has_thin_wall(const gpi_wall_map *map, int axis, int sign, int32_t line, int32_t cell)
{
    int32_t before = line - sign;
    if (sign == 0 || !wrap_cell(map, axis, &before)) {
        return false;
    }
    const uint8_t *cuts = map->cuts + map->first + cell * map->strides[!axis];
    int direction = map->forward[axis] ^ (sign < 0);
    return cuts[before * map->strides[axis]] >> direction &
           cuts[line * map->strides[axis]] >> (direction ^ 1) & 1;
}

/* The first wall in one column (axis 0) or row, among the cells of `across`; or NO_WALL. A thin
 * wall counts between two of those, and on the side that a box going the way of `sign` comes to. */
GPI_INLINE gp_tile wall_in_line(const gpi_wall_map *map, int axis, int sign, int32_t line,
                                cell_span across)
{
    if (!wrap_cell(map, axis, &line)) {
        return GP_NO_TILE;
    }
    gp_tile base = map->first + line * map->strides[axis];
    for (int32_t i = across.low; i <= across.high; i++) {
        int32_t cell = i;
        if (!wrap_cell(map, !axis, &cell)) {
            return GP_NO_TILE;
        }
        if (map->solid[base + cell * map->strides[!axis]] ||
            (map->cuts && (has_thin_wall(map, axis, sign, line, cell) ||
                           has_thin_wall(map, !axis, i > across.low, cell, line)))) {
            return base + cell * map->strides[!axis];
        }
    }
    return NO_WALL;
}

/* The cell that a box is about to enter along an axis. Returns false unless it is on that line. */
GPI_INLINE bool next_cell(const gpi_tile_box *box, int axis, int sign, int32_t *cell)
{
    int64_t edge = box->place[axis] + (sign > 0 ? box->size[axis] : 0);
    *cell = box_cell(edge) - (sign < 0);
    return (sign != 0) & ((edge & (GPI_BOX_TILE - 1)) == 0);
}

/* The wall that one side of a box touches: of several, the nearest to the middle of that side. */
GPI_INLINE gp_tile wall_at_side(const gpi_wall_map *map, const gpi_tile_box *box, int axis,
                                int sign)
{
    int32_t line;
    if (!next_cell(box, axis, sign, &line)) {
        return NO_WALL;
    }
    cell_span side = box_span(box->place[!axis], box->size[!axis]);
    int64_t middle = box->place[!axis] + box->size[!axis] / 2;
    int32_t cell = box_cell(middle);
    int32_t stride = middle & GPI_BOX_TILE / 2 ? 1 : -1;
    for (int32_t left = side.high - side.low + 1; left > 0;) {
        if (cell >= side.low && cell <= side.high) {
            gp_tile wall = wall_in_line(map, axis, sign, line, (cell_span){cell, cell});
            if (wall != NO_WALL) {
                return wall;
            }
            left--;
        }
        cell += stride;
        stride = stride > 0 ? -stride - 1 : -stride + 1;
    }
    return map->cuts ? wall_in_line(map, axis, sign, line, side) : NO_WALL; /* a thin wall's end */
}

/* The wall that touches a box corner to corner. */
GPI_INLINE gp_tile wall_at_corner(const gpi_wall_map *map, const gpi_tile_box *box, int east,
                                  int south)
{
    int32_t column;
    int32_t row;
    int touches = next_cell(box, 0, east, &column);
    touches &= next_cell(box, 1, south, &row);
    if (!touches) {
        return NO_WALL;
    }
    gp_tile wall = wall_in_line(map, 0, east, column, (cell_span){row, row});
    return wall != NO_WALL ? wall : wall_in_line(map, 1, south, row, (cell_span){column, column});
}

/* Whether a wall is at one side of a box that has slid `slid` along that side, and is going on the
 * way of `onward`. Tiles that it has left count, as its segment ends when it leaves one. */
static bool is_side_blocked(const gpi_wall_map *map, const gpi_tile_box *box, int axis, int sign,
                            int64_t slid, int onward)
{
    int64_t ahead = slid + onward;
    cell_span side = box_span(box->place[!axis] + (ahead < 0 ? ahead : 0),
                              box->size[!axis] + (ahead < 0 ? -ahead : ahead));
    int32_t line;
    return next_cell(box, axis, sign, &line) &&
           wall_in_line(map, axis, sign, line, side) != NO_WALL;
}

bool gpi_box_is_still_held(const gpi_wall_map *map, const gpi_tile_box *box, double elapsed)
{
    for (int axis = 0; axis < 2; axis++) {
        double velocity = gpi_box_velocity(map, box, !axis);
        int64_t slid = box_travel(velocity, elapsed);
        int onward = (velocity > 0) - (velocity < 0);
        int sign = box_sign(box, axis);
        if (box->is_held[axis] && (!is_side_blocked(map, box, axis, sign, slid, onward) ||
                                   (box->on_hit == GP_HIT_BOUNCE &&
                                    !is_side_blocked(map, box, axis, -sign, slid, onward)))) {
            return false;
        }
    }
    return true;
}

/* Deals with a wall across one axis. A bouncing box with no room to turn is held, with no hit. */
GPI_INLINE void respond_to_wall(gpi_tile_box *box, int axis, gp_tile wall, bool was_held,
                                bool has_room, gpi_box_hits *hits)
{
    if (box->on_hit == GP_HIT_BOUNCE && has_room) {
        box->direction[axis] = -box->direction[axis];
    } else {
        box->is_held[axis] = true;
    }
    if (box->on_hit == GP_HIT_BOUNCE ? has_room : !was_held) {
        hits->tiles[hits->count++] = wall;
    }
}

/* A corner sends a bouncing box back the way that it came. Otherwise it stops one axis only. A
 * sliding box turns into a gap that it has been pressing toward, or else keeps its quicker axis. */
static void respond_to_corner(const gpi_wall_map *map, gpi_tile_box *box, gp_tile wall,
                              const bool was_held[2], gpi_box_hits *hits)
{
    const int signs[2] = {box_sign(box, 0), box_sign(box, 1)};
    if (box->on_hit == GP_HIT_SLIDE) {
        int axis = was_held[0] != was_held[1]
                       ? was_held[0]
                       : fabsf(box->direction[1]) <= fabsf(box->direction[0]);
        respond_to_wall(box, axis, wall, false, false, hits);
        return;
    }
    bool is_tight[2];
    for (int axis = 0; axis < 2; axis++) {
        is_tight[axis] = was_held[axis] || wall_at_side(map, box, axis, -signs[axis]) != NO_WALL;
    }
    if (box->on_hit == GP_HIT_STOP || (!is_tight[0] && !is_tight[1] &&
                                       wall_at_corner(map, box, -signs[0], -signs[1]) == NO_WALL)) {
        respond_to_wall(box, 0, wall, false, true, hits);
        respond_to_wall(box, 1, wall, false, true, hits);
        return;
    }
    int axis = !is_tight[0];
    bool has_room = !is_side_blocked(map, box, axis, -signs[axis], 0, signs[!axis]);
    respond_to_wall(box, axis, wall, false, has_room, hits);
}

/* Most hits are a small box's bounce off the face of a tile, with no other edge on a grid line.
 * This does those with no branch on the axis, and returns false for all else. */
GPI_INLINE bool bounce_off_face(const gpi_wall_map *map, gpi_tile_box *box, gpi_box_hits *hits)
{
    unsigned on_lines = 0; /* bit 2 * axis for the low edge, and the next for the high */
    for (int axis = 0; axis < 2; axis++) {
        on_lines |= (unsigned)((uint32_t)box->place[axis] == 0) << 2 * axis;
        on_lines |= (unsigned)((uint32_t)(box->place[axis] + box->size[axis]) == 0)
                    << (2 * axis + 1);
    }
    const int axis = on_lines > 3;
    const int is_high = box->direction[axis] > 0;
    const int32_t line = box_cell(box->place[axis] + box->size[axis] * is_high) - !is_high;
    const cell_span side = box_span(box->place[!axis], box->size[!axis]);
    if (on_lines != 1U << (2 * axis + is_high) || box->on_hit != GP_HIT_BOUNCE ||
        box->direction[axis] == 0 || box->speed == 0 || map->cuts ||
        (uint32_t)line >= (uint32_t)map->counts[axis] || side.high - side.low > 1 ||
        side.high >= map->counts[!axis]) {
        return false;
    }
    const int32_t middle = box_cell(box->place[!axis] + box->size[!axis] / 2);
    const gp_tile base = map->first + line * map->strides[axis];
    const int32_t cell = middle + !map->solid[base + middle * map->strides[!axis]] *
                                      (side.low + side.high - 2 * middle);
    hits->tiles[0] = base + cell * map->strides[!axis];
    hits->count = map->solid[hits->tiles[0]];
    box->direction[axis] *= (float)(1 - 2 * hits->count);
    return true;
}

void gpi_box_settle(const gpi_wall_map *map, gpi_tile_box *box, gpi_box_hits *hits)
{
    const bool was_held[2] = {box->is_held[0], box->is_held[1]};
    box->is_held[0] = box->is_held[1] = false;
    box->state = GPI_BOX_SETTLED;
    hits->count = 0;
    if (bounce_off_face(map, box, hits)) {
        return;
    }
    for (int axis = 0; axis < 2; axis++) {
        int sign = box_sign(box, axis);
        gp_tile wall = wall_at_side(map, box, axis, sign);
        if (wall != NO_WALL) {
            bool has_room = wall_at_side(map, box, axis, -sign) == NO_WALL;
            respond_to_wall(box, axis, wall, was_held[axis], has_room, hits);
        }
    }
    if (!box->is_held[0] && !box->is_held[1]) {
        gp_tile wall = wall_at_corner(map, box, box_sign(box, 0), box_sign(box, 1));
        if (wall != NO_WALL) {
            respond_to_corner(map, box, wall, was_held, hits);
        }
    }
    if (box->on_hit == GP_HIT_STOP && (box->is_held[0] || box->is_held[1])) {
        box->speed = 0;
        box->is_held[0] = box->is_held[1] = false;
    }
}

/* The nearest place that is in the map, across a seam if it has one. */
static int64_t bring_into_map(const gpi_wall_map *map, int axis, int64_t place, int64_t size)
{
    int64_t length = map->counts[axis] * GPI_BOX_TILE;
    if (place >= 0 && place < length - size) {
        return place;
    }
    if (map->wraps[axis]) {
        return (place % length + length) % length;
    }
    return place < 0 ? 0 : length - size;
}

void gpi_box_advance(const gpi_wall_map *map, gpi_tile_box *box, double seconds)
{
    for (int axis = 0; axis < 2; axis++) {
        int64_t place = box->place[axis] + box_travel(gpi_box_velocity(map, box, axis), seconds);
        box->place[axis] = bring_into_map(map, axis, place, box->size[axis]);
    }
}

/* One axis of a cast. Which way a box goes is hard to foresee, so nothing here branches on it. */
typedef struct cast_axis {
    double velocity;
    double pace;   /* seconds for one fixed-point unit; infinity if it is still */
    double gap;    /* from the leading edge, as the segment starts, to the next grid line */
    double limit;  /* the seconds after which the segment ends, whatever is ahead */
    int64_t trail; /* the last unit of the box, as the segment starts */
    int32_t lead;  /* the foremost cell that the box has entered */
    int32_t step;
} cast_axis;

GPI_INLINE int64_t least_distance(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

GPI_INLINE cast_axis start_cast(const gpi_wall_map *map, const gpi_tile_box *box, int axis,
                                double elapsed)
{
    cast_axis cast = {.velocity = gpi_box_velocity(map, box, axis),
                      .pace = INFINITY,
                      .gap = 1,
                      .limit = INFINITY};
    const int64_t back = -(int64_t)(cast.velocity < 0); /* all ones, or 0 */
    const int64_t inner = box->size[axis] - 1;
    const int64_t front = box->place[axis] + (inner & ~back);
    cast.step = (int32_t)back | 1;
    cast.trail = box->place[axis] + (inner & back);
    cast.lead = box_cell(front + box_travel(cast.velocity, elapsed));
    if (cast.velocity == 0) {
        return cast;
    }
    cast.pace = 1 / fabs(cast.velocity);
    cast.gap =
        (double)((cast.lead * GPI_BOX_TILE + ((GPI_BOX_TILE - 1) & ~back) - front) * cast.step);

    /* It ends at the map's edge, or as the minimum corner crosses a seam. A held box may come free
     * whenever it leaves a tile. */
    const int64_t last = (map->counts[axis] * GPI_BOX_TILE - 1) & ~back;
    int64_t most =
        map->wraps[axis] ? (last - box->place[axis]) * cast.step + 1 : (last - front) * cast.step;
    most = least_distance(most, GPI_SEGMENT_TILES * GPI_BOX_TILE);
    if (box->is_held[!axis]) {
        most = least_distance(most, ((cast.trail ^ ~back) & (GPI_BOX_TILE - 1)) + 1);
    }
    cast.limit = (double)most * cast.pace;
    return cast;
}

/* Takes the leading edge over its next line, at `time`. Returns whether a wall is there. */
GPI_INLINE bool cross_line(const gpi_wall_map *map, int axis, cast_axis *along,
                           const cast_axis *across, double time, bool is_simple)
{
    along->lead += along->step;
    along->gap += (double)GPI_BOX_TILE;
    int32_t trail = box_cell(across->trail + box_travel(across->velocity, time));
    if (is_simple) {
        const uint8_t *line = map->solid + map->first + along->lead * map->strides[axis];
        return line[trail * map->strides[!axis]] | line[across->lead * map->strides[!axis]];
    }
    cell_span side = {gpi_min(trail, across->lead), gpi_max(trail, across->lead)};
    return wall_in_line(map, axis, along->step, along->lead, side) != NO_WALL;
}

/* `is_simple` says that no side of the box is on more than two tiles, and that the map has no
 * seam or cut link. */
GPI_INLINE double cast_to_wall(const gpi_wall_map *map, cast_axis *x, cast_axis *y, bool is_simple)
{
    const double limit = x->limit < y->limit ? x->limit : y->limit;
    for (;;) {
        double x_time = x->gap * x->pace;
        double y_time = y->gap * y->pace;
        double time = x_time < y_time ? x_time : y_time;
        if (time >= limit) {
            return limit;
        }
        if (x_time <= y_time ? cross_line(map, 0, x, y, time, is_simple)
                             : cross_line(map, 1, y, x, time, is_simple)) {
            return time;
        }
    }
}

/* The cells that a cast has passed, and one more at each end, for a wall that holds the box. */
GPI_INLINE uint64_t cells_near_cast(const gpi_wall_map *map, int axis, const cast_axis *cast)
{
    const int32_t low = gpi_min(box_cell(cast->trail), cast->lead) - 1;
    const int32_t high = gpi_max(box_cell(cast->trail), cast->lead) + 1;
    if (high - low > 62 || (map->wraps[axis] && (low < 0 || high >= map->counts[axis]))) {
        return UINT64_MAX;
    }
    const uint64_t cells = (UINT64_C(2) << (high - low)) - 1;
    return cells << ((uint32_t)low & 63) | cells >> ((0 - (uint32_t)low) & 63);
}

double gpi_box_cast(const gpi_wall_map *map, const gpi_tile_box *box, double elapsed,
                    uint64_t nearby[2])
{
    if (box->state != GPI_BOX_SETTLED) {
        nearby[0] = nearby[1] = UINT64_MAX;
        return box->state == GPI_BOX_LAUNCHED ? 0 : INFINITY;
    }
    cast_axis x = start_cast(map, box, 0, elapsed);
    cast_axis y = start_cast(map, box, 1, elapsed);
    const bool is_simple = box->size[0] <= GPI_BOX_TILE && box->size[1] <= GPI_BOX_TILE &&
                           !map->wraps[0] && !map->wraps[1] && !map->cuts;
    const double duration =
        is_simple ? cast_to_wall(map, &x, &y, true) : cast_to_wall(map, &x, &y, false);
    nearby[0] = cells_near_cast(map, 0, &x);
    nearby[1] = cells_near_cast(map, 1, &y);
    return duration;
}

static gp_tile wall_under_box(const gpi_wall_map *map, const int64_t place[2],
                              const int64_t size[2])
{
    cell_span columns = box_span(place[0], size[0]);
    cell_span rows = box_span(place[1], size[1]);
    gp_tile wall = NO_WALL;
    for (int32_t row = rows.low; row <= rows.high && wall == NO_WALL; row++) {
        wall = wall_in_line(map, 1, row > rows.low, row, columns);
    }
    return wall;
}

bool gpi_box_is_in_wall(const gpi_wall_map *map, const gpi_tile_box *box, gp_tile *tile)
{
    *tile = wall_under_box(map, box->place, box->size);
    return *tile != NO_WALL;
}

/* The nearest clear place has, along each axis, the box's own coordinate or one that puts its back
 * to a grid line. This is the move to the `nth` of those, counted the way that it is facing. */
static int64_t push_distance(const gpi_tile_box *box, int axis, int32_t nth)
{
    int32_t lines = box->direction[axis] < 0 ? -nth : nth;
    cell_span span = box_span(box->place[axis], box->size[axis]);
    int64_t place = lines > 0 ? (span.low + lines) * GPI_BOX_TILE
                              : (span.high + 1 + lines) * GPI_BOX_TILE - box->size[axis];
    return lines != 0 ? place - box->place[axis] : 0;
}

typedef struct push_result {
    int64_t place[2];
    double square; /* of the distance, in world units */
} push_result;

static void try_push(const gpi_wall_map *map, const gpi_tile_box *box, const int32_t nth[2],
                     push_result *best)
{
    push_result push = {.square = 0};
    for (int axis = 0; axis < 2; axis++) {
        int64_t distance = push_distance(box, axis, nth[axis]);
        int64_t place = box->place[axis] + distance;
        push.place[axis] = bring_into_map(map, axis, place, box->size[axis]);
        if (push.place[axis] != place && !map->wraps[axis]) {
            return;
        }
        double length = (double)distance / map->scale[axis];
        push.square += length * length;
    }
    if (push.square < best->square && wall_under_box(map, push.place, box->size) == NO_WALL) {
        *best = push;
    }
}

/* It looks in square rings. Of places that are as near, it takes the one that it is facing. */
bool gpi_box_push_out(const gpi_wall_map *map, gpi_tile_box *box)
{
    push_result best = {.square = INFINITY};
    const double least_side = fmin(map->tile_size[0], map->tile_size[1]);
    for (int32_t ring = 1; ring <= gpi_max(map->counts[0], map->counts[1]); ring++) {
        double nearest = (ring - 1) * least_side;
        if (nearest * nearest >= best.square) {
            break;
        }
        const int32_t wide = gpi_min(ring, map->counts[0]);
        const int32_t tall = gpi_min(ring, map->counts[1]);
        for (int32_t y = -tall; y <= tall && wide == ring; y++) {
            try_push(map, box, (const int32_t[]){ring, -y}, &best);
        }
        for (int32_t x = -wide; x <= wide && tall == ring; x++) {
            try_push(map, box, (const int32_t[]){-x, ring}, &best);
            try_push(map, box, (const int32_t[]){-x, -ring}, &best);
        }
        for (int32_t y = -tall; y <= tall && wide == ring; y++) {
            try_push(map, box, (const int32_t[]){-ring, -y}, &best);
        }
    }
    if (best.square < INFINITY) {
        memcpy(box->place, best.place, sizeof box->place);
    }
    return best.square < INFINITY;
}
