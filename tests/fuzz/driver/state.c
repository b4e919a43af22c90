/* Hashes of the handles, which tell whether a call changed anything. */
#include "driver.h"

#include "../../../src/base/checksum.h"

static uint64_t mixed(uint64_t hash, const void *bytes, size_t size)
{
    return hash * UINT64_C(0x9e3779b97f4a7c15) + (size ? gpi_checksum(bytes, size) : 1);
}

void remember(const void *bytes, size_t size)
{
    driver.trail = mixed(driver.trail, bytes, size);
}

static uint64_t mixed_snapshot(uint64_t hash, subject topic)
{
    saved_bytes saved = take_snapshot(topic);
    if (saved.bytes) {
        hash =
            mixed(hash, saved.bytes + saved.size - SNAPSHOT_CHECKSUM_SIZE, SNAPSHOT_CHECKSUM_SIZE);
    }
    free(saved.bytes);
    return hash;
}

static uint64_t mixed_positions(uint64_t hash, subject crowd)
{
    int32_t count;
    if (crowd == ARENA) {
        const gp_vec2 *at = gp_arena_positions(driver.own.arena, &count);
        for (int32_t i = 0; i < count; i++) {
            REQUIRE(isfinite(at[i].x) && isfinite(at[i].y));
        }
        return mixed(hash, at, count * sizeof *at);
    }
    const gp_vec3 *at = crowd == WALKERS ? gp_walkers_positions(driver.own.walkers, &count)
                        : crowd == CHASE ? gp_chase_positions(driver.own.chase, &count)
                                         : gp_patrol_positions(driver.own.patrol, &count);
    for (int32_t i = 0; i < count; i++) {
        REQUIRE(isfinite(at[i].x) && isfinite(at[i].y) && isfinite(at[i].z));
    }
    return mixed(hash, at, count * sizeof *at);
}

static uint64_t mixed_view(uint64_t hash, subject topic)
{
    int32_t count;
    if (topic == FIELD) {
        const double *distances = gp_field_distances(driver.own.field, &count);
        hash = mixed(hash, distances, count * sizeof *distances);
    }
    const gp_tile *tiles = topic == FIELD ? gp_field_tiles(driver.own.field, &count)
                                          : gp_sight_tiles(driver.own.sight, &count);
    return mixed(hash, tiles, count * sizeof *tiles);
}

uint64_t hash_events(subject topic)
{
    const handles *own = &driver.own;
    int32_t count = 0;
    const void *events = NULL;
    size_t size = 0;
    if (topic == WALKERS) {
        events = gp_walkers_events(own->walkers, &count);
        size = sizeof(gp_walk_event);
    } else if (topic == CHASE) {
        events = gp_chase_events(own->chase, &count);
        size = sizeof(gp_chase_event);
    } else if (topic == PATROL) {
        events = gp_patrol_events(own->patrol, &count);
        size = sizeof(gp_patrol_event);
    } else if (topic == ARENA) {
        events = gp_arena_events(own->arena, &count);
        size = sizeof(gp_bounce_event);
    } else if (topic == DUEL) { /* whose events have padding, so only their number counts */
        gp_duel_events(own->duel, &count);
    } else if (topic == CAMPAIGN) {
        gp_campaign_events(own->campaign, &count);
    }
    return mixed((uint64_t)count, events, count * size);
}

uint64_t hash_state(subject topic)
{
    uint64_t hash = mixed_snapshot(0, RNG);
    hash = mixed(hash, &driver.fighter, sizeof driver.fighter);
    hash = mixed(hash, &driver.keymap, sizeof driver.keymap);
    if (topic < SAVED_SUBJECTS) {
        hash = mixed_snapshot(hash, topic);
    }
    if (topic >= WALKERS && topic <= ARENA) {
        hash = mixed_positions(hash, topic);
    }
    if (topic == FIELD || topic == SIGHT) {
        hash = mixed_view(hash, topic);
    }
    return topic == FINDER ? mixed_snapshot(hash, GRAPH) : hash;
}

gp_status stepped(subject crowd, gp_status status)
{
    if (status == GP_STATUS_OK) {
        uint64_t events = hash_events(crowd);
        remember(&events, sizeof events);
    }
    return status;
}
