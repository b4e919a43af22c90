/* Boxes among wall tiles, on random maps that are edited as they play. */
#include "../support/test.h"

#include "../reference/swept_box.h"
#include "../support/snapshots.h"

enum {
    SIDE = 10,
    BODIES = 12,
    ROUNDS = 60
};

static void set_any_thin_wall(gp_rng *rng, gp_tilegraph *graph, bool is_wall)
{
    int32_t x = gp_rng_range(rng, 0, SIDE - 1);
    int32_t y = gp_rng_range(rng, 0, SIDE - 1);
    int32_t south = gp_rng_range(rng, 0, 1);
    gp_tile other = (y + south) % SIDE * SIDE + (x + !south) % SIDE;
    gp_tilegraph_set_thin_wall(graph, y * SIDE + x, other, is_wall); /* refused at an edge */
}

static gp_tilegraph *make_random_map(gp_rng *rng, bool may_wrap, const gp_allocator *allocator)
{
    gp_grid_def def;
    gp_grid_def_init(&def);
    def.width = def.height = SIDE;
    def.allocator = allocator;
    def.wrap_x = may_wrap && gp_rng_chance(rng, 0.3);
    def.wrap_y = may_wrap && gp_rng_chance(rng, 0.3);
    def.y_up = may_wrap && gp_rng_chance(rng, 0.3);
    gp_tilegraph *graph;
    assert_ok(gp_tilegraph_create_grid(&def, &graph, NULL));
    double density = 0.35 * gp_rng_unit(rng);
    for (gp_tile tile = 0; tile < SIDE * SIDE; tile++) {
        assert_ok(gp_tilegraph_set_solid(graph, tile, gp_rng_chance(rng, density)));
    }
    for (int32_t left = gp_rng_range(rng, -40, 40); left > 0; left--) {
        set_any_thin_wall(rng, graph, true);
    }
    assert_ok(gp_tilegraph_set_value(graph, GP_LAYER_MARKER, 0, gp_rng_chance(rng, 0.5)));
    return graph;
}

static void edit_map(gp_rng *rng, gp_tilegraph *graph)
{
    gp_tile tile = gp_rng_range(rng, 0, SIDE * SIDE - 1);
    assert_ok(gp_tilegraph_set_solid(graph, tile, gp_rng_chance(rng, 0.2)));
    if (gp_tilegraph_layer(graph, GP_LAYER_MARKER, NULL)[0]) { /* only on some maps */
        set_any_thin_wall(rng, graph, gp_rng_chance(rng, 0.2));
    }
}

/* In halves of a tile, numbers make every sort of exact tie. */
static float any_number(gp_rng *rng, int32_t low, int32_t high, bool in_halves)
{
    return in_halves ? (float)gp_rng_range(rng, 2 * low, 2 * high) / 2
                     : gp_rng_real(rng, (float)low, (float)high);
}

static gp_arena *make_arena(gp_tilegraph *graph, uint64_t seed, bool in_halves)
{
    gp_rng *rng = make_rng(seed);
    gp_arena *arena;
    assert_ok(gp_arena_create_on(graph, &(gp_arena_def){.capacity = BODIES}, &arena, NULL));
    for (int32_t i = 0; i < BODIES; i++) {
        gp_body_def def = {.on_hit = i % 3, .user = i};
        def.position.x = any_number(rng, 0, SIDE, in_halves);
        def.position.y = any_number(rng, 0, SIDE, in_halves);
        def.size.x = any_number(rng, 0, 1 + i % 2, in_halves);
        def.size.y = any_number(rng, 0, 1 + i % 2, in_halves);
        def.direction.x = any_number(rng, -1, 1, in_halves);
        def.direction.y = any_number(rng, -1, 1, in_halves);
        def.speed = any_number(rng, 1, 9, in_halves);
        assert_ok(gp_arena_add(arena, &def, rng, NULL, NULL));
    }
    gp_rng_destroy(rng);
    return arena;
}

static swept_box box_of(const gp_arena *arena, int32_t row)
{
    gp_body body;
    assert_ok(gp_arena_get(arena, gp_arena_ids(arena, NULL)[row], &body));
    return (swept_box){{body.position.x, body.position.y},
                       {body.size.x, body.size.y},
                       {body.direction.x * body.speed, body.direction.y * body.speed},
                       body.user % 3};
}

