/* Odds beside a million simulated duels, and simulation beside plain JavaScript under Node. */
#define _POSIX_C_SOURCE 200809L

#include "bench.h"

#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#if defined(_WIN32)
#define popen _popen
#define pclose _pclose
#define QUIETLY "2>NUL"
#else
#define QUIETLY "2>/dev/null"
#endif

enum {
    RUNS = 50000, /* timed, and scaled up to a million */
    STAGES = 9,
    TOP_LEVEL = 12
};

typedef struct contest {
    gp_combat_rules rules;
    gp_fighter hero;
    gp_fighter monster;
    int32_t play;
    gp_rng *rng;
    gp_tally tally;
} contest;

static void solve(void *context)
{
    contest *duel = context;
    gp_odds odds;
    gp_status status =
        gp_combat_odds(&duel->rules, &duel->hero, &duel->monster, duel->play, NULL, &odds, NULL);
    bench_check(status == GP_STATUS_OVER_BUDGET ? GP_STATUS_TOO_LARGE : status);
    bench_sink += odds.low;
}

/* A million duels of best play would take longer, and would need the solver first. */
static void simulate(void *context)
{
    contest *duel = context;
    gp_simulation_def def;
    gp_simulation_def_init(&def);
    def.runs = RUNS;
    def.play = duel->play == GP_PLAY_BEST ? GP_PLAY_ATTACK : duel->play;
    bench_check(gp_combat_simulate(&duel->rules, &duel->hero, &duel->monster, &def, duel->rng,
                                   &duel->tally, NULL));
}

/* The least of three, for cases too many to give each its batches. */
static double time_briefly(bench_work *work, void *context)
{
    double least = INFINITY;
    for (int i = 0; i < 3; i++) {
        double start = bench_now();
        work(context);
        least = fmin(least, bench_now() - start);
    }
    return least;
}

/* The default hero, grown by the dice to a level. */
static contest make_contest(int32_t level, int32_t stage, int32_t play, gp_rng *rng)
{
    gp_campaign_def game;
    gp_campaign_def_init(&game);
    gp_rng *growth;
    bench_check(gp_rng_create(6, &growth));
    bench_check(gp_fighter_gain_exp(&game.hero, NULL, 100 * (level - 1), growth, NULL, NULL));
    gp_rng_destroy(growth);
    return (contest){game.rules, game.hero, game.stages[stage - 1], play, rng, {0}};
}

/* Every level against every stage in a range: their mean, and the one with the worst ratio. */
static void compare_odds(const char *name, int32_t play, int32_t first_stage, int32_t last_stage,
                         double spread, gp_rng *rng)
{
    double total[2] = {0};
    double worst[2] = {0, 1};
    char worst_name[96] = "";
    int32_t count = TOP_LEVEL * (last_stage - first_stage + 1);
    for (int32_t i = 0; i < count; i++) {
        int32_t level = 1 + i % TOP_LEVEL;
        int32_t stage = first_stage + i / TOP_LEVEL;
        contest duel = make_contest(level, stage, play, rng);
        duel.rules.spread = spread;
        double times[] = {time_briefly(solve, &duel), 0};
        times[1] = time_briefly(simulate, &duel) * 1e6 / RUNS;
        total[0] += times[0];
        total[1] += times[1];
        if (times[0] * worst[1] > worst[0] * times[1]) {
            memcpy(worst, times, sizeof worst);
            snprintf(worst_name, sizeof worst_name, "combat:   its worst, level %d at stage %d",
                     (int)level, (int)stage);
        }
    }
    bench_report(name, total[0] / count, "a million simulated duels", total[1] / count);
    bench_report(worst_name, worst[0], "a million simulated duels", worst[1]);
}

/* Returns seconds a turn, or 0 without Node. The script lies beside this file. */
static double time_node(const contest *duel)
{
    char command[1024];
    int folder_length = (int)(strlen(__FILE__) - strlen("suite_combat.c"));
    snprintf(command, sizeof command,
             "node \"%.*scombat_baseline.mjs\" %s %f %f %f %f %f %f %f " QUIETLY, folder_length,
             __FILE__, duel->play == GP_PLAY_PARRY ? "parry" : "attack", duel->hero.hp,
             duel->hero.attack, duel->hero.defence, duel->hero.double_chance, duel->monster.hp,
             duel->monster.attack, duel->monster.defence);
    FILE *node = popen(command, "r");
    if (!node) {
        return 0;
    }
    double seconds = 0;
    double turns = 0;
    bool has_answer = fscanf(node, "%lf %lf", &seconds, &turns) == 2;
    pclose(node);
    /* Duels of another length would mean that the two play by different rules. */
    bench_check(has_answer && fabs(turns / duel->tally.turns - 1) > 0.02 ? GP_STATUS_BAD_DATA
                                                                         : GP_STATUS_OK);
    return has_answer ? seconds : 0;
}

static void compare_turns(const bench_options *options, int32_t level, int32_t stage, int32_t play,
                          gp_rng *rng)
{
    char name[96];
    snprintf(name, sizeof name, "combat: a simulated turn, %s, level %d at stage %d",
             play == GP_PLAY_PARRY ? "parry" : "attack", (int)level, (int)stage);
    if (strstr(name, options->only)) {
        contest duel = make_contest(level, stage, play, rng);
        double seconds = bench_time(simulate, &duel) / RUNS;
        double node_seconds = time_node(&duel);
        bench_report(name, seconds / duel.tally.turns,
                     node_seconds > 0 ? "plain JavaScript, Node" : NULL, node_seconds);
    }
}

static void play_campaigns(void *rng)
{
    gp_campaign_def game;
    gp_campaign_def_init(&game);
    gp_simulation_def def;
    gp_simulation_def_init(&def);
    def.runs = 100;
    def.stay_below = 0.9;
    gp_tally tally;
    bench_check(gp_combat_simulate_campaign(&game, &def, rng, &tally, NULL, 0, NULL));
}

void bench_combat(const bench_options *options)
{
    static const struct {
        const char *name;
        int32_t play, first_stage, last_stage;
        double spread;
    } cases[] = {
        {"combat: odds of attacking, stages 1 to 9", GP_PLAY_ATTACK, 1, STAGES, 0},
        {"combat: odds of parrying, stages 1 to 9", GP_PLAY_PARRY, 1, STAGES, 0},
        {"combat: odds of attacking with a spread, stages 1 to 8", GP_PLAY_ATTACK, 1, 8, 20},
        {"combat: odds of best play, stages 1 to 8", GP_PLAY_BEST, 1, 8, 0},
        {"combat: odds of best play, stage 9", GP_PLAY_BEST, STAGES, STAGES, 0},
    };
    gp_rng *rng;
    bench_check(gp_rng_create(1, &rng));
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        if (strstr(cases[i].name, options->only)) {
            compare_odds(cases[i].name, cases[i].play, cases[i].first_stage, cases[i].last_stage,
                         cases[i].spread, rng);
        }
    }
    compare_turns(options, 1, 1, GP_PLAY_ATTACK, rng);
    compare_turns(options, 3, 2, GP_PLAY_ATTACK, rng);
    compare_turns(options, 6, 6, GP_PLAY_ATTACK, rng);
    compare_turns(options, 12, 9, GP_PLAY_ATTACK, rng);
    compare_turns(options, 6, 2, GP_PLAY_PARRY, rng);
    const char *name = "combat: a simulated campaign, staying to train";
    if (strstr(name, options->only)) {
        bench_report(name, bench_time(play_campaigns, rng) / 100, NULL, 0);
    }
    gp_rng_destroy(rng);
}
