/* A colony sim: hundreds of workers bring in the harvest before winter, between raids.
 *
 * Workers and raiders are members of one crowd, in which each takes up its tile. The game
 * gives orders and reads events. The crowd finds the paths, queues at the doors, and re-routes when
 * something is built. The graph's terrain layer is the game's only map. */
#include "support/options.h"
#include "support/terminal.h"

#include <gridplay/gridplay.h>

enum {
    WIDTH = 78,
    HEIGHT = 19,
    TILES = WIDTH * HEIGHT,
    MAX_UNITS = 1024,
    TOWN = HEIGHT / 2 * WIDTH + WIDTH / 2, /* its centre */
    SECOND = 20,                           /* ticks */
    WINTER = 300 * SECOND,
    RAID_EVERY = 65 * SECOND,
    QUOTA = 3000 /* food */
};

static const char map[] =
    ".........~~...................................................................\n"
    ".........~~...................................................................\n"
    "..........~~..................................................................\n"
    "...........::...................:......:......:...............................\n"
    "...........::..............#####+######+######+#####..........................\n"
    "............~~.............#....:......:......:....#..........................\n"
    "............~~........:::::+::::=::::::=::::::=::::+:::::........~~~~.........\n"
    ".............~~............#....:......:......:....#...........~~~~~~~~.......\n"
    ".............~~............#....:......:......:....#...........~~~~~~~~~......\n"
    ".............::............#....:......:......:....#............~~~~~~~.......\n"
    ".............::............#....:......:......:....#..............~~~~........\n"
    "............~~.............#....:......:......:....#..........................\n"
    "............~~........:::::+::::=::::::=::::::=::::+:::::.....................\n"
    "...........~~..............#....:......:......:....#..........................\n"
    "..........~~...............#####+######+######+#####..........................\n"
    "..........::....................:......:......:...............................\n"
    ".........::...................................................................\n"
    ".........~~...................................................................\n"
    "........~~....................................................................\n";

/* Kinds of terrain. The last four are for sale. */
enum { GRASS, WATER, CROP, CLAIMED_CROP, ROAD, WALL, DOOR, BARN };

static const struct {
    const char *glyph;
    int style, price;
    const char *name, *about;
} kinds[] = {
    {" ", .style = PLAIN},
    {"~", .style = BLUE | ON(DARK_BLUE)},
    {"\"", .style = GREEN | ON(DARK_GREEN)},
    {"\"", .style = GREEN},
    {":", GREY | ON(DARK_YELLOW), 30, "road", "From here to the nearest barn. Twice as fast."},
    {"▓", GREY, 2, "wall", "Raiders are very slow to climb it."},
    {"+", ORANGE | BOLD, 10, "door", "Opens to your people. Raiders are slow to force it."},
    {"=", GOLD | INVERSE, 400, "barn", "Workers bring food to the nearest."},
};

/* Teams. Each has a profile too, whose number is one more. */
enum { COLONY, RAIDERS };

/* Roles. The first three are a worker's. */
enum { FETCHING, CARRYING, DRAFTED, RAIDING, DEAD };

/* A unit's place in the table is its `user` number. The crowd knows all the rest. */
static struct unit {
    gp_id id;
    int role;
    gp_tile crop; /* that it has claimed, or GP_NO_TILE */
} units[MAX_UNITS];

static int unit_count, tick, food = 200, workers = 200;
static bool is_raid_west;
static gp_rng *rng;
static gp_tilegraph *graph;
static gp_pathfinder *finder; /* by the colonists' costs */
static gp_walkers *crowd;
static gp_chase *raid;

/* ---- The land ---- */

static int terrain_at(gp_tile tile)
{
    return gp_tilegraph_value(graph, GP_LAYER_TERRAIN, tile);
}

static void set_terrain(gp_tile tile, int kind)
{
    check(gp_tilegraph_set_value(graph, GP_LAYER_TERRAIN, tile, kind), NULL);
    check(gp_tilegraph_set_solid(graph, tile, kind == WALL), NULL);
}

