#include "term/lobby.h"

#include <string.h>

const char *string_at(const json_t *object, const char *key)
{
    const char *string = json_string_value(json_object_get(object, key));
    return string ? string : "";
}

int int_at(const json_t *object, const char *key)
{
    return (int)json_integer_value(json_object_get(object, key));
}

static bool is_on(const json_t *object, const char *key)
{
    return json_is_true(json_object_get(object, key));
}

void lobby_tell_people(const json_t *state, Text *out)
{
    const json_t *room = json_object_get(state, "room");
    const json_t *people = json_object_get(room, "people");
    text_addf(out, "In room %s, for %d to %d players:\n", string_at(room, "code"), int_at(room, "least"),
              int_at(room, "most"));
    for (size_t i = 0; i < json_array_size(people); i++) {
        const json_t *person = json_array_get(people, i);
        text_addf(out, "  %s%s%s%s%s\n", string_at(person, "name"),
                  int_at(person, "id") == int_at(state, "you") ? " (you)" : "",
                  int_at(person, "id") == int_at(room, "host") ? " (host)" : "",
                  *string_at(person, "bot") ? " (bot)" : "", is_on(person, "away") ? " (away)" : "");
    }
}

static bool lists(const json_t *seats, int seat)
{
    for (size_t i = 0; i < json_array_size(seats); i++)
        if (json_integer_value(json_array_get(seats, i)) == seat)
            return true;
    return false;
}

bool lobby_is_playing(const json_t *state)
{
    return strcmp(string_at(json_object_get(state, "room"), "phase"), "playing") == 0;
}

bool lobby_owes_ready(const json_t *state)
{
    int seat = int_at(state, "seat");
    return lists(json_object_get(json_object_get(state, "room"), "waiting"), seat) &&
           !lists(json_object_get(json_object_get(state, "view"), "awaited"), seat);
}

void lobby_tell_next_step(const json_t *state, Text *out)
{
    const json_t *room = json_object_get(state, "room");
    bool is_host = int_at(state, "you") && int_at(state, "you") == int_at(room, "host");
    if (!lobby_is_playing(state))
        text_add(out, is_host ? "Say \"start\" for a game, or \"bot\" to add one."
                              : "The host starts the next game.");
    else if (int_at(state, "you") && !int_at(state, "seat"))
        text_add(out, "This game began without you. You can watch it, and play the next.");
    else if (is_on(room, "paused"))
        text_add(out, "The game is paused.");
    else if (lobby_owes_ready(state))
        text_add(out, "Say \"ready\" when you are done talking.");
}
