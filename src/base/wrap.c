#include "base/wrap.h"

#include "base/unicode.h"

#include <string.h>
#include <utf8proc.h>

/* Returns the columns of the character at `*cursor`, and steps past it. */
static int step(const char **cursor)
{
    int32_t point = unicode_next(cursor);
    return point == UNICODE_BAD_BYTE ? 1 : utf8proc_charwidth(point);
}

int columns_of(const char *string)
{
    int columns = 0;
    while (*string)
        columns += step(&string);
    return columns;
}

size_t line_length(const char *string, int width)
{
    const char *cursor = string;
    const char *last_space = NULL;
    for (int columns = 0; *cursor && *cursor != '\n';) {
        const char *start = cursor;
        if (*start == ' ' && start > string && start[-1] != ' ')
            last_space = start;
        columns += step(&cursor);
        if (columns > width && start > string)
            return (size_t)((last_space ? last_space : start) - string);
    }
    return (size_t)(cursor - string);
}

/* Wraps up to the next line break, and returns what follows that. */
static const char *add_one_line(Text *out, const char *string, int indent, int width)
{
    for (;;) {
        size_t length = line_length(string, width - indent);
        text_addf(out, "%.*s\n", (int)length, string);
        string += length + strspn(string + length, " ");
        if (!*string || *string == '\n')
            return string + (*string == '\n');
        text_addf(out, "%*s", indent, "");
    }
}

void text_add_wrapped(Text *out, const char *string, int indent, int width)
{
    while (*(string = add_one_line(out, string, indent, width)))
        text_addf(out, "%*s", indent, "");
}

void text_add_paragraphs(Text *out, const char *string, int width)
{
    while (*(string = add_one_line(out, string, 0, width)))
        text_add_char(out, '\n');
}
