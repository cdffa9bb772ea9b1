/* manual man|bash|zsh: writes the man page or a shell's completion from the table of commands. */
#include "cli/args.h"
#include "cli/help.h"
#include "games/games.h"

#include <stdio.h>
#include <string.h>

/* Steps through a command's flags, --help last. `flag` starts as NULL. */
static const Flag *next_flag(const Command *command, const Flag *flag)
{
    if (flag == &HELP_FLAG)
        return NULL;
    flag = flag ? flag + 1 : command->flags;
    return flag && flag->name ? flag : &HELP_FLAG;
}

static bool takes(const char *pattern, const char *kind)
{
    return pattern && strstr(pattern, kind);
}

static bool takes_path(const char *pattern)
{
    return takes(pattern, "FILE") || takes(pattern, "DIR") || takes(pattern, "OUT");
}

static void print_choices(const char *choices)
{
    for (; *choices; choices++)
        putchar(*choices == '|' ? ' ' : *choices);
}

static void print_games(void)
{
    for (const Game *const *game = GAMES; *game; game++)
        printf("%s%s", game == GAMES ? "" : " ", (*game)->name);
}

/* The man page */

/* Each line is a paragraph. */
static void print_roff(const char *text)
{
    fputs("\\&", stdout);
    for (; *text; text++)
        switch (*text) {
        case '\n': fputs("\n.PP\n\\&", stdout); break;
        case '-': fputs("\\-", stdout); break;
        case '\\': fputs("\\e", stdout); break;
        case '\'': fputs("\\(aq", stdout); break;
        default: putchar(*text); break;
        }
    putchar('\n');
}

static void print_entry(const char *term, const char *meaning)
{
    fputs(".TP\n.B ", stdout);
    print_roff(term);
    print_roff(meaning);
}

static void print_man_command(const Command *command)
{
    Text words = {0};
    help_usage(command, &words);
    fputs(".SS ", stdout);
    print_roff(words.bytes);
    text_truncate(&words, 0);
    text_addf(&words, "%s.%s", command->summary, command->details ? "\n" : "");
    help_details(command, &words);
    print_roff(words.bytes);
    for (const Flag *flag = NULL; (flag = next_flag(command, flag)) != &HELP_FLAG;) {
        text_truncate(&words, 0);
        help_flag(flag, &words);
        print_entry(words.bytes, flag->help);
    }
    text_free(&words);
}

static void print_man(void)
{
    printf(
        ".TH DIVVY 1 \"\" \"divvy " DIVVY_VERSION "\" \"User Commands\"\n.nh\n.ad l\n"
        ".SH NAME\ndivvy \\- %s\n"
        ".SH SYNOPSIS\n.B divvy\n.I COMMAND\n.RI [ ARGUMENT ...]\n.br\n.B divvy \\-\\-help | \\-\\-version\n"
        ".SH DESCRIPTION\n",
        TAGLINE);
    print_roff(
        "Results go to standard output; errors, progress and timings go to standard error. The file - is "
        "standard input. Seats count from 1. Every command takes --help.\n"
        "Divvy is unofficial, and the deck that it ships is its own design. Its games are:");
    for (const Game *const *game = GAMES; *game; game++)
        print_entry((*game)->name, (*game)->credit);
    puts(".SH COMMANDS");
    for (const Command *const *command = COMMANDS; *command; command++)
        print_man_command(*command);
    puts(".SH EXAMPLES");
    for (const Command *const *command = COMMANDS; *command; command++)
        for (int i = 0; command_example(*command, i); i++)
            print_entry(command_example(*command, i)->line, command_example(*command, i)->purpose);
    puts(".SH EXIT STATUS");
    print_entry("0", "Done.");
    print_entry("1", "Bad input: a file, or a table, option or bot that the game refuses.");
    print_entry("2", "Bad usage: any other fault in the command line.");
    print_entry("130", "Stopped by Ctrl-C.");
    puts(".SH ENVIRONMENT");
    print_entry("XDG_DATA_HOME",
                "The server's database, saved games and remembered seats are kept in its folder "
                "divvy. The default is ~/.local/share.");
    print_entry("DIVVY_IN_CONTAINER",
                "If it is 1, divvy serve gives phones none of its own addresses, and its page asks for one.");
    print_entry("NO_COLOR", "Is always obeyed: nothing is printed in colour.");
    print_entry("SSL_CERT_FILE", "The authorities that divvy join trusts, in place of the system's.");
}

/* Bash */

