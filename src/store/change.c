#include "store/change.h"

#include "store/age.h"
#include "store/entries.h"

#include <string.h>

enum { SECOND = 1000, SWEPT_IN_A_STEP = 200 };

/* A game's id starts with its room's code, so the index of ids finds them. */
#define GAMES_OF(code) "games.id > " code " AND games.id < " code " || '~' AND games.code = " code

static bool free_room(Database *database, Change *change, int why)
{
    const Value values[] = {{change->room.code}, {.number = why}, {.number = change->now}};
    change->erased = true;
    return entries_erase(database, change->room.code) &&
           database_run(database,
                        "DELETE FROM games WHERE " GAMES_OF(
                            "?1") " AND (SELECT owns_games FROM rooms WHERE code = ?1)",
                        values) &&
           database_run(database, "UPDATE rooms SET freed = ?2, expires = ?3 WHERE code = ?1", values);
}

static bool save_text(Database *database, Change *change)
{
    const RoomWrite *room = &change->room;
    switch (room->save.kind) {
    case SAVE_APPEND: return entries_append(database, room->code, room->save.text, room->save.length);
    case SAVE_REPLACE: return entries_replace(database, room->code, room->save.text, room->save.length);
    case SAVE_EXPIRE: return free_room(database, change, FREED_EXPIRED);
    case SAVE_ERASE: return free_room(database, change, FREED_DELETED);
    }
    return false;
}

static bool save_room(Database *database, Change *change)
{
    const RoomWrite *room = &change->room;
    Millis now = change->now;
    Millis life = (Millis)room->life_seconds * SECOND;
    if (life &&
        !database_run(
            database, "INSERT INTO rooms (code, life, expires, owns_games) VALUES (?, ?, ?, ?)",
            (Value[]){{room->code}, {.number = life}, {.number = now + life}, {.number = room->owns_games}}))
        return false;
    for (int i = 0; i < room->save.game_count; i++) {
        const KeptGame *game = &room->save.games[i];
        if (!database_run(database, "REPLACE INTO games VALUES (?, ?, ?, ?)",
                          (Value[]){{game->id}, {room->code}, {.number = now}, {game->record}}))
            return false;
    }
    return save_text(database, change);
}

static bool renew(Database *database, const Text *codes, Millis now)
{
    for (size_t at = 0; at < codes->length; at += strlen(codes->bytes + at) + 1)
        if (!database_run(database, "UPDATE rooms SET expires = ? + life WHERE code = ? AND NOT freed",
                          (Value[]){{.number = now}, {codes->bytes + at}}))
            return false;
    return true;
}

#define DUE_ROOMS "(SELECT code FROM rooms WHERE freed = 0 AND expires < ?1 ORDER BY expires, code LIMIT ?3)"

static bool sweep(Database *database, Change *change)
{
    static const char *const STEPS[] = {
        "DELETE FROM entries WHERE code IN " DUE_ROOMS,
        "DELETE FROM games WHERE id IN (SELECT id FROM rooms JOIN games ON " GAMES_OF(
            "rooms.code") " WHERE owns_games AND rooms.code IN " DUE_ROOMS ")",
        "UPDATE rooms SET freed = 1 WHERE code IN " DUE_ROOMS,
        "DELETE FROM rooms WHERE code IN (SELECT code FROM rooms WHERE freed IN (1, 2) AND expires < ?2 "
        "LIMIT ?3)",
        "DELETE FROM games WHERE rowid IN (SELECT rowid FROM games WHERE finished < ?2 AND NOT EXISTS "
        "(SELECT 1 FROM rooms WHERE rooms.code = games.code AND owns_games AND freed = 0) LIMIT ?3)",
        NULL,
    };
    Millis oldest = change->now - (Millis)change->keep_seconds * SECOND;
    const Value values[] = {{.number = change->now}, {.number = oldest}, {.number = SWEPT_IN_A_STEP}};
    for (const char *const *step = STEPS; *step; step++) {
        if (!database_run(database, *step, values))
            return false;
        change->erased |= sqlite3_changes(database->sqlite) > 0;
        change->unfinished |= sqlite3_changes(database->sqlite) >= SWEPT_IN_A_STEP;
    }
    return true;
}

static bool apply(Database *database, Change *change)
{
    switch (change->kind) {
    case CHANGE_ROOM: return save_room(database, change);
    case CHANGE_SWEEP:
        return age_note(database, change->now, change->wall) &&
               renew(database, &change->codes, change->now) &&
               (!change->keep_seconds || (entries_file(database) && sweep(database, change)));
    case CHANGE_FILING: return entries_file(database);
    case CHANGE_PROBE: /* larger than a move, or it could fit where moves still don't */
        return database_run(database, "REPLACE INTO probe VALUES (1, randomblob(65536))", NULL);
    }
    return false;
}

/* The changes from `first` up to but not including `end`, or none of them. */
static bool transact(Database *database, Change *first, const Change *end, Error *error)
{
    bool stored = database_run(database, "BEGIN IMMEDIATE", NULL);
    for (Change *change = first; stored && change != end; change = STAILQ_NEXT(change, link))
        stored = change->outdated || apply(database, change);
    stored = (stored && database_run(database, "COMMIT", NULL)) || database_fail(database, error);
    database_roll_back(database);
    for (Change *change = first; change != end; change = STAILQ_NEXT(change, link))
        change->stored = stored && !change->outdated;
    return stored;
}

/* One room's damaged rows must not cost the others their moves. */
static bool transact_singly(Database *database, Changes *changes, Error *error)
{
    bool all = true;
    for (Change *change = STAILQ_FIRST(changes); change; change = STAILQ_NEXT(change, link))
        all &= transact(database, change, STAILQ_NEXT(change, link), error);
    return all;
}

bool changes_commit(Database *database, Changes *changes, Error *error)
{
    Change *first = STAILQ_FIRST(changes);
    bool all = transact(database, first, NULL, error);
    /* While another program holds the lock, each single try would wait for it again. */
    if (!all && STAILQ_NEXT(first, link) && strcmp(error->code, "store_locked") != 0)
        all = transact_singly(database, changes, error);
    return all;
}

void changes_tidy(Database *database)
{
    if (entries_need_filing(database))
        transact(database, &(Change){CHANGE_FILING}, NULL, &(Error){0});
}
