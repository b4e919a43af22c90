/* Random play, held to a plain reference, to itself at other frame rates, and to the walls. */
#include "../support/test.h"

#include "../reference/bouncer.h"
#include "../support/snapshots.h"

enum {
    BODIES = 150
};

static const gp_arena_def room = {{-30, 5}, {70.3F, 41}, BODIES, NULL};

static gp_body_def random_body(gp_rng *rng)
{
    gp_body_def def = {.speed = gp_rng_real(rng, 0, gp_rng_chance(rng, 0.1) ? 3000 : 30)};
    def.size.x = gp_rng_real(rng, 0, 20);
    def.size.y = gp_rng_real(rng, 0, 20);
    def.position.x = gp_rng_real(rng, -30, 50);
    def.position.y = gp_rng_real(rng, 5, 21);
    assert_ok(gp_rng_direction(rng, &def.direction));
    return def;
}

/* Fills an arena, and a pair of reference axes for each of its bodies. */
static gp_arena *make_crowd(uint64_t seed, bouncer axes[BODIES][2])
{
    gp_rng *rng = make_rng(seed);
    gp_arena *arena;
    assert_ok(gp_arena_create(&room, &arena, NULL));
    for (int32_t row = 0; row < BODIES; row++) {
        gp_body_def def = random_body(rng);
        assert_ok(gp_arena_add(arena, &def, NULL, NULL, NULL));
        double length = hypot((double)def.direction.x, def.direction.y);
        axes[row][0] = (bouncer){def.position.x, (float)(def.direction.x / length * def.speed),
                                 room.min.x, room.max.x - def.size.x};
        axes[row][1] = (bouncer){def.position.y, (float)(def.direction.y / length * def.speed),
                                 room.min.y, room.max.y - def.size.y};
    }
    gp_rng_destroy(rng);
    return arena;
}

/* Sets the last step's bounces by row, for an arena from which nobody was removed. */
static void read_bounces(const gp_arena *arena, int32_t bounces[BODIES])
{
    int32_t count;
    const gp_bounce_event *event = gp_arena_events(arena, &count);
    const gp_bounce_event *end = event + count;
    for (int32_t row = 0; row < BODIES; row++) {
        bool has_event = event < end && event->id == gp_arena_ids(arena, NULL)[row];
        bounces[row] = has_event ? event++->count : 0;
    }
    assert_ptr_equal(event, end);
}

TEST(every_step_matches_bouncing_from_wall_to_wall)
{
    bouncer axes[BODIES][2];
    gp_arena *arena = make_crowd(1, axes);
    gp_rng *rng = make_rng(2);
    for (int i = 0; i < 2000; i++) {
        double seconds = gp_rng_unit(rng) * (i % 100 == 99 ? 30 : 0.03);
        assert_ok(gp_arena_step(arena, seconds));
        int32_t bounces[BODIES];
        read_bounces(arena, bounces);
        for (int32_t row = 0; row < BODIES; row++) {
            bouncer *x = &axes[row][0];
            bouncer *y = &axes[row][1];
            assert_int_equal(bounces[row], bouncer_step(x, seconds) + bouncer_step(y, seconds));
            gp_vec2 position = gp_arena_positions(arena, NULL)[row];
            assert_near(position.x, x->place, 1e-5 + 2e-6 * fabs(x->velocity));
            assert_near(position.y, y->place, 1e-5 + 2e-6 * fabs(y->velocity));
        }
    }
    gp_rng_destroy(rng);
    gp_arena_destroy(arena);
}

/* Plays ten minutes in even steps, and adds up each row's bounces. */
static gp_arena *play_cut_into(int32_t steps, int32_t totals[BODIES])
{
    bouncer axes[BODIES][2];
    gp_arena *arena = make_crowd(3, axes);
    for (int32_t i = 0; i < steps; i++) {
        assert_ok(gp_arena_step(arena, 600.0 / steps));
        int32_t bounces[BODIES];
        read_bounces(arena, bounces);
        for (int32_t row = 0; row < BODIES; row++) {
            totals[row] += bounces[row];
        }
    }
    return arena;
}

