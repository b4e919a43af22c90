/* A tower defence game: ten waves of creeps, and towers and guards to stop them.
 *
 * All of them are members of one crowd. A creep is a walker with an order; a guard watches the
 * creeps' team; and a tower is a guard that cannot move.
 *
 * The game advances in fixed ticks. All that it knows lies in five handles and one plain struct, so
 * to rewind it is to load five snapshots and copy that struct back. */
#include "support/options.h"
#include "support/terminal.h"

#include <gridplay/gridplay.h>
#include <string.h>

enum {
    WIDTH = 29,
    HEIGHT = 19,
    TILES = WIDTH * HEIGHT,
    SPAWN = 8 * WIDTH,
    EXIT = 11 * WIDTH - 1,
    WAVES = 10,
    MAX_CREEPS = 24,
    MOMENTS = 64, /* seconds that can be rewound */
    SECOND = 20,  /* ticks */
    CREEPS = 0,   /* a team */
    GOBLIN = 0    /* a numbered target */
};

/* What the player builds. It is the `user` number of a tower or a guard. */
enum { ARROW, FROST, GUARD };

static const struct {
    const char *name, *glyph, *about;
    int colour, price;
    float range;
    double reload, damage; /* seconds, and HP */
} kinds[] = {
    {"arrows", "/\\", "Shoots far, but\nnot past rocks.", CYAN, 20, 4.5F, 0.6, 12},
    {"frost", "**", "Halves a creep's\nspeed for 2 s.", BLUE, 30, 3.5F, 0.75, 4},
    {"guard", "@", "Patrols, chases\nand hits hard.", GREEN, 40, 4, 0.7, 22},
};

/* A creep's place in the table is its `user` number. */
typedef struct enemy {
    gp_id id; /* 0 once it is gone */
    gp_fighter fighter;
    float speed;
    int thaws_at;
} enemy;

static struct state {
    int tick, wave, wave_starts_at, spawned, alive, gold, lives;
    enemy creeps[MAX_CREEPS], goblin;
    gp_tile route[TILES];
    int32_t route_length;
} now = {.wave = 1, .wave_starts_at = 24 * SECOND, .lives = 10};

static bool is_open_field;
static gp_rng *rng;
static gp_tilegraph *graph;
static gp_pathfinder *finder;
static gp_walkers *crowd;
static gp_patrol *patrol; /* the towers and guards in that crowd */
static gp_arena *arena;   /* where the goblin bounces */
static int32_t flying;    /* the profile that lets a tower stand on its own solid tile */

/* ---- The route, and building beside it ---- */

/* In the open field it is the shortest path. Otherwise it is a new winding route round the towers.
 * They never stand on the last, so that serves if none turns up. */
static void lay_route(void)
{
    gp_route_def def;
    gp_route_def_init(&def);
    def.start = SPAWN;
    def.goal = EXIT;
    def.stride = 2;
    def.min_length = 70;
    def.max_length = 110;
    gp_path path;
    gp_status status = is_open_field ? gp_path_find(finder, SPAWN, EXIT, NULL, &path)
                                     : gp_path_generate(finder, &def, rng, &path, NULL);
    if (check(status, NULL) == GP_STATUS_OK) {
        memcpy(now.route, path.tiles, (size_t)path.length * sizeof *path.tiles);
        now.route_length = path.length;
    }
}

static bool is_on_route(gp_tile tile)
{
    for (int32_t i = 0; i < now.route_length; i++) {
        if (now.route[i] == tile) {
            return true;
        }
    }
    return false;
}

/* Why something cannot go on a tile, or NULL if it can. It is asked under the cursor each frame. */
static const char *objection(int kind, gp_tile tile)
{
    if (gp_tilegraph_is_solid(graph, tile) ||
        (kind != GUARD && !is_open_field && is_on_route(tile))) {
        return "That tile is taken.";
    }
    gp_tile sources[MAX_CREEPS + 1] = {SPAWN};
    int32_t count = 1;
    for (const enemy *it = now.creeps; it < now.creeps + MAX_CREEPS; it++) {
        gp_vec3 position;
        if (gp_walkers_position(crowd, it->id, &position) == GP_STATUS_OK) {
            sources[count++] = gp_tilegraph_locate(graph, &position);
        }
    }
    gp_status status = gp_path_check_if_solid(finder, &tile, kind != GUARD, sources, count, EXIT);
    if (check(status, NULL) != GP_STATUS_OK) {
        return "The creeps must have a way out.";
    }
    return now.gold < kinds[kind].price ? "You need more gold." : NULL;
}

