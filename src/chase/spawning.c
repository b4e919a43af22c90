/* Random starting tiles. If many tiles can reach the target it tries tiles of the whole map. Then
 * it lists those that can, tries those, and at last counts them. Each of the three gives every tile
 * that suits the same chance. */
#include "chase.h"

enum {
    SPAWN_TRIES = 32,
    SMALL_SPAWN_REGION = 1024 /* tiles */
};

typedef struct spawn_rule {
    gp_walkers *crowd;
    const gp_tilegraph *view;
    const gpi_chaser *chaser;
    int32_t profile;
    float distance;
    gpi_trajectory target;
    gp_tile goal; /* on the view */
} spawn_rule;

/* Returns false if the chaser has no target to start away from. */
static bool make_spawn_rule(gp_chase *chase, const gpi_chaser *chaser, int32_t profile,
                            float distance, spawn_rule *rule)
{
    gp_walkers *crowd = chase->base.crowd;
    *rule =
        (spawn_rule){crowd, crowd->views[profile], chaser, profile, distance, .goal = GP_NO_TILE};
    bool is_there = gpi_chaser_find_target(chase, chaser, gpi_crowd_now(crowd), &rule->target);
    for (int32_t row = 0; !is_there && chaser->team >= 0 && row < gpi_crowd_count(crowd); row++) {
        is_there = chaser->team == gpi_crowd_member(crowd, row)->team;
        rule->target = gpi_member_trajectory(crowd, row);
    }
    if (is_there && rule->target.tile != GP_NO_TILE) {
        rule->goal = gpi_chase_tile_near(crowd, profile, rule->target.tile, GP_NO_TILE);
    }
    return is_there;
}

static bool is_too_near_to_spawn(const spawn_rule *rule, gp_tile tile, const gpi_trajectory *other)
{
    const gp_tilegraph *view = rule->view;
    gp_tile tiles[2] = {tile, other->tile};
    gpi_nearest_unit_tiles(view, tiles, view->unit_size, other->size);
    double distance = gpi_chase_distance(view, gpi_graph_position(view, tile),
                                         gpi_trajectory_point(other, gpi_crowd_now(rule->crowd)),
                                         view->unit_size + other->size);
    /* The margin keeps rounding from ruling out a tile at just that distance. */
    return distance < 0.9999 * rule->distance ||
           (tiles[0] == tiles[1] && (rule->chaser->flags & GPI_CHASER_STOPS_BESIDE));
}

/* All but that it can reach the target. */
static bool suits_spawn(const spawn_rule *rule, gp_tile tile)
{
    gp_walkers *crowd = rule->crowd;
    const gp_tilegraph *view = rule->view;
    if (view->solid[tile] || !gpi_crowd_is_free(crowd, -1, tile, view->unit_size) ||
        is_too_near_to_spawn(rule, tile, &rule->target)) {
        return false;
    }
    int32_t count = 0;
    const int32_t *rows = NULL;
    if (rule->chaser->team >= 0 && rule->chaser->target_id == 0) {
        float radius = rule->distance + 12 * gpi_ground_unit(view); /* for the largest units */
        rows = gpi_crowd_near(crowd, gpi_ground_of(view, gpi_graph_position(view, tile)), radius,
                              1U << rule->chaser->team, &count);
    }
    for (int32_t i = 0; i < count; i++) {
        gpi_trajectory other = gpi_member_trajectory(crowd, rows[i]);
        if (is_too_near_to_spawn(rule, tile, &other)) {
            return false;
        }
    }
    return true;
}

static void add_to_spawn_region(gpi_spawn_region *region, gp_tile tile)
{
    ((gp_tile *)region->tiles.items)[region->tiles.count] = tile;
    region->tiles.count += !(region->is_listed[tile / 8] >> tile % 8 & 1);
    region->is_listed[tile / 8] |= (uint8_t)(1 << tile % 8);
}

/* Lists the whole region, or more than `most` of it. It is a flood of its own, as a field would
 * take many bytes for each tile of the map to list one room. Returns false if memory runs out. */
