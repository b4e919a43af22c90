/* Lays out the clusters, and floods one by sweeping down and up its rows until nothing changes
 * (Bellman-Ford). A whole row is two vectors, and there is no queue. That is why this is not
 * flood.c's algorithm, which takes over ten times as long for each tile. */
#include "clusters.h"

#include "short8.h"

void gpi_clusters_init(gpi_clusters *clusters, const gp_tilegraph *graph)
{
    GPI_ASSERT(graph->width >= 3 && graph->height >= 3);
    *clusters = (gpi_clusters){.graph = graph,
                               .across = gpi_cluster_count(graph->width, graph->wrap_x),
                               .down = gpi_cluster_count(graph->height, graph->wrap_y)};
    clusters->count = clusters->across * clusters->down;
    clusters->row_multiplier = gpi_row_multiplier(clusters->across);
    bool is_long = gpi_graph_step_length(graph, GP_DIRECTION_NORTH_WEST) > GPI_STRAIGHT;
    for (int lane = 0; lane < 8; lane++) {
        clusters->lengths[0][lane] = GPI_ROUGH_STRAIGHT;
        clusters->lengths[1][lane] = is_long ? GPI_ROUGH_DIAGONAL : GPI_ROUGH_STRAIGHT;
        for (int i = 0; i < 4; i++) {
            int parity = gpi_graph_parity(graph, i / 2 * graph->width + i % 2);
            for (unsigned left = graph->directions; left != 0; left &= left - 1) {
                int32_t offset = graph->offsets[parity][gpi_lowest_bit(left)] + graph->width + 1;
                int32_t move = offset / graph->width * 3 + offset % graph->width;
                clusters->move_bits[i / 2][i % 2][move][lane] = (uint16_t)(left & (0 - left));
            }
        }
    }
}

/* What gpi_clusters_round does, along one axis that has `size` tiles. */
static int cluster_lines_round(int32_t place, int32_t radius, int32_t size, bool wraps,
                               int32_t lines[3])
{
    int32_t total = gpi_cluster_count(size, wraps);
    int count = 0;
    for (int32_t at = place - radius - 1; at <= place + radius && count < 3;) {
        at = wraps ? at : gpi_max(at, 0);
        int32_t inside = gpi_wrap_index(at, size, wraps);
        if (inside < 0) {
            break;
        }
        lines[count++] = gpi_min(inside / GPI_CLUSTER_PITCH, total - 1);
        at += gpi_min(GPI_CLUSTER_PITCH - inside % GPI_CLUSTER_PITCH, size - inside);
    }
    return count;
}

int gpi_clusters_round(const gpi_clusters *clusters, gp_tile tile, int32_t radius,
                       int32_t round[GPI_MOST_CLUSTERS_ROUND])
{
    const gp_tilegraph *graph = clusters->graph;
    int32_t columns[3];
    int32_t rows[3];
    int across = cluster_lines_round(gpi_graph_column(graph, tile), radius, graph->width,
                                     graph->wrap_x, columns);
    int down =
        cluster_lines_round(gpi_graph_row(graph, tile), radius, graph->height, graph->wrap_y, rows);
    for (int y = 0; y < down; y++) {
        for (int x = 0; x < across; x++) {
            round[y * across + x] = rows[y] * clusters->across + columns[x];
        }
    }
    return across * down;
}

void gpi_cluster_read(const gpi_clusters *clusters, int32_t cluster, int way,
                      gpi_cluster_tiles *ground)
{
    const gp_tilegraph *graph = clusters->graph;
    gpi_cluster_box box = gpi_cluster_box_of(clusters, cluster);
    if (box.x + GPI_CLUSTER_SIDE < graph->width && box.y + GPI_CLUSTER_SIDE < graph->height) {
        const uint8_t *entries =
            (way == GPI_LEAVING ? graph->entries : graph->exits) + box.y * graph->width + box.x;
        const uint8_t *costs = graph->costs + box.y * graph->width + box.x;
        for (ptrdiff_t y = 0, width = graph->width; y < GPI_CLUSTER_SIDE; y++) {
            memcpy(ground->entries[y], entries + y * width, GPI_CLUSTER_SIDE);
            memcpy(ground->costs[y], costs + y * width, GPI_CLUSTER_SIDE);
        }
        ground->box = box;
        return;
    }
    *ground = (gpi_cluster_tiles){.box = box};
    for (int32_t y = 0; y <= box.last_y; y++) {
        for (int32_t x = 0; x <= box.last_x; x++) {
            gp_tile tile = gpi_graph_tile_at(graph, box.x + x, box.y + y);
            ground->entries[y][x] = (uint8_t)gpi_graph_steps(graph, tile, !way);
            ground->costs[y][x] = graph->costs[tile];
        }
    }
}

/* Not memset, which a compiler makes a string instruction that is slow to start. */
void gpi_cluster_clear(gpi_cluster_reach reach)
{
    static const uint16_t zeros[8] = {0};
    for (int i = 0; i < GPI_CLUSTER_CELLS; i += 8) {
        gpi_short8_store(reach + i, gpi_short8_load(zeros));
    }
}

/* One row. Each pair is for its even columns, and its odd ones. */
typedef struct cluster_row {
    gpi_short8 reach[2], entries[2], costs[2];
    const uint16_t (*move_bits[2])[8];
    const uint16_t (*lengths)[8];
} cluster_row;

