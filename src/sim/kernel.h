/* A game may bring a kernel: a much faster way than the referee's to play games between `random` bots. Its
 * games are numbered from 0, and each follows from the setup, the seed and its number alone. */
#pragma once

#include "sim/counts.h"

/* The instructions to run on. Every path gives the same results. */
typedef enum { KERNEL_FASTEST, KERNEL_PORTABLE, KERNEL_SSSE3, KERNEL_AVX2, KERNEL_AVX512 } KernelPath;

/* Whether this processor can run it. */
static inline bool kernel_path_is_here(KernelPath path)
{
#ifdef __x86_64__
    if (path == KERNEL_SSSE3)
        return __builtin_cpu_supports("ssse3");
    if (path == KERNEL_AVX2)
        return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("popcnt");
    if (path == KERNEL_AVX512)
        return __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("popcnt");
#endif
    return path == KERNEL_FASTEST || path == KERNEL_PORTABLE;
}

/* `match` has the setup, and no move yet. */
struct Kernel {
    uint64_t lot; /* so many games are a few milliseconds' work */
    /* Adds `count` games, from number `first` on, to all of `counts` but its `games`. */
    void (*count)(const Match *match, uint64_t seed, KernelPath path, uint64_t first, uint64_t count,
                  Counts *counts);
    /* Makes the moves of one of those games. */
    bool (*play)(Match *match, uint64_t seed, uint64_t number, Error *error);
};
