#include "games/robbery/study/tally.h"

#include "sim/counts.h"

/* Fractions are summed in millionths, to keep the sums whole. */
enum { WHOLE = 1000000 };

/* What the whole table did. */
typedef struct {
    int attacks, first_strikes, feared;
    SeatSet announced, posed_as_armed;
} Story;

static Story story_of(const Robbery *game)
{
    Story story = {0};
    FOR_EACH_SEAT (seat, seats_all(game->table.players)) {
        const RobberyPlayer *player = &game->table.player[seat];
        story.attacks += player->attacks;
        story.first_strikes += player->conduct.first_strikes;
        story.feared += player->conduct.struck_seeming_armed;
        story.announced |= robbery_announced(game, seat) ? SEAT(seat) : 0;
        story.posed_as_armed |= robbery_posed_as_armed(game, seat) ? SEAT(seat) : 0;
    }
    return story;
}

static int64_t share_of(const RobberyTable *table, SeatSet seats)
{
    int64_t money = 0;
    FOR_EACH_SEAT (seat, seats)
        money += robbery_agreed_shares(table)[seat];
    return money * WHOLE / table->pot;
}

static void tally_deal(RobberyTally *tally, const RobberyTable *table)
{
    int64_t largest = 0;
    FOR_EACH_SEAT (seat, table->alive)
        if (share_of(table, SEAT(seat)) > largest)
            largest = share_of(table, SEAT(seat));
    sample_add(&tally->moves, table->moves_of_talks, 1);
    sample_add(&tally->offers, table->offers_made, 1);
    Quotient gini = robbery_inequality(table);
    sample_add(&tally->inequality, gini.amount * WHOLE / gini.out_of, WHOLE);
    sample_add(&tally->scaled_inequality,
               gini.amount * WHOLE * table->players / (gini.out_of * (table->players - 1)), WHOLE);
    sample_add(&tally->largest_share, largest, WHOLE);
}

int64_t net_of(const RobberyTable *table, SeatSet seats)
{
    int64_t net = 0;
    FOR_EACH_SEAT (seat, seats)
        net += robbery_net(table, seat);
    return net;
}

bool wins_alone(const RobberyTable *table, SeatSet seats)
{
    return seats_count(table->winners) == 1 && (table->winners & seats);
}

static void tally_fortune(Fortune *fortune, const RobberyTable *table, SeatSet seats)
{
    sample_add(&fortune->net, net_of(table, seats), seats_count(seats));
    sample_add(&fortune->sole_wins, wins_alone(table, seats), seats_count(seats));
    sample_add(&fortune->wins, seats_count(table->winners & seats), seats_count(seats));
    sample_add(&fortune->share, share_of(table, seats), (int64_t)seats_count(seats) * WHOLE);
}

SeatSet who_drew(const Robbery *game, Slip slip)
{
    SeatSet seats = 0;
    FOR_EACH_SEAT (seat, seats_all(game->table.players))
        seats |= game->secrets[seat].drew[PILE_WEAPON] == slip ? SEAT(seat) : 0;
    return seats;
}

static SeatSet armed_seats(const Robbery *game)
{
    return who_drew(game, SLIP_GUN) | who_drew(game, SLIP_KNIFE);
}

static void tally_groups(RobberyTally *tally, const Robbery *game, const Story *story)
{
    const SeatSet groups[GROUP_COUNT] = {
        [DREW_GUN] = who_drew(game, SLIP_GUN),
        [DREW_KNIFE] = who_drew(game, SLIP_KNIFE),
        [DREW_NOTHING] = who_drew(game, SLIP_NOTHING),
        [ARMED_AND_SAID_SO] = story->announced,
        [ARMED_AND_SILENT] = armed_seats(game) & ~story->announced,
        [BLUFFED] = story->posed_as_armed,
    };
    for (int group = 0; group < GROUP_COUNT; group++)
        tally_fortune(&tally->fortunes[group], &game->table, groups[group]);
}

static void tally_bots(RobberyTally *tally, const Trial *trial, const RobberyTable *table)
{
    FOR_EACH_SEAT (first, trial_first_seats(trial)) {
        SeatSet seats = trial_seats_like(trial, first);
        int attacks = 0;
        FOR_EACH_SEAT (seat, seats)
            attacks += table->player[seat].attacks;
        tally_fortune(&tally->by_seat[first], table, seats);
        sample_add(&tally->attacks_by_seat[first], attacks, seats_count(seats));
    }
}

bool announce_weapon(void *view, MoveText *move)
{
    const RobberyView *seen = view;
    Slip weapon = robbery_hidden_weapon(&seen->table, seen->seat, &seen->own);
    if (!is_weapon(weapon) || seen->own.owned_up)
        return false;
    robbery_format_move(&(RobberyMove){ROBBERY_CLAIM, weapon}, seen->table.players, move);
    return true;
}

static void tally_announcing(RobberyTally *tally, const Robbery *game, const RobberyTable *announced)
{
    SeatSet armed = armed_seats(game);
    const RobberyTable *table = &game->table;
    sample_add(&tally->announcing_wins,
               seats_count(announced->winners & armed) - seats_count(table->winners & armed),
               seats_count(armed));
    sample_add(&tally->announcing_share, share_of(announced, armed) - share_of(table, armed),
               (int64_t)seats_count(armed) * WHOLE);
}

void robbery_tally(RobberyTally *tally, const Trial *trial, uint64_t number, const Match *match,
                   const Match *announced)
{
    const Robbery *game = match->state;
    const RobberyTable *table = &game->table;
    Story story = story_of(game);
    bool no_deal = ended_with_no_deal(match);
    tally->games++;
    tally->violent += story.attacks > 0;
    tally->no_deal += no_deal;
    tally->capped += !robbery_is_over(table) && match->move_count >= trial->move_cap;
    sample_add(&tally->attacks, story.attacks, 1);
    sample_add(&tally->first_strikes, story.first_strikes, 1);
    sample_add(&tally->feared, story.feared, story.first_strikes);
    sample_add(&tally->survivors, seats_count(table->alive), 1);
    if (!no_deal)
        tally_deal(tally, table);
    tally_groups(tally, game, &story);
    tally_bots(tally, trial, table);
    tally_announcing(tally, game, &((const Robbery *)announced->state)->table);
    if (story.attacks)
        example_game_see(&tally->first_strike, number, match);
    if (no_deal)
        example_game_see(&tally->stalled, number, match);
    else if (!story.attacks)
        example_game_see(&tally->calm_deal, number, match);
}

void robbery_tally_free(RobberyTally *tally)
{
    example_game_free(&tally->first_strike);
    example_game_free(&tally->calm_deal);
    example_game_free(&tally->stalled);
}
