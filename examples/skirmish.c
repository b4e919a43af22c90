/* A turn-based tactics game: two squads fight across a river.
 *
 * Each kind of unit is a profile on one graph, and a movement range is a field on that profile's
 * view. An order is a tile to move to and perhaps an enemy to strike. One function, plan(), works
 * it out for the player's cursor and for the computer alike. */
#include "support/options.h"
#include "support/terminal.h"

#include <gridplay/gridplay.h>
#include <math.h>

enum { WIDTH = 17, HEIGHT = 13, TILES = WIDTH * HEIGHT, UNITS = 12, LAST_TURN = 20 };
enum { GRASS, FOREST, FORD, RIVER, WALL };
enum { SPEARMAN, ARCHER, KNIGHT, GRIFFIN, OGRE };

/* Blue starts in the west. The ogre is too wide for the bridges, and must take the ford. */
static const char map[] = "....^...~~..^^...\n"
                          "..G.^.#.....#..K.\n"
                          "......#.~~..#....\n"
                          "...S..^.~~.^..S..\n"
                          ".A....^^~~.^^....\n"
                          "....#..,,,....O..\n"
                          ".O..#..,,,..#....\n"
                          ".......,,,..#....\n"
                          "....^^.~~^^....A.\n"
                          "..S..^.~~.^..S...\n"
                          "....#..~~.#......\n"
                          ".K..#.....#.^.G..\n"
                          "...^^..~~...^....\n";

static const struct kind {
    const char *name, *about;
    int32_t move, size, min_range, max_range, hp, attack;
    int prey;            /* the kind that it hits twice as hard */
    uint8_t costs[WALL]; /* by terrain; 0 bars it */
} kinds[] = {
    {"Spearman", "Double against knights", 4, 1, 1, 1, 26, 8, KNIGHT, {1, 1, 2, 0}},
    {"Archer", "Double against griffins", 4, 1, 2, 4, 16, 7, GRIFFIN, {1, 1, 2, 0}},
    {"Knight", "Double against archers", 7, 1, 1, 1, 24, 8, ARCHER, {1, 3, 2, 0}},
    {"Griffin", "Flies, and ignores zones", 6, 1, 1, 1, 20, 9, -1, {1, 1, 1, 1}},
    {"Ogre", "Takes 2 by 2 tiles", 4, 2, 1, 1, 44, 12, -1, {1, 2, 1, 0}},
};

typedef struct unit {
    gp_tile tile; /* of an ogre, the north-west one */
    int kind;
    bool is_red, is_done;
    gp_fighter fighter;
    gp_field *range;    /* where it can move this turn */
    gp_field *approach; /* how far each tile is from one where it could attack */
} unit;

typedef struct order {
    unit *who, *target; /* `who` is NULL if there is no such order */
    gp_tile to;
    gp_forecast blow, counter;
    double danger; /* the HP that it could lose there on the enemy's turn */
    double score;  /* how much the computer likes it */
} order;

static bool is_auto;
static gp_rng *rng;
static gp_tilegraph *graph;
static struct state {
    int turn;
    unit units[UNITS], *chosen; /* the one that the player is giving an order */
    uint8_t dice[64];           /* a snapshot of the generator, for undo */
    size_t dice_size;
} now = {.turn = 1}, past[LAST_TURN * UNITS];
static int past_count;

#define FOR_LIVING(u)                                            \
    for (unit * (u) = now.units; (u) < now.units + UNITS; (u)++) \
        if ((u)->fighter.hp > 0)

/* ---- Setting up ---- */

/* Its kind's profile gives it a view: the map as that sort of unit finds it. */
static void add_unit(unit *u, int kind, gp_tile tile)
{
    const struct kind *k = &kinds[kind];
    *u = (unit){.tile = tile, .kind = kind, .is_red = tile % WIDTH > WIDTH / 2};
    u->fighter = (gp_fighter){.hp = k->hp, .max_hp = k->hp, .attack = k->attack, .miss_chance = 5};
    check(gp_field_create(gp_tilegraph_view(graph, 1 + kind), &u->range), NULL);
    check(gp_field_create(gp_tilegraph_view(graph, 1 + kind), &u->approach), NULL);
}

