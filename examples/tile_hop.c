/* A reflex game on blocks placed by hand. The arrow keys are dealt again at each landing, and each
 * neighbouring block shows the key that leads to it. Collect stars, and keep away from the enemies.
 */
#include "support/options.h"
#include "support/terminal.h"

#include <gridplay/gridplay.h>
#include <math.h>
#include <stdio.h>

enum { BLOCK_COUNT = 26, FIRST_BLOCK = 4 };

static const float hop_seconds = 1.5F; /* at a speed of 1 */
static const float hop_height = 5;

typedef struct level {
    gp_vec3 blocks[BLOCK_COUNT]; /* y is up; they need not be in order, or quite in line */
    int32_t enemy_count;
    struct {
        float term, speed;
    } enemies[2];
} level;

static const level levels[] = {
    {{{0, 0, 0},   {5, 0, 0},   {10, 0, 0},    {15, 0, 0}, {20, 0, 0},  {25, 0, 0},  {0, 0, 5},
      {10, 0, 5},  {15, 0, 5},  {25.5F, 0, 5}, {0, 0, 10}, {5, 0, 10},  {10, 0, 10}, {15, 0, 10},
      {20, 0, 10}, {25, 0, 10}, {0.5F, 0, 15}, {5, 0, 15}, {20, 0, 15}, {25, 0, 15}, {25, 0, 20},
      {20, 0, 20}, {15, 0, 20}, {10, 0, 20},   {5, 0, 20}, {0, 0, 20}},
     1,
     {{2, 1}}},
    {{{0, 0, 0},   {5, 0, 0},   {10, 0, 0},  {15, 0, 0},     {20, 0, 0},  {25, 0, 0},  {30, 0, 0},
      {0, 0, 5},   {15, 0, 5},  {30, 0, 5},  {0, 0, 10},     {10, 0, 10}, {15, 0, 10}, {20, 0, 10},
      {25, 0, 10}, {30, 0, 10}, {0, 0, 15},  {10.5F, 0, 15}, {30, 0, 15}, {0, 0, 20},  {5, 0, 20},
      {10, 0, 20}, {15, 0, 20}, {20, 0, 20}, {25, 0, 20},    {30, 0, 20}},
     2,
     {{3, 1}, {1, 3}}}};

typedef struct game {
    int32_t map; /* 1 or 2 */
    bool is_greedy;
    gp_rng *rng;
    gp_tilegraph *graph;
    gp_walkers *crowd;
    gp_id player;
    gp_chase *chase;
    gp_keymap keymap;
    gp_tile star;
    int stars;
    double clock, shake_until;
    bool is_caught;
} game;

static gp_walker read_player(const game *g)
{
    gp_walker player;
    check(gp_walkers_get(g->crowd, g->player, &player), NULL);
    return player;
}

static void link_blocks(game *g)
{
    gp_linking_def linking;
    gp_linking_def_init(&linking);
    linking.distance = 7;
    linking.tolerance = 2;
    gp_error error;
    check(gp_tilegraph_create_from_positions(&linking, levels[g->map - 1].blocks, BLOCK_COUNT,
                                             &g->graph, &error),
          &error);
}

static void add_player(game *g)
{
    gp_walkers_def def;
    gp_walkers_def_init(&def);
    gp_error error;
    check(gp_walkers_create(g->graph, &def, &g->crowd, &error), &error);

    gp_walker_def player;
    gp_walker_def_init(&player);
    player.tile = FIRST_BLOCK;
    player.speed = 1 / hop_seconds;
    player.hop_height = hop_height;
    check(gp_walkers_add(g->crowd, &player, &g->player, &error), &error);
}

static void add_enemies(game *g)
{
    const level *map = &levels[g->map - 1];
    gp_chase_def rules;
    gp_chase_def_init(&rules);
    rules.catch_radius = 3;
    rules.near_radius = 8;
    gp_error error;
    check(gp_chase_create_on(g->crowd, &rules, &g->chase, &error), &error);

    for (int32_t i = 0; i < map->enemy_count; i++) {
        gp_chaser_def enemy;
        gp_chaser_def_init(&enemy);
        enemy.target_id = g->player;
        enemy.way = g->is_greedy ? GP_WAY_GREEDY : GP_WAY_SHORTEST;
        enemy.random_chance = g->is_greedy ? 0 : 0.25F;
        enemy.spawn_distance = 20;
        enemy.term = map->enemies[i].term;
        enemy.speed = map->enemies[i].speed / hop_seconds;
        enemy.hop_height = hop_height;
        check(gp_chase_add(g->chase, &enemy, g->rng, NULL, &error), &error);
    }
}

