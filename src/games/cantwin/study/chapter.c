#include "games/cantwin/study/chapter.h"

const char *const SKILL_BOTS[SKILL_COUNT] = {[SKILL_EASY] = "easy", [SKILL_NORMAL] = "normal"};

static const FigurePlan CARDS = {"cards",
                                 "Cards",
                                 "Wins and knock-outs are for each game played. Barred is out of the games "
                                 "that the card ended on top of a "
                                 "stack.",
                                 "Card",
                                 {{"wins", "Wins", UNIT_RATE},
                                  {"knock_outs", "Knock-outs given", UNIT_AMOUNT},
                                  {"knocked_out", "Knocked out", UNIT_RATE},
                                  {"barred", "Barred at the end", UNIT_RATE}}};

static const FigurePlan KNOCK_OUTS = {
    "knock_outs",
    "Who knocks out whom",
    "How often in a game the card of the row knocks out the card of the column.",
    "Card",
    {{"victims", "Games", UNIT_RATE}},
    .is_grid = true};

static const FigurePlan SEATS = {"seats",
                                 "Seats",
                                 "Between like bots, no seat should have the edge.",
                                 "Seat",
                                 {{"wins", "Wins", UNIT_RATE}}};

static const FigurePlan GUN_USE = {
    "guns", "Guns", "What becomes of a gun, and of its owner.", "How often", {{"rate", "Rate", UNIT_RATE}}};

static const FigurePlan SKILL = {
    "skill",
    "Skill",
    "One bot against players who pick at random. The further the ratio is above 1, the more choices matter.",
    "Bot",
    {{"wins", "Wins", UNIT_RATE},
     {"rival_wins", "Each rival wins", UNIT_RATE, .shares_scale = true},
     {"ratio", "Ratio", UNIT_TIMES}}};

static void add_cards(const CantWinTally *tally, const Deck *deck, Chapter *chapter)
{
    Figure *cards = chapter_figure(chapter, &CARDS);
    Figure *grid = chapter_figure(chapter, &KNOCK_OUTS);
    FOR_EACH_CARD (card, loot_all(&deck->loot)) {
        const CardTally *seen = &tally->cards[card];
        figure_card_row(cards,
                        (Estimate[]){estimate_rate(seen->wins, tally->games),
                                     sample_amount(&seen->knock_outs),
                                     estimate_rate(seen->knocked_out, tally->games),
                                     estimate_rate(seen->barred, seen->on_top)},
                        deck, card);
        Estimate victims[DECK_MOST_CARDS];
        FOR_EACH_CARD (victim, loot_all(&deck->loot))
            victims[victim - 1] = estimate_rate(seen->knocks_out[victim], tally->games);
        figure_card_row(grid, victims, deck, card);
    }
}

static void add_rate(Figure *figure, const Sample *sample, const char *label)
{
    figure_row(figure, (Estimate[]){sample_rate(sample)}, "%s", label);
}

static void add_guns(const GunTally *guns, Figure *figure)
{
    add_rate(figure, &guns->fired, "A gun is fired");
    add_rate(figure, &guns->discarded, "A gun is discarded");
    add_rate(figure, &guns->played_last, "A gun is played last, and loses");
    add_rate(figure, &guns->hit_highest, "A shot hits the turn's highest card");
    add_rate(figure, &guns->armed_wins, "A player dealt a gun wins");
    add_rate(figure, &guns->unarmed_wins, "A player dealt none wins");
}

static void add_skill(const SkillTally *skill, Figure *figure)
{
    for (int bot = 0; bot < SKILL_COUNT; bot++)
        figure_row(figure,
                   (Estimate[]){sample_rate(&skill[bot].wins), sample_rate(&skill[bot].rival_wins),
                                sample_ratio(&skill[bot].ratio)},
                   "%s", SKILL_BOTS[bot]);
}

void cantwin_chapter(const CantWinTally *tally, const ExampleSource *source, Report *report)
{
    const Setup *setup = &source->trial->setup;
    Chapter *chapter = report_chapter(report, "%d players", setup->players);
    cantwin_notes(tally, source, chapter);
    add_cards(tally, setup->deck, chapter);
    Figure *seats = chapter_figure(chapter, &SEATS);
    FOR_EACH_SEAT (seat, seats_all(setup->players))
        figure_row(seats, (Estimate[]){estimate_rate(tally->seat_wins[seat], tally->games)}, "Seat %d", seat);
    add_guns(&tally->guns, chapter_figure(chapter, &GUN_USE));
    add_skill(tally->skill, chapter_figure(chapter, &SKILL));
}
