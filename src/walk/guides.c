/* A hash table of counted guides, which keeps the memory of those that are no longer used. */
#include "guides.h"

#include <math.h>

enum {
    LEAST_ROOM = 32 /* tiles: so that a slot seldom grows again */
};

uint64_t gpi_hash_order(int32_t kind, const gp_tile *tiles, int32_t count)
{
    uint64_t hash = (uint64_t)kind + 1;
    for (int32_t i = 0; i < count; i++) {
        hash = (hash ^ hash >> 29 ^ (uint64_t)tiles[i] << 8) * UINT64_C(0x9E3779B97F4A7C15);
    }
    return hash;
}

/* Walkers that were given one order from different places differ in the tile that they start on. */
static int32_t *bucket_of(const gpi_guides *guides, const gpi_guide_key *key)
{
    uint64_t hash = key->source + gpi_hash_order(key->kind, key->tiles, 1);
    return &guides->buckets[hash >> 32 & (uint64_t)(guides->capacity - 1)];
}

int32_t gpi_guides_find(const gpi_guides *guides, const gpi_guide_key *key)
{
    int32_t slot = guides->capacity > 0 ? *bucket_of(guides, key) : -1;
    for (; slot >= 0; slot = guides->slots[slot].chain) {
        const gpi_guide_key *other = &guides->slots[slot].key;
        if (other->source == key->source && other->kind == key->kind &&
            other->length == key->length &&
            memcmp(other->tiles, key->tiles, (size_t)key->length * sizeof *key->tiles) == 0) {
            break;
        }
    }
    return slot;
}

static void enter(gpi_guides *guides, int32_t slot)
{
    int32_t *bucket = bucket_of(guides, &guides->slots[slot].key);
    guides->slots[slot].chain = *bucket;
    *bucket = slot;
    guides->taken[slot / 64] |= UINT64_C(1) << slot % 64;
}

/* Makes room for at least `count` slots. One block holds the three arrays. */
static bool reserve_slots(gpi_guides *guides, int32_t count)
{
    if (count <= guides->capacity) {
        return true;
    }
    int32_t capacity = 64 << gpi_highest_bit((uint64_t)(count - 1) / 32 | 1);
    size_t size = 64 * (sizeof(gpi_guide) + sizeof(int32_t)) + sizeof(uint64_t);
    gpi_guide *slots = gpi_allocate(&guides->graph->allocator, (size_t)capacity / 64, size);
    if (!slots) {
        return false;
    }
    gpi_guides old = *guides;
    guides->slots = slots;
    guides->taken = (uint64_t *)(slots + capacity);
    guides->buckets = (int32_t *)(guides->taken + capacity / 64);
    guides->capacity = capacity;
    memset(guides->buckets, 0xFF, (size_t)capacity * sizeof *guides->buckets);
    for (int32_t slot = 0; slot < old.capacity; slot++) {
        slots[slot] = old.slots[slot];
        if (slots[slot].users > 0) {
            enter(guides, slot);
        }
    }
    gpi_release(&guides->graph->allocator, old.slots);
    return true;
}

static int32_t first_vacancy(gpi_guides *guides)
{
    for (; guides->first_word < guides->capacity / 64; guides->first_word++) {
        uint64_t vacant = ~guides->taken[guides->first_word];
        if (vacant != 0) {
            return guides->first_word * 64 + gpi_lowest_bit(vacant);
        }
    }
    return guides->capacity;
}

static bool reserve_tiles(const gpi_guides *guides, gpi_guide *guide, int32_t length)
{
    if (length <= guide->room) {
        return true;
    }
    const gp_allocator *allocator = &guides->graph->allocator;
    int32_t room = gpi_max(length, gpi_max(2 * guide->room, LEAST_ROOM));
    gpi_leg *legs = gpi_allocate(allocator, (size_t)room, sizeof(gpi_leg) + sizeof(gp_tile));
    if (legs) {
        gpi_release(allocator, guide->legs);
        guide->legs = legs;
        guide->key.tiles = (gp_tile *)(legs + room);
        guide->room = room;
    }
    return legs != NULL;
}

static bool reserve_spares(gpi_guides *guides, int32_t field_count)
{
    return gpi_array_reserve(&guides->spare_fields, &guides->graph->allocator, field_count,
                             sizeof(gp_field *));
}

