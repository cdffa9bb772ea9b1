/* Who is in the room: names, tokens and places. */
#include "base/json_in.h"
#include "base/unicode.h"
#include "room/inside.h"
#include "room/list.h"

#include <stdio.h>

enum { NAME_MOST_CHARACTERS = 24, ROOM_MOST_PEOPLE = 24, CLASS_MOST_PEOPLE = 300 };

static const char *const BOT_NAMES[] = {
    "Fingers", "Wheels",  "Velvet", "Mittens",  "Lefty",   "Duchess", "Pockets", "Whisper",
    "Biscuit", "Tumbler", "Magpie", "Slippers", "Marbles", "Domino",  "Satchel", "Sparks",
};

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
    if (room->class && strcmp(digest.hex, room->class->teacher.hex) == 0)
        return (Role){ROLE_TEACHER};
    for (int i = 0; i < room->person_count; i++)
        if (strcmp(digest.hex, room->people[i]->token.hex) == 0)
            return (Role){ROLE_MEMBER, room->people[i]->id};
    return (Role){ROLE_STRANGER};
}

void name_after_seat(char **name, Seat seat)
{
    Text neutral = {0};
    tell_seat(&(Cast){0}, seat, &neutral);
    free(*name);
    *name = text_release(&neutral);
}

const Person *namesake_of(const Room *room, const char *name)
{
    char *folded = unicode_fold(name);
    const Person *namesake = NULL;
    for (int i = 0; i < room->person_count && !namesake; i++)
        if (!room->people[i]->gone && strcmp(room->people[i]->folded_name, folded) == 0)
            namesake = room->people[i];
    free(folded);
    return namesake;
}

bool name_check(const Room *room, const char *name, Error *error)
{
    if (!unicode_check(name, "a name", NAME_MOST_CHARACTERS, error))
        return false;
    if (unicode_is_blank(name))
        return fail(error, "blank", "a name can't be blank");
    const Person *namesake = namesake_of(room, name);
    return !namesake || fail(error, "name_taken", "someone here is called %s already", namesake->name);
}

Person *person_make(Room *room, int id, const char *name, int table)
{
    Person *person = allocate(sizeof *person);
    *person = (Person){id, copy_string(name), unicode_fold(name), .table = table};
    LIST_ADD(room->people, room->person_count, person);
    return person;
}

Person *person_add(Room *room, Table *table, const char *name)
{
    table_touch(room, table);
    return person_make(room, ++room->people_made, name, table->number);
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
    while (room->people[at] != person)
        at++;
    return at;
}

void person_put_first(Room *room, Person *person)
{
    for (int at = place_of(room, person); at > 0; at--)
        room->people[at] = room->people[at - 1];
    room->people[0] = person;
}

void person_delete(Room *room, Person *person)
{
    int at = place_of(room, person);
    LIST_REMOVE(room->people, room->person_count, at);
    answers_free(&person->answers);
    free(person->name);
    free(person->folded_name);
    free(person->level);
    free(person);
}

void person_succeed(Room *room, Person *heir, Person *other)
{
    int from = place_of(room, heir), to = place_of(room, other);
    room->people[from] = other;
    room->people[to] = heir;
    heir->table = other->table;
    heir->seat = other->seat;
    heir->score += other->score;
    heir->observer = other->observer;
    heir->sits_out = heir->stand_in = false;
    if (heir->seat)
        table_numbered(room, heir->table)->seated[heir->seat] = heir;
    person_delete(room, other);
}

Person *person_find(const Room *room, int id)
{
    for (int i = 0; i < room->person_count; i++)
        if (room->people[i]->id == id)
            return room->people[i];
    return NULL;
}

bool person_is_present(const Room *room, const Person *person)
{
    for (int i = 0; i < room->client_count; i++)
        if (room->clients[i]->role.person == person->id)
            return true;
    return false;
}

static bool has_place(const Person *person, const Table *table)
{
    return person->table == table->number && !person->observer && !person->gone && !person->temporary;
}

bool person_will_play(const Person *person, const Table *table)
{
    return has_place(person, table) && !person->sits_out;
}

int table_places_taken(const Room *room, const Table *table)
{
    int count = 0;
    for (int i = 0; i < room->person_count; i++)
        count += has_place(room->people[i], table);
    return count;
}

int table_player_count(const Room *room, const Table *table)
{
    int count = 0;
    for (int i = 0; i < room->person_count; i++)
        count += person_will_play(room->people[i], table);
    return count;
}

bool table_check_space(const Room *room, const Table *table, Error *error)
{
    return table_places_taken(room, table) < table->plan.most ||
           fail(error, "table_full", "the table is full: it has %d seats", table->plan.most);
}

bool room_check_space(const Room *room, Error *error)
{
    int most = room->class ? CLASS_MOST_PEOPLE : ROOM_MOST_PEOPLE, count = 0;
    for (int i = 0; i < room->person_count; i++)
        count += !room->people[i]->gone && !room->people[i]->temporary;
    return count < most || fail(error, "room_full", "this room takes at most %d people", most);
}