/* Adds each body's hits to its total, and returns a bit for each body that was buried. */
static unsigned step_and_count(gp_arena *arena, double seconds, int32_t hits[BODIES])
{
    assert_ok(gp_arena_step(arena, seconds));
    unsigned buried = 0;
    int32_t count;
    for (const gp_bounce_event *event = gp_arena_events(arena, &count); count > 0;
         count--, event++) {
        hits[event->user] += event->count;
        buried |= (unsigned)(event->count == 0) << event->user;
    }
    return buried;
}

/* A float hides whether a box is on a grid line, which the reference must know. */
static void put_on_lines(swept_box *box)
{
    for (int axis = 0; axis < 2; axis++) {
        double low = box->place[axis];
        double high = low + box->size[axis];
        box->place[axis] = fabs(high - round(high)) < 2e-6 ? round(high) - box->size[axis] : low;
    }
}

TEST(boxes_go_where_a_plain_sweep_takes_them)
{
    gp_rng *rng = make_rng(1);
    int32_t total = 0;
    for (uint64_t round = 0; round < ROUNDS; round++) {
        gp_tilegraph *graph = make_random_map(rng, false, NULL);
        gp_arena *arena = make_arena(graph, round, false);
        for (int frame = 0; frame < 20; frame++) {
            swept_box boxes[BODIES];
            for (int32_t i = 0; i < BODIES; i++) {
                boxes[i] = box_of(arena, i);
                put_on_lines(&boxes[i]);
            }
            edit_map(rng, graph);
            double seconds = 0.4 * gp_rng_unit(rng);
            int32_t hits[BODIES] = {0};
            unsigned buried = step_and_count(arena, seconds, hits);
            for (int32_t i = 0; i < BODIES; i++) {
                if (swept_box_is_in_wall(&boxes[i], graph, 1e-9)) {
                    assert_true(buried >> i & 1);
                    continue;
                }
                int expected = swept_box_step(&boxes[i], graph, seconds);
                assert_near(box_of(arena, i).place[0], boxes[i].place[0], 1e-4);
                assert_near(box_of(arena, i).place[1], boxes[i].place[1], 1e-4);
                hits[i] = boxes[i].on_hit == GP_HIT_STOP ? hits[i] > 0 : hits[i];
                assert_true(boxes[i].on_hit == GP_HIT_SLIDE || hits[i] == expected);
                total += hits[i];
            }
        }
        gp_arena_destroy(arena);
        gp_tilegraph_destroy(graph);
    }
    assert_true(total > 5000);
    gp_rng_destroy(rng);
}

static void assert_clear_of_walls(const gp_arena *arena, const gp_tilegraph *graph, bool is_plain)
{
    for (int32_t i = 0; i < BODIES; i++) {
        swept_box box = box_of(arena, i);
        assert_true(!is_plain || !swept_box_is_in_wall(&box, graph, 1e-4));
        for (int sample = 0; sample < 25; sample++) {
            double x = box.place[0] + box.size[0] * (0.001 + 0.2495 * (sample % 5));
            double y = box.place[1] + box.size[1] * (0.001 + 0.2495 * floor(sample / 5.0));
            gp_vec3 point = {(float)fmod(x, SIDE), (float)fmod(y, SIDE), 0};
            assert_true(box.size[0] < 0.1 || box.size[1] < 0.1 ||
                        !gp_tilegraph_layer(graph, GP_LAYER_SOLID,
                                            NULL)[gp_tilegraph_locate(graph, &point)]);
        }
    }
}