/* Gives a guide a spare field or a new one, with room for its goals. */
static bool take_field(gpi_guides *guides, gpi_guide *guide)
{
    gpi_array *spares = &guides->spare_fields;
    if (spares->count == 0) {
        bool has_room = reserve_spares(guides, guides->field_count + 1);
        gp_field *made = has_room ? gpi_field_create(guides->graph) : NULL;
        if (!made) {
            return false;
        }
        guides->field_count++;
        ((gp_field **)spares->items)[spares->count++] = made;
    }
    gp_field *field = ((gp_field **)spares->items)[spares->count - 1];
    if (!gpi_field_reserve(field, guide->key.length, GP_FIELD_TOWARD)) {
        return false;
    }
    spares->count--;
    guide->field = field;
    return true;
}

/* Whether one step leads between two tiles, and in which direction. */
static inline bool find_link(const gp_tilegraph *graph, gp_tile from, gp_tile to, int *direction)
{
    for (unsigned exits = graph->exits[from]; exits != 0; exits &= exits - 1) {
        *direction = gpi_lowest_bit(exits);
        if (gpi_graph_step(graph, from, *direction) == to) {
            return true;
        }
    }
    *direction = gpi_graph_direction(graph, from, to);
    return gp_tilegraph_can_step(graph, from, to);
}

static gpi_leg leg_from(gp_tile tile, int direction, float rest)
{
    return (gpi_leg){rest, (unsigned)tile & 0xFFFFFF, (int8_t)direction};
}

static void measure_route(const gp_tilegraph *graph, gpi_guide *route)
{
    const gp_tile *tiles = route->key.tiles;
    int32_t place = route->key.length - 1;
    route->legs[place] = leg_from(tiles[place], GPI_NO_LEG, 0);
    gpi_cost rest = 0;
    for (int direction; place > 0 && find_link(graph, tiles[place - 1], tiles[place], &direction);
         place--) {
        rest += gpi_graph_step_length(graph, direction) * graph->costs[tiles[place]];
        route->legs[place - 1] =
            leg_from(tiles[place - 1], direction, (float)((double)rest / (double)GPI_STRAIGHT));
    }
    while (place-- > 0) {
        route->legs[place] = leg_from(tiles[place], GPI_NO_LEG, INFINITY);
    }
}

static void refresh(const gp_tilegraph *graph, gpi_guide *guide)
{
    if (guide->revision == graph->revision) {
        return;
    }
    guide->revision = graph->revision;
    if (!guide->field) {
        measure_route(graph, guide);
        return;
    }
    /* Between two waves, a field lies spare and comes back with the goals that it had. */
    const gpi_array *goals = &guide->field->goals;
    if (gpi_field_is_stale(guide->field) || goals->count != guide->key.length ||
        memcmp(goals->items, guide->key.tiles, (size_t)goals->count * sizeof(gp_tile)) != 0) {
        gp_field_compute(guide->field, guide->key.tiles, guide->key.length, NULL);
        memset(guide->field->flood.scratch, 0,
               (size_t)graph->tile_count); /* no direction is known */
    }
}

int gpi_guide_learn_direction(const gpi_guide *guide, gp_tile tile)
{
    uint8_t *known = (uint8_t *)guide->field->flood.scratch;
    int direction = gpi_downhill_direction(guide->field, tile);
    known[tile] = (uint8_t)(direction + 2);
    return direction;
}

int32_t gpi_guides_acquire(gpi_guides *guides, const gpi_guide_key *key)
{
    int32_t slot = gpi_guides_find(guides, key);
    if (slot < 0) {
        slot = first_vacancy(guides);
        if (!reserve_slots(guides, slot + 1) ||
            !reserve_tiles(guides, &guides->slots[slot], key->length)) {
            return -1;
        }
        gpi_guide *guide = &guides->slots[slot];
        memcpy(guide->key.tiles, key->tiles, (size_t)key->length * sizeof *key->tiles);
        guide->key = (gpi_guide_key){key->kind, key->length, guide->key.tiles, key->source};
        if (key->kind == GPI_GOALS && !take_field(guides, guide)) {
            return -1;
        }
        guide->revision = 0;
        enter(guides, slot);
    }
    guides->slots[slot].users++;
    refresh(guides->graph, &guides->slots[slot]);
    return slot;
}

void gpi_guides_release(gpi_guides *guides, int32_t slot)
{
    gpi_guide *guide = &guides->slots[slot];
    if (--guide->users > 0) {
        return;
    }
    int32_t *link = bucket_of(guides, &guide->key);
    while (*link != slot) {
        link = &guides->slots[*link].chain;
    }
    *link = guide->chain;
    guides->taken[slot / 64] &= ~(UINT64_C(1) << slot % 64);
    guides->first_word = gpi_min(guides->first_word, slot / 64);
    if (guide->field) {
        ((gp_field **)guides->spare_fields.items)[guides->spare_fields.count++] = guide->field;
        guide->field = NULL;
    }
}

