/* An arena on a grid. Each body knows when its segment ends (tile_collision.h), so a step visits
 * the few rows that are due, and then writes every position as `origin + velocity * clock`. An edit
 * makes the rows near it cast again, which changes nothing unless the edit is in their way. */
#include "tile_collision.h"

#include "../base/prefetch.h"
#include "../base/simd.h"
#include "../tilegraph/graph.h"

#define TILE_ARENA_EPOCH 1024.0 /* seconds after which the clock starts again from 0 */
#define MUST_CAST (-1.0)        /* in place of a duration */

enum {
    BOX_BLOCK = 32 /* rows are allocated, and positions written, this many at a time */
};

typedef struct gpi_tile_arena {
    gpi_wall_map map;
    uint64_t revision; /* the graph's, as the rows last saw it */
    double clock;
    gpi_tile_box *boxes;
    /* These follow from the boxes and the map, and so are not saved. */
    double *durations;
    uint64_t *nearby;             /* two for each row, from gpi_box_cast */
    double *origins, *velocities; /* x and y for each row, in world units */
    double *ends;                 /* on the clock, a little early; -infinity if it must cast */
    int32_t *due_rows;
    gpi_array backups; /* the due boxes as they were, in case the step fails */
    gpi_array events, next_events;
} gpi_tile_arena;

static gpi_wall_map read_wall_map(const gp_tilegraph *graph)
{
    const gpi_projection *view = &graph->projection;
    const bool is_up = view->scale[1] < 0;
    gpi_wall_map map = {
        .forward = {GP_DIRECTION_EAST, is_up ? GP_DIRECTION_NORTH : GP_DIRECTION_SOUTH},
        .first = is_up ? graph->tile_count - graph->width : 0,
        .strides = {1, is_up ? -graph->width : graph->width},
        .counts = {graph->width, graph->height},
        .wraps = {graph->wrap_x, graph->wrap_y},
        .corner = {graph->origin.x,
                   graph->plane == GP_PLANE_XY ? graph->origin.y : graph->origin.z},
    };
    for (int axis = 0; axis < 2; axis++) {
        map.tile_size[axis] = fabs(view->scale[axis]);
        map.scale[axis] = (double)GPI_BOX_TILE / map.tile_size[axis];
    }
    return map;
}

/* Before each use, as an edit or a load may have changed them. */
static void read_wall_layers(gpi_wall_map *map, const gp_tilegraph *graph)
{
    map->solid = graph->solid;
    map->cuts = graph->cut_count > 0 ? graph->cuts : NULL;
}

static bool allocate_tile_arena(gp_arena *arena)
{
    size_t rows = ((size_t)arena->pool.capacity + BOX_BLOCK - 1) / BOX_BLOCK * BOX_BLOCK;
    size_t row_size = sizeof(gpi_tile_box) + 8 * sizeof(double) + sizeof(gp_vec2) +
                      sizeof(gpi_body) + sizeof(int32_t);
    arena->memory = gpi_allocate(&arena->allocator, rows * row_size + sizeof(gpi_tile_arena), 1);
    if (!arena->memory) {
        return false;
    }
    gpi_tile_arena *tiles = arena->tiles = (void *)((uint8_t *)arena->memory + rows * row_size);
    tiles->map = read_wall_map(arena->graph);
    tiles->revision = arena->graph->revision;
    tiles->boxes = arena->memory;
    tiles->nearby = (uint64_t *)(tiles->boxes + rows);
    tiles->durations = (double *)(tiles->nearby + 2 * rows);
    tiles->origins = tiles->durations + rows;
    tiles->velocities = tiles->origins + 2 * rows;
    tiles->ends = tiles->velocities + 2 * rows;
    arena->positions = (gp_vec2 *)(tiles->ends + rows);
    arena->bodies = (gpi_body *)(arena->positions + rows);
    tiles->due_rows = (int32_t *)(arena->bodies + rows);
    arena->events = arena->memory; /* none yet, but never NULL */
    return true;
}

