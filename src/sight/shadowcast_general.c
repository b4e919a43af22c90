/* Shadowcasting that looks at each side that a ray crosses, and so heeds thin walls and seams. It
 * serves squares and hexes alike.
 *
 * Between two of the grid's directions, ring k has places 0 to k, and a ray of slope s is at the
 * place nearest to s * k, as tilegraph/line.h walks it. From place p it goes on to place p or p + 1
 * of the next ring: those are crossings 2p and 2p + 1. What passes a run of open crossings is a
 * narrower beam. */
#include "../tilegraph/line.h"
#include "shadowcast.h"

typedef struct light_wedge {
    const gp_tilegraph *graph;
    gpi_light *light;
    gp_tile viewer;
    gpi_place centre;
    const uint8_t *directions; /* two */
    gpi_place steps[2];
    int32_t reach;
    bool reaches_halfway; /* round a wrapping grid */
} light_wedge;

/* The place where a ray meets a ring, with `rounding` added before the fraction is dropped. */
static inline int32_t place_of_ray(int64_t slope, int32_t ring, int64_t rounding)
{
    return (int32_t)((slope * ring + rounding) >> GPI_SLOPE_BITS);
}

static gpi_place wedge_offset(const light_wedge *part, int32_t ring, int32_t place)
{
    return (gpi_place){(ring - place) * part->steps[0].x + place * part->steps[1].x,
                       (ring - place) * part->steps[0].y + place * part->steps[1].y};
}

/* GP_NO_TILE off the grid, out of reach, or more than halfway round the world. */
GPI_INLINE gp_tile wedge_tile(const light_wedge *part, gpi_place offset)
{
    if (part->reaches_halfway) {
        gpi_place shortest = gpi_shortest_offset(part->graph, offset);
        if (shortest.x != offset.x || shortest.y != offset.y) {
            return GP_NO_TILE;
        }
    }
    gpi_place place = {part->centre.x + offset.x, part->centre.y + offset.y};
    return gpi_max(abs(offset.x), abs(offset.y)) > part->reach
               ? GP_NO_TILE
               : gpi_tile_at_place(part->graph, place);
}

static int32_t crossing_of(int64_t slope, int32_t ring)
{
    return place_of_ray(slope, ring, GPI_SLOPE_ONE / 2) +
           place_of_ray(slope, ring + 1, GPI_SLOPE_ONE / 2);
}

/* The least slope that takes a crossing out of a ring, rounded down. */
static int64_t crossing_slope(int32_t crossing, int32_t ring)
{
    if (crossing == 0 || crossing > 2 * ring + 1) {
        return crossing == 0 ? 0 : GPI_SLOPE_ONE;
    }
    return crossing % 2 ? crossing * (GPI_SLOPE_ONE / 2) / (ring + 1)
                        : (crossing - 1) * (GPI_SLOPE_ONE / 2) / ring;
}

/* The first crossing from `crossing` on that is open, or is not; or the one past the beam's last.
 */
static int32_t find_crossing(const light_wedge *part, const gpi_beam *beam, int32_t crossing,
                             bool wanted)
{
    const gp_tilegraph *graph = part->graph;
    gp_tile tile = GP_NO_TILE;
    for (int32_t first = crossing; crossing <= beam->last; crossing++) {
        if (crossing == first || crossing % 2 == 0) {
            tile = wedge_tile(part, wedge_offset(part, beam->depth, crossing / 2));
        }
        bool is_open = (beam->depth == 0 || gpi_lets_light_through(graph, tile)) &&
                       gpi_is_side_clear(graph, tile, part->directions[crossing % 2]);
        if (is_open == wanted) {
            break;
        }
    }
    return crossing;
}

/* A beam that is a single ray has grazed something on each side, and may have passed one side of a
 * corner on its way in and the other on its way out. Its centres are tested by their own lines. */
static void light_wedge_centres(const light_wedge *part, const gpi_beam *beam)
{
    const gp_tilegraph *graph = part->graph;
    bool is_one_ray = beam->high - beam->low <= 2;
    int32_t last = place_of_ray(beam->high, beam->depth, 0);
    for (int32_t place = place_of_ray(beam->low, beam->depth, GPI_SLOPE_ONE - 1); place <= last;
         place++) {
        gpi_place offset = wedge_offset(part, beam->depth, place);
        gp_tile tile = wedge_tile(part, offset);
        if (tile == GP_NO_TILE) {
            continue;
        }
        /* Of two ways round the world that are as short, only one counts. */
        gpi_place way = part->reaches_halfway
                            ? gpi_grid_offset(graph, graph->shape, part->viewer, tile)
                            : offset;
        if (way.x == offset.x && way.y == offset.y &&
            (!is_one_ray || gpi_is_line_clear(graph, part->viewer, tile))) {
            gpi_light_add(part->light, graph, tile);
        }
    }
}

static void cast_wedge(const light_wedge *part)
{
    gpi_beam *waiting = part->light->waiting;
    waiting[0] = (gpi_beam){.low = 0, .high = GPI_SLOPE_ONE, .last = 1};
    for (int32_t count = 1; count > 0;) {
        gpi_beam *rest = &waiting[count - 1];
        int32_t start = find_crossing(part, rest, rest->first, true);
        if (start > rest->last) {
            count--;
            continue;
        }
        rest->first = find_crossing(part, rest, start + 1, false);
        int64_t low = crossing_slope(start, rest->depth) - 1;
        int64_t high = crossing_slope(rest->first, rest->depth) + 1;
        gpi_beam beam = {.low = low > rest->low ? low : rest->low,
                         .high = high < rest->high ? high : rest->high,
                         .depth = rest->depth + 1};
        beam.first = crossing_of(beam.low, beam.depth);
        beam.last = crossing_of(beam.high, beam.depth);
        light_wedge_centres(part, &beam);
        count -= rest->first > rest->last;
        GPI_ASSERT(count < part->graph->width + part->graph->height + 2);
        waiting[count] = beam;
        count += part->graph->shape != GP_GRID_HEX || beam.depth < part->reach;
    }
}

void gpi_cast_on_any_grid(gpi_light *light, const gp_tilegraph *graph, gp_tile viewer,
                          int32_t reach)
{
    const gpi_place *steps = gpi_place_steps(graph, graph->shape);
    light_wedge part = {graph, light, viewer, gpi_place_of(graph, graph->shape, viewer),
                        .reach = reach};
    part.reaches_halfway = (graph->wrap_x && 2 * reach + 2 >= graph->width) ||
                           (graph->wrap_y && 2 * reach + 2 >= graph->height);
    gpi_light_add(light, graph, viewer);
    for (int left = gpi_sides_in_order(graph, &part.directions); left > 0;
         left--, part.directions++) {
        part.steps[0] = steps[part.directions[0]];
        part.steps[1] = steps[part.directions[1]];
        cast_wedge(&part);
    }
}
