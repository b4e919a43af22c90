/* A chase's life and that of its chasers, and what it does when the crowd calls. */
#include "chase.h"

void gp_chase_def_init(gp_chase_def *def)
{
    if (def) {
        *def = (gp_chase_def){
            .capacity = 1024, .catch_radius = GP_AUTO, .near_radius = GP_AUTO, .initialised = 1};
    }
}

void gp_chaser_def_init(gp_chaser_def *def)
{
    if (def) {
        *def = (gp_chaser_def){.tile = GP_NO_TILE,
                               .spawn_distance = GP_AUTO,
                               .speed = GP_AUTO,
                               .team = 1,
                               .target_id = GP_NO_ID,
                               .target_team = -1,
                               .initialised = 1};
    }
}

static bool is_chase_step_too_long(const gpi_behaviour *behaviour, double seconds)
{
    const gp_walkers *crowd = behaviour->crowd;
    double rate = ((const gp_chase *)behaviour)->report_beside ? 1 : 0;
    if (seconds * fmax(rate, crowd->top_speed / crowd->unit) <= GP_MAX_STEP_TILES) {
        return false;
    }
    for (int32_t index = 0; index < behaviour->count; index++) {
        float speed = gpi_crowd_member(crowd, gpi_behaviour_row_at(behaviour, index))->speed;
        if (seconds * fmax(rate, speed / crowd->unit) > GP_MAX_STEP_TILES) {
            return true;
        }
    }
    return false;
}

static void before_chase_change(gpi_behaviour *behaviour, int32_t row)
{
    gp_chase *chase = (gp_chase *)behaviour;
    int32_t index = gpi_behaviour_index(behaviour, row);
    if (index >= 0) {
        gpi_catch_sweep_to_now(chase, index);
    }
    if (behaviour->watches_all && chase->watched_count > 0 && !behaviour->watches_none_due) {
        gpi_visit_chasers_of(chase, gpi_crowd_id(behaviour->crowd, row), gpi_catch_sweep_to_now);
        gpi_visit_team_chasers(chase, row, 3, gpi_catch_sweep_to_now); /* a step takes it nearer */
    }
}

static void forget_target_member(gp_chase *chase, int32_t index)
{
    gpi_chaser wanted = *gpi_chaser_at(chase, index);
    wanted.target_id = 0;
    wanted.flags &= ~(uint32_t)GPI_CHASER_AFTER_ONE;
    gpi_chaser_retarget(chase, index, &wanted);
}

static void after_own_change(gp_chase *chase, int32_t index, int32_t row, gpi_change change)
{
    gp_walkers *crowd = chase->base.crowd;
    const gpi_member *member = gpi_crowd_member(crowd, row);
    gpi_chaser *chaser = gpi_chaser_at(chase, index);
    gpi_moment now = gpi_crowd_now(crowd);
    if (gpi_catch_is_sudden(chase, member, change)) {
        gpi_catch_watch(chase, index);
    }
    if (change == GPI_CHANGE_SET_OFF && chaser->term > 0) {
        chaser->ready = gpi_tick_start(now) + gpi_moments(chaser->term);
        if (crowd->state.queue) {
            gpi_member_set_rest(crowd, row, chaser->ready);
        }
    } else if (change == GPI_CHANGE_LANDED || change == GPI_CHANGE_LEAPT) {
        gpi_catch_note_landing(chase, index, row);
        /* It would only think that its term is not up. */
        if (chaser->ready > now && member->task == GPI_TASK_NONE && !crowd->state.queue &&
            !gpi_chaser_picks_target(chaser) && !gpi_member_view(crowd, row)->solid[member->tile]) {
            gpi_member_pause(crowd, row, chaser->ready);
        }
    }
}

static void after_chase_change(gpi_behaviour *behaviour, int32_t row, gpi_change change)
{
    gp_chase *chase = (gp_chase *)behaviour;
    int32_t index = gpi_behaviour_index(behaviour, row);
    if (index >= 0 && change != GPI_CHANGE_ADDED && change != GPI_CHANGE_REMOVING) {
        after_own_change(chase, index, row, change);
    }
    if (!behaviour->watches_all || behaviour->watches_none_due) {
        return;
    }
    gp_id id = gpi_crowd_id(behaviour->crowd, row);
    if (change == GPI_CHANGE_REMOVING) {
        gpi_visit_chasers_of(chase, id, forget_target_member);
        return;
    }
    const gpi_member *member = gpi_crowd_member(behaviour->crowd, row);
    chase->own_teams |= (uint32_t)(index >= 0) << member->team;
    if (change == GPI_CHANGE_ADDED || gpi_catch_is_sudden(chase, member, change)) {
        gpi_visit_chasers_of(chase, id, gpi_catch_watch);
        gpi_visit_team_chasers(chase, row, GPI_TEAM_CLEARANCE + 2, gpi_catch_watch);
    }
    if (chase->idle_count > 0 && change != GPI_CHANGE_LANDED && change != GPI_CHANGE_RELEASED) {
        gpi_visit_chasers_of(chase, id, gpi_chaser_wake);
    }
}

