/* The secrets that open a seat. Only their digests are stored. */
#pragma once

#include "room/model.h"

enum { TOKEN_SIZE = 27 };

void random_letters(const Venue *venue, char *letters, size_t size);
TokenDigest token_digest(const Venue *venue, const char *token);
/* The "key" of a message, if it has one: a secret that the client has made. */
bool key_read(const json_t *json, const char **key, Error *error);
/* A stranger's, if it opens nothing. */
Role role_of_token(const Room *room, const char *token);