/* Edits fall at times that are no round numbers, so that neither side is on a tie as they do. */
TEST(the_path_is_the_same_however_time_is_cut)
{
    gp_rng *rng = make_rng(2);
    for (uint64_t round = 0; round < ROUNDS; round++) {
        gp_tilegraph *graph = make_random_map(rng, round % 2 == 0, NULL);
        gp_arena *whole = make_arena(graph, round, round % 4 > 0);
        gp_arena *cut = make_arena(graph, round, round % 4 > 0);
        for (int turn = 0; turn < 6; turn++) {
            const double seconds = round == 7 ? 300.1237 : 1.1237 + turn;
            int32_t whole_hits[BODIES] = {0};
            int32_t cut_hits[BODIES] = {0};
            step_and_count(whole, seconds, whole_hits);
            for (int frame = 0; frame < 32; frame++) {
                step_and_count(cut, seconds / 32, cut_hits);
                assert_clear_of_walls(cut, graph, round % 2);
            }
            assert_memory_equal(whole_hits, cut_hits, sizeof cut_hits);
            for (int32_t i = 0; i < BODIES; i++) {
                assert_near(box_of(whole, i).place[0], box_of(cut, i).place[0], 1e-5);
                assert_near(box_of(whole, i).place[1], box_of(cut, i).place[1], 1e-5);
            }
            edit_map(rng, graph);
        }
        gp_arena_destroy(whole);
        gp_arena_destroy(cut);
        gp_tilegraph_destroy(graph);
    }
    gp_rng_destroy(rng);
}

static void assert_alike(const gp_arena *a, const gp_arena *b)
{
    saved_bytes saves[2];
    SAVE(gp_arena_save, a, &saves[0]);
    SAVE(gp_arena_save, b, &saves[1]);
    assert_memory_equal(saves[0].bytes, saves[1].bytes, saves[0].size);
    free(saves[0].bytes);
    free(saves[1].bytes);
    assert_memory_equal(gp_arena_positions(a, NULL), gp_arena_positions(b, NULL),
                        BODIES * sizeof(gp_vec2));
}

/* A load makes every body cast again, so this holds the choice of who follows an edit to that. */
TEST(neither_a_load_nor_a_failed_step_changes_a_bit)
{
    gp_rng *rng = make_rng(3);
    counted_heap heap;
    counted_heap_init(&heap);
    for (uint64_t round = 0; round < ROUNDS; round++) {
        gp_tilegraph *graph = make_random_map(rng, true, &heap.allocator);
        gp_arena *calm = make_arena(graph, round, round % 4 > 0);
        gp_arena *troubled = make_arena(graph, round, round % 4 > 0);
        for (int frame = 0; frame < 100; frame++) {
            for (int edits = frame == 50 ? 999 : frame % 3; edits > 0; edits--) {
                edit_map(rng, graph);
            }
            gp_id id = gp_arena_ids(calm, NULL)[frame % BODIES];
            gp_vec2 direction = {1, any_number(rng, -1, 1, true)};
            for (int i = 0; i < 2 && frame % 5 == 0; i++) {
                assert_ok(gp_arena_set_direction(i ? calm : troubled, id, &direction));
                assert_ok(gp_arena_set_speed(i ? calm : troubled, id, 4));
            }
            saved_bytes saved;
            SAVE(gp_arena_save, troubled, &saved);
            assert_ok(gp_arena_load(troubled, saved.bytes, saved.size, NULL));
            free(saved.bytes);
            const double seconds = frame % 7 / 8.0;
            heap.fail_at = heap.allocations + frame % 4;
            gp_status status = gp_arena_step(troubled, seconds);
            heap.fail_at = -1;
            if (status != GP_STATUS_OK) {
                assert_status(status, GP_STATUS_OUT_OF_MEMORY);
                assert_alike(calm, troubled);
                assert_ok(gp_arena_step(troubled, seconds));
            }
            assert_ok(gp_arena_step(calm, seconds));
            assert_alike(calm, troubled);
            int32_t counts[2];
            const void *events = gp_arena_events(calm, &counts[0]);
            const void *others = gp_arena_events(troubled, &counts[1]);
            assert_int_equal(counts[0], counts[1]);
            assert_memory_equal(events, others, counts[0] * sizeof(gp_bounce_event));
        }
        gp_arena_destroy(calm);
        gp_arena_destroy(troubled);
        gp_tilegraph_destroy(graph);
    }
    assert_int_equal(heap.bytes, 0);
    gp_rng_destroy(rng);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boxes_go_where_a_plain_sweep_takes_them),
        cmocka_unit_test(the_path_is_the_same_however_time_is_cut),
        cmocka_unit_test(neither_a_load_nor_a_failed_step_changes_a_bit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
