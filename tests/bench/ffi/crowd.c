/* Prints the microseconds that a frame takes: a step of 10,000 agents, and a copy of their
 * positions. The programs beside this do the same through each binding. */
#include <gridplay/gridplay.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    AGENTS = 10000,
    SIDE = 256,
    BATCHES = 30,
    FRAMES = 100
};

static gp_arena *arena;
static gp_walkers *walkers;
gp_vec3 positions[AGENTS]; /* visible outside, so that the compiler keeps the copy */

static void check(gp_status status)
{
    if (status != GP_STATUS_OK) {
        fprintf(stderr, "crowd: %s\n", gp_status_text(status));
        exit(1);
    }
}

static void bounce(void)
{
    int32_t count;
    check(gp_arena_step(arena, 1.0 / 60));
    const gp_vec2 *all = gp_arena_positions(arena, &count);
    memcpy(positions, all, (size_t)count * sizeof *all);
}

static void walk(void)
{
    int32_t count;
    check(gp_walkers_step(walkers, 1.0 / 60));
    const gp_vec3 *all = gp_walkers_positions(walkers, &count);
    memcpy(positions, all, (size_t)count * sizeof *all);
}

static double now(void)
{
    struct timespec time;
    timespec_get(&time, TIME_UTC);
    return (double)time.tv_sec * 1e6 + (double)time.tv_nsec / 1e3;
}

static void report(const char *name, void (*frame)(void))
{
    double best = 1e30;
    for (int batch = 0; batch < BATCHES; batch++) {
        double start = now();
        for (int index = 0; index < FRAMES; index++) {
            frame();
        }
        double each = (now() - start) / FRAMES;
        best = each < best ? each : best;
    }
    printf("%s %.3f\n", name, best);
}

int main(void)
{
    gp_rng *rng;
    gp_tilegraph *graph;
    gp_grid_def grid;
    gp_grid_def_init(&grid);
    grid.width = grid.height = SIDE;
    gp_arena_def room = {.max = {SIDE, SIDE}, .capacity = AGENTS};
    gp_walkers_def crowd = {.capacity = AGENTS};
    check(gp_rng_create(1, &rng));
    check(gp_tilegraph_create_grid(&grid, &graph, NULL));
    check(gp_arena_create(&room, &arena, NULL));
    check(gp_walkers_create(graph, &crowd, &walkers, NULL));

    const gp_tile goal = SIDE * SIDE - 1; /* too far for anyone to arrive */
    for (int32_t index = 0; index < AGENTS; index++) {
        gp_id id;
        gp_walker_def walker = {.tile = index, .speed = gp_rng_real(rng, 1, 3)};
        check(gp_walkers_add(walkers, &walker, &id, NULL));
        check(gp_walkers_seek(walkers, id, &goal, 1));
        gp_body_def body = {.position = {(float)(index % SIDE), 128}, .size = {1, 1}, .speed = 50};
        check(gp_arena_add(arena, &body, rng, &id, NULL));
    }
    report("bounce", bounce);
    report("walk", walk);
    return 0;
}
