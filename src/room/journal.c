#include "room/journal.h"

#include "base/json_out.h"
#include "game/record.h"

#include <stdio.h>

/* Entries may outgrow their snapshot by this much before a new one sums them up. */
enum { SLACK_BYTES = 16 * 1024 };

void table_touch(Room *room, Table *table)
{
    table->live.changed = true;
    room->journal.needs_snapshot = true;
}

void room_touch(Room *room)
{
    FOR_EACH (table, room->stored.tables)
        table_touch(room, table);
}

static void begin_line(Room *room, Text *out)
{
    room->journal.written_at = room->now;
    out_object(out, NULL);
    out_int(out, "at", room->now);
    out_int(out, "version", room->version);
}

static void end_line(Text *out)
{
    out_object_end(out);
    text_add_char(out, '\n');
}

static Text *begin_entry(Room *room)
{
    begin_line(room, &room->journal.unsaved);
    return &room->journal.unsaved;
}

void journal_move(Room *room, const Table *table, const char *line, const IdDigest *key)
{
    Text *out = begin_entry(room);
    out_int(out, "table", table->live.number);
    out_string(out, "move", line);
    if (key)
        out_int(out, "key", *key);
    end_line(out);
}

void journal_answer(Room *room, int sender, IdDigest key, const char *refusal)
{
    Text *out = begin_entry(room);
    out_int(out, "person", sender);
    out_int(out, "key", key);
    if (refusal)
        out_json(out, "refusal", refusal);
    end_line(out);
}

void journal_chat(Room *room, const Table *table, const ChatLine *line)
{
    Text *out = begin_entry(room);
    out_int(out, "table", table->live.number);
    codec_write(ChatLine_codec(), line, "chat", out);
    end_line(out);
}

void journal_class(Room *room, const Codec *codec, const void *value)
{
    Text *out = begin_entry(room);
    codec_write(codec, value, "class", out);
    end_line(out);
}

void journal_time(Room *room)
{
    end_line(begin_entry(room));
}

void game_id(const Room *room, int number, char id[GAME_ID_SIZE])
{
    snprintf(id, GAME_ID_SIZE, "%s-%d", room->stored.id, number);
}

void journal_keep_game(Room *room, const Table *table, int number)
{
    Text record = {0};
    out_object(&record, NULL);
    record_write_keys(&table->match, &record);
    out_array(&record, "names");
    for (Seat seat = 1; seat <= table->match.players; seat++)
        out_string(&record, NULL, table->live.seated[seat]->name);
    out_array_end(&record);
    if (room->stored.settings.gentle)
        out_bool(&record, "gentle", true);
    out_object_end(&record);
    KeptGame game = {.record = text_release(&record)};
    game_id(room, number, game.id);
    ARRAY_ADD(room->journal.games, game);
}

static void write_snapshot(Room *room, Text *out)
{
    begin_line(room, out);
    out_int(out, "format", ROOM_FORMAT);
    codec_write_keys(StoredRoom_codec(), &room->stored, out);
    if (room->class) {
        out_object(out, "class");
        codec_write_keys(Teacher_codec(), &room->teacher, out);
        codec_write_keys(room->venue->classes->codec(), room->class, out);
        out_object_end(out);
    }
    end_line(out);
}

bool journal_prepare_save(Room *room)
{
    Journal *journal = &room->journal;
    if (!journal->needs_snapshot && journal->unsaved.length == 0)
        return false;
    bool replaces = journal->needs_snapshot || journal->store_differs ||
                    journal->stored_length > 2 * journal->snapshot_length + SLACK_BYTES;
    if (replaces) {
        text_truncate(&journal->unsaved, 0);
        write_snapshot(room, &journal->unsaved);
    }
    room->save = (Save){
        .kind = replaces ? SAVE_REPLACE : SAVE_APPEND,
        .text = journal->unsaved.bytes,
        .length = journal->unsaved.length,
        .games = journal->games.items,
        .game_count = journal->games.count,
        .move_count = journal->move_count,
    };
    return true;
}

void journal_end_save(Room *room)
{
    Journal *journal = &room->journal;
    if (room->save.kind == SAVE_REPLACE)
        journal->stored_length = journal->snapshot_length = journal->unsaved.length;
    else
        journal->stored_length += journal->unsaved.length;
    text_free(&journal->unsaved);
    FOR_EACH (game, journal->games)
        free(game.record);
    ARRAY_CLEAR(journal->games);
    journal->move_count = 0;
    journal->needs_snapshot = journal->store_differs = false;
}
