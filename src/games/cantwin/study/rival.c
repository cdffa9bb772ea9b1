#include "games/cantwin/study/chapter.h"

#include "base/memory.h"

#include <math.h>
#include <string.h>

static const FigurePlan DECKS = {"decks",
                                 "Wins with each deck",
                                 "Cards are matched by their rows. Both decks get the same shuffles, and the "
                                 "change is measured deal by deal.",
                                 "Card",
                                 {{"first", "First deck", UNIT_RATE},
                                  {"second", "Second deck", UNIT_RATE, .shares_scale = true},
                                  {"change", "Change, in points", UNIT_POINTS}}};

/* Where the second deck has another number or rule in the row, the detail shows both. */
static void show_difference(Row *row, const CardText *first, const CardText *second)
{
    bool renumbered = first->number != second->number;
    if (!renumbered && strcmp(first->rule, second->rule) == 0)
        return;
    Text detail = {0};
    text_addf(&detail, "%s → ", first->rule);
    if (renumbered)
        text_addf(&detail, "number %d: ", second->number);
    text_add(&detail, second->rule);
    free(row->detail);
    row->detail = text_release(&detail);
}

static void add_card(const CantWinTally *tally, const Deck *deck, const Deck *rival, Card card,
                     Figure *figure)
{
    bool in_first = card <= deck->loot.count;
    bool in_second = card <= rival->loot.count;
    Estimate cells[] = {estimate_rate(tally->cards[card].wins, in_first ? tally->games : 0),
                        estimate_rate(tally->rival.wins[card], in_second ? tally->games : 0),
                        sample_mean(in_first && in_second ? &tally->rival.change[card] : &(Sample){0})};
    Row *row = figure_card_row(figure, cells, in_first ? deck : rival, card);
    if (in_first && in_second)
        show_difference(row, &deck->cards[card], &rival->cards[card]);
}

static void note_range(const Figure *figure, int column, const char *which, Chapter *chapter)
{
    Estimate worst = {INFINITY};
    Estimate best = {-INFINITY};
    for (int row = 0; row < figure->row_count; row++) {
        Estimate wins = figure->rows[row].cells[column];
        worst = wins.value < worst.value ? wins : worst;
        best = wins.value > best.value ? wins : best;
    }
    chapter_note(chapter, "The %s deck's cards win from %s to %s of the games.", which,
                 word_estimate(worst, UNIT_RATE).both, word_estimate(best, UNIT_RATE).both);
}

void cantwin_rival_chapter(const CantWinTally *tally, const Setup *setup, const Deck *rival, Report *report)
{
    const Deck *deck = setup->deck;
    Chapter *chapter = report_chapter(report, "Two decks, %d players", setup->players);
    Figure *figure = chapter_figure(chapter, &DECKS);
    FOR_EACH_CARD (card, loot_all(&deck->loot) | loot_all(&rival->loot))
        add_card(tally, deck, rival, card, figure);
    note_range(figure, 0, "first", chapter);
    note_range(figure, 1, "second", chapter);

    Estimate nobody[] = {estimate_rate(tally->nobody, tally->games),
                         estimate_rate(tally->rival.wins[NO_CARD], tally->games),
                         sample_mean(&tally->rival.change[NO_CARD])};
    figure_row(figure, nobody, "Nobody wins");
    chapter_note(chapter, "Nobody wins %s with the first deck and %s with the second. %s",
                 word_estimate(nobody[0], UNIT_RATE).both, word_estimate(nobody[1], UNIT_RATE).both,
                 estimate_is_established(nobody[2]) ? "That is more than luck."
                                                    : "A difference is not established.");
    if (deck->loot.count != rival->loot.count)
        chapter_warn(chapter, "The decks differ in size, so they can't be dealt alike.");
}
