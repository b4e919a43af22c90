/* Fills in one bound of a table, by value iteration.
 *
 * The monster never heals, so rows are solved from its weakest up, and a turn that hurts it leads
 * to a row that is done. The other turns stay in the row, and go round in circles: dodge, heal, be
 * hit. Sweeps along the row settle those. The lower bound starts at 0 and only rises, the upper one
 * starts at the row before and only falls, so both are right whenever the sweeps stop. */
#include "best_table.h"

/* Another action must beat attacking by this factor, or it would drag a fight out for nothing. */
#define WORTH_THE_TURN (1 + 1e-7)

/* Smaller chances are rounded, away from the truth, before they turn subnormal and slow. */
#define FAINT 1e-100

enum {
    PLAIN_SWEEP_STEPS = 8 /* more for each cell, in a sweep that has no code of its own */
};

/* A turn that stays in the row. */
typedef struct loop {
    double chance;
    const int32_t *leads_to; /* by the hero's cell */
} loop;

/* An action, in the row that is being solved. */
typedef struct move {
    double leaving; /* its chance of hurting the monster enough to leave the row */
    double *gains;  /* by cell: its chance of doing so, and then winning */
    loop *loops;
    int32_t loop_count;
} move;

typedef struct filler {
    gpi_table *table;
    const gpi_table *coarse;
    const gpi_cells *cut;
    const gpi_model *model;
    gpi_effort *effort;
    int bound;
    int32_t cells;     /* in a row */
    double *rows;      /* a ring of the last few */
    int32_t *leads_to; /* for each hit that each branch may take, a row of cells */
    double *mixture;   /* a row of room */
    loop *loops;
    move moves[GPI_MOVE_COUNT];
} filler;

static gpi_hp corner(const gpi_axis *axis, int32_t cell, bool is_top)
{
    return is_top ? axis->edges[cell] : axis->edges[cell - 1] + 1;
}

static double *row_of(const filler *work, int32_t row)
{
    return work->rows + (size_t)(row % work->cut->window) * (size_t)work->cells;
}

static void map_hero(filler *work)
{
    const gpi_axis *axis = &work->cut->hero;
    const gpi_fight *fight = work->model->fight;
    int32_t *leads_to = work->leads_to;
    for (int32_t i = 0; i < work->model->branch_count; i++) {
        const gpi_branch *branch = &work->model->branches[i];
        for (int32_t hit = 0; hit < branch->taken->count; hit++, leads_to += work->cells) {
            int32_t to = 0;
            for (int32_t cell = 1; cell < work->cells; cell++) {
                gpi_hp hp = corner(axis, cell, work->bound == GPI_HIGH);
                gpi_hp after = gpi_branch_hp(branch, fight, hp, hit);
                while (axis->edges[to] < after) {
                    to++;
                }
                /* A dodge that heals nothing, as at full health, is ruled out. So neither the upper
                 * bound nor the advice rests on a circle of dodges. */
                bool is_idle = branch->action == GP_ACTION_DODGE && gpi_fight_heal(fight, hp) == hp;
                leads_to[cell] = is_idle ? 0 : to;
            }
        }
    }
}

/* The chances of what a strike does to the monster. */
typedef struct fates {
    double kills;
    double hurts; /* it lives, in a row that is done */
    double stays;
} fates;

/* If it may hurt, leaves in `mixture` the rows that it leads to, each times its chance. */
static fates deal(filler *work, const gpi_hits *dealt, int32_t row)
{
    const gpi_axis *axis = &work->cut->monster;
    gpi_hp hp = corner(axis, row, work->bound == GPI_LOW);
    int32_t cells = work->cells;
    double *mixture = work->mixture;
    fates fate = {0};
    for (int32_t hit = 0; hit < dealt->count; hit++) {
        int32_t to = gpi_axis_find(axis, hp - dealt->damage[hit]);
        double chance = dealt->chance[hit];
        if (to == 0) {
            fate.kills += chance;
        } else if (to == row) {
            fate.stays += chance;
        } else {
            if (fate.hurts == 0) {
                memset(mixture, 0, (size_t)cells * sizeof *mixture);
            }
            const double *done = row_of(work, to);
            for (int32_t cell = 1; cell < cells; cell++) {
                mixture[cell] += chance * done[cell];
            }
            fate.hurts += chance;
        }
    }
    return fate;
}

