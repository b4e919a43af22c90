#include "scenes.h"

#include <stdarg.h>
#include <stdio.h>

#include "../support/terminal.h"

enum {
    WIDTH = 76, /* of the page, which is centred */
    MAX_HEIGHT = 30,
    LEAST_WIDTH = 70,
    LEAST_HEIGHT = 21,
    PANEL = 28,
    LOG_TOP = 11
};

static const struct {
    const char *name;
    const char *place;
    const char *picture;
} stages[] = {
    {"Cellar Rat", "The Cellar", "\n   _  _\n  (o)(o)--.\n   \\../ (  )\n   m\\/m--m'`--"},
    {"Toll Keeper", "The Gatehouse",
     "     _n_   |\\\n    (o_o)  |/\n   /|$$$|\\_|\n    |___|  |\n    _/ \\_  |"},
    {"Ash Hound", "The Kennels", "\n   /\\_/\\   ~\n  ( >.< )___)\n   \\vvv/     |\n    ||  ||-||"},
    {"Iron Abbot", "The Chapel", "      +\n     /^\\\n    (-_-)\n   /|#+#|\\\n   /_###_\\"},
    {"Bog Wight", "The Cistern", "    .---.\n   ( o O )\n    \\ ~ /\n   /|   |\\\n ~~~~~~~~~~~"},
    {"Stone Widow", "The Ossuary",
     "      |\n  /\\ .^. /\\\n / /(:::)\\ \\\n  /\\(o.o)/\\\n /   ' '   \\"},
    {"Lantern Thief", "The Long Stair",
     "     /\\\n    /..\\  _\n    \\__/ (*)\n    /||\\__|\n     /\\"},
    {"Hollow Knave", "The Throne Room",
     "    \\^^^/\n    (x x)  /\n   /|   |\\+\n    |   |\n    _| |_"},
    {"Soul Eater", "The Well of Souls",
     " \\\\  ___  //\n  \\\\/o o\\//\n  (( VVV ))\n  //\\^^^/\\\\\n //  ) (  \\\\"},
};

static const struct {
    const char *name;
    const char *how;
} feats[FEAT_COUNT] = {
    [FEAT_FIRST_WIN] = {"First Blood", "Win a fight."},
    [FEAT_PARRY] = {"Riposte", "Guess where a boss will strike."},
    [FEAT_BOSS] = {"Giant Killer", "Beat a boss."},
    [FEAT_CLOSE_CALL] = {"By a Thread", "Win with under a tenth of your HP."},
    [FEAT_LEVEL_TEN] = {"Old Hand", "Reach level 10."},
    [FEAT_WALK_AWAY] = {"Another Day", "Leave the keep alive."},
    [FEAT_ENDING] = {"Whole Again", "Win back your soul."},
};

static const char title_rogue[] = "█████▄  ▄████▄  ▄█████  ██  ██  ██████\n"
                                  "██  ██  ██  ██  ██      ██  ██  ██\n"
                                  "█████   ██  ██  ██ ▀██  ██  ██  ████\n"
                                  "██  ██  ██  ██  ██  ██  ██  ██  ██\n"
                                  "██  ██  ▀████▀  ▀████▀  ▀████▀  ██████";

static const char title_soul[] = "▄█████  ▄████▄  ██  ██  ██\n"
                                 "██      ██  ██  ██  ██  ██\n"
                                 "▀████▄  ██  ██  ██  ██  ██\n"
                                 "    ██  ██  ██  ██  ██  ██\n"
                                 "█████▀  ▀████▀  ▀████▀  ██████";

const char *monster_name(int stage)
{
    return stages[stage].name;
}

const char *epilogue(int state)
{
    if (state == GP_COMBAT_CLEARED) {
        return "The Soul Eater comes apart like smoke, and ten thousand small lights\n"
               "rise out of the well. One of them stops, and knows you.\n"
               "You climb to the morning with all that you came for, and, being\n"
               "a rogue, with a few things that you did not.";
    }
    return state == GP_COMBAT_LOST ? "Your lamp goes out. Far below, one more light joins the well."
                                   : "You slip out by the way you came, alive, and still hollow.";
}

void log_line(scene *fight, int style, const char *format, ...)
{
    int line = fight->log_count++ % LOG_LINES;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fight->log[line].text, LINE_SIZE, format, arguments);
    va_end(arguments);
    fight->log[line].style = style;
}

void earn(scene *fight, feat which, bool is_met)
{
    if (is_met && !fight->earned[which]) {
        fight->earned[which] = true;
        log_line(fight, GOLD, "★ Achievement: %s", feats[which].name);
    }
}

