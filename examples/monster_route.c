/* A tower defence game wants a new winding route each round. This orders one with gp_path_generate,
 * at stride 1 and at stride 2, and sends creeps down it. */
#include "support/options.h"
#include "support/terminal.h"

#include <gridplay/gridplay.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_SIDE = 256,
    TOP = 3,        /* the screen's row where the maps start */
    CREEP_SPEED = 8 /* tiles a second */
};

/* What the designer orders. A size or a stride of 0 leaves the choice to the program. */
static struct {
    int32_t width, height, min_length, max_length, stride, rocks;
    double straightness;
} order = {.max_length = INT32_MAX, .straightness = 0.5};

/* One map, its route, and the creeps on it. */
typedef struct board {
    int width, height, stride, turns;
    gp_tilegraph *graph;
    gp_pathfinder *finder;
    gp_walkers *creeps;
    gp_path route; /* empty if there is none; then `refusal` says why */
    gp_error refusal;
    uint8_t road[MAX_SIDE * MAX_SIDE]; /* by tile: a bit for each direction that the route takes */
    double wait;                       /* seconds until the next creep */
} board;

static board boards[2];
static int board_count;

static void scatter_rocks(board *map, gp_rng *rng)
{
    for (gp_tile tile = 0; tile < map->width * map->height; tile++) {
        int32_t along = tile % map->width + tile / map->width;
        bool is_near_an_end = along < 4 || along > map->width + map->height - 6;
        bool is_rock = !is_near_an_end && gp_rng_chance(rng, order.rocks / 100.0);
        check(gp_tilegraph_set_solid(map->graph, tile, is_rock), NULL);
    }
}

static void order_route(board *map, gp_rng *rng)
{
    gp_route_def def;
    gp_route_def_init(&def);
    def.start = gp_tilegraph_tile_at(map->graph, 0, 0);
    def.goal = gp_tilegraph_tile_at(map->graph, map->width - 1, map->height - 1);
    def.min_length = order.min_length;
    def.max_length = order.max_length;
    def.stride = map->stride;
    def.straightness = (float)order.straightness;
    check(gp_path_generate(map->finder, &def, rng, &map->route, &map->refusal), &map->refusal);
}

static void send_creep(board *map)
{
    gp_walker_def creep;
    gp_walker_def_init(&creep);
    creep.tile = map->route.tiles[0];
    creep.speed = CREEP_SPEED;
    gp_id id;
    check(gp_walkers_add(map->creeps, &creep, &id, NULL), NULL);
    check(gp_walkers_follow(map->creeps, id, map->route.tiles, map->route.length), NULL);
}

static void move_creeps(board *map, double seconds)
{
    map->wait -= seconds;
    if (map->wait < 0 && map->route.length > 0) {
        send_creep(map);
        map->wait = 1 + map->route.length / (10.0 * CREEP_SPEED); /* about ten at a time */
    }
    check(gp_walkers_step(map->creeps, seconds), NULL);
    int32_t count;
    const gp_walk_event *arrivals = gp_walkers_events(map->creeps, &count);
    for (int32_t i = 0; i < count; i++) {
        check(gp_walkers_remove(map->creeps, arrivals[i].id), NULL);
    }
}

/* Notes which way the route leaves each tile, for the pictures. */
static void pave(board *map)
{
    const gp_tile *tiles = map->route.tiles;
    for (int32_t i = 1; i < map->route.length; i++) {
        int direction = GP_DIRECTION_NORTH;
        while (gp_tilegraph_neighbour(map->graph, tiles[i - 1], direction) != tiles[i]) {
            direction++;
        }
        map->turns += i > 1 && !(map->road[tiles[i - 1]] >> (direction ^ 1) & 1);
        map->road[tiles[i - 1]] |= (uint8_t)(1 << direction);
        map->road[tiles[i]] |= (uint8_t)(1 << (direction ^ 1));
    }
}

static void close_boards(void)
{
    for (board *map = boards; map < boards + board_count; map++) {
        gp_walkers_destroy(map->creeps);
        gp_pathfinder_destroy(map->finder);
        gp_tilegraph_destroy(map->graph);
        memset(map, 0, sizeof *map);
    }
}

