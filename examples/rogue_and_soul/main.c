/* Rogue and Soul: a turn-based roguelike of nine stages, with one life.
 *
 * The campaign holds all the rules. This program turns keys into actions and events into words,
 * and asks odds.h for its hints. The screens are drawn in scenes.c. */
#include <gridplay/gridplay.h>

#include <stdio.h>

#include "../support/options.h"
#include "../support/terminal.h"
#include "scenes.h"

#define SAFE_ENOUGH 0.98 /* a chance to win that is not worth training for */

typedef struct game {
    gp_rng *rng;
    gp_campaign_def def; /* the defaults are this game's rules and stages */
    gp_odds_options rough;
    gp_campaign *campaign;
    gp_strategy *strategy; /* for the present duel, once it has been asked for */
    scene fight;
    settings chosen;
    bool earned[FEAT_COUNT];
} game;

static gp_combat_view look(const game *play)
{
    gp_combat_view view;
    check(gp_campaign_view(play->campaign, &view), NULL);
    return view;
}

static void forget_strategy(game *play)
{
    gp_strategy_destroy(play->strategy);
    play->strategy = NULL;
}

static void start_run(game *play)
{
    gp_error error;
    forget_strategy(play);
    gp_campaign_destroy(play->campaign);
    check(gp_campaign_create(&play->def, &play->campaign, &error), &error);
    play->fight = (scene){.view = look(play), .rules = &play->def.rules, .earned = play->earned};
}

static void act(game *play, int32_t action, int32_t zone)
{
    gp_error error;
    check(gp_campaign_act(play->campaign, action, zone, play->rng, &error), &error);
    if (look(play).state != GP_COMBAT_FIGHTING) {
        forget_strategy(play);
    }
}

/* ---- Advice ---- */

/* A duel is solved once and then looked up, unless it has strayed to where the odds are vague. */
static gp_advice advise_turn(game *play)
{
    gp_combat_view view = look(play);
    gp_advice advice = {.odds = {0, 1}};
    if (play->strategy) {
        check(gp_strategy_advise(play->strategy, view.hero.hp, view.monster.hp, &advice), NULL);
    }
    if (advice.odds.high - advice.odds.low > 2 * play->rough.tolerance) {
        gp_error error;
        forget_strategy(play);
        check(gp_strategy_create(&play->def.rules, &view.hero, &view.monster, &play->rough,
                                 &play->strategy, &error),
              &error);
        check(gp_strategy_advise(play->strategy, view.hero.hp, view.monster.hp, &advice), NULL);
    }
    return advice;
}

static gp_odds odds_at(const game *play, int32_t stage)
{
    gp_combat_view view = look(play);
    gp_odds odds;
    gp_error error;
    check(gp_combat_odds(&play->def.rules, &view.hero, &play->def.stages[stage], GP_PLAY_BEST,
                         &play->rough, &odds, &error),
          &error);
    return odds;
}

/* After a win: train here for as long as the next stage is a risk, and this one is less of one. */
static gp_advice advise_choice(const game *play)
{
    int32_t stage = look(play).stage;
    gp_advice onward = {GP_ACTION_CONTINUE, odds_at(play, stage + 1)};
    gp_advice again = {GP_ACTION_STAY, odds_at(play, stage)};
    return onward.odds.low < SAFE_ENOUGH && onward.odds.low < again.odds.low ? again : onward;
}

static gp_advice advise(game *play)
{
    return look(play).state == GP_COMBAT_WON ? advise_choice(play) : advise_turn(play);
}

static double percent(gp_odds odds)
{
    return 50 * (odds.low + odds.high);
}

/* ---- Playing alone ---- */

