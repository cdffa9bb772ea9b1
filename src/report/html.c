#include "report/html.h"

#include <string.h>

static void add_escaped_bytes(Text *out, const char *text, size_t length)
{
    for (size_t at = 0; at < length; at++)
        if (strchr("<>&\"'", text[at]))
            text_addf(out, "&#%d;", text[at]);
        else
            text_add_char(out, text[at]);
}

void html_text(Text *out, const char *before, const char *text, const char *after)
{
    text_add(out, before);
    add_escaped_bytes(out, text, strlen(text));
    text_add(out, after);
}

void html_paragraphs(Text *out, const char *lines)
{
    while (*lines) {
        size_t length = strcspn(lines, "\n");
        text_add(out, "<p>");
        add_escaped_bytes(out, lines, length);
        text_add(out, "</p>\n");
        lines += length + strspn(lines + length, "\n");
    }
}
