/* Plays the scenario, by way of a save and fresh handles, and holds it to the golden hash. */
#include "../support/scenario.h"

#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    scenario game;
    scenario_create(&game, 1);
    scenario_play_until(&game, SCENARIO_FRAMES / 2);
    scenario_save save = scenario_take_save(&game);
    scenario_destroy(&game);

    scenario_create(&game, 2);
    scenario_restore(&game, save);
    scenario_play_until(&game, SCENARIO_FRAMES);
    scenario_destroy(&game);
    free(save.bytes);

    bool is_golden = game.hash == SCENARIO_HASH;
    printf("%016llx%s\n", (unsigned long long)game.hash,
           is_golden ? "" : " is not the golden hash");
    return !is_golden;
}
