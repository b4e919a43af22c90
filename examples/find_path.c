/* Reads a map from a text file, finds the cheapest path across it, and draws it. */
#include "support/options.h"

#include <gridplay/gridplay.h>

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    EXIT_USAGE = 2,
    MAX_FILE_SIZE = 4 * GP_MAX_TILES /* the largest map, and room for its line endings */
};

static const char usage[] = "usage: find_path [--diagonal] [--nearest] MAP X0 Y0 X1 Y1\n";
static const char help[] =
    "Draws the cheapest path from column X0, row Y0 (A) to column X1, row Y1 (B).\n"
    "MAP is a file of rows of '.' and '#', or a Moving AI .map; 0 0 is its top left.\n"
    "  --diagonal  step in eight directions, not four\n"
    "  --nearest   if B cannot be reached, go as near as possible\n"
    "Exits with 0 if there is a path to draw, 2 for a wrong argument, or else 1.\n";

typedef struct request {
    const char *file;
    int32_t x[2], y[2]; /* of the start and the goal */
    bool is_diagonal;
    bool takes_nearest;
} request;

static int32_t read_coordinate(const char *name, const char *text)
{
    char *end;
    long long value = strtoll(text, &end, 10);
    if (end == text || *end != '\0' || value < 0 || value >= GP_MAX_SIDE) {
        fprintf(stderr, "find_path: %s must be a whole number from 0 to %d, not '%s'\n", name,
                GP_MAX_SIDE - 1, text);
        exit(EXIT_USAGE);
    }
    return (int32_t)value;
}

static request read_request(int argc, char **argv)
{
    request asked = {0};
    const char *words[5] = {0};
    int word_count = 0;
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--help") == 0) {
            printf("%s%s", usage, help);
            exit(EXIT_SUCCESS);
        } else if (strcmp(argv[i], "--diagonal") == 0) {
            asked.is_diagonal = true;
        } else if (strcmp(argv[i], "--nearest") == 0) {
            asked.takes_nearest = true;
        } else if (argv[i][0] == '-' && !isdigit((unsigned char)argv[i][1])) {
            fprintf(stderr, "find_path: unknown option %s; try --help\n", argv[i]);
            exit(EXIT_USAGE);
        } else if (word_count++ < 5) {
            words[word_count - 1] = argv[i];
        }
    }
    if (word_count != 5) {
        fputs(usage, stderr);
        exit(EXIT_USAGE);
    }
    asked.file = words[0];
    asked.x[0] = read_coordinate("X0", words[1]);
    asked.y[0] = read_coordinate("Y0", words[2]);
    asked.x[1] = read_coordinate("X1", words[3]);
    asked.y[1] = read_coordinate("Y1", words[4]);
    return asked;
}

/* The library opens no files: it is handed the text. Returns NULL after saying what is wrong. */
static gp_tilegraph *load_map(const request *asked)
{
    FILE *file = fopen(asked->file, "rb");
    char *text = file ? malloc(MAX_FILE_SIZE) : NULL;
    size_t size = text ? fread(text, 1, MAX_FILE_SIZE, file) : 0;

    gp_grid_def def;
    gp_grid_def_init(&def);
    def.shape = asked->is_diagonal ? GP_GRID_SQUARE8 : GP_GRID_SQUARE4;
    gp_tilegraph *graph = NULL;
    gp_error error;
    if (!text || ferror(file)) {
        fprintf(stderr, "find_path: %s: %s\n", asked->file, strerror(errno));
    } else if (size == MAX_FILE_SIZE) {
        fprintf(stderr, "find_path: %s: too large: a map has at most %d tiles\n", asked->file,
                GP_MAX_TILES);
    } else if (gp_tilegraph_create_from_text(&def, text, size, &graph, &error) != GP_STATUS_OK) {
        fprintf(stderr, "find_path: %s: %s\n", asked->file, error.message);
    }
    free(text);
    if (file) {
        fclose(file);
    }
    return graph;
}

static void draw(const gp_tilegraph *graph, const gp_path *path, const gp_tile ends[2])
{
    int32_t tile_count;
    const uint8_t *solid = gp_tilegraph_layer(graph, GP_LAYER_SOLID, &tile_count);
    char *picture = malloc((size_t)tile_count);
    if (!picture) {
        check(GP_STATUS_OUT_OF_MEMORY, NULL);
        return;
    }
    for (gp_tile tile = 0; tile < tile_count; tile++) {
        picture[tile] = solid[tile] ? '#' : '.';
    }
    for (int32_t i = 0; i < path->length; i++) {
        picture[path->tiles[i]] = '*';
    }
    picture[ends[1]] = 'B';
    picture[ends[0]] = 'A';
    int32_t width = gp_tilegraph_width(graph);
    for (gp_tile first = 0; first < tile_count; first += width) {
        printf("%.*s\n", width, picture + first);
    }
    free(picture);
}

static int find_and_draw(gp_tilegraph *graph, const request *asked)
{
    gp_tile ends[2];
    for (int i = 0; i < 2; i++) {
        ends[i] = gp_tilegraph_tile_at(graph, asked->x[i], asked->y[i]);
        if (ends[i] == GP_NO_TILE) {
            fprintf(stderr, "find_path: %d %d is off the map, which runs from 0 0 to %d %d\n",
                    asked->x[i], asked->y[i], gp_tilegraph_width(graph) - 1,
                    gp_tilegraph_height(graph) - 1);
            return EXIT_USAGE;
        }
    }
    gp_pathfinder *finder;
    check(gp_pathfinder_create(graph, &finder), NULL);
    gp_path_options options;
    gp_path_options_init(&options);
    options.take_nearest = asked->takes_nearest;
    gp_path path;
    gp_status status = check(gp_path_find(finder, ends[0], ends[1], &options, &path), NULL);

    draw(graph, &path, ends);
    if (path.length > 0) {
        printf("%s: %d %s, cost %.10g\n", status == GP_STATUS_OK ? "path" : "nearest path",
               path.length, path.length == 1 ? "tile" : "tiles", path.cost);
    } else {
        printf("no path: %s\n", gp_status_text(status));
    }
    gp_pathfinder_destroy(finder);
    return path.length > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

int main(int argc, char **argv)
{
    request asked = read_request(argc, argv);
    gp_tilegraph *graph = load_map(&asked);
    int code = graph ? find_and_draw(graph, &asked) : EXIT_FAILURE;
    gp_tilegraph_destroy(graph);
    return code;
}
