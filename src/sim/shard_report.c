#include "sim/shard.h"

#include "base/unicode.h"

#include <inttypes.h>

static const FigurePlan ENDINGS = {
    "endings", "Endings", "How often a game has no winner.", "Ending", {{"games", "Games", UNIT_RATE}}};
static const FigurePlan SEATS = {
    "seats", "Seats", "A shared win counts for each winner.", "Seat", {{"wins", "Wins", UNIT_RATE}}};
static const FigurePlan SEATS_WITH_NETS = {"seats",
                                           "Seats",
                                           "For one game. " REPORT_NET
                                           " Under Wins, a shared win counts for each winner.",
                                           "Seat",
                                           {{"net", "Net", UNIT_CHANGE},
                                            {"sole_wins", "Sole wins", UNIT_RATE},
                                            {"wins", "Wins", UNIT_RATE, .shares_scale = true}}};
static const FigurePlan CARDS = {"cards",
                                 "Cards",
                                 "The games that were won with each card on top.",
                                 "Card",
                                 {{"wins", "Wins", UNIT_RATE}}};

typedef struct {
    char text[200];
} Printable;

/* The terms may come from a file, and are bound for a terminal. */
static Printable printable(const json_t *string)
{
    Printable copy;
    unicode_copy_printable(copy.text, sizeof copy.text,
                           json_is_string(string) ? json_string_value(string) : "?");
    return copy;
}

static void introduce(const Shard *shard, Report *report)
{
    text_addf(&report->title, "%s, %d players", shard->game->title, shard->players);
    report->credit = shard->game->credit;
    text_addf(&report->about, "%s between bots, from seed %s", word_many(shard->counts.games, "game").value,
              printable(json_object_get(shard->terms, "seed")).text);
    for (int i = 0; i < shard->range_count; i++) {
        Range range = shard->ranges[i];
        text_add(&report->about, i ? "" : ": numbers ");
        text_add_list_joint(&report->about, i, shard->range_count);
        text_addf(&report->about, "%" PRIu64 " to %" PRIu64, range.first, range.first + range.games - 1);
    }
    text_add(&report->about, ". " REPORT_INTERVALS "\n");
    if (shard->game->for_money)
        text_add(&report->about, REPORT_ONLY_BOTS "\n");
}

static void add_seats(const Shard *shard, Chapter *chapter)
{
    const Counts *counts = &shard->counts;
    const json_t *bots = json_object_get(shard->terms, "bots");
    Figure *seats = chapter_figure(chapter, shard_has_nets(shard) ? &SEATS_WITH_NETS : &SEATS);
    FOR_EACH_SEAT (seat, seats_all(shard->players)) {
        Sample net = sample_of_sums(counts->games, counts->seat_net[seat], counts->seat_net_squares[seat]);
        Estimate wins = estimate_rate(counts->seat_wins[seat], counts->games);
        Estimate with_nets[] = {sample_mean(&net), estimate_rate(counts->seat_sole_wins[seat], counts->games),
                                wins};
        figure_row(seats, shard_has_nets(shard) ? with_nets : &wins, "%d %s", seat,
                   printable(json_array_get(bots, (size_t)seat - 1)).text);
    }
}

void shard_report(const Shard *shard, Report *report)
{
    const Counts *counts = &shard->counts;
    introduce(shard, report);
    Chapter *chapter = report_chapter(report, "Results");

    if (shard->game->for_money)
        add_seats(shard, chapter);
    Figure *endings = chapter_figure(chapter, &ENDINGS);
    figure_row(endings, (Estimate[]){estimate_rate(counts->nobody, counts->games)}, "Nobody wins");
    if (shard->game->for_money)
        figure_row(endings, (Estimate[]){estimate_rate(counts->no_deal, counts->games)}, "No deal");
    else
        add_seats(shard, chapter);

    if (!shard->deck)
        return;
    Figure *cards = chapter_figure(chapter, &CARDS);
    FOR_EACH_CARD (card, loot_all(&shard->deck->loot))
        figure_card_row(cards, (Estimate[]){estimate_rate(counts->card_wins[card], counts->games)},
                        shard->deck, card);
}
