/* The two ways to use a terminal: a full screen, and plain lines. Text given to either is free of control
 * codes, but for the breaks between its lines. */
#pragma once

#include "base/text.h"

/* What stays in sight while the story goes by. */
typedef struct {
    Text title;
    Text table;
    Text prompt; /* what the player can do now */
} Scene;

typedef enum { INPUT_NONE, INPUT_LINE, INPUT_END } Input;

enum { LINE_MOST_BYTES = 1200 };

typedef struct Display Display;
struct Display {
    bool is_live;    /* things may happen while the player thinks, without garbling what is being typed */
    bool shows_page; /* a page hides the table, until the player is done with it */
    /* Adds to the story. A page is something to read from its top, such as the rules. */
    void (*tell)(Display *display, const char *lines, bool is_page);
    /* Called before each wait. */
    void (*show)(Display *display, const Scene *scene);
    /* Takes the next typed line, if there is one. It reads standard input only if that is `ready`. */
    Input (*read)(Display *display, bool ready, Text *line);
    /* Restores the terminal and frees the display. */
    void (*close)(Display *display);
};

Display *plain_open(void);

/* NULL where there can be no full screen: on a pipe, or on a terminal that can't move its cursor. */
Display *screen_open(void);
