/* What a guard sees, and which target it picks. */
#include "guards.h"

#include "../sight/cone.h"

#include <gridplay/sight.h>

gpi_target gpi_target_at(const gp_patrol *patrol, gp_vec3 position)
{
    const gp_tilegraph *graph = patrol->mover.graph;
    gp_tile tile = patrol->hosted ? GP_NO_TILE : gp_tilegraph_locate(graph, &position);
    if (tile != GP_NO_TILE) {
        gp_vec3 centre = gpi_graph_position(graph, tile);
        position = gpi_is_place(centre) ? centre : position;
    }
    return (gpi_target){position, gpi_patrol_ground(patrol, position), tile};
}

static bool sees(const gp_patrol *patrol, int32_t row, int32_t target, float range)
{
    const gpi_target *place = &patrol->targets[target];
    if (!(patrol->targets_in_play >> target & 1) ||
        !gpi_is_in_range(patrol->eyes[row].place, place->ground, range)) {
        return false;
    }
    if (patrol->hosted) {
        return !(patrol->hosted[row].hidden >> target & 1);
    }
    return gp_sight_is_clear(patrol->mover.graph, patrol->mover.rows[row].tile, place->tile);
}

static bool notices(const gp_patrol *patrol, int32_t row, int32_t target)
{
    const gpi_mind *mind = &patrol->minds[row];
    const gpi_post *post = &patrol->posts[row];
    const gpi_target *place = &patrol->targets[target];
    gp_vec2 eye = patrol->eyes[row].place;
    bool is_ahead = gpi_mind_is_engaged(mind) ||
                    gpi_is_in_cone(mind->facing, post->cone_cosine, (double)place->ground.x - eye.x,
                                   (double)place->ground.y - eye.y);
    return is_ahead && sees(patrol, row, target, post->notice_range) &&
           (gpi_is_in_range(eye, place->ground, post->attack_range) ||
            gpi_guard_can_follow(patrol, row, place));
}

/* Of targets that are equally near, the lowest number wins. */
int32_t gpi_guard_pick_target(const gp_patrol *patrol, int32_t row)
{
    const gpi_mind *mind = &patrol->minds[row];
    if (mind->target != GPI_NOBODY &&
        sees(patrol, row, mind->target, patrol->posts[row].give_up_range)) {
        return mind->target;
    }
    int32_t nearest = GPI_NOBODY;
    float least = INFINITY;
    for (uint32_t left = patrol->targets_in_play; left != 0; left &= left - 1) {
        int32_t target = gpi_lowest_bit(left);
        float square = gpi_square_distance(patrol->eyes[row].place, patrol->targets[target].ground);
        if (square < least && target != mind->target && notices(patrol, row, target)) {
            nearest = target;
            least = square;
        }
    }
    return nearest;
}

void gpi_guard_set_watch(gp_patrol *patrol, int32_t row)
{
    const gpi_mind *mind = &patrol->minds[row];
    float watch = gpi_square_range(patrol->posts[row].notice_range);
    if (gpi_mind_is_engaged(mind) || mind->has_heard) {
        watch = INFINITY;
    } else if (gpi_mind_is_heedless(mind)) {
        watch = -1;
    }
    patrol->eyes[row].watch = watch;
}

void gpi_guard_refresh(gp_patrol *patrol, int32_t row)
{
    if (patrol->hosted) {
        gpi_guard_place(patrol, row, patrol->hosted[row].position);
    } else {
        gp_tile tile = patrol->mover.rows[row].tile;
        patrol->eyes[row].place =
            gpi_patrol_ground(patrol, gpi_graph_position(patrol->mover.graph, tile));
    }
    gpi_guard_set_watch(patrol, row);
}