static void play_alone(game *play)
{
    start_run(play);
    puts("Rogue and Soul\n");
    puts("stage  monster        level   odds  fights  turns  dodges  parries  HP left");
    gp_combat_view view = look(play);
    while (view.state == GP_COMBAT_FIGHTING) {
        printf("%5d  %-13s  %5d  %4.0f%%", (int)view.stage + 1, monster_name(view.stage),
               (int)view.hero.level, percent(advise(play).odds));
        int taken[GP_ACTION_EXIT + 1] = {0};
        while (view.state <= GP_COMBAT_WON && taken[GP_ACTION_CONTINUE] == 0) {
            int32_t action = advise(play).action;
            act(play, action, gp_rng_range(play->rng, 0, play->def.rules.parry_zones - 1));
            taken[action]++;
            view = look(play);
        }
        printf("  %6d  %5d  %6d  %7d  %7.2f\n", 1 + taken[GP_ACTION_STAY],
               taken[GP_ACTION_ATTACK] + taken[GP_ACTION_DODGE] + taken[GP_ACTION_PARRY],
               taken[GP_ACTION_DODGE], taken[GP_ACTION_PARRY], view.hero.hp);
    }
    printf("\n%s\n", epilogue(view.state));
}

/* ---- Events into words ---- */

static void tell(game *play, const gp_fight_event *event)
{
    scene *fight = &play->fight;
    gp_fighter *hero = &fight->view.hero;
    const char *name = monster_name(fight->view.stage);
    bool is_hero = event->side == GP_SIDE_HERO;
    const char *twice = event->kind == GP_FIGHT_DOUBLE_HIT ? "Double attack! " : "";
    (is_hero ? hero : &fight->view.monster)->hp = event->hp;
    switch (event->kind) {
    case GP_FIGHT_HIT:
    case GP_FIGHT_DOUBLE_HIT:
        log_line(fight, is_hero ? RED : WHITE,
                 is_hero ? "%sThe %s hits you for %.2f." : "%sYou hit the %s for %.2f.", twice,
                 name, event->amount);
        break;
    case GP_FIGHT_DODGED:
        log_line(fight, GREEN, "You slip aside, and get back %.2f HP.", event->amount);
        break;
    case GP_FIGHT_DODGE_FAILED:
        log_line(fight, YELLOW, "You dodge too late.");
        break;
    case GP_FIGHT_PARRIED:
    case GP_FIGHT_PARRY_FAILED:
        fight->struck_zone = event->zone;
        log_line(fight, YELLOW, "You guard zone %d. The blow comes at %d%s",
                 fight->guessed_zone + 1, (int)event->zone + 1,
                 event->kind == GP_FIGHT_PARRIED ? ": parried!" : ".");
        earn(fight, FEAT_PARRY, event->kind == GP_FIGHT_PARRIED);
        break;
    case GP_FIGHT_DIED:
        log_line(fight, BOLD, is_hero ? "The %s has killed you." : "The %s falls.", name);
        earn(fight, FEAT_FIRST_WIN, !is_hero);
        earn(fight, FEAT_BOSS, !is_hero && fight->view.monster.is_boss);
        earn(fight, FEAT_CLOSE_CALL, !is_hero && hero->hp < hero->max_hp / 10);
        break;
    case GP_FIGHT_REWARDED:
        log_line(fight, CYAN, "You gain %.0f EXP.", event->amount);
        break;
    default: /* GP_FIGHT_LEVELLED */
        *hero = look(play).hero;
        log_line(fight, CYAN | BOLD, "Level %d! You are stronger, and whole.", (int)hero->level);
        earn(fight, FEAT_LEVEL_TEN, hero->level >= 10);
    }
}

static void tell_turn(game *play)
{
    int32_t count;
    const gp_fight_event *events = gp_campaign_events(play->campaign, &count);
    for (int32_t i = 0; i < count; i++) {
        tell(play, &events[i]);
        if (i + 1 < count) {
            linger(&play->fight, &play->chosen);
        }
    }
}

/* ---- Playing by hand ---- */