static void build(int kind, gp_tile tile)
{
    const char *why_not = objection(kind, tile);
    if (why_not) {
        terminal_log("%s", why_not);
        return;
    }
    now.gold -= kinds[kind].price;
    gp_guard_def def;
    gp_guard_def_init(&def);
    check(gp_tilegraph_position(graph, tile, &def.home), NULL);
    def.user = kind;
    def.target_team = CREEPS;
    def.notice_range = kinds[kind].range;
    def.cooldown = kinds[kind].reload;
    if (kind == GUARD) {
        def.leash_radius = 6;
        def.chase_speed = 3.5F;
    } else {
        def.pattern = GP_PATTERN_NONE;
        def.speed = def.chase_speed = 0;
        def.attack_range = kinds[kind].range;
        def.profile = flying;
        check(gp_tilegraph_set_solid(graph, tile, 1), NULL); /* creeps re-route by themselves */
    }
    check(gp_patrol_add(patrol, &def, rng, NULL, NULL), NULL);
    if (is_open_field) {
        lay_route();
    }
}

/* ---- Creeps, and the goblin ---- */

static enemy monster(double hp, double reward, int level, float speed)
{
    enemy it = {.fighter = {.hp = hp, .max_hp = hp, .reward = reward}, .speed = speed};
    check(gp_fighter_scale(&it.fighter, NULL, level, &it.fighter, NULL), NULL);
    return it;
}

static void spawn_creep(void)
{
    enemy *it = &now.creeps[now.spawned];
    *it = monster(20, 5, now.wave * now.wave / 2, gp_rng_chance(rng, 0.2) ? 4 : 2.5F);
    gp_walker_def def = {.tile = SPAWN, .speed = it->speed, .user = now.spawned++, .team = CREEPS};
    check(gp_walkers_add(crowd, &def, &it->id, NULL), NULL);
    check(gp_walkers_follow(crowd, it->id, now.route, now.route_length), NULL);
    now.alive++;
}

static void release_goblin(void)
{
    now.goblin = monster(60, 50, 2 * now.wave, 6);
    gp_body_def def = {{0, gp_rng_real(rng, 0, HEIGHT)}, .speed = now.goblin.speed};
    check(gp_arena_add(arena, &def, rng, &now.goblin.id, NULL), NULL);
    terminal_log("A golden goblin! It is worth 50 gold.");
}

static void remove_enemy(enemy *it)
{
    bool is_goblin = it == &now.goblin;
    check(is_goblin ? gp_arena_remove(arena, it->id) : gp_walkers_remove(crowd, it->id), NULL);
    now.alive -= !is_goblin;
    it->id = 0;
}

/* Several may strike one victim in a tick. The dead take no more blows, and pay only once. */
static void strike(const gp_patrol_event *attack)
{
    enemy *it = attack->target == GOBLIN ? &now.goblin : &now.creeps[attack->target_user];
    gp_blow blow;
    check(gp_fighter_take_blow(&it->fighter, NULL, kinds[attack->user].damage, &blow, NULL), NULL);
    now.gold += (int)blow.reward;
    it->thaws_at = attack->user == FROST ? now.tick + 2 * SECOND : it->thaws_at;
    if (blow.is_fatal) {
        remove_enemy(it);
    }
}