TEST(frame_rate_changes_neither_places_nor_bounces)
{
    int32_t expected[BODIES] = {0};
    gp_arena *whole = play_cut_into(1, expected);
    const int32_t cuts[] = {7, 613, 600 * 30, 600 * 144};
    for (int32_t i = 0; i < COUNT(cuts); i++) {
        int32_t totals[BODIES] = {0};
        gp_arena *cut = play_cut_into(cuts[i], totals);
        assert_memory_equal(totals, expected, sizeof totals);
        for (int32_t row = 0; row < BODIES; row++) {
            gp_body body;
            assert_ok(gp_arena_get(whole, gp_arena_ids(whole, NULL)[row], &body));
            gp_vec2 position = gp_arena_positions(cut, NULL)[row];
            assert_near(position.x, body.position.x, 1e-5 + 2e-6 * body.speed);
            assert_near(position.y, body.position.y, 1e-5 + 2e-6 * body.speed);
        }
        gp_arena_destroy(cut);
    }
    gp_arena_destroy(whole);
}

TEST(removal_moves_no_other_body_and_bends_no_path)
{
    bouncer axes[BODIES][2];
    gp_arena *whole = make_crowd(6, axes);
    gp_arena *thinned = make_crowd(6, axes);
    for (int32_t row = 0; row < BODIES / 2; row++) {
        gp_id last = gp_arena_ids(thinned, NULL)[BODIES - 1 - row];
        gp_vec2 before;
        assert_ok(gp_arena_position(thinned, last, &before));
        assert_ok(gp_arena_remove(thinned, gp_arena_ids(thinned, NULL)[row]));
        assert_memory_equal(&gp_arena_positions(thinned, NULL)[row], &before, sizeof before);
        assert_ok(gp_arena_step(whole, 0.3));
        assert_ok(gp_arena_step(thinned, 0.3));
        gp_body body;
        assert_ok(gp_arena_get(whole, last, &body));
        gp_vec2 after = gp_arena_positions(thinned, NULL)[row];
        assert_near(after.x, body.position.x, 1e-5 + 2e-6 * body.speed);
        assert_near(after.y, body.position.y, 1e-5 + 2e-6 * body.speed);
    }
    gp_arena_destroy(whole);
    gp_arena_destroy(thinned);
}

/* One random change, now and then, and a step. Keeps `max` up to date. */
static void play_at_random(gp_arena *arena, gp_rng *rng, gp_vec2 *max)
{
    int32_t count;
    const gp_id *ids = gp_arena_ids(arena, &count);
    gp_id id = count > 0 ? ids[gp_rng_range(rng, 0, count - 1)] : GP_NO_ID;
    int32_t change = gp_rng_range(rng, 0, 99);
    if (change < 6) {
        gp_body_def def = random_body(rng);
        if (change == 0) {
            *max = (gp_vec2){def.position.x + 5, def.position.y * 2};
            assert_ok(gp_arena_resize(arena, &room.min, max));
        } else if (count < 8) {
            assert_ok(gp_arena_add(arena, &def, NULL, NULL, NULL));
        } else if (change == 1) {
            assert_ok(gp_arena_remove(arena, id));
        } else if (change == 2) {
            assert_ok(gp_arena_set_direction(arena, id, &def.direction));
        } else {
            assert_ok(gp_arena_set_speed(arena, id, change == 3 ? 0 : def.speed));
        }
    }
    double scale = change > 90 ? 1e-7 : 0.05;
    assert_ok(gp_arena_step(arena, gp_rng_unit(rng) * (change == 50 ? 20 : scale)));
}

TEST(nobody_leaves_the_arena_in_a_million_steps)
{
    gp_rng *rng = make_rng(4);
    gp_arena *arena;
    assert_ok(gp_arena_create(&room, &arena, NULL));
    gp_vec2 max = room.max;
    for (int32_t i = 0; i < 1000000; i++) {
        play_at_random(arena, rng, &max);
        int32_t count;
        const gp_id *ids = gp_arena_ids(arena, &count);
        gp_body body;
        if (count > 0 && gp_arena_get(arena, ids[i % count], &body) == GP_STATUS_OK) {
            assert_true(body.position.x >= room.min.x && body.position.y >= room.min.y);
            assert_true(body.position.x <= fmaxf(room.min.x, max.x - body.size.x));
            assert_true(body.position.y <= fmaxf(room.min.y, max.y - body.size.y));
        }
    }
    gp_arena_destroy(arena);
    gp_rng_destroy(rng);
}

