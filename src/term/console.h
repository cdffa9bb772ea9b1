/* A player at a terminal: it shows what it is told and passes on what is typed. It holds no rules, and does
 * not know whether the game is played here or in a room. */
#pragma once

#include "game/game.h"
#include "term/display.h"

typedef struct {
    Display *display;
    Scene scene;
    const Game *game; /* for the help and the rules; NULL until it is known */
    MoveList legal;
    Text parting; /* printed once a full screen has gone */
} Console;

/* A word that is not a move. */
typedef struct {
    const char *word;
    const char *help; /* a line that starts with the word */
    void (*run)(void *self, const char *text);
    bool takes_text; /* `run` gets the rest of the line, and else the word */
} Order;

typedef struct {
    bool done;
    bool busy;   /* typed lines must wait */
    int fd;      /* to wake for, or -1 */
    int timeout; /* in milliseconds, or -1 */
} Wait;

/* What the console plays with. */
typedef struct {
    void *self;
    const Order *orders; /* ends in {0} */
    /* An empty move lets the others go on. */
    void (*move)(void *self, const char *move);
    /* Does whatever is due, and says what to wait for. */
    Wait (*advance)(void *self);
} Partner;

void console_open(Console *console, bool plain);
void console_close(Console *console);

/* Until the partner is done, the player quits or input ends: then 0. Else the signal that stopped it. */
int console_run(Console *console, const Partner *partner);

/* Anybody's text is safe in these: control codes never reach the terminal. */
PRINTF_LIKE(2) void console_say(Console *console, const char *format, ...);
/* "What: why." */
void console_say_why(Console *console, const char *what, const char *why);
void console_tell(Console *console, const char *lines);
/* The story of a game's end stays on the terminal after the screen has gone. */
void console_tell_ending(Console *console, const char *lines);
void console_set_title(Console *console, const char *title);
void console_set_table(Console *console, const char *table);
/* The legal moves, and then `more`. */
void console_set_prompt(Console *console, const char *more);