static bool list_spawn_region(const spawn_rule *rule, gpi_spawn_region *region, int32_t most)
{
    const gp_tilegraph *view = rule->view;
    const gp_allocator *allocator = &rule->crowd->graph->allocator;
    gpi_array *list = &region->tiles;
    if (!region->is_listed) {
        region->is_listed = gpi_allocate(allocator, (size_t)view->tile_count / 8 + 1, 1);
    }
    if (!region->is_listed || !gpi_array_reserve(list, allocator, 1, sizeof(gp_tile))) {
        return false;
    }
    if (region->goal != rule->goal || region->profile != rule->profile ||
        region->revision != view->revision) {
        while (list->count > 0) {
            region->is_listed[((gp_tile *)list->items)[--list->count] / 8] = 0;
        }
        *region = (gpi_spawn_region){*list,      region->is_listed, 0,
                                     rule->goal, rule->profile,     view->revision};
        add_to_spawn_region(region, rule->goal);
    }
    for (; region->done < list->count && list->count <= most; region->done++) {
        gpi_link links[GPI_MAX_LINKS];
        int count =
            gpi_graph_links(view, ((gp_tile *)list->items)[region->done], GPI_ENTERING, links);
        if (!gpi_array_reserve(list, allocator, list->count + count, sizeof(gp_tile))) {
            return false;
        }
        for (int i = 0; i < count; i++) {
            add_to_spawn_region(region, links[i].tile);
        }
    }
    return true;
}

/* Returns GP_NO_TILE if there is none, or if memory runs out, which fails the crowd. */
static gp_tile draw_spawn_tile(gp_chase *chase, const spawn_rule *rule, gp_rng *rng)
{
    bool has_room = list_spawn_region(rule, &chase->region, SMALL_SPAWN_REGION);
    for (int i = 0; i < SPAWN_TRIES && has_room && chase->region.tiles.count > SMALL_SPAWN_REGION;
         i++) {
        gp_tile tile = (gp_tile)gpi_rng_below(rng, (uint32_t)rule->view->tile_count);
        if (gpi_crowd_has_path(rule->crowd, rule->profile, tile, rule->goal) &&
            suits_spawn(rule, tile)) {
            return tile;
        }
    }
    if (!has_room || !list_spawn_region(rule, &chase->region, INT32_MAX)) {
        gpi_crowd_fail(rule->crowd);
        return GP_NO_TILE;
    }
    const gp_tile *tiles = chase->region.tiles.items;
    for (int i = 0; i < SPAWN_TRIES; i++) {
        gp_tile tile = tiles[gpi_rng_below(rng, (uint32_t)chase->region.tiles.count)];
        if (suits_spawn(rule, tile)) {
            return tile;
        }
    }
    gp_tile chosen = GP_NO_TILE;
    uint32_t count = 0;
    for (int32_t i = 0; i < chase->region.tiles.count; i++) {
        if (suits_spawn(rule, tiles[i]) && gpi_rng_below(rng, ++count) == 0) {
            chosen = tiles[i];
        }
    }
    return chosen;
}

/* Draws from a stream, and moves that on. */
static gp_status draw_spawn(gp_chase *chase, const spawn_rule *rule, uint64_t *stream,
                            gp_tile *tile)
{
    gp_rng rng = gpi_rng_resume(*stream);
    *tile = rule->goal == GP_NO_TILE ? GP_NO_TILE : draw_spawn_tile(chase, rule, &rng);
    *stream = rng.state;
    return gpi_crowd_take_failure(rule->crowd) ? GP_STATUS_OUT_OF_MEMORY
           : *tile == GP_NO_TILE               ? GP_STATUS_IMPOSSIBLE
                                               : GP_STATUS_OK;
}

gp_status gpi_chaser_spawn(gp_chase *chase, gpi_chaser *chaser, float distance, gp_rng *rng,
                           gp_walker_def *def, gp_error *error)
{
    spawn_rule rule;
    if (!make_spawn_rule(chase, chaser, def->profile, distance, &rule)) {
        return chaser->team >= 0
                   ? GPI_INVALID(error, "tile is to be drawn, but target_team has no members")
                   : GPI_INVALID(error, "tile is to be drawn, but target %d has not been placed",
                                 (int)chaser->target);
    }
    /* A failed call must not draw from the caller's generator, so a trial comes first. */
    uint64_t trial = 0;
    gp_status status = draw_spawn(chase, &rule, &trial, &def->tile);
    gp_rng before = *rng;
    if (status == GP_STATUS_OK) {
        chaser->stream = gpi_rng_next64(rng);
        status = draw_spawn(chase, &rule, &chaser->stream, &def->tile);
    }
    if (status == GP_STATUS_OUT_OF_MEMORY) {
        *rng = before;
        return gpi_out_of_memory(error);
    }
    return status == GP_STATUS_OK
               ? status
               : GPI_FAIL(error, status,
                          "spawn_distance is %g: no free tile so far off can reach the target",
                          distance);
}
