/* A patrol with no graph: the host's reports, and the step. Guards do not affect each other, so
 * they are played one after another, and to think once more changes nothing. */
#include "patrol.h"

#include "../base/simd.h"

void gp_guard_report_init(gp_guard_report *report)
{
    if (report) {
        *report = (gp_guard_report){.id = GP_NO_ID};
    }
}

/* The name of a field that is wrong, or NULL. */
static const char *wrong_report_field(const gp_patrol *patrol, const gp_guard_report *report)
{
    if (gpi_pool_row(&patrol->arrays.pool, report->id) < 0) {
        return "id";
    }
    if (!gpi_is_guard_point(report->position)) {
        return "position";
    }
    if (!isfinite(report->facing.x) || !isfinite(report->facing.y)) {
        return "facing";
    }
    return report->trip < GP_TRIP_UNDERWAY || report->trip > GP_TRIP_FAILED ? "trip" : NULL;
}

static void take_facing_and_trip(gp_patrol *patrol, int32_t index, const gp_guard_report *report)
{
    gpi_guard_state *state = (gpi_guard_state *)patrol->behaviour.records + index;
    if (gpi_is_facing(report->facing)) {
        state->facing = report->facing;
    }
    if (report->trip != GP_TRIP_UNDERWAY && state->trip == GP_TRIP_UNDERWAY) {
        state->trip = (uint8_t)report->trip;
        patrol->arrays.alarms[index] = 0;
    }
}

#ifdef GPI_HAS_SSE2
_Static_assert(sizeof(gp_guard_report) == 32, "two vectors");

/* Most hosts report every guard in order of row, and that is most of the library's part of a frame.
 * So those are checked and copied in one pass, into spare arrays that are swapped in if all is
 * well. Floats are compared by their bits without the sign, and a difference's own sign tells which
 * is greater. Returns false, and changes nothing, for any other reports. */
static bool take_reports_in_order(gp_patrol *patrol, const gp_guard_report *reports, int32_t count)
{
    const __m128i first_bits = _mm_setr_epi32(0, INT32_MAX, INT32_MAX, INT32_MAX);
    const __m128i first_most = _mm_set1_epi32(0x4E6E6B28); /* 1e9 */
    const __m128i news_bits = _mm_setr_epi32(INT32_MAX, INT32_MAX, 0, -1);
    gpi_guard_arrays *arrays = &patrol->arrays;
    const gp_id *ids = arrays->pool.ids;
    gp_vec3 *positions = arrays->spare_positions;
    uint32_t *hidden = arrays->spare_hidden;
    int32_t *with_news = arrays->listed;
    __m128i signs = _mm_setzero_si128();
    gp_id differences = 0;
    for (int32_t i = 0; i < count; i++) {
        const __m128i *halves = (const void *)&reports[i];
        __m128i first = _mm_and_si128(_mm_loadu_si128(halves), first_bits);
        signs = _mm_or_si128(signs, _mm_sub_epi32(first_most, first));
        differences |= reports[i].id ^ ids[i];
        memcpy(&positions[i], (const char *)halves + sizeof(gp_id), 16); /* it spills over */
        hidden[i] = reports[i].hidden;
        __m128i news = _mm_and_si128(_mm_loadu_si128(halves + 1), news_bits);
        if (_mm_movemask_epi8(_mm_cmpeq_epi32(news, _mm_setzero_si128())) != 0xFFFF) {
            gpi_prefetch((gpi_guard_state *)patrol->behaviour.records + i);
            *with_news++ = i;
        }
    }
    bool is_valid = differences == 0 && _mm_movemask_ps(_mm_castsi128_ps(signs)) == 0;
    for (const int32_t *i = arrays->listed; is_valid && i < with_news; i++) {
        is_valid = !wrong_report_field(patrol, &reports[*i]);
    }
    if (!is_valid) {
        return false;
    }
    arrays->spare_positions = patrol->behaviour.positions;
    arrays->spare_hidden = arrays->hidden;
    patrol->behaviour.positions = positions;
    arrays->hidden = hidden;
    for (const int32_t *i = arrays->listed; i < with_news; i++) {
        take_facing_and_trip(patrol, *i, &reports[*i]);
    }
    return true;
}
#endif

gp_status gp_patrol_report(gp_patrol *patrol, const gp_guard_report *reports, int32_t report_count,
                           gp_error *error)
{
    if (!patrol || patrol->graph) {
        return GPI_INVALID(error, "patrol %s", patrol ? "walks on a graph by itself" : "is NULL");
    }
    if (report_count < 0 || (report_count > 0 && !reports)) {
        return GPI_INVALID(error, "report_count is %d%s", (int)report_count,
                           reports ? "" : ", and reports is NULL");
    }
#ifdef GPI_HAS_SSE2
    if (report_count == patrol->arrays.count &&
        take_reports_in_order(patrol, reports, report_count)) {
        return GP_STATUS_OK;
    }
#endif
    for (int32_t i = 0; i < report_count; i++) {
        const char *field = wrong_report_field(patrol, &reports[i]);
        if (field) {
            return GPI_INVALID(error, "reports[%d].%s is out of range", (int)i, field);
        }
    }
    for (int32_t i = 0; i < report_count; i++) {
        int32_t index = gpi_pool_row(&patrol->arrays.pool, reports[i].id);
        patrol->behaviour.positions[index] = reports[i].position;
        patrol->arrays.hidden[index] = reports[i].hidden;
        take_facing_and_trip(patrol, index, &reports[i]);
    }
    return GP_STATUS_OK;
}

