/* Snapshots of format 1, in which targets had no height and no aim, and chasers no team. */
#include "chase.h"

typedef struct format1_chaser {
    uint64_t stream;
    gpi_moment ready;
    float term, random_chance;
    uint16_t way, target, stop_beside, has_caught;
} format1_chaser;

static const gpi_archive_field format1_chaser_fields[] = {
    GPI_FIELD(format1_chaser, stream),      GPI_FIELD(format1_chaser, ready),
    GPI_FIELD(format1_chaser, term),        GPI_FIELD(format1_chaser, random_chance),
    GPI_FIELD(format1_chaser, way),         GPI_FIELD(format1_chaser, target),
    GPI_FIELD(format1_chaser, stop_beside), GPI_FIELD(format1_chaser, has_caught)};

/* It is given the height of its target's tile. */
static gp_vec3 read_format1_point(gpi_archive *archive, const gp_tilegraph *graph, gp_tile tile)
{
    gp_vec3 point = gpi_graph_position(graph, gpi_graph_has(graph, tile) ? tile : 0);
    GPI_ARCHIVE_VALUE(archive, point.x);
    GPI_ARCHIVE_ARRAY(archive, graph->plane == GP_PLANE_XY ? &point.y : &point.z, 1);
    return point;
}

void gpi_chase_read_format1(gpi_archive *archive, gp_chase *chase)
{
    const gp_tilegraph *graph = chase->base.crowd->graph;
    for (int32_t i = 0; i < GP_MAX_CHASE_TARGETS; i++) {
        gpi_chase_target *target = &chase->targets[i];
        gpi_target_move *leg = &target->legs[1];
        GPI_ARCHIVE_VALUE(archive, target->is_present);
        GPI_ARCHIVE_VALUE(archive, target->tile);
        leg->from = read_format1_point(archive, graph, target->tile);
        leg->to = read_format1_point(archive, graph, target->tile);
        GPI_ARCHIVE_VALUE(archive, leg->start);
        GPI_ARCHIVE_VALUE(archive, leg->arrival);
        target->legs[0] = (gpi_target_move){leg->from, leg->from, leg->start, leg->start};
    }
    for (int32_t index = 0; index < chase->base.count; index++) {
        format1_chaser old = {0};
        GPI_ARCHIVE_TABLE(archive, &old, 1, format1_chaser_fields);
        gpi_archive_require(archive, (old.stop_beside | old.has_caught) <= 1, "chaser");
        *gpi_chaser_at(chase, index) =
            (gpi_chaser){.stream = old.stream,
                         .ready = old.ready,
                         .term = old.term,
                         .random_chance = old.random_chance,
                         .team = -1,
                         .way = old.way,
                         .target = old.target,
                         .flags = (old.stop_beside ? GPI_CHASER_STOPS_BESIDE : 0) |
                                  (old.has_caught ? GPI_CHASER_HAS_CAUGHT : 0)};
    }
}

void gpi_chase_resume_format1(gp_chase *chase)
{
    gp_walkers *crowd = chase->base.crowd;
    gp_chaser_def def;
    gp_chaser_def_init(&def);
    for (int32_t index = 0; index < chase->base.count; index++) {
        gp_walkers_set_team(crowd, chase->base.ids[index], def.team, 0);
        gpi_member_set_rest(crowd, gpi_behaviour_row_at(&chase->base, index),
                            gpi_chaser_at(chase, index)->ready);
    }
}
