/* Maps as rows of letters. One pass checks and measures the rows, and a second fills the grid, so
 * that bad text is refused before any memory is spent on it. */
#include "legend.h"

/* Plain text has the first two. */
static const gp_legend_entry moving_ai_legend[] = {
    {.id = '.'},
    {.id = '#', .solid = 1, .opaque = 1},
    {.id = 'G'},
    {.id = '@', .solid = 1, .opaque = 1},
    {.id = 'O', .solid = 1, .opaque = 1},
    {.id = 'S', .terrain = GP_TERRAIN_SWAMP},
    {.id = 'T', .solid = 1, .opaque = 1, .terrain = GP_TERRAIN_TREES},
    {.id = 'W', .solid = 1, .terrain = GP_TERRAIN_WATER}};

/* What a byte means, as bits. Most maps have only letters that this is enough for. */
enum {
    LETTER_SOLID = 1,
    LETTER_OPAQUE = 2,
    LETTER_RARE = 4, /* it has a cost or a marker, or is not ASCII, or is not in the legend */
    LETTER_TERRAIN_SHIFT = 8
};

typedef struct letter_legend {
    gpi_legend all;
    uint16_t meanings[256];
} letter_legend;

static void index_letters(letter_legend *legend)
{
    for (int32_t byte = 0; byte < 256; byte++) {
        const gp_legend_entry *entry = byte < 0x80 ? gpi_legend_find(&legend->all, byte) : NULL;
        legend->meanings[byte] = (uint16_t)(!entry || entry->cost > 1 || entry->marker != 0
                                                ? LETTER_RARE
                                                : (entry->solid ? LETTER_SOLID : 0) |
                                                      (entry->opaque ? LETTER_OPAQUE : 0) |
                                                      entry->terrain << LETTER_TERRAIN_SHIFT);
    }
}

/* Passes over a word in either case, and the spaces after it, if the line goes on with that. */
static bool take_keyword(gpi_text *text, const char *word)
{
    const uint8_t *at = text->at;
    for (; *word && at < text->stop && (*at | 0x20) == *word; word++) {
        at++;
    }
    if (*word || (at < text->stop && !gpi_is_blank(*at))) {
        return false;
    }
    while (at < text->stop && gpi_is_blank(*at)) {
        at++;
    }
    text->at = at;
    return true;
}

static gp_status read_side(gpi_text *text, const char *word, int32_t *side, gp_error *error)
{
    for (*side = 0; text->at < text->stop && *text->at >= '0' && *text->at <= '9'; text->at++) {
        *side = *side * 10 + (*text->at - '0');
        if (*side > GP_MAX_SIDE) {
            return GPI_FAIL(error, GP_STATUS_TOO_LARGE, "line %llu: %s is past the limit of %d",
                            text->number, word, GP_MAX_SIDE);
        }
    }
    if (text->at < text->stop || *side == 0) {
        return GPI_BAD_TEXT(error, "line %llu, column %llu: %s must be a whole number above 0",
                            text->number, gpi_text_column(text), word);
    }
    return GP_STATUS_OK;
}

static gp_status read_map_type(gpi_text *text, gp_error *error)
{
    const uint8_t *name = text->at;
    if (take_keyword(text, "octile") && text->at == text->stop) {
        return GP_STATUS_OK;
    }
    return GPI_BAD_TEXT(error, "line %llu: the map's type is '%.*s', and only 'octile' is known",
                        text->number, gpi_text_quotable(text, name), (const char *)name);
}

/* Passes over a Moving AI header, if there is one, and takes the size that it states. */
static gp_status read_map_header(gpi_text *text, gp_grid_def *def, gp_error *error)
{
    gp_status status = GP_STATUS_OK;
    for (gpi_text next = *text; status == GP_STATUS_OK && gpi_text_next_line(&next, true);
         *text = next) {
        if (take_keyword(&next, "width")) {
            status = read_side(&next, "width", &def->width, error);
        } else if (take_keyword(&next, "height")) {
            status = read_side(&next, "height", &def->height, error);
        } else if (take_keyword(&next, "type")) {
            status = read_map_type(&next, error);
        } else {
            *text = text->number > 0 && take_keyword(&next, "map") ? next : *text;
            break;
        }
    }
    return status;
}

