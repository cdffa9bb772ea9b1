#include "base/unicode.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum {
    BAD_BYTE = -1,
    /* A family emoji is 25 bytes, a kiss with skin tones 35. Endless stacks of accents are longer. */
    MOST_BYTES_IN_A_CHARACTER = 40,
};

/* Reads one code point and steps past it. */
static int32_t next_point(const char **cursor)
{
    utf8proc_int32_t point = 0;
    const utf8proc_uint8_t *bytes = (const utf8proc_uint8_t *)*cursor;
    utf8proc_ssize_t length = utf8proc_iterate(bytes, (utf8proc_ssize_t)strnlen(*cursor, 4), &point);
    *cursor += length > 0 ? length : 1;
    return length > 0 ? point : BAD_BYTE;
}

static bool is_control(int32_t point)
{
    utf8proc_category_t category = utf8proc_category(point);
    bool turns_text_around = (point >= 0x202A && point <= 0x202E) || (point >= 0x2066 && point <= 0x2069);
    return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL ||
           category == UTF8PROC_CATEGORY_ZP || turns_text_around;
}

static bool is_space(int32_t point)
{
    const int32_t empty_braille_cell = 0x2800;
    return utf8proc_category(point) == UTF8PROC_CATEGORY_ZS || is_control(point) ||
           point == empty_braille_cell;
}

static bool leaves_ink(int32_t point)
{
    const utf8proc_property_t *property = utf8proc_get_property(point);
    return !is_space(point) && !property->ignorable && property->category != UTF8PROC_CATEGORY_CF &&
           property->category != UTF8PROC_CATEGORY_MN && property->category != UTF8PROC_CATEGORY_ME;
}

bool unicode_check(const char *string, const char *what, int most, Error *error)
{
    int characters = 0;
    int32_t previous = 0;
    utf8proc_int32_t state = 0;
    const char *character = string;
    for (const char *cursor = string; *cursor;) {
        const char *start = cursor;
        int32_t point = next_point(&cursor);
        if (point == BAD_BYTE)
            return fail(error, "bad_text", "%s must be valid UTF-8", what);
        if (is_control(point))
            return fail(error, "bad_text", "%s can't hold a control code (U+%04X)", what, (unsigned)point);
        if (!previous || utf8proc_grapheme_break_stateful(previous, point, &state)) {
            characters++;
            character = start;
        }
        if (characters > most)
            return fail(error, "too_long", "%s can have at most %d characters", what, most);
        if (cursor - character > MOST_BYTES_IN_A_CHARACTER)
            return fail(error, "bad_text", "%s has too many marks on one character", what);
        previous = point;
    }
    return true;
}

bool unicode_is_blank(const char *string)
{
    while (*string) {
        int32_t point = next_point(&string);
        if (point == BAD_BYTE || leaves_ink(point))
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
        if (is_space(next_point(&cursor))) {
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
        int32_t point = next_point(&string);
        bool printable = point != BAD_BYTE && !is_control(point);
        size_t length = printable ? (size_t)(string - start) : 1;
        if (used + length >= size)
            break;
        memcpy(out + used, printable ? start : "?", length);
        used += length;
    }
    out[used] = '\0';
}
