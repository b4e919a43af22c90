/* The loop that makes the calls, and what it requires of all of them. */
#include "driver.h"

#include <stdio.h>

enum {
    LARGEST_BLOCK = 256 * 1024
};

driver_state driver;
void (*driver_witness)(const char *call, gp_status status);
static bool is_tracing;

static const struct {
    calls *renew;
    calls *call;
} subjects[SUBJECTS] = {
    [RNG] = {renew_rng, call_rng},
    [GRAPH] = {renew_graph, call_graph},
    [WALKERS] = {renew_walkers, call_walkers},
    [CHASE] = {renew_chase, call_chase},
    [PATROL] = {renew_patrol, call_patrol},
    [ARENA] = {renew_arena, call_arena},
    [DUEL] = {renew_duel, call_duel},
    [CAMPAIGN] = {renew_campaign, call_campaign},
    [FINDER] = {renew_finder, call_finder},
    [FIELD] = {renew_field, call_field},
    [SIGHT] = {renew_sight, call_sight},
    [FIGHTER] = {renew_fighter, call_fighter},
    [ODDS] = {renew_fighter, call_odds},
};

_Noreturn void give_up(const char *condition, const char *file, int line)
{
    fprintf(stderr, "%s:%d: not so: %s\nafter %s\nlast message: %s\n", file, line, condition,
            driver.last_call, driver.error.message);
    abort();
}

gp_status noted(gp_status status, const char *call)
{
    driver.last_call = call;
    if (is_tracing) {
        fprintf(stderr, "%2d %s\n", (int)status, call);
    }
    if (driver_witness) {
        driver_witness(call, status);
    }
    REQUIRE(status >= GP_STATUS_OUT_OF_MEMORY && status <= GP_STATUS_PARTIAL);
    REQUIRE(status >= 0 || !driver.is_error_wanted || driver.error.message[0]);
    driver.is_error_wanted = false;
    return status;
}

void fill_tape(uint8_t *tape, size_t size, uint64_t seed)
{
    gp_rng *rng;
    REQUIRE(gp_rng_create(seed, &rng) == GP_STATUS_OK);
    for (size_t i = 0; i < size; i++) {
        tape[i] = (uint8_t)gp_rng_next(rng);
    }
    gp_rng_destroy(rng);
}

static void *allocate_if_small(void *heap, size_t size)
{
    REQUIRE(size > 0);
    driver.was_too_large |= size > LARGEST_BLOCK;
    return size > LARGEST_BLOCK ? NULL : driver.heap.allocator.allocate(heap, size);
}

/* Makes the handles that are missing. */
static void furnish(void)
{
    const handles *own = &driver.own;
    const void *made[] = {own->rng,    own->graph, own->walkers, own->chase,
                          own->patrol, own->arena, own->duel,    own->campaign,
                          own->finder, own->field, own->sight};
    driver.is_tame = true;
    for (subject topic = RNG; topic <= SIGHT; topic++) {
        if (!made[topic]) {
            subjects[topic].renew(own);
        }
    }
    driver.is_tame = false;
}

void driver_start(const uint8_t *tape, size_t size)
{
    is_tracing = getenv("GRIDPLAY_TRACE") != NULL;
    driver = (driver_state){.tape = tape, .tape_left = size, .last_call = "the start"};
    counted_heap_init(&driver.heap);
    driver.allocator = driver.heap.allocator;
    driver.allocator.allocate = allocate_if_small;
    INIT(gp_fighter_init, &driver.fighter);
    INIT(gp_keymap_init, &driver.keymap);
    furnish();
}

void leave_graph(void)
{
    handles *own = &driver.own;
    gp_tilegraph_destroy(own->graph); /* first, since the others must keep it alive */
    gp_walkers_destroy(own->walkers);
    gp_chase_destroy(own->chase);
    gp_patrol_destroy(own->patrol);
    gp_pathfinder_destroy(own->finder);
    gp_field_destroy(own->field);
    gp_sight_destroy(own->sight);
    *own = (handles){
        .rng = own->rng, .arena = own->arena, .duel = own->duel, .campaign = own->campaign};
}

void driver_finish(void)
{
    leave_graph();
    gp_rng_destroy(driver.own.rng);
    gp_rng_destroy(driver.broken_rng);
    gp_arena_destroy(driver.own.arena);
    gp_duel_destroy(driver.own.duel);
    gp_campaign_destroy(driver.own.campaign);
    for (subject topic = RNG; topic < SAVED_SUBJECTS; topic++) {
        free(driver.kept[topic].bytes);
    }
    REQUIRE(driver.heap.bytes == 0);
}

static gp_status make_one_call(subject topic)
{
    static const handles none = {0};
    const handles *on = is_hostile() ? &none : &driver.own;
    int32_t sort = choose(64);
    if (sort == 63) {
        return subjects[topic].renew(on);
    }
    return sort >= 58 && topic < SAVED_SUBJECTS ? call_snapshots(on, topic)
                                                : subjects[topic].call(on);
}

/* If harassed, the call is made again and again with a later allocation failing, until none does.
 */
static void make_checked_call(subject topic, bool is_harassed)
{
    const uint8_t *tape = driver.tape;
    size_t tape_left = driver.tape_left;
    uint64_t before = hash_state(topic) + hash_events(topic);
    gp_status status;
    bool did_fail;
    long spared = 0;
    do {
        driver.tape = tape;
        driver.tape_left = tape_left;
        driver.heap.fail_at = is_harassed ? driver.heap.allocations + spared : -1;
        status = make_one_call(topic);
        did_fail = is_harassed && driver.heap.allocations > driver.heap.fail_at;
        driver.heap.fail_at = -1;
        spared += 1 + spared / 16;
        REQUIRE(status >= 0 || hash_state(topic) + hash_events(topic) == before);
        REQUIRE(status != GP_STATUS_OUT_OF_MEMORY || did_fail || driver.was_too_large);
    } while (did_fail && status == GP_STATUS_OUT_OF_MEMORY);
    remember(&status, sizeof status);
    if (status >= 0) {
        furnish();
        uint64_t after = hash_state(topic);
        remember(&after, sizeof after);
    }
}

void driver_play(subject favourite, bool is_harassed)
{
    furnish();
    while (driver.tape_left > 0) {
        int32_t draw = choose(256);
        subject topic = draw < 192 ? favourite : draw < 230 ? GRAPH : (subject)(draw % SUBJECTS);
        if (draw == 191 && choose(4) == 3) {
            fill_crowd(topic);
        }
        make_checked_call(topic, is_harassed);
        if (is_harassed && draw % 4 == 0 && topic < SAVED_SUBJECTS) {
            reload(topic);
        }
        if (is_tracing) {
            fprintf(stderr, "   trail %016llx\n", (unsigned long long)driver.trail);
        }
    }
}

void drive(const uint8_t *tape, size_t size)
{
    uint64_t trails[2];
    bool was_too_large = false;
    for (int is_harassed = 0; is_harassed < 2; is_harassed++) {
        driver_start(tape, size);
        driver_play((subject)choose(SUBJECTS), is_harassed);
        driver_finish();
        trails[is_harassed] = driver.trail;
        was_too_large |= driver.was_too_large;
    }
    REQUIRE(trails[0] == trails[1] || was_too_large);
}
