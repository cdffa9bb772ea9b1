/* What one person was told about each move id, so that a resent move gets the same answer.
 * `Answers answers = {0}` is empty. Past the limits, the oldest are forgotten. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { MOST_PLAYED_IDS = 2048, MOST_REFUSED_IDS = 64 };

/* A digest of the id. It is stored, so it may never change. */
typedef int64_t MoveKey;
MoveKey move_key(const char *id);

typedef struct {
    MoveKey key;
    char *json; /* {"code", "message"} */
} Refusal;

typedef struct {
    MoveKey *played;
    Refusal *refused;
    int played_count, refused_count;
} Answers;

void answers_add_played(Answers *answers, MoveKey key);
/* Takes `json` over. */
void answers_add_refusal(Answers *answers, MoveKey key, char *json);

bool answers_was_played(const Answers *answers, MoveKey key);
/* NULL when it was not refused. */
const char *answers_refusal(const Answers *answers, MoveKey key);

void answers_free(Answers *answers);
