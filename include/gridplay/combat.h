/**
 * @file
 * @defgroup combat combat.h
 * Fighters, the rules that they fight by, duels, and campaigns of stages.
 *
 * @code
 * gp_rng *rng;
 * gp_rng_create(7, &rng);
 * gp_duel_def def;
 * gp_duel_def_init(&def);
 * gp_duel *duel;
 * gp_duel_create(&def, &duel, NULL);
 *
 * while (gp_duel_can_act(duel, GP_ACTION_ATTACK)) {
 *     gp_duel_act(duel, GP_ACTION_ATTACK, 0, rng, NULL);
 * }
 * gp_combat_view view;
 * gp_duel_view(duel, &view);
 * printf("%.2f HP left after %d turns\n", view.hero.hp, (int)view.turns);
 *
 * gp_duel_destroy(duel);
 * gp_rng_destroy(rng);
 * @endcode
 *
 * The `gp_fighter_` calls stand alone, for games with no duels. Wherever rules are asked for, NULL
 * means the defaults. HP is counted in whole millionths, with damage rounded up, so ten blows
 * of 0.1 take exactly 1 HP. A chance is a percentage: below 0 it acts as 0, and above 100 as 100.
 * @{
 */
#ifndef GRIDPLAY_COMBAT_H
#define GRIDPLAY_COMBAT_H

#include "rng.h"

