/* The paths of x86 are all in one program, so each is compiled for instructions that the rest of it may not
 * use.
 *
 * Their byte shuffle reaches 16 entries. It reads the low four bits of an index, and gives 0 if the top bit
 * is set. */
#pragma once

#include "games/cantwin/kernel/engine.h"

#include <immintrin.h>

#define PRAGMA(words) _Pragma(#words)
#ifdef __clang__
#define BEGIN_TARGET(sets) PRAGMA(clang attribute push(__attribute__((target(sets))), apply_to = function))
#define END_TARGET PRAGMA(clang attribute pop)
#else
#define BEGIN_TARGET(sets) PRAGMA(GCC target(sets))
#define END_TARGET
#endif

static inline __m128i sixteen_entries(const Lookup *lookup, int first)
{
    return _mm_load_si128((const __m128i *)&lookup->of[first]);
}