void gpi_guides_refresh(gpi_guides *guides)
{
    for (int32_t slot = 0; slot < guides->capacity; slot++) {
        if (guides->slots[slot].users > 0) {
            refresh(guides->graph, &guides->slots[slot]);
        }
    }
}

void gpi_guides_free(gpi_guides *guides)
{
    const gp_allocator *allocator = &guides->graph->allocator;
    for (int32_t slot = 0; slot < guides->capacity; slot++) {
        gpi_release(allocator, guides->slots[slot].legs);
        gp_field_destroy(guides->slots[slot].field);
    }
    for (int32_t i = 0; i < guides->spare_fields.count; i++) {
        gp_field_destroy(((gp_field **)guides->spare_fields.items)[i]);
    }
    gpi_release(allocator, guides->spare_fields.items);
    gpi_release(allocator, guides->slots);
}

static bool is_sound(const gpi_guides *guides, const gpi_guide_key *key)
{
    bool holds = key->kind == GPI_ROUTE || key->kind == GPI_GOALS;
    for (int32_t i = 0; i < key->length; i++) {
        holds &= gpi_graph_has(guides->graph, key->tiles[i]);
    }
    return holds && gpi_guides_find(guides, key) < 0;
}

static void transfer_slot(gpi_archive *archive, gpi_guides *guides, int32_t slot)
{
    gpi_guide *guide = &guides->slots[slot];
    int32_t length = guide->users > 0 ? guide->key.length : 0;
    if (!gpi_archive_count(archive, &length, GP_MAX_TILES, sizeof(gp_tile)) || length == 0 ||
        !gpi_archive_require_memory(archive, reserve_tiles(guides, guide, length))) {
        return;
    }
    GPI_ARCHIVE_VALUE(archive, guide->key.kind);
    GPI_ARCHIVE_VALUE(archive, guide->key.source);
    GPI_ARCHIVE_ARRAY(archive, guide->key.tiles, length);
    if (gpi_archive_is_loading(archive)) {
        guide->key.length = length;
        if (gpi_archive_require(archive, is_sound(guides, &guide->key), "route or goals")) {
            guide->users = 1;
            enter(guides, slot);
        }
    }
}

/* The number of slots up to the last in use; then for each its length, which is 0 if it is vacant,
 * and otherwise is followed by its kind, source and tiles. */
bool gpi_guides_transfer(gpi_archive *archive, gpi_guides *guides)
{
    int32_t count = guides->capacity;
    while (count > 0 && guides->slots[count - 1].users == 0) {
        count--;
    }
    /* While routes are mended, each walker holds two. */
    if (gpi_archive_count(archive, &count, 2 * GP_MAX_CROWD, sizeof count)) {
        gpi_archive_require_memory(archive, reserve_slots(guides, count));
    }
    for (int32_t slot = 0; slot < count && archive->status == GP_STATUS_OK; slot++) {
        transfer_slot(archive, guides, slot);
    }
    return archive->status == GP_STATUS_OK;
}

/* The guide of `old` that is the same as one that is in use, or NULL. */
static gpi_guide *twin_in(const gpi_guides *old, const gpi_guide *guide)
{
    int32_t slot = guide->users > 0 ? gpi_guides_find(old, &guide->key) : -1;
    return slot >= 0 ? &old->slots[slot] : NULL;
}

bool gpi_guides_inherit(gpi_guides *guides, gpi_guides *old)
{
    for (int32_t slot = 0; slot < guides->capacity; slot++) {
        gpi_guide *guide = &guides->slots[slot];
        bool needs_field = guide->users > 0 && guide->key.kind == GPI_GOALS;
        if (needs_field && !twin_in(old, guide) && !take_field(guides, guide)) {
            return false;
        }
    }
    if (!reserve_spares(guides, guides->field_count + old->field_count)) {
        return false;
    }
    for (int32_t slot = 0; slot < guides->capacity; slot++) {
        gpi_guide *guide = &guides->slots[slot];
        gpi_guide *twin = twin_in(old, guide);
        if (twin) {
            memcpy(guide->legs, twin->legs, (size_t)guide->key.length * sizeof *guide->legs);
            guide->revision = twin->revision;
            guide->field = twin->field;
            guides->field_count += twin->field != NULL;
            twin->field = NULL;
        }
    }
    gpi_guides_refresh(guides);
    return true;
}