static void add_branch(filler *work, const gpi_branch *branch, const int32_t *leads_to, int32_t row)
{
    move *action = &work->moves[branch->action];
    int32_t cells = work->cells;
    double *gains = action->gains;
    fates fate = deal(work, branch->dealt, row);
    action->leaving += branch->chance * (fate.kills + fate.hurts);
    for (int32_t cell = 1; cell < cells && fate.kills > 0; cell++) {
        gains[cell] += branch->chance * fate.kills;
    }
    for (int32_t hit = 0; hit < branch->taken->count; hit++, leads_to += cells) {
        double chance = branch->chance * branch->taken->chance[hit];
        for (int32_t cell = 1; cell < cells && fate.hurts > 0; cell++) {
            gains[cell] += chance * work->mixture[leads_to[cell]];
        }
        if (fate.stays > 0) {
            action->loops[action->loop_count++] = (loop){chance * fate.stays, leads_to};
        }
    }
}

static void prepare_moves(filler *work, int32_t row)
{
    for (int32_t i = 0; i < GPI_MOVE_COUNT; i++) {
        move *action = &work->moves[i];
        action->leaving = 0;
        action->loop_count = 0;
        memset(action->gains, 0, (size_t)work->cells * sizeof *action->gains);
    }
    const int32_t *leads_to = work->leads_to;
    for (int32_t i = 0; i < work->model->branch_count; i++) {
        const gpi_branch *branch = &work->model->branches[i];
        add_branch(work, branch, leads_to, row);
        leads_to += (size_t)branch->taken->count * (size_t)work->cells;
    }
}

GPI_INLINE double worth(const move *action, int32_t loop_count, const double *chances, int32_t cell)
{
    double gain = action->gains[cell];
    for (int32_t i = 0; i < loop_count; i++) {
        gain += action->loops[i].chance * chances[action->loops[i].leads_to[cell]];
    }
    return gain;
}

static inline double greater(double a, double b)
{
    return a > b ? a : b;
}

/* Downward, so that a run of heals takes one sweep. Returns the greatest change. `is_usual` says
 * that an attack has no loops, a dodge two and a parry one. */
GPI_INLINE double sweep_with(const filler *work, bool is_usual, int bound, double *restrict chances)
{
    const move *attack = &work->moves[GP_ACTION_ATTACK];
    const move *dodge = &work->moves[GP_ACTION_DODGE];
    const move *parry = &work->moves[GP_ACTION_PARRY];
    double greatest = 0;
    for (int32_t cell = work->cells - 1; cell > 0; cell--) {
        double best = worth(attack, is_usual ? 0 : attack->loop_count, chances, cell);
        best = greater(best, worth(parry, is_usual ? 1 : parry->loop_count, chances, cell));
        best = greater(best, worth(dodge, is_usual ? 2 : dodge->loop_count, chances, cell));
        double before = chances[cell];
        bool improves = bound == GPI_LOW ? best > before : best < before;
        chances[cell] = improves ? best : before;
        greatest = greater(bound == GPI_LOW ? best - before : before - best, greatest);
    }
    return greatest;
}

/* Most of the time goes here, so a boss with no spread and no doubles gets code of its own. */
static double sweep(const filler *work, double *chances)
{
    const move *moves = work->moves;
    if (moves[GP_ACTION_ATTACK].loop_count != 0 || moves[GP_ACTION_DODGE].loop_count != 2 ||
        moves[GP_ACTION_PARRY].loop_count != 1) {
        gpi_effort_spend(work->effort, (int64_t)PLAIN_SWEEP_STEPS * work->cells);
        return sweep_with(work, false, work->bound, chances);
    }
    return work->bound == GPI_LOW ? sweep_with(work, true, GPI_LOW, chances)
                                  : sweep_with(work, true, GPI_HIGH, chances);
}

/* Starts a row from what the coarser table knew of it, and the upper bound also from the row
 * before. Where the monster cannot be hurt there is no hope. */
static void start_row(const filler *work, int32_t row, bool can_hurt)
{
    const gpi_table *coarse = work->coarse;
    bool is_low = work->bound == GPI_LOW;
    double *chances = row_of(work, row);
    if (is_low || !can_hurt) {
        memset(chances, 0, (size_t)work->cells * sizeof *chances);
    } else {
        memcpy(chances, row_of(work, row - 1), (size_t)work->cells * sizeof *chances);
    }
    if (!coarse->actions) {
        return;
    }
    size_t old_row =
        (size_t)gpi_axis_find(&coarse->monster, corner(&work->cut->monster, row, is_low));
    const double *known = coarse->bounds[work->bound] + old_row * (size_t)coarse->hero.count;
    int32_t old = 0;
    for (int32_t cell = 1; cell < work->cells; cell++) {
        while (coarse->hero.edges[old] < corner(&work->cut->hero, cell, !is_low)) {
            old++;
        }
        chances[cell] = is_low || known[old] < chances[cell] ? known[old] : chances[cell];
    }
}

