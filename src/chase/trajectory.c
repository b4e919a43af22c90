/* Where a chaser or its target is at any moment of a step, on the ground and in tiles. */
#include "chase.h"

enum {
    SAMPLES_PER_TILE = 32, /* of a move that does not keep to links */
    MOST_TILE_SAMPLES = 65536
};

static float clamp_inside(float value, float least, float most, float inset)
{
    return value < least + inset ? least + inset : value > most - inset ? most - inset : value;
}

gp_tile gpi_chase_locate(const gp_tilegraph *graph, gp_vec3 point)
{
    gp_tile tile = gp_tilegraph_locate(graph, &point);
    if (tile != GP_NO_TILE || graph->shape == GPI_SHAPE_BLOCKS) {
        return tile;
    }
    /* Just inside the centres of the first tile and the last, even hexes leave no gap. */
    gp_vec2 least = gpi_ground_of(graph, gpi_graph_position(graph, 0));
    gp_vec2 most = gpi_ground_of(graph, gpi_graph_position(graph, graph->tile_count - 1));
    gp_vec2 ground = gpi_ground_of(graph, gpi_wrap_point(graph, point));
    float inset = gpi_ground_unit(graph) / 16;
    point = gpi_ground_to_world(graph, (gp_vec2){clamp_inside(ground.x, least.x, most.x, inset),
                                                 clamp_inside(ground.y, least.y, most.y, inset)});
    return gp_tilegraph_locate(graph, &point);
}

/* A free move is cut into short parts, counted back from its end so that they do not depend on
 * frames. Each has the tile where it ends. */
static gp_tile sample_tile(const gp_tilegraph *graph, const gpi_trajectory *trajectory,
                           gpi_moment moment, gpi_moment *until)
{
    double unit = gpi_ground_unit(graph);
    gp_vec2 velocity = gpi_ground_of(graph, trajectory->motion.velocity);
    double speed = fabs((double)velocity.x) + fabs((double)velocity.y);
    if (speed > 0) {
        double parts = speed * (double)trajectory->duration * SAMPLES_PER_TILE / unit + 1;
        gpi_moment part = trajectory->duration / (gpi_moment)fmin(parts, MOST_TILE_SAMPLES) + 1;
        moment += (trajectory->motion.due - moment) % part;
        *until = moment < *until ? moment : *until;
    } else {
        moment = trajectory->motion.due;
    }
    float inset = (float)(unit * (trajectory->size - 1) / 2);
    gp_vec3 corner = gpi_ground_to_world(graph, (gp_vec2){inset, inset});
    gp_vec3 point = gpi_trajectory_point(trajectory, moment);
    point = (gp_vec3){point.x - corner.x, point.y - corner.y, point.z - corner.z};
    gp_tile tile = gpi_chase_locate(graph, point);
    return tile == GP_NO_TILE ? trajectory->tile : tile;
}

gp_tile gpi_trajectory_tile(const gp_tilegraph *graph, const gpi_trajectory *trajectory,
                            gpi_moment moment, gpi_moment *until)
{
    const gpi_member *member = trajectory->member;
    if (!member || member->state == GP_WALKER_SLIDING) {
        return sample_tile(graph, trajectory, moment, until);
    }
    if (gpi_member_is_in_step(member) && member->due < GPI_NEVER) {
        gpi_moment last_early = (member->due - member->duration / 2 - 1) | 1;
        *until = moment <= last_early && last_early < *until ? last_early : *until;
    }
    return gpi_member_nearer_end(member, moment);
}
