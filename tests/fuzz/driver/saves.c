/* Saves, and loads of snapshots that are fresh, old, of another kind, or tampered with. */
#include "driver.h"

static gp_status save(const handles *from, subject topic, uint8_t *bytes, size_t capacity,
                      size_t *size)
{
    switch (topic) {
    case RNG:
        return gp_rng_save(from->rng, bytes, capacity, size);
    case GRAPH:
        return gp_tilegraph_save(from->graph, bytes, capacity, size);
    case WALKERS:
        return gp_walkers_save(from->walkers, bytes, capacity, size);
    case CHASE:
        return gp_chase_save(from->chase, bytes, capacity, size);
    case PATROL:
        return gp_patrol_save(from->patrol, bytes, capacity, size);
    case ARENA:
        return gp_arena_save(from->arena, bytes, capacity, size);
    case DUEL:
        return gp_duel_save(from->duel, bytes, capacity, size);
    default:
        return gp_campaign_save(from->campaign, bytes, capacity, size);
    }
}

gp_status load_snapshot(const handles *into, subject topic, const uint8_t *bytes, size_t size,
                        gp_error *error)
{
    switch (topic) {
    case RNG:
        return TRY(gp_rng_load(into->rng, bytes, size, error));
    case GRAPH:
        return TRY(gp_tilegraph_load(into->graph, bytes, size, error));
    case WALKERS:
        return TRY(gp_walkers_load(into->walkers, bytes, size, error));
    case CHASE:
        return TRY(gp_chase_load(into->chase, bytes, size, error));
    case PATROL:
        return TRY(gp_patrol_load(into->patrol, bytes, size, error));
    case ARENA:
        return TRY(gp_arena_load(into->arena, bytes, size, error));
    case DUEL:
        return TRY(gp_duel_load(into->duel, bytes, size, error));
    default:
        return TRY(gp_campaign_load(into->campaign, bytes, size, error));
    }
}

saved_bytes take_snapshot(subject topic)
{
    saved_bytes saved = {0};
    if (save(&driver.own, topic, NULL, 0, &saved.size) == GP_STATUS_OK) {
        saved.bytes = malloc(saved.size);
        REQUIRE(save(&driver.own, topic, saved.bytes, saved.size, &saved.size) == GP_STATUS_OK);
    }
    return saved;
}

/* Whatever play has led to can be saved and loaded, and is then the same. */
void reload(subject topic)
{
    uint64_t before = hash_state(topic);
    saved_bytes saved = take_snapshot(topic);
    if (saved.bytes) {
        gp_status status =
            load_snapshot(&driver.own, topic, saved.bytes, saved.size, &driver.error);
        REQUIRE(status == GP_STATUS_OK || driver.was_too_large);
        REQUIRE(hash_state(topic) == before);
    }
    free(saved.bytes);
}

/* Only a graph with nothing on it takes a snapshot of another layout. */
gp_status load_other_graph(const uint8_t *bytes, size_t size)
{
    gp_grid_def def;
    gp_grid_def_init(&def);
    def.allocator = &driver.allocator;
    handles bare = {0};
    gp_status status = gp_tilegraph_create_grid(&def, &bare.graph, NULL);
    if (status == GP_STATUS_OK) {
        status = load_snapshot(&bare, GRAPH, bytes, size, any_error());
    }
    if (status == GP_STATUS_OK) {
        leave_graph();
        driver.own.graph = bare.graph;
    } else {
        gp_tilegraph_destroy(bare.graph);
    }
    return status;
}

static gp_status keep_snapshot(const handles *on, subject topic)
{
    static const char *const names[] = {"gp_rng_save(",   "gp_tilegraph_save(", "gp_walkers_save(",
                                        "gp_chase_save(", "gp_patrol_save(",    "gp_arena_save(",
                                        "gp_duel_save(",  "gp_campaign_save("};
    free(driver.kept[topic].bytes);
    driver.kept[topic] = take_snapshot(topic);
    size_t size = driver.kept[topic].size;
    size_t capacity = choose(2) ? size : size / 2;
    uint8_t *bytes = malloc(capacity + !capacity);
    noted(save(on, topic, OPTIONAL(bytes), capacity, OR_NULL(&size)), names[topic]);
    free(bytes);
    return ONLY_READ;
}

/* Writes over a number of the payload, or a part of one. */
static void tamper(saved_bytes saved)
{
    union {
        int32_t whole;
        float single;
        double real;
    } value = {.real = any_real(0, 4)};
    size_t width = (size_t)1 << choose(4);
    if (width < 8 && choose(2)) {
        value.whole = any_int(-1, 8);
    } else if (width < 8) {
        value.single = any_float(0, 4);
    }
    size_t payload = saved.size - SNAPSHOT_HEADER_SIZE - SNAPSHOT_CHECKSUM_SIZE;
    memcpy(saved.bytes + SNAPSHOT_HEADER_SIZE + (size_t)choose(65536) % payload, &value, width);
    reseal_snapshot(saved.bytes, saved.size);
}

gp_status call_snapshots(const handles *on, subject topic)
{
    int32_t sort = choose(4);
    saved_bytes old = driver.kept[is_hostile() ? choose(SAVED_SUBJECTS) : (int32_t)topic];
    if (sort == 0) {
        return keep_snapshot(on, topic);
    }
    if (sort == 1 && old.bytes) {
        size_t size = is_hostile() ? (size_t)choose(65536) % old.size : old.size;
        READ(gp_snapshot_size(OR_NULL(old.bytes), size));
        return topic == GRAPH && choose(2)
                   ? load_other_graph(old.bytes, size)
                   : load_snapshot(on, topic, OR_NULL(old.bytes), size, any_error());
    }
    saved_bytes saved = take_snapshot(topic);
    if (saved.bytes) {
        tamper(saved);
    }
    gp_status status = load_snapshot(on, topic, saved.bytes, saved.size, any_error());
    free(saved.bytes);
    return status;
}
