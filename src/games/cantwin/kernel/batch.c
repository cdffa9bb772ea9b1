/* Batches of random games: cutting them into blocks, and turning a game back into moves for the referee. */
#include "games/cantwin/kernel/engine.h"

/* Block N has stream N of the seed. Games have streams of another seed, for what the vector code leaves open.
 */
static const uint64_t DEALER_SALT = UINT64_C(0x6465616c6572);

static void prepare(Block *block, const CantWinTable *table)
{
    CardSet cards = cantwin_cards_in_play(&table->loot, table->players);
    position_at_start(&block->position, table);
    shuffle_plan(&block->shuffle, cards_count(cards), block->position.turns * table->players);
    block->pile = pile_of(cards);
    block->loot_count = table->loot.count;
}

/* Turns to game `first`, and returns how many of the `count` games from there on lie in its block. */
static int turn_to(Block *block, uint64_t seed, uint64_t first, uint64_t count)
{
    Rng rng = rng_seeded(seed, first / KERNEL_BLOCK);
    block->seeds = seeds_from(&rng);
    block->from = (int)(first % KERNEL_BLOCK);
    block->to = count < (uint64_t)(KERNEL_BLOCK - block->from) ? block->from + (int)count : KERNEL_BLOCK;
    return block->to - block->from;
}

void kernel_count(const KernelBatch *batch, uint64_t first, uint64_t count, Counts *counts)
{
    const Engine *engine = engine_for(batch->path);
    Block block;
    prepare(&block, batch->table);
    for (uint64_t done = 0; done < count;) {
        done += turn_to(&block, batch->seed, first + done, count - done);
        engine->count(&block, counts);
    }
}

/* Returns the cards that were not played. */
static CardSet unfold_picks(const Transcript *transcript, const CantWinTable *table, int turns,
                            KernelGame *game)
{
    CardSet unplayed = cantwin_cards_in_play(&table->loot, table->players);
    int guns = 0;
    for (int turn = 0; turn < turns; turn++)
        for (Seat seat = 1; seat <= table->players; seat++) {
            Card card = transcript->picks[turn * table->players + seat - 1];
            game->pick[turn][seat] = card == NO_CARD ? FIRST_GUN : card;
            if (card == NO_CARD) {
                game->aim[turn][seat] = transcript->shot[guns];
                card = FIRST_GUN + guns++;
            }
            game->dealt[seat] |= CARD(card);
            unplayed &= ~CARD(card);
        }
    return unplayed;
}

/* Who held the discards changes no outcome, so it is settled only here: they go to the seats dealt first. */
static void deal_discards(CardSet discards, int players, Rng *rng, KernelGame *game)
{
    Card cards[CANTWIN_MOST_SEATS];
    int count = 0;
    FOR_EACH_CARD (card, discards)
        cards[count++] = card;
    chance_shuffle(chance_from_rng(rng), cards, count);
    int dealt_first = rng_below(rng, players);
    for (int i = 0; i < count; i++) {
        Seat seat = (dealt_first + i) % players + 1;
        game->dealt[seat] |= CARD(cards[i]);
        game->discard[seat] = cards[i] == SECOND_GUN ? FIRST_GUN : cards[i];
    }
}

void kernel_games(const KernelBatch *batch, uint64_t first, int count, KernelGame *games)
{
    const CantWinTable *table = batch->table;
    Block block;
    prepare(&block, table);
    for (int done = 0; done < count;) {
        Transcript transcripts[KERNEL_BLOCK];
        int in_block = turn_to(&block, batch->seed, first + done, count - done);
        engine_for(batch->path)->transcribe(&block, transcripts);
        for (int i = 0; i < in_block; i++, done++) {
            KernelGame *game = &games[done];
            *game = (KernelGame){.winners = transcripts[i].winners};
            for (Seat seat = 1; seat <= table->players; seat++)
                game->top[seat] = transcripts[i].top[seat - 1];
            Rng dealer = rng_seeded(batch->seed ^ DEALER_SALT, first + done);
            deal_discards(unfold_picks(&transcripts[i], table, block.position.turns, game), table->players,
                          &dealer, game);
        }
    }
}

CantWinMove kernel_game_move(const KernelGame *game, const CantWinTable *table, Seat seat)
{
    if (table->phase == PHASE_DISCARD)
        return (CantWinMove){CANTWIN_DISCARD, .card = game->discard[seat]};
    if (table->phase == PHASE_PICK)
        return (CantWinMove){CANTWIN_PLAY, .card = game->pick[table->turn][seat]};
    Seat target = game->aim[table->turn][seat];
    return (CantWinMove){target == NO_SEAT ? CANTWIN_HOLD : CANTWIN_SHOOT, .target = target};
}

bool kernel_game_apply(const KernelGame *game, CantWin *state, Error *error)
{
    if (!cantwin_deal(state, game->dealt, error))
        return false;
    while (state->table.phase != PHASE_OVER) {
        Seat seat = seats_first(state->table.awaited);
        if (!cantwin_apply(state, seat, kernel_game_move(game, &state->table, seat), error))
            return false;
    }
    return true;
}

bool kernel_game_play(const KernelGame *game, Match *match, Error *error)
{
    const CantWinTable *table = &((const CantWin *)match->state)->table;
    MoveText deal;
    cantwin_format_deal(game->dealt, table->players, &deal);
    if (!match_play(match, CHANCE, deal.text, error))
        return false;
    while (table->phase != PHASE_OVER) {
        Seat seat = seats_first(table->awaited);
        MoveText text = {0};
        cantwin_format_move(kernel_game_move(game, table, seat), &text);
        if (!match_play(match, seat, text.text, error))
            return false;
    }
    return true;
}

static void count_games(const Match *match, uint64_t seed, KernelPath path, uint64_t first, uint64_t count,
                        Counts *counts)
{
    kernel_count(&(KernelBatch){&((const CantWin *)match->opening)->table, seed, path}, first, count, counts);
}

static bool play_game(Match *match, uint64_t seed, uint64_t number, Error *error)
{
    KernelGame game;
    kernel_games(&(KernelBatch){&((const CantWin *)match->opening)->table, seed}, number, 1, &game);
    return kernel_game_play(&game, match, error);
}

const Kernel CANTWIN_KERNEL = {256 * KERNEL_BLOCK, count_games, play_game};
