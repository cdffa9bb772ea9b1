#include "sim/arena.h"

#include "base/memory.h"

#include <inttypes.h>

/* A bot, and the seats that it has before the table turns. */
typedef struct {
    const char *name;
    SeatSet seats;
} Side;

/* Wins, or money. Each sample has an entry for each deal. */
typedef struct {
    Sample each[MOST_SEATS];
    Sample lead[MOST_SEATS][MOST_SEATS], ratio[MOST_SEATS][MOST_SEATS]; /* of one side over another */
} Score;

typedef struct {
    int players, side_count;
    bool for_money;
    Side sides[MOST_SEATS];
    Score net, sole_wins, wins, kept;
    Sample nobody;
} Arena;

static const FigurePlan BOTS = {"bots",
                                "Bots",
                                "For one seat in one game. A shared win counts for each winner.",
                                "Bot",
                                {{"wins", "Wins", UNIT_RATE}}};

static const FigurePlan BOTS_FOR_MONEY = {"bots",
                                          "Bots",
                                          "For one seat in one game. " REPORT_NET
                                          " Under Wins, a shared win counts for each winner.",
                                          "Bot",
                                          {{"net", "Net", UNIT_CHANGE},
                                           {"sole_wins", "Sole wins", UNIT_RATE},
                                           {"wins", "Wins", UNIT_RATE, .shares_scale = true},
                                           {"kept", "Money kept", UNIT_AMOUNT}}};

static const FigurePlan PAIRS = {
    "pairs",
    "Head to head",
    "The first against the second, deal by deal.",
    "Bots",
    {{"wins_lead", "Wins, lead in points", UNIT_POINTS}, {"wins_ratio", "Wins, as a ratio", UNIT_TIMES}}};

static const FigurePlan PAIRS_FOR_MONEY = {"pairs",
                                           "Head to head",
                                           "The first against the second, deal by deal.",
                                           "Bots",
                                           {{"net_lead", "Net, lead", UNIT_CHANGE},
                                            {"sole_wins_lead", "Sole wins, lead in points", UNIT_POINTS},
                                            {"wins_lead", "Wins, lead in points", UNIT_POINTS},
                                            {"wins_ratio", "Wins, as a ratio", UNIT_TIMES},
                                            {"kept_lead", "Money kept, lead", UNIT_CHANGE},
                                            {"kept_ratio", "Money kept, as a ratio", UNIT_TIMES}}};

/* In the figures for money, the columns that come before those on wins. */
enum { LEADING_COLUMNS = 2 };

static Seat turned(Seat seat, int turns, int players)
{
    return (seat - 1 + turns) % players + 1;
}

static void add_deal(const Arena *arena, Score *score, const int64_t *amounts)
{
    for (int a = 0; a < arena->side_count; a++) {
        int64_t a_seats = seats_count(arena->sides[a].seats);
        sample_add(&score->each[a], amounts[a], a_seats * arena->players);
        for (int b = a + 1; b < arena->side_count; b++) {
            int64_t b_seats = seats_count(arena->sides[b].seats);
            int64_t ours = amounts[a] * b_seats;
            int64_t theirs = amounts[b] * a_seats;
            sample_add(&score->lead[a][b], ours - theirs, a_seats * b_seats * arena->players);
            sample_add(&score->ratio[a][b], ours, theirs);
        }
    }
}

static void see_deal(void *context, uint64_t number, const Match *matches)
{
    (void)number;
    Arena *arena = context;
    int64_t net[MOST_SEATS] = {0}, sole_wins[MOST_SEATS] = {0}, wins[MOST_SEATS] = {0},
            kept[MOST_SEATS] = {0};
    int nobody = 0;
    for (int turns = 0; turns < arena->players; turns++) {
        const Match *match = &matches[turns];
        SeatSet winners = match_status(match).winners;
        nobody += !winners;
        for (int side = 0; side < arena->side_count; side++)
            FOR_EACH_SEAT (home, arena->sides[side].seats) {
                Seat seat = turned(home, turns, arena->players);
                net[side] += arena->for_money ? match->game->net(match->state, seat) : 0;
                sole_wins[side] += winners == SEAT(seat);
                wins[side] += (winners & SEAT(seat)) != 0;
                kept[side] += match->game->payoff(match->state, seat);
            }
    }
    add_deal(arena, &arena->net, net);
    add_deal(arena, &arena->sole_wins, sole_wins);
    add_deal(arena, &arena->wins, wins);
    add_deal(arena, &arena->kept, kept);
    sample_add(&arena->nobody, nobody, arena->players);
}

