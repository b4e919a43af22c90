/* Random chases on random graphs: cut into steps, saved and loaded, sampled, and soaked. */
#include "../support/test.h"

#include "../support/random_graph.h"
#include "rig.h"

enum {
    MOST_EVENTS = 1024
};

typedef struct match {
    gp_rng *rng; /* makes the graph and every input, so matches of one seed get the same */
    gp_tilegraph *graph;
    int features;
    bool has_members; /* whether chasers may be after each other, be placed and have aims */
    gp_chase *chase;
    gp_chase_event events[MOST_EVENTS];
    int32_t event_count;
} match;

static gp_vec3 random_place(match *m)
{
    gp_vec3 place;
    assert_ok(gp_tilegraph_position(m->graph, random_open_tile(m->graph, m->rng), &place));
    place.x += gp_rng_chance(m->rng, 0.5) ? gp_rng_real(m->rng, -0.3F, 0.3F) : 0;
    return place;
}

static void start_match(match *m, int seed, int features)
{
    m->rng = make_rng(seed);
    m->features = gp_rng_range(m->rng, 0, WITH_ALL_MAPS) & features;
    m->has_members = seed / SHAPE_COUNT % 2;
    m->graph = make_random_graph(m->rng, seed % SHAPE_COUNT, m->features, 14);
    gp_chase_def def = {12, seed % 3 == 0, seed % 7 == 0, GP_AUTO, GP_AUTO, 0, seed % 5 == 0, 1};
    assert_ok(gp_chase_create(m->graph, &def, &m->chase, NULL));
}

static void end_match(match *m)
{
    gp_chase_destroy(m->chase);
    gp_tilegraph_destroy(m->graph);
    gp_rng_destroy(m->rng);
}

static gp_chaser_def random_chaser(match *m)
{
    gp_chaser_def def = {.tile = random_open_tile(m->graph, m->rng), .hop_height = 1};
    def.way = gp_rng_range(m->rng, 0, GP_WAY_WANDER);
    def.target = gp_rng_range(m->rng, 0, 1);
    def.random_chance = (float)gp_rng_range(m->rng, 0, 1) / 4;
    def.term = (float)gp_rng_range(m->rng, 0, 2) / 2;
    def.speed = (float)gp_rng_range(m->rng, 0, 20) / 4;
    def.stop_beside = gp_rng_chance(m->rng, 0.2);
    def.profile = view_of(m->graph) != m->graph && gp_rng_chance(m->rng, 0.5);
    def.team = gp_rng_range(m->rng, 1, 2);
    def.target_team = -1;
    return def;
}

static void give_input(match *m)
{
    int32_t count;
    const gp_id *ids = gp_chase_ids(m->chase, &count);
    int32_t kind = gp_rng_range(m->rng, 0, m->has_members ? 15 : 11);
    gp_chaser_def def = random_chaser(m);
    gp_id id = count > 0 ? ids[gp_rng_range(m->rng, 0, count - 1)] : GP_NO_ID;
    if (count == 0 || (kind < 3 && count < 12)) {
        assert_true(gp_chase_add(m->chase, &def, m->rng, &id, NULL) >= 0);
    } else if (kind == 3) {
        assert_ok(gp_chase_remove(m->chase, id));
    } else if (kind == 4) {
        assert_ok(gp_chase_set_way(m->chase, id, def.way, def.target));
    } else if (kind == 5) {
        assert_ok(gp_chase_set_speed(m->chase, id, def.speed));
    } else if (kind < 9) {
        gp_vec3 place = random_place(m);
        assert_ok(gp_chase_move_target(m->chase, def.target, def.speed > 0 ? &place : NULL,
                                       def.term * 1.7));
    } else if (kind < 12) {
        edit_at_random(m->graph, m->rng, m->features);
    } else if (kind == 12) {
        assert_true(gp_walkers_place(gp_chase_walkers(m->chase), id, def.tile, def.term) >= 0);
    } else if (kind == 13) {
        gp_vec3 place = random_place(m);
        assert_ok(gp_chase_set_aim(m->chase, def.target, def.term == 0 ? &place : NULL));
    } else {
        assert_ok(gp_chase_set_target(m->chase, id, kind == 14 && ids[0] != id ? ids[0] : GP_NO_ID,
                                      def.team));
    }
}