static void remove_chaser(gpi_behaviour *behaviour, int32_t index)
{
    gp_chase *chase = (gp_chase *)behaviour;
    gpi_target_index_remove(chase, index);
    if (index < behaviour->count - 1) {
        gpi_target_index_move(chase, behaviour->count - 1, index);
        chase->check_at[index] = chase->check_at[behaviour->count - 1];
    }
}

static void refresh_chase(gpi_behaviour *behaviour)
{
    gp_chase *chase = (gp_chase *)behaviour;
    gpi_target_index_rebuild(chase);
    gpi_catch_watch_all(chase);
    chase->travel_limit = -INFINITY;
    behaviour->watches_none_due = false;
    /* A load of the crowd may have put its clock back to before a move began. */
    for (int32_t i = 0; i < GP_MAX_CHASE_TARGETS; i++) {
        gpi_target_move *legs = chase->targets[i].legs;
        if (legs[0].start > gpi_crowd_now(behaviour->crowd)) {
            legs[0] = legs[1] = (gpi_target_move){legs[1].to, legs[1].to, 0, 0};
        }
    }
}

static void free_chase(gpi_behaviour *behaviour)
{
    gp_chase *chase = (gp_chase *)behaviour;
    void *blocks[] = {chase->links,
                      chase->region.tiles.items,
                      chase->region.is_listed,
                      chase->caught.ids.items,
                      chase->caught.spare.items,
                      chase->caught.queue.items};
    for (size_t i = 0; i < sizeof blocks / sizeof *blocks; i++) {
        gpi_release(&behaviour->crowd->graph->allocator, blocks[i]);
    }
}

void gpi_chase_take_fields(gp_chase *chase, const gp_chase *made)
{
    free_chase(&chase->base);
    memcpy((char *)chase + sizeof chase->base, (const char *)made + sizeof chase->base,
           sizeof *chase - sizeof chase->base);
    refresh_chase(&chase->base);
}

bool gpi_chase_allocate(gp_chase *chase, const gp_allocator *allocator, int32_t capacity)
{
    size_t room = ((size_t)capacity + GPI_BATCH - 1) / GPI_BATCH * GPI_BATCH;
    size_t size = sizeof *chase->links + sizeof *chase->check_at + sizeof *chase->watched +
                  sizeof *chase->nearby + sizeof *chase->buckets;
    chase->links = gpi_allocate(allocator, room, size);
    if (!chase->links) {
        return false;
    }
    chase->check_at = (float *)(chase->links + room);
    chase->watched = (int32_t *)(chase->check_at + room);
    chase->nearby = chase->watched + room;
    chase->buckets = chase->nearby + room;
    for (chase->bucket_mask = 1; 2 * chase->bucket_mask + 1 < room;) {
        chase->bucket_mask += chase->bucket_mask + 1;
    }
    return true;
}

static const gpi_behaviour_calls chase_calls = {.is_too_long = is_chase_step_too_long,
                                                .begin_step = gpi_catch_begin_step,
                                                .end_step = gpi_catch_end_step,
                                                .commit = gpi_caught_lists_compact,
                                                .think = gpi_chaser_think,
                                                .stride = gpi_chaser_stride,
                                                .before_change = before_chase_change,
                                                .after_change = after_chase_change,
                                                .remove = remove_chaser,
                                                .refresh = refresh_chase,
                                                .free = free_chase};

static bool asks_for_default(float value, int32_t is_initialised)
{
    return value == GP_AUTO || (value == 0 && !is_initialised);
}

static float given_or_tiles(const gp_tilegraph *graph, float length, int32_t is_initialised,
                            float tiles)
{
    return asks_for_default(length, is_initialised) ? tiles * gpi_ground_unit(graph) : length;
}

