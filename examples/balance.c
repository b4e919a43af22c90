/* How hard is each stage? Prints the chance to win, by attacking and by best play, for a hero of
 * each level, and then where whole runs end. Change a rule on the command line and compare. */
#include <gridplay/gridplay.h>

#include <stdio.h>

#include "support/options.h"

enum { MAX_STAGES = 9 };

/* The hero at a level, at full health, whose gains have been as near to average as they can be. */
static gp_fighter typical_hero(const gp_campaign_def *game, int32_t level, gp_rng *rng)
{
    gp_fighter hero = game->hero;
    while (hero.level < level) {
        gp_combat_rules rules = game->rules;
        gp_gain *gains[] = {&rules.attack_gain, &rules.defence_gain, &rules.double_gain};
        for (int i = 0; i < 3; i++) {
            gains[i]->least = gains[i]->most =
                (gains[i]->least + gains[i]->most + hero.level % 2) / 2;
        }
        double needed = gp_combat_exp_needed(&rules, hero.level);
        check(gp_fighter_gain_exp(&hero, &rules, needed, rng, NULL, NULL), NULL);
    }
    return hero;
}

static void print_cell(gp_odds odds)
{
    static const char *const shades[] = {"··", "░░", "▒▒", "▓▓", "██"};
    double chance = (odds.low + odds.high) / 2;
    int shade = (chance >= 0.005) + (chance >= 0.35) + (chance >= 0.65) + (chance >= 0.95);
    printf(" %s%3.0f%c", shades[shade], 100 * chance, odds.high - odds.low > 0.02 ? '?' : ' ');
}

static void print_heading(const gp_campaign_def *game, const char *first_column)
{
    printf("%5s", first_column);
    for (int32_t stage = 0; stage < game->stage_count; stage++) {
        printf(" %5d%c", (int)stage + 1, game->stages[stage].is_boss ? '*' : ' ');
    }
}

static void print_odds(const gp_campaign_def *game, int32_t play, int32_t levels, gp_rng *rng)
{
    gp_odds_options options;
    gp_odds_options_init(&options);
    options.tolerance = 0.005;
    printf("Percent won %s (* is a boss)\n",
           play == GP_PLAY_BEST ? "by best play" : "by attacking");
    print_heading(game, "level");
    for (int32_t level = 1; level <= levels; level++) {
        gp_fighter hero = typical_hero(game, level, rng);
        printf("\n%5d", (int)level);
        for (int32_t stage = 0; stage < game->stage_count; stage++) {
            gp_odds odds;
            gp_error error;
            check(gp_combat_odds(&game->rules, &hero, &game->stages[stage], play, &options, &odds,
                                 &error),
                  &error);
            print_cell(odds);
        }
    }
    puts("\n");
}

static void print_runs(const gp_campaign_def *game, int32_t stays, gp_rng *rng)
{
    gp_simulation_def def;
    gp_simulation_def_init(&def);
    def.runs = 1000;
    def.stay_below = 0.9;
    def.stay_limit = stays;
    gp_tally runs;
    gp_tally stages[MAX_STAGES];
    gp_error error;
    check(gp_combat_simulate_campaign(game, &def, rng, &runs, stages, game->stage_count, &error),
          &error);
    printf("\n%5d", (int)stays);
    for (int32_t stage = 0; stage < game->stage_count; stage++) {
        printf(" %5d ", (int)stages[stage].losses);
    }
    printf(" %5d", (int)runs.wins);
}

int main(int argc, char **argv)
{
    gp_campaign_def game;
    gp_campaign_def_init(&game);
    gp_combat_rules *rules = &game.rules;
    int32_t levels = 12;
    const option options[] = {
        {"--levels", "the highest level shown (12)", .integer = &levels, .least = 1, .most = 40},
        {"--dodge", "percent of dodges that work (65)", .real = &rules->dodge_chance, .most = 100},
        {"--heal", "factor on HP after a dodge (1.2)", .real = &rules->dodge_heal, .least = 1,
         .most = 10},
        {"--zones", "zones that a parry guesses among (9)", .integer = &rules->parry_zones,
         .most = 100},
        {"--spread", "percent by which blows vary (0)", .real = &rules->spread, .most = 100},
        {0}};
    run_options run = read_options(
        argc, argv, "The odds at each stage of Rogue and Soul. A ? marks a rough one.", options);
    gp_rng *rng;
    check(gp_rng_create(run.seed, &rng), NULL);

    print_odds(&game, GP_PLAY_ATTACK, levels, rng);
    print_odds(&game, GP_PLAY_BEST, levels, rng);
    puts("Deaths in 1000 runs that only attack, by the stays allowed at each stage");
    print_heading(&game, "stays");
    printf("  wins");
    print_runs(&game, 0, rng);
    print_runs(&game, 5, rng);
    print_runs(&game, 20, rng);
    puts("");

    gp_rng_destroy(rng);
    return 0;
}
