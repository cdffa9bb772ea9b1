/* The chapters of the report on a deck, each for one size of table. */
#pragma once

#include "games/cantwin/study/tally.h"

/* The bots whose skill is measured, by SKILL_EASY and SKILL_NORMAL. */
extern const char *const SKILL_BOTS[SKILL_COUNT];

/* What a warning says of a card, by its Standing. */
extern const char *const STANDING_WORDS[];

/* Cards, knock-outs, seats, guns and skill. */
void cantwin_chapter(const CantWinTally *tally, const ExampleSource *source, Report *report);

/* cantwin_notes.c: what those figures come to, in plain words. */
void cantwin_notes(const CantWinTally *tally, const ExampleSource *source, Chapter *chapter);

/* cantwin_rival.c: two decks side by side. */
void cantwin_rival_chapter(const CantWinTally *tally, const Setup *setup, const Deck *rival, Report *report);