static void move_everyone(void)
{
    check(gp_arena_step(arena, 1.0 / SECOND), NULL);
    gp_vec2 at = {0};
    gp_arena_position(arena, now.goblin.id, &at);
    check(gp_patrol_set_target(patrol, GOBLIN, now.goblin.id ? &(gp_vec3){at.x, at.y, 0} : NULL),
          NULL);
    for (const enemy *it = now.creeps; it < now.creeps + MAX_CREEPS; it++) {
        if (it->id) {
            float speed = now.tick < it->thaws_at ? it->speed / 2 : it->speed;
            check(gp_walkers_set_speed(crowd, it->id, speed), NULL);
        }
    }
    check(gp_walkers_step(crowd, 1.0 / SECOND), NULL); /* creeps, towers and guards */
    int32_t count;
    const gp_patrol_event *watches = gp_patrol_events(patrol, &count);
    for (int32_t i = 0; i < count; i++) {
        if (watches[i].kind == GP_PATROL_ATTACKED) {
            strike(&watches[i]);
        }
    }
    const gp_walk_event *walks = gp_walkers_events(crowd, &count);
    for (int32_t i = 0; i < count; i++) {
        if (walks[i].kind == GP_WALK_ARRIVED && now.creeps[walks[i].user].id == walks[i].id) {
            remove_enemy(&now.creeps[walks[i].user]);
            now.lives--;
        }
    }
}

/* ---- Rewinding ---- */

static struct moment {
    struct state state;
    uint8_t bytes[5][1 << 16];
    size_t sizes[5];
} past[MOMENTS]; /* one a second, round and round */

static void remember(void)
{
    struct moment *m = &past[now.tick / SECOND % MOMENTS];
    const size_t room = sizeof *m->bytes;
    m->state = now;
    check(gp_rng_save(rng, m->bytes[0], room, &m->sizes[0]), NULL);
    check(gp_tilegraph_save(graph, m->bytes[1], room, &m->sizes[1]), NULL);
    check(gp_walkers_save(crowd, m->bytes[2], room, &m->sizes[2]), NULL);
    check(gp_patrol_save(patrol, m->bytes[3], room, &m->sizes[3]), NULL);
    check(gp_arena_save(arena, m->bytes[4], room, &m->sizes[4]), NULL);
}

static void rewind_time(void)
{
    int second = now.tick / SECOND - 5;
    const struct moment *m = &past[(second + MOMENTS) % MOMENTS];
    if (m->state.tick != second * SECOND) {
        terminal_log("Time will run back no further.");
        return;
    }
    now = m->state;
    check(gp_rng_load(rng, m->bytes[0], m->sizes[0], NULL), NULL);
    check(gp_tilegraph_load(graph, m->bytes[1], m->sizes[1], NULL), NULL);
    check(gp_walkers_load(crowd, m->bytes[2], m->sizes[2], NULL), NULL);
    check(gp_patrol_load(patrol, m->bytes[3], m->sizes[3], NULL), NULL);
    check(gp_arena_load(arena, m->bytes[4], m->sizes[4], NULL), NULL);
    terminal_log("Time runs back.");
}

/* ---- One tick ---- */

static bool is_over(void)
{
    return now.lives <= 0 || now.wave > WAVES;
}

static void end_wave(void)
{
    if (now.goblin.id) {
        remove_enemy(&now.goblin);
    }
    terminal_log(now.wave < WAVES ? "Wave %d is over. Lives left: %d."
                                  : "You held all %d waves! Lives left: %d.",
                 now.wave, now.lives);
    now.wave++;
    now.gold += 20;
    now.spawned = 0;
    now.wave_starts_at = now.tick + 12 * SECOND;
    lay_route();
}

static void play_tick(void)
{
    if (now.tick % SECOND == 0) {
        remember();
    }
    int age = now.tick++ - now.wave_starts_at;
    int wave_size = MAX_CREEPS - 2 * (WAVES - now.wave);
    if (age >= 0 && age % 14 == 0 && now.spawned < wave_size) {
        spawn_creep();
    }
    if (age == 3 * SECOND && now.wave % 3 == 0) {
        release_goblin();
    }
    move_everyone();
    if (now.lives <= 0) {
        terminal_log("The creeps are through, in wave %d. Rewind, or quit.", now.wave);
    } else if (now.spawned == wave_size && now.alive == 0) {
        end_wave();
    }
}

/* ---- Setting up ---- */