static void move_star(game *g)
{
    g->star = (g->star + gp_rng_range(g->rng, 1, BLOCK_COUNT - 1)) % BLOCK_COUNT;
}

static void end_game(game *g)
{
    gp_chase_destroy(g->chase);
    gp_walkers_destroy(g->crowd);
    gp_tilegraph_destroy(g->graph);
}

static void new_game(game *g)
{
    end_game(g);
    *g = (game){.map = g->map, .is_greedy = g->is_greedy, .rng = g->rng, .star = FIRST_BLOCK};
    link_blocks(g);
    add_player(g);
    add_enemies(g);
    gp_keymap_init(&g->keymap);
    move_star(g);
}

/* A key does nothing in mid-hop. Toward a gap, the move is refused with an ordinary "no". */
static void press(game *g, int32_t key)
{
    if (read_player(g).state == GP_WALKER_STANDING) {
        check(gp_walkers_move(g->crowd, g->player, gp_keymap_direction(&g->keymap, key)), NULL);
    }
}

static void advance(game *g, double seconds)
{
    check(gp_walkers_step(g->crowd, seconds), NULL);
    int32_t count;
    const gp_chase_event *events = gp_chase_events(g->chase, &count);
    for (int32_t i = 0; i < count; i++) {
        g->is_caught |= events[i].kind == GP_CHASE_CAUGHT;
        if (events[i].kind == GP_CHASE_LANDED_NEAR) {
            g->shake_until = g->clock + events[i].time + 0.2;
        }
    }
    gp_walkers_events(g->crowd, &count);
    if (count > 0) { /* the player has landed */
        check(gp_keymap_shuffle(&g->keymap, g->rng), NULL);
        if (read_player(g).tile == g->star) {
            g->stars++;
            move_star(g);
        }
    }
    g->clock += seconds;
}

/* Draws text that is `width` columns wide at a point of the world, seen from above and in front. */
static void draw_at(const game *g, gp_vec3 point, int lines_below, int width, int style,
                    const char *text)
{
    int across = terminal_width() >= 72 ? 10 : 7; /* from block to block */
    int down = terminal_height() >= 24 ? 4 : 3;
    int left = (terminal_width() - across * (g->map == 1 ? 5 : 6)) / 2;
    int top = (terminal_height() - 4 * down) / 2;
    if (g->clock < g->shake_until && !g->is_caught) {
        left += (int)(g->clock * 30) % 2 * 2 - 1;
    }
    terminal_print(left + (int)lroundf(point.x / 5 * (float)across) - width / 2,
                   top + (int)lroundf(point.z / 5 * (float)down - point.y * 0.4F) + lines_below,
                   style, "%s", text);
}

static void draw_blocks(const game *g, const gp_walker *player)
{
    static const char *const arrows[] = {"  ↑  ", "  ↓  ", "  ←  ", "  →  "};
    const gp_vec3 *blocks = levels[g->map - 1].blocks;
    for (gp_tile tile = 0; tile < BLOCK_COUNT; tile++) {
        draw_at(g, blocks[tile], 0, 5, GOLD | BOLD | ON(DARK_GREEN),
                tile == g->star ? "  *  " : "     ");
        draw_at(g, blocks[tile], 1, 5, DARK_GREY, "▀▀▀▀▀");
    }
    for (int32_t direction = 0; direction < 4 && player->state == GP_WALKER_STANDING; direction++) {
        gp_tile next = gp_tilegraph_neighbour(g->graph, player->tile, direction);
        if (next != GP_NO_TILE) {
            draw_at(g, blocks[next], 1, 5, CYAN | BOLD | INVERSE,
                    arrows[gp_keymap_key(&g->keymap, direction)]);
        }
    }
}

