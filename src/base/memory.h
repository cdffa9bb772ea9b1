/* Allocation that cannot fail. Every input has a size limit, so running out of memory is not an error
 * that a caller could mend: it ends the process. Release everything with free(). */
#pragma once

#include <stddef.h>
#include <stdlib.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define UNUSED __attribute__((unused))

/* Zeroed. */
__attribute__((returns_nonnull)) void *allocate(size_t size);
/* Added bytes are not zeroed. */
__attribute__((returns_nonnull)) void *reallocate(void *block, size_t size);
__attribute__((returns_nonnull)) char *copy_string(const char *string);
