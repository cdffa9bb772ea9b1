#include "os/child.h"

#include "base/memory.h"
#include "os/clock.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { READ_END, WRITE_END };
enum { MILLISECONDS_TO_FINISH = 1000, MILLISECONDS_BETWEEN_LOOKS = 2 };

/* Leads the child's process group. Its input ends when this process does, even by SIGKILL. */
static const char WARDEN_SCRIPT[] = "read -r line; kill -s KILL 0";

struct Child {
    pid_t warden, process; /* 0 when not running */
    /* We hold the read end of its input too, so that writing to a dead child raises no SIGPIPE. */
    int input[2], output[2], lifeline[2];
};

static void close_end(int *end)
{
    if (*end >= 0)
        close(*end);
    *end = -1;
}

/* Into a process group, which libuv can't do. 0 starts a new one. */
static bool spawn_shell(const char *script, int input, int output, pid_t group, pid_t *process)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    posix_spawnattr_setpgroup(&attributes, group);
    char *arguments[] = {"sh", "-c", (char *)script, NULL};
    int fault = posix_spawn(process, "/bin/sh", &actions, &attributes, arguments, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    errno = fault;
    return !fault;
}

Child *child_start(const char *command, Error *error)
{
    Child *child = allocate(sizeof *child);
    *child = (Child){.input = {-1, -1}, .output = {-1, -1}, .lifeline = {-1, -1}};
    bool started = pipe2(child->lifeline, O_CLOEXEC) == 0 && pipe2(child->input, O_CLOEXEC) == 0 &&
                   pipe2(child->output, O_CLOEXEC) == 0 &&
                   fcntl(child->input[WRITE_END], F_SETFL, O_NONBLOCK) == 0 &&
                   spawn_shell(WARDEN_SCRIPT, child->lifeline[READ_END], STDERR_FILENO, 0, &child->warden) &&
                   spawn_shell(command, child->input[READ_END], child->output[WRITE_END], child->warden,
                               &child->process);
    if (!started) {
        error_set(error, "child_failed", "could not be started: %s", strerror(errno));
        child_free(child);
        return NULL;
    }
    close_end(&child->output[WRITE_END]);
    return child;
}

/* False if it is still running after a moment. */
static bool await_exit(Child *child, int *status)
{
    int64_t deadline = steady_clock() + MILLISECONDS_TO_FINISH;
    while (waitpid(child->process, status, WNOHANG) == 0) {
        if (steady_clock() > deadline)
            return false;
        poll(NULL, 0, MILLISECONDS_BETWEEN_LOOKS);
    }
    child->process = 0;
    return true;
}

static void end_by_force(pid_t process)
{
    if (process && kill(process, SIGKILL) == 0)
        waitpid(process, NULL, 0);
}

void child_free(Child *child)
{
    if (!child)
        return;
    close_end(&child->input[WRITE_END]);
    if (child->process)
        await_exit(child, NULL);
    if (child->warden)
        kill(-child->warden, SIGKILL);
    end_by_force(child->process); /* which may have left the group */
    end_by_force(child->warden);
    for (int end = READ_END; end <= WRITE_END; end++) {
        close_end(&child->input[end]);
        close_end(&child->output[end]);
        close_end(&child->lifeline[end]);
    }
    free(child);
}

static bool await_ready(int file, short events, int64_t deadline)
{
    for (;;) {
        int64_t left = deadline - steady_clock();
        int ready = poll(&(struct pollfd){file, events}, 1, left > 0 ? (int)left : 0);
        if (ready >= 0 || errno != EINTR)
            return ready > 0;
    }
}

bool child_write(Child *child, const char *bytes, size_t length, int64_t deadline)
{
    for (size_t sent = 0; sent < length;) {
        ssize_t more = write(child->input[WRITE_END], bytes + sent, length - sent);
        if (more > 0)
            sent += (size_t)more;
        else if (!await_ready(child->input[WRITE_END], POLLOUT, deadline))
            return false;
    }
    return true;
}

int child_read(Child *child, char *bytes, size_t most, int64_t deadline)
{
    if (!await_ready(child->output[READ_END], POLLIN, deadline))
        return CHILD_IS_LATE;
    ssize_t got = read(child->output[READ_END], bytes, most);
    return got > 0 ? (int)got : 0;
}

void child_explain_end(Child *child, Error *error)
{
    int status = 0;
    if (!await_exit(child, &status))
        error_set(error, "child_failed", "closed its output");
    else if (WIFSIGNALED(status))
        error_set(error, "child_failed", "was ended by signal %d", WTERMSIG(status));
    else
        error_set(error, "child_failed", "exited with status %d", WEXITSTATUS(status));
}
