/* Checking the rows of a snapshot, and working out their motions. In a large crowd on a square grid
 * nearly every row is striding along an open link, so those have a short way of their own. It takes
 * only rows that is_sound would, and leaves any that is in doubt to that. */
#include "stride.h"

static bool is_sound(const gp_walkers *mover, const gpi_walker *walker)
{
    const gp_tilegraph *graph = mover->graph;
    if (!gpi_graph_has(graph, walker->tile) || !gpi_graph_has(graph, walker->next) ||
        !gpi_mover_allows_speed(mover, walker->speed) ||
        !(walker->hop_height >= 0 && walker->hop_height <= GPI_HIGHEST_HOP) ||
        walker->state > GP_WALKER_BLOCKED || walker->heading >= GP_DIRECTION_COUNT ||
        walker->leaps > (walker->state == GP_WALKER_MOVING) || walker->due <= mover->now) {
        return false;
    }
    if (!gpi_walker_is_in_step(walker)) {
        return walker->due == GPI_NEVER || (walker->due < GPI_NEVER && walker->due & 1);
    }
    int outward = walker->heading ^ (walker->state == GP_WALKER_BACKING);
    bool is_open = graph->exits[walker->tile] >> outward & 1; /* as it nearly always is */
    gp_tile beside = is_open ? gpi_graph_step(graph, walker->tile, outward)
                             : gpi_graph_adjacent(graph, walker->tile, outward);
    if (!walker->leaps && walker->next != beside) {
        return false;
    }
    if (walker->speed == 0) {
        return walker->due >= GPI_NEVER && walker->due <= GPI_NEVER + GPI_WHOLE_STEP;
    }
    return !(walker->due & 1) && walker->due - mover->now <= gpi_mover_step_duration(mover, walker);
}

/* The centres of a square grid's columns and rows. */
typedef struct lines {
    float *easts, *souths;
} lines;

/* They lie where the positions will. A crowd too small to gain by them gets none. */
static lines rule_lines(gp_walkers *mover)
{
    const gp_tilegraph *graph = mover->graph;
    if (graph->shape >= GP_GRID_HEX || graph->width + graph->height > mover->pool.count) {
        return (lines){NULL, NULL};
    }
    float *room = (float *)mover->positions;
    lines centres = {room, room + graph->width};
    for (int32_t x = 0; x < graph->width; x++) {
        centres.easts[x] = gpi_grid_point(graph, x + 0.5, 0).x;
    }
    for (int32_t y = 0; y < graph->height; y++) {
        centres.souths[y] = gpi_ground(graph->plane, gpi_grid_point(graph, 0, y + 0.5)).y;
    }
    return centres;
}

GPI_INLINE gp_vec3 centre_at(const gp_tilegraph *graph, lines centres, ptrdiff_t x, ptrdiff_t y)
{
    return graph->plane == GP_PLANE_XY
               ? (gp_vec3){centres.easts[x], centres.souths[y], graph->origin.z}
               : (gp_vec3){centres.easts[x], graph->origin.y, centres.souths[y]};
}

/* From 0 up they are in the order of the values. Those of a negative or a NaN are above them all.
 */
static inline uint32_t bits_of(float value)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

/* Whether a row is plainly sound, in a step along an open link, and no faster than the top speed.
 */
GPI_INLINE bool is_striding(const gp_walkers *mover, const gp_tilegraph *graph,
                            const gpi_walker *walker)
{
    return walker->state == GP_WALKER_MOVING && !walker->leaps &&
           walker->heading < GP_DIRECTION_COUNT && gpi_graph_has(graph, walker->tile) &&
           graph->exits[walker->tile] >> walker->heading & 1 &&
           walker->next == walker->tile + graph->offsets[0][walker->heading] &&
           bits_of(walker->speed) - 1 < bits_of(mover->top_speed) &&
           bits_of(walker->hop_height) <= bits_of(GPI_HIGHEST_HOP) && walker->due > mover->now &&
           !(walker->due & 1) &&
           (float)(walker->due - mover->now) *
                   gpi_mover_rate(mover, walker->heading, walker->speed) <
               0.999F;
}

/* Admits rows from `row` for as long as they are striding, and returns the first that is not. */
GPI_INLINE int32_t admit_striders(gp_walkers *restrict mover, const gp_tilegraph *restrict graph,
                                  lines centres, int32_t row)
{
    for (; row < mover->pool.count && is_striding(mover, graph, &mover->rows[row]); row++) {
        const gpi_walker *walker = &mover->rows[row];
        ptrdiff_t x = gpi_graph_column(graph, walker->tile);
        ptrdiff_t y = gpi_graph_row(graph, walker->tile);
        gp_vec3 to = centre_at(graph, centres, x + gpi_column_steps[walker->heading],
                               y + gpi_row_steps[walker->heading]);
        gpi_mover_draw_step(mover, row, centre_at(graph, centres, x, y), to,
                            gpi_mover_rate(mover, walker->heading, walker->speed));
        mover->dues[row] = (float)(walker->due - mover->epoch);
    }
    return row;
}

bool gpi_mover_admit_rows(gp_walkers *mover)
{
    lines centres = rule_lines(mover);
    mover->top_speed = 0;
    for (int32_t row = 0; row < mover->pool.count; row++) {
        const gpi_walker *walker = &mover->rows[row];
        if (!is_sound(mover, walker)) {
            return false;
        }
        mover->top_speed = walker->speed > mover->top_speed ? walker->speed : mover->top_speed;
        gpi_mover_draw(mover, row);
        if (centres.easts) {
            row = admit_striders(mover, mover->graph, centres, row + 1) - 1;
        }
    }
    return true;
}
