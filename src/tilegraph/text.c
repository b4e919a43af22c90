/* Maps as text. One pass checks and measures the rows, and a second fills the grid, so that bad
 * text is refused before any memory is spent on it. */
#include "building.h"

#define BAD_TEXT(error, ...) GPI_FAIL(error, GP_STATUS_BAD_DATA, __VA_ARGS__)

enum {
    UNKNOWN,
    OPEN,
    WALL
};

static const uint8_t meanings[256] = {['.'] = OPEN, ['G'] = OPEN, ['S'] = OPEN, ['#'] = WALL,
                                      ['@'] = WALL, ['O'] = WALL, ['T'] = WALL, ['W'] = WALL};

/* Stands on one line that is not blank, without the spaces round it. */
typedef struct reader {
    const uint8_t *line; /* NULL after the last */
    size_t length;
    unsigned long long indent;
    unsigned long long number;
    const uint8_t *rest;
    const uint8_t *end;
} reader;

static bool is_space(uint8_t byte)
{
    return byte == ' ' || byte == '\t';
}

static void advance(reader *text)
{
    text->line = NULL;
    while (!text->line && text->rest < text->end) {
        const uint8_t *start = text->rest;
        const uint8_t *stop = start;
        while (stop < text->end && *stop != '\n' && *stop != '\r') {
            stop++;
        }
        bool is_crlf = text->end - stop >= 2 && stop[0] == '\r' && stop[1] == '\n';
        text->rest = stop + (stop < text->end) + is_crlf;
        text->number++;

        const uint8_t *first = start;
        while (first < stop && is_space(*first)) {
            first++;
        }
        while (stop > first && is_space(stop[-1])) {
            stop--;
        }
        text->line = first < stop ? first : NULL;
        text->length = (size_t)(stop - first);
        text->indent = (unsigned long long)(first - start);
    }
}

static bool starts_with(const uint8_t *bytes, size_t size, const char *prefix)
{
    return size >= strlen(prefix) && memcmp(bytes, prefix, strlen(prefix)) == 0;
}

/* Whether the line opens with a word, in either case. */
static bool has_keyword(const reader *text, const char *word)
{
    size_t i = 0;
    while (text->line && word[i] && i < text->length && (text->line[i] | 0x20) == word[i]) {
        i++;
    }
    return !word[i] && (i == text->length || is_space(text->line[i]));
}

static gp_status read_side(const reader *text, const char *word, int32_t *side, gp_error *error)
{
    size_t i = strlen(word);
    while (i < text->length && is_space(text->line[i])) {
        i++;
    }
    *side = 0;
    for (; i < text->length && text->line[i] >= '0' && text->line[i] <= '9'; i++) {
        *side = *side * 10 + (text->line[i] - '0');
        if (*side > GP_MAX_SIDE) {
            return GPI_FAIL(error, GP_STATUS_TOO_LARGE, "line %llu: %s is past the limit of %d",
                            text->number, word, GP_MAX_SIDE);
        }
    }
    if (i < text->length || *side == 0) {
        return BAD_TEXT(error, "line %llu, column %llu: %s must be a whole number above 0",
                        text->number, text->indent + i + 1, word);
    }
    return GP_STATUS_OK;
}

/* Passes over a Moving AI header, if there is one, and takes the size that it states. */
static gp_status read_header(reader *text, int32_t *width, int32_t *height, gp_error *error)
{
    gp_status status = GP_STATUS_OK;
    for (; status == GP_STATUS_OK; advance(text)) {
        if (has_keyword(text, "width")) {
            status = read_side(text, "width", width, error);
        } else if (has_keyword(text, "height")) {
            status = read_side(text, "height", height, error);
        } else if (!has_keyword(text, "type") && !has_keyword(text, "map")) {
            break;
        }
    }
    return status;
}