static int page_width(void)
{
    return terminal_width() < WIDTH ? terminal_width() : WIDTH;
}

/* Starts a frame, and returns the page's left column. */
static int open_page(const char *heading)
{
    terminal_clear();
    int left = (terminal_width() - page_width()) / 2;
    if (heading) {
        terminal_print(left, 0, GOLD | BOLD, "%s", heading);
        for (int column = 0; column < WIDTH; column++) {
            terminal_print(left + column, 1, GREY, "─");
        }
    }
    return left;
}

static int last_row(void)
{
    return (terminal_height() < MAX_HEIGHT ? terminal_height() : MAX_HEIGHT) - 1;
}

static void close_page(int left, const char *keys)
{
    terminal_print(left, last_row(), PLAIN, "%*s", WIDTH, "");
    terminal_keys(left, last_row(), keys);
    terminal_ask_for_room(LEAST_WIDTH, LEAST_HEIGHT);
    terminal_show();
}

void show_lobby(int runs, int best_stage)
{
    int left = open_page(NULL);
    terminal_print(left + 10, 2, RED, "%s", title_rogue);
    terminal_print(left + 26, 10, GREY, "a n d");
    terminal_print(left + 35, 8, CYAN, "%s", title_soul);
    terminal_print(left + 7, 15, PLAIN,
                   "You lost your soul at cards. It lies nine floors under the keep.");
    terminal_print(left + 21, 16, GREY, "One life. No saves. Fair dice.");
    if (runs > 0) {
        terminal_print(left + 21, 18, GOLD, "Runs: %d    Deepest stage: %d", runs, best_stage + 1);
    }
    close_page(left, "          [n] new game   [a] achievements   [o] options   [q] quit");
}

static void show_feats(const bool *earned)
{
    int left = open_page("Achievements");
    for (int i = 0; i < FEAT_COUNT; i++) {
        terminal_print(left + 2, 3 + 2 * i, earned[i] ? GOLD | BOLD : GREY, "%s %s",
                       earned[i] ? "★" : "·", feats[i].name);
        terminal_print(left + 22, 3 + 2 * i, earned[i] ? PLAIN : GREY, "%s", feats[i].how);
    }
    close_page(left, "[b] back   [q] quit");
}

static void show_settings(const settings *chosen)
{
    static const char *const paces[] = {"instant", "brisk", "slow"};
    int left = open_page("Options");
    terminal_keys(left + 2, 3, "[p] log pace");
    terminal_keys(left + 2, 5, "[c] colour");
    terminal_keys(left + 2, 7, "[h] hint");
    terminal_print(left + 20, 3, BOLD, "%s\n\n%s\n\n%s", paces[chosen->pace],
                   chosen->has_colour ? "on" : "off", chosen->has_hint ? "on" : "off");
    terminal_print(left + 30, 7, GREY, "shows the best action, and its odds");
    close_page(left, "[b] back   [q] quit");
}

static void draw_fighter(int left, const gp_fighter *fighter)
{
    double health = fighter->hp / fighter->max_hp;
    terminal_bar(left, 4, health > 0.5 ? GREEN : health > 0.25 ? YELLOW : RED, PANEL, health);
    terminal_print(left, 5, PLAIN, "HP %.2f / %.2f", fighter->hp, fighter->max_hp);
    terminal_print(left, 6, PLAIN, "attack %.0f  defence %.0f", fighter->attack, fighter->defence);
}

/* The last guess is in brackets, and a cross marks where the boss struck. */
static void draw_zones(int left, int top, const scene *fight)
{
    terminal_print(left, top, GREY,
                   "┌───┬───┬───┐\n│   │   │   │\n├───┼───┼───┤\n│   │   │   │\n"
                   "├───┼───┼───┤\n│   │   │   │\n└───┴───┴───┘\n parry zones");
    for (int zone = 0; zone < 9; zone++) {
        bool is_guessed = zone == fight->guessed_zone;
        bool is_struck = zone == fight->struck_zone;
        int style = is_struck    ? (is_guessed ? GREEN : RED) | BOLD
                    : is_guessed ? CYAN | BOLD
                                 : PLAIN;
        terminal_print(left + 1 + zone % 3 * 4, top + 1 + zone / 3 * 2, style,
                       is_guessed ? "[%c]" : " %c ", is_struck ? 'X' : '1' + zone);
    }
}

