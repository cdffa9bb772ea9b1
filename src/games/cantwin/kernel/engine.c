#include "games/cantwin/kernel/engine.h"

const Engine *engine_for(KernelPath path)
{
#ifdef __x86_64__
    if ((path == KERNEL_AVX512 || path == KERNEL_FASTEST) && kernel_path_is_here(KERNEL_AVX512))
        return &AVX512_ENGINE;
    if ((path == KERNEL_AVX2 || path == KERNEL_FASTEST) && kernel_path_is_here(KERNEL_AVX2))
        return &AVX2_ENGINE;
#endif
    (void)path;
    return &PORTABLE_ENGINE;
}
