/* A bonus monster roams the whole screen. Each goblin is a body in a gp_arena, and a gp_fighter
 * that is scaled by its level. */
#include "support/options.h"
#include "support/terminal.h"

#include <gridplay/gridplay.h>
#include <math.h>
#include <stdio.h>

/* The world's unit is a column. A row is about two high, so a goblin's speed looks the same in
 * every direction. */
enum {
    ROW = 2,
    LABEL = 18, /* columns of a goblin's box */
    MOST_GOBLINS = 40,
    FIRST_GOBLINS = 3
};

typedef struct hunt {
    gp_rng *rng;
    gp_arena *arena;
    gp_vec2 screen;
    gp_fighter goblins[MOST_GOBLINS]; /* by a body's `user`; a dead one's place is free */
    gp_fighter hero;
    gp_vec2 aim;
    int32_t spawned, gold;
    int64_t bounces;
    char news[96];
} hunt;

static double goblin_speed = 14;

/* ---- The library's part ---- */

static void spawn_goblin(hunt *game)
{
    int32_t place = 0;
    while (place < MOST_GOBLINS && game->goblins[place].hp > 0) {
        place++;
    }
    if (place == MOST_GOBLINS) {
        return;
    }
    int32_t level = 1 + game->spawned++ / 2;
    gp_fighter base = {.hp = 30, .max_hp = 30, .reward = 30 + 5.0 * level};
    check(gp_fighter_scale(&base, NULL, level, &game->goblins[place], NULL), NULL);

    gp_body_def body;
    gp_body_def_init(&body); /* its direction is left at 0, 0, so one is drawn */
    body.size = (gp_vec2){LABEL, 3 * ROW};
    body.position.x = gp_rng_real(game->rng, 0, game->screen.x - body.size.x);
    body.position.y = gp_rng_real(game->rng, 0, game->screen.y - body.size.y);
    body.speed = (float)goblin_speed;
    body.user = place;
    check(gp_arena_add(game->arena, &body, game->rng, NULL, NULL), NULL);
}

static void roam(hunt *game, double seconds)
{
    check(gp_arena_step(game->arena, seconds), NULL);
    int32_t count;
    const gp_bounce_event *events = gp_arena_events(game->arena, &count);
    for (int32_t i = 0; i < count; i++) {
        game->bounces += events[i].count;
    }
}

static void fit_screen(hunt *game, int columns, int rows)
{
    gp_vec2 screen = {(float)columns, (float)(rows > 0 ? rows * ROW : 0)};
    if (screen.x != game->screen.x || screen.y != game->screen.y) {
        game->screen = screen;
        check(gp_arena_resize(game->arena, &(gp_vec2){0, 0}, &screen), NULL);
    }
}

/* Fills `bodies`, and returns how many there are. */
static int32_t read_bodies(const hunt *game, gp_body bodies[MOST_GOBLINS])
{
    int32_t count;
    gp_arena_ids(game->arena, &count);
    check(gp_arena_get_all(game->arena, bodies, count), NULL);
    return count;
}

static void claim_gold(hunt *game, gp_id id, const gp_fighter *goblin)
{
    int32_t levels;
    check(gp_fighter_gain_exp(&game->hero, NULL, goblin->reward, game->rng, &levels, NULL), NULL);
    check(gp_arena_remove(game->arena, id), NULL);
    game->gold += 10 * goblin->level;
    snprintf(game->news, sizeof game->news, "It drops %d gold.%s", (int)(10 * goblin->level),
             levels > 0 ? " You gain a level!" : "");
    spawn_goblin(game);
}

/* A goblin that lives kicks back, and bolts. */
static void strike(hunt *game)
{
    gp_id id = gp_arena_body_at(game->arena, &game->aim);
    if (id == GP_NO_ID) {
        snprintf(game->news, sizeof game->news, "You strike at thin air.");
        return;
    }
    gp_body body;
    check(gp_arena_get(game->arena, id, &body), NULL);
    gp_fighter *goblin = &game->goblins[body.user];
    gp_blow blow;
    check(gp_fighter_take_attack(goblin, NULL, &game->hero, game->rng, &blow, NULL), NULL);
    if (goblin->hp == 0) {
        claim_gold(game, id, goblin);
        return;
    }
    gp_blow kick;
    check(gp_fighter_take_attack(&game->hero, NULL, goblin, game->rng, &kick, NULL), NULL);
    snprintf(game->news, sizeof game->news, "You hit it for %.0f. It kicks for %.0f%s", blow.damage,
             kick.damage, game->hero.hp > 0 ? ", and bolts." : ", and you fall.");
    check(gp_rng_direction(game->rng, &body.direction), NULL);
    check(gp_arena_set_direction(game->arena, id, &body.direction), NULL);
    check(gp_arena_set_speed(game->arena, id, body.speed + (float)goblin_speed / 4), NULL);
}

static void start_hunt(hunt *game, int columns, int rows)
{
    gp_arena_destroy(game->arena);
    *game = (hunt){.rng = game->rng, .news = "Aim at a goblin, and strike."};
    gp_arena_def def;
    gp_arena_def_init(&def);
    def.capacity = MOST_GOBLINS;
    check(gp_arena_create(&def, &game->arena, NULL), NULL);
    fit_screen(game, columns, rows);
    game->aim = (gp_vec2){game->screen.x / 2, game->screen.y / 2};
    gp_fighter_init(&game->hero);
    for (int i = 0; i < FIRST_GOBLINS; i++) {
        spawn_goblin(game);
    }
}

/* ---- Pictures ---- */

