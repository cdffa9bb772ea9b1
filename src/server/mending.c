#include "server/mending.h"

#include "base/json_in.h"
#include "server/rooms.h"

#include <string.h>

static size_t end_of_line(const Text *text, size_t at)
{
    const char *end = memchr(text->bytes + at, '\n', text->length - at);
    return end ? (size_t)(end - text->bytes) + 1 : text->length;
}

/* If the row that cancelled them is lost, lines from before the snapshot turn up behind it. */
static void drop_stale_lines(Text *text, bool *is_class)
{
    size_t kept = 0;
    json_int_t first_version = 0;
    for (size_t at = 0, end = 0; at < text->length; at = end) {
        end = end_of_line(text, at);
        json_t *line = in_parse_object(text->bytes + at, end - at, &(Error){0});
        json_int_t version = json_integer_value(json_object_get(line, "version"));
        if (at == 0) {
            first_version = version;
            *is_class = json_object_get(line, "class");
        }
        if (!line || version >= first_version) {
            memmove(text->bytes + kept, text->bytes + at, end - at);
            kept += end - at;
        }
        json_decref(line);
    }
    text_truncate(text, kept);
}

static bool restores(const Venue *venue, const Text *text, size_t length)
{
    Room *room = room_restore(venue, NULL, text->bytes, length, 0, &(Error){0});
    bool restored = room;
    room_free(room);
    return restored;
}

/* Keeps the most whole lines that make a room, which it finds by halving. */
static void mend(void *venue, Text *text, bool *is_class)
{
    drop_stale_lines(text, is_class);
    if (restores(venue, text, text->length))
        return;
    size_t good = 0;
    for (size_t bound = text->length; good < bound;) {
        size_t middle = good + (bound - good) / 2, end = end_of_line(text, middle);
        if (restores(venue, text, end))
            good = end;
        else
            bound = middle;
    }
    text_truncate(text, good);
}

bool mending_run(const char *folder, Repair *repair, Error *error)
{
    Venue venue = rooms_venue(&(ServerSettings){.limits = USUAL_LIMITS});
    *repair = (Repair){mend, &venue, USUAL_LIMITS.room_seconds, USUAL_LIMITS.class_seconds};
    bool done = repair_folder(folder, repair, error);
    deck_release(venue.deck);
    return done;
}
