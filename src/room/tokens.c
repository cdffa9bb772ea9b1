#include "room/tokens.h"

#include "base/json_in.h"

void random_letters(const Venue *venue, char *letters, size_t size)
{
    static const char alphabet[] = "abcdefghijkmnpqrstuvwxyz23456789";
    for (size_t i = 0; i + 1 < size; i++)
        letters[i] = alphabet[chance_below(venue->chance, sizeof alphabet - 1)];
    letters[size - 1] = '\0';
}

TokenDigest token_digest(const Venue *venue, const char *token)
{
    static const char digits[] = "0123456789abcdef";
    uint8_t hash[TOKEN_HASH_SIZE];
    venue->hash(token, hash);
    TokenDigest digest = {0};
    for (int i = 0; i < TOKEN_HASH_SIZE; i++) {
        digest.hex[2 * i] = digits[hash[i] / 16];
        digest.hex[2 * i + 1] = digits[hash[i] % 16];
    }
    return digest;
}

bool key_read(const json_t *json, const char **key, Error *error)
{
    if (!in_string(json, "key", key, error))
        return false;
    if (!*key)
        return true;
    size_t length = strspn(*key, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-");
    return (length >= KEY_LEAST_LETTERS && length <= KEY_MOST_LETTERS && !(*key)[length]) ||
           fail(error, "bad_value", "\"key\" must be %d to %d characters from A-Z, a-z, 0-9, _ and -",
                KEY_LEAST_LETTERS, KEY_MOST_LETTERS);
}

Role role_of_token(const Room *room, const char *token)
{
    TokenDigest digest = token_digest(room->venue, token);
    if (room->class && strcmp(digest.hex, room->teacher.token.hex) == 0)
        return (Role){ROLE_TEACHER};
    FOR_EACH (person, room->stored.people)
        if (strcmp(digest.hex, person->token.hex) == 0)
            return (Role){ROLE_MEMBER, person->id};
    return (Role){ROLE_STRANGER};
}
