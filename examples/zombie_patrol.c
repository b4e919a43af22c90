/* Zombies stand or patrol, chase the player on sight, and go home when they lose them. They are the
 * guards of a gp_patrol, in one crowd with the player. Here y is up. */
#include "support/options.h"
#include "support/terminal.h"

#include <gridplay/gridplay.h>
#include <stdio.h>
#include <string.h>

enum {
    WIDTH = 39,
    HEIGHT = 19,
    ZOMBIES = 8,
    EARSHOT = 8,
    HEALTH = 6,
    LIVING = 0, /* teams */
    GONE = 1
};

/* @ is the player and + a crate. A letter is a zombie's home, and names it: see `patterns`. */
/* clang-format off */
static const char plan[HEIGHT][WIDTH + 1] = {
    "#######################################",
    "#@....#...........#.........#........+#",
    "#.....#...........#.........#.........#",
    "#.....#.....A.........#.#.......E.....#",
    "#.................#.........#.........#",
    "#.....#...........#....C....#.........#",
    "###.#####.#####.###.........####.######",
    "#.................#...#.#...#.........#",
    "#..##.....B.......#........+#...##....#",
    "#..##.............#####.#####...##..F.#",
    "#.....................................#",
    "#####.#####....##......D.....##.......#",
    "#.........#....##............##.......#",
    "#.........#.............#########.#####",
    "#....G..........#####...#.............#",
    "#.........#.....#...#...#......H......#",
    "#.........#.....#.+.....#.............#",
    "#+........#.....#...#.................#",
    "#######################################"};
/* clang-format on */

static const int32_t patterns[] = {GP_PATTERN_SAMPLED, GP_PATTERN_SQUARE, GP_PATTERN_NONE,
                                   GP_PATTERN_LEFT_AND_RIGHT, GP_PATTERN_TRIANGLE};
static const char *const state_names[] = {"idle", "patrol", "chase", "attack", "return"};
static const int state_colours[] = {CYAN, GREEN, ORANGE, RED, MAGENTA};
static const gp_sight_options eyesight = {.radius = 5, .cone_cosine = 0.5F};
static const gp_sight_options pursuit = {.radius = 7};

typedef struct town {
    gp_tilegraph *graph;
    gp_patrol *zombies;
    gp_sight *sight;   /* only for the picture */
    gp_walkers *crowd; /* the player and the zombies */
    gp_id player;
    gp_vec3 place; /* the player's */
    gp_tile crates[4];
    int32_t crate_count, health;
} town;

/* ---- The library's part ---- */

static void add_zombie(town *game, gp_tile home, char name, gp_rng *rng)
{
    gp_guard_def def;
    gp_guard_def_init(&def);
    check(gp_tilegraph_position(game->graph, home, &def.home), NULL);
    def.user = (unsigned char)name;
    def.pattern = patterns[(name - 'A') % 5];
    def.wait = 1;
    def.speed = 1.5F;
    def.chase_speed = 4;
    def.facing = (gp_vec2){-1, 0};
    def.notice_range = eyesight.radius;
    def.give_up_range = pursuit.radius;
    def.cone_cosine = eyesight.cone_cosine;
    def.leash_radius = 9;
    def.target_team = LIVING;
    check(gp_patrol_add(game->zombies, &def, rng, NULL, NULL), NULL);
}

static void build_town(town *game, gp_rng *rng)
{
    *game = (town){.health = HEALTH};
    gp_grid_def grid;
    gp_grid_def_init(&grid);
    grid.width = WIDTH;
    grid.height = HEIGHT;
    grid.plane = GP_PLANE_XZ;
    check(gp_tilegraph_create_grid(&grid, &game->graph, NULL), NULL);
    gp_walkers_def everybody = {.capacity = ZOMBIES + 1, .queue = 1}; /* they block each other */
    check(gp_walkers_create(game->graph, &everybody, &game->crowd, NULL), NULL);
    gp_patrol_def horde = {.capacity = ZOMBIES};
    check(gp_patrol_create_on(game->crowd, &horde, &game->zombies, NULL), NULL);
    check(gp_sight_create(game->graph, &game->sight), NULL);
    for (gp_tile tile = 0; tile < WIDTH * HEIGHT; tile++) {
        char mark = plan[tile / WIDTH][tile % WIDTH];
        check(gp_tilegraph_set_wall(game->graph, tile, mark == '#'), NULL);
        if (mark == '@') {
            gp_walker_def player = {.tile = tile, .speed = 7, .team = LIVING};
            check(gp_walkers_add(game->crowd, &player, &game->player, NULL), NULL);
        } else if (mark == '+') {
            game->crates[game->crate_count++] = tile;
        } else if (mark >= 'A') {
            add_zombie(game, tile, mark, rng);
        }
    }
}

