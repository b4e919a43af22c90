/* What the game tells a patrol between steps. Guards act on it when they next think. */
#include "guards.h"

gp_status gp_patrol_set_speed(gp_patrol *patrol, gp_id id, float speed, float chase_speed)
{
    int32_t row = gpi_guard_row(patrol, id);
    if (row < 0 || !gpi_mover_allows_speed(&patrol->mover, speed) ||
        !gpi_mover_allows_speed(&patrol->mover, chase_speed)) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    gpi_post *post = &patrol->posts[row];
    post->speed = speed;
    post->chase_speed = chase_speed;
    gpi_mover_set_speed(&patrol->mover, row, gpi_mind_speed(&patrol->minds[row], post));
    gpi_mover_wake(&patrol->mover, row); /* it may have been held in a wall */
    if (!patrol->hosted) {
        gpi_mover_write_position(&patrol->mover, row);
    }
    return GP_STATUS_OK;
}

gp_status gp_patrol_set_target(gp_patrol *patrol, int32_t target, const gp_vec3 *position)
{
    if (!patrol || target < 0 || target >= GP_MAX_PATROL_TARGETS ||
        (position && !gpi_is_place(*position))) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    uint32_t bit = UINT32_C(1) << target;
    uint32_t in_play = position ? patrol->targets_in_play | bit : patrol->targets_in_play & ~bit;
    patrol->has_news |= in_play != patrol->targets_in_play;
    patrol->targets_in_play = in_play;
    if (position) {
        gpi_target place = gpi_target_at(patrol, *position);
        patrol->has_news |= patrol->hosted || place.tile != patrol->targets[target].tile;
        patrol->targets[target] = place;
    }
    return GP_STATUS_OK;
}

gp_status gp_patrol_alert(gp_patrol *patrol, const gp_vec3 *position, float radius)
{
    if (!patrol || !position || !gpi_is_place(*position) || !(radius >= 0)) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    gpi_target noise = gpi_target_at(patrol, *position);
    for (int32_t row = 0; row < patrol->mover.pool.count; row++) {
        gpi_mind *mind = &patrol->minds[row];
        if (gpi_is_in_range(patrol->eyes[row].place, noise.ground, radius) && !mind->sees &&
            !gpi_mind_is_heedless(mind) && gpi_guard_can_follow(patrol, row, &noise)) {
            mind->has_heard = 1;
            mind->is_thwarted = 0;
            mind->last_seen = noise.position;
            patrol->has_news = true;
            gpi_guard_set_watch(patrol, row);
        }
    }
    return GP_STATUS_OK;
}

void gp_guard_report_init(gp_guard_report *report)
{
    if (report) {
        *report = (gp_guard_report){.id = GP_NO_ID};
    }
}

/* The name of a field that is wrong, or NULL. */
static const char *fault_of(const gp_patrol *patrol, const gp_guard_report *report)
{
    if (gpi_guard_row(patrol, report->id) < 0) {
        return "id";
    }
    if (!gpi_is_place(report->position)) {
        return "position";
    }
    if (!isfinite(report->facing.x) || !isfinite(report->facing.y)) {
        return "facing";
    }
    return report->trip < GP_TRIP_UNDERWAY || report->trip > GP_TRIP_FAILED ? "trip" : NULL;
}

static void take_report(gp_patrol *patrol, const gp_guard_report *report)
{
    int32_t row = gpi_guard_row(patrol, report->id);
    gpi_hosted *hosted = &patrol->hosted[row];
    hosted->hidden = report->hidden;
    gpi_guard_place(patrol, row, report->position);
    if (report->facing.x != 0 || report->facing.y != 0) {
        patrol->minds[row].facing = report->facing;
    }
    if (report->trip != GP_TRIP_UNDERWAY && hosted->trip == GP_TRIP_UNDERWAY) {
        hosted->trip = report->trip;
        gpi_mover_wake(&patrol->mover, row);
    }
}

gp_status gp_patrol_report(gp_patrol *patrol, const gp_guard_report *reports, int32_t report_count,
                           gp_error *error)
{
    if (!patrol || !patrol->hosted) {
        return GPI_INVALID(error, "patrol %s", patrol ? "walks on a graph by itself" : "is NULL");
    }
    if (report_count < 0 || (report_count > 0 && !reports)) {
        return GPI_INVALID(error, "report_count is %d%s", (int)report_count,
                           reports ? "" : ", and reports is NULL");
    }
    for (int32_t i = 0; i < report_count; i++) {
        const char *fault = fault_of(patrol, &reports[i]);
        if (fault) {
            return GPI_INVALID(error, "reports[%d].%s is out of range", (int)i, fault);
        }
    }
    patrol->has_news = true;
    for (int32_t i = 0; i < report_count; i++) {
        take_report(patrol, &reports[i]);
    }
    return GP_STATUS_OK;
}