static void play(match *m, int32_t start, int32_t end)
{
    assert_ok(gp_chase_step(m->chase, (end - start) / 64.0));
    int32_t count;
    const gp_chase_event *events = gp_chase_events(m->chase, &count);
    m->event_count = start == 0 ? 0 : m->event_count;
    for (int32_t i = 0; i < count && m->event_count < MOST_EVENTS; i++) {
        m->events[m->event_count] = events[i];
        m->events[m->event_count++].time += start / 64.0;
    }
}

static void reload(match *m)
{
    saved_bytes saved = save_chase(m->chase);
    if (saved.bytes[saved.size - 1] % 2) {
        gp_chase_destroy(m->chase);
        m->chase = make_chase(m->graph, 0, 0);
    }
    assert_ok(gp_chase_load(m->chase, saved.bytes, saved.size, NULL));
    free(saved.bytes);
}

TEST(play_cut_into_other_steps_and_reloaded_gives_the_same_events_and_bits)
{
    static match whole;
    static match cut;
    gp_rng *rng = make_rng(99);
    int32_t event_count = 0;
    for (int seed = 0; seed < 200; seed++) {
        start_match(&whole, seed, WITH_ALL_MAPS);
        start_match(&cut, seed, WITH_ALL_MAPS);
        for (int round = 0; round < 100; round++) {
            give_input(&whole);
            give_input(&cut);
            int32_t span = gp_rng_chance(rng, 0.5) ? 64 : gp_rng_range(rng, 1, 150);
            play(&whole, 0, span);
            for (int32_t start = 0, end = 0; start < span; start = end) {
                if (gp_rng_chance(rng, 0.05)) {
                    reload(&cut);
                }
                end = start + gp_rng_range(rng, 0, 1 + round % 30);
                play(&cut, start, end < span ? end : span);
            }
            assert_int_equal(whole.event_count, cut.event_count);
            for (int32_t i = 0; i < whole.event_count; i++) {
                assert_memory_equal(&whole.events[i], &cut.events[i],
                                    offsetof(gp_chase_event, time));
                assert_int_equal(whole.events[i].target_id, cut.events[i].target_id);
                assert_near(whole.events[i].time, cut.events[i].time, 1e-12);
            }
            assert_same_rows(gp_chase_walkers(whole.chase), gp_chase_walkers(cut.chase));
            assert_same_bytes(save_chase(whole.chase), save_chase(cut.chase));
            event_count += whole.event_count;
        }
        end_match(&whole);
        end_match(&cut);
    }
    assert_true(event_count > 10000);
    gp_rng_destroy(rng);
}

static bool has_caught(const gp_chase *chase)
{
    int32_t count;
    const gp_chase_event *events = gp_chase_events(chase, &count);
    bool found = false;
    for (int32_t i = 0; i < count; i++) {
        found |= events[i].kind == GP_CHASE_CAUGHT;
    }
    return found;
}

/* Along a grid of squares of size 1, between the nearest tiles of two units. */
static double gap_between(gp_vec3 one, gp_vec3 other, const gp_grid_def *grid, int32_t sizes)
{
    double east = fabs((double)one.x - other.x);
    double south = fabs((double)one.y - other.y);
    east = grid->wrap_x ? fmin(east, grid->width - east) : east;
    south = grid->wrap_y ? fmin(south, grid->height - south) : south;
    return hypot(fmax(east - (sizes - 2) / 2.0, 0), fmax(south - (sizes - 2) / 2.0, 0));
}

/* The plain reference measures the distance after each of many short steps. */
TEST(on_open_ground_catches_are_those_that_close_sampling_finds)
{
    int32_t catch_count = 0;
    for (int seed = 0; seed < 120; seed++) {
        gp_grid_def grid;
        gp_grid_def_init(&grid);
        grid.width = grid.height = 7;
        grid.shape = seed % 2 ? GP_GRID_SQUARE8 : GP_GRID_SQUARE4;
        grid.wrap_x = seed % 5 < 2;
        grid.wrap_y = seed % 5 == 0;
        gp_tilegraph *graph;
        assert_ok(gp_tilegraph_create_grid(&grid, &graph, NULL));
        gp_chase *chase = make_chase(graph, 0, 0);
        gp_rng *rng = make_rng(seed);
        gp_chaser_def def = {.speed = 3, .way = GP_WAY_WANDER, .hop_height = 1};
        gp_id ids[2];
        assert_ok(gp_chase_add(chase, &def, rng, &ids[0], NULL));
        gp_profile_def large = {.size = 1 + seed % 3};
        def = (gp_chaser_def){.tile = 24, .speed = 2, .way = seed / 2 % 4, .target_id = ids[0]};
        assert_ok(gp_tilegraph_add_profile(graph, &large, &def.profile, NULL));
        assert_ok(gp_chase_add(chase, &def, rng, &ids[1], NULL));
        bool may_catch = true;  /* they may have parted since the last catch */
        bool must_catch = true; /* they surely have */
        for (int sample = 0; sample < 3000; sample++) {
            assert_ok(gp_chase_step(chase, 0.004));
            const gp_vec3 *places = gp_chase_positions(chase, NULL);
            double gap = gap_between(places[0], places[1], &grid, 1 + large.size);
            if (has_caught(chase)) {
                assert_true(may_catch && gap < 0.78);
                may_catch = must_catch = false;
                catch_count++;
            }
            assert_false(must_catch && gap < 0.749);
            may_catch |= gap > 1.1;
            must_catch |= gap > 1.126;
        }
        gp_rng_destroy(rng);
        gp_chase_destroy(chase);
        gp_tilegraph_destroy(graph);
    }
    assert_true(catch_count > 200);
}