static void judge(Chapter *chapter, const Side *a, const Side *b, Estimate lead, const char *feat)
{
    if (!estimate_is_established(lead))
        chapter_note(chapter, "Whether %s or %s %s is not established: more games may settle it.", a->name,
                     b->name, feat);
    else
        chapter_note(chapter, "%s %s than %s.", (lead.value > 0 ? a : b)->name, feat,
                     (lead.value > 0 ? b : a)->name);
}

static void add_row(const Arena *arena, Figure *figure, const Estimate *cells_for_money, const char *name,
                    const char *rival)
{
    figure_row(figure, cells_for_money + (arena->for_money ? 0 : LEADING_COLUMNS), "%s%s%s", name,
               rival ? " against " : "", rival ? rival : "");
}

static void compare(const Arena *arena, Chapter *chapter)
{
    Figure *pairs = chapter_figure(chapter, arena->for_money ? &PAIRS_FOR_MONEY : &PAIRS);
    for (int a = 0; a < arena->side_count; a++)
        for (int b = a + 1; b < arena->side_count; b++) {
            const Side *one = &arena->sides[a], *other = &arena->sides[b];
            Estimate net = sample_mean(&arena->net.lead[a][b]);
            Estimate sole_wins = sample_mean(&arena->sole_wins.lead[a][b]);
            Estimate wins = sample_mean(&arena->wins.lead[a][b]);
            add_row(arena, pairs,
                    (Estimate[]){net, sole_wins, wins, sample_ratio(&arena->wins.ratio[a][b]),
                                 sample_mean(&arena->kept.lead[a][b]),
                                 sample_ratio(&arena->kept.ratio[a][b])},
                    one->name, other->name);
            if (arena->for_money) {
                judge(chapter, one, other, net, "nets more");
                judge(chapter, one, other, sole_wins, "wins alone more often");
            } else {
                judge(chapter, one, other, wins, "wins more often");
            }
        }
}

static void write_up(const Arena *arena, const Batch *batch, const Game *game, Report *report)
{
    uint64_t deals = arena->nobody.count;
    text_addf(&report->title, "Arena: %s, %d players", game->title, arena->players);
    report->credit = game->credit;
    text_addf(&report->about, "%s games: %s from seed %" PRIu64 ", each played with the bots in all %d ",
              word_count(deals * (uint64_t)arena->players).value, word_many(deals, "deal").value, batch->seed,
              arena->players);
    text_add(&report->about, "rotations of the seats. " REPORT_INTERVALS "\nAt the table: ");
    Chapter *chapter = report_chapter(report, "Results");
    Figure *bots = chapter_figure(chapter, arena->for_money ? &BOTS_FOR_MONEY : &BOTS);
    for (int i = 0; i < arena->side_count; i++) {
        const Side *side = &arena->sides[i];
        text_add_list_joint(&report->about, i, arena->side_count);
        text_addf(&report->about, "%d × %s", seats_count(side->seats), side->name);
        add_row(arena, bots,
                (Estimate[]){sample_mean(&arena->net.each[i]), sample_rate(&arena->sole_wins.each[i]),
                             sample_rate(&arena->wins.each[i]), sample_amount(&arena->kept.each[i])},
                side->name, NULL);
    }
    text_addf(&report->about, ". Nobody won %s of the games.\n",
              word_estimate(sample_rate(&arena->nobody), UNIT_RATE).both);
    if (arena->for_money)
        text_add(&report->about, REPORT_ONLY_BOTS "\n");
    if (arena->side_count > 1)
        compare(arena, chapter);
    else
        chapter_note(chapter, "Every seat has the same bot, so a difference is not established.");
}

bool arena_report(const Batch *batch, const Trial *trial, Report *report, Error *error)
{
    Arena *arena = allocate(sizeof *arena);
    arena->players = trial->setup.players;
    arena->for_money = trial->setup.game->for_money;
    FOR_EACH_SEAT (seat, trial_first_seats(trial))
        arena->sides[arena->side_count++] =
            (Side){entrant_name(trial->seats[seat]), trial_seats_like(trial, seat)};
    Trial rotations[MOST_SEATS];
    for (int turns = 0; turns < arena->players; turns++) {
        rotations[turns] = *trial;
        FOR_EACH_SEAT (seat, seats_all(arena->players))
            rotations[turns].seats[turned(seat, turns, arena->players)] = trial->seats[seat];
    }
    bool played = batch_observe(batch, rotations, arena->players, (Observer){see_deal, arena}, error);
    if (played)
        write_up(arena, batch, trial->setup.game, report);
    free(arena);
    return played;
}
