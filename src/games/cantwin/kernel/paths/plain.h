/* For any processor: the compiler turns these vectors into whatever instructions it has. */
#pragma once

#define LANES 16
#include "games/cantwin/kernel/paths/byte_masks.h"

INLINE Bytes choose(Mask mask, Bytes yes, Bytes no)
{
    return only(mask, yes) | only(~mask, no);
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
    uint64_t low = ((Octets)a)[0], high = ((Octets)a)[1], found_low = 0, found_high = 0;
    for (int shift = 0; shift < 64; shift += 8) {
        found_low |= (uint64_t)lookup->of[low >> shift & 0xff] << shift;
        found_high |= (uint64_t)lookup->of[high >> shift & 0xff] << shift;
    }
    return (Bytes)(Octets){found_low, found_high};
}

INLINE Pairs multiply_high(Pairs a, Pairs b)
{
    typedef uint32_t Wide __attribute__((vector_size(2 * LANES)));
    return __builtin_convertvector(__builtin_convertvector(a, Wide) * __builtin_convertvector(b, Wide) >> 16,
                                   Pairs);
}
