/* The kernel in AVX2: 32 games at once. */
#include "games/cantwin/kernel/engine.h"

#include <immintrin.h>

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2,popcnt"))), apply_to = function)
#else
#pragma GCC target("avx2,popcnt")
#endif

#define LANES 32
#include "games/cantwin/kernel/vector/lanes.h"

typedef __m256i Mask;

INLINE Mask equal(Bytes a, Bytes b)
{
    return (Mask)(a == b);
}

INLINE Mask greater(Bytes a, Bytes b)
{
    return _mm256_cmpgt_epi8((__m256i)a, (__m256i)b);
}

INLINE Bytes only(Mask mask, Bytes a)
{
    return (Bytes)mask & a;
}

INLINE Bytes choose(Mask mask, Bytes yes, Bytes no)
{
    return (Bytes)_mm256_blendv_epi8((__m256i)no, (__m256i)yes, mask);
}

INLINE Bytes count_up(Bytes a, Mask mask)
{
    return a - (Bytes)mask;
}

INLINE Bytes larger(Bytes a, Bytes b)
{
    return (Bytes)_mm256_max_epu8((__m256i)a, (__m256i)b);
}

INLINE Bytes smaller(Bytes a, Bytes b)
{
    return (Bytes)_mm256_min_epu8((__m256i)a, (__m256i)b);
}

INLINE uint64_t lane_bits(Mask mask)
{
    return (uint32_t)_mm256_movemask_epi8(mask);
}

/* A byte shuffle reaches 16 entries, and gives 0 for an index with its top bit set. */
INLINE Bytes look_up(const Lookup *lookup, int size, Bytes a)
{
    Bytes found = {0};
    for (int first = 0; first < size; first += 16) {
        __m256i entries = _mm256_broadcastsi128_si256(_mm_load_si128((const __m128i *)&lookup->of[first]));
        __m256i index = (__m256i)(a - all(first));
        if (first + 16 < size)
            index = _mm256_adds_epu8(index, (__m256i)all(128 - 16));
        found |= (Bytes)_mm256_shuffle_epi8(entries, index);
    }
    return found;
}

INLINE Pairs multiply_high(Pairs a, Pairs b)
{
    return (Pairs)_mm256_mulhi_epu16((__m256i)a, (__m256i)b);
}

#include "games/cantwin/kernel/vector/tasks.h"

const Engine AVX2_ENGINE = ENGINE_TASKS;

#ifdef __clang__
#pragma clang attribute pop
#endif