static void create_game(uint64_t seed)
{
    check(gp_rng_create(seed, &rng), NULL);
    gp_grid_def grid = {.width = WIDTH, .height = HEIGHT, .tile_size = 1};
    check(gp_tilegraph_create_grid(&grid, &graph, NULL), NULL);
    for (int i = 0; i < 22; i++) { /* rocks, on odd rows and columns, where they bar no route */
        int32_t column = 2 * gp_rng_range(rng, 0, WIDTH / 2 - 1) + 1;
        int32_t row = 2 * gp_rng_range(rng, 0, HEIGHT / 2 - 1) + 1;
        check(gp_tilegraph_set_wall(graph, row * WIDTH + column, 1), NULL);
    }
    gp_profile_def flyer = {.size = 1, .flies = 1};
    check(gp_tilegraph_add_profile(graph, &flyer, &flying, NULL), NULL);
    check(gp_pathfinder_create(graph, &finder), NULL);
    check(gp_walkers_create(graph, &(gp_walkers_def){.capacity = TILES}, &crowd, NULL), NULL);
    check(gp_patrol_create_on(crowd, &(gp_patrol_def){.capacity = TILES}, &patrol, NULL), NULL);
    gp_arena_def field = {.max = {WIDTH, HEIGHT}, .capacity = 1};
    check(gp_arena_create(&field, &arena, NULL), NULL);
    now.gold = is_open_field ? 240 : 100;
    lay_route();
}

/* ---- The screen. A tile is two columns wide. ---- */

static void draw_at(gp_vec3 position, int style, const char *glyph)
{
    terminal_print((int)(2 * position.x + 0.5F), 2 + (int)position.y, style, "%s", glyph);
}

static void draw_tile(gp_tile tile, int style, const char *glyph)
{
    terminal_print(1 + 2 * (tile % WIDTH), 2 + tile / WIDTH, style, "%s", glyph);
}

static void draw_map(gp_tile cursor, int kind)
{
    gp_sight_options view = {.radius = kinds[kind].range};
    for (gp_tile tile = 0; tile < TILES; tile++) {
        int colour = gp_sight_can_see(graph, cursor, tile, &view) ? CYAN : GREY;
        if (is_on_route(tile)) {
            draw_tile(tile, colour | ON(DARK_YELLOW), "::");
        } else {
            bool is_solid = gp_tilegraph_is_solid(graph, tile);
            draw_tile(tile, is_solid ? GREY : colour, is_solid ? "▓▓" : "· ");
        }
    }
    draw_tile(SPAWN, RED | INVERSE, ">>");
    draw_tile(EXIT, GREEN | INVERSE, ">>");
    int32_t count;
    const gp_id *ids = gp_patrol_ids(patrol, &count);
    for (int32_t i = 0; i < count; i++) {
        gp_guard it;
        check(gp_patrol_get(patrol, ids[i], &it), NULL);
        int colour = it.state == GP_GUARD_ATTACKING ? WHITE : kinds[it.user].colour;
        draw_at(it.position, colour | BOLD, kinds[it.user].glyph);
    }
    draw_tile(cursor, (objection(kind, cursor) ? RED : GREEN) | INVERSE, "[]");
    for (const enemy *it = now.creeps; it < now.creeps + MAX_CREEPS; it++) {
        static const char *const glyphs[] = {"•", "o", "O"};
        gp_vec3 position;
        if (gp_walkers_position(crowd, it->id, &position) == GP_STATUS_OK) {
            draw_at(position, (now.tick < it->thaws_at ? BLUE : RED) | BOLD | ON(DARK_RED),
                    glyphs[(int)(2.99 * it->fighter.hp / it->fighter.max_hp)]);
        }
    }
    gp_vec2 goblin;
    if (gp_arena_position(arena, now.goblin.id, &goblin) == GP_STATUS_OK) {
        draw_at((gp_vec3){goblin.x, goblin.y, 0}, GOLD | INVERSE | BOLD, "$$");
    }
}

