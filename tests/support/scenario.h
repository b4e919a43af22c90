/* One scripted game that uses every header, and hashes all that it is told. Its whole state is in
 * its handles and its frame number, so snapshots can put it back. It does not need cmocka.
 *
 * No expression here draws twice from the generator: C would not say which draw comes first. */
#ifndef SCENARIO_H
#define SCENARIO_H

#include <gridplay/gridplay.h>
#include <stdbool.h>

/* What `hash` comes to after SCENARIO_FRAMES from seed 1. It changes whenever a result does. */
#define SCENARIO_HASH UINT64_C(0xcd202521e31deb47)

enum {
    SCENARIO_FRAMES = 600,
    LAND_COUNT = 5,
    LAND_SIDE = 24,
    CROWD_CAPACITY = 21
};

/* A graph, and all that stands on it. */
typedef struct land {
    gp_tilegraph *graph;
    gp_pathfinder *finder;
    gp_field *field;
    gp_sight *sight;
    gp_walkers *walkers;
    gp_chase *chase;
    gp_patrol *patrol;
    bool is_plain; /* only walls are edited, so that the fast paths stay in use */
} land;

typedef struct scenario {
    gp_rng *rng;
    land lands[LAND_COUNT]; /* four-way, eight-way, eight-way with corners, hex, linked blocks */
    gp_patrol *hosted;
    gp_arena *arena;
    gp_duel *duel;
    gp_campaign *campaign;
    int32_t frame;
    uint64_t hash;
} scenario;

/* Each handle's snapshot, one after another. */
typedef struct scenario_save {
    uint8_t *bytes; /* for free() */
    size_t size;
    int32_t frame;
    uint64_t hash;
} scenario_save;

void scenario_create(scenario *game, uint64_t seed);
void scenario_destroy(scenario *game);
void scenario_play_until(scenario *game, int32_t frame);
scenario_save scenario_take_save(scenario *game);
void scenario_restore(scenario *game, scenario_save save);

/* The rest is for the files that play the parts of a frame. */

void play_layouts(scenario *game);
void play_maps(scenario *game, land *place);
void play_paths(scenario *game, land *place);
void play_crowds(scenario *game, land *place, double seconds);
void play_chase(scenario *game, land *place, double seconds);
void play_patrol(scenario *game, land *place, double seconds);
void play_hosted_patrol(scenario *game, double seconds);
void play_arena(scenario *game, double seconds);
void play_combat(scenario *game);
void play_draws(scenario *game);

/* Every int32_t and float is a double too, exactly. */
void fold(scenario *game, const double *values, size_t count);
#define FOLD(game, ...) \
    fold(game, (const double[]){__VA_ARGS__}, sizeof(double[]){__VA_ARGS__} / sizeof(double))

void fold_numbers(scenario *game, const int32_t *numbers, int32_t count);

/* Folds a status, and returns whether it is GP_STATUS_OK. A failure ends the program. */
bool fold_status(scenario *game, gp_status status, const char *call);
#define TRY(game, call) fold_status(game, call, #call)

bool one_in(scenario *game, int32_t times);
gp_tile any_tile(scenario *game, const land *place);
gp_id any_of(scenario *game, const gp_id *ids, const int32_t *count);
float any_speed(scenario *game);
gp_vec3 any_position(scenario *game, const land *place);
void fold_walkers(scenario *game, const gp_walkers *walkers);

#endif
