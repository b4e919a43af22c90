/* The loops over every row, which are all that a frame costs a row that is not due. They take rows
 * in batches, and the arrays are padded to match. The vector code does each row's arithmetic in the
 * order that the plain code does, so both give the same bits. */
#include "stride.h"

#if !defined(GP_NO_SIMD) && (defined(__SSE2__) || defined(_M_X64))
#include <emmintrin.h>

/* One bit for each of sixteen lanes. */
static inline unsigned gather_bits(const __m128 masks[4])
{
    __m128i low = _mm_packs_epi32(_mm_castps_si128(masks[0]), _mm_castps_si128(masks[1]));
    __m128i high = _mm_packs_epi32(_mm_castps_si128(masks[2]), _mm_castps_si128(masks[3]));
    return (unsigned)_mm_movemask_epi8(_mm_packs_epi16(low, high));
}

static inline unsigned sixteen_due(const float *dues, float end)
{
    __m128 masks[4];
    for (int i = 0; i < 4; i++) {
        masks[i] = _mm_cmple_ps(_mm_loadu_ps(dues + 4 * i), _mm_set1_ps(end));
    }
    return gather_bits(masks);
}

static inline __m128 lanes_between(__m128 values, float least, float most)
{
    return _mm_and_ps(_mm_cmpge_ps(values, _mm_set1_ps(least)),
                      _mm_cmple_ps(values, _mm_set1_ps(most)));
}

GPI_INLINE unsigned sixteen_within(const gpi_motions *motions, const gpi_box *box, int south)
{
    __m128 masks[4];
    for (int i = 0; i < 4; i++) {
        masks[i] = _mm_and_ps(
            lanes_between(_mm_loadu_ps(motions[i].end[0]), box->least.x, box->most.x),
            lanes_between(_mm_loadu_ps(motions[i].end[south]), box->least.y, box->most.y));
    }
    return gather_bits(masks);
}

GPI_INLINE __m128 four_on_axis(const gpi_motions *motions, int axis, __m128 left, bool is_up)
{
    __m128 velocity = _mm_loadu_ps(motions->velocity[axis]);
    if (is_up) {
        velocity = _mm_add_ps(velocity, _mm_mul_ps(_mm_loadu_ps(motions->bend), left));
    }
    return _mm_sub_ps(_mm_loadu_ps(motions->end[axis]), _mm_mul_ps(velocity, left));
}

GPI_INLINE void four_positions(const gpi_motions *motions, const float *dues, float now,
                               int32_t plane, gp_vec3 *positions)
{
    __m128 left = _mm_sub_ps(_mm_loadu_ps(dues), _mm_set1_ps(now));
    __m128 x = four_on_axis(motions, 0, left, false);
    __m128 y = four_on_axis(motions, 1, left, plane == GP_PLANE_XZ);
    __m128 z = four_on_axis(motions, 2, left, plane == GP_PLANE_XY);
    __m128 x0_x2_y0_y2 = _mm_shuffle_ps(x, y, _MM_SHUFFLE(2, 0, 2, 0));
    __m128 y1_y3_z1_z3 = _mm_shuffle_ps(y, z, _MM_SHUFFLE(3, 1, 3, 1));
    __m128 z0_z2_x1_x3 = _mm_shuffle_ps(z, x, _MM_SHUFFLE(3, 1, 2, 0));
    float *out = (float *)positions;
    _mm_storeu_ps(out, _mm_shuffle_ps(x0_x2_y0_y2, z0_z2_x1_x3, _MM_SHUFFLE(2, 0, 2, 0)));
    _mm_storeu_ps(out + 4, _mm_shuffle_ps(y1_y3_z1_z3, x0_x2_y0_y2, _MM_SHUFFLE(3, 1, 2, 0)));
    _mm_storeu_ps(out + 8, _mm_shuffle_ps(z0_z2_x1_x3, y1_y3_z1_z3, _MM_SHUFFLE(3, 1, 3, 1)));
}

#else

#if !defined(GP_NO_SIMD) && defined(__wasm_simd128__)
#include <wasm_simd128.h>

static inline unsigned four_due(const float *dues, float end)
{
    return wasm_i32x4_bitmask(wasm_f32x4_le(wasm_v128_load(dues), wasm_f32x4_splat(end)));
}
#else
static inline unsigned four_due(const float *dues, float end)
{
    return (unsigned)((dues[0] <= end) | (dues[1] <= end) << 1 | (dues[2] <= end) << 2 |
                      (dues[3] <= end) << 3);
}
#endif

