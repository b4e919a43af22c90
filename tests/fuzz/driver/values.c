/* Arguments, read from the tape. A byte of 0, which is all that an empty tape gives, is ordinary.
 */
#include "driver.h"

#include <float.h>

#define ANY_OF(values) (values)[choose((int32_t)(sizeof(values) / sizeof *(values)))]

static int32_t next_byte(void)
{
    if (driver.tape_left == 0) {
        return 0;
    }
    driver.tape_left--;
    return *driver.tape++;
}

int32_t choose(int32_t count)
{
    int32_t high = count > 256 ? next_byte() : 0;
    return count > 0 ? (high * 256 + next_byte()) % count : 0;
}

bool is_hostile(void)
{
    return !driver.is_tame && next_byte() >= 250;
}

int32_t any_int(int32_t low, int32_t high)
{
    if (is_hostile()) {
        const int32_t hostile[] = {low - 1, high + 1, -1,    0,       64,        255,      256,
                                   10000,   16384,    65536, 1 << 30, INT32_MAX, INT32_MIN};
        return ANY_OF(hostile);
    }
    return low + choose(high - low + 1);
}

int32_t any_count(int32_t count)
{
    const int32_t hostile[] = {-1, INT32_MIN};
    return is_hostile() ? ANY_OF(hostile) : count;
}

double any_real(double low, double high)
{
    static const double hostile[] = {NAN,    INFINITY, 0,    5e-324,  1e-44, 1e-30,  1e-9,
                                     1.1e-6, 1e-3,     1,    100,     1e4,   1e6,    1e9,
                                     9.9e11, 1e19,     1e30, FLT_MAX, 1e99,  DBL_MAX};
    if (is_hostile()) {
        double value = ANY_OF(hostile);
        return choose(4) == 3 ? -value : value;
    }
    /* Round numbers make ties, and the others make rounding. */
    double share = choose(2) ? choose(256) / 255.0 : choose(5) / 4.0;
    return low + (high - low) * share;
}

float any_float(double low, double high)
{
    double value = any_real(low, high);
    return (float)(fabs(value) > FLT_MAX ? value * INFINITY : value);
}

float any_length(double tiles)
{
    return any_float(0, tiles * driver.tile_size);
}

double any_seconds(void)
{
    return any_real(0, choose(4) == 3 ? 8 : 1);
}

gp_vec2 any_vec2(double low, double high)
{
    return (gp_vec2){any_float(low, high), any_float(low, high)};
}

gp_tile any_map_tile(void)
{
    int32_t count = gp_tilegraph_tile_count(driver.own.graph);
    return any_int(0, count < 65536 ? count - 1 : 65535);
}

tile_list any_tiles(gp_tile room[LIST_ROOM])
{
    int32_t count = choose(2) ? choose(LIST_ROOM + 1) : 1;
    gp_tile *tiles = room + LIST_ROOM - count;
    bool is_path = choose(2);
    for (int32_t i = 0; i < count; i++) {
        gp_tile next = is_path && i > 0
                           ? gp_tilegraph_neighbour(driver.own.graph, tiles[i - 1], choose(8))
                           : GP_NO_TILE;
        tiles[i] = next == GP_NO_TILE ? any_map_tile() : next;
    }
    return (tile_list){OR_NULL(tiles), any_count(count)};
}

gp_vec3 any_place(void)
{
    gp_vec3 place = {0};
    gp_tilegraph_position(driver.own.graph, any_map_tile(), &place);
    if (choose(2)) {
        place.x += any_length(2) - driver.tile_size;
        place.y += any_length(2) - driver.tile_size;
        place.z += any_length(2) - driver.tile_size;
    }
    return place;
}

/* Small ids that are not in use have been removed, or are still to come. */
gp_id any_id(subject crowd)
{
    int32_t count;
    const gp_id *ids = crowd == WALKERS  ? gp_walkers_ids(driver.own.walkers, &count)
                       : crowd == CHASE  ? gp_chase_ids(driver.own.chase, &count)
                       : crowd == PATROL ? gp_patrol_ids(driver.own.patrol, &count)
                                         : gp_arena_ids(driver.own.arena, &count);
    if (count == 0 || choose(16) == 15) {
        return choose(2) ? driver.removed[crowd] : any_int(1, 8);
    }
    return ids[choose(count)];
}

gp_rng *any_rng(void)
{
    return is_hostile() ? driver.broken_rng : OR_NULL(driver.own.rng);
}

gp_error *any_error(void)
{
    driver.error.message[0] = '\0';
    driver.is_error_wanted = choose(4) != 3;
    return driver.is_error_wanted ? &driver.error : NULL;
}

const gp_allocator *any_allocator(void)
{
    static const gp_allocator empty = {0};
    return is_hostile() ? &empty : &driver.allocator;
}
