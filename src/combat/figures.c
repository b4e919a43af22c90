/* The fields of a fighter and of the rules, listed once with their ranges, both to check what a
 * caller gives and to lay out snapshots. The order of each list is part of the snapshot format. */
#include "rules.h"

#include <math.h>

typedef struct figure {
    char name[20];
    uint8_t offset;
    uint8_t size; /* of an int32_t or of a double */
    double least;
    double most;
} figure;

#define FIELD(type, field) #field, offsetof(type, field), sizeof(((type *)NULL)->field)
#define FIGHTER(field) FIELD(gp_fighter, field)
#define RULE(field) FIELD(gp_combat_rules, field)

/* Stands for a least value of "anything above 0". */
#define ABOVE_ZERO DBL_MIN

static const figure fighter_figures[] = {
    {FIGHTER(hp), 0, GP_MAX_FIGURE},
    {FIGHTER(max_hp), ABOVE_ZERO, GP_MAX_FIGURE},
    {FIGHTER(attack), 0, GP_MAX_FIGURE},
    {FIGHTER(defence), 0, GP_MAX_FIGURE},
    {FIGHTER(double_chance), -GP_MAX_FIGURE, GP_MAX_FIGURE},
    {FIGHTER(is_boss), 0, INT32_MAX},
    {FIGHTER(level), 0, GP_MAX_LEVEL},
    {FIGHTER(exp), 0, GP_MAX_FIGURE},
    {FIGHTER(reward), 0, GP_MAX_FIGURE},
    {.size = 0},
};

static const figure rule_figures[] = {
    {RULE(dodge_chance), -GP_MAX_FIGURE, GP_MAX_FIGURE},
    {RULE(dodge_heal), 1, GP_MAX_FIGURE},
    {RULE(parry_zones), 0, GP_MAX_FIGURE},
    {RULE(parry_counter), 0, GP_MAX_FIGURE},
    {RULE(parry_penalty), 0, GP_MAX_FIGURE},
    {RULE(double_factor), 0, GP_MAX_FIGURE},
    {RULE(spread), 0, 100},
    {RULE(spread_steps), 2, GP_MAX_SPREAD_STEPS},
    {RULE(defence_kind), GP_DEFENCE_PERCENT, GP_DEFENCE_FLAT},
    {RULE(defence_cap), 0, 100},
    {RULE(damage_floor), 0, GP_MAX_FIGURE},
    {RULE(exp_base), ABOVE_ZERO, GP_MAX_FIGURE},
    {RULE(exp_factor), 1, GP_MAX_FIGURE},
    {RULE(exp_step), 0, GP_MAX_FIGURE},
    {RULE(level_cap), 0, GP_MAX_LEVEL},
    {RULE(hp_growth), 1, GP_MAX_FIGURE},
    {RULE(hp_gain.least), 0, GP_MAX_FIGURE},
    {RULE(hp_gain.most), 0, GP_MAX_FIGURE},
    {RULE(attack_gain.least), 0, GP_MAX_FIGURE},
    {RULE(attack_gain.most), 0, GP_MAX_FIGURE},
    {RULE(defence_gain.least), 0, GP_MAX_FIGURE},
    {RULE(defence_gain.most), 0, GP_MAX_FIGURE},
    {RULE(double_gain.least), 0, GP_MAX_FIGURE},
    {RULE(double_gain.most), 0, GP_MAX_FIGURE},
    {RULE(scale_hp), 0, GP_MAX_FIGURE},
    {RULE(scale_attack), 0, GP_MAX_FIGURE},
    {.size = 0},
};

static double read_figure(const figure *field, const void *record)
{
    const void *place = (const char *)record + field->offset;
    return field->size == sizeof(double) ? *(const double *)place : *(const int32_t *)place;
}

static gp_status refuse(const figure *field, double value, const char *name, gp_error *error)
{
    bool is_limit = field->most == GP_MAX_FIGURE || field->most == GP_MAX_LEVEL ||
                    field->most == GP_MAX_SPREAD_STEPS;
    bool is_too_large = is_limit && isfinite(value) && value > field->most;
    gp_status status = is_too_large ? GP_STATUS_TOO_LARGE : GP_STATUS_INVALID_ARGUMENT;
    return GPI_FAIL(error, status, "%s.%s is %.10g: it must be %s %.0f and at most %.0f", name,
                    field->name, value, field->least == ABOVE_ZERO ? "above" : "at least",
                    field->least, field->most);
}

static gp_status check_figures(const figure *fields, const void *record, const char *name,
                               gp_error *error)
{
    for (const figure *field = fields; field->size > 0; field++) {
        double value = read_figure(field, record);
        if (!(value >= field->least && value <= field->most)) {
            return refuse(field, value, name, error);
        }
    }
    return GP_STATUS_OK;
}

gp_status gpi_fighter_check(const gp_fighter *fighter, const char *name, gp_error *error)
{
    if (!fighter) {
        return GPI_INVALID(error, "%s is NULL", name);
    }
    gp_status status = check_figures(fighter_figures, fighter, name, error);
    if (status == GP_STATUS_OK && fighter->hp > fighter->max_hp) {
        return GPI_INVALID(error, "%s.hp is %.10g, above its max_hp of %.10g", name, fighter->hp,
                           fighter->max_hp);
    }
    return status;
}

static gp_status check_gains(const gp_combat_rules *rules, gp_error *error)
{
    static const char names[][8] = {"hp", "attack", "defence", "double"};
    const gp_gain gains[] = {rules->hp_gain, rules->attack_gain, rules->defence_gain,
                             rules->double_gain};
    for (size_t i = 0; i < sizeof gains / sizeof *gains; i++) {
        if (gains[i].most < gains[i].least) {
            return GPI_INVALID(error, "rules.%s_gain.most is below its least", names[i]);
        }
    }
    return GP_STATUS_OK;
}

gp_status gpi_rules_check(const gp_combat_rules **rules, gp_error *error)
{
    if (!*rules) {
        *rules = &gpi_default_rules;
        return GP_STATUS_OK;
    }
    gp_status status = check_figures(rule_figures, *rules, "rules", error);
    return status == GP_STATUS_OK ? check_gains(*rules, error) : status;
}

gp_status gpi_pair_check(const gp_combat_rules **rules, const gp_fighter *hero,
                         const gp_fighter *monster, gp_error *error)
{
    gp_status status = gpi_rules_check(rules, error);
    if (status == GP_STATUS_OK) {
        status = gpi_fighter_check(hero, "hero", error);
    }
    return status == GP_STATUS_OK ? gpi_fighter_check(monster, "monster", error) : status;
}

static void transfer_figures(gpi_archive *archive, const figure *fields, void *record)
{
    for (const figure *field = fields; field->size > 0; field++) {
        gpi_archive_numbers(archive, (char *)record + field->offset, field->size, field->size, 1);
    }
}

void gpi_fighter_transfer(gpi_archive *archive, gp_fighter *fighter)
{
    transfer_figures(archive, fighter_figures, fighter);
    if (gpi_archive_is_loading(archive)) {
        gp_status status = gpi_fighter_check(fighter, "fighter", NULL);
        gpi_archive_require(archive, status == GP_STATUS_OK, "fighter");
    }
}

void gpi_rules_transfer(gpi_archive *archive, gp_combat_rules *rules)
{
    transfer_figures(archive, rule_figures, rules);
    if (gpi_archive_is_loading(archive)) {
        const gp_combat_rules *loaded = rules;
        gpi_archive_require(archive, gpi_rules_check(&loaded, NULL) == GP_STATUS_OK, "rules");
    }
}
