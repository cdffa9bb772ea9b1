#include "room/pace.h"

#include "room/table.h"

/* In hundredths of the venue's bot_delay. */
enum {
    PAUSE_BETWEEN_PICKS = 20,
    PAUSE_TO_TAKE_IN = 250, /* to read a move, or to beat a bot to a dropped weapon */
    PAUSE_TO_SHARE = 500,   /* for several people to read a move on one screen, and reach for it */
    PAUSE_TO_WATCH = 600,   /* for a reveal that no person's move will hold up */
    PAUSE_TO_LEARN = 900,   /* to read what the guide says about a move */
};

/* Give or take a quarter, and whatever the bot holds or means to do: its timing tells nothing. */
static void pause_bots(const Room *room, Table *table, int hundredths)
{
    Millis pause = (Millis)room->venue->bot_delay * hundredths / 100;
    bool waits_elsewhere = room->solo || (table->one_device && table_people(table));
    if (waits_elsewhere && !match_status(&table->match).open_floor)
        pause = 0;
    if (pause > 0)
        pause = pause * (75 + chance_below(room->venue->chance, 51)) / 100;
    table->live.bots_at = room->now + pause;
}

void bots_give_time(const Room *room, Table *table)
{
    Status status = match_status(&table->match);
    if (!status.open_floor)
        pause_bots(room, table, table_people(table) ? PAUSE_TO_TAKE_IN : PAUSE_TO_WATCH);
    else if (table->one_device && (table_people(table) & ~status.out))
        pause_bots(room, table, PAUSE_TO_SHARE);
    else
        pause_bots(room, table,
                   table_lesson(table) && status.chance == CHANCE_IDLE ? PAUSE_TO_LEARN : PAUSE_TO_TAKE_IN);
}

bool bots_take_turns(const Room *room)
{
    return room->solo && room->solo->takes_turns;
}

void bots_after_move(const Room *room, Table *table, Seat mover, Status before)
{
    Status status = match_status(&table->match);
    bool is_new_question = mover == CHANCE || status.decision != before.decision;
    bool by_bot = mover != CHANCE && !(table_people(table) & SEAT(mover));
    floor_note_move(&table->live.floor, mover);
    /* The bots answer the person. After an attack or a draw in mid-game, the person has the first word. */
    if (bots_take_turns(room) && mover != CHANCE && !by_bot)
        table->live.floor.asked = 0;
    else if (bots_take_turns(room) && is_new_question && table->match.move_count > 1)
        table->live.floor.asked = status.open_floor ? seats_all(table->match.players) : 0;
    /* A person's move adds no pause to one that is running, or a busy talker would keep the bots silent. */
    if (is_new_question || (status.open_floor && (by_bot || table->live.bots_at <= room->now)))
        bots_give_time(room, table);
    else if (by_bot)
        pause_bots(room, table, PAUSE_BETWEEN_PICKS);
}
