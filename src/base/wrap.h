/* Lines for a terminal, measured in its columns: most letters take one, and wide characters two. */
#pragma once

#include "base/text.h"

int columns_of(const char *string);

/* How many bytes of `string` go on a line of `width` columns: up to a line break, or else the last space that
 * fits, or else the last character that does. Never 0 before a printable character. */
size_t line_length(const char *string, int width);

/* Appends lines of at most `width` columns. The cursor stands at column `indent` already, and further lines
 * start there too. */
void text_add_wrapped(Text *out, const char *string, int indent, int width);

/* Each line of `string` becomes a paragraph, with an empty line between. */
void text_add_paragraphs(Text *out, const char *string, int width);