static void release_tile_arena(gp_arena *arena, bool is_last)
{
    if (arena->tiles) {
        gpi_release(&arena->allocator, arena->tiles->backups.items);
        gpi_release(&arena->allocator, arena->tiles->events.items);
        gpi_release(&arena->allocator, arena->tiles->next_events.items);
    }
    if (is_last) {
        gpi_graph_release(arena->graph);
    }
}

/* Works out what the passes over all rows read. */
GPI_INLINE void publish_box(gpi_tile_arena *tiles, int32_t row)
{
    const gpi_wall_map *map = &tiles->map;
    const gpi_tile_box *box = &tiles->boxes[row];
    for (int axis = 0; axis < 2; axis++) {
        const double unit = map->tile_size[axis] / (double)GPI_BOX_TILE;
        const double velocity = gpi_box_velocity(map, box, axis);
        tiles->velocities[2 * row + axis] = velocity * unit;
        tiles->origins[2 * row + axis] =
            map->corner[axis] + ((double)box->place[axis] - velocity * box->start) * unit;
    }
    tiles->ends[row] =
        tiles->durations[row] < 0 ? -INFINITY : box->start + tiles->durations[row] - 0x1p-30;
}

/* For a row that has changed between steps. It is cast in the next. */
static void refresh_box(gp_arena *arena, int32_t row)
{
    gpi_tile_arena *tiles = arena->tiles;
    tiles->durations[row] = MUST_CAST;
    publish_box(tiles, row);
    const double *origin = &tiles->origins[2 * row];
    const double *velocity = &tiles->velocities[2 * row];
    arena->positions[row] = (gp_vec2){(float)(origin[0] + velocity[0] * tiles->clock),
                                      (float)(origin[1] + velocity[1] * tiles->clock)};
}

static double snap_to_line(double place, double tolerance)
{
    double line = floor(place + 0.5);
    return fabs(place - line) <= tolerance ? line : place;
}

/* Sizes and edges that are on grid lines but for a float's rounding are put on them exactly, or a
 * body that is one tile wide would not fit a corridor of tiles of size 0.16. */
static void add_box(gp_arena *arena, int32_t row, const gp_body_def *def)
{
    gpi_wall_map *map = &arena->tiles->map;
    read_wall_layers(map, arena->graph);
    gpi_tile_box box = {
        .on_hit = (uint8_t)def->on_hit, .state = GPI_BOX_LAUNCHED, .start = arena->tiles->clock};
    for (int axis = 0; axis < 2; axis++) {
        const double count = map->counts[axis];
        const double side = map->tile_size[axis];
        const double given = axis ? def->position.y : def->position.x;
        double size = fmin((axis ? def->size.y : def->size.x) / side, count);
        size = size > 0.5 ? snap_to_line(size, 0x1p-12) : size;
        double rounding = ((fabs(given) + fabs(map->corner[axis])) / side + size) * 0x1p-23;
        double low = snap_to_line((given - map->corner[axis]) / side, rounding);
        low = map->wraps[axis] ? fmod(low, count) : fmin(fmax(low, 0), count);
        double high = snap_to_line(low + size, rounding);
        int64_t units = (int64_t)(size * (double)GPI_BOX_TILE);
        box.size[axis] = units > GPI_BOX_LEAST_SIZE ? units : GPI_BOX_LEAST_SIZE;
        box.place[axis] = high == floor(high) && low != floor(low)
                              ? (int64_t)high * GPI_BOX_TILE - units
                              : (int64_t)(low * (double)GPI_BOX_TILE);
        box.place[axis] -= box.place[axis] > 0 ? (box.size[axis] - units) / 2 : 0;
    }
    gpi_box_advance(map, &box, 0);
    gp_tile wall;
    if (gpi_box_is_in_wall(map, &box, &wall) && !gpi_box_push_out(map, &box)) {
        box.state = GPI_BOX_BURIED;
    }
    arena->tiles->boxes[row] = box;
}

