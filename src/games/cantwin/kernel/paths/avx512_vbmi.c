/* The kernel in AVX-512 with VBMI, which does any look-up in one instruction. */
#include "games/cantwin/kernel/paths/x86.h"

BEGIN_TARGET("avx512bw,avx512vbmi,popcnt")

#include "games/cantwin/kernel/paths/avx512.h"

INLINE Bytes look_up(const Lookup *lookup, int size, Bytes a)
{
    (void)size;
    return (Bytes)_mm512_permutexvar_epi8((__m512i)a, _mm512_load_si512(lookup->of));
}

#include "games/cantwin/kernel/vector/tasks.h"

const Engine AVX512_VBMI_ENGINE = ENGINE_TASKS;

END_TARGET