TEST(play_after_a_load_is_the_same_to_the_bit)
{
    bouncer axes[BODIES][2];
    gp_arena *arenas[2] = {make_crowd(5, axes)};
    assert_ok(gp_arena_create(&(gp_arena_def){.capacity = 1}, &arenas[1], NULL));
    for (uint64_t round = 0; round < 100; round++) {
        saved_bytes start;
        SAVE(gp_arena_save, arenas[0], &start);
        assert_ok(gp_arena_load(arenas[1], start.bytes, start.size, NULL));
        saved_bytes ends[2];
        for (int side = 0; side < 2; side++) {
            gp_rng *rng = make_rng(round);
            gp_vec2 max;
            for (uint64_t i = 0; i < round; i++) {
                play_at_random(arenas[side], rng, &max);
            }
            SAVE(gp_arena_save, arenas[side], &ends[side]);
            gp_rng_destroy(rng);
        }
        assert_int_equal(ends[0].size, ends[1].size);
        assert_memory_equal(ends[0].bytes, ends[1].bytes, ends[0].size);
        free(start.bytes);
        free(ends[0].bytes);
        free(ends[1].bytes);
    }
    gp_arena_destroy(arenas[0]);
    gp_arena_destroy(arenas[1]);
}

TEST(load_does_not_show_in_the_sign_of_a_zero)
{
    gp_arena *arena;
    assert_ok(gp_arena_create(&(gp_arena_def){{-0.0F, -0.0F}, {9, 9}, 1, NULL}, &arena, NULL));
    gp_body_def slider = {.position = {1, -1}, .speed = 1, .direction = {1, 0}};
    assert_ok(gp_arena_add(arena, &slider, NULL, NULL, NULL));
    assert_ok(gp_arena_step(arena, 1));
    saved_bytes start;
    SAVE(gp_arena_save, arena, &start);
    assert_ok(gp_arena_step(arena, 1));
    gp_vec2 first = *gp_arena_positions(arena, NULL);
    assert_ok(gp_arena_load(arena, start.bytes, start.size, NULL));
    assert_ok(gp_arena_step(arena, 1));
    assert_memory_equal(gp_arena_positions(arena, NULL), &first, sizeof first);
    free(start.bytes);
    gp_arena_destroy(arena);
}

TEST(walls_hold_at_every_scale)
{
    const float sides[] = {1e-41F, 1e-20F, 1, 1e8F};
    gp_rng *rng = make_rng(7);
    for (int32_t i = 0; i < 500 * COUNT(sides); i++) {
        float side = sides[i % COUNT(sides)];
        gp_arena_def def = {{4 * side, -4 * side}, {5 * side, -3 * side}, 2, NULL};
        gp_arena *arena;
        assert_ok(gp_arena_create(&def, &arena, NULL));
        assert_ok(gp_arena_add(arena, &(gp_body_def){0}, rng, NULL, NULL)); /* starts the clock */
        assert_ok(gp_arena_step(arena, 8 * gp_rng_unit(rng)));
        gp_body_def body = {.speed = side * gp_rng_real(rng, 0, i % 3 ? 0.01F : 9)};
        assert_ok(gp_arena_add(arena, &body, rng, NULL, NULL));
        for (int frame = 0; frame < 60; frame++) {
            assert_ok(gp_arena_step(arena, frame < 20 ? 2e-8 : 1.0 / 60));
            gp_vec2 at = gp_arena_positions(arena, NULL)[1];
            assert_true(at.x >= def.min.x && at.x <= def.max.x);
            assert_true(at.y >= def.min.y && at.y <= def.max.y);
        }
        gp_arena_destroy(arena);
    }
    gp_rng_destroy(rng);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_step_matches_bouncing_from_wall_to_wall),
        cmocka_unit_test(frame_rate_changes_neither_places_nor_bounces),
        cmocka_unit_test(removal_moves_no_other_body_and_bends_no_path),
        cmocka_unit_test(nobody_leaves_the_arena_in_a_million_steps),
        cmocka_unit_test(play_after_a_load_is_the_same_to_the_bit),
        cmocka_unit_test(load_does_not_show_in_the_sign_of_a_zero),
        cmocka_unit_test(walls_hold_at_every_scale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
