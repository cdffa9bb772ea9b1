#include "base/text.h"

#include "base/memory.h"

#include <stdio.h>
#include <string.h>

enum { FIRST_CAPACITY = 64 };

char *text_extend(Text *text, size_t more)
{
    size_t needed = text->length + more + 1;
    if (!text->bytes || needed > text->capacity) {
        size_t doubled = text->capacity ? 2 * text->capacity : FIRST_CAPACITY;
        text->capacity = needed > doubled ? needed : doubled;
        text->bytes = reallocate(text->bytes, text->capacity);
    }
    char *gap = text->bytes + text->length;
    text->length += more;
    text->bytes[text->length] = '\0';
    return gap;
}

void text_add_bytes(Text *text, const void *bytes, size_t length)
{
    if (length)
        memcpy(text_extend(text, length), bytes, length);
}

void text_add(Text *text, const char *string)
{
    text_add_bytes(text, string, strlen(string));
}

void text_add_char(Text *text, char byte)
{
    *text_extend(text, 1) = byte;
}

void text_add_formatted(Text *text, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, arguments);
    if (length > 0)
        vsnprintf(text_extend(text, (size_t)length), (size_t)length + 1, format, again);
    va_end(again);
}

void text_addf(Text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_add_formatted(text, format, arguments);
    va_end(arguments);
}

void text_add_list_joint(Text *text, int index, int count)
{
    if (index > 0)
        text_add(text, index == count - 1 ? " and " : ", ");
}

const char *text_string(const Text *text)
{
    return text->bytes ? text->bytes : "";
}

void text_truncate(Text *text, size_t length)
{
    if (length < text->length) {
        text->length = length;
        text->bytes[length] = '\0';
    }
}

char *text_release(Text *text)
{
    char *string = text->bytes ? text->bytes : copy_string("");
    *text = (Text){0};
    return string;
}

void text_free(Text *text)
{
    free(text->bytes);
    *text = (Text){0};
}