static int32_t list_tiles(int kind, gp_tile tiles[TILES])
{
    int32_t count = 0;
    const uint8_t *terrain = gp_tilegraph_layer(graph, GP_LAYER_TERRAIN, NULL);
    for (gp_tile tile = 0; tile < TILES; tile++) {
        tiles[count] = tile;
        count += terrain[tile] == kind;
    }
    return count;
}

/* The cheapest path to any tile of a kind. It is empty if there is none. */
static gp_path path_to_nearest(gp_tile start, int kind)
{
    gp_tile goals[TILES];
    gp_path path;
    check(gp_path_find_nearest(finder, start, goals, list_tiles(kind, goals), NULL, &path), NULL);
    return path;
}

/* Crops grow outside the town, up to 250 that are not claimed. */
static void sow(int tries)
{
    gp_tile crops[TILES];
    for (int32_t count = list_tiles(CROP, crops); count < 250 && tries > 0; tries--) {
        gp_tile tile = gp_rng_range(rng, 0, TILES - 1);
        if (terrain_at(tile) == GRASS && gp_tilegraph_steps(graph, tile, TOWN) > 12) {
            set_terrain(tile, CROP);
            count++;
        }
    }
}

/* ---- Work ---- */

static void set_role(struct unit *u, int role)
{
    if (terrain_at(u->crop) == CLAIMED_CROP) {
        set_terrain(u->crop, role == CARRYING ? GRASS : CROP);
    }
    u->role = role;
    u->crop = GP_NO_TILE;
}

/* A crop is one load, so each worker claims its own, or else all would race for the same one. */
static void fetch(struct unit *u)
{
    set_role(u, FETCHING);
    gp_walker walker;
    check(gp_walkers_get(crowd, u->id, &walker), NULL);
    gp_path path = path_to_nearest(walker.next_tile, CROP);
    if (path.length > 0) {
        u->crop = path.tiles[path.length - 1];
        set_terrain(u->crop, CLAIMED_CROP);
        check(gp_walkers_follow(crowd, u->id, &u->crop, 1), NULL);
    }
}

/* Any barn will do. All who seek one list of goals share one flow field. */
static void carry(struct unit *u)
{
    set_role(u, CARRYING);
    gp_tile barns[TILES];
    check(gp_walkers_seek(crowd, u->id, barns, list_tiles(BARN, barns)), NULL);
}

/* A worker whose goal is taken arrives as near as it can, and hands its load along. */
static void handle_walk(const gp_walk_event *event)
{
    struct unit *u = &units[event->user];
    bool has_arrived = event->kind == GP_WALK_ARRIVED;
    if (u->role == CARRYING && has_arrived) {
        food++;
        fetch(u);
    } else if (u->role == FETCHING && has_arrived && terrain_at(u->crop) == CLAIMED_CROP) {
        carry(u);
    } else if (u->role == FETCHING) {
        fetch(u); /* its crop has been built on, or cannot be reached */
    }
}

static struct unit *new_unit(int role, int32_t *user)
{
    *user = unit_count++;
    units[*user] = (struct unit){.role = role, .crop = GP_NO_TILE};
    return &units[*user];
}

/* NULL if it is gone. */
static struct unit *unit_of(gp_id id)
{
    gp_walker walker;
    return gp_walkers_get(crowd, id, &walker) == GP_STATUS_OK ? &units[walker.user] : NULL;
}

/* ---- Groups ---- */

static void draft(gp_tile tile, float radius)
{
    gp_vec3 centre;
    check(gp_tilegraph_position(graph, tile, &centre), NULL);
    int32_t count;
    const gp_id *ids = gp_walkers_within(crowd, &centre, radius, &count);
    terminal_log(count ? "Those in blue are drafted, and ready to march." : "Nobody is near.");
    for (int32_t i = 0; i < count; i++) {
        struct unit *u = unit_of(ids[i]);
        if (u->role <= CARRYING) {
            set_role(u, DRAFTED);
            check(gp_walkers_follow(crowd, u->id, NULL, 0), NULL); /* it stops */
        }
    }
}

