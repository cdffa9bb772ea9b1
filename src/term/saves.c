#include "term/saves.h"

#include "base/json_in.h"
#include "base/json_out.h"
#include "base/memory.h"
#include "base/words.h"
#include "game/record.h"
#include "games/games.h"
#include "os/clock.h"
#include "os/files.h"

#include <sodium.h>
#include <string.h>
#include <time.h>

bool saved_game_seat_bots(SavedGame *saved, const char *names, Error *error)
{
    const int others = saved->match.players - 1;
    char *list = copy_string(names);
    const Bot *bots[MOST_SEATS] = {0};
    int count = 0;
    bool known = true;
    for (char *rest = list, *name; known && (name = word_cut(&rest, ',')); count++)
        known = (bots[count % MOST_SEATS] = bot_find(saved->match.game, name, error)) != NULL;
    free(list);
    if (!known)
        return false;
    if (count != 1 && count != others)
        return fail(error, "usage", "name one bot for all the other seats, or %d, not %d", others, count);
    for (int i = 0; i < others; i++)
        saved->bots[OWN_SEAT + 1 + i] = bots[i % count];
    return true;
}

static bool add_folder(Text *path, Error *error)
{
    if (!folder_for_data(path, error))
        return false;
    text_add(path, "/games");
    return true;
}

bool saved_game_choose_file(SavedGame *saved, const char *path, Error *error)
{
    if (path) {
        text_add(&saved->path, path);
        return !file_state(path).exists ||
               fail(error, "file", "%s exists already: add --resume to go on with it, or name a new file",
                    path);
    }
    if (!add_folder(&saved->path, error) || !folder_make(saved->path.bytes, error))
        return false;
    /* Named by the time, so that the latest sorts last. The last digits keep two that start at once apart. */
    int64_t now = wall_clock();
    char stamp[sizeof "2000-01-01-235959"];
    strftime(stamp, sizeof stamp, "%Y-%m-%d-%H%M%S", gmtime(&(time_t){now / 1000}));
    text_addf(&saved->path, "/%s-%s-%03d%03u.json", saved->match.game->name, stamp, (int)(now % 1000),
              randombytes_uniform(1000));
    return true;
}

bool saved_game_write(const SavedGame *saved, Error *error)
{
    Text names = {0};
    Text file = {0};
    for (Seat seat = OWN_SEAT + 1; seat <= saved->match.players; seat++)
        text_addf(&names, "%s%s", names.length ? "," : "", saved->bots[seat]->name);
    out_object(&file, NULL);
    record_write_keys(&saved->match, &file);
    out_string(&file, "bots", names.bytes);
    text_add(&file, "}\n");
    bool written = file_write(saved->path.bytes, file.bytes, file.length, error);
    text_free(&names);
    text_free(&file);
    return written;
}

static bool load_file(SavedGame *saved, const Game *game, Error *error)
{
    Text file = {0};
    if (!file_read(saved->path.bytes, RECORD_MOST_BYTES, &file, error)) {
        text_free(&file);
        return false;
    }
    const char *bots = "normal";
    json_t *record = record_parse(file.bytes, file.length, error);
    bool loaded =
        record && record_from_json(record, GAMES, &saved->match, error) &&
        (saved->match.game == game || fail(error, "bad_value", "this is not a game of %s", game->title)) &&
        in_string(record, "bots", &bots, error) && saved_game_seat_bots(saved, bots, error);
    json_decref(record);
    text_free(&file);
    return loaded || fail_at(error, "%s", saved->path.bytes);
}

static bool load_if_unfinished(SavedGame *saved, const Game *game, const char *folder, const char *name)
{
    Error not_this_one;
    if (strncmp(name, game->name, strlen(game->name)) != 0)
        return false;
    text_addf(&saved->path, "%s/%s", folder, name);
    if (load_file(saved, game, &not_this_one) && !match_status(&saved->match).over)
        return true;
    saved_game_free(saved);
    return false;
}

bool saved_game_read(SavedGame *saved, const Game *game, const char *path, Error *error)
{
    if (path) {
        text_add(&saved->path, path);
        return load_file(saved, game, error);
    }
    Text folder = {0};
    if (!add_folder(&folder, error))
        return false;
    Text names = {0};
    folder_list(folder.bytes, &names);
    bool found = false;
    for (size_t at = 0; !found && at < names.length; at += strlen(names.bytes + at) + 1)
        found = load_if_unfinished(saved, game, folder.bytes, names.bytes + at);
    if (!found)
        error_set(error, "file", "there is no unfinished game of %s in %s", game->title, folder.bytes);
    text_free(&names);
    text_free(&folder);
    return found;
}

void saved_game_free(SavedGame *saved)
{
    match_free(&saved->match);
    text_free(&saved->path);
    *saved = (SavedGame){0};
}
