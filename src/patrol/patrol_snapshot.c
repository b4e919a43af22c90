/* A patrol as bytes. */
#include "guards.h"

_Static_assert(sizeof(gpi_post) == 80 && sizeof(gpi_mind) == 64, "records are saved whole");

static bool is_span(gpi_moment span, double least)
{
    return span >= gpi_moments(least) && span <= gpi_moments(GPI_LONGEST_TIME) && !(span & 1);
}

static bool is_sound_post(const gp_patrol *patrol, const gpi_post *post)
{
    return gpi_post_check(patrol, post, NULL) == GP_STATUS_OK && is_span(post->wait, 0) &&
           is_span(post->memory, 0) && is_span(post->cooldown, GPI_SHORTEST_COOLDOWN) &&
           post->waypoint_count >= 0 && post->waypoint_count <= GP_MAX_WAYPOINTS &&
           (post->reverses & ~1) == 0;
}

/* Not yet set, or a moment of choice, or never. */
static bool is_timer(gpi_moment moment)
{
    return moment == 0 || moment == GPI_NEVER || (moment > 0 && moment < GPI_NEVER && moment & 1);
}

static bool is_sound_mind(const gpi_mind *mind, const gpi_post *post)
{
    bool fits_state = mind->state <= GP_GUARD_RETURNING &&
                      (mind->state != GP_GUARD_PATROLLING || post->waypoint_count > 0) &&
                      (mind->state != GP_GUARD_ATTACKING || mind->sees) &&
                      (gpi_mind_is_engaged(mind) || mind->target == GPI_NOBODY);
    bool fits_target = mind->target >= GPI_NOBODY && mind->target < GP_MAX_PATROL_TARGETS &&
                       mind->sees <= (mind->target != GPI_NOBODY) &&
                       mind->has_heard <= !mind->sees && mind->is_thwarted <= 1;
    int32_t stops = gpi_max(gpi_stop_count(post), 1);
    return fits_state && fits_target && mind->stop < stops && mind->misses < stops &&
           gpi_are_steps(mind->steps) && is_timer(mind->until) && is_timer(mind->ready_at) &&
           gpi_is_facing(mind->facing) && gpi_is_place(mind->last_seen);
}

static bool is_sound_hosted(const gpi_hosted *hosted, const gpi_walker *walker)
{
    return gpi_is_place(hosted->position) && gpi_is_place(hosted->asked) &&
           hosted->trip >= GP_TRIP_UNDERWAY && hosted->trip <= GPI_NO_TRIP &&
           walker->state == GP_WALKER_STANDING;
}

static void check_guard(gpi_archive *archive, gp_patrol *patrol, int32_t row)
{
    const gpi_post *post = &patrol->posts[row];
    const gpi_mind *mind = &patrol->minds[row];
    const gpi_walker *walker = &patrol->mover.rows[row];
    const gp_vec3 *waypoints = gpi_round_waypoints(&patrol->rounds[row], post);
    bool is_sound = is_sound_mind(mind, post) && walker->speed == gpi_mind_speed(mind, post) &&
                    walker->hop_height == 0 &&
                    (!patrol->hosted || is_sound_hosted(&patrol->hosted[row], walker));
    for (int32_t i = 0; i < post->waypoint_count; i++) {
        is_sound = is_sound && gpi_is_place(waypoints[i]);
    }
    if (gpi_archive_require(archive, is_sound, "guard")) {
        gpi_guard_refresh(patrol, row);
    }
}

static void transfer_round(gpi_archive *archive, gp_patrol *patrol, int32_t row)
{
    const gpi_post *post = &patrol->posts[row];
    gpi_round *round = &patrol->rounds[row];
    if (archive->in && gpi_archive_require(archive, is_sound_post(patrol, post), "settings")) {
        const gp_allocator *allocator = &patrol->mover.graph->allocator;
        gpi_archive_require_memory(archive, gpi_round_init(round, post, allocator));
    }
    if (archive->status == GP_STATUS_OK) {
        gpi_archive_numbers(archive, gpi_round_waypoints(round, post), 4, 4,
                            3 * (size_t)post->waypoint_count);
    }
    if (gpi_archive_is_loading(archive)) {
        check_guard(archive, patrol, row);
    }
}

