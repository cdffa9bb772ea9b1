#include "sheet/listed.h"

#include "base/memory.h"
#include "base/words.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"
#define SPACES " \t"

static const char *const BULLETS[] = {"- ", "* ", "•", "card ", "#", NULL};
static const char *const AFTER_A_NUMBER[] = {":", ")", ".", "=", "->", "→", "-", "–", "—", NULL};
static const char *const AFTER_A_NAME[] = {":", "\t", " - ", " – ", "—", NULL};

/* The length of the mark that the text starts with, or 0. */
static size_t mark_at(const char *text, const char *const *marks)
{
    for (; *marks; marks++)
        if (strncasecmp(text, *marks, strlen(*marks)) == 0)
            return strlen(*marks);
    return 0;
}

static bool is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

static bool is_rule(const char *text)
{
    Rule rule;
    return rule_parse(text, &rule, &(Error){0});
}

/* "Cuff Links: odd", or "(Cuff Links): odd". The dash of "11 - 13" ends no name. */
static void take_name_and_rule(char *text, TypedRow *row)
{
    row->text[FIELD_RULE] = text;
    char *end = text;
    while (*end && !mark_at(end, AFTER_A_NAME))
        end++;
    char *rule = end + mark_at(end, AFTER_A_NAME);
    if (end == text || !*end || is_rule(text) ||
        (*end != ':' && *end != '\t' && is_digit(end[-1]) && is_digit(*rule)))
        return;
    bool in_brackets = *text == '(' && end[-1] == ')';
    end[-in_brackets] = '\0';
    row->text[FIELD_NAME] = text + in_brackets;
    row->text[FIELD_RULE] = rule;
}

/* "8: …", "8. …" or "8 …", but not "8-11", "8.0" or the first of several cells. */
static bool take_leading_number(char *line, TypedRow *row)
{
    char *end = line + strspn(line, DIGITS);
    char *rest = end + strspn(end, " ");
    size_t mark = mark_at(rest, AFTER_A_NUMBER);
    bool is_one_figure = rest == end && *end != ':' && *end != ')' && is_digit(rest[mark]);
    if (end == line || is_one_figure || (!mark && (rest == end || strchr("\t,;|", *rest))))
        return false;
    rest += mark + strspn(rest + mark, SPACES);
    *end = '\0';
    row->text[FIELD_NUMBER] = line;
    take_name_and_rule(rest, row);
    return true;
}

/* "Cuff Links (8): …" */
static bool take_bracketed_number(char *line, TypedRow *row)
{
    char *open = line + strcspn(line, "(:\t,;|");
    size_t digits = *open == '(' ? strspn(open + 1, DIGITS) : 0;
    if (!digits || open[1 + digits] != ')')
        return false;
    char *rest = open + digits + 2;
    rest += strspn(rest, " ");
    if (*rest && strchr("\t,;|", *rest))
        return false;
    *open = open[1 + digits] = '\0';
    row->text[FIELD_NAME] = line;
    row->text[FIELD_NUMBER] = open + 1;
    row->text[FIELD_RULE] = rest + mark_at(rest, AFTER_A_NUMBER);
    return true;
}

typedef struct {
    char *text; /* cut up into the rows */
    int count, numbered;
    TypedRow rows[READING_MOST_ROWS];
} Lines;

static void cut_lines(const char *text, Lines *lines)
{
    *lines = (Lines){copy_string(text)};
    for (char *rest = lines->text, *line; (line = word_cut(&rest, '\n'));) {
        line += strspn(line, SPACES);
        if (!*line || ++lines->count > READING_MOST_ROWS)
            continue;
        TypedRow *row = &lines->rows[lines->count - 1];
        char *start = line;
        for (size_t mark; (mark = mark_at(start, BULLETS));)
            start += mark + strspn(start + mark, " ");
        if (take_leading_number(start, row) || take_bracketed_number(start, row))
            lines->numbered++;
        else
            row->text[FIELD_RULE] = line;
    }
}

bool listed_fits(const char *text)
{
    Lines lines;
    cut_lines(text, &lines);
    free(lines.text);
    return 2 * lines.numbered >= (lines.count < READING_MOST_ROWS ? lines.count : READING_MOST_ROWS);
}

void listed_read(const char *text, Reading *reading)
{
    Lines lines;
    cut_lines(text, &lines);
    deck_read_typed(lines.rows, lines.count, reading);
    free(lines.text);
}
