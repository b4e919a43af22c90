/* The scenario's handles, its hash and its saves. */
#include "scenario.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void fold_word(scenario *game, uint64_t word)
{
    game->hash = (game->hash ^ word) * 0x9E3779B97F4A7C15U;
    game->hash ^= game->hash >> 29;
}

void fold(scenario *game, const double *values, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        uint64_t bits;
        memcpy(&bits, &values[i], sizeof bits);
        fold_word(game, bits);
    }
}

void fold_numbers(scenario *game, const int32_t *numbers, int32_t count)
{
    fold_word(game, (uint64_t)count);
    for (int32_t i = 0; i < count; i++) {
        fold_word(game, (uint64_t)numbers[i]);
    }
}

bool fold_status(scenario *game, gp_status status, const char *call)
{
    if (status < 0) {
        fprintf(stderr, "frame %d: %s: %s\n", (int)game->frame, call, gp_status_text(status));
        exit(1);
    }
    fold_word(game, (uint64_t)status);
    return status == GP_STATUS_OK;
}

bool one_in(scenario *game, int32_t times)
{
    return gp_rng_range(game->rng, 1, times) == 1;
}

gp_tile any_tile(scenario *game, const land *place)
{
    return gp_rng_range(game->rng, 0, gp_tilegraph_tile_count(place->graph) - 1);
}

static void create_graph(scenario *game, land *place, int kind)
{
    enum {
        TILES = LAND_SIDE * LAND_SIDE
    };
    static const int32_t shapes[] = {GP_GRID_SQUARE4, GP_GRID_SQUARE8, GP_GRID_SQUARE8,
                                     GP_GRID_HEX};
    char text[TILES + LAND_SIDE];
    gp_vec3 blocks[TILES];
    for (int row = 0; row < LAND_SIDE; row++) {
        for (int column = 0; column < LAND_SIDE; column++) {
            text[row * (LAND_SIDE + 1) + column] = one_in(game, 6) ? '#' : '.';
            gp_vec3 *block = &blocks[row * LAND_SIDE + column];
            block->x = (float)column + gp_rng_real(game->rng, -0.22F, 0.22F);
            block->y = gp_rng_real(game->rng, 0, 0.5F);
            block->z = (float)row + gp_rng_real(game->rng, -0.22F, 0.22F);
        }
        text[row * (LAND_SIDE + 1) + LAND_SIDE] = '\n';
    }
    if (kind == LAND_COUNT - 1) {
        gp_linking_def def;
        gp_linking_def_init(&def);
        TRY(game, gp_tilegraph_create_from_positions(&def, blocks, TILES, &place->graph, NULL));
        return;
    }
    gp_grid_def def;
    gp_grid_def_init(&def);
    def.shape = shapes[kind];
    def.corners = kind == 2 ? GP_CORNERS_ONE : GP_CORNERS_NONE;
    def.plane = kind % 2;
    def.tile_size = 0.7F + 0.2F * (float)kind;
    def.origin = (gp_vec3){-3.3F, 0.1F, -7.7F};
    TRY(game, gp_tilegraph_create_from_text(&def, text, sizeof text, &place->graph, NULL));
}

static void create_land(scenario *game, land *place, int kind)
{
    create_graph(game, place, kind);
    place->is_plain = kind < 2;
    TRY(game, gp_pathfinder_create(place->graph, &place->finder));
    TRY(game, gp_field_create(place->graph, &place->field));
    TRY(game, gp_sight_create(place->graph, &place->sight));

    gp_walkers_def walkers;
    gp_walkers_def_init(&walkers);
    gp_chase_def chase;
    gp_chase_def_init(&chase);
    gp_patrol_def patrol;
    gp_patrol_def_init(&patrol);
    walkers.capacity = chase.capacity = patrol.capacity = CROWD_CAPACITY;
    walkers.queue = chase.queue = kind % 2;
    walkers.turn_based = chase.turn_based = kind == 2;
    walkers.report_steps = kind != 1;
    TRY(game, gp_walkers_create(place->graph, &walkers, &place->walkers, NULL));
    TRY(game, gp_chase_create(place->graph, &chase, &place->chase, NULL));
    TRY(game, gp_patrol_create(place->graph, &patrol, &place->patrol, NULL));
}

