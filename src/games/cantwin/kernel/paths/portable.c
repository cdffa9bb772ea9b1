/* The kernel in the instructions that all processors of this family have: 16 games at once. */
#include "games/cantwin/kernel/engine.h"

#if defined(__aarch64__)
#include "games/cantwin/kernel/paths/neon.h"
#elif defined(__wasm_simd128__)
#include "games/cantwin/kernel/paths/wasm.h"
#else
#include "games/cantwin/kernel/paths/plain.h"
#endif

#include "games/cantwin/kernel/vector/tasks.h"

const Engine PORTABLE_ENGINE = ENGINE_TASKS;
