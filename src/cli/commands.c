#include "cli/command.h"
#include "cli/each_game.h"

#include <string.h>

/* In the order of the help page. */
/* clang-format off */
#define EACH_COMMAND(DO)                                                                                     \
    DO(serve) DO(play) DO(join) DO(replay) DO(report) DO(sim) DO(merge) DO(arena)                            \
    EACH_GAME_COMMAND(DO) DO(backup) DO(restore) DO(repair) DO(schema)
/* clang-format on */

#define DECLARE_COMMAND(name) extern const Command name##_command;
#define LIST_COMMAND(name) &name##_command,
#define DECLARE_EXAMPLES(game) extern const Example game##_examples[];
#define LIST_EXAMPLES(game) game##_examples,

EACH_COMMAND(DECLARE_COMMAND)
EACH_GAME_WITH_EXAMPLES(DECLARE_EXAMPLES)

const Command *const COMMANDS[] = {EACH_COMMAND(LIST_COMMAND) NULL};

const Example *command_example(const Command *command, int number)
{
    static const Example *const OF_GAMES[] = {EACH_GAME_WITH_EXAMPLES(LIST_EXAMPLES) NULL};
    for (const Example *example = command->examples; example && example->line; example++)
        if (number-- == 0)
            return example;
    for (const Example *const *list = OF_GAMES; *list; list++)
        for (const Example *example = *list; example->line; example++)
            if (strncmp(example->line + strlen("divvy "), command->name, strlen(command->name)) == 0 &&
                number-- == 0)
                return example;
    return NULL;
}
