/* The names, pictures and screens of Rogue and Soul. Nothing here changes the game. */
#ifndef SCENES_H
#define SCENES_H

#include <gridplay/combat.h>
#include <stdbool.h>

enum { LOG_LINES = 64, LINE_SIZE = 96 };

typedef enum feat {
    FEAT_FIRST_WIN,
    FEAT_PARRY,
    FEAT_BOSS,
    FEAT_CLOSE_CALL,
    FEAT_LEVEL_TEN,
    FEAT_WALK_AWAY,
    FEAT_ENDING,
    FEAT_COUNT
} feat;

typedef struct settings {
    int pace; /* of the log: 0 is instant, 1 brisk, 2 slow */
    bool has_colour;
    bool has_hint;
} settings;

/* A fight as far as the log has told it. */
typedef struct scene {
    gp_combat_view view;
    const gp_combat_rules *rules;
    bool *earned;     /* by feat */
    int guessed_zone; /* at the last turn, or -1 */
    int struck_zone;
    char hint[LINE_SIZE];
    struct {
        char text[LINE_SIZE];
        int style;
    } log[LOG_LINES]; /* a ring */
    int log_count;
    int fresh_from; /* earlier lines are dimmed */
} scene;

const char *monster_name(int stage);

/* The last words of a run, given how it ended. */
const char *epilogue(int state);

void log_line(scene *fight, int style, const char *format, ...);

/* Marks a feat that is met, and logs it the first time. */
void earn(scene *fight, feat which, bool is_met);

/* Shows the fight for a beat of the log's pace. A key cuts that short, and is kept for read_key().
 */
void linger(const scene *fight, const settings *chosen);

/* Waits as terminal_key() does, but every way of quitting is 'q', and letters are small. */
int read_key(void);

/* Each of these draws a whole frame and shows it. */
void show_lobby(int runs, int best_stage);
void show_fight(const scene *fight, const char *keys);

/* Each of these shows a page until a key leaves it, and returns that key: 'b' for the lobby, 'q' to
 * quit, or after a run 'n' for another. */
int browse_feats(const bool *earned);
int browse_settings(settings *chosen);
int browse_epilogue(const gp_combat_view *view);

#endif