static void create_game(uint64_t seed)
{
    static const gp_legend_entry legend[] = {
        {'.', .terrain = GRASS},       {'^', .terrain = FOREST},
        {',', .terrain = FORD},        {'~', .terrain = RIVER},
        {'S', .marker = 1 + SPEARMAN}, {'A', .marker = 1 + ARCHER},
        {'K', .marker = 1 + KNIGHT},   {'G', .marker = 1 + GRIFFIN},
        {'O', .marker = 1 + OGRE},     {'#', .terrain = WALL, .solid = 1, .opaque = 1}};
    gp_grid_def grid = {.tile_size = 1, .legend = legend, .legend_count = 10};
    check(gp_tilegraph_create_from_text(&grid, map, sizeof map - 1, &graph, NULL), NULL);
    for (int kind = SPEARMAN; kind <= OGRE; kind++) {
        const struct kind *k = &kinds[kind];
        gp_profile_def def = {.costs = k->costs, .cost_count = WALL, .size = k->size};
        def.flies = kind == GRIFFIN;
        check(gp_tilegraph_add_profile(graph, &def, &(int32_t){0}, NULL), NULL); /* 1, 2, ... */
    }
    for (gp_tile tile = 0, count = 0; tile < TILES; tile++) {
        int marker = gp_tilegraph_value(graph, GP_LAYER_MARKER, tile);
        if (marker) {
            add_unit(&now.units[count++], marker - 1, tile);
        }
    }
    check(gp_rng_create(seed, &rng), NULL);
}

/* ---- Where units can go ---- */

/* Lists the tiles on which `u` would be so many steps from another unit, or only from an enemy. */
static int32_t list_near(const unit *u, int32_t steps, bool only_enemies, gp_tile tiles[TILES])
{
    int32_t count = 0;
    FOR_LIVING (other) {
        int32_t more = 0;
        if (only_enemies ? other->is_red != u->is_red : other != u) {
            check(gp_tilegraph_unit_within(graph, other->tile, kinds[other->kind].size,
                                           kinds[u->kind].size, steps, steps, tiles + count,
                                           TILES - count, &more),
                  NULL);
        }
        count += more;
    }
    return count;
}

/* Nobody passes through a unit, or on past a tile beside an enemy: its zone of control. */
static void find_ranges(void)
{
    FOR_LIVING (u) {
        gp_tile avoid[TILES];
        gp_tile stops[TILES];
        gp_field_options options = {.kind = GP_FIELD_OUTWARD, .avoid = avoid, .stops = stops};
        options.max_distance = kinds[u->kind].move;
        options.avoid_count = list_near(u, 0, false, avoid);
        options.stop_count = u->kind == GRIFFIN ? 0 : list_near(u, 1, true, stops);
        check(gp_field_compute(u->range, &u->tile, 1, &options), NULL);

        gp_tile goals[TILES];
        int32_t count = list_near(u, kinds[u->kind].min_range, true, goals);
        check(gp_field_compute(u->approach, goals, count, NULL), NULL);
    }
}

/* ---- What an order would do ---- */

/* The tile that `u` on `from` would hit of a target on `at`, or GP_NO_TILE if it has no shot. */
static gp_tile aim(const unit *u, gp_tile from, const unit *target, gp_tile at)
{
    const struct kind *k = &kinds[u->kind];
    int32_t size = kinds[target->kind].size;
    int32_t steps = gp_tilegraph_unit_steps(graph, from, k->size, at, size);
    for (int i = 0; steps >= k->min_range && steps <= k->max_range && i < size * size; i++) {
        gp_tile part = at + i / size * WIDTH + i % size;
        if (steps == 1 || gp_sight_is_clear(graph, from, part)) {
            return part;
        }
    }
    return GP_NO_TILE;
}

