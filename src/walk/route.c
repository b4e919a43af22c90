#include "route.h"

enum {
    REFILL_STEPS = 14, /* leaves room in the head for a detour */
    PART_SHIFT = 4,    /* a part of the map is 16 tiles a side */
    REJOIN_STEPS = 3
};

static void add_to_route_filter(gpi_route_filter *filter, const gp_tilegraph *graph, gp_tile tile)
{
    uint32_t part = (uint32_t)tile >> PART_SHIFT;
    if (graph->shape != GPI_SHAPE_BLOCKS) {
        part = (uint32_t)(gpi_graph_row(graph, tile) >> PART_SHIFT << 10 |
                          gpi_graph_column(graph, tile) >> PART_SHIFT);
    }
    uint32_t first = part * 0x9E3779B1U >> 24;
    uint32_t second = part * 0x85EBCA77U >> 24;
    filter->words[first / 64] |= UINT64_C(1) << first % 64;
    filter->words[4 + second / 64] |= UINT64_C(1) << second % 64;
}

void gpi_area_add(gpi_tile_area *area, const gp_tilegraph *graph, gp_tile tile)
{
    add_to_route_filter(&area->filter, graph, tile);
    const int32_t at[2] = {gpi_graph_column(graph, tile), gpi_graph_row(graph, tile)};
    for (int axis = 0; axis < 2; axis++) {
        area->least[axis] = gpi_min(area->least[axis], at[axis]);
        area->most[axis] = gpi_max(area->most[axis], at[axis]);
    }
}

/* On squares that do not wrap, this reads nothing of the map. */
static bool tail_may_enter_box(const gp_walkers *crowd, int32_t row, const gpi_tile_area *area)
{
    const gp_tilegraph *graph = crowd->graph;
    if (graph->shape >= GP_GRID_HEX || gpi_graph_wraps(graph)) {
        return true;
    }
    gp_tile first = area->least[1] * graph->width;
    uint32_t span = (uint32_t)((area->most[1] + 1) * graph->width - first);
    const uint8_t *end = gpi_tail_end(crowd, row);
    const uint8_t *code = end - crowd->rows.intents[row].tail_length;
    for (gp_tile tile = gpi_tail_start(crowd, row);; tile += graph->offsets[0][*code++]) {
        if ((uint32_t)(tile - first) < span && gpi_graph_column(graph, tile) >= area->least[0] &&
            gpi_graph_column(graph, tile) <= area->most[0]) {
            return true;
        }
        if (code == end || *code >= GP_DIRECTION_COUNT) {
            return code != end;
        }
    }
}

bool gpi_tail_may_pass(const gp_walkers *crowd, int32_t row, const gpi_tile_area *area)
{
    if (crowd->rows.intents[row].tail_length == 0) {
        return false;
    }
    gpi_tail_trailer trailer = gpi_tail_trailer_of(crowd, row);
    uint64_t shared[2] = {0, 0};
    for (int i = 0; i < 8; i++) {
        shared[i / 4] |= trailer.filter.words[i] & area->filter.words[i];
    }
    /* One that is shared is looked at only once in any case. */
    return shared[0] != 0 && shared[1] != 0 &&
           (trailer.shared_length > 0 || tail_may_enter_box(crowd, row, area));
}

gpi_route_check gpi_route_inspect(const gp_walkers *crowd, int32_t row, int32_t most)
{
    gpi_route_check check = {0, GP_NO_TILE, GP_NO_TILE, 0};
    gpi_route_reader reader = gpi_route_of(crowd, row);
    gp_tile from = reader.tile;
    bool is_buried = reader.view->solid[from];
    for (gpi_link link; most-- > 0 && gpi_route_read(&reader, &link); from = link.tile) {
        check.cost += link.cost;
        is_buried &= link.direction >= 0;
        if (check.barred_to != GP_NO_TILE) {
            continue;
        }
        if (is_buried || gpi_link_is_open(reader.view, from, link)) {
            check.open_count++;
        } else {
            check.barred_from = from;
            check.barred_to = link.tile;
        }
        is_buried &= reader.view->solid[link.tile];
    }
    return check;
}