/* All the drafted get the same goal, and gather round it. With GP_NO_TILE they go back to work. */
static void march(gp_tile goal)
{
    for (struct unit *u = units; u < units + unit_count; u++) {
        if (u->role == DRAFTED && goal == GP_NO_TILE) {
            fetch(u);
        } else if (u->role == DRAFTED) {
            check(gp_walkers_follow(crowd, u->id, &goal, 1), NULL);
        }
    }
}

/* ---- Building ---- */

/* Only a door can go on a wall. Whoever is caught under a new wall steps out of it. */
static void buy(int kind, gp_tile tile)
{
    int here = terrain_at(tile);
    if (food < kinds[kind].price) {
        terminal_log("You need more food.");
        return;
    }
    if (here == WATER || here == BARN || here == kind || (here == WALL && kind != DOOR)) {
        terminal_log("That cannot go there.");
        return;
    }
    food -= kinds[kind].price;
    terminal_log("Bought: %s.", kinds[kind].name);
    /* A road takes the cheapest path, and so joins the roads that are there. */
    gp_path road = kind == ROAD ? path_to_nearest(tile, BARN) : (gp_path){0};
    for (int32_t i = 0; i < road.length; i++) {
        if (terrain_at(road.tiles[i]) < ROAD) {
            set_terrain(road.tiles[i], ROAD);
        }
    }
    set_terrain(tile, kind);
}

/* ---- Raids ---- */

/* A raider is a chaser that is after whoever of the colony is nearest to it. */
static void start_raid(void)
{
    gp_chaser_def def;
    gp_chaser_def_init(&def);
    def.speed = 7;
    def.slowed_by_cost = 1;
    def.team = RAIDERS;
    def.profile = 1 + RAIDERS;
    def.target_team = COLONY;
    for (int i = 0; i < 8 * tick / RAID_EVERY; i++) {
        def.tile = gp_rng_range(rng, 0, HEIGHT - 1) * WIDTH + (is_raid_west ? 0 : WIDTH - 1);
        struct unit *u = new_unit(RAIDING, &def.user);
        check(gp_chase_add(raid, &def, rng, &u->id, NULL), NULL);
    }
    terminal_log("The raiders are here! You have %d workers and %d food.", workers, food);
}

/* One of the two dies. The drafted mostly win, and other workers seldom do. */
static void fight(struct unit *raider, struct unit *worker)
{
    if (raider && worker) { /* or else one died earlier in the same step */
        double odds = worker->role == DRAFTED ? 0.8 : 0.2;
        struct unit *loser = gp_rng_chance(rng, odds) ? raider : worker;
        workers -= loser == worker;
        set_role(loser, DEAD);
        check(gp_walkers_remove(crowd, loser->id), NULL);
    }
}

/* ---- One tick ---- */

static bool is_over(void)
{
    return tick >= WINTER || workers == 0;
}

static void play_tick(void)
{
    check(gp_walkers_step(crowd, 1.0 / SECOND), NULL); /* workers and raiders */
    int32_t count;
    const gp_walk_event *walks = gp_walkers_events(crowd, &count);
    for (int32_t i = 0; i < count; i++) {
        handle_walk(&walks[i]);
    }
    const gp_chase_event *catches = gp_chase_events(raid, &count);
    for (int32_t i = 0; i < count; i++) {
        if (catches[i].kind == GP_CHASE_CAUGHT) {
            fight(unit_of(catches[i].id), unit_of(catches[i].target_id));
        }
    }

    sow(3);
    for (int i = tick % SECOND; i < unit_count; i += SECOND) { /* the idle look once a second */
        if (units[i].role == FETCHING && units[i].crop == GP_NO_TILE) {
            fetch(&units[i]);
        }
    }
    if (++tick % RAID_EVERY == 0) {
        start_raid();
    } else if (tick % RAID_EVERY == RAID_EVERY - 15 * SECOND) {
        is_raid_west = gp_rng_chance(rng, 0.5);
        terminal_log("Raiders in the %s! Draft some workers, and march to meet them.",
                     is_raid_west ? "west" : "east");
    }
    if (is_over()) {
        terminal_log("It is over, with %d workers and %d food. You %s", workers, food,
                     workers > 0 && food >= QUOTA ? "win!" : "lose.");
    }
}

