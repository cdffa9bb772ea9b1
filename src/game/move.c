#include "game/move.h"

#include "base/words.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

void move_add_word(MoveText *move, const char *word)
{
    size_t length = strlen(move->text);
    size_t size = strlen(word) + 1;
    assert(length + 1 + size <= sizeof move->text);
    if (length)
        move->text[length++] = ' ';
    memcpy(move->text + length, word, size);
}

void move_add_number(MoveText *move, int number)
{
    char digits[sizeof "-2147483648"];
    snprintf(digits, sizeof digits, "%d", number);
    move_add_word(move, digits);
}

void move_list_add(MoveList *list, const MoveText *move)
{
    size_t size = strlen(move->text) + 1;
    assert(list->count < MOST_LISTED_MOVES && size <= LISTED_MOVE_SIZE);
    memcpy(list->moves[list->count++], move->text, size);
}

static bool is_gap(char byte)
{
    return byte == ' ' || byte == '\t';
}

bool words_split(const char *text, Words *words, Error *error)
{
    size_t used = 0;
    words->count = 0;
    for (; *text; text++) {
        if (is_gap(*text))
            continue;
        bool starts_word = used == 0 || words->letters[used - 1] == '\0';
        if (used + 2 > sizeof words->letters || (starts_word && words->count == MOVE_MOST_WORDS))
            return fail(error, "bad_move", "a move can have at most %d words and %d characters",
                        MOVE_MOST_WORDS, MOVE_MOST_CHARACTERS);
        if (starts_word)
            words->word[words->count++] = words->letters + used;
        words->letters[used++] = *text;
        if (!text[1] || is_gap(text[1]))
            words->letters[used++] = '\0';
    }
    return words->count > 0 || fail(error, "bad_move", "the move is empty");
}

static bool has_word(const Words *words, int at, const char *what, Error *error)
{
    return at < words->count || fail(error, "bad_move", "\"%s\" needs %s", words->word[0], what);
}

bool words_number(const Words *words, int at, const char *what, int most, int *number, Error *error)
{
    uint64_t value = 0;
    if (!has_word(words, at, what, error))
        return false;
    if (!word_to_number(words->word[at], (uint64_t)most, &value))
        return fail(error, "bad_move", "\"%.40s\" is not %s", words->word[at], what);
    *number = (int)value;
    return true;
}

bool words_choice(const Words *words, int at, const char *what, const char *const *choices, int *choice,
                  Error *error)
{
    if (!has_word(words, at, what, error))
        return false;
    *choice = word_index(words->word[at], choices);
    return *choice >= 0 || fail_unknown(error, "bad_move", "word", words->word[at], choices);
}

bool words_end(const Words *words, int at, Error *error)
{
    return at >= words->count || fail(error, "bad_move", "\"%.40s\" is one word too many for \"%s\"",
                                      words->word[at], words->word[0]);
}

bool words_verb(const Words *words, Seat seat, const char *const *verbs, int first_for_seats, int *verb,
                Error *error)
{
    *verb = word_index(words->word[0], verbs);
    if (*verb < 0)
        return fail_unknown(error, "bad_move", "move", words->word[0],
                            seat == CHANCE ? verbs : verbs + first_for_seats);
    return (seat == CHANCE) == (*verb < first_for_seats) ||
           fail(error, "bad_move", "\"%s\" is a move of %s", words->word[0],
                seat == CHANCE ? "a player, not of chance" : "chance, not of a player");
}
