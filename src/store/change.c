#include "store/change.h"

#include "store/entries.h"

#include <string.h>

enum { SECOND = 1000, SWEPT_IN_A_STEP = 200 };

/* A game's id starts with its room's code, so the index of ids finds them. */
#define GAMES_OF(code) "games.id > " code " AND games.id < " code " || '~' AND games.code = " code

/* The code stays for a while, so that its link can say "expired". */
static bool mark_freed(Database *database, const char *code, Millis now)
{
    return database_run(database, "UPDATE rooms SET freed = 1, expires = ? WHERE code = ?",
                        (Value[]){{.number = now}, {code}});
}

static bool save_text(Database *database, const RoomWrite *room, Millis now)
{
    switch (room->save.kind) {
    case SAVE_APPEND: return entries_append(database, room->code, room->save.text, room->save.length);
    case SAVE_REPLACE: return entries_replace(database, room->code, room->save.text, room->save.length);
    case SAVE_EXPIRE:
        return entries_replace(database, room->code, NULL, 0) && mark_freed(database, room->code, now);
    case SAVE_ERASE:
        return entries_erase(database, room->code) && mark_freed(database, room->code, now) &&
               database_run(database, "DELETE FROM games WHERE " GAMES_OF("?1"), (Value[]){{room->code}});
    }
    return false;
}

static bool save_room(Database *database, const RoomWrite *room, Millis now)
{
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
    return save_text(database, room, now);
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
        "DELETE FROM rooms WHERE code IN (SELECT code FROM rooms WHERE freed = 1 AND expires < ?2 LIMIT ?3)",
        "DELETE FROM games WHERE rowid IN (SELECT rowid FROM games WHERE finished < ?2 LIMIT ?3)",
        NULL,
    };
    Millis oldest = change->now - (Millis)change->keep_seconds * SECOND;
    const Value values[] = {{.number = change->now}, {.number = oldest}, {.number = SWEPT_IN_A_STEP}};
    for (const char *const *step = STEPS; *step; step++) {
        if (!database_run(database, *step, values))
            return false;
        change->unfinished |= sqlite3_changes(database->sqlite) >= SWEPT_IN_A_STEP;
    }
    return true;
}

static bool apply(Database *database, Change *change)
{
    switch (change->kind) {
    case CHANGE_ROOM: return save_room(database, &change->room, change->now);
    case CHANGE_SWEEP:
        return renew(database, &change->codes, change->now) &&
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
        stored = apply(database, change);
    stored = (stored && database_run(database, "COMMIT", NULL)) || database_fail(database, error);
    if (!sqlite3_get_autocommit(database->sqlite))
        database_run(database, "ROLLBACK", NULL);
    for (Change *change = first; change != end; change = STAILQ_NEXT(change, link))
        change->stored = stored;
    return stored;
}

/* One room's damaged rows must not cost the others their moves. */
static bool transact_singly(Database *database, Batch *batch, Error *error)
{
    bool all = true;
    for (Change *change = STAILQ_FIRST(batch); change; change = STAILQ_NEXT(change, link))
        all &= transact(database, change, STAILQ_NEXT(change, link), error);
    return all;
}

static bool erases(const Batch *batch)
{
    for (const Change *change = STAILQ_FIRST(batch); change; change = STAILQ_NEXT(change, link))
        if (change->kind == CHANGE_ROOM && change->room.save.kind == SAVE_ERASE)
            return true;
    return false;
}

bool batch_commit(Database *database, Batch *batch, Error *error)
{
    Change *first = STAILQ_FIRST(batch);
    bool all = transact(database, first, NULL, error);
    /* While another program holds the lock, each single try would wait for it again. */
    if (!all && STAILQ_NEXT(first, link) && strcmp(error->code, "store_locked") != 0)
        all = transact_singly(database, batch, error);
    if (erases(batch)) /* the log still holds what was erased */
        database_run(database, "PRAGMA wal_checkpoint(TRUNCATE)", NULL);
    return all;
}

void batch_tidy(Database *database)
{
    if (entries_need_filing(database))
        transact(database, &(Change){CHANGE_FILING}, NULL, &(Error){0});
}
