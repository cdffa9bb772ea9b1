#include "games/cantwin/kernel/engine.h"

#ifdef __x86_64__
static bool takes(KernelPath wanted, KernelPath path)
{
    return (wanted == path || wanted == KERNEL_FASTEST) && kernel_path_is_here(path);
}
#endif

const Engine *engine_for(KernelPath path)
{
#ifdef __x86_64__
    if (takes(path, KERNEL_AVX512))
        return __builtin_cpu_supports("avx512vbmi") ? &AVX512_VBMI_ENGINE : &AVX512_ENGINE;
    if (takes(path, KERNEL_AVX2))
        return &AVX2_ENGINE;
    if (takes(path, KERNEL_SSSE3))
        return &SSSE3_ENGINE;
#endif
    (void)path;
    return &PORTABLE_ENGINE;
}
