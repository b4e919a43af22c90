/* A guard's definition: its defaults, and what it may hold. */
#include "guards.h"

void gp_guard_def_init(gp_guard_def *def)
{
    if (def) {
        *def = (gp_guard_def){.facing = {1, 0},
                              .speed = 1,
                              .chase_speed = 2,
                              .pattern = GP_PATTERN_SAMPLED,
                              .scale = 1,
                              .sample_size = 3,
                              .notice_range = 5,
                              .cone_cosine = -1,
                              .give_up_range = 7,
                              .attack_range = 1.5F,
                              .leash_radius = INFINITY,
                              .memory = 2,
                              .cooldown = 1};
    }
}

/* Explains a number that is out of its range, or NaN. */
static inline bool is_between(const char *name, double value, double least, double most,
                              gp_error *error)
{
    bool is_in = value >= least && value <= most;
    if (!is_in) {
        gpi_explain(error, "%s is %g: it must be from %g to %g", name, value, least, most);
    }
    return is_in;
}

gp_status gpi_post_check(const gp_patrol *patrol, const gpi_post *post, gp_error *error)
{
    if (!gpi_is_place(post->home)) {
        return GPI_INVALID(error, "home must be from -1e9 to 1e9");
    }
    if (!gpi_is_facing(post->facing)) {
        return GPI_INVALID(error, "facing must be finite, and not 0, 0");
    }
    float top_speed = GP_MAX_WALK_SPEED * patrol->mover.graph->tile_size;
    bool is_sound =
        is_between("speed", post->speed, 0, top_speed, error) &&
        is_between("chase_speed", post->chase_speed, 0, top_speed, error) &&
        is_between("notice_range", post->notice_range, 0, INFINITY, error) &&
        is_between("give_up_range", post->give_up_range, post->notice_range, INFINITY, error) &&
        is_between("attack_range", post->attack_range, 0, INFINITY, error) &&
        is_between("leash_radius", post->leash_radius, 0, INFINITY, error) &&
        is_between("cone_cosine", post->cone_cosine, -1, 1, error);
    return is_sound ? GP_STATUS_OK : GP_STATUS_INVALID_ARGUMENT;
}

/* Moves a post's home to the centre of its tile. */
static gp_status settle(const gp_tilegraph *graph, gpi_post *post, gp_tile *tile, gp_error *error)
{
    *tile = gp_tilegraph_locate(graph, &post->home);
    if (*tile != GP_NO_TILE) {
        post->home = gpi_graph_position(graph, *tile);
    }
    if (*tile == GP_NO_TILE || !gpi_is_place(post->home)) {
        return GPI_INVALID(error, "home is %g, %g, %g, which is off the map", post->home.x,
                           post->home.y, post->home.z);
    }
    if (graph->solid[*tile]) {
        return GPI_FAIL(error, GP_STATUS_START_BLOCKED, "home is on tile %d, which is solid",
                        (int)*tile);
    }
    return GP_STATUS_OK;
}

gp_status gpi_post_from_def(const gp_patrol *patrol, const gp_guard_def *def, const gp_rng *rng,
                            gpi_post *post, gp_tile *tile, gp_error *error)
{
    if (!is_between("wait", def->wait, 0, GPI_LONGEST_TIME, error) ||
        !is_between("memory", def->memory, 0, GPI_LONGEST_TIME, error) ||
        !is_between("cooldown", def->cooldown, GPI_SHORTEST_COOLDOWN, GPI_LONGEST_TIME, error)) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    *post = (gpi_post){.wait = gpi_moments(def->wait),
                       .memory = gpi_moments(def->memory),
                       .cooldown = gpi_moments(def->cooldown),
                       .home = def->home,
                       .facing = def->facing,
                       .speed = def->speed,
                       .chase_speed = def->chase_speed,
                       .notice_range = def->notice_range,
                       .give_up_range = def->give_up_range,
                       .attack_range = def->attack_range,
                       .leash_radius = def->leash_radius,
                       .cone_cosine = def->cone_cosine,
                       .reverses = def->reverses != 0};
    const gp_tilegraph *graph = patrol->mover.graph;
    *tile = 0;
    gp_status status = gpi_post_check(patrol, post, error);
    if (status == GP_STATUS_OK && !patrol->hosted) {
        status = settle(graph, post, tile, error);
    }
    if (status == GP_STATUS_OK) {
        status = gpi_waypoints_check(def, post, graph->plane, rng, &post->waypoint_count, error);
    }
    return status;
}
