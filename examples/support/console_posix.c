#define _POSIX_C_SOURCE 200809L

#include "console.h"

#include "terminal.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

enum {
    NO_BYTE = -1,
    END_OF_INPUT = -2,
    CONTROL_C = 3,
    CONTROL_D = 4,
    CONTROL_Z = 26
};

static struct termios original;
static bool was_reset;

static void send(const char *codes, size_t size)
{
    ssize_t written = write(STDOUT_FILENO, codes, size);
    (void)written; /* a terminal that has gone needs no restoring */
}

void console_leave(void)
{
    send(CONSOLE_LEAVE_CODES, sizeof CONSOLE_LEAVE_CODES - 1);
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &original);
}

static void leave_and_die(int number)
{
    console_leave();
    raise(number);
}

static void handle_fatal_signals(void (*handler)(int))
{
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGABRT, SIGSEGV};
    struct sigaction action = {.sa_handler = handler, .sa_flags = (int)SA_RESETHAND};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        sigaction(numbers[i], &action, NULL);
    }
}

bool console_enter(void)
{
    if (!isatty(STDOUT_FILENO) || tcgetattr(STDIN_FILENO, &original) != 0) {
        return false;
    }
    struct termios raw = original;
    raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO | ISIG | IEXTEN);
    raw.c_iflag &= ~(tcflag_t)IXON;
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    handle_fatal_signals(leave_and_die);
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    send(CONSOLE_ENTER_CODES, sizeof CONSOLE_ENTER_CODES - 1);
    was_reset = true;
    return true;
}

void console_size(int *width, int *height)
{
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    *width = size.ws_col > 0 ? size.ws_col : 80;
    *height = size.ws_row > 0 ? size.ws_row : 24;
}

bool console_was_reset(void)
{
    bool answer = was_reset;
    was_reset = false;
    return answer;
}

static int read_byte(int milliseconds)
{
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    if (poll(&input, 1, milliseconds) <= 0) {
        return NO_BYTE;
    }
    unsigned char byte;
    ssize_t count = read(STDIN_FILENO, &byte, 1);
    if (count < 0 && errno == EINTR) {
        return NO_BYTE;
    }
    return count == 1 ? byte : END_OF_INPUT;
}

/* An arrow is ESC, '[' or 'O', perhaps some numbers, and a letter. ESC alone is the Escape key. */
static int read_escape(void)
{
    int byte = read_byte(25);
    if (byte != '[' && byte != 'O') {
        return byte < 0 || byte == KEY_ESCAPE ? KEY_ESCAPE : byte;
    }
    do {
        byte = read_byte(25);
    } while (byte >= ' ' && byte < '@');
    static const int arrows[] = {KEY_UP, KEY_DOWN, KEY_RIGHT, KEY_LEFT};
    return byte >= 'A' && byte <= 'D' ? arrows[byte - 'A'] : KEY_NONE;
}

int console_key(double seconds)
{
    int byte = read_byte((int)(seconds * 1000 + 0.999));
    switch (byte) {
    case NO_BYTE:
        return KEY_NONE;
    case END_OF_INPUT:
    case CONTROL_C:
    case CONTROL_D:
        return KEY_QUIT;
    case CONTROL_Z:
        console_leave();
        raise(SIGTSTP);
        console_enter();
        return KEY_NONE;
    case KEY_ESCAPE:
        return read_escape();
    default:
        return byte == '\r' ? KEY_ENTER : byte;
    }
}

double console_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}
