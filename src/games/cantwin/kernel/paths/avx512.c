/* The kernel in AVX-512 as the first processors had it, without VBMI. */
#include "games/cantwin/kernel/paths/x86.h"

BEGIN_TARGET("avx512bw,popcnt")

#include "games/cantwin/kernel/paths/avx512.h"

INLINE Bytes look_up(const Lookup *lookup, int size, Bytes a)
{
    __m512i found = _mm512_shuffle_epi8(_mm512_broadcast_i32x4(sixteen_entries(lookup, 0)), (__m512i)a);
    for (int first = 16; first < size; first += 16)
        found = _mm512_mask_shuffle_epi8(found, greater(a, all(first - 1)),
                                         _mm512_broadcast_i32x4(sixteen_entries(lookup, first)), (__m512i)a);
    return (Bytes)found;
}

#include "games/cantwin/kernel/vector/tasks.h"

const Engine AVX512_ENGINE = ENGINE_TASKS;

END_TARGET