bool gpi_draft_append(gp_walkers *crowd, const gp_tile *tiles, int32_t count)
{
    gpi_array *draft = &crowd->draft;
    if (!gpi_array_reserve(draft, &crowd->graph->allocator, (int64_t)draft->count + count,
                           sizeof *tiles)) {
        gpi_crowd_fail(crowd);
        return false;
    }
    memcpy(gpi_draft_tiles(crowd) + draft->count, tiles, (size_t)count * sizeof *tiles);
    draft->count += count;
    return true;
}

bool gpi_draft_append_route(gp_walkers *crowd, gpi_route_reader reader)
{
    bool has_room = true;
    for (gpi_link link; has_room && gpi_route_read(&reader, &link);) {
        has_room = gpi_draft_append(crowd, &link.tile, 1);
    }
    return has_room;
}

int32_t gpi_store_allocate(gp_walkers *crowd, int64_t size)
{
    gpi_array *store = &crowd->rows.routes;
    int64_t place = (store->count + INT64_C(3)) / 4 * 4;
    if (!gpi_array_reserve(store, &crowd->graph->allocator, place + size, 1)) {
        gpi_crowd_fail(crowd);
        return -1;
    }
    store->count = (int32_t)(place + size);
    return (int32_t)place;
}

static void leave_line(gpi_intent *intent)
{
    intent->line_from = intent->line_to = GP_NO_TILE;
}

void gpi_route_clear(gp_walkers *crowd, int32_t row)
{
    crowd->rows.members[row].steps = GPI_EMPTY_HEAD;
    crowd->rows.members[row].flags &= ~GPI_ROUTE_FLAGS;
    crowd->rows.intents[row].tail_length = 0;
    leave_line(&crowd->rows.intents[row]);
}

/* Paths mostly go straight on, so the last direction is tried first. */
static int direction_of_step(const gp_tilegraph *view, gp_tile from, gp_tile to, int last)
{
    unsigned exits = view->exits[from];
    if (last >= 0 && exits >> last & 1 && gpi_graph_step(view, from, last) == to) {
        return last;
    }
    for (; exits != 0; exits &= exits - 1) {
        if (gpi_graph_step(view, from, gpi_lowest_bit(exits)) == to) {
            return gpi_lowest_bit(exits);
        }
    }
    return gpi_graph_direction(view, from, to);
}

/* Puts the steps through `tiles` before those of a head, and adds up their cost. Returns 0 if they
 * do not fit, or are not all plain. */
static uint64_t prepend_steps(const gp_tilegraph *view, uint64_t steps, const gp_tile *tiles,
                              int32_t count, gpi_cost *cost)
{
    if (gpi_head_length(steps) + count - 1 > GPI_HEAD_STEPS) {
        return 0;
    }
    int direction = -1;
    for (int32_t i = count - 1; i > 0; i--) {
        if ((tiles[i - 1] | tiles[i]) > GPI_DRAFT_TILE) {
            return 0;
        }
        direction = direction_of_step(view, tiles[i - 1], tiles[i], direction);
        if (direction < 0) {
            return 0;
        }
        steps = steps << 3 | (uint64_t)direction;
        *cost += gpi_link_to(view, tiles[i], direction).cost;
    }
    return steps;
}

static uint8_t *write_code(uint8_t *out, int code, gp_tile tile)
{
    const uint8_t bytes[4] = {(uint8_t)code, (uint8_t)tile, (uint8_t)(tile >> 8),
                              (uint8_t)(tile >> 16)};
    memcpy(out, bytes, sizeof bytes);
    return out + sizeof bytes;
}

