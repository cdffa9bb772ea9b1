#include "class/pseudonyms.h"

#include "class/stored.h"
#include "room/journal.h"
#include "room/people.h"

int pseudonym_of(Room *room, Person *person)
{
    if (person->pseudonym)
        return person->pseudonym;
    People lacking = {0};
    FOR_EACH (other, room->stored.people)
        if (other == person ||
            (!other->pseudonym && !other->level && !other->stands_for && (other->seat || !other->observer)))
            ARRAY_ADD(lacking, other);
    people_shuffle(&lacking, room->venue->chance);
    FOR_EACH (student, lacking)
        student->pseudonym = ++room->class->pseudonyms_made;
    ARRAY_CLEAR(lacking);
    table_touch(room, table_numbered(room, person->table));
    return person->pseudonym;
}
