#include "term/link.h"

#include "os/files.h"

#include <sodium.h>
#include <string.h>

enum { MOST_TOKEN_BYTES = 1024 };

/* The file is named by a hash, since a name may hold anything. */
static void recall_token(Link *link, const char *name)
{
    unsigned char hash[crypto_generichash_BYTES_MIN];
    char hex[2 * sizeof hash + 1];
    Text key = {0};
    Error none;
    text_addf(&key, "%s %s", link->socket_url.bytes, name);
    crypto_generichash(hash, sizeof hash, (const unsigned char *)key.bytes, key.length, NULL, 0);
    text_free(&key);
    if (!folder_for_data(&link->token_path, &none))
        return;
    text_add(&link->token_path, "/seats");
    folder_make(link->token_path.bytes, &none); /* a failure shows when the token is kept */
    text_addf(&link->token_path, "/%s", sodium_bin2hex(hex, sizeof hex, hash, sizeof hash));
    if (!link->has_token)
        file_read(link->token_path.bytes, MOST_TOKEN_BYTES, &link->token, &none);
}

/* After the last "/r/", since a proxy's prefix may hold one too. What follows, such as "/tv", is a page. */
static const char *find_code(const char *url)
{
    const char *code = NULL;
    for (const char *at = url; (at = strstr(at, "/r/")); at++)
        code = at + strlen("/r/");
    return code && *code ? code : NULL;
}

bool link_read(Link *link, const char *url, const char *name, Error *error)
{
    const char *token = strstr(url, "#token=");
    Text *socket_url = &link->socket_url;
    text_addf(socket_url, "%s%.*s", strstr(url, "://") ? "" : "http://", (int)strcspn(url, "#?"), url);
    const char *code = find_code(socket_url->bytes);
    if (!code)
        return fail(error, "usage", "a room's link looks like http://HOST:PORT/r/CODE");
    text_truncate(socket_url, (size_t)(code - socket_url->bytes) + strcspn(code, "/"));
    text_add(socket_url, "/ws");
    if (!name)
        return true;
    link->has_token = token != NULL;
    text_add(&link->token, token ? token + strlen("#token=") : "");
    recall_token(link, name);
    return true;
}

bool link_keep_token(Link *link, const char *token, Error *error)
{
    text_truncate(&link->token, 0);
    text_add(&link->token, token);
    return !link->token_path.length || file_write(link->token_path.bytes, token, strlen(token), error);
}

void link_free(Link *link)
{
    text_free(&link->socket_url);
    text_free(&link->token);
    text_free(&link->token_path);
}
