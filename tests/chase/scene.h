/* One chase at a time on a drawn map, in a shared crowd. Include test.h first. */
#ifndef CHASE_SCENE_H
#define CHASE_SCENE_H

#include "rig.h"

static gp_tilegraph *graph;
static gp_rng *rng;
static gp_walkers *crowd;
static gp_chase *chase;
static gp_chase_event last; /* that `step` counted */

static inline gp_chase_def usual_rules(void)
{
    gp_chase_def def;
    gp_chase_def_init(&def);
    def.capacity = 64;
    return def;
}

/* It takes over `map`. */
static inline void start_on(gp_tilegraph *map, gp_chase_def def)
{
    graph = map;
    rng = make_rng(1);
    gp_walkers_def crowd_def = {def.capacity, def.queue, def.turn_based, 0};
    assert_ok(gp_walkers_create(graph, &crowd_def, &crowd, NULL));
    assert_ok(gp_chase_create_on(crowd, &def, &chase, NULL));
}

static inline void start_map(int32_t shape, const char *map, int32_t queue, int32_t turn_based)
{
    gp_chase_def def = usual_rules();
    def.queue = queue;
    def.turn_based = turn_based;
    start_on(make_map(shape, map), def);
}

static inline void finish(void)
{
    gp_tilegraph_destroy(graph);
    gp_walkers_destroy(crowd);
    gp_chase_destroy(chase);
    gp_rng_destroy(rng);
}

static inline void send_target(float x, float y, double seconds)
{
    assert_ok(gp_chase_move_target(chase, 0, &(gp_vec3){x, y, 0}, seconds));
}

/* Each 0 in `def` is taken as it stands, but one of team 0 is after no team. */
static inline gp_id add(gp_chaser_def def)
{
    gp_id id;
    def.target_team =
        !def.initialised && def.team == 0 && def.target_team == 0 ? -1 : def.target_team;
    def.initialised = 1;
    assert_ok(gp_chase_add(chase, &def, rng, &id, NULL));
    return id;
}

static inline gp_chaser_def usual_chaser(gp_tile tile, gp_id target_id)
{
    gp_chaser_def def;
    gp_chaser_def_init(&def);
    def.tile = tile;
    def.target_id = target_id;
    return def;
}

static inline int32_t add_large_profile(int32_t size)
{
    int32_t profile;
    assert_ok(gp_tilegraph_add_profile(graph, &(gp_profile_def){.size = size}, &profile, NULL));
    return profile;
}

/* Steps, and returns how many events of a kind there were. */
static inline int32_t step(double seconds, int32_t kind)
{
    assert_ok(gp_chase_step(chase, seconds));
    int32_t count;
    const gp_chase_event *events = gp_chase_events(chase, &count);
    int32_t found = 0;
    for (int32_t i = 0; i < count; i++) {
        found += events[i].kind == kind;
        last = events[i].kind == kind ? events[i] : last;
    }
    return found;
}

static inline int32_t catches(double seconds)
{
    return step(seconds, GP_CHASE_CAUGHT);
}

#endif