static void draw(const game *g)
{
    terminal_clear();
    gp_walker player = read_player(g);
    draw_blocks(g, &player);
    draw_at(g, player.position, 0, 3, BLACK | ON(YELLOW), g->is_caught ? "x_x" : "^_^");
    int32_t count;
    const gp_vec3 *enemies = gp_chase_positions(g->chase, &count);
    for (int32_t i = 0; i < count; i++) {
        draw_at(g, enemies[i], 0, 3, BLACK | ON(i == 0 ? RED : MAGENTA), ">_<");
    }
    int column = terminal_print(1, 0, GOLD | BOLD, "* %d", g->stars);
    column = terminal_print(column, 0, GREY, "  %.1f s  map %d  %s enemies  ", g->clock,
                            (int)g->map, g->is_greedy ? "greedy" : "pathfinding");
    terminal_print(column, 0, RED | BOLD, g->is_caught ? "Caught!" : "");
    terminal_keys(1, terminal_height() - 1,
                  terminal_width() >= 72
                      ? "[arrows] hop, as the blocks say  [n] new  [m] map  [e] enemies  [q] quit"
                      : "[arrows] hop [n]ew [m]ap [e]nemies [q]uit");
    terminal_show();
}

static void play_by_hand(game *g)
{
    terminal_open();
    bool has_begun = false; /* the enemies wait for the first key */
    for (int key = KEY_NONE; key != 'q' && key != KEY_QUIT; key = terminal_key(1.0 / 60)) {
        if (key == 'n' || key == 'm' || key == 'e') {
            g->map = key == 'm' ? 3 - g->map : g->map;
            g->is_greedy ^= key == 'e';
            new_game(g);
            has_begun = false;
        } else if (key >= KEY_UP && key <= KEY_RIGHT) {
            press(g, key - KEY_UP);
            has_begun = true;
        }
        double seconds = terminal_tick();
        if (has_begun && !g->is_caught) {
            advance(g, seconds);
        }
        draw(g);
    }
    terminal_close();
}

static float ground_distance(gp_vec3 a, gp_vec3 b)
{
    return fabsf(a.x - b.x) + fabsf(a.z - b.z);
}

/* Toward the star, but above all away from an enemy that is close. */
static int32_t choose_direction(const game *g, gp_tile tile)
{
    const gp_vec3 *blocks = levels[g->map - 1].blocks;
    int32_t count;
    const gp_vec3 *enemies = gp_chase_positions(g->chase, &count);
    int32_t best = 0;
    float least = INFINITY;
    for (int32_t direction = 0; direction < 4; direction++) {
        gp_tile next = gp_tilegraph_neighbour(g->graph, tile, direction);
        float worry =
            next == GP_NO_TILE ? INFINITY : ground_distance(blocks[next], blocks[g->star]);
        for (int32_t i = 0; i < count && next != GP_NO_TILE; i++) {
            worry += 5 * fmaxf(0, 14 - ground_distance(blocks[next], enemies[i]));
        }
        best = worry < least ? direction : best;
        least = fminf(worry, least);
    }
    return best;
}

static void play_alone(game *g)
{
    static const char *const keys[] = {"up", "down", "left", "right"};
    static const char *const directions[] = {"north", "south", "west", "east"};
    printf("Map %d, against %s enemies\n", (int)g->map, g->is_greedy ? "greedy" : "pathfinding");
    for (int hop = 0; hop < 20 && !g->is_caught; hop++) {
        int32_t direction = choose_direction(g, read_player(g).tile);
        int32_t key = gp_keymap_key(&g->keymap, direction);
        printf("%5.1f s  %-5s leads %-5s", g->clock, keys[key], directions[direction]);
        press(g, key);
        int stars = g->stars;
        double start = g->clock;
        do {
            advance(g, 0.05);
        } while (read_player(g).state != GP_WALKER_STANDING && !g->is_caught);
        printf(" to block %2d%s%s\n", (int)read_player(g).next_tile,
               g->stars > stars ? ", a star" : "",
               g->shake_until > start + 0.2 ? ", the ground shakes" : "");
    }
    printf("%s after %.1f s. Stars: %d\n", g->is_caught ? "Caught" : "Still free", g->clock,
           g->stars);
}

int main(int argc, char **argv)
{
    game g = {.map = 1};
    const option own[] = {
        {"--map", "1 has one enemy, and 2 has two", .integer = &g.map, .least = 1, .most = 2},
        {"--greedy", "enemies hop straight at you, and can get stuck", .flag = &g.is_greedy},
        {0}};
    run_options run = read_options(
        argc, argv, "Hop from block to block with shuffled arrow keys, and do not get caught.",
        own);
    check(gp_rng_create(run.seed, &g.rng), NULL);
    new_game(&g);
    if (run.is_auto) {
        play_alone(&g);
    } else {
        play_by_hand(&g);
    }
    end_game(&g);
    gp_rng_destroy(g.rng);
    return 0;
}
