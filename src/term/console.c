#include "term/console.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "base/words.h"
#include "os/signals.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Output */

static void add_printable_lines(Text *out, const char *lines)
{
    while (*lines) {
        size_t length = strcspn(lines, "\n");
        char *line = memcpy(allocate(length + 1), lines, length);
        char *printable = allocate(length + 1);
        unicode_copy_printable(printable, length + 1, line);
        text_addf(out, "%s\n", printable);
        lines += length + (lines[length] == '\n');
        free(line);
        free(printable);
    }
}

static void tell(Console *console, const char *lines, bool is_page)
{
    Text printable = {0};
    add_printable_lines(&printable, lines);
    if (printable.length)
        console->display->tell(console->display, printable.bytes, is_page);
    text_free(&printable);
}

void console_tell(Console *console, const char *lines)
{
    tell(console, lines, false);
}

void console_tell_ending(Console *console, const char *lines)
{
    tell(console, lines, true);
    text_truncate(&console->parting, 0);
    if (console->display->is_live)
        add_printable_lines(&console->parting, lines);
}

void console_say(Console *console, const char *format, ...)
{
    char raw[2 * LINE_MOST_BYTES];
    char line[sizeof raw];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);
    unicode_copy_printable(line, sizeof line, raw);
    console_tell(console, line);
}

void console_say_why(Console *console, const char *what, const char *why)
{
    bool asks = *why && why[strlen(why) - 1] == '?';
    console_say(console, "%s: %s%s", what, why, asks ? "" : ".");
}

static void replace(Text *part, const char *lines)
{
    text_truncate(part, 0);
    add_printable_lines(part, lines);
}

void console_set_title(Console *console, const char *title)
{
    replace(&console->scene.title, title);
}

void console_set_table(Console *console, const char *table)
{
    replace(&console->scene.table, table);
}

/* Moves with one verb share it: "play 3 | 7 | gun; hold". */
static void add_moves(const MoveList *legal, Text *out)
{
    for (int i = 0; i < legal->count; i++) {
        const char *move = legal->moves[i];
        size_t verb = strcspn(move, " ") + 1;
        if (i > 0 && strncmp(move, legal->moves[i - 1], verb) == 0)
            text_addf(out, " | %s", move + verb);
        else
            text_addf(out, "%s%s", i > 0 ? "; " : "Your moves: ", move);
    }
}

void console_set_prompt(Console *console, const char *more)
{
    Text prompt = {0};
    add_moves(&console->legal, &prompt);
    text_addf(&prompt, "%s%s", prompt.length && *more ? ". " : "", more);
    replace(&console->scene.prompt, text_string(&prompt));
    text_free(&prompt);
}

/* Typed lines */

static const char *const OWN_WORDS[] = {"help", "rules", "table", "quit", "?", "exit", NULL};
enum { HELP, RULES, TABLE, QUIT, QUESTION_MARK, EXIT };

static void tell_help(Console *console, const Partner *partner)
{
    Text page = {0};
    if (console->game)
        text_addf(&page, "Moves\n%s\n\n", console->game->move_help);
    text_add(&page, "Other words\n");
    for (const Order *order = partner->orders; order->word; order++)
        text_addf(&page, "%s\n", order->help);
    text_add(&page, "table: show the table again\nrules: read the rules\nquit: stop for now\n");
    tell(console, page.bytes, true);
    text_free(&page);
}

static void tell_rules(Console *console)
{
    Text page = {0};
    if (console->game)
        text_addf(&page, "%s\n%s Divvy is unofficial; a ruling is its answer where the rulebook is silent.",
                  console->game->rules, console->game->credit);
    tell(console, text_string(&page), true);
    text_free(&page);
}

static const char *nearest_word(const char *word, const Partner *partner)
{
    const char *words[32] = {OWN_WORDS[HELP], OWN_WORDS[RULES], OWN_WORDS[TABLE], OWN_WORDS[QUIT]};
    for (int i = 0; partner->orders[i].word; i++)
        words[QUIT + 1 + i] = partner->orders[i].word;
    return word_nearest(word, words);
}

static bool is_a_verb(const Console *console, const char *word)
{
    for (int i = 0; i < console->legal.count; i++)
        if (strncmp(console->legal.moves[i], word, strlen(word)) == 0)
            return true;
    return false;
}

static void lower(char *string)
{
    for (; *string; string++)
        *string = (char)tolower((unsigned char)*string);
}

static void pass_on(Console *console, const Partner *partner, const char *word, char *rest)
{
    for (const Order *order = partner->orders; order->word; order++)
        if (strcmp(order->word, word) == 0) {
            order->run(partner->self, order->takes_text ? rest : word);
            return;
        }
    if (!*rest && !is_a_verb(console, word) && nearest_word(word, partner)) {
        console_say(console, "Unknown word \"%s\"; did you mean \"%s\"?", word, nearest_word(word, partner));
        return;
    }
    Text move = {0};
    lower(rest);
    text_addf(&move, "%s%s%s", word, *rest ? " " : "", rest);
    partner->move(partner->self, text_string(&move));
    text_free(&move);
}

/* False when the player quits. */
static bool obey(Console *console, const Partner *partner, Text *line)
{
    if (line->length > LINE_MOST_BYTES) {
        console_say(console, "A line can have at most %d bytes.", LINE_MOST_BYTES);
        return true;
    }
    while (line->length && isspace((unsigned char)line->bytes[line->length - 1]))
        text_truncate(line, line->length - 1);
    text_add_char(line, ' ');
    char *word = line->bytes + strspn(line->bytes, " \t");
    char *rest = word + strcspn(word, " \t");
    if (*rest)
        *rest++ = '\0';
    text_truncate(line, line->length - 1);
    lower(word);
    switch (word_index(word, OWN_WORDS)) {
    case HELP:
    case QUESTION_MARK: tell_help(console, partner); break;
    case RULES: tell_rules(console); break;
    case TABLE: tell(console, text_string(&console->scene.table), true); break;
    case QUIT:
    case EXIT: return false;
    default: pass_on(console, partner, word, rest + strspn(rest, " \t")); break;
    }
    return true;
}

/* The loop */

int console_run(Console *console, const Partner *partner)
{
    Display *display = console->display;
    signals_defer();
    Text line = {0};
    bool ready = false;
    for (bool going = true; going && !signals_caught();) {
        Wait wait = partner->advance(partner->self);
        if (wait.done)
            break;
        if (!wait.busy || display->is_live)
            display->show(display, &console->scene);
        Input input = wait.busy ? INPUT_NONE : display->read(display, ready, &line);
        going = input == INPUT_LINE ? obey(console, partner, &line) : input == INPUT_NONE;
        text_truncate(&line, 0);
        if (input == INPUT_NONE && display->is_live)
            display->show(display, &console->scene);
        ready = input == INPUT_NONE && signals_wait(!wait.busy, wait.fd, wait.timeout);
    }
    text_free(&line);
    signals_resume();
    return signals_caught();
}

void console_open(Console *console, bool plain)
{
    /* Before curses starts, which would otherwise take these and exit by itself. */
    signals_catch_endings();
    signals_ignore_failed_writes();
    Display *screen = plain ? NULL : screen_open();
    *console = (Console){.display = screen ? screen : plain_open()};
}

void console_close(Console *console)
{
    console->display->close(console->display);
    fputs(text_string(&console->parting), stdout);
    fflush(stdout);
    text_free(&console->scene.title);
    text_free(&console->scene.table);
    text_free(&console->scene.prompt);
    text_free(&console->parting);
}