static int32_t assert_same_events(const gp_chase *one, const gp_chase *other)
{
    int32_t count;
    int32_t other_count;
    const gp_chase_event *events = gp_chase_events(one, &count);
    const gp_chase_event *others = gp_chase_events(other, &other_count);
    assert_int_equal(count, other_count);
    assert_true(count == 0 || memcmp(events, others, (size_t)count * sizeof *events) == 0);
    return count;
}

/* A chase that has just been loaded looks at every chaser. */
TEST(chasers_that_the_broad_phase_leaves_alone_miss_nothing)
{
    static match m;
    int32_t event_count = 0;
    for (int seed = 0; seed < 80; seed++) {
        start_match(&m, seed, WITH_ALL_MAPS);
        gp_chase *loaded = make_chase(m.graph, 0, 0);
        for (int frame = 0; frame < 400; frame++) {
            if (frame < 40 || frame % 4 == 0) {
                give_input(&m);
            }
            saved_bytes saved = save_chase(m.chase);
            assert_ok(gp_chase_load(loaded, saved.bytes, saved.size, NULL));
            free(saved.bytes);
            assert_ok(gp_chase_step(m.chase, 0.03));
            assert_ok(gp_chase_step(loaded, 0.03));
            event_count += assert_same_events(m.chase, loaded);
        }
        gp_chase_destroy(loaded);
        end_match(&m);
    }
    assert_true(event_count > 1500);
}

/* With `keeps_order`, one more is after an empty team, so that all are played in order of time. */
static gp_chase *make_horde(gp_tilegraph *graph, int seed, bool keeps_order)
{
    gp_rng *rng = make_rng(seed);
    gp_chase_def rules = {64, 0, seed % 5 == 0, GP_AUTO, GP_AUTO, 1, seed % 2, 1};
    gp_chase *chase;
    assert_ok(gp_chase_create(graph, &rules, &chase, NULL));
    gp_walkers *crowd = gp_chase_walkers(chase);
    gp_id prey = GP_NO_ID;
    gp_walker_def walker = {.tile = random_open_tile(graph, rng), .speed = 1};
    if (gp_walkers_add(crowd, &walker, &prey, NULL) == GP_STATUS_OK) {
        assert_ok(gp_walkers_follow(crowd, prey, TILES(random_open_tile(graph, rng))));
    }
    assert_ok(gp_chase_move_target(chase, 0, (gp_vec3[]){centre_of(graph, walker.tile)}, 0));
    for (int i = 0; i < 40 + keeps_order; i++) {
        gp_chaser_def def = {.tile = random_open_tile(graph, rng), .way = i % 4 == 0, .team = 1};
        def.speed = (float)gp_rng_range(rng, 1, 20) / 4;
        def.term = (float)gp_rng_range(rng, 0, 2) / 2;
        def.slowed_by_cost = i % 3 == 0;
        def.stop_beside = i % 5 == 0;
        def.target_id = seed / 4 % 2 && i < 30 ? prey : GP_NO_ID;
        def.target_team = i < 40 ? -1 : 9;
        assert_true(gp_chase_add(chase, &def, rng, NULL, NULL) >= 0);
    }
    gp_rng_destroy(rng);
    return chase;
}