/* `u` with its bonus against this target, less the target's cover: for forecasts and for blows. */
static gp_fighter attacker(const unit *u, const unit *target, gp_tile at)
{
    gp_fighter fighter = u->fighter;
    bool is_in_forest = gp_tilegraph_value(graph, GP_LAYER_TERRAIN, at) == FOREST;
    fighter.attack *= kinds[u->kind].prey == target->kind ? 2 : 1;
    fighter.miss_chance += is_in_forest && target->kind < GRIFFIN ? 30 : 0;
    return fighter;
}

static gp_forecast forecast(const unit *u, gp_tile from, const unit *target, gp_tile at)
{
    gp_forecast result = {0};
    if (u->is_red != target->is_red && aim(u, from, target, at) != GP_NO_TILE) {
        gp_fighter fighter = attacker(u, target, at);
        check(gp_fighter_forecast(&target->fighter, NULL, &fighter, &result, NULL), NULL);
    }
    return result;
}

static double worth(gp_forecast blow)
{
    return (blow.hit_chance * blow.mean_damage + 12 * blow.kill_chance) / 100;
}

/* Moving to `to`, with the best attack from there; or with that on `wanted`, if it is in reach. */
static order plan(unit *u, gp_tile to, const unit *wanted)
{
    if (!u || isinf(gp_field_distance(u->range, to))) {
        return (order){.score = -INFINITY};
    }
    order o = {u, .to = to};
    FOR_LIVING (other) {
        gp_forecast blow = forecast(u, to, other, other->tile);
        gp_forecast counter = forecast(other, other->tile, u, to);
        double gain = worth(blow) - 0.6 * worth(counter) * (1 - blow.kill_chance / 100);
        gain += other == wanted ? 100 : 0;
        if (blow.hit_chance > 0 && (!o.target || gain > o.score)) {
            o = (order){u, other, to, blow, counter, o.danger, gain};
        }
        int32_t count;
        const gp_tile *range = gp_field_tiles(other->range, &count);
        double threat = 0;
        for (int32_t i = 0; i < count && threat == 0; i++) {
            threat = forecast(other, range[i], u, to).mean_damage;
        }
        o.danger += threat;
    }
    double caution = 2.0 / (2 + now.turn * now.turn); /* it fades, or the two would never meet */
    o.score -= caution * o.danger + 0.5 * fmin(gp_field_distance(u->approach, to), 50);
    return o;
}

static order best_plan(unit *u, const unit *wanted)
{
    order best = {.score = -INFINITY};
    for (gp_tile tile = 0; tile < TILES; tile++) {
        order next = plan(u, tile, wanted);
        best = next.score > best.score ? next : best;
    }
    return best;
}

/* ---- The screen. A tile is three columns wide: a unit's letter and its HP. ---- */

static unit *unit_on(gp_tile tile)
{
    FOR_LIVING (u) {
        if (gp_tilegraph_unit_steps(graph, u->tile, kinds[u->kind].size, tile, 1) == 0) {
            return u;
        }
    }
    return NULL;
}

static void draw_tile(gp_tile tile, int style)
{
    static const char *const glyphs[] = {" · ", " ▲ ", "░░░", "~~~", "▓▓▓"};
    static const int colours[] = {GREY, GREEN, CYAN, BLUE, GREY};
    int terrain = gp_tilegraph_value(graph, GP_LAYER_TERRAIN, tile);
    int x = 1 + 3 * (tile % WIDTH);
    int y = 2 + tile / WIDTH;
    terminal_print(x, y, style | colours[terrain], "%s", glyphs[terrain]);
    const unit *u = unit_on(tile);
    if (u) {
        style |= u->is_red ? RED | BOLD : u->is_done ? GREY : CYAN | BOLD;
        int letter = kinds[u->kind].name[0] + (u->is_red ? 'a' - 'A' : 0);
        terminal_print(x, y, style, tile == u->tile ? "%c%-2g" : "███", letter, u->fighter.hp);
    }
}

