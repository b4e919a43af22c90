#include "headers.h"

#include "test.h"

#include <stdio.h>

enum {
    LINE_SIZE = 256
};

static FILE *open_header(const char *name)
{
    char path[2 * LINE_SIZE];
    snprintf(path, sizeof path, "../include/gridplay/%s", name);
    FILE *header = fopen(path, "r");
    assert_non_null(header);
    return header;
}

void visit_header_lines(const char *prefix, void (*visit)(const char *line))
{
    FILE *all = open_header("gridplay.h");
    char line[LINE_SIZE];
    char name[LINE_SIZE];
    int visits = 0;
    while (fgets(line, sizeof line, all)) {
        if (sscanf(line, "#include \"%[^\"]", name) != 1) {
            continue;
        }
        FILE *header = open_header(name);
        while (fgets(line, sizeof line, header)) {
            if (strncmp(line, prefix, strlen(prefix)) == 0) {
                visit(line);
                visits++;
            }
        }
        fclose(header);
    }
    fclose(all);
    assert_true(visits > 0);
}