static bool write_tail(gp_walkers *crowd, int32_t row, const gp_tile *tiles, int32_t count)
{
    const gp_tilegraph *view = gpi_member_view(crowd, row);
    gpi_tail_trailer trailer = {.last = tiles[count - 1] & GPI_DRAFT_TILE};
    int32_t place = gpi_store_allocate(crowd, 8 * (int64_t)count + (int64_t)sizeof trailer);
    if (place < 0) {
        return false;
    }
    uint8_t *first = (uint8_t *)crowd->rows.routes.items + place;
    uint8_t *out = first;
    gpi_cost cost = 0;
    int direction = -1;
    add_to_route_filter(&trailer.filter, view, tiles[0] & GPI_DRAFT_TILE);
    for (int32_t i = 1; i < count; i++) {
        gp_tile tile = tiles[i] & GPI_DRAFT_TILE;
        if (tiles[i - 1] & GPI_LINE_START) {
            int32_t end = i;
            while (end + 1 < count && !(tiles[end] & GPI_LINE_END)) {
                end++;
            }
            out = write_code(out, GPI_CODE_LINE, tiles[end] & GPI_DRAFT_TILE);
        }
        direction = direction_of_step(view, tiles[i - 1] & GPI_DRAFT_TILE, tile, direction);
        *out = (uint8_t)direction;
        out = direction < 0 ? write_code(out, GPI_CODE_EXTRA_LINK, tile) : out + 1;
        cost += gpi_link_to(view, tile, direction).cost;
        add_to_route_filter(&trailer.filter, view, tile);
    }
    memcpy(out, &trailer, sizeof trailer);
    crowd->rows.intents[row].tail_length = (int32_t)(out - first);
    crowd->rows.tail_ends[row] = place + (int32_t)(out - first);
    crowd->rows.routes.count = crowd->rows.tail_ends[row] + (int32_t)sizeof trailer;
    crowd->rows.members[row].steps = GPI_EMPTY_HEAD;
    crowd->rows.members[row].remaining = cost;
    return true;
}

bool gpi_route_set(gp_walkers *crowd, int32_t row, const gp_tile *tiles, int32_t count)
{
    gpi_member *member = &crowd->rows.members[row];
    gpi_cost cost = 0;
    uint64_t steps =
        prepend_steps(gpi_member_view(crowd, row), GPI_EMPTY_HEAD, tiles, count, &cost);
    if (steps != 0) {
        member->steps = steps;
        member->remaining = cost;
        crowd->rows.intents[row].tail_length = 0;
    } else if (!write_tail(crowd, row, tiles, count)) {
        return false;
    }
    leave_line(&crowd->rows.intents[row]);
    return true;
}

/* GP_NO_TILE off the map. */
static gp_tile loaded_step(const gp_tilegraph *graph, gp_tile tile, int direction)
{
    bool is_open = graph->exits[tile] >> direction & 1; /* as it nearly always is */
    return is_open ? gpi_graph_step(graph, tile, direction)
                   : gpi_graph_adjacent(graph, tile, direction);
}

/* Follows one code of a loaded tail. Returns the bytes that it takes, or 0 if it is unsound. */
static int follow_loaded_code(const gp_tilegraph *graph, const uint8_t *code, int32_t left,
                              gp_tile *tile)
{
    if (*code < GP_DIRECTION_COUNT) {
        *tile = loaded_step(graph, *tile, *code);
        return *tile != GP_NO_TILE;
    }
    if (*code > GPI_CODE_LINE || left < 4 || !gpi_graph_has(graph, gpi_coded_tile(code))) {
        return 0;
    }
    if (*code == GPI_CODE_LINE) {
        return left > 4 && code[4] < GP_DIRECTION_COUNT ? 4 : 0;
    }
    bool is_far = gpi_coded_tile(code) != *tile;
    *tile = gpi_coded_tile(code);
    return is_far ? 4 : 0;
}

gp_tile gpi_tail_start(const gp_walkers *crowd, int32_t row)
{
    const gpi_member *member = &crowd->rows.members[row];
    gp_tile tile = gpi_member_end(member);
    for (uint64_t steps = member->steps; steps > GPI_EMPTY_HEAD && tile != GP_NO_TILE;
         steps >>= 3) {
        tile = loaded_step(crowd->graph, tile, (int)(steps & 7));
    }
    return tile;
}

bool gpi_route_load_tail(gp_walkers *crowd, int32_t row, gp_tile tile)
{
    uint8_t *end = gpi_tail_end(crowd, row);
    gpi_tail_trailer trailer = {.last = tile};
    for (int32_t taken, left = crowd->rows.intents[row].tail_length; left > 0; left -= taken) {
        add_to_route_filter(&trailer.filter, crowd->graph, trailer.last);
        taken = follow_loaded_code(crowd->graph, end - left, left, &trailer.last);
        if (taken == 0) {
            return false;
        }
    }
    add_to_route_filter(&trailer.filter, crowd->graph, trailer.last);
    memcpy(end, &trailer, sizeof trailer);
    return true;
}