static void draw_unit(int y, const unit *u, gp_forecast blow)
{
    if (!u) {
        return;
    }
    const struct kind *k = &kinds[u->kind];
    terminal_print(54, y, (u->is_red ? RED : CYAN) | BOLD, "%s, %g of %d HP", k->name,
                   u->fighter.hp, k->hp);
    terminal_print(54, y + 1, GREY, "move %d  hit %d  range %d-%d\n%s", k->move, k->attack,
                   k->min_range, k->max_range, k->about);
    if (blow.hit_chance > 0) {
        terminal_print(54, y + 3, YELLOW, "%g%% to %s for %g", blow.hit_chance,
                       blow.kill_chance > 0 ? "KILL" : "hit", blow.mean_damage);
    }
}

/* Shows a unit's range, and its order: the path, the line of fire and both forecasts. */
static void draw(unit *chosen, order o, gp_tile cursor)
{
    terminal_clear();
    terminal_print(1, 0, GOLD | BOLD, "SKIRMISH   turn %g of %d", fmin(now.turn, LAST_TURN),
                   LAST_TURN);
    for (gp_tile tile = 0; tile < TILES; tile++) {
        order there = plan(chosen, tile, NULL);
        draw_tile(tile, !there.who ? PLAIN : there.danger > 0 ? ON(DARK_RED) : ON(DARK_BLUE));
    }
    for (gp_tile tile = o.to; o.who && tile != GP_NO_TILE;
         tile = gp_field_next(o.who->range, tile)) {
        draw_tile(tile, ON(DARK_GREEN)); /* a range leads back to its unit */
    }
    gp_tile line[WIDTH];
    int32_t length = 0;
    if (o.target) {
        gp_tile hit = aim(o.who, o.to, o.target, o.target->tile);
        check(gp_sight_line(graph, o.to, hit, line, WIDTH, &length), NULL);
    }
    for (int32_t i = 1; i < length; i++) {
        draw_tile(line[i], ON(DARK_YELLOW));
    }
    draw_unit(2, chosen, o.blow);
    const unit *other = o.target ? o.target : unit_on(cursor);
    draw_unit(7, other == chosen ? NULL : other, o.counter);
    terminal_print(54, 12, GREY,
                   "▲ forest: 30%% cover\n░ ford: slow   ~ river\n▓ wall: stops arrows");
    draw_tile(cursor, INVERSE);
    terminal_draw_log(1, 16, 5);
    terminal_keys(1, 22, "[←↑↓→] aim  [wasd] aim far  [space] pick a unit, or move and attack");
    terminal_keys(1, 23, "[tab] next unit  [e] end turn  [u] undo  [q] quit");
    terminal_ask_for_room(80, 24);
    terminal_show();
}

/* ---- Carrying out orders ---- */

static void strike(unit *u, unit *target, const char *verb)
{
    if (u->fighter.hp == 0 || aim(u, u->tile, target, target->tile) == GP_NO_TILE) {
        return;
    }
    gp_fighter fighter = attacker(u, target, target->tile);
    gp_blow blow;
    check(gp_fighter_take_attack(&target->fighter, NULL, &fighter, rng, &blow, NULL), NULL);
    terminal_log(blow.is_miss ? "%s %s %s the %s, and misses." : "%s %s %s the %s for %g%s.",
                 u->is_red ? "Red" : "Blue", kinds[u->kind].name, verb, kinds[target->kind].name,
                 blow.damage, blow.is_fatal ? ", and kills it" : "");
}

static void carry_out(order o)
{
    o.who->tile = o.to;
    o.who->is_done = true;
    if (o.target) {
        strike(o.who, o.target, "attacks");
        strike(o.target, o.who, "strikes back at");
    }
    find_ranges();
}

/* NULL while the battle goes on. */
static const char *verdict(void)
{
    int left[2] = {0};
    FOR_LIVING (u) {
        left[u->is_red]++;
    }
    return !left[1] ? "Blue wins!" : !left[0] || now.turn > LAST_TURN ? "Red wins." : NULL;
}

/* The computer's turn. The best order goes first and the others think again, so they gang up. */
static void play_side(bool is_red)
{
    while (!verdict()) {
        order best = {.score = -INFINITY};
        FOR_LIVING (u) {
            order next = best_plan(u->is_red == is_red && !u->is_done ? u : NULL, NULL);
            best = next.score > best.score ? next : best;
        }
        if (!best.who) {
            return;
        }
        if (!is_auto) {
            draw(best.who, best, best.to);
            terminal_pause(best.target ? 1.2 : 0.4);
        }
        carry_out(best);
    }
}

