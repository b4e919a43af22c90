/* check_lengths FOLDER: for each NAME.map.scen in a folder of Moving AI benchmarks, finds every
 * path on NAME.map, without landmarks and then with them. Each must be legal, judged from the
 * map's own text, and have the published length. It needs only the installed library. */
#include <gridplay/gridplay.h>

#include <dirent.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SQRT_2 1.4142135623730951

typedef struct map {
    gp_tilegraph *graph;
    int32_t width;
    bool *is_open; /* by tile */
} map;

typedef struct tally {
    long paths, wrong;
} tally;

_Noreturn static void quit(const char *path, const char *reason)
{
    fprintf(stderr, "check_lengths: %s: %s\n", path, reason);
    exit(2);
}

static FILE *open_file(const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file) {
        quit(path, "cannot be opened");
    }
    return file;
}

static map read_map(const char *path)
{
    FILE *file = open_file(path);
    long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    char *text = size > 0 ? malloc((size_t)size) : NULL;
    if (!text || fseek(file, 0, SEEK_SET) != 0 || fread(text, (size_t)size, 1, file) != 1) {
        quit(path, "cannot be read");
    }
    fclose(file);

    gp_grid_def def;
    gp_grid_def_init(&def);
    def.shape = GP_GRID_SQUARE8;
    map read;
    gp_error error;
    if (gp_tilegraph_create_from_text(&def, text, (size_t)size, &read.graph, &error) < 0) {
        quit(path, error.message);
    }
    read.width = gp_tilegraph_width(read.graph);
    gp_tile tile = gp_tilegraph_tile_count(read.graph);
    read.is_open = calloc((size_t)tile, sizeof *read.is_open);
    if (!read.is_open) {
        quit(path, "out of memory");
    }
    /* The tiles are the last printing characters of the file. */
    while (tile > 0 && size-- > 0) {
        if (text[size] > ' ') {
            read.is_open[--tile] = strchr(".GS", text[size]) != NULL;
        }
    }
    free(text);
    return read;
}

/* The length of a path, or -1 if it has a step that leaps, enters a wall or cuts a corner. */
static double walk(const map *on, const gp_path *path)
{
    double length = 0;
    for (int32_t i = 1; i < path->length; i++) {
        gp_tile from = path->tiles[i - 1];
        gp_tile to = path->tiles[i];
        int32_t across = to % on->width - from % on->width;
        int32_t down = to / on->width - from / on->width;
        if (to < 0 || to >= gp_tilegraph_tile_count(on->graph) || to == from || abs(across) > 1 ||
            abs(down) > 1 || !on->is_open[to] || !on->is_open[from + across] ||
            !on->is_open[to - across]) {
            return -1;
        }
        length += across != 0 && down != 0 ? SQRT_2 : 1;
    }
    return length;
}

static bool is_within(double a, double b, double tolerance)
{
    return a - b <= tolerance && b - a <= tolerance;
}

/* Some files give two decimals and some six figures, and some summed a rounded √2. */
static bool is_published_length(double length, const char *published)
{
    const char *point = strchr(published, '.');
    double last_place = 1e-2;
    for (size_t i = 3; point && i < strlen(point); i++) {
        last_place /= 10;
    }
    return is_within(length, strtod(published, NULL), last_place / 2 + length * 1e-7);
}

static tally check_scenario(const char *path, const map *on, gp_pathfinder *finder)
{
    FILE *file = open_file(path);
    tally done = {0};
    char line[1024];
    while (fgets(line, sizeof line, file)) {
        int x[2];
        int y[2];
        char published[32];
        int fields =
            sscanf(line, "%*d %*s %*d %*d %d %d %d %d %31s", x, y, x + 1, y + 1, published);
        if (fields != 5) {
            if (strncmp(line, "version", 7) != 0 && line[strspn(line, " \t\r\n")] != '\0') {
                quit(path, "has a line that is no scenario");
            }
            continue;
        }
        gp_tile start = gp_tilegraph_tile_at(on->graph, x[0], y[0]);
        gp_tile goal = gp_tilegraph_tile_at(on->graph, x[1], y[1]);
        gp_path found = {0};
        gp_status status = gp_path_find(finder, start, goal, NULL, &found);
        done.paths++;
        if (status != GP_STATUS_OK || found.tiles[0] != start ||
            found.tiles[found.length - 1] != goal ||
            !is_within(walk(on, &found), found.cost, 1e-6) ||
            !is_published_length(found.cost, published)) {
            printf("%s: (%d, %d) to (%d, %d): %s, cost %.8f, walked %.8f, published %s\n", path,
                   x[0], y[0], x[1], y[1], gp_status_text(status), found.cost, walk(on, &found),
                   published);
            done.wrong++;
        }
    }
    fclose(file);
    return done;
}

static void check_map(const char *folder, const char *scenario_name, tally *total)
{
    char scenario[4096];
    char map_path[4096];
    int length = snprintf(scenario, sizeof scenario, "%s/%s", folder, scenario_name);
    snprintf(map_path, sizeof map_path, "%.*s", length - (int)strlen(".scen"), scenario);
    map on = read_map(map_path);
    gp_pathfinder *finder;
    if (gp_pathfinder_create(on.graph, &finder) != GP_STATUS_OK) {
        quit(map_path, "no finder could be made");
    }
    tally plain = check_scenario(scenario, &on, finder);
    if (gp_pathfinder_prepare(finder) != GP_STATUS_OK) {
        quit(map_path, "no landmarks could be prepared");
    }
    tally prepared = check_scenario(scenario, &on, finder);
    printf("%-28s %6ld paths, %ld wrong\n", scenario_name, plain.paths,
           plain.wrong + prepared.wrong);
    total->paths += plain.paths;
    total->wrong += plain.wrong + prepared.wrong;
    gp_pathfinder_destroy(finder);
    gp_tilegraph_destroy(on.graph);
    free(on.is_open);
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("usage: check_lengths FOLDER\n", stderr);
        return 2;
    }
    DIR *folder = opendir(argv[1]);
    if (!folder) {
        quit(argv[1], "is no folder that can be read");
    }
    tally total = {0};
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        const char *ending = strrchr(entry->d_name, '.');
        if (ending && strcmp(ending, ".scen") == 0) {
            check_map(argv[1], entry->d_name, &total);
        }
    }
    closedir(folder);
    if (total.paths == 0) {
        quit(argv[1], "has no scenarios");
    }
    printf("%ld published lengths, %ld wrong\n", total.paths, total.wrong);
    return total.wrong == 0 ? 0 : 1;
}
