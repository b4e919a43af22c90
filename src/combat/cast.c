/* The default hero and monsters: those of Rogue and Soul. */
#include "rules.h"

static const gp_fighter hero = {
    .hp = 100, .max_hp = 100, .attack = 20, .defence = 15, .double_chance = 20, .level = 1};

#define STAGE(health, strength, armour, boss, prize)                                   \
    {                                                                                  \
        .hp = (health), .max_hp = (health), .attack = (strength), .defence = (armour), \
        .is_boss = (boss), .level = 1, .reward = (prize)                               \
    }

static const gp_fighter stages[] = {
    STAGE(50, 15, 0, false, 40),   STAGE(200, 25, 25, true, 100), STAGE(60, 40, 0, false, 50),
    STAGE(300, 50, 30, true, 120), STAGE(120, 25, 0, false, 60),  STAGE(500, 35, 50, true, 150),
    STAGE(80, 50, 0, false, 70),   STAGE(400, 50, 40, true, 180), STAGE(6666, 66, 66, true, 0),
};

void gp_duel_def_init(gp_duel_def *def)
{
    if (def) {
        *def = (gp_duel_def){.rules = gpi_default_rules, .hero = hero, .monster = stages[0]};
    }
}

void gp_campaign_def_init(gp_campaign_def *def)
{
    if (def) {
        *def = (gp_campaign_def){.rules = gpi_default_rules,
                                 .hero = hero,
                                 .stages = stages,
                                 .stage_count = sizeof stages / sizeof *stages};
    }
}
