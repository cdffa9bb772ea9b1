/* Finds the command that the arguments name, and runs it. */
#include "base/words.h"
#include "cli/args.h"
#include "cli/help.h"

#include <stdio.h>
#include <string.h>

enum { MOST_COMMANDS = 32 };

static const Args NO_COMMAND = {0};

static bool asks_for_help(const char *word)
{
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0;
}

static bool is_group(const char *word)
{
    for (const Command *const *command = COMMANDS; *command; command++)
        if (command_is_in_group(*command, word))
            return true;
    return false;
}

static const Command *find_command(const char *name)
{
    for (const Command *const *command = COMMANDS; *command; command++)
        if (strcmp((*command)->name, name) == 0)
            return *command;
    return NULL;
}

/* What "print" stands for, or "simulate". */
static const char *likely_command(const char *word)
{
    for (const Command *const *command = COMMANDS; *command; command++) {
        const char *name = (*command)->name;
        const char *gap = strchr(name, ' ');
        if (gap ? strcmp(gap + 1, word) == 0 : strncmp(word, name, strlen(name)) == 0)
            return name;
    }
    return strcmp(word, "version") == 0 ? "--version" : NULL;
}

/* `group` is NULL for a first word. */
static int refuse_command(const char *name, const char *group)
{
    const char *names[MOST_COMMANDS + 1] = {0};
    int count = 0;
    for (const Command *const *command = COMMANDS; *command && count < MOST_COMMANDS; command++)
        if (!group || command_is_in_group(*command, group))
            names[count++] = (*command)->name;
    Error error;
    if (name[0] == '-')
        error_set_unknown(&error, "usage", "flag", name, (const char *[]){"--help", "--version", NULL});
    else if (likely_command(name))
        error_set(&error, "usage", "unknown command \"%.60s\"; did you mean \"%s\"?", name,
                  likely_command(name));
    else
        error_set_unknown(&error, "usage", "command", name, names);
    return report(&NO_COMMAND, &error);
}

/* Help that was not asked for stands in for an error. */
static int show_overview(const char *group, bool asked)
{
    Text page = {0};
    help_overview(group, &page);
    if (asked)
        return print_result(&NO_COMMAND, &page);
    fputs(page.bytes, stderr);
    text_free(&page);
    return EXIT_BAD_USAGE;
}

static int run(const Command *command, int count, char **words, bool help)
{
    Args args;
    Error error;
    if (!args_parse(command, count, words, &args, &error) && !help)
        return report(&args, &error);
    if (!help && !args_has(&args, HELP_FLAG.name))
        return command->run(&args);
    Text page = {0};
    help_command(command, &page);
    return print_result(&args, &page);
}

static int run_named(int count, char **words, bool help)
{
    if (count == 0)
        return show_overview(NULL, help);
    char name[128];
    snprintf(name, sizeof name, "%s %s", words[0], count > 1 ? words[1] : "");
    if (find_command(name))
        return run(find_command(name), count - 1, words + 1, help);
    if (find_command(words[0]))
        return run(find_command(words[0]), count, words, help);
    if (!is_group(words[0]))
        return refuse_command(words[0], NULL);
    if (count == 1 || asks_for_help(words[1]))
        return show_overview(words[0], help || count > 1);
    return refuse_command(name, words[0]);
}

int main(int argc, char **argv)
{
    if (argc > 1 && (strcmp(argv[1], "--version") == 0 || strcmp(argv[1], "-V") == 0)) {
        Text version = {0};
        text_add(&version, "divvy " DIVVY_VERSION "\n");
        return print_result(&NO_COMMAND, &version);
    }
    bool help = argc > 1 && asks_for_help(argv[1]);
    return run_named(argc - 1 - help, argv + 1 + help, help);
}
