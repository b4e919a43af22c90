/* A spatial hash of the members, by team and by the square cell of the ground where their step
 * ends. A query looks at the cells round it or at the team's list, whichever is shorter. */
#include "spatial_hash.h"

enum {
    CELL_STEPS = 4,      /* along each side */
    FARTHEST_GUESS = 32, /* steps */
    IN_BUCKET = 0,
    IN_TEAM = 1
};

/* A member on an extra link counts where it is drawn, at the near end. */
static gp_vec2 end_on_ground(const gp_walkers *crowd, int32_t row)
{
    const gpi_member *member = &crowd->rows.members[row];
    gp_tile tile = gpi_member_is_on_extra_link(member) ? member->tile : gpi_member_end(member);
    return gpi_ground_of(crowd->graph, gpi_graph_position(gpi_member_view(crowd, row), tile));
}

static int32_t hash_cell_of(const gp_walkers *crowd, double coordinate)
{
    double cell = coordinate / (CELL_STEPS * gpi_ground_unit(crowd->graph));
    cell = cell < -1e9 ? -1e9 : cell > 1e9 ? 1e9 : cell;
    int32_t whole = (int32_t)cell;
    return whole - (whole > cell);
}

/* Cells in a row get buckets in a row, which spares the cache. */
static int32_t *hash_bucket(const gp_walkers *crowd, int32_t x, int32_t y, int32_t team)
{
    uint32_t line = ((uint32_t)y * GP_MAX_TEAMS + (uint32_t)team) * 0x9E3779B1U;
    uint32_t mask = (uint32_t)crowd->rows.pool.slot_mask;
    return &crowd->rows.hash_buckets[((line >> 10) + (uint32_t)x) & mask];
}

static void link_hash_node(gpi_hash_node *nodes, int32_t *head, int32_t row, int list)
{
    nodes[row].next[list] = *head;
    nodes[row].previous[list] = 0;
    if (*head != 0) {
        nodes[*head - 1].previous[list] = row + 1;
    }
    *head = row + 1;
}

static void unlink_hash_node(gpi_hash_node *nodes, int32_t *head, int32_t row, int list)
{
    int32_t next = nodes[row].next[list];
    int32_t previous = nodes[row].previous[list];
    *(previous != 0 ? &nodes[previous - 1].next[list] : head) = next;
    if (next != 0) {
        nodes[next - 1].previous[list] = previous;
    }
}

static int32_t *bucket_of_row(const gp_walkers *crowd, int32_t row)
{
    const int32_t *cell = crowd->rows.hash_nodes[row].cell;
    return hash_bucket(crowd, cell[0], cell[1], crowd->rows.members[row].team);
}

static void enter_cell(gp_walkers *crowd, int32_t row, const int32_t cell[2])
{
    gpi_team_index *team = &crowd->hash.teams[crowd->rows.members[row].team];
    for (int axis = 0; axis < 2; axis++) {
        crowd->rows.hash_nodes[row].cell[axis] = cell[axis];
        team->least[axis] = team->count > 1 ? gpi_min(team->least[axis], cell[axis]) : cell[axis];
        team->most[axis] = team->count > 1 ? gpi_max(team->most[axis], cell[axis]) : cell[axis];
    }
    link_hash_node(crowd->rows.hash_nodes, bucket_of_row(crowd, row), row, IN_BUCKET);
}

static void note_slide(gp_walkers *crowd, int32_t row)
{
    gpi_spatial_hash *hash = &crowd->hash;
    const gpi_member *member = &crowd->rows.members[row];
    gp_vec2 offset = gpi_ground_of(crowd->graph, crowd->rows.intents[row].from_offset);
    float length = fabsf(offset.x) + fabsf(offset.y);
    if (member->state == GP_WALKER_SLIDING) {
        bool is_only = hash->slides_end <= gpi_crowd_now(crowd);
        hash->slide = is_only || length > hash->slide ? length : hash->slide;
        hash->slides_end = member->due > hash->slides_end ? member->due : hash->slides_end;
    }
}