/* Passes over one letter of UTF-8 and returns its number, or stays and returns -1. */
static inline int32_t take_letter(gpi_text *text)
{
    static const int32_t least[] = {0, 0x80, 0x800, 0x10000};
    const uint8_t *at = text->at;
    if (*at < 0x80) {
        return *text->at++;
    }
    int more = (*at >= 0xC0) + (*at >= 0xE0) + (*at >= 0xF0);
    int32_t letter = *at & 0x3F >> more;
    bool is_whole = more > 0 && *at < 0xF8 && text->stop - at > more;
    for (int i = 1; is_whole && i <= more; i++) {
        is_whole = (at[i] & 0xC0) == 0x80;
        letter = letter << 6 | (at[i] & 0x3F);
    }
    is_whole = is_whole && letter >= least[more];
    text->at += is_whole ? more + 1 : 0;
    return is_whole ? letter : -1;
}

static gp_status refuse_letter(const gpi_text *text, int32_t letter, unsigned long long column,
                               const gpi_legend *legend, gp_error *error)
{
    const char *advice = legend->entries != moving_ai_legend ? "is not in the legend"
                         : legend->count == 2
                             ? "is not '.' or '#': say in a legend what it means"
                             : "is no Moving AI tile: say in a legend what it means";
    if (letter < 0) {
        return GPI_BAD_TEXT(
            error, "line %llu, column %llu: byte 0x%02X is not UTF-8: save the text as that",
            text->number, column, *text->at);
    }
    if (letter < ' ' || letter > '~') {
        return GPI_BAD_TEXT(error, "line %llu, column %llu: U+%04X %s", text->number, column,
                            (unsigned)letter, advice);
    }
    return GPI_BAD_TEXT(error, "line %llu, column %llu: '%c' %s", text->number, column,
                        (char)letter, advice);
}

/* Counts a row's letters, up to one more than a grid may have. */
static gp_status check_letters(gpi_text row, letter_legend *legend, int32_t *length,
                               gp_error *error)
{
    unsigned long long indent = gpi_text_column(&row);
    unsigned meanings = 0;
    for (const uint8_t *at = row.at; at < row.stop; at++) {
        meanings |= legend->meanings[*at];
    }
    if (!(meanings & LETTER_RARE) && row.stop - row.at <= GP_MAX_SIDE) {
        *length = (int32_t)(row.stop - row.at);
        return GP_STATUS_OK;
    }
    for (*length = 0; row.at < row.stop && *length <= GP_MAX_SIDE; ++*length) {
        int32_t letter = take_letter(&row);
        if (letter < 0 || !gpi_legend_find(&legend->all, letter)) {
            return refuse_letter(&row, letter, indent + (unsigned)*length, &legend->all, error);
        }
    }
    return GP_STATUS_OK;
}

/* Whether the blank lines before a row, from `at` on, hold so many spaces on end. */
static bool follows_spaces(const gpi_text *row, const uint8_t *at, unsigned long long count)
{
    unsigned long long run = 0;
    for (; at < row->start && run < count; at++) {
        run = *at == ' ' ? run + 1 : 0;
    }
    return run == count;
}

/* The width and height come in as the header states them, or as 0. Where a space is a tile, rows
 * may fall short, as editors strip spaces from the ends of lines. */