static gp_status settle_row(filler *work, int32_t row)
{
    prepare_moves(work, row);
    int64_t steps = GPI_MOVE_COUNT;
    double leaving = 0;
    for (int32_t i = 0; i < GPI_MOVE_COUNT; i++) {
        steps += work->moves[i].loop_count;
        leaving += work->moves[i].leaving;
    }
    int64_t preparing = 2 * steps + work->model->dealt_count + work->model->taken_count;
    gpi_effort_spend(work->effort, preparing * work->cells);
    start_row(work, row, leaving > 0);
    /* What is left unsettled adds up over the rows, and should be small beside a cell's worth. */
    double settled = 2.0 / work->cells / work->cut->monster.count;
    double *chances = row_of(work, row);
    do {
        if (!gpi_effort_spend(work->effort, steps * work->cells)) {
            return GP_STATUS_OVER_BUDGET;
        }
    } while (sweep(work, chances) > settled);
    double faint = work->bound == GPI_LOW || leaving == 0 ? 0 : FAINT;
    for (int32_t cell = 1; cell < work->cells; cell++) {
        chances[cell] = chances[cell] < FAINT ? faint : chances[cell];
    }
    return GP_STATUS_OK;
}

static uint8_t best_action(const filler *work, const double *chances, int32_t cell)
{
    uint8_t action = GP_ACTION_ATTACK;
    double best = 0;
    for (int i = 0; i < GPI_MOVE_COUNT; i++) {
        double gain = worth(&work->moves[i], work->moves[i].loop_count, chances, cell);
        if (gain > best * WORTH_THE_TURN) {
            best = gain;
            action = (uint8_t)i;
        }
    }
    return action;
}

/* Each of the table's cells gets the worst, or the best, of those that it joins. */
static void keep_row(const filler *work, int32_t row)
{
    gpi_table *table = work->table;
    const double *chances = row_of(work, row);
    size_t first = (size_t)row * (size_t)table->hero.count;
    for (int32_t kept = 1; kept < table->hero.count; kept++) {
        int32_t cell = gpi_min(kept * table->stride, work->cells - 1);
        if (work->bound == GPI_LOW) {
            cell = (kept - 1) * table->stride + 1;
            table->actions[first + kept] = best_action(work, chances, cell);
        }
        table->bounds[work->bound][first + kept] = chances[cell];
    }
}

/* The last row is the one that the fight starts in. */
static void keep_opening(const filler *work)
{
    gp_advice *opening = &work->table->opening;
    const double *chances = row_of(work, work->cut->monster.count - 1);
    int32_t cell = gpi_axis_find(&work->cut->hero, work->table->start.hero);
    if (work->bound == GPI_LOW) {
        opening->action = best_action(work, chances, cell);
        opening->odds.low = chances[cell];
    } else {
        opening->odds.high = chances[cell];
    }
}

static gp_status fill_rows(filler *work)
{
    for (int32_t i = 0; i < GPI_MOVE_COUNT; i++) {
        work->moves[i].gains = work->mixture + (size_t)(i + 1) * (size_t)work->cells;
        work->moves[i].loops = work->loops + i * work->model->taken_count;
    }
    map_hero(work);
    for (int32_t cell = 1; cell < work->cells; cell++) {
        row_of(work, 0)[cell] = 1;
    }
    for (int32_t row = 1; row < work->cut->monster.count; row++) {
        gp_status status = settle_row(work, row);
        if (status != GP_STATUS_OK) {
            return status;
        }
        keep_row(work, row);
    }
    keep_opening(work);
    return GP_STATUS_OK;
}

gp_status gpi_table_fill(gpi_table *table, int bound, const gpi_table *coarse,
                         const gpi_cells *cells, const gpi_model *model, gpi_effort *effort)
{
    const gp_allocator *allocator = &effort->allocator;
    size_t length = (size_t)cells->hero.count;
    size_t taken = (size_t)model->taken_count;
    filler work = {.table = table,
                   .coarse = coarse,
                   .cut = cells,
                   .model = model,
                   .effort = effort,
                   .bound = bound,
                   .cells = cells->hero.count};
    work.rows = gpi_allocate(allocator, (size_t)cells->window * length, sizeof *work.rows);
    work.leads_to = gpi_allocate(allocator, taken * length, sizeof *work.leads_to);
    work.mixture = gpi_allocate(allocator, (1 + GPI_MOVE_COUNT) * length, sizeof *work.mixture);
    work.loops = gpi_allocate(allocator, GPI_MOVE_COUNT * taken, sizeof *work.loops);
    bool has_room = work.rows && work.leads_to && work.mixture && work.loops;
    gp_status status = has_room ? fill_rows(&work) : GP_STATUS_OUT_OF_MEMORY;
    gpi_release(allocator, work.rows);
    gpi_release(allocator, work.leads_to);
    gpi_release(allocator, work.mixture);
    gpi_release(allocator, work.loops);
    return status;
}
