/* Every allocation fails in turn, and steady play asks for none. */
#include "scene.h"

enum {
    GUARDS = 8,
    ACTS = 40
};

static const gp_vec3 waypoints[] = {{0, 0, 0}, {5, 0, 0}, {5, 5, 0}, {9, 9, 0}, {0, 5, 0}};

static gp_tilegraph *make_yard(const counted_heap *heap)
{
    gp_grid_def def;
    gp_grid_def_init(&def);
    def.allocator = &heap->allocator;
    return make_map_from_def(&def, "....../....../..##../..##../....../......");
}

/* A script that adds guards, then steps by more and more while the map and a target change. */
static gp_status act(scene *play, int32_t number, saved_bytes *kept)
{
    if (number < GUARDS) {
        gp_guard_def def = plain_guard((float)(number % 6), 0);
        def.waypoints = waypoints;
        def.waypoint_count = number % 6;
        def.speed = 1.3F;
        def.leash_radius = number % 2 ? 4 : INFINITY;
        def.target_team = play->graph && number == 6 ? def.team : -1;
        return gp_patrol_add(play->patrol, &def, NULL, NULL, NULL);
    }
    if (number == GUARDS) {
        return gp_patrol_alert(play->patrol, &(gp_vec3){3.5F, 1.5F, 0}, 9);
    }
    if (number == 15) {
        gp_id id = gp_patrol_ids(play->patrol, NULL)[0];
        return gp_patrol_set_waypoints(play->patrol, id, waypoints, COUNT(waypoints), NULL);
    }
    if (number % 10 == 0) {
        return gp_patrol_load(play->patrol, kept->bytes, kept->size, NULL);
    }
    return gp_patrol_step(play->patrol, 0.11 * (number - GUARDS + 1));
}

/* The act must fail cleanly or work, and if it failed must work when it is tried again. */
static void act_despite_failure(scene *play, int32_t number)
{
    if (play->graph) {
        set_wall(play, 3, 0, number >= GUARDS && number % 2);
    }
    put_target(play, 0, (float)(number % 7 * 2), 1);
    saved_bytes before;
    SAVE(gp_patrol_save, play->patrol, &before);
    int32_t told[2];
    gp_patrol_events(play->patrol, &told[0]);
    gp_status status = act(play, number, &before);
    if (status == GP_STATUS_OUT_OF_MEMORY) {
        assert_saves_as(play->patrol, before);
        gp_patrol_events(play->patrol, &told[1]);
        assert_int_equal(told[0], told[1]);
        status = act(play, number, &before);
    }
    assert_ok(status);
    free(before.bytes);
}

/* Returns whether the allocation that was to fail was ever asked for. */
static bool play_failing(bool is_hosted, long failing, saved_bytes *end)
{
    counted_heap heap;
    counted_heap_init(&heap);
    scene play = {.graph = is_hosted ? NULL : make_yard(&heap)};
    heap.fail_at = failing < 0 ? -1 : heap.allocations + failing;
    gp_patrol_def def = {.capacity = GUARDS, .plane = GP_PLANE_XY, .allocator = &heap.allocator};
    if (gp_patrol_create(play.graph, &def, &play.patrol, NULL) == GP_STATUS_OUT_OF_MEMORY) {
        assert_null(play.patrol);
        assert_ok(gp_patrol_create(play.graph, &def, &play.patrol, NULL));
    }
    for (int32_t number = 0; number < ACTS; number++) {
        act_despite_failure(&play, number);
    }
    if (failing < 0) {
        SAVE(gp_patrol_save, play.patrol, end);
    }
    assert_saves_as(play.patrol, *end);
    close_scene(&play);
    assert_int_equal(heap.bytes, 0);
    return heap.allocations > heap.fail_at;
}

TEST(each_allocation_may_fail_and_play_ends_the_same)
{
    for (int is_hosted = 0; is_hosted < 2; is_hosted++) {
        saved_bytes end;
        long failing = -1;
        while (play_failing(is_hosted, failing, &end)) {
            failing++;
        }
        assert_true(failing > 30);
        free(end.bytes);
    }
}

TEST(steady_play_allocates_nothing)
{
    counted_heap heap;
    counted_heap_init(&heap);
    scene play = {.graph = make_yard(&heap)};
    assert_ok(gp_patrol_create(play.graph, &(gp_patrol_def){.capacity = 1}, &play.patrol, NULL));
    gp_guard_def def = plain_guard(3, 1);
    def.pattern = GP_PATTERN_SQUARE;
    long warm = 0;
    for (int32_t frame = 0; frame < 12000; frame++) {
        warm = frame == 6000 ? heap.allocations : warm;
        if (frame % 600 == 0) {
            gp_patrol_remove(play.patrol, play.id);
            assert_ok(gp_patrol_add(play.patrol, &def, NULL, &play.id, NULL));
        }
        int32_t second = frame / 60;
        set_wall(&play, 4, 4, second % 2);
        put_target(&play, 0, (float)(second % 10), 5);
        assert_ok(gp_patrol_step(play.patrol, 1.0 / 60));
    }
    assert_int_equal(heap.allocations, warm);
    close_scene(&play);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_allocation_may_fail_and_play_ends_the_same),
        cmocka_unit_test(steady_play_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