static void raze_town(town *game)
{
    gp_sight_destroy(game->sight);
    gp_walkers_destroy(game->crowd);
    gp_patrol_destroy(game->zombies);
    gp_tilegraph_destroy(game->graph);
}

static bool is_over(const town *game)
{
    return game->health <= 0 || game->crate_count == 0;
}

static void advance(town *game, double seconds)
{
    check(gp_walkers_step(game->crowd, seconds), NULL);
    int32_t count;
    const gp_patrol_event *events = gp_patrol_events(game->zombies, &count);
    for (int32_t i = 0; i < count; i++) {
        game->health -= events[i].kind == GP_PATROL_ATTACKED;
    }
    check(gp_walkers_position(game->crowd, game->player, &game->place), NULL);
    for (int32_t i = 0; i < game->crate_count; i++) {
        if (game->crates[i] == gp_tilegraph_locate(game->graph, &game->place)) {
            game->crates[i] = game->crates[--game->crate_count];
            check(gp_patrol_alert(game->zombies, &game->place, EARSHOT), NULL); /* it is loud */
        }
    }
    if (is_over(game)) {
        check(gp_walkers_set_team(game->crowd, game->player, GONE, 1), NULL);
    }
}

/* ---- Pictures ---- */

typedef struct cell {
    char mark;
    int colour, ground;
} cell;

static void mark_place(const town *game, cell *cells, const gp_vec3 *place, char mark, int colour)
{
    gp_tile tile = gp_tilegraph_locate(game->graph, place);
    if (tile != GP_NO_TILE && !gp_tilegraph_is_solid(game->graph, tile)) {
        cells[tile] = (cell){mark, colour, cells[tile].ground};
    }
}

/* A zombie looks from the tile that it last stood on: ahead of it, or in a chase all round. */
static void shade_sight(const town *game, cell *cells, const gp_guard *zombie)
{
    gp_walker walker;
    check(gp_walkers_get(game->crowd, zombie->id, &walker), NULL);
    bool is_roused = zombie->state == GP_GUARD_CHASING || zombie->state == GP_GUARD_ATTACKING;
    gp_sight_options ahead = eyesight;
    ahead.facing = zombie->facing;
    check(gp_sight_compute(game->sight, walker.tile, is_roused ? &pursuit : &ahead), NULL);
    int32_t count;
    const gp_tile *tiles = gp_sight_tiles(game->sight, &count);
    for (int32_t i = 0; i < count; i++) {
        cell *seen = &cells[tiles[i]];
        seen->ground = is_roused || seen->ground == DARK_RED ? DARK_RED : DARK_GREEN;
    }
}

static void sketch(const town *game, cell *cells)
{
    for (gp_tile tile = 0; tile < WIDTH * HEIGHT; tile++) {
        cells[tile] = (cell){plan[tile / WIDTH][tile % WIDTH] == '#' ? '#' : ' ', GREY, PLAIN};
    }
    gp_guard zombies[ZOMBIES];
    check(gp_patrol_get_all(game->zombies, zombies, ZOMBIES), NULL);
    for (int i = 0; i < ZOMBIES; i++) {
        shade_sight(game, cells, &zombies[i]);
        int32_t count;
        const gp_vec3 *waypoints = gp_patrol_waypoints(game->zombies, zombies[i].id, &count);
        for (int32_t k = 0; k < count; k++) {
            mark_place(game, cells, &waypoints[k], (char)(zombies[i].user - 'A' + 'a'), GREY);
        }
    }
    for (int32_t i = 0; i < game->crate_count; i++) {
        cells[game->crates[i]] = (cell){'+', GOLD | BOLD, cells[game->crates[i]].ground};
    }
    for (int i = 0; i < ZOMBIES; i++) {
        int colour = state_colours[zombies[i].state] | BOLD;
        mark_place(game, cells, &zombies[i].position, (char)zombies[i].user, colour);
    }
    mark_place(game, cells, &game->place, '@', WHITE | BOLD);
}

static const char *verdict(const town *game)
{
    const char *ending = game->health <= 0 ? "The zombies got you." : "You got away with it all!";
    return is_over(game) ? ending : "Loot the crates (+), and keep out of sight.";
}

