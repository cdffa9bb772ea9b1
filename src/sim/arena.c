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
    Score wins, kept;
    Sample nobody;
} Arena;

static const FigurePlan BOTS = {"bots",
                                "Bots",
                                "For one seat in one game. A shared win counts for each winner.",
                                "Bot",
                                {{"wins", "Wins", UNIT_RATE}, {"kept", "Money kept", UNIT_AMOUNT}}};

static const FigurePlan PAIRS = {"pairs",
                                 "Head to head",
                                 "The first against the second, deal by deal.",
                                 "Bots",
                                 {{"wins_lead", "Wins, lead in points", UNIT_POINTS},
                                  {"wins_ratio", "Wins, as a ratio", UNIT_TIMES},
                                  {"kept_lead", "Money, lead", UNIT_CHANGE},
                                  {"kept_ratio", "Money, as a ratio", UNIT_TIMES}}};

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
    int64_t wins[MOST_SEATS] = {0};
    int64_t kept[MOST_SEATS] = {0};
    int nobody = 0;
    for (int turns = 0; turns < arena->players; turns++) {
        const Match *match = &matches[turns];
        SeatSet winners = match_status(match).winners;
        nobody += !winners;
        for (int side = 0; side < arena->side_count; side++)
            FOR_EACH_SEAT (home, arena->sides[side].seats) {
                Seat seat = turned(home, turns, arena->players);
                wins[side] += (winners & SEAT(seat)) != 0;
                kept[side] += match->game->payoff(match->state, seat);
            }
    }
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

/* `kept` is NULL in a game with no money. */
static void judge_pair(Chapter *chapter, const Side *a, const Side *b, Estimate wins, const Estimate *kept)
{
    if (kept && estimate_is_established(wins) && estimate_is_established(*kept) &&
        (wins.value > 0) == (kept->value > 0)) {
        judge(chapter, a, b, wins, "wins more often and keeps more money");
        return;
    }
    judge(chapter, a, b, wins, "wins more often");
    if (kept)
        judge(chapter, a, b, *kept, "keeps more money");
}

/* Leaves out the columns on money, which are the second half, in a game that has none. */
static Figure *add_figure(const Arena *arena, Chapter *chapter, const FigurePlan *plan)
{
    Figure *figure = chapter_figure(chapter, plan);
    figure->cell_count /= arena->for_money ? 1 : 2;
    return figure;
}

static void compare(const Arena *arena, Chapter *chapter)
{
    Figure *pairs = add_figure(arena, chapter, &PAIRS);
    for (int a = 0; a < arena->side_count; a++)
        for (int b = a + 1; b < arena->side_count; b++) {
            Estimate wins = sample_mean(&arena->wins.lead[a][b]);
            Estimate kept = sample_mean(&arena->kept.lead[a][b]);
            figure_row(pairs,
                       (Estimate[]){wins, sample_ratio(&arena->wins.ratio[a][b]), kept,
                                    sample_ratio(&arena->kept.ratio[a][b])},
                       "%s against %s", arena->sides[a].name, arena->sides[b].name);
            judge_pair(chapter, &arena->sides[a], &arena->sides[b], wins, arena->for_money ? &kept : NULL);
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
    Figure *bots = add_figure(arena, chapter, &BOTS);
    for (int i = 0; i < arena->side_count; i++) {
        const Side *side = &arena->sides[i];
        text_add_list_joint(&report->about, i, arena->side_count);
        text_addf(&report->about, "%d × %s", seats_count(side->seats), side->name);
        figure_row(bots, (Estimate[]){sample_rate(&arena->wins.each[i]), sample_amount(&arena->kept.each[i])},
                   "%s", side->name);
    }
    text_addf(&report->about, ". Nobody won %s of the games.\n",
              word_estimate(sample_rate(&arena->nobody), UNIT_RATE).both);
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