/* Makes a board for each stride on show. */
static void new_round(gp_rng *rng, int32_t width, int32_t height)
{
    close_boards();
    board_count = order.stride ? 1 : 2;
    for (int i = 0; i < board_count; i++) {
        board *map = &boards[i];
        map->stride = order.stride ? order.stride : i + 1;
        gp_grid_def grid;
        gp_grid_def_init(&grid);
        grid.width = map->width = width;
        grid.height = map->height = height;
        gp_walkers_def crowd;
        gp_walkers_def_init(&crowd);
        check(gp_tilegraph_create_grid(&grid, &map->graph, NULL), NULL);
        check(gp_pathfinder_create(map->graph, &map->finder), NULL);
        check(gp_walkers_create(map->graph, &crowd, &map->creeps, NULL), NULL);
        scatter_rocks(map, rng);
        order_route(map, rng);
        pave(map);
    }
}

/* A tile in two columns of text. */
static const char *sketch(const board *map, gp_tile tile)
{
    static const char *const roads[16] = {"· ", "● ", "● ", "│ ", "● ", "┘ ", "┐ ",
                                          "",   "●─", "└─", "┌─", "",   "──"};
    return gp_tilegraph_is_solid(map->graph, tile) ? "# " : roads[map->road[tile]];
}

/* The picture is the route's cells in order, and then the box in squares. */
static void print_picture(const board *map, bool as_lines)
{
    for (int32_t i = 0, length = map->route.length; i < length && !as_lines; i++) {
        div_t cell = div(map->route.tiles[i], map->width);
        printf("(%d,%d)%c", cell.rem, cell.quot, i % 10 < 9 && i < length - 1 ? ' ' : '\n');
    }
    for (gp_tile tile = 0; tile < map->width * map->height; tile++) {
        const char *square = map->road[tile] ? "□ " : "■ ";
        const char *text = as_lines || *sketch(map, tile) == '#' ? sketch(map, tile) : square;
        bool ends_line = (tile + 1) % map->width == 0;
        printf("%.*s%s", (int)strlen(text) - ends_line, text, ends_line ? "\n" : "");
    }
}

static void print_board(board *map, bool as_lines)
{
    if (map->route.length == 0) {
        printf("Stride %d: no route: %s.\n", map->stride, map->refusal.message);
        return;
    }
    printf("Stride %d: %d tiles, %d turns\n", map->stride, (int)map->route.length, map->turns);
    print_picture(map, as_lines);
    send_creep(map);
    check(gp_walkers_step(map->creeps, (double)map->route.length / CREEP_SPEED), NULL);
    printf("A creep walks it in %.3f seconds.\n", gp_walkers_events(map->creeps, NULL)[0].time);
}

static void draw_board(const board *map, int left)
{
    int column = terminal_print(left, TOP - 1, BOLD, "Stride %d", map->stride);
    if (map->route.length == 0) {
        const char *text = map->refusal.message;
        for (int length = 0, row = TOP + 1; *text; text += length + (text[length] == ' ')) {
            for (length = 0; text[length] && (length < 22 || text[length] != ' ');) {
                length++;
            }
            terminal_print(left, row++, ORANGE | BOLD, "%.*s", length, text);
        }
        return;
    }
    terminal_print(column, TOP - 1, GREY, "  %d tiles, %d turns", (int)map->route.length,
                   map->turns);
    for (gp_tile tile = 0; tile < map->width * map->height; tile++) {
        int style = gp_tilegraph_is_solid(map->graph, tile) ? GREY : DARK_GREEN;
        terminal_print(left + 2 * (tile % map->width), TOP + tile / map->width,
                       map->road[tile] ? GOLD : style, "%s", sketch(map, tile));
    }
    terminal_print(left, TOP, GREEN | BOLD | INVERSE, "S");
    terminal_print(left + 2 * map->width - 2, TOP + map->height - 1, CYAN | BOLD | INVERSE, "G");
    int32_t count;
    const gp_vec3 *creeps = gp_walkers_positions(map->creeps, &count);
    for (int32_t i = 0; i < count; i++) {
        column = left + (int)(2 * creeps[i].x - 0.5F);
        terminal_print(column, TOP + (int)creeps[i].y, RED | BOLD, "@");
    }
}

