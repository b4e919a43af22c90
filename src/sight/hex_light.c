/* Shadow casting on hexes, one sextant at a time. A ray of slope s meets ring d at place s × d, and
 * passes if the nearest hex there is clear. So what passes a run of clear hexes is a narrower beam.
 */
#include "light.h"

typedef struct sextant {
    const gp_tilegraph *graph;
    gpi_light *light;
    gpi_spot centre;
    int index;
} sextant;

static gp_tile hex_at(const sextant *part, int32_t ring, int32_t place)
{
    return gpi_hex_in_ring(part->graph, part->centre, part->index, ring, place);
}

/* Moves a beam out to the next ring, and lights the centres that it falls on. */
static void advance(gpi_beam *beam, const sextant *part)
{
    beam->depth++;
    int64_t low = beam->low * beam->depth;
    int64_t high = beam->high * beam->depth;
    beam->first = (int32_t)((low + GPI_SLOPE_ONE / 2) / GPI_SLOPE_ONE);
    beam->last = (int32_t)((high + GPI_SLOPE_ONE / 2) / GPI_SLOPE_ONE);
    int32_t first_centre = (int32_t)((low + GPI_SLOPE_ONE - 1) / GPI_SLOPE_ONE);
    for (int32_t place = first_centre; place * GPI_SLOPE_ONE <= high; place++) {
        gp_tile tile = hex_at(part, beam->depth, place);
        if (tile != GP_NO_TILE) {
            gpi_light_add(part->light, part->graph, tile);
        }
    }
}

/* The first place from `place` on that is clear, or is not; or the one past the beam's last. */
static int32_t scan(const gpi_beam *beam, const sextant *part, int32_t place, bool is_clear)
{
    while (place <= beam->last &&
           gpi_lets_light_through(part->graph, hex_at(part, beam->depth, place)) != is_clear) {
        place++;
    }
    return place;
}

/* Where a beam falls on several runs, its rest waits while the first is followed. */
static void cast_sextant(const sextant *part, int32_t reach)
{
    gpi_beam *waiting = part->light->waiting;
    waiting[0] = (gpi_beam){.low = 0, .high = GPI_SLOPE_ONE};
    advance(&waiting[0], part);
    for (int32_t count = 1; count > 0;) {
        gpi_beam beam = waiting[count - 1];
        int32_t start = scan(&beam, part, beam.first, true);
        if (start > beam.last || beam.depth == reach) {
            count--;
            continue;
        }
        int32_t end = scan(&beam, part, start, false);
        waiting[count - 1].first = end;
        int64_t low = (2 * start - 1) * (GPI_SLOPE_ONE / 2) / beam.depth - 1;
        int64_t high = (2 * end - 1) * (GPI_SLOPE_ONE / 2) / beam.depth + 1;
        beam.low = low > beam.low ? low : beam.low;
        beam.high = high < beam.high ? high : beam.high;
        advance(&beam, part);
        waiting[count++] = beam;
    }
}

void gpi_cast_on_hexes(gpi_light *light, const gp_tilegraph *graph, gp_tile viewer, int32_t reach)
{
    gpi_light_add(light, graph, viewer);
    for (int index = 0; index < 6 && reach > 0; index++) {
        cast_sextant(&(sextant){graph, light, gpi_spot_of(graph, viewer), index}, reach);
    }
}