/* ---- Setting up ---- */

static void create_game(uint64_t seed)
{
    static const gp_legend_entry legend[] = {
        {'.', .terrain = GRASS}, {'~', .terrain = WATER}, {':', .terrain = ROAD},
        {'+', .terrain = DOOR},  {'=', .terrain = BARN},  {'#', .terrain = WALL, .solid = 1}};
    gp_grid_def grid = {
        .shape = GP_GRID_SQUARE8, .tile_size = 1, .legend = legend, .legend_count = 6};
    check(gp_tilegraph_create_from_text(&grid, map, sizeof map - 1, &graph, NULL), NULL);

    /* A profile gives each kind of terrain a cost, or with 0 bars it. One that `flies` may enter
     * solid tiles, so raiders climb the same walls that stop the colonists. */
    for (int team = COLONY; team <= RAIDERS; team++) {
        const uint8_t costs[] = {
            2, 0, 2, 2, [ROAD] = 1, [WALL] = 40, [DOOR] = team == COLONY ? 1 : 15};
        gp_profile_def def = {.costs = costs, .cost_count = sizeof costs, .size = 1};
        def.flies = team == RAIDERS;
        check(gp_tilegraph_add_profile(graph, &def, &(int32_t){0}, NULL), NULL);
    }
    check(gp_pathfinder_create(gp_tilegraph_view(graph, 1 + COLONY), &finder), NULL);
    gp_walkers_def traffic = {.capacity = MAX_UNITS, .queue = 1};
    check(gp_walkers_create(graph, &traffic, &crowd, NULL), NULL);
    gp_chase_def hunt = {.capacity = MAX_UNITS, .catch_radius = 1};
    check(gp_chase_create_on(crowd, &hunt, &raid, NULL), NULL);
    check(gp_rng_create(seed, &rng), NULL);
    sow(TILES);

    /* The speed is that on a road. Two start on each tile, and spread out by themselves. */
    gp_walker_def def = {.speed = 8, .slowed_by_cost = 1, .team = COLONY, .profile = 1 + COLONY};
    for (int i = 0; i < workers; i++) {
        def.tile = TOWN + (i / 40 - 2) * WIDTH + i % 20 - 10;
        struct unit *u = new_unit(FETCHING, &def.user);
        check(gp_walkers_add(crowd, &def, &u->id, NULL), NULL);
    }
}

/* ---- Playing ---- */

