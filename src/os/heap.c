#include "os/heap.h"

#include <malloc.h>

enum { LARGE_BLOCK_BYTES = 256 * 1024 };

/* Left alone, glibc keeps the small blocks that a thread has freed, and twice its largest one. */
void heap_keep_little(void)
{
    mallopt(M_MXFAST, 0);
    mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK_BYTES);
}

void heap_trim(void)
{
    malloc_trim(0);
}