void scenario_create(scenario *game, uint64_t seed)
{
    *game = (scenario){0};
    TRY(game, gp_rng_create(seed, &game->rng));
    for (int kind = 0; kind < LAND_COUNT; kind++) {
        /* A graph in use takes only snapshots of its own layout, so no seed moves the blocks. */
        scenario builder = {0};
        TRY(game, gp_rng_create(kind == LAND_COUNT - 1 ? 0 : seed + (uint64_t)kind, &builder.rng));
        create_land(&builder, &game->lands[kind], kind);
        gp_rng_destroy(builder.rng);
    }
    gp_patrol_def patrol;
    gp_patrol_def_init(&patrol);
    gp_arena_def arena;
    gp_arena_def_init(&arena);
    patrol.capacity = arena.capacity = CROWD_CAPACITY;
    TRY(game, gp_patrol_create(NULL, &patrol, &game->hosted, NULL));
    TRY(game, gp_arena_create(&arena, &game->arena, NULL));
    play_combat(game);
}

void scenario_destroy(scenario *game)
{
    for (land *place = game->lands; place < game->lands + LAND_COUNT; place++) {
        gp_tilegraph_destroy(place->graph);
        gp_pathfinder_destroy(place->finder);
        gp_field_destroy(place->field);
        gp_sight_destroy(place->sight);
        gp_walkers_destroy(place->walkers);
        gp_chase_destroy(place->chase);
        gp_patrol_destroy(place->patrol);
    }
    gp_patrol_destroy(game->hosted);
    gp_arena_destroy(game->arena);
    gp_duel_destroy(game->duel);
    gp_campaign_destroy(game->campaign);
    gp_rng_destroy(game->rng);
}

static void expect_ok(gp_status status, const gp_error *error)
{
    if (status != GP_STATUS_OK) {
        fprintf(stderr, "snapshot: %s: %s\n", gp_status_text(status), error->message);
        exit(1);
    }
}

/* Saves or loads every handle, and returns the size of all their snapshots. */
static size_t exchange(scenario *game, uint8_t *bytes, size_t room, bool loading)
{
    size_t at = 0;
    size_t size = 0;
    gp_error error = {""};
#define EXCHANGE(type, handle)                                                              \
    expect_ok(loading ? type##_load(handle, bytes + at,                                     \
                                    size = gp_snapshot_size(bytes + at, room - at), &error) \
                      : type##_save(handle, bytes ? bytes + at : NULL, room - at, &size),   \
              &error);                                                                      \
    at += size

    EXCHANGE(gp_rng, game->rng);
    for (land *place = game->lands; place < game->lands + LAND_COUNT; place++) {
        EXCHANGE(gp_tilegraph, place->graph);
        EXCHANGE(gp_walkers, place->walkers);
        EXCHANGE(gp_chase, place->chase);
        EXCHANGE(gp_patrol, place->patrol);
    }
    EXCHANGE(gp_patrol, game->hosted);
    EXCHANGE(gp_arena, game->arena);
    EXCHANGE(gp_duel, game->duel);
    EXCHANGE(gp_campaign, game->campaign);
    return at;
}

scenario_save scenario_take_save(scenario *game)
{
    scenario_save save = {NULL, exchange(game, NULL, 0, false), game->frame, game->hash};
    save.bytes = calloc(save.size + 1, 1);
    exchange(game, save.bytes, save.size, false);
    return save;
}

void scenario_restore(scenario *game, scenario_save save)
{
    exchange(game, save.bytes, save.size, true);
    game->frame = save.frame;
    game->hash = save.hash;
}

void scenario_play_until(scenario *game, int32_t frame)
{
    for (; game->frame < frame; game->frame++) {
        double longest = one_in(game, 25) ? 4 : 0.2;
        double seconds = one_in(game, 40) ? 0 : longest * gp_rng_unit(game->rng);
        for (land *place = game->lands; place < game->lands + LAND_COUNT; place++) {
            play_maps(game, place);
            play_crowds(game, place, seconds);
        }
        play_hosted_patrol(game, seconds);
        play_arena(game, seconds);
        play_combat(game);
        play_draws(game);
        if (game->frame % 50 == 49) {
            scenario_save save = scenario_take_save(game);
            for (size_t i = 0; i < save.size; i++) {
                fold_word(game, save.bytes[i]);
            }
            free(save.bytes);
        }
    }
}
