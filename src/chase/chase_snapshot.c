/* A chase's snapshot: the behaviour, the settings, every numbered target, the chasers, then whom
 * they have caught of their teams. */
#include "chase.h"

static const gpi_archive_field chaser_fields[] = {
    GPI_FIELD(gpi_chaser, stream),      GPI_FIELD(gpi_chaser, ready),
    GPI_FIELD(gpi_chaser, term),        GPI_FIELD(gpi_chaser, random_chance),
    GPI_FIELD(gpi_chaser, target_id),   GPI_FIELD(gpi_chaser, team),
    GPI_FIELD(gpi_chaser, way),         GPI_FIELD(gpi_chaser, target),
    GPI_FIELD(gpi_chaser, flags),       GPI_FIELD(gpi_chaser, first_caught),
    GPI_FIELD(gpi_chaser, caught_count)};

static const gpi_archive_field target_move_fields[] = {
    GPI_FIELDS(gpi_target_move, from, 3), GPI_FIELDS(gpi_target_move, to, 3),
    GPI_FIELD(gpi_target_move, start), GPI_FIELD(gpi_target_move, arrival)};

typedef struct loaded_chase {
    gp_chase chase;
    int format;
} loaded_chase;

static bool is_chase_value(float value, float most)
{
    return value >= 0 && value <= most;
}

static bool is_chaser_valid(const gp_chase *chase, int32_t index)
{
    const gpi_chaser *chaser = gpi_chaser_at(chase, index);
    bool has_member = chaser->target_id != 0;
    bool is_after_one = chaser->flags & GPI_CHASER_AFTER_ONE;
    bool has_valid_target =
        chaser->flags & GPI_CHASER_AFTER_MEMBERS
            ? (has_member ? gpi_crowd_row(chase->base.crowd, chaser->target_id) >= 0 &&
                                chaser->target_id != chase->base.ids[index]
                          : !is_after_one)
            : !has_member && !is_after_one && chaser->team == -1;
    bool has_valid_list =
        chaser->first_caught >= 0 && chaser->caught_count >= 0 &&
        chaser->caught_count <=
            (gpi_chaser_picks_target(chaser) ? chase->caught.kept - chaser->first_caught : 0);
    return has_valid_target && has_valid_list && chaser->team >= -1 &&
           chaser->team < GP_MAX_TEAMS && chaser->way <= GP_WAY_WANDER &&
           chaser->target < GP_MAX_CHASE_TARGETS && chaser->flags <= GPI_CHASER_ALL_FLAGS &&
           is_chase_value(chaser->term, GP_MAX_STEP_SECONDS) &&
           is_chase_value(chaser->random_chance, 1) && chaser->ready >= 0 &&
           chaser->ready <= gpi_crowd_now(chase->base.crowd) + gpi_moments(GP_MAX_STEP_SECONDS);
}

static void check_loaded_chase(gpi_archive *archive, gp_chase *chase)
{
    const gp_walkers *crowd = chase->base.crowd;
    gpi_archive_require(archive,
                        is_chase_value(chase->catch_radius, GPI_CHASE_FARTHEST) &&
                            is_chase_value(chase->near_radius, GPI_CHASE_FARTHEST) &&
                            (chase->report_beside & ~1) == 0,
                        "settings");
    for (int32_t i = 0; i < GP_MAX_CHASE_TARGETS; i++) {
        gpi_archive_require(archive, gpi_target_finish_load(crowd, &chase->targets[i]), "target");
    }
    int64_t caught = 0;
    for (int32_t index = 0; index < chase->base.count; index++) {
        gpi_archive_require(archive, is_chaser_valid(chase, index), "chaser");
        caught += gpi_chaser_at(chase, index)->caught_count;
    }
    gpi_archive_require(archive, caught <= chase->caught.kept, "catches");
    if (gpi_archive_is_loading(archive)) {
        gpi_archive_require_memory(
            archive, gpi_chase_allocate(chase, &crowd->graph->allocator, chase->base.capacity));
    }
}

static void transfer_caught_lists(gpi_archive *archive, gp_chase *chase)
{
    gpi_caught_lists *lists = &chase->caught;
    if (gpi_archive_count(archive, &lists->kept, INT32_MAX, sizeof(gp_id)) &&
        gpi_archive_require_memory(archive, gpi_array_reserve(&lists->ids,
                                                              &chase->base.crowd->graph->allocator,
                                                              lists->kept, sizeof(gp_id)))) {
        GPI_ARCHIVE_ARRAY(archive, (gp_id *)lists->ids.items, lists->kept);
    }
}

static void transfer_chase(gpi_archive *archive, void *handle)
{
    gp_chase *chase = handle;
    if (!gpi_behaviour_transfer(archive, &chase->base)) {
        return;
    }
    GPI_ARCHIVE_VALUE(archive, chase->catch_radius);
    GPI_ARCHIVE_VALUE(archive, chase->near_radius);
    if (archive->format == 1) {
        gpi_chase_read_format1(archive, chase);
    } else {
        GPI_ARCHIVE_VALUE(archive, chase->report_beside);
        for (int32_t i = 0; i < GP_MAX_CHASE_TARGETS; i++) {
            gpi_chase_target *target = &chase->targets[i];
            GPI_ARCHIVE_TABLE(archive, target->legs, 2, target_move_fields);
            GPI_ARCHIVE_VALUE(archive, target->is_present);
            GPI_ARCHIVE_VALUE(archive, target->tile);
            GPI_ARCHIVE_VALUE(archive, target->has_aim);
            gpi_archive_numbers(archive, &target->aim, sizeof(float), sizeof(float), 3);
        }
        GPI_ARCHIVE_TABLE(archive, gpi_chaser_at(chase, 0), chase->base.count, chaser_fields);
        transfer_caught_lists(archive, chase);
    }
    if (gpi_archive_is_loading(archive)) {
        ((loaded_chase *)handle)->format = archive->format;
        check_loaded_chase(archive, chase);
    }
}

gp_status gp_chase_save(const gp_chase *chase, uint8_t *bytes, size_t capacity, size_t *size)
{
    return gpi_snapshot_save(GPI_SNAPSHOT_CHASE, transfer_chase, chase, bytes, capacity, size);
}

gp_status gp_chase_load(gp_chase *chase, const uint8_t *bytes, size_t size, gp_error *error)
{
    if (!chase) {
        return GPI_INVALID(error, "chase is NULL");
    }
    loaded_chase loaded = {0};
    gp_status status = gpi_behaviour_load(&chase->base, &loaded.chase.base, GPI_SNAPSHOT_CHASE,
                                          transfer_chase, bytes, size, error);
    if (status != GP_STATUS_OK) {
        gpi_release(&chase->base.crowd->graph->allocator, loaded.chase.links);
        gpi_release(&chase->base.crowd->graph->allocator, loaded.chase.caught.ids.items);
        return status;
    }
    gpi_chase_take_fields(chase, &loaded.chase);
    if (loaded.format == 1) {
        gpi_chase_resume_format1(chase);
    }
    return GP_STATUS_OK;
}
