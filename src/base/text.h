/* A string of bytes that grows. `Text text = {0}` is empty; its owner ends it with text_free. */
#pragma once

#include "base/error.h"

#include <stdarg.h>
#include <stddef.h>

typedef struct {
    char *bytes; /* followed by a NUL; NULL until something is added */
    size_t length;
    size_t capacity;
} Text;

void text_add(Text *text, const char *string);
void text_add_bytes(Text *text, const void *bytes, size_t length);
void text_add_char(Text *text, char byte);
PRINTF_LIKE(2) void text_addf(Text *text, const char *format, ...);
void text_add_formatted(Text *text, const char *format, va_list arguments);

/* Lengthens the text by `more` bytes, and returns where the caller must put them. */
char *text_extend(Text *text, size_t more);

/* What goes before item `index` of `count` in an English list: nothing, ", " or " and ". */
void text_add_list_joint(Text *text, int index, int count);

/* Never NULL. Valid until the text changes. */
const char *text_string(const Text *text);

/* Keeps the first `length` bytes, and the memory. */
void text_truncate(Text *text, size_t length);

/* Hands the string to the caller, who frees it, and leaves the text empty. */
char *text_release(Text *text);

void text_free(Text *text);
