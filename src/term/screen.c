/* The full screen: a title, the table, the story, what can be done, and the line being typed. It uses bold
 * and reverse, and no colour. */
#include "base/memory.h"
#include "base/wrap.h"
#include "os/signals.h"
#include "os/streams.h"
#include "term/display.h"

#include <curses.h>
#include <limits.h>
#include <locale.h>
#include <string.h>
#include <wctype.h>

enum {
    LEAST_STORY_ROWS = 5,
    MOST_PROMPT_ROWS = 3,
    SIDE_BY_SIDE_COLUMNS = 130,
    MOST_STORY_BYTES = 256 * 1024,
};

typedef struct {
    Display display;
    SCREEN *terminal;
    Text story;
    size_t news;      /* where the story's part since the last typed line begins */
    bool opens_page;  /* the news are to be read from their top */
    bool hides_table; /* the story has the whole screen */
    int scrolled;     /* rows back from the story's end */
    int story_rows;
    Text typed;
} Screen;

typedef struct {
    int top, left, rows, columns;
} Pane;

/* Drawing */

/* Draws the text, wrapped, from its row `first` on, as far as the pane goes. Returns how many rows it has. */
static int draw_text(const char *text, size_t length, int first, Pane pane)
{
    int row = 0;
    for (const char *end = text + length; text < end; row++) {
        size_t fits = line_length(text, pane.columns);
        if (row >= first && row - first < pane.rows)
            mvaddnstr(pane.top + row - first, pane.left, text, (int)fits);
        text += fits + strspn(text + fits, " ");
        text += *text == '\n';
    }
    return row;
}

static int rows_of(const char *text, size_t length, int columns)
{
    return draw_text(text, length, 0, (Pane){.columns = columns});
}

static int clamp(int value, int least, int most)
{
    return value > most && most > least ? most : (value < least || most <= least ? least : value);
}

static void draw_bar(int row, int left, int columns, const char *label)
{
    attron(A_REVERSE);
    mvhline(row, left, ' ', columns);
    mvaddnstr(row, left + 1, label, (int)line_length(label, columns - 2));
    attroff(A_REVERSE);
}

static void draw_story(Screen *screen, Pane pane)
{
    const char *story = text_string(&screen->story);
    int total = rows_of(story, screen->story.length, pane.columns);
    int fresh = rows_of(story + screen->news, screen->story.length - screen->news, pane.columns);
    screen->story_rows = pane.rows;
    screen->scrolled = clamp(screen->opens_page ? fresh - pane.rows : screen->scrolled, 0, total - pane.rows);
    screen->opens_page = false;
    int first = clamp(total - pane.rows - screen->scrolled, 0, total);
    draw_text(story, screen->story.length, first, pane);
    const char *label = screen->hides_table ? "Tab: back to the table" : "Tab: the whole story";
    if (screen->scrolled)
        label = "There is more below: Down, PgDn";
    else if (fresh > pane.rows)
        label = "There is more above: Up, PgUp, Tab";
    draw_bar(pane.top - 1, pane.left, pane.columns, label);
}

/* Draws the table, and returns what is left for the story. A table that is too long shows its end, which
 * holds the hand or the offers. */
static Pane draw_table(const Text *table, Pane pane)
{
    bool beside = pane.columns >= SIDE_BY_SIDE_COLUMNS;
    int columns = beside ? pane.columns / 2 - 2 : pane.columns;
    int needed = rows_of(text_string(table), table->length, columns);
    int rows = clamp(needed, 0, beside ? pane.rows : pane.rows - LEAST_STORY_ROWS - 1);
    draw_text(text_string(table), table->length, needed - rows, (Pane){pane.top, 0, rows, columns});
    if (beside)
        return (Pane){pane.top, columns + 2, pane.rows, pane.columns - columns - 2};
    return (Pane){pane.top + rows, 0, pane.rows - rows, pane.columns};
}

static void draw_typed(const Text *typed)
{
    const char *tail = text_string(typed);
    while (*tail && (columns_of(tail) > COLS - 4 || (*tail & 0xC0) == 0x80))
        tail++;
    mvprintw(LINES - 1, 0, "> %s", tail);
}

static void show(Display *display, const Scene *scene)
{
    Screen *screen = (Screen *)display;
    const char *prompt = text_string(&scene->prompt);
    int prompt_rows =
        clamp(rows_of(prompt, scene->prompt.length, COLS), 1, clamp(LINES / 4, 1, MOST_PROMPT_ROWS));
    Pane middle = {1, 0, LINES - 2 - prompt_rows, COLS};
    erase();
    draw_bar(0, 0, COLS, text_string(&scene->title));
    if (!screen->hides_table)
        middle = draw_table(&scene->table, middle);
    if (middle.rows > 1)
        draw_story(screen, (Pane){middle.top + 1, middle.left, middle.rows - 1, middle.columns});
    attron(A_BOLD);
    draw_text(prompt, scene->prompt.length, 0, (Pane){LINES - 1 - prompt_rows, 0, prompt_rows, COLS});
    attroff(A_BOLD);
    draw_typed(&screen->typed);
    refresh();
}

