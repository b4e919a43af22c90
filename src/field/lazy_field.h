/* A field that is computed only as far as it is read, for the crowd. Every answer is a function of
 * the graph, the goals and the tile alone, and never of how far the field had got.
 *
 * One that flees looks only as far from the threats as it takes to find more than GPI_FLEE_HORIZON
 * tiles. It leads out of that area if it can, and beyond it prey rest. */
#ifndef GPI_LAZY_FIELD_H
#define GPI_LAZY_FIELD_H

#include "../search/flood.h"

#include <gridplay/field.h>

enum {
    GPI_FLEE_HORIZON = 4096
};

/* Only lazy_field.c and the functions below look inside. */
typedef struct gpi_lazy_field {
    gp_tilegraph *graph;
    uint64_t revision;   /* the graph's, when the flood was last right; 0 if it must start afresh */
    uint8_t *directions; /* by tile: 1 more than that of the next step, or 0 if it is not cached */
    gpi_flood flood;
    gpi_array goals;   /* of gp_tile */
    gpi_cost *dangers; /* by tile; NULL unless it flees */
    gpi_cost farthest; /* the highest cost that was read since the flood started */
    gpi_cost expected; /* a guess at that, for the next start */
    int32_t horizon;
    bool has_dangers; /* or they are all 0 */
} gpi_lazy_field;

/* `kind` is GP_FIELD_TOWARD or GP_FIELD_FLEE. Returns a field with no goals, which keeps `graph`
 * alive, or NULL if memory runs out. It takes 27 bytes a tile, and 8 more to flee. */
gpi_lazy_field *gpi_lazy_field_create(gp_tilegraph *graph, int32_t kind);

/* Accepts NULL. */
void gpi_lazy_field_destroy(gpi_lazy_field *field);

/* Does no searching, and nothing at all if the goals are the same. Returns false, and changes
 * nothing, if memory runs out, which it never does for one goal. */
bool gpi_lazy_field_set_goals(gpi_lazy_field *field, const gp_tile *goals, int32_t count);

/* The exact cost on the graph as it is now, or GPI_NO_PATH. To learn that an open tile has no path
 * takes a flood of all the tiles that have one. */
gpi_cost gpi_lazy_field_cost(gpi_lazy_field *field, gp_tile tile);

/* Replaces GPI_FLEE_HORIZON for one field. */
static inline void gpi_lazy_field_set_horizon(gpi_lazy_field *field, int32_t horizon)
{
    field->revision = horizon == field->horizon ? field->revision : 0;
    field->horizon = horizon;
}

/* Whether a tile is known to have a path, with no more searching. */
static inline bool gpi_lazy_field_has_reached(const gpi_lazy_field *field, gp_tile tile)
{
    return field->revision == field->graph->revision && field->flood.costs[tile] != GPI_NO_PATH;
}

/* gpi_lazy_field_next, for a step that is not cached. */
gpi_link gpi_lazy_field_find_next(gpi_lazy_field *field, gp_tile tile);

/* The step that gp_field_next takes. Its tile is GP_NO_TILE where the path ends. */
static inline gpi_link gpi_lazy_field_next(gpi_lazy_field *field, gp_tile tile)
{
    const gp_tilegraph *graph = field->graph;
    int direction = field->directions[tile] - 1;
    if (direction < 0 || field->revision != graph->revision) {
        return gpi_lazy_field_find_next(field, tile);
    }
    gp_tile next = gpi_shaped_step(graph, graph->shape, tile, direction);
    return (gpi_link){gpi_graph_step_length(graph, direction) * graph->costs[next], next,
                      direction};
}

#endif
