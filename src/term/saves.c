#include "term/saves.h"

#include "base/json_in.h"
#include "base/json_out.h"
#include "base/memory.h"
#include "game/record.h"
#include "games/games.h"
#include "os/files.h"

#include <dirent.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

bool solo_seat_bots(Solo *solo, const char *names, Error *error)
{
    const int others = solo->match.players - 1;
    char *list = copy_string(names);
    const Bot *bots[MOST_SEATS] = {0};
    int count = 0;
    bool known = true;
    for (char *rest = list, *name; known && (name = strsep(&rest, ",")); count++)
        known = (bots[count % MOST_SEATS] = bot_find(solo->match.game, name, error)) != NULL;
    free(list);
    if (!known)
        return false;
    if (count != 1 && count != others)
        return fail(error, "usage", "name one bot for all the other seats, or %d, not %d", others, count);
    for (int i = 0; i < others; i++)
        solo->bots[OWN_SEAT + 1 + i] = bots[i % count];
    return true;
}

static bool add_folder(Text *path, Error *error)
{
    if (!folder_for_data(path, error))
        return false;
    text_add(path, "/games");
    return true;
}

bool solo_choose_file(Solo *solo, const char *path, Error *error)
{
    if (path) {
        text_add(&solo->path, path);
        return access(path, F_OK) != 0 ||
               fail(error, "file", "%s exists already: add --resume to go on with it, or name a new file",
                    path);
    }
    if (!add_folder(&solo->path, error) || !folder_make(solo->path.bytes, error))
        return false;
    /* Named by the time, so that the latest sorts last. */
    struct timespec now;
    struct tm parts;
    char stamp[sizeof "2000-01-01-235959"];
    clock_gettime(CLOCK_REALTIME, &now);
    strftime(stamp, sizeof stamp, "%Y-%m-%d-%H%M%S", gmtime_r(&now.tv_sec, &parts));
    text_addf(&solo->path, "/%s-%s-%06ld.json", solo->match.game->name, stamp, now.tv_nsec / 1000);
    return true;
}

bool solo_save(const Solo *solo, Error *error)
{
    Text names = {0};
    Text file = {0};
    for (Seat seat = OWN_SEAT + 1; seat <= solo->match.players; seat++)
        text_addf(&names, "%s%s", names.length ? "," : "", solo->bots[seat]->name);
    out_object(&file, NULL);
    record_write_keys(&solo->match, &file);
    out_string(&file, "bots", names.bytes);
    text_add(&file, "}\n");
    bool saved = file_write(solo->path.bytes, file.bytes, file.length, error);
    text_free(&names);
    text_free(&file);
    return saved;
}

static bool load_file(Solo *solo, const Game *game, Error *error)
{
    Text file = {0};
    if (!file_read(solo->path.bytes, RECORD_MOST_BYTES, &file, error)) {
        text_free(&file);
        return false;
    }
    const char *bots = "normal";
    json_t *record = record_parse(file.bytes, file.length, error);
    bool loaded =
        record && record_from_json(record, GAMES, &solo->match, error) &&
        (solo->match.game == game || fail(error, "bad_value", "this is not a game of %s", game->title)) &&
        in_string(record, "bots", &bots, error) && solo_seat_bots(solo, bots, error);
    json_decref(record);
    text_free(&file);
    return loaded || fail_at(error, "%s", solo->path.bytes);
}

static bool load_if_unfinished(Solo *solo, const Game *game, const char *folder, const char *name)
{
    Error not_this_one;
    if (strncmp(name, game->name, strlen(game->name)) != 0)
        return false;
    text_addf(&solo->path, "%s/%s", folder, name);
    if (load_file(solo, game, &not_this_one) && !match_status(&solo->match).over)
        return true;
    solo_free(solo);
    return false;
}

bool solo_load(Solo *solo, const Game *game, const char *path, Error *error)
{
    if (path) {
        text_add(&solo->path, path);
        return load_file(solo, game, error);
    }
    Text folder = {0};
    if (!add_folder(&folder, error))
        return false;
    struct dirent **entries = NULL;
    bool found = false;
    for (int i = scandir(folder.bytes, &entries, NULL, alphasort) - 1; i >= 0; i--) {
        found = found || load_if_unfinished(solo, game, folder.bytes, entries[i]->d_name);
        free(entries[i]);
    }
    if (!found)
        error_set(error, "file", "there is no unfinished game of %s in %s", game->title, folder.bytes);
    free(entries);
    text_free(&folder);
    return found;
}

void solo_free(Solo *solo)
{
    match_free(&solo->match);
    text_free(&solo->path);
    *solo = (Solo){0};
}
