/* Where a guard's waypoints come from: a list, a shape, or a sample of offsets. */
#include "guards.h"

typedef struct pattern {
    int32_t count;
    gp_vec2 offsets[7];
} pattern;

static const pattern patterns[] = {
    [GP_PATTERN_NONE] = {0},
    [GP_PATTERN_SAMPLED] = {7, {{0, 0}, {2, 2}, {-2, -2}, {2, -2}, {-2, 2}, {3, 0}, {-3, 0}}},
    [GP_PATTERN_BACK_AND_FORTH] = {2, {{0, -2}, {0, 2}}},
    [GP_PATTERN_LEFT_AND_RIGHT] = {2, {{-2, 0}, {2, 0}}},
    [GP_PATTERN_TRIANGLE] = {3, {{0, -2}, {2, 2}, {-2, 2}}},
    [GP_PATTERN_SQUARE] = {4, {{-2, -2}, {2, -2}, {2, 2}, {-2, 2}}},
};

static const gp_vec2 *offsets_of(const gp_guard_def *def, int32_t *count)
{
    bool has_own = def->pattern == GP_PATTERN_SAMPLED && def->offset_count > 0;
    *count = has_own ? def->offset_count : patterns[def->pattern].count;
    return has_own ? def->offsets : patterns[def->pattern].offsets;
}

static gp_vec3 offset_from(gp_vec3 home, gp_vec2 offset, float scale, int32_t plane)
{
    home.x += offset.x * scale;
    *(plane == GP_PLANE_XY ? &home.y : &home.z) += offset.y * scale;
    return home;
}

static gp_status check_list(const gp_guard_def *def, gp_error *error)
{
    if (def->waypoint_count < 0 || !def->waypoints) {
        return GPI_INVALID(error, "waypoint_count is %d%s", (int)def->waypoint_count,
                           def->waypoints ? "" : ", and waypoints is NULL");
    }
    if (def->waypoint_count > GP_MAX_WAYPOINTS) {
        return GPI_FAIL(error, GP_STATUS_TOO_LARGE, "waypoint_count is %d: the most is %d",
                        (int)def->waypoint_count, GP_MAX_WAYPOINTS);
    }
    for (int32_t i = 0; i < def->waypoint_count; i++) {
        if (!gpi_is_place(def->waypoints[i])) {
            return GPI_INVALID(error, "waypoints[%d] must be from -1e9 to 1e9", (int)i);
        }
    }
    return GP_STATUS_OK;
}

static gp_status check_sample(const gp_guard_def *def, const gp_rng *rng, int32_t *count,
                              gp_error *error)
{
    if (def->sample_size < 0) {
        return GPI_INVALID(error, "sample_size is %d: it must be 0 or more", (int)def->sample_size);
    }
    *count = gpi_min(*count, def->sample_size);
    if (*count > GP_MAX_WAYPOINTS) {
        return GPI_FAIL(error, GP_STATUS_TOO_LARGE, "sample_size is %d: the most is %d",
                        (int)def->sample_size, GP_MAX_WAYPOINTS);
    }
    if (*count > 0 && !rng) {
        return GPI_INVALID(error, "rng is NULL, and pattern asks for waypoints to be sampled");
    }
    return GP_STATUS_OK;
}

gp_status gpi_waypoints_check(const gp_guard_def *def, const gpi_post *post, int32_t plane,
                              const gp_rng *rng, int32_t *count, gp_error *error)
{
    if (def->waypoint_count != 0) {
        *count = def->waypoint_count;
        return check_list(def, error);
    }
    if (def->pattern < GP_PATTERN_NONE || def->pattern > GP_PATTERN_SQUARE) {
        return GPI_INVALID(error, "pattern is %d: it must be a GP_PATTERN_", (int)def->pattern);
    }
    if (def->offset_count < 0 || (def->offset_count > 0 && !def->offsets)) {
        return GPI_INVALID(error, "offset_count is %d%s", (int)def->offset_count,
                           def->offsets ? "" : ", and offsets is NULL");
    }
    const gp_vec2 *offsets = offsets_of(def, count);
    for (int32_t i = 0; i < *count; i++) {
        if (!gpi_is_place(offset_from(post->home, offsets[i], def->scale, plane))) {
            return GPI_INVALID(error, "scale times offsets[%d], from home, must be within 1e9",
                               (int)i);
        }
    }
    return def->pattern == GP_PATTERN_SAMPLED ? check_sample(def, rng, count, error) : GP_STATUS_OK;
}

bool gpi_round_init(gpi_round *round, const gpi_post *post, const gp_allocator *allocator)
{
    size_t stops = (size_t)gpi_stop_count(post);
    round->revision = 0;
    round->many = stops > GPI_FEW_STOPS
                      ? gpi_allocate(allocator, stops, sizeof(gpi_leg) + sizeof(gp_vec3))
                      : NULL;
    return round->many || stops <= GPI_FEW_STOPS;
}

void gpi_waypoints_lay(const gp_guard_def *def, const gpi_post *post, int32_t plane, gp_rng *rng,
                       gp_vec3 *waypoints)
{
    if (def->waypoint_count > 0) {
        memcpy(waypoints, def->waypoints, (size_t)def->waypoint_count * sizeof *waypoints);
        return;
    }
    int32_t population;
    const gp_vec2 *offsets = offsets_of(def, &population);
    int32_t picks[GP_MAX_WAYPOINTS];
    for (int32_t i = 0; i < post->waypoint_count; i++) {
        picks[i] = i;
    }
    if (def->pattern == GP_PATTERN_SAMPLED && post->waypoint_count > 0) {
        gp_rng_sample(rng, population, picks, post->waypoint_count);
    }
    for (int32_t i = 0; i < post->waypoint_count; i++) {
        waypoints[i] = offset_from(post->home, offsets[picks[i]], def->scale, plane);
    }
}