bool gpi_route_splice(gp_walkers *crowd, int32_t row, gp_tile start, int32_t skip,
                      const gp_tile *tiles, int32_t count)
{
    gpi_member *member = &crowd->rows.members[row];
    gpi_route_reader rest = gpi_route_from(crowd, row, start);
    gpi_cost change = 0;
    for (gpi_link link; skip-- > 0 && gpi_route_read(&rest, &link);) {
        change -= link.cost;
    }
    GPI_ASSERT(rest.tile == tiles[count - 1]);
    gpi_cost before = member->remaining;
    gpi_cost added = 0;
    uint64_t steps = prepend_steps(rest.view, rest.steps, tiles, count, &added);
    if (steps != 0) {
        member->steps = steps;
        crowd->rows.intents[row].tail_length = (int32_t)(rest.tail ? rest.tail_end - rest.tail : 0);
        leave_line(&crowd->rows.intents[row]);
    } else {
        gpi_route_reader counted = rest;
        for (gpi_link link; gpi_route_read(&counted, &link);) {
            change -= link.cost;
        }
        if (tiles != gpi_draft_tiles(crowd)) {
            crowd->draft.count = 0;
            gpi_draft_append(crowd, tiles, count);
        }
        if (crowd->has_failed || !gpi_draft_append_route(crowd, rest) ||
            !gpi_route_set(crowd, row, gpi_draft_tiles(crowd), crowd->draft.count)) {
            return false;
        }
        added = member->remaining;
    }
    gpi_cost after = before == GPI_ENDLESS ? before : before + change + added;
    member->remaining = after > 0 ? after : 0;
    return true;
}

void gpi_route_rejoin(gp_walkers *crowd, int32_t row, gp_tile start, gp_tile tile)
{
    gpi_member *member = &crowd->rows.members[row];
    gpi_route_reader reader = gpi_route_from(crowd, row, start);
    gp_tile tiles[2] = {tile, start};
    int32_t skip = 0;
    gpi_link link;
    for (int32_t i = 1; i <= REJOIN_STEPS && gpi_route_read(&reader, &link); i++) {
        if (link.tile == tile || gp_tilegraph_can_step(reader.view, tile, link.tile)) {
            tiles[1] = link.tile;
            skip = i;
        }
    }
    bool is_open = skip > 0 || gp_tilegraph_can_step(reader.view, tile, start);
    if (!gpi_route_splice(crowd, row, start, skip, tiles, tiles[1] == tile ? 1 : 2)) {
        gpi_route_clear(crowd, row); /* the step will be undone */
    }
    member->flags |= is_open ? 0 : GPI_IS_BROKEN;
}

void gpi_route_refill(gp_walkers *crowd, int32_t row)
{
    gpi_route_reader reader = gpi_route_of(crowd, row);
    int32_t *left = &crowd->rows.intents[row].tail_length;
    uint64_t steps = 0;
    int count = 0;
    int most = gpi_min(*left, crowd->state.queue ? REFILL_STEPS : GPI_HEAD_STEPS);
    for (; count < most && reader.tail[count] < GP_DIRECTION_COUNT; count++) {
        steps |= (uint64_t)reader.tail[count] << 3 * count;
    }
    crowd->rows.members[row].steps = steps | UINT64_C(1) << 3 * count;
    *left -= count;
}

void gpi_route_advance(gp_walkers *crowd, int32_t row, gpi_link link)
{
    gpi_member *member = &crowd->rows.members[row];
    gpi_intent *intent = &crowd->rows.intents[row];
    if (member->steps == GPI_EMPTY_HEAD) {
        GPI_ASSERT(intent->tail_length > 0);
        const uint8_t *code = gpi_tail_end(crowd, row) - intent->tail_length;
        if (*code == GPI_CODE_LINE) {
            intent->line_from = member->tile;
            intent->line_to = gpi_coded_tile(code);
        }
        intent->tail_length -= *code >= GP_DIRECTION_COUNT ? 4 : 0;
        if (link.direction >= 0) {
            gpi_route_refill(crowd, row);
        }
    }
    member->steps >>= link.direction >= 0 ? 3 : 0;
    gpi_route_spend(member, link.cost);
}
