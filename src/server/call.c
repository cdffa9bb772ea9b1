/* What the handlers of routes share. */
#include "base/words.h"
#include "server/routes.h"

void answer_json(Request *request, int status, Text *json)
{
    Text gzip = request_takes_gzip(request) ? gzip_text(json) : (Text){0};
    request_answer(request, &(Answer){status, "application/json", "Cache-Control: no-store\r\n", json->bytes,
                                      json->length, gzip.bytes, gzip.length});
    text_free(&gzip);
    text_free(json);
}

bool query_int(const Request *request, const char *name, int most, int *value, Error *error)
{
    const char *given = request_query(request, name);
    uint64_t number = *value;
    if (given && !word_to_number(given, most, &number))
        return fail(error, "bad_value", "\"%s\" must be a whole number from 0 to %d", name, most);
    *value = (int)number;
    return true;
}
