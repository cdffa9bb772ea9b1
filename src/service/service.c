#include "service/service.h"

#include "base/words.h"

#include <stdio.h>
#include <string.h>

bool path_matches(const char *path, const char *pattern, PathPart *part)
{
    *part = (PathPart){0};
    for (; *pattern; pattern++) {
        size_t length = *pattern == '*' ? strcspn(path, "/") : *pattern == *path;
        if (length == 0)
            return false;
        if (*pattern == '*' && !*part->text)
            snprintf(part->text, sizeof part->text, "%.*s", (int)length, path);
        path += length;
    }
    return !*path || strcmp(path, "/") == 0;
}

static const char *query_value(const Text *query, const char *name)
{
    size_t length = strlen(name);
    for (size_t at = 0; at < query->length; at += strlen(query->bytes + at) + 1) {
        const char *pair = query->bytes + at;
        if (strncmp(pair, name, length) == 0 && pair[length] == '=')
            return pair + length + 1;
    }
    return NULL;
}

bool query_int(const Task *task, const char *name, int most, int *value, Error *error)
{
    const char *given = query_value(task->query, name);
    uint64_t number = *value;
    if (given && !word_to_number(given, most, &number))
        return fail(error, "bad_value", "\"%s\" must be a whole number from 0 to %d", name, most);
    *value = (int)number;
    return true;
}