static void transfer_kind(gpi_archive *archive, const gp_patrol *patrol)
{
    const int32_t own[] = {patrol->finder == NULL, patrol->mover.graph->plane};
    int32_t saved[] = {own[0], own[1]};
    GPI_ARCHIVE_ARRAY(archive, saved, 2);
    if (gpi_archive_is_loading(archive) && memcmp(saved, own, sizeof own) != 0) {
        archive->status = GPI_FAIL(archive->error, GP_STATUS_BAD_DATA,
                                   "snapshot is foreign: its patrol had another %s",
                                   saved[0] != own[0] ? "way of moving" : "plane");
    }
}

static void transfer_targets(gpi_archive *archive, gp_patrol *patrol)
{
    GPI_ARCHIVE_VALUE(archive, patrol->targets_in_play);
    for (uint32_t left = patrol->targets_in_play; left != 0; left &= left - 1) {
        gpi_target *target = &patrol->targets[gpi_lowest_bit(left)];
        gpi_archive_numbers(archive, &target->position, 4, 4, 3);
        if (archive->in && gpi_archive_require(archive, gpi_is_place(target->position), "target")) {
            *target = gpi_target_at(patrol, target->position);
        }
    }
}

/* Whether the host drives, and the plane; the mover; a bit for each target in play, and their
 * positions; with no graph, the gpi_hosted records; then the gpi_post records, the gpi_mind
 * records, each guard's waypoints, and the trails. */
static void transfer(gpi_archive *archive, void *handle)
{
    gp_patrol *patrol = handle;
    transfer_kind(archive, patrol);
    if (!gpi_mover_transfer(archive, &patrol->mover) ||
        !gpi_archive_require(archive, !patrol->mover.queue && !patrol->mover.turn_based, "mover") ||
        !gpi_archive_require_memory(archive, !archive->in || gpi_patrol_furnish(patrol))) {
        return;
    }
    transfer_targets(archive, patrol);
    int32_t count = patrol->mover.pool.count;
    if (patrol->hosted) {
        gpi_archive_numbers(archive, patrol->hosted, 4, 4, sizeof(gpi_hosted) / 4 * (size_t)count);
    }
    gpi_archive_records(archive, patrol->posts, count, sizeof(gpi_post), GPI_POST_WIDTHS);
    gpi_archive_records(archive, patrol->minds, count, sizeof(gpi_mind), GPI_MIND_WIDTHS);
    for (int32_t row = 0; row < count && archive->status == GP_STATUS_OK; row++) {
        transfer_round(archive, patrol, row);
    }
    gpi_trails_transfer(archive, patrol);
}

gp_status gp_patrol_save(const gp_patrol *patrol, uint8_t *bytes, size_t capacity, size_t *size)
{
    return gpi_snapshot_save(GPI_SNAPSHOT_PATROL, transfer, patrol, bytes, capacity, size);
}

gp_status gp_patrol_load(gp_patrol *patrol, const uint8_t *bytes, size_t size, gp_error *error)
{
    if (!patrol) {
        return GPI_INVALID(error, "patrol is NULL");
    }
    gp_patrol loaded = gpi_patrol_blank(patrol->mover.graph);
    loaded.mover.lanes = patrol->mover.lanes;
    loaded.finder = patrol->finder;
    gp_status status =
        gpi_snapshot_load(GPI_SNAPSHOT_PATROL, transfer, &loaded, bytes, size, error);
    if (status != GP_STATUS_OK) {
        gpi_patrol_free(&loaded);
        return status;
    }
    gpi_patrol_free(patrol);
    *patrol = loaded;
    return GP_STATUS_OK;
}
