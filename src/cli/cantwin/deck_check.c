#include "base/json_out.h"
#include "cli/command.h"
#include "cli/deck_file.h"

static void tell_named(const Loot *loot, Card card, Text *out)
{
    bool highest = loot->name_highest & CARD(card);
    bool lowest = loot->name_lowest & CARD(card);
    int count = cards_count(loot->bars[card]) + highest + lowest;
    int told = 0;
    FOR_EACH_CARD (other, loot->bars[card]) {
        text_add_list_joint(out, told++, count);
        text_addf(out, "%d", loot->number[other]);
    }
    for (int rank = !highest; rank <= lowest; rank++) {
        text_add_list_joint(out, told++, count);
        text_add(out, rank ? "the lowest on the table" : "the highest on the table");
    }
    if (count == 0)
        text_add(out, "no card");
}

static void tell_deck(const Deck *deck, Text *out)
{
    FOR_EACH_CARD (card, loot_all(&deck->loot)) {
        const char *rule = deck->cards[card].rule;
        deck_tell_card(deck, card, out);
        text_addf(out, ": %s\n", *rule ? rule : "(no rule)");
        if (*deck->cards[card].text)
            text_addf(out, "    shows \"%s\"\n", deck->cards[card].text);
        text_add(out, "    names ");
        tell_named(&deck->loot, card, out);
        text_add_char(out, '\n');
    }
    text_addf(out, "%d loot cards, no errors.\n", deck->loot.count);
}

static int run(const Args *args)
{
    Error error;
    Deck *deck = deck_from_path_with_warnings(args->operand_count ? args->operands[0] : NULL, &error);
    if (!deck)
        return report(args, &error);
    Text result = {0};
    if (args_has(args, "json")) {
        out_object(&result, NULL);
        out_json(&result, "cards", deck->json);
        out_object_end(&result);
        text_add_char(&result, '\n');
    } else {
        tell_deck(deck, &result);
    }
    deck_release(deck);
    return print_result(args, &result);
}

const Command deck_check_command = {
    .name = "deck check",
    .operands = "[FILE]",
    .summary = "Check a deck, and show which cards each rule names",
    .details = "A deck is a CSV, TSV, xlsx or ods table with the columns number, rule and, if wanted, name, "
               "text, flavour, art and copies. With "
               "no FILE it is the shipped deck.\n"
               "Errors and warnings go to standard error, all at once, by row and column. Warnings leave the "
               "exit status at 0.",
    .flags = (const Flag[]){{"json", 0, NULL, "print the cards as JSON"}, {0}},
    .examples = (const Example[]){{"divvy deck check", "See the shipped deck."},
                                  {"divvy deck check mine.xlsx", "Find every fault in a spreadsheet."},
                                  {0}},
    .run = run,
};
