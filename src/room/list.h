/* Short lists, each a pointer and a count. They take no more memory than they need, since a server holds
 * thousands of rooms. */
#pragma once

#include "base/memory.h"

#include <string.h>

#define LIST_ITEM_SIZE(items) sizeof(__typeof__(*(items)))

#define LIST_ADD(items, count, item)                                                                         \
    ((items) = reallocate(items, (size_t)((count) + 1) * LIST_ITEM_SIZE(items)), (items)[(count)++] = (item))

#define LIST_REMOVE(items, count, at)                                                                        \
    memmove((items) + (at), (items) + (at) + 1, (size_t)(--(count) - (at)) * LIST_ITEM_SIZE(items))
