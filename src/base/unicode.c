#include "base/unicode.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

int32_t unicode_next(const char **cursor)
{
    utf8proc_int32_t point = 0;
    const utf8proc_uint8_t *bytes = (const utf8proc_uint8_t *)*cursor;
    utf8proc_ssize_t length = utf8proc_iterate(bytes, (utf8proc_ssize_t)strnlen(*cursor, 4), &point);
    *cursor += length > 0 ? length : 1;
    return length > 0 ? point : UNICODE_BAD_BYTE;
}

bool unicode_is_control(int32_t point)
{
    utf8proc_category_t category = utf8proc_category(point);
    bool turns_text_around = (point >= 0x202A && point <= 0x202E) || (point >= 0x2066 && point <= 0x2069);
    return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL ||
           category == UTF8PROC_CATEGORY_ZP || turns_text_around;
}

static bool is_space(int32_t point)
{
    const int32_t empty_braille_cell = 0x2800;
    return utf8proc_category(point) == UTF8PROC_CATEGORY_ZS || unicode_is_control(point) ||
           point == empty_braille_cell;
}

static bool leaves_ink(int32_t point)
{
    const utf8proc_property_t *property = utf8proc_get_property(point);
    return !is_space(point) && !property->ignorable && property->category != UTF8PROC_CATEGORY_CF &&
           property->category != UTF8PROC_CATEGORY_MN && property->category != UTF8PROC_CATEGORY_ME;
}

bool unicode_is_blank(const char *string)
{
    while (*string) {
        int32_t point = unicode_next(&string);
        if (point == UNICODE_BAD_BYTE || leaves_ink(point))
            return false;
    }
    return true;
}

char *unicode_fold(const char *string)
{
    utf8proc_uint8_t *folded = NULL;
    utf8proc_option_t options = UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT |
                                UTF8PROC_CASEFOLD | UTF8PROC_IGNORE;
    if (utf8proc_map((const utf8proc_uint8_t *)string, 0, &folded, options) < 0)
        return NULL;
    Text tidy = {0};
    bool gap = false;
    for (const char *cursor = (const char *)folded; *cursor;) {
        const char *start = cursor;
        if (is_space(unicode_next(&cursor))) {
            gap = tidy.length > 0;
            continue;
        }
        if (gap)
            text_add_char(&tidy, ' ');
        text_add_bytes(&tidy, start, (size_t)(cursor - start));
        gap = false;
    }
    free(folded);
    return text_release(&tidy);
}

void unicode_copy_printable(char *out, size_t size, const char *string)
{
    size_t used = 0;
    while (*string) {
        const char *start = string;
        int32_t point = unicode_next(&string);
        bool printable = point != UNICODE_BAD_BYTE && !unicode_is_control(point);
        size_t length = printable ? (size_t)(string - start) : 1;
        if (used + length >= size)
            break;
        memcpy(out + used, printable ? start : "?", length);
        used += length;
    }
    out[used] = '\0';
}