static void show_prompt(game *play)
{
    static const char *const verbs[] = {"attack", "dodge", "parry", "continue", "stay and train"};
    scene *fight = &play->fight;
    fight->view = look(play);
    char keys[LINE_SIZE] = "[c] continue  [s] stay  [e] exit  [h] hint  [q] quit";
    if (fight->view.state == GP_COMBAT_FIGHTING) {
        snprintf(keys, sizeof keys, "[a] attack  [d] dodge (%.0f%%)  %s[h] hint  [q] quit",
                 play->def.rules.dodge_chance,
                 gp_campaign_can_act(play->campaign, GP_ACTION_PARRY) ? "[1-9] parry  " : "");
    }
    if (play->chosen.has_hint && !fight->hint[0]) {
        gp_advice advice = advise(play);
        snprintf(fight->hint, sizeof fight->hint, "Hint: %s (%.0f%% to win with best play)",
                 verbs[advice.action], percent(advice.odds));
    }
    show_fight(fight, keys);
}

/* A key that means nothing now does nothing, so the question is asked again. */
static void obey(game *play, int key)
{
    static const char keys[] = {
        [GP_ACTION_ATTACK] = 'a',   [GP_ACTION_DODGE] = 'd', [GP_ACTION_PARRY] = '1',
        [GP_ACTION_CONTINUE] = 'c', [GP_ACTION_STAY] = 's',  [GP_ACTION_EXIT] = 'e'};
    scene *fight = &play->fight;
    int zone = key >= '1' && key <= '9' ? key - '1' : -1;
    for (int32_t action = 0; action <= GP_ACTION_EXIT; action++) {
        if (keys[action] == (zone < 0 ? key : '1') && gp_campaign_can_act(play->campaign, action)) {
            act(play, action, zone);
            fight->hint[0] = '\0';
            fight->guessed_zone = zone;
            fight->struck_zone = -1;
            fight->fresh_from = fight->log_count;
            tell_turn(play);
        }
    }
    if (key == 'h') {
        play->chosen.has_hint = !play->chosen.has_hint;
        fight->hint[0] = '\0';
    }
}

/* Returns the key that left the run: 'n' for another, 'b' for the lobby, or 'q'. */
static int play_run(game *play)
{
    scene *fight = &play->fight;
    start_run(play);
    int key = KEY_NONE;
    for (; key != 'q' && look(play).state <= GP_COMBAT_WON; obey(play, key)) {
        if (look(play).turns == 0 && fight->fresh_from == fight->log_count) {
            fight->guessed_zone = fight->struck_zone = -1;
            log_line(fight, BOLD, "The %s bars your way.", monster_name(look(play).stage));
        }
        show_prompt(play);
        key = read_key();
    }
    fight->view = look(play);
    earn(fight, FEAT_WALK_AWAY, fight->view.state == GP_COMBAT_EXITED);
    earn(fight, FEAT_ENDING, fight->view.state == GP_COMBAT_CLEARED);
    for (; key != 'q' && key != KEY_ENTER; key = read_key()) {
        show_fight(fight, "[enter] go on  [q] quit");
    }
    return key == 'q' ? key : browse_epilogue(&fight->view);
}

static void run_lobby(game *play)
{
    int runs = 0;
    int best_stage = 0;
    for (int key = KEY_NONE; key != 'q';) {
        if (key == 'n') {
            key = play_run(play);
            runs++;
            best_stage = look(play).stage > best_stage ? look(play).stage : best_stage;
        } else if (key == 'a' || key == 'o') {
            key = key == 'a' ? browse_feats(play->earned) : browse_settings(&play->chosen);
        } else {
            show_lobby(runs, best_stage);
            key = read_key();
        }
    }
}

int main(int argc, char **argv)
{
    run_options run = read_options(argc, argv, "Rogue and Soul: nine stages, one life.", NULL);
    static game play = {.chosen = {.pace = 1, .has_colour = true}};
    check(gp_rng_create(run.seed, &play.rng), NULL);
    gp_campaign_def_init(&play.def);
    gp_odds_options_init(&play.rough);
    play.rough.tolerance = 0.01;
    if (run.is_auto) {
        play_alone(&play);
    } else {
        terminal_open();
        run_lobby(&play);
        terminal_close();
    }
    forget_strategy(&play);
    gp_campaign_destroy(play.campaign);
    gp_rng_destroy(play.rng);
    return 0;
}
