/* One drawn map as each kind of graph, in real time and by turns, with a tally of what each walker
 * was told. Include test.h first. */
#ifndef WALK_SCENE_H
#define WALK_SCENE_H

#include "../support/random_graph.h"
#include "invariants.h"
#include "rig.h"

enum {
    SQUARE_KINDS = 4, /* the first kinds are four-way and eight-way grids */
    ALL_KINDS = 2 * SHAPE_COUNT,
    MOST_ACTORS = 128
};

typedef struct actor {
    gp_id id;
    int32_t steps, arrivals, blocks;
    int32_t reversals; /* steps back to the tile that it had just left */
    gp_tile last_tiles[2];
    double arrived_at;
} actor;

typedef struct scene {
    int kind, shape;
    bool by_turns, queue;
    bool allows_heaps;
    int32_t width;
    gp_tilegraph *graph;
    gp_walkers *crowd;
    double now;
    int32_t actor_count;
    actor actors[MOST_ACTORS];
} scene;

/* Runs the next block on a fresh `scene *s` of each of the first so many kinds. */
#define FOR_SCENES(s, kinds, queue, rows) \
    for (scene * (s) = open_scene(0, queue, rows); (s); (s) = next_scene(s, kinds, rows))

/* Each walker is the first letter of its state, in capitals once it has arrived. */
static inline void print_scene(const scene *s)
{
    for (gp_tile tile = 0; tile < gp_tilegraph_tile_count(s->graph); tile++) {
        int32_t count;
        const gp_id *ids = gp_walkers_on_tile(s->crowd, tile, &count);
        char letter = gp_tilegraph_is_solid(s->graph, tile) ? '#' : '.';
        if (count > 0) {
            gp_walker w = look(s->crowd, ids[0]);
            letter = (w.user > 0 && s->actors[w.user - 1].arrivals ? "SMBWBS" : "smbwbs")[w.state];
        }
        print_message("%c%s", letter, (tile + 1) % s->width == 0 ? "\n" : "");
    }
}

