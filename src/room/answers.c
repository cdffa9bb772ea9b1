#include "room/answers.h"

#include "room/people.h"

/* FNV-1a. Ids that collide can trouble only the person who chose them. */
IdDigest id_digest(const char *id)
{
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (; *id; id++)
        hash = (hash ^ (uint8_t)*id) * UINT64_C(0x100000001b3);
    return (IdDigest)(hash & INT64_MAX);
}

Answers *answers_of(Room *room, int sender)
{
    Person *person = person_find(room, sender);
    return person ? &person->answers : !sender && room->class ? &room->teacher.answers : NULL;
}

void answers_add(Answers *answers, IdDigest id, char *refusal)
{
    if (refusal)
        ARRAY_ADD(answers->refused, ((Refusal){id, refusal}));
    else
        ARRAY_ADD(answers->accepted, id);
    if (answers->accepted.count > MOST_ACCEPTED_IDS)
        ARRAY_REMOVE(answers->accepted, 0);
    if (answers->refused.count > MOST_REFUSED_IDS) {
        free(answers->refused.items[0].error);
        ARRAY_REMOVE(answers->refused, 0);
    }
}

bool answers_find(const Answers *answers, IdDigest id, const char **refusal)
{
    FOR_EACH (accepted, answers->accepted)
        if (accepted == id)
            return true;
    FOR_EACH (refused, answers->refused)
        if (refused.id == id) {
            *refusal = refused.error;
            return true;
        }
    return false;
}
