/* A small crowd on a drawn map, and ways to look at any crowd. Include test.h first. */
#ifndef WALK_RIG_H
#define WALK_RIG_H

#include "../../src/walk/crowd.h"
#include "../support/snapshots.h"

/* A list of tiles, as the two arguments that orders take. */
#define TILES(...) \
    (const gp_tile[]){__VA_ARGS__}, (int32_t)(sizeof(gp_tile[]){__VA_ARGS__} / sizeof(gp_tile))

#define assert_at(walkers, id, east, south)                     \
    do {                                                        \
        assert_near(look(walkers, id).position.x, east, 1e-5);  \
        assert_near(look(walkers, id).position.y, south, 1e-5); \
    } while (0)

static inline gp_walker look(const gp_walkers *walkers, gp_id id)
{
    gp_walker walker = {0};
    assert_ok(gp_walkers_get(walkers, id, &walker));
    return walker;
}

static inline gp_walkers *make_crowd(gp_tilegraph *graph, gp_walkers_def def)
{
    def.capacity = def.capacity ? def.capacity : 16;
    gp_walkers *walkers;
    assert_ok(gp_walkers_create(graph, &def, &walkers, NULL));
    return walkers;
}

static inline gp_id add_walker(gp_walkers *walkers, gp_tile tile, float speed)
{
    gp_id id;
    gp_walker_def def = {.tile = tile, .speed = speed, .initialised = 1};
    assert_ok(gp_walkers_add(walkers, &def, &id, NULL));
    return id;
}

/* Steps, and returns how many events of a kind there were. */
static inline int32_t step_counting(gp_walkers *walkers, double seconds, int32_t kind)
{
    assert_ok(gp_walkers_step(walkers, seconds));
    int32_t count;
    const gp_walk_event *events = gp_walkers_events(walkers, &count);
    int32_t found = 0;
    for (int32_t i = 0; i < count; i++) {
        found += events[i].kind == kind;
    }
    return found;
}

/* Frees both. */
static inline void assert_same_bytes(saved_bytes one, saved_bytes other)
{
    assert_int_equal(one.size, other.size);
    assert_memory_equal(one.bytes, other.bytes, one.size);
    free(one.bytes);
    free(other.bytes);
}

static inline saved_bytes save_walkers(const gp_walkers *walkers)
{
    saved_bytes saved;
    SAVE(gp_walkers_save, walkers, &saved);
    return saved;
}

/* Every read gives the same bits. */
static inline void assert_same_rows(const gp_walkers *one, const gp_walkers *other)
{
    int32_t count;
    int32_t other_count;
    const gp_id *ids = gp_walkers_ids(one, &count);
    gp_walkers_ids(other, &other_count);
    assert_int_equal(count, other_count);
    for (int32_t row = 0; row < count; row++) {
        gp_walker a = look(one, ids[row]);
        gp_walker b = look(other, ids[row]);
        assert_memory_equal(&a, &b, sizeof a);
    }
}

/* After a step: nobody is NaN, or heads into a wall from open ground unless its way back is taken.
 */
static inline void assert_all_sound(const gp_walkers *walkers)
{
    int32_t count;
    const gp_id *ids = gp_walkers_ids(walkers, &count);
    for (int32_t row = 0; row < count; row++) {
        gp_walker w = look(walkers, ids[row]);
        const uint8_t *solid = gpi_member_view(walkers, row)->solid;
        bool is_followed = walkers->state.queue && walkers->cells[w.tile].owners.count > 0;
        bool enters_wall = w.state == GP_WALKER_MOVING && !solid[w.tile] && solid[w.next_tile] &&
                           !is_followed && gpi_crowd_member(walkers, row)->size == 1;
        if (!isfinite(w.position.x + w.position.y + w.position.z) || !(w.remaining >= 0) ||
            enters_wall) {
            fail_msg("walker in state %d from %d to %d", w.state, w.tile, w.next_tile);
        }
    }
}

#endif