/* Ends a segment where the box is now. */
static void restart_box(const gpi_tile_arena *tiles, gpi_tile_box *box)
{
    gpi_box_advance(&tiles->map, box, tiles->clock - box->start);
    box->start = tiles->clock;
    box->state = box->state == GPI_BOX_BURIED ? GPI_BOX_BURIED : GPI_BOX_LAUNCHED;
}

/* A part of the direction as small as the error of a sine is dropped, or a box that runs straight
 * along a grid line would drift over it and catch on the next wall. */
static void launch_box(gp_arena *arena, int32_t row, float speed, gp_vec2 direction)
{
    gpi_tile_box *box = &arena->tiles->boxes[row];
    restart_box(arena->tiles, box);
    for (int axis = 0; axis < 2; axis++) {
        double part = (axis ? direction.y : direction.x) / gpi_vec2_length(direction);
        part = fabs(part) < 0x1p-20 ? 0 : part;
        box->is_held[axis] &= part * box->direction[axis] * speed > 0;
        box->direction[axis] = (float)part;
    }
    box->speed = speed + 0.0F;
    refresh_box(arena, row);
}

static float box_heading(const gp_arena *arena, int32_t row, gp_vec2 *direction)
{
    const gpi_tile_box *box = &arena->tiles->boxes[row];
    *direction = (gp_vec2){box->direction[0], box->direction[1]};
    return box->speed;
}

static void copy_box(gp_arena *arena, int32_t to, int32_t from)
{
    arena->bodies[to] = arena->bodies[from];
    arena->tiles->boxes[to] = arena->tiles->boxes[from];
    refresh_box(arena, to);
}

/* Makes each row that passes near an edit cast again. */
static void follow_wall_edits(gp_arena *arena)
{
    gpi_tile_arena *tiles = arena->tiles;
    const gp_tilegraph *graph = arena->graph;
    const bool is_known = gpi_graph_remembers(graph, tiles->revision);
    uint64_t columns = is_known ? 0 : UINT64_MAX;
    uint64_t rows = columns;
    for (uint64_t edit = tiles->revision; is_known && edit < graph->revision; edit++) {
        gp_tile tile = gpi_graph_edited(graph, edit);
        int32_t row = gpi_graph_row(graph, tile);
        columns |= UINT64_C(1) << gpi_graph_column(graph, tile) % 64;
        rows |= UINT64_C(1) << (tiles->map.strides[1] < 0 ? graph->height - 1 - row : row) % 64;
    }
    for (int32_t row = 0; row < arena->pool.count; row++) {
        if (((tiles->nearby[2 * row] & columns) != 0) &
            ((tiles->nearby[2 * row + 1] & rows) != 0)) {
            tiles->durations[row] = MUST_CAST;
            tiles->ends[row] = -INFINITY;
        }
    }
    tiles->revision = graph->revision;
}

/* A body that rattles between two walls has two events, however often it hits them. */
GPI_INLINE bool report_wall_hit(gp_arena *arena, int32_t row, gp_tile tile, int32_t count)
{
    gpi_array *list = &arena->tiles->next_events;
    const gp_id id = arena->pool.ids[row];
    gp_bounce_event *events = list->items;
    for (int32_t i = list->count - 1; i >= 0 && i >= list->count - 2 && events[i].id == id; i--) {
        if (events[i].tile == tile && events[i].count > 0) {
            events[i].count += count;
            return true;
        }
    }
    if (!gpi_array_reserve(list, &arena->allocator, (int64_t)list->count + 1, sizeof *events)) {
        return false;
    }
    events = list->items;
    events[list->count++] = (gp_bounce_event){id, count, arena->bodies[row].user, tile};
    return true;
}

