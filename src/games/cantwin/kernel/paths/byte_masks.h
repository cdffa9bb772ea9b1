/* For the paths whose masks are vectors, with all bits set in each lane that is true. */
#pragma once

#include "games/cantwin/kernel/vector/lanes.h"

typedef int8_t Mask __attribute__((vector_size(LANES)));

/* gcc inverts a mask with a slow blend if it can see that a comparison made it. */
INLINE Mask as_mere_bits(Mask mask)
{
#if defined(__x86_64__) && !defined(__clang__)
    __asm__("" : "+x"(mask));
#endif
    return mask;
}

INLINE Mask equal(Bytes a, Bytes b)
{
    return as_mere_bits((Mask)(a == b));
}

INLINE Mask greater(Bytes a, Bytes b)
{
    return as_mere_bits((Mask)((Mask)a > (Mask)b));
}

INLINE Bytes only(Mask mask, Bytes a)
{
    return (Bytes)mask & a;
}

INLINE Bytes count_up(Bytes a, Mask mask)
{
    return a - (Bytes)mask;
}