void gpi_hash_insert(gp_walkers *crowd, int32_t row)
{
    gpi_spatial_hash *hash = &crowd->hash;
    if (!hash->is_built) {
        return;
    }
    const gpi_member *member = &crowd->rows.members[row];
    gpi_team_index *team = &hash->teams[member->team];
    team->count++;
    hash->teams_in_use |= UINT32_C(1) << member->team;
    hash->largest = gpi_max(hash->largest, member->size);
    link_hash_node(crowd->rows.hash_nodes, &team->first, row, IN_TEAM);
    gp_vec2 end = end_on_ground(crowd, row);
    enter_cell(crowd, row, (int32_t[]){hash_cell_of(crowd, end.x), hash_cell_of(crowd, end.y)});
    note_slide(crowd, row);
}

void gpi_hash_remove(gp_walkers *crowd, int32_t row)
{
    if (crowd->hash.is_built) {
        gpi_team_index *team = &crowd->hash.teams[crowd->rows.members[row].team];
        team->count--;
        unlink_hash_node(crowd->rows.hash_nodes, &team->first, row, IN_TEAM);
        unlink_hash_node(crowd->rows.hash_nodes, bucket_of_row(crowd, row), row, IN_BUCKET);
    }
}

void gpi_hash_move(gp_walkers *crowd, int32_t row)
{
    if (!crowd->hash.is_built) {
        return;
    }
    gp_vec2 end = end_on_ground(crowd, row);
    const int32_t cell[2] = {hash_cell_of(crowd, end.x), hash_cell_of(crowd, end.y)};
    if (memcmp(cell, crowd->rows.hash_nodes[row].cell, sizeof cell) != 0) {
        unlink_hash_node(crowd->rows.hash_nodes, bucket_of_row(crowd, row), row, IN_BUCKET);
        enter_cell(crowd, row, cell);
    }
}

static void build_hash(gp_walkers *crowd)
{
    if (crowd->hash.is_built) {
        return;
    }
    crowd->hash = (gpi_spatial_hash){.is_built = true};
    size_t buckets = (size_t)crowd->rows.pool.slot_mask + 1;
    memset(crowd->rows.hash_buckets, 0, buckets * sizeof(int32_t));
    for (int32_t row = 0; row < crowd->rows.pool.count; row++) {
        gpi_hash_insert(crowd, row);
    }
}

/* Cells from `least` to `most`, both included. */
typedef struct cell_box {
    int32_t least[2], most[2];
} cell_box;

static int64_t cell_box_area(cell_box box)
{
    int64_t across = (int64_t)box.most[0] - box.least[0] + 1;
    int64_t down = (int64_t)box.most[1] - box.least[1] + 1;
    return across > 0 && down > 0 ? across * down : 0;
}

static cell_box cells_round(const gp_walkers *crowd, int32_t team, const double centre[2],
                            double reach)
{
    const gpi_team_index *index = &crowd->hash.teams[team];
    cell_box box;
    for (int axis = 0; axis < 2; axis++) {
        box.least[axis] = gpi_max(index->least[axis], hash_cell_of(crowd, centre[axis] - reach));
        box.most[axis] = gpi_min(index->most[axis], hash_cell_of(crowd, centre[axis] + reach));
    }
    return box;
}

static int32_t *list_cells(const gp_walkers *crowd, int32_t team, cell_box box, int32_t *list)
{
    const gpi_hash_node *nodes = crowd->rows.hash_nodes;
    for (int32_t y = box.least[1]; y <= box.most[1]; y++) {
        for (int32_t x = box.least[0]; x <= box.most[0]; x++) {
            int32_t row = *hash_bucket(crowd, x, y, team) - 1;
            for (; row >= 0; row = nodes[row].next[IN_BUCKET] - 1) {
                *list = row;
                list += (nodes[row].cell[0] == x) & (nodes[row].cell[1] == y) &
                        (crowd->hash.teams_in_use == UINT32_C(1) << team ||
                         crowd->rows.members[row].team == team);
            }
        }
    }
    return list;
}

static int32_t *list_team(const gp_walkers *crowd, int32_t team, int32_t *list)
{
    for (int32_t next = crowd->hash.teams[team].first; next != 0;
         next = crowd->rows.hash_nodes[next - 1].next[IN_TEAM]) {
        *list++ = next - 1;
    }
    return list;
}

