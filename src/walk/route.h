/* A member's route: the steps that it has yet to take, from the tile where its present one ends.
 *
 * The head is a word in the member, so most landings read nothing else: up to 21 directions of
 * three bits, the first lowest, under a leading 1. Any tail lies in the crowd's one store, a byte a
 * step, and is never changed there. A trailer follows it. */
#ifndef GPI_ROUTE_STORE_H
#define GPI_ROUTE_STORE_H

#include "crowd.h"

enum {
    GPI_EMPTY_HEAD = 1,
    GPI_HEAD_STEPS = 21,

    /* A byte of a tail is a direction, or one of these and then three bytes of a tile. */
    GPI_CODE_EXTRA_LINK = GP_DIRECTION_COUNT,
    GPI_CODE_LINE, /* the steps from here to that tile are walked in a straight line */

    /* Marks on the tiles of a draft. */
    GPI_LINE_START = 1 << 29,
    GPI_LINE_END = 1 << 30,
    GPI_DRAFT_TILE = GPI_LINE_START - 1
};

/* A Bloom filter of the parts of the map that a tail passes, which spares most routes a look after
 * an edit. Two hashes of each part, 256 bits for each. */
typedef struct gpi_route_filter {
    uint64_t words[8];
} gpi_route_filter;

typedef struct gpi_tail_trailer {
    gpi_route_filter filter;
    gp_tile last;

    /* See shared_tails.h. */
    int32_t shared_length; /* of the source; or 0, and then the rest means nothing */
    gp_tile first;
    int32_t rests; /* where they last were in `tail_rests` */
} gpi_tail_trailer;

static inline uint8_t *gpi_tail_end(const gp_walkers *crowd, int32_t row)
{
    return (uint8_t *)crowd->rows.routes.items + crowd->rows.tail_ends[row];
}

/* For a member that has a tail. */
static inline gpi_tail_trailer gpi_tail_trailer_of(const gp_walkers *crowd, int32_t row)
{
    gpi_tail_trailer trailer;
    memcpy(&trailer, gpi_tail_end(crowd, row), sizeof trailer);
    return trailer;
}

/* The tile where a member's head ends; GP_NO_TILE if a loaded one leaves the map. */
gp_tile gpi_tail_start(const gp_walkers *crowd, int32_t row);

/* Some tiles, as a filter and as the box of columns and rows round them. */
typedef struct gpi_tile_area {
    gpi_route_filter filter;
    int32_t least[2], most[2];
} gpi_tile_area;

void gpi_area_add(gpi_tile_area *area, const gp_tilegraph *graph, gp_tile tile);

/* False only if a member's tail passes none of an area's tiles. */
bool gpi_tail_may_pass(const gp_walkers *crowd, int32_t row, const gpi_tile_area *area);

static inline int gpi_head_length(uint64_t steps)
{
    return gpi_highest_bit(steps) / 3;
}

static inline bool gpi_route_is_empty(const gp_walkers *crowd, int32_t row)
{
    return crowd->rows.members[row].steps == GPI_EMPTY_HEAD &&
           crowd->rows.intents[row].tail_length == 0;
}

/* ---- Reading ---- */

typedef struct gpi_route_reader {
    const gp_tilegraph *view;
    uint64_t steps;
    const uint8_t *tail, *tail_end;
    gp_tile tile; /* that the next step leaves */
} gpi_route_reader;

static inline gpi_route_reader gpi_route_from(const gp_walkers *crowd, int32_t row, gp_tile start)
{
    int32_t length = crowd->rows.intents[row].tail_length;
    const uint8_t *end = length > 0 ? gpi_tail_end(crowd, row) : NULL;
    return (gpi_route_reader){gpi_member_view(crowd, row), crowd->rows.members[row].steps,
                              length > 0 ? end - length : NULL, end, start};
}

static inline gpi_route_reader gpi_route_of(const gp_walkers *crowd, int32_t row)
{
    return gpi_route_from(crowd, row, gpi_member_end(&crowd->rows.members[row]));
}

static inline gp_tile gpi_coded_tile(const uint8_t *code)
{
    // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): it takes three bits of a head to be 8
    return code[1] | code[2] << 8 | code[3] << 16;
}

/* A step to a neighbour that exists, or with a direction of -1 along an extra link, open or not. */
static inline gpi_link gpi_link_to(const gp_tilegraph *view, gp_tile tile, int direction)
{
    int32_t cost = view->costs[gpi_graph_has_even_costs(view) ? 0 : tile]; /* spares the cache */
    return (gpi_link){gpi_graph_step_length(view, direction) * cost, tile, direction};
}