/* Fits a row to the map as it is now, before any time passes. Returns false if memory runs out. */
static bool recast_box(gp_arena *arena, int32_t row)
{
    gpi_tile_arena *tiles = arena->tiles;
    gpi_tile_box *box = &tiles->boxes[row];
    gpi_tile_box now = *box;
    restart_box(tiles, &now);
    const bool was_buried = box->state == GPI_BOX_BURIED;
    gp_tile wall;
    const bool is_buried = gpi_box_is_in_wall(&tiles->map, &now, &wall);
    if (is_buried || was_buried) {
        *box = now;
        box->is_held[0] = box->is_held[1] = false;
        bool is_stuck = is_buried && !gpi_box_push_out(&tiles->map, box);
        box->state = is_stuck ? GPI_BOX_BURIED : GPI_BOX_LAUNCHED;
    } else if (box->state == GPI_BOX_SETTLED &&
               !gpi_box_is_still_held(&tiles->map, box, tiles->clock - box->start)) {
        *box = now;
    }
    tiles->durations[row] =
        gpi_box_cast(&tiles->map, box, tiles->clock - box->start, &tiles->nearby[2 * row]);
    return !is_buried || was_buried || report_wall_hit(arena, row, wall, 0);
}

/* Takes a row to `now`, on a clock that has been put back by `shift`. */
GPI_INLINE gp_status move_box(gp_arena *arena, int32_t row, double now, double shift)
{
    gpi_tile_arena *tiles = arena->tiles;
    gpi_tile_box *box = &tiles->boxes[row];
    double duration = tiles->durations[row];
    box->start -= shift;
    for (int32_t left = GP_MAX_BOUNCES; duration < now - box->start; left--) {
        if (left == 0) {
            return GP_STATUS_TOO_LARGE;
        }
        gpi_box_advance(&tiles->map, box, duration);
        box->start = box->start + duration < now ? box->start + duration : now;
        gpi_box_hits hits;
        gpi_box_settle(&tiles->map, box, &hits);
        for (int i = 0; i < hits.count; i++) {
            if (!report_wall_hit(arena, row, hits.tiles[i], 1)) {
                return GP_STATUS_OUT_OF_MEMORY;
            }
        }
        duration = gpi_box_cast(&tiles->map, box, 0, &tiles->nearby[2 * row]);
    }
    box->start = duration < INFINITY ? box->start : 0;
    tiles->durations[row] = duration;
    return GP_STATUS_OK;
}

GPI_INLINE void place_boxes(float *restrict positions, const double *restrict origins,
                            const double *restrict velocities, size_t count, double clock)
{
    for (size_t first = 0; first < 2 * count; first += 2 * (size_t)BOX_BLOCK) {
        for (size_t i = 0; i < 2 * (size_t)BOX_BLOCK; i++) {
            positions[first + i] = (float)(origins[first + i] + velocities[first + i] * clock);
        }
    }
}

static void place_boxes_plain(const gp_arena *arena)
{
    place_boxes((float *)arena->positions, arena->tiles->origins, arena->tiles->velocities,
                (size_t)arena->pool.count, arena->tiles->clock);
}

#ifdef GPI_HAS_WIDE_SIMD
GPI_TARGET_AVX2 static void place_boxes_avx2(const gp_arena *arena)
{
    place_boxes((float *)arena->positions, arena->tiles->origins, arena->tiles->velocities,
                (size_t)arena->pool.count, arena->tiles->clock);
}
#endif

static int32_t list_due_boxes(const gpi_tile_arena *tiles, int32_t count, double time)
{
    int32_t due_count = 0;
    for (int32_t row = 0; row < count; row++) {
        tiles->due_rows[due_count] = row;
        due_count += tiles->ends[row] <= time;
    }
    return due_count;
}

GPI_INLINE void prefetch_box(const gp_arena *arena, int32_t row)
{
    gpi_prefetch_record(&arena->tiles->boxes[row], sizeof(gpi_tile_box));
    gpi_prefetch(&arena->tiles->durations[row]);
    gpi_prefetch(&arena->bodies[row]);
}

