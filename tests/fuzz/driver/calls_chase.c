/* The calls of chase.h and keymap.h. */
#include "driver.h"

gp_status renew_chase(const handles *on)
{
    gp_chase_def def;
    INIT(gp_chase_def_init, &def);
    def.capacity = any_capacity();
    def.queue = any_int(0, 1);
    def.turn_based = any_int(0, 1);
    def.catch_radius = choose(2) ? GP_AUTO : any_length(2);
    def.near_radius = choose(2) ? GP_AUTO : any_length(4);
    def.report_steps = any_int(0, 1);
    def.report_beside = any_int(0, 1);
    gp_chase *made = NULL;
    gp_status status = TRY(gp_chase_create(on->graph, OR_NULL(&def), OR_NULL(&made), any_error()));
    REPLACE(driver.own.chase, made, gp_chase_destroy);
    return status;
}

gp_status add_chaser(gp_chase *chase)
{
    gp_chaser_def def;
    INIT(gp_chaser_def_init, &def);
    def.tile = choose(2) ? GP_NO_TILE : any_map_tile();
    def.spawn_distance = any_length(4);
    def.target = any_int(0, 1);
    def.way = any_int(GP_WAY_SHORTEST, GP_WAY_WANDER);
    def.random_chance = any_float(0, 1);
    def.term = any_float(0, 1);
    def.speed = any_length(4);
    def.hop_height = any_length(1);
    def.stop_beside = any_int(0, 1);
    def.profile = choose(4) == 3 ? any_int(0, 2) : 0;
    def.team = any_int(0, 2);
    def.stands_firm = any_int(0, 1);
    def.slowed_by_cost = any_int(0, 1);
    def.target_id = choose(4) == 3 ? any_id(CHASE) : GP_NO_ID;
    def.target_team = choose(4) == 3 ? any_int(0, 2) : -1;
    gp_id id;
    return TRY(gp_chase_add(chase, OR_NULL(&def), any_rng(), OR_NULL(&id), any_error()));
}

static gp_status read_chase(const gp_chase *chase)
{
    gp_vec3 position;
    int32_t count;
    gp_keymap keymap = {any_int(0, 3), any_int(0, 3), any_int(0, 3), any_int(0, 3)};
    TRY(gp_chase_position(chase, any_id(CHASE), OR_NULL(&position)));
    READ(gp_chase_events(chase, OPTIONAL(&count)));
    READ(gp_chase_positions(chase, OPTIONAL(&count)));
    READ(gp_chase_ids(chase, OPTIONAL(&count)));
    READ(gp_chase_walkers(chase));
    READ(gp_keymap_direction(OR_NULL(&keymap), any_int(0, 3)));
    READ(gp_keymap_key(OR_NULL(&keymap), any_int(0, 3)));
    return read_walkers(gp_chase_walkers(chase), CHASE);
}

/* A chase that comes to a crowd with a walker in it, plays a step and goes. */
static gp_status visit_crowd(const handles *on)
{
    gp_walkers_def crowd_def = {.capacity = 4, .queue = choose(2)};
    gp_chase_def def;
    gp_chase_def_init(&def);
    def.capacity = any_int(1, 4);
    gp_walker_def walker = {.tile = any_map_tile(), .speed = any_length(4)};
    gp_chaser_def chaser = {
        .tile = GP_NO_TILE, .speed = any_length(4), .team = 1, .initialised = 1};
    gp_walkers *crowd = NULL;
    gp_chase *chase = NULL;
    gp_rng *rng;
    REQUIRE(gp_rng_create(1, &rng) == GP_STATUS_OK);
    gp_status status = gp_walkers_create(on->graph, &crowd_def, &crowd, NULL);
    if (status != GP_STATUS_OUT_OF_MEMORY) {
        status = TRY(gp_chase_create_on(crowd, OR_NULL(&def), OR_NULL(&chase), any_error()));
    }
    status = status == GP_STATUS_OK ? gp_walkers_add(crowd, &walker, NULL, NULL) : status;
    status = status == GP_STATUS_OK ? gp_chase_add(chase, &chaser, rng, NULL, NULL) : status;
    status = status == GP_STATUS_OK ? gp_walkers_step(crowd, any_seconds()) : status;
    gp_walkers_destroy(crowd);
    gp_chase_destroy(chase);
    gp_rng_destroy(rng);
    return status;
}

static gp_status steer_chaser(const handles *on, gp_id id)
{
    gp_vec3 place = any_place();
    gp_tile tile = any_map_tile();
    gp_id target_id = choose(2) ? any_id(CHASE) : GP_NO_ID;
    switch (choose(6)) {
    case 0:
        return visit_crowd(on);
    case 1:
        return TRY(gp_walkers_place(gp_chase_walkers(on->chase), id, tile, any_seconds()));
    case 2:
        return TRY(gp_walkers_follow(gp_chase_walkers(on->chase), id, &tile, choose(2)));
    case 3:
        return TRY(gp_chase_set_aim(on->chase, any_int(0, 1), OPTIONAL(&place)));
    default:
        return TRY(gp_chase_set_target(on->chase, id, target_id, any_int(-1, 2)));
    }
}

gp_status call_chase(const handles *on)
{
    gp_id id = any_id(CHASE);
    gp_vec3 place;
    switch (choose(14)) {
    case 1:
    case 2:
        return add_chaser(on->chase);
    case 3:
        return choose(2) ? TRY(gp_chase_remove(on->chase, id_to_remove(CHASE)))
                         : TRY(gp_chase_set_speed(on->chase, id, any_length(4)));
    case 4:
    case 5:
        place = any_place();
        return TRY(gp_chase_move_target(on->chase, any_int(0, 1), OPTIONAL(&place), any_seconds()));
    case 6:
        return TRY(gp_chase_set_way(on->chase, id, any_int(GP_WAY_SHORTEST, GP_WAY_WANDER),
                                    any_int(0, 1)));
    case 7:
        return choose(2) ? TRY(gp_keymap_shuffle(OR_NULL(&driver.keymap), any_rng()))
                         : read_chase(on->chase);
    case 8:
    case 9:
        return steer_chaser(on, id);
    default:
        return stepped(CHASE, TRY(gp_chase_step(on->chase, any_seconds())));
    }
}
