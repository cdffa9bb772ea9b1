#include "cli/args.h"

#include "base/words.h"

#include <assert.h>
#include <getopt.h>
#include <inttypes.h>
#include <limits.h>
#include <string.h>

const Flag HELP_FLAG = {"help", 'h', NULL, "show this help"};

/* getopt_long answers with a flag's letter, or with this plus its place. */
enum { FIRST_LONG_FLAG = 256 };

typedef struct {
    int count;
    const Flag *flags[MOST_FLAGS + 1];
    const char *names[MOST_FLAGS + 2];
    struct option options[MOST_FLAGS + 2];
    char letters[2 * (MOST_FLAGS + 1) + 2];
} FlagTable;

static void add_flag(FlagTable *table, const Flag *flag)
{
    assert(table->count <= MOST_FLAGS);
    int at = table->count++;
    table->flags[at] = flag;
    table->names[at] = flag->name;
    table->options[at] = (struct option){flag->name, flag->value ? required_argument : no_argument, NULL,
                                         FIRST_LONG_FLAG + at};
    if (flag->letter) {
        char *end = strchr(table->letters, '\0');
        end[0] = flag->letter;
        end[1] = flag->value ? ':' : '\0';
    }
}

static const Flag *flag_for(const FlagTable *table, int answer)
{
    for (int at = 0; at < table->count; at++)
        if (answer == FIRST_LONG_FLAG + at || (answer && answer == table->flags[at]->letter))
            return table->flags[at];
    return NULL;
}

static bool refuse_flag(const FlagTable *table, const char *word, Error *error)
{
    char name[64] = {0};
    const char *bare = word + strspn(word, "-");
    size_t length = strcspn(bare, "=");
    memcpy(name, bare, length < sizeof name ? length : sizeof name - 1);
    const char *nearest = word_nearest(name, table->names);
    for (int at = 0; !nearest && at < table->count; at++)
        if (length > 1 && strncmp(table->names[at], name, length) == 0)
            nearest = table->names[at];
    if (nearest)
        return fail(error, "usage", "unknown flag \"%.60s\"; did you mean \"--%s\"?", word, nearest);
    return fail(error, "usage", "unknown flag \"%.60s\"", word);
}

/* getopt_long takes "--play" for "--players", which a later flag could make ambiguous. */
static bool is_abbreviated(const char *word, const Flag *flag)
{
    return strncmp(word, "--", 2) == 0 && strcspn(word + 2, "=") != strlen(flag->name);
}

static bool take_flag(const FlagTable *table, int answer, char **words, Args *args, Error *error)
{
    const Flag *flag = flag_for(table, answer);
    const Flag *misused = flag ? NULL : flag_for(table, optopt);
    const char *word = words[optind - (flag && optarg == words[optind - 1] ? 2 : 1)];
    if (misused && misused->value)
        return fail(error, "usage", "--%s needs a value: %s", misused->name, misused->value);
    if (misused)
        return fail(error, "usage", "--%s takes no value", misused->name);
    if (!flag && optopt && word[0] != '-')
        return fail(error, "usage", "unknown flag \"-%c\"", optopt);
    if (!flag || (answer >= FIRST_LONG_FLAG && is_abbreviated(word, flag)))
        return refuse_flag(table, word, error);
    if (args->given_count == MOST_GIVEN_FLAGS)
        return fail(error, "usage", "a command takes at most %d flags", MOST_GIVEN_FLAGS);
    args->given[args->given_count].flag = flag;
    args->given[args->given_count++].value = flag->value ? optarg : "";
    return true;
}

static bool check_operands(const Args *args, Error *error)
{
    const char *pattern = args->command->operands ? args->command->operands : "";
    int taken = 0;
    for (const char *word = pattern; *word; taken++) {
        int length = (int)strcspn(word, " ");
        if (taken >= args->operand_count && *word != '[')
            return fail(error, "usage", "%.*s is missing", (int)strcspn(word, " ."), word);
        word += length + (word[length] == ' ');
    }
    return taken >= args->operand_count || strstr(pattern, "...") ||
           fail(error, "usage", "\"%.60s\" is one argument too many", args->operands[taken]);
}

bool args_parse(const Command *command, int count, char **words, Args *args, Error *error)
{
    FlagTable table = {.letters = ":"};
    for (const Flag *flag = command->flags; flag && flag->name; flag++)
        add_flag(&table, flag);
    add_flag(&table, &HELP_FLAG);
    *args = (Args){.command = command};
    optind = 0;
    for (int answer; (answer = getopt_long(count, words, table.letters, table.options, NULL)) != -1;)
        if (!take_flag(&table, answer, words, args, error))
            return false;
    args->operands = words + optind;
    args->operand_count = count - optind;
    return args_has(args, HELP_FLAG.name) || check_operands(args, error);
}

const char *args_next(const Args *args, const char *flag, int *cursor)
{
    while (*cursor < args->given_count)
        if (strcmp(args->given[(*cursor)++].flag->name, flag) == 0)
            return args->given[*cursor - 1].value;
    return NULL;
}

const char *args_text(const Args *args, const char *flag, const char *fallback)
{
    int cursor = 0;
    for (const char *value; (value = args_next(args, flag, &cursor));)
        fallback = value;
    return fallback;
}

bool args_has(const Args *args, const char *flag)
{
    return args_text(args, flag, NULL) != NULL;
}

bool args_count(const Args *args, const char *flag, uint64_t least, uint64_t most, uint64_t *value,
                Error *error)
{
    const char *word = args_text(args, flag, NULL);
    uint64_t number = 0;
    if (!word)
        return true;
    bool is_number = word_to_number(word, most, &number);
    /* Such a flag's real bounds are the game's, and are checked later. */
    if (!is_number && least == 0 && most == INT_MAX)
        return fail(error, "usage", "--%s takes a small whole number, not \"%.60s\"", flag, word);
    if (!is_number || number < least)
        return fail(error, "usage",
                    "--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not \"%.60s\"", flag, least,
                    most, word);
    *value = number;
    return true;
}

bool args_int(const Args *args, const char *flag, int least, int most, int *value, Error *error)
{
    uint64_t number = (uint64_t)*value;
    if (!args_count(args, flag, (uint64_t)least, (uint64_t)most, &number, error))
        return false;
    *value = (int)number;
    return true;
}

bool args_choice(const Args *args, const char *flag, const char *const *words, int *value, Error *error)
{
    const char *word = args_text(args, flag, NULL);
    if (!word)
        return true;
    if (word_index(word, words) < 0) {
        error_set_unknown(error, "usage", "value", word, words);
        return fail_at(error, "--%s", flag);
    }
    *value = word_index(word, words);
    return true;
}