static void restore_boxes(gp_arena *arena, int32_t count)
{
    gpi_tile_arena *tiles = arena->tiles;
    const gpi_tile_box *backups = tiles->backups.items;
    for (int32_t i = 0; i < count; i++) {
        tiles->boxes[tiles->due_rows[i]] = backups[i];
        refresh_box(arena, tiles->due_rows[i]);
    }
}

static gp_status step_tile_arena(gp_arena *arena, double seconds)
{
    gpi_tile_arena *tiles = arena->tiles;
    read_wall_layers(&tiles->map, arena->graph);
    if (tiles->revision != arena->graph->revision) {
        follow_wall_edits(arena);
    }
    const double reached = tiles->clock + seconds;
    const double shift = reached < TILE_ARENA_EPOCH ? 0 : reached;
    const int32_t count = list_due_boxes(tiles, arena->pool.count, shift > 0 ? INFINITY : reached);
    if (!gpi_array_reserve(&tiles->backups, &arena->allocator, count, sizeof(gpi_tile_box))) {
        return GP_STATUS_OUT_OF_MEMORY;
    }
    gpi_tile_box *backups = tiles->backups.items;
    tiles->next_events.count = 0;
    for (int32_t i = 0; i < count; i++) {
        const int32_t row = tiles->due_rows[i];
        prefetch_box(arena, tiles->due_rows[gpi_min(i + 2, count - 1)]);
        backups[i] = tiles->boxes[row];
        gp_status status = tiles->durations[row] >= 0 || recast_box(arena, row)
                               ? move_box(arena, row, reached - shift, shift)
                               : GP_STATUS_OUT_OF_MEMORY;
        if (status != GP_STATUS_OK) {
            restore_boxes(arena, i + 1);
            return status;
        }
        publish_box(tiles, row);
    }
    tiles->clock = reached - shift;
    GPI_SIMD_PICK(arena->simd_width, place_boxes_plain, place_boxes_avx2, place_boxes_avx2)(arena);

    gpi_array events = tiles->next_events;
    tiles->next_events = tiles->events;
    tiles->events = events;
    arena->events = events.items ? events.items : arena->events;
    arena->event_count = events.count;
    return GP_STATUS_OK;
}

static bool is_box_valid(const gp_arena *arena, int32_t row)
{
    const gpi_wall_map *map = &arena->tiles->map;
    const gpi_tile_box *box = &arena->tiles->boxes[row];
    const double elapsed = arena->tiles->clock - box->start;
    const gp_vec2 direction = {box->direction[0], box->direction[1]};
    bool is_valid = box->on_hit <= GP_HIT_SLIDE && box->state <= GPI_BOX_BURIED &&
                    box->speed >= 0 && box->speed <= GPI_ARENA_LIMIT &&
                    fabs(gpi_vec2_length(direction) - 1) < 0.001 && elapsed >= 0 &&
                    elapsed <= DBL_MAX &&
                    gpi_vec2_is_within(arena->bodies[row].size, 0, GPI_ARENA_LIMIT);
    for (int axis = 0; is_valid && axis < 2; axis++) {
        const int64_t length = map->counts[axis] * GPI_BOX_TILE;
        const int64_t size = box->size[axis];
        const int64_t place = box->place[axis];
        if (size < GPI_BOX_LEAST_SIZE || size > length || box->is_held[axis] > 1 || place < 0 ||
            place > length - (map->wraps[axis] ? 1 : size)) {
            return false;
        }
        const double moved = gpi_box_velocity(map, box, axis) * elapsed;
        const int64_t room = map->wraps[axis] ? (moved < 0 ? place + 1 : length - place)
                                              : (moved < 0 ? place : length - size - place);
        is_valid = fabs(moved) < (double)room + 0.25;
    }
    return is_valid;
}

