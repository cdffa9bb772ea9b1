/* Errors are values. A function that can fail returns false (or NULL) and fills the caller's Error. */
#pragma once

#include <stdbool.h>

#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

/* What is wrong with one option of a game, so that a client can say it in its own language. */
typedef struct {
    const char *key;     /* NULL when the error is about something else */
    const char *problem; /* a constant; docs/formats.md lists them */
    int least, most;     /* what would have been right; both 0 when the problem is not one of size */
} OptionFault;

typedef struct {
    const char *code;  /* a string constant in snake_case, for programs and for translation */
    char message[600]; /* the cause and the place, in English: valid UTF-8 with no control codes */
    OptionFault option;
} Error;

PRINTF_LIKE(3) void error_set(Error *error, const char *code, const char *format, ...);

/* Puts a place in front of the message: "move 7" makes it "move 7: ...". */
PRINTF_LIKE(2) void error_locate(Error *error, const char *format, ...);

/* Both are false, so that a failure is one statement: `return fail(error, "code", "why")`. */
#define fail(...) (error_set(__VA_ARGS__), false)
#define fail_at(...) (error_locate(__VA_ARGS__), false)
