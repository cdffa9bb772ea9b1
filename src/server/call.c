/* What the handlers of routes share. */
#include "server/routes.h"

void answer_json(Request *request, int status, Text *json)
{
    Text gzip = request_takes_gzip(request) ? gzip_text(json) : (Text){0};
    request_answer(request, &(Answer){status, "application/json", "Cache-Control: no-store\r\n", json->bytes,
                                      json->length, gzip.bytes, gzip.length});
    text_free(&gzip);
    text_free(json);
}
