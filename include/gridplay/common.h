/**
 * @file
 * @defgroup common common.h
 * What every header shares: the version, statuses, errors, vectors, ids and the allocator.
 *
 * @code
 * gp_grid_def def;
 * gp_grid_def_init(&def);
 * def.width = -3;
 *
 * gp_tilegraph *graph;
 * gp_error error;
 * gp_status status = gp_tilegraph_create_grid(&def, &graph, &error);
 * if (status < 0) {
 *     printf("%s: %s\n", gp_status_text(status), error.message);
 * }
 * @endcode
 *
 * These hold for every call, and are not repeated on each:
 * - A bad argument (NULL, NaN, a tile out of range, a removed id) gets
 *   ::GP_STATUS_INVALID_ARGUMENT, or from a plain read a neutral value.
 * - A call that allocates may return ::GP_STATUS_OUT_OF_MEMORY.
 * - A call that fails changes nothing. A failed `_create` sets its handle to NULL.
 * - Definitions, options and arrays are copied: the caller keeps its own.
 * - Separate handles are independent, and one thread at a time uses each.
 * @{
 */
#ifndef GRIDPLAY_COMMON_H
#define GRIDPLAY_COMMON_H

#include <stddef.h>
#include <stdint.h>

/** Marks a public function. Define `GP_EXPORT` only when compiling the shared library itself. */
#if defined(GP_EXPORT) && defined(_WIN32)
#define GP_API __declspec(dllexport)
#elif defined(GP_EXPORT)
#define GP_API __attribute__((visibility("default")))
#else
#define GP_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

#define GP_VERSION_MAJOR 2 /**< Changes, with the SONAME, when a struct or a call does. */
#define GP_VERSION_MINOR 0 /**< Changes when calls are added. */
#define GP_VERSION_PATCH 0 /**< Changes with fixes. */

/** Returns the version of the library that is running: major * 10000 + minor * 100 + patch. */
GP_API int32_t gp_version(void);

/** 0 is success, a positive value is an ordinary "no", a negative one is a mistake or a failure. */
typedef int32_t gp_status;

/** The values of ::gp_status. */
enum {
    GP_STATUS_OK = 0,                /**< Done. */
    GP_STATUS_UNREACHABLE = 1,       /**< No path exists. */
    GP_STATUS_START_BLOCKED = 2,     /**< The start is solid. */
    GP_STATUS_GOAL_BLOCKED = 3,      /**< The goal is solid. */
    GP_STATUS_IMPOSSIBLE = 4,        /**< Proved: nothing meets the request. */
    GP_STATUS_OVER_BUDGET = 5,       /**< Stopped without an answer either way. */
    GP_STATUS_PARTIAL = 6,           /**< The result comes as near as it can, and falls short. */
    GP_STATUS_INVALID_ARGUMENT = -1, /**< An argument or a field is missing or out of range. */
    GP_STATUS_BAD_DATA = -2,         /**< A text or a snapshot cannot be read. */
    GP_STATUS_TOO_LARGE = -3,        /**< Past one of the `GP_MAX_` limits, or a capacity. */
    GP_STATUS_OUT_OF_MEMORY = -4     /**< The allocator returned NULL. */
};

/** Returns a few English words for any status. They last as long as the program. */
GP_API const char *gp_status_text(gp_status status);

/** The last argument of each call that reads a definition, a text or a snapshot. May be NULL. */
typedef struct gp_error {
    char message[160]; /**< Set when the call is refused: names the field, or line and column. */
} gp_error;

/** A point or a direction in a plane. */
typedef struct gp_vec2 {
    float x; /**< World units. */
    float y; /**< World units. */
} gp_vec2;

/** A point or a direction in space. */
typedef struct gp_vec3 {
    float x; /**< World units. */
    float y; /**< World units. */
    float z; /**< World units. */
} gp_vec3;

/** A tile of a graph, from 0. On a grid it is row * width + column. */
typedef int32_t gp_tile;

/** A body or an agent. Always above 0; a removed one's id is refused. */
typedef int32_t gp_id;

#define GP_NO_TILE (-1)      /**< Stands where there is no tile. */
#define GP_NO_ID (-1)        /**< Stands where there is no body or agent. */
#define GP_MAX_CROWD 1048576 /**< The most bodies or agents that one handle holds. */

/** The default of a speed or a range that follows the size of a tile, as its field describes. */
#define GP_AUTO (-1000000000)

/**
 * Returns the size in bytes of the snapshot that @p bytes start with, so that several can lie end
 * to end in one file. If they start with no whole snapshot it returns @p size, and `_load` says
 * why.
 */
GP_API size_t gp_snapshot_size(const uint8_t *bytes, size_t size);

/** Where memory comes from. A definition points to one, or to NULL for `malloc` and `free`. */
typedef struct gp_allocator {
    /** Returns @p size bytes, aligned as `malloc` aligns them, or NULL. @p size is never 0. */
    void *(*allocate)(void *context, size_t size);
    /** Takes back what `allocate` gave. @p memory is never NULL. */
    void (*release)(void *context, void *memory);
    void *context; /**< Passed to both. It must outlive the handles that use it. */
} gp_allocator;

#ifdef __cplusplus
}
#endif
#endif
/** @} */
