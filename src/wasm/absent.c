/* In place of os/threads.c and sim/program.c. A module has one thread, and can't start a program. */
#include "base/memory.h"
#include "os/threads.h"
#include "sim/program.h"

bool thread_start(UNUSED Thread *thread, UNUSED void (*run)(void *argument), UNUSED void *argument)
{
    return false;
}

int processor_count(void)
{
    return 1;
}

void thread_join(UNUSED Thread *thread)
{
}
void lock_open(UNUSED Lock *lock)
{
}
void lock_close(UNUSED Lock *lock)
{
}
void lock_take(UNUSED Lock *lock)
{
}
void lock_release(UNUSED Lock *lock)
{
}

/* With no program_make, nothing can call these. */

const char *program_name(UNUSED const Program *program)
{
    abort();
}

bool program_ask(UNUSED Program *program, UNUSED const Text *question, UNUSED MoveText *answer,
                 UNUSED Error *error)
{
    abort();
}

bool program_wants_results(UNUSED const Program *program)
{
    abort();
}

bool program_tell(UNUSED Program *program, UNUSED const Text *line, UNUSED Error *error)
{
    abort();
}

bool program_wrote_too_much(UNUSED Program *program)
{
    abort();
}

const char *program_last_line(UNUSED const Program *program)
{
    abort();
}
