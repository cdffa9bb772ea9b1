/* WebAssembly's SIMD, which a browser turns into SSE or NEON. */
#pragma once

#define LANES 16
#include "games/cantwin/kernel/paths/byte_masks.h"

#include <wasm_simd128.h>

INLINE Bytes choose(Mask mask, Bytes yes, Bytes no)
{
    return (Bytes)wasm_v128_bitselect((v128_t)yes, (v128_t)no, (v128_t)mask);
}

INLINE Bytes larger(Bytes a, Bytes b)
{
    return (Bytes)wasm_u8x16_max((v128_t)a, (v128_t)b);
}

INLINE Bytes smaller(Bytes a, Bytes b)
{
    return (Bytes)wasm_u8x16_min((v128_t)a, (v128_t)b);
}

INLINE uint64_t lane_bits(Mask mask)
{
    return wasm_i8x16_bitmask((v128_t)mask);
}

/* A swizzle reaches 16 entries, and gives 0 for any other index. */
INLINE Bytes look_up(const Lookup *lookup, int size, Bytes a)
{
    Bytes found = {0};
    for (int first = 0; first < size; first += 16)
        found |= (Bytes)wasm_i8x16_swizzle(wasm_v128_load(&lookup->of[first]), (v128_t)(a - all(first)));
    return found;
}

INLINE Pairs multiply_high(Pairs a, Pairs b)
{
    v128_t low = wasm_u32x4_extmul_low_u16x8((v128_t)a, (v128_t)b);
    v128_t high = wasm_u32x4_extmul_high_u16x8((v128_t)a, (v128_t)b);
    return (Pairs)wasm_i16x8_shuffle(low, high, 1, 3, 5, 7, 9, 11, 13, 15);
}
