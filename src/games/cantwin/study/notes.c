#include "games/cantwin/study/chapter.h"

/* A warning is given only when the whole interval lies past its line. */
static const double NOBODY_TOO_OFTEN = 0.6, NOBODY_TOO_SELDOM = 0.1;
static const double LITTLE_SKILL = 1.1;

const char *const STANDING_WORDS[] = {
    [CARD_NEVER_WINS] = "never won", [CARD_IS_WEAK] = "seldom wins", [CARD_IS_STRONG] = "wins too often"};

typedef struct {
    const CantWinTally *tally;
    const ExampleSource *source;
    const Deck *deck;
    Chapter *chapter;
    Text name;
} Notes;

/* "7 (Marked Bills)", until the next call. */
static const char *name_of(Notes *notes, Card card)
{
    text_truncate(&notes->name, 0);
    deck_tell_card(notes->deck, card, &notes->name);
    return text_string(&notes->name);
}

static Estimate of_games(const Notes *notes, uint64_t count)
{
    return estimate_rate(count, notes->tally->games);
}

static const ExampleGame *failure_of(const CardTally *card)
{
    return card->lost_on_top.story ? &card->lost_on_top : &card->fell;
}

static void note_nobody(Notes *notes)
{
    Estimate nobody = of_games(notes, notes->tally->nobody);
    Wording rate = word_estimate(nobody, UNIT_RATE);
    Note *note;
    if (nobody.low > NOBODY_TOO_OFTEN)
        note =
            chapter_warn(notes->chapter, "Nobody wins %s of the games: the rules bar too much.", rate.both);
    else if (nobody.high < NOBODY_TOO_SELDOM)
        note = chapter_warn(notes->chapter, "Nobody wins only %s of the games: the rules bar little.",
                            rate.both);
    else
        note = chapter_note(notes->chapter, "Nobody wins %s of the games.", rate.both);
    example_game_attach(&notes->tally->nobody_won, notes->source, note);
}

static void note_extremes(Notes *notes)
{
    Card best = tally_best_card(notes->tally, &notes->deck->loot);
    Card worst = tally_worst_card(notes->tally, &notes->deck->loot);
    const CardTally *cards = notes->tally->cards;
    if (!cards[best].wins)
        return;
    Text text = {0};
    text_addf(&text, "The best card is %s, which wins %s.", name_of(notes, best),
              word_estimate(of_games(notes, cards[best].wins), UNIT_RATE).both);
    text_addf(&text, " The worst is %s, with %s.", name_of(notes, worst),
              word_estimate(of_games(notes, cards[worst].wins), UNIT_RATE).both);
    example_game_attach(&cards[best].won, notes->source, chapter_note(notes->chapter, "%s", text.bytes));
    text_free(&text);
}

static void warn_of_wins(Notes *notes, Card card)
{
    const CantWinTally *tally = notes->tally;
    const CardTally *seen = &tally->cards[card];
    Standing standing = tally_standing(tally, &notes->deck->loot, card);
    if (standing == CARD_IS_FAIR)
        return;
    Note *note = standing == CARD_NEVER_WINS
                     ? chapter_warn(notes->chapter, "Card %s never won in %s.", name_of(notes, card),
                                    word_many(tally->games, "game").value)
                     : chapter_warn(notes->chapter, "Card %s %s: %s, where the average card wins %.1f%%.",
                                    name_of(notes, card), STANDING_WORDS[standing],
                                    word_estimate(of_games(notes, seen->wins), UNIT_RATE).both,
                                    100 * tally_average_wins(tally, &notes->deck->loot));
    example_game_attach(standing == CARD_IS_STRONG ? &seen->won : failure_of(seen), notes->source, note);
}

static void warn_of_cards(Notes *notes)
{
    FOR_EACH_CARD (card, loot_all(&notes->deck->loot)) {
        warn_of_wins(notes, card);
        if (!notes->tally->cards[card].knock_outs.x)
            chapter_warn(notes->chapter, "Card %s never knocked anything out.", name_of(notes, card));
    }
}

static void note_seats(Notes *notes)
{
    const Trial *trial = notes->source->trial;
    if (seats_count(trial_first_seats(trial)) > 1)
        chapter_note(notes->chapter, "The seats have different bots, so their wins do not test fairness.");
    else if (counts_are_uneven(&notes->tally->seat_wins[1], trial->setup.players))
        chapter_warn(notes->chapter, "The seats' wins differ by more than luck explains.");
    else
        chapter_note(notes->chapter, "The seats look fair: their wins differ no more than luck explains.");
}

static void note_guns(Notes *notes)
{
    const CantWinTally *tally = notes->tally;
    Card target = 1;
    FOR_EACH_CARD (card, loot_all(&notes->deck->loot))
        if (tally->cards[card].shot > tally->cards[target].shot)
            target = card;
    Text text = {0};
    text_addf(&text, "A player who is dealt a gun wins %s, and one who is not %s.",
              word_estimate(sample_rate(&tally->guns.armed_wins), UNIT_RATE).both,
              word_estimate(sample_rate(&tally->guns.unarmed_wins), UNIT_RATE).both);
    if (tally->cards[target].shot)
        text_addf(&text, " The favourite target is %s, shot in %s of the games.", name_of(notes, target),
                  word_estimate(of_games(notes, tally->cards[target].shot), UNIT_RATE).both);
    example_game_attach(&tally->guns.shooter_won, notes->source,
                        chapter_note(notes->chapter, "%s", text.bytes));
    text_free(&text);
}

static void note_skill(Notes *notes)
{
    Estimate ratio = sample_ratio(&notes->tally->skill[SKILL_NORMAL].ratio);
    Wording times = word_estimate(ratio, UNIT_TIMES);
    if (ratio.high < LITTLE_SKILL)
        chapter_warn(notes->chapter,
                     "Choices hardly matter: a bot that thinks wins %s as often as a random player.",
                     times.both);
    else if (ratio.value > 0)
        chapter_note(notes->chapter, "A bot that thinks wins %s as often as a random player.", times.both);
}

void cantwin_notes(const CantWinTally *tally, const ExampleSource *source, Chapter *chapter)
{
    Notes notes = {tally, source, source->trial->setup.deck, chapter};
    note_nobody(&notes);
    note_extremes(&notes);
    note_guns(&notes);
    note_skill(&notes);
    note_seats(&notes);
    warn_of_cards(&notes);
    text_free(&notes.name);
}
