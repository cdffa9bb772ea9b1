#include "base/wrap.h"

#include <string.h>
#include <utf8proc.h>

/* Returns the columns of the character at `*cursor`, and steps past it. */
static int step(const char **cursor)
{
    utf8proc_int32_t point = '?';
    int length = (int)utf8proc_iterate((const utf8proc_uint8_t *)*cursor, (int)strnlen(*cursor, 4), &point);
    *cursor += length > 0 ? length : 1;
    return length > 0 ? utf8proc_charwidth(point) : 1;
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
