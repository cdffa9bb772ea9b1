#include "service/codes.h"

#include <ctype.h>
#include <string.h>

enum { LEAST_LENGTH = 4, CODES_FOR_A_ROOM = 1000 };

Code code_read(const char *typed)
{
    Code code = {0};
    for (int length = 0; *typed && length < ROOM_CODE_SIZE - 1; typed++)
        if (*typed != ' ')
            code.text[length++] = (char)toupper((unsigned char)*typed);
    return code;
}

int code_length_for(int rooms, const char *first_letters)
{
    int length = 1;
    for (int64_t codes = (int64_t)strlen(first_letters);
         length < LEAST_LENGTH || codes < (int64_t)rooms * CODES_FOR_A_ROOM; length++)
        codes *= (int64_t)strlen(CODE_LETTERS);
    return length;
}

Code code_draw(int length, const char *first_letters, Chance chance)
{
    Code code = {0};
    for (int i = 0; i < length; i++) {
        const char *letters = i == 0 ? first_letters : CODE_LETTERS;
        code.text[i] = letters[chance_below(chance, (int)strlen(letters))];
    }
    return code;
}

bool code_check_letters(const char *letters, Error *error)
{
    return (*letters && strspn(letters, CODE_LETTERS) == strlen(letters)) ||
           fail(error, "usage", "--code-letters takes one or more of " CODE_LETTERS);
}