static inline unsigned sixteen_due(const float *dues, float end)
{
    unsigned bits = 0;
    for (int i = 0; i < 16; i += 4) {
        bits |= four_due(dues + i, end) << i;
    }
    return bits;
}

GPI_INLINE unsigned sixteen_within(const gpi_motions *motions, const gpi_box *box, int south)
{
    unsigned bits = 0;
    for (int i = 0; i < 16; i++) {
        float x = motions[i / 4].end[0][i % 4];
        float y = motions[i / 4].end[south][i % 4];
        bool is_in = x >= box->least.x && x <= box->most.x && y >= box->least.y && y <= box->most.y;
        bits |= (unsigned)is_in << i;
    }
    return bits;
}

GPI_INLINE void four_positions(const gpi_motions *motions, const float *dues, float now,
                               int32_t plane, gp_vec3 *positions)
{
    for (int lane = 0; lane < 4; lane++) {
        positions[lane] = gpi_motion_position(motions, lane, dues[lane] - now, plane);
    }
}

#endif

/* Appends those rows of a batch whose bits are set, and returns the end of the list. */
static inline int32_t *list_rows(int32_t *list, int32_t first, int32_t count, uint64_t bits)
{
    if (count - first < GPI_BATCH) {
        bits &= (UINT64_C(1) << (count - first)) - 1;
    }
    /* A batch seldom has more than these few, which are listed without a branch to guess at. */
    for (int i = 0; i < 3; i++) {
        *list = first + gpi_lowest_bit(bits | UINT64_C(1) << 63);
        list += bits != 0;
        bits &= bits - 1;
    }
    for (; bits != 0; bits &= bits - 1) {
        *list++ = first + gpi_lowest_bit(bits);
    }
    return list;
}

void gpi_mover_list_due(gp_walkers *mover, gpi_moment end)
{
    float limit = (float)(end - mover->epoch);
    int32_t *list = mover->agenda;
    for (int32_t first = 0, count = mover->pool.count; first < count; first += GPI_BATCH) {
        uint64_t bits = 0;
        for (int i = 0; i < GPI_BATCH; i += 16) {
            bits |= (uint64_t)sixteen_due(mover->dues + first + i, limit) << i;
        }
        list = list_rows(list, first, count, bits);
    }
    mover->agenda_count = (int32_t)(list - mover->agenda);
}

void gpi_mover_list_within(gp_walkers *mover, const gpi_box *box)
{
    const gpi_box bounds = *box;
    int south = mover->graph->plane == GP_PLANE_XY ? 1 : 2;
    int32_t *list = mover->agenda;
    for (int32_t first = 0, count = mover->pool.count; first < count; first += GPI_BATCH) {
        uint64_t bits = 0;
        for (int i = 0; i < GPI_BATCH; i += 16) {
            bits |= (uint64_t)sixteen_within(mover->motions + (first + i) / 4, &bounds, south) << i;
        }
        list = bits != 0 ? list_rows(list, first, count, bits) : list;
    }
    mover->agenda_count = (int32_t)(list - mover->agenda);
}

GPI_INLINE void write_positions(gp_walkers *mover, int32_t plane)
{
    const gpi_motions *motions = mover->motions;
    const float *dues = mover->dues;
    gp_vec3 *positions = mover->positions;
    float now = (float)(mover->now - mover->epoch);
    for (int32_t row = 0, count = mover->pool.count; row < count; row += 4) {
        four_positions(motions++, dues + row, now, plane, positions + row);
    }
}

void gpi_mover_write_positions(gp_walkers *mover)
{
    if (mover->graph->plane == GP_PLANE_XY) {
        write_positions(mover, GP_PLANE_XY);
    } else {
        write_positions(mover, GP_PLANE_XZ);
    }
}

void gpi_mover_finish(gp_walkers *mover, const gpi_plan *plan)
{
    mover->now = plan->end;
    mover->carry = plan->carry;
    mover->revision = mover->graph->revision;
    if (mover->epoch != gpi_epoch_of(mover->now)) {
        mover->epoch = gpi_epoch_of(mover->now);
        for (int32_t row = 0; row < mover->pool.count; row++) {
            gpi_mover_set_due(mover, row, mover->rows[row].due);
        }
    }
    gpi_mover_write_positions(mover);
}