/* On `crowd`, or if that is NULL on a crowd of its own. */
static gp_status create_chase(gp_tilegraph *graph, gp_walkers *crowd, const gp_chase_def *def,
                              gp_chase **chase, gp_error *error)
{
    if (chase) {
        *chase = NULL;
    }
    if (!chase || !graph || !def) {
        return GPI_INVALID(error, "%s is NULL", !chase ? "chase" : !def ? "def" : "graph or crowd");
    }
    gp_chase made = {.catch_radius =
                         given_or_tiles(graph, def->catch_radius, def->initialised, 0.75F),
                     .near_radius = given_or_tiles(graph, def->near_radius, def->initialised, 1.5F),
                     .report_beside = def->report_beside != 0};
    if (!gpi_check_range("catch_radius", made.catch_radius, 0, GPI_CHASE_FARTHEST, error) ||
        !gpi_check_range("near_radius", made.near_radius, 0, GPI_CHASE_FARTHEST, error)) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    gp_status status = gpi_pool_check_capacity(def->capacity, error);
    if (status != GP_STATUS_OK) {
        return status;
    }
    if (!gpi_chase_allocate(&made, &graph->allocator, def->capacity)) {
        return gpi_out_of_memory(error);
    }
    gpi_behaviour_def kind = {&chase_calls, sizeof made, sizeof(gpi_chaser),
                              GPI_EVENTS_OF(gp_chase_event), def->capacity};
    gp_walkers_def own = {def->capacity, def->queue, def->turn_based, def->report_steps};
    gpi_behaviour *behaviour;
    status = crowd ? gpi_behaviour_create_on(crowd, &kind, &behaviour, error)
                   : gpi_behaviour_create(graph, &own, &kind, &behaviour, error);
    if (status != GP_STATUS_OK) {
        gpi_release(&graph->allocator, made.links);
        return status;
    }
    for (int32_t i = 0; i < GP_MAX_CHASE_TARGETS; i++) {
        made.targets[i].tile = made.targets[i].aim_tile = GP_NO_TILE;
    }
    *chase = (gp_chase *)behaviour;
    gpi_chase_take_fields(*chase, &made);
    return GP_STATUS_OK;
}

gp_status gp_chase_create(gp_tilegraph *graph, const gp_chase_def *def, gp_chase **chase,
                          gp_error *error)
{
    return create_chase(graph, NULL, def, chase, error);
}

gp_status gp_chase_create_on(gp_walkers *crowd, const gp_chase_def *def, gp_chase **chase,
                             gp_error *error)
{
    return create_chase(crowd ? crowd->graph : NULL, crowd, def, chase, error);
}

void gp_chase_destroy(gp_chase *chase)
{
    gpi_behaviour_destroy((gpi_behaviour *)chase);
}

static bool check_chaser_way(int32_t way, int32_t target, gp_error *error)
{
    return gpi_check_range("way", way, 0, GP_WAY_WANDER, error) &&
           gpi_check_range("target", target, 0, GP_MAX_CHASE_TARGETS - 1, error);
}

static bool set_target_members(const gp_chase *chase, gpi_chaser *chaser, gp_id id, int32_t team,
                               gp_error *error)
{
    id = id == GP_NO_ID ? 0 : id;
    if (id != 0 && gpi_crowd_row(chase->base.crowd, id) < 0) {
        gpi_explain(error, "target_id is %d: the crowd has no such member", (int)id);
        return false;
    }
    chaser->target_id = id;
    chaser->team = team;
    chaser->flags &= ~(uint32_t)(GPI_CHASER_AFTER_ONE | GPI_CHASER_AFTER_MEMBERS);
    chaser->flags |= (id != 0 ? GPI_CHASER_AFTER_ONE : 0) |
                     (id != 0 || team >= 0 ? GPI_CHASER_AFTER_MEMBERS : 0);
    return gpi_check_range("target_team", team, -1, GP_MAX_TEAMS - 1, error);
}

static gp_status add_chaser(gp_chase *chase, const gp_chaser_def *def, gp_rng *rng, gp_id *id,
                            gp_error *error)
{
    gp_walkers *crowd = chase->base.crowd;
    float distance = asks_for_default(def->spawn_distance, def->initialised)
                         ? fmaxf(2 * gpi_ground_unit(crowd->graph), chase->catch_radius)
                         : def->spawn_distance;
    if (!check_chaser_way(def->way, def->target, error) ||
        !gpi_check_range("spawn_distance", distance, 0, GPI_CHASE_FARTHEST, error) ||
        !gpi_check_range("random_chance", def->random_chance, 0, 1, error) ||
        !gpi_check_range("term", def->term, 0, GP_MAX_STEP_SECONDS, error)) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    bool has_no_team = !def->initialised && def->target_team == 0;
    if (has_no_team && def->team != 0 && def->target_id <= 0) {
        return GPI_INVALID(error, "target_team is 0, which could mean team 0 or none: fill def "
                                  "with gp_chaser_def_init first");
    }
    gp_walker_def walker = {.tile = def->tile,
                            .speed = asks_for_default(def->speed, def->initialised) ? GP_AUTO
                                                                                    : def->speed,
                            .hop_height = def->hop_height,
                            .user = def->user,
                            .profile = def->profile,
                            .team = def->team,
                            .stands_firm = def->stands_firm,
                            .slowed_by_cost = def->slowed_by_cost};
    gp_status status = gpi_behaviour_check_member(&chase->base, &walker, error);
    if (status != GP_STATUS_OK) {
        return status;
    }
    gpi_chaser chaser = {.ready = gpi_crowd_now(crowd) + gpi_moments(def->term),
                         .term = def->term,
                         .random_chance = def->random_chance,
                         .way = (uint16_t)def->way,
                         .target = (uint16_t)def->target,
                         .flags = def->stop_beside ? GPI_CHASER_STOPS_BESIDE : 0};
    int32_t team = has_no_team ? -1 : def->target_team;
    if (!set_target_members(chase, &chaser, def->target_id, team, error)) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    status = def->tile == GP_NO_TILE
                 ? gpi_chaser_spawn(chase, &chaser, distance, rng, &walker, error)
                 : gpi_crowd_check_tile(crowd, &walker, error);
    if (status != GP_STATUS_OK) {
        return status;
    }
    chaser.stream = def->tile == GP_NO_TILE ? chaser.stream : gpi_rng_next64(rng);
    int32_t row = gpi_behaviour_add(&chase->base, &walker, &chaser);
    gpi_target_index_add(chase, chase->base.count - 1, def->profile);
    gpi_catch_watch(chase, chase->base.count - 1);
    gpi_member_set_rest(crowd, row, chaser.ready);
    *id = gpi_crowd_id(crowd, row);
    return GP_STATUS_OK;
}

