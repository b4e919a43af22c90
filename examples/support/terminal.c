#include "terminal.h"

#include "console.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_WIDTH = 400, MAX_HEIGHT = 150, LOG_LINES = 8 };

typedef struct cell {
    char glyph[4]; /* UTF-8, padded with zeros */
    int style;
} cell;

static cell frame[MAX_HEIGHT][MAX_WIDTH];
static cell shown[MAX_HEIGHT][MAX_WIDTH];
static int width;
static int height;
static bool must_repaint;
static bool is_open;
static bool has_quit;
static bool has_colour = true;
static bool allows_colour = true; /* the user has not set NO_COLOR */
static bool has_utf8 = true;
static double last_tick;
static int unread_key = KEY_NONE;
static char log_lines[LOG_LINES][120]; /* the newest first */

/* Numbers in the 256-colour palette, in the order of terminal.h. */
static const int palette[] = {0,   203, 114, 227, 75, 213, 87, 231, 245,
                              215, 220, 16,  238, 52, 22,  58, 17};

void terminal_open(void)
{
    fflush(stdout);
    const char *kind = getenv("TERM");
    if (kind && strcmp(kind, "dumb") == 0) {
        fputs("TERM=dumb cannot be drawn on: use --auto for plain text\n", stderr);
        exit(2);
    }
    if (!console_enter()) {
        fputs("this needs a terminal: use --auto to run without one\n", stderr);
        exit(2);
    }
    const char *no_colour = getenv("NO_COLOR");
    allows_colour = !no_colour || !*no_colour;
    has_utf8 = console_has_utf8();
    is_open = true;
    width = 0;
    atexit(terminal_close);
    last_tick = console_now();
    terminal_clear();
}

void terminal_close(void)
{
    if (is_open) {
        is_open = false;
        console_leave();
        if (has_quit && !console_has_keyboard()) {
            fputs("the input has ended: leave it on the keyboard to play, or use --auto\n", stderr);
        }
    }
}

static void read_size(int *columns, int *rows)
{
    console_size(columns, rows);
    *columns = *columns < MAX_WIDTH ? *columns : MAX_WIDTH;
    *rows = *rows < MAX_HEIGHT ? *rows : MAX_HEIGHT;
}

static bool is_resized(void)
{
    int columns;
    int rows;
    read_size(&columns, &rows);
    return columns != width || rows != height;
}

void terminal_clear(void)
{
    must_repaint = must_repaint || is_resized();
    read_size(&width, &height);
    for (int row = 0; row < height; row++) {
        for (int column = 0; column < width; column++) {
            frame[row][column] = (cell){" ", PLAIN};
        }
    }
}

int terminal_width(void)
{
    return width;
}

int terminal_height(void)
{
    return height;
}

/* The ASCII character that looks most like one that is not. */
static char ascii_for(const char glyph[4])
{
    static const char *const alike[] = {"#█▓■", "\"▀", ",▄",  "%▒",  ".░·", "-─━═",  "|│┃║",
                                        "^↑▲",  "v↓▼", "<←◀", ">→▶", "O●",  "o○□óò", "x×"};
    char text[5] = {0};
    memcpy(text, glyph, 4);
    for (size_t i = 0; i < sizeof alike / sizeof *alike; i++) {
        if (strstr(alike[i], text)) {
            return alike[i][0];
        }
    }
    bool draws_boxes = memcmp(text, "\xE2\x94", 2) == 0 || memcmp(text, "\xE2\x95", 2) == 0;
    return draws_boxes ? '+' : '*';
}

/* Without colour, inverse video stands for a background, which marks cursors and ranges. */
static int style_to_show(int style)
{
    if (!has_colour) {
        return style & (BOLD | INVERSE);
    }
    int background = style >> 8 & 0xFF;
    bool stands_out = background != PLAIN && background != BLACK;
    return allows_colour ? style : (style & (BOLD | INVERSE)) | (stands_out ? INVERSE : 0);
}