/* The first tile to show: on a screen with too little room, the view follows the player. */
static int scroll(int player, int size, int room)
{
    int first = player - room / 2 < size - room ? player - room / 2 : size - room;
    return first > 0 ? first : 0;
}

static void draw(const town *game)
{
    cell cells[WIDTH * HEIGHT];
    sketch(game, cells);
    terminal_clear();
    int rows = terminal_height() - 4 < HEIGHT ? terminal_height() - 4 : HEIGHT;
    gp_tile player = gp_tilegraph_locate(game->graph, &game->place);
    int left = scroll(player % WIDTH, WIDTH, (terminal_width() - 1) / 2);
    const cell *view = &cells[WIDTH * scroll(player / WIDTH, HEIGHT, rows)];
    for (int i = 0; i < WIDTH * rows; i++) {
        terminal_print(1 + 2 * (i % WIDTH - left), 1 + i / WIDTH,
                       view[i].colour | ON(view[i].ground), view[i].mark == '#' ? "██" : "%c ",
                       view[i].mark);
    }
    int column = terminal_print(1, 0, GOLD | BOLD, "ZOMBIE PATROL  crates %d  health ",
                                (int)game->crate_count);
    terminal_bar(column, 0, RED, 2 * HEALTH, (double)game->health / HEALTH);
    for (int state = 0, at = 1; state <= GP_GUARD_RETURNING; state++) {
        at = terminal_print(at, rows + 1, state_colours[state] | BOLD, "%s  ", state_names[state]);
    }
    terminal_print(38, rows + 1, GREY, "a-h: waypoints  shaded: in sight");
    terminal_print(1, rows + 2, is_over(game) ? YELLOW | BOLD : PLAIN, "%s", verdict(game));
    terminal_keys(1, rows + 3, "[←↑↓→] move  [space] shout  [n] new  [q] quit");
    terminal_show();
}

/* ---- Play ---- */

/* The player runs for the nearest crate, and takes what comes. */
static void play_alone(town *game)
{
    cell cells[WIDTH * HEIGHT];
    advance(game, 0);
    sketch(game, cells);
    for (gp_tile tile = 0; tile < WIDTH * HEIGHT; tile++) {
        printf(tile % WIDTH < WIDTH - 1 ? "%c" : "%c\n", cells[tile].mark);
    }
    char stories[ZOMBIES][256] = {{0}};
    for (int frame = 0; frame < 60 * 40; frame++) {
        if (!is_over(game) && frame >= 60 * 5) {
            check(gp_walkers_seek(game->crowd, game->player, game->crates, game->crate_count),
                  NULL);
        }
        advance(game, 1.0 / 60);
        int32_t count;
        const gp_patrol_event *event = gp_patrol_events(game->zombies, &count);
        for (; count > 0; count--, event++) {
            char *story = stories[event->user - 'A'];
            size_t at = strlen(story);
            if (event->kind == GP_PATROL_CHANGED) {
                snprintf(story + at, sizeof *stories - at, " %s@%.1f", state_names[event->state],
                         frame / 60.0 + event->time);
            }
        }
    }
    puts("What each zombie (A-H; waypoints a-h) did, and at which second:");
    for (int i = 0; i < ZOMBIES; i++) {
        printf("%c:%s\n", 'A' + i, *stories[i] ? stories[i] : " saw nothing");
    }
    printf("%s That took %d bites.\n", verdict(game), (int)(HEALTH - game->health));
}

static void play(town *game, gp_rng *rng)
{
    terminal_open();
    for (int key = KEY_NONE; !terminal_is_quit(key); key = terminal_key(1.0 / 30)) {
        if (key == 'n') {
            raze_town(game);
            build_town(game, rng);
        } else if (key >= KEY_UP && key <= KEY_RIGHT && !is_over(game)) {
            check(gp_walkers_move(game->crowd, game->player, key - KEY_UP), NULL);
        } else if (key == ' ' && !is_over(game)) {
            check(gp_patrol_alert(game->zombies, &game->place, EARSHOT), NULL);
        }
        advance(game, terminal_tick());
        draw(game);
    }
    terminal_close();
}

int main(int argc, char **argv)
{
    run_options run = read_options(argc, argv, "Loot a town that zombies patrol.", NULL);
    gp_rng *rng;
    check(gp_rng_create(run.seed, &rng), NULL);
    town game;
    build_town(&game, rng);
    if (run.is_auto) {
        play_alone(&game);
    } else {
        play(&game, rng);
    }
    raze_town(&game);
    gp_rng_destroy(rng);
    return 0;
}
