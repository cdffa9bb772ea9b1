#include "sheet/encoding.h"

#include "base/memory.h"

#include <iconv.h>
#include <string.h>
#include <utf8proc.h>

enum { END_OF_DOS_FILE = 0x1A, MOST_ACCENTS_IN_A_ROW = 3 };

typedef struct {
    const char *name; /* for iconv and for people; NULL for UTF-8 */
    bool guessed;
} Encoding;

/* iconv takes the order of bytes from the mark. */
static const char *marked_encoding(const char *bytes, size_t length)
{
    if (length >= 4 && (memcmp(bytes, "\xFF\xFE\0\0", 4) == 0 || memcmp(bytes, "\0\0\xFE\xFF", 4) == 0))
        return "UTF-32";
    return length >= 2 && (memcmp(bytes, "\xFF\xFE", 2) == 0 || memcmp(bytes, "\xFE\xFF", 2) == 0) ? "UTF-16"
                                                                                                   : NULL;
}

/* A deck is mostly ASCII, which in UTF-16 has a zero in every other byte. */
static const char *unmarked_utf16(const char *bytes, size_t length)
{
    size_t zeros[2] = {0};
    for (size_t i = 0; i < length; i++)
        zeros[i % 2] += bytes[i] == 0;
    if (zeros[1] > length / 4 && zeros[0] < length / 16)
        return "UTF-16LE";
    return zeros[0] > length / 4 && zeros[1] < length / 16 ? "UTF-16BE" : NULL;
}

static bool is_mostly_utf8(const char *bytes, size_t length)
{
    size_t good = 0;
    size_t bad = 0;
    for (size_t at = 0; at < length;) {
        utf8proc_int32_t point = 0;
        utf8proc_ssize_t step =
            utf8proc_iterate((const utf8proc_uint8_t *)bytes + at, (utf8proc_ssize_t)(length - at), &point);
        good += step > 1;
        bad += step < 1;
        at += step < 1 ? 1 : (size_t)step;
    }
    return good >= bad;
}

/* Western words have an accent here and there. Other alphabets have nothing else. */
static bool could_be_western(const char *bytes, size_t length)
{
    int run = 0;
    for (size_t i = 0; i < length && run <= MOST_ACCENTS_IN_A_ROW; i++) {
        unsigned char byte = (unsigned char)bytes[i];
        bool punctuation = (byte >= 0x91 && byte <= 0x97) || byte == 0xA0;
        run = byte >= 0x80 && !punctuation ? run + 1 : 0;
    }
    return run <= MOST_ACCENTS_IN_A_ROW;
}

/* Excel's "Macintosh" CSV ends its lines in CR alone, and has its accents and quotes at other bytes. */
static bool is_from_a_mac(const char *bytes, size_t length)
{
    int lead = 0;
    for (size_t i = 0; i < length; i++) {
        unsigned char byte = (unsigned char)bytes[i];
        lead += (byte >= 0x86 && byte <= 0x90) || (byte >= 0x98 && byte <= 0x9F) ||
                (byte >= 0xD0 && byte <= 0xD5);
        lead -= byte == 0x92 || byte == 0x96 || byte >= 0xE0;
    }
    return lead > 0 && !memchr(bytes, '\n', length);
}

static Encoding encoding_of(const char *bytes, size_t length)
{
    const char *wide = marked_encoding(bytes, length);
    if (!wide)
        wide = unmarked_utf16(bytes, length);
    if (wide)
        return (Encoding){wide, false};
    if ((length >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0) || is_mostly_utf8(bytes, length))
        return (Encoding){NULL, false};
    return (Encoding){is_from_a_mac(bytes, length) ? "Macintosh" : "Windows-1252", true};
}

static bool convert(const char *encoding, const char *bytes, size_t length, Text *utf8)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (converter == (iconv_t)-1) // NOLINT(performance-no-int-to-ptr): how iconv fails
        return false;
    size_t room = 3 * length + 1;
    char *converted = allocate(room);
    char *from = (char *)bytes;
    char *to = converted;
    bool whole = iconv(converter, &from, &length, &to, &room) != (size_t)-1;
    text_add_bytes(utf8, converted, (size_t)(to - converted));
    free(converted);
    iconv_close(converter);
    return whole;
}

/* CRLF that was converted twice has two CRs. */
static void add_with_plain_line_ends(Text *out, const char *text)
{
    while (*text) {
        size_t line = strcspn(text, "\r");
        text_add_bytes(out, text, line);
        text += line;
        if (strncmp(text, "\r\r\n", 3) == 0)
            text++;
        if (*text && *++text != '\n')
            text_add_char(out, '\n');
    }
}

static bool add_lines(Text *out, Text *decoded, Error *error)
{
    size_t length = decoded->length;
    while (length && (decoded->bytes[length - 1] == END_OF_DOS_FILE || !decoded->bytes[length - 1]))
        length--;
    text_truncate(decoded, length);
    const char *text = text_string(decoded);
    if (strlen(text) < length)
        return fail(error, "unsupported", "the file is neither text nor a workbook: it holds a NUL byte");
    while (strncmp(text, "\xEF\xBB\xBF", 3) == 0)
        text += 3;
    add_with_plain_line_ends(out, text);
    return true;
}

bool encoding_decode(const char *bytes, size_t length, Text *utf8, const char **guess, Error *error)
{
    Encoding encoding = encoding_of(bytes, length);
    *guess = encoding.guessed ? encoding.name : NULL;
    Text decoded = {0};
    bool known = true;
    if (!encoding.name || (encoding.guessed && memchr(bytes, 0, length)))
        text_add_bytes(&decoded, bytes, length);
    else
        known = (!encoding.guessed || could_be_western(bytes, length)) &&
                convert(encoding.name, bytes, length, &decoded);
    bool read = known ? add_lines(utf8, &decoded, error)
                      : fail(error, "encoding", "the file's encoding is not UTF-8, UTF-16 or Windows-1252");
    text_free(&decoded);
    return read;
}
