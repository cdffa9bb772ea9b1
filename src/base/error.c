#include "base/error.h"

#include "base/unicode.h"

#include <stdarg.h>
#include <stdio.h>

void error_set(Error *error, const char *code, const char *format, ...)
{
    char raw[sizeof error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);
    error->code = code;
    error->option = (OptionFault){0};
    /* Messages quote bad input, and end up in terminals, logs and JSON. */
    unicode_copy_printable(error->message, sizeof error->message, raw);
}

void error_locate(Error *error, const char *format, ...)
{
    char place[sizeof error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(place, sizeof place, format, arguments);
    va_end(arguments);
    OptionFault option = error->option;
    error_set(error, error->code, "%s: %s", place, error->message);
    error->option = option;
}
