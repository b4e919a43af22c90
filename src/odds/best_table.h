/* Bounds on the odds of best play, for every position of a duel.
 *
 * Each side's HP is cut into cells. The hero's chance never falls as its own HP rises or as the
 * monster's falls, so a game in which every position is moved to the worst corner of its cell gives
 * a lower bound, and one that moves it to the best corner an upper bound. That holds however the
 * cells are cut; cutting them well only brings the bounds together. */
#ifndef GPI_BEST_TABLE_H
#define GPI_BEST_TABLE_H

#include "solver.h"

enum {
    GPI_MAX_HP_CELLS = 1 << 19 /* on an axis */
};

/* Cell 0 is death. Cell i holds the HP above edges[i - 1], up to and including edges[i]. */
typedef struct gpi_hp_axis {
    gpi_hp *edges;
    int32_t count; /* of cells, death included */
} gpi_hp_axis;

static inline int32_t gpi_hp_axis_find(const gpi_hp_axis *axis, gpi_hp hp)
{
    int32_t first = 0;
    for (int32_t span = axis->count; span > 1; span -= span / 2) {
        first += axis->edges[first + span / 2 - 1] < hp ? span / 2 : 0;
    }
    return first;
}

static inline gpi_hp gpi_hp_axis_top(const gpi_hp_axis *axis)
{
    return axis->edges[axis->count - 1];
}

/* One outcome of one action that has a chance of happening. */
typedef struct gpi_branch {
    int32_t action;
    double chance;
    bool heals;
    const gpi_hits *dealt;
    const gpi_hits *taken;
} gpi_branch;

/* The hero's HP after a branch in which it takes the given hit. */
static inline gpi_hp gpi_branch_hp(const gpi_branch *branch, const gpi_fight *fight, gpi_hp hp,
                                   int32_t hit)
{
    return (branch->heals ? gpi_fight_heal(fight, hp) : hp) - branch->taken->damage[hit];
}

/* A fight's rules as lists of chances. It points into itself, and so is never copied. */
typedef struct gpi_fight_model {
    const gpi_fight *fight;
    gpi_hits hits[GPI_STRIKE_COUNT];
    gpi_branch branches[2 * GPI_FIGHT_ACTIONS];
    int32_t branch_count;
    int32_t dealt_count; /* the hits that all the branches may deal */
    int32_t taken_count; /* and take */
} gpi_fight_model;

void gpi_fight_model_init(gpi_fight_model *model, const gpi_fight *fight);

/* The cells that one solution is worked out on. */
typedef struct gpi_hp_cells {
    gpi_hp_axis hero;    /* up to its maximum; cut short past a count of GPI_MAX_HP_CELLS */
    gpi_hp_axis monster; /* up to its HP at the start; each of its cells is a row of the hero's */
    int32_t window;      /* the most rows that one hit spans, both ends counted */
} gpi_hp_cells;

/* Makes the finest cells about a `fineness`th of the whole. Returns whether it had memory. The
 * caller releases both axes' edges either way. */
bool gpi_cells_cut(gpi_hp_cells *cells, const gpi_fight_model *model, int32_t fineness,
                   const gp_allocator *allocator);

enum {
    GPI_LOW_BOUND,
    GPI_HIGH_BOUND
};

/* What is kept of a solution. Zeroed, it is a table that knows nothing. */
typedef struct gpi_odds_table {
    gpi_hp_axis hero;
    gpi_hp_axis monster;
    int32_t stride; /* so many of the hero's cells in the solution make one here */
    double *bounds[2];
    uint8_t *actions; /* that earn the lower bound */
    gpi_hp_pair start;
    gp_advice opening; /* for the start, from its own cell in the solution */
} gpi_odds_table;

/* Fills in one bound of a table that has its axes and its room, starting from a coarser one. */
gp_status gpi_table_fill(gpi_odds_table *table, int bound, const gpi_odds_table *coarse,
                         const gpi_hp_cells *cells, const gpi_fight_model *model,
                         gpi_effort *effort);

/* Solves a fight, and sets the table's opening. Where attacking does as well as a solution can
 * promise, the table has no entries, which says to attack; but `is_for_lookups` keeps any solution
 * that meets the tolerance. The caller releases `table`, whatever the status. */
gp_status gpi_best_play(gpi_odds_table *table, const gpi_fight *fight, gpi_effort effort,
                        bool is_for_lookups);

gp_advice gpi_table_advise(const gpi_odds_table *table, gpi_hp_pair position);

/* Leaves it zeroed. */
void gpi_table_release(gpi_odds_table *table, const gp_allocator *allocator);

#endif
