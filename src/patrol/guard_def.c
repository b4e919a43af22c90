/* A guard's definition: its defaults, and what it may hold. */
#include "patrol.h"

void gp_guard_def_init(gp_guard_def *def)
{
    if (def) {
        *def = (gp_guard_def){.facing = {1, 0},
                              .speed = GP_AUTO,
                              .chase_speed = GP_AUTO,
                              .pattern = GP_PATTERN_SAMPLED,
                              .scale = GP_AUTO,
                              .sample_size = 3,
                              .notice_range = GP_AUTO,
                              .cone_cosine = -1,
                              .give_up_range = GP_AUTO,
                              .attack_range = GP_AUTO,
                              .leash_radius = INFINITY,
                              .memory = 2,
                              .cooldown = 1,
                              .target_id = GP_NO_ID,
                              .target_team = -1,
                              .team = GPI_GUARD_TEAM,
                              .initialised = 1};
    }
}

static float speed_of_one_tile(const gp_patrol *patrol)
{
    return patrol->graph ? patrol->behaviour.crowd->unit : 1;
}

gp_status gpi_guard_settings_check(const gp_patrol *patrol, const gpi_guard_settings *settings,
                                   gp_error *error)
{
    if (!gpi_is_guard_point(settings->home)) {
        return GPI_INVALID(error, "home must be from -1e9 to 1e9");
    }
    if (!gpi_is_facing(settings->facing)) {
        return GPI_INVALID(error, "facing must be finite, and not 0, 0");
    }
    if (!patrol->graph && gpi_watches_members(settings)) {
        return GPI_INVALID(error, "target_id or target_team is set, and the patrol has no crowd");
    }
    float top_speed = GP_MAX_WALK_SPEED * speed_of_one_tile(patrol);
    float notice = settings->notice_range;
    bool is_valid =
        gpi_check_range("speed", settings->speed, 0, top_speed, error) &&
        gpi_check_range("chase_speed", settings->chase_speed, 0, top_speed, error) &&
        gpi_check_range("attack_range", settings->attack_range, 0, INFINITY, error) &&
        gpi_check_range("notice_range", notice, 0, INFINITY, error) &&
        gpi_check_range("give_up_range", settings->give_up_range, notice, INFINITY, error) &&
        gpi_check_range("leash_radius", settings->leash_radius, 0, INFINITY, error) &&
        gpi_check_range("cone_cosine", settings->cone_cosine, -1, 1, error) &&
        gpi_check_range("target_id", settings->target_id, GP_NO_ID, INT32_MAX, error) &&
        gpi_check_range("target_team", settings->target_team, -1, GP_MAX_TEAMS - 1, error);
    return is_valid ? GP_STATUS_OK : GP_STATUS_INVALID_ARGUMENT;
}

static float given_or(float given, float usual)
{
    return given == GP_AUTO ? usual : given;
}

static gpi_guard_settings settings_from_def(const gp_patrol *patrol, const gp_guard_def *def)
{
    float tile = patrol->unit;
    float attack = given_or(def->attack_range, 1.5F * tile);
    if (attack > 0 && patrol->graph && patrol->behaviour.crowd->state.queue) {
        attack = fmaxf(attack, tile); /* it can come no nearer to a member */
    }
    float farthest = def->give_up_range >= 0 ? def->give_up_range : INFINITY;
    float notice = given_or(def->notice_range, fminf(fmaxf(5 * tile, attack), farthest));
    float speed = given_or(def->speed, speed_of_one_tile(patrol));
    return (gpi_guard_settings){
        .wait = gpi_moments(def->wait),
        .memory = gpi_moments(def->memory),
        .cooldown = gpi_moments(def->cooldown),
        .home = def->home,
        .facing = def->facing,
        .speed = speed,
        .chase_speed = given_or(def->chase_speed, fmaxf(2 * speed_of_one_tile(patrol), speed)),
        .notice_range = notice,
        .give_up_range = given_or(def->give_up_range, fmaxf(7 * tile, 1.4F * notice)),
        .attack_range = attack,
        .leash_radius = def->leash_radius,
        .cone_cosine = def->cone_cosine,
        .reverses = def->reverses != 0,
        .user = def->user,
        .target_id = def->target_id,
        .target_team = def->target_team};
}

/* Checks a guard as a member of the crowd, and moves its home to the centre of its tile. */
static gp_status check_guard_as_member(gp_patrol *patrol, gpi_guard_settings *settings,
                                       gp_walker_def *walker, gp_error *error)
{
    gp_walkers *crowd = patrol->behaviour.crowd;
    gp_vec3 *home = &settings->home;
    walker->tile = gp_tilegraph_locate(patrol->graph, home);
    if (walker->tile != GP_NO_TILE) {
        *home = gpi_graph_position(patrol->graph, walker->tile);
    }
    if (walker->tile == GP_NO_TILE || !gpi_is_guard_point(*home)) {
        return GPI_INVALID(error, "home is %g, %g, %g, which is off the map", home->x, home->y,
                           home->z);
    }
    gp_status status = gpi_behaviour_check_member(&patrol->behaviour, walker, error);
    if (status == GP_STATUS_OK && gpi_crowd_check_tile(crowd, walker, NULL) != GP_STATUS_OK) {
        return GPI_FAIL(error, GP_STATUS_START_BLOCKED, "home is on tile %d, which is solid",
                        (int)walker->tile);
    }
    return status;
}

gp_status gpi_guard_def_read(gp_patrol *patrol, const gp_guard_def *def, const gp_rng *rng,
                             gpi_guard_settings *settings, gp_walker_def *walker, gp_error *error)
{
    if (!def->initialised) {
        return GPI_INVALID(error,
                           "def has fields that are still 0: fill it with gp_guard_def_init first");
    }
    const double longest = GPI_LONGEST_GUARD_TIME;
    if (!gpi_check_range("wait", def->wait, 0, longest, error) ||
        !gpi_check_range("memory", def->memory, 0, longest, error) ||
        !gpi_check_range("cooldown", def->cooldown, GPI_SHORTEST_COOLDOWN, longest, error)) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    *settings = settings_from_def(patrol, def);
    *walker = (gp_walker_def){.speed = settings->speed,
                              .hop_height = def->hop_height,
                              .user = def->user,
                              .profile = def->profile,
                              .team = def->team,
                              .stands_firm = def->stands_firm,
                              .slowed_by_cost = def->slowed_by_cost};
    gp_status status = gpi_guard_settings_check(patrol, settings, error);
    if (status == GP_STATUS_OK) {
        status = patrol->graph ? check_guard_as_member(patrol, settings, walker, error)
                               : gpi_pool_check_room(&patrol->arrays.pool, error);
    }
    return status == GP_STATUS_OK ? gpi_waypoints_check(patrol, def, rng, settings, error) : status;
}
