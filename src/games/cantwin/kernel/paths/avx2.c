/* The kernel in AVX2: 32 games at once. */
#include "games/cantwin/kernel/paths/x86.h"

BEGIN_TARGET("avx2,popcnt")

#define LANES 32
#include "games/cantwin/kernel/paths/byte_masks.h"

INLINE Bytes choose(Mask mask, Bytes yes, Bytes no)
{
    return (Bytes)_mm256_blendv_epi8((__m256i)no, (__m256i)yes, (__m256i)mask);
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
    return (uint32_t)_mm256_movemask_epi8((__m256i)mask);
}

INLINE Bytes look_up(const Lookup *lookup, int size, Bytes a)
{
    Bytes found = {0};
    for (int first = 0; first < size; first += 16) {
        __m256i index = (__m256i)(a - all(first));
        if (first + 16 < size)
            index = _mm256_adds_epu8(index, (__m256i)all(128 - 16));
        found |=
            (Bytes)_mm256_shuffle_epi8(_mm256_broadcastsi128_si256(sixteen_entries(lookup, first)), index);
    }
    return found;
}

INLINE Pairs multiply_high(Pairs a, Pairs b)
{
    return (Pairs)_mm256_mulhi_epu16((__m256i)a, (__m256i)b);
}

#include "games/cantwin/kernel/vector/tasks.h"

const Engine AVX2_ENGINE = ENGINE_TASKS;

END_TARGET
