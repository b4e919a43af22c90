/* A colour terminal as a grid of characters. Draw a whole frame, then show it: only what changed
 * is sent, so nothing flickers. The terminal is restored however the program ends.
 *
 * With NO_COLOR set it shows no colour, and in a locale that is not UTF-8 only ASCII. */
#ifndef TERMINAL_H
#define TERMINAL_H

#include <stdbool.h>

/* A style is a colour, with any of BOLD, INVERSE and ON(colour) for the background or-ed in. */
enum {
    PLAIN,
    RED,
    GREEN,
    YELLOW,
    BLUE,
    MAGENTA,
    CYAN,
    WHITE,
    GREY,
    ORANGE,
    GOLD,
    BLACK,
    DARK_GREY,
    DARK_RED,
    DARK_GREEN,
    DARK_YELLOW,
    DARK_BLUE
};
enum { BOLD = 1 << 16, INVERSE = 1 << 17 };
#define ON(colour) ((colour) << 8)

/* Other keys are their characters. The arrows are in order: `key - KEY_UP` is 0 to 3. */
enum {
    KEY_NONE = 0,
    KEY_ENTER = '\n',
    KEY_ESCAPE = 27,
    KEY_UP = 256,
    KEY_DOWN,
    KEY_LEFT,
    KEY_RIGHT,
    KEY_QUIT /* Ctrl-C, Ctrl-D or the end of input; every later read gives it again */
};

/* Takes over the screen. If the output is not a terminal, or TERM is "dumb", says to use --auto,
 * and exits with 2. Keys may come from a pipe or a file, and are then played as if they were typed.
 */
void terminal_open(void);
void terminal_close(void);

/* Starts a blank frame at the terminal's present size, which these two then give. */
void terminal_clear(void);
int terminal_width(void);
int terminal_height(void);

/* Draws printf-style UTF-8 text, one column a character, clipped to the screen; '\n' starts a line
 * below. Returns the column after its end. */
int terminal_print(int column, int row, int style, const char *format, ...);

/* Draws a bar of `width` columns, filled from the left by `share`, from 0 to 1. */
void terminal_bar(int column, int row, int style, int width, double share);

/* Draws a line of keys and what they do, from text such as "[n] new route  [q] quit". */
void terminal_keys(int column, int row, const char *keys);

/* Adds a line to the log. While the terminal is not open, it prints the line instead. */
void terminal_log(const char *format, ...);

/* Draws the last `lines` of the log, up to 8, with the newest at the bottom. */
void terminal_draw_log(int column, int row, int lines);

/* If the terminal is smaller than this, says so over the top row. Call it last before showing. */
void terminal_ask_for_room(int columns, int rows);

/* With false, shows every style without its colours. */
void terminal_use_colour(bool use);

void terminal_show(void);

/* Waits up to `seconds` for a key. Gives KEY_NONE if none came, or the terminal was resized. */
int terminal_key(double seconds);

/* Waits for `seconds`, or less if a key comes or has come. The key is left for terminal_key(). */
void terminal_pause(double seconds);

/* Whether a key is q, Escape or KEY_QUIT. */
bool terminal_is_quit(int key);

/* Moves a cursor on a grid whose cells are numbered row by row: one cell for an arrow, and several
 * for W, A, S or D. It stops at the edges, and ignores other keys. */
int terminal_move_cursor(int key, int place, int columns, int rows);

/* Seconds since the last call, or since the terminal was opened; at most a quarter of a second,
 * so that a game does not leap after it was suspended. */
double terminal_tick(void);

/* The same as a count of fixed time steps, at so many a second. The remainder carries over. */
int terminal_ticks(double per_second);

#endif
