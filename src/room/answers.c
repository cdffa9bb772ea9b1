#include "room/answers.h"

#include "room/list.h"

/* FNV-1a. Ids that collide can trouble only the person who chose them. */
MoveKey move_key(const char *id)
{
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (; *id; id++)
        hash = (hash ^ (uint8_t)*id) * UINT64_C(0x100000001b3);
    return (MoveKey)(hash & INT64_MAX);
}

void answers_add_played(Answers *answers, MoveKey key)
{
    if (answers->played_count == MOST_PLAYED_IDS)
        LIST_REMOVE(answers->played, answers->played_count, 0);
    LIST_ADD(answers->played, answers->played_count, key);
}

void answers_add_refusal(Answers *answers, MoveKey key, char *json)
{
    if (answers->refused_count == MOST_REFUSED_IDS) {
        free(answers->refused[0].json);
        LIST_REMOVE(answers->refused, answers->refused_count, 0);
    }
    LIST_ADD(answers->refused, answers->refused_count, ((Refusal){key, json}));
}

bool answers_was_played(const Answers *answers, MoveKey key)
{
    for (int i = 0; i < answers->played_count; i++)
        if (answers->played[i] == key)
            return true;
    return false;
}

const char *answers_refusal(const Answers *answers, MoveKey key)
{
    for (int i = 0; i < answers->refused_count; i++)
        if (answers->refused[i].key == key)
            return answers->refused[i].json;
    return NULL;
}

void answers_free(Answers *answers)
{
    for (int i = 0; i < answers->refused_count; i++)
        free(answers->refused[i].json);
    free(answers->refused);
    free(answers->played);
    *answers = (Answers){0};
}
