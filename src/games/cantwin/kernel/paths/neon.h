/* NEON, which every 64-bit Arm processor has. */
#pragma once

#define LANES 16
#include "games/cantwin/kernel/paths/byte_masks.h"

#include <arm_neon.h>

INLINE Bytes choose(Mask mask, Bytes yes, Bytes no)
{
    return (Bytes)vbslq_u8((uint8x16_t)mask, (uint8x16_t)yes, (uint8x16_t)no);
}

INLINE Bytes larger(Bytes a, Bytes b)
{
    return (Bytes)vmaxq_u8((uint8x16_t)a, (uint8x16_t)b);
}

INLINE Bytes smaller(Bytes a, Bytes b)
{
    return (Bytes)vminq_u8((uint8x16_t)a, (uint8x16_t)b);
}

INLINE uint64_t lane_bits(Mask mask)
{
    uint8x16_t bits =
        (uint8x16_t)only(mask, (Bytes){1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128});
    return vaddv_u8(vget_low_u8(bits)) | (uint64_t)vaddv_u8(vget_high_u8(bits)) << 8;
}

INLINE Bytes look_up(const Lookup *lookup, int size, Bytes a)
{
    if (size <= 16)
        return (Bytes)vqtbl1q_u8(vld1q_u8(lookup->of), (uint8x16_t)a);
    if (size <= 32)
        return (Bytes)vqtbl2q_u8(vld1q_u8_x2(lookup->of), (uint8x16_t)a);
    return (Bytes)vqtbl4q_u8(vld1q_u8_x4(lookup->of), (uint8x16_t)a);
}

INLINE Pairs multiply_high(Pairs a, Pairs b)
{
    uint32x4_t low = vmull_u16(vget_low_u16((uint16x8_t)a), vget_low_u16((uint16x8_t)b));
    uint32x4_t high = vmull_high_u16((uint16x8_t)a, (uint16x8_t)b);
    return (Pairs)vuzp2q_u16((uint16x8_t)low, (uint16x8_t)high);
}