/* Makes a guard's gap 0 or less if it is watchful, or if its alarm may ring by `end`. */
GPI_INLINE void measure_guard_gaps(const gp_patrol *patrol, gp_vec2 target, int32_t plane,
                                   const float *least, float end)
{
    const gp_vec3 *positions = patrol->behaviour.positions;
    const float *ranges = patrol->arrays.watch_ranges;
    float *gaps = patrol->arrays.gaps;
    for (int32_t i = 0, count = patrol->arrays.count; i < count; i++) {
        gp_vec2 eye = gpi_ground(plane, positions[i]);
        gp_vec2 offset = {eye.x - target.x, eye.y - target.y};
        float gap = offset.x * offset.x + offset.y * offset.y - ranges[i] * fabsf(ranges[i]);
        gaps[i] = gap < least[i] - end ? gap : least[i] - end;
    }
}

/* The broad phase. With no target in play, one far off finds the guards that are after something.
 */
GPI_INLINE void measure_all_guard_gaps(const gp_patrol *patrol, float end)
{
    const gpi_guard_arrays *arrays = &patrol->arrays;
    const float *least = arrays->alarms;
    uint32_t left = arrays->targets_in_play;
    do {
        gp_vec2 target =
            left != 0 ? arrays->targets[gpi_lowest_bit(left)].ground : (gp_vec2){1e18F, 0};
        if (patrol->plane == GP_PLANE_XY) {
            measure_guard_gaps(patrol, target, GP_PLANE_XY, least, end);
        } else {
            measure_guard_gaps(patrol, target, GP_PLANE_XZ, least, end);
        }
        least = arrays->gaps;
        end = 0;
        left &= left - 1;
    } while (left != 0);
}

#ifdef GPI_HAS_WIDE_SIMD
GPI_TARGET_AVX2 static void measure_all_guard_gaps_avx2(const gp_patrol *patrol, float end)
{
    measure_all_guard_gaps(patrol, end);
}
#endif

static void play_guard_for_host(gp_patrol *patrol, int32_t index, const gpi_frame *frame)
{
    gpi_guard guard = gpi_guard_at(patrol, index);
    guard.now = frame->start + 1;
    while (guard.now <= frame->end && !patrol->has_failed) {
        guard.now = gpi_guard_think(&guard);
    }
    patrol->arrays.alarms[index] = (float)guard.now;
}

gp_status gpi_patrol_step_for_host(gp_patrol *patrol, double seconds)
{
    gpi_guard_arrays *arrays = &patrol->arrays;
    gpi_guard_state *states = patrol->behaviour.records;
    gpi_frame frame;
    gp_status status = gpi_frame_plan(arrays->clock, seconds, &frame);
    if (status != GP_STATUS_OK || gpi_patrol_step_is_too_long(&patrol->behaviour, seconds)) {
        return status != GP_STATUS_OK ? status : GP_STATUS_TOO_LARGE;
    }
    GPI_SIMD_PICK(patrol->simd_width, measure_all_guard_gaps, measure_all_guard_gaps_avx2,
                  measure_all_guard_gaps_avx2)
    (patrol, (float)frame.end);
    int32_t count =
        gpi_list_at_most(patrol->simd_width, arrays->gaps, 0,
                         frame.end > frame.start ? arrays->count : 0, 0, arrays->listed);
    if (!gpi_array_reserve(&patrol->undo, &patrol->allocator, count, sizeof *states)) {
        return GP_STATUS_OUT_OF_MEMORY;
    }
    gpi_guard_state *before = patrol->undo.items;
    patrol->has_failed = false;
    for (int32_t i = 0; i < count; i++) {
        gpi_prefetch_guard(patrol, arrays->listed[gpi_min(i + 4, count - 1)]);
        before[i] = states[arrays->listed[i]];
        play_guard_for_host(patrol, arrays->listed[i], &frame);
    }
    if (patrol->has_failed) {
        for (int32_t i = 0; i < count; i++) {
            states[arrays->listed[i]] = before[i];
        }
        gpi_events_discard_drafts(&patrol->behaviour.events);
        gpi_guard_arrays_refresh(&patrol->behaviour);
        return GP_STATUS_OUT_OF_MEMORY;
    }
    gpi_events_publish(&patrol->behaviour.events, &frame);
    arrays->clock = (gpi_clock){frame.end, frame.carry};
    return GP_STATUS_OK;
}