/* What it costs to enter each tile from the one that a move leads to. */
GPI_INLINE gpi_short8 cluster_step_costs(const cluster_row *row, int half, int move)
{
    gpi_short8 length = gpi_short8_load(row->lengths[move % 2 == 0]);
    return gpi_short8_where(gpi_short8_multiply(row->costs[half], length), row->entries[half],
                            gpi_short8_load(row->move_bits[half][move]));
}

GPI_INLINE gpi_short8 better_reach(gpi_short8 reach, gpi_short8 from, gpi_short8 cost)
{
    return gpi_short8_max(reach, gpi_short8_subtract(from, cost));
}

/* Enters a row from the one above (`first_move` is 0) or below (6). Returns whether it gained. */
GPI_INLINE bool step_into_row(cluster_row *row, const gpi_short8 from[2], int first_move)
{
    const gpi_short8 columns[4] = {gpi_short8_shift(from[1], 1), from[0], from[1],
                                   gpi_short8_shift(from[0], -1)};
    gpi_short8 gains[2];
    for (int half = 0; half < 2; half++) {
        gpi_short8 old = row->reach[half];
        gpi_short8 west =
            gpi_short8_subtract(columns[half], cluster_step_costs(row, half, first_move));
        row->reach[half] = gpi_short8_max(
            better_reach(old, columns[half + 1], cluster_step_costs(row, half, first_move + 1)),
            better_reach(west, columns[half + 2], cluster_step_costs(row, half, first_move + 2)));
        gains[half] = gpi_short8_subtract(row->reach[half], old);
    }
    return !gpi_short8_is_zero(gpi_short8_max(gains[0], gains[1]));
}

/* Walks any distance east (`way` is 1) or west (-1) along a row, as a parallel prefix: over pairs
 * of tiles by 1, 2 and 4 pairs, and then into the first tile of each. */
GPI_INLINE void walk_along_row(const cluster_row *row, int way, gpi_short8 walked[2])
{
    int first = way < 0;
    gpi_short8 into_first = cluster_step_costs(row, first, 4 - way);
    gpi_short8 cost = cluster_step_costs(row, !first, 4 - way);
    gpi_short8 reach = better_reach(row->reach[!first], row->reach[first], cost);
    cost = gpi_short8_add(cost, into_first);
    reach = better_reach(reach, gpi_short8_shift(reach, way), cost);
    cost = gpi_short8_add(cost, gpi_short8_shift(cost, way));
    reach = better_reach(reach, gpi_short8_shift(reach, 2 * way), cost);
    cost = gpi_short8_add(cost, gpi_short8_shift(cost, 2 * way));
    walked[!first] = better_reach(reach, gpi_short8_shift(reach, 4 * way), cost);
    walked[first] = gpi_short8_subtract(gpi_short8_shift(walked[!first], way), into_first);
}

/* Visits the `seeded` rows, and each after one that is `unseen` or changes. Returns the rows that
 * changed. */
GPI_INLINE unsigned sweep_cluster(const gpi_clusters *clusters, const gpi_cluster_tiles *ground,
                                  uint16_t *reach, unsigned seeded, unsigned unseen, int is_upward)
{
    unsigned changed = 0;
    unsigned due = (seeded | (is_upward ? unseen >> 1 : unseen << 1)) & UINT16_MAX;
    while (due != 0) {
        int y = is_upward ? gpi_highest_bit(due) : gpi_lowest_bit(due);
        int before = is_upward ? gpi_min(y + 1, GPI_CLUSTER_PITCH) : gpi_max(y - 1, 0);
        gpi_short8 from[2] = {gpi_short8_load(reach + gpi_cluster_cell(0, before)),
                              gpi_short8_load(reach + gpi_cluster_cell(1, before))};
        if (before == y) {
            memset(from, 0, sizeof from);
        }
        for (; (unsigned)y < GPI_CLUSTER_SIDE; y += 1 - 2 * is_upward) {
            cluster_row row = {.lengths = clusters->lengths};
            for (int half = 0; half < 2; half++) {
                row.reach[half] = gpi_short8_load(reach + gpi_cluster_cell(half, y));
                row.entries[half] = gpi_short8_of_bytes(ground->entries[y], half);
                row.costs[half] = gpi_short8_of_bytes(ground->costs[y], half);
                row.move_bits[half] =
                    clusters->move_bits[(ground->box.y + y) & 1][(ground->box.x + half) & 1];
            }
            due &= ~(1U << y);
            if (!(step_into_row(&row, from, 6 * is_upward) | (seeded >> y & 1))) {
                break;
            }
            gpi_short8 east[2];
            gpi_short8 west[2];
            walk_along_row(&row, 1, east);
            walk_along_row(&row, -1, west);
            for (int half = 0; half < 2; half++) {
                from[half] = gpi_short8_max(east[half], west[half]);
                gpi_short8_store(reach + gpi_cluster_cell(half, y), from[half]);
            }
            changed |= 1U << y;
        }
    }
    return changed;
}

void gpi_cluster_flood(const gpi_clusters *clusters, const gpi_cluster_tiles *ground,
                       gpi_cluster_reach reach, unsigned changed_rows)
{
    unsigned changed = sweep_cluster(clusters, ground, reach, changed_rows, 0, false);
    while (changed != 0) {
        changed = sweep_cluster(clusters, ground, reach, 0, changed, true);
        changed = sweep_cluster(clusters, ground, reach, 0, changed, false);
    }
}
