/**
 * @file
 * @defgroup sight sight.h
 * Line of sight and field of view.
 * @{
 */
#ifndef GRIDPLAY_SIGHT_H
#define GRIDPLAY_SIGHT_H

#include "tilegraph.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Returns 1 if nothing opaque stands between two tiles, or else 0. The same both ways. */
GP_API int32_t gp_sight_is_clear(const gp_tilegraph *graph, gp_tile from, gp_tile to);

#ifdef __cplusplus
}
#endif
#endif
/** @} */
