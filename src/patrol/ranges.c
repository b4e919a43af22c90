/* What is in range, in line of sight, in reach of a strike, and within a leash. */
#include "patrol.h"

#include "../sight/reach.h"

#include <gridplay/sight.h>

/* An attack range of fewer tiles is melee. */
#define GPI_SHOOTING_TILES 2

/* So much height never counts, as a body's origin may be at its feet or its head. */
#define GPI_BODY_TILES 2

gpi_location gpi_point_location(const gp_patrol *patrol, gp_vec3 point)
{
    gp_tile tile = patrol->graph ? gp_tilegraph_locate(patrol->graph, &point) : GP_NO_TILE;
    if (tile != GP_NO_TILE) {
        gpi_location centre = gpi_tile_location(patrol->graph, tile, 1);
        if (gpi_is_guard_point(centre.position)) {
            return centre;
        }
    }
    return (gpi_location){point, gpi_patrol_ground(patrol, point), GP_NO_TILE, 1};
}

gpi_sightline gpi_sightline_between(const gp_patrol *patrol, const gpi_location *from,
                                    const gpi_location *to)
{
    gp_tile tiles[2] = {from->tile, to->tile};
    gp_vec2 ends[2] = {from->ground, to->ground};
    if (from->size + to->size > 2 && to->tile != GP_NO_TILE) {
        gpi_nearest_unit_tiles(patrol->graph, tiles, from->size, to->size);
        ends[0] = gpi_tile_location(patrol->graph, tiles[0], 1).ground;
        ends[1] = gpi_tile_location(patrol->graph, tiles[1], 1).ground;
    }
    gp_vec2 gap = gpi_patrol_offset(patrol, ends[0], ends[1]);
    gpi_sightline line = {.offset = gap, .from = tiles[0], .to = tiles[1]};
    line.square = gap.x * gap.x + gap.y * gap.y;
    line.height = patrol->plane == GP_PLANE_XY ? to->position.z - from->position.z
                                               : to->position.y - from->position.y;
    return line;
}

/* With a few roundings to spare, so that a point on the very edge is inside. */
static float square_of_range(const gp_patrol *patrol, float range)
{
    return (range + patrol->slack) * (range + patrol->slack) * (1 + 0x1p-20F);
}

bool gpi_is_in_range(const gp_patrol *patrol, const gpi_sightline *line, float range)
{
    float height = fabsf(line->height);
    return line->square <= square_of_range(patrol, range) &&
           (height <= range || height <= GPI_BODY_TILES * patrol->unit);
}

bool gpi_is_in_sight(const gp_patrol *patrol, const gpi_sightline *line, float range)
{
    return gpi_is_in_range(patrol, line, range) &&
           (!patrol->graph || gp_sight_is_clear(patrol->graph, line->from, line->to));
}

bool gpi_can_strike(const gpi_guard *guard, const gpi_sightline *line, float stretch)
{
    const gp_patrol *patrol = guard->patrol;
    float range = guard->settings->attack_range;
    if (!gpi_is_in_sight(patrol, line, fminf(range * stretch, guard->settings->give_up_range))) {
        return false;
    }
    bool shoots = range + patrol->slack >= GPI_SHOOTING_TILES * patrol->unit;
    return !patrol->graph || shoots || gpi_is_within_reach(patrol->graph, line->from, line->to);
}

bool gpi_is_in_circle(const gp_patrol *patrol, gp_vec2 centre, float radius, gp_vec2 point)
{
    gp_vec2 gap = gpi_patrol_offset(patrol, centre, point);
    return radius >= 0 && gap.x * gap.x + gap.y * gap.y <= square_of_range(patrol, radius);
}

bool gpi_is_on_leash(const gpi_guard *guard, gp_vec2 point, float extra)
{
    gp_vec2 home = gpi_patrol_ground(guard->patrol, guard->settings->home);
    return gpi_is_in_circle(guard->patrol, home, guard->settings->leash_radius + extra, point);
}

/* A guard on the leash's very end may still go back inside. */
bool gpi_is_held_back(const gpi_guard *guard, gp_vec2 point)
{
    const gp_patrol *patrol = guard->patrol;
    float leash = guard->settings->leash_radius;
    gp_vec2 eye = gpi_guard_location(guard).ground;
    gp_vec2 gap = gpi_patrol_offset(patrol, gpi_patrol_ground(patrol, guard->settings->home), eye);
    return gap.x * gap.x + gap.y * gap.y >= leash * leash &&
           !(gpi_is_on_leash(guard, eye, 0) && gpi_is_on_leash(guard, point, 0));
}
