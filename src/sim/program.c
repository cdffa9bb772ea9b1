#include "sim/program.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "os/child.h"
#include "os/clock.h"

#include <ctype.h>
#include <string.h>

static const char WANT_RESULTS[] = "want results";

/* How long a program whose answer was refused has to show that it has written more. */
enum { MILLISECONDS_FOR_MORE = 500 };

struct Program {
    char *name, *command;
    int patience;
    Child *child; /* from the first question on */
    char unread[MOVE_SIZE];
    size_t unread_length;
    bool has_written, wants_results;
    bool answered_early; /* its last line was there before the question */
    MoveText last_line;
};

Program *program_make(const char *name, int patience)
{
    Program *program = allocate(sizeof *program);
    *program = (Program){.name = allocate(strlen(name) + 1),
                         .command = copy_string(name + strlen(PROGRAM_PREFIX)),
                         .patience = patience};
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

void program_free(Program *program)
{
    if (!program)
        return;
    child_free(program->child);
    free(program->name);
    free(program->command);
    free(program);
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

static bool read_more(Program *program, int64_t deadline, Error *error)
{
    size_t room = sizeof program->unread - program->unread_length;
    if (!room)
        return fail(error, "bot_failed", "wrote a line of more than %d bytes", MOVE_SIZE - 1);
    int more = child_read(program->child, program->unread + program->unread_length, room, deadline);
    if (more == CHILD_IS_LATE)
        return fail(error, "bot_failed", "did not answer within %d s (does it end the line, and flush?)",
                    program->patience);
    if (more == 0) {
        child_explain_end(program->child, error);
        return fail(error, "bot_failed", "%s without answering", error->message);
    }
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

static bool has_a_line_waiting(Program *program, int64_t deadline)
{
    while (!memchr(program->unread, '\n', program->unread_length)) {
        size_t room = sizeof program->unread - program->unread_length;
        int more =
            room ? child_read(program->child, program->unread + program->unread_length, room, deadline) : 0;
        if (more <= 0)
            return false;
        program->unread_length += (size_t)more;
    }
    return true;
}

bool program_tell(Program *program, const Text *line, Error *error)
{
    return child_write(program->child, line->bytes, line->length,
                       steady_clock() + program->patience * 1000) ||
           fail(error, "bot_failed", "did not read its input within %d s", program->patience);
}

bool program_ask(Program *program, const Text *question, MoveText *answer, Error *error)
{
    if (!program->child && !(program->child = child_start(program->command, error)))
        return false;
    program->answered_early = program->has_written && has_a_line_waiting(program, 0);
    int64_t deadline = steady_clock() + program->patience * 1000;
    if (!program_tell(program, question, error) || !receive_line(program, deadline, error))
        return false;
    if (strcmp(program->last_line.text, WANT_RESULTS) == 0) {
        program->wants_results = true;
        program->answered_early = false;
        if (!receive_line(program, deadline, error))
            return false;
    }
    *answer = program->last_line;
    return true;
}

bool program_wants_results(const Program *program)
{
    return program->wants_results;
}

bool program_wrote_too_much(Program *program)
{
    return program->answered_early || has_a_line_waiting(program, steady_clock() + MILLISECONDS_FOR_MORE);
}
