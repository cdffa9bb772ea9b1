/* The kernel for any processor: the compiler turns these vectors into whatever instructions it has. */
#include "kernel/engine.h"

#define LANES 16
#include "kernel/vector/lanes.h"

typedef int8_t Mask __attribute__((vector_size(LANES)));

INLINE Mask equal(Bytes a, Bytes b)
{
    return (Mask)(a == b);
}

INLINE Mask greater(Bytes a, Bytes b)
{
    return (Mask)((Mask)a > (Mask)b);
}

INLINE Bytes only(Mask mask, Bytes a)
{
    return (Bytes)mask & a;
}

INLINE Bytes choose(Mask mask, Bytes yes, Bytes no)
{
    return only(mask, yes) | only(~mask, no);
}

INLINE Bytes count_up(Bytes a, Mask mask)
{
    return a - (Bytes)mask;
}

INLINE Bytes larger(Bytes a, Bytes b)
{
    return choose((Mask)(a >= b), a, b);
}

INLINE Bytes smaller(Bytes a, Bytes b)
{
    return choose((Mask)(a >= b), b, a);
}

INLINE uint64_t lane_bits(Mask mask)
{
    Octets bits = (Octets)only(mask, (Bytes){1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128});
    Octets sums = bits * UINT64_C(0x0101010101010101) >> 56;
    return sums[0] | sums[1] << 8;
}

INLINE Bytes look_up(const Lookup *lookup, int size, Bytes a)
{
    (void)size;
    Bytes found = {0};
#pragma GCC unroll 16
    for (int lane = 0; lane < LANES; lane++)
        found[lane] = lookup->of[a[lane]];
    return found;
}

INLINE Pairs multiply_high(Pairs a, Pairs b)
{
    typedef uint32_t Wide __attribute__((vector_size(2 * LANES)));
    return __builtin_convertvector(__builtin_convertvector(a, Wide) * __builtin_convertvector(b, Wide) >> 16,
                                   Pairs);
}

#include "kernel/vector/tasks.h"

const Engine PORTABLE_ENGINE = ENGINE_TASKS;