/* Takes the next step, open or not. Returns false at the end. */
static inline bool gpi_route_read(gpi_route_reader *reader, gpi_link *link)
{
    int code = (int)(reader->steps & 7);
    if (reader->steps != GPI_EMPTY_HEAD) {
        reader->steps >>= 3;
    } else if (reader->tail != reader->tail_end) {
        reader->tail += *reader->tail == GPI_CODE_LINE ? 4 : 0;
        code = *reader->tail++;
    } else {
        return false;
    }
    if (code == GPI_CODE_EXTRA_LINK) {
        reader->tile = gpi_coded_tile(reader->tail - 1);
        reader->tail += 3;
        code = -1;
    } else {
        reader->tile = gpi_graph_step(reader->view, reader->tile, code);
    }
    *link = gpi_link_to(reader->view, reader->tile, code);
    return true;
}

/* The first step of a member's route. Returns false if it has none. */
static inline bool gpi_route_peek(const gp_walkers *crowd, int32_t row, gpi_link *link)
{
    gpi_route_reader reader = gpi_route_of(crowd, row);
    return gpi_route_read(&reader, link);
}

static inline bool gpi_link_is_open(const gp_tilegraph *view, gp_tile from, gpi_link link)
{
    return link.direction >= 0 ? gpi_graph_neighbour(view, from, link.direction) != GP_NO_TILE
                               : gp_tilegraph_can_step(view, from, link.tile);
}

/* What a look along a route found. Steps out of the wall that it starts in count as open. */
typedef struct gpi_route_check {
    int32_t open_count;             /* of steps before the first that is barred */
    gp_tile barred_from, barred_to; /* GP_NO_TILE if there is none */
    gpi_cost cost;                  /* of all the steps */
} gpi_route_check;

/* Looks at no more than `most` steps. */
gpi_route_check gpi_route_inspect(const gp_walkers *crowd, int32_t row, int32_t most);

/* ---- The draft: the crowd's scratch list of tiles. These call gpi_crowd_fail if need be. ---- */

static inline gp_tile *gpi_draft_tiles(const gp_walkers *crowd)
{
    return crowd->draft.items;
}

static inline gp_tile gpi_draft_last(const gp_walkers *crowd)
{
    return gpi_draft_tiles(crowd)[crowd->draft.count - 1] & GPI_DRAFT_TILE;
}

bool gpi_draft_append(gp_walkers *crowd, const gp_tile *tiles, int32_t count);

static inline bool gpi_draft_start(gp_walkers *crowd, gp_tile tile)
{
    crowd->draft.count = 0;
    return gpi_draft_append(crowd, &tile, 1);
}

/* Appends all that a reader has left. */
bool gpi_draft_append_route(gp_walkers *crowd, gpi_route_reader reader);

/* ---- Changing. Those that return false have failed the crowd, and changed nothing. ---- */

/* Appends `size` bytes to the store, aligned for tiles. Returns their place, or -1. */
int32_t gpi_store_allocate(gp_walkers *crowd, int64_t size);

/* Leaves a member with no route, and none of the flags of one. */
void gpi_route_clear(gp_walkers *crowd, int32_t row);

/* Gives a member the route through `tiles`, which start where its step ends, and sets `remaining`
 * to its cost. It keeps its flags. */
bool gpi_route_set(gp_walkers *crowd, int32_t row, const gp_tile *tiles, int32_t count);

/* Takes loaded bytes as a member's tail, if it stays on the graph from `tile` on. */
bool gpi_route_load_tail(gp_walkers *crowd, int32_t row, gp_tile tile);

/* Puts the steps through `tiles` in place of the first `skip` of a route that starts on `start`. */
bool gpi_route_splice(gp_walkers *crowd, int32_t row, gp_tile start, int32_t skip,
                      const gp_tile *tiles, int32_t count);

/* Makes a route that starts on `start` start on its neighbour `tile` instead. */
void gpi_route_rejoin(gp_walkers *crowd, int32_t row, gp_tile start, gp_tile tile);

/* Moves the next plain steps of the tail into a head that is empty. */
void gpi_route_refill(gp_walkers *crowd, int32_t row);

static inline void gpi_route_spend(gpi_member *member, gpi_cost cost)
{
    gpi_cost left = member->remaining > cost ? member->remaining - cost : 0;
    member->remaining = member->remaining == GPI_ENDLESS ? GPI_ENDLESS : left;
}

/* Drops the first step, which is `link`. */
void gpi_route_advance(gp_walkers *crowd, int32_t row, gpi_link link);

#endif