gp_status gp_chase_add(gp_chase *chase, const gp_chaser_def *def, gp_rng *rng, gp_id *id,
                       gp_error *error)
{
    gp_id unread;
    id = id ? id : &unread;
    *id = GP_NO_ID;
    return chase && def && rng ? add_chaser(chase, def, rng, id, error)
                               : GPI_INVALID(error, "%s is NULL",
                                             !chase ? "chase"
                                             : !def ? "def"
                                                    : "rng");
}

gp_status gp_chase_set_way(gp_chase *chase, gp_id id, int32_t way, int32_t target)
{
    int32_t index = gpi_behaviour_find((const gpi_behaviour *)chase, id);
    if (index < 0 || !check_chaser_way(way, target, NULL)) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    gpi_chaser wanted = *gpi_chaser_at(chase, index);
    if (wanted.way != way || wanted.target != target) {
        wanted.way = (uint16_t)way;
        wanted.target = (uint16_t)target;
        gpi_chaser_retarget(chase, index, &wanted);
    }
    return GP_STATUS_OK;
}

gp_status gp_chase_set_target(gp_chase *chase, gp_id id, gp_id target_id, int32_t target_team)
{
    int32_t index = gpi_behaviour_find((const gpi_behaviour *)chase, id);
    if (index < 0 || target_id == id) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    const gpi_chaser *chaser = gpi_chaser_at(chase, index);
    gpi_chaser wanted = *chaser;
    if (!set_target_members(chase, &wanted, target_id, target_team, NULL)) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    /* The same call may be made on every frame. */
    if (wanted.flags != chaser->flags || target_team != chaser->team ||
        (target_id > 0 && target_id != chaser->target_id)) {
        gpi_chaser_retarget(chase, index, &wanted);
    }
    return GP_STATUS_OK;
}

gp_walkers *gp_chase_walkers(const gp_chase *chase)
{
    return chase ? chase->base.crowd : NULL;
}

/* NULL, which every call refuses, unless `id` is one of its own. */
static gp_walkers *crowd_of_chaser(const gp_chase *chase, gp_id id)
{
    return gpi_behaviour_find((const gpi_behaviour *)chase, id) < 0 ? NULL : chase->base.crowd;
}

gp_status gp_chase_remove(gp_chase *chase, gp_id id)
{
    return gp_walkers_remove(crowd_of_chaser(chase, id), id);
}

gp_status gp_chase_set_speed(gp_chase *chase, gp_id id, float speed)
{
    return gp_walkers_set_speed(crowd_of_chaser(chase, id), id, speed);
}

gp_status gp_chase_position(const gp_chase *chase, gp_id id, gp_vec3 *position)
{
    return gp_walkers_position(crowd_of_chaser(chase, id), id, position);
}

gp_status gp_chase_step(gp_chase *chase, double seconds)
{
    return gp_walkers_step(gp_chase_walkers(chase), seconds);
}

const gp_chase_event *gp_chase_events(const gp_chase *chase, int32_t *count)
{
    return gpi_events_read(chase ? &chase->base.events : NULL, count);
}

const gp_vec3 *gp_chase_positions(const gp_chase *chase, int32_t *count)
{
    return gpi_behaviour_positions((const gpi_behaviour *)chase, count);
}

const gp_id *gp_chase_ids(const gp_chase *chase, int32_t *count)
{
    return gpi_behaviour_ids((const gpi_behaviour *)chase, count);
}