static gp_status measure_rows(gpi_text text, letter_legend *legend, gp_grid_def *def,
                              gp_error *error)
{
    const bool has_spaces = gpi_legend_find(&legend->all, ' ');
    const int32_t stated_width = def->width;
    unsigned long long indent = 0;
    int32_t rows = 0;
    for (const uint8_t *rest = NULL; gpi_text_next_line(&text, !has_spaces); rest = text.rest) {
        if (rest && !has_spaces && follows_spaces(&text, rest, indent - 1 + (unsigned)def->width)) {
            return GPI_BAD_TEXT(error,
                                "line %llu follows a whole row of spaces; if ' ' is a tile, say "
                                "in a legend what it means",
                                text.number);
        }
        int32_t length;
        gp_status status = check_letters(text, legend, &length, error);
        if (has_spaces ? stated_width == 0 : def->width == 0) {
            def->width = gpi_max(def->width, length);
        }
        if (status == GP_STATUS_OK) {
            status = gpi_text_check_size(&text, gpi_max(def->width, length), ++rows, error);
        }
        if (status != GP_STATUS_OK) {
            return status;
        }
        indent = rows == 1 ? gpi_text_column(&text) : indent;
        if (gpi_text_column(&text) != indent) {
            return GPI_BAD_TEXT(error,
                                "line %llu, column 1: row %d is not indented as row 1 is; if "
                                "' ' is a tile, say in a legend what it means",
                                text.number, (int)rows);
        }
        if (length > def->width || (length < def->width && !has_spaces)) {
            return GPI_BAD_TEXT(error, "line %llu, column %llu: row %d has %d tiles, %d expected",
                                text.number, indent + (unsigned)gpi_min(length, def->width),
                                (int)rows, (int)length, (int)def->width);
        }
    }
    if (rows == 0) {
        return GPI_BAD_TEXT(error, "empty map: the text has no rows");
    }
    if (def->height > 0 && def->height != rows) {
        return GPI_BAD_TEXT(error, "line %llu: the map ends after %d rows, and its height is %d",
                            text.number, (int)rows, (int)def->height);
    }
    def->height = rows;
    return GP_STATUS_OK;
}

/* Drops the empty lines before the first row and after the last. */
static void drop_empty_lines(gpi_text *text)
{
    for (gpi_text next = *text; gpi_text_next_line(&next, false) && next.at == next.stop;) {
        *text = next;
    }
    while (text->end > text->rest && (text->end[-1] == '\n' || text->end[-1] == '\r')) {
        text->end--;
    }
}

static void paint_letters(gpi_text row, letter_legend *legend, gp_tilegraph *graph, gp_tile first)
{
    uint8_t *solid = graph->solid;
    uint8_t *opaque = graph->opaque;
    uint8_t *terrain = graph->terrain;
    int32_t terrain_count = 0;
    for (ptrdiff_t tile = first, end = first + graph->width; tile < end; tile++) {
        unsigned meaning = row.at < row.stop ? legend->meanings[*row.at] : LETTER_RARE;
        if (meaning & LETTER_RARE) {
            gpi_legend_paint(&legend->all, row.at < row.stop ? take_letter(&row) : ' ', graph,
                             (gp_tile)tile);
            continue;
        }
        row.at++;
        solid[tile] = meaning & LETTER_SOLID;
        opaque[tile] = (meaning & LETTER_OPAQUE) != 0;
        if (meaning >> LETTER_TERRAIN_SHIFT != 0) {
            terrain[tile] = (uint8_t)(meaning >> LETTER_TERRAIN_SHIFT);
            terrain_count++;
        }
    }
    graph->terrain_count += terrain_count;
}

static gp_status read_letters(gp_tilegraph *graph, gp_grid_def *def, const void *bytes, size_t size,
                              gp_error *error)
{
    letter_legend legend;
    gpi_text text;
    def->width = def->height = 0;
    gp_status status = gpi_legend_init(&legend.all, def, false, error);
    status = status == GP_STATUS_OK ? gpi_text_open(&text, bytes, size, error) : status;
    status = status == GP_STATUS_OK ? read_map_header(&text, def, error) : status;
    if (status != GP_STATUS_OK) {
        return status;
    }
    if (legend.all.count == 0) {
        legend.all.entries = moving_ai_legend;
        legend.all.count = text.number > 0 ? sizeof moving_ai_legend / sizeof *moving_ai_legend : 2;
    }
    index_letters(&legend);
    drop_empty_lines(&text);
    status = measure_rows(text, &legend, def, error);
    status = status == GP_STATUS_OK ? gpi_graph_lay_grid(graph, def, error) : status;
    const bool has_spaces = gpi_legend_find(&legend.all, ' ');
    for (gp_tile first = 0; status == GP_STATUS_OK && gpi_text_next_line(&text, !has_spaces);
         first += def->width) {
        paint_letters(text, &legend, graph, first);
    }
    return status;
}

gp_status gp_tilegraph_create_from_text(const gp_grid_def *def, const char *text, size_t size,
                                        gp_tilegraph **graph, gp_error *error)
{
    return gpi_graph_read(read_letters, def, text, size, graph, error);
}
