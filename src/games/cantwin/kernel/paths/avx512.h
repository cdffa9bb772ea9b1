/* All of AVX-512 but the look-up: 64 games at once, and masks in registers of their own. */
#pragma once

#define LANES 64
#include "games/cantwin/kernel/vector/lanes.h"

typedef __mmask64 Mask;

INLINE Mask equal(Bytes a, Bytes b)
{
    return _mm512_cmpeq_epi8_mask((__m512i)a, (__m512i)b);
}

INLINE Mask greater(Bytes a, Bytes b)
{
    return _mm512_cmpgt_epi8_mask((__m512i)a, (__m512i)b);
}

INLINE Bytes only(Mask mask, Bytes a)
{
    return (Bytes)_mm512_maskz_mov_epi8(mask, (__m512i)a);
}

INLINE Bytes choose(Mask mask, Bytes yes, Bytes no)
{
    return (Bytes)_mm512_mask_blend_epi8(mask, (__m512i)no, (__m512i)yes);
}

INLINE Bytes count_up(Bytes a, Mask mask)
{
    return (Bytes)_mm512_mask_add_epi8((__m512i)a, mask, (__m512i)a, (__m512i)all(1));
}

INLINE Bytes larger(Bytes a, Bytes b)
{
    return (Bytes)_mm512_max_epu8((__m512i)a, (__m512i)b);
}

INLINE Bytes smaller(Bytes a, Bytes b)
{
    return (Bytes)_mm512_min_epu8((__m512i)a, (__m512i)b);
}

INLINE uint64_t lane_bits(Mask mask)
{
    return mask;
}

INLINE Pairs multiply_high(Pairs a, Pairs b)
{
    return (Pairs)_mm512_mulhi_epu16((__m512i)a, (__m512i)b);
}
