#include "bouncer.h"

int bouncer_step(bouncer *box, double seconds)
{
    int bounces = 0;
    while (box->velocity != 0) {
        double wall = box->velocity > 0 ? box->high : box->low;
        double to_wall = (wall - box->place) / box->velocity;
        if (to_wall >= seconds) {
            break;
        }
        seconds -= to_wall;
        box->place = wall;
        box->velocity = -box->velocity;
        bounces++;
    }
    box->place += box->velocity * seconds;
    return bounces;
}