static void end_turn(void)
{
    play_side(true);
    FOR_LIVING (u) {
        u->is_done = false;
    }
    now.turn += !verdict();
    terminal_log(verdict() ? verdict() : "Turn %d.", now.turn);
}

/* ---- Undo. The generator goes back too, so the same attack gets the same dice. ---- */

static void remember(void)
{
    check(gp_rng_save(rng, now.dice, sizeof now.dice, &now.dice_size), NULL);
    past[past_count++] = now;
}

static void undo(void)
{
    now = past[--past_count];
    check(gp_rng_load(rng, now.dice, now.dice_size, NULL), NULL);
    find_ranges();
    terminal_log("Undone. It is turn %d.", now.turn);
}

/* ---- Playing ---- */

static bool is_ready(const unit *u)
{
    return u && u->fighter.hp > 0 && !u->is_red && !u->is_done && !verdict();
}

/* The next of the player's units after this one that has yet to act, or NULL. */
static unit *next_ready(const unit *after)
{
    for (int i = 1; i <= UNITS; i++) {
        unit *u = &now.units[((after ? after - now.units : -1) + i) % UNITS];
        if (is_ready(u)) {
            return u;
        }
    }
    return NULL;
}

/* What the cursor asks of a unit: to go to that tile, or to attack the enemy who is on it. */
static order order_at(unit *u, gp_tile cursor)
{
    const unit *there = unit_on(cursor);
    if (!there || !there->is_red) {
        return plan(u, cursor, NULL);
    }
    order o = best_plan(u, there);
    return o.target == there ? o : (order){0};
}

static void play_by_hand(void)
{
    terminal_open();
    terminal_log("Defeat Red by turn %d. Red can attack the red tiles next turn.", LAST_TURN);
    terminal_log("A unit must stop when it comes beside an enemy. Survivors strike back.");
    gp_tile cursor = 0;
    for (int key = '\t'; !terminal_is_quit(key); key = terminal_key(60)) {
        order o = order_at(now.chosen, cursor);
        const unit *before = now.chosen;
        if ((key == ' ' && o.who) || (key == 'e' && now.chosen)) {
            remember();
            if (key == ' ') {
                carry_out(o);
            }
            if (key == 'e' || !next_ready(NULL)) {
                end_turn();
            }
            now.chosen = next_ready(now.chosen);
        } else if (key == ' ' && is_ready(unit_on(cursor))) {
            now.chosen = unit_on(cursor);
        } else if (key == ' ' && now.chosen) {
            terminal_log("The %s cannot reach that this turn.", kinds[now.chosen->kind].name);
        } else if (key == 'u' && past_count > 0) {
            undo();
        } else if (key == '\t') {
            now.chosen = next_ready(now.chosen);
        }
        cursor = now.chosen && now.chosen != before ? now.chosen->tile : cursor;
        cursor = terminal_move_cursor(key, cursor, WIDTH, HEIGHT);
        draw(now.chosen, order_at(now.chosen, cursor), cursor);
    }
    terminal_close();
}

int main(int argc, char **argv)
{
    run_options run = read_options(argc, argv, "skirmish: lead six units into battle.", NULL);
    is_auto = run.is_auto;
    create_game(run.seed);
    find_ranges();
    if (!is_auto) {
        play_by_hand();
    }
    /* Alone, it takes back its third turn and plays it again, which must go just as before. */
    for (int played = 1; is_auto && !verdict(); played++) {
        remember();
        play_side(false);
        end_turn();
        if (played == 3) {
            undo();
        }
    }
    for (const unit *u = now.units; u < now.units + UNITS; u++) {
        gp_field_destroy(u->range);
        gp_field_destroy(u->approach);
    }
    gp_tilegraph_destroy(graph);
    gp_rng_destroy(rng);
    return 0;
}
