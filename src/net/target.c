#include "net/target.h"

#include "base/memory.h"
#include "base/words.h"

#include <string.h>
#include <strings.h>

enum { MOST_PORT = 65535 };

bool target_parse(const char *url, Target *target, Error *error)
{
    static const char *const SCHEMES[] = {"ws://", "wss://", "http://", "https://"};
    const char *start = NULL;
    for (int i = 0; i < COUNT_OF(SCHEMES); i++) {
        if (strncasecmp(url, SCHEMES[i], strlen(SCHEMES[i])) == 0) {
            start = url + strlen(SCHEMES[i]);
            target->secure = i % 2;
        }
    }
    if (!start)
        return fail(error, "bad_url", "\"%s\" must start with http://, https://, ws:// or wss://", url);
    size_t length = strcspn(start, "/?#");
    text_add_bytes(&target->authority, start, length);
    text_addf(&target->path, "%s%.*s", start[length] == '/' ? "" : "/", (int)strcspn(start + length, "#"),
              start + length);

    const char *host = text_string(&target->authority);
    bool bracketed = *host == '[';
    text_add_bytes(&target->host, host + bracketed, strcspn(host + bracketed, bracketed ? "]" : ":"));
    const char *colon = strchr(host + target->host.length + bracketed, ':');
    uint64_t port = target->secure ? 443 : 80;
    if (!target->host.length || strpbrk(url, " \r\n") ||
        (colon && !word_to_number(colon + 1, MOST_PORT, &port)))
        return fail(error, "bad_url", "\"%s\" is not a web address", url);
    target->port = (int)port;
    return true;
}

void target_free(Target *target)
{
    text_free(&target->authority);
    text_free(&target->host);
    text_free(&target->path);
}
