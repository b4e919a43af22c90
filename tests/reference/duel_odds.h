/* The odds of a duel, from the rules written out again in plain doubles: it lists every position
 * that can arise, and improves their values until none moves. */
#ifndef DUEL_ODDS_H
#define DUEL_ODDS_H

#include <gridplay/odds.h>

/* Returns -1 if too many positions can arise, as they do in best play unless healing keeps HP on a
 * lattice. `first_action` is forced at the start, unless it is -1. */
double reference_duel_odds(const gp_combat_rules *rules, const gp_fighter *hero,
                           const gp_fighter *monster, int32_t play, int32_t first_action);

#endif
