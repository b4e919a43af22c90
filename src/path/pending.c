/* Leaves every query to the general search, until jump search and landmarks take its place. */
#include "jump.h"
#include "landmarks.h"

bool gpi_jump_reserve(gp_pathfinder *finder)
{
    return finder != NULL;
}

gp_status gpi_jump_find(gp_pathfinder *finder, gp_tile start, gp_tile goal, int32_t budget,
                        gpi_cost max_cost, gp_path *path)
{
    (void)finder, (void)start, (void)goal, (void)budget, (void)max_cost, (void)path;
    return GP_STATUS_TOO_LARGE;
}

const gpi_landmarks *gpi_landmarks_in_force(gp_pathfinder *finder)
{
    (void)finder;
    return NULL;
}
