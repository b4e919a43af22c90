#define _POSIX_C_SOURCE 200809L

#include "console.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

enum { NO_BYTE = -1, END_OF_INPUT = -2, CONTROL_Z = 26 };

static struct termios original;
static struct termios raw;
static volatile sig_atomic_t has_screen;
static volatile sig_atomic_t was_reset;
static volatile sig_atomic_t was_continued;

static void send(const char *codes, size_t size)
{
    ssize_t written = write(STDOUT_FILENO, codes, size);
    (void)written; /* a terminal that has gone needs no restoring */
}

static void take_screen(void)
{
    tcdrain(STDOUT_FILENO); /* a job in the background waits here */
    was_continued = false;
    has_screen = was_reset = true;
    tcsetattr(STDOUT_FILENO, TCSANOW, &raw);
    send(CONSOLE_ENTER_CODES, sizeof CONSOLE_ENTER_CODES - 1);
}

void console_leave(void)
{
    if (has_screen) {
        /* The shell may have the terminal already, and this must not wait to get it back. */
        void (*before)(int) = signal(SIGTTOU, SIG_IGN);
        send(CONSOLE_LEAVE_CODES, sizeof CONSOLE_LEAVE_CODES - 1);
        tcsetattr(STDOUT_FILENO, TCSAFLUSH, &original);
        signal(SIGTTOU, before);
        has_screen = false;
    }
}

static void catch_signal(int number);

/* Lets the signal do what it would have done, with the terminal as it was found. */
static void pass_signal_on(int number)
{
    int saved_errno = errno;
    bool had_screen = has_screen;
    console_leave();
    raise(number);
    catch_signal(number); /* it only stopped the program, and `fg` has woken it */
    if (had_screen) {
        take_screen();
    }
    errno = saved_errno;
}

static void catch_signal(int number)
{
    struct sigaction action = {.sa_handler = pass_signal_on,
                               .sa_flags = (int)(SA_RESETHAND | SA_NODEFER | SA_RESTART)};
    struct sigaction before;
    if (sigaction(number, NULL, &before) == 0 && before.sa_handler == SIG_DFL) {
        sigaction(number, &action, NULL);
    }
}

/* SIGSTOP cannot be caught, so it is known only by the SIGCONT that follows. */
static void note_continue(int number)
{
    (void)number;
    was_continued = true;
}

bool console_enter(void)
{
    if (tcdrain(STDOUT_FILENO) != 0 || tcgetattr(STDOUT_FILENO, &original) != 0) {
        return false;
    }
    raw = original;
    raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO | IEXTEN);
    raw.c_iflag &= ~(tcflag_t)IXON;
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    if (console_has_keyboard()) {
        raw.c_cc[VINTR] = raw.c_cc[VSUSP] = _POSIX_VDISABLE; /* Ctrl-C and Ctrl-Z arrive as keys */
    }
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGABRT, SIGSEGV};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        catch_signal(numbers[i]);
    }
    sigaction(SIGCONT, &(struct sigaction){.sa_handler = note_continue, .sa_flags = SA_RESTART},
              NULL);
    take_screen();
    return true;
}

bool console_has_keyboard(void)
{
    return isatty(STDIN_FILENO);
}

/* The name is read, as the locale itself may not be installed at this end of a remote login. */
bool console_has_utf8(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < sizeof variables / sizeof *variables; i++) {
        const char *name = getenv(variables[i]);
        if (name && *name) {
            const char *code = strchr(name, '.') ? strchr(name, '.') + 1 : name;
            return strncasecmp(code, "UTF-8", 5) == 0 || strncasecmp(code, "UTF8", 4) == 0;
        }
    }
    return false;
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
    if (was_continued && has_screen) {
        take_screen();
    }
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
    if (count < 0 && (errno == EINTR || errno == EAGAIN)) {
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
    if (byte < 0) {
        return byte == END_OF_INPUT ? KEY_QUIT : KEY_NONE;
    }
    if (byte == CONTROL_Z && console_has_keyboard()) {
        console_leave();
        kill(0, SIGTSTP); /* the whole job, with any script that started this */
        take_screen();
        return KEY_NONE;
    }
    return byte == KEY_ESCAPE ? read_escape() : console_key_of(byte);
}

double console_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}