/* On a wrapping grid the point has an image past each seam. */
static int32_t *list_near(const gp_walkers *crowd, int32_t team, gp_vec2 centre, double reach,
                          int32_t *list)
{
    gp_vec2 period = gpi_ground_period(crowd->graph);
    double span = 2 * (reach + CELL_STEPS * gpi_ground_unit(crowd->graph));
    double east = period.x > 0 ? fmod((double)centre.x, period.x) : centre.x;
    double south = period.y > 0 ? fmod((double)centre.y, period.y) : centre.y;
    const gpi_team_index *index = &crowd->hash.teams[team];
    double side = CELL_STEPS * gpi_ground_unit(crowd->graph);
    east += period.x > 0 ? floor((index->least[0] * side - east) / period.x) * period.x : 0;
    south += period.y > 0 ? floor((index->least[1] * side - south) / period.y) * period.y : 0;
    cell_box boxes[9];
    int count = 0;
    int64_t area = 0;
    for (int x = 0; x < (period.x > 0 ? 3 : 1); x++) {
        for (int y = 0; y < (period.y > 0 ? 3 : 1); y++) {
            const double image[2] = {east + x * (double)period.x, south + y * (double)period.y};
            boxes[count] = cells_round(crowd, team, image, reach);
            area += cell_box_area(boxes[count++]) / 2;
        }
    }
    bool overlaps = (period.x > 0 && span >= period.x) || (period.y > 0 && span >= period.y);
    if (overlaps || area >= index->count) {
        return list_team(crowd, team, list);
    }
    for (int i = 0; i < count; i++) {
        list = cell_box_area(boxes[i]) > 0 ? list_cells(crowd, team, boxes[i], list) : list;
    }
    return list;
}

const int32_t *gpi_crowd_near(gp_walkers *crowd, gp_vec2 centre, float radius, uint32_t teams,
                              int32_t *count)
{
    build_hash(crowd);
    const gpi_spatial_hash *hash = &crowd->hash;
    /* The longest step, an offset from a centre, and what rounding may add far from the origin. */
    double reach =
        radius + 2.25 * gpi_ground_unit(crowd->graph) + 1e-6 * (fabsf(centre.x) + fabsf(centre.y));
    reach += 0.5 * gpi_ground_unit(crowd->graph) * gpi_max(hash->largest - 1, 0);
    reach += hash->slides_end >= gpi_crowd_now(crowd) ? hash->slide : 0;
    int32_t *list = crowd->rows.near_rows;
    for (teams &= hash->teams_in_use; teams != 0; teams &= teams - 1) {
        list = list_near(crowd, gpi_lowest_bit(teams), centre, reach, list);
    }
    *count = (int32_t)(list - crowd->rows.near_rows);
    return crowd->rows.near_rows;
}

int32_t gpi_crowd_nearest(gp_walkers *crowd, int32_t row, int32_t team, int32_t guess)
{
    gp_vec2 here = end_on_ground(crowd, row);
    gp_vec2 way =
        gpi_ground_offset(crowd->graph, here, end_on_ground(crowd, guess >= 0 ? guess : row));
    float unit = gpi_ground_unit(crowd->graph);
    for (float radius = fminf(sqrtf(way.x * way.x + way.y * way.y), FARTHEST_GUESS * unit) + unit;;
         radius *= 2) {
        int32_t count;
        const int32_t *rows = gpi_crowd_near(crowd, here, radius, UINT32_C(1) << team, &count);
        int32_t nearest = -1;
        double least = INFINITY;
        for (int32_t i = 0; i < count; i++) {
            gp_vec2 gap = gpi_ground_offset(crowd->graph, here, end_on_ground(crowd, rows[i]));
            double rank =
                gpi_distance_rank(crowd->graph, (double)gap.x * gap.x + (double)gap.y * gap.y);
            if (rows[i] != row &&
                (rank < least ||
                 (rank == least && gpi_crowd_id(crowd, rows[i]) < gpi_crowd_id(crowd, nearest)))) {
                nearest = rows[i];
                least = rank;
            }
        }
        if (least < gpi_distance_rank(crowd->graph, (double)radius * radius) ||
            count == crowd->hash.teams[team].count) {
            return nearest;
        }
    }
}
