/* Short arrays that grow. They take no more memory than they need, since a server holds thousands of rooms.
 * A zeroed one is empty. */
#pragma once

#include "base/memory.h"

#include <string.h>

#define ARRAY(Item)                                                                                          \
    struct {                                                                                                 \
        __typeof__(Item) *items;                                                                             \
        int count;                                                                                           \
    }

#define ARRAY_BYTES(array, count) ((size_t)(count) * sizeof(__typeof__(*(array).items)))

#define ARRAY_ADD(array, item)                                                                               \
    ((array).items = reallocate((array).items, ARRAY_BYTES(array, (array).count + 1)),                       \
     (array).items[(array).count++] = (item))

#define ARRAY_REMOVE(array, at)                                                                              \
    memmove((array).items + (at), (array).items + (at) + 1, ARRAY_BYTES(array, --(array).count - (at)))

#define ARRAY_LAST(array) (array).items[(array).count - 1]

/* Frees the array, but nothing that its items point to. */
#define ARRAY_CLEAR(array) (free((array).items), (array).items = NULL, (array).count = 0)

/* `item` is a copy of each in turn. The array must not grow or shrink meanwhile. */
#define FOR_EACH(item, array)                                                                                \
    for (__typeof__(*(array).items) item, *item##_at = (array).items; /* NOLINT(*-macro-parentheses) */      \
         item##_at && item##_at < (array).items + (array).count && ((item) = *item##_at, 1); item##_at++)