TEST(a_horde_that_is_played_out_of_order_plays_as_one_in_order)
{
    int32_t event_count = 0;
    for (int seed = 0; seed < 64; seed++) {
        gp_rng *rng = make_rng(seed);
        int features = seed % 3 ? WITH_EVERYTHING | (seed * 16 & WITH_TILE_SHAPES) : 0;
        gp_tilegraph *graph = make_random_graph(rng, seed % SHAPE_COUNT, features, 20);
        gp_chase *chases[2] = {make_horde(graph, seed, false), make_horde(graph, seed, true)};
        for (int frame = 0; frame < 100; frame++) {
            gp_vec3 place = centre_of(graph, random_open_tile(graph, rng));
            double seconds = gp_rng_range(rng, 0, 20) / 50.0;
            if (frame % 10 == 9) {
                edit_at_random(graph, rng, features);
            }
            for (int i = 0; i < 2; i++) {
                assert_true(frame % 25 ||
                            gp_chase_move_target(chases[i], 0, &place, 2) == GP_STATUS_OK);
                assert_ok(gp_chase_step(chases[i], seconds));
            }
            event_count += assert_same_events(chases[0], chases[1]);
            int32_t count;
            const gp_vec3 *positions = gp_chase_positions(chases[0], &count);
            assert_memory_equal(positions, gp_chase_positions(chases[1], NULL),
                                (size_t)count * sizeof *positions);
        }
        gp_chase_destroy(chases[0]);
        gp_chase_destroy(chases[1]);
        gp_tilegraph_destroy(graph);
        gp_rng_destroy(rng);
    }
    assert_true(event_count > 10000);
}

TEST(a_long_step_may_fail_at_any_allocation_and_then_plays_the_same)
{
    counted_heap heap;
    counted_heap_init(&heap);
    gp_grid_def grid;
    gp_grid_def_init(&grid);
    grid.width = grid.height = 16;
    grid.allocator = &heap.allocator;
    gp_tilegraph *graph;
    assert_ok(gp_tilegraph_create_grid(&grid, &graph, NULL));
    for (int seed = 1; seed < 8; seed += 3) {
        gp_chase *chases[2] = {make_horde(graph, seed, seed == 7),
                               make_horde(graph, seed, seed == 7)};
        assert_ok(gp_chase_step(chases[0], 30));
        gp_status status = GP_STATUS_OUT_OF_MEMORY;
        for (long turn = 0; status == GP_STATUS_OUT_OF_MEMORY; turn = (turn + 1) % 3) {
            heap.fail_at = heap.allocations + 1 + turn * turn * 4;
            status = gp_chase_step(chases[1], 30);
        }
        heap.fail_at = -1;
        assert_true(assert_same_events(chases[0], chases[1]) > 10);
        assert_same_bytes(save_chase(chases[0]), save_chase(chases[1]));
        gp_chase_destroy(chases[0]);
        gp_chase_destroy(chases[1]);
    }
    gp_tilegraph_destroy(graph);
    assert_int_equal(heap.bytes, 0);
}

/* With the edits over, each chaser that has a way comes up to a still target, and then leaves. */
static void assert_all_reach_the_target(match *m)
{
    gp_tile goal = random_open_tile(m->graph, m->rng);
    gp_vec3 place;
    assert_ok(gp_tilegraph_position(m->graph, goal, &place));
    assert_ok(gp_chase_move_target(m->chase, 2, &place, 0));
    gp_pathfinder *finder;
    assert_ok(gp_pathfinder_create(m->graph, &finder));
    int32_t count;
    const gp_id *ids = gp_chase_ids(m->chase, &count);
    for (int32_t row = 0; row < count; row++) {
        assert_ok(gp_chase_set_way(m->chase, ids[row], GP_WAY_SHORTEST, 2));
        assert_ok(gp_chase_set_target(m->chase, ids[row], GP_NO_ID, -1));
        assert_ok(gp_walkers_set_team(gp_chase_walkers(m->chase), ids[row], 1, 0));
        assert_ok(gp_chase_set_speed(m->chase, ids[row], 4));
    }
    for (int second = 0; second < 2000 && count > 0; second++) {
        assert_ok(gp_chase_step(m->chase, 1));
        for (int32_t row = count - 1; row >= 0; row--) {
            gp_walker chaser = look(gp_chase_walkers(m->chase), ids[row]);
            if (chaser.tile == goal || gp_tilegraph_can_step(m->graph, chaser.tile, goal) ||
                gp_path_check(finder, chaser.tile, goal) > 0) {
                assert_ok(gp_chase_remove(m->chase, chaser.id));
                count--;
            }
        }
    }
    assert_int_equal(count, 0);
    gp_pathfinder_destroy(finder);
}

