/* The rest of each path that is too long for a guard's own word of steps, so that a trip costs one
 * search however long it is.
 *
 * All trails lie in one array, which a step only adds to, so to undo one is to put back an index. A
 * trail's legs lie last first, above a leg that starts nowhere. Trails that are done with are left
 * behind when the array is next tidied. */
#include "guards.h"

static const gpi_leg trail_end = {.from = GP_NO_TILE};

static int32_t legs_left(const gp_patrol *patrol, int32_t row)
{
    const gpi_leg *legs = patrol->trail_legs.items;
    int32_t next = patrol->trails[row];
    int32_t count = 0;
    while (next > 0 && legs[next - count].from != GP_NO_TILE) {
        count++;
    }
    return count;
}

/* Gives a row a new trail at the end of `array`, and returns its legs to be filled in, or NULL. */
static gpi_leg *start_trail(gp_patrol *patrol, gpi_array *array, int32_t row, int32_t count)
{
    if (!gpi_array_reserve(array, &patrol->mover.graph->allocator, array->count + 1LL + count,
                           sizeof(gpi_leg))) {
        return NULL;
    }
    gpi_leg *legs = (gpi_leg *)array->items + array->count;
    *legs = trail_end;
    array->count += 1 + count;
    patrol->trails[row] = array->count - 1;
    return legs + 1;
}

/* How many of a path's steps come before any extra link. */
static int32_t count_plain_steps(const gp_tilegraph *graph, const gp_path *path)
{
    int32_t count = graph->extra_links.count > 0 ? 0 : path->length - 1;
    while (count + 1 < path->length &&
           gpi_graph_direction(graph, path->tiles[count], path->tiles[count + 1]) != GPI_LEAP) {
        count++;
    }
    return count;
}

static gpi_steps pack_steps(const gp_tilegraph *graph, const gp_tile *tiles, int32_t count)
{
    gpi_steps steps = GPI_NO_STEPS;
    for (int32_t i = gpi_min(count, GPI_MOST_STEPS); i > 0; i--) {
        steps = steps << 3 | (gpi_steps)gpi_graph_direction(graph, tiles[i - 1], tiles[i]);
    }
    return steps;
}

gpi_steps gpi_trail_lay(gp_patrol *patrol, int32_t row, const gp_path *path)
{
    const gp_tilegraph *graph = patrol->mover.graph;
    int32_t steps = count_plain_steps(graph, path);
    int32_t count = (steps - 1) / GPI_MOST_STEPS;
    gpi_leg *legs = count > 0 ? start_trail(patrol, &patrol->trail_legs, row, count) : NULL;
    patrol->is_out_of_memory |= count > 0 && !legs;
    for (int32_t i = 0; legs && i < count; i++) {
        int32_t first = (count - i) * GPI_MOST_STEPS;
        legs[i] = (gpi_leg){pack_steps(graph, &path->tiles[first], steps - first),
                            path->tiles[first], path->tiles[path->length - 1]};
    }
    return pack_steps(graph, path->tiles, steps);
}

bool gpi_trail_follow(gp_patrol *patrol, int32_t row)
{
    int32_t next = gpi_guard_trail(patrol, row);
    if (next == 0) {
        return false;
    }
    gpi_mind *mind = &patrol->minds[row];
    const gpi_leg *leg = (const gpi_leg *)patrol->trail_legs.items + next;
    mind->steps = leg->steps;
    bool leads_on = leg->from == patrol->mover.rows[row].tile && leg->to == mind->goal &&
                    gpi_guard_next_direction(patrol, row) >= 0;
    patrol->trails[row] = leads_on ? next - 1 : 0;
    return leads_on;
}

bool gpi_trails_tidy(gp_patrol *patrol)
{
    gpi_array *old = &patrol->trail_legs;
    gpi_array *fresh = &patrol->spare_legs;
    if (old->count <= patrol->tidied_count * 2LL + patrol->mover.pool.count) {
        return true;
    }
    if (!gpi_array_reserve(fresh, &patrol->mover.graph->allocator, old->count, sizeof(gpi_leg))) {
        return false;
    }
    for (int32_t row = 0; row < patrol->mover.pool.count; row++) {
        int32_t count = legs_left(patrol, row);
        const gpi_leg *legs = (const gpi_leg *)old->items + patrol->trails[row] + 1 - count;
        patrol->trails[row] = 0;
        if (count > 0) {
            memcpy(start_trail(patrol, fresh, row, count), legs, (size_t)count * sizeof *legs);
        }
    }
    gpi_array spare = {.items = old->items, .capacity = old->capacity};
    *old = *fresh;
    *fresh = spare;
    patrol->tidied_count = old->count;
    return true;
}

static void transfer_trail(gpi_archive *archive, gp_patrol *patrol, int32_t row)
{
    int32_t count = legs_left(patrol, row);
    if (!gpi_archive_count(archive, &count, GP_MAX_TILES, sizeof(gpi_leg)) ||
        !gpi_archive_require(archive, count > 0, "trail") ||
        !gpi_archive_require_memory(
            archive, !archive->in || start_trail(patrol, &patrol->trail_legs, row, count))) {
        return;
    }
    gpi_leg *legs = (gpi_leg *)patrol->trail_legs.items + patrol->trails[row] + 1 - count;
    gpi_archive_records(archive, legs, count, sizeof *legs, "844");
    for (int32_t i = 0; i < count && gpi_archive_is_loading(archive); i++) {
        gpi_archive_require(archive, legs[i].from >= 0 && gpi_are_steps(legs[i].steps), "trail");
    }
}

/* For each row that has a trail: its number, how many legs are left, and those. Then the number of
 * rows. */
void gpi_trails_transfer(gpi_archive *archive, gp_patrol *patrol)
{
    int32_t end = patrol->mover.pool.count;
    for (int32_t least = 0; least <= end && archive->status == GP_STATUS_OK;) {
        int32_t row = least;
        while (!archive->in && row < end && legs_left(patrol, row) == 0) {
            row++;
        }
        GPI_ARCHIVE_VALUE(archive, row);
        if (!gpi_archive_require(archive, row >= least && row <= end, "trail") || row == end) {
            return;
        }
        transfer_trail(archive, patrol, row);
        least = row + 1;
    }
}
