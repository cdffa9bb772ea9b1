/* As much of iconv as sheet/encoding.c needs: a whole text to UTF-8, by the browser's decoder. WASI's own
 * lacks the Macintosh encoding, and brings large tables of others. */
#include "base/memory.h"
#include "wasm/host.h"

#include <iconv.h>

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): each libc has its own
iconv_t iconv_open(UNUSED const char *to, const char *from)
{
    return (iconv_t)from;
}

size_t iconv(iconv_t encoding, char **bytes, size_t *length, char **utf8, size_t *room)
{
    int written = host_decode((const char *)encoding, *bytes, *length, *utf8, *room);
    if (written < 0)
        return (size_t)-1;
    *bytes += *length;
    *length = 0;
    *utf8 += written;
    *room -= (size_t)written;
    return 0;
}

int iconv_close(UNUSED iconv_t encoding)
{
    return 0;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
