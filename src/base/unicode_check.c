/* Apart from unicode.c, which errors use to clean their text. */
#include "base/unicode.h"

#include <utf8proc.h>

/* A family emoji is 25 bytes, a kiss with skin tones 35. Endless stacks of accents are longer. */
enum { MOST_BYTES_IN_A_CHARACTER = 40 };

bool unicode_check(const char *string, const char *what, int most, Error *error)
{
    int characters = 0;
    int32_t previous = 0;
    utf8proc_int32_t state = 0;
    const char *character = string;
    for (const char *cursor = string; *cursor;) {
        const char *start = cursor;
        int32_t point = unicode_next(&cursor);
        if (point == UNICODE_BAD_BYTE)
            return fail(error, "bad_text", "%s must be valid UTF-8", what);
        if (unicode_is_control(point))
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
