/* cmocka, with what it needs included first. Tests run in the project's root folder. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

/* Ours sets an Error; cmocka's ends a test. Tests use fail_msg. */
#undef fail
#include <cmocka.h>
#undef fail
#undef fail_msg
#define fail(...) (error_set(__VA_ARGS__), false)
#define fail_msg(...)                                                                                        \
    (print_error(__VA_ARGS__), print_error("\n"), _fail(__FILE__, __LINE__), __builtin_trap())

#include "base/error.h"

#define TEST(name) static void name(void **unused __attribute__((unused)))

#define assert_contains(text, part) check_contains(text, part, true, __FILE__, __LINE__)
#define assert_lacks(text, part) check_contains(text, part, false, __FILE__, __LINE__)
void check_contains(const char *text, const char *part, bool wanted, const char *file, int line);

/* For a call that fills an Error: shows its message when the call fails. */
#define assert_ok(call, error) ((call) ? (void)0 : fail_msg("%s: %s", #call, (error).message))