static void draw_log(int left, const scene *fight)
{
    int room = last_row() - 2 - LOG_TOP;
    int first = fight->log_count > room ? fight->log_count - room : 0;
    for (int line = first; line < fight->log_count; line++) {
        int style = line < fight->fresh_from ? GREY : fight->log[line % LOG_LINES].style;
        terminal_print(left, LOG_TOP + line - first, style, "%s",
                       fight->log[line % LOG_LINES].text);
    }
}

void show_fight(const scene *fight, const char *keys)
{
    const gp_combat_view *view = &fight->view;
    char heading[LINE_SIZE];
    snprintf(heading, sizeof heading, "Stage %d: %s", (int)view->stage + 1,
             stages[view->stage].place);
    int left = open_page(heading);
    int right = left + page_width() - PANEL;
    for (int stage = 0; stage < 9; stage++) {
        terminal_print(right + 11 + 2 * stage, 0, stage <= view->stage ? GOLD : GREY,
                       stage <= view->stage ? "●" : "○");
    }
    terminal_print(right, 0, GREY, "turn %d", (int)view->turns);

    double needed = gp_combat_exp_needed(fight->rules, view->hero.level);
    terminal_print(left, 3, CYAN | BOLD, "The Rogue, level %d", (int)view->hero.level);
    draw_fighter(left, &view->hero);
    terminal_print(left, 7, PLAIN, "double attack %.0f%%", view->hero.double_chance);
    terminal_bar(left, 8, BLUE, 14, view->hero.exp / needed);
    terminal_print(left + 15, 8, PLAIN, "EXP %.0f/%.0f", view->hero.exp, needed);

    int colour = view->monster.hp == 0 ? GREY : view->monster.is_boss ? MAGENTA : ORANGE;
    if (page_width() == WIDTH) {
        terminal_print(left + PANEL + 3, 3, colour, "%s", stages[view->stage].picture);
    }
    terminal_print(right, 3, colour | BOLD, "%s%s", monster_name(view->stage),
                   view->monster.is_boss ? ", a boss" : "");
    draw_fighter(right, &view->monster);
    terminal_print(right, 7, PLAIN, "worth %.0f EXP", view->monster.reward);

    if (view->monster.is_boss) {
        draw_zones(left + page_width() - 13, LOG_TOP, fight);
    }
    draw_log(left, fight);
    terminal_print(left, last_row() - 1, YELLOW, "%s", fight->hint);
    close_page(left, keys);
}

static void show_epilogue(const gp_combat_view *view)
{
    bool is_cleared = view->state == GP_COMBAT_CLEARED;
    int left = open_page(is_cleared ? "The End" : "The run is over");
    if (is_cleared) {
        terminal_print(left + 23, 3, GOLD, "%s", title_soul);
    } else {
        terminal_print(left + 31, 3, GREY, "%s", stages[view->stage].picture);
    }
    terminal_print(left + 4, 10, is_cleared ? CYAN : PLAIN, "%s", epilogue(view->state));
    terminal_print(left + 4, 15, GREY, "Level %d, at stage %d: %s.", (int)view->hero.level,
                   (int)view->stage + 1, stages[view->stage].place);
    close_page(left, "[n] another run   [b] back to the lobby   [q] quit");
}

static int typed_ahead = KEY_NONE;

void linger(const scene *fight, const settings *chosen)
{
    static const double pauses[] = {0, 0.25, 0.7};
    if (typed_ahead == KEY_NONE) {
        show_fight(fight, "");
        typed_ahead = terminal_key(pauses[chosen->pace]);
    }
}

int read_key(void)
{
    int key = typed_ahead != KEY_NONE ? typed_ahead : terminal_key(60);
    typed_ahead = KEY_NONE;
    key += key >= 'A' && key <= 'Z' ? 'a' - 'A' : 0;
    return key == KEY_QUIT ? 'q' : key;
}

int browse_feats(const bool *earned)
{
    int key = KEY_NONE;
    for (; key != 'b' && key != 'q'; key = read_key()) {
        show_feats(earned);
    }
    return key;
}

int browse_settings(settings *chosen)
{
    int key = KEY_NONE;
    for (; key != 'b' && key != 'q'; key = read_key()) {
        chosen->pace = (chosen->pace + (key == 'p')) % 3;
        chosen->has_colour ^= key == 'c';
        chosen->has_hint ^= key == 'h';
        terminal_use_colour(chosen->has_colour);
        show_settings(chosen);
    }
    return key;
}

int browse_epilogue(const gp_combat_view *view)
{
    int key = KEY_NONE;
    for (; key != 'n' && key != 'b' && key != 'q'; key = read_key()) {
        show_epilogue(view);
    }
    return key;
}
