#include "room/people.h"

#include "base/unicode.h"
#include "room/journal.h"

#include <stdio.h>

enum { NAME_MOST_CHARACTERS = 24, ROOM_MOST_PEOPLE = 24, CLASS_MOST_PEOPLE = 300 };

static const char *const BOT_NAMES[] = {
    "Fingers", "Wheels",  "Velvet", "Mittens",  "Lefty",   "Duchess", "Pockets", "Whisper",
    "Biscuit", "Tumbler", "Magpie", "Slippers", "Marbles", "Domino",  "Satchel", "Sparks",
};

Person *person_find(const Room *room, int id)
{
    FOR_EACH (person, room->stored.people)
        if (person->id == id)
            return person;
    return NULL;
}

Person *client_person(const Room *room, const Client *client)
{
    return client->role.kind == ROLE_MEMBER ? person_find(room, client->role.person) : NULL;
}

Table *client_table(const Room *room, const Client *client)
{
    const Person *person = client_person(room, client);
    int number = person ? person->table : client->role.table;
    return number ? table_numbered(room, number) : NULL;
}

bool device_is_connected(const Room *room)
{
    FOR_EACH (client, room->clients)
        if (client->role.kind == ROLE_MEMBER)
            return true;
    return false;
}

bool person_is_present(const Room *room, const Person *person)
{
    if (table_numbered(room, 1)->one_device)
        return !person->level && !person->gone && device_is_connected(room);
    FOR_EACH (client, room->clients)
        if (client->role.person == person->id)
            return true;
    return false;
}

const Person *namesake_of(const Room *room, const char *name)
{
    char *folded = unicode_fold(name);
    const Person *namesake = NULL;
    FOR_EACH (person, room->stored.people) {
        char *theirs = namesake || person->gone ? NULL : unicode_fold(person->name);
        if (theirs && strcmp(theirs, folded) == 0)
            namesake = person;
        free(theirs);
    }
    free(folded);
    return namesake;
}

void name_after_seat(char **name, Seat seat)
{
    Text neutral = {0};
    tell_seat(&(Cast){0}, seat, &neutral);
    free(*name);
    *name = text_release(&neutral);
}

bool name_check_for(const Room *room, const Person *bearer, const char *name, Error *error)
{
    if (!unicode_check(name, "a name", NAME_MOST_CHARACTERS, error))
        return false;
    if (unicode_is_blank(name))
        return fail(error, "blank", "a name can't be blank");
    const Person *namesake = namesake_of(room, name);
    return !namesake || namesake == bearer ||
           fail(error, "name_taken", "someone here is called %s already", namesake->name);
}

bool name_check(const Room *room, const char *name, Error *error)
{
    return name_check_for(room, NULL, name, error);
}

Person *person_add(Room *room, Table *table, const char *name)
{
    Person *person = allocate(sizeof *person);
    *person =
        (Person){.id = ++room->stored.people_made, .name = copy_string(name), .table = table->live.number};
    ARRAY_ADD(room->stored.people, person);
    table_touch(room, table);
    return person;
}

Person *person_add_bot(Room *room, Table *table, const char *level)
{
    const int count = COUNT_OF(BOT_NAMES);
    int first = chance_below(room->venue->chance, count), tries = 0;
    char name[NAME_MOST_CHARACTERS + 1];
    do {
        const char *word = BOT_NAMES[(first + tries) % count];
        if (tries < count)
            snprintf(name, sizeof name, "%s", word);
        else
            snprintf(name, sizeof name, "%s %d", word, tries / count + 1);
        tries++;
    } while (namesake_of(room, name));
    Person *bot = person_add(room, table, name);
    bot->level = copy_string(level);
    return bot;
}

static int place_of(const Room *room, const Person *person)
{
    int at = 0;
    while (room->stored.people.items[at] != person)
        at++;
    return at;
}

static void move_forward(Room *room, Person *person, int place)
{
    for (int at = place_of(room, person); at > place; at--)
        room->stored.people.items[at] = room->stored.people.items[at - 1];
    room->stored.people.items[place] = person;
}

void person_put_first(Room *room, Person *person)
{
    move_forward(room, person, 0);
}

void person_put_anywhere(Room *room, Person *person)
{
    move_forward(room, person, chance_below(room->venue->chance, place_of(room, person) + 1));
}

void people_shuffle(People *people, Chance chance)
{
    for (int last = people->count - 1; last > 0; last--) {
        int drawn = chance_below(chance, last + 1);
        Person *person = people->items[drawn];
        people->items[drawn] = people->items[last];
        people->items[last] = person;
    }
}

void person_delete(Room *room, Person *person)
{
    int at = place_of(room, person);
    ARRAY_REMOVE(room->stored.people, at);
    codec_free(Person_codec(), person);
    free(person);
}

static void take_seat_of(Table *table, Person *person, Person *other)
{
    person->seat = other->seat;
    other->seat = NO_SEAT;
    table->live.seated[person->seat] = person;
}

void person_change_table(Room *room, Person *person, Table *to)
{
    Table *from = table_numbered(room, person->table);
    if (person->seat) {
        Person *placeholder = person_add(room, from, person->name);
        placeholder->gone = true;
        placeholder->stands_for = person->id;
        placeholder->score = person->score;
        placeholder->even_splits = person->even_splits;
        placeholder->level = person->level ? copy_string(person->level) : NULL;
        take_seat_of(from, placeholder, person);
        person->live = (PersonLive){.chat_spent_until = person->live.chat_spent_until};
    }
    person->table = to->live.number;
    FOR_EACH_SEAT (seat, seats_all(to->match.players)) {
        Person *placeholder = to->live.seated[seat];
        if (placeholder->stands_for == person->id && !person->seat) {
            take_seat_of(to, person, placeholder);
            person_delete(room, placeholder);
        }
    }
    table_touch(room, from);
    table_touch(room, to);
}

void person_succeed(Room *room, Person *heir, Person *other)
{
    int from = place_of(room, heir), to = place_of(room, other);
    room->stored.people.items[from] = other;
    room->stored.people.items[to] = heir;
    heir->table = other->table;
    heir->seat = other->seat;
    heir->score += other->score;
    heir->even_splits += other->even_splits;
    heir->observer = other->observer;
    heir->sits_out = heir->stand_in = false;
    if (heir->seat)
        table_numbered(room, heir->table)->live.seated[heir->seat] = heir;
    person_delete(room, other);
}

static bool has_place(const Person *person, const Table *table)
{
    return person->table == table->live.number && !person->observer && !person->gone && !person->temporary;
}

bool person_will_play(const Person *person, const Table *table)
{
    return has_place(person, table) && !person->sits_out;
}

int table_places_taken(const Room *room, const Table *table)
{
    int count = 0;
    FOR_EACH (person, room->stored.people)
        count += has_place(person, table);
    return count;
}

int table_player_count(const Room *room, const Table *table)
{
    int count = 0;
    FOR_EACH (person, room->stored.people)
        count += person_will_play(person, table);
    return count;
}

bool table_check_space(const Room *room, const Table *table, Error *error)
{
    return table_places_taken(room, table) < table->plan.live.most ||
           fail(error, "table_full", "the table is full: it has %d seats", table->plan.live.most);
}

bool room_check_space(const Room *room, Error *error)
{
    int most = room->class ? CLASS_MOST_PEOPLE : ROOM_MOST_PEOPLE, count = 0;
    FOR_EACH (person, room->stored.people)
        count += !person->gone && !person->temporary;
    return count < most || fail(error, "room_full", "this room takes at most %d people", most);
}