static const char *label_of(const gp_fighter *goblin, char label[32])
{
    snprintf(label, 32, "(level %d) %.0f/%.0f", (int)goblin->level, goblin->hp, goblin->max_hp);
    return label;
}

/* The arena starts on the screen's second row. */
static void draw_goblin(const hunt *game, gp_body body, bool is_aimed_at)
{
    const gp_fighter *goblin = &game->goblins[body.user];
    int column = (int)(body.position.x + 0.5F);
    int row = 1 + (int)(body.position.y / ROW + 0.5F);
    int ground = is_aimed_at ? ON(DARK_RED) : ON(DARK_GREY);
    char label[32];
    terminal_print(column, row, WHITE | ground, "%-*s", LABEL, label_of(goblin, label));
    terminal_print(column, row + 1, GOLD | BOLD | ground, "%s",
                   body.direction.x < 0 ? "    <(ò.ó )>($)   " : "   ($)<( ò.ó)>    ");
    terminal_bar(column, row + 2, GOLD | ground, LABEL, goblin->hp / goblin->max_hp);
}

static void draw(const hunt *game)
{
    gp_body bodies[MOST_GOBLINS];
    int32_t count = read_bodies(game, bodies);
    gp_id aimed_at = gp_arena_body_at(game->arena, &game->aim);
    for (int32_t i = 0; i < count; i++) {
        draw_goblin(game, bodies[i], bodies[i].id == aimed_at);
    }
    terminal_print((int)game->aim.x - 1, 1 + (int)(game->aim.y / ROW), CYAN | BOLD, "[+]");

    const gp_fighter *hero = &game->hero;
    int column = terminal_print(1, 0, GOLD | BOLD, "GOLDEN GOBLIN  %d gold", (int)game->gold);
    column = terminal_print(column, 0, PLAIN, "  level %d  HP %.0f ", (int)hero->level, hero->hp);
    terminal_bar(column, 0, GREEN, 12, hero->hp / hero->max_hp);
    terminal_print(column + 14, 0, GREY, "%lld bounces", (long long)game->bounces);
    terminal_print(1, terminal_height() - 2, hero->hp > 0 ? PLAIN : RED | BOLD, "%s", game->news);
    terminal_keys(1, terminal_height() - 1,
                  hero->hp > 0 ? "[←↑↓→] aim  [space] strike  [g] another goblin  [q] quit"
                               : "[n] new hunt  [q] quit");
    terminal_show();
}

static void print_goblins(const hunt *game)
{
    gp_body bodies[MOST_GOBLINS];
    int32_t count = read_bodies(game, bodies);
    for (int32_t i = 0; i < count; i++) {
        gp_body body = bodies[i];
        char label[32];
        printf("  %-*s at (%4.1f, %4.1f), heading (%5.2f, %5.2f), speed %g\n", LABEL,
               label_of(&game->goblins[body.user], label), body.position.x, body.position.y,
               body.direction.x, body.direction.y, body.speed);
    }
}

/* ---- Play ---- */

static void play_alone(hunt *game)
{
    start_hunt(game, 80, 21);
    printf("Three goblins, in an arena of %g by %g:\n", game->screen.x, game->screen.y);
    print_goblins(game);
    roam(game, 3600);
    printf("After one step of an hour, and %lld bounces:\n", (long long)game->bounces);
    print_goblins(game);
    fit_screen(game, 40, 10);
    printf("After the arena shrinks to %g by %g:\n", game->screen.x, game->screen.y);
    print_goblins(game);

    puts("The hunt:");
    for (int strikes = 0; strikes < 8 && game->hero.hp > 0; strikes++) {
        roam(game, 1);
        game->aim = gp_arena_positions(game->arena, NULL)[0];
        strike(game);
        printf("  %s\n", game->news);
    }
    printf("You end with %d gold, at level %d.\n", (int)game->gold, (int)game->hero.level);
}

static void obey(hunt *game, int key)
{
    float x = game->aim.x + (float)(4 * ((key == KEY_RIGHT) - (key == KEY_LEFT)));
    float y = game->aim.y + (float)(2 * ROW * ((key == KEY_DOWN) - (key == KEY_UP)));
    game->aim.x = fmaxf(fminf(x, game->screen.x - 2), 1);
    game->aim.y = fmaxf(fminf(y, game->screen.y - 1), 1);
    if ((key == ' ' || key == KEY_ENTER) && game->hero.hp > 0) {
        strike(game);
    } else if (key == 'g') {
        spawn_goblin(game);
    }
}

static void play(hunt *game)
{
    terminal_open();
    for (int key = 'n'; !terminal_is_quit(key); key = terminal_key(1.0 / 30)) {
        terminal_clear();
        if (key == 'n' && game->hero.hp == 0) {
            start_hunt(game, terminal_width(), terminal_height() - 3);
        }
        fit_screen(game, terminal_width(), terminal_height() - 3);
        obey(game, key); /* before they move, so that a strike hits what was on the screen */
        roam(game, terminal_tick());
        draw(game);
    }
    terminal_close();
}

int main(int argc, char **argv)
{
    const char *about =
        "Golden goblins bounce round the terminal. Strike them for their gold; each\n"
        "is stronger than the last.";
    const option options[] = {
        {"--speed", "columns a second (default: 14)", .real = &goblin_speed, .most = 1000}, {0}};
    run_options run = read_options(argc, argv, about, options);

    hunt game = {0};
    check(gp_rng_create(run.seed, &game.rng), NULL);
    if (run.is_auto) {
        play_alone(&game);
    } else {
        play(&game);
    }
    gp_arena_destroy(game.arena);
    gp_rng_destroy(game.rng);
    return 0;
}
