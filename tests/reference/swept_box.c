#include "swept_box.h"

#include <math.h>
#include <stdbool.h>

static const double skin = 1e-9;

/* A ring of walls stands round the map. */
static bool is_wall(const gp_tilegraph *graph, int32_t x, int32_t y)
{
    gp_tile tile = gp_tilegraph_tile_at(graph, x, y);
    return tile == GP_NO_TILE || gp_tilegraph_layer(graph, GP_LAYER_SOLID, NULL)[tile];
}

/* Whether the links between a tile and the next along an axis are cut both ways. */
static bool has_thin_wall(const gp_tilegraph *graph, int32_t x, int32_t y, int axis)
{
    gp_tile tile = gp_tilegraph_tile_at(graph, x, y);
    gp_tile next = gp_tilegraph_tile_at(graph, x + !axis, y + axis);
    return !is_wall(graph, x, y) && !is_wall(graph, x + !axis, y + axis) &&
           !gp_tilegraph_can_step(graph, tile, next) && !gp_tilegraph_can_step(graph, next, tile);
}

int swept_box_is_in_wall(const swept_box *box, const gp_tilegraph *graph, double depth)
{
    for (int32_t y = (int32_t)floor(box->place[1] + depth);
         y < box->place[1] + box->size[1] - depth; y++) {
        for (int32_t x = (int32_t)floor(box->place[0] + depth);
             x < box->place[0] + box->size[0] - depth; x++) {
            if (is_wall(graph, x, y) ||
                (x + 1 < box->place[0] + box->size[0] - depth && has_thin_wall(graph, x, y, 0)) ||
                (y + 1 < box->place[1] + box->size[1] - depth && has_thin_wall(graph, x, y, 1))) {
                return true;
            }
        }
    }
    return false;
}

/* When the box enters a tile, and across which axis; infinity if it never does. A `side` of 0 or 1
 * stands for only the tile's far side along that axis. */
static double entry_time(const swept_box *box, const double velocity[2], const int32_t cell[2],
                         int side, int *axis)
{
    double enters = -INFINITY;
    double leaves = INFINITY;
    for (int i = 0; i < 2; i++) {
        double low = cell[i] + (i == side) - box->size[i] - box->place[i];
        double high = cell[i] + 1 - box->place[i];
        if (velocity[i] == 0) {
            leaves = low < -skin && high > skin ? leaves : -INFINITY;
            continue;
        }
        double first = (velocity[i] > 0 ? low : high) / velocity[i];
        *axis = first > enters ? i : *axis;
        enters = fmax(enters, first);
        leaves = fmin(leaves, (velocity[i] > 0 ? high - skin : low + skin) / velocity[i]);
    }
    return enters < leaves && leaves > 0 && enters > -1e-6 ? fmax(enters, 0) : INFINITY;
}

static double first_hit(const swept_box *box, const double velocity[2], const gp_tilegraph *graph,
                        int *axis)
{
    double soonest = INFINITY;
    for (int32_t y = -1; y <= gp_tilegraph_height(graph); y++) {
        for (int32_t x = -1; x <= gp_tilegraph_width(graph); x++) {
            for (int side = -1; side < 2; side++) {
                int across = 0;
                double time = (side < 0 ? is_wall(graph, x, y) : has_thin_wall(graph, x, y, side))
                                  ? entry_time(box, velocity, (int32_t[]){x, y}, side, &across)
                                  : INFINITY;
                *axis = time < soonest ? across : *axis;
                soonest = fmin(soonest, time);
            }
        }
    }
    return soonest;
}

/* Stills each axis along which a sliding box is blocked, and returns when it next leaves a tile. */
static double slide(const swept_box *box, const gp_tilegraph *graph, double velocity[2])
{
    for (int i = 0; i < 2; i++) {
        swept_box pushed = *box;
        pushed.place[i] += copysign(4 * skin, velocity[i]);
        velocity[i] = swept_box_is_in_wall(&pushed, graph, 2 * skin) ? 0 : velocity[i];
    }
    int i = velocity[0] == 0;
    double back = box->place[i] + (velocity[i] < 0 ? box->size[i] : 0);
    double line = velocity[i] < 0 ? ceil(back - skin) - 1 : floor(back + skin) + 1;
    return velocity[i] != 0 ? (line - back) / velocity[i] : INFINITY;
}

int swept_box_step(swept_box *box, const gp_tilegraph *graph, double seconds)
{
    int hits = 0;
    while (seconds > 0) {
        double velocity[2] = {box->velocity[0], box->velocity[1]};
        double time =
            fmin(seconds, box->on_hit == GP_HIT_SLIDE ? slide(box, graph, velocity) : INFINITY);
        int axis = 0;
        double hit = first_hit(box, velocity, graph, &axis);
        box->place[0] += velocity[0] * fmin(time, hit);
        box->place[1] += velocity[1] * fmin(time, hit);
        seconds -= fmin(time, hit);
        hits += hit < time;
        if (hit < time && box->on_hit == GP_HIT_BOUNCE) {
            box->velocity[axis] = -box->velocity[axis];
        } else if (hit < time && box->on_hit == GP_HIT_STOP) {
            box->velocity[0] = box->velocity[1] = 0;
        }
    }
    return hits;
}