static void draw(gp_tile cursor, int kind, int pace)
{
    const int side = 2 * WIDTH + 3;
    terminal_clear();
    terminal_print(1, 0, GOLD | BOLD, "TOWER DEFENCE   gold %d", now.gold);
    terminal_print(side, 0, YELLOW | INVERSE, pace == 0 ? " paused " : pace > 1 ? " fast " : "");
    draw_map(cursor, kind);
    terminal_print(side, 2, WHITE | BOLD, "wave %d of %d", now.wave - (now.wave > WAVES), WAVES);
    if (now.tick < now.wave_starts_at && !is_over()) {
        terminal_print(side, 3, GREY, "comes in %d s", (now.wave_starts_at - now.tick) / SECOND);
    }
    terminal_bar(terminal_print(side, 5, RED, "lives "), 5, RED, 10, now.lives / 10.0);
    for (int i = ARROW; i <= GUARD; i++) {
        terminal_print(side, 7 + i, kinds[i].colour | (i == kind ? INVERSE : 0), "%d %-2s %-6s %3d",
                       1 + i, kinds[i].glyph, kinds[i].name, kinds[i].price);
    }
    terminal_print(side, 11, GREY, "%s", kinds[kind].about);
    terminal_draw_log(1, HEIGHT + 2, 1);
    terminal_keys(1, HEIGHT + 3, "[←↑↓→] [wasd] aim  [1-3] pick  [space] build  [n] call the wave");
    terminal_keys(1, HEIGHT + 4, "[p] pause  [f] fast  [r] rewind 5 s  [q] quit");
    terminal_ask_for_room(side + 17, HEIGHT + 5);
    terminal_show();
}

/* ---- Playing ---- */

static void play_by_hand(void)
{
    gp_tile cursor = TILES / 2;
    int kind = ARROW;
    int pace = 1; /* seconds of play in a real one */
    terminal_open();
    terminal_log("Creeps walk from >> to >>. %s",
                 is_open_field ? "Build a maze to lengthen their route."
                               : "Build beside the route; each wave takes a new one.");
    for (int key = KEY_NONE; !terminal_is_quit(key); key = terminal_key(0.025)) {
        cursor = terminal_move_cursor(key, cursor, WIDTH, HEIGHT);
        if (key >= '1' && key <= '3') {
            kind = key - '1';
        } else if ((key == ' ' || key == KEY_ENTER) && !is_over()) {
            build(kind, cursor);
        } else if (key == 'n' && now.tick < now.wave_starts_at) {
            now.wave_starts_at = now.tick;
        } else if (key == 'p' || key == 'f') {
            pace = pace != 1 ? 1 : key == 'f' ? 4 : 0;
        } else if (key == 'r') {
            rewind_time();
        }
        for (int due = terminal_ticks(pace * SECOND); due > 0 && !is_over(); due--) {
            play_tick();
        }
        draw(cursor, kind, pace);
    }
    terminal_close();
}

/* Builds where the most of the route is in sight, of a few places that it looks at. */
static void build_well(int kind)
{
    gp_sight_options view = {.radius = kinds[kind].range};
    gp_tile best = SPAWN;
    for (int i = 0, most = 0; i < 40; i++) {
        gp_tile tile = gp_rng_range(rng, 0, TILES - 1);
        int seen = is_on_route(tile) ? 5 : 0; /* in the open field, that makes a detour */
        for (int32_t at = 0; at < now.route_length; at++) {
            seen += gp_sight_can_see(graph, tile, now.route[at], &view);
        }
        if (seen > most && !objection(kind, tile)) {
            most = seen;
            best = tile;
        }
    }
    build(kind, best);
}

static void play_alone(void)
{
    for (bool has_rewound = false; !is_over(); play_tick()) {
        if (now.lives < 10 && !has_rewound) {
            has_rewound = true;
            rewind_time();
        }
        if (now.gold >= kinds[GUARD].price && now.tick % SECOND == 0) {
            build_well(gp_rng_chance(rng, 0.75) ? ARROW : gp_rng_range(rng, FROST, GUARD));
        }
    }
}

int main(int argc, char **argv)
{
    const option own[] = {
        {"--open", "an open field, where your towers make the maze", .flag = &is_open_field}, {0}};
    run_options run = read_options(argc, argv, "tower_defence: hold ten waves of creeps.", own);
    create_game(run.seed);
    (run.is_auto ? play_alone : play_by_hand)();
    gp_arena_destroy(arena);
    gp_patrol_destroy(patrol);
    gp_walkers_destroy(crowd);
    gp_pathfinder_destroy(finder);
    gp_tilegraph_destroy(graph);
    gp_rng_destroy(rng);
    return 0;
}