static void draw(gp_tile cursor, int chosen, int pace)
{
    static const char *const glyphs[] = {"o", "8", "i", "R"};
    static const int styles[] = {WHITE, GOLD, CYAN | ON(DARK_BLUE), RED | BOLD | INVERSE};
    terminal_clear();
    terminal_print(1, 0, GOLD | BOLD, "COLONY   food %d of %d   %d workers   winter in %d s", food,
                   QUOTA, workers, (WINTER - tick) / SECOND);
    terminal_print(71, 0, YELLOW | INVERSE, pace == 0 ? " paused " : pace > 1 ? " fast " : "");
    for (gp_tile tile = 0; tile < TILES; tile++) {
        int32_t count;
        const gp_id *ids = gp_walkers_on_tile(crowd, tile, &count);
        const struct unit *u = count > 0 ? unit_of(ids[0]) : NULL;
        int style = u ? styles[u->role] : kinds[terrain_at(tile)].style;
        terminal_print(1 + tile % WIDTH, 1 + tile / WIDTH,
                       tile == cursor ? MAGENTA | INVERSE : style, "%s",
                       u ? glyphs[u->role] : kinds[terrain_at(tile)].glyph);
    }
    terminal_draw_log(1, HEIGHT + 1, 1);
    for (int kind = ROAD; kind <= BARN; kind++) {
        terminal_print(1 + 14 * (kind - ROAD), HEIGHT + 2, kind == chosen ? INVERSE : PLAIN,
                       "%d %s %d", 1 + kind - ROAD, kinds[kind].name, kinds[kind].price);
    }
    terminal_print(57, HEIGHT + 2, GREY, "\" crop   o, 8 workers");
    terminal_keys(1, HEIGHT + 3,
                  "[←↑↓→] [wasd] aim  [1-4] choose  [space] buy  [p] pause  [f] fast  [q] quit");
    terminal_keys(1, HEIGHT + 4,
                  "[g] draft those near  [m] march the drafted here  [b] send them back to work");
    terminal_ask_for_room(WIDTH + 2, HEIGHT + 5);
    terminal_show();
}

static void play_by_hand(void)
{
    gp_tile cursor = TOWN;
    int chosen = ROAD;
    int pace = 1; /* seconds of play in a real one */
    terminal_open();
    terminal_log("Store %d food by winter. Spend some on doors, roads and barns to go faster.",
                 QUOTA);
    for (int key = KEY_NONE; !terminal_is_quit(key); key = terminal_key(0.025)) {
        cursor = terminal_move_cursor(key, cursor, WIDTH, HEIGHT);
        if (key >= '1' && key <= '4') {
            chosen = ROAD + key - '1';
            terminal_log("%s", kinds[chosen].about);
        } else if (key == ' ' && !is_over()) {
            buy(chosen, cursor);
        } else if (key == 'g') {
            draft(cursor, 5);
        } else if (key == 'm' || key == 'b') {
            march(key == 'm' ? cursor : GP_NO_TILE);
        } else if (key == 'p' || key == 'f') {
            pace = pace != 1 ? 1 : key == 'f' ? 4 : 0;
        }
        for (int due = terminal_ticks(pace * SECOND); due > 0 && !is_over(); due--) {
            play_tick();
        }
        draw(cursor, chosen, pace);
    }
    terminal_close();
}

/* It builds from a list, and meets each raid with whoever is at the gate on that side. */
static void play_alone(void)
{
    static const struct {
        int kind, column, row;
    } list[] = {{ROAD, 3, 4},  {ROAD, 3, 15},  {ROAD, 74, 3}, {ROAD, 74, 14},
                {DOOR, 27, 7}, {DOOR, 51, 11}, {BARN, 17, 9}, {BARN, 59, 12}};
    for (size_t next = 0; !is_over(); play_tick()) {
        if (next < sizeof list / sizeof *list && food >= kinds[list[next].kind].price) {
            buy(list[next].kind, list[next].row * WIDTH + list[next].column);
            next++;
        }
        if (tick % RAID_EVERY == RAID_EVERY - 5 * SECOND) {
            draft(TOWN + (is_raid_west ? -30 : 30), 14);
            march(TOWN + (is_raid_west ? -32 : 32));
        } else if (tick % RAID_EVERY == 8 * SECOND) {
            march(GP_NO_TILE);
        }
    }
}

int main(int argc, char **argv)
{
    run_options run = read_options(argc, argv, "colony: bring in the harvest before winter.", NULL);
    create_game(run.seed);
    (run.is_auto ? play_alone : play_by_hand)();
    gp_chase_destroy(raid);
    gp_walkers_destroy(crowd);
    gp_pathfinder_destroy(finder);
    gp_tilegraph_destroy(graph);
    gp_rng_destroy(rng);
    return 0;
}