static void draw(uint64_t seed)
{
    const char *window = order.max_length < INT32_MAX ? "  length %d to %d"
                         : order.min_length           ? "  length %d or more"
                                                      : "  any length";
    int column = terminal_print(1, 0, GOLD | BOLD, "MONSTER ROUTE");
    column = terminal_print(column, 0, PLAIN, "  straightness %.1f", order.straightness);
    column = terminal_print(column, 0, PLAIN, window, (int)order.min_length, (int)order.max_length);
    terminal_print(column, 0, GREY, "  seed %llu", (unsigned long long)seed);
    for (int i = 0; i < board_count; i++) {
        draw_board(&boards[i], 1 + i * (int)fmax(2 * boards[i].width + 2, terminal_width() / 2.0));
    }
    terminal_keys(1, terminal_height() - 2, "[space] new route  [↑↓] length  [←→] straightness");
    terminal_keys(1, terminal_height() - 1, "[a] any length  [s] stride  [r] rocks  [q] quit");
    terminal_show();
}

/* Returns whether the key asks for a new route. */
static bool change_order(int key)
{
    if (key == KEY_UP || key == KEY_DOWN) {
        int32_t area = boards[0].width * boards[0].height;
        int32_t change = key == KEY_UP ? 4 + area / 20 : -4 - area / 20;
        int32_t length = order.min_length ? order.min_length : boards[0].route.length;
        order.min_length = (int32_t)fmin(fmax((double)length + change, 1), area);
        order.max_length = order.min_length + 3; /* lengths at stride 2 can lie 4 apart */
    } else if (key == KEY_LEFT || key == KEY_RIGHT) {
        order.straightness = fmin(fmax(order.straightness + (key == KEY_LEFT ? -0.1 : 0.1), 0), 1);
    } else if (key == 'a') {
        order.min_length = 0;
        order.max_length = INT32_MAX;
    } else if (key == 's') {
        order.stride = (order.stride + 1) % 3;
    } else if (key == 'r') {
        order.rocks = order.rocks ? 0 : 6;
    } else {
        return key == ' ' || key == 'n' || key == KEY_ENTER;
    }
    return true;
}

/* The size that was ordered; or else an odd one, so that stride 2 reaches the edges. */
static int32_t fit(int32_t ordered, int room)
{
    return ordered ? ordered : ((int32_t)fmin(fmax(room, 3), MAX_SIDE) - 1) | 1;
}

static void play(gp_rng *rng, uint64_t seed)
{
    terminal_open();
    for (int key = ' '; !terminal_is_quit(key); key = terminal_key(1.0 / 30)) {
        terminal_clear();
        bool is_new = change_order(key);
        int32_t width = fit(order.width, terminal_width() / (order.stride ? 2 : 4) - 1);
        int32_t height = fit(order.height, terminal_height() - 5);
        if (is_new || width != boards[0].width || height != boards[0].height) {
            new_round(rng, width, height);
        }
        double seconds = terminal_tick();
        for (int i = 0; i < board_count; i++) {
            move_creeps(&boards[i], seconds);
        }
        draw(seed);
    }
    terminal_close();
}

int main(int argc, char **argv)
{
    const char *about = "A new tower defence route at a key press. By default the maps fill the\n"
                        "terminal, or with --auto are 6 by 6.";
    bool as_lines = false;
    const option options[] = {
        {"--width", "columns", .integer = &order.width, .least = 2, .most = MAX_SIDE},
        {"--height", "rows", .integer = &order.height, .least = 2, .most = MAX_SIDE},
        {"--min-length", "the fewest tiles in a route", .integer = &order.min_length, .most = 1e9},
        {"--max-length", "the most tiles in a route", .integer = &order.max_length, .most = 1e9},
        {"--stride", "1 or 2 (default: both)", .integer = &order.stride, .least = 1, .most = 2},
        {"--straightness", "from 0 to 1 (default: 0.5)", .real = &order.straightness, .most = 1},
        {"--rocks", "percent of the tiles (default: 0)", .integer = &order.rocks, .most = 50},
        {"--lines", "with --auto, draw each route as a line", .flag = &as_lines},
        {0}};
    run_options run = read_options(argc, argv, about, options);
    if (order.min_length > order.max_length) {
        fputs("--min-length must not be above --max-length\n", stderr);
        return 2;
    }

    gp_rng *rng;
    check(gp_rng_create(run.seed, &rng), NULL);
    if (run.is_auto) {
        new_round(rng, order.width ? order.width : 6, order.height ? order.height : 6);
        for (int i = 0; i < board_count; i++) {
            fputs(i > 0 ? "\n" : "", stdout);
            print_board(&boards[i], as_lines);
        }
    } else {
        play(rng, run.seed);
    }
    close_boards();
    gp_rng_destroy(rng);
    return 0;
}
