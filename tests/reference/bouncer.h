/* One axis of a bouncing box, taken from wall to wall, one bounce at a time. */
#ifndef BOUNCER_H
#define BOUNCER_H

typedef struct bouncer {
    double place, velocity;
    double low, high; /* high is above low */
} bouncer;

/* Returns the number of bounces. */
int bouncer_step(bouncer *box, double seconds);

#endif
