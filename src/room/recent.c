#include "room/recent.h"

/* Moves the checkpoint on, by playing in `replay`, which starts at the game's opening. */
static void catch_up(Checkpoint *checkpoint, const Match *match, Match *replay)
{
    size_t size = match->game->state_size;
    if (checkpoint->state)
        memcpy(replay->state, checkpoint->state, size);
    else
        checkpoint->state = allocate(size);
    PlayedMove played = {.next = checkpoint->cursor};
    for (; checkpoint->move_count < match->move_count - RECENT_MOVES; checkpoint->move_count++) {
        match_next_move(match, &played);
        match_repeat(replay, &played);
    }
    checkpoint->cursor = played.next;
    memcpy(checkpoint->state, replay->state, size);
}

int table_recent(Table *table, Match *recent)
{
    const Match *match = &table->match;
    Checkpoint *checkpoint = &table->live.checkpoint;
    match_start_like(recent, match);
    if (match->move_count > RECENT_MOVES) {
        catch_up(checkpoint, match, recent);
        memcpy(recent->opening, checkpoint->state, match->game->state_size);
        match_rewind(recent, 0);
    }
    memcpy(recent->state, match->state, match->game->state_size);
    text_add(&recent->moves, text_string(&match->moves) + checkpoint->cursor);
    recent->move_count = match->move_count - checkpoint->move_count;
    return checkpoint->move_count;
}