static gp_status check_row(const reader *text, int32_t row, int32_t width, gp_error *error)
{
    for (size_t i = 0; i < text->length; i++) {
        uint8_t byte = text->line[i];
        if (meanings[byte] == UNKNOWN) {
            bool is_printable = byte >= ' ' && byte <= '~';
            gpi_explain(error,
                        is_printable
                            ? "line %llu, column %llu: '%c' is not a tile: use '.' and '#'"
                            : "line %llu, column %llu: byte 0x%02X is not a tile: use '.' and '#'",
                        text->number, text->indent + i + 1, byte);
            return GP_STATUS_BAD_DATA;
        }
    }
    if (text->length != (size_t)width) {
        int32_t length = (int32_t)text->length;
        return BAD_TEXT(error, "line %llu, column %llu: row %d has %d tiles, %d expected",
                        text->number, text->indent + (size_t)gpi_min(length, width) + 1,
                        (int)row + 1, (int)length, (int)width);
    }
    return GP_STATUS_OK;
}

/* The width and height come in as the header states them, or as 0. */
static gp_status measure_rows(reader text, int32_t *width, int32_t *height, gp_error *error)
{
    int32_t rows = 0;
    for (; text.line; advance(&text), rows++) {
        if (text.length > GP_MAX_SIDE || rows == GP_MAX_SIDE ||
            (rows + 1) * *width > GP_MAX_TILES) {
            return GPI_FAIL(error, GP_STATUS_TOO_LARGE,
                            "line %llu: the map is past the limit of %d a side and %d tiles",
                            text.number, GP_MAX_SIDE, GP_MAX_TILES);
        }
        *width = *width > 0 ? *width : (int32_t)text.length;
        gp_status status = check_row(&text, rows, *width, error);
        if (status != GP_STATUS_OK) {
            return status;
        }
    }
    if (rows == 0) {
        return BAD_TEXT(error, "empty map: the text has no rows");
    }
    if (*height > 0 && *height != rows) {
        return BAD_TEXT(error, "line %llu: the map ends after %d rows, and its height is %d",
                        text.number, (int)rows, (int)*height);
    }
    *height = rows;
    return GP_STATUS_OK;
}

static gp_status read_map(gp_tilegraph *graph, gp_grid_def def, const uint8_t *bytes, size_t size,
                          gp_error *error)
{
    if (starts_with(bytes, size, "\xFF\xFE") || starts_with(bytes, size, "\xFE\xFF")) {
        return BAD_TEXT(error, "line 1, column 1: the text is UTF-16: save it as UTF-8");
    }
    reader text = {.rest = bytes + (starts_with(bytes, size, "\xEF\xBB\xBF") ? 3 : 0),
                   .end = bytes + size};
    advance(&text);
    def.width = 0;
    def.height = 0;
    gp_status status = read_header(&text, &def.width, &def.height, error);
    if (status == GP_STATUS_OK) {
        status = measure_rows(text, &def.width, &def.height, error);
    }
    if (status == GP_STATUS_OK) {
        status = gpi_graph_lay_grid(graph, &def, error);
    }
    if (status != GP_STATUS_OK) {
        return status;
    }
    for (uint8_t *solid = graph->solid; text.line; advance(&text)) {
        for (size_t i = 0; i < text.length; i++) {
            *solid++ = meanings[text.line[i]] == WALL;
        }
    }
    memcpy(graph->opaque, graph->solid, (size_t)graph->tile_count);
    return GP_STATUS_OK;
}

gp_status gp_tilegraph_create_from_text(const gp_grid_def *def, const char *text, size_t size,
                                        gp_tilegraph **graph, gp_error *error)
{
    if (!graph) {
        return GPI_INVALID(error, "graph is NULL");
    }
    *graph = NULL;
    if (!def || !text) {
        return GPI_INVALID(error, "%s is NULL", def ? "text" : "def");
    }
    gp_status status = gpi_graph_begin(def->allocator, graph, error);
    if (status == GP_STATUS_OK) {
        status = read_map(*graph, *def, (const uint8_t *)text, size, error);
    }
    return gpi_graph_finish(graph, status);
}
