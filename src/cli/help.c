#include "cli/help.h"

#include "base/wrap.h"
#include "cli/args.h"
#include "games/games.h"

#include <string.h>

enum { PAGE_WIDTH = 80, NAME_COLUMN = 16, FLAG_COLUMN = 26 };

const char TAGLINE[] = "play, study and print two tabletop games about splitting a heist's loot";

bool command_is_in_group(const Command *command, const char *group)
{
    size_t length = strlen(group);
    return strncmp(command->name, group, length) == 0 && command->name[length] == ' ';
}

/* A term, with its meaning in a column beside it. */
static void add_entry(const char *term, const char *meaning, int column, Text *out)
{
    if ((int)strlen(term) + 4 > column)
        text_addf(out, "  %s\n%*s", term, column, "");
    else
        text_addf(out, "  %-*s", column - 2, term);
    text_add_wrapped(out, meaning, column, PAGE_WIDTH);
}

static void add_example(const Example *example, Text *out)
{
    text_addf(out, "  %s\n      ", example->line);
    text_add_wrapped(out, example->purpose, 6, PAGE_WIDTH);
}

void help_overview(const char *group, Text *out)
{
    if (!group)
        text_addf(out, "Divvy: %s.\n\n", TAGLINE);
    text_addf(out, "Usage: divvy %s%sCOMMAND [ARGUMENT...]\n\nCommands:\n", group ? group : "",
              group ? " " : "");
    for (const Command *const *command = COMMANDS; *command; command++)
        if (!group || command_is_in_group(*command, group))
            add_entry((*command)->name, (*command)->summary, NAME_COLUMN + 2, out);
    if (!group) {
        text_add(out, "\nGames:\n");
        for (const Game *const *game = GAMES; *game; game++)
            add_entry((*game)->name, (*game)->credit, NAME_COLUMN + 2, out);
    }
    text_add(out, "\nExamples:\n");
    for (const Command *const *command = COMMANDS; *command; command++)
        if (group ? command_is_in_group(*command, group) : command - COMMANDS < 3)
            add_example(command_example(*command, 0), out);
    text_add(out, "\nEvery command has --help. \"divvy --version\" prints the version.\n"
                  "Divvy is unofficial, and the deck that it ships is its own design.\n");
}

void help_usage(const Command *command, Text *out)
{
    text_addf(out, "divvy %s", command->name);
    if (command->operands)
        text_addf(out, " %s", command->operands);
    if (command->flags && command->flags->name)
        text_add(out, " [FLAG...]");
}

void help_flag(const Flag *flag, Text *out)
{
    if (flag->letter)
        text_addf(out, "-%c, ", flag->letter);
    text_addf(out, "--%s", flag->name);
    if (flag->value)
        text_addf(out, " %s", flag->value);
}

static void add_flag(const Flag *flag, Text *out)
{
    Text term = {0};
    help_flag(flag, &term);
    add_entry(term.bytes, flag->help, FLAG_COLUMN, out);
    text_free(&term);
}

void help_details(const Command *command, Text *out)
{
    if (command->tell_games)
        command->tell_games(out);
    text_add(out, command->details ? command->details : "");
}

void help_command(const Command *command, Text *out)
{
    text_add(out, "Usage: ");
    help_usage(command, out);
    text_add(out, "\n\n");
    text_add_wrapped(out, command->summary, 0, PAGE_WIDTH);
    if (command->details) {
        Text details = {0};
        help_details(command, &details);
        text_add_char(out, '\n');
        text_add_paragraphs(out, details.bytes, PAGE_WIDTH);
        text_free(&details);
    }
    text_add(out, "\nFlags:\n");
    for (const Flag *flag = command->flags; flag && flag->name; flag++)
        add_flag(flag, out);
    add_flag(&HELP_FLAG, out);
    text_add(out, "\nExamples:\n");
    for (int i = 0; command_example(command, i); i++)
        add_example(command_example(command, i), out);
}
