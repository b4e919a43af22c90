/* Bouncing, beside the post's loop: move each goblin, and turn it if it has crossed an edge. Both
 * sides end a frame with every position ready to read, and neither copies them. */
#include "bench.h"

#include <stdlib.h>
#include <string.h>

static const double frame = 1.0 / 60;

typedef struct goblin {
    float x, y, width, height, speed_x, speed_y;
} goblin;

typedef struct scene {
    gp_vec2 screen;
    int32_t count;
    goblin *goblins;
    gp_arena *arena;
    uint8_t *bytes, *copy;
    size_t size;
} scene;

/* Turning only toward the inside mends the post's sticking. Otherwise goblins would gather on the
 * edges, and the two sides would not be timing the same play. */
static void step_goblins(void *context)
{
    const scene *play = context;
    const gp_vec2 screen = play->screen;
    for (goblin *one = play->goblins; one < play->goblins + play->count; one++) {
        one->x += one->speed_x * (float)frame;
        one->y += one->speed_y * (float)frame;
        if ((one->x < 0 && one->speed_x < 0) ||
            (one->x + one->width > screen.x && one->speed_x > 0)) {
            one->speed_x = -one->speed_x;
        }
        if ((one->y < 0 && one->speed_y < 0) ||
            (one->y + one->height > screen.y && one->speed_y > 0)) {
            one->speed_y = -one->speed_y;
        }
    }
    bench_sink = play->goblins[play->count - 1].x;
}

static void step_arena(void *context)
{
    const scene *play = context;
    bench_check(gp_arena_step(play->arena, frame));
    int32_t count;
    const gp_vec2 *positions = gp_arena_positions(play->arena, &count);
    bench_sink = positions[count - 1].x;
}

static void save(void *context)
{
    scene *play = context;
    bench_check(gp_arena_save(play->arena, play->bytes, play->size, &play->size));
}

static void load(void *context)
{
    const scene *play = context;
    bench_check(gp_arena_load(play->arena, play->bytes, play->size, NULL));
}

static void copy(void *context)
{
    const scene *play = context;
    memcpy(play->copy, play->bytes, play->size);
}

/* The post's 8 pixels a frame, for boxes of many sizes. */
static scene make_scene(int32_t count, gp_vec2 screen)
{
    scene play = {screen, count, .goblins = bench_allocate(count, sizeof(goblin))};
    gp_rng *rng;
    bench_check(gp_rng_create(count, &rng));
    bench_check(
        gp_arena_create(&(gp_arena_def){.max = screen, .capacity = count}, &play.arena, NULL));
    for (int32_t i = 0; i < count; i++) {
        gp_body_def def = {.speed = 480};
        def.size.x = def.size.y = gp_rng_real(rng, 32, 96);
        def.position.x = gp_rng_real(rng, 0, screen.x - def.size.x);
        def.position.y = gp_rng_real(rng, 0, screen.y - def.size.y);
        bench_check(gp_rng_direction(rng, &def.direction));
        bench_check(gp_arena_add(play.arena, &def, NULL, NULL, NULL));
        play.goblins[i] = (goblin){def.position.x,
                                   def.position.y,
                                   def.size.x,
                                   def.size.y,
                                   def.direction.x * def.speed,
                                   def.direction.y * def.speed};
    }
    gp_rng_destroy(rng);
    bench_check(gp_arena_save(play.arena, NULL, 0, &play.size));
    play.bytes = bench_allocate(play.size, 1);
    play.copy = bench_allocate(play.size, 1);
    return play;
}

static void free_scene(scene *play)
{
    gp_arena_destroy(play->arena);
    free(play->goblins);
    free(play->bytes);
    free(play->copy);
}

static void time_frames(const bench_options *options, const char *name, int32_t count,
                        gp_vec2 screen)
{
    if (strstr(name, options->only)) {
        scene play = make_scene(count, screen);
        double ours = bench_time(step_arena, &play);
        bench_report(name, ours, "the post's loop", bench_time(step_goblins, &play));
        free_scene(&play);
    }
}

/* The least of several runs, so that another program's turn on the processor does not count. */
static double worst_frame(bench_work *step, scene *play)
{
    double best = 1;
    for (int run = 0; run < 3; run++) {
        double worst = 0;
        for (int i = 0; i < 600; i++) {
            double start = bench_now();
            step(play);
            double seconds = bench_now() - start;
            worst = seconds > worst ? seconds : worst;
        }
        best = worst < best ? worst : best;
    }
    return best;
}

void bench_bounce(const bench_options *options)
{
    const gp_vec2 screen = {1920, 1080};
    time_frames(options, "bounce: frame, 100 bodies", 100, screen);
    time_frames(options, "bounce: frame, 10,000 bodies", 10000, screen);
    time_frames(options, "bounce: frame, 100,000 bodies", 100000, screen);
    time_frames(options, "bounce: frame, 10,000 bodies in 640×360", 10000, (gp_vec2){640, 360});

    const char *name = "bounce: worst frame in 10 s, 100,000 bodies";
    if (strstr(name, options->only)) {
        scene play = make_scene(100000, screen);
        double ours = worst_frame(step_arena, &play);
        bench_report(name, ours, "the post's loop", worst_frame(step_goblins, &play));
        free_scene(&play);
    }
    if (strstr("bounce: snapshots", options->only)) {
        scene play = make_scene(10000, screen);
        double copying = bench_time(copy, &play);
        bench_report("bounce: snapshots, save 10,000", bench_time(save, &play), "memcpy", copying);
        bench_report("bounce: snapshots, load 10,000", bench_time(load, &play), "memcpy", copying);
        free_scene(&play);
    }
}
