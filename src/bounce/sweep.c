/* A step: the one pass over every body, which writes its position and lists it if it is due at a
 * wall. The pass is written once, and on x86-64 compiled again for wider vectors. A lane rounds as
 * a scalar does, so all give the same bits. */
#include "arena.h"

#include "pair.h"

#if !defined(GP_NO_SIMD) && defined(__wasm_simd128__)
#define GPI_HAS_WASM_SIMD
#include <wasm_simd128.h>
#endif

GPI_INLINE void place_block(float *restrict positions, const float *restrict origins,
                            const float *restrict velocities, float clock)
{
    for (int32_t i = 0; i < 2 * GPI_ARENA_BLOCK; i++) {
        positions[i] = origins[i] + velocities[i] * clock;
    }
}

/* Bit i is set if row i of a block is due by `tick`. */
GPI_INLINE uint64_t scan_block(const int16_t *due, int16_t tick)
{
    uint64_t later = 0;
#ifdef GPI_HAS_SSE2
    __m128i now = _mm_set1_epi16(tick);
    for (int i = 0; i < GPI_ARENA_BLOCK; i += 16) {
        __m128i first = _mm_cmpgt_epi16(_mm_load_si128((const __m128i *)&due[i]), now);
        __m128i second = _mm_cmpgt_epi16(_mm_load_si128((const __m128i *)&due[i + 8]), now);
        later |= (uint64_t)_mm_movemask_epi8(_mm_packs_epi16(first, second)) << i;
    }
#elif defined(GPI_HAS_WASM_SIMD)
    v128_t now = wasm_i16x8_splat(tick);
    for (int i = 0; i < GPI_ARENA_BLOCK; i += 16) {
        v128_t first = wasm_i16x8_gt(wasm_v128_load(&due[i]), now);
        v128_t second = wasm_i16x8_gt(wasm_v128_load(&due[i + 8]), now);
        later |= (uint64_t)wasm_i8x16_bitmask(wasm_i8x16_narrow_i16x8(first, second)) << i;
    }
#else
    for (int i = 0; i < GPI_ARENA_BLOCK; i++) {
        later |= (uint64_t)(due[i] > tick) << i;
    }
#endif
    return ~later;
}

/* Lists the rows whose bits are set, and returns the end of the list. A block seldom has more than
 * two, so those are written whether or not they are there, to spare branches that cannot be
 * foreseen. */
GPI_INLINE gp_bounce_event *list_rows(gp_bounce_event *end, int32_t first, uint64_t rows)
{
    do {
        for (int i = 0; i < 2; i++) {
            end->id = first + gpi_lowest_bit(rows | UINT64_C(1) << 63);
            end += rows != 0;
            rows &= rows - 1;
        }
    } while (rows != 0);
    return end;
}

/* Returns how many rows are due. Those that fill out the last block are swept, and never read.
 * Positions are written from each end in turn, to start with the rows that are still in cache. */
GPI_INLINE int32_t sweep(const gp_arena *arena)
{
    const int32_t count = arena->pool.count;
    const float clock = (float)arena->clock;
    const int16_t tick = (int16_t)(arena->clock * GPI_ARENA_TICKS);
    const int32_t stride = arena->sweeps_back ? -GPI_ARENA_BLOCK : GPI_ARENA_BLOCK;
    int32_t row = arena->sweeps_back ? (count - 1) & -GPI_ARENA_BLOCK : 0;
    gp_bounce_event *end = arena->events;
    for (int32_t first = 0; first < count; first += GPI_ARENA_BLOCK, row += stride) {
        uint64_t rows = scan_block(&arena->due[first], tick);
        if (count - first < GPI_ARENA_BLOCK) {
            rows &= (UINT64_C(1) << (count - first)) - 1;
        }
        end = list_rows(end, first, rows);
        place_block((float *)&arena->positions[row], (const float *)&arena->origins[row],
                    (const float *)&arena->velocities[row], clock);
    }
    return (int32_t)(end - arena->events);
}

#if defined(GPI_HAS_SSE2) && defined(__GNUC__) && defined(__x86_64__) && !defined(_MSC_VER)
__attribute__((target("avx2"))) static int32_t sweep_with_avx2(const gp_arena *arena)
{
    return sweep(arena);
}

__attribute__((target("avx512f"))) static int32_t sweep_with_avx512(const gp_arena *arena)
{
    return sweep(arena);
}

static int32_t sweep_widest(const gp_arena *arena)
{
    /* Processors from before VBMI2 slow their clocks for 512-bit vectors. */
    if (__builtin_cpu_supports("avx512vbmi2")) {
        return sweep_with_avx512(arena);
    }
    return __builtin_cpu_supports("avx2") ? sweep_with_avx2(arena) : sweep(arena);
}
#else
static int32_t sweep_widest(const gp_arena *arena)
{
    return sweep(arena);
}
#endif

gp_status gp_arena_step(gp_arena *arena, double seconds)
{
    if (!arena || !(seconds >= 0 && seconds <= DBL_MAX)) {
        return GP_STATUS_INVALID_ARGUMENT;
    }
    /* Long before this cap, one bit of the step is many laps. It keeps distances finite. */
    double clock = arena->clock + (seconds < 1e200 ? seconds : 1e200);
    int32_t count = 0;
    if (clock >= GPI_ARENA_EPOCH) {
        arena->clock = 0;
        for (; count < arena->pool.count; count++) {
            arena->events[count].id = count;
        }
    } else if (seconds > 0) {
        arena->clock = clock;
        arena->sweeps_back = !arena->sweeps_back;
        count = sweep_widest(arena);
    }
    arena->event_count = count > 0 ? gpi_arena_visit(arena, count, clock) : 0;
    return GP_STATUS_OK;
}