TEST(many_steps_leave_nobody_in_a_wall_stuck_or_nan)
{
    static match m;
    for (int seed = 0; seed < 200; seed++) {
        start_match(&m, seed, WITH_EVERYTHING);
        for (int frame = 0; frame < 2000; frame++) {
            if (frame % 10 == 0) {
                give_input(&m);
            }
            assert_true(gp_chase_step(m.chase, gp_rng_unit(m.rng) * 0.05) == GP_STATUS_OK);
            /* Where tiles are taken, one that has left a wall may have to back into it. */
            if (frame % 5 == 0 && seed % 3 != 0) {
                assert_all_sound(gp_chase_walkers(m.chase));
            }
        }
        assert_all_reach_the_target(&m);
        end_match(&m);
    }
}

static gp_tile free_tile(match *m)
{
    int32_t count;
    const gp_tile *taken = gp_walkers_tiles(gp_chase_walkers(m->chase), &count);
    gp_tile tile = random_open_tile(m->graph, m->rng);
    for (int32_t row = 0; row < count; row++) {
        tile = taken[row] == tile ? GP_NO_TILE : tile;
    }
    return tile;
}

/* Chaser 0 is alone in seeking target 0. The others go every way, after targets 1 to 3. */
static void fill_queue(match *m, gp_tile goal)
{
    for (int32_t target = 0; target < 3; target++) { /* target 3 is absent */
        gp_vec3 place;
        gp_tile tile = target == 0 ? goal : random_open_tile(m->graph, m->rng);
        assert_ok(gp_tilegraph_position(m->graph, tile, &place));
        assert_ok(gp_chase_move_target(m->chase, target, &place, 0));
    }
    for (int32_t i = 0; i < 12; i++) {
        gp_chaser_def def = random_chaser(m);
        def.tile = free_tile(m);
        def.speed += 1;
        def.team = 1;
        def.stop_beside = 0;
        def.target = i == 0 ? 0 : gp_rng_range(m->rng, 1, 3);
        def.random_chance = i == 0 ? 0 : def.random_chance;
        def.way = i == 0 ? GP_WAY_SHORTEST : def.way;
        if (def.tile != GP_NO_TILE) {
            assert_true(gp_chase_add(m->chase, &def, m->rng, NULL, NULL) >= 0);
        }
    }
}

TEST(in_any_traffic_a_chaser_gets_to_its_target_or_gathers_round_it)
{
    static match m;
    int32_t arrival_count = 0;
    for (int seed = 0; seed < 600; seed++) {
        m.rng = make_rng(seed);
        m.graph = make_random_graph(m.rng, seed % SHAPE_COUNT, seed % 2 ? WITH_COSTS : 0, 8);
        m.chase = make_chase(m.graph, 1, seed % 3 == 0);
        gp_tile goal = random_open_tile(m.graph, m.rng);
        fill_queue(&m, goal);
        int32_t count;
        const gp_id *ids = gp_chase_ids(m.chase, &count);
        gp_pathfinder *finder;
        assert_ok(gp_pathfinder_create(m.graph, &finder));
        bool is_away = count > 0 &&
                       gp_path_check(finder, look(gp_chase_walkers(m.chase), ids[0]).tile, goal) ==
                           GP_STATUS_OK;
        gp_pathfinder_destroy(finder);
        arrival_count += is_away;
        for (int frame = 0; is_away; frame++) {
            if (frame == 16000) {
                fail_msg("seed %d: stuck", seed);
            }
            assert_ok(gp_chase_step(m.chase, 0.125));
            gp_walker seeker = look(gp_chase_walkers(m.chase), ids[0]);
            int32_t on_goal;
            gp_walkers_on_tile(gp_chase_walkers(m.chase), goal, &on_goal);
            is_away = seeker.tile != goal && !(frame > 40 && seeker.remaining == 0 && on_goal > 0);
        }
        end_match(&m);
    }
    assert_true(arrival_count > 300);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(play_cut_into_other_steps_and_reloaded_gives_the_same_events_and_bits),
        cmocka_unit_test(on_open_ground_catches_are_those_that_close_sampling_finds),
        cmocka_unit_test(chasers_that_the_broad_phase_leaves_alone_miss_nothing),
        cmocka_unit_test(a_horde_that_is_played_out_of_order_plays_as_one_in_order),
        cmocka_unit_test(a_long_step_may_fail_at_any_allocation_and_then_plays_the_same),
        cmocka_unit_test(many_steps_leave_nobody_in_a_wall_stuck_or_nan),
        cmocka_unit_test(in_any_traffic_a_chaser_gets_to_its_target_or_gathers_round_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
