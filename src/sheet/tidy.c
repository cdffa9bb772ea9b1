#include "sheet/tidy.h"

#include "base/text.h"
#include "sheet/csv_out.h"

#include <stdlib.h>
#include <string.h>
#include <uchar.h>
#include <utf8proc.h>

enum {
    DROPPED = 0,
    /* Copies of ASCII, which East Asian keyboards type. */
    FIRST_WIDE = U'！',
    LAST_WIDE = U'～',
};

static bool is_among(int32_t point, const char32_t *points)
{
    while (*points && *points != (char32_t)point)
        points++;
    return *points;
}

static int32_t plain_point(int32_t point, bool is_prose)
{
    utf8proc_category_t category = utf8proc_category(point);
    if (category == UTF8PROC_CATEGORY_ZS || is_among(point, U"\t\n\v\f\r\x85\u2028\u2029"))
        return ' ';
    if (is_among(point, U"\u00AD\u200B\u200E\u200F\u202A\u202C\u2060\uFEFF"))
        return DROPPED;
    if (is_among(point, U"‘’‚‛ʼ´′"))
        return '\'';
    if (is_among(point, U"“”„‟"))
        return '"';
    if (is_among(point, U"‐‑‒–−"))
        return '-';
    if (is_prose)
        return point;
    if (category == UTF8PROC_CATEGORY_PD || category == UTF8PROC_CATEGORY_CF)
        return category == UTF8PROC_CATEGORY_PD ? '-' : DROPPED;
    return point >= FIRST_WIDE && point <= LAST_WIDE ? point - FIRST_WIDE + '!' : point;
}

static bool add_plainly(Text *out, const char *text, bool is_prose)
{
    bool gap = false;
    while (*text) {
        utf8proc_int32_t point = 0;
        utf8proc_ssize_t length =
            utf8proc_iterate((const utf8proc_uint8_t *)text, (utf8proc_ssize_t)strnlen(text, 4), &point);
        if (length < 1)
            return false;
        text += length;
        point = plain_point(point, is_prose);
        gap = out->length && (gap || point == ' ');
        if (point == ' ' || point == DROPPED)
            continue;
        if (gap)
            text_add_char(out, ' ');
        utf8proc_uint8_t bytes[4];
        text_add_bytes(out, bytes, (size_t)utf8proc_encode_char(point, bytes));
        gap = false;
    }
    return true;
}

/* Exporters write ="3-5" or '3-5 to keep a cell as text. */
static const char *unwrapped(Text *text)
{
    const char *string = text_string(text);
    if (text->length < 3 || strncmp(string, "=\"", 2) != 0 ||
        strchr(string + 2, '"') != string + text->length - 1)
        return csv_unguarded(string);
    text_truncate(text, text->length - 1);
    return string + 2;
}

char *tidy_text(const char *text, bool is_prose)
{
    Text plain = {0};
    Text trimmed = {0};
    char *tidy = NULL;
    if (add_plainly(&plain, text, is_prose) && add_plainly(&trimmed, unwrapped(&plain), is_prose))
        tidy = (char *)utf8proc_NFC((const utf8proc_uint8_t *)text_string(&trimmed));
    text_free(&plain);
    text_free(&trimmed);
    return tidy;
}