static void print_bash_command(const Command *command)
{
    printf("    \"%s \"*)\n        case $previous in\n", command->name);
    for (const Flag *flag = NULL; (flag = next_flag(command, flag));) {
        if (!flag->value)
            continue;
        printf("        --%s", flag->name);
        if (flag->letter)
            printf(" | -%c", flag->letter);
        printf(") paths=%s words='", takes_path(flag->value) ? "1" : "''");
        print_choices(takes(flag->value, "|") ? flag->value : "");
        puts("' ;;");
    }
    printf("        *) paths=%s words='", takes_path(command->operands) ? "1" : "''");
    if (takes(command->operands, "GAME"))
        print_games();
    fputs("' flags='", stdout);
    for (const Flag *flag = NULL; (flag = next_flag(command, flag));)
        printf("--%s ", flag->name);
    puts("' ;;\n        esac ;;");
}

/* The first words of the commands, each once; or the second words of those in `group`. */
static void print_names(const char *group)
{
    const char *last = "";
    for (const Command *const *command = COMMANDS; *command; command++) {
        const char *name = (*command)->name;
        int length = (int)strcspn(name, " ");
        if (group && command_is_in_group(*command, group))
            printf("%s ", name + length + 1);
        else if (!group && strncmp(name, last, (size_t)length + 1) != 0)
            printf("%.*s ", length, name);
        last = name;
    }
}

static void print_bash(void)
{
    puts("# bash completion for divvy\n_divvy() {\n"
         "    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} words flags "
         "paths\n"
         "    case \"${COMP_WORDS[*]:1:COMP_CWORD-1} \" in");
    for (const Command *const *command = COMMANDS; *command; command++)
        print_bash_command(*command);
    fputs("    \"deck \") words='", stdout);
    print_names("deck");
    fputs("' ;;\n    \" \") flags='--help --version' words='", stdout);
    print_names(NULL);
    puts("' ;;\n    esac\n"
         "    [[ $current == -* ]] && words=$flags paths=''\n"
         "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$current\")\n"
         "    [[ $paths ]] && mapfile -t -O \"${#COMPREPLY[@]}\" COMPREPLY < <(compgen -f -- \"$current\")\n"
         "    return 0\n}\ncomplete -o filenames -F _divvy divvy");
}

/* Zsh */

/* For the inside of a quoted description. */
static void print_zsh_text(const char *text)
{
    for (; *text; text++)
        if (*text == '\'')
            fputs("'\\''", stdout);
        else
            printf(strchr("[]:\\", *text) ? "\\%c" : "%c", *text);
}

static void print_zsh_action(const char *pattern)
{
    putchar(':');
    print_zsh_text(pattern);
    fputs(takes_path(pattern) ? ":_files" : ":(", stdout);
    if (takes_path(pattern))
        return;
    if (takes(pattern, "GAME"))
        print_games();
    print_choices(takes(pattern, "|") ? pattern : "");
    putchar(')');
}

static void print_zsh_command(const Command *command)
{
    int words = takes(command->name, " ") ? 2 : 1;
    printf("\"%s \"*)\n    shift %d words && (( CURRENT -= %d ))\n    _arguments", command->name, words,
           words);
    for (const Flag *flag = NULL; (flag = next_flag(command, flag));) {
        printf(flag->letter ? " \\\n        '*'{--%s,-%c}'[" : " \\\n        '*--%s[", flag->name,
               flag->letter);
        print_zsh_text(flag->help);
        putchar(']');
        if (flag->value)
            print_zsh_action(flag->value);
        putchar('\'');
    }
    if (command->operands) {
        printf(" \\\n        '%s", takes(command->operands, "...") ? "*" : "1");
        print_zsh_action(command->operands);
        putchar('\'');
    }
    puts(" ;;");
}

static void print_zsh(void)
{
    puts("#compdef divvy\ncase \"${words[2,CURRENT-1]} \" in");
    for (const Command *const *command = COMMANDS; *command; command++)
        print_zsh_command(*command);
    fputs("\"deck \") compadd ", stdout);
    print_names("deck");
    fputs(";;\n\" \") compadd -- --help --version ", stdout);
    print_names(NULL);
    puts(";;\nesac");
}

int main(int argc, char **argv)
{
    const char *kind = argc == 2 ? argv[1] : "";
    if (strcmp(kind, "man") == 0)
        print_man();
    else if (strcmp(kind, "bash") == 0)
        print_bash();
    else if (strcmp(kind, "zsh") == 0)
        print_zsh();
    else
        return EXIT_BAD_USAGE;
    return EXIT_DONE;
}
