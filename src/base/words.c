#include "base/words.h"

#include "base/text.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_WORD = 32 };

bool word_to_number(const char *word, uint64_t most, uint64_t *number)
{
    uint64_t value = 0;
    for (const char *digit = word; *digit; digit++)
        if (*digit < '0' || *digit > '9' || __builtin_mul_overflow(value, 10, &value) ||
            __builtin_add_overflow(value, *digit - '0', &value))
            return false;
    if (!*word || value > most)
        return false;
    *number = value;
    return true;
}

const char *word_find(const char *string, const char *part)
{
    for (; *string; string++)
        if (strncasecmp(string, part, strlen(part)) == 0)
            return string;
    return NULL;
}

char *word_cut(char **rest, char separator)
{
    char *word = *rest;
    *rest = word ? strchr(word, separator) : NULL;
    if (*rest)
        *(*rest)++ = '\0';
    return word;
}

int word_index(const char *word, const char *const *list)
{
    for (int i = 0; list[i]; i++)
        if (strcmp(word, list[i]) == 0)
            return i;
    return -1;
}

static int smaller(int a, int b)
{
    return a < b ? a : b;
}

static bool alike(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* How many letters must be added, dropped, changed or swapped with a neighbour. */
static int slips_between(const char *a, const char *b)
{
    int rows = (int)strnlen(a, LONGEST_WORD);
    int columns = (int)strnlen(b, LONGEST_WORD);
    int slips[LONGEST_WORD + 1][LONGEST_WORD + 1] = {0};
    for (int i = 0; i <= rows; i++)
        for (int j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                slips[i][j] = i + j;
                continue;
            }
            int fewest = smaller(slips[i - 1][j], slips[i][j - 1]) + 1;
            fewest = smaller(fewest, slips[i - 1][j - 1] + !alike(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && alike(a[i - 1], b[j - 2]) && alike(a[i - 2], b[j - 1]))
                fewest = smaller(fewest, slips[i - 2][j - 2] + 1);
            slips[i][j] = fewest;
        }
    return slips[rows][columns];
}

const char *word_nearest(const char *word, const char *const *list)
{
    const char *nearest = NULL;
    int to_beat = smaller((int)strnlen(word, LONGEST_WORD) / 2, 3) + 1;
    for (; *list; list++) {
        int slips = slips_between(word, *list);
        if (slips < to_beat) {
            to_beat = slips;
            nearest = *list;
        }
    }
    return nearest;
}

void error_set_unknown(Error *error, const char *code, const char *what, const char *word,
                       const char *const *list)
{
    const char *nearest = word_nearest(word, list);
    Text advice = {0};
    if (nearest)
        text_addf(&advice, "did you mean \"%s\"?", nearest);
    else
        for (int i = 0; list[i]; i++)
            text_addf(&advice, "%s%s", i == 0 ? "use " : (list[i + 1] ? ", " : " or "), list[i]);
    error_set(error, code, "unknown %s \"%.60s\"; %s", what, word, text_string(&advice));
    text_free(&advice);
}