int terminal_print(int column, int row, int style, const char *format, ...)
{
    char text[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    int x = column;
    for (const char *at = text; *at;) {
        cell drawn = {{*at++}, style_to_show(style)};
        for (int i = 1; i < 4 && (*at & 0xC0) == 0x80; i++) {
            drawn.glyph[i] = *at++;
        }
        if (!has_utf8 && drawn.glyph[0] & 0x80) {
            drawn = (cell){{ascii_for(drawn.glyph)}, drawn.style};
        }
        if (drawn.glyph[0] == '\n') {
            x = column;
            row++;
            continue;
        }
        if (x >= 0 && x < width && row >= 0 && row < height) {
            frame[row][x] = drawn;
        }
        x++;
    }
    return x;
}

void terminal_bar(int column, int row, int style, int bar_width, double share)
{
    for (int i = 0; i < bar_width; i++) {
        bool is_filled = i < share * bar_width;
        terminal_print(column + i, row, is_filled ? style : DARK_GREY, is_filled ? "█" : "░");
    }
}

void terminal_keys(int column, int row, const char *keys)
{
    while (*keys) {
        bool is_key = *keys == '[';
        int length = (int)strcspn(keys, is_key ? "]" : "[");
        length += is_key && keys[length];
        column = terminal_print(column, row, is_key ? CYAN | BOLD : GREY, "%.*s", length, keys);
        keys += length;
    }
}

void terminal_log(const char *format, ...)
{
    memmove(log_lines + 1, log_lines, sizeof log_lines - sizeof *log_lines);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(log_lines[0], sizeof *log_lines, format, arguments);
    va_end(arguments);
    if (!is_open) {
        puts(log_lines[0]);
    }
}

void terminal_draw_log(int column, int row, int lines)
{
    for (int age = 0; age < lines && age < LOG_LINES; age++) {
        terminal_print(column, row + lines - 1 - age, age ? GREY : YELLOW, "%s", log_lines[age]);
    }
}

void terminal_ask_for_room(int columns, int rows)
{
    if (width < columns || height < rows) {
        terminal_print(0, 0, YELLOW | INVERSE, " Enlarge to %d x %d%*s", columns, rows, width, "");
    }
}

void terminal_use_colour(bool use)
{
    has_colour = use;
}

static char *write_style(char *out, int style)
{
    int colour = style & 0xFF;
    int background = style >> 8 & 0xFF;
    out += sprintf(out, "\x1b[0%s%s", style & BOLD ? ";1" : "", style & INVERSE ? ";7" : "");
    if (colour != PLAIN) {
        out += sprintf(out, ";38;5;%d", palette[colour]);
    }
    if (background != PLAIN) {
        out += sprintf(out, ";48;5;%d", palette[background]);
    }
    return out + sprintf(out, "m");
}

void terminal_show(void)
{
    static char codes[MAX_HEIGHT * MAX_WIDTH * 48];
    char *out = codes;
    bool repaint = console_was_reset() || must_repaint;
    int style = -1;
    for (int row = 0; row < height; row++) {
        int cursor = -1;
        for (int column = 0; column < width; column++) {
            const cell *next = &frame[row][column];
            if (!repaint && memcmp(next, &shown[row][column], sizeof *next) == 0) {
                continue;
            }
            if (column != cursor) {
                out += sprintf(out, "\x1b[%d;%dH", row + 1, column + 1);
            }
            if (next->style != style) {
                style = next->style;
                out = write_style(out, style);
            }
            out += sprintf(out, "%.4s", next->glyph);
            shown[row][column] = *next;
            cursor = column + 1;
        }
    }
    must_repaint = false;
    fwrite(codes, 1, (size_t)(out - codes), stdout);
    fflush(stdout);
}

int terminal_key(double seconds)
{
    const double glance = 0.1; /* between looks at the terminal's size */
    double end = console_now() + seconds;
    int key = unread_key;
    unread_key = KEY_NONE;
    if (key != KEY_NONE) {
        return key;
    }
    do {
        key = has_quit ? KEY_QUIT : console_key(fmax(0, fmin(glance, end - console_now())));
        must_repaint = console_was_reset() || must_repaint;
    } while (key == KEY_NONE && !must_repaint && !is_resized() && console_now() < end);
    has_quit = key == KEY_QUIT;
    return key;
}

void terminal_pause(double seconds)
{
    unread_key = terminal_key(seconds);
}

bool terminal_is_quit(int key)
{
    return key == 'q' || key == KEY_ESCAPE || key == KEY_QUIT;
}

int terminal_move_cursor(int key, int place, int columns, int rows)
{
    int east = (key == KEY_RIGHT) - (key == KEY_LEFT) + 5 * ((key == 'd') - (key == 'a'));
    int south = (key == KEY_DOWN) - (key == KEY_UP) + 3 * ((key == 's') - (key == 'w'));
    int column = (int)fmin(fmax(place % columns + east, 0), columns - 1);
    int row = place / columns + south;
    return (int)fmin(fmax(row, 0), rows - 1) * columns + column;
}

double terminal_tick(void)
{
    double before = last_tick;
    last_tick = console_now();
    return fmin(last_tick - before, 0.25);
}

int terminal_ticks(double per_second)
{
    static double owed;
    owed += terminal_tick() * per_second;
    int ticks = (int)owed;
    owed -= ticks;
    return ticks;
}
