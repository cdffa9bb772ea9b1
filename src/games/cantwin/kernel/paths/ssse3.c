/* The kernel in SSSE3: 16 games at once. */
#include "games/cantwin/kernel/paths/x86.h"

BEGIN_TARGET("ssse3")

#define LANES 16
#include "games/cantwin/kernel/paths/byte_masks.h"

INLINE Bytes choose(Mask mask, Bytes yes, Bytes no)
{
    return only(mask, yes) | only(~mask, no);
}

INLINE Bytes larger(Bytes a, Bytes b)
{
    return (Bytes)_mm_max_epu8((__m128i)a, (__m128i)b);
}

INLINE Bytes smaller(Bytes a, Bytes b)
{
    return (Bytes)_mm_min_epu8((__m128i)a, (__m128i)b);
}

INLINE uint64_t lane_bits(Mask mask)
{
    return (uint32_t)_mm_movemask_epi8((__m128i)mask);
}

INLINE Bytes look_up(const Lookup *lookup, int size, Bytes a)
{
    Bytes found = {0};
    for (int first = 0; first < size; first += 16) {
        __m128i index = (__m128i)(a - all(first));
        if (first + 16 < size)
            index = _mm_adds_epu8(index, (__m128i)all(128 - 16));
        found |= (Bytes)_mm_shuffle_epi8(sixteen_entries(lookup, first), index);
    }
    return found;
}

INLINE Pairs multiply_high(Pairs a, Pairs b)
{
    return (Pairs)_mm_mulhi_epu16((__m128i)a, (__m128i)b);
}

#include "games/cantwin/kernel/vector/tasks.h"

const Engine SSSE3_ENGINE = ENGINE_TASKS;

END_TARGET
