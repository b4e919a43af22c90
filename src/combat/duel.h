/* A duel's insides, for the campaign that holds one. */
#ifndef GPI_DUEL_H
#define GPI_DUEL_H

#include "fight.h"

/* The longest turn: a parry, its hit, a death, the reward and the levels. */
enum {
    GPI_MAX_FIGHT_EVENTS = 5
};

struct gp_duel {
    gp_combat_rules rules;
    gp_fighter fighters[2]; /* by side */
    int32_t turns;
    gpi_fight fight; /* worked out from the above when the duel starts or is loaded */
    gp_fight_event events[GPI_MAX_FIGHT_EVENTS];
    int32_t event_count;
    gp_allocator allocator;
};

/* Sets the duel's hero, as it is, against a new monster. */
void gpi_duel_start(gp_duel *duel, const gp_fighter *monster);

int32_t gpi_duel_state(const gp_duel *duel);

/* Takes a gp_duel, and leaves its allocator alone. */
void gpi_duel_transfer(gpi_archive *archive, void *handle);

/* Checks all but the allocator. */
gp_status gpi_campaign_def_check(const gp_campaign_def *def, gp_error *error);

#endif