static void tell(Display *display, const char *lines, bool is_page)
{
    Screen *screen = (Screen *)display;
    Text *story = &screen->story;
    if (story->length > MOST_STORY_BYTES) {
        const char *kept = strchr(story->bytes + story->length / 2, '\n') + 1;
        memmove(story->bytes, kept, strlen(kept) + 1);
        screen->news = story->length = strlen(story->bytes);
    }
    if (is_page) {
        screen->news = story->length;
        screen->opens_page = screen->hides_table = display->shows_page = true;
    } else if (screen->scrolled || display->shows_page) {
        screen->scrolled += rows_of(lines, strlen(lines), COLS);
    }
    text_add(story, lines);
}

/* Keys */

static void erase_character(Text *typed)
{
    size_t length = typed->length;
    while (length > 0 && (typed->bytes[--length] & 0xC0) == 0x80)
        continue;
    text_truncate(typed, length);
}

static void press_special(Screen *screen, wint_t key)
{
    if (key == KEY_BACKSPACE)
        erase_character(&screen->typed);
    if (key == KEY_UP || key == KEY_DOWN)
        screen->scrolled += key == KEY_UP ? 1 : -1;
    if (key == KEY_PPAGE || key == KEY_NPAGE)
        screen->scrolled += key == KEY_PPAGE ? screen->story_rows : -screen->story_rows;
}

#define CONTROL(letter) ((letter) - 'A' + 1)

static Input press(Screen *screen, wint_t key, Text *line)
{
    char bytes[MB_LEN_MAX];
    int length = iswprint(key) ? wctomb(bytes, (wchar_t)key) : 0;
    if (length > 0 && screen->typed.length < LINE_MOST_BYTES)
        text_add_bytes(&screen->typed, bytes, (size_t)length);
    switch (key) {
    case '\t':
        screen->hides_table = !screen->hides_table;
        screen->display.shows_page = false;
        break;
    case '\b':
    case 0x7F: erase_character(&screen->typed); break;
    case CONTROL('U'): text_truncate(&screen->typed, 0); break;
    case CONTROL('L'): clearok(curscr, TRUE); break;
    case CONTROL('D'): return screen->typed.length ? INPUT_NONE : INPUT_END;
    case '\r':
    case '\n':
        text_add(line, text_string(&screen->typed));
        text_truncate(&screen->typed, 0);
        screen->news = screen->story.length;
        screen->hides_table = screen->display.shows_page = false;
        screen->scrolled = 0;
        return INPUT_LINE;
    default: break;
    }
    return INPUT_NONE;
}

static Input read_keys(Display *display, bool ready, Text *line)
{
    (void)ready; /* curses keeps keys of its own, and a resize is one */
    Screen *screen = (Screen *)display;
    Input input = INPUT_NONE;
    wint_t key = 0;
    for (int kind; input == INPUT_NONE && (kind = get_wch(&key)) != ERR;)
        if (kind == KEY_CODE_YES && key != KEY_ENTER)
            press_special(screen, key);
        else
            input = press(screen, kind == KEY_CODE_YES ? '\n' : key, line);
    return stream_is_terminal(stdin) ? input : INPUT_END;
}

/* Opening and closing */

static void close_screen(Display *display)
{
    Screen *screen = (Screen *)display;
    endwin();
    delscreen(screen->terminal);
    text_free(&screen->story);
    text_free(&screen->typed);
    free(screen);
}

static void restore_terminal(void)
{
    endwin();
}

Display *screen_open(void)
{
    if (!stream_is_terminal(stdin) || !stream_is_terminal(stdout))
        return NULL;
    /* All our text is UTF-8, also where no locale has been set up. */
    if (!setlocale(LC_CTYPE, "") || MB_CUR_MAX == 1)
        setlocale(LC_CTYPE, "C.UTF-8");
    SCREEN *terminal = newterm(NULL, stdout, stdin);
    if (!terminal)
        return NULL;
    Screen *screen = allocate(sizeof *screen);
    *screen = (Screen){{true, false, tell, show, read_keys, close_screen}, terminal};
    if (!tigetstr("cup")) {
        close_screen(&screen->display);
        return NULL;
    }
    signals_before_crash(restore_terminal);
    cbreak();
    noecho();
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    return &screen->display;
}