/* The grid's width and height, the ids and the clock; then by row the gpi_tile_box records, the
 * sizes as they were given, and the caller's numbers. */
static void transfer_tile_arena(gpi_archive *archive, void *handle)
{
    static const gpi_archive_field fields[] = {
        GPI_FIELDS(gpi_tile_box, place, 2), GPI_FIELDS(gpi_tile_box, size, 2),
        GPI_FIELD(gpi_tile_box, start),     GPI_FIELDS(gpi_tile_box, direction, 2),
        GPI_FIELD(gpi_tile_box, speed),     GPI_FIELD(gpi_tile_box, on_hit),
        GPI_FIELD(gpi_tile_box, state),     GPI_FIELDS(gpi_tile_box, is_held, 2)};
    gp_arena *arena = handle;
    int32_t sides[2] = {arena->graph->width, arena->graph->height};
    GPI_ARCHIVE_ARRAY(archive, sides, 2);
    if (gpi_archive_is_loading(archive) &&
        (sides[0] != arena->graph->width || sides[1] != arena->graph->height)) {
        archive->status =
            GPI_FAIL(archive->error, GP_STATUS_BAD_DATA,
                     "snapshot is foreign: its grid is %d by %d", (int)sides[0], (int)sides[1]);
    }
    if (!gpi_pool_transfer(archive, &arena->pool, &arena->allocator) ||
        !gpi_archive_require_memory(archive, !archive->in || allocate_tile_arena(arena))) {
        return;
    }
    gpi_tile_arena *tiles = arena->tiles;
    const int32_t count = arena->pool.count;
    GPI_ARCHIVE_VALUE(archive, tiles->clock);
    gpi_archive_require(archive, tiles->clock >= 0 && tiles->clock < TILE_ARENA_EPOCH, "clock");
    GPI_ARCHIVE_TABLE(archive, tiles->boxes, count, fields);
    GPI_ARCHIVE_COLUMN(archive, arena->bodies, count, size.x);
    GPI_ARCHIVE_COLUMN(archive, arena->bodies, count, size.y);
    GPI_ARCHIVE_COLUMN(archive, arena->bodies, count, user);
    for (int32_t row = 0; row < count && gpi_archive_is_loading(archive); row++) {
        if (gpi_archive_require(archive, is_box_valid(arena, row), "body")) {
            refresh_box(arena, row);
        }
    }
}

static const gpi_arena_kind tile_arena_kind = {
    .snapshot = GPI_SNAPSHOT_TILE_ARENA,
    .transfer = transfer_tile_arena,
    .allocate = allocate_tile_arena,
    .release = release_tile_arena,
    .add = add_box,
    .launch = launch_box,
    .heading = box_heading,
    .copy = copy_box,
    .step = step_tile_arena,
};

gp_status gp_arena_create_on(gp_tilegraph *graph, const gp_arena_def *def, gp_arena **arena,
                             gp_error *error)
{
    if (arena) {
        *arena = NULL;
    }
    if (!arena || !def || !graph) {
        return GPI_INVALID(error, "%s is NULL", !arena ? "arena" : def ? "graph" : "def");
    }
    if (graph->shape > GP_GRID_SQUARE8 || graph->projection.is_isometric) {
        return GPI_INVALID(error, "graph must be a grid of squares, as boxes cannot lie along the "
                                  "sides of hexes, blocks or isometric tiles");
    }
    if (graph->unit_size > 1) {
        return GPI_INVALID(error, "graph is the view of a large profile: use one of size 1, as "
                                  "each body has a size of its own");
    }
    gp_arena made = {.kind = &tile_arena_kind, .allocator = graph->allocator, .graph = graph};
    gp_status status = gpi_arena_create(&made, def, arena, error);
    if (status == GP_STATUS_OK) {
        gpi_graph_retain(graph);
    }
    return status;
}
