/* What happens to one fighter, in a duel or out of one: blows, healing, levels and scaling. */
#include "rules.h"

#include <math.h>

void gp_fighter_init(gp_fighter *fighter)
{
    if (fighter) {
        *fighter = (gp_fighter){.hp = 100, .max_hp = 100, .attack = 20, .level = 1};
    }
}

/* The caller's figures need not be whole millionths, and rounding must not move them. */
void gpi_fighter_set_hp(gp_fighter *fighter, gpi_hp hp)
{
    if (hp != gpi_hp_from_real(fighter->hp)) {
        bool is_full = hp >= gpi_hp_from_real(fighter->max_hp);
        fighter->hp = is_full ? fighter->max_hp : gpi_hp_to_real(hp);
    }
}

/* The arguments that most calls here share: a fighter, the rules, and how much. */
static gp_status check_call(const gp_fighter *fighter, const gp_combat_rules **rules,
                            const char *name, double amount, gp_error *error)
{
    if (!(amount >= 0) || isinf(amount)) {
        return GPI_INVALID(error, "%s is %g: it must be finite, and at least 0", name, amount);
    }
    gp_status status = gpi_fighter_check(fighter, "fighter", error);
    return status == GP_STATUS_OK ? gpi_rules_check(rules, error) : status;
}

static void wound(gp_fighter *fighter, gpi_hp damage, bool is_double, gp_blow *blow)
{
    gpi_hp hp = gpi_hp_from_real(fighter->hp);
    gpi_hp lost = gpi_hp_min(damage, hp);
    bool is_fatal = hp > 0 && lost == hp;
    gpi_fighter_set_hp(fighter, hp - lost);
    if (blow) {
        *blow = (gp_blow){.damage = gpi_hp_to_real(lost),
                          .reward = is_fatal ? fighter->reward : 0,
                          .is_fatal = is_fatal,
                          .is_double = is_double};
    }
}

gp_status gp_fighter_take_blow(gp_fighter *fighter, const gp_combat_rules *rules, double size,
                               gp_blow *blow, gp_error *error)
{
    gp_status status = check_call(fighter, &rules, "size", size, error);
    if (status == GP_STATUS_OK) {
        wound(fighter, gpi_damage(rules, size, fighter->defence), false, blow);
    }
    return status;
}

gp_status gp_fighter_take_attack(gp_fighter *fighter, const gp_combat_rules *rules,
                                 const gp_fighter *attacker, gp_rng *rng, gp_blow *blow,
                                 gp_error *error)
{
    gp_status status =
        rng ? gpi_fighter_check(attacker, "attacker", error) : GPI_INVALID(error, "rng is NULL");
    if (status == GP_STATUS_OK) {
        status = check_call(fighter, &rules, "attack", attacker->attack, error);
    }
    if (status != GP_STATUS_OK) {
        return status;
    }
    gpi_hp damage = 0;
    bool is_double = false;
    if (attacker->hp > 0 && fighter->hp > 0) {
        gpi_strike strike;
        gpi_strike_init(&strike, rules, attacker, 1, fighter);
        damage = gpi_strike_roll(&strike, rng, &is_double);
    }
    wound(fighter, damage, is_double, blow);
    return GP_STATUS_OK;
}

gp_status gp_fighter_heal(gp_fighter *fighter, double amount, double *healed, gp_error *error)
{
    const gp_combat_rules *no_rules = NULL;
    gp_status status = check_call(fighter, &no_rules, "amount", amount, error);
    if (status != GP_STATUS_OK) {
        return status;
    }
    gpi_hp hp = gpi_hp_from_real(fighter->hp);
    gpi_hp room = hp > 0 ? gpi_hp_from_real(fighter->max_hp) - hp : 0;
    gpi_hp gained = gpi_hp_min(gpi_hp_from_real(amount), room);
    gpi_fighter_set_hp(fighter, hp + gained);
    if (healed) {
        *healed = gpi_hp_to_real(gained);
    }
    return GP_STATUS_OK;
}