#ifdef __cplusplus
extern "C" {
#endif

#define GP_MAX_FIGURE 1000000000 /**< The most HP, attack, EXP and so on. Growth stops there. */
#define GP_MAX_LEVEL 10000       /**< The highest level. */
#define GP_MAX_SPREAD_STEPS 21   /**< The most sizes that a blow may come in. */
#define GP_MAX_STAGES 65536      /**< The most stages in a campaign. */

/** A hero or a monster. Only `double_chance` may be negative. */
typedef struct gp_fighter {
    double hp;            /**< From 0, which is dead, to `max_hp`. Default 100. */
    double max_hp;        /**< Above 0. Default 100. */
    double attack;        /**< The size of its blow, in HP. Default 20. */
    double defence;       /**< Percent of a blow turned away, or HP if it is flat. Default 0. */
    double double_chance; /**< Percent of its blows that are double attacks. Default 0. */
    int32_t is_boss;      /**< 1 for a boss: only a boss can be parried. Default 0. */
    int32_t level;        /**< From 0. Default 1. */
    double exp;           /**< Earned toward its next level. Default 0. */
    double reward;        /**< The EXP that killing it gives. Default 0. */
} gp_fighter;

/** Fills @p fighter with the defaults. */
GP_API void gp_fighter_init(gp_fighter *fighter);

/** What a fighter's `defence` means. */
enum {
    GP_DEFENCE_PERCENT, /**< It turns away that percentage of a blow, up to `defence_cap`. */
    GP_DEFENCE_FLAT     /**< It comes off the blow, down to `damage_floor`. */
};

/** What a figure gains at each level: a whole number, drawn evenly. */
typedef struct gp_gain {
    int32_t least; /**< From 0. */
    int32_t most;  /**< From `least`. */
} gp_gain;

/** The rules of a game. A factor multiplies: 1 changes nothing. */
typedef struct gp_combat_rules {
    double dodge_chance;  /**< Percent. After a failed dodge the monster strikes. Default 65. */
    double dodge_heal;    /**< Factor, from 1, on the HP of a hero who dodges. Default 1.2. */
    int32_t parry_zones;  /**< A parry guesses one of these; 0 forbids parrying. Default 9. */
    double parry_counter; /**< Factor on the hero's blow after a right guess. Default 2. */
    double parry_penalty; /**< Factor on the boss's blow after a wrong one. Default 1.1. */
    double double_factor; /**< Factor on a blow that is a double attack. Default 2. */
    double spread; /**< A blow varies by up to this percent, 0 to 100, each way. Default 0. */
    int32_t spread_steps; /**< In so many evenly spaced, evenly likely sizes, from 2. Default 5. */

    int32_t defence_kind; /**< A `GP_DEFENCE_` value. Default ::GP_DEFENCE_PERCENT. */
    double defence_cap;   /**< The most percent, up to 100, that defence turns away. Default 90. */
    double damage_floor;  /**< HP of a blow that flat defence cannot stop. Default 1. */

    /** EXP from level 1 to 2, above 0. Default 100. From level L, the next costs
     *  `exp_base` × `exp_factor`^(L − 1) + `exp_step` × (L − 1). */
    double exp_base;
    double exp_factor;    /**< From 1. Default 1. */
    double exp_step;      /**< EXP. Default 0. */
    int32_t level_cap;    /**< EXP buys no level past this. Default ::GP_MAX_LEVEL. */
    double hp_growth;     /**< Factor, from 1, on `max_hp` at each level. Default 1.2. */
    gp_gain hp_gain;      /**< Added after that. Default 0 to 0. */
    gp_gain attack_gain;  /**< Default 0 to 9. */
    gp_gain defence_gain; /**< Default 0 to 9. */
    gp_gain double_gain;  /**< To `double_chance`. Default 0 to 9. */

    double scale_hp;     /**< What gp_fighter_scale() adds for each level. Default 10. */
    double scale_attack; /**< Likewise. Default 5. */
} gp_combat_rules;

/** Fills @p rules with the defaults. */
GP_API void gp_combat_rules_init(gp_combat_rules *rules);

/**
 * Returns the EXP that leads from @p level to the next: infinity at the cap, 0 for a bad argument.
 *
 * @param rules  NULL for the defaults.
 */
GP_API double gp_combat_exp_needed(const gp_combat_rules *rules, int32_t level);

/** What a blow did. To the dead it does nothing, so a fighter is killed and rewarded once. */
typedef struct gp_blow {
    double damage;     /**< HP lost: never more than the fighter had. */
    double reward;     /**< The fighter's `reward` if this blow killed it, or else 0. */
    int32_t is_fatal;  /**< 1 if this blow killed it. */
    int32_t is_double; /**< 1 for a double attack. */
} gp_blow;

/**
 * Deals a blow of exactly @p size HP, less what the fighter's defence stops.
 *
 * @param[in,out] fighter  Who takes it.
 * @param rules  NULL for the defaults.
 * @param[out] blow  May be NULL.
 */
GP_API gp_status gp_fighter_take_blow(gp_fighter *fighter, const gp_combat_rules *rules,
                                      double size, gp_blow *blow, gp_error *error);

/**
 * Deals @p attacker's blow, with its chance of a double attack and the spread, as a duel does.
 * If either is dead, nothing happens and nothing is drawn.
 *
 * @param[in,out] fighter  Who takes it.
 * @param rules  NULL for the defaults.
 * @param[out] blow  May be NULL.
 */
GP_API gp_status gp_fighter_take_attack(gp_fighter *fighter, const gp_combat_rules *rules,
                                        const gp_fighter *attacker, gp_rng *rng, gp_blow *blow,
                                        gp_error *error);

/**
 * Gives back up to @p amount HP, as far as `max_hp`. The dead stay dead.
 *
 * @param[in,out] fighter  Who is healed.
 * @param[out] healed  The HP really gained. May be NULL.
 */
GP_API gp_status gp_fighter_heal(gp_fighter *fighter, double amount, double *healed,
                                 gp_error *error);

/**
 * Adds EXP, and buys all the levels that it can. Each brings growth and full health. The dead
 * gain nothing.
 *
 * @param[in,out] fighter  Who earned it.
 * @param rules  NULL for the defaults.
 * @param[out] levels  How many were gained. May be NULL.
 */
GP_API gp_status gp_fighter_gain_exp(gp_fighter *fighter, const gp_combat_rules *rules,
                                     double amount, gp_rng *rng, int32_t *levels, gp_error *error);

/**
 * Makes a monster of a given level from its base figures, by adding @p level times `scale_hp` to
 * its HP and its maximum, and @p level times `scale_attack` to its attack.
 *
 * @param rules  NULL for the defaults.
 * @param[out] scaled  May be the same fighter as @p base.
 */
GP_API gp_status gp_fighter_scale(const gp_fighter *base, const gp_combat_rules *rules,
                                  int32_t level, gp_fighter *scaled, gp_error *error);

/** What the hero can do: the first three in a fight, the others after a win in a campaign. */
enum {
    GP_ACTION_ATTACK,   /**< Strike. Then the monster, if it lives, strikes back. */
    GP_ACTION_DODGE,    /**< Heal, or be struck. */
    GP_ACTION_PARRY,    /**< Guess a boss's zone: counter, or be struck harder. */
    GP_ACTION_CONTINUE, /**< Go on to the next stage. */
    GP_ACTION_STAY,     /**< Fight this stage again. */
    GP_ACTION_EXIT      /**< End the run alive. */
};

/** How a duel or a campaign stands. */
enum {
    GP_COMBAT_FIGHTING, /**< Both live. */
    GP_COMBAT_WON,      /**< The monster is dead. A campaign waits for the hero's choice. */
    GP_COMBAT_LOST,     /**< The hero is dead, for good. */
    GP_COMBAT_CLEARED,  /**< A campaign's last stage is won. */
    GP_COMBAT_EXITED    /**< The hero left a campaign. */
};

/** All that a game shows of a duel or a campaign. */
typedef struct gp_combat_view {
    gp_fighter hero;    /**< As it is now. */
    gp_fighter monster; /**< As it is now. */
    int32_t state;      /**< A `GP_COMBAT_` value. */
    int32_t stage;      /**< From 0. In a duel, 0. */
    int32_t turns;      /**< Taken in this fight. */
} gp_combat_view;

/** The two sides of a fight. */
enum {
    GP_SIDE_HERO,   /**< The side that chooses actions. */
    GP_SIDE_MONSTER /**< The side that answers. */
};

/** What can happen to a side. */
enum {
    GP_FIGHT_HIT,          /**< It lost `amount` HP. */
    GP_FIGHT_DOUBLE_HIT,   /**< It lost `amount` HP to a double attack. */
    GP_FIGHT_DODGED,       /**< It dodged, and gained `amount` HP. */
    GP_FIGHT_DODGE_FAILED, /**< A hit follows. */
    GP_FIGHT_PARRIED,      /**< It guessed the boss's `zone`. Its counter follows. */
    GP_FIGHT_PARRY_FAILED, /**< The boss chose another `zone`. A hit follows. */
    GP_FIGHT_DIED,         /**< Its HP reached 0. */
    GP_FIGHT_REWARDED,     /**< It gained `amount` EXP, above 0. */
    GP_FIGHT_LEVELLED      /**< It gained `amount` levels. */
};

/** One thing that happened in a turn, in numbers: the game writes the words. */
typedef struct gp_fight_event {
    int32_t kind;  /**< A `GP_FIGHT_` value. */
    int32_t side;  /**< Whom it happened to: a `GP_SIDE_` value. */
    int32_t zone;  /**< Where the boss struck at a parry, or else -1. */
    double amount; /**< As the kind says, or else 0. */
    double hp;     /**< That side's HP afterwards. */
} gp_fight_event;

/** One hero against one monster, a turn at a time. A hero who wins gains the monster's reward. */
typedef struct gp_duel gp_duel;

/** How to make a ::gp_duel. */
typedef struct gp_duel_def {
    gp_combat_rules rules;         /**< Default as gp_combat_rules_init(). */
    gp_fighter hero;               /**< Default 100 HP, 20 attack, 15 defence, 20% doubles. */
    gp_fighter monster;            /**< Default 50 HP, 15 attack, a reward of 40. */
    const gp_allocator *allocator; /**< Default NULL, for `malloc`. */
} gp_duel_def;

/** Fills @p def with the defaults. */
GP_API void gp_duel_def_init(gp_duel_def *def);

/**
 * Starts a duel.
 *
 * @param[out] duel  Free it with gp_duel_destroy().
 */
GP_API gp_status gp_duel_create(const gp_duel_def *def, gp_duel **duel, gp_error *error);

/** Frees a duel. Accepts NULL. */
GP_API void gp_duel_destroy(gp_duel *duel);

/** Returns 1 if @p action, a `GP_ACTION_` value, is legal now, or else 0. */
GP_API int32_t gp_duel_can_act(const gp_duel *duel, int32_t action);

/**
 * Plays one turn.
 *
 * @param action  A `GP_ACTION_` value.
 * @param zone  A parry's guess, from 0 and below `parry_zones`. Other actions ignore it.
 * @retval GP_STATUS_INVALID_ARGUMENT  The action is illegal. Nothing changes, and nothing is drawn.
 */
GP_API gp_status gp_duel_act(gp_duel *duel, int32_t action, int32_t zone, gp_rng *rng,
                             gp_error *error);

/**
 * Returns what happened at the last action, in order. The duel owns the array until its next.
 *
 * @param[out] count  May be NULL.
 */
GP_API const gp_fight_event *gp_duel_events(const gp_duel *duel, int32_t *count);

/**
 * Reads how the duel stands.
 *
 * @param[out] view  A copy.
 */
GP_API gp_status gp_duel_view(const gp_duel *duel, gp_combat_view *view);

/**
 * Writes a snapshot of the rules and the fight.
 *
 * @param[out] bytes  Room for @p capacity bytes, or NULL to ask only for the size.
 * @param[out] size  The snapshot's size in bytes, whether or not it fits.
 * @retval GP_STATUS_TOO_LARGE  It does not fit.
 */
GP_API gp_status gp_duel_save(const gp_duel *duel, uint8_t *bytes, size_t capacity, size_t *size);

/**
 * Replaces the rules and the fight with a snapshot's, and clears the events.
 *
 * @retval GP_STATUS_BAD_DATA  The bytes are damaged, cut short, foreign or newer.
 */
GP_API gp_status gp_duel_load(gp_duel *duel, const uint8_t *bytes, size_t size, gp_error *error);

/** A run through a table of stages, with one life, and HP carried from each duel to the next. */
typedef struct gp_campaign gp_campaign;

/** How to make a ::gp_campaign. */
typedef struct gp_campaign_def {
    gp_combat_rules rules;         /**< Default as gp_combat_rules_init(). */
    gp_fighter hero;               /**< Default as in ::gp_duel_def. */
    const gp_fighter *stages;      /**< A living monster each. Default Rogue and Soul's nine. */
    int32_t stage_count;           /**< From 1 to ::GP_MAX_STAGES. */
    const gp_allocator *allocator; /**< Default NULL, for `malloc`. */
} gp_campaign_def;

/** Fills @p def with the defaults. Their stages last as long as the program. */
GP_API void gp_campaign_def_init(gp_campaign_def *def);

/**
 * Starts a run, in the first stage's duel.
 *
 * @param[out] campaign  Free it with gp_campaign_destroy().
 */
GP_API gp_status gp_campaign_create(const gp_campaign_def *def, gp_campaign **campaign,
                                    gp_error *error);

/** Frees a campaign. Accepts NULL. */
GP_API void gp_campaign_destroy(gp_campaign *campaign);

/** Returns 1 if @p action, a `GP_ACTION_` value, is legal now, or else 0. */
GP_API int32_t gp_campaign_can_act(const gp_campaign *campaign, int32_t action);

/**
 * Plays one turn as gp_duel_act() does, or makes the choice after a win.
 *
 * @param action  A `GP_ACTION_` value.
 * @retval GP_STATUS_INVALID_ARGUMENT  The action is illegal. Nothing changes, and nothing is drawn.
 */
GP_API gp_status gp_campaign_act(gp_campaign *campaign, int32_t action, int32_t zone, gp_rng *rng,
                                 gp_error *error);

/**
 * Returns what happened at the last action, in order. The campaign owns the array until its next.
 *
 * @param[out] count  May be NULL.
 */
GP_API const gp_fight_event *gp_campaign_events(const gp_campaign *campaign, int32_t *count);

/**
 * Reads how the run stands.
 *
 * @param[out] view  A copy.
 */
GP_API gp_status gp_campaign_view(const gp_campaign *campaign, gp_combat_view *view);

/**
 * Writes a snapshot of the rules, the stages and the run.
 *
 * @param[out] bytes  Room for @p capacity bytes, or NULL to ask only for the size.
 * @param[out] size  The snapshot's size in bytes, whether or not it fits.
 * @retval GP_STATUS_TOO_LARGE  It does not fit.
 */
GP_API gp_status gp_campaign_save(const gp_campaign *campaign, uint8_t *bytes, size_t capacity,
                                  size_t *size);

/**
 * Replaces the rules, the stages and the run with a snapshot's, and clears the events.
 *
 * @retval GP_STATUS_BAD_DATA  The bytes are damaged, cut short, foreign or newer.
 */
GP_API gp_status gp_campaign_load(gp_campaign *campaign, const uint8_t *bytes, size_t size,
                                  gp_error *error);

#ifdef __cplusplus
}
#endif
#endif
/** @} */
