/* The web client, as the build embeds it. */
#pragma once

#include <stddef.h>

/* The one page behind every address of the client. It holds "%BASE%" once, which the server replaces by
 * the way back to its root ("./", "../"), so that the client works under any prefix. */
extern const char WEB_PAGE[];

typedef struct {
    const char *path; /* "assets/NAME"; the name changes with the bytes, so it may be cached for ever */
    const char *type;
    const char *bytes;
    size_t size;
    const char *gzip;
    size_t gzip_size;
} WebAsset;

extern const WebAsset WEB_ASSETS[];
extern const size_t WEB_ASSET_COUNT;
