#include "games/cantwin/kernel/engine.h"

#include "base/words.h"

#include <string.h>

/* NULL when this processor lacks the path. */
static const Engine *engine_if_here(KernelPath path)
{
#ifdef __x86_64__
    bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("popcnt");
    bool avx512 = avx2 && __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vbmi");
    if (avx512 && (path == KERNEL_AVX512 || path == KERNEL_FASTEST))
        return &AVX512_ENGINE;
    if (avx2 && (path == KERNEL_AVX2 || path == KERNEL_FASTEST))
        return &AVX2_ENGINE;
#endif
    return path == KERNEL_PORTABLE || path == KERNEL_FASTEST ? &PORTABLE_ENGINE : NULL;
}

const Engine *engine_for(KernelPath path)
{
    const Engine *engine = engine_if_here(path);
    return engine ? engine : &PORTABLE_ENGINE;
}

bool kernel_find_path(const char *name, KernelPath *path, Error *error)
{
    static const char *const NAMES[] = {"fastest", "portable", "avx2", "avx512", NULL};
    for (*path = KERNEL_FASTEST; NAMES[*path]; ++*path)
        if (strcmp(name, NAMES[*path]) == 0)
            return engine_if_here(*path) ||
                   fail(error, "no_such_kernel", "this processor can't run the %s kernel", name);
    return fail_unknown(error, "no_such_kernel", "kernel", name, NAMES);
}