/* By squaring, since pow() differs between machines. Level 0 costs what level 1 does. */
static double exp_needed(const gp_combat_rules *rules, int32_t level)
{
    if (level >= rules->level_cap) {
        return INFINITY;
    }
    int32_t passed = gpi_max(level - 1, 0);
    double needed = rules->exp_base;
    double factor = rules->exp_factor;
    for (int32_t power = passed; power > 0; power /= 2) {
        needed *= power % 2 ? factor : 1;
        factor *= factor;
    }
    return gpi_saturate(needed + rules->exp_step * passed);
}

double gp_combat_exp_needed(const gp_combat_rules *rules, int32_t level)
{
    bool is_valid = level >= 0 && gpi_rules_check(&rules, NULL) == GP_STATUS_OK;
    return is_valid ? exp_needed(rules, level) : 0;
}

static double grow(double figure, gp_gain gain, gp_rng *rng)
{
    int32_t gained = gain.least < gain.most ? gp_rng_range(rng, gain.least, gain.most) : gain.most;
    return gpi_saturate(figure + gained);
}

static void level_up(gp_fighter *fighter, const gp_combat_rules *rules, gp_rng *rng)
{
    double max_hp = grow(fighter->max_hp * rules->hp_growth, rules->hp_gain, rng);
    fighter->hp = fighter->max_hp = gpi_hp_to_real(gpi_hp_from_real(max_hp));
    fighter->attack = grow(fighter->attack, rules->attack_gain, rng);
    fighter->defence = grow(fighter->defence, rules->defence_gain, rng);
    fighter->double_chance = grow(fighter->double_chance, rules->double_gain, rng);
    fighter->level++;
}

int32_t gpi_fighter_gain_exp(gp_fighter *fighter, const gp_combat_rules *rules, double amount,
                             gp_rng *rng)
{
    if (fighter->hp == 0) {
        return 0;
    }
    int32_t first_level = fighter->level;
    double purse = fighter->exp + amount;
    double needed = exp_needed(rules, fighter->level);
    while (purse >= needed) {
        purse -= needed;
        level_up(fighter, rules, rng);
        needed = exp_needed(rules, fighter->level);
    }
    fighter->exp = gpi_saturate(purse);
    return fighter->level - first_level;
}

gp_status gp_fighter_gain_exp(gp_fighter *fighter, const gp_combat_rules *rules, double amount,
                              gp_rng *rng, int32_t *levels, gp_error *error)
{
    gp_status status = rng ? check_call(fighter, &rules, "amount", amount, error)
                           : GPI_INVALID(error, "rng is NULL");
    if (status != GP_STATUS_OK) {
        return status;
    }
    int32_t gained = gpi_fighter_gain_exp(fighter, rules, amount, rng);
    if (levels) {
        *levels = gained;
    }
    return GP_STATUS_OK;
}

gp_status gp_fighter_scale(const gp_fighter *base, const gp_combat_rules *rules, int32_t level,
                           gp_fighter *scaled, gp_error *error)
{
    gp_status status = scaled ? check_call(base, &rules, "level", level, error)
                              : GPI_INVALID(error, "scaled is NULL");
    if (status != GP_STATUS_OK) {
        return status;
    }
    if (level > GP_MAX_LEVEL) {
        return GPI_FAIL(error, GP_STATUS_TOO_LARGE, "level is above %d", GP_MAX_LEVEL);
    }
    gp_fighter made = *base;
    made.level = level;
    made.max_hp = gpi_saturate(base->max_hp + rules->scale_hp * level);
    made.hp = base->hp > 0 ? gpi_saturate(base->hp + rules->scale_hp * level) : 0;
    made.attack = gpi_saturate(base->attack + rules->scale_attack * level);
    *scaled = made;
    return GP_STATUS_OK;
}
