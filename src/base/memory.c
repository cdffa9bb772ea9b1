#include "base/memory.h"

#include <string.h>

static void *or_abort(void *block)
{
    if (!block)
        abort();
    return block;
}

void *allocate(size_t size)
{
    return or_abort(calloc(1, size ? size : 1));
}

void *reallocate(void *block, size_t size)
{
    return or_abort(realloc(block, size ? size : 1));
}

char *copy_string(const char *string)
{
    return or_abort(strdup(string));
}
