/* Fighters, rules, dice and played duels for the tests of combat and its odds. */
#ifndef FIGHTS_H
#define FIGHTS_H

#include "test.h"

/* At full health, and no boss. */
gp_fighter make_fighter(double hp, double attack, double defence, double double_chance);

/* The default hero, against a default stage counted from 1. */
gp_duel_def stage_duel(int32_t stage);

/* A short fight under random rules. With `is_whole`, HP is a whole number throughout. */
gp_duel_def random_duel(gp_rng *rng, bool is_whole);

/* A generator that rolls the middle of `*percentile`, from 0 to 99, every time. */
gp_rng *make_loaded_rng(int32_t *percentile);

gp_duel *make_duel(const gp_duel_def *def);
gp_combat_view view_duel(const gp_duel *duel);

/* Plays through the public calls, guessing zone 0, and returns the share that is won. */
double play_duels(const gp_duel_def *def, int32_t play, int32_t runs, int32_t turn_limit,
                  gp_rng *rng);

/* Whether a share of so many runs is within sampling error of the odds. */
bool is_plausible(double share, int32_t runs, gp_odds odds);

#endif
