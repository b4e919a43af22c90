/* Many walkers on one long path, which the crowd keeps once. */
#include "../support/test.h"

#include "scene.h"

enum {
    WIDTH = 40,
    HEIGHT = 15,
    LENGTH = (HEIGHT / 2 + 1) * (WIDTH + 1) - 1
};

/* To and fro along every other row. */
static void lay_path(const scene *s, gp_tile path[LENGTH])
{
    for (int i = 0; i < LENGTH; i++) {
        int lap = i / (WIDTH + 1);
        int along = i % (WIDTH + 1);
        int x = gpi_min(along, WIDTH - 1);
        path[i] = xy(s, lap % 2 ? WIDTH - 1 - x : x, 2 * lap + (along == WIDTH));
    }
}

static void set_out(scene *s, const gp_tile *path, int count)
{
    for (int i = 0; i < count; i++) {
        gp_walker_def def = {.tile = path[i * 7 % 200], .speed = 1 + (float)(i % 3)};
        assert_ok(gp_walkers_follow(s->crowd, enter_as(s, def)->id, path, LENGTH));
    }
}

static size_t size_of_snapshot(const scene *s)
{
    saved_bytes saved = save_walkers(s->crowd);
    free(saved.bytes);
    return saved.size;
}

TEST(a_snapshot_holds_a_path_once_however_many_follow_it)
{
    FOR_SCENES (s, ALL_KINDS, false, open_rows(WIDTH, HEIGHT)) {
        gp_tile path[LENGTH];
        lay_path(s, path);
        set_out(s, path, 100);
        size_t size = size_of_snapshot(s);
        for (int i = 0; i < 100; i++) {
            assert_ok(gp_walkers_follow(s->crowd, s->actors[i].id, NULL, 0));
        }
        assert_between(s, (double)(size - size_of_snapshot(s)), 200, 2 * LENGTH + 4 * 100);
    }
}

/* play_for() holds each walker's cost and its being barred to a look along its whole route. */
TEST(those_on_one_path_heed_edits_and_survive_snapshots)
{
    FOR_SCENES (s, ALL_KINDS, false, open_rows(WIDTH, HEIGHT)) {
        gp_rng *rng = make_rng((uint64_t)s->kind);
        gp_tile path[LENGTH];
        lay_path(s, path);
        if (s->kind % 3 == 0) { /* a teleporter, which is not shared */
            assert_ok(gp_tilegraph_set_link(s->graph, path[250], path[260], 1));
            for (int i = 251; i < 260; i++) {
                path[i] = path[250];
            }
        }
        gp_walkers *twin = make_crowd(s->graph, (gp_walkers_def){0});
        for (int round = 0; round < 24; round++) {
            set_out(s, path, 5);
            saved_bytes saved = save_walkers(s->crowd);
            assert_ok(gp_walkers_load(twin, saved.bytes, saved.size, NULL));
            assert_same_bytes(saved, save_walkers(twin));
            gp_tile tile = path[gp_rng_range(rng, 201, LENGTH - 2)];
            assert_ok(round % 4 == 3 ? gp_tilegraph_set_wall(s->graph, tile, 1)
                                     : gp_tilegraph_set_cost(s->graph, tile, 1 + round));
            for (int i = 0; i < 4; i++) {
                play_for(s, 0.5);
                assert_ok(gp_walkers_step(twin, 0.5));
            }
            assert_same_bytes(save_walkers(s->crowd), save_walkers(twin));
        }
        gp_walkers_destroy(twin);
        gp_rng_destroy(rng);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_snapshot_holds_a_path_once_however_many_follow_it),
        cmocka_unit_test(those_on_one_path_heed_edits_and_survive_snapshots),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
