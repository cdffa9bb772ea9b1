/* Vectors of LANES bytes, one game to a lane, with C's operators. Each path defines LANES, includes this, and
 * then supplies the few operations that C has no operator for:
 *
 *     Mask                       a truth for each lane, with & | and ~
 *     equal(a, b)
 *     greater(a, b)              as signed bytes
 *     choose(mask, yes, no)
 *     only(mask, a)              0 where the mask is false
 *     count_up(a, mask)          one more where it is true
 *     larger(a, b), smaller(a, b)
 *     lane_bits(mask)            bit N is lane N
 *     look_up(lookup, size, a)   for bytes below `size`
 *     multiply_high(a, b)        the upper halves of the products of Pairs */
#pragma once

#include "games/cantwin/kernel/position.h"

#include <string.h>

/* Sizes that are constants in a caller must stay so in the functions that it calls. */
#define INLINE static inline __attribute__((always_inline))

typedef uint8_t Bytes __attribute__((vector_size(LANES)));
typedef uint16_t Pairs __attribute__((vector_size(LANES)));
typedef uint64_t Octets __attribute__((vector_size(LANES)));

INLINE Bytes all(uint8_t byte)
{
    return (Bytes){0} + byte;
}

INLINE Pairs all_pairs(uint16_t pair)
{
    return (Pairs){0} + pair;
}

INLINE int count_lanes(uint64_t lanes)
{
    return __builtin_popcountll(lanes);
}

INLINE Bytes load(const void *memory)
{
    Bytes bytes;
    memcpy(&bytes, memory, sizeof bytes);
    return bytes;
}
