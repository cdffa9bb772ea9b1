#include "base/words.h"
#include "net/request.h"

#include <stdlib.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

enum {
    LEAST_BYTES = 1024, /* less fits a packet as it is */
    GZIP_WINDOW = MAX_WBITS + 16,
    USUAL_MEMORY_LEVEL = 8,
};

bool request_takes_gzip(const Request *request)
{
    const char *gzip = word_find(request->headers[HEADER_ACCEPT_ENCODING], "gzip");
    const char *weight = gzip ? strstr(gzip, "q=") : NULL;
    bool weighed = weight && weight < gzip + strcspn(gzip, ",");
    return gzip && (!weighed || strtod(weight + strlen("q="), NULL) > 0);
}

Text gzip_text(const Text *plain)
{
    Text packed = {0};
    if (plain->length < LEAST_BYTES)
        return packed;
    z_stream stream = {.next_in = (const Bytef *)plain->bytes, .avail_in = plain->length};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, GZIP_WINDOW, USUAL_MEMORY_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        abort(); /* out of memory */
    stream.avail_out = deflateBound(&stream, plain->length);
    stream.next_out = (Bytef *)text_extend(&packed, stream.avail_out);
    deflate(&stream, Z_FINISH);
    text_truncate(&packed, stream.total_out);
    deflateEnd(&stream);
    return packed;
}
