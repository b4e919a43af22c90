#include "field_cache.h"

enum {
    MOST_BEHAVIOUR_FIELDS = 32, /* of one profile and kind */
    IDLE_SECONDS = 30
};

typedef struct cached_field {
    gpi_lazy_field *field;
    uint64_t key;  /* a goal set's hash, or the behaviour's key */
    int32_t owner; /* the behaviour's number, or 0 for a goal set */
    int32_t profile, kind;
    bool has_goals;
    gpi_moment last_use;
} cached_field;

/* A view that a member has had outlasts a load of the graph that drops its profile. */
static gp_tilegraph *view_of_profile(gp_walkers *crowd, int32_t profile)
{
    return crowd->views[profile] ? crowd->views[profile] : gpi_graph_view(crowd->graph, profile);
}

gp_pathfinder *gpi_crowd_finder(gp_walkers *crowd, int32_t profile)
{
    gp_pathfinder **finder = &crowd->finders[profile];
    if (!*finder) {
        gp_tilegraph *view = view_of_profile(crowd, profile);
        crowd->has_failed |= !view || gp_pathfinder_create(view, finder) != GP_STATUS_OK;
    }
    return *finder;
}

bool gpi_can_reach(gp_walkers *crowd, int32_t row, gp_tile start, gp_tile goal)
{
    gp_pathfinder *finder = gpi_crowd_finder(crowd, crowd->rows.members[row].profile);
    gp_status status = finder ? gp_path_check(finder, start, goal) : GP_STATUS_OUT_OF_MEMORY;
    crowd->has_failed |= status < 0;
    return status == GP_STATUS_OK;
}

static bool is_same_field(const cached_field *a, const cached_field *b)
{
    return a->key == b->key && a->owner == b->owner && a->profile == b->profile &&
           a->kind == b->kind;
}

static bool is_sought(const gp_walkers *crowd, const cached_field *entry)
{
    const gpi_goal_set *set = entry->owner == 0 ? gpi_goal_set_find(crowd, entry->key) : NULL;
    return set && set->users > 0;
}

/* A field that nobody seeks any more; or, if behaviours have their fill, their oldest; or NULL.
 * Only one of the same sort will do, as a new one costs a pass over the whole map. */
static cached_field *field_to_replace(const gp_walkers *crowd, const cached_field *wanted)
{
    cached_field *entries = crowd->fields.items;
    cached_field *oldest = NULL;
    int32_t owned = 0;
    for (int32_t i = 0; i < crowd->fields.count; i++) {
        if (entries[i].profile != wanted->profile || entries[i].kind != wanted->kind) {
            continue;
        }
        if (entries[i].owner == 0 && !is_sought(crowd, &entries[i])) {
            return &entries[i];
        }
        if (entries[i].owner != 0) {
            oldest = !oldest || entries[i].last_use < oldest->last_use ? &entries[i] : oldest;
            owned++;
        }
    }
    return owned >= MOST_BEHAVIOUR_FIELDS ? oldest : NULL;
}

static cached_field *add_field(gp_walkers *crowd, cached_field wanted)
{
    gpi_array *cache = &crowd->fields;
    if (!gpi_array_reserve(cache, &crowd->graph->allocator, cache->count + 1, sizeof wanted)) {
        return NULL;
    }
    cached_field *entry = field_to_replace(crowd, &wanted);
    if (entry) {
        wanted.field = entry->field;
    } else {
        gp_tilegraph *view = view_of_profile(crowd, wanted.profile);
        wanted.field = view ? gpi_lazy_field_create(view, wanted.kind) : NULL;
        if (!wanted.field) {
            return NULL;
        }
        entry = (cached_field *)cache->items + cache->count++;
    }
    *entry = wanted;
    return entry;
}

static cached_field *find_field(gp_walkers *crowd, cached_field wanted, int32_t hint)
{
    cached_field *entries = crowd->fields.items;
    int32_t count = crowd->fields.count;
    cached_field *entry =
        hint < count && is_same_field(&entries[hint], &wanted) ? &entries[hint] : NULL;
    for (int32_t i = 0; i < count && !entry; i++) {
        entry = is_same_field(&entries[i], &wanted) ? &entries[i] : NULL;
    }
    entry = entry ? entry : add_field(crowd, wanted);
    if (!entry) {
        gpi_crowd_fail(crowd);
        return NULL;
    }
    entry->last_use = gpi_crowd_now(crowd);
    return entry;
}

gpi_lazy_field *gpi_behaviour_field(gpi_behaviour *behaviour, int32_t key, int32_t profile,
                                    int32_t kind)
{
    cached_field wanted = {
        .key = (uint64_t)key, .owner = behaviour->number, .profile = profile, .kind = kind};
    cached_field *entry = find_field(behaviour->crowd, wanted, 0);
    return entry ? entry->field : NULL;
}

gpi_lazy_field *gpi_goal_set_field(gp_walkers *crowd, gpi_goal_set *set, int32_t profile)
{
    cached_field wanted = {.key = set->hash, .profile = profile, .kind = GP_FIELD_TOWARD};
    cached_field *entry = find_field(crowd, wanted, set->field_hint);
    if (!entry) {
        return NULL;
    }
    set->field_hint = (int32_t)(entry - (cached_field *)crowd->fields.items);
    entry->has_goals =
        entry->has_goals ||
        gpi_lazy_field_set_goals(entry->field, gpi_goal_set_tiles(crowd, set), set->count);
    crowd->has_failed |= !entry->has_goals;
    return entry->has_goals ? entry->field : NULL;
}

void gpi_field_cache_trim(gp_walkers *crowd, bool all)
{
    cached_field *entries = crowd->fields.items;
    gpi_moment now = gpi_crowd_now(crowd);
    for (int32_t i = crowd->fields.count - 1; i >= 0; i--) {
        cached_field *entry = &entries[i];
        bool is_idle = now - entry->last_use > gpi_moments(IDLE_SECONDS);
        if (all || (is_idle && !is_sought(crowd, entry))) {
            gpi_lazy_field_destroy(entry->field);
            *entry = entries[--crowd->fields.count];
        } else if (is_idle || entry->last_use > now) {
            entry->last_use = now;
        }
    }
    for (int32_t profile = 0; all && profile < GP_MAX_PROFILES; profile++) {
        gp_pathfinder_destroy(crowd->finders[profile]);
    }
}
