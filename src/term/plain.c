/* Lines with no escape codes, for pipes and screen readers: nothing is redrawn, and nothing said twice. */
#include "base/memory.h"
#include "os/streams.h"
#include "term/display.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    Display display;
    Text last_table, last_prompt;
    Text typed; /* read, and not yet taken as a line */
    bool ended;
} Plain;

static void tell(Display *display, const char *lines, bool is_page)
{
    (void)is_page;
    fputs(lines, stdout);
    text_truncate(&((Plain *)display)->last_prompt, 0);
}

static void print_if_new(const Text *text, Text *last)
{
    if (strcmp(text_string(text), text_string(last)) == 0)
        return;
    fputs(text_string(text), stdout);
    text_truncate(last, 0);
    text_add(last, text_string(text));
}

/* The table is read out only along with a question. */
static void show(Display *display, const Scene *scene)
{
    Plain *plain = (Plain *)display;
    if (scene->prompt.length)
        print_if_new(&scene->table, &plain->last_table);
    print_if_new(&scene->prompt, &plain->last_prompt);
    plain->ended = fflush(stdout) != 0 || plain->ended;
}

static void read_more(Plain *plain)
{
    /* The rest of an overlong line is dropped, and the console refuses what is left. */
    text_truncate(&plain->typed, LINE_MOST_BYTES + 1);
    plain->ended = !stdin_read(&plain->typed);
}

static Input read_line(Display *display, bool ready, Text *line)
{
    Plain *plain = (Plain *)display;
    Text *typed = &plain->typed;
    if (ready && !memchr(text_string(typed), '\n', typed->length))
        read_more(plain);
    const char *end = memchr(text_string(typed), '\n', typed->length);
    if (!end && !(plain->ended && typed->length))
        return plain->ended ? INPUT_END : INPUT_NONE;
    size_t length = end ? (size_t)(end - typed->bytes) : typed->length;
    size_t taken = length + (end != NULL);
    text_add_bytes(line, typed->bytes, length);
    memmove(typed->bytes, typed->bytes + taken, typed->length - taken);
    text_truncate(typed, typed->length - taken);
    return INPUT_LINE;
}

static void close_plain(Display *display)
{
    Plain *plain = (Plain *)display;
    fflush(stdout);
    text_free(&plain->last_table);
    text_free(&plain->last_prompt);
    text_free(&plain->typed);
    free(plain);
}

Display *plain_open(void)
{
    Plain *plain = allocate(sizeof *plain);
    plain->display = (Display){false, false, tell, show, read_line, close_plain};
    return &plain->display;
}
