/* Bouncing, beside the post's loop: move each goblin, and turn it if it has crossed an edge. Both
 * sides end a frame with every position ready to read, and neither copies them. */
#include "frames.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct goblin {
    float x, y, width, height, speed_x, speed_y;
} goblin;

typedef struct scene {
    gp_vec2 screen;
    int32_t count;
    goblin *goblins;
    gp_arena *arena;
} scene;

/* Turning only toward the inside mends the post's sticking. Otherwise goblins would gather on the
 * edges, and the two sides would not be timing the same play. */
static void step_goblins(void *context)
{
    const scene *play = context;
    const gp_vec2 screen = play->screen;
    for (goblin *one = play->goblins; one < play->goblins + play->count; one++) {
        one->x += one->speed_x * (float)FRAME_SECONDS;
        one->y += one->speed_y * (float)FRAME_SECONDS;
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
    bench_check(gp_arena_step(play->arena, FRAME_SECONDS));
    int32_t count;
    const gp_vec2 *positions = gp_arena_positions(play->arena, &count);
    bench_sink = positions[count - 1].x;
}

static gp_status save(void *arena, uint8_t *bytes, size_t capacity, size_t *size)
{
    return gp_arena_save(arena, bytes, capacity, size);
}

static gp_status load(void *arena, const uint8_t *bytes, size_t size)
{
    return gp_arena_load(arena, bytes, size, NULL);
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
    return play;
}

static void free_scene(scene *play)
{
    gp_arena_destroy(play->arena);
    free(play->goblins);
}

/* A round is a whole number of the eight-second epochs in which each body's line is renewed. */
static void time_scene(const bench_options *options, const char *name, int32_t count,
                       gp_vec2 screen)
{
    char row[64];
    snprintf(row, sizeof row, "%s, %d", name, (int)count);
    if (strstr(row, options->only)) {
        scene play = make_scene(count, screen);
        int32_t frames = 480 * (1 + 20000 / count);
        frame_times own = time_frames(step_arena, &play, frames);
        report_frames(name, count, own, time_frames(step_goblins, &play, frames));
        free_scene(&play);
    }
}

void bench_bounce(const bench_options *options)
{
    const gp_vec2 screen = {1920, 1080};
    time_scene(options, "bounce", 100, screen);
    time_scene(options, "bounce", 10000, screen);
    time_scene(options, "bounce", 100000, screen);
    time_scene(options, "bounce in 640 by 360", 10000, (gp_vec2){640, 360});
    if (strstr("bounce: snapshots", options->only)) {
        scene play = make_scene(10000, screen);
        report_snapshots("bounce", play.arena, save, load);
        free_scene(&play);
    }
}