/* Fails with the kind of scene and the value. */
#define assert_between(s, value, least, most)                                                     \
    do {                                                                                          \
        double seen = (value);                                                                    \
        if (!(seen >= (least) && seen <= (most))) {                                               \
            print_scene(s);                                                                       \
            fail_msg("shape %d%s, at %g: %s is %g", (s)->shape, (s)->by_turns ? " by turns" : "", \
                     (s)->now, #value, seen);                                                     \
        }                                                                                         \
    } while (0)
#define assert_is(s, value, expected) assert_between(s, value, (expected)-1e-4, (expected) + 1e-4)

static inline gp_tilegraph *make_drawn_blocks(const char *rows, int32_t width)
{
    int32_t count = (int32_t)(strlen(rows) + 1) / (width + 1) * width;
    gp_vec3 *positions = calloc((size_t)count, sizeof *positions);
    for (int32_t i = 0; i < count; i++) {
        int32_t row = i / width;
        positions[i] = (gp_vec3){(float)(i % width), (float)row, 0};
    }
    gp_linking_def def;
    gp_linking_def_init(&def);
    def.plane = GP_PLANE_XY;
    gp_tilegraph *graph;
    assert_ok(gp_tilegraph_create_from_positions(&def, positions, count, &graph, NULL));
    for (int32_t i = 0; i < count; i++) {
        assert_ok(gp_tilegraph_set_wall(graph, i, rows[i + i / width] == '#'));
    }
    free(positions);
    return graph;
}

static inline scene *open_scene(int kind, bool queue, const char *rows)
{
    scene *s = calloc(1, sizeof *s);
    s->kind = kind;
    s->shape = kind / 2;
    s->by_turns = kind % 2;
    s->queue = queue;
    s->width = (int32_t)strcspn(rows, "/");
    s->graph =
        s->shape == SHAPE_BLOCKS ? make_drawn_blocks(rows, s->width) : make_map(s->shape, rows);
    s->crowd = make_crowd(s->graph, (gp_walkers_def){MOST_ACTORS, queue, s->by_turns, 1});
    return s;
}

static inline scene *next_scene(scene *s, int kinds, const char *rows)
{
    scene *next = s->kind + 1 < kinds ? open_scene(s->kind + 1, s->queue, rows) : NULL;
    gp_walkers_destroy(s->crowd);
    gp_tilegraph_destroy(s->graph);
    free(s);
    return next;
}

/* The drawing of an open map, which lasts until the next is asked for. */
static inline const char *open_rows(int32_t width, int32_t height)
{
    static char rows[2048];
    int32_t size = (width + 1) * height - 1;
    for (int32_t i = 0; i < size; i++) {
        rows[i] = i % (width + 1) == width ? '/' : '.';
    }
    rows[size] = '\0';
    return rows;
}

static inline gp_tile xy(const scene *s, int32_t x, int32_t y)
{
    return y * s->width + x;
}

static inline actor *enter_as(scene *s, gp_walker_def def)
{
    actor *a = &s->actors[s->actor_count];
    def.user = ++s->actor_count;
    def.initialised = 1;
    assert_ok(gp_walkers_add(s->crowd, &def, &a->id, NULL));
    a->last_tiles[0] = a->last_tiles[1] = def.tile;
    return a;
}

static inline actor *enter(scene *s, int32_t x, int32_t y)
{
    return enter_as(s, (gp_walker_def){.tile = xy(s, x, y), .speed = 1});
}

static inline void send_to(scene *s, const actor *a, int32_t x, int32_t y)
{
    assert_ok(gp_walkers_follow(s->crowd, a->id, TILES(xy(s, x, y))));
}

static inline void set_wall_at(scene *s, int32_t x, int32_t y, bool is_wall)
{
    assert_ok(gp_tilegraph_set_wall(s->graph, xy(s, x, y), is_wall));
}

static inline gp_walker read_of(const scene *s, const actor *a)
{
    return look(s->crowd, a->id);
}

static inline int32_t add_profile(scene *s, gp_profile_def def)
{
    int32_t profile;
    assert_ok(gp_tilegraph_add_profile(s->graph, &def, &profile, NULL));
    return profile;
}

static inline void tally(scene *s, const gp_walk_event *event)
{
    actor *a = &s->actors[event->user - 1];
    a->blocks += event->kind == GP_WALK_BLOCKED;
    if (event->kind == GP_WALK_ARRIVED) {
        a->arrivals++;
        a->arrived_at = s->now + event->time;
    } else if (event->kind == GP_WALK_STEPPED) {
        a->steps++;
        a->reversals += a->arrivals == 0 && event->tile == a->last_tiles[1];
        a->last_tiles[1] = a->last_tiles[0];
        a->last_tiles[0] = event->tile;
    }
}

static inline void play_for(scene *s, double seconds)
{
    do {
        double part = seconds < 0.5 ? seconds : 0.5;
        assert_ok(gp_walkers_step(s->crowd, part));
        int32_t count;
        const gp_walk_event *events = gp_walkers_events(s->crowd, &count);
        for (int32_t i = 0; i < count; i++) {
            if (events[i].user > 0) {
                tally(s, &events[i]);
            }
        }
        assert_all_sound(s->crowd);
        assert_invariants(s->crowd, s->queue && !s->allows_heaps && s->actor_count <= 24);
        s->now += part;
        seconds -= part;
    } while (seconds > 0);
}

/* Everybody stands alone on an open tile, and has been told once that it arrived. */
static inline void assert_all_arrived(const scene *s)
{
    for (const actor *a = s->actors; a < s->actors + s->actor_count; a++) {
        int32_t count;
        gp_walkers_on_tile(s->crowd, read_of(s, a).tile, &count);
        assert_is(s, a->arrivals, 1);
        assert_is(s, read_of(s, a).state, GP_WALKER_STANDING);
        assert_is(s, count, 1);
    }
}

#endif
