#include "class/attendance.h"

#include "base/unicode.h"
#include "class/stored.h"

#include <utf8proc.h>

/* Anybody with the code can come and go for ever. */
enum { MOST_NAMES_LEFT = 1000 };

void attendance_leave(Room *room, const Person *person)
{
    Strings *names = &room->class->names_left;
    FOR_EACH (name, *names)
        if (strcmp(name, person->name) == 0)
            return;
    if (!person->removed && names->count < MOST_NAMES_LEFT)
        ARRAY_ADD(*names, copy_string(person->name));
}

typedef struct {
    const char *name;
    char *folded;   /* the same for names that read alike */
    char *unmarked; /* without accents too, so that Élodie stands with the Es */
} Attendee;

static Attendee attendee_named(const char *name)
{
    char *folded = unicode_fold(name);
    utf8proc_uint8_t *unmarked = NULL;
    utf8proc_map((const utf8proc_uint8_t *)folded, 0, &unmarked,
                 UTF8PROC_NULLTERM | UTF8PROC_DECOMPOSE | UTF8PROC_STRIPMARK);
    return (Attendee){name, folded, (char *)unmarked};
}

static int by_name(const void *one_attendee, const void *other_attendee)
{
    const Attendee *one = one_attendee, *other = other_attendee;
    int order = strcmp(one->unmarked, other->unmarked);
    order = order ? order : strcmp(one->folded, other->folded);
    return order ? order : strcmp(one->name, other->name);
}

static void write_row(CsvRow row, const char *name)
{
    column_text(row, "name", "As the student typed it", name);
    columns_end(row);
}

void export_attendance(const Room *room, CsvRow row)
{
    if (row.mode != ROW_CELLS) {
        write_row(row, NULL);
        return;
    }
    ARRAY(Attendee) list = {0};
    FOR_EACH (name, room->class->names_left)
        ARRAY_ADD(list, attendee_named(name));
    FOR_EACH (person, room->stored.people)
        if (!person->level && !person->gone)
            ARRAY_ADD(list, attendee_named(person->name));
    if (list.count > 0)
        qsort(list.items, (size_t)list.count, sizeof *list.items, by_name);
    for (int i = 0; i < list.count; i++)
        if (i == 0 || strcmp(list.items[i].folded, list.items[i - 1].folded) != 0)
            write_row(row, list.items[i].name);
    FOR_EACH (attendee, list) {
        free(attendee.folded);
        free(attendee.unmarked);
    }
    ARRAY_CLEAR(list);
}
