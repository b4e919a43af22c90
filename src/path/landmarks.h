/* Landmarks: tiles to which every tile's distance is known. A tile that is much farther from one
 * of them than the goal is must be at least that far from the goal (Goldberg and Harrelson, 2005).
 */
#ifndef GPI_LANDMARKS_H
#define GPI_LANDMARKS_H

#include "finder.h"

enum {
    GPI_LANDMARK_COUNT = 16
};

/* A tile's distance to each landmark, in whole units. */
typedef struct gpi_bearings {
    int16_t distances[GPI_LANDMARK_COUNT];
} gpi_bearings;

typedef struct gpi_landmarks {
    gpi_bearings *bearings; /* by tile */
    gpi_cost unit;
    gpi_cost rounding; /* the most that rounding to units can add to a difference */
    int16_t symmetry;  /* -1 if each way costs the same as the way back, or else 0 */
} gpi_landmarks;

/* The finder's landmarks, or NULL if it has none or an edit may have made a way cheaper than they
 * say. Ask once for each search. */
const gpi_landmarks *gpi_landmarks_in_force(gp_pathfinder *finder);

/* Never more than the cost from `tile` to `goal`, and may be negative. It is rounded, so across a
 * link it can fall by up to `rounding` more than the link costs: a search must be ready to reach a
 * tile again more cheaply. */
static inline gpi_cost gpi_landmarks_bound(const gpi_landmarks *landmarks, gp_tile tile,
                                           gp_tile goal)
{
    const int16_t *here = landmarks->bearings[tile].distances;
    const int16_t *there = landmarks->bearings[goal].distances;
    int16_t most = 0;
    for (int i = 0; i < GPI_LANDMARK_COUNT; i++) {
        int16_t ahead = (int16_t)(here[i] - there[i]);
        int16_t behind = (int16_t)(-ahead & landmarks->symmetry);
        int16_t gap = (int16_t)(ahead > behind ? ahead : behind);
        most = (int16_t)(gap > most ? gap : most);
    }
    return most * landmarks->unit - landmarks->rounding;
}

#endif
