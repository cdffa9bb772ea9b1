#include "sim/program.h"

#include "base/memory.h"
#include "base/unicode.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { READ_END, WRITE_END };
enum { MILLISECONDS_TO_FINISH = 1000, MILLISECONDS_BETWEEN_LOOKS = 2 };

/* Leads the program's process group. Its input ends when this process does, even by SIGKILL. */
static const char WARDEN_SCRIPT[] = "read -r line; kill -s KILL 0";

struct Program {
    char *name, *command;
    int patience;
    pid_t warden, process; /* 0 when not running */
    /* We hold the read end of its input too, so that writing to a dead program raises no SIGPIPE. */
    int input[2], output[2], lifeline[2];
    char unread[MOVE_SIZE];
    size_t unread_length;
    bool has_written;
    MoveText last_line;
};

Program *program_make(const char *name, int patience)
{
    Program *program = allocate(sizeof *program);
    *program = (Program){.name = allocate(strlen(name) + 1),
                         .command = copy_string(name + strlen(PROGRAM_PREFIX)),
                         .patience = patience,
                         .input = {-1, -1},
                         .output = {-1, -1},
                         .lifeline = {-1, -1}};
    unicode_copy_printable(program->name, strlen(name) + 1, name);
    return program;
}

const char *program_name(const Program *program)
{
    return program->name;
}

const char *program_last_line(const Program *program)
{
    return program->has_written ? program->last_line.text : NULL;
}

static int64_t milliseconds_now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1000 + time.tv_nsec / 1000000;
}

static void close_end(int *end)
{
    if (*end >= 0)
        close(*end);
    *end = -1;
}

/* In a process group apart from ours, so that Ctrl-C lets the game in hand finish. 0 starts a new group. */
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

static bool start(Program *program, Error *error)
{
    bool started =
        pipe2(program->lifeline, O_CLOEXEC) == 0 && pipe2(program->input, O_CLOEXEC) == 0 &&
        pipe2(program->output, O_CLOEXEC) == 0 &&
        fcntl(program->input[WRITE_END], F_SETFL, O_NONBLOCK) == 0 &&
        spawn_shell(WARDEN_SCRIPT, program->lifeline[READ_END], STDERR_FILENO, 0, &program->warden) &&
        spawn_shell(program->command, program->input[READ_END], program->output[WRITE_END], program->warden,
                    &program->process);
    if (!started)
        return fail(error, "bot_failed", "could not be started: %s", strerror(errno));
    close_end(&program->output[WRITE_END]);
    return true;
}

/* False if it is still running after a moment. */
static bool await_exit(Program *program, int *status)
{
    int64_t deadline = milliseconds_now() + MILLISECONDS_TO_FINISH;
    while (waitpid(program->process, status, WNOHANG) == 0) {
        if (milliseconds_now() > deadline)
            return false;
        poll(NULL, 0, MILLISECONDS_BETWEEN_LOOKS);
    }
    program->process = 0;
    return true;
}

static void end_by_force(pid_t process)
{
    if (process && kill(process, SIGKILL) == 0)
        waitpid(process, NULL, 0);
}

void program_free(Program *program)
{
    if (!program)
        return;
    close_end(&program->input[WRITE_END]);
    if (program->process)
        await_exit(program, NULL);
    if (program->warden)
        kill(-program->warden, SIGKILL);
    end_by_force(program->process); /* which may have left the group */
    end_by_force(program->warden);
    for (int end = READ_END; end <= WRITE_END; end++) {
        close_end(&program->input[end]);
        close_end(&program->output[end]);
        close_end(&program->lifeline[end]);
    }
    free(program->name);
    free(program->command);
    free(program);
}

static bool await_ready(int file, short events, int64_t deadline)
{
    for (;;) {
        int64_t left = deadline - milliseconds_now();
        int ready = poll(&(struct pollfd){file, events}, 1, left > 0 ? (int)left : 0);
        if (ready >= 0 || errno != EINTR)
            return ready > 0;
    }
}

static bool send_question(Program *program, const Text *question, int64_t deadline, Error *error)
{
    int input = program->input[WRITE_END];
    for (size_t sent = 0; sent < question->length;) {
        ssize_t more = write(input, question->bytes + sent, question->length - sent);
        if (more > 0)
            sent += (size_t)more;
        else if (!await_ready(input, POLLOUT, deadline))
            return fail(error, "bot_failed", "did not read its input within %d s", program->patience);
    }
    return true;
}

/* Keeps the first `length` unread bytes as the last line. */
static void note_line(Program *program, size_t length)
{
    const char *line = program->unread;
    for (; length && isspace((unsigned char)*line); length--)
        line++;
    while (length && isspace((unsigned char)line[length - 1]))
        length--;
    program->has_written = true;
    program->last_line = (MoveText){0};
    /* A NUL must not cut nonsense down to a move. */
    for (size_t at = 0; at < length && at < MOVE_SIZE - 1; at++)
        program->last_line.text[at] = line[at] ? line[at] : '?';
}

static bool explain_end(Program *program, Error *error)
{
    int status = 0;
    if (!await_exit(program, &status))
        return fail(error, "bot_failed", "closed its output without answering");
    if (WIFSIGNALED(status))
        return fail(error, "bot_failed", "was ended by signal %d without answering", WTERMSIG(status));
    return fail(error, "bot_failed", "exited with status %d without answering", WEXITSTATUS(status));
}

static bool read_more(Program *program, int64_t deadline, Error *error)
{
    int output = program->output[READ_END];
    size_t room = sizeof program->unread - program->unread_length;
    if (!room)
        return fail(error, "bot_failed", "wrote a line of more than %d bytes", MOVE_SIZE - 1);
    if (!await_ready(output, POLLIN, deadline))
        return fail(error, "bot_failed", "did not answer within %d s (does it end the line, and flush?)",
                    program->patience);
    ssize_t more = read(output, program->unread + program->unread_length, room);
    if (more <= 0)
        return explain_end(program, error);
    program->unread_length += (size_t)more;
    return true;
}

static bool receive_line(Program *program, int64_t deadline, Error *error)
{
    const char *end;
    while (!(end = memchr(program->unread, '\n', program->unread_length)))
        if (!read_more(program, deadline, error)) {
            if (program->unread_length)
                note_line(program, program->unread_length);
            return false;
        }
    size_t length = (size_t)(end - program->unread) + 1;
    note_line(program, length);
    program->unread_length -= length;
    memmove(program->unread, end + 1, program->unread_length);
    return true;
}

bool program_ask(Program *program, const Text *question, MoveText *answer, Error *error)
{
    if (!program->warden && !start(program, error))
        return false;
    int64_t deadline = milliseconds_now() + program->patience * 1000;
    if (!send_question(program, question, deadline, error) || !receive_line(program, deadline, error))
        return false;
    *answer = program->last_line;
    return true;
}
